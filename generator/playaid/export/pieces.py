"""What the targets for publishers share: a pack laid out as separate decks and sets of sheets."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from playaid.blocks.metrics import SMALLEST
from playaid.compose.document import ComposedAid, Deck, Document, Face, Sheet
from playaid.errors import Problem, Problems, fault
from playaid.export.file_names import FileNames
from playaid.export.interface import Export, ExportFile, ExportRequest
from playaid.layout.jobs.back_jobs import BackJobs, back_jobs
from playaid.layout.jobs.job import Job, Rendered
from playaid.layout.jobs.planner import Planner, legend
from playaid.messages import shown
from playaid.model.marks import plain
from playaid.pdf.imposition import BLEED, Size
from playaid.pdf.merging import Merger


class Card(NamedTuple):
    """One card of a piece."""

    number: int  # in its deck, even if only some are exported
    name: str
    back: int  # which of the piece's different backs it has, from 0


@dataclass(frozen=True)
class Piece:
    """One thing to order from a printer, laid out: a deck, or the sheets of one aid."""

    aid: ComposedAid
    name: str  # of its files, less their endings
    title: str
    pdfs: list[bytes]  # their pages are the cards' fronts, or the sheets' pages
    pages: int
    size: Size  # of a card after cutting, in mm; nothing for sheets
    backs: list[bytes]  # each of their pages is a different back; none for sheets
    images: dict[str, Path]
    legend: list[str]  # what the marks on its cards mean
    cards: list[Card]  # none for sheets


class _Plan(NamedTuple):
    """A piece before it is laid out."""

    aid: ComposedAid
    name: str
    parts: list[Sheet] | list[Deck]
    faces: list[Job]
    backs: BackJobs = BackJobs([], [])

    @property
    def jobs(self) -> list[Job]:
        return [*self.faces, *self.backs.jobs]


class _Planner(Planner):
    """Plans pages that will be published."""

    def identity(self) -> list[str]:
        """The title alone, as players may see these pages. Nothing, if it gives the seed away."""
        title, seed = plain(self.document.title).casefold(), self.document.seed.casefold()
        same = re.sub(r"[\W_]", "", title) == re.sub(r"[\W_]", "", seed)
        if same or re.search(rf"(?<!\w){re.escape(seed)}(?!\w)", title):
            return []
        return super().identity()[:1]


def lay_out(request: ExportRequest, bleed: float = BLEED, sheets: bool = True) -> list[Piece]:
    """Every deck and, with `sheets`, every aid's sheets. `bleed` is in mm."""
    document, runner, names = request.assembled.document, request.runner, FileNames(request.aid_ids)
    planner, problems = _Planner(document, bleed, bleed), Problems()
    plans: list[_Plan] = []
    for aid in document.aids:
        with problems.gather():
            decks = _decks(planner, aid, names)
            name = names.stem(aid.id, "sheets" if decks else "")
            plans += decks + (_sheets(planner, aid, name) if sheets else [])
    problems.stop_if_any()
    if not plans:
        mend = "add an aid with cards, or use `--for images` to get sheets as pictures"
        raise fault(document.place, f"there are no cards to export; {mend}")
    digits = planner.digits()
    jobs = [(job, plan.aid.place) for plan in plans for job in plan.jobs]
    runner.do([*jobs, (digits, document.place)])
    runner.cache.trim()
    runner.stop_if_faulty()
    Problems(each for plan in plans for each in _overfull(plan, runner.results)).stop_if_any()
    return [_piece(plan, runner.results, runner.results[digits]) for plan in plans]


def folder_export(
    request: ExportRequest, pieces: list[Piece], files: Iterable[ExportFile], advice: list[str]
) -> Export:
    """The files in a folder of their own, with the target's advice and what holds for all."""
    credit = _credit_advice(pieces, request.assembled.document)
    advice = [*advice, *credit, *request.runner.remarks]
    return Export(request.own_folder, files, advice, owns_folder=True)


def _credit_advice(pieces: list[Piece], document: Document) -> list[str]:
    """Asks the publisher to print the credit and the meaning of the cards' marks elsewhere.

    A home printer has them in the margins of each page of cards, but a single card has no margin.
    """
    decks = [piece for piece in pieces if piece.cards]
    notes = dict.fromkeys([document.credit, *(note for deck in decks for note in deck.legend)])
    words = plain(" · ".join(filter(None, notes)))
    return [f"Cards have no footer, so publish this with them: {words}"] if decks and words else []


def _overfull(plan: _Plan, results: dict[Job, Rendered]) -> Iterator[Problem]:
    """A problem for each card that runs on to another: a product has a fixed number of cards."""
    counts = (count for job in plan.faces for count in results[job].card_pages)
    for (number, card), count in zip(_numbered_cards(plan), counts, strict=True):
        if count > 1:
            yield Problem(
                plan.aid.place,
                f"card {number} of {shown(plan.name)}, {card.name_in_messages()}, "
                f"does not fit on one card even at {SMALLEST:g} pt; shorten it, split it into two "
                "cards, or choose a larger `card` size",
            )


def _numbered_cards(plan: _Plan) -> list[tuple[int, Face]]:
    """Chosen cards keep the numbers by which they were chosen, unless two would share one."""
    decks = [part for part in plan.parts if isinstance(part, Deck)]
    cards = [card for deck in decks for card in deck.cards]
    numbers = [number for deck in decks for number in deck.numbers]
    if plan.aid.left_out is None or len(set(numbers)) < len(cards):
        return list(enumerate(cards, 1))
    return list(zip(numbers, cards, strict=True))


def _decks(planner: Planner, aid: ComposedAid, names: FileNames) -> list[_Plan]:
    """Plans the aid's cards as one deck, or as one for each size."""
    by_size: dict[Size, list[Deck]] = {}
    for deck in aid.decks:
        if deck.cards:
            by_size.setdefault(deck.size, []).append(deck)
    plans = []
    for nth, decks in enumerate(by_size.values(), 1):
        # A few chosen cards must not replace the files of the whole deck.
        endings = [f"deck{nth}"] * (nth > 1) + ["only"] * (aid.left_out is not None)
        fronts = [job for deck in decks for job in planner.card_jobs(aid, deck)]
        whole = replace(decks[0], cards=[card for deck in decks for card in deck.cards])
        name = names.stem(aid.id, "-".join(endings))
        plans.append(_Plan(aid, name, decks, fronts, back_jobs(planner, aid, whole)))
    return plans


def _sheets(planner: Planner, aid: ComposedAid, name: str) -> list[_Plan]:
    sheets = aid.sheets
    jobs = [planner.sheet_job(aid, sheet) for sheet in sheets]
    return [_Plan(aid, name, sheets, jobs)] if sheets else []


def _piece(plan: _Plan, results: dict[Job, Rendered], digits: Rendered) -> Piece:
    """Gathers a plan's finished pages, numbered if they are several sheets."""
    public = [part for part in plan.parts if part.audience == "players"]
    first, pdfs = (public or plan.parts)[0], [results[job].pdf for job in plan.faces]
    pages = sum(results[job].pages for job in plan.faces)
    own = first.back if isinstance(first, Deck) else first.face.title
    # The aid's title and id may be the referee's secrets.
    title = own if public else plan.aid.title
    cards = [
        Card(number, " ".join(plain(card.title).split()), back)
        for (number, card), back in zip(_numbered_cards(plan), plan.backs.of_card, strict=True)
    ]
    return Piece(
        plan.aid,
        plan.name,
        " ".join(plain(title).split()) or ("Cards" if cards else "Sheets"),
        pdfs if cards or pages == 1 else [_numbered(pdfs, digits)],
        pages,
        first.size if isinstance(first, Deck) else (0, 0),
        [results[job].pdf for job in plan.backs.jobs],
        {name: path for job in plan.jobs for name, path in job.images.items()},
        legend(plan.parts) if cards else [],
        cards,
    )


def _numbered(pdfs: list[bytes], digits: Rendered) -> bytes:
    """The pages in one PDF, each with its number at the end of its footer."""
    merger = Merger(digits.pdf, digits.widths)
    for pdf in pdfs:
        merger.add_pages(pdf)
    return merger.finish("", [])
