"""Runs steps, with any of the three kinds of dice."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any, ClassVar, TypeVar

from playaid.errors import Problems
from playaid.messages import shown
from playaid.model import limits
from playaid.model.game import Game
from playaid.model.recipes import Recipe, Rule, Step
from playaid.model.source_text import Formula, Template
from playaid.model.tables import Table
from playaid.model.values import Record, Value, fold, identities, identity
from playaid.positions import place_of
from playaid.rules.context import Context, Scope
from playaid.rules.formula_errors import FormulaError, TooCostlyError, placed
from playaid.rules.formulas import operations
from playaid.rules.formulas.compiler import compiled, evaluate
from playaid.rules.formulas.costs import within_size
from playaid.rules.formulas.operations import how_many
from playaid.rules.formulas.templates import parse_loop, render
from playaid.rules.outcomes import Outcomes, changed, merged, sure, then
from playaid.rules.rollers import Roller, RollPath, turn_paths
from playaid.rules.running.bounds import Bounds
from playaid.rules.running.dependencies import INPUTS, TAKEN, names_read, still_needed
from playaid.rules.running.draws import Taken, as_drawn, in_turn
from playaid.rules.running.later_reads import Need, Readings, needs_of, readings_of
from playaid.rules.running.repeats import RepeatCombiner
from playaid.rules.running.table_rolls import Filter, TableRolls

T = TypeVar("T")


class StepKind(Step):
    """What a kind of step does. Its keys are its fields, and each kind is a module in `steps`."""

    lasts: ClassVar[bool] = False  # whether `playaid next` keeps its dice, as it does a map's

    @property
    def formula(self) -> Formula | None:
        """The formula, if the step is only that. Its value may be a copy of one that it reads."""
        return None

    def run(self, interpreter: "Interpreter", scope: Scope, path: RollPath) -> Outcomes:
        """Return the outcomes of running the step once.

        The interpreter deals with `when`, repeating and `seeded_by`.
        """
        raise NotImplementedError

    def names_for(self, key: str) -> set[str]:
        """Return the further names that the formulas under this key may read."""
        return {"it"} if key == "where" else set()

    def check(self, game: Game, problems: Problems) -> None:
        """Report, without rolling, whatever is wrong besides the names in the step's formulas."""

    def result_names(self, game: Game) -> list[str]:
        """Return the fields of the record that the step gives, or none if it gives one value."""
        return []

    def recipes_used(self) -> list[str]:
        """Return the names of the rules and records that the step runs."""
        return []

    def table(self, game: Game) -> Table | None:
        """Return the table of which the step takes a whole row, if known without rolling."""
        return None

    def deck(self, interpreter: "Interpreter", scope: Scope) -> Outcomes | None:
        """Return the things to draw and their counts, if repeating the step deals a hand."""
        return None


def behaviour_of(step: Step) -> StepKind:
    """Return `step` typed as a `StepKind`. Every step is one, but the model cannot import it."""
    return step  # type: ignore[return-value]


class Interpreter:
    """Runs steps over lists of weighted scopes: one scope when rolling, and all for exact odds."""

    def __init__(self, roller: Roller, context: Context) -> None:
        self.roller, self.context = roller, context
        self.tables = TableRolls(roller, context)
        self.bounds = Bounds(context.game)
        self.notes: dict[str, None] = {}  # from `note` steps, each once
        self.groups: set[str] = set()  # the words that `group` steps have read
        self._known: dict[Any, Outcomes] = {}  # exact outcomes, by step and the values it reads
        self._reads: dict[Any, Any] = {}
        self._needs: dict[int, Need] = {}  # by the id() of a step; only for exact odds
        self._readings: dict[int, Readings] = {}  # likewise
        self._last_draws: set[int] = set()  # the steps after which nothing more is drawn
        self._judged: dict[Hashable, dict[Hashable, bool]] = {}  # by a `where` and what it reads
        self._depth = 0

    def run(self, recipe: Recipe, given: Scope, path: RollPath) -> Outcomes:
        """Return a rule's outcomes as its results, or a record's as its inputs and steps."""
        inputs = self.bounds.inputs(recipe, given)
        if not self.roller.exact:
            # A rule draws from full tables each time, or its odds would not hold.
            with self.tables.afresh() if isinstance(recipe, Rule) else nullcontext():
                return self.run_from(recipe, sure(inputs), path)
        if not isinstance(recipe, Rule):
            raise FormulaError("a record has no exact odds; make it a rule, with `results`")
        key = (id(recipe), identity(inputs))
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self.run_from(recipe, sure(inputs), path)
        return known

    def run_from(self, recipe: Recipe, inputs: Outcomes, path: RollPath) -> Outcomes:
        """Like `run`, for many weighted sets of inputs that are checked already."""
        if self._depth >= limits.NESTING:
            raise FormulaError(f"rules use one another over {limits.NESTING} deep; remove the loop")
        self._depth += 1
        try:
            kept = set(recipe.results) if isinstance(recipe, Rule) else set()
            scopes = self.outermost_steps(recipe.steps, inputs, kept, path)
        finally:
            self._depth -= 1
        if isinstance(recipe, Rule):
            return changed(scopes, partial(self.bounds.results, recipe))
        return changed(scopes, Record)

    def outermost_steps(
        self, steps: Mapping[str, Step], inputs: Outcomes, kept: set[str], path: RollPath
    ) -> Outcomes:
        """Run the steps of a rule, record or aid, which may read `inputs` as one record."""
        if self.roller.exact and (draws := [s for s in steps.values() if self._draws(s)]):
            self._last_draws.add(id(draws[-1]))
            inputs = [({**scope, TAKEN: ()}, weight) for scope, weight in inputs]
        if (key := (id(steps), INPUTS)) not in self._reads:
            self._reads[key] = any(INPUTS in names_read(step) for step in steps.values())
        if not self._reads[key] or INPUTS in inputs[0][0] or INPUTS in steps:
            return self.steps(steps, inputs, kept, path)
        scopes = [({**scope, INPUTS: _named(scope)}, weight) for scope, weight in inputs]
        return [
            ({name: value for name, value in scope.items() if name != INPUTS}, weight)
            for scope, weight in self.steps(steps, scopes, kept, path)
        ]

    def steps(
        self, steps: Mapping[str, Step], scopes: Outcomes, kept: set[str], path: RollPath
    ) -> Outcomes:
        """Add the steps' values to each scope, and merge scopes that later steps see alike."""
        if not self.roller.exact:
            scope = scopes[0][0]
            for name, step in steps.items():
                scope = {**scope, name: self._outcomes(name, step, path.below(name), scope)[0][0]}
            return sure(scope)
        self.plan(steps, kept)
        for index, (name, step) in enumerate(steps.items()):
            scopes = then(scopes, partial(self._assign, name, step, path))
            if len(scopes) > 1:
                if id(steps) not in self._reads:
                    self._reads[id(steps)] = still_needed(steps, kept)
                live = self._reads[id(steps)][index] & scopes[0][0].keys()
                scopes = merged(scopes, partial(_key, live))
        return scopes

    def plan(self, steps: Mapping[str, Step], kept: set[str], *readers: Step) -> None:
        """Work out once what exact odds may forget of each step.

        `readers` are further steps that run after them all.
        """
        if (id(steps), Need) in self._reads:
            return
        after = {f"\0{number}": reader for number, reader in enumerate(readers)}
        whole, kept = {**steps, **after}, {*kept, *after}
        self._reads[id(steps), Need] = needs = needs_of(whole, kept)
        self._needs |= {id(whole[name]): need for name, need in needs.items()}
        for name, readings in readings_of(whole, kept).items():
            self._readings[id(whole[name])] = readings

    def _outcomes(self, name: str, step: Step, path: RollPath, scope: Scope) -> Outcomes:
        """Run one step, charge for its work, and give any error the step's place."""
        try:
            values = (
                self._recall(step, scope, path)
                if self.roller.exact
                else self.named_step(name, step, scope, path)
            )
            self.context.spend(len(values))
            if type(values[0][0]) in (tuple, Record):
                within_size(values[0][0])
        except FormulaError as error:
            if isinstance(error, TooCostlyError):
                error = TooCostlyError(f"step {shown(name)}: {error}")
            raise placed(error, place_of(step, place_of(name))) from None
        return values

    def _assign(self, name: str, step: Step, path: RollPath, scope: Scope) -> Outcomes:
        values = self._outcomes(name, step, path, scope)
        if TAKEN not in scope:
            if len(values) == 1:  # by far the commonest case
                return [({**scope, name: values[0][0]}, values[0][1])]
            return [({**scope, name: value}, weight) for value, weight in values]
        after = [(as_drawn(value, scope[TAKEN]), weight) for value, weight in values]
        return [({**scope, name: one.value, TAKEN: one.taken}, weight) for one, weight in after]

    def names_needed(self, step: Step, fields: Iterable[str]) -> list[str]:
        """Return those of the step's `fields` that a later step reads."""
        needed = self._needs.get(id(step), Need()).fields
        if needed is None or not needed <= {*map(fold, fields)}:
            return list(fields)
        return [name for name in fields if fold(name) in needed]

    def _draws(self, step: Step) -> bool:
        return TAKEN in names_read(step)

    def named_step(self, name: str, step: Step, scope: Scope, path: RollPath) -> Outcomes:
        """Run one step with seeded or scripted dice.

        The editor overrides this to change its value.
        """
        return self.step(step, scope, path)

    def _recall(self, step: Step, scope: Scope, path: RollPath) -> Outcomes:
        """Return a step's exact outcomes, which are cached by the values that it reads."""
        key = (id(step), identities(map(scope.get, names_read(step))))
        if readings := self._readings.get(id(step)):
            as_read = (key, _key(readings.other_names, scope))
            if (known := self._known.get(as_read)) is None:
                outcomes = (
                    self.step(step, scope, path)
                    if readings.are_tallies
                    else self._remembered(key, step, scope, path)
                )
                known = self._known[as_read] = readings.merge(outcomes, scope, self.context)
            return known
        return self._remembered(key, step, scope, path)

    def _remembered(self, key: Hashable, step: Step, scope: Scope, path: RollPath) -> Outcomes:
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self.step(step, scope, path)
        return known

    def step(self, step: Step, scope: Scope, path: RollPath) -> Outcomes:
        """Return the outcomes of one step, with its `when`, its repeats and its `combine`."""
        if step.when and not self.value(step.when, scope):
            return sure(self.value(step.else_, scope))
        if not step.repeats:
            return self.once(step, scope, path)
        if step.combine == "list" and not self.roller.exact:
            return sure(tuple([part[0][0] for part in self.repeat(step, scope, path)]))
        combiner = RepeatCombiner(
            step.combine, self._needs.get(id(step), Need()), self.context.spend
        )
        if self.roller.exact and self._draws(step) and (turns := self.turns(step, scope, path)):
            return self._drawn_repeats(step, scope, turns, combiner)
        parts = self.repeat(step, scope, path)
        if (readings := self._readings.get(id(step))) and readings.are_tallies:
            return combiner.tallied(parts, lambda lists: readings.merge(lists, scope, self.context))
        return combiner.independent(parts) or sure(self._nothing(step))

    def _drawn_repeats(
        self,
        step: Step,
        scope: Scope,
        turns: list[tuple[Scope, RollPath]],
        combiner: RepeatCombiner,
    ) -> Outcomes:
        # Where neither their order nor what they leave matters, the draws are one hand.
        if id(step) in self._last_draws and not combiner.keeps_order:
            deck = behaviour_of(step).deck(self, scope)
            if deck and len(turns) <= sum(count for _, count in deck):
                return combiner.hand(deck, len(turns))

        def draw(own: Scope, path: RollPath, taken: Taken) -> Outcomes:
            return self.once(step, {**own, TAKEN: taken}, path)

        draws = [partial(draw, *turn) for turn in turns]
        return in_turn(draws, scope[TAKEN], combiner.add_drawn, self.context.spend)

    def repeat(self, step: Step, scope: Scope, path: RollPath) -> list[Outcomes]:
        """Return the outcomes of each repetition of a step."""
        parts = []
        for own, own_path in self.turns(step, scope, path):
            parts.append(part := self.once(step, own, own_path))
            self.context.spend(len(part))
        return parts

    def turns(self, step: Step, scope: Scope, path: RollPath) -> list[tuple[Scope, RollPath]]:
        """Return the scope and the roll path for each repetition of a step."""
        items: Sequence[Value]
        if step.times:
            name, items = "number", range(1, how_many(self.value(step.times, scope)) + 1)
        else:
            name, source = parse_loop(step.for_)
            items = operations.listed(self.value(source, scope))
        self.context.spend(how_many(len(items)))
        scopes = [{**scope, "number": n, name: item} for n, item in enumerate(items, 1)]
        keys = tuple(self._keys_of(step, scopes)) if step.keyed_by else range(1, len(scopes) + 1)
        return list(zip(scopes, turn_paths(path, keys), strict=True))

    def _keys_of(self, step: Step, scopes: Iterable[Scope]) -> Iterator[str]:
        """Yield each turn's `keyed_by`, with a count that tells equal ones apart."""
        seen = Counter[str]()
        for scope in scopes:
            seen[key := fold(operations.show(self.value(step.keyed_by, scope)))] += 1
            yield f"{key}.{seen[key]}"

    def _nothing(self, step: Step) -> Value:
        """Return the total of no repeats: 0, or 0 for each of a rule's or a table's results."""
        names = behaviour_of(step).result_names(self.context.game)
        return Record.fromkeys(names, 0) if names else 0

    def once(self, step: Step, scope: Scope, path: RollPath) -> Outcomes:
        """Return the outcomes of one repetition, under the path that any `seeded_by` gives it."""
        if step.seeded_by and (anchor := operations.show(self.value(step.seeded_by, scope))):
            path = RollPath(f"{fold(anchor)}/{path.text.rpartition('/')[2]}", steady=True)
        return behaviour_of(step).run(self, scope, path)

    def value(self, formula: Formula, scope: Scope) -> Value:
        return evaluate(formula, scope, self.context) if formula else None

    def text(self, template: Template, scope: Scope) -> str:
        return render(template, scope, self.context)

    def named_by(self, template: Template, scope: Scope, find: Callable[[Game, str], T]) -> T:
        """Fill a template, and return what `find` gives for that name in the game."""
        return find(self.context.game, self.text(template, scope))

    def filter(self, formula: Formula, scope: Scope) -> Filter | None:
        """Return a step's `where` as a test of `it`, or None if it has none."""
        if not formula:
            return None

        def holds(value: Value) -> bool:
            return bool(evaluate(formula, {**scope, "it": value}, self.context))

        test = compiled(formula)
        alike = (formula, _key(sorted((test.names | test.maybe_names) - {"it"}), scope))
        return Filter(holds, test.fields_read("it"), self._judged.setdefault(alike, {}))


def rule_value(recipe: Recipe, results: Record) -> Value:
    """Return what a recipe gives to a formula: a rule's only result, or else all as a record."""
    single = isinstance(recipe, Rule) and len(results) == 1
    return next(iter(results.values())) if single else results


def _named(scope: Scope) -> Record:
    return Record((name, value) for name, value in scope.items() if name != TAKEN)


def _key(names: Iterable[str], scope: Scope) -> Hashable:
    """Return a key that is equal for scopes in which these names have the same values."""
    return identities(map(scope.get, names))
