"""The forecast of each result of one rule or record: `playaid forecast`."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from playaid.errors import WrongCallError
from playaid.model.values import Value
from playaid.rules.context import Call
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.odds_functions import chance_figure, figures, is_quantity
from playaid.rules.outcomes import Outcomes
from playaid.rules.plain_values import key_text
from playaid.services.queries import Query


class ResultForecast(NamedTuple):
    chances: dict[str, Fraction]  # of each value
    mean: Fraction | None
    usual: Value


def forecast_results(query: Query, plays: int | None) -> tuple[dict[str, ResultForecast], int]:
    """Each result's figures, and the number of plays behind them, which is 0 if they are exact."""
    if not query.engine.game.recipe(query.name):
        raise WrongCallError(f"tables and dice have exact odds; use `playaid odds {query.name}`")
    try:
        outcomes, played = query.engine.forecast(Call(query.name, query.inputs), plays)
    except FormulaError as error:
        raise WrongCallError(str(error)) from None
    return {
        name: _result([(results[name], weight) for results, weight in outcomes], played)
        for name in outcomes[0][0]
    }, played


def _result(values: Outcomes, plays: int) -> ResultForecast:
    quantity = is_quantity([value for value, _ in values])
    weights = Counter[str]()
    for value, weight in sorted(values) if quantity else values:
        weights[key_text(value)] += weight
    total, found = weights.total(), figures(values, plays)
    chances = {key: chance_figure(Fraction(n, total), plays) for key, n in weights.items()}
    return ResultForecast(chances, found["mean"] if quantity else None, found["usual"])
