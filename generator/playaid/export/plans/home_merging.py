"""Merges the results of a pack's layout jobs into one PDF."""

from collections import Counter

from playaid.blocks.design.boxes import design_of
from playaid.compose.document import ComposedAid, Document
from playaid.export.plans.planned_part import pages_of
from playaid.layout.job import Job, Rendered
from playaid.model.paper import paper_size
from playaid.model.text.inline import plain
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
        self._fields: dict[tuple[str, int], list[list[FormField]]] = {}  # of each part's pages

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
        pages = pages_of(jobs, self.results)
        if (aid.id, part) not in self._fields:
            found = (self.results[job].fields[page : page + 1] for job, page in pages)
            self._fields[aid.id, part] = _told_apart([own[0] if own else [] for own in found], aid)
        named = self._named(
            self._fields[aid.id, part][nth], aid, self._namer.of_page(aid.id, part, nth)
        )
        job, page = pages[nth]
        self.add_page(self.results[job].pdf, page, named, job.number_margin)

    def _named(self, fields: list[FormField], aid: ComposedAid, page: str) -> list[FormField]:
        """Name each field alike in every PDF that holds it."""
        prefix = self._namer.prefix()
        return [
            field._replace(name=prefix + self._namer.of_feed(field.feed, feed))
            if (feed := aid.feeds.get(field.feed))
            else field._replace(name=f"{prefix}{page}{index}")
            for index, field in enumerate(fields, 1)
        ]

    def forms(self, jobs: list[Job]) -> list[FormXObject]:
        """Return every page of the jobs as a drawing to place."""
        return [form for job in jobs for form in self.forms_of(self.results[job].pdf)]


def _told_apart(pages: list[list[FormField]], aid: ComposedAid) -> list[list[FormField]]:
    """Return the fields of one sheet's pages, each with a label that no other of them has.

    One that feeds a cell is called after it, except on a blank designed sheet, whose labels are
    its author's. Any others that would share a label are numbered.
    """

    is_designed = any(design_of(sheet.face.blocks) for sheet in aid.sheets)

    def label(field: FormField) -> str:
        if (feed := aid.feeds.get(field.feed)) and (feed.target.name or not is_designed):
            return feed.tooltip
        has_words = any(map(str.isalpha, field.label))
        return field.label if has_words else f"{plain(aid.kind)} {field.label}".strip()

    counts = Counter((label(field), field.option) for page in pages for field in page)
    seen = Counter[tuple[str, str]]()

    def numbered(field: FormField) -> FormField:
        seen[key := (label(field), field.option)] += 1
        is_plain = counts[key] == 1 or (field.feed in aid.feeds and seen[key] == 1)
        return field._replace(label=key[0] if is_plain else f"{key[0]} ({seen[key]})")

    return [[*map(numbered, page)] for page in pages]
