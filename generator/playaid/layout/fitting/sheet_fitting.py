"""Lays a sheet out: chooses its type size, then fills what is left of its last page."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice
from math import ceil, prod

from playaid.blocks.block import Block
from playaid.blocks.kinds.breaks import split_at_breaks
from playaid.blocks.kinds.entries import value_size
from playaid.blocks.kinds.notes import LEAST_LINE_PITCH
from playaid.layout.engine.geometry import Areas
from playaid.layout.engine.hooks import EndlessLayoutError
from playaid.layout.engine.layout_engine import LayoutEngine, Page, areas_on, lost_text
from playaid.layout.fitting import columns, stretching
from playaid.layout.fitting.sheet_planning import (
    FEW_COLUMNS,
    THIN,
    SheetData,
    SheetPlanner,
    larger_types,
    thin_pages,
    too_wide_remarks,
)
from playaid.layout.fitting.type_sizes import shrinking_sizes
from playaid.layout.job_content import SheetContent
from playaid.messages import shown
from playaid.model.paper import DEFAULT_PAPER, PAPERS
from playaid.model.text.inline import plain
from playaid.pdf.imposition import is_small_paper
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import TypeSize

_DOUBT = 1.03  # A sheet may be shorter than its estimate by this factor.


@dataclass
class _Attempt:
    """Holds the result of laying the sheet out in one way."""

    data: SheetData
    pages: list[Page]  # Pages that hold only probes or surplus lines are left out.
    areas: Areas  # These are the areas on the last page and of the probes.

    @property
    def probed(self) -> Areas:
        return {name: area for name, area in self.areas.items() if name.startswith("probe-")}

    @property
    def room(self) -> float:
        """Return the height that is left on the last page, in mm."""
        return self.data.page.height - self.data.page.bottom - self.areas["body"].bottom

    @property
    def length(self) -> float:
        """Return the length in pages, counting only the used part of the last."""
        return len(self.pages) - self.room / self.data.page.inner_height


class SheetFitter:
    """Gives a sheet larger type where it has room, and smaller only where that saves a page.

    Estimates choose the size, so that most sheets are laid out once. The real layout is then
    checked.
    """

    def __init__(self, engine: LayoutEngine, sheet: SheetContent) -> None:
        self.engine, self.sheet = engine, sheet
        self.name = shown(plain(sheet.face.title))
        self.planner = SheetPlanner(sheet, has_logo=bool(engine.theme and engine.theme.logo))
        self.page, self.usual = self.planner.page, self.planner.usual
        self.sizes = shrinking_sizes(self.usual.size)
        self._fewest_pages = len(split_at_breaks(self.planner.arranged(self.usual).face.blocks))
        self._try = cache(self._attempt)

    def print(self) -> None:
        """Lays the sheet out and writes its pages into the job's result."""
        if excess := self.planner.excess():
            self.engine.result.problems.append(f"on the sheet {self.name}, {excess}")
        if (asked := self.sheet.columns) > max(FEW_COLUMNS, self.planner.columns):
            fewer = f"{self.name} has room for {self.planner.columns} of its {asked} columns"
            self.engine.result.remarks.append(f"On this paper {fewer}.")
        best = self._grown() or self._fit()
        self.engine.result.remarks += too_wide_remarks(best.data.face.blocks, self.name)
        self.engine.write(self._with_every_word(best).pages)

    def _grown(self) -> _Attempt | None:
        """Return the sheet in the largest type above the usual that fits, or None."""
        pages = ceil(self.planner.length(self.usual) or 0)
        if pages > 1 and not self.engine.trusts_estimates:
            return None
        # Where the estimates are wrong, the next size down is tried, and then no more.
        attempts = map(self._try, islice(larger_types(self.planner), 2))
        # A shorter sheet might instead have saved a page by shrinking.
        least = pages - 1 + THIN * (pages > self._fewest_pages)
        fitting = (each for each in attempts if len(each.pages) <= pages and each.length > least)
        return next((each for each in fitting if not lost_text(each.pages)), None)

    def _with_every_word(self, attempt: _Attempt) -> _Attempt:
        """Fill the attempt's spare room. If that loses words, return a plainer or smaller one."""
        attempt = self._with_enough_lines(attempt)
        filled = self._fill(attempt)
        if not lost_text(filled.pages):
            return filled
        smaller = (type_ for type_ in self.sizes[1:] if type_.size <= attempt.data.type.size)
        for other in chain([attempt], map(self._with_enough_lines, map(self._try, smaller))):
            if not lost_text(other.pages) and len(other.pages) <= len(attempt.pages):
                return other
        what = "the cover" if self.sheet.cover else f"the sheet {self.name}"
        self.engine.report_lost_words(filled.pages, what)
        return filled

    def _fit(self) -> _Attempt:
        """Shrinks the type to meet a page limit, or to save a last page that is nearly empty."""
        if self.sheet.pages and not self._first_within(self.sheet.pages, [self.usual]):
            return self._fit_limit(self.sheet.pages)
        if self._fewest_pages > 1:
            lengths = self.planner.lengths(self.usual)
            fewer = max(sum(map(ceil, lengths)) - thin_pages(lengths), self._fewest_pages)
            return self._first_within(fewer, self.sizes[:4]) or self._try(self.usual)
        length = self._trusted_estimate(self.usual)
        if length is None or not _DOUBT - 1 < length % 1 < THIN - 0.05:
            length = self._try(self.usual).length
        full = ceil(length) - 1
        if full and (self.sheet.cover or length - full < THIN):
            smaller = self.sizes[: 5 if self.sheet.cover else 4]
            return self._first_within(full, smaller) or self._try(self.usual)
        return self._try(self.usual)

    def _fit_limit(self, limit: int) -> _Attempt:
        """Return the sheet in the largest type that fits `limit` pages, or report a problem."""
        if sum(block.ends == "page" for block in self.sheet.face.blocks) >= limit:
            wrong = f"the breaks in {self.name} make more pages than the {limit} that it may have"
            self.engine.result.problems.append(f"{wrong}; remove one, or allow more pages")
            return self._try(self.usual)
        fitted = self._first_within(limit, self.sizes[1:-1]) or self._try(self.sizes[-1])
        count, result = len(fitted.pages), self.engine.result
        if count <= limit:
            return fitted
        # Half the paper may take twice the pages, and a quarter four times.
        times = max(2, round(prod(PAPERS[DEFAULT_PAPER].size) / prod(self.sheet.size)))
        if is_small_paper(self.sheet.size) and count <= times * limit and not self.sheet.two_sided:
            result.remarks.append(f"On this small paper {self.name} takes {count} pages.")
            return self._first_within(count, self.sizes[:-1]) or fitted
        over = fitted.length - limit
        if self._fewest_pages == limit:
            over = self._overflow(fitted)
        mend = "use larger paper" if self.sheet.two_sided else f"allow {count} pages"
        result.problems.append(
            f"{self.name} does not fit on {limit} page{'s' * (limit > 1)} even at {SMALLEST:g} pt: "
            f"it is {ceil(over * self.page.inner_height)} mm ({ceil(over * 100)}% of a page) over; "
            f"cut something, or {mend}"
        )
        return fitted

    def _overflow(self, attempt: _Attempt) -> float:
        """Return by how many pages the parts between breaks run over a page each."""
        over, height = len(attempt.pages) - self._fewest_pages, self.page.inner_height
        ends = [*self._ends(attempt), (len(attempt.pages) - 1, attempt.room)]
        starts = [0, *(page + 1 for page, _ in ends)]
        return over - sum(
            room / height for (end, room), at in zip(ends, starts, strict=False) if end > at
        )

    def _ends(self, attempt: _Attempt) -> list[tuple[int, float]]:
        """Return the index of the page that each break ends, and the mm that are left on it."""
        foot = self.page.height - self.page.bottom
        return [
            (at, foot - page.areas[block.id].bottom)
            for block in attempt.data.face.blocks
            if block.ends
            for at, page in enumerate(attempt.pages)
            if block.id in page.areas
        ]

    def _first_within(self, pages: int, sizes: list[TypeSize]) -> _Attempt | None:
        """Return the layout at the first of `sizes` that fits in `pages`, or None."""
        hopeful = (type_ for type_ in sizes if self._least_length(type_) <= pages)
        return next((each for each in map(self._try, hopeful) if len(each.pages) <= pages), None)

    def _least_length(self, type_: TypeSize) -> float:
        """Return a lower bound on the sheet's length in pages, in this type."""
        if estimate := self._trusted_estimate(type_):
            if self._fewest_pages > 1:
                lengths = self.planner.lengths(type_)
                return sum(ceil(max(0.1, each / _DOUBT - 0.15)) for each in lengths)
            # Columns that only just overflow put a whole block, and more, on the next page.
            return estimate / _DOUBT - 0.1 * (self.planner.columns > 1) - 0.05
        if self.sheet.cover and type_.size == self.usual.size:
            return self._try(self.usual).length * 0.92  # A cover has little spacing to give up.
        # Tight spacing saves a third at the very most, and text shrinks with its area.
        return self._try(self.usual).length * 0.66 * (type_.size / self.usual.size) ** 2

    def _trusted_estimate(self, type_: TypeSize) -> float | None:
        return self.planner.length(type_) if self.engine.trusts_estimates else None

    def _attempt(self, type_: TypeSize) -> _Attempt:
        """Lay the sheet out at one size of type."""
        if self.planner.columns > 1 and self.planner.arranged(type_).face.blocks:
            return self._in_columns(type_)
        data, length = self.planner.arranged(type_), self._trusted_estimate(type_)
        if not length:
            return self._with_blocks(data, data.face.blocks)
        filled = self.planner.with_spare_rows(type_)
        attempt = self._with_blocks(self._estimated(type_), filled or data.face.blocks, not filled)
        if filled and len(attempt.pages) != ceil(length):
            return self._with_blocks(data, data.face.blocks)
        return attempt

    def _estimated(self, type_: TypeSize) -> SheetData:
        """Return the sheet with a few more closing lines than the estimate has room for."""
        data, count = self.planner.arranged(type_), self.planner.spare(type_) / LEAST_LINE_PITCH
        return replace(data, closing=[replace(each, count=int(count) + 3) for each in data.closing])

    def _in_columns(self, type_: TypeSize) -> _Attempt:
        """Lay the sheet out in even columns, by estimated heights or else by measured ones.

        A column that ran over its page would go on after its neighbour, out of order. If neither
        plan keeps to its pages, the layout engine breaks the columns, less evenly but in order.
        """
        data, planner = self.planner.arranged(type_), self.planner
        if self.engine.trusts_estimates and (heights := planner.heights(type_)):
            attempt = self._as_planned(self._estimated(type_), planner.in_columns(type_, heights))
            if attempt:
                return attempt
        heights = self._measure(type_)
        attempt = self._as_planned(data, planner.in_columns(type_, heights))
        return attempt or self._with_blocks(data, planner.flowing(type_, heights), probed=False)

    def _as_planned(self, data: SheetData, blocks: list[Block]) -> _Attempt | None:
        """Lay out the planned columns. Return None if they run over their pages."""
        try:
            attempt = self._with_blocks(data, blocks) if blocks else None
        except EndlessLayoutError:
            return None
        return attempt if attempt and len(attempt.pages) == len(split_at_breaks(blocks)) else None

    def _measure(self, type_: TypeSize) -> list[float]:
        """Return the heights of the masthead and of each run, laid out in one long column."""
        data, room = self.planner.arranged(type_), self.planner.column(type_)
        runs, tall = columns.runs(data.face.blocks), replace(self.page, height=100 * room.height)
        measuring = replace(data, page=tall, runs=runs, closing=[])
        pages = self.engine.lay_out("measure.html", measuring)
        areas = areas_on(reversed(pages))
        names = ["masthead", *(f"run-{at}" for at in range(len(runs)))]
        return [areas[name].height for name in names]

    def _with_blocks(self, data: SheetData, blocks: list[Block], probed: bool = True) -> _Attempt:
        probes = stretching.probes(blocks) if probed else []
        return self._lay_out(replace(data, face=replace(data.face, blocks=blocks), probes=probes))

    def _lay_out(self, data: SheetData) -> _Attempt:
        template = "cover.html" if data.cover else "sheet.html"
        pages = self.engine.lay_out(template, data, value_size(data.type.size) if data.form else 0)
        last = max(index for index, page in enumerate(pages) if "body" in page.areas)
        return _Attempt(data, pages[: last + 1], areas_on(pages[last:]))

    def _with_enough_lines(self, attempt: _Attempt) -> _Attempt:
        """Lay the sheet out again if its closing lines stop short of the foot of the page."""
        for notes in attempt.data.closing:
            if notes.count < (enough := int(attempt.room / LEAST_LINE_PITCH)):
                return self._lay_out(replace(attempt.data, closing=[replace(notes, count=enough)]))
        return attempt

    def _fill(self, attempt: _Attempt) -> _Attempt:
        """Adds as many spare rows and writing lines as fit, before each break and at the end."""
        data, blocks = attempt.data, attempt.data.face.blocks
        *earlier, last = split_at_breaks(blocks)
        for share in (1, 0.85, 0.5) if data.probes else ():
            for part, (at, room) in zip(earlier, self._ends(attempt), strict=False):
                stretching.stretch(part, room * share, attempt.probed | attempt.pages[at].areas)
            stretching.stretch([*last, *data.closing], attempt.room * share, attempt.areas)
            if not stretching.is_stretched(blocks):
                break
            if len((filled := self._lay_out(replace(data, probes=[]))).pages) == len(attempt.pages):
                return filled
        return attempt
