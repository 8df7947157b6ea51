"""Defines the one printed table, as which grids, rosters, tables, odds and keys all print."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import ceil
from typing import Self

from playaid.blocks.block import Block, Excerpt, LabelAttribute, Room, Stretching, arrange
from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.blocks.grids.column_widths import (
    AFTER_BAR,
    LEAST_PADDING,
    MeasuredColumn,
    by_column,
    cell_extent,
    cell_height,
    choose_widths,
    evened,
    fit_type,
    head_height,
    is_unwrapped,
    row_heights,
    text_size,
    width_at_smallest,
)
from playaid.blocks.grids.merges import bands, cut_at, header_of, spanned
from playaid.blocks.tick_boxes import TickBox, boxes_extent, grown_boxes, size_boxes
from playaid.typography import measures
from playaid.typography.fonts import can_be_typed
from playaid.typography.metrics import TypeSize, extent

_LONGEST_BAR = 45.0  # mm
_FEW_ROWS = 8  # A grid with no more rows than this is not split between pages.
_WHOLE_CHART = 0.5  # Nor is a chart that takes up to this share of a page.
_TALLEST_MERGE = (
    0.4  # This is a share of a page. A taller merged cell is cut, so that it can split.
)
_HEAD_SLACK = 0.08  # mm. An estimate that is slightly too tall avoids a second layout.
_FIELD_INSET = 0.8  # mm before the text in a form field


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
    chart: bool = False  # It has a tinted header, and its centred columns are equally wide.
    stubs: int = 1  # This many of the first columns name the rows.
    samples: bool = False  # It is a chart's key.
    of_table: bool = False  # Its cells are those of one of the game's tables.

    header: list[GridRow] = field(default_factory=list)
    too_wide: float = 0  # Whole, it is this many mm too wide even in the smallest type.
    side: float = 0  # Each cell has this many mm of padding on each side.
    size: float = 0
    small: float = 0  # If the grid's type had to shrink, this is the size of its heads.
    bar: float = 0  # A bar for a chance of 100% is this many mm long.
    whole: bool = False  # The grid is not split between pages.
    tall: bool = False  # Spare rows are as tall as rows of two lines.
    grown: bool = False  # Its tick boxes are larger than usual.

    def arranged(self, room: Room) -> Sequence[Block]:
        grid = replace(self, rows=spanned(self.rows))._with_boxes_sized(room)
        columns = grid._by_column()
        over = (
            max(0, width_at_smallest(columns, room) - room.width)
            if self.chart or len(columns) >= 5
            else 0
        )
        grid.too_wide = self.too_wide or over
        if over and len(columns) >= 5:
            return arrange(replace(self, too_wide=grid.too_wide)._halves(), room, self.id)
        side, fitted, extents = fit_type(columns, room)
        if self.chart:
            extents = evened(columns, extents, room._replace(type=fitted), side)
        if self.stubs > 1 and not self.columns[0].width:
            # A column of icons takes no spare room, which would part them from their names.
            icons = replace(self.columns[0], width=ceil(100 * extents[0].most / room.width))
            columns[0] = columns[0]._replace(column=icons)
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
                replace(
                    column,
                    share=round(100 * width / room.width, 3),
                    ruled=rule,
                    label=column.label or column.full_head,
                )
                for column, width, rule in zip(self.columns, widths, ruled, strict=True)
            ],
            header=header_of(self.columns),
            side=side,
            size=fitted.size,
            small=fitted.small if fitted.size < room.type.size else 0,
            bar=_bar_length(columns, [width - 2 * side for width in widths], fitted),
            whole=len(self.rows) <= _FEW_ROWS and not self.spare,
            tall=not room.card and any(cell.sub for row in self.rows for cell in row.cells),
        )
        return [arranged._kept_together(room)]

    def estimated_height(self, room: Room) -> float:
        rows = sum(self._row_heights(self.rows, room))
        rows += measures.HEAD_RULE.mm * any(row.total for row in self.rows)
        spare = self.count and self.count * self.spare_row_height(room)
        return self._head_height(room) + rows + spare

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        """Yield each cell's text, labelled with its row's name and all of its column's heads.

        A merged cell is yielded for each row and column that it covers.
        """
        for name, (first, *cells) in zip(
            self._row_names(), (r.cells for r in self.rows), strict=True
        ):
            for column, cell in zip(self.columns[1:], cells, strict=False):
                if not (cell.merge and cell.merge == first.merge):
                    yield f"{name} {column.full_head}".strip(), cell.text
            if not any(cell.text for cell in cells if not cell.merge or cell.merge != first.merge):
                yield self.columns[0].full_head, first.text

    def excerpts(self) -> Iterable[Excerpt]:
        if self.samples:
            yield from (Excerpt(label=name, words=words) for name, words in self.labelled_words())
        elif self.of_table:  # Errata name the table's own cells, so only its groups are left.
            for column in self.columns:
                yield from (Excerpt(label=column.head, words=head.text) for head in column.above)
        else:
            rows = [[" / ".join(column.heads) for column in self.columns]]
            for first, *others in (row.cells for row in self.rows):
                cells = [first.text, *(cell.words for cell in others), *[""] * len(self.columns)]
                rows += [cells[: len(self.columns)]] * any(cells)
            subs = ((row.cells[0].text, row.cells[0].sub) for row in self.rows)
            yield Excerpt(rows=rows)
            yield from (Excerpt(label=name, words=sub) for name, sub in subs if sub)

    def _row_names(self) -> Iterable[str]:
        """Yield each row's first cell, and its second too if the first is shared or an icon."""
        for first, *others in (row.cells for row in spanned(self.rows)):
            vague = first.down > 1 or self.stubs > 1
            second = others[0].text if vague and others[1:] and first.across == 1 else ""
            yield f"{first.text} {second}" if second else first.text

    def stretching(self) -> Stretching:
        return Stretching.ROWS if self.spare else Stretching.NONE

    def spare_row_height(self, room: Room) -> float:
        own = self._row_heights([self.spare], room)[0] if self.spare else 0
        return max(measures.TALL_ROW * self.tall, own, room.spacing.line)

    def shape(self) -> object:
        """Return which cells are form fields, as one that outgrew its field could not be edited."""
        return [bool(cell.typed) for row in self.rows for cell in row.cells]

    def labels_with_values(self) -> Iterable[LabelAttribute]:
        for column, cells, _ in by_column(self.columns, self.rows):
            yield LabelAttribute(column, "head", [cell.text for cell in cells])

    def least_width(self, room: Room) -> float:
        columns = self._with_boxes(size_boxes)._by_column()
        return sum(column.extent(room, 2 * LEAST_PADDING).least for column in columns)

    @property
    def length(self) -> int:
        return len(bands(self.rows))

    def sliced(self, part: slice) -> Self:
        return self.slices([part])[0]

    def slices(self, parts: Iterable[slice]) -> list[Self]:
        whole = bands(self.rows)
        return [replace(self, rows=[row for band in whole[part] for row in band]) for part in parts]

    def without_head(self) -> Self:
        return replace(self, columns=[column.without_head() for column in self.columns], header=[])

    def gap_between_slices(self, room: Room) -> float | None:
        return None if self.whole else 0

    def _kept_together(self, room: Room) -> Self:
        """Say where the arranged grid may be split: never within a merged cell or a short chart."""
        if not (self.chart or any(cell.merge for row in self.rows for cell in row.cells)):
            return self
        heights = self._row_heights(self.rows, room)
        rows = [
            replace(row, keep=row is not band[-1])
            for band in bands(cut_at(self.rows, heights, _TALLEST_MERGE * room.height))
            for row in band
        ]
        short = sum(heights) <= _WHOLE_CHART * room.height and not self.spare
        return replace(self, rows=rows, whole=short)

    def _widths(self) -> list[float]:
        return [
            self.width * column.share / 100 - measures.GROUP_RULE.mm * column.divided
            for column in self.columns
        ]

    def _head_height(self, room: Room) -> float:
        if self.small or self.chart:
            room = room._replace(type=room.type._replace(size=self.size))
        padding = measures.CHART_HEAD_PADDING if self.chart else measures.HEAD_PADDING
        heights = row_heights(
            self.header,
            self._widths(),
            lambda cell, width: head_height(cell, width - 2 * self.side, room, padding),
        )
        last_rule = measures.CHART_HEAD_RULE if self.chart else measures.HEAD_RULE
        rules = measures.ROW_RULE.mm * (len(heights) - 1) + last_rule.mm
        return sum(heights) + rules + _HEAD_SLACK if heights else 0

    def _row_heights(self, rows: list[GridRow], room: Room) -> list[float]:
        room = room._replace(type=room.type._replace(size=self.size))
        return row_heights(
            rows, self._widths(), lambda cell, width: cell_height(cell, width - 2 * self.side, room)
        )

    def _by_column(self) -> list[MeasuredColumn]:
        return by_column(self.columns, [*self.rows, *filter(None, [self.spare])])

    def _with_rows(self, change: Callable[[list[Cell]], list[Cell]]) -> Self:
        rows = [GridRow(change(row.cells), row.shaded, row.item, row.total) for row in self.rows]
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
            if is_unwrapped(grown._by_column(), room, room.type.size - room.type.grown):
                return grown
        return self._with_boxes(size_boxes)

    def _halves(self) -> list["Grid"]:
        """Split the grid in two. Each part has the rows' names and half of the other columns."""
        stubs = self.stubs

        def half(part: slice) -> "Grid":
            columns = [replace(c, width=0) for c in self.columns[:stubs] + self.columns[part]]
            return replace(
                self._with_rows(lambda cells: cells[:stubs] + cells[part]), columns=columns
            )

        middle = (len(self.columns) + stubs + 1) // 2
        between_groups = [at for at, c in enumerate(self.columns) if c.divided and at > stubs + 1]
        near = [at for at in between_groups if abs(at - middle) <= len(self.columns) / 6]
        middle = min(near, key=lambda at: abs(at - middle), default=middle)
        return [half(slice(stubs, middle)), half(slice(middle, None))]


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
