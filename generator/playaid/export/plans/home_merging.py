"""Merges the results of a pack's layout jobs into one PDF."""

from playaid.compose.document import ComposedAid, Document
from playaid.export.plans.planned_part import pages_of
from playaid.layout.job import Job, Rendered
from playaid.model.paper import paper_size
from playaid.pdf.booklet import impose_booklet, pdf_pages
from playaid.pdf.form_field import FormField
from playaid.pdf.imposition import Placement, Size
from playaid.pdf.merging import Bookmark, FormXObject, Merger


class HomeMerger(Merger):
    """A `Merger` that takes pages from layout jobs, names their fields and imposes a booklet."""

    def __init__(self, results: dict[Job, Rendered], digits: Job, document: Document) -> None:
        super().__init__(results[digits].pdf, results[digits].widths)
        self.results, self.settings = results, document.settings
        self.bound = 0  # how many of the first pages are a booklet's; set it before adding any
        self.paper, self._namer = paper_size(document.settings.paper).size, document.field_namer
        self._language = document.language

    def add_blank_page(self) -> None:
        """Add an empty page, of half size if it falls within the booklet."""
        folded = len(self.hashes) < self.bound and paper_size(self.settings.paper).folded
        self.add_new_page(folded or self.paper, [])

    @property
    def pdf_pages(self) -> list[int]:
        """The page of the finished PDF, from 1, on which each numbered page lies."""
        return pdf_pages(self.bound, len(self.hashes))

    def imposed(self, title: str, bookmarks: list[Bookmark]) -> bytes:
        """Return the finished file, with any booklet's pages in the order for folding."""
        impose_booklet(self.pdf, self.bound, self.paper, self.settings.sides)
        return self.finish(title, bookmarks, self.settings.sides, self._language.code)

    def _end_of_number(self, size: Size, margin: float) -> Placement:
        """Put the number of a booklet's left-hand page on the left, unless it is landscape."""
        number, end = len(self.hashes), super()._end_of_number(size, margin)
        if number <= self.bound and number % 2 == 0 and size[0] < size[1]:
            width = sum(self._digit_widths[int(digit)] for digit in str(number))
            end = end._replace(x=margin + width)
        return end

    def add_laid_out_page(self, aid: ComposedAid, part: int, jobs: list[Job], nth: int) -> None:
        """Copy the nth of all the jobs' pages, with its fields. `part` is its index in the aid."""
        job, page = pages_of(jobs, self.results)[nth]
        result = self.results[job]
        fields = result.fields[page] if result.fields else []
        named = self._named(fields, aid, self._namer.of_page(aid.id, part, nth))
        self.add_page(result.pdf, page, named, job.number_margin)

    def _named(self, fields: list[FormField], aid: ComposedAid, page: str) -> list[FormField]:
        """Name each field alike in every PDF that holds it, with a tooltip if it feeds a cell."""
        prefix = self._namer.prefix()
        return [
            field._replace(name=prefix + self._namer.of_feed(field.feed, feed), label=feed.tooltip)
            if (feed := aid.feeds.get(field.feed))
            else field._replace(name=f"{prefix}{page}{index}")
            for index, field in enumerate(fields, 1)
        ]

    def forms(self, jobs: list[Job]) -> list[FormXObject]:
        """Return every page of the jobs as a drawing to place."""
        return [form for job in jobs for form in self.forms_of(self.results[job].pdf)]
