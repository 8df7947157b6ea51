"""What a formula's calls over odds do, once their arguments are compiled.

Each has a `source`, which gives something with odds, and may have a `measure`: the formula after
the comma, which reads the source's results.
"""

import ast
from fractions import Fraction

from playaid.model.values import Record, Value
from playaid.rules.context import Context, Run, Scope
from playaid.rules.estimates import figures
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas import operations
from playaid.rules.formulas.operations import Chance


def forecast(source: Run, measure: Run | None, keywords: Run) -> Run:
    """The figures of the measure. `keywords` gives a record, which may hold `plays`."""

    def run(scope: Scope, context: Context) -> Value:
        named = keywords(scope, context)
        asked = operations.whole(named["plays"]) if named else None
        outcomes, plays = context.forecast(source(scope, context), asked)
        context.spend(len(outcomes))
        values = [
            (measure({**scope, **results}, context) if measure else _only(results), weight)
            for results, weight in outcomes
        ]
        return figures(values, plays)

    return run


def chance_or_average(name: str, call: ast.Call, source: Run, measure: Run | None) -> Run:
    """The exact chance that the measure holds if `name` is `chance`, and else its average."""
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
