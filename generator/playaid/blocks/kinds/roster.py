"""`roster: x in LIST`: a grid with a row for each item."""

from collections.abc import Set
from fractions import Fraction
from typing import Self

from pydantic import model_validator

from playaid.blocks.block import Block
from playaid.blocks.feeds import text_feed
from playaid.blocks.filling import Filler
from playaid.blocks.grids.cells import Cell, GridRow
from playaid.blocks.grids.column_specs import ColumnSpec, WithColumns
from playaid.blocks.kinds.chart import ChartKind
from playaid.blocks.kinds.grid import with_blank_rows
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.blocks.tick_boxes import fed_boxes
from playaid.mends import Example, Message
from playaid.model.source_text import NO_FORMULA, Formula
from playaid.model.text.markup import on_page
from playaid.model.validation import Words
from playaid.model.values import Value
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.localised import in_language
from playaid.rules.formulas.operations import Chance, ForecastFigure, number
from playaid.rules.formulas.templates import parse_loop

_BEFORE_THE_ROWS = ("head", "when", "blank")  # These keys of a column cannot read a row's names.


class RosterSpec(WithColumns, ChartKind, kind="roster"):
    roster: Words
    """Prints a row for each item of a list, as in `figure in figures`."""
    shade: Formula = NO_FORMULA
    """Shades the rows for which this holds."""

    @model_validator(mode="after")
    def _has_columns(self) -> Self:
        if not self.columns:
            raise ValueError(Message("a roster needs `columns`", Example("Name: $(figure.name)")))
        return self

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        columns, rows = self.filled_columns(scope), []
        row_names = {parse_loop(self.roster)[0], "number", "tag"}
        for row in scope.loop(self.roster):
            names = {name: row.names[name] for name in row_names}
            cells = [_cell(spec, seen.plus(**names)) for _, spec, seen in columns]
            rows.append(GridRow(cells, shaded=bool(row.value(self.shade)), item=row.item))
        made = with_blank_rows(self, scope, columns, rows, row_names)
        filler.figures += sum(grid.length for grid in made[:1])
        return made

    def check(self, check: PageCheck, known: Set[str]) -> None:
        row_names = check.loop(self.roster, known)
        check.keys(self, known, but=("shade", "columns"))
        check.text(self.shade, known | row_names)
        for head, column in self.columns.items():
            seen = check.repeated(column, known)
            check.value([head, *(getattr(column, key) for key in _BEFORE_THE_ROWS)], seen)
            check.keys(column, seen | row_names, but=_BEFORE_THE_ROWS)


def _cell(spec: ColumnSpec, scope: PageScope) -> Cell:
    chance = scope.checked(spec.chance, _chance)
    text = scope.text(spec.text) if spec.text or chance is None else _words(chance, scope)
    boxes = fed_boxes(spec.track, scope)
    feeds = None if boxes else spec.feeds
    return Cell(
        text,
        sub=scope.text(spec.sub),
        style=spec.style,
        boxes=boxes,
        bar=None if chance is None else float(chance),
        shaded=bool(scope.value(spec.shade)),
        write=bool(feeds) or not (spec.text or spec.track or spec.chance),
        feed=text_feed(feeds, text, scope),
    )


def _words(chance: Fraction, scope: PageScope) -> str:
    figure = chance if isinstance(chance, ForecastFigure) else Chance(chance)
    return on_page(in_language(figure, scope.engine.game))


def _chance(value: Value) -> Fraction | None:
    if value is not None and not 0 <= number(value) <= 1:
        raise FormulaError(f"a chance lies between 0 and 1, not {value}")
    return value if isinstance(value, Fraction | None) else Fraction(value)
