"""Plays a rule or a record many times over, for a forecast."""

from collections.abc import Mapping
from typing import Protocol

from playaid.model.recipes import Recipe, Rule, Step
from playaid.model.source_text import Template
from playaid.model.values import Record
from playaid.positions import place_of
from playaid.rules.context import ENOUGH_PLAYS, Context, Forecast, Scope
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.compiler import evaluate
from playaid.rules.formulas.costs import within_size
from playaid.rules.outcomes import Outcomes, merged, sure
from playaid.rules.rollers import RollPath, Streamed
from playaid.rules.running.dependencies import names_in
from playaid.rules.running.interpreter import Interpreter, behaviour_of
from playaid.rules.running.table_rolls import TableRolls

FEWEST_PLAYS = 30
_QUICK_WORK = 120_000  # about half a second
_LONGEST_WORK = 2_500_000  # where a number of plays is asked for


class CountingContext(Context, Protocol):
    """A context that tells how much work it has done, and which options that work has read."""

    options_read: set[str]

    @property
    def work_done(self) -> int: ...


class Plays:
    """The plays of one recipe with one set of inputs. They always come in the same order."""

    def __init__(self, engine: CountingContext, recipe: Recipe, inputs: Record) -> None:
        self.engine, self._recipe, self._inputs = engine, recipe, inputs
        self._interpreter = _Player(engine)
        public = [name for name in recipe.steps if not name.startswith("_")]
        self._names = list(recipe.results) if isinstance(recipe, Rule) else public
        self._played: list[tuple[Record, int]] = []  # each result, and the work done by its end

    def forecast(self, plays: int | None) -> Forecast:
        """Return a forecast from the first plays. A long game is played fewer times."""
        limit, found = _LONGEST_WORK if plays else _QUICK_WORK, []
        for number in range(plays or ENOUGH_PLAYS):
            if number == len(self._played):
                self._play()
            results, work = self._played[number]
            found.append((results, 1))
            if len(found) >= FEWEST_PLAYS and work > limit:
                break
        return Forecast(merged(found), len(found))

    def _play(self) -> None:
        player = self._interpreter
        player.tables = TableRolls(player.roller, self.engine)  # nothing has been drawn yet
        results = player.run(self._recipe, self._inputs, RollPath())[0][0]
        kept = Record({name: results[name] for name in self._names})
        self._played.append((kept, self.engine.work_done))


class _Player(Interpreter):
    """An interpreter for work that is done over and over, and in which nothing is edited."""

    def __init__(self, context: Context) -> None:
        super().__init__(Streamed(), context)
        self._fixed_texts: dict[int, str | None] = {}  # by the id() of a template

    def text(self, template: Template, scope: Scope) -> str:
        """Fill a template, and do it only once if it reads no name, as most dice do not."""
        if id(template) not in self._fixed_texts:
            fixed = not names_in(template)
            self._fixed_texts[id(template)] = super().text(template, scope) if fixed else None
        return self._fixed_texts[id(template)] or super().text(template, scope)

    def steps(
        self, steps: Mapping[str, Step], scopes: Outcomes, kept: set[str], path: RollPath
    ) -> Outcomes:
        scope, context = dict(scopes[0][0]), self.context
        context.spend(len(steps))
        for name, step in steps.items():
            try:
                if (formula := behaviour_of(step).formula) and not (step.when or step.repeats):
                    value = evaluate(formula, scope, context)
                else:
                    value = self.step(step, scope, path.below(name))[0][0]
                scope[name] = value if type(value) is int else within_size(value)
            except FormulaError as error:
                raise placed(error, place_of(step, place_of(name))) from None
        return sure(scope)
