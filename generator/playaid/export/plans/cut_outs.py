"""Places pieces that are cut along outlines of their own, such as tokens and a box's net.

Each different face is laid out once, and placed wherever it is wanted, cropped to an outline.
"""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple, cast

from playaid.compose.document import ComposedAid
from playaid.digest import digest
from playaid.export.plans.piece_plan import Piece, PiecePlan
from playaid.export.plans.planned_part import PlannedPart, Results
from playaid.layout.job import Job, Rendered
from playaid.layout.job_content import EmblemsContent, StampsContent
from playaid.layout.jobs.planner import Planner
from playaid.layout.page_data import to_json
from playaid.model.aids import Audience
from playaid.parts.card_part import Deck
from playaid.parts.emblem import Emblem
from playaid.parts.face import Face
from playaid.parts.shapes import Line, Shape
from playaid.pdf.drawing import MM, cropped, cuts_and_folds, place
from playaid.pdf.imposition import EDGE, STAMP_HEIGHT, PaperArea, Placement, Size, sheet_margin

if TYPE_CHECKING:
    from playaid.export.plans.home_merging import HomeMerger
    from playaid.pdf.merging import Merger, Placed

_RUN = 27
DIE_LINES = "cut on the solid ones, and crease on the dashed."
_STAMP = EDGE + STAMP_HEIGHT / 2 + 0.2  # from the paper's edge to the middle of a margin's line


def printable_area(paper: Size) -> PaperArea:
    """Return the paper's area inside the printer's margins, the footer and the head line."""
    side, top = EDGE + 0.3, _STAMP + STAMP_HEIGHT
    return PaperArea(side, top, paper[0] - 2 * side, paper[1] - 2 * top)


class FaceSet:
    """Collects the distinct faces of one part, and numbers them from 0 as they are added."""

    def __init__(self, planner: Planner, aid: ComposedAid, noun: str) -> None:
        self._planner, self._aid, self._noun = planner, aid, noun
        self._numbers: dict[str, int] = {}
        self._by_shape: dict[tuple[Shape, bool], dict[int, Face]] = {}

    def add(self, face: Face, shape: Shape) -> int:
        """Return the face's number, which is that of any equal face added before."""
        number = self._numbers.setdefault(to_json([face, shape]), len(self._numbers))
        self._by_shape.setdefault((shape, isinstance(face, Emblem)), {})[number] = face
        return number

    def jobs(self) -> tuple[list[Job], list[int]]:
        """Return the layout jobs, and for each face's number its index among all their pages."""
        planner, aid, jobs = self._planner, self._aid, []
        for (shape, are_emblems), numbered in self._by_shape.items():
            faces = [*numbered.values()]
            if not are_emblems:
                jobs += planner.card_jobs(aid, Deck("referee", shape.size, "", faces))
                continue
            for start in range(0, len(faces), _RUN):
                run, images = planner.with_images(aid, faces[start : start + _RUN])
                content = EmblemsContent(
                    shape, cast(list[Emblem], run), planner.card_bleed, self._noun
                )
                jobs.append(planner.job(content, images))
        order = [number for numbered in self._by_shape.values() for number in numbered]
        return jobs, sorted(range(len(order)), key=order.__getitem__)


class PlacedFace(NamedTuple):
    """A face and its place on a page."""

    face: int  # its number in a FaceSet
    placement: Placement
    outline: Line  # to which it is cropped


@dataclass
class CutPage:
    """The faces, cut lines and fold lines of one page."""

    faces: list[PlacedFace] = field(default_factory=list)
    cuts: list[Line] = field(default_factory=list)
    folds: list[Line] = field(default_factory=list)
    backs: list[PlacedFace] = field(default_factory=list)  # on the other side of its leaf
    note: int = 0  # which of its part's notes is at its head


def _drawn(
    merger: "Merger", faces: list[PlacedFace], pdfs: list[bytes], order: list[int], paper: Size
) -> "Placed":
    """Return the faces as one drawing that covers the page."""
    from pikepdf import Dictionary, Name

    from playaid.pdf.merging import FormXObject, Placed

    forms = [form for pdf in pdfs for form in merger.forms_of(pdf)]
    used = {each.face: forms[order[each.face]] for each in faces}
    # Named by what they show, so that a page's hash does not depend on the other pages.
    names = {number: f"/Face{form.hash}" for number, form in used.items()}
    steps = [
        cropped(place(names[face], used[face].size, placement, paper), outline, paper[1])
        for face, placement, outline in faces
    ]
    content = "\n".join(steps)
    stream = merger.pdf.make_stream(
        content.encode(),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[0, 0, *(round(side * MM, 4) for side in paper)],
        Resources=Dictionary(XObject=Dictionary({names[n]: used[n].stream for n in used})),
    )
    form = FormXObject(stream, paper, digest(content)[:16])
    return Placed("/Faces", form, Placement(paper[0] / 2, paper[1] / 2, 0))


@dataclass(kw_only=True)
class CutOutPart(PlannedPart):
    """Cut-out pages for a home printer, with the cut and fold lines drawn over the faces."""

    cut_pages: list[CutPage]
    order: list[int]  # from `FaceSet.jobs`
    margins: Job  # the footer, and then the notes

    @property
    def jobs(self) -> list[Job]:
        return [*self.faces, self.margins]

    @property
    def has_backs(self) -> bool:
        return any(page.backs for page in self.cut_pages)

    @property
    def facts(self) -> object:
        return self.cut_pages, self.order

    def pages(self, results: Results) -> int:
        return len(self.cut_pages)

    def add_side(self, merger: "HomeMerger", nth: int, back: bool) -> None:
        from playaid.pdf.merging import Placed

        page, paper = self.cut_pages[nth], merger.paper
        pdfs = [merger.results[job].pdf for job in self.faces]
        faces = _drawn(merger, page.backs if back else page.faces, pdfs, self.order, paper)
        if back:
            merger.add_new_page(paper, [faces])
            return
        footer, *notes = merger.forms([self.margins])
        margin, foot = sheet_margin(paper), paper[1] - _STAMP
        middle = margin + footer.size[0] / 2
        placed = [
            faces,
            Placed("/Footer", footer, Placement(middle, foot, 0)),
            Placed("/Legend", notes[page.note], Placement(middle, _STAMP, 0)),
        ]
        lines = cuts_and_folds(page.cuts, page.folds, paper[1])
        merger.add_new_page(paper, placed, lines, Placement(paper[0] - margin, foot, 0))


def margins_job(
    planner: Planner, aid: ComposedAid, audience: Audience, notes: list[list[str]]
) -> Job:
    """Return the job for the footer and a line for each list of notes.

    A footer for the players does not name the aid.
    """
    name = "" if audience == "players" else " · ".join(filter(None, (aid.label, aid.title)))
    lines = planner.margin_lines(name, audience, *notes)
    width = round(planner.paper[0] - 2 * sheet_margin(planner.paper)) - 8
    return planner.job(StampsContent("margin", width, lines))


@dataclass(kw_only=True)
class CutOutPlan(PiecePlan):
    """Cut-out pages for a publisher: the art without lines, each page followed by any back."""

    cut_pages: list[CutPage]
    order: list[int]
    size: Size  # of a page, without its bleed
    bleed: float
    advice: list[str] = field(default_factory=list)
    is_die: bool = False

    def with_die(self, name: str) -> list[PiecePlan]:
        """Return this plan, and a second one called `name` that has only the die lines."""
        return [self, replace(self, name=name, faces=[], advice=[], is_die=True)]

    def piece(self, results: Results, digits: Rendered) -> Piece:
        from pikepdf import Rectangle

        from playaid.pdf.merging import Merger

        merger, pdfs = Merger(digits.pdf, digits.widths), [results[job].pdf for job in self.faces]
        backed = any(page.backs for page in self.cut_pages)
        for page in self.cut_pages:
            if self.is_die:
                lines = cuts_and_folds(page.cuts, page.folds, self.size[1], die=True)
                merger.add_new_page(self.size, [], lines)
                continue
            for faces in [page.faces, page.backs] if backed else [page.faces]:
                merger.add_new_page(self.size, [_drawn(merger, faces, pdfs, self.order, self.size)])
        (width, height), over = (side * MM for side in self.size), self.bleed * MM
        for made in merger.pdf.pages:
            made.trimbox = Rectangle(0, 0, width, height)
            made.mediabox = made.bleedbox = Rectangle(-over, -over, width + over, height + over)
        pdf, pages = merger.finish("", []), len(merger.hashes)
        piece = replace(self.plain_piece(results), pdfs=[pdf], pages=pages, advice=self.advice)
        return replace(piece, has_page_bleed=bool(self.bleed))
