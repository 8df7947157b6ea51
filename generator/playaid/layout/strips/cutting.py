"""Cuts a sheet into strips, which do not depend on where in it they fall."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, starmap

from playaid.blocks.block import Block, Room, UnknownHeightError, stack_height
from playaid.blocks.kinds.notes import Notes, further_line
from playaid.layout.fitting import columns
from playaid.layout.fitting.sheet_planning import (
    SheetData,
    SheetPlanner,
    larger_types,
    too_wide_remarks,
)
from playaid.layout.fitting.stretching import adds_lines
from playaid.layout.job_content import Strip, StripStyle
from playaid.layout.strips.bundles import Bundle, CannotCutError, Stack, bundle_of
from playaid.typography.metrics import TypeSize

# A sheet of fewer pages is quick to lay out whole, and gains from having its type fitted.
_LONG = 2.5
_SAFELY_ONE_PAGE = 0.97
# A table or list is cut into slices of about this many mm, so a column may end that much short.
_SLICE = 27
_TALLEST_GROUP = 0.9  # This is a share of a page.
# This is a share of a page. Only the layout engine can break taller text between lines.
_TALLEST_TEXT = 0.25


@dataclass
class CutSheet:
    """Holds all the strips that a sheet's pages may need."""

    style: StripStyle
    columns: list[float]  # These are the columns' left edges, in mm from the page's margin.
    masthead: Strip
    footer: Strip
    running_head: Strip | None  # This is None if the sheet must keep to one page.
    bundles: list[Bundle]
    # These are the first closing line with its heading, and a plain line to repeat.
    closing: list[Strip]
    above_closing: float
    wanted_closing: list[Block]  # The sheet ends with these writing lines, if any.
    # If blocks stretch, this supplies the strips of the sheet's one bundle.
    stack: Stack | None = None

    @property
    def strips(self) -> list[Strip]:
        frame = self.masthead, self.footer, self.running_head, *self.closing
        heads = (bundle.head for bundle in self.bundles)
        body = (each.strip for bundle in self.bundles for each in bundle.strips)
        return [*filter(None, (*frame, *heads)), *body, *(self.stack.strips if self.stack else ())]


def cut_long_sheet(planner: SheetPlanner) -> CutSheet | None:
    """Cut up a long sheet in its usual type. Return None if it is short or cannot be cut."""
    data, room = planner.arranged(planner.usual), planner.column(planner.usual)
    try:
        runs = [(run, stack_height(run, room)) for run in columns.runs(data.face.blocks)]
        if sum(tall for _, tall in runs) < _LONG * planner.columns * room.height:
            return None
        if any(block.stretches for block in data.face.blocks):
            return None
        bundles = [bundle for run, tall in runs for bundle in _sliced(run, tall, room)]
        return _with_frame(planner, data, planner.usual, bundles)
    except (UnknownHeightError, CannotCutError):
        return None


def cut_short_sheet(planner: SheetPlanner) -> CutSheet | None:
    """Cut up a sheet of one column and one page, in the largest type that fits, or return None."""
    length = planner.length(planner.usual)
    if planner.columns > 1 or length is None or length > _SAFELY_ONE_PAGE:
        return None
    type_ = next(larger_types(planner), planner.usual)
    data, room = planner.arranged(type_), planner.room(type_)
    estimated = planner.with_spare_rows(type_)
    blocks = estimated or data.face.blocks
    stretches = not estimated and any(block.stretches for block in blocks)
    if stretches and adds_lines(blocks[0]):
        return None  # The space under the masthead depends on whether the block gets any lines.
    try:
        stack = Stack(blocks, room) if stretches else None
        bundles = (
            [Bundle([], 0)] if stack else [bundle_of(run, room) for run in columns.runs(blocks)]
        )
        cut = _with_frame(planner, data, type_, bundles)
    except CannotCutError:
        return None
    return replace(cut, running_head=None, stack=stack)


def _with_frame(
    planner: SheetPlanner, data: SheetData, type_: TypeSize, bundles: list[Bundle]
) -> CutSheet:
    """Return the cut sheet: the bundles with a masthead, footer, running head and closing lines."""
    # A sheet that has remarks is laid out whole, which reports them.
    if not bundles or too_wide_remarks(data.face.blocks, ""):
        raise CannotCutError
    width, face = data.page.inner_width, replace(data.face, blocks=[], foot="")
    step = (width - planner.column(type_).width) / max(1, planner.columns - 1)
    opening = bundles[0]._replace(margin=data.face.blocks[0].under_masthead.mm(type_.size))
    first_line = replace(data.closing[0] if data.closing else Notes(heading=""), count=1)
    return CutSheet(
        StripStyle(data.page, data.type, data.form, data.bound),
        [step * at for at in range(planner.columns)],
        masthead=Strip("masthead", width, face=face),
        footer=Strip("footer", width, text=data.footer),
        running_head=Strip("running-head", width, face=face),
        bundles=[opening, *bundles[1:]],
        closing=[Strip("blocks", width, [each]) for each in (first_line, further_line(first_line))],
        above_closing=first_line.margin_above(None, planner.room(type_))
        * first_line.starts_with_heading,
        wanted_closing=data.closing,
    )


def _sliced(run: list[Block], tall: float, room: Room) -> Iterator[Bundle]:
    """Yield the run as one bundle, or as several if a column may end within its table or list."""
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
        yield bundle_of([*before, first], room)
        head = _head(block, room.width)
        between = block.gap_between_slices(room) or 0
        for part in later:
            rest = [part.without_head(), *(after if part is later[-1] else [])]
            yield bundle_of(rest, room)._replace(margin=between, head=head)
    elif tall > (_TALLEST_TEXT if block.is_prose else _TALLEST_GROUP) * room.height:
        raise CannotCutError
    else:
        yield bundle_of(run, room)


def _slices(block: Block, room: Room) -> list[Block]:
    """Slice a block into two or more rows each, so that no row is alone at a column's end."""
    if block.gap_between_slices(room) is None or block.length < 4:
        return [block]
    # The first rows alone decide, so that a change further down leaves the slices as they are.
    sample = block.sliced(slice(20))
    rows = max(2, int(_SLICE * sample.length / sample.estimated_height(room)))
    edges = [*range(0, block.length - 1, rows), block.length]
    parts = [replace(part, mark="") for part in block.slices(starmap(slice, pairwise(edges)))]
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
