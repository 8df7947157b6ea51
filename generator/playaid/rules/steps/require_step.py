"""`require: FORMULA`: stops the build unless the formula holds."""

from playaid.errors import fault
from playaid.model.source_text import Formula, Template
from playaid.model.text.inline import plain
from playaid.positions import NOWHERE
from playaid.rules.context import Scope
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind


class RequireStep(StepKind, kind="require"):
    """Stops the build unless a formula holds."""

    require: Formula
    """Stops the build unless this holds, and tells the user what `say` says."""
    say: Template = Template("these inputs do not go together")
    """The message for the user if the requirement fails."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        if not interpreter.value(self.require, scope):
            # With no position, as it is the pack that needs mending and not the game.
            raise fault(NOWHERE, plain(interpreter.text(self.say, scope)))
        return sure(None)
