"""Rolls the steps of each aid in a pack."""

from contextlib import suppress
from functools import partial

from generator.packs.audiences import check_not_revealed
from generator.packs.rerolling import Trial, choose_reroll
from generator.reading import limits
from generator.reading.pack import Order, Pack
from generator.reading.problems import Problem, ProblemError, fault, place_of, shown, suggestion
from generator.reading.specs.steps import Step
from generator.reading.values import Record, Value, find_name, fold
from generator.rules.context import Request, Scope
from generator.rules.engine import Engine
from generator.rules.errors import FormulaError, placed
from generator.rules.interpreter import Interpreter
from generator.rules.outcomes import Outcomes, sure
from generator.rules.plain import to_plain
from generator.rules.rollers import Seeded, Spot
from generator.rules.sizes import within_size


class Rolls:
    """Each aid's inputs and steps, rolled when first asked for."""

    def __init__(self, pack: Pack, seed: str, engine: Engine) -> None:
        self.orders = {order.id: order for order in pack.orders}
        self.dice, self.engine = Seeded(seed), engine
        self.items: dict[str, list[Value]] = {}  # by aid: what can be re-rolled singly
        self.notes: list[Problem] = []
        self._rolled: dict[str, Record] = {}
        self._under_way: list[str] = []
        self._inputs_by_make: dict[str, list[Record]] = {}
        for order in pack.orders:
            declared = order.aid.inputs.items()
            by_key = Record((fold(k), order.inputs[one.name_in_formulas(k)]) for k, one in declared)
            self._inputs_by_make.setdefault(fold(order.entry.make), []).append(by_key)

    def of(self, order: Order) -> Record:
        if order.id not in self._rolled:
            self._under_way.append(order.id)
            try:
                self._rolled[order.id] = self._roll(order)
            finally:
                self._under_way.pop()
        return self._rolled[order.id]

    def _roll(self, order: Order) -> Record:
        scope, spot = self._inputs(order), Spot(order.id)
        if times := order.entry.reroll.get(0):
            attempt = partial(self._trial, order, scope)
            spot, changed = choose_reroll(spot, times, attempt, attempt(spot))
            if not changed:
                self._note(order, "`reroll` changes nothing, as this aid can come out only one way")
        roller = _AidRoller(self.dice, self.engine, order)
        rolled = self._run(roller, order, scope, spot)
        self.items[order.id] = roller.items
        for number in roller.unchanged:
            cause = "all of it is fixed, or every other row has come up already"
            self._note(order, f"`reroll` cannot change item {number}: {cause}")
        for message in roller.notes:
            self._note(order, message)
        if (last := max(order.entry.reroll, default=0)) > len(roller.items):
            mend = f"this aid has {len(roller.items)}; `reroll: 1` rolls the whole of it again"
            raise fault(order.entry, f"there is no item {last} to re-roll: {mend}")
        return rolled

    def _note(self, order: Order, message: str) -> None:
        self.notes.append(Problem(place_of(order.id), message))

    def _run(self, roller: Interpreter, order: Order, scope: Record, spot: Spot) -> Record:
        self.engine.refuel()
        self.engine.request = self.request(order)
        rolled = Record(roller.outermost_steps(order.aid.steps, sure(scope), set(), spot)[0][0])
        try:
            within_size(rolled)
        except FormulaError as error:
            raise placed(error, order.id) from None
        return rolled

    def request(self, order: Order) -> Request:
        """What the aid's formulas may ask about the pack."""
        given = [key for key, value in order.entry.given.items() if value not in (None, "")]
        return Request(frozenset(map(fold, given)), self._inputs_by_make)

    def _trial(self, order: Order, scope: Record, spot: Spot) -> Trial:
        before = self.dice.rolls
        rolled = self._run(Interpreter(self.dice, self.engine), order, scope, spot)
        steps = Record((name, rolled[name]) for name in order.aid.steps)
        return Trial(_as_seen(steps), self.dice.rolls - before)

    def _inputs(self, order: Order) -> Record:
        """With each other aid that it names in place of that aid's id."""
        scope = Record(order.inputs)
        for key, declared in order.aid.inputs.items():
            name = declared.name_in_formulas(key)
            other = partial(self._other, order, name, declared.aid)
            if declared.aid and isinstance(scope[name], tuple):
                scope[name] = tuple(map(other, scope[name]))
            elif declared.aid and scope[name]:
                scope[name] = other(scope[name])
        return scope

    def _other(self, order: Order, name: str, make: str, wanted: str) -> Record:
        fitting = [o.id for o in self.orders.values() if fold(o.entry.make) == fold(make)]
        if (found := find_name(wanted, fitting)) is None:
            mend = suggestion(wanted, fitting)
            raise fault(wanted, f"this pack has no {make} called {shown(wanted)}; {mend}")
        if found in self._under_way:
            raise fault(wanted, f"{shown(wanted)} depends on itself; break the loop")
        check_not_revealed(order, name, wanted, self.orders[found], self.engine.game)
        return self.of(self.orders[found])

    def refuse_too_many(self) -> None:
        """From the inputs alone, so that an oversized pack costs no time."""
        interpreter = Interpreter(self.dice, self.engine)
        total = 0
        for order in self.orders.values():
            counts = [len(value) for value in order.inputs.values() if isinstance(value, tuple)]
            if fold(order.entry.make) == "squad" and isinstance(order.inputs.get("size"), int):
                counts.append(order.inputs["size"])
            if step := self.engine.game.items_step(order.aid):
                # The count may hang on a roll, or be wrong in a way that rolling will report.
                with suppress(ProblemError, FormulaError):
                    counts.append(len(interpreter.turns(step, order.inputs, Spot())))
            total += max(counts, default=0)
            if total > limits.ITEMS:
                raise too_many(order)


def too_many(order: Order) -> ProblemError:
    return fault(order.id, f"this takes the pack over {limits.ITEMS:,} cards or figures; split it")


def _as_seen(value: Value) -> str:
    """For telling results apart. An author's workings count only where there is nothing else."""
    return repr(to_plain(value) or value)


class _AidRoller(Interpreter):
    """Numbers the aid's items as they are rolled, and rolls those again that the pack asks."""

    def __init__(self, dice: Seeded, engine: Engine, order: Order) -> None:
        super().__init__(dice, engine)
        self.dice = dice
        self.unchanged: list[int] = []  # the items that could not be made to differ
        self.items: list[Value] = []
        self._items_step = engine.game.items_step(order.aid)
        self._rerolls = order.entry.reroll

    def repeat(self, step: Step, turns: list[tuple[Scope, Spot]]) -> list[Outcomes]:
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
                scope, spot = turns[index]
                first = Trial(_as_seen(parts[index][0][0]), rolls[index])
                again = choose_reroll(spot, times, partial(self._trial, step, scope), first)
                parts[index] = self.once(step, scope, again.spot)
                self.unchanged += [] if again.changed else [number]
        self.items += [part[0][0] for part in parts]
        return parts

    def _trial(self, step: Step, scope: Scope, spot: Spot) -> Trial:
        start, before = len(self.tables.drawn.log), self.dice.rolls
        ((result, _),) = self.once(step, scope, spot)
        self.tables.drawn.undo_since(start)
        return Trial(_as_seen(result), self.dice.rolls - before)
