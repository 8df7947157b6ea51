"""`roll: DICE or TABLE`: a total, or a row with its inline rolls made."""

import re

from playaid.errors import Problems, fault
from playaid.mends import Example
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.rolls.dice import Dice
from playaid.model.source_text import NO_FORMULA, Formula, Template
from playaid.model.tables import Table
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.game_functions import dice_in, table_in
from playaid.rules.formulas.operations import show, whole
from playaid.rules.outcomes import Outcomes
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind
from playaid.rules.running.table_rolls import Filter

_MOST_ROLLS_AGAIN = 10_000
_NAMED_NUMBER = re.compile(r"d\d+ ?[-+*] ?[^\W\d]|^\(?[^\W\d]\w*\)?[ *]*d\d+$")  # d6+bonus


class RollStep(StepKind, kind="roll"):
    """Rolls dice, or on a table."""

    roll: Template
    """The dice, or the table, to roll. It gives the total, or the row with its inline rolls
    made."""
    plus: Formula = NO_FORMULA
    """A number to add to the roll."""
    column: Formula = NO_FORMULA
    """Takes this one column of the row."""
    where: Formula = NO_FORMULA
    """Rolls again until this holds of `it`: the total with `plus` added, or the whole row, which
    has its `key` if the table is keyed by name."""
    fresh: Formula = NO_FORMULA
    """Whether a campaign's history notes the row. Later weeks then draw, to get a new one."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        source = interpreter.named_by(self.roll, scope, _table_or_dice)
        where = interpreter.filter(self.where, scope) if self.where else None
        plus = whole(interpreter.value(self.plus, scope) or 0)
        if isinstance(source, Dice):
            if where:
                return _totals(interpreter, source, plus, path, where)
            return interpreter.roller.roll(source, path, plus)
        column = show(interpreter.value(self.column, scope)) or None
        if interpreter.value(self.fresh, scope) and not interpreter.roller.exact:
            return interpreter.tables.fresh_roll(source, path, column, where)
        return interpreter.tables.roll(source, path, column, where, plus)

    def result_names(self, game: Game) -> list[str]:
        table = game.tables.find(self.roll)
        return list(table.spec.columns) if table and not self.column else []

    def table(self, game: Game) -> Table | None:
        return None if self.column else game.tables.find(self.roll)

    def check(self, game: Game, problems: Problems) -> None:
        name = self.roll
        if self.fresh and self.plus:
            raise fault(self.fresh, "a `fresh` row is drawn, so it takes no `plus`; remove one")
        if game.rules.find(name) or game.records.find(name):
            raise fault(
                name, f"{shown(name)} is not a table; name it with `use`", Example(f"use: {name}")
            )
        try:
            if "$(" in name or game.tables.find(name) or dice_in(name):
                return
        except FormulaError as error:
            raise placed(error, name) from None
        if _NAMED_NUMBER.search(name):
            mend = "put names in placeholders, as in `$(pool)d6`, or add one with `plus`"
            raise fault(name, f"{shown(name)} is not dice; {mend}")
        game.tables.need(name)


def _table_or_dice(game: Game, name: str) -> Table | Dice:
    return game.tables.find(name) or dice_in(name) or table_in(name, game)


def _totals(
    interpreter: Interpreter, dice: Dice, plus: int, path: RollPath, where: Filter
) -> Outcomes:
    for attempt in range(1 if interpreter.roller.exact else _MOST_ROLLS_AGAIN):
        totals = interpreter.roller.roll(dice, path.below(attempt) if attempt else path, plus)
        if kept := [pair for pair in totals if where.holds(pair[0])]:
            return kept
    raise FormulaError(f"no roll of {dice.text} meets `where`; loosen it")
