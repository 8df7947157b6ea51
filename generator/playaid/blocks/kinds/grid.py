"""`grid: [[TEXT, TEXT]]`: rows as typed. Rosters, tables and odds print as a `Grid` too."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from typing import Any, Self

from pydantic import model_validator

from playaid.blocks.block import Block, LabelAttribute, Room, Stretching, arrange
from playaid.blocks.filling import Filler
from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.blocks.grids.column_specs import ColumnSpec, FilledColumn, WithColumns
from playaid.blocks.grids.column_widths import (
    AFTER_BAR,
    MeasuredColumn,
    by_column,
    cell_extent,
    cell_height,
    choose_widths,
    text_size,
)
from playaid.blocks.page_scope import PageScope
from playaid.blocks.tick_boxes import TickBox, boxes_extent, fed_boxes, grown_boxes, size_boxes
from playaid.errors import fault
from playaid.model.block_spec import Repeated
from playaid.model.source_text import Template
from playaid.typography import measures
from playaid.typography.fonts import can_be_typed
from playaid.typography.measures import PT, SMALLEST
from playaid.typography.metrics import Extent, TypeSize, extent, line_count

_LONGEST_BAR = 45.0  # mm
_FEW_ROWS = 8  # A grid with no more rows than this is not split between pages.
_ROOMY, _LEAST_PADDING = 1.5, 0.3  # mm on each side of a cell
_HEAD_SLACK = 0.08  # mm. An estimate that is slightly too tall avoids a second layout.
_FIELD_INSET = 0.8  # mm before the text in a form field


class GridRowSpec(Repeated):
    shorthand = {"type": "array"}

    cells: list[Template]
    """The words of each cell."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"cells": data} if isinstance(data, list) else data


class GridSpec(WithColumns, kind="grid"):
    """Its columns give heads and styles; its rows give the words."""

    grid: list[GridRowSpec]
    """The rows, each a list of its cells' words."""

    @model_validator(mode="after")
    def _columns_have_no_words(self) -> Self:
        for key in ("text", "sub", "chance", "shade", "feeds"):
            if any(getattr(column, key) for column in self.columns.values()):
                raise ValueError(f"a grid's rows give its words, so its columns take no `{key}`")
        return self

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        typed = scope.each(self.grid)
        plain = FilledColumn(Column(), ColumnSpec.model_construct(), scope)
        widest = max((len(row.cells) for row, _ in typed), default=1)
        columns = self.filled_columns(scope) or [plain] * widest
        rows = [_typed_row(row, seen, columns) for row, seen in typed]
        return with_blank_rows(self, scope, columns, rows)


def _typed_row(row: GridRowSpec, scope: PageScope, columns: list[FilledColumn]) -> GridRow:
    if (missing := len(columns) - len(row.cells)) < 0:
        mend = "put text that holds a comma in quotes"
        raise fault(row, f"this row has {len(row.cells)} cells for {len(columns)} columns; {mend}")
    texts = [*map(scope.text, row.cells), *[""] * missing]
    return GridRow(
        [
            Cell(text, style=spec.style, boxes=[] if text else fed_boxes(spec.track, at))
            for text, (_, spec, at) in zip(texts, columns, strict=True)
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
    return [Grid(columns=heads, rows=rows, spare=spare)] if heads and (rows or spare) else []


def _adding(
    blank: GridRow, spec: WithColumns, scope: PageScope, columns: list[FilledColumn]
) -> GridRow:
    """Return a blank row. If the block has `adds`, filling the row in adds it to a list."""
    if not (row := spec.adds and spec.adds.blank_row(scope)):
        return blank
    return GridRow(
        [column.adding(cell, row) for column, cell in zip(columns, blank.cells, strict=True)]
    )


@dataclass(kw_only=True)
class Grid(Block):
    """Holds a printed table.

    Its header repeats on each page. When no column has a head, there is no header.
    """

    kind = "grid"
    header_rows = 1

    columns: list[Column]
    rows: list[GridRow]
    spare: GridRow | None = None  # This blank row is repeated to fill the last page.

    side: float = 0  # Each cell has this many mm of padding on each side.
    size: float = 0
    small: float = 0  # If the grid's type had to shrink, this is the size of its heads.
    bar: float = 0  # A bar for a chance of 100% is this many mm long.
    whole: bool = False  # The grid is not split between pages.
    tall: bool = False  # Spare rows are as tall as rows of two lines.
    grown: bool = False  # Its tick boxes are larger than usual.

    def arranged(self, room: Room) -> Sequence[Block]:
        grid = self._with_boxes_sized(room)
        columns = grid._by_column()
        if len(columns) >= 5 and not _fits_at_smallest(columns, room):
            return arrange(self._halves(), room, self.id)
        side, fitted, extents = _fit(columns, room)
        widths = choose_widths(columns, extents, room.width)
        if any(column.has_track for column in columns):
            grid = grid._with_cells(lambda cell, at: _in_fives(cell, widths[at] - 2 * side))
        if room.form:
            grid = grid._with_cells(lambda cell, at: _in_a_field(cell, widths[at], fitted))
        # A column for writing in has a rule on each side.
        ruled = [False, *(a.is_written_in or b.is_written_in for a, b in pairwise(columns))]
        arranged = replace(
            grid,
            columns=[
                replace(column, share=round(100 * width / room.width, 3), ruled=rule)
                for column, width, rule in zip(self.columns, widths, ruled, strict=True)
            ],
            side=side,
            size=fitted.size,
            small=fitted.small if fitted.size < room.type.size else 0,
            bar=_bar_length(columns, [width - 2 * side for width in widths], fitted),
            whole=len(self.rows) <= _FEW_ROWS and not self.spare,
            tall=not room.card and any(cell.sub for row in self.rows for cell in row.cells),
        )
        return [arranged]

    def estimated_height(self, room: Room) -> float:
        rows = sum(self._row_height(row, room) for row in self.rows)
        spare = self.count and self.count * self.spare_row_height(room)
        return self._head_height(room) + rows + spare

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        """Yield each cell's text, labelled with its row's first cell and its column's head."""
        for first, *cells in (row.cells for row in self.rows if row.cells):
            for column, cell in zip(self.columns[1:], cells, strict=False):
                yield f"{first.text} {column.head}".strip(), cell.text
            if not any(cell.text for cell in cells):
                yield self.columns[0].head, first.text

    def stretching(self) -> Stretching:
        return Stretching.ROWS if self.spare else Stretching.NONE

    def spare_row_height(self, room: Room) -> float:
        own = self._row_height(self.spare, room) if self.spare else 0
        return max(measures.TALL_ROW * self.tall, own, room.spacing.line)

    def shape(self) -> object:
        """Return which cells are form fields, as one that outgrew its field could not be edited."""
        return [bool(cell.typed) for row in self.rows for cell in row.cells]

    def labels_with_values(self) -> Iterable[LabelAttribute]:
        for column, cells in by_column(self.columns, self.rows):
            yield LabelAttribute(column, "head", [cell.text for cell in cells])

    def least_width(self, room: Room) -> float:
        columns = self._with_boxes(size_boxes)._by_column()
        return sum(column.extent(room, 2 * _LEAST_PADDING).least for column in columns)

    @property
    def length(self) -> int:
        return len(self.rows)

    def sliced(self, part: slice) -> Self:
        return replace(self, rows=self.rows[part])

    def without_head(self) -> Self:
        return replace(self, columns=[replace(column, head="") for column in self.columns])

    def gap_between_slices(self, room: Room) -> float | None:
        return None if self.whole else 0

    def _cell_widths(self) -> list[float]:
        return [self.width * column.share / 100 - 2 * self.side for column in self.columns]

    def _head_height(self, room: Room) -> float:
        size = self.small or room.type.small
        lines = max(
            line_count(column.head, size, width, 600, room.label_spacing)
            for column, width in zip(self.columns, self._cell_widths(), strict=True)
        )
        padding = 2 * measures.HEAD_PADDING.mm(size) + measures.HEAD_RULE.mm + _HEAD_SLACK
        return lines and lines * measures.HEAD_LEADING * size * PT + padding

    def _row_height(self, row: GridRow, room: Room) -> float:
        room = room._replace(type=room.type._replace(size=self.size))
        cells = zip(row.cells, self._cell_widths(), strict=False)
        return max(cell_height(cell, width, room) for cell, width in cells)

    def _by_column(self) -> list[MeasuredColumn]:
        return by_column(self.columns, [*self.rows, *filter(None, [self.spare])])

    def _with_rows(self, change: Callable[[list[Cell]], list[Cell]]) -> Self:
        rows = [GridRow(change(row.cells), row.shaded, row.item) for row in self.rows]
        spare = self.spare and GridRow(change(self.spare.cells), self.spare.shaded)
        return replace(self, rows=rows, spare=spare)

    def _with_cells(self, change: Callable[[Cell, int], Cell]) -> Self:
        """Return a copy with each cell replaced by `change(cell, column_index)`."""
        return self._with_rows(lambda cells: [change(cell, at) for at, cell in enumerate(cells)])

    def _with_boxes(self, sized: Callable[[list[TickBox]], list[TickBox]]) -> Self:
        return self._with_cells(
            lambda cell, _: replace(cell, boxes=sized(cell.boxes)) if cell.boxes else cell
        )

    def _with_boxes_sized(self, room: Room) -> Self:
        """Size the tick boxes. Enlarge them if the sheet has room and no cell would wrap."""
        if room.is_spacious and any(cell.boxes for row in self.rows for cell in row.cells):
            grown = replace(self._with_boxes(grown_boxes), grown=True)
            if _is_unwrapped(grown._by_column(), room, room.type.size - room.type.grown):
                return grown
        return self._with_boxes(size_boxes)

    def _halves(self) -> list["Grid"]:
        """Split the grid in two. Each part has the first column and half of the others."""

        def half(part: slice) -> "Grid":
            columns = [replace(c, width=0) for c in self.columns[:1] + self.columns[part]]
            return replace(self._with_rows(lambda cells: cells[:1] + cells[part]), columns=columns)

        middle = len(self.columns) // 2 + 1
        return [half(slice(1, middle)), half(slice(middle, None))]


def _is_unwrapped(columns: list[MeasuredColumn], room: Room, size: float) -> bool:
    """Return whether no cell needs to wrap in type of this size."""
    sized = room._replace(type=TypeSize(size))
    given = [each.column.width * room.width / 100 for each in columns]
    wanted = [each.extent(sized, _ROOMY).most for each in columns]
    return sum(map(max, given, wanted) if 0 in given else wanted) <= room.width


def _largest_type(columns: list[MeasuredColumn], room: Room) -> float:
    """Return the largest type size for a grid on a sheet whose type has grown.

    The grid grows only as far as keeps each cell on one line. A grid of prose wraps at any size, so
    it grows fully.
    """
    size = room.type.size
    if not room.type.grown:
        return size
    sizes = [size - half / 2 for half in range(round(2 * room.type.grown) + 1)]
    least = sum(column.extent(room, _ROOMY).least for column in columns)
    prose = least < room.width * 0.7 and not any(column.has_track for column in columns)
    fitting = (each for each in sizes if _is_unwrapped(columns, room, each))
    return next(fitting, size if prose else sizes[-1])


def _fits_at_smallest(columns: list[MeasuredColumn], room: Room) -> bool:
    smallest = room._replace(type=TypeSize(SMALLEST))
    return sum(column.extent(smallest, _LEAST_PADDING).least for column in columns) <= room.width


def _fit(columns: list[MeasuredColumn], room: Room) -> tuple[float, TypeSize, list[Extent]]:
    """Return the padding, type size and column extents at which the grid fits its room.

    A grid that is too wide loses padding first, then type size, and only then breaks words.
    """
    boxed, full = any(column.has_track for column in columns), _largest_type(columns, room)
    roomy = _ROOMY if room.width > 70 else 0.8
    for side, size in ((roomy, full), (0.7, full), (0.5, 8), (_LEAST_PADDING, SMALLEST)):
        fitted = TypeSize(min(size, full))
        extents = [column.extent(room._replace(type=fitted), side) for column in columns]
        # Padding also shrinks to keep a row of boxes on one line, as it reads badly when it wraps.
        if sum(e.most if boxed and side > 0.8 else e.least for e in extents) <= room.width:
            break
    return side, fitted, extents


def _bar_length(columns: list[MeasuredColumn], widths: list[float], type_: TypeSize) -> float:
    """Return the length in mm of a full bar. All of a grid's bars share it, to be comparable."""
    spaces = [
        width - AFTER_BAR - 0.3 - cell_extent(replace(cell, bar=None), type_).most
        for width, column in zip(widths, columns, strict=True)
        for cell in column.cells
        if cell.bar is not None
    ]
    return max(3.0, min([_LONGEST_BAR, *spaces]))


def _in_a_field(cell: Cell, width: float, type_: TypeSize) -> Cell:
    """Make a cell that feeds a column into a form field, if its text fits on one line."""
    if not (cell.feed and can_be_typed(cell.text)):
        return cell
    size = text_size(cell, type_)
    fits = extent(cell.text, size, 600).most * 1.03 + _FIELD_INSET < width
    return replace(cell, typed=round(size, 1)) if fits else cell


def _in_fives(cell: Cell, room: float) -> Cell:
    """Make a cell's boxes wrap after a multiple of five, if that takes no more lines."""
    count = len(cell.boxes)
    if count <= 5 or cell.text or (pitch := boxes_extent(cell.boxes).most / count) * 5 > room:
        return cell
    fit = int(room / pitch)
    if fit >= count or ceil(count / (fit - fit % 5)) > ceil(count / fit):
        return cell
    return replace(cell, run=round((fit - fit % 5 + 0.5) * pitch, 1))
