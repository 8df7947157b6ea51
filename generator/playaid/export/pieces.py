"""What the targets for publishers share: a pack laid out as separate pieces, such as decks."""

import re
from collections.abc import Iterable

from playaid.compose.document import Document
from playaid.errors import Problems, fault
from playaid.export.booklet_piece import booklet_piece
from playaid.export.file_names import FileNames
from playaid.export.interface import Export, ExportFile, ExportRequest
from playaid.export.piece_kind import PieceKind
from playaid.export.piece_plan import Card as Card
from playaid.export.piece_plan import Piece as Piece
from playaid.export.piece_plan import PiecePlan
from playaid.export.planned_part import PlannedPart
from playaid.layout.jobs.planner import Planner
from playaid.model.text.inline import plain
from playaid.pdf.imposition import BLEED


class _Planner(Planner):
    """Plans pages that will be published."""

    def identity(self) -> list[str]:
        """The title alone, as players may see these pages. Nothing, if it gives the seed away."""
        title, seed = plain(self.document.title).casefold(), self.document.seed.casefold()
        same = re.sub(r"[\W_]", "", title) == re.sub(r"[\W_]", "", seed)
        if same or re.search(rf"(?<!\w){re.escape(seed)}(?!\w)", title):
            return []
        return super().identity()[:1]


def lay_out(request: ExportRequest, bleed: float = BLEED, for_tts: bool = False) -> list[Piece]:
    """Every part, or `for_tts` those that Tabletop Simulator can use. `bleed` is in mm."""
    document, runner, names = request.assembled.document, request.runner, FileNames(request.aid_ids)
    planner, problems = _Planner(document, bleed, bleed), Problems()
    plans: list[PiecePlan] = []
    bound: list[PlannedPart] = []
    for aid in document.aids:
        for kind in dict.fromkeys(map(PieceKind.of, aid.parts)):
            parts = [part for part in aid.parts if PieceKind.of(part) is kind and part.face_count]
            if for_tts and kind.not_in_tts:
                continue
            with problems.gather():
                maker = kind(planner, aid, runner)
                bound += [maker.for_home(part) for part in parts if maker.is_bound(part)]
                if loose := [part for part in parts if not maker.is_bound(part)]:
                    plans += maker.for_publishers(loose, names, request.target)
    problems.stop_if_any()
    if not (plans or bound):
        mend = "add an aid with cards, or use `--for images` to get sheets as pictures"
        raise fault(document.place, f"there are no cards to export; {mend}")
    digits = planner.digits()
    jobs = [(job, plan.aid.place) for plan in plans for job in plan.jobs]
    jobs += [(job, part.aid.place) for part in bound for job in part.jobs]
    runner.do([*jobs, (digits, document.place)])
    runner.cache.trim()
    runner.stop_if_faulty()
    Problems(each for plan in plans for each in plan.problems(runner.results)).stop_if_any()
    name = names.of_pack("booklet-only" if request.partial else "booklet")
    booklet = [booklet_piece(planner, bound, runner, name)] if bound else []
    return booklet + [plan.piece(runner.results, runner.results[digits]) for plan in plans]


def folder_export(
    request: ExportRequest, pieces: list[Piece], files: Iterable[ExportFile], advice: list[str]
) -> Export:
    """The files in a folder of their own, with the target's advice and what holds for all."""
    credit = _credit_advice(pieces, request.assembled.document)
    advice = [
        *advice,
        *(line for piece in pieces for line in piece.advice),
        *credit,
        *request.runner.remarks,
    ]
    return Export(request.own_folder, files, advice, owns_folder=True)


def _credit_advice(pieces: list[Piece], document: Document) -> list[str]:
    """Asks the publisher to print the credit and the meaning of the cards' marks elsewhere.

    A home printer has them in the margins of each page of cards, but a single card has no margin.
    """
    decks = [piece for piece in pieces if piece.cards]
    notes = dict.fromkeys([document.credit, *(note for deck in decks for note in deck.legend)])
    words = plain(" · ".join(filter(None, notes)))
    return [f"Cards have no footer, so publish this with them: {words}"] if decks and words else []
