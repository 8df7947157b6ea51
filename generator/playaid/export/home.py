"""A pack as one PDF for a home printer, and its players' pages as another."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from playaid.compose.document import Document
from playaid.errors import fault
from playaid.export.paging import Side, aid_pages, paginate
from playaid.export.print_advice import how_to_print
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.cover_job import cover_job
from playaid.layout.jobs.job import Job, digest
from playaid.layout.jobs.planner import PlannedPart, Planner
from playaid.layout.jobs.runner import JobRunner
from playaid.layout.page_data import to_json
from playaid.model.marks import plain
from playaid.pdf.imposition import DUPLEX

if TYPE_CHECKING:
    from playaid.pdf.merging import Bookmark


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    players_pdf: bytes | None  # None when no part is for players
    pages: dict[str, tuple[int, int]]  # aid id -> first and last page, from 1
    page_hashes: list[str]  # of each page's content, whatever its number
    advice: list[str]  # how to print it, and remarks


def print_pack(
    document: Document, *, cache: bool = True, progress: Callable[[int, int], None] | None = None
) -> Printed:
    """`progress` is told how many of the jobs that were not cached are done, and their number."""
    planner, store = Planner(document, forms=True), Cache(cache)
    parts = planner.parts()
    if not parts and not document.cover:
        raise fault(document.place, "there is nothing to print; add an aid with some content")
    key = _pack_key(planner, parts)
    if found := store.get(key):
        facts, (pdf, players_pdf) = found
        pages = {aid: (first, last) for aid, (first, last) in facts["pages"].items()}
        return Printed(pdf, players_pdf or None, pages, facts["page_hashes"], facts["advice"])
    printed = _print(planner, parts, JobRunner(store, progress))
    facts = asdict(printed)
    store.put(key, facts, [facts.pop("pdf"), facts.pop("players_pdf") or b""])
    store.trim()
    return printed


def _pack_key(planner: Planner, parts: list[PlannedPart]) -> str:
    document, settings = planner.document, planner.document.settings
    facts = [
        [document.title, document.seed, document.game, document.credit, document.accent],
        [
            settings.paper,
            settings.sides,
            settings.offset,
            document.cover and asdict(document.cover),
        ],
        [[aid.id, aid.title, aid.kind, aid.label] for aid in document.aids],
        [[part.audience for part in aid.parts] for aid in document.aids],
        [[part.aid.id, part.audience, part.title, part.alone, part.cut] for part in parts],
        [[job.key for job in part.jobs] for part in parts],
    ]
    return digest("pack", planner.look.fingerprint, to_json(facts))


def _print(planner: Planner, parts: list[PlannedPart], runner: JobRunner) -> Printed:
    document, digits = planner.document, planner.digits()
    runner.do(
        [*((job, part.aid.place) for part in parts for job in part.jobs), (digits, document.place)]
    )
    if any(result.placed for result in runner.results.values()):
        runner.stop_if_faulty()
    cover, before, sides = _paginate(planner, parts, runner)
    runner.stop_if_faulty()

    from playaid.pdf.merging import Bookmark, Merger

    merger = Merger(runner.results, digits, document.settings)
    if cover:
        merger.add_pages(cover)
    for side in sides:
        merger.add(side)
    bookmarks = [Bookmark("Contents", 0, [])] * bool(cover) + _bookmarks(sides, before)
    return Printed(
        merger.finish(plain(document.title), bookmarks),
        _players_pdf(planner, [part for part in parts if part.audience == "players"], runner),
        aid_pages(sides, before),
        merger.hashes,
        [*how_to_print(document.settings, sides, before), *runner.remarks],
    )


def _paginate(
    planner: Planner, parts: list[PlannedPart], runner: JobRunner
) -> tuple[Job | None, int, list[Side]]:
    """The cover, its length and the pages after it. The cover lists pages that follow its own."""
    document = planner.document
    duplex = document.settings.sides in DUPLEX
    if document.cover is None:
        return None, 0, paginate(parts, runner.results, 0, duplex)
    before = 1
    while True:
        sides = paginate(parts, runner.results, before, duplex)
        cover = cover_job(planner, document.cover, aid_pages(sides, before))
        runner.do([(cover, document.place)])
        length = runner.results[cover].pages
        if length <= before:
            return cover, length, [Side(None)] * (before - length) + sides
        before = length


def _starts(sides: list[Side], before: int) -> list[tuple[PlannedPart, int]]:
    return [
        (side.part, page)
        for page, side in enumerate(sides, before)
        if side.part and side.nth == 0 and not side.back
    ]


def _bookmarks(sides: list[Side], before: int) -> list["Bookmark"]:
    from playaid.pdf.merging import Bookmark

    bookmarks = []
    for _, group in groupby(_starts(sides, before), key=lambda start: start[0].aid.id):
        starts = list(group)
        aid, first = starts[0][0].aid, starts[0][1]
        children = [Bookmark(part.title, page, []) for part, page in starts if len(starts) > 1]
        bookmarks.append(Bookmark(plain(aid.title) or aid.id, first, children))
    return bookmarks


def _players_pdf(planner: Planner, parts: list[PlannedPart], runner: JobRunner) -> bytes | None:
    """Bound afresh from the players' own jobs, so that nothing of the referee's can come along."""
    from playaid.pdf.merging import Bookmark, Merger

    if not parts:
        return None
    settings = planner.document.settings
    merger = Merger(runner.results, planner.digits(), settings)
    sides = paginate(parts, runner.results, 0, settings.sides in DUPLEX)
    for side in sides:
        merger.add(side)
    bookmarks = [Bookmark(part.title, page, []) for part, page in _starts(sides, 0)]
    return merger.finish("Players’ pages", bookmarks)
