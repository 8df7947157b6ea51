"""Plans a pack for a home printer: the jobs of each sheet and deck, and how cards share a page."""

from dataclasses import dataclass

from playaid.blocks.filled import every_block
from playaid.compose.document import ComposedAid, Deck, Sheet
from playaid.errors import Problems, fault
from playaid.layout.jobs.back_jobs import BackJobs, back_jobs
from playaid.layout.jobs.job import Job
from playaid.layout.jobs.job_content import StampsContent
from playaid.layout.jobs.planner import Planner, legend, shortened
from playaid.model.aids import Audience
from playaid.model.marks import plain
from playaid.model.paper import PAPERS
from playaid.pdf.imposition import Imposition, impose


@dataclass
class PlannedPart:
    """A sheet or a deck, ready to be laid out."""

    aid: ComposedAid
    audience: Audience
    title: str  # its own: the aid's may be a secret
    faces: list[Job]  # their pages are the sheet's pages, or the cards' fronts
    alone: bool  # it shares no leaf with another part
    cut: bool = False  # nothing may be printed behind it but its own backs
    imposition: Imposition | None = None  # a deck's
    backs: BackJobs | None = None  # None if they do not print
    margins: Job | None = None  # a deck's footer and legend
    number: int = 0  # which of its aid's parts a sheet is

    @property
    def jobs(self) -> list[Job]:
        return [
            *self.faces,
            *(self.backs.jobs if self.backs else []),
            *filter(None, [self.margins]),
        ]


def plan_parts(planner: Planner) -> list[PlannedPart]:
    """Every sheet and deck of the planner's document, in order. Raises all their faults at once."""
    parts, problems = [], Problems()
    for aid in planner.document.aids:
        for number, part in enumerate(aid.parts):
            with problems.gather():
                if isinstance(part, Sheet):
                    parts.append(_sheet(planner, aid, part, number))
                elif part.cards:
                    parts.append(_deck(planner, aid, part))
    problems.stop_if_any()
    return parts


def _sheet(planner: Planner, aid: ComposedAid, sheet: Sheet, number: int) -> PlannedPart:
    face, audience = sheet.face, sheet.audience
    cut = any(block.cut_out for block in every_block(face.blocks))
    alone = cut or sheet.handout or audience == "players"
    return PlannedPart(
        aid, audience, plain(face.title), [planner.sheet_job(aid, sheet)], alone, cut, number=number
    )


def _deck(planner: Planner, aid: ComposedAid, deck: Deck) -> PlannedPart:
    """Plans a deck's fronts, backs and margins. Raises if its cards do not fit on the paper."""
    settings, audience = planner.document.settings, deck.audience
    imposition = impose(
        planner.paper, deck.size, settings.sides == "fold", settings.bleed, settings.gap
    )
    if imposition is None:
        size = f"cards of {deck.size[0]:g} x {deck.size[1]:g} mm"
        folded = " beside their backs" * (settings.sides == "fold")
        folded += " with their `bleed`" * bool(settings.bleed)
        paper = PAPERS[settings.paper].name
        raise fault(
            aid.place,
            f"{size} do not fit{folded} on {paper}; use smaller cards or larger paper",
        )
    name = deck.back if audience == "players" else " · ".join(filter(None, (aid.label, aid.title)))
    footer = planner.footer(audience)
    # Each starts with what may be cut short.
    lines = [
        ["", *footer] if audience == "players" else footer,
        [shortened(name), *legend(deck.cards)],
    ]
    margins = StampsContent("margin", imposition.footer_length - 8, lines)
    # What a card has on a back of its own is part of the card, so it prints whatever the `sides`.
    backed = settings.sides != "one" or any(card.back for card in deck.cards)
    return PlannedPart(
        aid,
        audience,
        plain(deck.back) or "Cards",
        planner.card_jobs(aid, deck),
        alone=True,
        cut=True,
        imposition=imposition,
        backs=back_jobs(planner, aid, deck) if backed else None,
        margins=planner.job(margins),
    )
