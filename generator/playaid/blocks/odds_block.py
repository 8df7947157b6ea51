"""`odds: SOURCE`: each result of a rule, a table or dice, with its exact chance."""

from collections.abc import Set
from fractions import Fraction

from playaid.blocks.filled import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.grid_block import Grid
from playaid.blocks.grid_cells import Cell, Column, Row
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.messages import shown, suggestion
from playaid.model.markup import on_page
from playaid.model.source_text import Formula
from playaid.model.validation import Words
from playaid.model.values import Value, find_name
from playaid.rules.context import Context
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.compiler import odds_source
from playaid.rules.formulas.operations import percent, show
from playaid.rules.plain_values import by_result, key_text

CHANCE_COLUMNS = [Column("Chance"), Column("Exactly", "right")]
_LONGEST_FRACTION = 19  # characters; a longer one tells a reader nothing


class OddsSpec(BlockKind, kind="odds"):
    odds: Formula
    """A rule with its inputs, a table or dice: every result and its chance."""
    show: list[Words] = []
    """Which of the table's columns, or the rule's results."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        try:
            source = odds_source(self.odds).run(scope.names, scope.engine)
            results = by_result(scope.engine.odds(source))
        except FormulaError as error:
            raise placed(error, self.odds) from None
        results = {name: results[name] for name in chosen(self.show, list(results))}
        note_chances(source, results, scope.engine)
        return [_grid(name, chances) for name, chances in results.items()]

    def check(self, check: PageCheck, known: Set[str]) -> None:
        check.keys(self, known, but=["odds"])
        try:
            check.formula(odds_source(self.odds), self.odds, known)
        except FormulaError as error:
            raise placed(error, self.odds) from None


def _grid(name: str, chances: dict[Value, Fraction]) -> Grid:
    rows = [
        Row([Cell(on_page(show(v)), style="strong"), *chance_cells(c)]) for v, c in chances.items()
    ]
    return Grid(columns=[result_column(name), *CHANCE_COLUMNS], rows=rows)


def result_column(name: str) -> Column:
    return Column(name.replace("_", " "))


def chance_cells(chance: Fraction) -> list[Cell]:
    exact = str(chance) if len(str(chance)) <= _LONGEST_FRACTION else ""
    return [Cell(percent(chance, 1), bar=float(chance)), Cell(exact, style="quiet")]


def chosen(wanted: list[str], names: list[str]) -> list[str]:
    """The names that `show` asks for, or all of them."""
    for name in wanted:
        if find_name(name, names) is None:
            raise fault(name, f"there is no {shown(name)} to show; {suggestion(name, names)}")
    return [find_name(name, names) or name for name in wanted] or names


def note_chances(
    source: Value, results: dict[str, dict[Value, Fraction]], context: Context
) -> None:
    """Records each printed chance, so that `diff` can say which have moved."""
    for name, values in results.items():
        for value, chance in values.items():
            context.note_chance(source, f"{name}: {key_text(value)}", {}, chance)
