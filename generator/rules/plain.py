"""Values for JSON and the terminal."""

import json
from fractions import Fraction
from typing import Any

from generator.reading.tables import Table
from generator.reading.values import Record, Signed, Value
from generator.rules import marks


def to_plain(value: Value) -> Any:
    if isinstance(value, str):
        return marks.plain(value)
    if isinstance(value, dict):
        # Names that start with an underscore are an author's workings.
        return {str(k): to_plain(part) for k, part in value.items() if not k.startswith("_")}
    if isinstance(value, tuple | list):
        return [to_plain(part) for part in value]
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, Signed):
        return int(value)
    return str(value.name) if isinstance(value, Table) else value


def key_text(value: Value) -> str:
    """A value as one line of text, such as a key of the odds."""
    plain = value if isinstance(value, Signed) else to_plain(value)
    as_typed = isinstance(plain, str | int) and not isinstance(plain, bool)
    return str(plain) if as_typed else json.dumps(plain, ensure_ascii=False)


def by_result(odds: list[tuple[Record, Fraction]]) -> dict[str, dict[Value, Fraction]]:
    """Each result's own odds. Numbers come in order; other values as they first appear."""
    results: dict[str, dict[Value, Fraction]] = {}
    for outcome, chance in odds:
        for name, value in outcome.items():
            values = results.setdefault(name, {})
            values[value] = values.get(value, 0) + chance
    for name, values in results.items():
        if all(isinstance(value, int | Fraction) for value in values):
            results[name] = dict(sorted(values.items()))
    return results
