"""Checks the values that a rule is given, and those that it gives, against their declarations."""

from collections.abc import Callable, Mapping

from playaid.errors import fault
from playaid.mends import Message
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.recipes import Recipe, Rule
from playaid.model.values import Record, Value
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import kind_of


class Bounds:
    """Checks a recipe's inputs and a rule's results against their declarations."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._tests: dict[int, Callable[[Value], bool]] = {}  # by the id() of a declaration

    def inputs(self, recipe: Recipe, given: Scope) -> Record:
        """Return the checked inputs, with defaults.

        A record's input may be left out, but not a rule's.
        """
        declared = recipe.inputs_in_formulas
        values = {recipe.in_formulas(name): value for name, value in given.items()}
        for name in values.keys() - declared.keys():
            raise FormulaError(
                Message(f"no input called {shown(name)}", suggestion(name, declared))
            )
        inputs = Record()
        for name, one in declared.items():
            value = values.get(name)
            if value is None and one.default is not None:
                value = self.game.defaults[id(one)]
            if (value is not None or isinstance(recipe, Rule)) and not self._fits(one, value):
                found = "none was given" if value is None else f"not {kind_of(value)}"
                raise FormulaError(f"input `{name}` takes {one.describe(self.game)}; {found}")
            inputs[name] = value
        return inputs

    def results(self, rule: Rule, scope: Mapping[str, Value]) -> Record:
        """Return the rule's declared results, taken from its last scope and checked."""
        for name, declared in rule.results.items():
            if not self._fits(declared, scope[name]):
                raise fault(
                    name,
                    f"result {shown(name)} is out of bounds: it can be {kind_of(scope[name])}, "
                    f"but is declared as {declared.describe(self.game)}; mend one or the other",
                )
        return Record({name: scope[name] for name in rule.results})

    def _fits(self, declared: Input, value: Value) -> bool:
        if declared.many:
            return isinstance(value, tuple)
        if id(declared) not in self._tests:
            self._tests[id(declared)] = declared.kind.bound(self.game)
        return self._tests[id(declared)](value)
