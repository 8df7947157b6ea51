"""`value: FORMULA`, or a bare formula."""

from generator.reading.source_text import Formula
from generator.rules.context import Scope
from generator.rules.interpreter import Interpreter, StepKind
from generator.rules.outcomes import Outcomes, sure
from generator.rules.rollers import Spot


class ValueStep(StepKind, kind="value"):
    value: Formula

    def run(self, interpreter: Interpreter, scope: Scope, spot: Spot) -> Outcomes:
        return sure(interpreter.value(self.value, scope))
