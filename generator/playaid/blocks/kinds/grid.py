"""`grid: [[TEXT, TEXT]]` or `grid: FILE`: rows as typed, with their heads and merged cells."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator, model_validator

from playaid.blocks.block import Block
from playaid.blocks.filling import Filler
from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.blocks.grids.chart_keys import column_called, results_in
from playaid.blocks.grids.column_specs import ColumnSpec, FilledColumn, WithColumns
from playaid.blocks.grids.merges import Position, merged_positions
from playaid.blocks.grids.printed_grid import Grid
from playaid.blocks.kinds.chart import ChartKind, charted
from playaid.blocks.page_scope import PageScope
from playaid.blocks.tick_boxes import fed_boxes
from playaid.errors import fault
from playaid.mends import Example, Message, SetKey
from playaid.messages import counted, shown, suggestion
from playaid.model.block_spec import Repeated
from playaid.model.game import Game
from playaid.model.source_text import Keyword, Template
from playaid.model.text.cell_text import JOINS_ABOVE, JOINS_LEFT, with_ratios
from playaid.model.text.inline import BOLD
from playaid.model.text.markup import ICON_NAME, on_page
from playaid.model.validation import Words
from playaid.positions import place_of

_ESCAPED = (f"\\{JOINS_LEFT}", f"\\{JOINS_ABOVE}")
_WHOLLY_BOLD = re.compile(f"^{BOLD}([^{BOLD}]*){BOLD}$")


class GridRowSpec(Repeated):
    shorthand = {"type": "array"}

    cells: list[Template]
    """The words of each cell."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"cells": data} if isinstance(data, list) else data


def _rows_or_file(data: Any, as_rows: ValidatorFunctionWrapHandler) -> Any:
    if isinstance(data, dict):
        example = Example("{grid: charts.xlsx, sheet: Terrain}")
        raise ValueError(Message("`grid` needs a list of rows, or a file's name alone", example))
    return Keyword.read(data) if isinstance(data, str) else as_rows(data)


class _TypedRow(NamedTuple):
    """Holds a row's cells as they were typed, and as they print."""

    typed: Sequence[str]
    texts: list[str]


class GridSpec(WithColumns, ChartKind, kind="grid"):
    """Its rows give the words. Its heads are its first rows, or else the keys of its `columns`."""

    grid: Annotated[
        list[GridRowSpec],
        WrapValidator(_rows_or_file, json_schema_input_type=list[GridRowSpec] | Words),
    ]
    """The rows, each a list of cells, or a workbook or a CSV, Markdown or HTML file. A cell of `<`
    joins the one to its left, and `^` the one above."""
    sheet: Words = ""
    """Which sheet of a workbook, or which table of a document by its heading."""
    heads: int | None = Field(None, ge=0, le=6)
    """How many of the rows are the header. A file has one, or as many as its merged heads need."""

    @property
    def file(self) -> Keyword | None:
        given: object = self.grid
        return given if isinstance(given, Keyword) else None

    @property
    def is_chart(self) -> bool:
        return super().is_chart or self.heads is not None or self.file is not None

    @model_validator(mode="after")
    def _sheet_has_a_file(self) -> Self:
        if self.sheet and not self.file:
            raise ValueError("`sheet` picks a part of a file, and these rows are typed; remove it")
        return self

    @model_validator(mode="after")
    def _columns_have_no_words(self) -> Self:
        for key in ("text", "sub", "chance", "shade", "feeds"):
            if any(getattr(column, key) for column in self.columns.values()):
                raise ValueError(f"a grid's rows give its words, so its columns take no `{key}`")
        return self

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        rows = self._rows(scope, filler)
        merges = merged_positions([row.typed for row in rows], strict=self.is_chart)
        heads = self._head_count(rows, merges)
        listed = [] if heads else self.filled_columns(scope)
        width = len(listed) or max((len(row.texts) for row in rows), default=1)
        cells = [_cells(row, width, is_head=at < heads) for at, row in enumerate(rows)]
        for number, ((top, left), *others) in enumerate(merges, 1):
            cells[top][left].merge = number
            for r, c in others:
                cells[r][c] = cells[top][left]
        columns = listed or self._headed_columns(cells[:heads], width, scope)
        self._check_key_is_used(cells[heads:], scope)
        return with_blank_rows(self, scope, columns, [_styled(r, columns) for r in cells[heads:]])

    def _rows(self, scope: PageScope, filler: Filler) -> list[_TypedRow]:
        if not self.file:
            each = scope.each(self.grid)
            return [_TypedRow(row.cells, [*map(seen.text, row.cells)]) for row, seen in each]
        return [
            _TypedRow(row, [_page_text(cell, scope.engine.game) for cell in row])
            for row in self.read_file(scope.text(self.file), filler)
        ]

    def read_file(self, name: str, filler: Filler) -> Sequence[Sequence[str]]:
        """Return the cells of its file, which has this name once its placeholders are filled."""
        where = place_of(self.file, self.place)
        return filler.read_chart(filler.file(name, where, "file"), where, self.sheet)

    def _head_count(self, rows: list[_TypedRow], merges: list[list[Position]]) -> int:
        """Return the number of rows of header. Refuse one that would cut through a merged cell."""
        heads = int(bool(self.file)) if self.heads is None else self.heads
        for (top, left), *_, (bottom, right) in merges:
            if self.heads is None and top < heads:
                # A spanning head has a row of heads under it.
                is_corner = left == 0 and right + 1 < len(rows[top].typed)
                heads = max(heads, bottom + 1 + (right > left and not is_corner))
            elif top < heads <= bottom:
                wrong = "this merged cell lies partly in the header and partly below it"
                raise fault(
                    rows[top].typed[left], wrong, SetKey(("heads",), str(bottom + 1), at=self.place)
                )
        if heads and heads >= len(rows) and not (self.fill or "blank" in self.model_fields_set):
            wrong = f"no rows are left under {counted(heads, 'row')} of header"
            raise fault(self, f"{wrong}; add some, or lower `heads`")
        return heads

    def _headed_columns(
        self, header: list[list[Cell]], width: int, scope: PageScope
    ) -> list[FilledColumn]:
        """Return the columns under these rows, with the styles that `columns` gives by head."""
        stacks = [[row[at] for row in header] or [Cell()] for at in range(width)]
        columns = [Column(own.text, above=above, merge=own.merge) for *above, own in stacks]
        filled = [FilledColumn(column, ColumnSpec.model_construct(), scope) for column in columns]
        for name, spec in self.columns.items():
            if spec.for_ or spec.when:
                raise fault(spec, "the rows give these columns, so they take no `for` or `when`")
            was = columns[at := column_called(name, columns, scope)]
            column = spec.column(was.head if spec.head is None else scope.text(spec.head), name)
            column = replace(column, above=was.above, merge=was.merge)
            filled[at] = FilledColumn(column, spec, scope.let(spec.let))
        return filled

    def _check_key_is_used(self, rows: list[list[Cell]], scope: PageScope) -> None:
        """Refuse an entry of the key that would neither colour a cell nor be listed."""
        entries = self.key_entries(scope)
        held = {
            name
            for row in rows
            for cell in row
            if entries
            for name in results_in(cell.text, entries)
        }
        used = [entries[name] for name in held if name in entries]
        for name, entry in self.key.items():
            if not (entry.means or any(entry is each for each in used)):
                raise fault(entry, f"no cell holds {shown(name)}", suggestion(name, sorted(held)))


def _page_text(cell: str, game: Game) -> str:
    """Return a file's cell as it prints. Refuse one that is only an icon's name, if it has none."""
    page = on_page(cell)
    if translated := game.translation.of(cell):
        page = page.replace(cell, translated) if cell in page else translated
    text = game.markup.read(page)
    if game.markup.enabled and text == cell and (icon := re.fullmatch(f":({ICON_NAME}):", text)):
        raise fault(cell, game.markup.unknown(icon[1]))
    return text


def _cells(row: _TypedRow, width: int, is_head: bool) -> list[Cell]:
    """Return a row's cells, filled up to the grid's width."""
    if len(row.texts) > width:
        mend = "put text that holds a comma in quotes"
        raise fault(
            row.typed[0], f"this row has {len(row.texts)} cells for {width} columns; {mend}"
        )
    texts = [text[1:] if text in _ESCAPED else text for text in row.texts]
    if is_head:  # Heads have their own weight, whatever their file's is.
        texts = with_ratios([_WHOLLY_BOLD.sub(r"\1", text) for text in texts])
    return [*map(Cell, texts), *(Cell() for _ in range(width - len(texts)))]


def _styled(cells: list[Cell], columns: list[FilledColumn]) -> GridRow:
    return GridRow(
        [
            replace(cell, style=spec.style, boxes=[] if cell.text else fed_boxes(spec.track, at))
            for cell, (_, spec, at) in zip(cells, columns, strict=True)
        ]
    )


def with_blank_rows(
    spec: WithColumns,
    scope: PageScope,
    columns: list[FilledColumn],
    rows: list[GridRow],
    row_names: Set[str] = frozenset(),
) -> list[Block]:
    """Return a grid of these rows and the blank ones that `spec` asks for, unless it is empty."""
    blank = GridRow([column.blank_cell(row_names) for column in columns])
    rows = rows + [_adding(blank, spec, scope, columns) for _ in range(scope.count(spec.blank))]
    heads, spare = [each.column for each in columns], blank if spec.fill else None
    grid = Grid(columns=heads, rows=rows, spare=spare)
    return charted(spec, grid, scope) if heads and (rows or spare) else []


def _adding(
    blank: GridRow, spec: WithColumns, scope: PageScope, columns: list[FilledColumn]
) -> GridRow:
    """Return a blank row. If the block has `adds`, filling the row in adds it to a list."""
    if not (row := spec.adds and spec.adds.blank_row(scope)):
        return blank
    return GridRow(
        [column.adding(cell, row) for column, cell in zip(columns, blank.cells, strict=True)]
    )
