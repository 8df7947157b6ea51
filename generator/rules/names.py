"""Checks, without rolling anything, that every name in a game's steps means something."""

import keyword
from collections.abc import Mapping, Set
from dataclasses import dataclass

from generator.reading.domains import domain_of
from generator.reading.game import Game
from generator.reading.inputs import Binder
from generator.reading.problems import Problems, fault, shown, suggestion
from generator.reading.specs.inputs import Input
from generator.reading.specs.steps import Recipe, Rule, Step
from generator.reading.tables import Table
from generator.reading.values import fold
from generator.rules.errors import FormulaError, placed
from generator.rules.formulas import Formula, unknown_name
from generator.rules.game_functions import dice_in, provenance_mark, table_in
from generator.rules.grammar import CONSTANTS, LIKE_DICE, SHELVES
from generator.rules.reads import INPUTS, formulas_in, inner_texts, outer_texts
from generator.rules.templates import marks_in, parse_loop


@dataclass
class NameCheck:
    game: Game
    problems: Problems

    def text(self, text: str, known: Set[str], template: bool = False) -> None:
        with self.problems.gather():
            for formula in formulas_in(text, template):
                self.formula(formula, text, known)
            try:
                for name in marks_in(text) if template else []:
                    provenance_mark(name, self.game)
            except FormulaError as error:
                raise placed(error, text) from None

    def formula(self, formula: Formula, where: str, known: Set[str]) -> None:
        for name in sorted(formula.names - known):
            self.problems.add(where, self._unknown(name, known, whole=where == name))
        for shelf, name in sorted(formula.from_shelves):
            if not getattr(self.game, shelf).name_of(name):
                self.problems.add(where, getattr(self.game, shelf).unknown(name))

    def _unknown(self, name: str, known: Set[str], whole: bool) -> str:
        """`whole` if the name is all of the formula."""
        for shelf in SHELVES:
            if getattr(self.game, shelf).name_of(name):
                return f"unknown name {shown(name)}; did you mean `{shelf}.{name}`?"
        if name[0] == "d" and name[1:].isdigit():
            return f"formulas hold no dice; roll them in a step such as `{{roll: {name}}}`"
        columns = (fold(c) for table in self.game.tables.values() for c in table.spec.columns)
        if whole and fold(name) in columns:
            return f"unknown name {shown(name)}; if you mean the word itself, write `('{name}')`"
        return unknown_name(name, sorted(known))

    def new_name(self, name: str, where: object) -> None:
        if name in SHELVES or name in CONSTANTS or keyword.iskeyword(name):
            self.problems.add(where, f"formulas keep {shown(name)} for themselves; rename it")
        elif not name.isidentifier():
            self.problems.add(where, f"formulas cannot spell {shown(name)}; use a_name_like_this")

    def inputs(self, inputs: Mapping[str, Input], finite: bool = False) -> set[str]:
        for name, declared in inputs.items():
            self.new_name(declared.name_in_formulas(name), name)
        self._declarations(inputs, finite)
        return {declared.name_in_formulas(name) for name, declared in inputs.items()}

    def _declarations(self, inputs: Mapping[str, Input], finite: bool = False) -> None:
        """A column may have any name, such as `class`, as formulas reach it through its row."""
        for name, declared in inputs.items():
            self._declarations(declared.columns)
            with self.problems.gather():
                if domain_of(declared, self.game) is None and finite:
                    raise fault(
                        name, f"a rule's input needs bounds; give {shown(name)} a range or choices"
                    )
                if declared.default is not None:
                    Binder(self.game, self.problems).bind({name: declared}, {}, declared.place)

    def recipe(self, recipe: Recipe) -> None:
        inputs = self.inputs(recipe.inputs, finite=isinstance(recipe, Rule))
        known = self.outermost_steps(recipe.steps, inputs)
        for name, declared in recipe.results.items() if isinstance(recipe, Rule) else []:
            with self.problems.gather():
                domain_of(declared, self.game)
            if name not in known:
                mend = suggestion(name, [*recipe.inputs, *recipe.steps])
                self.problems.add(name, f"no step gives {shown(name)}; {mend}")

    def outermost_steps(self, steps: Mapping[str, Step], inputs: Set[str]) -> set[str]:
        """Returns the names that the inputs and the steps give."""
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
        for text in outer_texts(step):
            self.text(text, known)
        if step.repeats:
            known = known | {"number", parse_loop(step.for_)[0] if step.for_ else "number"}
        for text, template in inner_texts(step):
            self.text(text, known, template)
        self.text(step.where, known | {"it"})
        self.steps(step.steps, known, set())
        target = step.roll or step.draw or step.look_up or step.use
        try:
            if target and "$(" not in target:
                self._target(step, target)
        except FormulaError as error:
            raise placed(error, target) from None

    def _target(self, step: Step, name: str) -> None:
        if not step.use:
            if step.roll and (self.game.rules.find(name) or self.game.records.find(name)):
                raise fault(name, f"{shown(name)} is not a table; write `use: {name}`")
            if self.game.tables.find(name) or (step.roll and dice_in(name)):
                return
            if step.roll and LIKE_DICE.search(name):
                mend = "put names in placeholders, as in `$(pool)d6`, or add one with `plus:`"
                raise fault(name, f"{shown(name)} is not dice; {mend}")
            table_in(name, self.game)
        elif not isinstance(used := self.game.rollable(name), Table):
            takes = used.inputs_in_formulas
            for key in step.with_:
                if used.in_formulas(key) not in takes:
                    self.problems.add(
                        key, f"no input called {shown(key)}; {suggestion(key, takes)}"
                    )

    def loops(self) -> None:
        """Rules and records may not use themselves, however indirectly."""
        recipes: dict[str, Recipe] = {**self.game.rules, **self.game.records}
        uses = {fold(name): set(_uses(recipe.steps)) for name, recipe in recipes.items()}
        for name in recipes:
            reached, fresh = set[str](), uses[fold(name)]
            while fresh:
                reached |= fresh
                fresh = set().union(*(uses.get(used, ()) for used in fresh)) - reached
            if fold(name) in reached:
                self.problems.add(name, f"{shown(name)} uses itself and can never end; use `times`")


def _uses(steps: Mapping[str, Step]) -> list[str]:
    return [name for step in steps.values() for name in [fold(step.use), *_uses(step.steps)]]
