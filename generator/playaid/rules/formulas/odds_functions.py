"""Runs `chance`, `average` and `forecast`, and works out a forecast's figures and margins.

Each call has a `source`, which gives something with odds. It may have a `measure`: the formula
after the comma, which reads the source's results.
"""

import ast
import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from playaid.model.values import Record, Value, is_flag
from playaid.rules.context import ENOUGH_PLAYS, Context, Run, Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas import operations
from playaid.rules.formulas.operations import Chance, ForecastFigure, percent
from playaid.rules.outcomes import Outcomes, merged

_Z = 1.96  # standard errors: the truth is within the margin 19 times in 20
_HALF = Fraction(1, 2)
_WIDEST_MARGIN = Fraction(3, 100)
_MORE_PLAYS = 100


def forecast(source: Run, measure: Run | None, keywords: Run) -> Run:
    """Return the function that runs a `forecast` call.

    `keywords` gives a record, which may hold `plays`. Without it, plays are added until the chance
    is narrow enough.
    """

    def run(scope: Scope, context: Context) -> Value:
        named = keywords(scope, context)
        asked = operations.whole(named["plays"]) if named else None
        subject = source(scope, context)
        while True:
            outcomes, plays = context.forecast(subject, asked)
            context.spend(len(outcomes))
            values = [
                (measure({**scope, **results}, context) if measure else _only(results), weight)
                for results, weight in outcomes
            ]
            found = figures(values, plays)
            cut_short = plays < (asked or 0)
            if named or not plays or cut_short or found["chance"].margin <= _WIDEST_MARGIN:
                return found
            asked = min(ENOUGH_PLAYS, (plays // _MORE_PLAYS + 1) * _MORE_PLAYS)

    return run


def chance_or_average(name: str, call: ast.Call, source: Run, measure: Run | None) -> Run:
    """Return the function that runs a call of `chance` or `average`, whichever `name` is."""
    wording = ast.unparse(call.args[1]) if measure else ""
    outer = {n.id for arg in call.args[1:] for n in ast.walk(arg) if isinstance(n, ast.Name)}

    def run(scope: Scope, context: Context) -> Value:
        subject = source(scope, context)
        odds = context.odds(subject)
        context.spend(len(odds))
        total = Fraction(0)
        for results, chance in odds:
            value = measure({**scope, **results}, context) if measure else _only(results)
            total += chance * (bool(value) if name == "chance" else operations.number(value))
        fixed = {n: scope[n] for n in sorted(outer) if n in scope and n not in odds[0][0]}
        if name != "chance":
            context.note_average(subject, wording, fixed, total)
            return operations.bounded(total)
        context.note_chance(subject, wording, fixed, total)
        return Chance(total)

    return run


def _only(results: Record) -> Value:
    if len(results) != 1:
        raise FormulaError(f"say which result is meant after a comma: {', '.join(results)}")
    return next(iter(results.values()))


def figures(values: Outcomes, plays: int) -> Record:
    """Return the record that `forecast()` gives for these weighted values.

    Only numbers have a mean.
    """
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
    """Return whether the values are all numbers, and none is true or false."""
    return all(isinstance(value, int | Fraction) and not is_flag(value) for value in values)


def chance_figure(share: Fraction, plays: int) -> Fraction:
    """Return an exact chance, or with `plays` an estimate that prints as `about 72%, ±3`."""
    if not plays:
        return Chance(share)
    printed = Fraction(math.floor(share * 100 + _HALF), 100)
    # Wilson's interval, which unlike the usual one holds near 0% and 100% too.
    prior = _Z * _Z / plays
    centre = (share + prior / 2) / (1 + prior)
    reach = _Z * math.sqrt((share * (1 - share) + prior / 4) / plays) / (1 + prior)
    points = math.ceil(100 * (abs(centre - printed) + reach))
    return ForecastFigure.of(share, percent(printed), str(points), Fraction(points, 100))


def _mean(values: Outcomes, total: int, plays: int) -> Fraction:
    mean = Fraction(sum(value * weight for value, weight in values), total)
    tenths = math.floor(mean * 10 + _HALF)
    if not plays:
        return ForecastFigure.of(mean, _tenths(tenths))
    variance = sum((value - mean) ** 2 * weight for value, weight in values) / (plays - 1)
    reach = _Z * math.sqrt(variance / plays) + abs(mean - Fraction(tenths, 10))
    margin = max(1, math.ceil(10 * reach))
    return ForecastFigure.of(mean, _tenths(tenths), _tenths(margin), Fraction(margin, 10))


def _tenths(count: int) -> str:
    return f"{'-' if count < 0 else ''}{abs(count) // 10}.{abs(count) % 10}"


def _median(values: Outcomes, total: int) -> Value:
    ordered = sorted(values, key=lambda outcome: outcome[0])
    running = accumulate(weight for _, weight in ordered)
    return next(one[0] for one, seen in zip(ordered, running, strict=True) if 2 * seen >= total)
