"""`require: FORMULA`: stops the build unless the formula holds."""

from generator.reading.problems import NOWHERE, fault
from generator.reading.source_text import Formula, Template
from generator.rules.context import Scope
from generator.rules.interpreter import Interpreter, StepKind
from generator.rules.marks import plain
from generator.rules.outcomes import Outcomes, sure
from generator.rules.rollers import Spot


class RequireStep(StepKind, kind="require"):
    require: Formula
    """Stops the build unless this holds, and tells the user what `say` says."""
    say: Template = Template("these inputs do not go together")

    def run(self, interpreter: Interpreter, scope: Scope, spot: Spot) -> Outcomes:
        if not interpreter.value(self.require, scope):
            # With no position, as it is the pack that needs mending and not the game.
            raise fault(NOWHERE, plain(interpreter.text(self.say, scope)))
        return sure(None)
