"""Measures values and charges for handling them, so that no formula can exhaust time or memory.

Lists share their items, so a short formula can name a billion values without making them. Whatever
then compares, hashes or prints such a list would visit them all.
"""

from collections.abc import Callable, Iterable

from playaid.model.values import Record, Value
from playaid.rules.context import Context
from playaid.rules.formula_errors import TooCostlyError
from playaid.rules.formulas import operations

LARGEST = 5_000_000  # values, counted at every depth
_CHARACTERS_A_VALUE = 16
_WORTH_KEEPING, _MOST_KEPT = 64, 256
_SINGLE = {int, bool, type(None)}  # the commonest kinds that count as one value

# A tuple cannot carry its size as a Record does. Holding the tuple here keeps its id its own.
_recent: dict[int, tuple[tuple[Value, ...], int]] = {}

# How many of each can be handled in the time of one unit of work.
_ITEMS = 8
_COMPARED_VALUES = 16
_CHARACTERS = 128


def size_of(value: Value) -> int:
    """Return how many values this one holds, at every depth.

    Counting stops soon after `LARGEST`.
    """
    if type(value) is Record:
        value.size = value.size or _size_of_all(value.values())
        return value.size
    if type(value) is not tuple:
        return 1
    if id(value) in _recent:
        return _recent[id(value)][1]
    if (size := _size_of_all(value)) >= _WORTH_KEEPING:
        if len(_recent) >= _MOST_KEPT:
            _recent.clear()
        _recent[id(value)] = value, size
    return size


def _size_of_all(items: Iterable[Value]) -> int:
    size = 1
    for item in items:
        kind = type(item)
        if kind in _SINGLE:
            size += 1
        elif kind is Record or kind is tuple:
            if (size := size + ((kind is Record and item.size) or size_of(item))) > LARGEST:
                break
        else:
            size += 1 + len(item) // _CHARACTERS_A_VALUE if isinstance(item, str) else 1
    return size


def within_size(value: Value) -> Value:
    """Return `value`, or raise if it holds more than `LARGEST` values."""
    if size_of(value) > LARGEST:
        raise TooCostlyError(
            f"this makes lists that hold over {LARGEST:,} values in all; repeat less, "
            "or nest fewer lists"
        )
    return value


def charge_joined(value: Value, context: Context) -> Value:
    """Charge for a newly joined list or text, check its size, and return it."""
    if type(value) is tuple:
        context.spend(len(within_size(value)) // _ITEMS)
    elif isinstance(value, str):
        context.spend(len(value) // _CHARACTERS)
    return value


def charge_comparing(value: Value, context: Context) -> None:
    """Charge for comparing something with this list or record."""
    if units := size_of(value) // _COMPARED_VALUES:
        context.spend(units)


def charge_call(values: Iterable[Value], size: Callable[[Value], int], context: Context) -> None:
    """Charge for a function's arguments and result. `size` says how much of a list it reads."""
    for value in values:
        if type(value) is int:
            continue
        if type(value) is tuple:
            if units := size(value) // _ITEMS:
                context.spend(units)
        elif isinstance(value, str) and len(value) > _CHARACTERS:
            context.spend(len(value) // _CHARACTERS)


def field_of(owner: Value, name: str, context: Context) -> Value:
    """Return a record's field, or that field of every item of a list, which is charged for."""
    if type(owner) is tuple:
        nested = owner and type(owner[0]) is tuple
        context.spend((size_of(owner) if nested else len(owner)) // _ITEMS)
    return operations.member(owner, name)
