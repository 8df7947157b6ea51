"""Estimates the sizes of a grid's cells, and chooses the widths of its columns."""

from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

from playaid.blocks.block import Room
from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.blocks.grids.merges import header_of
from playaid.blocks.tick_boxes import TickBox, boxes_extent, boxes_height
from playaid.typography import measures
from playaid.typography.measures import PT, SMALLEST, Em
from playaid.typography.metrics import Extent, TypeSize, extent, line_count, text_height

BAR = Extent(6, 18)  # A bar for a chance of 100% is between these lengths, in mm.
AFTER_BAR = measures.BAR_GAP + 0.3  # mm, with some to spare
_WRITING = Extent(7, 22)
_LONGEST_WORD = 32.0  # mm. A longer word is broken, so that other columns keep some room.
_ROOMY, LEAST_PADDING = 1.5, 0.3  # mm on each side of a cell
_WEIGHTS = {"strong": 600, "big": 800}


class MeasuredColumn(NamedTuple):
    """Holds a column with its cells from every row, and measures them."""

    column: Column
    cells: list[Cell]
    heads: list[Cell]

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
        heads = [_share(head_extent(cell, room), cell, side) for cell in self.heads]
        each = [_share(cell_extent(cell, room.type), cell, side) for cell in self.cells]
        if self.is_written_in:
            each.append(_WRITING)
        least = min(_LONGEST_WORD, max((cell.least for cell in heads + each), default=0))
        # A long head wraps before its cells do.
        most = max([least, *(min(head.most, 24) for head in heads), *(cell.most for cell in each)])
        spare = 0.4 + measures.GROUP_RULE.mm * self.column.divided
        return Extent(least + 2 * side + spare, most + 2 * side + spare)


def _share(whole: Extent, cell: Cell, side: float) -> Extent:
    """Return one column's share of a cell's extent. A merged cell also has the padding between."""
    if cell.across == 1:
        return whole
    return Extent(*((width - 2 * side * (cell.across - 1)) / cell.across for width in whole))


def by_column(columns: list[Column], rows: list[GridRow]) -> list[MeasuredColumn]:
    header = header_of(columns)
    return [
        MeasuredColumn(
            column,
            [row.cells[index] for row in rows if index < len(row.cells)],
            [row.cells[index] for row in header],
        )
        for index, column in enumerate(columns)
    ]


def _head_type(cell: Cell, room: Room) -> tuple[float, int, float | None]:
    """Return a head's size, its weight and, if it is in capitals, their spacing."""
    if cell.style == "strong":
        return room.type.size, 800, None
    return room.type.small, 600, room.label_spacing


def head_extent(cell: Cell, room: Room) -> Extent:
    return extent(cell.text, *_head_type(cell, room))


def head_height(cell: Cell, width: float, room: Room, padding: Em) -> float:
    """Return the height of a head in mm, with its padding but not its rule."""
    size, weight, capitals = _head_type(cell, room)
    lines = line_count(cell.text, size, width, weight, capitals)
    return lines * measures.HEAD_LEADING * size * PT + 2 * padding.mm(size)


def row_heights(
    rows: list[GridRow], widths: list[float], height: Callable[[Cell, float], float]
) -> list[float]:
    """Return each row's height, given the `height` of a cell of some width.

    A merged cell that is taller than its rows makes the last of them taller.
    """
    heights = [0.0] * len(rows)
    cells = [
        (r + cell.down - 1, cell.down, height(cell, sum(widths[c : c + cell.across])))
        for r, row in enumerate(rows)
        for c, cell in enumerate(row.cells)
        if not cell.covered
    ]
    for last, down, tall in sorted(cells):
        heights[last] = max(heights[last], tall - sum(heights[last - down + 1 : last]))
    return heights


def evened(
    columns: list[MeasuredColumn], extents: list[Extent], room: Room, side: float
) -> list[Extent]:
    """Make a chart's centred columns equally wide, if only a spanning head must wrap for that."""
    centred = [each.column.align == "centre" and at > 0 for at, each in enumerate(columns)]
    alone = (c._replace(heads=[head for head in c.heads if head.across == 1]) for c in columns)
    unspanned = (
        Extent(e.least, c.extent(room, side).most) for c, e in zip(alone, extents, strict=True)
    )
    for wishes in (extents, unspanned):
        widest = max(map(max, compress(wishes, centred)), default=0)
        even = [
            Extent(each.least, widest) if is_centred else each
            for each, is_centred in zip(extents, centred, strict=True)
        ]
        if sum(each.most for each in even) <= room.width:
            return even
    return extents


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


def is_unwrapped(columns: list[MeasuredColumn], room: Room, size: float) -> bool:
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
    fitting = (each for each in sizes if is_unwrapped(columns, room, each))
    return next(fitting, size if prose else sizes[-1])


def width_at_smallest(columns: list[MeasuredColumn], room: Room) -> float:
    smallest = room._replace(type=TypeSize(SMALLEST))
    return sum(column.extent(smallest, LEAST_PADDING).least for column in columns)


def fit_type(columns: list[MeasuredColumn], room: Room) -> tuple[float, TypeSize, list[Extent]]:
    """Return the padding, type size and column extents at which the grid fits its room.

    A grid that is too wide loses padding first, then type size, and only then breaks words.
    """
    boxed, full = any(column.has_track for column in columns), _largest_type(columns, room)
    filled = any(cell.fill for column in columns for cell in column.cells)
    roomy = _ROOMY if room.width > 70 or filled else 0.8
    for side, size in ((roomy, full), (0.7, full), (0.5, 8), (LEAST_PADDING, SMALLEST)):
        fitted = TypeSize(min(size, full))
        extents = [column.extent(room._replace(type=fitted), side) for column in columns]
        # Padding also shrinks to keep a row of boxes on one line, as it reads badly when it wraps.
        if sum(e.most if boxed and side > 0.8 else e.least for e in extents) <= room.width:
            break
    return side, fitted, extents
