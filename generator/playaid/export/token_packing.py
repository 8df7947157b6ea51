"""Where tokens go on a page: hexagons in a honeycomb, rounds staggered, and the rest in rows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from playaid.parts.shapes import Point, Shape
from playaid.pdf.imposition import PaperArea

_BETWEEN_ROUNDS = 1.0  # mm at least, for the scissors or the punch
_BETWEEN_BLOCKS = 2.0
_SLACK = 1e-6


class Spot(NamedTuple):
    page: int  # from 0
    x: float  # of the token's centre
    y: float


class _Lattice(NamedTuple):
    """Rows of one shape. Every second one is moved right by `shift`."""

    across: float
    down: float
    shift: float = 0


@dataclass
class Packer:
    """Fills pages from the top, a block of rows for each shape. `between` is from cut to cut."""

    area: PaperArea
    between: float
    page: int = 0
    used: float = field(default=0, init=False)  # of this page's height
    free: Point | None = field(default=None, init=False)  # the corner beside the last token

    def capacity(self, shape: Shape) -> int:
        """How many fit on an empty page."""
        return self._count(shape, self._lattice(shape))

    def spots(self, shape: Shape, count: int) -> list[Spot]:
        """The shape must fit on a page."""
        if spots := self._beside_the_last(shape, count):
            return spots
        lattice = self._lattice(shape)
        while True:
            spots += [Spot(self.page, x, y) for x, y in self._places(shape, lattice, self.used)]
            if len(spots) >= count:
                break
            self.page, self.used = self.page + 1, 0
        del spots[count:]
        # A staggered row reaches up between the tokens of the one before.
        above = [y for page, _, y in spots if page == self.page and y < spots[-1].y]
        self._took(spots[-1], shape, above[-1] + shape.height / 2 + self._apart if above else None)
        return spots

    def _beside_the_last(self, shape: Shape, count: int) -> list[Spot]:
        """A few tokens go in what is left of the last row, if they all fit there."""
        if not self.free:
            return []
        (left, top), area, pitch = self.free, self.area, self._lattice(shape).across
        right, foot = left + (count - 1) * pitch + shape.width, top + shape.height
        if right > area.left + area.width + _SLACK or foot > area.top + area.height + _SLACK:
            return []
        x, y = left + shape.width / 2, top + shape.height / 2
        spots = [Spot(self.page, x + nth * pitch, y) for nth in range(count)]
        self._took(spots[-1], shape, top)
        return spots

    def _took(self, last: Spot, shape: Shape, top: float | None) -> None:
        """Notes where a block ends. Beside it is free from `top`, or else from its own top."""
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
        return sum(1 for _ in self._places(shape, lattice, 0))

    def _places(self, shape: Shape, lattice: _Lattice, top: float) -> Iterator[tuple[float, float]]:
        """The centres that fit below `top`, as a block in the middle of the width."""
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
