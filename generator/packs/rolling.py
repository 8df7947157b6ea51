"""Rolls the steps of each aid in a pack."""

from contextlib import suppress

from generator.reading import limits
from generator.reading.pack import Order, Pack
from generator.reading.problems import ProblemError, fault, shown, suggestion
from generator.reading.specs.steps import Step
from generator.reading.values import Record, Value, find_name, fold
from generator.rules.context import Scope
from generator.rules.engine import Engine
from generator.rules.errors import FormulaError, placed
from generator.rules.interpreter import Interpreter
from generator.rules.outcomes import sure
from generator.rules.rollers import Seeded, Spot


class Rolls:
    """Each aid's inputs and steps, rolled when first asked for."""

    def __init__(self, pack: Pack, seed: str, engine: Engine) -> None:
        self.orders = {order.id: order for order in pack.orders}
        self.dice, self.engine = Seeded(seed), engine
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
        rerolls = dict(order.entry.reroll)
        spot = _again(Spot(order.id), rerolls.pop(0, 0))
        if rerolls and not order.aid.items_step:
            raise fault(order.entry, "this aid has no items to re-roll; write `reroll: 1`")
        self.engine.refuel()
        interpreter = Interpreter(self.dice, self.engine)
        for name, step in order.aid.steps.items():
            if rerolls and name == order.aid.items_step:
                items = _Items(interpreter, order, step)
                scope = Record(scope | {name: items.roll(scope, spot.below(name), rerolls)})
            else:
                scope = Record(interpreter.steps({name: step}, sure(scope), set(), spot)[0][0])
        return scope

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
            if step := order.aid.steps.get(order.aid.items_step or ""):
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


class _Items:
    """A repeated step, some of whose items are rolled again."""

    def __init__(self, interpreter: Interpreter, order: Order, step: Step) -> None:
        self.interpreter, self.order, self.step = interpreter, order, step

    def roll(self, scope: Scope, spot: Spot, rerolls: dict[int, int]) -> Value:
        """All are rolled as if none were re-rolled, so that the others keep what they drew."""
        interpreter, step, drawn = self.interpreter, self.step, self.interpreter.tables.drawn
        if not step.repeats or (step.when and not interpreter.value(step.when, scope)):
            return interpreter.step(step, scope, spot)[0][0]
        try:
            turns = interpreter.turns(step, scope, spot)
            items, draws = [], []
            for turn in turns:
                start = len(drawn.log)
                items.append(interpreter.once(step, *turn))
                draws.append(drawn.log[start:])
            for number, times in rerolls.items():
                if number > len(turns):
                    what = (self.order.aid.items_step or "").strip("_").replace("_", " ")
                    mend = f"this aid re-rolls its {what}, and has {len(turns)}; mend `reroll`"
                    raise fault(self.order.entry, f"there is no item {number} to re-roll; {mend}")
                if times:
                    drawn.give_back(draws[number - 1])
                    inner, at = turns[number - 1]
                    items[number - 1] = interpreter.once(step, inner, _again(at, times))
            return interpreter.combined(step, items)[0][0]
        except FormulaError as error:
            raise placed(error, step) from None
