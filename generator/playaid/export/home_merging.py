"""Puts the laid-out parts of a pack on paper."""

from playaid.compose.document import Document
from playaid.export.headings import Heading
from playaid.export.home_parts import PlannedPart
from playaid.export.paging import BLANK, Pagination
from playaid.layout.jobs.job import Job, Rendered
from playaid.model.paper import PAPERS
from playaid.pdf.booklet import impose_booklet, pdf_pages
from playaid.pdf.form_field import FormField
from playaid.pdf.imposition import Placement, sheet_margin
from playaid.pdf.merging import Bookmark, FormXObject, Merger, Placed


class HomeMerger(Merger):
    """Merges the pages that `paginate` lists, in reading order. `results` has their jobs."""

    def __init__(self, results: dict[Job, Rendered], digits: Job, document: Document) -> None:
        super().__init__(results[digits].pdf, results[digits].widths)
        self.results, self.settings, self._bound = results, document.settings, 0
        self.paper, self._namer = PAPERS[document.settings.paper].size, document.field_namer
        self._language = document.language

    def add_all(self, pages: Pagination) -> None:
        """Adds the cover and every page after it."""
        self._bound = pages.bound
        if pages.cover:
            self.add_pages(self.results[pages.cover].pdf)
        for side in [BLANK] * (pages.before - len(self.hashes)) + pages.sides:
            if side.part:
                side.part.add_side(self, side.nth, side.back)
            else:
                folded = len(self.hashes) < self._bound and PAPERS[self.settings.paper].folded
                self.add_new_page(folded or self.paper, [])

    @property
    def pdf_pages(self) -> list[int]:
        """The page of the finished PDF, from 1, on which each numbered page lies."""
        return pdf_pages(self._bound, len(self.hashes))

    def imposed(self, title: str, outline: list[Heading]) -> bytes:
        """The finished file, with any booklet's pages in the order for folding."""
        places = self.pdf_pages

        def bookmark(heading: Heading) -> Bookmark:
            children = [*map(bookmark, heading.children)]
            return Bookmark(heading.title, places[heading.page - 1] - 1, children)

        impose_booklet(self.pdf, self._bound, self.paper, self.settings.sides)
        bookmarks = [*map(bookmark, outline)]
        return self.finish(title, bookmarks, self.settings.sides, self._language.code)

    def _page_number(self, end: Placement) -> list[Placed]:
        """That of a booklet's left-hand page is on the left, unless the page lies on its side."""
        number = len(self.hashes)
        if number <= self._bound and number % 2 == 0 and end.x < end.y:
            width = sum(self._digit_widths[int(digit)] for digit in str(number))
            end = end._replace(x=sheet_margin((end.x, end.y)) + width)
        return super()._page_number(end)

    def add_laid_out_page(self, part: PlannedPart, nth: int) -> None:
        """Copies the nth of all the pages of the part's jobs, with its form fields."""
        results = (self.results[job] for job in part.faces)
        result, page = [(each, page) for each in results for page in range(each.pages)][nth]
        fields = result.fields[page] if result.fields else []
        self.add_page(result.pdf, page, self._named(fields, part, nth))

    def _named(self, fields: list[FormField], part: PlannedPart, nth: int) -> list[FormField]:
        """A field has the same name in every PDF that holds it, and a tooltip if it feeds."""
        prefix, page = self._namer.prefix(), self._namer.of_page(part.aid.id, part.number, nth)
        return [
            field._replace(name=prefix + self._namer.of_feed(field.feed), label=feed.tooltip)
            if (feed := part.aid.feeds.get(field.feed))
            else field._replace(name=f"{prefix}{page}{index}")
            for index, field in enumerate(fields, 1)
        ]

    def forms(self, jobs: list[Job]) -> list[FormXObject]:
        """Every page of the jobs, as a drawing to place."""
        return [form for job in jobs for form in self.forms_of(self.results[job].pdf)]
