"""The job for the cover, which lists the pages of the aids after it."""

from itertools import accumulate

from playaid.blocks.filled import Block
from playaid.blocks.group_block import Group
from playaid.blocks.list_block import PlainList
from playaid.compose.document import ComposedAid, Cover, Face
from playaid.layout.jobs.job import Job
from playaid.layout.jobs.job_content import CoverEntry, CoverSection, CoverText, SheetContent
from playaid.layout.jobs.planner import Planner, legend
from playaid.model.marks import BOLD, RULING

_LINE = 75  # characters, roughly, in one of two columns


def cover_job(planner: Planner, cover: Cover, pages: dict[str, tuple[int, int]]) -> Job:
    """The job that lays out the cover. `pages` has the first and last page of each aid."""
    document = planner.document
    options = [f"{BOLD}{pair.label}:{BOLD} {pair.value}" for pair in cover.options]
    lists = {"Options": options, f"Rulings {RULING}": cover.rulings}
    text = CoverText(
        seed=document.seed,
        about=cover.about,
        contents=[_entry(aid, *pages[aid.id]) for aid in document.aids if aid.id in pages],
        sections=[
            CoverSection(head, [_two_columns(items)]) for head, items in lists.items() if items
        ],
        credits=cover.credits,
    )
    face = Face(kicker=document.game, title=document.title, label="", blocks=[], foot="")
    footer = " · ".join(filter(None, [*planner.footer("referee"), *legend(text)]))
    return planner.job(SheetContent(face, planner.paper, footer, planner.bleed, cover=text))


def _entry(aid: ComposedAid, first: int, last: int) -> CoverEntry:
    audiences = ", ".join(sorted({part.audience for part in aid.parts}, reverse=True))
    pages = str(first) if first == last else f"{first}–{last}"
    return CoverEntry(aid.label, aid.title, aid.kind, audiences.capitalize(), pages)


def _two_columns(items: list[str]) -> Group:
    """The items in two lists of about the same height."""
    heights = list(accumulate(len(item) // _LINE + 1.5 for item in items))
    split = 1 + min(range(len(items)), key=lambda at: abs(heights[at] - heights[-1] / 2 - 0.1))
    halves = filter(None, (items[:split], items[split:]))
    columns: list[list[Block]] = [[PlainList(items=half)] for half in halves]
    return Group(columns=columns, loose=True)
