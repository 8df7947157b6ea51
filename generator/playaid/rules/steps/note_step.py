"""`note: TEXT`: tells the user something, and goes on."""

from playaid.model.marks import plain
from playaid.model.source_text import Template
from playaid.rules.context import Scope
from playaid.rules.interpreter import Interpreter, StepKind
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath


class NoteStep(StepKind, kind="note"):
    """Tells the user something, and goes on."""

    note: Template
    """Tells the user something when the pack is built, such as what was assumed."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        words = interpreter.text(self.note, scope)
        interpreter.notes[plain(words)] = None
        return sure(words)
