"""Puts a sheet's laid-out strips together, into a result like that of any sheet's job."""

from collections.abc import Iterator
from dataclasses import replace

from playaid.layout.fitting.sheet_planning import RUNNING_HEAD_GAP, RUNNING_HEAD_ROOM
from playaid.layout.jobs.job import Job, Rendered
from playaid.layout.jobs.job_content import Strip
from playaid.layout.strips import stacks
from playaid.layout.strips.bands import Band, Placed
from playaid.layout.strips.batching import Source
from playaid.layout.strips.cutting import CutSheet
from playaid.layout.strips.flowing import Measured, Page, depth, flow
from playaid.pdf.drawing import MM
from playaid.pdf.form_field import FormField
from playaid.pdf.imposition import SHEET_FOOTER
from playaid.pdf.paste_up import Cutting, PasteUp
from playaid.pdf.spots import RowSpot


class Paster:
    """Pastes up any of the sheets whose strips are in `sources`, once `results` has their jobs."""

    def __init__(self, sources: dict[int, Source], results: dict[Job, Rendered]) -> None:
        self._sources, self._results, self._paste_up = sources, results, PasteUp()

    def paste(self, sheet: CutSheet) -> Rendered | None:
        """None if the strips do not come out as planned, and the sheet must be laid out whole."""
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

    def _pages(self, sheet: CutSheet) -> list[list[Placed]] | None:
        """What is on each page, in reading order, from the paper's top and the left margin."""
        box = sheet.style.page
        foot = box.height - box.bottom
        first = box.top + self._height(sheet.masthead) + sheet.bands[0].margin
        later = box.top + RUNNING_HEAD_ROOM
        if sheet.stack:
            strips = sheet.stack.filled(foot - first, sheet.wanted_closing, self._height)
            sheet = replace(sheet, bands=[sheet.bands[0]._replace(strips=strips)])
        bands = [self._measured(band) for band in sheet.bands]
        flowed = flow(bands, len(sheet.columns), foot - first, foot - later)
        if not flowed or (len(flowed) > 1 and not sheet.running_head):
            return None
        pages = [[Placed(sheet.masthead, 0, box.top), *self._body(sheet, flowed[0], first)]]
        if head := sheet.running_head:
            again = Placed(head, 0, later - RUNNING_HEAD_GAP - self._height(head))
            pages += [[again, *self._body(sheet, page, later)] for page in flowed[1:]]
        last = depth(bands, flowed[-1])
        if sheet.wanted_closing:
            pages[-1] += self._lines(sheet, last + (later if pages[1:] else first), foot)
        footer = Placed(sheet.footer, 0, box.height - SHEET_FOOTER - self._height(sheet.footer))
        return [[*page, footer] for page in pages]

    def _body(self, sheet: CutSheet, page: Page, top: float) -> list[Placed]:
        pasted = []
        for at in page:
            band, column = sheet.bands[at.band], sheet.columns[at.column]
            if at.starts_column and band.head:
                pasted.append(Placed(band.head, column, top))
            pasted += [each.moved(column, top + at.top) for each in band.strips]
        return pasted

    def _lines(self, sheet: CutSheet, top: float, foot: float) -> list[Placed]:
        """As many closing lines as fit between these two distances from the paper's top."""
        (strip, other), pasted = sheet.closing, []
        top += sheet.above_closing
        while top + self._height(strip) <= foot:
            pasted.append(Placed(strip, 0, top))
            top, strip = top + self._height(strip), other
        return pasted

    def _height(self, strip: Strip) -> float:
        source = self._sources[id(strip)]
        return self._results[source.job].heights[source.page]

    def _measured(self, band: Band) -> Measured:
        tallest = stacks.depth(band.strips, self._height)
        return Measured(band.margin, tallest, self._height(band.head) if band.head else 0)

    def _cutting(self, pasted: Placed, sheet: CutSheet) -> Cutting:
        source, box = self._sources[id(pasted.strip)], sheet.style.page
        right, up = box.side + pasted.left, box.height - box.inner_height - pasted.top
        return Cutting(self._results[source.job].pdf, source.page, right * MM, up * MM)

    def _rows(self, page: list[Placed], number: int, sheet: CutSheet) -> Iterator[RowSpot]:
        for strip, left, top in page:
            source, left = self._sources[id(strip)], left + sheet.style.page.side
            for row in (row for row in self._results[source.job].rows if row.page == source.page):
                yield row._replace(page=number, left=row.left + left, top=row.top + top)

    def _fields(self, page: list[Placed], sheet: CutSheet) -> list[FormField]:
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
