"""Lists the places of a finished map with what has happened there, and shows that on the map.

All of this comes after the map is rolled, so finding a place moves nothing.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from playaid.maps.model.terrain_map import (
    LINE_KINDS,
    WAYS,
    Feature,
    MapLine,
    TerrainMap,
)
from playaid.maps.rolling.records import map_record
from playaid.model.progress import PlaceState
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, fold
from playaid.rules.context import Context

F = TypeVar("F", bound=Feature)
StateOf = Callable[["Listed"], PlaceState]
_SECRETS = ("regions", "zones", "labels", *LINE_KINDS)
_CLEARED_ICON = "check-bold"


class Listed(NamedTuple):
    """A named place of a map, or anything else on it that is named and hidden."""

    name: str  # with its position, if another place has the same name
    entry: Record  # as the map's record has it
    is_place: bool
    ground: Value  # of the map

    @property
    def identity(self) -> object:
        """A key that is equal wherever a pack prints this place of this map."""
        return self.ground, fold(self.name), self.entry.get("at")


def states_in(context: Context) -> StateOf:
    """Return the function that says what has happened at a place of the pack being made."""
    states = context.pack_facts.place_states()
    return lambda listed: states.get(listed.identity, PlaceState())


def maps_in(value: Value) -> Iterator[Record]:
    """Yield each finished map that is this value, or a field of it however deep."""
    if isinstance(value, Record) and {"ground", "places", "symbols", "marks"} <= value.keys():
        yield value
    elif isinstance(value, Record):
        for part in value.values():
            yield from maps_in(part)


def listed_on(land: Record) -> list[Listed]:
    """Return all that a pack may name under `found`, `visited`, `cleared` or `held-by`."""
    places = [place for place in land["places"] if place["name"]]
    counts = Counter(fold(place["name"]) for place in places)
    listed = []
    for place in places:
        name = plain(place["name"]) + f" {place['at']}" * (counts[fold(place["name"])] > 1)
        listed.append(Listed(name, place, True, land["ground"]))
    for other in (one for key in _SECRETS for one in land[key] if one["name"] and one["hidden"]):
        counts[fold(other["name"])] += 1
        if counts[fold(other["name"])] == 1:
            listed.append(Listed(plain(other["name"]), other, False, land["ground"]))
    return listed


def as_row(listed: Listed, state: PlaceState) -> Record:
    """Return the record that `map_places` gives. A secret that is found is no longer `hidden`."""
    is_secret = bool(listed.entry["hidden"])
    return Record(
        name=listed.name,
        at=listed.entry.get("at", ""),
        icon=listed.entry.get("icon", ""),
        place=listed.is_place,
        secret=is_secret,
        hidden=is_secret and not state.is_known,
        found=is_secret and state.is_known,
        visited=state.visited,
        cleared=state.cleared,
        held_by=state.held_by,
    )


def place_rows(land: TerrainMap, state_of: StateOf) -> tuple[Record, ...]:
    return tuple(as_row(one, state_of(one)) for one in listed_on(map_record(land)))


def with_progress(land: TerrainMap, state_of: StateOf, for_players: bool) -> TerrainMap:
    """Return the map with all that is found no longer hidden.

    On the referee's copy, a cleared place has a tick for its icon, and no badge.
    """
    listed = listed_on(map_record(land))
    states = [state_of(one) for one in listed]
    if not any(state.is_known for state in states):
        return land
    of_places = iter(states)  # The named places are listed first, in their order.
    places = []
    for place in land.places:
        state = next(of_places) if place.name else PlaceState()
        place = replace(place, hidden=False, looks="") if state.is_known else place
        is_ticked = state.cleared and not for_players
        places.append(replace(place, icon=_CLEARED_ICON, badge="") if is_ticked else place)
    pairs = zip(listed, states, strict=True)
    known = {fold(one.name) for one, state in pairs if state.is_known and one.entry["hidden"]}

    def shown(features: tuple[F, ...]) -> tuple[F, ...]:
        return tuple(replace(f, hidden=False) if fold(f.name) in known else f for f in features)

    found = replace(
        land,
        places=tuple(places),
        lines=shown(land.lines),
        labels=shown(land.labels),
        regions=shown(land.regions),
        zones=shown(land.zones),
    )
    return with_ways_shown(land, found)


def with_ways_shown(before: TerrainMap, now: TerrainMap) -> TerrainMap:
    """Return `now` with the hidden ways shown that lead to places which were hidden `before`."""
    return replace(now, lines=tuple(_with_way_shown(line, before, now) for line in now.lines))


def _with_way_shown(line: MapLine, before: TerrainMap, now: TerrainMap) -> MapLine:
    """Show a hidden way with no name, if it joins a found place to what the players know."""
    if line.name or not line.hidden or line.kind not in WAYS:
        return line
    cells = now.grid.cells_along(line.through)
    ends, found = {cells[0], cells[-1]}, before.hidden_cells - now.hidden_cells
    known = now.without_hidden_lines().cells_with(*WAYS) | now.cells_of(now.places)
    is_known = ends & found and ends <= known and now.hidden_cells.isdisjoint(cells)
    return replace(line, hidden=False) if is_known else line
