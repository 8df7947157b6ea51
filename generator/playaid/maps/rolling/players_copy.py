"""Makes the players' copy of a map, which is the map as it would be with nothing hidden on it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import TypeVar

from playaid.maps.model.grid import MapCell
from playaid.maps.model.terrain_map import WAYS, Feature, MapLine, MapPoint, TerrainMap
from playaid.maps.rolling.routes import course

F = TypeVar("F", bound=Feature)


def players_copy(land: TerrainMap) -> TerrainMap:
    """Return the map without its hidden things, the ways that lead only to them, or any notes.

    The referee's notes are the places' badges and the cells' `marks`.
    """
    copy = _known_country(land)
    through = land.route if land.players_route is None else land.players_route
    route = course(copy, through) if len(set(through)) > 1 else ()
    return replace(copy, route=route, stops=_known_stops(land))


def _known_country(land: TerrainMap) -> TerrainMap:
    """Return the players' copy, but with no route or stops."""
    secret = land.hidden_cells
    ground = _ground(land, secret)
    # The key lists terrains in this order, which must not hang on a cell that was changed.
    used = list(dict.fromkeys((0, *ground)))
    copy = TerrainMap(
        grid=land.grid,
        scale=land.scale,
        is_table=land.is_table,
        terrains=tuple(land.terrains[index] for index in used),
        ground=tuple(map(used.index, ground)),
        lines=_shown(land.lines),
        places=tuple(replace(place, badge="", looks="") for place in _shown(land.places)),
        labels=_shown(land.labels),
        regions=_shown(land.regions),
        zones=_shown(land.zones),
    )
    return replace(copy, lines=_without_dead_ends(copy, secret))


def _known_stops(land: TerrainMap) -> tuple[MapPoint, ...]:
    """Return the stops that the players see, numbered with no gaps. Other labels stay."""
    shown = [(n, stop) for n, stop in enumerate(land.stops, 1) if not stop.hidden]
    return tuple(
        replace(stop, badge=str(new) if stop.badge == str(old) else stop.badge, known=False)
        for new, (old, stop) in enumerate(shown, 1)
    )


def _shown(features: tuple[F, ...]) -> tuple[F, ...]:
    return tuple(feature for feature in features if not feature.hidden)


def _ground(land: TerrainMap, secret: set[MapCell]) -> tuple[int, ...]:
    """Return the ground as the players see it.

    A cell whose terrain would give its hidden place away takes the commonest terrain round it.
    """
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
    cells: list[MapCell]
    dead: set[int]  # its ends, 0 and -1, that lead to nothing that the players know

    def holds(self, cell: MapCell) -> bool:
        return cell in self.cells and all(self.cells[end] != cell for end in self.dead)


def _without_dead_ends(land: TerrainMap, secret: set[MapCell]) -> tuple[MapLine, ...]:
    """Return the lines, with each way to a hidden place cut back to a junction or a known place."""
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
    way: _Way, end: int, ways: list[_Way], secret: set[MapCell], land: TerrainMap
) -> bool:
    """Return whether this end of a way leads to a hidden place and nowhere else.

    A road also leads on where it leaves the map or meets another road, but a track does not.
    """
    cell = way.cells[end]
    meets = any(o is not way and o.line.kind == way.line.kind and cell in o.cells for o in ways)
    return cell in secret and (way.line.kind == "tracks" or not (meets or land.grid.on_edge(cell)))


def _cut(way: _Way, end: int, ways: list[_Way], land: TerrainMap) -> None:
    """Remove the cell at one end of a way.

    If nothing is left of it, any way of its kind that it continued becomes a dead end too.
    """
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
    inner = [at for at in way.line.through if land.grid.cell_at(at) in way.cells[1:-1]]
    return replace(way.line, through=(way.cells[0], *inner, way.cells[-1]))
