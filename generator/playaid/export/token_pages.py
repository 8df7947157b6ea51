"""Tokens on pages: their faces, their backs, and the lines to cut and fold."""

from dataclasses import dataclass, field
from typing import NamedTuple

from playaid.errors import fault
from playaid.export.cut_outs import CutPage, FaceSet, PlacedFace, printable_area
from playaid.export.token_packing import Packer
from playaid.parts.shapes import Line, Shape, rectangle
from playaid.parts.token_part import Token
from playaid.pdf.imposition import DUPLEX, PaperArea, Placement, Size, behind
from playaid.positions import Place

_BASE = 0.6  # of a stand-up's width: the depth of each of the two flaps that it stands on
_BESIDE_THE_FOLD = 2.0  # mm
CUT, CUT_AND_FOLD, FOLD_OVER = range(3)  # the notes at the head of a page


class Sheetwork(NamedTuple):
    """How the pages are printed."""

    paper: Size
    sides: str
    offset: Size
    gap: float
    bleed: float


def footprint(token: Token) -> Shape:
    """What is cut out. From the top, a folded one is base, far side, near side and base."""
    if not token.folds:
        return token.shape
    return token.shape._replace(height=2 * (token.shape.height + _base(token)))


def _base(token: Token) -> float:
    return min(token.shape.size) * _BASE * (token.kind == "stand-up")


@dataclass
class TokenPages:
    """A printer that prints on one side gets two-sided tokens on pages that fold down the middle.

    Their backs are then as true as the fold, and the tokens twice as stiff.
    """

    work: Sheetwork
    faces: FaceSet
    place: Place
    pages: list[CutPage] = field(default_factory=list)

    def add(self, tokens: list[Token]) -> None:
        work, area = self.work, printable_area(self.work.paper)
        folded_over = [t for t in tokens if t.back and not t.folds and work.sides not in DUPLEX]
        # Backs that the offset moves must stay on the printable part of the paper too.
        across, down = (work.bleed + abs(by) * (work.sides in DUPLEX) for by in work.offset)
        left, top = area.left + across, area.top + down
        whole = PaperArea(left, top, area.width - 2 * across, area.height - 2 * down)
        half = whole._replace(width=whole.width / 2 - _BESIDE_THE_FOLD - work.bleed)
        taken = {id(token) for token in folded_over}
        self._pack([token for token in tokens if id(token) not in taken], whole, fold_over=False)
        self._pack(folded_over, half, fold_over=True)

    def _pack(self, tokens: list[Token], area: PaperArea, fold_over: bool) -> None:
        packer = Packer(area, self.work.gap + 2 * self.work.bleed, len(self.pages))
        by_shape: dict[Shape, list[Token]] = {}
        for token in tokens:
            by_shape.setdefault(footprint(token), []).append(token)
        for shape, alike in by_shape.items():
            sideways = Shape(shape.form, shape.height, shape.width)
            # On their sides only where that saves a page, or nothing else fits.
            count, upright = sum(token.copies for token in alike), packer.capacity(shape)
            turned = shape.form == "rectangle" and upright < min(count, packer.capacity(sideways))
            if not (upright or turned):
                raise fault(self.place, _too_large(alike[0], fold_over))
            spots = iter(packer.spots(sideways if turned else shape, count))
            for token in alike:
                front = self.faces.add(token.front, token.shape)
                back = self.faces.add(token.back, token.shape) if token.back else None
                for _ in range(token.copies):
                    page, x, y = next(spots)
                    at = Placement(x, y, 90 * turned)
                    self._draw(self._page(page, fold_over), token, at, front, back)

    def _page(self, number: int, fold_over: bool) -> CutPage:
        if number == len(self.pages):
            area, middle = printable_area(self.work.paper), self.work.paper[0] / 2
            crease = Line(((middle, area.top), (middle, area.top + area.height)))
            self.pages.append(
                CutPage(folds=[crease], note=FOLD_OVER) if fold_over else CutPage(note=CUT)
            )
        return self.pages[number]

    def _draw(
        self, page: CutPage, token: Token, at: Placement, front: int, back: int | None
    ) -> None:
        page.cuts.append(_put(footprint(token).outline, at))
        if token.folds and back is not None:
            self._draw_folded(page, token, at, front, back)
            return
        work, outline = self.work, token.shape.grown(self.work.bleed).outline
        page.faces.append(PlacedFace(front, at, _put(outline, at)))
        if back is not None and page.note == FOLD_OVER:
            at = behind(at, work.paper, "long-edge")
            page.faces.append(PlacedFace(back, at, _put(outline, at)))
        elif back is not None:
            at = behind(at, work.paper, work.sides, work.offset)
            page.backs.append(PlacedFace(back, at, _put(outline, at)))

    def _draw_folded(self, page: CutPage, token: Token, at: Placement, near: int, far: int) -> None:
        """The two sides meet head to head, so that both are upright once it stands."""
        (width, height), bleed = token.shape.size, self.work.bleed
        for face, way in ((near, 1), (far, -1)):
            [(x, y)] = _put(Line(((0, way * height / 2),)), at).points
            outline = rectangle(-width / 2 - bleed, 0, width / 2 + bleed, way * (height + bleed))
            turn = (at.turn + 90 - 90 * way) % 360
            page.faces.append(PlacedFace(face, Placement(x, y, turn), _put(outline, at)))
        creases = (-height, 0, height) if _base(token) else (0,)
        page.folds += [_put(Line(((-width / 2, y), (width / 2, y))), at) for y in creases]
        page.note = CUT_AND_FOLD


def _put(line: Line, at: Placement) -> Line:
    """Every outline is the same after half a turn, and a folded one is never given that."""
    return (line.turned() if at.turn % 180 else line).moved(at.x, at.y)


def _too_large(token: Token, fold_over: bool) -> str:
    width, height = footprint(token).size
    where = "beside its back; print on both `sides`, or" if fold_over else "on the paper;"
    return (
        f"the token {token.front.name_in_messages()} takes {width:g} x {height:g} mm, and does not "
        f"fit {where} give it a smaller `size`"
    )
