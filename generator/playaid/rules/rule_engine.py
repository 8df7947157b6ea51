"""The engine that rolls a game and works out its odds, under one choice of options."""

import math
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeVar

from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.recipes import Recipe
from playaid.model.tables import Table
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, fold
from playaid.rules.context import Call, Forecast, PackFacts, Scope
from playaid.rules.distributions import row_weights, total_weights
from playaid.rules.editing.editor import Editor
from playaid.rules.forecasting import Forecaster
from playaid.rules.formula_errors import FormulaError, TooCostlyError, placed
from playaid.rules.formulas.game_functions import dice_in, results_of, table_in
from playaid.rules.formulas.operations import show
from playaid.rules.outcomes import Outcomes, merged
from playaid.rules.rollers import Exact, Roller, RollPath
from playaid.rules.running.inline_rolls import unexpanded
from playaid.rules.running.interpreter import Interpreter, rule_value
from playaid.rules.running.table_rolls import TableRolls
from playaid.rules.users_words import UsersWords

# Units of work: a state, a step or a list item each. About a second's worth, and ten seconds'.
EXACT_WORK = 250_000
ROLLING_WORK = 3_000_000


T = TypeVar("T")


class Effects(NamedTuple):
    """The work that a task used, and the options, chances and averages that it noted."""

    work: int
    options_read: set[str]
    chances: dict[str, Fraction]
    averages: dict[str, Fraction]


class RuleEngine:
    """Rolls a game and works out its odds, within a limit of work.

    It is the formulas' `Context`.
    """

    def __init__(self, game: Game, options: Mapping[str, Value]) -> None:
        self.game = game
        self.options = {fold(name): value for name, value in options.items()}
        self.pack_facts = PackFacts()
        self.users_words = UsersWords(game)  # of the aid that is being made
        self.options_read: set[str] = set()
        self.chances: dict[str, Fraction] = {}  # by a label that says what each is the chance of
        self.averages: dict[str, Fraction] = {}  # likewise
        self.exact = Interpreter(Exact(), self)
        self._work_left = ROLLING_WORK
        self._finding_odds = False
        self._forecaster: Forecaster | None = Forecaster(self)

    def option(self, name: str) -> Value:
        if fold(name) not in self.options:
            raise FormulaError(self.game.options.unknown(name))
        self.options_read.add(fold(name))
        return self.options[fold(name)]

    def spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0 and self._finding_odds:
            raise TooCostlyError(
                "too many combinations for exact odds; use fewer dice, count them in the roll "
                "(as in `10d6>=5`), or read a pool only in ways that ignore its order; "
                "or make it a record, and ask for its `forecast`"
            )
        if self._work_left < 0:
            raise TooCostlyError("this is too much to roll; ask for less, or nest fewer lists")

    @property
    def work_done(self) -> int:
        return ROLLING_WORK - self._work_left

    def reset_work_limit(self) -> None:
        """Start the limit of work afresh, as each aid and each roll has its own."""
        self._work_left = ROLLING_WORK

    def watched(self, work: Callable[[], T]) -> tuple[T, Effects]:
        """Call `work`, and return its result and its effects on the engine.

        A caller that caches the result can later `repeat` the effects.
        """
        left, before = self._work_left, (self.options_read, self.chances, self.averages)
        self.options_read, self.chances, self.averages = set(), {}, {}
        try:
            result = work()
        finally:
            added = Effects(left - self._work_left, self.options_read, self.chances, self.averages)
            self.options_read, self.chances, self.averages = before
            self.repeat(added._replace(work=0))
        return result, added

    def repeat(self, effects: Effects) -> None:
        """Apply the effects of earlier work again, without doing the work."""
        self._work_left -= effects.work
        self.options_read |= effects.options_read
        self.chances |= effects.chances
        self.averages |= effects.averages

    def exactly(self, work: Callable[[], Outcomes], limit: int = EXACT_WORK) -> Outcomes:
        """Call `work` under the lower limit that each question about exact odds has."""
        if self._finding_odds:
            return work()
        left, self._work_left, self._finding_odds = self._work_left, limit, True
        try:
            return work()
        finally:
            self._work_left, self._finding_odds = left - (limit - self._work_left) // 4, False

    def _rule_outcomes(self, call: Call) -> tuple[Recipe, Outcomes]:
        if (rule := self.game.rules.find(call.rule)) is None:
            raise FormulaError(self.game.rules.unknown(call.rule))
        return rule, self.exactly(lambda: self.exact.run(rule, call.inputs, RollPath()))

    def rule_result(self, call: Call) -> Value:
        rule, outcomes = self._rule_outcomes(call)
        if len(outcomes) > 1:
            raise FormulaError(
                f"rule {shown(call.rule)} rolls dice, and formulas hold none; "
                "roll it in a step with `use`, or ask for its chance()"
            )
        return rule_value(rule, outcomes[0][0])

    def odds(self, source: Value, modifier: int = 0) -> list[tuple[Record, Fraction]]:
        outcomes: Outcomes
        if isinstance(source, Call):
            outcomes = self._rule_outcomes(source)[1]
        elif isinstance(source, str) and not self.game.tables.find(source) and dice_in(source):
            dice = dice_in(source)
            assert dice
            outcomes = [(Record(result=total), ways) for total, ways in total_weights(dice)]
        elif (table := table_in(source, self.game)).spec.chances:
            hauls = TableRolls(Exact(), self).each_alone(table, RollPath())
            outcomes = merged([(Record(result=unexpanded(haul)), ways) for haul, ways in hauls])
        else:
            rows = [unexpanded(results_of(table, row.value)) for row in table.rows]
            outcomes = merged(
                [pair for pair in zip(rows, row_weights(table, modifier), strict=True) if pair[1]]
            )
        total = sum(weight for _, weight in outcomes)
        return [(results, Fraction(weight, total)) for results, weight in outcomes]

    def forecast(self, source: Value, plays: int | None = None) -> Forecast:
        if self._finding_odds or not self._forecaster:
            raise FormulaError(
                "a forecast cannot be part of exact odds or of another forecast; "
                "ask for it on a page, or in an aid's steps"
            )
        if isinstance(source, Call):
            return self._forecaster.forecast(source, plays)
        odds = self.odds(source)
        common = math.lcm(*(chance.denominator for _, chance in odds))
        return Forecast([(results, int(chance * common)) for results, chance in odds])

    def for_forecast(self) -> "RuleEngine":
        """Return a new engine for the same game, with no caches and no forecasts of its own."""
        engine = RuleEngine(self.game, self.options)
        engine._forecaster = None
        return engine

    def note_chance(self, source: Value, condition: str, fixed: Scope, chance: Fraction) -> None:
        if not self._finding_odds:
            self.chances[self._label(source, condition, fixed)] = chance

    def note_average(self, source: Value, measure: str, fixed: Scope, average: Fraction) -> None:
        if not self._finding_odds:
            self.averages[self._label(source, measure, fixed)] = average

    def _label(self, source: Value, condition: str, fixed: Scope) -> str:
        """Return the words that say what a noted chance or average is of."""
        if isinstance(source, Call):
            words = [self.game.rules.name_of(source.rule) or source.rule, *_phrases(source.inputs)]
        else:
            words = [source.name if isinstance(source, Table) else show(source)]
        for name, value in fixed.items():
            condition = re.sub(rf"\b{name}\b", lambda _: _brief(value), condition)  # noqa: B023
        return ", ".join(words) + (f" ({condition})" if condition else "")

    def roll(
        self,
        thing: Table | Recipe,
        inputs: Scope,
        roller: Roller,
        path: RollPath,
        modifier: int = 0,
    ) -> Record:
        """Roll a table, rule or record once."""
        self.reset_work_limit()
        interpreter = Editor(roller, self)
        try:
            if isinstance(thing, Table):
                return results_of(
                    thing, interpreter.tables.roll(thing, path, None, None, modifier)[0][0]
                )
            results: Record = interpreter.run(thing, inputs, path)[0][0]
        except FormulaError as error:
            raise placed(error, thing.name if isinstance(thing, Table) else thing) from None
        return results


def _phrases(inputs: Record) -> list[str]:
    """Word a rule's inputs briefly, such as `regular` and `3 markers`."""
    return [
        _brief(value) if isinstance(value, str) else f"{_brief(value)} {name.replace('_', ' ')}"
        for name, value in inputs.items()
    ]


def _brief(value: Value) -> str:
    if isinstance(value, Record):
        return _brief(next(iter(value.values()), None))
    return "/".join(map(_brief, value)) if isinstance(value, tuple) else plain(show(value))
