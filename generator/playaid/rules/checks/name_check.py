"""Checks, without rolling anything, that every name in a game's steps means something."""

import keyword
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass

from playaid.errors import Problems, fault
from playaid.mends import Example, Message, UseName
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.recipes import Recipe, Rule, Step
from playaid.model.source_text import Template
from playaid.model.values import find_name, fold
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.compiler import CompiledFormula, unknown_name
from playaid.rules.formulas.game_functions import provenance_mark
from playaid.rules.formulas.grammar import CONSTANTS, NAMESPACES
from playaid.rules.formulas.templates import marks_in, parse_loop
from playaid.rules.running.dependencies import (
    INPUTS,
    formulas_in,
    inner_sources,
    nested_steps,
    outer_formulas,
)
from playaid.rules.running.interpreter import behaviour_of


@dataclass
class NameCheck:
    """Reports each name in a formula, template or step that nothing defines."""

    game: Game
    problems: Problems

    def text(self, text: str, known: Set[str]) -> None:
        """Check the names in a template or a formula."""
        with self.problems.gather():
            for formula in formulas_in(text):
                self.formula(formula, text, known)
            try:
                for name in marks_in(text) if isinstance(text, Template) else []:
                    provenance_mark(name, self.game)
            except FormulaError as error:
                raise placed(error, text) from None

    def formula(self, formula: CompiledFormula, where: str, known: Set[str]) -> None:
        for name in sorted(formula.names - known):
            self.problems.add(where, self._unknown(name, known, whole=where == name))
        for namespace, name in sorted(formula.qualified_names):
            if not getattr(self.game, namespace).name_of(name):
                self.problems.add(where, getattr(self.game, namespace).unknown(name))

    def _unknown(self, name: str, known: Set[str], whole: bool) -> str:
        """Return the message for an unknown name. `whole` says that it is all of the formula."""
        for namespace in NAMESPACES:
            if getattr(self.game, namespace).name_of(name):
                return Message(f"unknown name {shown(name)}", UseName(name, f"{namespace}.{name}"))
        if name[0] == "d" and name[1:].isdigit():
            return Message(
                "formulas hold no dice; roll them in a step", Example(f"{{roll: {name}}}")
            )
        columns = (fold(c) for table in self.game.tables.values() for c in table.spec.columns)
        if whole and fold(name) in columns:
            return f"unknown name {shown(name)}; if you mean the word itself, write `('{name}')`"
        return unknown_name(name, sorted(known))

    def new_name(self, name: str, where: object) -> None:
        """Report a name for a step or an input that formulas could not use."""
        if name in NAMESPACES or name in CONSTANTS or keyword.iskeyword(name):
            self.problems.add(where, f"formulas keep {shown(name)} for themselves; rename it")
        elif not name.isidentifier():
            self.problems.add(where, f"formulas cannot spell {shown(name)}; use a_name_like_this")

    def inputs(self, inputs: Mapping[str, Input], finite: bool = False) -> set[str]:
        """Check declared inputs, and return their names in formulas.

        With `finite`, each needs a range or choices.
        """
        for name, declared in inputs.items():
            self.new_name(declared.name_in_formulas(name), name)
        self._declarations(inputs, finite)
        return {declared.name_in_formulas(name) for name, declared in inputs.items()}

    def _declarations(self, inputs: Mapping[str, Input], finite: bool = False) -> None:
        """Check the types of inputs and their columns.

        A column may have any name, such as `class`, as formulas reach it through its row.
        """
        for name, declared in inputs.items():
            self._declarations(declared.columns)
            for other in (key for key in declared.not_with if not find_name(key, inputs)):
                self.problems.add(
                    other, f"no input called {shown(other)}", suggestion(other, inputs)
                )
            with self.problems.gather():
                if declared.kind.domain(self.game) is None and finite:
                    raise fault(
                        name, f"a rule's input needs bounds; give {shown(name)} a range or choices"
                    )

    def recipe(self, recipe: Recipe) -> None:
        # A rule whose name starts with `_` is an author's working, which nobody asks the odds of.
        listed = any(one is recipe and name[0] != "_" for name, one in self.game.rules.items())
        inputs = self.inputs(recipe.inputs, finite=listed)
        known = self.outermost_steps(recipe.steps, inputs)
        for step in _all_steps(recipe.steps) if isinstance(recipe, Rule) else []:
            if step.edits:
                self.problems.add(step.edits, "a rule cannot have `edits`; make it a record")
        for name, declared in recipe.results.items() if isinstance(recipe, Rule) else []:
            with self.problems.gather():
                declared.kind.domain(self.game)
            if name not in known:
                mend = suggestion(name, [*recipe.inputs, *recipe.steps])
                self.problems.add(name, f"no step gives {shown(name)}", mend)

    def outermost_steps(self, steps: Mapping[str, Step], inputs: Set[str]) -> set[str]:
        """Check a recipe's or an aid's steps, and return every name that is then defined."""
        self.steps(steps, {*inputs, INPUTS}, inputs)
        return {*inputs, *steps}

    def steps(self, steps: Mapping[str, Step], outer: Set[str], taken: Set[str]) -> set[str]:
        known = set(outer)
        for name, step in steps.items():
            self.new_name(name, name)
            if name in taken:
                self.problems.add(
                    name, f"{shown(name)} is an input already; give the step a new name"
                )
            with self.problems.gather():
                self._step(step, known)
            known.add(name)
        return known

    def _step(self, step: Step, known: set[str]) -> None:
        for text in outer_formulas(step):
            self.text(text, known)
        if step.repeats:
            known = known | {"number", parse_loop(step.for_)[0] if step.for_ else "number"}
        kind = behaviour_of(step)
        for key, text in inner_sources(step):
            self.text(text, known | kind.names_for(key))
        for name in kind.names_for("steps"):
            self.new_name(name, name)
        for steps in nested_steps(step):
            self.steps(steps, known | kind.names_for("steps"), set())
        kind.check(self.game, self.problems)

    def loops(self) -> None:
        """Report rules and records that use themselves, however indirectly."""
        recipes: dict[str, Recipe] = {**self.game.rules, **self.game.records}
        uses = {fold(name): set(_uses(recipe.steps)) for name, recipe in recipes.items()}
        for name in recipes:
            reached, fresh = set[str](), uses[fold(name)]
            while fresh:
                reached |= fresh
                fresh = set().union(*(uses.get(used, ()) for used in fresh)) - reached
            if fold(name) in reached:
                self.problems.add(name, f"{shown(name)} uses itself and can never end; use `times`")


def _all_steps(steps: Mapping[str, Step]) -> Iterator[Step]:
    for step in steps.values():
        yield step
        for inner in nested_steps(step):
            yield from _all_steps(inner)


def _uses(steps: Mapping[str, Step]) -> Iterator[str]:
    for step in _all_steps(steps):
        yield from map(fold, behaviour_of(step).recipes_used())
