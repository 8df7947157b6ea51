"""Merges tagged pages into the digital edition, and finds where its links and bookmarks lead."""

import io
import re
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import unquote

import pikepdf

from playaid.compose.document import Document
from playaid.export.home.paging import Pagination, Side
from playaid.export.plans.home_merging import HomeMerger
from playaid.export.plans.page_references import bare
from playaid.export.plans.planned_part import Results
from playaid.layout.job import Job, Rendered
from playaid.layout.jobs.planner import one_line
from playaid.pdf import structure
from playaid.pdf.form_field import FormField
from playaid.pdf.imposition import Placement, Size
from playaid.pdf.merging import Bookmark, FormXObject, Placed
from playaid.pdf.structure import Destination
from playaid.pdf.tags import Tag

# A link leads to the first of some pages, to the web, to a heading, or to an aid named as its file.
_PAGE = re.compile(r"[0-9]{1,6}(?=$|[–,])")
_WEB = re.compile("(https?|mailto):", re.IGNORECASE)
_HEADING = re.compile(r"[^:#]*#(.+)|(?:[^:#]*/)?([^:#/]+)\.(?:md|markdown)")


class DigitalMerger(HomeMerger):
    """A `HomeMerger` that keeps each page's tags. `dead_links` has those that lead nowhere."""

    def __init__(self, results: Results, digits: Job, document: Document) -> None:
        super().__init__(results, digits, document)
        self.dead_links: list[str] = []
        self._document = document
        self._by_pdf = {result.pdf: result for result in results.values()}
        self._tags: list[Tag] = []
        self._sides: list[Side] = []  # These follow the covers.
        self._unnumbered = 0

    def edition(self, art: Rendered | None, pages: Pagination) -> bytes:
        """Return the finished file: any cover art, which has no number, and then the pages."""
        document, say = self._document, self._document.language.say
        if art:
            with pikepdf.open(io.BytesIO(art.pdf)) as source:
                self.pdf.pages.append(source.pages[0])
            self._tags.append(Tag.from_json(art.tags[0]))
        self._unnumbered, self._sides = len(self._tags), pages.sides
        pages.add_to(self)
        self._describe_figures()
        structure.add_structure(self.pdf, self._tags, self._resolve)
        structure.label_pages(self.pdf, say("cover_art") if art else "")
        facts = [document.title, *document.listing[:3]]
        structure.describe(self.pdf, *map(one_line, facts))
        covers = [Bookmark(say("cover_art"), 0, [])] * bool(art)
        covers += [Bookmark(say("cover_contents"), self._unnumbered, [])] * bool(pages.cover)
        return self.imposed(one_line(document.title), [*covers, *self._bookmarks()])

    def add_page(
        self, content: bytes, nth: int, fields: Sequence[FormField] = (), margin: float | None = 0
    ) -> None:
        """Copy the page with its tags, and give every field a tooltip."""
        unnamed = self._language.say("alt_field")
        named = [field._replace(label=field.label or unnamed) for field in fields]
        super().add_page(content, nth, named, margin)
        root = Tag.from_json(self._by_pdf[content].tags[nth])
        # A theme's own template may not say where a field stands among the words.
        placed = {tag.nth_field for tag in root.walk() if tag.kind == "Form"}
        root.kids += [Tag("Form", nth_field=at) for at in range(len(fields)) if at not in placed]
        self._tags.append(root)
        # The last stream restores the graphics state, and then stamps the page's number.
        structure.mark_whole(self.pdf.pages[-1].obj.Contents[-1], as_figure=False)

    def add_new_page(
        self, paper: Size, placed: list[Placed], lines: str = "", number: Placement | None = None
    ) -> None:
        """Add a page of pieces to cut out, as one figure."""
        super().add_new_page(paper, placed, lines, number)
        structure.mark_whole(self.pdf.pages[-1].obj.Contents, as_figure=True)
        self._tags.append(Tag("Figure", [0]))

    def forms_of(self, content: bytes) -> list[FormXObject]:
        is_new, forms = content not in self._forms, super().forms_of(content)
        for form in forms if is_new else ():
            structure.unmark(form.stream)
        return forms

    def _pages(self) -> list[tuple[int, Side, Tag]]:
        """Return each page after the covers, with its index in the PDF and its tags."""
        first = len(self._tags) - len(self._sides)
        return [(at, side, self._tags[at]) for at, side in enumerate(self._sides, first)]

    def _describe_figures(self) -> None:
        """Give each page of pieces the words on its part's faces as its alt text."""
        for at, side, root in self._pages():
            if root.kind == "Figure" and side.part:
                faces = (tags for job in side.part.faces for tags in self.results[job].tags)
                words = dict.fromkeys(filter(None, (Tag.from_json(each).words for each in faces)))
                self._tags[at] = replace(root, words=f"{side.part.title}: {'; '.join(words)}")

    def _resolve(self, target: str, page: int) -> Destination | str | None:
        """Return where a link on this page leads: a page by its number, a heading or the web."""
        found: Destination | str | None = None
        if number := _PAGE.match(target):
            at = int(number[0]) - 1 + self._unnumbered
            found = Destination(at) if 0 <= at < len(self._tags) else None
        elif _WEB.match(target):
            found = target
        elif heading := _HEADING.fullmatch(target):
            found = self._heading(bare(unquote(heading[1] or heading[2])), page)
        if found is None:
            self.dead_links.append(target)
        return found

    def _heading(self, name: str, page: int) -> Destination | None:
        """Return the first heading or aid of this name. One in the page's own aid comes first."""
        pages = [(at, side.part.aid, root) for at, side, root in self._pages() if side.part]
        own = next((aid for at, aid, _ in pages if at == page), None)
        for at, _, root in sorted(pages, key=lambda each: each[1] is not own):
            for tag in root.walk():
                if tag.level and bare(tag.words) == name:
                    return Destination(at, tag.area[-1])
        return next((Destination(at) for at, aid, _ in pages if bare(aid.id) == name), None)

    def _bookmarks(self) -> list[Bookmark]:
        """Return a bookmark for each aid, with its sheets' headings and its cards' titles."""
        aids: dict[str, list[tuple[int, Bookmark]]] = {}  # These are the open levels of each.
        for at, side, root in self._pages():
            assert side.part
            title = one_line(side.part.aid.title) or side.part.aid.id
            levels = aids.setdefault(side.part.aid.id, [(0, Bookmark(title, at, []))])
            top = levels[0][1]
            for tag in root.walk():
                if not tag.words or not 0 < tag.level <= side.part.bookmarked_levels(
                    side.nth, self.results
                ):
                    continue
                if at == top.page and not top.children and bare(tag.words) == bare(title):
                    continue
                levels[:] = [each for each in levels if each[0] < tag.level]
                siblings = levels[-1][1].children
                if not siblings or siblings[-1].title != tag.words:  # Copies share one.
                    siblings.append(Bookmark(tag.words, at, [], tag.area[-1]))
                levels.append((tag.level, siblings[-1]))
        return [levels[0][1] for levels in aids.values()]
