"""Holds the names that one part of a page can see, and evaluates its formulas."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

from playaid.blocks.feed_register import FeedRegister
from playaid.model.block_spec import Repeated
from playaid.model.source_text import Formula, Template
from playaid.model.text.markup import on_page
from playaid.model.values import Value
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.compiler import evaluate
from playaid.rules.formulas.game_functions import GAME_FUNCTIONS, tags
from playaid.rules.formulas.operations import how_many, listed
from playaid.rules.formulas.templates import parse_loop, render, rendered
from playaid.rules.formulas.text_functions import one_of

if TYPE_CHECKING:  # A worker imports this module with the blocks, but runs no rules.
    from playaid.rules.rule_engine import RuleEngine

R = TypeVar("R", bound=Repeated)
T = TypeVar("T")
# Counters, figures and trees take one of these fills, which differ in greyscale too.
SHADINGS = ("solid", "outline", "tint")
# A card's head may have a band in one of these styles.
BANDS = ("solid", "split", "tint", "striped", "double", "dotted", "plain")


def forecasts(source: str) -> bool:
    """Return whether a formula or a template asks for a forecast."""
    return "forecast(" in source


@dataclass(frozen=True)
class PageScope:
    """Evaluates formulas and templates with `names`. Each `tag` starts with `tag_letters`."""

    engine: "RuleEngine"
    names: Scope
    tag_letters: str = ""
    feeds: FeedRegister | None = None  # This is set on a sheet that can be filled in on screen.
    for_players: bool = False  # If true, blocks leave out what is hidden from the players.
    # Gives the number of the item behind a list's member, from the member and its position.
    item_of: Callable[[Value, int], int] | None = None
    item: int = 0  # This is the number of the aid's item that the enclosing loops have reached.
    in_flow: bool = False  # Blocks here run through the columns and pages of a sheet.
    has_forecast: bool = False  # One of the names from `let` holds a forecast.

    def plus(self, **names: Value) -> "PageScope":
        # This runs for every cell of a roster, and `dataclasses.replace` takes five times as long.
        scope = object.__new__(PageScope)
        vars(scope).update(vars(self), names={**self.names, **names})
        return scope

    def text(self, template: Template) -> str:
        if not template:
            return ""
        return self.engine.users_words.attributed(rendered(template, self.names, self.engine))

    def say(self, name: str, /, **values: object) -> str:
        """Return one of playaid's own phrases, in the pack's language."""
        return on_page(self.engine.game.language.say(name, **values))

    def icon(self, template: Template) -> str:
        """Return the page text of the icon that the template names, or "" if it names none."""
        try:
            name = render(template, self.names, self.engine) if template else ""
            return str(GAME_FUNCTIONS["icon"](self.engine, name))
        except FormulaError as error:
            raise placed(error, template) from None

    def value(self, formula: Formula) -> Value:
        return evaluate(formula, self.names, self.engine) if formula else None

    def checked(self, formula: Formula, check: Callable[[Value], T]) -> T:
        """Evaluate the formula and return `check` of its value. Report errors at the formula."""
        try:
            return check(self.value(formula))
        except FormulaError as error:
            raise placed(error, formula) from None

    def count(self, formula: Formula) -> int:
        return self.checked(formula, self._paid_count)

    def _paid_count(self, value: Value) -> int:
        count = how_many(value)
        self.engine.spend(count)
        return count

    def _paid_items(self, value: Value) -> Sequence[Value]:
        items = listed(value)
        self.engine.spend(5 * len(items))
        return items

    def loop(self, clause: str) -> list["PageScope"]:
        """Return a scope for each item of `name in list`.

        Each scope also has the item's `number` and its `tag`, such as C07.
        """
        name, source = parse_loop(clause)
        items = self.checked(source, self._paid_items)
        tagged = zip(items, tags(self.tag_letters, len(items)), strict=True)
        return [
            replace(
                self,
                names={**self.names, "number": n, "tag": tag, name: item},
                item=(self.item_of and self.item_of(item, n)) or self.item,
            )
            for n, (item, tag) in enumerate(tagged, 1)
        ]

    def let(self, formulas: Mapping[str, Formula]) -> "PageScope":
        """Return a scope with these names added. Each formula sees the names before it."""
        if not formulas:
            return self
        scope = replace(self, has_forecast=True) if any(map(forecasts, formulas.values())) else self
        for name, formula in formulas.items():
            scope = scope.plus(**{name: scope.value(formula)})
        return scope

    def turns(self, spec: Repeated) -> Iterator["PageScope"]:
        """Yield a scope for each time that `spec` prints, by its `for`, `let` and `when`."""
        for scope in self.loop(spec.for_) if spec.for_ else [self]:
            scope = scope.let(spec.let)
            if not spec.when or scope.value(spec.when):
                yield scope

    def each(self, specs: Iterable[R]) -> list[tuple[R, "PageScope"]]:
        return [(spec, scope) for spec in specs for scope in self.turns(spec)]


def shading(style: Template, scope: PageScope, known: tuple[str, ...] = SHADINGS) -> str:
    """Fill in the `style` template and return it. Raise an error unless it is one of `known`."""
    try:
        return one_of(scope.text(style), known)
    except FormulaError as error:
        raise placed(error, style) from None
