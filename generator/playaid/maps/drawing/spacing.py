"""Tracks which parts of a map are in use, so that no words or icons are set over others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from math import floor
from typing import NamedTuple

_BUCKET = 8  # mm


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: complex, size: complex) -> "Rect":
        one, other = centre - size / 2, centre + size / 2
        return cls(one.real, one.imag, other.real, other.imag)

    @property
    def size(self) -> complex:
        return complex(self.right - self.left, self.bottom - self.top)

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def corners(self) -> list[complex]:
        """The corners, clockwise from the top left."""
        left, top, right, bottom = self
        return [
            complex(left, top),
            complex(right, top),
            complex(right, bottom),
            complex(left, bottom),
        ]

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def nearest(self, point: complex) -> complex:
        """Return the point of this rectangle that is nearest to `point`."""
        x, y = min(point.real, self.right), min(point.imag, self.bottom)
        return complex(max(x, self.left), max(y, self.top))

    def meets(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Rect") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


class _RectIndex:
    """Rectangles in a coarse grid of buckets, so that overlaps are quick to find."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[int, int], list[Rect]] = defaultdict(list)

    def _keys(self, box: Rect) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = (floor(side / _BUCKET) for side in box)
        return product(range(left, right + 1), range(top, bottom + 1))

    def add(self, box: Rect) -> None:
        for key in self._keys(box):
            self._buckets[key].append(box)

    def meeting(self, box: Rect) -> int:
        near = (other for key in self._keys(box) for other in self._buckets.get(key, ()))
        return len({other for other in near if other.meets(box)})


class Space:
    """The used and free parts of a map.

    A rectangle that is taken may never be covered. A line may be, by a label with no better place.
    """

    def __init__(self) -> None:
        self.bounds = Rect(0, 0, 0, 0)
        self._taken, self._lines = _RectIndex(), _RectIndex()

    def take(self, box: Rect) -> None:
        self._taken.add(box)

    def add_line(self, points: Iterable[complex], width: float) -> None:
        """Note a drawn line, given as points that lie close together."""
        for point in points:
            self._lines.add(Rect.around(point, complex(width, width)))

    def is_free(self, box: Rect) -> bool:
        return self.bounds.holds(box) and not self._taken.meeting(box)

    def first_clear(self, boxes: Iterable[Rect]) -> Rect | None:
        """Take and return the first of `boxes` that covers nothing, not even a line."""
        for box in boxes:
            if self.is_free(box) and not self._lines.meeting(box):
                self.take(box)
                return box
        return None

    def best(self, choices: Iterable[tuple[float, Rect]]) -> Rect | None:
        """Take and return the free choice that costs least.

        Each line that it covers adds to its cost.
        """
        costs = [
            (cost + (crossed and 3 + crossed / 3), n, box)
            for n, (cost, box) in enumerate(choices)
            if self.is_free(box)
            for crossed in [self._lines.meeting(box)]
        ]
        if not costs:
            return None
        self.take(box := min(costs)[2])
        return box
