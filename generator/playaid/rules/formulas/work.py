"""How much of the work allowed a formula uses up by handling long lists and texts."""

from collections.abc import Callable, Iterable

from playaid.model.values import Value
from playaid.rules.context import Context
from playaid.rules.formulas import operations
from playaid.rules.formulas.sizes import size_of, within_size

# How many of each can be handled in the time of one unit of work.
_ITEMS = 8
_COMPARED_VALUES = 16
_CHARACTERS = 128


def charge_joined(value: Value, context: Context) -> Value:
    """Gives back a newly joined list or text, once it is known to be within the limits."""
    if type(value) is tuple:
        context.spend(len(within_size(value)) // _ITEMS)
    elif isinstance(value, str):
        context.spend(len(value) // _CHARACTERS)
    return value


def charge_comparing(value: Value, context: Context) -> None:
    """For comparing something with this list or record."""
    if units := size_of(value) // _COMPARED_VALUES:
        context.spend(units)


def charge_call(values: Iterable[Value], size: Callable[[Value], int], context: Context) -> None:
    """For a function's arguments and result. `size` says how much of a list the function reads."""
    for value in values:
        if type(value) is tuple:
            if units := size(value) // _ITEMS:
                context.spend(units)
        elif isinstance(value, str) and len(value) > _CHARACTERS:
            context.spend(len(value) // _CHARACTERS)


def field_of(owner: Value, name: str, context: Context) -> Value:
    """A record's field; or that field of every item of a list, which is charged for."""
    if type(owner) is tuple:
        nested = owner and type(owner[0]) is tuple
        context.spend((size_of(owner) if nested else len(owner)) // _ITEMS)
    return operations.member(owner, name)
