"""Lays a pack out as the things that a publisher orders: decks, and sets of sheets."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pikepdf

from playaid.blocks.metrics import SMALLEST
from playaid.compose.document import ComposedAid, Deck, Document, Sheet
from playaid.errors import Problem, Problems, fault
from playaid.export.file_names import Names
from playaid.layout.jobs.job import Job, Rendered
from playaid.layout.jobs.job_content import CardsContent
from playaid.layout.jobs.planner import Planner, legend
from playaid.layout.jobs.runner import JobRunner
from playaid.messages import shown
from playaid.model.marks import plain
from playaid.pdf import drawing
from playaid.pdf.drawing import MM
from playaid.pdf.imposition import SHEET_FOOTER, STAMP_HEIGHT, Placement, Size, sheet_margin

_SIDES = 25, 420  # mm: the shortest and longest of a card


@dataclass(frozen=True)
class Piece:
    aid: ComposedAid
    name: str  # of its files, less their endings
    title: str
    pdfs: list[bytes]  # their pages are the cards' fronts, or the sheets' pages
    pages: int
    size: Size  # of a card after cutting, in mm; nothing for sheets
    back: bytes | None  # None for sheets
    images: dict[str, Path]
    legend: list[str]  # what the marks on its cards mean


class _Plan(NamedTuple):
    aid: ComposedAid
    name: str
    parts: list[Sheet] | list[Deck]
    faces: list[Job]
    back: Job | None

    @property
    def jobs(self) -> list[Job]:
        return [*self.faces, *filter(None, [self.back])]


class _Planner(Planner):
    def identity(self) -> list[str]:
        """Whatever is published reaches players, so no page has the seed, even as its title."""
        title, seed = plain(self.document.title).casefold(), self.document.seed.casefold()
        same = re.sub(r"[\W_]", "", title) == re.sub(r"[\W_]", "", seed)
        if same or re.search(rf"(?<!\w){re.escape(seed)}(?!\w)", title):
            return []
        return super().identity()[:1]


def lay_out(
    document: Document, names: Names, runner: JobRunner, bleed: float, sheets: bool = True
) -> list[Piece]:
    planner, problems = _Planner(document, bleed), Problems()
    plans: list[_Plan] = []
    for aid in document.aids:
        with problems.gather():
            decks = _decks(planner, aid, names)
            name = names.stem(aid.id, "sheets" if decks else "")
            plans += decks + (_sheets(planner, aid, name) if sheets else [])
    problems.stop_if_any()
    digits = planner.digits()
    jobs = [(job, plan.aid.place) for plan in plans for job in plan.jobs]
    runner.do([*jobs, (digits, document.place)])
    runner.stop_if_faulty()
    Problems(each for plan in plans for each in _overfull(plan, runner.results)).stop_if_any()
    return [_piece(plan, runner.results, runner.results[digits]) for plan in plans]


def _overfull(plan: _Plan, results: dict[Job, Rendered]) -> Iterator[Problem]:
    """A product has a fixed number of cards, so none may run on to another."""
    before = 0
    for job in plan.faces:
        cards = job.content.cards if isinstance(job.content, CardsContent) else []
        for at in results[job].run_on:
            yield Problem(
                plan.aid.place,
                f"card {before + at + 1} of {shown(plan.name)}, {cards[at].name_in_messages()}, "
                f"does not fit on one card even at {SMALLEST:g} pt; shorten it, split it into two "
                "cards, or choose a larger `card` size",
            )
        before += len(cards)


def _decks(planner: Planner, aid: ComposedAid, names: Names) -> list[_Plan]:
    """An aid's cards make one deck, unless their backs differ."""
    by_back: dict[Job, list[Deck]] = {}
    for part in aid.decks:
        if part.cards:
            (width, height), (least, most) = part.size, _SIDES
            if not all(least <= side <= most for side in part.size):
                mend = f"give each side {least} to {most} mm"
                raise fault(aid.place, f"cannot export cards of {width:g} x {height:g} mm; {mend}")
            by_back.setdefault(planner.back_job(part), []).append(part)
    return [
        _Plan(
            aid,
            names.stem(aid.id, f"deck{nth}" if nth > 1 else ""),
            decks,
            [job for deck in decks for job in planner.card_jobs(aid, deck)],
            back,
        )
        for nth, (back, decks) in enumerate(by_back.items(), 1)
    ]


def _sheets(planner: Planner, aid: ComposedAid, name: str) -> list[_Plan]:
    sheets = aid.sheets
    jobs = [planner.sheet_job(aid, sheet) for sheet in sheets]
    return [_Plan(aid, name, sheets, jobs, None)] if sheets else []


def _piece(plan: _Plan, results: dict[Job, Rendered], digits: Rendered) -> Piece:
    public = [part for part in plan.parts if part.audience == "players"]
    first, pdfs = (public or plan.parts)[0], [results[job].pdf for job in plan.faces]
    pages = sum(results[job].pages for job in plan.faces)
    own = first.back if isinstance(first, Deck) else first.face.title
    # The aid's title and id may be the referee's secrets.
    title = own if public else plan.aid.title
    return Piece(
        plan.aid,
        plan.name,
        " ".join(plain(title).split()) or ("Cards" if plan.back else "Sheets"),
        pdfs if plan.back or pages == 1 else [_numbered(pdfs, digits)],
        pages,
        first.size if isinstance(first, Deck) else (0, 0),
        results[plan.back].pdf if plan.back else None,
        {name: path for job in plan.jobs for name, path in job.images.items()},
        legend(plan.parts) if plan.back else [],
    )


def _numbered(pdfs: list[bytes], digits: Rendered) -> bytes:
    """The pages in one PDF, each with its number at the end of its footer."""
    merged, stamps = pikepdf.new(), pikepdf.open(io.BytesIO(digits.pdf))
    forms = [merged.copy_foreign(page.as_form_xobject()) for page in stamps.pages]
    sources = [pikepdf.open(io.BytesIO(pdf)) for pdf in pdfs]
    for source in sources:
        merged.pages.extend(source.pages)
    for number, page in enumerate(merged.pages, 1):
        size = float(page.trimbox[2]) / MM, float(page.trimbox[3]) / MM
        left = size[0] - sheet_margin(size) - sum(digits.widths[int(d)] for d in str(number))
        steps = ["\nQ"]
        for digit in map(int, str(number)):
            name, width = f"/Digit{digit}", float(forms[digit].BBox[2]) / MM
            page.add_resource(forms[digit], pikepdf.Name.XObject, pikepdf.Name(name))
            placement = Placement(left + width / 2, size[1] - SHEET_FOOTER - STAMP_HEIGHT / 2, 0)
            steps.append(drawing.place(name, (width, STAMP_HEIGHT), placement, size))
            left += digits.widths[digit]
        page.contents_add(b"q\n", prepend=True)
        page.contents_add("\n".join(steps).encode())
    output = io.BytesIO()
    merged.save(output, deterministic_id=True)
    return output.getvalue()
