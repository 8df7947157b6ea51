"""Estimates the sizes of a grid's cells, and chooses the widths of its columns."""

from typing import NamedTuple

from playaid.blocks.block import Room
from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.blocks.tick_boxes import TickBox, boxes_extent, boxes_height
from playaid.typography import measures
from playaid.typography.metrics import Extent, TypeSize, extent, text_height

BAR = Extent(6, 18)  # A bar for a chance of 100% is between these lengths, in mm.
AFTER_BAR = measures.BAR_GAP + 0.3  # mm, with some to spare
_WRITING = Extent(7, 22)
_LONGEST_WORD = 32.0  # mm. A longer word is broken, so that other columns keep some room.
_WEIGHTS = {"strong": 600, "big": 800}


class MeasuredColumn(NamedTuple):
    """Holds a column with its cells from every row, and measures them."""

    column: Column
    cells: list[Cell]

    @property
    def is_written_in(self) -> bool:
        """Return whether the column needs room for handwriting.

        Blank cells under printed ones do not count, as they need no more room than those.
        """
        printed = any(cell.text and not cell.write for cell in self.cells)
        return any(cell.write for cell in self.cells) and not printed

    @property
    def has_track(self) -> bool:
        return any(len(cell.boxes) > 3 for cell in self.cells)

    @property
    def has_bars(self) -> bool:
        return any(cell.bar is not None for cell in self.cells)

    def extent(self, room: Room, side: float) -> Extent:
        """Return the column's least and greatest widths, with `side` mm of padding each side."""
        head = extent(self.column.head, room.type.small, 600, room.label_spacing)
        each = [cell_extent(cell, room.type) for cell in self.cells]
        if self.is_written_in:
            each.append(_WRITING)
        least = min(_LONGEST_WORD, max([head.least, *(cell.least for cell in each)]))
        # A long head wraps before its cells do.
        most = max([least, min(head.most, 24), *(cell.most for cell in each)])
        return Extent(least + 2 * side + 0.4, most + 2 * side + 0.4)


def by_column(columns: list[Column], rows: list[GridRow]) -> list[MeasuredColumn]:
    return [
        MeasuredColumn(column, [row.cells[index] for row in rows if index < len(row.cells)])
        for index, column in enumerate(columns)
    ]


def text_size(cell: Cell, type_: TypeSize) -> float:
    if cell.style == "quiet":
        return type_.small
    return type_.size * (measures.BIG_CELL_SIZE if cell.style == "big" else 1)


def _text_weight(cell: Cell) -> int:
    return _WEIGHTS.get(cell.style, 400)


def cell_extent(cell: Cell, type_: TypeSize) -> Extent:
    least, most = text = extent(cell.text, text_size(cell, type_), _text_weight(cell))
    if cell.boxes:
        boxes = boxes_extent(cell.boxes)
        least, most = max(least, boxes.least), most + boxes.most + (1 if most else 0)
    if cell.bar is not None:
        least, most = text.most + BAR.least + AFTER_BAR, most + BAR.most + AFTER_BAR
    sub = extent(cell.sub, type_.small)
    return Extent(max(least, sub.least), max(most, sub.most))


def cell_height(cell: Cell, width: float, room: Room) -> float:
    """Return the height of a cell in mm, with its padding and its rule."""
    size, spacing = text_size(cell, room.type), room.spacing
    text = text_height(cell.text, size, width, measures.CELL_LEADING, _text_weight(cell))
    padding = 0 if cell.style == "big" else spacing.pad.mm(size)
    if cell.boxes:
        padding = spacing.box_pad
        text = _with_boxes(text, extent(cell.text, size).most, cell.boxes, cell.run or width)
    sub = text_height(cell.sub, room.type.small, width, measures.SUB_LEADING)
    return max(text + sub + 2 * padding + measures.ROW_RULE.mm, spacing.line * cell.write)


def _with_boxes(text: float, text_width: float, boxes: list[TickBox], width: float) -> float:
    """Return the height of a cell's text and its boxes, which share a line if there is room."""
    alone = boxes_height(boxes, width)
    beside = text_width < width and boxes_height(boxes, width - text_width) == alone
    return max(alone, text) if beside else alone + text


def choose_widths(columns: list[MeasuredColumn], extents: list[Extent], room: float) -> list[float]:
    """Return the widths in mm of columns that fill `room`.

    A width that the author gave is kept, unless it would break a word in any column.
    """
    extents = _with_tracks_whole(columns, _with_bars_short(columns, extents, room), room)
    given = [each.column.width * room / 100 for each in columns]
    free = [index for index, width in enumerate(given) if not width]
    wanted = [max(width, each.least) for width, each in zip(given, extents, strict=True)]
    if free and sum(wanted) <= room:
        left = room - sum(want for want, width in zip(wanted, given, strict=True) if width)
        written_in = [columns[index].is_written_in for index in free]
        shares = share_out([extents[index] for index in free], left, written_in)
        for index, width in zip(free, shares, strict=True):
            wanted[index] = width
        return wanted
    wishes = [
        Extent(each.least, want if width else each.most)
        for each, want, width in zip(extents, wanted, given, strict=True)
    ]
    return share_out(wishes, room)


def _with_tracks_whole(
    columns: list[MeasuredColumn], extents: list[Extent], room: float
) -> list[Extent]:
    """Widen the extents so that rows of boxes do not wrap, if the other columns can spare it."""
    pairs = [(each, column.has_track) for each, column in zip(extents, columns, strict=True)]
    needed = (each.most if track else max(each.least, min(each.most, 24)) for each, track in pairs)
    if sum(needed) > room:
        return extents
    return [Extent(each.most, each.most) if track else each for each, track in pairs]


def _with_bars_short(
    columns: list[MeasuredColumn], extents: list[Extent], room: float
) -> list[Extent]:
    """Narrow the columns of bars in a grid that is too wide, before any words wrap."""
    over, barred = sum(each.most for each in extents) - room, [c.has_bars for c in columns]
    if over <= 0 or not any(barred):
        return extents
    cut = min(over / sum(barred), BAR.most - BAR.least)
    return [
        Extent(each.least, max(each.least, each.most - cut * bar))
        for each, bar in zip(extents, barred, strict=True)
    ]


def share_out(
    extents: list[Extent], room: float, written_in: list[bool] | None = None
) -> list[float]:
    """Return widths that add up to `room`.

    Short columns get their full width before long ones wrap.
    """
    least, most = sum(each.least for each in extents), sum(each.most for each in extents)
    if least >= room:
        return [each.least * room / least for each in extents]
    if most <= room:
        # Spare room evens the columns out, and goes first to those that are written in.
        weights = [
            (4 if written_in and written_in[index] else 1) * each.most**0.5
            for index, each in enumerate(extents)
        ]
        return [
            each.most + (room - most) * weight / sum(weights)
            for each, weight in zip(extents, weights, strict=True)
        ]
    low, high = 0.0, room
    for _ in range(30):
        level = (low + high) / 2
        widths = [max(each.least, min(each.most, level)) for each in extents]
        low, high = (level, high) if sum(widths) < room else (low, level)
    return widths
