"""`draw: TABLE`: a row that has not come up in this aid."""

from generator.reading.game import Game
from generator.reading.problems import (
    Problems,
)
from generator.reading.source_text import NO_FORMULA, Formula, Template
from generator.rules.context import Scope
from generator.rules.game_functions import table_in
from generator.rules.interpreter import Interpreter, StepKind
from generator.rules.kinds import show
from generator.rules.outcomes import Outcomes
from generator.rules.rollers import Spot


class DrawStep(StepKind, kind="draw"):
    sees = {"where": "it"}

    draw: Template
    """A table, whose rows do not repeat within the aid until all have come up."""
    column: Formula = NO_FORMULA
    where: Formula = NO_FORMULA
    """Roll again until this holds of `it`, the total or the row."""

    def run(self, interpreter: Interpreter, scope: Scope, spot: Spot) -> Outcomes:
        table = table_in(interpreter.text(self.draw, scope), interpreter.context.game)
        column = show(interpreter.value(self.column, scope)) or None
        return interpreter.tables.draw(table, spot, column, interpreter.filter(self.where, scope))

    def check(self, game: Game, problems: Problems) -> None:
        if "$(" not in self.draw:
            game.tables.need(self.draw)
