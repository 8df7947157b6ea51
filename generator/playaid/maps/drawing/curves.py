"""Plane geometry for lines and outlines."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, floor, sin, tau

from playaid.maps.model.grid import MapCell, MapGrid

Points = Sequence[complex]
_Key = tuple[int, int]  # a point, rounded so that it can be compared
_Side = tuple[complex, complex]
_STEP = 0.7  # mm between the points of a curve


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0


def _corners(points: Points, closed: bool) -> Iterator[tuple[complex, complex, complex]]:
    """Yield each point with those before and after it. At an open end, the point is repeated."""
    first, last = (points[-1], points[0]) if closed else (points[0], points[-1])
    return zip([first, *points[:-1]], points, [*points[1:], last], strict=True)


def without_straights(points: Points, closed: bool = False) -> list[complex]:
    """Return only the points at which the line turns."""
    turns = _corners(points, closed)
    return [at for before, at, after in turns if abs(unit(at - before) - unit(after - at)) > 1e-6]


def rounded(
    points: Points,
    radius: float,
    closed: bool = False,
    is_sharp: Callable[[complex], bool] = lambda point: False,
) -> list[complex]:
    """Return the line with each corner replaced by a curve that starts up to `radius` before it."""
    curve: list[complex] = []
    for before, at, after in _corners(points, closed):
        if at in (before, after) or is_sharp(at):
            curve.append(at)
            continue
        start, end = (at + unit(to - at) * min(radius, abs(to - at) / 2) for to in (before, after))
        steps = max(3, min(12, ceil((abs(start - at) + abs(end - at)) / _STEP)))
        shares = (n / steps for n in range(steps + 1))
        curve += [(1 - t) ** 2 * start + 2 * t * (1 - t) * at + t**2 * end for t in shares]
    return curve[:1] + [at for before, at in pairwise(curve) if abs(at - before) > 1e-6]


def spline(points: Points) -> list[complex]:
    """Return a smooth curve through every point."""
    headings = [
        unit(unit(at - before) + unit(to - at)) for before, at, to in _corners(points, False)
    ]
    curve = list(points[:1])
    for (start, leaving), (end, arriving) in pairwise(zip(points, headings, strict=True)):
        reach = abs(end - start) / 3
        b, c, steps = start + leaving * reach, end - arriving * reach, ceil(reach) + 3
        for t in ((n + 1) / steps for n in range(steps)):
            curve.append((1 - t) ** 3 * start + 3 * t * (1 - t) * (b + (c - b) * t) + t**3 * end)
    return curve


def sampled(points: Points, step: float = _STEP) -> list[complex]:
    """Return points along the line that are no more than `step` apart."""
    found = list(points[:1])
    for start, end in pairwise(points):
        count = ceil(abs(end - start) / step)
        found += [start + (end - start) * (n + 1) / count for n in range(count)]
    return found


def shifted(points: Points, by: float, closed: bool = False) -> list[complex]:
    """Return the parallel line `by` mm to the right, which for a clockwise loop is the inside."""
    moved = []
    for before, at, after in _corners(points, closed):
        coming, going = unit(at - before), unit(after - at)
        heading = unit(coming + going)
        lean = (heading * (coming or going).conjugate()).real
        moved.append(at + heading * 1j * by / max(lean, 0.6))
    return moved


def meandering(points: Points, length: float, anchors: Points) -> list[complex]:
    """Return the line with bends of about `length`, which fade out at its ends and the anchors."""
    dots, travelled = sampled(points, length / 24), points[0].real + points[0].imag
    bent = []
    for before, at, after in _corners(dots, False):
        travelled += abs(at - before)
        calm = min(1, *(abs(at - fixed) * 2.5 / length for fixed in (dots[0], dots[-1], *anchors)))
        swing = sin(travelled / length * tau) + 0.6 * sin(travelled / length * tau / 1.7)
        bent.append(
            at + unit(after - before) * 1j * swing * length * 0.045 * calm**2 * (3 - 2 * calm)
        )
    return bent


def _key(point: complex) -> _Key:
    return round(point.real * 1000), round(point.imag * 1000)


def sides(grid: MapGrid, cells: Iterable[MapCell]) -> dict[tuple[_Key, _Key], _Side]:
    """Return the cells' sides, clockwise, keyed by their ends.

    A shared side comes once each way.
    """
    return {
        (_key(start), _key(end)): (start, end)
        for corners in map(grid.corners, cells)
        for start, end in pairwise([*corners, corners[0]])
    }


def outlines(grid: MapGrid, cells: Iterable[MapCell]) -> list[list[complex]]:
    """Return the loops round the cells. Each runs with the cells on its right."""
    found = sides(grid, cells)
    onward: dict[_Key, list[_Side]] = defaultdict(list)
    for (start, end), side in found.items():
        if (end, start) not in found:
            onward[start].append(side)
    loops = []
    for first, leaving in onward.items():
        while leaving:
            loop = list(leaving.pop())
            while _key(loop[-1]) != first:
                # Where two squares touch at a corner, turning left keeps them in one patch.
                choices, heading = onward[_key(loop[-1])], loop[-1] - loop[-2]
                choices.sort(key=lambda side: -((side[1] - side[0]) / heading).imag)
                loop.append(choices.pop()[1])
            loops.append(without_straights(loop[:-1], closed=True))
    return loops


def borders(grid: MapGrid, cells: Iterable[MapCell]) -> Iterator[list[complex]]:
    """Yield the cells' outlines, without the parts that run along the edge of the map."""
    inner = sides(grid, grid.cells)
    for loop in outlines(grid, cells):
        corners = sampled([*loop, loop[0]], 1.001)  # a long side is that of several squares
        runs = groupby(pairwise(corners), lambda side: (_key(side[1]), _key(side[0])) in inner)
        for run in (list(run) for is_inner, run in runs if is_inner):
            yield [run[0][0], *(end for _, end in run)]


def hatching(loops: Sequence[Points], heading: complex, pitch: float) -> Iterator[Points]:
    """Yield parallel lines that fill the loops, `pitch` apart."""
    turned = [[point / heading for point in loop] for loop in loops]
    levels = [point.imag / pitch for loop in turned for point in loop]
    for n in range(floor(min(levels)), ceil(max(levels))):
        y = (n + 0.5) * pitch
        crossings = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for loop in turned
            for a, b in pairwise([*loop, loop[0]])
            if (a.imag < y) != (b.imag < y)
        )
        for start, end in zip(crossings[::2], crossings[1::2], strict=True):
            yield complex(start, y) * heading, complex(end, y) * heading
