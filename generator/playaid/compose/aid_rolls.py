"""Rolls the steps of each aid in a pack."""

from contextlib import suppress
from functools import partial

from playaid.compose.audiences import check_not_revealed
from playaid.compose.rerolling import Trial, choose_reroll
from playaid.errors import PlayaidError, Problem, fault
from playaid.messages import shown, suggestion
from playaid.model import limits
from playaid.model.pack import AidRequest, Pack
from playaid.model.recipes import Step
from playaid.model.values import Record, Value, find_name, fold
from playaid.positions import place_of
from playaid.rules.context import PackFacts, Scope
from playaid.rules.dependencies import names_in
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.sizes import within_size
from playaid.rules.interpreter import Interpreter
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.plain_values import to_plain
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.rule_engine import RuleEngine


class Rolls:
    """Each aid's inputs and steps, rolled when first asked for."""

    def __init__(self, pack: Pack, seed: str, engine: RuleEngine) -> None:
        self.requested_aids = {requested.id: requested for requested in pack.requested_aids}
        self.dice, self.engine = Seeded(seed), engine
        self.items: dict[str, list[Value]] = {}  # by aid: what can be re-rolled singly
        self.notes: list[Problem] = []
        self._rolled: dict[str, Record] = {}
        self._under_way: list[str] = []
        self._inputs_by_make: dict[str, list[Record]] = {}
        for requested in pack.requested_aids:
            declared = requested.aid.inputs.items()
            by_key = Record(
                (fold(k), requested.inputs[one.name_in_formulas(k)]) for k, one in declared
            )
            self._inputs_by_make.setdefault(fold(requested.entry.make), []).append(by_key)

    def of(self, requested: AidRequest) -> Record:
        if requested.id not in self._rolled:
            self._under_way.append(requested.id)
            try:
                self._rolled[requested.id] = self._roll(requested)
            finally:
                self._under_way.pop()
        return self._rolled[requested.id]

    def _roll(self, requested: AidRequest) -> Record:
        scope, path = self._inputs(requested), RollPath(requested.id)
        if times := requested.entry.reroll.get(0):
            attempt = partial(self._trial, requested, scope)
            path, changed = choose_reroll(path, times, attempt, attempt(path))
            if not changed:
                self._note(
                    requested, "`reroll` changes nothing, as this aid can come out only one way"
                )
        roller = _AidRoller(self.dice, self.engine, requested)
        rolled = self._run(roller, requested, scope, path)
        self.items[requested.id] = roller.items
        for number in roller.unchanged:
            cause = "all of it is fixed, or every other row has come up already"
            self._note(requested, f"`reroll` cannot change item {number}: {cause}")
        for message in roller.notes:
            self._note(requested, message)
        if (last := max(requested.entry.reroll, default=0)) > len(roller.items):
            mend = f"this aid has {len(roller.items)}; `reroll: 1` rolls the whole of it again"
            raise fault(requested.entry, f"there is no item {last} to re-roll: {mend}")
        return rolled

    def _note(self, requested: AidRequest, message: str) -> None:
        self.notes.append(Problem(place_of(requested.id), message))

    def _run(
        self, roller: Interpreter, requested: AidRequest, scope: Record, path: RollPath
    ) -> Record:
        self.engine.reset_work_limit()
        self.engine.pack_facts = self.pack_facts(requested)
        rolled = Record(roller.outermost_steps(requested.aid.steps, sure(scope), set(), path)[0][0])
        try:
            within_size(rolled)
        except FormulaError as error:
            raise placed(error, requested.id) from None
        return rolled

    def pack_facts(self, requested: AidRequest) -> PackFacts:
        """What the aid's formulas may ask about the pack."""
        given = [key for key, value in requested.entry.given.items() if value not in (None, "")]
        return PackFacts(frozenset(map(fold, given)), self._inputs_by_make)

    def _trial(self, requested: AidRequest, scope: Record, path: RollPath) -> Trial:
        before = self.dice.rolls
        rolled = self._run(Interpreter(self.dice, self.engine), requested, scope, path)
        steps = Record((name, rolled[name]) for name in requested.aid.steps)
        return Trial(_as_seen(steps), self.dice.rolls - before)

    def _inputs(self, requested: AidRequest) -> Record:
        """With each other aid that it names in place of that aid's id."""
        scope = Record(requested.inputs)
        for key, declared in requested.aid.inputs.items():
            name = declared.name_in_formulas(key)
            other = partial(self._other, requested, name, declared.aid)
            if declared.aid and isinstance(scope[name], tuple):
                scope[name] = tuple(map(other, scope[name]))
            elif declared.aid and scope[name]:
                scope[name] = other(scope[name])
        return scope

    def _other(self, requested: AidRequest, name: str, make: str, wanted: str) -> Record:
        fitting = [o.id for o in self.requested_aids.values() if fold(o.entry.make) == fold(make)]
        if (found := find_name(wanted, fitting)) is None:
            mend = suggestion(wanted, fitting)
            raise fault(wanted, f"this pack has no {make} called {shown(wanted)}; {mend}")
        if found in self._under_way:
            raise fault(wanted, f"{shown(wanted)} depends on itself; break the loop")
        check_not_revealed(requested, name, wanted, self.requested_aids[found], self.engine.game)
        return self.of(self.requested_aids[found])

    def refuse_too_many(self) -> None:
        """From the inputs alone, so that an oversized pack costs no time."""
        interpreter = Interpreter(self.dice, self.engine)
        total = 0
        for requested in self.requested_aids.values():
            counts = [len(value) for value in requested.inputs.values() if isinstance(value, tuple)]
            if step := self.engine.game.items_step(requested.aid):
                # An input that the count is made of is taken to be no more than the count.
                sizes = map(requested.inputs.get, names_in(step.times))
                counts += [size for size in sizes if isinstance(size, int)]
                # The count may hang on a roll, or be wrong in a way that rolling will report.
                with suppress(PlayaidError, FormulaError):
                    counts.append(len(interpreter.turns(step, requested.inputs, RollPath())))
            total += max(counts, default=0)
            if total > limits.ITEMS:
                raise too_many(requested)


def too_many(requested: AidRequest) -> PlayaidError:
    return fault(
        requested.id, f"this takes the pack over {limits.ITEMS:,} cards or figures; split it"
    )


def _as_seen(value: Value) -> str:
    """For telling results apart. An author's workings count only where there is nothing else."""
    return repr(to_plain(value) or value)


class _AidRoller(Interpreter):
    """Numbers the aid's items as they are rolled, and rolls those again that the pack asks."""

    def __init__(self, dice: Seeded, engine: RuleEngine, requested: AidRequest) -> None:
        super().__init__(dice, engine)
        self.dice = dice
        self.unchanged: list[int] = []  # the items that could not be made to differ
        self.items: list[Value] = []
        self._items_step = engine.game.items_step(requested.aid)
        self._rerolls = requested.entry.reroll

    def repeat(self, step: Step, turns: list[tuple[Scope, RollPath]]) -> list[Outcomes]:
        if step is not self._items_step:
            return super().repeat(step, turns)
        # All are first rolled as if none were re-rolled, so that the others keep what they drew.
        drawn, parts, draws, rolls = self.tables.drawn, [], [], []
        for turn in turns:
            start, before = len(drawn.log), self.dice.rolls
            parts.append(self.once(step, *turn))
            draws.append(drawn.log[start:])
            rolls.append(self.dice.rolls - before)
        for number, times in self._rerolls.items():
            if times and 0 <= (index := number - 1 - len(self.items)) < len(turns):
                drawn.give_back(draws[index])
                scope, path = turns[index]
                first = Trial(_as_seen(parts[index][0][0]), rolls[index])
                again = choose_reroll(path, times, partial(self._trial, step, scope), first)
                parts[index] = self.once(step, scope, again.path)
                self.unchanged += [] if again.changed else [number]
        self.items += [part[0][0] for part in parts]
        return parts

    def _trial(self, step: Step, scope: Scope, path: RollPath) -> Trial:
        start, before = len(self.tables.drawn.log), self.dice.rolls
        ((result, _),) = self.once(step, scope, path)
        self.tables.drawn.undo_since(start)
        return Trial(_as_seen(result), self.dice.rolls - before)
