"""Prints a pack for a home printer: one PDF of everything, and one of the players' pages."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from playaid.compose.document import Document
from playaid.digest import digest
from playaid.errors import Problems, fault
from playaid.export.home.cover import paginate_with_cover
from playaid.export.home.paging import Heading, aid_headings, paginate, part_headings
from playaid.export.home.print_advice import how_to_print
from playaid.export.kinds import kind_of
from playaid.export.plans.page_references import Target, with_page_numbers
from playaid.export.plans.planned_part import PlannedPart as PlannedPart
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.runner import JobRunner, Progress
from playaid.layout.page_data import to_json
from playaid.model.text.inline import plain
from playaid.pdf.spots import Spot

if TYPE_CHECKING:
    from playaid.export.plans.home_merging import HomeMerger


@dataclass(frozen=True)
class Printed:
    """A pack's PDFs for a home printer, in memory."""

    pdf: bytes
    players_pdf: bytes | None  # None when no part is for players
    pages: dict[str, tuple[int, int]]  # aid id -> first and last page, from 1
    page_hashes: list[str]  # of each page's content, whatever its number
    advice: list[str]  # how to print it, and remarks
    # For each numbered page, its aid's id or "", and its page of the PDF: a booklet's differ.
    places: list[tuple[str, int]]
    spots: list[Spot]  # where its cards, sheets and rosters' rows lie

    @property
    def pdf_length(self) -> int:
        return max(page for _, page in self.places)


def print_pack(
    document: Document, *, cache: bool = True, progress: Progress | None = None
) -> Printed:
    """Return the document's PDFs in memory, for a caller that writes no files."""
    return cached_print(document, JobRunner(Cache(cache), progress))


def cached_print(document: Document, runner: JobRunner) -> Printed:
    """Return the document's PDFs. They are cached, so an unchanged pack loads no PDF library."""
    settings = document.settings
    planner = Planner(document, card_bleed=settings.bleed, forms=True, covered=settings.cover)
    store = runner.cache
    parts = plan_parts(planner, runner)
    if not parts and not document.cover:
        raise fault(document.place, "there is nothing to print; add an aid with some content")
    if document.whole and any(job.cites_pages for part in parts for job in part.jobs):
        return _print(planner, parts, runner)  # The key knows nothing of the other aids' pages.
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
    """Return the cache key of the merged PDFs, which is a digest of all that they depend on."""
    document, settings = planner.document, planner.document.settings
    facts = [
        [document.title, document.seed, document.game, document.credit, document.accent],
        [
            settings.paper,
            settings.sides,
            settings.offset,
            settings.gap,
            settings.booklet,
            settings.footer,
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
    unnumbered = planner, parts
    planner, parts = _with_numbers(planner, parts, runner)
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

    from playaid.export.home.spots import spots_of

    merger, numbers = started(), pages.of_aids()
    pages.add_to(merger)
    contents = [Heading(document.language.say("cover_contents"), 1, [])] * bool(pages.cover)
    outline = [*contents, *aid_headings(pages, runner.results).values()]
    owners = {number: aid for aid, own in numbers.items() for number in own}
    places = [(owners.get(number, ""), at) for number, at in enumerate(merger.pdf_pages, 1)]
    return Printed(
        _finished(merger, plain(document.title), outline),
        _players_pdf(*unnumbered, runner),
        {aid: (own[0], own[-1]) for aid, own in numbers.items()},
        merger.hashes,
        [*how_to_print(document.settings, pages), *runner.remarks],
        places,
        spots_of(pages, runner.results, document.settings),
    )


def _for_players(parts: list[PlannedPart]) -> list[PlannedPart]:
    return [part for part in parts if part.audience == "players"]


def _with_numbers(
    planner: Planner, parts: list[PlannedPart], runner: JobRunner, players: bool = False
) -> tuple[Planner, list[PlannedPart]]:
    """Plan the parts again if they cite pages, with those of the whole PDF or of the players'."""
    if not any(job.cites_pages for part in parts for job in part.jobs):
        return planner, parts

    def planned(document: Document) -> tuple[Planner, list[PlannedPart]]:
        again = replace(planner, document=document)
        every = plan_parts(again, runner)
        return again, _for_players(every) if players else every

    def locate(document: Document, trial: JobRunner) -> Iterable[Target]:
        again, parts = planned(document)
        trial.do([(job, part.aid.place) for part in parts for job in part.jobs])
        if players:
            return paginate(parts, trial.results, 0, document.settings.sides).targets(trial.results)
        return paginate_with_cover(again, parts, trial).targets(trial.results)

    return planned(with_page_numbers(planner.document, runner, locate, players))


def _start_merging(planner: Planner, parts: list[PlannedPart], runner: JobRunner) -> "HomeMerger":
    """Return a merger with no pages yet, which has read the drawings that the parts place."""
    from playaid.export.plans.home_merging import HomeMerger

    merger = HomeMerger(runner.results, planner.digits(), planner.document)
    # A job that failed has no PDF, and is reported once the cover is done.
    merger.forms([job for part in parts for job in part.drawings if runner.results[job].pdf])
    return merger


def _players_pdf(planner: Planner, parts: list[PlannedPart], runner: JobRunner) -> bytes | None:
    """Merge the players' PDF from their own jobs alone, so that it can hold no secret."""
    if not (parts := _for_players(parts)):
        return None
    planner, parts = _with_numbers(planner, parts, runner, players=True)
    # A sheet differs from the whole pack's if only the referee's pages cite one of its headings.
    runner.do([(job, part.aid.place) for part in parts for job in part.jobs])
    document = planner.document
    pages = paginate(parts, runner.results, 0, document.settings.sides)
    merger = _start_merging(planner, parts, runner)
    pages.add_to(merger)
    outline = [heading for _, heading in part_headings(pages, runner.results)]
    return _finished(merger, document.language.say("players_pages"), outline)


def _finished(merger: "HomeMerger", title: str, outline: list[Heading]) -> bytes:
    """Return the merger's PDF, with a bookmark for each heading."""
    from playaid.pdf.merging import Bookmark

    places = merger.pdf_pages

    def bookmark(heading: Heading) -> Bookmark:
        children = [*map(bookmark, heading.children)]
        return Bookmark(heading.title, places[heading.page - 1] - 1, children)

    return merger.imposed(title, [*map(bookmark, outline)])


def plan_parts(planner: Planner, runner: JobRunner | None = None) -> list[PlannedPart]:
    """Plan every part of the planner's document, in order. Raises all their faults at once."""
    parts, problems, runner = [], Problems(), runner or JobRunner(Cache(False))
    for aid in planner.document.aids:
        for number, part in enumerate(aid.parts):
            with problems.gather():
                if part.face_count:
                    kind = kind_of(part)(planner, aid, runner)
                    parts.append(kind.for_digital(part) if planner.digital else kind.for_home(part))
                    parts[-1].number = number
    problems.stop_if_any()
    return parts
