"""Groups strips that stay in one column, and stacks those of a sheet whose blocks stretch."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.kinds.group import Group
from playaid.blocks.kinds.notes import further_line
from playaid.layout.engine.geometry import Area, Areas
from playaid.layout.fitting import columns
from playaid.layout.fitting.stretching import adds_lines, probe_areas, stretch
from playaid.layout.job_content import Strip

Height = Callable[[Strip], float]  # This gives the height of a laid-out strip, in mm.


class CannotCutError(Exception):
    """The sheet has something that can be placed only by laying it out whole."""


class PlacedStrip(NamedTuple):
    """Holds a strip and its position, in mm from the top left corner of what contains it."""

    strip: Strip
    left: float = 0
    top: float = 0

    def moved(self, right: float, down: float) -> "PlacedStrip":
        return PlacedStrip(self.strip, self.left + right, self.top + down)


class Bundle(NamedTuple):
    """Holds strips that always stay together in one column."""

    strips: list[PlacedStrip]
    margin: float  # This many mm are left above it.
    # If it continues a table, this header goes above it at the top of a column.
    head: Strip | None = None


def bundle_of(run: list[Block], room: Room) -> Bundle:
    """Return a run as a bundle. Each column of a group is its own strip, which sheets can share."""
    above, columns = run[0].margin_above(None, room), run[0].inner_columns()
    if len(run) > 1 or not columns:
        return Bundle([PlacedStrip(Strip("blocks", room.width, run))], above)
    strips = []
    for column in columns:
        alone = Group(columns=[], mark=run[0].mark * (column is columns[-1]))
        alone = alone.with_columns([column.blocks], [column.width], room)
        strips.append(PlacedStrip(Strip("blocks", column.width, [alone]), column.left))
    return Bundle(strips, above)


@dataclass
class _StretchingStrips:
    """Holds the strips of a grid or notes that stretch, with any heading before them."""

    block: Block
    margin: float
    alone: Strip | None  # This prints the block with nothing added, if that prints anything.
    start: Strip  # This prints all before the repeated rows. For notes it includes the first line.
    row: Strip
    last_row: Strip  # This row carries the block's mark.

    def chosen(self) -> list[Strip]:
        """Return the strips that print the block with its present count of rows or lines."""
        if not self.block.count:
            return [self.alone] if self.alone else []
        rows = self.block.count - adds_lines(self.block)
        return [self.start, *[self.row] * (rows - 1), *[self.last_row] * (rows > 0)]


@dataclass
class _Columns:
    """Holds the stacks of a group in which something stretches."""

    group: Block
    margin: float
    stacks: list["Stack"]


class Stack:
    """Holds the strips of arranged blocks, one under another, of which some stretch.

    One blank row or writing line of each such block is a strip, which is pasted as often as there
    is room.
    """

    def __init__(self, blocks: list[Block], room: Room) -> None:
        self._blocks = blocks
        self._parts = [part for run in columns.runs(blocks) for part in _cut(run, room)]

    @property
    def strips(self) -> Iterator[Strip]:
        for part in self._parts:
            if isinstance(part, Bundle):
                yield from (each.strip for each in part.strips)
            elif isinstance(part, _Columns):
                yield from (strip for stack in part.stacks for strip in stack.strips)
            else:
                yield from filter(None, (part.alone, part.start, part.row, part.last_row))

    def filled(self, room: float, closing: list[Block], height: Height) -> list[PlacedStrip]:
        """Return the strips, stretched to fill `room` mm together with the `closing` lines."""
        areas: Areas = {}
        stretch([*self._blocks, *closing], room - depth(self._placed(height, areas), height), areas)
        return self._placed(height, {})

    def _placed(self, height: Height, areas: Areas) -> list[PlacedStrip]:
        """Place the strips at the blocks' present counts, and add their areas to `areas`."""
        placed: list[PlacedStrip] = []
        for part in self._parts:
            above = part.margin * bool(placed)
            if isinstance(part, Bundle):
                own = part.strips
            elif isinstance(part, _Columns):
                own = _side_by_side(part, height, areas)
            else:
                own = _repeated(part, above, height, areas)
            top = depth(placed, height) + above
            placed += [each.moved(0, top) for each in own]
        return placed


def depth(placed: list[PlacedStrip], height: Height) -> float:
    """Return how far down the strips reach, in mm."""
    return max((each.top + height(each.strip) for each in placed), default=0)


def _side_by_side(part: _Columns, height: Height, areas: Areas) -> list[PlacedStrip]:
    group, placed = part.group, []
    for at, (stack, (_, left, width)) in enumerate(
        zip(part.stacks, group.inner_columns(), strict=True)
    ):
        column = stack._placed(height, areas)
        areas[f"{group.id}-column-{at}"] = Area(left, 0, left + width, depth(column, height))
        placed += [each.moved(left, 0) for each in column]
    areas[group.id] = Area(0, 0, group.width, depth(placed, height))
    return placed


def _repeated(
    part: _StretchingStrips, above: float, height: Height, areas: Areas
) -> list[PlacedStrip]:
    placed, top = [], 0.0
    for strip in part.chosen():
        placed.append(PlacedStrip(strip, 0, top))
        top += height(strip)
    row, opening = height(part.row), height(part.start)
    head = opening - row + (-height(part.alone) if part.alone else above)
    areas |= probe_areas(part.block, head, row)
    areas[part.block.id] = Area(0, 0, part.block.width, top)
    return placed


def _cut(run: list[Block], room: Room) -> Iterator[Bundle | _StretchingStrips | _Columns]:
    at = next((at for at, block in enumerate(run) if block.stretches), None)
    if at is None:
        yield from [bundle_of(run, room)] if run else []
        return
    before, block = run[:at], run[at]
    if block.stretching() is Stretching.INSIDE:
        yield from _cut(before, room)
        yield _cut_group(block, block.margin_above(before[-1] if before else None, room), room)
    else:
        yield _cut_rows(before, block, room)
    yield from _cut(run[at + 1 :], room)


def _cut_group(group: Block, above: float, room: Room) -> _Columns:
    last = group.inner()[-1]
    last.mark = last.mark or group.mark
    stacks = [Stack(each.blocks, room._replace(width=each.width)) for each in group.inner_columns()]
    return _Columns(group, above, stacks)


def _cut_rows(before: list[Block], block: Block, room: Room) -> _StretchingStrips:
    def strip(*blocks: Block) -> Strip:
        return Strip("blocks", room.width, list(blocks))

    above = [*before, block][0].margin_above(None, room)
    if adds_lines(block):
        if block.mark:
            raise CannotCutError  # The mark must print even if there is no room for a line.
        line, start = strip(further_line(block)), strip(*before, replace(block, count=1))
        above *= bool(before) or block.starts_with_heading
        return _StretchingStrips(
            block, above, strip(*before) if before else None, start, line, line
        )
    row = replace(block.without_head().sliced(slice(0)), count=1)
    start = strip(*before, replace(block, mark=""))
    alone = strip(*before, replace(block)) if block.mark else start
    return _StretchingStrips(block, above, alone, start, strip(replace(row, mark="")), strip(row))
