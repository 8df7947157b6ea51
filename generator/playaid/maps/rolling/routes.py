"""Finds the easiest way from cell to cell."""

from collections.abc import Callable, Container, Iterable
from heapq import heappop, heappush
from itertools import pairwise

from playaid.maps.model.grid import MapCell, MapGrid, Position
from playaid.maps.model.terrain_map import WATERCOURSES, LineKind, TerrainMap

Links = dict[tuple[MapCell, MapCell], str]  # "road" or "track", for neighbours in either order
_WAYS: dict[LineKind, str] = {"tracks": "track", "roads": "road"}
_WAY_COSTS = {"road": 1.0, "track": 1.5}
_FORDING = 4  # added to the cost of a cell with a river, off the roads


def cheapest_path(
    grid: MapGrid,
    start: MapCell,
    goals: Container[MapCell],
    cost: Callable[[MapCell, MapCell], float],
) -> list[MapCell]:
    """Return the cheapest path from `start` to any goal, by Dijkstra's method.

    `cost` gives the cost of one step.
    """
    came_from: dict[MapCell, MapCell] = {}
    waiting = [(0.0, start, start)]
    while True:
        spent, cell, before = heappop(waiting)
        if cell in came_from:
            continue
        came_from[cell] = before
        if cell in goals:
            break
        for other in grid.neighbours(cell, diagonal=True):
            if other not in came_from:
                step = cost(cell, other) * grid.distance(cell, other)
                # Rounded, so that ties fall alike on every machine.
                heappush(waiting, (round(spent + step, 6), other, cell))
    path = [cell]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def links_of(land: TerrainMap) -> Links:
    """Return which neighbouring cells a road or a track joins. Where both do, it is the road."""
    links: Links = {}
    for kind, way in _WAYS.items():
        for line in land.lines_of(kind):
            for one, other in pairwise(land.grid.cells_along(line.through)):
                links[one, other] = links[other, one] = way
    return links


def travel_costs(land: TerrainMap) -> Callable[[MapCell, MapCell], float]:
    """Return a function for the cost of one step.

    It is small along a road or a track, and otherwise that of the ground entered.
    """
    links, wet = links_of(land), land.cells_with(*WATERCOURSES)

    def cost(cell: MapCell, other: MapCell) -> float:
        if way := links.get((cell, other)):
            return _WAY_COSTS[way]
        return land.terrain(other).cost + _FORDING * (other in wet)

    return cost


def course(land: TerrainMap, waypoints: tuple[Position, ...]) -> tuple[Position, ...]:
    """Return what a route is drawn through: on hexes its every cell, and else its waypoints."""
    return tuple(best_route(land, waypoints)) if land.grid.is_hexes else waypoints


def best_route(land: TerrainMap, waypoints: Iterable[Position]) -> list[MapCell]:
    """Return every cell of the easiest route through the waypoints."""
    cells, cost = [land.grid.cell_at(at) for at in waypoints], travel_costs(land)
    route = cells[:1]
    for start, end in pairwise(cells):
        beside = end in land.grid.neighbours(start, diagonal=True)
        route += [end] if beside else cheapest_path(land.grid, start, {end}, cost)[1:]
    return route
