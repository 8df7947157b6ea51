"""`note: TEXT`: tells the user something, and goes on."""

from generator.reading.source_text import Template
from generator.rules.context import Scope
from generator.rules.interpreter import Interpreter, StepKind
from generator.rules.marks import plain
from generator.rules.outcomes import Outcomes, sure
from generator.rules.rollers import Spot


class NoteStep(StepKind, kind="note"):
    note: Template
    """Tells the user something when the pack is built, such as what was assumed."""

    def run(self, interpreter: Interpreter, scope: Scope, spot: Spot) -> Outcomes:
        words = interpreter.text(self.note, scope)
        interpreter.notes[plain(words)] = None
        return sure(words)
