"""`balance: MOST`: the number of enemies that brings a chance nearest to the one wanted."""

from bisect import bisect_left
from fractions import Fraction
from functools import cache

from playaid.model.game import Game
from playaid.model.source_text import Formula
from playaid.model.values import Record
from playaid.rules.context import Scope
from playaid.rules.formulas.operations import how_many, number
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind


class BalanceStep(StepKind, kind="balance"):
    """Finds the `size` at which `chance` is nearest to `wanted`.

    Its `limit` is `smallest` or `largest` if the wanted chance lies beyond every size, or else
    blank.
    """

    balance: Formula
    """The largest size to try. The smallest is 1."""
    chance: Formula
    """The players' chance against `it` enemies, which must fall as `it` grows."""
    wanted: Formula
    """The chance that the players should have, from 0 to 1."""

    def names_for(self, key: str) -> set[str]:
        return {"it"} if key == "chance" else set()

    def result_names(self, game: Game) -> list[str]:
        return ["size", "limit"]

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        most = max(1, how_many(interpreter.value(self.balance, scope)))
        wanted = number(interpreter.value(self.wanted, scope))

        @cache
        def surplus(size: int) -> Fraction:
            chance = number(interpreter.value(self.chance, {**scope, "it": size}))
            return Fraction(chance) - Fraction(wanted)

        hard = bisect_left(range(most + 1), True, 1, key=lambda size: surplus(size) <= 0)
        if hard == 1 or hard > most:
            return sure(Record(size=min(hard, most), limit="smallest" if hard == 1 else "largest"))
        return sure(Record(size=hard - (surplus(hard - 1) < -surplus(hard)), limit=""))
