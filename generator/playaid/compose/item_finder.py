"""Tells which of an aid's items a card or a roster's row is about."""

from collections.abc import Iterator
from functools import cached_property

from playaid.compose.aid_rolls import RolledAid
from playaid.model.values import Record, Value


class ItemFinder:
    """A page seldom loops over the items themselves: it has copies of them, or of their parts."""

    def __init__(self, rolled: RolledAid) -> None:
        self._items = rolled.items

    def number_of(self, value: Value, position: int) -> int:
        """The item behind the member of a list that stands at `position`, from 1; or else 0."""
        item = self._items.get(position)
        if item and any(stage.value is value for stage in item.stages):
            return position
        if not isinstance(value, Record):
            return self._numbers.get(id(value), 0) if isinstance(value, str) else 0
        held = [part for name, part in value.items() if _is_own_record(name, part)]
        found = (self._numbers.get(id(one)) for each in [value, *held] for one in _originals(each))
        return next(filter(None, found), 0)

    @cached_property
    def _numbers(self) -> dict[int, int]:
        """By the id() of each item and of the records in it. What two share belongs to neither."""
        numbers: dict[int, int] = {}
        for number, item in self._items.items():
            for value in (part for stage in item.stages for part in _with_parts(stage.value)):
                numbers[id(value)] = number if numbers.get(id(value), number) == number else 0
        return numbers


def _originals(record: Record | None) -> Iterator[Record]:
    while record is not None:
        yield record
        record = record.copy_of


def _with_parts(value: Value) -> Iterator[Value]:
    yield value
    for name, part in value.items() if isinstance(value, Record) else ():
        if _is_own_record(name, part):
            yield from _with_parts(part)


def _is_own_record(name: str, value: Value) -> bool:
    """Not an author's working, nor a table's row, which a page may list for its own sake."""
    return isinstance(value, Record) and not name.startswith("_") and "key" not in value
