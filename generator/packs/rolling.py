"""Rolls the steps of each aid in a pack."""

from contextlib import suppress

from generator.reading import limits
from generator.reading.pack import Order, Pack
from generator.reading.problems import ProblemError, fault, shown, suggestion
from generator.reading.specs.steps import Step
from generator.reading.values import Record, Value, find_name, fold
from generator.rules.context import Scope
from generator.rules.engine import Engine
from generator.rules.errors import FormulaError
from generator.rules.interpreter import Interpreter
from generator.rules.outcomes import Outcomes, sure
from generator.rules.rollers import Seeded, Spot


class Rolls:
    """Each aid's inputs and steps, rolled when first asked for."""

    def __init__(self, pack: Pack, seed: str, engine: Engine) -> None:
        self.orders = {order.id: order for order in pack.orders}
        self.dice, self.engine = Seeded(seed), engine
        self.items: dict[str, list[Value]] = {}  # by aid: what can be re-rolled singly
        self._rolled: dict[str, Record] = {}
        self._under_way: list[str] = []

    def of(self, order: Order) -> Record:
        if order.id not in self._rolled:
            self._under_way.append(order.id)
            try:
                self._rolled[order.id] = self._roll(order)
            finally:
                self._under_way.pop()
        return self._rolled[order.id]

    def _roll(self, order: Order) -> Record:
        scope = Record(order.inputs)
        for key, declared in order.aid.inputs.items():
            name = declared.name_in_formulas(key)
            if declared.aid and isinstance(scope[name], tuple):
                scope[name] = tuple(self._other(other, declared.aid) for other in scope[name])
            elif declared.aid and scope[name]:
                scope[name] = self._other(scope[name], declared.aid)
        self.engine.refuel()
        roller = _AidRoller(self.dice, self.engine, order)
        spot = _again(Spot(order.id), order.entry.reroll.get(0, 0))
        rolled = Record(roller.steps(order.aid.steps, sure(scope), set(), spot)[0][0])
        self.items[order.id] = roller.items
        if (last := max(order.entry.reroll, default=0)) > len(roller.items):
            mend = f"this aid has {len(roller.items)}; `reroll: 1` rolls the whole of it again"
            raise fault(order.entry, f"there is no item {last} to re-roll: {mend}")
        return rolled

    def _other(self, wanted: str, make: str) -> Record:
        fitting = [o.id for o in self.orders.values() if fold(o.entry.make) == fold(make)]
        if (found := find_name(wanted, fitting)) is None:
            mend = suggestion(wanted, fitting)
            raise fault(wanted, f"this pack has no {make} called {shown(wanted)}; {mend}")
        if found in self._under_way:
            raise fault(wanted, f"{shown(wanted)} depends on itself; break the loop")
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


def _again(spot: Spot, times: int) -> Spot:
    return spot._replace(path=f"{spot.path}~{times}") if times else spot


class _AidRoller(Interpreter):
    """Numbers the aid's items as they are rolled, and rolls those again that the pack asks."""

    def __init__(self, dice: Seeded, engine: Engine, order: Order) -> None:
        super().__init__(dice, engine)
        self.items: list[Value] = []
        self._items_step = engine.game.items_step(order.aid)
        self._rerolls = order.entry.reroll

    def repeat(self, step: Step, turns: list[tuple[Scope, Spot]]) -> list[Outcomes]:
        if step is not self._items_step:
            return super().repeat(step, turns)
        # All are first rolled as if none were re-rolled, so that the others keep what they drew.
        drawn, parts, draws = self.tables.drawn, [], []
        for turn in turns:
            start = len(drawn.log)
            parts.append(self.once(step, *turn))
            draws.append(drawn.log[start:])
        for number, times in self._rerolls.items():
            if times and 0 <= (index := number - 1 - len(self.items)) < len(turns):
                drawn.give_back(draws[index])
                scope, spot = turns[index]
                parts[index] = self.once(step, scope, _again(spot, times))
        self.items += [part[0][0] for part in parts]
        return parts
