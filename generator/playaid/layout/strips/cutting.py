"""Cuts a sheet into strips, which do not depend on where in it they fall."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from playaid.blocks.entries_block import Entries
from playaid.blocks.filled import Block, Room
from playaid.blocks.grid_block import Grid
from playaid.blocks.group_block import Group
from playaid.blocks.heights import UnknownHeightError, height, margin, stack_height
from playaid.blocks.metrics import PT, TypeSize
from playaid.blocks.notes_block import Notes
from playaid.blocks.stylesheet import css_number
from playaid.blocks.text_block import Paragraphs
from playaid.layout.fitting import columns, growing
from playaid.layout.fitting.sheet_planning import SheetData, SheetPlanner
from playaid.layout.jobs.job_content import Strip, StripStyle
from playaid.layout.strips.bands import Band, CannotCutError, band_of, without_head
from playaid.layout.strips.stacks import Stack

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
    if stretches and isinstance(blocks[0], Notes):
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
    first = ".masthead + .entries" if isinstance(data.face.blocks[0], Entries) else ".masthead + h2"
    opening = bands[0]._replace(margin=css_number(first, "margin-top") * type_.size * PT)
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
        above_closing=margin(first_line, None, planner.room(type_)) * first_line.is_heading,
        wanted_closing=data.closing,
    )


def _sliced(run: list[Block], tall: float, room: Room) -> Iterator[Band]:
    """The run as one band, or as several if a column may end within its table or list."""
    at = next((at for at, block in enumerate(run) if not block.keeps_with_next), 0)
    before, block, after = run[:at], run[at], run[at + 1 :]
    if isinstance(block, Group) and tall > _TALLEST_GROUP * room.height:
        if len(block.columns) > 1:
            raise CannotCutError
        *most, last = block.columns[0]
        last = replace(last, mark=last.mark or block.mark)
        for inner in columns.runs([*before, *most, last, *after]):
            yield from _sliced(inner, stack_height(inner, room), room)
    elif len(parts := _slices(block, room)) > 1:
        first, *later = parts
        yield band_of([*before, first], room)
        head = _head(block, room.width)
        between = css_number(".text + .text.more", "margin-top") * isinstance(block, Paragraphs)
        for part in later:
            rest = [without_head(part), *(after if part is later[-1] else [])]
            yield band_of(rest, room)._replace(margin=between * room.type.size * PT, head=head)
    elif tall > (_TALLEST_GROUP if _is_whole(block) else _TALLEST_TEXT) * room.height:
        raise CannotCutError
    else:
        yield band_of(run, room)


def _is_whole(block: Block) -> bool:
    """Whether a page of a sheet that is not cut would not end within it either."""
    return block.kind not in ("text", "markdown", "notes", "entries")


def _slices(block: Block, room: Room) -> list[Block]:
    """Two rows or more each, so that none stands alone at the top or the foot of a column."""
    if isinstance(block, Entries) or (isinstance(block, Grid) and block.whole) or block.length < 4:
        return [block]
    # The first rows alone decide, so that a change further down leaves the slices as they are.
    sample = block.sliced(slice(20))
    rows = max(2, int(_SLICE * sample.length / height(sample, room)))
    edges = [*range(0, block.length - 1, rows), block.length]
    parts = [replace(block.sliced(slice(*pair)), mark="") for pair in pairwise(edges)]
    parts[-1].mark = block.mark
    if not _is_whole(block) and any(height(p, room) > _TALLEST_TEXT * room.height for p in parts):
        raise CannotCutError
    return parts


def _head(block: Block, width: float) -> Strip | None:
    if isinstance(block, Grid) and any(column.head for column in block.columns):
        return Strip("blocks", width, [replace(block, rows=[], mark="")])
    return None
