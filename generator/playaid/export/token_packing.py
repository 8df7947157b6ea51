"""Where tokens go on a page: hexagons in a honeycomb, rounds staggered, and the rest in rows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from playaid.parts.shapes import Shape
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

    def capacity(self, shape: Shape) -> int:
        """How many fit on an empty page."""
        return self._count(shape, self._lattice(shape))

    def spots(self, shape: Shape, count: int) -> list[Spot]:
        """The shape must fit on a page."""
        lattice, spots = self._lattice(shape), list[Spot]()
        while True:
            for x, y in self._places(shape, lattice, self.used):
                spots.append(Spot(self.page, x, y))
                if len(spots) == count:
                    foot = y + shape.height / 2 - self.area.top
                    self.used = foot + max(self.between, _BETWEEN_BLOCKS)
                    return spots
            self.page, self.used = self.page + 1, 0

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
