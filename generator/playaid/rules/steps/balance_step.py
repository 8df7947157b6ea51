"""`balance: MOST`: the number of enemies that brings a chance nearest to the one wanted."""

from bisect import bisect_left
from fractions import Fraction
from functools import cache

from playaid.model.game import Game
from playaid.model.source_text import Formula
from playaid.model.values import Record
from playaid.rules.context import Scope
from playaid.rules.formulas.operations import ForecastFigure, how_many, number
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind

_PLAYS = (30, 100, 250, 600)


class BalanceStep(StepKind, kind="balance"):
    """Finds the `size` at which `chance` is nearest to `wanted`.

    Its `limit` is `smallest` or `largest` if the wanted chance lies beyond every size, or else
    blank. `enough` is the least size at which the chance is no more than `wanted`, or the largest.
    """

    balance: Formula
    """The largest size to try. The smallest is 1."""
    chance: Formula
    """The players' chance against `it` enemies, which must fall as `it` grows. Give a forecast
    `plays=plays`, and it is played more often where it is near to `wanted`."""
    wanted: Formula
    """The chance that the players should have, from 0 to 1."""

    def names_for(self, key: str) -> set[str]:
        return {"it", "plays"} if key == "chance" else set()

    def result_names(self, game: Game) -> list[str]:
        return ["size", "enough", "limit"]

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        most = max(1, how_many(interpreter.value(self.balance, scope)))
        wanted = number(interpreter.value(self.wanted, scope))

        @cache
        def surplus(size: int) -> Fraction:
            for plays in _PLAYS:
                chance = interpreter.value(self.chance, {**scope, "it": size, "plays": plays})
                over = Fraction(number(chance)) - Fraction(wanted)
                if not isinstance(chance, ForecastFigure) or abs(over) > chance.margin:
                    break
            return over

        hard = bisect_left(range(most + 1), True, 1, key=lambda size: surplus(size) <= 0)
        size = enough = min(hard, most)
        limit = "smallest" if hard == 1 else "largest" if hard > most else ""
        if not limit and surplus(hard - 1) < -surplus(hard):
            size -= 1
        return sure(Record(size=size, enough=enough, limit=limit))
