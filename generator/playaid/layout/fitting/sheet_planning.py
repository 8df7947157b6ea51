"""Arranges a sheet at a size of type, and estimates how long it will be, with no layout."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from math import ceil
from operator import le

from playaid.blocks.block import (
    Block,
    Room,
    UnknownHeightError,
    arrange,
    every_block,
    first_excess,
    of_kind,
    stack_height,
)
from playaid.blocks.grids.printed_grid import Grid
from playaid.blocks.kinds.breaks import Break, without_idle_breaks
from playaid.blocks.kinds.columns import FlowingColumns
from playaid.blocks.kinds.group import Group, gutter_between_columns, one_column
from playaid.layout.fitting import columns, stretching
from playaid.layout.fitting.type_sizes import growing_sizes
from playaid.layout.job_content import CoverSection, CoverText, SheetContent
from playaid.layout.page_data import (
    ArrangedFace,
    PageData,
    PageFrame,
    TypeData,
    arrange_face,
    footer_height,
)
from playaid.pdf.imposition import SHEET_FOOTER, is_small_paper
from playaid.typography import measures
from playaid.typography.measures import PT, SHEET_TEXT, SMALLEST
from playaid.typography.metrics import TypeSize, extent, line_count

THIN = 0.33  # A last page should be fuller than this share.
# The running head takes this many mm from a page, and has this gap under it.
RUNNING_HEAD_ROOM, RUNNING_HEAD_GAP = 4.0, 2.5
_FOOTER_CLEARANCE = 9.0  # The bottom margin is this many mm more than the footer's text.
# This many closing lines are set at first. A page with room for more is quick to lay out again.
_USUAL_LINES = 16
# A few columns are for prose, and become fewer on narrow paper. More are for short items.
FEW_COLUMNS = 3
_NARROWEST_COLUMN, _NARROWEST_OF_MANY = 55, 30  # mm
# A page break costs this share of a page, for the running head and blocks that move on whole.
_LOST_AT_A_BREAK = 0.05
_SMALL_PAPER_TEXT, _COVER_TITLE = 8.5, 36  # pt

# Larger type must leave one of these shares of the last page empty.
_FOR_ERROR = 0.04  # Heights are only estimates.
_FOR_NOTES = 0.12  # This holds a heading and three lines, or four more rows of a grid.
_MOST_LAG = 1  # The main table's type may be this many pt smaller than the text.


@dataclass
class SheetData(PageData):
    """Holds the data for sheet.html and the templates that extend it."""

    form: bool
    type: TypeData
    face: ArrangedFace
    footer: str
    cover: CoverText | None
    bound: bool
    two_sided: bool
    numbered: bool
    closing: list[Block] = field(default_factory=list)  # These are the sheet's last writing lines.
    probes: list[Block] = field(default_factory=list)
    footer_height: float = SHEET_FOOTER
    running_head_room: float = RUNNING_HEAD_ROOM
    running_head_gap: float = RUNNING_HEAD_GAP
    # Only measure.html uses this: the runs of blocks that go into columns.
    runs: list[list[Block]] = field(default_factory=list)


class SheetPlanner:
    """Arranges one sheet and estimates its length. `has_logo` says a logo is beside its title."""

    def __init__(self, sheet: SheetContent, has_logo: bool) -> None:
        self.sheet, self._has_logo = sheet, has_logo
        self.usual = TypeSize(_SMALL_PAPER_TEXT if is_small_paper(sheet.size) else SHEET_TEXT)
        margin = sheet.margin
        for_numbers = measures.PAGE_NUMBER_ROOM * (2 if sheet.bound else 1)
        for_numbers = measures.SIDE_NAME_ROOM if sheet.two_sided else for_numbers
        for_footer = sheet.size[0] - 2 * margin - for_numbers
        bottom = max(margin, _FOOTER_CLEARANCE + footer_height(sheet.footer, for_footer))
        self.page = PageFrame(
            *sheet.size, top=margin, side=margin, bottom=bottom, bleed=sheet.bleed
        )
        narrowest = _NARROWEST_OF_MANY if sheet.columns > FEW_COLUMNS else _NARROWEST_COLUMN
        self.columns = max(1, min(sheet.columns, int(self.page.inner_width / narrowest)))
        self.arranged, self.heights = cache(self._arranged), cache(self._heights)

    def room(self, type_: TypeSize) -> Room:
        return Room(self.page.inner_width, self.page.inner_height, type_, form=self.sheet.fillable)

    def column(self, type_: TypeSize) -> Room:
        return one_column(self.room(type_), self.columns)

    def _arranged(self, type_: TypeSize) -> SheetData:
        """Return the sheet at this size, with its blocks in one long column."""
        sheet, room = self.sheet, self.room(type_)
        blocks, closing = self._in_one_column(type_), []
        if stretching.ends_with_lines(blocks):
            closing = closing_lines(blocks.pop())
        title = _COVER_TITLE / SHEET_TEXT if sheet.cover else measures.SHEET_TITLE_SIZE
        title *= type_.size - type_.grown
        beside_logo = room._replace(width=room.width - self._logo_width())
        return SheetData(
            self.page,
            form=sheet.fillable,
            type=TypeData.of(room),
            face=arrange_face(sheet.face, blocks, beside_logo, round(title)),
            footer=sheet.footer,
            cover=sheet.cover and _arrange_cover(sheet.cover, room),
            bound=sheet.bound,
            two_sided=sheet.two_sided,
            numbered=sheet.numbered,
            closing=closing,
        )

    def _in_one_column(self, type_: TypeSize) -> list[Block]:
        """Arrange the blocks for a column's width, or for the page's if they span the columns."""
        blocks = self.sheet.face.blocks
        if self.columns == 1:
            blocks = without_idle_breaks([Break(to="page") if b.ends else b for b in blocks])
        arranged: list[Block] = []
        for spans, run in groupby(enumerate(blocks), lambda each: each[1].spans):
            places, alike = zip(*run, strict=True)
            room = self.room(type_) if spans else self.column(type_)
            arranged += arrange(alike, room, "block", places[0])
        return arranged

    def length(self, type_: TypeSize) -> float | None:
        """Estimate the length in pages, counting only the used part of the last, or return None."""
        lengths = self.lengths(type_)
        return sum(map(ceil, lengths[:-1])) + lengths[-1] if lengths else None

    def lengths(self, type_: TypeSize) -> list[float]:
        """Estimate the length in pages of each part between page breaks, or return nothing."""
        if self.sheet.cover or not (heights := self.heights(type_)):
            return []
        page, found = self.page.inner_height, []
        for at, part in enumerate(self._parts(type_, heights)):
            head = RUNNING_HEAD_ROOM if at else heights[0]
            if self.columns > 1 and part:
                *full, last = self._paginate(part, None if at else head)
                used = sum(map(columns.tier_height, last)) + (0 if full else head)
                found.append(len(full) + min(1, used / page))
            else:
                length = sum((run.height for run in part), head) / page
                found.append(length + _LOST_AT_A_BREAK * int(length))
        return found

    def excess(self) -> str:
        """Say by how much a block that cannot be split is too large for the sheet, or return ""."""
        return first_excess(self.arranged(self.usual).face.blocks)

    def spare(self, type_: TypeSize) -> float:
        """Estimate the height that is left on the last page, in mm."""
        length = self.length(type_) or 0
        return (ceil(length) - length) * self.page.inner_height

    def with_spare_rows(self, type_: TypeSize) -> list[Block] | None:
        """Return the blocks with a grid's spare rows added by estimate, or None.

        This needs closing lines, which absorb any error.
        """
        data = self.arranged(type_)
        if self.columns > 1 or not data.closing or any(b.ends for b in data.face.blocks):
            return None
        return stretching.with_spare_rows(data.face.blocks, self.spare(type_), self.room(type_))

    def _heights(self, type_: TypeSize) -> list[float] | None:
        """Estimate the heights of the masthead and each run. Return None if one is unknown."""
        face = self.arranged(type_).face
        try:
            runs = [stack_height(run, self.room(type_)) for run in columns.runs(face.blocks)]
        except UnknownHeightError:
            return None
        width = self.page.inner_width - face.label_width - self._logo_width()
        title = line_count(face.title, face.title_size, width, 800) * face.title_size
        title *= measures.TITLE_LEADING
        return [(title + bool(face.kicker) * type_.small * 1.45) * PT + 3, *runs]

    def in_columns(self, type_: TypeSize, heights: list[float]) -> list[Block]:
        """Share the blocks among the columns, and return them with a break between pages.

        Return nothing if a block that cannot be split is taller than a column.
        """
        room, made = self.column(type_), list[Block]()
        for at, part in enumerate(self._parts(type_, heights)):
            for page in self._paginate(part, None if at else heights[0]):
                if any(run.height > room.height for tier in page for each in tier for run in each):
                    return []
                made += [Break(to="page", id=f"break-{len(made)}")] * bool(made)
                for tier in page:
                    made += _tier_blocks(tier, room, f"tier-{len(made)}")
        return made

    def flowing(self, type_: TypeSize, heights: list[float]) -> list[Block]:
        """Return the blocks as flows, which the layout engine breaks into columns itself."""
        room, made = self.column(type_), list[Block]()
        tallest = 0.9 * (room.height - heights[0])
        for part in self._parts(type_, heights):
            made += [Break(to="page", id=f"break-{len(made)}")] * bool(made)
            for section in columns.sections(part):
                if section[0].spans:
                    made += _tier_blocks([section], room, "")
                    continue
                runs = [run.blocks for run in section]
                tall = [run.height > tallest for run in section]
                gutter = gutter_between_columns(room)
                made.append(
                    FlowingColumns(runs=runs, tall=tall, across=self.columns, gutter=gutter)
                )
        return made

    def _parts(self, type_: TypeSize, heights: list[float]) -> list[columns.RunColumn]:
        """Return the runs between each page break and the next, with their heights."""
        parts: list[columns.RunColumn] = [[]]
        for run in map(columns.Run, columns.runs(self.arranged(type_).face.blocks), heights[1:]):
            if run.ends == "page":
                parts.append([])
            else:
                parts[-1].append(run)
        return parts

    def _paginate(
        self, part: columns.RunColumn, masthead: float | None
    ) -> list[list[columns.Tier]]:
        later = self.page.inner_height - 10
        first = later if masthead is None else self.page.inner_height - masthead - 4
        return columns.paginate(part, self.columns, first, later)

    def _logo_width(self) -> float:
        """Return the room, in mm, that a theme's logo takes from the title."""
        if not self._has_logo:
            return 0
        if self.sheet.cover:
            return measures.COVER_LOGO_ROOM
        return measures.LOGO_WIDTH + measures.LOGO_GAP


def _tier_blocks(tier: columns.Tier, room: Room, name: str) -> list[Block]:
    """Return a group of the tier's columns, or the blocks themselves if they span the page."""
    held = [[replace(block) for run in column for block in run.blocks] for column in tier]
    if len(held) == 1:
        return held[0]
    group = Group(columns=[], id=name, loose=True)
    return [group.with_columns(held, [room.width] * len(held), room)]


def closing_lines(notes: Block) -> list[Block]:
    """Return a sheet's last writing lines. We set too many, and drop the page they spill onto."""
    return [replace(notes, id=stretching.CLOSING, count=_USUAL_LINES)]


def _arrange_cover(cover: CoverText, room: Room) -> CoverText:
    """Chooses the widths of the cover's badges and lists."""
    labels = [extent(entry.label, room.type.small, 800).most for entry in cover.contents]
    small = room._replace(type=TypeSize(room.type.small))
    sections = [
        CoverSection(section.heading, arrange(section.blocks, small, f"section-{index}"))
        for index, section in enumerate(cover.sections)
    ]
    width = min(max([6, *labels]) + 5.5, room.width * 0.22)
    return replace(cover, label_width=round(width, 1), sections=sections)


def too_wide_remarks(blocks: list[Block], name: str) -> list[str]:
    """Say by how much each arranged chart is too wide for its room."""
    overs = (grid.too_wide for grid in of_kind(Grid, blocks) if grid.chart and grid.too_wide)
    return [
        f"A chart on {name} is {ceil(over)} mm too wide even at {SMALLEST:g} pt, so it is cut into "
        "parts or its words are broken; give it more width, or shorten its cells."
        for over in dict.fromkeys(overs)
    ]


def larger_types(planner: SheetPlanner) -> Iterator[TypeSize]:
    """Yield the larger type sizes at which the sheet should need no more pages, largest first."""
    if (length := planner.length(planner.usual)) is None:
        return
    pages, usual = ceil(length), planner.arranged(planner.usual)
    lengths, leave = (
        planner.lengths(planner.usual),
        _room_to_leave(usual.face.blocks, bool(usual.closing)),
    )
    most = [ceil(each) - leave for each in lengths]
    should_shrink = 0 < planner.sheet.pages < pages or thin_pages(lengths) > 0
    # Counters have a size of their own, so their sheet gains nothing from larger type.
    is_cut_up = any(block.cut_out for block in every_block(usual.face.blocks))
    for type_ in () if should_shrink or is_cut_up else growing_sizes(planner.usual.size):
        # Arranging is slow, so skip hopeless sizes. A sheet lengthens by at least half the share by
        # which its type grows.
        longer = 1 + type_.grown / planner.usual.size / 2
        if any(each * longer > limit for each, limit in zip(lengths, most, strict=True)):
            continue
        blocks = planner.arranged(type_).face.blocks
        if (
            all(map(le, planner.lengths(type_) or [pages], most))
            and _shapes(blocks) == _shapes(usual.face.blocks)
            and not _outgrows_its_tables(blocks, type_)
        ):
            yield type_


def thin_pages(lengths: list[float]) -> int:
    """Return how many parts of these lengths run over onto a page that is nearly empty."""
    return sum(length > 1 and length % 1 < THIN for length in lengths)


def _room_to_leave(blocks: list[Block], has_closing_notes: bool) -> float:
    """Return the share of the last page that larger type must leave empty."""
    stretches = any(block.stretches for block in every_block(blocks))
    return _FOR_NOTES if stretches or has_closing_notes else _FOR_ERROR


def _shapes(blocks: list[Block]) -> list[tuple[str, object]]:
    """Return what larger type must keep: it splits no table, and leaves every value editable."""
    return [(block.kind, block.shape()) for block in every_block(blocks)]


def _outgrows_its_tables(blocks: list[Block], type_: TypeSize) -> bool:
    """Return whether text of this size would look more important than a table that cannot grow."""
    grids = of_kind(Grid, blocks)
    size = max(grids, key=lambda grid: grid.length).size if grids else type_.size
    return min(type_.grown, type_.size - size) > _MOST_LAG
