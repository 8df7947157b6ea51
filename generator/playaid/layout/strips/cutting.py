"""Cuts a sheet into strips, which do not depend on where in it they fall."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from playaid.blocks.block import Block, Room, UnknownHeightError, stack_height
from playaid.blocks.kinds.notes import Notes
from playaid.layout.fitting import columns, growing
from playaid.layout.fitting.sheet_planning import SheetData, SheetPlanner
from playaid.layout.fitting.stretching import adds_lines
from playaid.layout.jobs.job_content import Strip, StripStyle
from playaid.layout.strips.bands import Band, CannotCutError, band_of
from playaid.layout.strips.stacks import Stack
from playaid.typography.metrics import TypeSize

_LONG = 2.5  # pages. A shorter sheet is quick to lay out whole, and gains by fitting its type
_SAFELY_ONE_PAGE = 0.97
_SLICE = 27  # mm of a table or list, and so the most that a column may end short by
_TALLEST_GROUP = 0.9  # of a page
_TALLEST_TEXT = 0.25  # of a page. Only the layout engine can break it between lines


@dataclass
class CutSheet:
    """All the strips that a sheet's pages may need."""

    style: StripStyle
    columns: list[float]  # the left edge of each, in mm from the page's margin
    masthead: Strip
    footer: Strip
    running_head: Strip | None  # None if it must keep to one page
    bands: list[Band]
    closing: list[Strip]  # its last writing lines: the first with its heading, and any other
    above_closing: float
    wanted_closing: list[Block]  # the writing lines that the sheet ends with, if any
    stack: Stack | None = None  # if blocks stretch, what is to fill its one band

    @property
    def strips(self) -> list[Strip]:
        frame = self.masthead, self.footer, self.running_head, *self.closing
        heads = (band.head for band in self.bands)
        body = (each.strip for band in self.bands for each in band.strips)
        return [*filter(None, (*frame, *heads)), *body, *(self.stack.strips if self.stack else ())]


def cut_long_sheet(planner: SheetPlanner) -> CutSheet | None:
    """The sheet in its usual type, if it is long and can be cut."""
    data, room = planner.arranged(planner.usual), planner.column(planner.usual)
    try:
        runs = [(run, stack_height(run, room)) for run in columns.runs(data.face.blocks)]
        if sum(tall for _, tall in runs) < _LONG * planner.columns * room.height:
            return None
        if any(block.stretches for block in data.face.blocks):
            return None
        bands = [band for run, tall in runs for band in _sliced(run, tall, room)]
        return _with_frame(planner, data, planner.usual, bands)
    except (UnknownHeightError, CannotCutError):
        return None


def cut_short_sheet(planner: SheetPlanner) -> CutSheet | None:
    """The sheet in the type that its room allows, if it is one column on one page."""
    length = planner.length(planner.usual)
    if planner.columns > 1 or length is None or length > _SAFELY_ONE_PAGE:
        return None
    type_ = next(growing.larger_types(planner), planner.usual)
    data, room = planner.arranged(type_), planner.room(type_)
    estimated = planner.with_spare_rows(type_)
    blocks = estimated or data.face.blocks
    stretches = not estimated and any(block.stretches for block in blocks)
    if stretches and adds_lines(blocks[0]):
        return None  # the space under the masthead depends on whether it gets any lines
    try:
        stack = Stack(blocks, room) if stretches else None
        bands = [Band([], 0)] if stack else [band_of(run, room) for run in columns.runs(blocks)]
        cut = _with_frame(planner, data, type_, bands)
    except CannotCutError:
        return None
    return replace(cut, running_head=None, stack=stack)


def _with_frame(
    planner: SheetPlanner, data: SheetData, type_: TypeSize, bands: list[Band]
) -> CutSheet:
    """Adds what a sheet has round its blocks."""
    if not bands:
        raise CannotCutError
    width, face = data.page.inner_width, replace(data.face, blocks=[], foot="")
    step = (width - planner.column(type_).width) / max(1, planner.columns - 1)
    opening = bands[0]._replace(margin=data.face.blocks[0].under_masthead.mm(type_.size))
    first_line = replace(data.closing[0] if data.closing else Notes(heading=""), count=1)
    return CutSheet(
        StripStyle(data.page, data.type, data.form, data.bound),
        [step * at for at in range(planner.columns)],
        masthead=Strip("masthead", width, face=face),
        footer=Strip("footer", width, text=data.footer),
        running_head=Strip("running-head", width, face=face),
        bands=[opening, *bands[1:]],
        closing=[
            Strip("blocks", width, [each]) for each in (first_line, Notes(heading="", count=1))
        ],
        above_closing=first_line.margin_above(None, planner.room(type_))
        * first_line.starts_with_heading,
        wanted_closing=data.closing,
    )


def _sliced(run: list[Block], tall: float, room: Room) -> Iterator[Band]:
    """The run as one band, or as several if a column may end within its table or list."""
    at = next((at for at, block in enumerate(run) if not block.keeps_with_next), 0)
    before, block, after = run[:at], run[at], run[at + 1 :]
    if (inner := block.inner_columns()) and tall > _TALLEST_GROUP * room.height:
        if len(inner) > 1:
            raise CannotCutError
        *most, last = inner[0].blocks
        last = replace(last, mark=last.mark or block.mark)
        for each in columns.runs([*before, *most, last, *after]):
            yield from _sliced(each, stack_height(each, room), room)
    elif len(parts := _slices(block, room)) > 1:
        first, *later = parts
        yield band_of([*before, first], room)
        head = _head(block, room.width)
        between = block.gap_between_slices(room) or 0
        for part in later:
            rest = [part.without_head(), *(after if part is later[-1] else [])]
            yield band_of(rest, room)._replace(margin=between, head=head)
    elif tall > (_TALLEST_TEXT if block.is_prose else _TALLEST_GROUP) * room.height:
        raise CannotCutError
    else:
        yield band_of(run, room)


def _slices(block: Block, room: Room) -> list[Block]:
    """Two rows or more each, so that none stands alone at the top or the foot of a column."""
    if block.gap_between_slices(room) is None or block.length < 4:
        return [block]
    # The first rows alone decide, so that a change further down leaves the slices as they are.
    sample = block.sliced(slice(20))
    rows = max(2, int(_SLICE * sample.length / sample.estimated_height(room)))
    edges = [*range(0, block.length - 1, rows), block.length]
    parts = [replace(block.sliced(slice(*pair)), mark="") for pair in pairwise(edges)]
    parts[-1].mark = block.mark
    if (
        block.is_prose
        and max(p.estimated_height(room) for p in parts) > _TALLEST_TEXT * room.height
    ):
        raise CannotCutError
    return parts


def _head(block: Block, width: float) -> Strip | None:
    """Return the header that is repeated where the block goes on in another column, if any."""
    head = replace(block.sliced(slice(0)), mark="")
    return Strip("blocks", width, [head]) if head != head.without_head() else None
