"""Column widths for grids, and the sizes of the boxes in grids and tracks."""

from itertools import pairwise
from math import ceil

from generator.printing.jobs import Data
from generator.printing.metrics import SMALLEST, Extent, Type, extent

_BOX, _LARGE_BOX, _BOX_GAP = 4.2, 10.0, 0.6  # mm, as in base.css
_INSIDE_BOX = 2.95  # mm, in a heavy one
_BAR, _LONGEST_BAR = Extent(6, 18), 45.0
_WRITING = Extent(7, 22)
_LONGEST_WORD = 32.0  # mm; a longer one is broken before it may starve the other columns
_CELL_TYPE = {"plain": (1, 400), "strong": (1, 600), "big": (1.55, 800), "quiet": (0.9, 400)}
_FEW_ROWS = 8  # a grid this short is not split between pages


def size_boxes(boxes: list[Data]) -> list[Data]:
    """Where one box has a caption, all stand in slots of one width, so that they line up."""
    if not any(box["caption"] for box in boxes):
        return [{**box, "slot": 0, "width": box["text"] and _box_width(box)} for box in boxes]
    captions = [extent(box["caption"], SMALLEST) for box in boxes]
    if max(each.most for each in captions) < _INSIDE_BOX and not any(
        box["text"] or box["style"] == "large" or "\n" in box["caption"] for box in boxes
    ):
        return [{**box, "slot": 0, "width": "", "numbered": True} for box in boxes]
    widest = min(24, max(max(each.least, min(each.most, 14)) for each in captions) + 0.4)
    # A lone caption, such as a threshold's, widens its own box and no other.
    even = sum(bool(box["caption"]) for box in boxes) * 2 > len(boxes)
    return [
        {
            **box,
            "width": _box_width(box),
            "slot": round(max(_box_width(box), widest if even or box["caption"] else 0), 2),
        }
        for box in boxes
    ]


def _box_width(box: Data) -> float:
    side, size = (_LARGE_BOX, 10) if box["style"] == "large" else (_BOX, SMALLEST)
    frame = 1.4 if box["style"] == "heavy" else 1.0
    return max(side, round(extent(box["text"], size, 600).most + frame, 1))


def boxes_extent(boxes: list[Data]) -> Extent:
    widths = [
        box["slot"] + _BOX_GAP
        if box["slot"]
        else _box_width(box) + (1 if box["style"] == "large" else _BOX_GAP)
        for box in boxes
    ]
    return Extent(max(sum(widths[:3]), *widths, 0), sum(widths))


def run_of_boxes(boxes: list[Data], room: float) -> float:
    """The width at which a long track wraps after a multiple of five boxes, for easy counting."""
    pitches = {boxes_extent([box]).most for box in boxes}
    if len(pitches) != 1 or (pitch := pitches.pop()) * len(boxes) <= room or room < 10 * pitch:
        return room
    return round(room // (5 * pitch) * 5 * pitch + 0.5, 1)


def _in_fives(cell: Data, room: float) -> Data:
    """Boxes that must wrap do so after a multiple of five, if that takes no more lines."""
    count = len(cell["boxes"])
    if count <= 5 or cell["text"] or (pitch := boxes_extent(cell["boxes"]).most / count) * 5 > room:
        return cell
    fit = int(room / pitch)
    if fit >= count or ceil(count / (fit - fit % 5)) > ceil(count / fit):
        return cell
    return {**cell, "run": round((fit - fit % 5 + 0.5) * pitch, 1)}


def _cell_extent(cell: Data, type_: Type) -> Extent:
    scale, weight = _CELL_TYPE[cell["style"]]
    text = extent(cell["text"], max(SMALLEST, type_.size * scale), weight)
    least, most = text
    if cell["boxes"]:
        boxes = boxes_extent(cell["boxes"])
        least, most = max(least, boxes.least), most + boxes.most + (1 if most else 0)
    if cell["bar"] is not None:
        least, most = text.most + _BAR.least + 1.5, most + _BAR.most + 1.5
    sub = extent(cell["sub"], type_.small)
    return Extent(max(least, sub.least), max(most, sub.most))


def _rows(grid: Data) -> list[Data]:
    return [*grid["rows"], *([grid["spare"]] if grid["spare"] else [])]


def _columns_of(grid: Data) -> list[list[Data]]:
    rows = _rows(grid)
    return [
        [row["cells"][index] for row in rows if index < len(row["cells"])]
        for index in range(len(grid["columns"]))
    ]


def _is_written_in(cells: list[Data]) -> bool:
    """Blank cells under printed ones need no more room than those."""
    return any(cell["write"] for cell in cells) and not any(cell["text"] for cell in cells)


def _with_tracks_whole(grid: Data, extents: list[Extent], room: float) -> list[Extent]:
    """A row of boxes wraps only if the other columns would otherwise be starved."""
    tracks = [any(len(cell["boxes"]) > 3 for cell in cells) for cells in _columns_of(grid)]
    pairs = list(zip(extents, tracks, strict=True))
    if (
        sum(each.most if track else max(each.least, min(each.most, 24)) for each, track in pairs)
        > room
    ):
        return extents
    return [Extent(each.most, each.most) if track else each for each, track in pairs]


def _with_bars_short(grid: Data, extents: list[Extent], room: float) -> list[Extent]:
    """Bars give up their length before words wrap."""
    over = sum(each.most for each in extents) - room
    barred = [any(cell["bar"] is not None for cell in cells) for cells in _columns_of(grid)]
    if over <= 0 or not any(barred):
        return extents
    cut = min(over / sum(barred), _BAR.most - _BAR.least)
    return [
        Extent(each.least, max(each.least, each.most - cut * bar))
        for each, bar in zip(extents, barred, strict=True)
    ]


def column_extents(grid: Data, type_: Type, side: float) -> list[Extent]:
    extents = []
    for column, cells in zip(grid["columns"], _columns_of(grid), strict=True):
        head = extent(column["head"], type_.small, 600, 0.04)
        each = [_cell_extent(cell, type_) for cell in cells]
        if _is_written_in(cells):
            each.append(_WRITING)
        least = min(_LONGEST_WORD, max([head.least, *(cell.least for cell in each)]))
        # A long head wraps before its cells do.
        most = max([least, min(head.most, 24), *(cell.most for cell in each)])
        extents.append(Extent(least + 2 * side + 0.4, most + 2 * side + 0.4))
    return extents


def with_boxes_sized(grid: Data) -> Data:
    def sized(row: Data) -> Data:
        cells = [
            {**cell, "boxes": size_boxes(cell["boxes"])} if cell["boxes"] else cell
            for cell in row["cells"][: len(grid["columns"])]
        ]
        return {**row, "cells": cells}

    spare = grid["spare"] and sized(grid["spare"])
    return {**grid, "rows": [sized(row) for row in grid["rows"]], "spare": spare}


def share_out(extents: list[Extent], room: float, hungry: list[bool] | None = None) -> list[float]:
    """Widths that fill the room. Short columns get all they want before long ones wrap."""
    least, most = sum(each.least for each in extents), sum(each.most for each in extents)
    if least >= room:
        return [each.least * room / least for each in extents]
    if most <= room:
        # Spare room evens the columns out, and goes first to those that are written in.
        weights = [
            (4 if hungry and hungry[index] else 1) * each.most**0.5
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


def _widths(grid: Data, extents: list[Extent], room: float) -> list[float]:
    """A width that the author gave holds, unless it would break a word in any column."""
    given = [column["width"] * room / 100 for column in grid["columns"]]
    free = [index for index, width in enumerate(given) if not width]
    wanted = [max(width, each.least) for width, each in zip(given, extents, strict=True)]
    if free and sum(wanted) <= room:
        left = room - sum(want for want, width in zip(wanted, given, strict=True) if width)
        columns = _columns_of(grid)
        hungry = [_is_written_in(columns[index]) for index in free]
        shares = share_out([extents[index] for index in free], left, hungry)
        for index, width in zip(free, shares, strict=True):
            wanted[index] = width
        return wanted
    wishes = [
        Extent(each.least, want if width else each.most)
        for each, want, width in zip(extents, wanted, given, strict=True)
    ]
    return share_out(wishes, room)


def _ruled(grid: Data) -> list[bool]:
    """Which columns have a rule on their left: a column for writing in has one on each side."""
    written = [_is_written_in(cells) for cells in _columns_of(grid)]
    return [False, *(left or right for left, right in pairwise(written))]


def halves(grid: Data, room: float) -> list[Data]:
    """A grid too wide for its words at any size becomes two, each with the first column."""
    count = len(grid["columns"])
    if count < 5:
        return []
    extents = column_extents(with_boxes_sized(grid), Type(SMALLEST), 0.3)
    if sum(each.least for each in extents) <= room:
        return []

    def half(start: int, end: int) -> Data:
        def cut(row: Data) -> Data:
            return {**row, "cells": row["cells"][:1] + row["cells"][start:end]}

        columns = grid["columns"][:1] + grid["columns"][start:end]
        return {
            **grid,
            "columns": [{**column, "width": 0} for column in columns],
            "rows": [cut(row) for row in grid["rows"]],
            "spare": grid["spare"] and cut(grid["spare"]),
        }

    return [half(1, count // 2 + 1), half(count // 2 + 1, count)]


def arrange_grid(grid: Data, room: float, type_: Type) -> Data:
    grid = with_boxes_sized(grid)
    # A grid too wide for its words gives up padding, then type size, before it breaks one.
    boxed = any(len(cell["boxes"]) > 3 for row in _rows(grid) for cell in row["cells"])
    roomy = 1.5 if room > 70 else 0.8
    for side, size in ((roomy, type_.size), (0.7, type_.size), (0.5, 8), (0.3, SMALLEST)):
        fitted = Type(min(size, type_.size))
        extents = column_extents(grid, fitted, side)
        # Padding also gives way to a row of boxes, which reads badly when it wraps.
        wanted = (each.most if boxed and side > 0.8 else each.least for each in extents)
        if sum(wanted) <= room:
            break
    extents = _with_bars_short(grid, extents, room)
    widths = _widths(grid, _with_tracks_whole(grid, extents, room), room)
    columns = [
        {**column, "share": round(100 * width / room, 3), "ruled": ruled}
        for column, width, ruled in zip(grid["columns"], widths, _ruled(grid), strict=True)
    ]
    # Bars share one scale across the grid, so that they can be compared.
    spaces = [
        width - 2 * side - 1.8 - _cell_extent({**cell, "bar": None}, fitted).most
        for width, cells in zip(widths, _columns_of(grid), strict=True)
        for cell in cells
        if cell["bar"] is not None
    ]
    bar = max(3.0, min([_LONGEST_BAR, *spaces]))
    for row in _rows(grid) if boxed else ():
        cells = zip(row["cells"], widths, strict=False)
        row["cells"] = [_in_fives(cell, width - 2 * side) for cell, width in cells]
    whole = len(grid["rows"]) <= _FEW_ROWS and not grid["spare"]
    return {
        **grid,
        "columns": columns,
        "side": side,
        "size": fitted.size,
        "small": fitted.small if fitted.size < type_.size else 0,
        "bar": bar,
        "whole": whole,
    }
