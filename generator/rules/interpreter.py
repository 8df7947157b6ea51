"""Runs steps, with any of the three kinds of dice."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from generator.reading import limits
from generator.reading.dice import Dice
from generator.reading.problems import NOWHERE, fault, place_of, shown
from generator.reading.specs.steps import Recipe, Rule, Step
from generator.reading.tables import Table
from generator.reading.values import Record, Value, fold, identity
from generator.rules import kinds
from generator.rules.bounds import Bounds
from generator.rules.context import Context, Scope
from generator.rules.dealing import deal, how_many
from generator.rules.errors import FormulaError, TooCostlyError, placed
from generator.rules.formulas import compiled, evaluate
from generator.rules.game_functions import dice_in, table_in
from generator.rules.marks import plain
from generator.rules.outcomes import Outcomes, changed, folded, merged, sure, then, together
from generator.rules.reads import INPUTS, names_read, still_needed
from generator.rules.rollers import Roller, Spot
from generator.rules.sizes import within_size
from generator.rules.table_rolls import Filter, TableRolls, cell
from generator.rules.templates import parse_loop, render

_MOST_ROLLS_AGAIN = 10_000
_COMBINERS: dict[str, Callable[[Value, Value], Value]] = {
    "sum": kinds.arithmetic(lambda a, b: a + b),
    "min": kinds.arithmetic(min),
    "max": kinds.arithmetic(max),
}


class Interpreter:
    def __init__(self, roller: Roller, context: Context) -> None:
        self.roller, self.context = roller, context
        self.tables = TableRolls(roller, context)
        self.bounds = Bounds(context.game)
        self.notes: dict[str, None] = {}  # from `note` steps, each once
        self._known: dict[Any, Outcomes] = {}  # exact outcomes, by step and the values it reads
        self._reads: dict[Any, Any] = {}
        self._depth = 0

    def run(self, recipe: Recipe, given: Scope, spot: Spot) -> Outcomes:
        """Records: a rule's results, or a record's inputs and steps."""
        inputs = self.bounds.inputs(recipe, given)
        if not self.roller.exact:
            return self.run_from(recipe, sure(inputs), spot)
        if not isinstance(recipe, Rule):
            raise FormulaError("a record has no exact odds; make it a rule, with `results`")
        key = (id(recipe), identity(inputs))
        if key not in self._known:
            self._known[key] = self.run_from(recipe, sure(inputs), spot)
        return self._known[key]

    def run_from(self, recipe: Recipe, inputs: Outcomes, spot: Spot) -> Outcomes:
        if self._depth >= limits.NESTING:
            raise FormulaError(f"rules use one another over {limits.NESTING} deep; remove the loop")
        self._depth += 1
        try:
            kept = set(recipe.results) if isinstance(recipe, Rule) else set()
            scopes = self.outermost_steps(recipe.steps, inputs, kept, spot)
        finally:
            self._depth -= 1
        if isinstance(recipe, Rule):
            return changed(scopes, partial(self.bounds.results, recipe))
        return changed(scopes, Record)

    def outermost_steps(
        self, steps: Mapping[str, Step], inputs: Outcomes, kept: set[str], spot: Spot
    ) -> Outcomes:
        """Those of a rule, record or aid, which may read all its inputs as one record."""
        if (key := (id(steps), INPUTS)) not in self._reads:
            self._reads[key] = any(INPUTS in names_read(step) for step in steps.values())
        if not self._reads[key] or INPUTS in inputs[0][0] or INPUTS in steps:
            return self.steps(steps, inputs, kept, spot)
        scopes = [({**scope, INPUTS: Record(scope)}, weight) for scope, weight in inputs]
        return [
            ({name: value for name, value in scope.items() if name != INPUTS}, weight)
            for scope, weight in self.steps(steps, scopes, kept, spot)
        ]

    def steps(
        self, steps: Mapping[str, Step], scopes: Outcomes, kept: set[str], spot: Spot
    ) -> Outcomes:
        """Scopes with the steps added. Those that differ only in names now dead are merged."""
        for index, (name, step) in enumerate(steps.items()):
            at = spot if self.roller.exact else spot.below(name)
            scopes = then(scopes, partial(self._assign, name, step, at))
            if len(scopes) > 1:
                if id(steps) not in self._reads:
                    self._reads[id(steps)] = still_needed(steps, kept)
                live = self._reads[id(steps)][index] & scopes[0][0].keys()
                scopes = merged(scopes, lambda scope: tuple([identity(scope[n]) for n in live]))  # noqa: B023
        return scopes

    def _assign(self, name: str, step: Step, spot: Spot, scope: Scope) -> Outcomes:
        try:
            values = (
                self._recall(step, scope, spot)
                if self.roller.exact
                else self.step(step, scope, spot)
            )
            self.context.spend(len(values))
            if type(values[0][0]) in (tuple, Record):
                within_size(values[0][0])
        except FormulaError as error:
            if isinstance(error, TooCostlyError):
                error = TooCostlyError(f"step {shown(name)}: {error}")
            raise placed(error, place_of(step, place_of(name))) from None
        return [({**scope, name: value}, weight) for value, weight in values]

    def _recall(self, step: Step, scope: Scope, spot: Spot) -> Outcomes:
        """With exact dice a step depends only on what it reads, so states can share the work."""
        if id(step) not in self._reads:
            self._reads[id(step)] = sorted(names_read(step))
        key = (id(step), *[identity(scope.get(name)) for name in self._reads[id(step)]])
        if key not in self._known:
            self._known[key] = self.step(step, scope, spot)
        return self._known[key]

    def step(self, step: Step, scope: Scope, spot: Spot) -> Outcomes:
        if step.when and not self.value(step.when, scope):
            return sure(self.value(step.else_, scope))
        if not step.repeats:
            return self.once(step, scope, spot)
        return self._combined(step, self.repeat(step, self.turns(step, scope, spot)))

    def repeat(self, step: Step, turns: list[tuple[Scope, Spot]]) -> list[Outcomes]:
        parts = []
        for turn in turns:
            parts.append(self.once(step, *turn))
            self.context.spend(len(parts[-1]))
        return parts

    def turns(self, step: Step, scope: Scope, spot: Spot) -> list[tuple[Scope, Spot]]:
        """The names and the spot for each time that a step repeats."""
        if step.times:
            extras: list[Scope] = [{}] * how_many(self.value(step.times, scope))
        else:
            name, source = parse_loop(step.for_)
            extras = [{name: item} for item in kinds.listed(self.value(source, scope))]
        self.context.spend(how_many(len(extras)))
        batch = spot._replace(batch=spot.path)
        return [
            ({**scope, "number": n, **more}, batch.below(n)) for n, more in enumerate(extras, 1)
        ]

    def _combined(self, step: Step, parts: list[Outcomes]) -> Outcomes:
        if step.combine == "list":
            return together(parts, self.context.spend)
        combine = partial(_combine, _COMBINERS[step.combine])
        return folded(parts, combine, self.context.spend) or sure(self._nothing(step))

    def _nothing(self, step: Step) -> Value:
        """What no rolls at all add up to: 0, or 0 in each of a rule's or a table's results."""
        game = self.context.game
        rule, table = game.rules.find(step.use), game.tables.find(step.roll or step.use)
        names = rule.results if rule else table.spec.columns if table else step.steps
        single = step.column or not names or (rule and len(names) == 1)
        return 0 if single else Record.fromkeys(names, 0)

    def once(self, step: Step, scope: Scope, spot: Spot) -> Outcomes:
        if step.seeded_by and (anchor := kinds.show(self.value(step.seeded_by, scope))):
            spot = Spot(f"{fold(anchor)}/{spot.path.rpartition('/')[2]}", steady=True)
        match step.kind:
            case "value":
                return sure(self.value(step.value, scope))
            case "text":
                return sure(render(step.text, scope, self.context))
            case "deal":
                return sure(deal(step, scope, self.context))
            case "steps":
                scopes = self.steps(step.steps, sure(scope), set(step.steps), spot)
                return changed(scopes, lambda found: Record({n: found[n] for n in step.steps}))
            case "require":
                if not self.value(step.require, scope):
                    # With no place, as it is the caller's to mend and not the game's.
                    raise fault(NOWHERE, plain(render(step.say, scope, self.context)))
                return sure(None)
            case "note":
                self.notes[plain(words := render(step.note, scope, self.context))] = None
                return sure(words)
            case "use":
                return self._use(step, scope, spot)
            case _:
                return self._roll(step, scope, spot)

    def value(self, formula: str, scope: Scope) -> Value:
        return evaluate(formula, scope, self.context) if formula else None

    def _use(self, step: Step, scope: Scope, spot: Spot) -> Outcomes:
        used = self.context.game.rollable(render(step.use, scope, self.context), step.use)
        if isinstance(used, Table):
            if step.with_ or step.pass_:
                raise fault(
                    step.use, "a table takes no inputs; use `roll`, with `column` or `plus`"
                )
            return self.tables.roll(used, spot, None, None)
        passed = self.value(step.pass_, scope)
        if not isinstance(passed, Record | None):
            raise FormulaError(f"`pass` needs a record, not {kinds.kind_of(passed)}")
        given = {name: v for name, v in (passed or {}).items() if name in used.inputs_in_formulas}
        given |= {used.in_formulas(k): self.value(text, scope) for k, text in step.with_.items()}
        return changed(self.run(used, given, spot), partial(bare, used))

    def _roll(self, step: Step, scope: Scope, spot: Spot) -> Outcomes:
        name = render(step.roll or step.draw or step.look_up, scope, self.context)
        where = self._filter(step.where, scope) if step.where else None
        plus = kinds.whole(self.value(step.plus, scope) or 0)
        if step.roll and not self.context.game.tables.find(name) and (dice := dice_in(name)):
            return self._dice(dice, plus, spot, where)
        table = table_in(name, self.context.game)
        column = kinds.show(self.value(step.column, scope)) or None
        if step.roll:
            return self.tables.roll(table, spot, column, where, plus)
        if step.draw:
            return self.tables.draw(table, spot, column, where)
        row = kinds.row_of(table, self.value(step.key, scope))
        return self.tables.expand(cell(row, column), spot)

    def _filter(self, formula: str, scope: Scope) -> Filter:
        def holds(value: Value) -> bool:
            return bool(evaluate(formula, {**scope, "it": value}, self.context))

        return Filter(holds, compiled(formula).fields_read("it"))

    def _dice(self, dice: Dice, plus: int, spot: Spot, where: Filter | None) -> Outcomes:
        for attempt in range(1 if self.roller.exact else _MOST_ROLLS_AGAIN):
            rolled = self.roller.roll(dice, spot.below(attempt) if attempt else spot)
            totals = [(total + plus, weight) for total, weight in rolled]
            if kept := [pair for pair in totals if where is None or where.holds(pair[0])]:
                return kept
        raise FormulaError(f"no roll of {dice.text} meets `where`; loosen it")


def bare(recipe: Recipe, results: Record) -> Value:
    """A rule with one result gives that value itself."""
    single = isinstance(recipe, Rule) and len(results) == 1
    return next(iter(results.values())) if single else results


def _combine(combine: Callable[[Value, Value], Value], left: Value, right: Value) -> Value:
    if isinstance(left, Record) and isinstance(right, Record):
        return Record({name: combine(left[name], right[name]) for name in left})
    return combine(left, right)
