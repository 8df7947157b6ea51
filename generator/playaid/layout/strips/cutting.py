"""Cuts a sheet into strips, which do not depend on where in it they fall."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from playaid.blocks.entries_block import Entries
from playaid.blocks.filled import Block, Room, every_block
from playaid.blocks.grid_block import Grid
from playaid.blocks.group_block import Group
from playaid.blocks.heights import UnknownHeightError, height, margin, stack_height
from playaid.blocks.metrics import PT, TypeSize
from playaid.blocks.notes_block import Notes
from playaid.blocks.stylesheet import css_number
from playaid.blocks.text_block import Paragraphs
from playaid.layout import columns, growing
from playaid.layout.jobs.job_content import Strip, StripStyle
from playaid.layout.sheet_planning import SheetData, SheetPlanner

_LONG = 2.5  # pages. A shorter sheet is quick to lay out whole, and gains by fitting its type
_SAFELY_ONE_PAGE = 0.97
_SLICE = 27  # mm of a table or list, and so the most that a column may end short by
_TALLEST_GROUP = 0.9  # of a page
_TALLEST_TEXT = 0.25  # of a page. Only the layout engine can break it between lines


class Band(NamedTuple):
    """Strips that stand side by side, each with its distance from the left of their column."""

    strips: list[tuple[float, Strip]]
    margin: float  # above it
    head: Strip | None = None  # of the table that it continues, for the top of a column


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
    wants_closing: bool  # if not, only a last page that is nearly empty has them

    @property
    def strips(self) -> list[Strip]:
        frame = self.masthead, self.footer, self.running_head, *self.closing
        heads = (band.head for band in self.bands)
        body = (strip for band in self.bands for _, strip in band.strips)
        return [*filter(None, (*frame, *heads)), *body]


class _CannotCutError(Exception):
    """The sheet has something that only a layout of the whole can place."""


def cut_long_sheet(planner: SheetPlanner, notes: str) -> CutSheet | None:
    """The sheet in its usual type, if it is long and can be cut. `notes` heads any added lines."""
    data, room = planner.arranged(planner.usual), planner.column(planner.usual)
    try:
        runs = [(run, stack_height(run, room)) for run in columns.runs(data.face.blocks)]
        if sum(tall for _, tall in runs) < _LONG * planner.columns * room.height:
            return None
        bands = [band for run, tall in runs for band in _sliced(run, tall, room)]
        return _with_frame(planner, data, planner.usual, bands, notes)
    except (UnknownHeightError, _CannotCutError):
        return None


def cut_short_sheet(planner: SheetPlanner) -> CutSheet | None:
    """The sheet in the type that its room allows, if it is one column on one page."""
    length = planner.length(planner.usual)
    if planner.columns > 1 or length is None or length > _SAFELY_ONE_PAGE:
        return None
    type_ = next(growing.larger_types(planner), planner.usual)
    data, room = planner.arranged(type_), planner.room(type_)
    bands = [_band(run, room) for run in columns.runs(data.face.blocks)]
    try:
        return replace(_with_frame(planner, data, type_, bands, ""), running_head=None)
    except _CannotCutError:
        return None


def _with_frame(
    planner: SheetPlanner, data: SheetData, type_: TypeSize, bands: list[Band], notes: str
) -> CutSheet:
    """Adds what a sheet has round its blocks."""
    if not bands or any(block.stretches for block in every_block(data.face.blocks)):
        raise _CannotCutError
    width, face = data.page.inner_width, replace(data.face, blocks=[], foot="")
    step = (width - planner.column(type_).width) / max(1, planner.columns - 1)
    first = ".masthead + .entries" if isinstance(data.face.blocks[0], Entries) else ".masthead + h2"
    opening = bands[0]._replace(margin=css_number(first, "margin-top") * type_.size * PT)
    first_line = replace(data.closing[0] if data.closing else Notes(heading=notes), count=1)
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
        wants_closing=bool(data.closing),
    )


def _band(run: list[Block], room: Room) -> Band:
    """Columns side by side are a strip each, as one may be the same on many sheets."""
    group, above = run[0], margin(run[0], None, room)
    if len(run) > 1 or not isinstance(group, Group):
        return Band([(0, Strip("blocks", room.width, run))], above)
    strips, left = [], 0.0
    for column, own in zip(group.columns, group.widths, strict=True):
        alone = replace(
            group, columns=[column], widths=[own], mark=group.mark * (column is group.columns[-1])
        )
        strips.append((left, Strip("blocks", own, [alone])))
        left += own + group.gutter
    return Band(strips, above)


def _sliced(run: list[Block], tall: float, room: Room) -> Iterator[Band]:
    """The run as one band, or as several if a column may end within its table or list."""
    at = next((at for at, block in enumerate(run) if not block.keeps_with_next), 0)
    before, block, after = run[:at], run[at], run[at + 1 :]
    if isinstance(block, Group) and tall > _TALLEST_GROUP * room.height:
        if len(block.columns) > 1:
            raise _CannotCutError
        *most, last = block.columns[0]
        last = replace(last, mark=last.mark or block.mark)
        for inner in columns.runs([*before, *most, last, *after]):
            yield from _sliced(inner, stack_height(inner, room), room)
    elif len(parts := _slices(block, room)) > 1:
        first, *later = parts
        yield _band([*before, first], room)
        head = _head(block, room.width)
        between = css_number(".text + .text.more", "margin-top") * isinstance(block, Paragraphs)
        for part in later:
            rest = [_without_head(part), *(after if part is later[-1] else [])]
            yield _band(rest, room)._replace(margin=between * room.type.size * PT, head=head)
    elif tall > (_TALLEST_GROUP if _is_whole(block) else _TALLEST_TEXT) * room.height:
        raise _CannotCutError
    else:
        yield _band(run, room)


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
        raise _CannotCutError
    return parts


def _head(block: Block, width: float) -> Strip | None:
    if isinstance(block, Grid) and any(column.head for column in block.columns):
        return Strip("blocks", width, [replace(block, rows=[], mark="")])
    return None


def _without_head(block: Block) -> Block:
    if not isinstance(block, Grid):
        return block
    return replace(block, columns=[replace(column, head="") for column in block.columns])
