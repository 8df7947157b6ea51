"""Checks the names in a whole game, its pages too, before anything is rolled."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from typing import Any

from generator.reading.game import Game
from generator.reading.models import Model
from generator.reading.problems import Problems, shown, suggestion
from generator.reading.specs.aids import Aid, Part
from generator.reading.specs.blocks import Block, Column, Line, Repeated, Track
from generator.rules.errors import FormulaError
from generator.rules.formulas import Formula, odds_source
from generator.rules.names import NameCheck
from generator.rules.references import check_references
from generator.rules.templates import parse_loop

_FORMULAS = {"when", "values", "tree", "shade", "blank", "chance", "count", "boxes", "ticked"}
_NOT_TEXT = {"place", "for_", "let", "include", "roster", "odds", "show", "layout", "audience"}


def check_game(game: Game, problems: Problems, more_aids: list[Aid] | None = None) -> None:
    if not game.whole:
        return
    check_references(game, problems)
    check = _PageCheck(game, problems)
    check.inputs(game.options)
    check.loops()
    for recipe in [*game.rules.values(), *game.records.values()]:
        check.recipe(recipe)
    for option in game.options.values():
        check.text(option.when, set())
        for phrase in option.choices.values() if isinstance(option.choices, dict) else []:
            check.text(phrase if isinstance(phrase, str) else "", set(), template=True)
    for ruling in game.rulings.values():
        check.spec(ruling, set())
    for aid in [*game.aids.values(), *(more_aids or [])]:
        check.aid(aid)


def names_read_by(parts: Iterable[Part], game: Game) -> set[str]:
    """Every name that the parts' formulas read, with those of the blocks that they include."""
    check = _NameCollector(game, Problems())
    for part in parts:
        check.spec(part, set())
    return check.names


@dataclass
class _PageCheck(NameCheck):
    _including: list[str] = field(default_factory=list)

    def aid(self, aid: Aid) -> None:
        inputs = self.inputs(aid.inputs)
        known = self.outermost_steps(aid.steps, inputs) | {"aid", "pack"}
        if aid.items and not self.game.items_step(aid):
            mend = suggestion(aid.items, [name for name, step in aid.steps.items() if step.repeats])
            self.problems.add(aid.items, f"no step called {shown(aid.items)} repeats; {mend}")
        for part in aid.parts:
            self.spec(part, known)

    def spec(self, spec: Model, known: Set[str], in_rows: Set[str] = frozenset()) -> None:
        """Any part of a page. `in_rows` are a roster's names, which its column heads lack."""
        with self.problems.gather():
            if isinstance(spec, Repeated):
                known = self._repeated(spec, known)
            if isinstance(spec, Track):
                known = known | {"box"}
            if isinstance(spec, Block):
                in_rows = self._block(spec, known)
            for name in spec.model_fields_set - _NOT_TEXT:
                self._field(spec, name, known, in_rows)

    def _repeated(self, spec: Repeated, known: Set[str]) -> Set[str]:
        known = known | self._loop(spec.for_, known)
        for name, formula in spec.let.items():
            self.new_name(name, name)
            self.text(formula, known)
            known = known | {name}
        return known

    def _loop(self, clause: str, known: Set[str]) -> set[str]:
        if not clause:
            return set()
        name, source = parse_loop(clause)
        self.new_name(name, clause)
        self.text(source, known)
        return {name, "number", "tag"}

    def _block(self, block: Block, known: Set[str]) -> set[str]:
        if block.table and "$(" not in block.table:
            self.game.tables.need(block.table)
        if block.odds:
            try:
                self.formula(odds_source(block.odds), block.odds, known)
            except FormulaError as error:
                self.problems.add(block.odds, str(error))
        if block.include in self._including:
            self.problems.add(block.include, f"{shown(block.include)} includes itself; remove it")
        elif block.include:
            included = self.game.blocks.need(block.include)
            self._including.append(block.include)
            for inner in included:
                self.spec(inner, known)
            self._including.pop()
        return self._loop(block.roster, known)

    def _field(self, spec: Model, name: str, known: Set[str], in_rows: Set[str]) -> None:
        value = getattr(spec, name)
        per_row = name == "shade" or (
            isinstance(spec, Column) and name not in ("head", "when", "blank")
        )
        known = known | in_rows if per_row else known
        if isinstance(value, dict):
            for label, line in value.items():
                self.text(label, known | _names_set_by(line), template=True)
        for part in _parts(value):
            if isinstance(part, Model):
                self.spec(part, known, in_rows if name == "columns" else frozenset())
            elif isinstance(part, str):
                self.text(part, known, template=name not in _FORMULAS)


@dataclass
class _NameCollector(_PageCheck):
    """Walks pages as the check does, but only notes the names that they read."""

    names: set[str] = field(default_factory=set)

    def formula(self, formula: Formula, where: str, known: Set[str]) -> None:
        self.names |= formula.names | formula.maybe_names


def _names_set_by(line: Line) -> set[str]:
    return {*line.let, *([parse_loop(line.for_)[0], "number", "tag"] if line.for_ else [])}


def _parts(value: Any) -> Iterator[Any]:
    if isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _parts(part)
    else:
        yield value
