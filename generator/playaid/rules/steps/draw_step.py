"""`draw: TABLE`: a row that has not come up in this aid."""

from playaid.errors import Problems
from playaid.model.game import Game
from playaid.model.source_text import NO_FORMULA, Formula, Template
from playaid.model.tables import Table
from playaid.rules.context import Scope
from playaid.rules.formulas.game_functions import table_in
from playaid.rules.formulas.operations import show
from playaid.rules.outcomes import Outcomes
from playaid.rules.rollers import RollPath
from playaid.rules.running.dependencies import TAKEN
from playaid.rules.running.interpreter import Interpreter, StepKind


class DrawStep(StepKind, kind="draw"):
    """Takes a row that has not come up in this aid."""

    draws = True

    draw: Template
    """The table to draw from. No row comes twice in the aid, or in one use of a rule, until all
    have come up."""
    column: Formula = NO_FORMULA
    """Takes this one column of the row."""
    where: Formula = NO_FORMULA
    """Draws again until this holds of `it`, the row with its inline rolls made."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        table = table_in(interpreter.text(self.draw, scope), interpreter.context.game)
        column = show(interpreter.value(self.column, scope)) or None
        where = interpreter.filter(self.where, scope)
        if interpreter.roller.exact:
            return interpreter.tables.every_draw(table, column, where, scope[TAKEN])
        return interpreter.tables.draw(table, path, column, where)

    def deck(self, interpreter: Interpreter, scope: Scope) -> Outcomes | None:
        table = self.table(interpreter.context.game)
        if table is None or self.where or scope[TAKEN]:
            return None
        rows = interpreter.tables.every_draw(table, None, None, ())
        alike = len({drawn.taken for drawn, _ in rows}) < len(rows)
        if table.spec.bag:
            return [(drawn.value, count) for drawn, count in rows]
        even = len({weight for _, weight in rows}) == 1
        return [(drawn.value, 1) for drawn, _ in rows] if even and not alike else None

    def table(self, game: Game) -> Table | None:
        return None if self.column else game.tables.find(self.draw)

    def check(self, game: Game, problems: Problems) -> None:
        if "$(" not in self.draw:
            game.tables.need(self.draw)
