"""Chooses the way that each line of a flowchart takes, before anything has a size.

Every box has a row to itself, so a line can run sideways in the row of either of its boxes without
meeting another box. Between those rows it runs along one upright track. Tracks are numbered from
the left: the even ones are the gutters, and the odd ones are the middles of the columns. A line
takes a column's track only where that is empty, and it has a lane of its own in a gutter.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from playaid.blocks.flows.graph import Link, columns_of

_CROSSING, _BEND, _TRACK, _SHARED_SIDE, _UNUSUAL_SIDE = 12, 2, 1, 1.5, 0.5  # These are costs.
_ROUNDS = 3
LEFT, RIGHT = -1, 1


class End(NamedTuple):
    """Says where a line meets a box: at its LEFT or RIGHT, or with side 0 at its top or bottom."""

    box: int
    side: int


@dataclass(frozen=True)
class Route:
    """Is the way of one link. `start` and `stop` are the tracks that its boxes stand on."""

    link: Link
    start: int
    stop: int
    track: int

    @cached_property
    def ends(self) -> tuple[End, End]:
        leaves, enters = ((self.track > at) - (self.track < at) for at in (self.start, self.stop))
        return End(self.link.source, leaves), End(self.link.target, enters)

    @cached_property
    def rows(self) -> tuple[float, float]:
        """Return the top and bottom of its upright part. A loop to itself has some height too."""
        top, bottom = sorted(self.link)
        return (top, bottom) if top < bottom else (top - 0.1, top + 0.1)

    @cached_property
    def leaning(self) -> int:
        """Return the side of its track that both its boxes are on, or 0."""
        leaves, enters = self.ends
        return -leaves.side if leaves.side == enters.side else 0

    @cached_property
    def position(self) -> float:
        """Return its place across the chart. In a gutter, short lines lie nearest their boxes."""
        return self.track + self.leaning * 0.5 / (1 + self.rows[1] - self.rows[0])

    def passes(self, other: "Route") -> bool:
        """Return whether the two upright parts share some of their height."""
        return self.rows[0] < other.rows[1] and other.rows[0] < self.rows[1]

    def cuts(self, other: "Route") -> int:
        """Return how many of this line's level parts cross the other's upright part."""
        (top, bottom), there = sorted(other.link), other.position
        return sum(
            top < row < bottom and (at < there <= self.position or self.position <= there < at)
            for row, at in zip(self.link, (self.start, self.stop), strict=True)
        )


@dataclass(frozen=True)
class Plan:
    """Holds a chart's shape without its sizes."""

    columns: list[int]  # These are by box.
    routes: list[Route]  # These are by link, as are the lanes, which count from a gutter's left.
    lanes: list[int]
    crossings: int

    def lanes_in(self, track: int) -> int:
        own = zip(self.routes, self.lanes, strict=True)
        return max((lane + 1 for route, lane in own if route.track == track), default=0)

    def ports(self, end: End) -> list[tuple[int, bool]]:
        """Return the lines at one side of a box from the top down, so that they do not cross there.

        Each is the number of its link, and whether it leaves the box.
        """
        found = []
        for number, route in enumerate(self.routes):
            for own, far, leaves in zip(route.ends, route.ends[::-1], (True, False), strict=True):
                if own == end:
                    way = (far.box > own.box) - (far.box < own.box)
                    near = -way * end.side
                    found.append(
                        (way, near * route.track, near * self.lanes[number], number, leaves)
                    )
        return [(number, leaves) for *_, number, leaves in sorted(found)]


@lru_cache(maxsize=256)
def plan(count: int, links: tuple[Link, ...], most_columns: int) -> Plan:
    """Return a plan with few crossings and bends. Each line in turn takes its cheapest way."""
    columns = columns_of(count, links, most_columns)
    choices = [[*_possible_routes(link, columns)] for link in links]
    shortest_first = sorted(range(len(links)), key=lambda n: _length(links[n], columns))
    chosen: dict[int, Route] = {}
    for number in shortest_first * _ROUNDS:
        others = [route for at, route in chosen.items() if at != number]
        chosen[number] = _cheapest(choices[number], others)
    routes = [chosen[number] for number in range(len(links))]
    crossings = sum(one.cuts(other) for one in routes for other in routes)
    return Plan(columns, routes, _lanes(routes), crossings)


def _length(link: Link, columns: list[int]) -> tuple[bool, bool, int]:
    """Sort first the links that may run straight down, and last the loops."""
    turns = columns[link.source] != columns[link.target]
    return not link.goes_on, turns, abs(link.target - link.source)


def _possible_routes(link: Link, columns: list[int]) -> Iterator[Route]:
    start, stop = (2 * columns[box] + 1 for box in link)
    route = Route(link, start, stop, 0)
    for track in dict.fromkeys((stop, start)):
        if link.goes_on and track // 2 not in columns[link.source + 1 : link.target]:
            yield replace(route, track=track)
    for track in range(0, 2 * max(columns) + 3, 2):
        yield replace(route, track=track)


def _cheapest(choices: list[Route], others: list[Route]) -> Route:
    top, bottom = choices[0].rows
    near = [other for other in others if other.rows[0] <= bottom and top <= other.rows[1]]
    used = {other.track for other in near if other.track % 2 and other.passes(choices[0])}
    return min((each for each in choices if each.track not in used), key=lambda r: _cost(r, near))


def _cost(route: Route, others: list[Route]) -> float:
    leaves, enters = route.ends
    crossings = sum(route.cuts(other) + other.cuts(route) for other in others)
    shared = sum(end in other.ends for other in others for end in route.ends)
    across = abs(route.track - route.start) + abs(route.track - route.stop)
    # Readers expect a loop on the left, and a short cut on the right.
    unusual = leaves.side == (LEFT if route.link.goes_on else RIGHT)
    return (
        _CROSSING * crossings
        + _BEND * (abs(leaves.side) + abs(enters.side))
        + _TRACK * across
        + _SHARED_SIDE * shared
        + _UNUSUAL_SIDE * unusual
    )


def _lanes(routes: Sequence[Route]) -> list[int]:
    """Give each line a lane that no line beside it has. Lanes fill from both sides of a gutter."""
    lanes = [0] * len(routes)
    for track in {route.track for route in routes}:
        own = sorted((r.position, n) for n, r in enumerate(routes) if r.track == track)
        left = _packed([n for _, n in own if routes[n].leaning != RIGHT], routes)
        right = _packed([n for _, n in own[::-1] if routes[n].leaning == RIGHT], routes)
        last = max(left.values(), default=-1) + max(right.values(), default=-1) + 1
        for _, number in own:
            lanes[number] = left[number] if number in left else last - right[number]
    return lanes


def _packed(numbers: list[int], routes: Sequence[Route]) -> dict[int, int]:
    """Put each of these lines in the first lane beyond the earlier ones that it passes."""
    lanes: dict[int, int] = {}
    for number in numbers:
        passed = (lane for other, lane in lanes.items() if routes[number].passes(routes[other]))
        lanes[number] = max(passed, default=-1) + 1
    return lanes
