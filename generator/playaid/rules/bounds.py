"""Holds a rule to the inputs and results that it declares."""

from collections.abc import Container, Mapping

from playaid.errors import fault
from playaid.messages import shown, suggestion
from playaid.model.domains import describe, domain_of, span_of
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.recipes import Recipe, Rule
from playaid.model.values import Record, Value
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.operations import kind_of


class Bounds:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._allowed: dict[int, Container[Value] | None] = {}

    def inputs(self, recipe: Recipe, given: Scope) -> Record:
        """With defaults filled in. A record's input may be left out; a rule's may not."""
        declared = recipe.inputs_in_formulas
        values = {recipe.in_formulas(name): value for name, value in given.items()}
        for name in values.keys() - declared.keys():
            raise FormulaError(f"no input called {shown(name)}; {suggestion(name, declared)}")
        inputs = Record()
        for name, one in declared.items():
            value = values.get(name)
            if value is None and one.default is not None:
                value = self.game.defaults[id(one)]
            if (value is not None or isinstance(recipe, Rule)) and not self._fits(one, value):
                found = "none was given" if value is None else f"not {kind_of(value)}"
                raise FormulaError(f"input `{name}` takes {describe(one, self.game)}; {found}")
            inputs[name] = value
        return inputs

    def results(self, rule: Rule, scope: Mapping[str, Value]) -> Record:
        for name, declared in rule.results.items():
            if not self._fits(declared, scope[name]):
                raise fault(
                    name,
                    f"result {shown(name)} is out of bounds: it can be {kind_of(scope[name])}, "
                    f"but is declared as {describe(declared, self.game)}; mend one or the other",
                )
        return Record({name: scope[name] for name in rule.results})

    def _fits(self, declared: Input, value: Value) -> bool:
        if declared.many or declared.columns:
            return isinstance(value, tuple)
        if id(declared) not in self._allowed:
            self._allowed[id(declared)] = self._domain(declared)
        allowed = self._allowed[id(declared)]
        if isinstance(allowed, range) or declared.type == "number":
            return isinstance(value, int) and (allowed is None or int(value) in allowed)
        if declared.type == "text":
            return isinstance(value, str)
        return allowed is None or value in allowed

    def _domain(self, declared: Input) -> Container[Value] | None:
        if declared.range:
            low, high = span_of(declared, self.game)
            return range(low, high + 1)
        domain = domain_of(declared, self.game)
        return None if domain is None else set(domain)
