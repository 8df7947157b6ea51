"""The players' copy of a map, on which nothing tells of what is hidden."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeVar

from playaid.maps.model.grid import Cell, Position
from playaid.maps.model.terrain_map import WAYS, Feature, MapLine, TerrainMap
from playaid.maps.rolling.routes import links_of
from playaid.model.values import fold

F = TypeVar("F", bound=Feature)


def players_copy(land: TerrainMap) -> TerrainMap:
    """Without hidden things, the ways that lead only to them, badges and marks."""
    places = tuple(replace(place, badge="", looks="") for place in _shown(land.places))
    secret = land.cells_of(land.places) - land.cells_of(places)
    copy = replace(
        land,
        ground=_ground(land, secret),
        lines=_shown(land.lines),
        places=places,
        labels=_shown(land.labels),
        regions=_shown(land.regions),
        zones=_shown(land.zones),
        marks=(),
    )
    copy = replace(copy, lines=_without_dead_ends(copy, secret))
    names = {fold(place.name) for place in land.places if place.hidden and place.name}
    stops = tuple(stop for stop in _shown(land.stops) if fold(stop.name) not in names)
    off_road = (secret | land.cells_of(land.stops) - land.cells_of(stops)) - copy.cells_with(*WAYS)
    copy = replace(copy, stops=tuple(stop for stop in stops if not _in(land, stop.at, off_road)))
    # A route would point at a hidden place that it turns off to, and trace a hidden way.
    route, lost = land.grid.cells_along(land.route), links_of(land).keys() - links_of(copy).keys()
    if off_road.intersection(route) or lost.intersection(pairwise(route)):
        return replace(copy, route=())
    return copy


def _in(land: TerrainMap, at: Position, cells: set[Cell]) -> bool:
    return land.grid.cell_at(at) in cells


def _shown(features: tuple[F, ...]) -> tuple[F, ...]:
    return tuple(feature for feature in features if not feature.hidden)


def _ground(land: TerrainMap, secret: set[Cell]) -> tuple[int, ...]:
    """A cell whose terrain would give its place away takes the commonest terrain round it."""
    grid = land.grid
    ground = dict(zip(grid.cells, land.ground, strict=True))
    elsewhere = {ground[cell] for cell in grid.cells if cell not in secret}
    for cell in sorted(secret):
        terrain = land.terrain(cell)
        around = [other for other in grid.neighbours(cell) if other not in secret]
        lone = terrain.settled and all(land.terrain(other) != terrain for other in around)
        if lone or not (terrain.is_common or ground[cell] in elsewhere):
            natural = Counter(ground[other] for other in around if not land.terrain(other).settled)
            ground[cell] = max(natural, key=natural.__getitem__, default=0)
    names = [terrain.name for terrain in land.terrains]
    for place in land.places:
        if place.hidden and place.looks:
            ground[grid.cell_at(place.at)] = names.index(place.looks)
    return tuple(ground.values())


@dataclass
class _Way:
    """A road, track or railway that is being cut back."""

    line: MapLine
    cells: list[Cell]
    dead: set[int]  # its ends, 0 and -1, that lead to nothing that the players know

    def holds(self, cell: Cell) -> bool:
        return cell in self.cells and all(self.cells[end] != cell for end in self.dead)


def _without_dead_ends(land: TerrainMap, secret: set[Cell]) -> tuple[MapLine, ...]:
    """Cuts each way that ends at a hidden place back to a junction or a known place."""
    grid, known = land.grid, land.cells_of(land.places)
    ways = [_Way(line, grid.cells_along(line.through), set()) for line in land.lines_of(*WAYS)]
    for way in ways:
        way.dead = {end for end in (0, -1) if _leads_only_to(way, end, ways, secret, land)}
    while cut := next(
        (
            (way, end)
            for way in ways
            for end in sorted(way.dead)
            if way.cells[end] not in known
            and not any(other.holds(way.cells[end]) for other in ways if other is not way)
        ),
        None,
    ):
        _cut(*cut, ways, land)
    others = [line for line in land.lines if line.kind not in WAYS]
    return (*others, *(_what_is_left(way, land) for way in ways if len(way.cells) > 1))


def _leads_only_to(
    way: _Way, end: int, ways: list[_Way], secret: set[Cell], land: TerrainMap
) -> bool:
    """A road goes on where it leaves the map or meets another. Tracks that meet do not."""
    cell = way.cells[end]
    meets = any(o is not way and o.line.kind == way.line.kind and cell in o.cells for o in ways)
    return cell in secret and (way.line.kind == "tracks" or not (meets or land.grid.on_edge(cell)))


def _cut(way: _Way, end: int, ways: list[_Way], land: TerrainMap) -> None:
    """Takes one cell off. Once a way is gone, one of its kind that it continued is a dead end."""
    way.cells.pop(end)
    if len(way.cells) > 1:
        return
    ways.remove(way)
    for other in ways:
        if other.line.kind == way.line.kind and not any(map(land.grid.on_edge, way.cells)):
            other.dead |= {end for end in (0, -1) if other.cells[end] in way.cells}


def _what_is_left(way: _Way, land: TerrainMap) -> MapLine:
    if way.cells == land.grid.cells_along(way.line.through):
        return way.line
    if land.grid.is_hexes:
        return replace(way.line, through=tuple(way.cells))
    inner = [at for at in way.line.through if _in(land, at, set(way.cells[1:-1]))]
    return replace(way.line, through=(way.cells[0], *inner, way.cells[-1]))
