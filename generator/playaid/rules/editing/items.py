"""Defines an item, such as a card or a figure, and the edits that are asked of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from playaid.errors import fault
from playaid.messages import shown
from playaid.model.recipes import Recipe, Step
from playaid.model.values import Record, Value
from playaid.positions import Place, place_of
from playaid.rules.context import Scope
from playaid.rules.editing.addresses import Address
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import kind_of
from playaid.rules.formulas.templates import parse_loop
from playaid.rules.rollers import RollPath

ROW = "_row in the loop"  # where an item's addresses find its member of the `for` list
NUMBER = "number"  # the column by which a row of a step's `edits` chooses its item


class FieldEdit(NamedTuple):
    """One field to set."""

    names: tuple[str, ...]  # the field, after any that lead to it, as in `people.2.name`
    data: Value
    place: Place
    as_typed: bool = True  # False for a value that has been read as a declared input
    key: str = ""  # its last key in the pack, as typed


class AppliedEdit(NamedTuple):
    """One of a pack's edits that has found its field, with the value before it and after."""

    edit: FieldEdit
    old: Value
    new: Value


@dataclass(frozen=True)
class Unchecked:
    """An edit's data that is set as it is, even outside the field's range or choices."""

    value: Value


@dataclass(eq=False)
class Item:
    """One run of a step, which can be made again with other values."""

    step: Step
    scope: Scope
    path: RollPath
    below: Address = ()  # its number, if its step repeats
    recipe: Recipe | None = None  # for a whole aid, which is no step: its inputs and steps
    step_name: str = ""
    edited_by: Record | None = None  # its row among its step's `edits`
    value: Value = None
    edits: list[FieldEdit] = field(default_factory=list)  # those not yet applied
    kept: dict[Address, Value] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)  # kept fields that it does not have
    replaced: dict[Address, Value] = field(default_factory=dict)  # what edited fields held before
    applied: list[AppliedEdit] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.given_row = self.row  # before any edit

    @property
    def loop_name(self) -> str:
        return parse_loop(self.step.for_)[0] if self.step.for_ else ""

    @property
    def row(self) -> Value:
        """The item's member of the `for` list, if its step has one."""
        return self.scope.get(self.loop_name)


def typed_edits(
    fields: Mapping[str, object] | None, outer: tuple[str, ...] = ()
) -> list[FieldEdit]:
    """Return the edits that a pack's `edit` has for one item.

    A nested mapping means the same as a dotted name.
    """
    edits = []
    for key, data in (fields or {}).items():
        names = (*outer, *map(str.strip, key.split(".")))
        if isinstance(data, dict):
            edits += typed_edits(data, names)
        else:
            edits.append(FieldEdit(names, data, place_of(key), key=key))
    return edits


def numbered_rows(rows: Value, count: int) -> Iterator[tuple[int, Record]]:
    """Yield each row of a step's `edits`, with the number of its item."""
    if not isinstance(rows, tuple | None) or not all(isinstance(r, Record) for r in rows or ()):
        raise FormulaError(f"`edits` needs a list of rows, not {kind_of(rows)}")
    taken = set()
    for position, row in enumerate(rows or (), 1):
        number, place = row.get(NUMBER), place_of(row)
        number = position if number in (None, "") else number
        if number in taken or number not in range(1, count + 1):
            mend = f"give each row a different number from 1 to {count}"
            raise fault(place, f"{shown(number)} cannot be this row's number; {mend}")
        taken.add(number)
        yield number, row


def edits_in_row(row: Record) -> Iterator[FieldEdit]:
    """Yield an edit for each filled cell in a row of a step's `edits`."""
    for name, value in row.items():
        if name != NUMBER and not name.startswith("_") and value not in (None, "", ()):
            yield FieldEdit((name,), value, place_of(row), as_typed=False)
