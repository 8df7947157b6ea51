"""A forecast's outcomes, and the figures that are read from them, each with its margin."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from playaid.model.values import Record, Value, is_flag
from playaid.rules.formulas.operations import Chance, Worded, percent
from playaid.rules.outcomes import Outcomes, merged

_Z = 1.96  # standard errors: the truth is within the margin 19 times in 20
_HALF = Fraction(1, 2)


class Forecast(NamedTuple):
    """What may come of a rule or a record."""

    outcomes: Outcomes  # records of results, each with its weight or its number of plays
    plays: int = 0  # none, if the outcomes are exact


def figures(values: Outcomes, plays: int) -> Record:
    """What `forecast()` gives for these weighted values. Only numbers have a mean."""
    total = sum(weight for _, weight in values)
    share = Fraction(sum(weight for value, weight in values if value), total)
    numeric = all(isinstance(value, int | Fraction) for value, _ in values)
    return Record(
        chance=chance_figure(share, plays),
        mean=_mean(values, total, plays) if numeric else None,
        usual=_median(values, total) if numeric else max(merged(values), key=lambda o: o[1])[0],
        plays=plays,
    )


def is_quantity(values: Sequence[Value]) -> bool:
    """Whether these are all numbers, and none is true or false."""
    return all(isinstance(value, int | Fraction) and not is_flag(value) for value in values)


def chance_figure(share: Fraction, plays: int) -> Fraction:
    """An exact chance, or one that prints as `about 72%, ±3`."""
    if not plays:
        return Chance(share)
    printed = Fraction(math.floor(share * 100 + _HALF), 100)
    # Wilson's interval, which unlike the usual one holds near 0% and 100% too.
    prior = _Z * _Z / plays
    centre = (share + prior / 2) / (1 + prior)
    reach = _Z * math.sqrt((share * (1 - share) + prior / 4) / plays) / (1 + prior)
    points = math.ceil(100 * (abs(centre - printed) + reach))
    return Worded.of(share, percent(printed), str(points), Fraction(points, 100))


def _mean(values: Outcomes, total: int, plays: int) -> Fraction:
    mean = Fraction(sum(value * weight for value, weight in values), total)
    tenths = math.floor(mean * 10 + _HALF)
    if not plays:
        return Worded.of(mean, _tenths(tenths))
    variance = sum((value - mean) ** 2 * weight for value, weight in values) / (plays - 1)
    reach = _Z * math.sqrt(variance / plays) + abs(mean - Fraction(tenths, 10))
    margin = max(1, math.ceil(10 * reach))
    return Worded.of(mean, _tenths(tenths), _tenths(margin), Fraction(margin, 10))


def _tenths(count: int) -> str:
    return f"{'-' * (count < 0)}{abs(count) // 10}.{abs(count) % 10}"


def _median(values: Outcomes, total: int) -> Value:
    ordered = sorted(values, key=lambda outcome: outcome[0])
    running = accumulate(weight for _, weight in ordered)
    return next(one[0] for one, seen in zip(ordered, running, strict=True) if 2 * seen >= total)
