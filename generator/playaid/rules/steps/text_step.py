"""`text: TEXT`: words with their placeholders filled."""

from playaid.model.source_text import Template
from playaid.rules.context import Scope
from playaid.rules.interpreter import Interpreter, StepKind
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath


class TextStep(StepKind, kind="text"):
    """Fills the placeholders in a text."""

    text: Template

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        return sure(interpreter.text(self.text, scope))
