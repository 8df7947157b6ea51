"""Reads a map's route and its stops.

What the players see of them is worked out as if the hidden stops and places were not there.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from random import Random

from playaid.maps.model.grid import MapCell, Position
from playaid.maps.model.spec import NO_ROUTE, MapSpec, StopSpec
from playaid.maps.model.terrain_map import MapPoint, TerrainMap
from playaid.maps.rolling.features import roll_stop
from playaid.maps.rolling.players_copy import players_copy
from playaid.maps.rolling.positions import names_hidden_place, position, waypoint_words, waypoints
from playaid.maps.rolling.routes import course
from playaid.model.values import fold

DiceFor = Callable[[str, object], Random]  # given what is rolled, and where that was typed


def with_route(land: TerrainMap, spec: MapSpec, dice: DiceFor) -> TerrainMap:
    """Return the map with its route and its stops. With no `route`, one runs through the stops."""
    if not (spec.route or spec.stops or spec.players_route):
        return land
    route = course(land, waypoints(spec.route, land))
    seen = _players_waypoints(spec, land)
    copy = players_copy(replace(land, players_route=seen))
    stops = _stops(spec.stops, replace(land, route=route), copy, dice)
    through_stops = course(land, tuple(stop.at for stop in stops))
    # In a map's record, every stop has a cell and a label, and the route through them is given.
    written_out = route == through_stops and all(stop.at and stop.label for stop in spec.stops)
    if not spec.players_route and (not route or written_out):
        seen = tuple(stop.at for stop in stops if not stop.hidden)
    land = replace(land, route=route or through_stops, stops=stops)
    return _with_players_route(land, seen)


def _players_waypoints(spec: MapSpec, land: TerrainMap) -> tuple[Position, ...]:
    if [fold(word) for word in spec.players_route] == [NO_ROUTE]:
        return ()
    words = waypoint_words(spec.players_route or spec.route, land)
    known = [word for word in words if not names_hidden_place(word, land.places)]
    return tuple(position(word, land) for word in known)


def _with_players_route(land: TerrainMap, seen: tuple[Position, ...]) -> TerrainMap:
    """Note the players' waypoints, unless the referee's route would give them the same anyway."""
    noted = replace(land, players_route=seen)
    # With a hidden stop they are always noted, or a typed route could pass for one through stops.
    has_hidden_stop = any(stop.hidden for stop in land.stops)
    differs = has_hidden_stop or players_copy(noted).route != players_copy(land).route
    return noted if differs else land


def _stops(
    specs: list[StopSpec], land: TerrainMap, copy: TerrainMap, dice: DiceFor
) -> tuple[MapPoint, ...]:
    """Return the stops. One with no `at` is spaced along the route, or rolled if there is none."""
    # Stops along a route that the players do not see would trace it for them.
    is_unseen = bool(land.route[1:] and not copy.route)
    hidden = [_is_hidden(spec, land) or (is_unseen and not spec.at) for spec in specs]
    turns, count = _turns(hidden), hidden.count(False) or len(specs)
    stops = []
    for n, (spec, is_hidden, turn) in enumerate(zip(specs, hidden, turns, strict=True), 1):
        at: Position
        if spec.at:
            at = position(spec.at, land)
        elif land.route:
            at = _along(land if is_hidden or not copy.route else copy, turn, count)
        else:
            at = roll_stop(land if is_hidden else copy, turn, count, dice(f"stop {turn:g}", spec))
        known = not is_hidden and land.grid.cell_at(at) in land.hidden_cells
        badge = spec.label or str(n)
        stops.append(MapPoint(name=spec.name, hidden=is_hidden, at=at, badge=badge, known=known))
    return tuple(stops)


def _is_hidden(stop: StopSpec, land: TerrainMap) -> bool:
    """Return whether a stop is `hidden`, is named after a hidden place, or is put at one."""
    if stop.hidden or stop.known:
        return stop.hidden
    if any(names_hidden_place(word, land.places) for word in (stop.name, stop.at)):
        return True
    return bool(stop.at) and land.grid.cell_at(position(stop.at, land)) in land.hidden_cells


def _turns(hidden: list[bool]) -> list[float]:
    """Number the stops that the players see from 1, and give the others fractions in between."""
    if all(hidden):
        return list(range(1, len(hidden) + 1))
    turns: list[float] = []
    for is_hidden, run in groupby(hidden):
        count, before = len(list(run)), hidden[: len(turns)].count(False)
        step = 1 / (count + 1) if is_hidden else 1
        turns += [before + step * n for n in range(1, count + 1)]
    return turns


def _along(land: TerrainMap, turn: float, count: int) -> MapCell:
    """Return the cell of the route at which stop number `turn` of `count` lies."""
    cells = land.grid.cells_along(land.route)
    return cells[round((len(cells) - 1) * min(turn, count) / count)]
