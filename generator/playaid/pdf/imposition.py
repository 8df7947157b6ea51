"""Works out where cards go on a sheet. Lengths are in mm, from the top left of upright paper."""

from typing import NamedTuple

Size = tuple[float, float]

DUPLEX = ("long-edge", "short-edge")
EDGE = 5.2  # printers leave this much blank
STAMP_HEIGHT = 3.0  # of a page number, and of a line in the margin of a sheet of cards
SHEET_FOOTER = 6.5  # from the foot of the paper
PAGES_A_LEAF = 4  # of a booklet
_AROUND_CARDS = 6.0
_FOR_FOOTER = 9.0  # on two opposite sides


def is_small_paper(size: Size) -> bool:
    """Whether the paper is about A5, and so gets smaller margins and type."""
    return min(size) < 180


def sheet_margin(size: Size) -> float:
    """Return the margin of a sheet on paper of this size."""
    return 9 if is_small_paper(size) else 12


class Placement(NamedTuple):
    """The centre of a face, and how far it is turned anticlockwise, in degrees."""

    x: float
    y: float
    turn: int


class PaperArea(NamedTuple):
    """A rectangle on the paper."""

    left: float
    top: float
    width: float
    height: float


def behind(placement: Placement, paper: Size, sides: str, offset: Size = (0, 0)) -> Placement:
    """Return the same place on the other side of the leaf, moved right and down by `offset`."""
    x, y, turn = placement
    if sides == "long-edge":
        return Placement(paper[0] - x + offset[0], y + offset[1], -turn % 360)
    return Placement(x + offset[0], paper[1] - y + offset[1], (180 - turn) % 360)


class Imposition(NamedTuple):
    """A block of cells in the middle of the paper. A cell is a card, or a card and its back."""

    paper: Size
    cell: Size
    across: int
    down: int
    turned: bool
    fold: str  # where the back joins the front: "side", "foot" or nowhere
    bleed: float = 0  # round each cell
    gap: float = 0  # between the bleeds of two cells

    @property
    def between(self) -> float:
        """The distance from one cell's cut to the next cell's."""
        return self.gap + 2 * self.bleed

    def span(self, across: int, down: int) -> Size:
        """Return the size of a block of so many cells, from cut to cut."""
        width, height = (side + self.between for side in self.cell)
        return across * width - self.between, down * height - self.between

    @property
    def capacity(self) -> int:
        return self.across * self.down

    @property
    def left(self) -> float:
        return (self.paper[0] - self.span(self.across, self.down)[0]) / 2

    @property
    def top(self) -> float:
        return (self.paper[1] - self.span(self.across, self.down)[1]) / 2

    @property
    def footer_up_the_side(self) -> bool:
        """Whether the footer runs up the side, as the cards leave it no room below."""
        return self.top - self.bleed < _FOR_FOOTER + 3 and self.left > self.top

    @property
    def footer_length(self) -> float:
        return round(self.paper[1 if self.footer_up_the_side else 0] - 2 * sheet_margin(self.paper))

    @property
    def folds_upright(self) -> bool:
        """Whether the crease runs up the paper."""
        return (self.fold == "side") != self.turned

    def centre(self, index: int) -> tuple[float, float]:
        row, column = divmod(index, self.across)
        right, bottom = self.span(column + 1, row + 1)
        return self.left + right - self.cell[0] / 2, self.top + bottom - self.cell[1] / 2

    def front(self, index: int) -> Placement:
        """Return where the front of the page's nth card goes, from 0."""
        return (
            self._half(index, -1, 0)
            if self.fold
            else Placement(*self.centre(index), 90 * self.turned)
        )

    def back(self, index: int, sides: str, offset: Size) -> Placement:
        """Return where a card's back goes, to lie upright behind it once flipped or folded.

        In one-sided printing it has its front's place, on another page.
        """
        if self.fold:
            return self._half(index, 1, 180 if self.fold == "foot" else 0)
        front = self.front(index)
        return behind(front, self.paper, sides, offset) if sides in DUPLEX else front

    def up_to_crease(self, index: int, face: Placement) -> PaperArea | None:
        """Return the area that one face of a folded cell may paint, sparing the other."""
        if not (self.fold and self.bleed):
            return None
        x, y = self.centre(index)
        wide, high = (side / 2 + self.bleed for side in self.cell)
        if self.folds_upright:
            return PaperArea(x - wide * (face.x < x), y - high, wide, 2 * high)
        return PaperArea(x - wide, y - high * (face.y < y), 2 * wide, high)

    def _half(self, index: int, side: int, turn: int) -> Placement:
        """Return the middle of half a folded cell. `side` is -1 for the front, 1 for the back."""
        x, y = self.centre(index)
        turn = (turn + 90 * self.turned) % 360
        if self.folds_upright:
            return Placement(x + side * self.cell[0] / 4, y, turn)
        return Placement(x, y + side * self.cell[1] / 4, turn)


def impose(
    paper: Size, card: Size, fold: bool, bleed: float = 0, gap: float = 0
) -> Imposition | None:
    """Return the arrangement that holds most cards, upright if tied, or None if none fits."""
    width, height = card
    cells = {"side": (2 * width, height), "foot": (width, 2 * height)} if fold else {"": card}
    choices = [
        Imposition(
            paper,
            cell,
            int((paper[0] - 2 * side + gap + 1e-6) / (cell[0] + 2 * bleed + gap)),
            int((paper[1] - 2 * top + gap + 1e-6) / (cell[1] + 2 * bleed + gap)),
            turned,
            joined,
            bleed,
            gap,
        )
        for joined, upright in cells.items()
        for turned, cell in ((False, upright), (True, (upright[1], upright[0])))
        for side, top in ((_AROUND_CARDS, _FOR_FOOTER), (_FOR_FOOTER, _AROUND_CARDS))
    ]
    best = max(choices, key=lambda choice: choice.capacity)
    return best if best.capacity else None


class MarginPlacements(NamedTuple):
    """Where the lines in the margins of a page of cards go, and where its page number ends."""

    footer: Placement
    legend: Placement
    number: Placement


def margin_placements(sheet: Imposition, length: float) -> MarginPlacements:
    """Place margin lines of this length below and above the cards, or else up the sides."""
    (width, height), margin = sheet.paper, sheet_margin(sheet.paper)
    inset = EDGE + STAMP_HEIGHT / 2 + 0.2
    if sheet.footer_up_the_side:
        middle = height - margin - length / 2
        return MarginPlacements(
            Placement(width - inset, middle, 90),
            Placement(inset, middle, 90),
            Placement(width - inset, margin, 90),
        )
    inset = min(SHEET_FOOTER + STAMP_HEIGHT / 2, max(inset, sheet.top - sheet.bleed - 6))
    middle = margin + length / 2
    return MarginPlacements(
        Placement(middle, height - inset, 0),
        Placement(middle, inset, 0),
        Placement(width - margin, height - inset, 0),
    )
