"""Rolls what a map leaves open: its regions, rivers, places, roads and stops.

Nothing that the players see is rolled with regard to anything hidden, so their copy is the same
with the hidden things or without them.
"""

from collections.abc import Callable, Container
from dataclasses import replace
from itertools import product
from random import Random

from playaid.errors import fault
from playaid.maps.model.grid import MapCell, Position
from playaid.maps.model.spec import PlaceSpec
from playaid.maps.model.terrain_map import (
    WATERCOURSES,
    WAYS,
    LineKind,
    MapLine,
    MapPoint,
    TerrainMap,
)
from playaid.maps.rolling.patches import far_from, grow, pick
from playaid.maps.rolling.routes import cheapest_path, travel_costs
from playaid.messages import shown, suggestion
from playaid.model.values import fold

RIVER = "river"  # counts as a terrain, for where a place may be rolled
_HARD_GOING = 6  # no place is rolled on ground that costs more, unless it asks for it


def roll_region(
    land: TerrainMap, centre: Position | None, percent: int, free: set[MapCell], dice: Random
) -> list[MapCell]:
    """Roll a region of `percent` of the map round `centre`, and remove its cells from `free`."""
    grid = land.grid
    taken = sorted(set(grid.cells) - free)
    start = grid.cell_at(centre) if centre else far_from(grid, sorted(free), taken, dice)
    return grow(grid, start, max(1, round(len(grid.cells) * percent / 100)), free, dice)


def _edges(land: TerrainMap, across: bool) -> tuple[list[MapCell], list[MapCell]]:
    """Return the middle cells of the west and east edges if `across`, else the north and south."""
    grid = land.grid
    length, last = (grid.rows, grid.columns - 1) if across else (grid.columns, grid.rows - 1)
    middle = range(length // 5, length - length // 5)
    near, far = ([(end, n) if across else (n, end) for n in middle] for end in (0, last))
    return near, far


def roll_river(land: TerrainMap, kind: LineKind, dice: Random) -> MapLine:
    """Roll a river.

    The first crosses the map downhill by low ground, and later ones flow into it.
    """
    grid, wet = land.grid, land.without_hidden_lines().cells_with(*WATERCOURSES)
    noise = {cell: dice.random() for cell in grid.cells}
    lakes = {cell for cell in grid.cells if land.terrain(cell).is_water}
    if rim := [c for c in grid.cells if wet and grid.on_edge(c) and c not in wet | lakes]:
        mouths = wet | lakes
        source = far_from(grid, rim, sorted(mouths), dice, tries=15)
    else:
        ends = [
            min((pick(edge, dice) for _ in range(3)), key=lambda c: land.terrain(c).height)
            for edge in _edges(land, across=grid.rows > grid.columns)
        ]
        mouth, source = sorted(ends, key=lambda cell: land.terrain(cell).height)
        mouths = {mouth}

    def cost(cell: MapCell, other: MapCell) -> float:
        return 1 + land.terrain(other).height ** 2 / 2 + 9 * noise[other] + 9 * grid.on_edge(other)

    return MapLine(kind=kind, through=tuple(cheapest_path(grid, source, mouths, cost)))


def roll_place(land: TerrainMap, spec: PlaceSpec, terrains: list[str], dice: Random) -> MapCell:
    """Roll a place's cell: if possible on easy ground, off the edge, and far from other places."""
    grid, wet = land.grid, land.without_hidden_lines().cells_with(*WATERCOURSES)
    ways = land.cells_with(*WAYS)
    others = [grid.cell_at(p.at) for p in land.places if spec.hidden or not p.hidden]
    taken = set(others)
    choices = [cell for cell in _allowed(land, spec) if cell not in taken]
    if not choices:
        raise fault(spec, f"no cell is left for {shown(spec.name)}; make the map larger")
    preferences: list[Callable[[MapCell], bool]] = [
        lambda cell: land.terrain(cell).name in terrains or (RIVER in terrains and cell in wet),
        lambda cell: land.terrain(cell).cost <= _HARD_GOING,
        lambda cell: not grid.on_edge(cell),
        lambda cell: cell not in wet and cell not in ways,
        lambda cell: taken.isdisjoint(grid.neighbours(cell, diagonal=True)),
    ]
    for preference in preferences:
        choices = list(filter(preference, choices)) or choices
    return far_from(grid, choices, others, dice)


def _allowed(land: TerrainMap, spec: PlaceSpec) -> list[MapCell]:
    """Return the cells of the place's `region`, or all the cells if it has none."""
    if not spec.region:
        return land.grid.cells
    cells = [c for one in land.regions if fold(one.name) == fold(spec.region) for c in one.cells]
    if not cells:
        mend = suggestion(spec.region, [one.name for one in land.regions])
        raise fault(spec.region, f"no region called {shown(spec.region)}", mend)
    return cells


def roll_roads(
    land: TerrainMap, wanted: list[tuple[MapPoint, LineKind]], dice: Random
) -> TerrainMap:
    """Return the map with each wanted place joined to the nearest road.

    If there is no road yet, one is first rolled across the map.
    """
    grid = land.grid
    noise = {cell: dice.random() * 0.3 + 3 * grid.on_edge(cell) for cell in grid.cells}
    served = land.cells_with(*WAYS)
    secret = tuple(line for line in land.lines if line.hidden)
    land = land.without_hidden_lines()
    if not land.lines_of("roads"):
        towns = [grid.cell_at(p.at) for p, kind in wanted if kind == "roads" and not p.hidden]
        main = MapLine(kind="roads", through=_main_road(land, towns, noise, dice))
        land = replace(land, lines=(*land.lines, main))
    for hidden, kind in product((False, True), WAYS[:2]):
        waiting = [grid.cell_at(p.at) for p, by in wanted if (p.hidden, by) == (hidden, kind)]
        waiting = [cell for cell in waiting if not (hidden and cell in served)]
        while waiting:
            goals = land.cells_with("roads", kind)
            centres = [*map(grid.centre, goals)]
            waiting.sort(key=lambda cell: _nearest(grid.centre(cell), centres))
            if len(path := _new_road(land, waiting.pop(0), goals, noise)) > 1:
                line = MapLine(kind=kind, through=tuple(path), hidden=hidden)
                land = replace(land, lines=(*land.lines, line))
    return replace(land, lines=(*land.lines, *secret))


def _nearest(point: complex, others: list[complex]) -> float:
    """Return the distance to the nearest of `others`, rounded so that machines agree on ties."""
    return round(min(abs(point - other) for other in others), 6)


def _new_road(
    land: TerrainMap, start: MapCell, goals: Container[MapCell], noise: dict[MapCell, float]
) -> list[MapCell]:
    cost = travel_costs(land)
    return cheapest_path(land.grid, start, goals, lambda one, to: cost(one, to) + noise[to])


def _main_road(
    land: TerrainMap, towns: list[MapCell], noise: dict[MapCell, float], dice: Random
) -> tuple[MapCell, ...]:
    """Roll a road across the map's longer side, through the towns that are near its way."""
    grid = land.grid
    across = grid.columns >= grid.rows
    along, aside = (0, 1) if across else (1, 0)
    near, far = _edges(land, across)
    stops: list[MapCell] = []
    for town in sorted(towns, key=lambda cell: cell[along]):
        if not stops or town[along] - stops[-1][along] > abs(town[aside] - stops[-1][aside]):
            stops.append(town)
    stops = stops or [pick([c for c in grid.cells if not grid.on_edge(c)] or grid.cells, dice)]
    road = _new_road(land, stops[0], near, noise)[::-1]
    for goals in [*([stop] for stop in stops[1:]), far]:
        road += _new_road(land, road[-1], goals, noise)[1:]
    return tuple(road)


def roll_stop(land: TerrainMap, turn: float, count: int, dice: Random) -> MapCell:
    """Roll the cell of stop number `turn` of `count`.

    The stops zigzag along the map's longer side, on easy ground.
    """
    grid = land.grid
    across = grid.columns >= grid.rows
    length, width = (grid.columns, grid.rows) if across else (grid.rows, grid.columns)
    along = max(0, min(int(length * (turn - 0.5) / count), length - 1))
    is_odd = int(turn) % 2
    band = range(width // 2, width - width // 6) if is_odd else range(width // 6, width // 2)
    cells = [(along, n) if across else (n, along) for n in band]
    return pick([c for c in cells if land.terrain(c).cost <= _HARD_GOING] or cells, dice)
