"""Exact odds, as the rows of a bar chart."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from playaid.errors import PlayaidError, WrongCallError
from playaid.model.domains import domain_of
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.tables import Table
from playaid.model.values import Record, Value, fold, titled, to_value
from playaid.rules.distributions import row_weights
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.game_functions import printed_key, results_of
from playaid.rules.formulas.operations import percent
from playaid.rules.plain_values import key_text
from playaid.services.queries import make_query
from playaid.workbench.form_controls import FormControl, FormControls, in_words


class Bar(NamedTuple):
    """One row of a chart: its words and its chance."""

    cells: list[str]
    chance: Fraction | None

    @property
    def percent(self) -> str:
        return percent(self.chance or 0, 1)


@dataclass
class Chart:
    """The odds of a table, or of one result of a rule."""

    title: str
    heads: list[str]
    bars: list[Bar]

    @property
    def scale(self) -> Fraction | None:
        """The chance of a full bar: a round one, so that bars move when the odds do."""
        most = max((bar.chance or 0 for bar in self.bars), default=0)
        return next((Fraction(1, n) for n in (20, 10, 5, 2, 1) if 0 < most * n <= 1), None)


class RulePanel(NamedTuple):
    """A rule's form, and a chart for each of its results."""

    inputs: list[FormControl]
    charts: list[Chart]
    refusal: str  # why there are no charts


def _words(value: Value) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, Record):
        return ", ".join(f"{key} {_words(part)}".strip() for key, part in value.items())
    if isinstance(value, tuple):
        return ", ".join(map(_words, value))
    return "" if value is None else key_text(value)


def table_chart(table: Table) -> Chart:
    """A table's odds. One that is only looked up, or too costly, has rows and no bars."""
    try:
        weights = row_weights(table) if table.rolled else []
    except (FormulaError, PlayaidError):
        weights = []
    total = sum(weights)
    columns = table.spec.columns or ["result"]
    bars = [
        Bar(
            [printed_key(table, row), *(_words(results_of(table, row.value)[c]) for c in columns)],
            Fraction(weights[number], total) if total else None,
        )
        for number, row in enumerate(table.rows)
    ]
    return Chart(table.title, [table.dice.text if table.dice else "", *map(titled, columns)], bars)


def rule_panel(game: Game, options: Record, name: str, given: dict[str, str]) -> RulePanel:
    """A rule's inputs, the options that bear on it, and a chart for each result."""
    rule, fields = game.rules[name], FormControls(game, options)
    declared = {**game.options, **rule.inputs}
    texts = {
        key: _words(options.get(one.name_in_formulas(key))) for key, one in game.options.items()
    }
    texts |= {key: _likely(one, game) for key, one in rule.inputs.items()}
    texts |= {key: text for key, text in given.items() if key in declared and text}
    values: dict[str, Any] = {
        key: [part.strip() for part in text.split(",") if part.strip()]
        if declared[key].many
        else text
        for key, text in texts.items()
    }
    charts, refusal = [], ""
    read = set(map(fold, given))
    try:
        query = make_query(game, name, values)
        for result, odds in query.odds().items():
            # In the order declared, so that rows keep their places as the inputs change.
            bounds = rule.results.get(result)
            order = [*map(to_value, bounds.choices or [])] if bounds else []
            bars = [Bar([_words(v)], odds[v]) for v in dict.fromkeys([*order, *odds]) if v in odds]
            charts.append(Chart(in_words(result, game), [""], bars))
        read |= query.engine.options_read
    except WrongCallError as error:
        refusal = str(error)
    except PlayaidError as error:
        refusal = " ".join(problem.message for problem in error.problems)
    keys = dict.fromkeys([*rule.inputs, *(key for key in game.options if fold(key) in read)])
    inputs = [fields.of([k], k, _on_one_line(declared[k], game), texts[k]) for k in keys]
    return RulePanel(inputs, charts, refusal)


def _on_one_line(declared: Input, game: Game) -> Input:
    about = f"{declared.describe(game)} with commas between"
    several = Input.model_construct(type="text", title=declared.title, about=about)
    return several if declared.many else declared


def _likely(declared: Input, game: Game) -> str:
    """A first value, such that the chart has something to show."""
    if declared.default:
        return _words(to_value(declared.default))
    domain = domain_of(declared, game) or [1]
    value = _words(domain[min((len(domain) - 1) // 2, 4) if declared.range else 0])
    return f"{value}, {value}" if declared.many else value
