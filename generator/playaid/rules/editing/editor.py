"""Runs steps with seeded dice, and runs an item again with its edited and kept values in place."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from playaid.errors import PlayaidError, fault
from playaid.mends import Advice, Message, UseName, framed
from playaid.messages import nearest, shown, suggestion
from playaid.model.game import Game
from playaid.model.recipes import Recipe, Step
from playaid.model.tables import Table
from playaid.model.values import Record, TypedFlag, Value, identity, is_flag, to_value
from playaid.rules.context import Context, Scope
from playaid.rules.editing import finding
from playaid.rules.editing.addresses import ABSENT, Address, Field, fields_in, value_at, with_value
from playaid.rules.editing.items import (
    ROW,
    AppliedEdit,
    FieldEdit,
    Item,
    Unchecked,
    edits_in_row,
    numbered_rows,
)
from playaid.rules.editing.reading import FieldReader
from playaid.rules.editing.replay import ReplayedDraws
from playaid.rules.formula_errors import FormulaError, OverBudgetError, TooCostlyError
from playaid.rules.formulas.operations import show
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import Roller, RollPath
from playaid.rules.running.interpreter import Interpreter


@dataclass
class Overrides:
    """Holds one item's kept values, and its edits on top of them, by their addresses.

    The first run has no edits, and records what each step gives. If a step gives something else in
    a later run, it depends on an edit, so its new value replaces the kept one.
    """

    game: Game
    kept: dict[Address, Value] = field(default_factory=dict)
    edited: dict[Address, Value] = field(default_factory=dict)
    unknown: dict[str, None] = field(default_factory=dict)  # kept names that no step has
    _unedited: dict[Address, Value] = field(default_factory=dict)
    _failed: set[Address] = field(default_factory=set)

    def apply(self, address: Address, computed: Value) -> Value:
        """Return the value for the step at `address`: `computed`, with kept and edited parts."""
        value = computed
        if self.kept and (kept := self._kept_at(address)) is not ABSENT:
            value = self._merged(kept, self._unedited.setdefault(address, computed), computed)
        for at, new in self.edited.items():
            if at[: len(address)] == address:
                value = with_value(value, at[len(address) :], new)
        return value

    def may_fail(self, address: Address) -> bool:
        """Whether the step's error is to be ignored, as a kept item may outlive its rows."""
        if (() in self.kept or address in self.kept) and not self.edited:
            self._failed.add(address)
        return address in self._failed

    def _kept_at(self, address: Address) -> Value:
        for length in range(len(address), -1, -1):
            if address[:length] in self.kept:
                return value_at(self.kept[address[:length]], address[length:])
        return ABSENT

    def _merged(self, kept: Value, before: Value, now: Value) -> Value:
        """Return the kept value, with parts from `now` where an edit changed them or it has none.

        `before` and `now` are what the step gave without the edits and with them.
        """
        if all(isinstance(value, Record) for value in (kept, before, now)):
            self.unknown |= dict.fromkeys(name for name in kept if name not in before)
            merged = {
                name: self._merged(kept[name], before.get(name, ABSENT), part)
                for name, part in now.items()
                if name in kept
            }
            return Record(now | kept | merged)
        if all(isinstance(value, tuple) for value in (kept, before, now)):
            if len(before) != len(now):
                return now
            return (*map(self._merged, kept, before, now), *kept[len(now) :])
        if identity(before) != identity(now) or identity(kept) == identity(now):
            return now
        if isinstance(now, int) and isinstance(kept, str):
            # A number or a flag stays one, even if a person has put it in quotes.
            typed = to_value(str(kept))
            kept = typed if isinstance(typed, int) and is_flag(typed) == is_flag(now) else kept
        # A file cannot tell these two from plain values.
        if isinstance(now, Table) and isinstance(kept, str):
            return self.game.tables.need(kept)
        return TypedFlag(kept) if isinstance(now, TypedFlag) and isinstance(kept, bool) else kept


class Editor(Interpreter):
    """Applies each step's `edits`.

    An edited item is rolled as usual and then run again, with the same dice, once for each edit.
    In those runs the edited step takes its new value, so every later step follows it.
    """

    tables: ReplayedDraws

    def __init__(self, roller: Roller, context: Context) -> None:
        super().__init__(roller, context)
        self.tables = ReplayedDraws(roller, context)
        self.address: list[str | int] = []  # of the step that is running
        self._active: list[tuple[int, Overrides]] = []  # each with the depth of its item

    def named_step(self, name: str, step: Step, scope: Scope, path: RollPath) -> Outcomes:
        self.address.append(name)
        try:
            if not self._active:
                return self.step(step, scope, path)
            return sure(self._overridden((), self._run_or_skip(step, scope, path)))
        finally:
            self.address.pop()

    def _run_or_skip(self, step: Step, scope: Scope, path: RollPath) -> Value:
        """Run a step. If it fails and its value is kept, return None for that value to replace."""
        try:
            return self.step(step, scope, path)[0][0]
        except (TooCostlyError, OverBudgetError):
            raise
        except (FormulaError, PlayaidError):
            if any(o.may_fail(tuple(self.address[depth:])) for depth, o in self._active):
                return None
            raise

    def _overridden(self, below: Address, value: Value) -> Value:
        """Apply the overrides of each item that is being run again to the current step's value."""
        for depth, overrides in reversed(self._active):
            value = overrides.apply((*self.address[depth:], *below), value)
        return value

    def run_from(self, recipe: Recipe, inputs: Outcomes, path: RollPath) -> Outcomes:
        return super().run_from(recipe, sure(self.overridden_inputs(inputs[0][0])), path)

    def overridden_inputs(self, inputs: Scope) -> Scope:
        """Return a record's inputs with their overrides, as inputs are fields of its value too."""
        if not self._active:
            return inputs
        return Record((name, self._overridden((name,), value)) for name, value in inputs.items())

    def step(self, step: Step, scope: Scope, path: RollPath) -> Outcomes:
        if (
            step.repeats
            or not self.has_items(step)
            or (step.when and not self.value(step.when, scope))
        ):
            return super().step(step, scope, path)
        return self.roll_items(step, scope, [Item(step, scope, path)])[0]

    def has_items(self, step: Step) -> bool:
        """Whether a step that does not repeat is treated as one item, so that it can be edited."""
        return bool(step.edits)

    def repeat(self, step: Step, scope: Scope, path: RollPath) -> list[Outcomes]:
        if not (step.edits or self._active):
            return super().repeat(step, scope, path)
        return self.roll_items(step, scope, self.items_of(step, scope, path))

    def roll_items(self, step: Step, scope: Scope, items: list[Item]) -> list[Outcomes]:
        self.add_own_edits(step, scope, items)
        for item in items:
            item.value = self.run_item(item)
        for item in items:
            self.revise(item)
        return [sure(item.value) for item in items]

    def items_of(self, step: Step, scope: Scope, path: RollPath) -> list[Item]:
        """Return an item, not yet rolled, for each turn of a repeated step."""
        turns = enumerate(self.turns(step, scope, path), 1)
        return [Item(step, own, at, (number,)) for number, (own, at) in turns]

    def add_own_edits(self, step: Step, scope: Scope, items: list[Item]) -> None:
        """Give each item the edits that the step's `edits` key has for it."""
        for number, row in numbered_rows(self.value(step.edits, scope), len(items)):
            items[number - 1].edited_by = row
            items[number - 1].edits += edits_in_row(row)

    def run_item(self, item: Item) -> Value:
        self.context.spend(1)
        depth = len(self.address)
        self.address += item.below
        try:
            return self.once(item.step, item.scope, item.path)[0][0]
        finally:
            del self.address[depth:]

    def revise(self, item: Item) -> None:
        """Apply a rolled item's kept values and then its edits, running its steps after each.

        A pack's edit that names no field of the item stays in `item.edits`, as a later step may
        have that field.
        """
        if not (item.kept or item.edits):
            return
        overrides = Overrides(self.context.game, item.kept)
        run = partial(self._run_with, item, overrides)
        if item.kept:
            row = item.row
            run()
            item.unknown = list(overrides.unknown)
            if (ROW,) in item.kept and identity(row) != identity(item.row):
                # What has changed in its row since it was kept counts as an edit.
                overrides.edited[ROW,] = row
                run()
        while found := _next_edits(item, self.context.game):
            changes = [self._override(item, *one, overrides) for one in found]
            if any(identity(new) != identity(old) for old, new in changes):
                with _blamed_on(found[0][0], changes[0][1]):
                    run()
        for edit in item.edits:
            if not edit.as_typed:
                raise no_such_field(edit, [item], self.context.game)

    def _override(
        self, item: Item, edit: FieldEdit, fields: list[Field], overrides: Overrides
    ) -> tuple[Value, Value]:
        """Add the edit to the overrides, and return the field's old value and its new one."""
        item.edits.remove(edit)
        new = self._read(item, edit, fields[0])
        if edit.as_typed:
            item.applied.append(AppliedEdit(edit, fields[0].value, new))
        for named in fields:
            item.replaced[named.address] = named.value
            originals = finding.with_originals(item, named, self.context.game)
            overrides.edited |= dict.fromkeys(originals, new)
        return fields[0].value, new

    def _read(self, item: Item, edit: FieldEdit, field: Field) -> Value:
        if not edit.as_typed:
            return edit.data
        if isinstance(edit.data, Unchecked):
            return edit.data.value
        path = item.path.below("edit")
        reader = FieldReader(self.context.game, lambda row: self.tables.expand(row, path)[0][0])
        source = finding.source_of(item, field.address, self.context.game)
        return reader.read(field, source, edit.data, edit.place)

    def _run_with(self, item: Item, overrides: Overrides) -> None:
        """Run the item again with the same dice and draws, and with these overrides."""
        if name := item.loop_name:
            item.scope = {**item.scope, name: overrides.apply((ROW,), item.row)}
        self._active.append((len(self.address) + len(item.below), overrides))
        try:
            with self.tables.replay():
                item.value = overrides.apply((), self.run_item(item))
        except (FormulaError, PlayaidError) as error:
            if isinstance(error, TooCostlyError | OverBudgetError) or not overrides.may_fail(()):
                raise
            item.value = overrides.apply((), None)
        finally:
            self._active.pop()


def _next_edits(item: Item, game: Game) -> list[tuple[FieldEdit, list[Field]]]:
    """Return the edits to make next, each with the fields that it names.

    The edit of the earliest step goes first, since it may create fields that others name. All the
    edits within one list go together, since any of them might reorder it.
    """
    fields = finding.fields_of(item, game) if item.edits else []
    found = [(edit, named) for edit in item.edits if (named := finding.find(fields, edit))]
    found.sort(key=lambda one: finding.position(item, one[1][0].address))
    if found and (first := _list_of(found[0][1][0].address)):
        return [one for one in found if _list_of(one[1][0].address) == first]
    return found[:1]


def _list_of(address: Address) -> Address | None:
    """Return the address of the outermost list on the way to `address`, if there is one."""
    return next((address[:at] for at, part in enumerate(address) if isinstance(part, int)), None)


@contextmanager
def _blamed_on(edit: FieldEdit, value: Value) -> Iterator[None]:
    """Report at the edit any error from a step that worked before the edit was made."""
    try:
        yield
    except (FormulaError, PlayaidError) as error:
        problems = error.problems if isinstance(error, PlayaidError) else []
        if problems and problems[0].file == edit.place.file:
            raise
        cause = problems[0].message if problems else str(error)
        what = f"`{'.'.join(edit.names)}` cannot be {shown(show(value))}"
        raise fault(edit.place, framed(f"{what}: ", cause)) from None


def no_such_field(
    edit: FieldEdit, items: list[Item], game: Game, what: str = "this item"
) -> PlayaidError:
    """Return the error for an edit that names no field of the item. It lists the choices."""
    for length in range(len(edit.names) - 1, 0, -1):
        outer = edit._replace(names=edit.names[:length])
        for holder in (
            found for item in items for found in finding.find(finding.fields_of(item, game), outer)
        ):
            name, inner = edit.names[length], [one.name for one in fields_in(holder)]
            mend = suggestion(name, dict.fromkeys(inner)) if inner else Advice("it takes one value")
            if isinstance(holder.value, tuple):
                mend = Advice(f"it is a list of {len(holder.value)}, numbered from 1")
            return fault(edit.place, f"`{'.'.join(outer.names)}` has no {shown(name)}", mend)
    names = dict.fromkeys(name for item in items for name in finding.field_names(item, game))
    likely = nearest(edit.names[0], names)
    wrong, fields = f"{what} has no field {shown(edit.names[0])}", ", ".join(names)
    if likely:
        meant = UseName(edit.names[0], likely)
        return fault(edit.place, Message(wrong, meant, aside=f" It has {fields}"))
    return fault(edit.place, wrong, Advice(f"choose from {fields}"))
