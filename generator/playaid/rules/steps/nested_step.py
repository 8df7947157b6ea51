"""`steps: {...}`: a record of further steps, which see the outer names."""

from playaid.model.game import Game
from playaid.model.recipes import Recipe, Recipes, Step
from playaid.model.validation import Words
from playaid.model.values import Record, Value
from playaid.rules.context import Scope
from playaid.rules.outcomes import Outcomes, changed, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.dependencies import TAKEN, names_read
from playaid.rules.running.draws import Drawn
from playaid.rules.running.interpreter import Interpreter, StepKind


class NestedStep(StepKind, kind="steps"):
    """Runs further steps, and gives their values as a record."""

    steps: dict[Words, Step]
    """Further steps, which see the outer names. Their values are given as a record."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        names = interpreter.names_needed(self, self.steps)
        draws = interpreter.roller.exact and TAKEN in names_read(self)

        def gather(found: Scope) -> Value:
            value = Record({name: found[name] for name in names})
            return Drawn(value, found[TAKEN]) if draws else value

        return changed(interpreter.steps(self.steps, sure(scope), {*names, TAKEN}, path), gather)

    def result_names(self, game: Game) -> list[str]:
        return list(self.steps)

    def inner_recipe(self, game: Recipes) -> Recipe:
        return Recipe.model_construct(steps=self.steps)
