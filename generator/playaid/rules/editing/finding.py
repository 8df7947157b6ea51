"""Finds the field that an edit names, and the fields that it is a copy of."""

from collections.abc import Iterator
from typing import NamedTuple

from playaid.errors import fault
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.people import USUAL_NAME
from playaid.model.recipes import Recipe, Step
from playaid.model.values import Record, Value, fold, identity
from playaid.rules.editing.addresses import ABSENT, Address, Field, dotted, fields_in, value_at
from playaid.rules.editing.items import ROW, FieldEdit, Item
from playaid.rules.running.dependencies import names_read
from playaid.rules.running.interpreter import behaviour_of

WHOLE = "result"  # the one field of an item that is not a record


class Source(NamedTuple):
    """The step, or the input of a record, that gives a field its value."""

    step: Step | None
    declared: Input | None
    frames: list[Address]  # the records whose names the step can read, innermost first


def fields_of(item: Item, game: Game) -> list[list[Field]]:
    """Return the fields that an edit may name, as three lists to search in turn.

    They hold the item's own fields, the fields of records that its private (`_`) steps roll, and
    the columns of its row. Each list has its outermost fields first.
    """
    whole = Field((), item.value)
    own = [field for field in fields_in(whole) if not _takes_rows(item, field, game)]
    private = [
        inner
        for outer in [whole, *own]
        for field in _private_records(outer)
        if (step := source_of(item, field.address, game).step) and step.inner_recipe(game)
        for inner in fields_in(field)
    ]
    return [own if own or private else [whole], private, list(fields_in(Field((ROW,), item.row)))]


def _takes_rows(item: Item, field: Field, game: Game) -> bool:
    """Whether the field is an input that takes rows, which would hide a field of the same name."""
    declared = (
        isinstance(field.value, tuple | None) and source_of(item, field.address, game).declared
    )
    return bool(declared and declared.takes_rows)


def _private_records(outer: Field) -> Iterator[Field]:
    for name, value in outer.value.items() if isinstance(outer.value, Record) else ():
        if name.startswith("_") and isinstance(value, Record):
            yield Field((*outer.address, name), value)


def field_names(item: Item, game: Game) -> list[str]:
    return [name_of(field) for fields in fields_of(item, game) for field in fields]


def possible_fields(step: Step | None, recipe: Recipe | None, game: Game) -> set[str]:
    """Return the folded name of each field that the step or recipe gives under some dice."""
    names: set[str] = set()
    recipes, steps = [recipe] if recipe else [], [] if recipe or not step else [step]
    seen: set[int] = set()
    while recipes or steps:
        for one in recipes:
            names |= {*one.steps, *one.inputs}
            steps += [inner for inner in one.steps.values() if id(inner) not in seen]
        seen |= {*map(id, steps)}
        tables = filter(None, (behaviour_of(one).table(game) for one in steps))
        names |= {column for table in tables for column in table.spec.columns}
        recipes, steps = [*filter(None, (one.inner_recipe(game) for one in steps))], []
    return {*map(fold, names)}


def name_of(field: Field) -> str:
    return field.name or WHOLE


def find(fields: list[list[Field]], edit: FieldEdit) -> list[Field]:
    """Return the field that the edit names, with any others of the same name, depth and value.

    The list is empty if there is no such field.
    """
    found = next(filter(None, (_outermost(some, edit.names[0], edit) for some in fields)), [])
    for name in edit.names[1:]:
        found = [inner for outer in found for inner in _inside(outer, name, edit)]
    return found


def _inside(outer: Field, name: str, edit: FieldEdit) -> list[Field]:
    if isinstance(outer.value, tuple) and name.isdecimal():
        member = value_at(outer.value, (int(name),))
        return [] if member is ABSENT else [Field((*outer.address, int(name)), member)]
    return _outermost(list(fields_in(outer)), name, edit)


def _outermost(fields: list[Field], name: str, edit: FieldEdit) -> list[Field]:
    """Return the least deep of the fields called `name`. Raise if their values differ."""
    named = [field for field in fields if fold(name_of(field)) == fold(name)]
    least = min((len(field.address) for field in named), default=0)
    named = [field for field in named if len(field.address) == least]
    # A blank field of the same name is an unused way to give the value, so it is no rival.
    filled = [field for field in named if field.value not in (None, "")]
    if len({identity(field.value) for field in filled}) > 1:
        choices = " or ".join(f"`{dotted(field.address)}`" for field in filled)
        raise fault(edit.place, f"more than one field is called {shown(name)}; write {choices}")
    return filled or named


def position(item: Item, address: Address) -> list[int]:
    """Return a key that sorts fields into the order in which they are worked out."""
    if address[:1] == (ROW,):
        return []
    return [
        part if isinstance(part, int) else list(value_at(item.value, address[:depth])).index(part)
        for depth, part in enumerate(address)
    ]


def source_of(item: Item, address: Address, game: Game) -> Source:
    """Follow an address down through nested steps and records, and return the last one reached."""
    step: Step | None = item.step
    frames: list[Address] = []
    for depth, part in enumerate(address):
        if isinstance(part, int):
            continue
        recipe = item.recipe if item.recipe and not frames else step and step.inner_recipe(game)
        if not isinstance(recipe, Recipe):
            break
        frames.insert(0, address[:depth])
        if (step := recipe.steps.get(part)) is None:
            whole = depth == len(address) - 1
            return Source(None, recipe.inputs_in_formulas.get(part) if whole else None, frames)
    return Source(step, None, frames)


def with_originals(item: Item, field: Field, game: Game) -> list[Address]:
    """Return the address of the field, and of each like field that a formula copied it from.

    With `level: row.level` and `hits: row.level * 2`, an edit of `level` must reach `row.level`.
    """
    found, moved = [field], set()
    for copy in found:  # the list grows as it is read
        for name, read in () if _is_name_of_figure(item, copy) else _read_by(item, copy, game):
            alike = [read] if name.lstrip("_") == field.name else []
            alike += [inner for inner in fields_in(read) if inner.name == field.name]
            if listed := _in_lists(read, _holder(item, copy), field.name):
                # The edit may move the copy to another place in its list, as sorting does.
                moved.add(copy.address)
                alike = listed
            same = [one for one in alike if identity(one.value) == identity(field.value)]
            found += [one for one in same if one not in found]
    return [one.address for one in found if one.address not in moved]


def _is_name_of_figure(item: Item, field: Field) -> bool:
    """A figure's usual name stays as it is, as the difference shows that the referee named him."""
    holder = _holder(item, field)
    return field.name == "name" and isinstance(holder, Record) and USUAL_NAME in holder


def _holder(item: Item, field: Field) -> Value:
    return value_at(item.value, field.address[:-1])


def _in_lists(read: Field, copy: Value, name: str) -> list[Field]:
    """Return the field `name` of the record that `copy` was made from, if `read` lists it."""
    lists = [one for one in [read, *fields_in(read)] if isinstance(one.value, tuple)]
    for address, members in lists if isinstance(copy, Record) else []:
        matching = [n for n, member in enumerate(members, 1) if _is_source(member, copy, name)]
        if len(matching) == 1:
            return [Field((*address, matching[0], name), copy[name])]
    return []


def _is_source(member: Value, copy: Record, name: str) -> bool:
    shared = member.keys() & copy.keys() if isinstance(member, Record) else set()
    return name in shared and len(shared) > 1 and all(member[key] == copy[key] for key in shared)


def _read_by(item: Item, field: Field, game: Game) -> Iterator[tuple[str, Field]]:
    """Yield each name that the field's formula reads within the item, with the field so named."""
    step, _, frames = source_of(item, field.address, game)
    if step is None or ROW in field.address or not behaviour_of(step).formula:
        return
    for name in sorted(names_read(step)):
        places = (Field((*at, name), value_at(item.value, (*at, name))) for at in frames)
        row: Value = item.row if name == item.loop_name else ABSENT
        read = next((one for one in places if one.value is not ABSENT), Field((ROW,), row))
        if read.value is not ABSENT:
            yield name, read
