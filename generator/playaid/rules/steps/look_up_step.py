"""`look_up: TABLE`: the row for a key, with its inline rolls made."""

from typing import Self

from pydantic import model_validator

from playaid.errors import Problems
from playaid.model.game import Game
from playaid.model.source_text import NO_FORMULA, Formula, Template
from playaid.rules.context import Scope
from playaid.rules.formulas.game_functions import table_in
from playaid.rules.formulas.operations import row_of, show
from playaid.rules.outcomes import Outcomes
from playaid.rules.rollers import RollPath
from playaid.rules.running.draws import cell
from playaid.rules.running.interpreter import Interpreter, StepKind


class LookUpStep(StepKind, kind="look_up"):
    """Takes a table's row by its key."""

    look_up: Template
    """The table in which to find the row `key`. The row's inline rolls are made."""
    key: Formula = NO_FORMULA
    """The name or roll of the row to take."""
    column: Formula = NO_FORMULA
    """Takes this one column of the row."""

    @model_validator(mode="after")
    def _has_key(self) -> Self:
        if not self.key:
            raise ValueError("`look_up` needs `key`, the row to take; add it")
        return self

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        table = table_in(interpreter.text(self.look_up, scope), interpreter.context.game)
        column = show(interpreter.value(self.column, scope)) or None
        row = row_of(table, interpreter.value(self.key, scope))
        return interpreter.tables.expand(cell(row, column), path)

    def check(self, game: Game, problems: Problems) -> None:
        if "$(" not in self.look_up:
            game.tables.need(self.look_up)
