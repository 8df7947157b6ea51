"""Reads a map's route and its stops.

What the players see of them is worked out as if the hidden stops and places were not there.
"""

from collections.abc import Callable, Container
from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

from playaid.maps.model.grid import MapCell, Position
from playaid.maps.model.spec import NO_ROUTE, MapSpec, StopSpec
from playaid.maps.model.terrain_map import WAYS, MapPoint, TerrainMap
from playaid.maps.rolling.features import roll_stop
from playaid.maps.rolling.players_copy import players_copy
from playaid.maps.rolling.positions import names_hidden_place, position, waypoint_words, waypoints
from playaid.maps.rolling.routes import course, links_of
from playaid.model.values import fold

DiceFor = Callable[[str, object], Random]  # given what is rolled, and where that was typed


def with_route(land: TerrainMap, spec: MapSpec, dice: DiceFor) -> TerrainMap:
    """Return the map with its route and its stops. With no `route`, one runs through the stops."""
    if not (spec.route or spec.stops or spec.players_route):
        return land
    route = course(land, waypoints(spec.route, land))
    placed = [
        MapPoint(at=position(stop.at, land), hidden=_is_hidden(stop, land))
        for stop in spec.stops
        if stop.at
    ]
    seen = _players_waypoints(spec, replace(land, stops=tuple(placed)))
    copy = players_copy(replace(land, players_route=seen))
    stops = _stops(spec.stops, replace(land, route=route), copy, dice)
    if not (route or spec.players_route):
        seen = tuple(stop.at for stop in stops if not stop.hidden)
    land = replace(land, route=route or course(land, tuple(s.at for s in stops)), stops=stops)
    # The map's record need not hold the players' route if reading it back would give the same.
    noted = replace(land, players_route=seen)
    read_back = replace(land, players_route=_without_secrets(land, land.route))
    is_same = len({players_copy(one).route for one in (noted, read_back, land)}) == 1
    return land if is_same else noted


def _players_waypoints(spec: MapSpec, land: TerrainMap) -> tuple[Position, ...]:
    """Return those waypoints of `players_route`, or else of `route`, that give nothing away."""
    if [fold(word) for word in spec.players_route] == [NO_ROUTE]:
        return ()
    if spec.players_route:
        # A hidden stop may have been spaced along it, and so is no reason to change it.
        land = replace(land, stops=tuple(stop for stop in land.stops if not stop.hidden))
    typed = spec.players_route or spec.route
    words = waypoint_words(typed, land)
    named = {n for n, word in enumerate(words) if names_hidden_place(word, land.places)}
    return _without_secrets(land, waypoints(typed, land), named)


def _without_secrets(
    land: TerrainMap, through: tuple[Position, ...], named: Container[int] = ()
) -> tuple[Position, ...]:
    """Return the waypoints without those at hidden places and stops, or on the way to them.

    `named` has the indexes of waypoints that were given by a hidden place's name. A route that
    follows a hidden way cell by cell is left out whole.
    """
    copy = players_copy(replace(land, players_route=()))
    cells = [land.grid.cell_at(at) for at in through]
    known = copy.cells_of(copy.places) | copy.cells_of(copy.stops)
    secret = (land.hidden_cells | land.cells_of(land.stops)) - known
    hidden = {n for n, cell in enumerate(cells) if n in named or cell in secret}
    # A detour to something hidden runs from one known place, stop or end of the route to the next.
    fixed = {n for n, cell in enumerate(cells) if cell in known or n in (0, len(cells) - 1)}
    kept: list[Position] = []
    for is_fixed, group in groupby(range(len(cells)), key=(fixed - hidden).__contains__):
        stretch = list(group)
        if is_fixed or all(_only_passes(copy, cells, n) for n in hidden.intersection(stretch)):
            kept += [through[n] for n in stretch if n not in named]
    hidden_links = links_of(land).keys() - links_of(copy).keys()
    steps = pairwise(map(land.grid.cell_at, kept))
    is_traced = any(step in hidden_links and not known >= {*step} for step in steps)
    return () if is_traced else tuple(kept)


def _only_passes(copy: TerrainMap, cells: list[MapCell], n: int) -> bool:
    """Return whether a route goes on through `cells[n]`, by a known way or in a straight line."""
    if not 0 < n < len(cells) - 1 or cells[n - 1] == cells[n + 1]:
        return False
    before, at, after = map(copy.grid.centre, cells[n - 1 : n + 2])
    return abs(before + after - 2 * at) < 1e-6 or cells[n] in copy.cells_with(*WAYS)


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
