"""The values that tables hold and formulas make."""

import itertools
import re
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Any, Self
from unicodedata import combining, normalize

from playaid.positions import MarkedText, Text

# None, a bool, a number, text, a tuple of values or a Record. Formulas check kinds as they run.
Value = Any

_WHOLE = re.compile(r"[+\-−]?(0|[1-9][0-9]{0,14})")
_SEPARATORS = re.compile(r"[\s_\-]+")
_STROKED = str.maketrans("đðłøħı", "ddlohi")  # letters whose accent Unicode does not take apart
_FLAGS = {"true": True, "false": False}


class UsersNumber(int):
    """A whole number that the user gave. It acts like any other, but never gets a † or ‡."""


# A value of one of these types equals no value that prints differently, so it is its own key.
_OWN_KEYS = {int, UsersNumber, str, Text, MarkedText, type(None)}


@lru_cache(maxsize=8192, typed=True)
def fold(name: Hashable) -> str:
    """Return a name in the one spelling that `Hit points`, `hit-points` and `hit_points` share."""
    return _SEPARATORS.sub("_", normalize("NFKC", str(name)).strip().casefold())


@lru_cache(maxsize=4096)
def unaccented(name: str) -> str:
    """Return a name in the one spelling that `Đoàn Khôi` and `doan khoi` share."""
    letters = normalize("NFKD", fold(name))
    return "".join(letter for letter in letters if not combining(letter)).translate(_STROKED)


def titled(name: str) -> str:
    """Turn a name into a title: `night-patrol` becomes `Night patrol`."""
    spaced = name.replace("-", " ").replace("_", " ")
    return spaced[:1].upper() + spaced[1:]


def numbered_names(name: str, separator: str = "-") -> Iterator[str]:
    """Yield `team`, `team-2`, `team-3` and so on, for the caller to take the first free one."""
    yield name
    yield from (f"{name}{separator}{number}" for number in itertools.count(2))


def column_letters(column: int) -> str:
    """Return the letters of a column, counted from 0: A to Z and then AA, as in a spreadsheet."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def find_name(word: object, names: Iterable[str]) -> str | None:
    """Return the one of `names` that `word` means, ignoring letter case and separators, or None."""
    names = list(names)
    if word in names:
        return names[names.index(word)]
    wanted = fold(str(word))
    return next((name for name in names if fold(name) == wanted), None)


class Record(dict[str, Value]):
    """Named values. A record is never changed once it is made, so that equal outcomes can merge."""

    # The first three are caches, which are filled in when they are first needed.
    size = 0  # the number of values that it holds, at any depth
    known_identity: Hashable = None
    has_rolls: bool | None = None  # whether it holds a placeholder
    copy_of: "Record | None" = None  # the one that a formula made it from

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


def originals(record: Record | None) -> Iterator[Record]:
    """Yield the record, then the one that it was copied from, and so on."""
    while record is not None:
        yield record
        record = record.copy_of


class Signed(int):
    """A number typed with its sign, such as +1, which prints that way too."""

    typed: str

    def __new__(cls, typed: str) -> Self:
        self = super().__new__(cls, typed.replace("−", "-"))
        self.typed = typed
        return self

    def __str__(self) -> str:
        return self.typed


class TypedFlag(int):
    """A table's `true` or `false`. It counts as a flag does, and prints as it was typed."""

    def __str__(self) -> str:
        return "true" if self else "false"


def is_flag(value: Value) -> bool:
    """Return whether `value` is true or false, whether from a formula or from a table."""
    return isinstance(value, bool | TypedFlag)


def identity(value: Value) -> Hashable:
    """Return a key that is equal only for values that behave and print alike.

    Python takes `true`, `1` and `+1` for one key, but each prints differently.
    """
    kind = type(value)
    if kind in _OWN_KEYS:
        return value  # type: ignore[no-any-return]
    if kind is bool:
        return "bool", value
    if kind is tuple:
        return identities(value)
    if kind is Record:
        if value.known_identity is None:
            value.known_identity = _identity_of_fields(value)
        return value.known_identity  # type: ignore[no-any-return]
    return _identity_of_fields(value) if isinstance(value, dict) else (kind.__name__, value)


def _identity_of_fields(fields: dict[str, Value]) -> Hashable:
    return frozenset(zip(fields, identities(fields.values()), strict=True))


def identities(values: Iterable[Value]) -> tuple[Hashable, ...]:
    """Return the `identity` of each value.

    Exact odds ask for millions, so plain ones skip the call.
    """
    found = []
    for one in values:  # a comprehension would cost a further call
        kind = type(one)
        if kind in _OWN_KEYS:
            found.append(one)
        else:
            found.append((kind is Record and one.known_identity) or identity(one))
    return tuple(found)


def to_value(data: Any) -> Value:
    """Convert data from a file into a value.

    Whole numbers and `true` or `false` are converted. `07`, `1.5`, `No` and the rest stay text.
    """
    if isinstance(data, dict):
        return Record({key: to_value(value) for key, value in data.items()})
    if isinstance(data, list):
        return tuple(map(to_value, data))
    if not isinstance(data, str) or (isinstance(data, Text) and data.quoted):
        return data
    if _WHOLE.fullmatch(data):
        return Signed(data) if data[0] in "+−" else int(data)
    return _FLAGS.get(data, data)


def as_users(value: Value) -> Value:
    """Return a value or a row with each plain whole number turned into a `UsersNumber`."""
    if isinstance(value, Record):
        return Record({key: as_users(part) for key, part in value.items()})
    return UsersNumber(value) if type(value) is int else value


def to_cell(data: Any) -> Value:
    """Like `to_value`, but for a table's cell, whose `true` and `false` must print as typed."""
    return _with_typed_flags(to_value(data))


def _with_typed_flags(value: Value) -> Value:
    if isinstance(value, Record):
        return Record({key: _with_typed_flags(part) for key, part in value.items()})
    if isinstance(value, tuple):
        return tuple(map(_with_typed_flags, value))
    return TypedFlag(value) if isinstance(value, bool) else value
