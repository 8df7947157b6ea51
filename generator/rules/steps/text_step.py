"""`text: TEXT`: words with their placeholders filled."""

from generator.reading.source_text import Template
from generator.rules.context import Scope
from generator.rules.interpreter import Interpreter, StepKind
from generator.rules.outcomes import Outcomes, sure
from generator.rules.rollers import Spot


class TextStep(StepKind, kind="text"):
    text: Template

    def run(self, interpreter: Interpreter, scope: Scope, spot: Spot) -> Outcomes:
        return sure(interpreter.text(self.text, scope))
