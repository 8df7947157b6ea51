"""Describes the outlines of pieces that are cut out. Lengths are in mm, and y runs down."""

from math import cos, pi, sin, sqrt
from typing import Literal, NamedTuple

Point = tuple[float, float]
_HEX = 2 / sqrt(3)  # a hexagon's length from point to point, for each mm across its flats
_KAPPA = 0.5523  # how far along its tangents a quarter circle has its control points


class Line(NamedTuple):
    """A path that runs straight from point to point or, if `curved`, in Bézier curves."""

    points: tuple[Point, ...]
    closed: bool = False
    curved: bool = False

    def moved(self, across: float, down: float) -> "Line":
        return self._replace(points=tuple((x + across, y + down) for x, y in self.points))

    def turned(self) -> "Line":
        """Return the line turned a quarter anticlockwise about the origin."""
        return self._replace(points=tuple((y, -x) for x, y in self.points))

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom edges of its points."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def rectangle(left: float, top: float, right: float, bottom: float) -> Line:
    return Line(((left, top), (right, top), (right, bottom), (left, bottom)), closed=True)


def arc(centre: Point, radii: Point, start: float, end: float) -> list[Point]:
    """Return points along part of an ellipse. Angles are in degrees, clockwise from the right."""
    angles = ((start + (end - start) * step / 16) * pi / 180 for step in range(17))
    return [(centre[0] + radii[0] * cos(at), centre[1] + radii[1] * sin(at)) for at in angles]


class Shape(NamedTuple):
    """The shape of one face of a piece, centred on the origin. A hexagon stands on a point."""

    form: Literal["round", "hex", "rectangle"]
    width: float
    height: float

    @classmethod
    def hexagon(cls, across_flats: float) -> "Shape":
        return cls("hex", across_flats, round(across_flats * _HEX, 3))

    @property
    def size(self) -> Point:
        return self.width, self.height

    def grown(self, by: float) -> "Shape":
        """Return the shape with each edge moved outwards by `by` mm."""
        down = by * _HEX if self.form == "hex" else by
        return Shape(self.form, self.width + 2 * by, self.height + 2 * down)

    def width_between(self, top: float, bottom: float) -> float:
        """Return the width of the widest strip that fits between these heights, or 0."""
        far, half = max(abs(top), abs(bottom)), self.height / 2
        if far > half:
            return 0
        if self.form == "round":
            return 2 * sqrt(half**2 - far**2)
        return self.width * (min(1, 2 - 2 * far / half) if self.form == "hex" else 1)

    @property
    def outline(self) -> Line:
        x, y = self.width / 2, self.height / 2
        if self.form == "hex":
            corners = (0, -y), (x, -y / 2), (x, y / 2), (0, y), (-x, y / 2), (-x, -y / 2)
            return Line(corners, closed=True)
        if self.form == "rectangle":
            return rectangle(-x, -y, x, y)
        quarter = Line(((x, -x * _KAPPA), (x * _KAPPA, -x), (0, -x)))
        points: list[Point] = [(x, 0)]
        for _ in range(4):
            points += quarter.points
            quarter = quarter.turned()
        return Line(tuple(points), closed=True, curved=True)
