"""Finds the easiest way from cell to cell."""

from collections.abc import Callable, Container, Iterable
from heapq import heappop, heappush
from itertools import pairwise

from playaid.maps.model.grid import MapCell, MapGrid, Position
from playaid.maps.model.terrain_map import WATERCOURSES, LineKind, MapLine, TerrainMap

Links = dict[tuple[MapCell, MapCell], str]  # "road" or "track", for neighbours in either order
StepCost = Callable[[MapCell, MapCell], float]
_WAYS: dict[LineKind, str] = {"tracks": "track", "roads": "road"}
_WAY_COSTS = {"road": 1.0, "track": 1.5}
_FORDING = 4  # added to the cost of a cell with a river, off the roads


def cheapest_path(
    grid: MapGrid,
    start: MapCell,
    goals: Container[MapCell],
    cost: StepCost,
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
    for line in land.lines_of(*_WAYS):
        add_links(links, land.grid, line)
    return links


def add_links(links: Links, grid: MapGrid, line: MapLine) -> None:
    """Add the links of one road or track to `links`."""
    for one, other in pairwise(grid.cells_along(line.through)):
        if links.get((one, other)) != _WAYS["roads"]:
            links[one, other] = links[other, one] = _WAYS[line.kind]


def travel_costs(land: TerrainMap, links: Links) -> StepCost:
    """Return a function for the cost of one step.

    It is small along a road or a track, and otherwise that of the ground entered.
    """
    wet = land.cells_with(*WATERCOURSES)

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
    cells, cost = [land.grid.cell_at(at) for at in waypoints], travel_costs(land, links_of(land))
    route = cells[:1]
    for start, end in pairwise(cells):
        beside = end in land.grid.neighbours(start, diagonal=True)
        route += [end] if beside else cheapest_path(land.grid, start, {end}, cost)[1:]
    return route
