"""The headings of a pack's Markdown, and its bookmarks, each with the page on which it falls."""

import re
from typing import NamedTuple

from playaid.export.paging import Pagination
from playaid.export.planned_part import PlannedPart, Results
from playaid.model.text.inline import HOUSE, RULING, plain

_NOT_WORDS = re.compile(f"[{HOUSE}{RULING}\ue000-\uf8ff\U000f0000-\U0010ffff]")  # marks and icons


class Heading(NamedTuple):
    """An entry of an outline."""

    title: str
    page: int  # as it is numbered, from 1
    children: list["Heading"]


def of_parts(pages: Pagination, results: Results) -> list[tuple[PlannedPart, Heading]]:
    """Each part with its title and first page, and under that its Markdown's headings."""
    return [
        (side.part, Heading(side.part.title, page, _within(side.part, page, results)))
        for page, side in pages.numbered()
        if side.part and side.nth == 0 and not side.back
    ]


def of_aids(pages: Pagination, results: Results) -> dict[str, Heading]:
    """By aid's id. Under each are its parts if it has several, or else its one part's headings."""
    parts: dict[str, list[Heading]] = {}
    titles = {}
    for part, heading in of_parts(pages, results):
        parts.setdefault(part.aid.id, []).append(heading)
        titles[part.aid.id] = plain(part.aid.title) or part.aid.id
    return {
        aid: Heading(titles[aid], each[0].page, each if len(each) > 1 else each[0].children)
        for aid, each in parts.items()
    }


def in_markdown(pages: Pagination, results: Results) -> dict[str, list[Heading]]:
    """The headings of each aid's Markdown, by its id."""
    found: dict[str, list[Heading]] = {}
    for part, heading in of_parts(pages, results):
        found.setdefault(part.aid.id, []).extend(heading.children)
    return found


def _within(part: PlannedPart, first: int, results: Results) -> list[Heading]:
    """Nested by their levels. One that only repeats the part's title gives way to its children."""
    top: list[Heading] = []
    open_levels = [(0, top)]
    for job in part.faces:
        for level, text, page in results[job].headings:
            title = " ".join(_NOT_WORDS.sub("", text).split())
            if title and (top or title.casefold() != part.title.casefold()):
                while open_levels[-1][0] >= level:
                    open_levels.pop()
                open_levels[-1][1].append(heading := Heading(title, first + page, []))
                open_levels.append((level, heading.children))
        first += results[job].pages
    return top
