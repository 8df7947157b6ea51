"""Decides which part goes on which page, and finds the page of each heading.

Blank pages are added where two parts must not share a leaf.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from playaid.export.plans.page_references import CITED, Target, bare, targets_on
from playaid.export.plans.planned_part import PlannedPart, Results, pages_of
from playaid.layout.job import Job, Rendered
from playaid.model.pack_file import Sides
from playaid.model.text.inline import HOUSE, RULING, plain
from playaid.pdf.imposition import DUPLEX, PAGES_A_LEAF

if TYPE_CHECKING:
    from playaid.export.plans.home_merging import HomeMerger


_NOT_WORDS = re.compile(f"[{HOUSE}{RULING}\ue000-\uf8ff\U000f0000-\U0010ffff]")  # †, ‡ and icons


class Side(NamedTuple):
    """One page of the pack: a part's nth page, or the back of that page."""

    part: PlannedPart | None  # None: blank
    nth: int = 0
    back: bool = False


BLANK = Side(None)


class Pagination(NamedTuple):
    """A pack's pages in reading order, numbered from 1."""

    before: int  # how many are kept for the cover
    sides: list[Side]  # those after it
    bound: int  # how many are a booklet's, with the cover and the padding; they come first
    cover: Job | None = None

    def numbered(self) -> Iterator[tuple[int, Side]]:
        """Yield each page after the cover, with its number."""
        return enumerate(self.sides, self.before + 1)

    def add_to(self, merger: "HomeMerger") -> None:
        """Add the cover and every page after it to an empty merger."""
        merger.bound = self.bound
        if self.cover:
            merger.add_pages(merger.results[self.cover].pdf)
        for side in [BLANK] * (self.before - len(merger.hashes)) + self.sides:
            if side.part:
                side.part.add_side(merger, side.nth, side.back)
            else:
                merger.add_blank_page()

    def targets(self, results: Results) -> Iterator[Target]:
        """Yield each aid and heading with the number of its page."""
        for number, side in self.numbered():
            if side.part:
                for job, page in pages_of(side.part.faces, results)[side.nth : side.nth + 1]:
                    yield from targets_on(side.part.aid.id, job, results, page, number)
                yield Target(side.part.aid.id, "", number)

    def of_aids(self) -> dict[str, list[int]]:
        """Return each aid's page numbers by its id, with any blank pages between them."""
        pages: dict[str, list[int]] = {}
        last = None
        for number, side in self.numbered():
            if side.part:
                own = pages.setdefault(side.part.aid.id, [])
                runs_on = own is last and (own[-1] > self.bound or number <= self.bound)
                own += range(own[-1] + 1 if runs_on else number, number + 1)
                last = own
        return pages


def paginate(
    parts: list[PlannedPart], results: dict[Job, Rendered], before: int, mode: Sides
) -> Pagination:
    """List the pages that follow the cover's `before` pages: any booklet's, and then the rest.

    In one-sided printing a deck's backs follow all its fronts, where they are easy to skip.
    """
    sides = [Side(part, nth) for part in parts if part.bound for nth in range(part.pages(results))]
    sides += [BLANK] * (-(before + len(sides)) % PAGES_A_LEAF if sides else 0)
    bound = before + len(sides) if sides else 0
    alone, duplex = False, mode in DUPLEX
    for part in (part for part in parts if not part.bound):
        pages = range(part.pages(results))
        for nth in pages:
            fresh_leaf = part.cut or (nth == 0 and (alone or part.alone))
            if duplex and fresh_leaf and (before + len(sides)) % 2:
                sides.append(BLANK)
            sides.append(Side(part, nth))
            if duplex and part.has_backs:
                sides.append(Side(part, nth, back=True))
        if not duplex and part.has_backs:
            sides += [Side(part, nth, back=True) for nth in pages]
        alone = part.alone
    return Pagination(before, sides, bound)


class Heading(NamedTuple):
    """An entry in the PDF's outline or the cover's contents."""

    title: str
    page: int  # as it is numbered, from 1
    children: list["Heading"]


def part_headings(pages: Pagination, results: Results) -> list[tuple[PlannedPart, Heading]]:
    """Return each part with a heading for its first page, whose children are its Markdown's."""
    return [
        (side.part, Heading(side.part.title, page, _within(side.part, page, results)))
        for page, side in pages.numbered()
        if side.part and side.nth == 0 and not side.back
    ]


def aid_headings(pages: Pagination, results: Results) -> dict[str, Heading]:
    """Return a heading for each aid, by id. Under it are its parts, or its one part's headings."""
    parts: dict[str, list[Heading]] = {}
    titles = {}
    for part, heading in part_headings(pages, results):
        parts.setdefault(part.aid.id, []).append(heading)
        titles[part.aid.id] = plain(part.aid.title) or part.aid.id
    return {
        aid: Heading(titles[aid], each[0].page, each if len(each) > 1 else each[0].children)
        for aid, each in parts.items()
    }


def markdown_headings(pages: Pagination, results: Results) -> dict[str, list[Heading]]:
    """Return the headings in each aid's Markdown, by the aid's id."""
    found: dict[str, list[Heading]] = {}
    for part, heading in part_headings(pages, results):
        found.setdefault(part.aid.id, []).extend(heading.children)
    return found


def _within(part: PlannedPart, first: int, results: Results) -> list[Heading]:
    """Return a part's headings, nested by level, without a first one that repeats its title."""
    top: list[Heading] = []
    open_levels = [(0, top)]
    for job in part.faces:
        for level, text, page in results[job].headings:
            title = " ".join(_NOT_WORDS.sub("", text).split())
            if title and level < CITED and (top or bare(title) != bare(part.title)):
                while open_levels[-1][0] >= level:
                    open_levels.pop()
                open_levels[-1][1].append(heading := Heading(title, first + page, []))
                open_levels.append((level, heading.children))
        first += results[job].pages
    return top
