"""The `home` target: a pack as one PDF for a home printer, and its players' pages as another."""

from dataclasses import asdict
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from playaid.compose.document import Document
from playaid.digest import digest
from playaid.errors import fault
from playaid.export import headings
from playaid.export.front_matter import paginate_with_cover
from playaid.export.headings import Heading
from playaid.export.home_files import Printed as Printed
from playaid.export.home_files import home_export
from playaid.export.home_parts import PlannedPart, plan_parts
from playaid.export.interface import Export, ExportRequest
from playaid.export.paging import paginate
from playaid.export.print_advice import how_to_print
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.runner import JobRunner, Progress
from playaid.layout.page_data import to_json
from playaid.model.text.inline import plain
from playaid.pdf.spots import Spot

if TYPE_CHECKING:
    from playaid.export.home_merging import HomeMerger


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
        places = [(aid, page) for aid, page in facts["places"]]
        spots = [Spot(*spot) for spot in facts["spots"]]
        return Printed(
            pdf, players_pdf or None, pages, facts["page_hashes"], facts["advice"], places, spots
        )
    printed = _print(planner, parts, runner)
    facts = dict(vars(printed))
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
            settings.booklet,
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
    # The cover is laid out last and alone, so merging starts beside it.
    started = lru_cache(partial(_start_merging, planner, parts, runner))
    pages = paginate_with_cover(planner, parts, runner, meanwhile=started)
    runner.stop_if_faulty()

    from playaid.export.spots import spots_of

    merger, numbers = started(), pages.of_aids()
    merger.add_all(pages)
    contents = [Heading(document.language.say("cover_contents"), 1, [])] * bool(pages.cover)
    outline = [*contents, *headings.of_aids(pages, runner.results).values()]
    owners = {number: aid for aid, own in numbers.items() for number in own}
    places = [(owners.get(number, ""), at) for number, at in enumerate(merger.pdf_pages, 1)]
    return Printed(
        merger.imposed(plain(document.title), outline),
        _players_pdf(planner, [part for part in parts if part.audience == "players"], runner),
        {aid: (own[0], own[-1]) for aid, own in numbers.items()},
        merger.hashes,
        [*how_to_print(document.settings, pages), *runner.remarks],
        places,
        spots_of(pages, runner.results, document.settings),
    )


def _start_merging(planner: Planner, parts: list[PlannedPart], runner: JobRunner) -> "HomeMerger":
    """A merger with no pages yet, which has read the drawings that the parts will place."""
    from playaid.export.home_merging import HomeMerger

    merger = HomeMerger(runner.results, planner.digits(), planner.document)
    # A job that failed has no PDF, and is reported once the cover is done.
    merger.forms([job for part in parts for job in part.drawings if runner.results[job].pdf])
    return merger


def _players_pdf(planner: Planner, parts: list[PlannedPart], runner: JobRunner) -> bytes | None:
    """Merged from the players' own jobs alone, so that it can hold nothing of the referee's."""
    if not parts:
        return None
    document = planner.document
    pages = paginate(parts, runner.results, 0, document.settings.sides)
    merger = _start_merging(planner, parts, runner)
    merger.add_all(pages)
    outline = [heading for _, heading in headings.of_parts(pages, runner.results)]
    return merger.imposed(document.language.say("players_pages"), outline)
