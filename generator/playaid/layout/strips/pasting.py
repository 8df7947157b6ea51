"""Flows a sheet's laid-out strips into columns and pages, and pastes them into one PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from playaid.layout.fitting.columns import evening_heights
from playaid.layout.fitting.sheet_planning import RUNNING_HEAD_GAP, RUNNING_HEAD_ROOM, THIN
from playaid.layout.job import Job, Rendered
from playaid.layout.job_content import Strip
from playaid.layout.strips.bundles import Bundle, PlacedStrip, depth
from playaid.layout.strips.cutting import CutSheet
from playaid.pdf.drawing import MM
from playaid.pdf.form_field import FormField
from playaid.pdf.imposition import SHEET_FOOTER
from playaid.pdf.paste_up import Cutting, PasteUp
from playaid.pdf.spots import RowSpot

_PAGES_THAT_GIVE = 3  # This many pages may pass content on to a last page that is nearly empty.
_MOST_GIVEN = 16  # Each passes on at most this percentage.


class BundleHeights(NamedTuple):
    """Holds a bundle's heights, in mm."""

    margin: float  # This is left above it, unless it is at the top of a column.
    height: float
    head: float  # This is the height of the header repeated above it at the top of a column.


class BundlePosition(NamedTuple):
    """Says where a bundle goes. `top` is in mm from the top of its column."""

    bundle: int
    column: int
    top: float
    starts_column: bool


PagePositions = list[BundlePosition]


def flow(
    bundles: Sequence[BundleHeights], columns: int, first: float, later: float
) -> list[PagePositions] | None:
    """Flow the bundles into pages and columns. Return None if one is taller than a column.

    `first` is the height of a column on the first page, and `later` on the others.
    """
    rooms: list[float] = []
    pages: list[PagePositions] = []
    while (start := _end(pages)) < len(bundles):
        rooms.append(later if pages else first)
        if not (page := _fill(bundles, start, columns, rooms[-1])):
            return None
        pages.append(page)
    if len(pages) > 1:
        pages = _with_fuller_last(bundles, pages, columns, rooms)
    start, heights = pages[-1][0].bundle, evening_heights(rooms[-1]) if columns > 1 else ()
    # On the last page, use the shortest columns that still hold everything.
    evened = (_fill(bundles, start, columns, height) for height in heights)
    return [*pages[:-1], next((p for p in evened if _end([p]) == len(bundles)), pages[-1])]


def page_depth(bundles: Sequence[BundleHeights], page: PagePositions) -> float:
    """Return the height of the page's tallest column."""
    return max(at.top + bundles[at.bundle].height for at in page)


def _end(pages: list[PagePositions]) -> int:
    """Return the index of the first bundle that is not on the pages."""
    return pages[-1][-1].bundle + 1 if pages and pages[-1] else 0


def _fill(bundles: Sequence[BundleHeights], at: int, columns: int, room: float) -> PagePositions:
    """Fill one page's columns, starting with the bundle at index `at`."""
    page: PagePositions = []
    for column in range(columns):
        start, used = at, 0.0
        while at < len(bundles):
            top = bundles[at].head if at == start else used + bundles[at].margin
            if (used := top + bundles[at].height) > room:
                break
            page.append(BundlePosition(at, column, top, at == start))
            at += 1
    return page


def _with_fuller_last(
    bundles: Sequence[BundleHeights], pages: list[PagePositions], columns: int, rooms: list[float]
) -> list[PagePositions]:
    """If the last page is nearly empty, end the pages before it a little short to fill it."""
    kept = max(0, len(pages) - 1 - _PAGES_THAT_GIVE)
    for given in range(1, _MOST_GIVEN + 1):
        if sum(bundles[at.bundle].height for at in pages[-1]) >= THIN * columns * rooms[-1]:
            break
        shorter = pages[:kept]
        for room in [*(room * (1 - given / 100) for room in rooms[kept:-1]), rooms[-1]]:
            shorter.append(_fill(bundles, _end(shorter), columns, room))
        if not all(shorter) or _end(shorter) < len(bundles):
            break
        pages = shorter
    return pages


class StripSource(NamedTuple):
    """Says which page of which job holds a strip."""

    job: Job
    page: int
    feeds: list[int]  # The strip's feeds are numbered from 1, and these are their real keys.


class Paster:
    """Pastes up any of the sheets whose strips are in `sources`, once `results` has their jobs."""

    def __init__(self, sources: dict[int, StripSource], results: dict[Job, Rendered]) -> None:
        self._sources, self._results, self._paste_up = sources, results, PasteUp()

    def paste(self, sheet: CutSheet) -> Rendered | None:
        """Return the pasted sheet, or None if its strips failed and it must be laid out whole."""
        jobs = dict.fromkeys(self._sources[id(strip)].job for strip in sheet.strips)
        used = [self._results[job] for job in jobs]
        if any(not each.heights or each.problems or each.placed for each in used):
            return None
        if not (pages := self._pages(sheet)):
            return None
        box = sheet.style.page
        cuttings = [[self._cutting(each, sheet) for each in page] for page in pages]
        return Rendered(
            self._paste_up.pdf((box.width, box.height), box.bleed, cuttings),
            len(pages),
            missing=[character for each in used for character in each.missing],
            remarks=list(dict.fromkeys(remark for each in used for remark in each.remarks)),
            fields=[self._fields(page, sheet) for page in pages] if sheet.style.form else [],
            headings=[
                (level, text, at)
                for at, page in enumerate(pages)
                for source in (self._sources[id(each.strip)] for each in page)
                for level, text, on in self._results[source.job].headings
                if on == source.page
            ],
            rows=[row for at, page in enumerate(pages) for row in self._rows(page, at, sheet)],
        )

    def _pages(self, sheet: CutSheet) -> list[list[PlacedStrip]] | None:
        """Return each page's strips in reading order, from the paper's top and left margin."""
        box = sheet.style.page
        foot = box.height - box.bottom
        first = box.top + self._height(sheet.masthead) + sheet.bundles[0].margin
        later = box.top + RUNNING_HEAD_ROOM
        if sheet.stack:
            strips = sheet.stack.filled(foot - first, sheet.wanted_closing, self._height)
            sheet = replace(sheet, bundles=[sheet.bundles[0]._replace(strips=strips)])
        bundles = [self._measured(bundle) for bundle in sheet.bundles]
        flowed = flow(bundles, len(sheet.columns), foot - first, foot - later)
        if not flowed or (len(flowed) > 1 and not sheet.running_head):
            return None
        pages = [[PlacedStrip(sheet.masthead, 0, box.top), *self._body(sheet, flowed[0], first)]]
        if head := sheet.running_head:
            again = PlacedStrip(head, 0, later - RUNNING_HEAD_GAP - self._height(head))
            pages += [[again, *self._body(sheet, page, later)] for page in flowed[1:]]
        last = page_depth(bundles, flowed[-1])
        if sheet.wanted_closing:
            pages[-1] += self._lines(sheet, last + (later if pages[1:] else first), foot)
        footer = PlacedStrip(
            sheet.footer, 0, box.height - SHEET_FOOTER - self._height(sheet.footer)
        )
        return [[*page, footer] for page in pages]

    def _body(self, sheet: CutSheet, page: PagePositions, top: float) -> list[PlacedStrip]:
        pasted = []
        for at in page:
            bundle, column = sheet.bundles[at.bundle], sheet.columns[at.column]
            if at.starts_column and bundle.head:
                pasted.append(PlacedStrip(bundle.head, column, top))
            pasted += [each.moved(column, top + at.top) for each in bundle.strips]
        return pasted

    def _lines(self, sheet: CutSheet, top: float, foot: float) -> list[PlacedStrip]:
        """Return as many closing lines as fit between `top` and `foot`."""
        (strip, other), pasted = sheet.closing, []
        top += sheet.above_closing
        while top + self._height(strip) <= foot:
            pasted.append(PlacedStrip(strip, 0, top))
            top, strip = top + self._height(strip), other
        return pasted

    def _height(self, strip: Strip) -> float:
        source = self._sources[id(strip)]
        return self._results[source.job].heights[source.page]

    def _measured(self, bundle: Bundle) -> BundleHeights:
        tallest = depth(bundle.strips, self._height)
        return BundleHeights(
            bundle.margin, tallest, self._height(bundle.head) if bundle.head else 0
        )

    def _cutting(self, pasted: PlacedStrip, sheet: CutSheet) -> Cutting:
        source, box = self._sources[id(pasted.strip)], sheet.style.page
        right, up = box.side + pasted.left, box.height - box.inner_height - pasted.top
        return Cutting(self._results[source.job].pdf, source.page, right * MM, up * MM)

    def _rows(self, page: list[PlacedStrip], number: int, sheet: CutSheet) -> Iterator[RowSpot]:
        for strip, left, top in page:
            source, left = self._sources[id(strip)], left + sheet.style.page.side
            for row in (row for row in self._results[source.job].rows if row.page == source.page):
                yield row._replace(page=number, left=row.left + left, top=row.top + top)

    def _fields(self, page: list[PlacedStrip], sheet: CutSheet) -> list[FormField]:
        fields = []
        for pasted in page:
            source, moved = self._sources[id(pasted.strip)], self._cutting(pasted, sheet)
            fields += [
                field._replace(
                    left=round(field.left + moved.right, 2),
                    right=round(field.right + moved.right, 2),
                    bottom=round(field.bottom + moved.up, 2),
                    top=round(field.top + moved.up, 2),
                    feed=field.feed and source.feeds[field.feed - 1],
                )
                for field in self._results[source.job].fields[source.page]
            ]
        return fields
