"""The functions on numbers, lists and records that formulas may call."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby

from playaid.model.tables import Table
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.costs import within_size
from playaid.rules.formulas.operations import (
    LONGEST,
    bounded,
    kind_of,
    listed,
    member,
    number,
    show,
    whole,
)

_WHOLE = {int, bool}
_DIGITS = re.compile(r"[0-9]{1,15}")


def _numbers(values: tuple[Value, ...]) -> Sequence[Value]:
    """Return the numbers among the arguments, so that `min(a, b)` and `min(list)` both work."""
    items = values[0] if len(values) == 1 and isinstance(values[0], tuple) else values
    if _WHOLE.issuperset(map(type, items)):  # by far the commonest case
        return items
    return [number(n) for value in values for n in (value if isinstance(value, tuple) else [value])]


def _extreme(choose: Callable[[Sequence[Value]], Value]) -> Callable[..., Value]:
    def pick(*values: Value) -> Value:
        if not (numbers := _numbers(values)):
            raise FormulaError("an empty list has no least or greatest; add a number, as in (x, 0)")
        return choose(numbers)

    return pick


def _range(low: Value, high: Value) -> Value:
    return bounded(tuple(range(whole(low), whole(high) + 1)[: LONGEST + 1]))


def _repeat(value: Value, times: Value) -> Value:
    return within_size(bounded((value,) * min(whole(times), LONGEST + 1)))


def _order_key(value: Value) -> tuple[int, Value]:
    if isinstance(value, str):
        return 2, plain(value).casefold()
    return (0, 0) if value is None else (1, number(value))


def _sort(items: Value, *fields: Value) -> Value:
    """Sort by the items themselves, or by each field, which is a name or a list of their keys."""
    items = listed(items)
    order = list(range(len(items)))
    for field in reversed(fields or [items]):
        falling = False
        if type(field) is not tuple:
            name = show(field).removeprefix("-")
            field, falling = member(items, name), name != show(field)
        elif len(field) != len(items):
            raise FormulaError(f"{len(items)} items cannot be sorted by a list of {len(field)}")
        keys = field if _WHOLE.issuperset(map(type, field)) else [*map(_order_key, field)]
        order.sort(key=keys.__getitem__, reverse=falling)
    return tuple(map(items.__getitem__, order))


def _rank(items: Value, *fields: Value) -> Value:
    ordered = _sort(items, *(f"-{show(field)}" for field in fields))
    ranked: list[Record] = []
    for _, group in groupby(ordered, lambda item: [member(item, show(f)) for f in fields]):
        level = list(group)
        place = len(ranked) + 1
        ranked += [_merge(item, place=place, tied=len(level) > 1) for item in level]
    return tuple(ranked)


def _merge(*records: Value, **fields: Value) -> Record:
    merged = Record()
    for record in records:
        if not (record is None or isinstance(record, Record)):
            raise FormulaError(f"a record is needed here, not {kind_of(record)}")
        merged.update(record or {})
    merged.update(fields)
    merged.copy_of = records[0] if records else None
    return merged


def _overlay(*records: Value) -> Record:
    """Return the first record, updated with the fields of the later ones that are not empty."""
    filled = [{k: v for k, v in _merge(r).items() if v not in (None, "")} for r in records[1:]]
    return _merge(*records[:1], *map(Record, filled))


def _fill_blanks(row: Value, /, **usual: Value) -> Record:
    """Return the row, with these values in those of its fields that are blank or missing."""
    return _overlay(_merge(row, **usual), row)


def counts(items: Value) -> tuple[Record, ...]:
    tallied = Counter(item for item in listed(items) if item not in (None, ""))
    return tuple(Record(item=item, count=count) for item, count in tallied.items())


def _keys(owner: Value) -> Value:
    if isinstance(owner, Table):
        return tuple(row.key for row in owner.rows)
    return tuple(_merge(owner))


def _flatten(lists: Value) -> Value:
    parts = [part if isinstance(part, tuple | None) else (part,) for part in listed(lists)]
    _repeat(None, sum(len(part or ()) for part in parts))  # refuses before the memory is spent
    return tuple(item for part in parts for item in part or ())


def _read_number(value: Value) -> Value:
    text = plain(show(value)).replace("−", "-")
    try:
        if not isinstance(value, str) or "e" in text.lower():
            return number(value)
        return bounded(Fraction(text))
    except (ValueError, ZeroDivisionError):
        return number(value)


def _number_in(text: Value) -> int | None:
    found = _DIGITS.search(plain(show(text)))
    return int(found[0]) if found else None


def _drop(items: Value, n: Value) -> Value:
    if isinstance(items, Record):
        return Record(_drop(tuple(items.items()), n))
    return listed(items)[max(whole(n), 0) :]


def _count(items: Value) -> int:
    if isinstance(items, str):
        return len(plain(items))
    return len(items if isinstance(items, Record) else listed(items))


def _position(items: Value, item: Value) -> int:
    return listed(items).index(item) + 1 if item in listed(items) else 0


LIST_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "abs": lambda n: abs(number(n)),
    "all": lambda items: all(listed(items)),
    "any": lambda items: any(listed(items)),
    "as_list": lambda value: value if isinstance(value, tuple) else (value,) * (value is not None),
    "ceil": lambda n: math.ceil(number(n)),
    "clamp": lambda n, low, high: max(number(low), min(number(high), number(n))),
    "count": _count,
    "counts": counts,
    "drop": _drop,
    "either": lambda *values: next((v for v in values if v not in (None, "")), None),
    "fill_blanks": _fill_blanks,
    "first": lambda items: next(iter(listed(items)), None),
    "flatten": _flatten,
    "floor": lambda n: math.floor(number(n)),
    "keys": _keys,
    "last": lambda items: next(reversed(listed(items)), None),
    "max": _extreme(max),
    "min": _extreme(min),
    "number_in": _number_in,
    "overlay": _overlay,
    "position": _position,
    "range": _range,
    "rank": _rank,
    "record": _merge,
    "repeat": _repeat,
    "reverse": lambda items: listed(items)[::-1],
    "round": lambda n: math.floor(number(n) + Fraction(1, 2)),
    "sort": _sort,
    "sum": lambda *values: bounded(sum(_numbers(values))),
    "take": lambda items, n: listed(items)[: max(whole(n), 0)],
    "take_last": lambda items, n: _drop(listed(items), len(listed(items)) - whole(n)),
    "to_number": _read_number,
    "unique": lambda items: tuple(dict.fromkeys(listed(items))),
}
