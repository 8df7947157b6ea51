"""Addresses the places inside a value. A record holds each step's value, so steps have them too."""

from collections.abc import Iterator
from typing import NamedTuple

from playaid.model.values import Record, Value

Address = tuple[str | int, ...]  # fields by name, and a list's members by number from 1
ABSENT: Value = object()


class Field(NamedTuple):
    """A value inside an item, with its address."""

    address: Address
    value: Value

    @property
    def name(self) -> str:
        """The last name in the address. A list's members go by the list's name."""
        return next((part for part in reversed(self.address) if isinstance(part, str)), "")


def dotted(address: Address) -> str:
    return ".".join(map(str, address))


def value_at(value: Value, address: Address) -> Value:
    """Return what lies at `address` within the value, or ABSENT if there is no such place."""
    for part in address:
        if isinstance(value, Record) and isinstance(part, str):
            value = value.get(part, ABSENT)
        elif isinstance(value, tuple) and isinstance(part, int) and 0 < part <= len(value):
            value = value[part - 1]
        else:
            return ABSENT
    return value


def with_value(value: Value, address: Address, new: Value) -> Value:
    """Return a copy with `new` at the address, or the value itself if it has no such place."""
    if not address:
        return new
    part, inner = address[0], value_at(value, address[:1])
    if inner is ABSENT or (changed := with_value(inner, address[1:], new)) is inner:
        return value
    if isinstance(part, int):
        return (*value[: part - 1], changed, *value[part:])
    return Record(value | {part: changed})


def fields_in(within: Field) -> Iterator[Field]:
    """Yield the fields of a record and of the records in it, outermost first.

    Private fields, whose names start with `_`, are left out.
    """
    waiting = [within]
    for address, value in waiting:  # the list grows as it is read
        for name, part in value.items() if isinstance(value, Record) else ():
            if not name.startswith("_"):
                waiting.append(Field((*address, name), part))
                yield waiting[-1]


def all_names(value: Value) -> Iterator[str]:
    """Yield the name of every field in a value that is not private, however deep."""
    for member in value if isinstance(value, tuple) else ():
        yield from all_names(member)
    for name, part in value.items() if isinstance(value, Record) else ():
        if not name.startswith("_"):
            yield name
            yield from all_names(part)


def texts_of(value: Value) -> Iterator[str]:
    """Yield every text in a value, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Record | tuple):
        for part in value.values() if isinstance(value, Record) else value:
            yield from texts_of(part)
