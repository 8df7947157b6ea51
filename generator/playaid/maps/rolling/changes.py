"""Makes a referee's `changes` to a finished map. Nothing is rolled again, so nothing else moves."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from playaid.errors import Problems, fault
from playaid.maps.model.grid import MapCell, MapGrid
from playaid.maps.model.spec import NO_ROUTE, ROLL, ChangesSpec, MapSpec, PlaceSpec
from playaid.maps.model.terrain_map import MapArea, MapLine, MapPoint, TerrainMap
from playaid.maps.progress import with_ways_shown
from playaid.maps.rolling.positions import area, position
from playaid.maps.rolling.reading import read_map
from playaid.maps.rolling.records import map_record, spec_of
from playaid.maps.rolling.symbols import Symbols
from playaid.mends import Example
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.text.inline import plain
from playaid.model.values import fold

AnyFeature = MapPoint | MapLine | MapArea
UNKNOWN_THING = "the map has nothing called"
_LISTS = ("places", "stops", "labels", "lines", "zones", "regions")  # the topmost first


class Thing(NamedTuple):
    """Something on a map that `changes` can name."""

    name: str  # such as `Camp 0304` if it shares its name, or `road 0104-1205` if it has none
    kind: str  # the list of the map that holds it
    number: int  # in that list
    feature: AnyFeature


def cells_under(feature: AnyFeature, grid: MapGrid) -> list[MapCell]:
    if isinstance(feature, MapPoint):
        return [grid.cell_at(feature.at)]
    return grid.cells_along(feature.through) if isinstance(feature, MapLine) else [*feature.cells]


def things_on(land: TerrainMap) -> list[Thing]:
    """Return the map's places, stops and labels, and then its lines and areas."""
    things = [
        Thing(plain(feature.name), kind, number, feature)
        for kind in _LISTS
        for number, feature in enumerate(getattr(land, kind))
    ]
    counts = Counter(fold(thing.name) for thing in things)

    def told_apart(thing: Thing) -> Thing:
        if thing.name and counts[fold(thing.name)] == 1:
            return thing
        cells = cells_under(feature := thing.feature, land.grid)
        ends = "-".join(dict.fromkeys(map(land.grid.name, cells[:1] + cells[-1:])))
        kind = feature.kind if isinstance(feature, MapLine) else thing.kind
        return thing._replace(name=f"{thing.name or kind.removesuffix('s')} {ends}")

    return list(map(told_apart, things))


def changed_things(land: TerrainMap, changes: ChangesSpec) -> list[Thing]:
    """Return the map's things, less those removed, as they are once moved, hidden or shown."""
    things, problems = things_on(land), Problems()
    for name in (*changes.move, *changes.hide, *changes.show, *changes.remove):
        if not _called(name, things):
            mend = suggestion(name, [thing.name for thing in things])
            problems.add(name, f"{UNKNOWN_THING} {shown(name)}", mend)
    problems.stop_if_any()
    now = {thing: thing.feature for thing in things}
    for name, at in changes.move.items():
        called = _called(name, things)
        if len(names := sorted({thing.name for thing in called})) > 1:
            raise fault(name, f"several things are called {shown(name)}", Example(names[0]))
        for thing in called:
            if not isinstance(point := now[thing], MapPoint):
                raise fault(name, f"{shown(name)} is no place, stop or label, so it cannot move")
            now[thing] = replace(point, at=position(at, land))
    for thing in (one for name in changes.show for one in _called(name, things)):
        feature = replace(now[thing], hidden=False)
        now[thing] = replace(feature, looks="") if isinstance(feature, MapPoint) else feature
    for name in changes.hide:
        if fold(name) in map(fold, changes.show):
            raise fault(name, f"{shown(name)} is both hidden and shown; remove one of the two")
        now |= {thing: replace(now[thing], hidden=True) for thing in _called(name, things)}
    gone = {thing for name in changes.remove for thing in _called(name, things)}
    return [thing._replace(feature=now[thing]) for thing in things if thing not in gone]


def _called(name: str, things: list[Thing]) -> list[Thing]:
    return [one for one in things if fold(name) in (fold(one.name), fold(plain(one.feature.name)))]


def without_cells(line: MapLine, cells: Container[MapCell], grid: MapGrid) -> Iterator[MapLine]:
    """Yield the pieces that are left of a line once it is erased in these cells."""
    for is_erased, run in groupby(grid.trace(line.through), lambda at: grid.cell_at(at) in cells):
        if not is_erased and len(piece := list(run)) > 1:
            bends = (at for at in piece[1:-1] if at in line.through)
            yield replace(line, through=(piece[0], *bends, piece[-1]))


def with_changes(land: TerrainMap, spec: MapSpec, changes: ChangesSpec, game: Game) -> TerrainMap:
    """Return `land`, which was read from `spec`, with the changes made.

    The result is read afresh, so that whatever would give a newly hidden place away is hidden too.
    """
    if not changes.model_fields_set - {"place"}:
        return land
    changed = _with_things(land, changed_things(land, changes))
    changed = with_ways_shown(land, changed) if changes.show else changed
    changed = _painted(changed, changes.paint.items(), land, Symbols(spec, game))
    lines = changed.lines
    for kind, texts in changes.erase.items():
        cells, _ = area(texts, land)
        pieces = (without_cells(x, cells, land.grid) if x.kind == kind else [x] for x in lines)
        lines = tuple(piece for each in pieces for piece in each)
    typed = spec_of(map_record(replace(changed, lines=lines)), changes.place)
    return read_map(typed.model_copy(update=_added(typed, changes)), game)


def _with_things(land: TerrainMap, kept: list[Thing]) -> TerrainMap:
    """Return the map with the `kept` things in place of those that it has."""
    new: dict[tuple[str, int], AnyFeature | None]
    new = {(thing.kind, thing.number): None for thing in things_on(land)}
    new |= {(thing.kind, thing.number): thing.feature for thing in kept}
    for kind in _LISTS:
        features = (new.get((kind, n), old) for n, old in enumerate(getattr(land, kind)))
        land = replace(land, **{kind: tuple(filter(None, features))})  # type: ignore[arg-type]
    return land


def _painted(
    land: TerrainMap, paint: Iterable[tuple[str, list[str]]], named: TerrainMap, symbols: Symbols
) -> TerrainMap:
    """Return `land` with its ground painted. A cell may be given by a place on `named`."""
    terrains = {terrain.name: terrain for terrain in land.terrains}
    names = {cell: land.terrain(cell).name for cell in land.grid.cells}
    for word, texts in paint:
        index = symbols.index(name := symbols.need(word))
        terrains.setdefault(name, symbols.terrains[index])
        names |= dict.fromkeys(area(texts, named)[0], name)
    ground = tuple(map([*terrains].index, names.values()))
    return replace(land, terrains=tuple(terrains.values()), ground=ground)


def _added(spec: MapSpec, changes: ChangesSpec) -> dict[str, object]:
    """Return the keys of the map to which the changes add, with their new values."""
    lines = (line for each in changes.draw.values() for line in each)
    if rolled := next((one for one in lines if [*map(fold, one.through)] == [ROLL]), None):
        raise fault(rolled, "a change rolls nothing; give the line's cells", Example("0101 0404"))
    places = [PlaceSpec.model_construct(**vars(place)) for place in changes.places]
    keys: dict[str, object] = {
        "places": [*spec.places, *places],
        "labels": [*spec.labels, *changes.labels],
        **{kind: [*getattr(spec, kind), *lines] for kind, lines in changes.draw.items()},
    }
    if [*map(fold, changes.route)] == [NO_ROUTE]:
        return keys | {"route": [], "players_route": []}
    return keys | {"route": changes.route, "players_route": []} if changes.route else keys
