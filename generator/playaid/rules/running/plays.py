"""Plays a rule or a record many times over, for a forecast."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Protocol, TypeVar

from playaid.model.game import Game
from playaid.model.recipes import Recipe, Rule, Step
from playaid.model.source_text import Template
from playaid.model.values import Record, identities
from playaid.positions import place_of
from playaid.rules.context import ENOUGH_PLAYS, Context, Forecast, Run, Scope
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.costs import within_size
from playaid.rules.outcomes import Outcomes, merged, sure
from playaid.rules.rollers import RollPath, Streamed
from playaid.rules.running.dependencies import formulas_in, names_in
from playaid.rules.running.interpreter import Interpreter, behaviour_of
from playaid.rules.running.table_rolls import TableRolls

FEWEST_PLAYS = 30
_QUICK_WORK = 120_000  # about a quarter of a second
_LONGEST_WORK = 30_000_000  # about a minute, where a number of plays is asked for
_MOST_RECALLED = 2_000  # results of one recipe

T = TypeVar("T")
# A step with its name, and its compiled formula if it is only that.
_Planned = tuple[str, Step, Run | None]


class CountingContext(Context, Protocol):
    """A context that tells how much work it has done, and which options that work has read."""

    options_read: set[str]

    @property
    def work_done(self) -> int: ...

    def reset_work_limit(self) -> None: ...


class Plays:
    """The plays of one recipe with one set of inputs. They always come in the same order."""

    def __init__(self, engine: CountingContext, recipe: Recipe, inputs: Record) -> None:
        self.engine, self._recipe, self._inputs = engine, recipe, inputs
        self._interpreter = _Player(engine)
        public = [name for name in recipe.steps if not name.startswith("_")]
        self._names = list(recipe.results) if isinstance(recipe, Rule) else public
        self._played: list[tuple[Record, int]] = []  # each result, and the work that it took

    def forecast(self, plays: int | None) -> Forecast:
        """Return a forecast from the first plays. A long game is played fewer times."""
        left, found = _LONGEST_WORK if plays else _QUICK_WORK, []
        for number in range(plays or ENOUGH_PLAYS):
            if number == len(self._played):
                self._play()
            results, work = self._played[number]
            found.append((results, 1))
            left -= work
            if left < 0 and len(found) >= FEWEST_PLAYS:
                break
        return Forecast(merged(found), len(found))

    def _play(self) -> None:
        # The fewest plays share one limit of work, so that a game that is far too long fails soon.
        if len(self._played) >= FEWEST_PLAYS:
            self.engine.reset_work_limit()
        player, before = self._interpreter, self.engine.work_done
        player.tables = TableRolls(player.roller, self.engine)  # nothing has been drawn yet
        results = player.run(self._recipe, self._inputs, RollPath())[0][0]
        kept = Record({name: results[name] for name in self._names})
        self._played.append((kept, self.engine.work_done - before))


class _Player(Interpreter):
    """An interpreter for work that is done over and over, and in which nothing is edited."""

    def __init__(self, context: Context) -> None:
        super().__init__(Streamed(), context)
        self._found: dict[int, Any] = {}  # by the id() of a template
        self._plans: dict[int, list[_Planned]] = {}  # by the id() of a mapping of steps
        self._results: dict[int, dict[Hashable, Outcomes] | None] = {}  # by the id() of a recipe

    def run(self, recipe: Recipe, given: Scope, path: RollPath) -> Outcomes:
        """Run a recipe, or recall its results if it is only formulas and has had these inputs."""
        if id(recipe) not in self._results:
            is_certain = all(behaviour_of(step).formula for step in recipe.steps.values())
            self._results[id(recipe)] = {} if is_certain else None
        if (known := self._results[id(recipe)]) is None:
            return super().run(recipe, given, path)
        if (outcomes := known.get(key := (*given, *identities(given.values())))) is None:
            if len(known) >= _MOST_RECALLED:
                known.clear()
            outcomes = known[key] = super().run(recipe, given, path)
        return outcomes

    def named_by(self, template: Template, scope: Scope, find: Callable[[Game, str], T]) -> T:
        """Look only once for what a template names if it reads no name, as most dice do not."""
        if (found := self._found.get(id(template))) is None:
            is_fixed = not names_in(template)
            found = self._found[id(template)] = is_fixed and super().named_by(template, scope, find)
        return found or super().named_by(template, scope, find)

    def steps(
        self, steps: Mapping[str, Step], scopes: Outcomes, kept: set[str], path: RollPath
    ) -> Outcomes:
        scope, context = dict(scopes[0][0]), self.context
        context.spend(len(steps))
        if (plan := self._plans.get(id(steps))) is None:
            plan = self._plans[id(steps)] = [_planned(*one) for one in steps.items()]
        for name, step, formula in plan:
            try:
                if formula:
                    value = formula(scope, context)
                else:
                    value = self.step(step, scope, path.below(name))[0][0]
                if type(value) is tuple or type(value) is Record:
                    within_size(value)
                scope[name] = value
            except FormulaError as error:
                where = behaviour_of(step).formula if formula else step
                raise placed(error, place_of(where, place_of(name))) from None
        return sure(scope)


def _planned(name: str, step: Step) -> _Planned:
    formula = None if step.when or step.repeats else behaviour_of(step).formula
    return name, step, formulas_in(formula)[0].run if formula else None
