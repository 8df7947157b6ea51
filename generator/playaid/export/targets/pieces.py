"""Lays a pack out as separate pieces, such as decks, for the targets that publishers use."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from playaid.compose.document import Document
from playaid.errors import Problems, fault
from playaid.export.file_names import FileNames
from playaid.export.home.cover import paginate_with_cover
from playaid.export.home.paging import Pagination, paginate
from playaid.export.interface import Export, ExportFile, ExportRequest
from playaid.export.kinds import kind_of
from playaid.export.plans.home_merging import HomeMerger
from playaid.export.plans.page_references import Target, targets_on, with_page_numbers
from playaid.export.plans.piece_plan import Piece, PiecePlan
from playaid.export.plans.planned_part import PlannedPart, pages_of
from playaid.layout.job import Job
from playaid.layout.jobs.planner import Planner, one_line
from playaid.layout.jobs.runner import JobRunner
from playaid.mends import Advice, GiveOption
from playaid.model.text.inline import plain
from playaid.model.units import BLEED
from playaid.pdf.booklet import make_pages_alike
from playaid.positions import Place


class PublishingPlanner(Planner):
    """Plans pages that will be published."""

    def identity(self) -> list[str]:
        """Return the title alone for the footer, or nothing if the title gives the seed away."""
        return super().identity()[:1] if self.document.published_title else []


class _Plan(NamedTuple):
    """Holds a pack's pieces before layout."""

    planner: Planner
    loose: list[PiecePlan]
    bound: list[PlannedPart]
    booklet_name: str

    @property
    def jobs(self) -> list[tuple[Job, Place]]:
        jobs = [(job, plan.aid.place) for plan in self.loose for job in plan.jobs]
        return jobs + [(job, part.aid.place) for part in self.bound for job in part.jobs]

    def targets(self, runner: JobRunner) -> Iterable[Target]:
        """Lay the pieces out, and yield their sheets' headings. Each file counts its own pages."""
        runner.do(self.jobs)
        if self.bound:
            yield from _booklet_pages(self.planner, self.bound, runner).targets(runner.results)
        for plan in self.loose:
            for number, (job, page) in enumerate(pages_of(plan.faces, runner.results), 1):
                for target in targets_on(plan.aid.id, job, runner.results, page, number):
                    yield target._replace(doubt="each file counts its own pages")


def lay_out(request: ExportRequest, bleed: float = BLEED, for_tts: bool = False) -> list[Piece]:
    """Lay out every part, or with `for_tts` those that Tabletop Simulator can use.

    `bleed` is in mm.
    """
    runner = request.runner
    plan = partial(_plan, request, bleed, for_tts)
    made = plan(document := request.assembled.document)
    if any(job.cites_pages for job, _ in made.jobs):
        made = plan(with_page_numbers(document, runner, lambda d, trial: plan(d).targets(trial)))
    planner, plans, bound, name = made
    digits = planner.digits()
    runner.do([*made.jobs, (digits, document.place)])
    runner.cache.trim()
    runner.stop_if_faulty()
    Problems(each for plan in plans for each in plan.problems(runner.results)).stop_if_any()
    booklet = [_booklet_piece(planner, bound, runner, name)] if bound else []
    return booklet + [plan.piece(runner.results, runner.results[digits]) for plan in plans]


def _plan(request: ExportRequest, bleed: float, for_tts: bool, document: Document) -> _Plan:
    runner, names = request.runner, FileNames(request.aid_ids)
    planner, problems = PublishingPlanner(document, bleed, bleed), Problems()
    plans: list[PiecePlan] = []
    bound: list[PlannedPart] = []
    for aid in document.aids:
        for kind in dict.fromkeys(map(kind_of, aid.parts)):
            parts = [part for part in aid.parts if kind_of(part) is kind and part.face_count]
            if for_tts and kind.not_in_tts:
                continue
            with problems.gather():
                maker = kind(planner, aid, runner)
                bound += [maker.for_home(part) for part in parts if maker.is_bound(part)]
                if loose := [part for part in parts if not maker.is_bound(part)]:
                    plans += maker.for_publishers(loose, names, request.target)
    problems.stop_if_any()
    if not (plans or bound):
        pictures = GiveOption("build", "for", "images", when="to get sheets as pictures")
        wrong = "there are no cards to export"
        raise fault(document.place, wrong, Advice("add an aid with cards"), pictures)
    name = names.of_pack("booklet-only" if request.partial else "booklet")
    return _Plan(planner, plans, bound, name)


def folder_export(
    request: ExportRequest, pieces: list[Piece], files: Iterable[ExportFile], advice: list[str]
) -> Export:
    """Return an export of the files to a folder of their own, adding the pieces' advice."""
    credit = _credit_advice(pieces, request.assembled.document)
    advice = [
        *advice,
        *(line for piece in pieces for line in piece.advice),
        *credit,
        *request.runner.remarks,
    ]
    return Export(request.own_folder, files, advice, owns_folder=True)


def _credit_advice(pieces: list[Piece], document: Document) -> list[str]:
    """Ask the publisher to print the credit and the meaning of † and ‡ elsewhere.

    A home printer has them in the margins of each page of cards, but a single card has no margin.
    """
    decks = [piece for piece in pieces if piece.cards]
    notes = dict.fromkeys([document.credit, *(note for deck in decks for note in deck.legend)])
    words = plain(" · ".join(filter(None, notes)))
    return [f"Cards have no footer, so publish this with them: {words}"] if decks and words else []


def _is_the_referees(parts: list[PlannedPart]) -> bool:
    """Return whether a booklet may have the cover and the pack's title, which are the referee's."""
    return any(part.audience == "referee" for part in parts)


def _booklet_pages(planner: Planner, parts: list[PlannedPart], runner: JobRunner) -> Pagination:
    if _is_the_referees(parts):
        return paginate_with_cover(planner, parts, runner, published=True)
    return paginate(parts, runner.results, 0, "one")


def _booklet_piece(
    planner: Planner, parts: list[PlannedPart], runner: JobRunner, name: str
) -> Piece:
    """Return the booklet as single pages in reading order, which a press imposes itself.

    `parts` are the booklet's parts, and must be laid out already.
    """
    document, pages = planner.document, _booklet_pages(planner, parts, runner)
    title = document.title if _is_the_referees(parts) else parts[0].title
    runner.stop_if_faulty()
    merger = HomeMerger(runner.results, planner.digits(), document)
    pages.add_to(merger)
    make_pages_alike(merger.pdf, planner.booklet_page, planner.bleed)
    jobs = [job for part in parts for job in part.jobs]
    piece = PiecePlan(parts[0].aid, name, one_line(title), jobs).plain_piece(runner.results)
    return replace(piece, pdfs=[merger.finish("", [])], pages=pages.bound)
