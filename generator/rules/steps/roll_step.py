"""`roll: DICE or TABLE`: a total, or a row with its inline rolls made."""

from generator.reading.dice import Dice
from generator.reading.game import Game
from generator.reading.problems import (
    Problems,
    fault,
    shown,
)
from generator.reading.source_text import NO_FORMULA, Formula, Template
from generator.rules.context import Scope
from generator.rules.errors import FormulaError, placed
from generator.rules.game_functions import dice_in, table_in
from generator.rules.grammar import LIKE_DICE
from generator.rules.interpreter import Interpreter, StepKind
from generator.rules.kinds import show, whole
from generator.rules.outcomes import Outcomes
from generator.rules.rollers import Spot
from generator.rules.table_rolls import Filter

_MOST_ROLLS_AGAIN = 10_000


class RollStep(StepKind, kind="roll"):
    sees = {"where": "it"}

    roll: Template
    """Dice, or a table."""
    plus: Formula = NO_FORMULA
    """Added to the roll."""
    column: Formula = NO_FORMULA
    where: Formula = NO_FORMULA
    """Roll again until this holds of `it`, the total or the row."""

    def run(self, interpreter: Interpreter, scope: Scope, spot: Spot) -> Outcomes:
        name, game = interpreter.text(self.roll, scope), interpreter.context.game
        where = interpreter.filter(self.where, scope)
        plus = whole(interpreter.value(self.plus, scope) or 0)
        if not game.tables.find(name) and (dice := dice_in(name)):
            return _totals(interpreter, dice, plus, spot, where)
        column = show(interpreter.value(self.column, scope)) or None
        return interpreter.tables.roll(table_in(name, game), spot, column, where, plus)

    def result_names(self, game: Game) -> list[str]:
        table = game.tables.find(self.roll)
        return list(table.spec.columns) if table and not self.column else []

    def check(self, game: Game, problems: Problems) -> None:
        name = self.roll
        if game.rules.find(name) or game.records.find(name):
            raise fault(name, f"{shown(name)} is not a table; write `use: {name}`")
        try:
            if "$(" in name or game.tables.find(name) or dice_in(name):
                return
        except FormulaError as error:
            raise placed(error, name) from None
        if LIKE_DICE.search(name):
            mend = "put names in placeholders, as in `$(pool)d6`, or add one with `plus:`"
            raise fault(name, f"{shown(name)} is not dice; {mend}")
        game.tables.need(name)


def _totals(
    interpreter: Interpreter, dice: Dice, plus: int, spot: Spot, where: Filter | None
) -> Outcomes:
    for attempt in range(1 if interpreter.roller.exact else _MOST_ROLLS_AGAIN):
        rolled = interpreter.roller.roll(dice, spot.below(attempt) if attempt else spot)
        totals = [(total + plus, weight) for total, weight in rolled]
        if kept := [pair for pair in totals if where is None or where.holds(pair[0])]:
            return kept
    raise FormulaError(f"no roll of {dice.text} meets `where`; loosen it")
