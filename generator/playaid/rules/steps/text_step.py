"""`text: TEXT`: words with their placeholders filled."""

from playaid.model.source_text import Template
from playaid.rules.context import Scope
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind


class TextStep(StepKind, kind="text"):
    """Fills the placeholders in a text."""

    text: Template
    """Text whose placeholders are filled in."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        return sure(interpreter.text(self.text, scope))
