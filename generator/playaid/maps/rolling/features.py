"""Rolls what a map leaves open: its regions, rivers, places, roads and stops.

Nothing that the players see is rolled with regard to anything hidden, so their copy is the same
with the hidden things or without them.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, product
from math import inf
from random import Random

from playaid.errors import fault
from playaid.maps.model.grid import MapCell, MapGrid, Position
from playaid.maps.model.spec import PlaceSpec
from playaid.maps.model.terrain_map import (
    WATERCOURSES,
    WAYS,
    LineKind,
    MapLine,
    MapPoint,
    TerrainMap,
)
from playaid.maps.rolling.patches import far_from, grow, nearest_distance, pick
from playaid.maps.rolling.routes import (
    Links,
    StepCost,
    add_links,
    cheapest_path,
    links_of,
    travel_costs,
)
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
    others = [grid.cell_at(p.at) for p in land.places if spec.hidden or not p.hidden]
    allowed = _allowed(land, spec)
    if not (best := set(allowed).difference(others)):
        raise fault(spec, f"no cell is left for {shown(spec.name)}; make the map larger")
    by_terrain = _cells_by_terrain(grid, land.ground).items()
    asked = [cells for n, cells in by_terrain if land.terrains[n].name in terrains]
    best = best & set[MapCell]().union(*asked, wet if RIVER in terrains else ()) or best
    avoided = (
        chain.from_iterable(c for n, c in by_terrain if land.terrains[n].cost > _HARD_GOING),
        grid.edge_cells,
        wet | land.cells_with(*WAYS),
        chain.from_iterable(grid.neighbours(cell, diagonal=True) for cell in others),
    )
    for cells in avoided:
        best = best.difference(cells) or best
    return far_from(grid, [cell for cell in allowed if cell in best], others, dice)


@lru_cache(maxsize=4)
def _cells_by_terrain(grid: MapGrid, ground: tuple[int, ...]) -> dict[int, list[MapCell]]:
    found = defaultdict(list)
    for cell, terrain in zip(grid.cells, ground, strict=True):
        found[terrain].append(cell)
    return found


def _allowed(land: TerrainMap, spec: PlaceSpec) -> Sequence[MapCell]:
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
        land = _joined(land, waiting, MapLine(kind=kind, through=(), hidden=hidden), noise)
    return replace(land, lines=(*land.lines, *secret))


def _joined(
    land: TerrainMap, waiting: list[MapCell], like: MapLine, noise: dict[MapCell, float]
) -> TerrainMap:
    """Join each waiting cell to the roads by a new line, always taking the nearest cell next."""
    grid, links, lines = land.grid, links_of(land), list(land.lines)
    cost, goals = _noisy_costs(land, links, noise), land.cells_with("roads", like.kind)
    away, added = dict.fromkeys(waiting, inf), list(goals)
    while waiting:
        centres = [*map(grid.centre, added)]
        for cell in waiting:
            away[cell] = min(away[cell], nearest_distance(grid.centre(cell), centres, inf))
        waiting.sort(key=away.__getitem__)
        added = []
        if len(path := cheapest_path(grid, waiting.pop(0), goals, cost)) > 1:
            lines.append(replace(like, through=tuple(path)))
            add_links(links, grid, lines[-1])
            goals.update(added := grid.cells_along(lines[-1].through))
    return replace(land, lines=tuple(lines))


def _noisy_costs(land: TerrainMap, links: Links, noise: dict[MapCell, float]) -> StepCost:
    cost = travel_costs(land, links)
    return lambda one, to: cost(one, to) + noise[to]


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
    cost = _noisy_costs(land, links_of(land), noise)
    road = cheapest_path(grid, stops[0], near, cost)[::-1]
    for goals in [*([stop] for stop in stops[1:]), far]:
        road += cheapest_path(grid, road[-1], goals, cost)[1:]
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
