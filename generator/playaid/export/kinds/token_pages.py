"""Packs tokens on pages, with their backs and the lines to cut and fold."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from playaid.errors import fault
from playaid.export.plans.cut_outs import CutPage, FaceSet, PlacedFace, printable_area
from playaid.parts.shapes import Line, Point, Shape, rectangle
from playaid.parts.token_part import Token
from playaid.pdf.imposition import DUPLEX, PaperArea, Placement, Size, behind
from playaid.positions import Place

_BETWEEN_ROUNDS = 1.0  # mm at least, for the scissors or the punch
_BETWEEN_BLOCKS = 2.0
_SLACK = 1e-6
_BASE = 0.6  # of a stand-up's width: the depth of each of the two flaps that it stands on
_BESIDE_THE_FOLD = 2.0  # mm
CUT, CUT_AND_FOLD, FOLD_OVER = range(3)  # the notes at the head of a page


class TokenPlace(NamedTuple):
    """Where one token goes."""

    page: int  # from 0
    x: float  # of the token's centre
    y: float


class _Lattice(NamedTuple):
    """The spacing of rows of one shape. Every second row is moved right by `shift`."""

    across: float
    down: float
    shift: float = 0


@dataclass
class Packer:
    """Fills pages from the top: hexagons in a honeycomb, rounds staggered, and the rest in rows.

    Each shape gets a block of rows. `between` is the distance from cut to cut.
    """

    area: PaperArea
    between: float
    page: int = 0
    used: float = field(default=0, init=False)  # of this page's height
    free: Point | None = field(default=None, init=False)  # the corner beside the last token

    def capacity(self, shape: Shape) -> int:
        """Return how many of the shape fit on an empty page."""
        return self._count(shape, self._lattice(shape))

    def places(self, shape: Shape, count: int) -> list[TokenPlace]:
        """Take room for `count` tokens of a shape that fits on a page, and return their places."""
        if places := self._beside_the_last(shape, count):
            return places
        lattice = self._lattice(shape)
        while True:
            places += [
                TokenPlace(self.page, x, y) for x, y in self._centres(shape, lattice, self.used)
            ]
            if len(places) >= count:
                break
            self.page, self.used = self.page + 1, 0
        del places[count:]
        # A staggered row reaches up between the tokens of the one before.
        above = [y for page, _, y in places if page == self.page and y < places[-1].y]
        self._took(places[-1], shape, above[-1] + shape.height / 2 + self._apart if above else None)
        return places

    def _beside_the_last(self, shape: Shape, count: int) -> list[TokenPlace]:
        """Place the tokens in what is left of the last row, if they all fit there."""
        if not self.free:
            return []
        (left, top), area, pitch = self.free, self.area, self._lattice(shape).across
        right, foot = left + (count - 1) * pitch + shape.width, top + shape.height
        if right > area.left + area.width + _SLACK or foot > area.top + area.height + _SLACK:
            return []
        x, y = left + shape.width / 2, top + shape.height / 2
        places = [TokenPlace(self.page, x + nth * pitch, y) for nth in range(count)]
        self._took(places[-1], shape, top)
        return places

    def _took(self, last: TokenPlace, shape: Shape, top: float | None) -> None:
        """Record where a block ends. The room beside it starts at `top`, or else at its own top."""
        self.used = max(self.used, last.y + shape.height / 2 - self.area.top + self._apart)
        self.free = last.x + shape.width / 2 + self._apart, top or last.y - shape.height / 2

    @property
    def _apart(self) -> float:
        return max(self.between, _BETWEEN_BLOCKS)

    def _lattice(self, shape: Shape) -> _Lattice:
        gap = max(self.between, _BETWEEN_ROUNDS * (shape.form == "round"))
        pitch = shape.width + gap
        choices = [_Lattice(pitch, shape.height + gap)]
        if shape.form != "rectangle":
            choices.insert(0, _Lattice(pitch, pitch * sqrt(3) / 2, pitch / 2))
        return max(choices, key=lambda lattice: self._count(shape, lattice))

    def _count(self, shape: Shape, lattice: _Lattice) -> int:
        return sum(1 for _ in self._centres(shape, lattice, 0))

    def _centres(
        self, shape: Shape, lattice: _Lattice, top: float
    ) -> Iterator[tuple[float, float]]:
        """Yield the centres that fit below `top`, as a block in the middle of the width."""
        spare, area = self.area.width - shape.width + _SLACK, self.area
        shifts = 0, lattice.shift
        counts = [int((spare - shift) // lattice.across) + 1 for shift in shifts]
        span = max(s + (n - 1) * lattice.across for s, n in zip(shifts, counts, strict=True))
        left = area.left + (area.width - span) / 2
        rows = int((area.height - top - shape.height + _SLACK) // lattice.down) + 1
        for row in range(rows):
            y = area.top + top + shape.height / 2 + row * lattice.down
            for column in range(counts[row % 2]):
                yield left + shifts[row % 2] + column * lattice.across, y


class TokenSettings(NamedTuple):
    """The print settings that decide where tokens and their backs go."""

    paper: Size
    sides: str
    offset: Size
    gap: float
    bleed: float


def footprint(token: Token) -> Shape:
    """Return the shape to cut out. From the top, a stand-up is base, far side, near side, base."""
    if not token.folds:
        return token.shape
    return token.shape._replace(height=2 * (token.shape.height + _base(token)))


def _base(token: Token) -> float:
    return min(token.shape.size) * _BASE * (token.kind == "stand-up")


@dataclass
class TokenPages:
    """Builds the pages of a set of tokens.

    For a printer that prints on one side, two-sided tokens go on pages that fold down the middle.
    Their backs are then as true as the fold, and the tokens twice as stiff.
    """

    settings: TokenSettings
    faces: FaceSet
    place: Place
    pages: list[CutPage] = field(default_factory=list)

    def add(self, tokens: list[Token]) -> None:
        settings, area = self.settings, printable_area(self.settings.paper)
        folded_over = [t for t in tokens if t.back and not t.folds and settings.sides not in DUPLEX]
        # Backs that the offset moves must stay on the printable part of the paper too.
        across, down = (
            settings.bleed + abs(by) * (settings.sides in DUPLEX) for by in settings.offset
        )
        left, top = area.left + across, area.top + down
        whole = PaperArea(left, top, area.width - 2 * across, area.height - 2 * down)
        half = whole._replace(width=whole.width / 2 - _BESIDE_THE_FOLD - settings.bleed)
        taken = {id(token) for token in folded_over}
        self._pack([token for token in tokens if id(token) not in taken], whole, fold_over=False)
        self._pack(folded_over, half, fold_over=True)

    def _pack(self, tokens: list[Token], area: PaperArea, fold_over: bool) -> None:
        packer = Packer(area, self.settings.gap + 2 * self.settings.bleed, len(self.pages))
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
            places = iter(packer.places(sideways if turned else shape, count))
            for token in alike:
                front = self.faces.add(token.front, token.shape)
                back = self.faces.add(token.back, token.shape) if token.back else None
                for _ in range(token.copies):
                    page, x, y = next(places)
                    at = Placement(x, y, 90 * turned)
                    self._draw(self._page(page, fold_over), token, at, front, back)

    def _page(self, number: int, fold_over: bool) -> CutPage:
        if number == len(self.pages):
            area, middle = printable_area(self.settings.paper), self.settings.paper[0] / 2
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
        settings, outline = self.settings, token.shape.grown(self.settings.bleed).outline
        page.faces.append(PlacedFace(front, at, _put(outline, at)))
        if back is not None and page.note == FOLD_OVER:
            at = behind(at, settings.paper, "long-edge")
            page.faces.append(PlacedFace(back, at, _put(outline, at)))
        elif back is not None:
            at = behind(at, settings.paper, settings.sides, settings.offset)
            page.backs.append(PlacedFace(back, at, _put(outline, at)))

    def _draw_folded(self, page: CutPage, token: Token, at: Placement, near: int, far: int) -> None:
        """Place the two sides head to head, so that both are upright once it stands."""
        (width, height), bleed = token.shape.size, self.settings.bleed
        for face, way in ((near, 1), (far, -1)):
            [(x, y)] = _put(Line(((0, way * height / 2),)), at).points
            outline = rectangle(-width / 2 - bleed, 0, width / 2 + bleed, way * (height + bleed))
            turn = (at.turn + 90 - 90 * way) % 360
            page.faces.append(PlacedFace(face, Placement(x, y, turn), _put(outline, at)))
        creases = (-height, 0, height) if _base(token) else (0,)
        page.folds += [_put(Line(((-width / 2, y), (width / 2, y))), at) for y in creases]
        page.note = CUT_AND_FOLD


def _put(line: Line, at: Placement) -> Line:
    """Move an outline to its placement. Half turns are ignored, as they change no flat shape."""
    return (line.turned() if at.turn % 180 else line).moved(at.x, at.y)


def _too_large(token: Token, fold_over: bool) -> str:
    width, height = footprint(token).size
    where = "beside its back; print on both `sides`, or" if fold_over else "on the paper;"
    return (
        f"the token {token.front.name_in_messages()} takes {width:g} x {height:g} mm, and does not "
        f"fit {where} give it a smaller `size`"
    )
