"""Defines a flowchart's content, and its drawing as shapes and words in mm from the top left."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import dist, sqrt
from typing import Literal, NamedTuple, Self

Shape = Literal["do", "ask", "end"]
Point = tuple[float, float]

ARROW_LENGTH, _ARROW_WIDTH = 1.7, 1.6  # mm
_CORNER, _WIDEST_TIP, _WIDEST_ROUNDING = 1.1, 3.2, 4.5  # mm


@dataclass
class Exit:
    """Leads from a step to the step with the number `to`. An answer has a label."""

    label: str
    to: int


@dataclass
class Step:
    shape: Shape
    text: str
    sub: str
    exits: list[Exit]

    def renumbered(self, new_number: Callable[[int], int]) -> Self:
        return replace(self, exits=[Exit(way.label, new_number(way.to)) for way in self.exits])


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, point: Point) -> bool:
        """Return whether the point is inside the area or on its edge."""
        off = (abs(own - middle) for own, middle in zip(point, self.middle, strict=True))
        return next(off) < self.width / 2 + 0.01 and next(off) < self.height / 2 + 0.01

    def moved(self, across: float, down: float) -> Self:
        return self._replace(left=self.left + across, top=self.top + down)


class Label(NamedTuple):
    text: str
    area: Area
    align: Literal["left", "right"] = "left"


@dataclass
class Box:
    """Is a step in its place, with the labels of its answers."""

    step: Step
    area: Area
    labels: list[Label] = field(default_factory=list)

    def moved(self, across: float, down: float) -> Self:
        labels = [label._replace(area=label.area.moved(across, down)) for label in self.labels]
        return replace(self, area=self.area.moved(across, down), labels=labels)

    @property
    def _corner(self) -> float:
        """Return the length of a question's tip, or the radius of another box's corners."""
        widest = {"do": _CORNER, "ask": _WIDEST_TIP, "end": _WIDEST_ROUNDING}[self.step.shape]
        return min(widest, self.area.height / 2, self.area.width / 2)

    def edge(self, side: int, y: float) -> Point:
        """Return the point of its outline at this height, on the left (-1) or the right (1)."""
        (x, middle), corner = self.area.middle, self._corner
        off, half = abs(y - middle), self.area.height / 2
        if self.step.shape == "ask":
            inset = corner * off / half
        else:
            inset = corner - sqrt(max(0, corner**2 - max(0, off - half + corner) ** 2))
        return x + side * (self.area.width / 2 - inset), y

    def outline(self) -> str:
        """Return its shape as an SVG path. The three shapes differ without their colours too."""
        area, r = self.area, self._corner
        left, top, right, bottom, y = area.left, area.top, area.right, area.bottom, area.middle[1]
        if self.step.shape == "ask":
            upper = [(left, y), (left + r, top), (right - r, top)]
            return _path([*upper, (right, y), (right - r, bottom), (left + r, bottom)]) + "Z"
        corners = [
            ((right - r, top), (right, top + r)),
            ((right, bottom - r), (right - r, bottom)),
            ((left + r, bottom), (left, bottom - r)),
            ((left, top + r), (left + r, top)),
        ]
        arcs = (f"{_at(start)}A{r:.2f} {r:.2f} 0 0 1 {_at(stop)}" for start, stop in corners)
        return f"M{'L'.join(arcs)}Z"


@dataclass
class Drawing:
    """Holds a chart's boxes in reading order, and its lines from their starts to their arrows."""

    boxes: list[Box]
    lines: list[list[Point]]
    width: float
    height: float

    def moved(self, across: float, down: float) -> Self:
        lines = [[(x + across, y + down) for x, y in line] for line in self.lines]
        return replace(self, boxes=[box.moved(across, down) for box in self.boxes], lines=lines)

    def outlines(self, *shapes: Shape) -> str:
        return "".join(box.outline() for box in self.boxes if box.step.shape in shapes)

    def shafts(self) -> str:
        """Return the lines as an SVG path. Each stops inside its arrow, to keep the tip sharp."""
        return "".join(_path([*line[:-1], _behind_tip(line, 0.8, 0)]) for line in self.lines)

    def arrows(self) -> str:
        return "".join(
            _path([line[-1], _behind_tip(line, 1, 0.5), _behind_tip(line, 1, -0.5)]) + "Z"
            for line in self.lines
        )


def _behind_tip(line: list[Point], back: float, aside: float) -> Point:
    """Return a point near the end of a line, given as shares of an arrow's length and width."""
    (x0, y0), (x, y) = line[-2:]
    length = dist(*line[-2:])
    dx, dy = (x - x0) / length, (y - y0) / length
    back, aside = back * ARROW_LENGTH, aside * _ARROW_WIDTH
    return x - dx * back - dy * aside, y - dy * back + dx * aside


def _path(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(_at, points))


def _at(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"
