"""Lays a sheet out: chooses its type size, then fills what is left of its last page."""

from dataclasses import dataclass, field, replace
from itertools import chain
from math import ceil

from playaid.blocks.arranging import arrange
from playaid.blocks.entries_block import value_size
from playaid.blocks.filled import Block, Room
from playaid.blocks.group_block import Group, gutter_between_columns
from playaid.blocks.metrics import SMALLEST, TypeSize, extent, shrinking_sizes
from playaid.blocks.notes_block import Notes, least_line_pitch
from playaid.blocks.stylesheet import css_number
from playaid.layout import columns, stretching
from playaid.layout.jobs.job_content import CoverSection, CoverText, SheetContent
from playaid.layout.layout_engine import LayoutEngine, Page, lost_text
from playaid.layout.page_data import ArrangedFace, PageBox, PageData, TypeData, arrange_face
from playaid.messages import shown
from playaid.model.marks import plain
from playaid.pdf.imposition import SHEET_FOOTER, is_small_paper, sheet_margin

_THIN = 0.33  # of a page: less than this on the last one is worth pulling back
_FOOTER_CLEARANCE = 9.0  # mm of bottom margin that is not the footer's text
_FOOTER_LINE = 3  # mm
_FEW_LINES = 18  # mm: a heading and a line
_USUAL_LINES = 16  # a page with room for more is a light one, and quick to lay out again
_NARROWEST_COLUMN = 55  # mm
_TEXT, _SMALL_PAPER_TEXT, _TITLE, _COVER_TITLE = 9.5, 8.5, 25, 36  # pt


@dataclass
class _SheetData(PageData):
    """What sheet.html, cover.html and measure.html are given."""

    form: bool
    type: TypeData
    face: ArrangedFace
    footer: str
    cover: CoverText | None
    closing: list[Block] = field(default_factory=list)  # the last writing lines
    probes: list[Block] = field(default_factory=list)
    footer_height: float = SHEET_FOOTER
    # Only to measure them: the runs of blocks that go into columns, and the columns' width.
    runs: list[list[Block]] = field(default_factory=list)
    width: float = 0


@dataclass
class _Attempt:
    """The sheet laid out in one way."""

    data: _SheetData
    pages: list[Page]  # without those that hold only probes or surplus lines
    areas: stretching.Areas  # of the last page, and the probes

    @property
    def room(self) -> float:
        """Left on the last page, in mm."""
        return self.data.page.height - self.data.page.bottom - self.areas["body"].bottom

    @property
    def length(self) -> float:
        """In pages, counting only the part used of the last."""
        return len(self.pages) - self.room / self.data.page.inner_height


class SheetFitter:
    """Lays the sheet out in full size, and in smaller type only where that gains a page."""

    def __init__(self, engine: LayoutEngine, sheet: SheetContent) -> None:
        self.engine, self.sheet = engine, sheet
        self.name = shown(plain(sheet.face.title))
        self.small_paper = is_small_paper(sheet.size)
        margin = sheet_margin(sheet.size)
        for_footer = sheet.size[0] - 2 * margin - css_number(".footer", "padding-right")
        lines = max(1, ceil(extent(sheet.footer, SMALLEST).most * 1.03 / for_footer))
        bottom = _FOOTER_CLEARANCE + _FOOTER_LINE * lines
        self.page = PageBox(*sheet.size, top=margin, side=margin, bottom=bottom, bleed=sheet.bleed)
        self.sizes = shrinking_sizes(_SMALL_PAPER_TEXT if self.small_paper else _TEXT)

    def print(self) -> None:
        """Lays the sheet out and writes its pages into the job's result."""
        natural = self._try(self.sizes[0], guess=True)
        if stretching.is_stretched(natural.data.face.blocks):
            # A few spare rows above closing lines are nearly always right, and save a layout.
            well_filled = _FEW_LINES < natural.room < self.page.height * 0.4
            if len(natural.pages) == 1 and well_filled and not lost_text(natural.pages):
                self.engine.write(natural.pages)
                return
            natural = self._try(self.sizes[0])
        best = self._fit(natural)
        stretches = best.data.closing or best.data.probes
        if len(best.pages) > 1 and best.length % 1 < _THIN and not stretches:
            # What cannot be pulled back at least leaves a useful page.
            notes = Notes(heading="Notes", stretches=True)
            best = self._lay_out(replace(best.data, closing=_closing(notes)))
        self.engine.write(self._with_every_word(best).pages)

    def _with_every_word(self, attempt: _Attempt) -> _Attempt:
        """The attempt with its room filled, or a plainer or smaller one if that loses words."""
        filled = self._fill(attempt)
        if not (loss := lost_text(filled.pages)):
            return filled
        smaller = (type_ for type_ in self.sizes[1:] if type_.size <= attempt.data.type.size)
        for other in chain([attempt], map(self._try, smaller)):
            if not lost_text(other.pages) and len(other.pages) <= len(attempt.pages):
                return other
        self.engine.report(loss, "the cover" if self.sheet.cover else f"the sheet {self.name}")
        return filled

    def _fit(self, natural: _Attempt) -> _Attempt:
        """Shrinks the type to meet a page limit, or to save a last page that is nearly empty."""
        if 0 < self.sheet.pages < len(natural.pages):
            return self._fit_limit(natural, self.sheet.pages)
        full = len(natural.pages) - 1
        if full and self.sheet.cover:
            return self._first_within(natural, full, self.sizes[1:5]) or natural
        if full and natural.length - full < _THIN:
            return self._first_within(natural, full, self.sizes[1:4]) or natural
        return natural

    def _fit_limit(self, natural: _Attempt, limit: int) -> _Attempt:
        """The largest type that keeps within `limit` pages. Reports a problem if there is none."""
        fitted = self._first_within(natural, limit, self.sizes[1:-1]) or self._try(self.sizes[-1])
        count, result = len(fitted.pages), self.engine.result
        if count <= limit:
            return fitted
        if self.small_paper and count <= 2 * limit:
            # Half the paper may take twice the pages.
            result.remarks.append(f"On this small paper {self.name} takes {count} pages.")
            roomier = self._first_within(natural, count, self.sizes[1:-1])
            return natural if len(natural.pages) <= count else roomier or fitted
        over = fitted.length - limit
        result.problems.append(
            f"{self.name} does not fit on {limit} page{'s' * (limit > 1)} even at {SMALLEST:g} pt: "
            f"it is {ceil(over * self.page.inner_height)} mm ({ceil(over * 100)}% of a page) over; "
            f"cut something, or allow {count} pages"
        )
        return fitted

    def _first_within(
        self, natural: _Attempt, pages: int, sizes: list[TypeSize]
    ) -> _Attempt | None:
        """The layout at the first of `sizes` that takes no more than `pages`, if any does."""
        for type_ in sizes:
            # Tight spacing saves a third at the very most, and text shrinks with its area.
            if natural.length * 0.66 * (type_.size / self.sizes[0].size) ** 2 > pages:
                continue
            if len((attempt := self._try(type_)).pages) <= pages:
                return attempt
        return None

    def _try(self, type_: TypeSize, guess: bool = False) -> _Attempt:
        """Lays the sheet out at one size. With `guess`, a stretching grid gets a few spare rows."""
        room = Room(self.page.inner_width, self.page.inner_height, type_, form=self.sheet.fillable)
        count = max(1, min(self.sheet.columns, int(room.width / _NARROWEST_COLUMN)))
        gutters = gutter_between_columns(room) * (count - 1)
        column = room._replace(width=(room.width - gutters) / count)
        data = self._data(arrange(self.sheet.face.blocks, column, "block"), room)
        face = data.face
        if face.blocks and isinstance(face.blocks[-1], Notes) and face.blocks[-1].stretches:
            data.closing = _closing(face.blocks.pop())
        if count > 1:
            face.blocks = self._in_columns(data, column, count)
        if guess and data.closing:
            stretching.guess_spare_rows(face.blocks)
        return self._lay_out(replace(data, probes=stretching.probes(face.blocks)))

    def _data(self, blocks: list[Block], room: Room) -> _SheetData:
        sheet, type_ = self.sheet, room.type
        title = (_COVER_TITLE if sheet.cover else _TITLE) * type_.size / _TEXT
        beside_logo = room._replace(width=room.width - self._logo_width())
        padding = css_number(".tight" if type_.spacing == "tight" else ":root", "--pad")
        return _SheetData(
            self.page,
            form=sheet.fillable,
            type=TypeData.of(type_, css_number(":root", "line-height"), padding),
            face=arrange_face(sheet.face, blocks, beside_logo, round(title)),
            footer=sheet.footer,
            cover=sheet.cover and _arrange_cover(sheet.cover, room),
        )

    def _logo_width(self) -> float:
        """The room, in mm, that a theme's logo takes from the title."""
        if not (self.engine.theme and self.engine.theme.logo):
            return 0
        if self.sheet.cover:
            return css_number(".cover .banner.branded", "padding-right")
        return sum(css_number(".masthead .logo", name) for name in ("width", "padding-left"))

    def _in_columns(self, data: _SheetData, room: Room, count: int) -> list[Block]:
        """Measures the blocks and shares them among `count` columns, as a group for each page."""
        parts, tall = columns.runs(data.face.blocks), replace(self.page, height=100 * room.height)
        measuring = replace(data, page=tall, runs=parts, width=room.width, closing=[])
        pages = self.engine.lay_out("measure.html", measuring)
        areas = {name: area for page in reversed(pages) for name, area in page.areas.items()}
        runs = [columns.Run(part, areas[f"run-{at}"].height) for at, part in enumerate(parts)]
        first, later = room.height - areas["masthead"].height - 4, room.height - 10
        return [
            Group(columns=[], id=f"page-{at}", loose=True, turns=at > 0).with_columns(
                [[block for run in column for block in run.blocks] for column in page],
                [room.width] * count,
                room,
            )
            for at, page in enumerate(columns.paginate(runs, count, first, later))
        ]

    def _lay_out(self, data: _SheetData) -> _Attempt:
        template = "cover.html" if data.cover else "sheet.html"
        pages = self.engine.lay_out(template, data, value_size(data.type.size) if data.form else 0)
        last = max(index for index, page in enumerate(pages) if "body" in page.areas)
        areas = {name: area for page in pages[last:] for name, area in page.areas.items()}
        attempt = _Attempt(data, pages[: last + 1], areas)
        for notes in data.closing:
            if notes.count < (enough := int(attempt.room / least_line_pitch())):
                return self._lay_out(replace(data, closing=[replace(notes, count=enough)]))
        return attempt

    def _fill(self, attempt: _Attempt) -> _Attempt:
        """Adds spare rows and writing lines to the last page, as many as fit without a new page."""
        data, blocks = attempt.data, attempt.data.face.blocks
        for share in (1, 0.85, 0.5) if data.probes else ():
            stretching.stretch([*blocks, *data.closing], attempt.room * share, attempt.areas)
            if not stretching.is_stretched(blocks):
                break
            if len((filled := self._lay_out(replace(data, probes=[]))).pages) == len(attempt.pages):
                return filled
        return attempt


def _closing(notes: Block) -> list[Block]:
    """A sheet's last writing lines. We set too many, and drop the page that they spill onto."""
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
