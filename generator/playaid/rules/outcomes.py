"""Lists of possible values with whole-number weights, and the ways to combine them.

Seeded and scripted dice give one outcome and exact dice give all, so one interpreter serves.
"""

import math
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any

from playaid.model.values import Value, identity

Outcomes = list[tuple[Any, int]]
_WEIGHT = itemgetter(1)


def sure(value: Value) -> Outcomes:
    """Return the outcomes of something that has only one possible value."""
    return [(value, 1)]


def merged(outcomes: Outcomes, key: Callable[[Any], Any] = identity) -> Outcomes:
    """Merge outcomes that have the same `key` into one, adding their weights."""
    if len(outcomes) == 1:
        return [(outcomes[0][0], 1)]
    found: dict[Any, list[Any]] = {}
    for value, weight in outcomes:
        found.setdefault(key(value), [value, 0])[1] += weight
    return [(value, weight) for value, weight in found.values()]


def then(outcomes: Outcomes, follow: Callable[[Any], Outcomes]) -> Outcomes:
    """Replace each outcome with the outcomes that `follow` gives for it, keeping the odds right."""
    if len(outcomes) == 1:
        return follow(outcomes[0][0])
    branches = [follow(value) for value, _ in outcomes]
    totals = [
        branch[0][1] if len(branch) == 1 else sum(map(_WEIGHT, branch)) for branch in branches
    ]
    common = math.lcm(*set(totals))
    return [
        (value, before * weight * (common // total))
        for (_, before), branch, total in zip(outcomes, branches, totals, strict=True)
        for value, weight in branch
    ]


def changed(outcomes: Outcomes, change: Callable[[Any], Any]) -> Outcomes:
    """Apply `change` to each value, and merge those that come out equal."""
    if len(outcomes) == 1:
        return [(change(outcomes[0][0]), 1)]
    return merged([(change(value), weight) for value, weight in outcomes])


def folded(
    parts: Iterable[Outcomes], combine: Callable[[Any, Any], Any], spend: Callable[[int], None]
) -> Outcomes | None:
    """Combine independent parts two at a time with `combine`. Return None if there are no parts."""
    so_far: Outcomes | None = None
    for part in parts:
        if so_far is None:
            so_far = part
        else:
            spend(len(so_far) * len(part))
            so_far = merged([(combine(a, b), x * y) for a, x in so_far for b, y in part])
    return so_far


def together(parts: list[Outcomes], spend: Callable[[int], None]) -> Outcomes:
    """Return the outcomes of independent parts, each as a tuple with one value from every part."""
    spend(math.prod(map(len, parts)))
    if all(len(part) == 1 for part in parts):
        return sure(tuple(part[0][0] for part in parts))
    singles = [[((value,), weight) for value, weight in part] for part in parts]
    return folded(singles, lambda a, b: a + b, spend) or sure(())
