"""The names that one part of a page can see."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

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
from playaid.rules.rule_engine import RuleEngine

R = TypeVar("R", bound=Repeated)
T = TypeVar("T")
# The fills of counters, figures and trees, which differ in greyscale too.
SHADINGS = ("solid", "outline", "tint")
BANDS = ("solid", "split", "tint", "striped", "double", "dotted", "plain")  # of a card's head


def forecasts(source: str) -> bool:
    """Whether a formula or a template asks for a forecast."""
    return "forecast(" in source


@dataclass(frozen=True)
class PageScope:
    """Works out formulas and templates with these names. `tag_letters` start each `tag`."""

    engine: RuleEngine
    names: Scope
    tag_letters: str = ""
    feeds: FeedRegister | None = None  # on a sheet that can be filled in on screen
    for_players: bool = False  # so a block leaves out what is hidden from them
    # Gives the number of the item behind a list's member, from the member and its position.
    item_of: Callable[[Value, int], int] | None = None
    item: int = 0  # of the aid, which the loops round this scope have come to
    has_forecast: bool = False  # one of its `let` names is a forecast

    def plus(self, **names: Value) -> "PageScope":
        # Every cell of a roster asks for one, and `replace` takes five times as long.
        scope = object.__new__(PageScope)
        vars(scope).update(vars(self), names={**self.names, **names})
        return scope

    def text(self, template: Template) -> str:
        if not template:
            return ""
        return self.engine.users_words.attributed(rendered(template, self.names, self.engine))

    def say(self, name: str, /, **values: object) -> str:
        """One of playaid's own words, in the pack's language."""
        return on_page(self.engine.game.language.say(name, **values))

    def icon(self, template: Template) -> str:
        """The page text of the icon that the template names. No name gives no icon."""
        try:
            name = render(template, self.names, self.engine) if template else ""
            return str(GAME_FUNCTIONS["icon"](self.engine, name))
        except FormulaError as error:
            raise placed(error, template) from None

    def value(self, formula: Formula) -> Value:
        return evaluate(formula, self.names, self.engine) if formula else None

    def checked(self, formula: Formula, check: Callable[[Value], T]) -> T:
        """A formula's value, passed through something that may refuse it."""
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
        """A scope for each item of `name in list`, with its `number` and its `tag`, such as C07."""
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
        """With these further names, each of which sees those before it."""
        if not formulas:
            return self
        scope = replace(self, has_forecast=True) if any(map(forecasts, formulas.values())) else self
        for name, formula in formulas.items():
            scope = scope.plus(**{name: scope.value(formula)})
        return scope

    def turns(self, spec: Repeated) -> Iterator["PageScope"]:
        """Applies `for`, then `let`, then `when`."""
        for scope in self.loop(spec.for_) if spec.for_ else [self]:
            scope = scope.let(spec.let)
            if not spec.when or scope.value(spec.when):
                yield scope

    def each(self, specs: Iterable[R]) -> list[tuple[R, "PageScope"]]:
        return [(spec, scope) for spec in specs for scope in self.turns(spec)]


def shading(style: Template, scope: PageScope, known: tuple[str, ...] = SHADINGS) -> str:
    """The one of the known styles that a template comes to."""
    try:
        return one_of(scope.text(style), known)
    except FormulaError as error:
        raise placed(error, style) from None
