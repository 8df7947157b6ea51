"""Keeps account of the room on a map, so that no words or icons are set over anything else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from math import floor
from typing import NamedTuple

_BUCKET = 8  # mm


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: complex, size: complex) -> "Box":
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
        """Clockwise."""
        left, top, right, bottom = self
        return [
            complex(left, top),
            complex(right, top),
            complex(right, bottom),
            complex(left, bottom),
        ]

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def nearest(self, point: complex) -> complex:
        """Of its own points."""
        x, y = min(point.real, self.right), min(point.imag, self.bottom)
        return complex(max(x, self.left), max(y, self.top))

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


class _Boxes:
    """Boxes, filed by where they lie."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def _keys(self, box: Box) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = (floor(side / _BUCKET) for side in box)
        return product(range(left, right + 1), range(top, bottom + 1))

    def add(self, box: Box) -> None:
        for key in self._keys(box):
            self._buckets[key].append(box)

    def meeting(self, box: Box) -> int:
        near = (other for key in self._keys(box) for other in self._buckets.get(key, ()))
        return len({other for other in near if other.meets(box)})


class Space:
    """What is `taken` may never be covered. Lines may be, by a label that has no better place."""

    def __init__(self) -> None:
        self.bounds = Box(0, 0, 0, 0)
        self._taken, self._lines = _Boxes(), _Boxes()

    def take(self, box: Box) -> None:
        self._taken.add(box)

    def add_line(self, points: Iterable[complex], width: float) -> None:
        """The points must lie close together."""
        for point in points:
            self._lines.add(Box.around(point, complex(width, width)))

    def is_free(self, box: Box) -> bool:
        return self.bounds.holds(box) and not self._taken.meeting(box)

    def first_clear(self, boxes: Iterable[Box]) -> Box | None:
        """Takes the first that covers nothing at all."""
        for box in boxes:
            if self.is_free(box) and not self._lines.meeting(box):
                self.take(box)
                return box
        return None

    def best(self, choices: Iterable[tuple[float, Box]]) -> Box | None:
        """Takes the free one that costs least: its own cost, and more for each line it covers."""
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
