"""Draws a map's rivers, roads and other lines, and its route."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from playaid.maps.drawing import curves
from playaid.maps.drawing.canvas import ACCENT, PAPER, Canvas, MapLayer, Paint
from playaid.maps.drawing.view import View
from playaid.maps.model.grid import MapCell, Position
from playaid.maps.model.terrain_map import BARRIERS, WATERCOURSES, WAYS, LineKind, MapLine

_BANK, _WATER, _WAY = "#3d7fa6", "#9fcbe4", "#222222"
# The strokes of each kind, at a weight of 1. Dashes are in widths of the line.
_STROKES: dict[str, list[tuple[MapLayer, str, float, tuple[float, ...]]]] = {
    "rivers": [(MapLayer.BANKS, _BANK, 2.0, ()), (MapLayer.WATER, _WATER, 1.55, ())],
    "streams": [(MapLayer.BANKS, _BANK, 1.0, ()), (MapLayer.WATER, _WATER, 0.55, ())],
    "roads": [(MapLayer.VERGES, PAPER, 1.5, ()), (MapLayer.WAYS, _WAY, 0.75, ())],
    "table roads": [(MapLayer.VERGES, _WAY, 3.0, ()), (MapLayer.WAYS, "#f6efdc", 2.5, ())],
    "tracks": [(MapLayer.BORDERS, _WAY, 0.45, (3.4, 2.2))],
    "railways": [(MapLayer.WAYS, _WAY, 0.35, ()), (MapLayer.WAYS, _WAY, 1.5, (0.2, 1.2))],
    "hedges": [
        (MapLayer.BORDERS, "#3f6b35", 0.5, ()),
        (MapLayer.BORDERS, "#3f6b35", 1.4, (0.01, 1.1)),
    ],
    "walls": [(MapLayer.BORDERS, "#555555", 1.15, (1.3, 0.2))],
    "route": [(MapLayer.ROUTE, PAPER, 1.3, ()), (MapLayer.ROUTE, ACCENT, 0.85, (2.4, 1.3))],
}
_BESIDE = 1.7  # mm from a road to the route that follows it


class DrawnLine(NamedTuple):
    line: MapLine
    points: list[complex]


def stroke(canvas: Canvas, points: list[complex], style: str, weight: float) -> float:
    """Draw a line in one of the styles, and return its width."""
    for layer, ink, width, dashes in _STROKES[style]:
        pattern = " ".join(f"{dash * width * weight:.2f}" for dash in dashes) or "none"
        cap = "round" if style == "hedges" else "butt"
        canvas.line(points, Paint(layer, "none", ink, width * weight, pattern, cap))
    return weight * max(width for _, ink, width, _ in _STROKES[style])


def style_of(kind: str, view: View) -> str:
    return "table roads" if kind == "roads" and view.land.is_table else kind


def draw_lines(view: View) -> list[DrawnLine]:
    """Draw all the lines.

    Roads come first, as places stand on them and rivers then pass through those places.
    """
    land = view.land
    ways = _Network(view, WAYS, {})
    drawn = list(ways.draw())
    view.drawn_at |= ways.points
    rivers = _Network(
        view,
        WATERCOURSES,
        {place.at: view.point(place.at) for place in land.places if place.at in ways.points},
    )
    drawn += rivers.draw()
    view.drawn_at = rivers.points | view.drawn_at
    for line in land.lines_of(*BARRIERS):
        points = [view.centre(at) for at in line.through]
        drawn.append(DrawnLine(line, _draw(view, points, line.kind)))
    return drawn


def _draw(view: View, points: list[complex], style: str) -> list[complex]:
    width = stroke(view.canvas, points, style, view.weight)
    view.canvas.space.add_line(dots := curves.sampled(points), width)
    return dots


def _course(view: View, through: tuple[Position, ...]) -> list[Position]:
    grid = view.land.grid
    steps = grid.trace(through) if grid.is_hexes else list(through)
    return [at for at, _ in groupby(steps)]


def _eased(view: View, course: list[Position], fixed: dict[Position, complex]) -> list[complex]:
    """Return the points of a line from cell to cell with its zigzag smoothed out.

    The line stays within those cells, and the `fixed` points do not move.
    """
    centres = [view.centre(at) for at in course]
    points = [fixed.get(at, centre) for at, centre in zip(course, centres, strict=True)]
    for _ in range(3):
        before = list(points)
        for n in range(1, len(course) - 1):
            close = max(abs(centres[n] - centres[m]) for m in (n - 1, n + 1)) < 1.5 * view.pitch
            if close and course[n] not in fixed:
                off = (before[n - 1] + 2 * before[n] + before[n + 1]) / 4 - centres[n]
                points[n] = centres[n] + curves.unit(off) * min(abs(off), view.pitch * 0.26)
    return points


class _Network:
    """Draws lines that join one another, so that a stretch which two share is drawn once."""

    def __init__(
        self, view: View, kinds: tuple[LineKind, ...], points: dict[Position, complex]
    ) -> None:
        self.view, self.lines, self.points = view, view.land.lines_of(*kinds), points
        self._drawn: set[frozenset[Position]] = set()
        cells = (set(view.land.grid.cells_along(line.through)) for line in self.lines)
        self._users = Counter(cell for each in cells for cell in each)

    def draw(self) -> Iterator[DrawnLine]:
        for line in self.lines:
            course, dots = _course(self.view, line.through), []
            steps = [*pairwise(course)]
            for is_new, run in groupby(steps, key=lambda step: frozenset(step) not in self._drawn):
                if is_new and (part := list(run)):
                    dots += self._draw_part(line, [part[0][0], *(end for _, end in part)], course)
            if line.kind != "railways":
                self._drawn |= set(map(frozenset, steps))
            yield DrawnLine(line, dots or [self.points[at] for at in course])

    def _draw_part(
        self, line: MapLine, part: list[Position], whole: list[Position]
    ) -> list[complex]:
        view, is_water = self.view, line.kind in WATERCOURSES
        points = _eased(view, part, self.points)
        if part[0] == whole[0]:
            points[:0] = self._way_out(line, part[0], points[0] - points[1])
        if part[-1] == whole[-1]:
            points += self._way_out(line, part[-1], points[-1] - points[-2])
        curve = curves.rounded(points, view.pitch * (2.5 if is_water else 0.9))
        if is_water:
            places = [view.point(place.at) for place in view.land.places]
            bend = view.pitch * (1.9 if view.land.grid.is_hexes else 3)
            curve = curves.meandering(curve, bend, [p for p in places if p in points])
        dots = _draw(view, curve, style_of(line.kind, view))
        for at in view.land.grid.trace(tuple(part)):
            wanted = self.points.get(at, view.centre(at))
            self.points.setdefault(at, min(dots, key=lambda dot: abs(dot - wanted)))
        return dots

    def _way_out(self, line: MapLine, at: Position, heading: complex) -> list[complex]:
        """Return the point at which a line that ends in an edge cell leaves the map.

        The list is empty if the line ends at a place, a lake or another line.
        """
        land, cell = self.view.land, self.view.land.grid.cell_at(at)
        is_water = line.kind in WATERCOURSES
        arrives = land.terrain(cell).is_water if is_water else cell in land.cells_of(land.places)
        if arrives or self._users[cell] > 1 or at != cell or not land.grid.on_edge(cell):
            return []
        outward = max(
            self._outward(cell), key=lambda to: round((to / heading).real * abs(heading), 6)
        )
        centre, point = self.view.centre(cell), self.view.centre(at)
        # Straight out, to the cell's side.
        reach = self.view.pitch / 2 - ((point - centre) / outward).real
        return [point + outward * reach] if reach > 0.01 else []

    def _outward(self, cell: MapCell) -> list[complex]:
        grid = self.view.land.grid
        beyond = [other for other in grid.around(cell) if not grid.holds(other)]
        return [grid.centre(other) - grid.centre(cell) for other in beyond]


def draw_route(view: View) -> list[complex]:
    """Draw the route beside any road that it follows, with an arrow at its end.

    Return points along it.
    """
    land, course = view.land, _course(view, view.land.route)
    if len(course) < 2:
        return []
    stops = {stop.at: view.point(stop.at) for stop in land.stops if not land.grid.is_hexes}
    points = _eased(view, course, view.drawn_at | stops)
    sweeps = not land.grid.is_hexes and not land.cells_with(*WAYS)
    curve = curves.spline(points) if sweeps else curves.rounded(points, view.pitch * 0.9)
    inside = view.bounds.grown(-0.8)
    curve = list(map(inside.nearest, curve))
    if land.cells_with(*WAYS) & set(land.grid.cells_along(land.route)[1:-1]) and not stops:
        curve = curves.shifted(curve, _BESIDE * view.weight + land.is_table)
    dots = curves.sampled(curve)
    # The arrow stops short of whatever marks the route's end.
    marked = course[-1] in [one.at for one in (*land.places, *land.stops)]
    clear = [n for n, dot in enumerate(dots) if abs(dot - points[-1]) > 4.2 * view.weight * marked]
    dots = dots[: max([*clear, 1]) + 1]
    tip, heading = dots[-1], curves.unit(dots[-1] - dots[max(0, len(dots) - 5)]) * view.weight
    arrow = [tip, tip - heading * (3 + 1.4j), tip - heading * 2.3, tip - heading * (3 - 1.4j)]
    _draw(view, dots[: max(2, len(dots) - 2)], "route")
    view.canvas.polygon([arrow], Paint(MapLayer.FRAME, ACCENT))
    return dots
