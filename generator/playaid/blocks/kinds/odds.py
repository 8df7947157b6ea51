"""`odds: SOURCE`: each result of a rule, a table or dice, with its exact chance."""

from collections.abc import Iterable, Mapping, Set
from fractions import Fraction

from playaid.blocks.block import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.blocks.grids.printed_grid import Grid
from playaid.blocks.kinds.text import paragraphs
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.source_text import Formula
from playaid.model.text.language import Language
from playaid.model.text.markup import on_page
from playaid.model.validation import Words
from playaid.model.values import Value, find_name
from playaid.rules.context import Context
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.compiler import odds_source
from playaid.rules.formulas.localised import in_language
from playaid.rules.formulas.operations import percent
from playaid.rules.odds_summary import OddsSummary, all_blank, mean_text, short_fractions, summarise
from playaid.rules.plain_values import by_result, key_text

ColumnCells = tuple[Column, list[Cell]]


class OddsSpec(BlockKind, kind="odds"):
    odds: Formula
    """Dice, `tables.name` or `rules.name(a=1)`. Each result prints with its exact chance."""
    show: list[Words] = []
    """The table's columns, or the rule's results, to print."""
    at_least: bool = False
    """Adds the chance of each number or more."""
    at_most: bool = False
    """Adds the chance of each number or less."""
    mean: bool = True
    """Whether the mean of a number is printed."""
    fold: bool = True
    """Whether the numbers under 0.05% at each end of a long list share one row."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        game = scope.engine.game
        try:
            source = odds_source(self.odds).run(scope.names, scope.engine)
            results = by_result(scope.engine.odds(source))
            results = {name: results[name] for name in chosen(self.show, results)}
            summaries = {
                name: summarise(
                    chances,
                    lambda value: on_page(in_language(value, game)),
                    self.fold,
                    game.language,
                )
                for name, chances in results.items()
            }
        except FormulaError as error:
            raise placed(error, self.odds) from None
        if (self.at_least or self.at_most) and all(s.mean is None for s in summaries.values()):
            key = "at_least" if self.at_least else "at_most"
            raise fault(self.odds, f"`{key}` is for numbers, and no result here is one; remove it")
        note_chances(source, results, scope.engine)
        blocks: list[Block] = []
        for name, summary in summaries.items():
            blocks.append(self._grid(name, summary, game))
            if self.mean and summary.mean is not None and len(summary.lines) > 1:
                scope.engine.note_average(source, name, {}, summary.mean)
                mean = game.language.number(mean_text(summary.mean))
                blocks += paragraphs([scope.say("mean", mean=mean)], "note")
        return blocks

    def _grid(self, name: str, summary: OddsSummary, game: Game) -> Grid:
        lines, language = summary.lines, game.language
        labels = result_column(name, game), [Cell(line.label, style="strong") for line in lines]
        bars, *fractions = chance_columns([line.chance for line in lines], language)
        running = []
        if self.at_least and summary.mean is not None:
            running.append(
                _running(language.say("at_least"), [line.at_least for line in lines], language)
            )
        if self.at_most and summary.mean is not None:
            running.append(
                _running(language.say("at_most"), [line.at_most for line in lines], language)
            )
        # Fractions are left out beside a running total, as they would be mistaken for that total.
        return grid_of([labels, bars, *(running or fractions)])

    def names_as_labels(self, game: Game) -> Iterable[str]:
        for kind, name in odds_source(self.odds).qualified_names:
            if kind == "rules" and (rule := game.rules.find(name)):
                yield from rule.results

    def check(self, check: PageCheck, known: Set[str]) -> None:
        check.keys(self, known, but=["odds"])
        try:
            check.formula(odds_source(self.odds), self.odds, known)
        except FormulaError as error:
            raise placed(error, self.odds) from None


def _running(head: str, chances: list[Fraction | None], language: Language) -> ColumnCells:
    return Column(head, "right"), [
        Cell("" if c is None else chance_text(c, language)) for c in chances
    ]


def grid_of(columns: list[ColumnCells]) -> Grid:
    rows = zip(*(cells for _, cells in columns), strict=True)
    return Grid(
        columns=[column for column, _ in columns], rows=[GridRow(list(row)) for row in rows]
    )


def result_column(name: str, game: Game) -> Column:
    """Return a printed column that is headed with the name of a table's column or rule's result."""
    head = game.translation.of(name) or (game.language.say("result") if name == "result" else name)
    return Column(game.markup.read(head).replace("_", " "), name=str(name))


def chance_text(chance: Fraction, language: Language) -> str:
    return language.number(percent(chance, 1))


def chance_columns(chances: list[Fraction], language: Language) -> list[ColumnCells]:
    """Return a column of bars, and one of fractions if they are short enough to read."""
    bars = [Cell(chance_text(chance, language), bar=float(chance)) for chance in chances]
    columns = [(Column(language.say("chance")), bars)]
    if fractions := short_fractions(chances):
        cells = [Cell(fraction, style="quiet") for fraction in fractions]
        columns.append((Column(language.say("exactly"), "right"), cells))
    return columns


def chosen(wanted: list[str], values: Mapping[str, Iterable[Value]]) -> list[str]:
    """Return the names that `show` asks for.

    By default, return all except those that are empty or start with an underscore.
    """
    names = list(values)
    for name in wanted:
        if find_name(name, names) is None:
            raise fault(name, f"there is no {shown(name)} to show", suggestion(name, names))
    worth_showing = [n for n in names if not n.startswith("_") and not all_blank(values[n])]
    return [find_name(name, names) or name for name in wanted] or worth_showing or names


def note_chances(
    source: Value, results: dict[str, dict[Value, Fraction]], context: Context
) -> None:
    """Records each printed chance, so that `diff` can say which have moved."""
    for name, values in results.items():
        for value, chance in values.items():
            context.note_chance(source, f"{name}: {key_text(value)}", {}, chance)
