"""Turns the exact odds of a table or a rule into bar charts, with controls for the inputs."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from playaid.errors import PlayaidError, WrongCallError
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.tables import Table
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, fold, titled, to_value
from playaid.rules.distributions import row_chances
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.game_functions import printed_key, results_of
from playaid.rules.formulas.operations import percent
from playaid.rules.odds_summary import mean_text, summarise
from playaid.rules.plain_values import key_text
from playaid.rules.rule_engine import RuleEngine
from playaid.rules.running.inline_rolls import in_print, texts_in
from playaid.services.queries import make_query
from playaid.workbench.forms.form_controls import FormControl, FormControls
from playaid.workbench.key_labels import in_words
from playaid.workbench.page_messages import error_wording

_EVERY = "every column"


class Bar(NamedTuple):
    """One row of a chart, with its cells and its chance."""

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
        """The chance that fills a whole bar. It is a round one, so that bars show changes."""
        most = max((bar.chance or 0 for bar in self.bars), default=0)
        return next((Fraction(1, n) for n in (20, 10, 5, 2, 1) if 0 < most * n <= 1), None)


class RulePanel(NamedTuple):
    """The controls for a rule's inputs, and a chart for each of its results."""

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


def _cell(value: Value, engine: RuleEngine) -> str:
    """Return a cell as text, with any rolls in it worded as on a printed table."""
    if any(texts_in(value)):
        with suppress(FormulaError, PlayaidError):
            return plain(in_print(value, engine))
    return _words(value)


def table_chart(table: Table, engine: RuleEngine, modifier: int = 0) -> Chart:
    """Return a table's chart. It has no bars if it is not rolled or its odds cost too much."""
    try:
        chances = row_chances(table, modifier) if table.rolled else []
    except (FormulaError, PlayaidError):
        chances = []
    columns = table.spec.columns or ["result"]
    bars = [
        Bar(
            [
                str(row.weight) if table.spec.bag else printed_key(table, row),
                *(_cell(results_of(table, row.value)[column], engine) for column in columns),
            ],
            chances[number] if chances else None,
        )
        for number, row in enumerate(table.rows)
    ]
    first = "Count" if table.spec.bag else table.dice.text if table.dice else ""
    return Chart(table.title, [first, *map(titled, columns)], bars)


def table_panel(game: Game, options: Record, table: Table, given: dict[str, str]) -> RulePanel:
    """Return a table's chart, with controls for its modifier and its column if it takes those.

    A chosen column also gets a chart of its own results.
    """
    engine, controls = RuleEngine(game, options), FormControls(game, options)
    declared, texts = {}, {}
    if table.spec.modified and table.dice:
        declared["modifier"] = Input.model_validate("number")
        texts["modifier"] = given.get("modifier", "0").strip()
    if table.rolled and len(table.spec.columns) > 1:
        declared["column"] = Input.model_validate({"choices": [_EVERY, *table.spec.columns]})
        texts["column"] = given.get("column") or _EVERY
    inputs = [controls.of([key], key, one, texts[key]) for key, one in declared.items()]
    if texts.get("modifier") == "":
        return _asking_for(inputs, ["modifier"])
    try:
        query = make_query(game, table.name, {k: v for k, v in texts.items() if v != _EVERY})
        odds = query.odds() if query.column else {}
    except (WrongCallError, PlayaidError) as error:
        return RulePanel(inputs, [], error_wording(error))
    charts = [_result_chart(name, chances, []) for name, chances in odds.items()]
    return RulePanel(inputs, [*charts, table_chart(table, engine, query.modifier)], "")


def _asking_for(inputs: list[FormControl], emptied: list[str]) -> RulePanel:
    """Return a panel with no charts that asks for the emptied inputs.

    Odds for a default value would mislead, as the empty field does not show that value.
    """
    empty = [control for control in inputs if control.address[0] in emptied]
    for control in empty:
        control.value = control.hint = ""
    return RulePanel(inputs, [], f"Fill in {' and '.join(m.label for m in empty)} to see the odds.")


def _result_chart(title: str, odds: dict[Value, Fraction], order: list[Value]) -> Chart:
    """Return the chart of one result. Its rows keep `order`, so they stay put as inputs change."""
    ordered = {value: odds[value] for value in [*order, *odds] if value in odds}
    lines, mean = summarise(ordered, _words)
    if mean is not None and len(lines) > 1:
        title += f" (mean {mean_text(mean)})"
    return Chart(title, [""], [Bar([line.label], line.chance) for line in lines])


def rule_panel(game: Game, options: Record, name: str, given: dict[str, str]) -> RulePanel:
    """Return a rule's charts for the `given` inputs, with controls for those and its options."""
    rule, fields = game.rules[name], FormControls(game, options)
    declared = {**game.options, **rule.inputs}
    texts = {
        key: _words(options.get(one.name_in_formulas(key))) for key, one in game.options.items()
    }
    texts |= {key: _starting_value(one, game) for key, one in rule.inputs.items()}
    emptied = [key for key, text in given.items() if texts.get(key) and not text.strip()]
    texts |= {key: text for key, text in given.items() if key in declared and text.strip()}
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
            bounds = rule.results.get(result)
            order = [*map(to_value, bounds.choices or [])] if bounds else []
            charts.append(_result_chart(in_words(result, game), odds, order))
        read |= query.engine.options_read
    except (WrongCallError, PlayaidError) as error:
        refusal = error_wording(error)
    keys = dict.fromkeys([*rule.inputs, *(key for key in game.options if fold(key) in read)])
    inputs = [fields.of([k], k, _on_one_line(declared[k], game), texts[k]) for k in keys]
    return _asking_for(inputs, emptied) if emptied else RulePanel(inputs, charts, refusal)


def _on_one_line(declared: Input, game: Game) -> Input:
    """Return a text input in place of one that takes several values, to be typed with commas."""
    about = f"{declared.describe(game)} with commas between"
    several = Input.model_construct(type="text", title=declared.title, about=about)
    return several if declared.many else declared


def _starting_value(declared: Input, game: Game) -> str:
    """Return a value to start an input at, so that the chart has something to show."""
    if declared.default:
        return _words(to_value(declared.default))
    domain = declared.kind.domain(game) or [1]
    value = _words(domain[min((len(domain) - 1) // 2, 4) if declared.range else 0])
    return f"{value}, {value}" if declared.many else value
