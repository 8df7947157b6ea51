"""Checks, without rolling anything, that every name on a game's pages means something."""

from collections.abc import Collection, Iterable, Mapping, Set
from dataclasses import dataclass, field

from playaid.errors import Problems
from playaid.model.block_spec import Repeated
from playaid.model.card_layouts import CardLayout
from playaid.model.game import Game
from playaid.model.source_text import Formula, Template, sources_in
from playaid.model.validation import Model
from playaid.rules.checks.name_check import NameCheck
from playaid.rules.formulas.compiler import CompiledFormula
from playaid.rules.formulas.templates import parse_loop


class ChecksItself(Model):
    """Is the base class for a part of a page that can override how its names are checked."""

    def check(self, check: "PageCheck", known: Set[str]) -> None:
        """Check that this part's formulas and templates use only the `known` names."""
        check.keys(self, known)


@dataclass
class PageCheck(NameCheck):
    # This is the chain of `include` names being checked, to detect a loop.
    including: list[str] = field(default_factory=list)

    def spec(self, spec: Model, known: Set[str]) -> None:
        """Check any part of a page, and collect its problems."""
        with self.problems.gather():
            if isinstance(spec, Repeated):
                known = self.repeated(spec, known)
            if isinstance(spec, ChecksItself):
                spec.check(self, known)
            else:
                self.keys(spec, known)

    def repeated(self, spec: Repeated, known: Set[str]) -> Set[str]:
        """Checks `for` and `let`, and returns the names with those that they add."""
        return self.let(spec.let, known | self.loop(spec.for_, known))

    def let(self, formulas: Mapping[str, Formula], known: Set[str]) -> Set[str]:
        for name, formula in formulas.items():
            self.new_name(name, name)
            self.text(formula, known)
            known = known | {name}
        return known

    def loop(self, clause: str, known: Set[str]) -> set[str]:
        """Checks `name in list`, and returns the names that it adds."""
        if not clause:
            return set()
        name, source = parse_loop(clause)
        self.new_name(name, clause)
        self.text(source, known)
        return {name, "number", "tag"}

    def keys(self, spec: Model, known: Set[str], but: Collection[str] = ()) -> None:
        if isinstance(spec, CardLayout):
            self.value(spec.boxes, known | {"cut"})
            return
        for key in sorted(spec.model_fields_set - {"let", *but}):
            self.value(getattr(spec, key), known)

    def value(self, value: object, known: Set[str]) -> None:
        """Check every formula, template and nested part in one key's value."""
        for label, line in value.items() if isinstance(value, dict) else ():
            if isinstance(label, Template):
                self.text(
                    label, self.repeated(line, known) if isinstance(line, Repeated) else known
                )
        for part in sources_in(value):
            if isinstance(part, Model):
                self.spec(part, known)
            else:
                self.text(part, known)


@dataclass
class _NameCollector(PageCheck):
    """Walks pages as the check does, but only notes the names that they read."""

    names: set[str] = field(default_factory=set)

    def formula(self, formula: CompiledFormula, where: str, known: Set[str]) -> None:
        self.names |= formula.names | formula.maybe_names


def names_read_by(parts: Iterable[Model], game: Game) -> set[str]:
    """Return every name that the parts' formulas read, even in blocks that they include."""
    collector = _NameCollector(game, Problems())
    for part in parts:
        collector.spec(part, set())
    return collector.names
