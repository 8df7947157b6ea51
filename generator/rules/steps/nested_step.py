"""`steps: {...}`: a record of further steps, which see the outer names."""

from generator.reading.game import Game
from generator.reading.models import Words
from generator.reading.specs.steps import Step
from generator.reading.values import Record
from generator.rules.context import Scope
from generator.rules.interpreter import Interpreter, StepKind
from generator.rules.outcomes import Outcomes, changed, sure
from generator.rules.rollers import Spot


class NestedStep(StepKind, kind="steps"):
    steps: dict[Words, Step]

    def run(self, interpreter: Interpreter, scope: Scope, spot: Spot) -> Outcomes:
        scopes = interpreter.steps(self.steps, sure(scope), set(self.steps), spot)
        return changed(scopes, lambda found: Record({name: found[name] for name in self.steps}))

    def result_names(self, game: Game) -> list[str]:
        return list(self.steps)
