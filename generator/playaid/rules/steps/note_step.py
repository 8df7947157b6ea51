"""`note: TEXT`: tells the user something, and goes on."""

from playaid.model.source_text import Template
from playaid.model.text.inline import plain
from playaid.rules.context import Scope
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind


class NoteStep(StepKind, kind="note"):
    """Tells the user something, and goes on."""

    note: Template
    """A note that the build shows the user. Use it with `when` to say what was assumed."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        words = interpreter.text(self.note, scope)
        interpreter.notes[plain(words)] = None
        return sure(words)
