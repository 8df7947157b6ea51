"""The strips of a one-page sheet whose blocks stretch.

One spare row or writing line of each block is a strip, which is pasted as often as there is room.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.kinds.notes import Notes
from playaid.layout.fitting import columns
from playaid.layout.fitting.stretching import adds_lines, probe_areas, stretch
from playaid.layout.jobs.job_content import Strip
from playaid.layout.strips.bands import Band, CannotCutError, Placed, band_of
from playaid.layout.text_geometry import Area, Areas

Height = Callable[[Strip], float]


@dataclass
class _Stretching:
    """A grid or notes that stretch, with any heading before them."""

    block: Block
    margin: float
    alone: Strip | None  # with nothing added, if that prints anything
    start: Strip  # up to the rows that repeat. That of notes has their first line
    row: Strip
    last_row: Strip  # it has the block's mark

    def chosen(self) -> list[Strip]:
        """Those that print the block with the count that it has."""
        if not self.block.count:
            return [self.alone] if self.alone else []
        rows = self.block.count - adds_lines(self.block)
        return [self.start, *[self.row] * (rows - 1), *[self.last_row] * (rows > 0)]


@dataclass
class _Columns:
    """A group in which something stretches."""

    group: Block
    margin: float
    stacks: list["Stack"]


class Stack:
    """Arranged blocks, one under another."""

    def __init__(self, blocks: list[Block], room: Room) -> None:
        self._blocks = blocks
        self._parts = [part for run in columns.runs(blocks) for part in _cut(run, room)]

    @property
    def strips(self) -> Iterator[Strip]:
        for part in self._parts:
            if isinstance(part, Band):
                yield from (each.strip for each in part.strips)
            elif isinstance(part, _Columns):
                yield from (strip for stack in part.stacks for strip in stack.strips)
            else:
                yield from filter(None, (part.alone, part.start, part.row, part.last_row))

    def filled(self, room: float, closing: list[Block], height: Height) -> list[Placed]:
        """Its strips, stretched as a sheet's blocks are that share `room` mm with `closing`."""
        areas: Areas = {}
        stretch([*self._blocks, *closing], room - depth(self._placed(height, areas), height), areas)
        return self._placed(height, {})

    def _placed(self, height: Height, areas: Areas) -> list[Placed]:
        """Its strips at the blocks' present counts. Adds to `areas` what `stretch` reads."""
        placed: list[Placed] = []
        for part in self._parts:
            above = part.margin * bool(placed)
            if isinstance(part, Band):
                own = part.strips
            elif isinstance(part, _Columns):
                own = _side_by_side(part, height, areas)
            else:
                own = _repeated(part, above, height, areas)
            top = depth(placed, height) + above
            placed += [each.moved(0, top) for each in own]
        return placed


def depth(placed: list[Placed], height: Height) -> float:
    """How far down the strips reach."""
    return max((each.top + height(each.strip) for each in placed), default=0)


def _side_by_side(part: _Columns, height: Height, areas: Areas) -> list[Placed]:
    group, placed = part.group, []
    for at, (stack, (_, left, width)) in enumerate(
        zip(part.stacks, group.inner_columns(), strict=True)
    ):
        column = stack._placed(height, areas)
        areas[f"{group.id}-column-{at}"] = Area(left, 0, left + width, depth(column, height))
        placed += [each.moved(left, 0) for each in column]
    areas[group.id] = Area(0, 0, group.width, depth(placed, height))
    return placed


def _repeated(part: _Stretching, above: float, height: Height, areas: Areas) -> list[Placed]:
    placed, top = [], 0.0
    for strip in part.chosen():
        placed.append(Placed(strip, 0, top))
        top += height(strip)
    row, opening = height(part.row), height(part.start)
    head = opening - row + (-height(part.alone) if part.alone else above)
    areas |= probe_areas(part.block, head, row)
    areas[part.block.id] = Area(0, 0, part.block.width, top)
    return placed


def _cut(run: list[Block], room: Room) -> Iterator[Band | _Stretching | _Columns]:
    at = next((at for at, block in enumerate(run) if block.stretches), None)
    if at is None:
        yield from [band_of(run, room)] if run else []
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


def _cut_rows(before: list[Block], block: Block, room: Room) -> _Stretching:
    def strip(*blocks: Block) -> Strip:
        return Strip("blocks", room.width, list(blocks))

    above = [*before, block][0].margin_above(None, room)
    if adds_lines(block):
        if block.mark:
            raise CannotCutError  # it is printed even if there is no room for a line
        line, start = strip(Notes(heading="", count=1)), strip(*before, replace(block, count=1))
        above *= bool(before) or block.starts_with_heading
        return _Stretching(block, above, strip(*before) if before else None, start, line, line)
    row = replace(block.without_head().sliced(slice(0)), count=1)
    start = strip(*before, replace(block, mark=""))
    alone = strip(*before, replace(block)) if block.mark else start
    return _Stretching(block, above, alone, start, strip(replace(row, mark="")), strip(row))
