"""Converts values and odds into plain types, for JSON and the terminal."""

import json
from collections.abc import Hashable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from playaid.model.tables import Table
from playaid.model.text import inline
from playaid.model.values import Record, Signed, Value, identity, is_flag


def to_plain(value: Value) -> Any:
    """Return a value in JSON's types, without markup or the fields that start with `_`."""
    if isinstance(value, str):
        return inline.plain(value)
    if isinstance(value, dict):
        # Names that start with an underscore are an author's workings.
        return {str(k): to_plain(part) for k, part in value.items() if not k.startswith("_")}
    if isinstance(value, tuple | list):
        return [to_plain(part) for part in value]
    if isinstance(value, Fraction):
        return fraction_text(value)
    if is_flag(value):
        return bool(value)
    if isinstance(value, int):
        return int(value)
    return str(value.name) if isinstance(value, Table) else value


def fraction_text(value: Fraction) -> str:
    """Write a fraction as `5/36`, even if it has more digits than Python writes for an `int`."""
    top, bottom = map(Decimal, value.as_integer_ratio())
    return str(top) if bottom == 1 else f"{top}/{bottom}"


def key_text(value: Value) -> str:
    """Return a value as one line of text, as for a key of the odds."""
    plain = value if isinstance(value, Signed) else to_plain(value)
    as_typed = isinstance(plain, str | int) and not isinstance(plain, bool)
    return str(plain) if as_typed else json.dumps(plain, ensure_ascii=False)


def by_result(odds: list[tuple[Record, Fraction]]) -> dict[str, dict[Value, Fraction]]:
    """Split joint odds into each result's own.

    Numbers are sorted, and other values stay in the order in which they first appear.
    """
    found: dict[str, dict[Hashable, tuple[Value, Fraction]]] = {}
    for outcome, chance in odds:
        for name, value in outcome.items():
            values, key = found.setdefault(name, {}), identity(value)
            values[key] = value, chance + (values[key][1] if key in values else 0)
    return {name: _by_value(list(values.values())) for name, values in found.items()}


def _by_value(chances: list[tuple[Value, Fraction]]) -> dict[Value, Fraction]:
    """Key the chances by value.

    Python takes `true` and `1` for one key, so if both occur the flag is keyed by its text.
    """
    clash = len({value for value, _ in chances}) < len(chances)
    keyed: dict[Value, Fraction] = {}
    for value, chance in chances:
        is_number = isinstance(value, int | Fraction) and not is_flag(value)
        key = key_text(value) if clash and not is_number and value is not None else value
        keyed[key] = keyed.get(key, 0) + chance
    if all(isinstance(value, int | Fraction) for value in keyed):
        return dict(sorted(keyed.items()))
    return keyed
