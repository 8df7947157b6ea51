"""The fields of a rolled card or figure, as the controls of a form that sets its `edit`."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from playaid.compose.item_rolls import NumberedItem
from playaid.errors import PlayaidError
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, fold, is_flag
from playaid.positions import NOWHERE
from playaid.rules.editing import finding
from playaid.rules.editing.addresses import Field, fields_in
from playaid.rules.editing.items import FieldEdit, Item, typed_edits
from playaid.rules.editing.reading import row_names
from playaid.rules.formulas.operations import show
from playaid.rules.running.interpreter import behaviour_of
from playaid.workbench.editing.pack_draft import Address
from playaid.workbench.forms.form_controls import FormControl, FormControls, in_words

_ONE_LINE, _HALF_A_LINE = 55, 22  # letters that a field shows
_YES_NO = {"true": "Yes", "false": "No"}
_TEXT = Input.model_construct(type="text")
MORE = "More fields"


class ItemField(NamedTuple):
    control: FormControl
    group: str  # the heading that it is folded under, if any
    rolled: str | None  # what it held before its edit; None if it has none


class _Found(NamedTuple):
    """A field of an item, and the name by which `edit` reaches it."""

    stage: Item
    field: Field
    names: tuple[str, ...]
    group: str


def item_fields(
    item: NumberedItem | None, aid: Record, address: Address, typed: Any, controls: FormControls
) -> list[ItemField]:
    """`aid` has the aid's values, and `typed` is what the pack has at `address`.

    An edit of no known field gets a control too, so that it can be taken out.
    """
    game, edits = controls.game, dict(_typed_places(typed))
    found = [*_fields(item, game)] if item else []
    fields = []
    for one in found:
        place = next((at for at, edit in edits.items() if _reaches(edit, one, game)), None)
        place = place or (".".join(one.names),)
        control = _control([*address, *place], edits.pop(place, None), controls)
        fields.append(_field(one, control, aid, game))
    for place, edit in edits.items():
        fields.append(ItemField(_control([*address, *place], edit, controls), "", ""))
    return fields


def _control(address: Address, edit: FieldEdit | None, controls: FormControls) -> FormControl:
    """With any problem of the edit, which is reported at its key."""
    control = controls.of(address, address[-1], _TEXT, edit and edit.data)
    messages = (p.message for p in controls.problems if edit and p.place == edit.place)
    control.problem = control.problem or next(messages, "")
    return control


def _typed_places(typed: Any, outer: tuple[str, ...] = ()) -> Iterator[tuple[Any, FieldEdit]]:
    """Each edit, with the keys that lead to it."""
    for key, data in typed.items() if isinstance(typed, dict) else ():
        if isinstance(data, dict):
            yield from _typed_places(data, (*outer, key))
        else:
            yield (*outer, key), typed_edits({key: data}, outer)[0]


def _reaches(edit: FieldEdit, one: _Found, game: Game) -> bool:
    if edit.names == one.names:
        return True
    if fold(edit.names[-1]) != fold(one.names[-1]):
        return False
    return one.field.address in _addresses(finding.fields_of(one.stage, game), edit.names)


def _addresses(fields: list[list[Field]], names: tuple[str, ...]) -> list[object]:
    """Of the fields that these names set."""
    with suppress(PlayaidError):
        return [field.address for field in finding.find(fields, FieldEdit(names, "", NOWHERE))]
    return []


def _fields(item: NumberedItem, game: Game) -> Iterator[_Found]:
    taken: set[tuple[str, ...]] = set()
    for stage in item.stages:
        fields = finding.fields_of(stage, game)
        for field in (field for some in fields for field in some):
            names = _shortest_names(field, fields)
            if names and names not in taken:
                taken.add(names)
                is_own = field in fields[0] or not any(map(_is_single, fields[0]))
                yield from _members(_Found(stage, field, names, "" if is_own else MORE), game)


def _shortest_names(field: Field, fields: list[list[Field]]) -> tuple[str, ...]:
    """None at all, if another field hides it."""
    whole = tuple(str(part) for part in field.address if not str(part).startswith("_"))
    choices = [whole[-length:] for length in range(1, len(whole) + 1)] or [(finding.WHOLE,)]
    reaching = (names for names in choices if _addresses(fields, names)[:1] == [field.address])
    return next(reaching, ())


def _members(one: _Found, game: Game) -> Iterator[_Found]:
    """A list has a field for each of its words, or a group of fields for each of its records."""
    address, value = one.field
    if _is_single(one.field) or _rows(one, game):
        yield one
    for number, member in enumerate(value, 1) if isinstance(value, tuple) else ():
        whole = Field((*address, number), member)
        if _is_single(whole):
            yield one._replace(field=whole, names=(*one.names, str(number)))
        fields = [*fields_in(whole)]
        name = next((_shown(f.value) for f in fields if f.name == "name"), "")
        group = " · ".join(filter(None, [f"{in_words(one.names[-1], game)} {number}", name]))
        for field in fields:
            if len(field.address) == len(address) + 2 and _is_single(field):
                yield _Found(one.stage, field, (*one.names, str(number), field.name), group)


def _is_single(field: Field) -> bool:
    return isinstance(field.value, str | int | Fraction | None) and field.name != "key"


def _rows(one: _Found, game: Game) -> list[str]:
    """The names of its table's rows, if the field holds one of them."""
    step = finding.source_of(one.stage, one.field.address, game).step
    table = step and isinstance(one.field.value, Record) and behaviour_of(step).table(game)
    rows = table.rows if table and table.spec.columns else []
    return [plain(names[-1]) for row in rows if (names := row_names(row))]


def _field(one: _Found, control: FormControl, aid: Record, game: Game) -> ItemField:
    """What the item was given, and what is blank or only yes or no, is folded away."""
    value, is_edited = one.field.value, bool(control.value)
    rolled = one.stage.replaced.get(one.field.address, value)
    in_list = any(isinstance(part, int) for part in one.field.address[:-1])
    control.label = in_words("_".join(one.names[-1:] if in_list else one.names), game)
    if control.kind != "kept":
        control.value = control.stored or _shown(value)
        _choose_kind(control, rolled, _rows(one, game))
    declared = finding.source_of(one.stage, one.field.address, game).declared
    is_given = (declared or aid.get(one.field.name) == rolled) and not in_list
    group = one.group or (MORE if is_given or rolled in (None, "") or is_flag(rolled) else "")
    return ItemField(control, group, _shown(rolled) if is_edited else None)


def _choose_kind(control: FormControl, rolled: Value, rows: list[str]) -> None:
    """By what was rolled, so that a control stays as it is while it is used."""
    length = len(_shown(rolled))
    if choices := _YES_NO if is_flag(rolled) else dict(zip(rows, rows, strict=True)):
        control.kind = "choice"
        control.choices = choices | {control.value: choices.get(control.value, control.value)}
    elif length > _ONE_LINE:
        control.kind = "long-text"
    control.short = length <= _HALF_A_LINE


def _shown(value: Value) -> str:
    """A table's row goes by its first cell."""
    if isinstance(value, Record):
        value = next((cell for name, cell in value.items() if name != "key"), None)
    return str(bool(value)).lower() if is_flag(value) else plain(show(value))
