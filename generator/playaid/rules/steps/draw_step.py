"""`draw: TABLE`: a row that has not come up in this aid."""

from playaid.errors import Problems
from playaid.model.game import Game
from playaid.model.source_text import NO_FORMULA, Formula, Template
from playaid.model.tables import Table
from playaid.rules.context import Scope
from playaid.rules.formulas.game_functions import table_in
from playaid.rules.formulas.operations import show
from playaid.rules.interpreter import Interpreter, StepKind
from playaid.rules.outcomes import Outcomes
from playaid.rules.rollers import RollPath


class DrawStep(StepKind, kind="draw"):
    """Takes a row that has not come up in this aid."""

    draw: Template
    """A table, whose rows do not repeat within the aid until all have come up."""
    column: Formula = NO_FORMULA
    where: Formula = NO_FORMULA
    """Roll again until this holds of `it`, the total or the row."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        table = table_in(interpreter.text(self.draw, scope), interpreter.context.game)
        column = show(interpreter.value(self.column, scope)) or None
        return interpreter.tables.draw(table, path, column, interpreter.filter(self.where, scope))

    def table(self, game: Game) -> Table | None:
        return None if self.column else game.tables.find(self.draw)

    def check(self, game: Game, problems: Problems) -> None:
        if "$(" not in self.draw:
            game.tables.need(self.draw)
