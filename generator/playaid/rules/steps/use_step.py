"""`use: RULE or RECORD`: its results, for the inputs that it is given."""

from functools import partial

from pydantic import Field

from playaid.errors import Problems, fault
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.recipes import Recipe, Recipes
from playaid.model.source_text import NO_FORMULA, Formula, Template
from playaid.model.tables import Table
from playaid.model.validation import Words
from playaid.model.values import Record, Value
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import kind_of
from playaid.rules.outcomes import Outcomes, changed
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind, rule_value


class UseStep(StepKind, kind="use"):
    """Runs a rule or a record with the inputs that the step gives it."""

    use: Template
    """The rule or record to run. It gives a record of the results, or a rule's only result."""
    with_: dict[Words, Formula] = Field({}, alias="with")
    """Its inputs, one by one. They add to those of `pass`, or override them."""
    pass_: Formula = Field(NO_FORMULA, alias="pass")
    """A record, such as `inputs`, whose fields are passed to the inputs of the same names."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        used = interpreter.named_by(self.use, scope, self._used)
        if isinstance(used, Table):
            if self.with_ or self.pass_:
                mend = "use `roll`, with `column` or `plus`"
                raise fault(self.use, f"a table takes no inputs; {mend}")
            return interpreter.tables.roll(used, path, None, None)
        given = self._passed(interpreter, scope, used) if self.pass_ else {}
        for key, formula in self.with_.items():
            given[used.in_formulas(key)] = interpreter.value(formula, scope)
        return changed(interpreter.run(used, given, path), partial(rule_value, used))

    def _used(self, game: Game, name: str) -> Table | Recipe:
        return game.rollable(name, self.use)

    def _passed(self, interpreter: Interpreter, scope: Scope, used: Recipe) -> dict[str, Value]:
        passed = interpreter.value(self.pass_, scope)
        if not isinstance(passed, Record | None):
            raise FormulaError(f"`pass` needs a record, not {kind_of(passed)}")
        return {name: v for name, v in (passed or {}).items() if name in used.inputs_in_formulas}

    def result_names(self, game: Game) -> list[str]:
        if rule := game.rules.find(self.use):
            return list(rule.results) if len(rule.results) > 1 else []
        return list(table.spec.columns) if (table := game.tables.find(self.use)) else []

    def inner_recipe(self, game: Recipes) -> Recipe | None:
        return game.recipe(self.use)

    def recipes_used(self) -> list[str]:
        return [self.use]

    def check(self, game: Game, problems: Problems) -> None:
        if "$(" in self.use or isinstance(used := game.rollable(self.use), Table):
            return
        for key in self.with_:
            if used.in_formulas(key) not in used.inputs_in_formulas:
                mend = suggestion(key, used.inputs_in_formulas)
                problems.add(key, f"no input called {shown(key)}", mend)
