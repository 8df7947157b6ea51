"""The `home` target: a pack as one PDF for a home printer, and its players' pages as another."""

from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING

from playaid.compose.document import Document
from playaid.digest import digest
from playaid.errors import fault
from playaid.export.cover import cover_job
from playaid.export.home_files import Printed as Printed
from playaid.export.home_files import home_export
from playaid.export.home_parts import PlannedPart, plan_parts
from playaid.export.interface import Export, ExportRequest
from playaid.export.paging import Side, aid_pages, paginate
from playaid.export.print_advice import how_to_print
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.job import Job
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.runner import JobRunner, Progress
from playaid.layout.page_data import to_json
from playaid.model.marks import plain

if TYPE_CHECKING:
    from playaid.pdf.merging import Bookmark


def export(request: ExportRequest) -> Export:
    """The pack's PDF, its players' PDF and the record of its rolls."""
    return home_export(request, _cached_print(request.assembled.document, request.runner))


def print_pack(
    document: Document, *, cache: bool = True, progress: Progress | None = None
) -> Printed:
    """The document's PDFs in memory, for a caller that writes no files."""
    return _cached_print(document, JobRunner(Cache(cache), progress))


def _cached_print(document: Document, runner: JobRunner) -> Printed:
    """The merged PDFs are cached too, so that an unchanged pack needs no PDF library at all."""
    settings = document.settings
    planner = Planner(document, card_bleed=settings.bleed, forms=True, covered=settings.cover)
    store = runner.cache
    parts = plan_parts(planner, runner)
    if not parts and not document.cover:
        raise fault(document.place, "there is nothing to print; add an aid with some content")
    key = _pack_key(planner, parts)
    if found := store.get(key):
        facts, (pdf, players_pdf) = found
        pages = {aid: (first, last) for aid, (first, last) in facts["pages"].items()}
        return Printed(pdf, players_pdf or None, pages, facts["page_hashes"], facts["advice"])
    printed = _print(planner, parts, runner)
    facts = asdict(printed)
    store.put(key, facts, [facts.pop("pdf"), facts.pop("players_pdf") or b""])
    store.trim()
    return printed


def _pack_key(planner: Planner, parts: list[PlannedPart]) -> str:
    """The cache key of the merged PDFs: a digest of all that they depend on."""
    document, settings = planner.document, planner.document.settings
    facts = [
        [document.title, document.seed, document.game, document.credit, document.accent],
        [
            settings.paper,
            settings.sides,
            settings.offset,
            settings.gap,
            document.cover and asdict(document.cover),
        ],
        [[aid.id, aid.title, aid.kind, aid.label] for aid in document.aids],
        [[part.audience for part in aid.parts] for aid in document.aids],
        [[part.aid.id, part.audience, part.title, part.alone, part.cut] for part in parts],
        [[job.key for job in part.jobs] for part in parts],
        [part.facts for part in parts],
    ]
    return digest("pack", planner.styling.fingerprint, to_json(facts))


def _print(planner: Planner, parts: list[PlannedPart], runner: JobRunner) -> Printed:
    """Lays out every part and the cover, and merges them."""
    document, digits = planner.document, planner.digits()
    runner.do(
        [*((job, part.aid.place) for part in parts for job in part.jobs), (digits, document.place)]
    )
    if any(result.placed for result in runner.results.values()):
        runner.stop_if_faulty()
    cover, before, sides = _paginate(planner, parts, runner)
    runner.stop_if_faulty()

    from playaid.export.home_merging import HomeMerger
    from playaid.pdf.merging import Bookmark

    merger = HomeMerger(runner.results, digits, document)
    if cover:
        merger.add_pages(runner.results[cover].pdf)
    for side in sides:
        merger.add_side(side)
    bookmarks = [Bookmark("Contents", 0, [])] * bool(cover) + _bookmarks(sides, before)
    return Printed(
        merger.finish(plain(document.title), bookmarks, document.settings.sides),
        _players_pdf(planner, [part for part in parts if part.audience == "players"], runner),
        aid_pages(sides, before),
        merger.hashes,
        [*how_to_print(document.settings, sides, before), *runner.remarks],
    )


def _paginate(
    planner: Planner, parts: list[PlannedPart], runner: JobRunner
) -> tuple[Job | None, int, list[Side]]:
    """The cover's job, its number of pages, and the pages after it.

    The cover lists page numbers that depend on its own length, so it is redone if it grows.
    """
    document = planner.document
    mode = document.settings.sides
    if document.cover is None:
        return None, 0, paginate(parts, runner.results, 0, mode)
    before = 1
    while True:
        sides = paginate(parts, runner.results, before, mode)
        cover = cover_job(planner, document.cover, aid_pages(sides, before))
        runner.do([(cover, document.place)])
        length = runner.results[cover].pages
        if length <= before:
            return cover, length, [Side(None)] * (before - length) + sides
        before = length


def _starts(sides: list[Side], before: int) -> list[tuple[PlannedPart, int]]:
    """Each part, and the page on which it starts, from 0."""
    return [
        (side.part, page)
        for page, side in enumerate(sides, before)
        if side.part and side.nth == 0 and not side.back
    ]


def _bookmarks(sides: list[Side], before: int) -> list["Bookmark"]:
    """One for each aid, with one under it for each of its parts if it has several."""
    from playaid.pdf.merging import Bookmark

    bookmarks = []
    for _, group in groupby(_starts(sides, before), key=lambda start: start[0].aid.id):
        starts = list(group)
        aid, first = starts[0][0].aid, starts[0][1]
        children = [Bookmark(part.title, page, []) for part, page in starts if len(starts) > 1]
        bookmarks.append(Bookmark(plain(aid.title) or aid.id, first, children))
    return bookmarks


def _players_pdf(planner: Planner, parts: list[PlannedPart], runner: JobRunner) -> bytes | None:
    """Merged from the players' own jobs alone, so that it can hold nothing of the referee's."""
    from playaid.export.home_merging import HomeMerger
    from playaid.pdf.merging import Bookmark

    if not parts:
        return None
    settings = planner.document.settings
    merger = HomeMerger(runner.results, planner.digits(), planner.document)
    sides = paginate(parts, runner.results, 0, settings.sides)
    for side in sides:
        merger.add_side(side)
    bookmarks = [Bookmark(part.title, page, []) for part, page in _starts(sides, 0)]
    return merger.finish("Players’ pages", bookmarks, settings.sides)
