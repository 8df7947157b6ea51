"""Describes where cards, sheets and rosters' rows lie on pages, in mm from the top left."""

from typing import NamedTuple

from playaid.pdf.imposition import PaperArea, Placement, Size


class RowSpot(NamedTuple):
    """A row that shows one of its aid's items, on a page of one job."""

    item: int
    page: int  # from 0
    left: float
    top: float
    width: float
    height: float


class Spot(NamedTuple):
    """A card's front, a page of a sheet or a row of one, on a page of a pack."""

    aid: str
    part: int  # among the aid's, from 0
    nth: int  # the card of its deck, or the page of its sheet, from 0
    item: int  # of a row; 0 for a whole card or page
    page: int  # from 1
    x: float  # of its centre
    y: float
    width: float  # before it is turned
    height: float
    turn: int = 0  # anticlockwise, in degrees

    @property
    def area(self) -> PaperArea:
        wide, high = (self.height, self.width) if self.turn % 180 else (self.width, self.height)
        return PaperArea(self.x - wide / 2, self.y - high / 2, wide, high)

    def moved(self, size: Size, to: Placement) -> "Spot":
        """Return where this spot comes to lie when its page, of this size, is placed on another."""
        x, y = self.x - size[0] / 2, self.y - size[1] / 2
        for _ in range(to.turn // 90):
            x, y = y, -x
        return self._replace(x=to.x + x, y=to.y + y, turn=(self.turn + to.turn) % 360)
