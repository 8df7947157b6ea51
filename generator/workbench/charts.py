"""Exact odds, as the rows of a bar chart."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from generator.building.queries import make_query
from generator.reading.domains import domain_of
from generator.reading.game import Game
from generator.reading.problems import ProblemError, WrongCallError
from generator.reading.specs.inputs import Input
from generator.reading.tables import Table
from generator.reading.values import Record, Value, fold, titled
from generator.rules.distributions import row_weights
from generator.rules.errors import FormulaError
from generator.rules.game_functions import printed_key, results_of
from generator.rules.kinds import percent
from generator.rules.plain import key_text
from generator.workbench.fields import Fields, in_words


class Bar(NamedTuple):
    cells: list[str]
    chance: Fraction | None

    @property
    def percent(self) -> str:
        return percent(self.chance or 0, 1)


@dataclass
class Chart:
    title: str
    heads: list[str]
    bars: list[Bar]

    @property
    def scale(self) -> Fraction | None:
        """The chance of a full bar: a round one, so that bars move when the odds do."""
        most = max((bar.chance or 0 for bar in self.bars), default=0)
        return next((Fraction(1, n) for n in (20, 10, 5, 2, 1) if 0 < most * n <= 1), None)


def _words(value: Value) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return "" if value is None else key_text(value)


def table_chart(table: Table) -> Chart:
    """A table that is only looked up, or too costly to work out, has rows and no bars."""
    rolled = (
        table.dice or table.spec.weights or table.spec.weight or not (table.names or table.claims)
    )
    try:
        weights = row_weights(table) if rolled else []
    except (FormulaError, ProblemError):
        weights = []
    total = sum(weights)
    bars = [
        Bar(
            [printed_key(table, row), *map(_words, results_of(table, row.value).values())],
            Fraction(weights[number], total) if total else None,
        )
        for number, row in enumerate(table.rows)
    ]
    heads = [table.dice.text if table.dice else "", *(table.spec.columns or ["result"])]
    return Chart(table.title, [heads[0], *map(titled, heads[1:])], bars)


def rule_panel(game: Game, options: Record, name: str, given: dict[str, str]) -> dict[str, Any]:
    """A rule's inputs, the options that bear on it, and a chart for each result."""
    rule, fields = game.rules[name], Fields(game, options)
    inputs = {key: given.get(key) or _likely(one, game) for key, one in rule.inputs.items()}
    chosen = {
        key: given.get(f"options.{key}") or key_text(options.get(fold(key)) or "")
        for key in game.options
        if key not in inputs
    }
    chosen |= {k: "false" for k, v in chosen.items() if not v and options.get(fold(k)) is False}
    shown: dict[str, Any] = {
        "inputs": [fields.of([key], key, one, inputs[key]) for key, one in rule.inputs.items()]
    }
    read = {fold(key) for key in chosen if f"options.{key}" in given}
    try:
        query = make_query(game, name, chosen | inputs)
        shown["charts"] = [
            Chart(
                in_words(result, game),
                [""],
                [Bar([_words(v)], chance) for v, chance in odds.items()],
            )
            for result, odds in query.odds().items()
        ]
        read |= query.engine.options_read
    except WrongCallError as error:
        shown["refusal"] = str(error)
    except ProblemError as error:
        shown["refusal"] = " ".join(problem.message for problem in error.problems)
    shown["options"] = [
        fields.of([f"options.{key}"], key, game.options[key], value)
        for key, value in chosen.items()
        if fold(key) in read
    ]
    return shown


def _likely(declared: Input, game: Game) -> str:
    """A first value, such that the chart has something to show."""
    if isinstance(declared.default, str):
        return declared.default
    domain = domain_of(declared, game) or [1]
    return key_text(domain[min((len(domain) - 1) // 2, 4) if declared.range else 0])
