"""`value: FORMULA`, or a bare formula."""

from playaid.model.source_text import Formula
from playaid.rules.context import Scope
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind


class ValueStep(StepKind, kind="value"):
    """Works out a formula."""

    value: Formula
    """The formula to work out. A step that is not a mapping is short for this."""

    @property
    def formula(self) -> Formula:
        return self.value

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        return sure(interpreter.value(self.value, scope))
