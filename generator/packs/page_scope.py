"""The names that one part of a page can see."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from generator.reading.specs.blocks import Repeated
from generator.reading.values import Value
from generator.rules.context import Scope
from generator.rules.dealing import how_many
from generator.rules.engine import Engine
from generator.rules.errors import FormulaError, placed
from generator.rules.formulas import evaluate
from generator.rules.kinds import listed
from generator.rules.templates import parse_loop, render

R = TypeVar("R", bound=Repeated)
T = TypeVar("T")


@dataclass(frozen=True)
class View:
    engine: Engine
    names: Scope
    tag_letters: str = ""

    def plus(self, **names: Value) -> "View":
        return replace(self, names={**self.names, **names})

    def text(self, template: str) -> str:
        return render(template, self.names, self.engine).strip() if template else ""

    def value(self, formula: str) -> Value:
        return evaluate(formula, self.names, self.engine) if formula else None

    def checked(self, formula: str, check: Callable[[Value], T]) -> T:
        """A formula's value, passed through something that may refuse it."""
        try:
            return check(self.value(formula))
        except FormulaError as error:
            raise placed(error, formula) from None

    def count(self, formula: str) -> int:
        return self.checked(formula, self._paid_count)

    def _paid_count(self, value: Value) -> int:
        count = how_many(value)
        self.engine.spend(count)
        return count

    def _paid_items(self, value: Value) -> Sequence[Value]:
        items = listed(value)
        self.engine.spend(5 * len(items))
        return items

    def loop(self, clause: str) -> list["View"]:
        """A view for each item of `name in list`, with its `number` and its `tag`, such as C07."""
        name, source = parse_loop(clause)
        items = self.checked(source, self._paid_items)
        digits = max(2, len(str(len(items))))
        return [
            self.plus(**{"number": n, "tag": f"{self.tag_letters}{n:0{digits}}", name: item})
            for n, item in enumerate(items, 1)
        ]

    def turns(self, spec: Repeated) -> Iterator["View"]:
        """Applies `for`, then `let`, then `when`."""
        for view in self.loop(spec.for_) if spec.for_ else [self]:
            for name, formula in spec.let.items():
                view = view.plus(**{name: view.value(formula)})
            if not spec.when or view.value(spec.when):
                yield view

    def each(self, specs: Iterable[R]) -> list[tuple[R, "View"]]:
        return [(spec, view) for spec in specs for view in self.turns(spec)]
