"""Joins an aid's `found`, `visited`, `cleared` and `held-by` to the places of its maps."""

from collections.abc import Callable, Iterable

from playaid.errors import Problems
from playaid.maps.progress import Listed, listed_on, maps_in
from playaid.mends import Advice
from playaid.messages import shown, suggestion
from playaid.model.pack import AidRequest
from playaid.model.progress import PlaceState
from playaid.model.values import Record, find_name


def listed_by(requested: AidRequest, values: Record) -> dict[str, Listed]:
    """Return the places and secrets of the maps that the aid's steps make, by name."""
    maps = maps_in(Record((name, values[name]) for name in requested.aid.steps))
    return {one.name: one for land in maps for one in listed_on(land)}


def check_progress(requested: AidRequest, listed: dict[str, Listed]) -> None:
    """Raise for each name under the aid's keys that means nothing on its maps."""
    problems, progress = Problems(), requested.progress
    for name in progress.names:
        found = find_name(name, listed)
        if not listed:
            mend = Advice("put it with the aid that has the map")
            problems.add(name, f"this aid has no map with named places, for {shown(name)}", mend)
        elif found is None:
            problems.add(
                name, f"the map has no place called {shown(name)}", suggestion(name, listed)
            )
        elif not listed[found].is_place and not any(name is one for one in progress.found):
            problems.add(
                name, f"{shown(name)} is no place, so it can only be `found`; move it there"
            )
    problems.stop_if_any()


def place_states(
    aids: Iterable[AidRequest], values_of: Callable[[AidRequest], Record]
) -> dict[object, PlaceState]:
    """Return what has happened at each place, by its identity. Aids that print one map share it."""
    states: dict[object, PlaceState] = {}
    for requested in (one for one in aids if one.progress.names):
        for name, listed in listed_by(requested, values_of(requested)).items():
            pairs = zip(
                requested.progress.of(name), states.get(listed.identity, PlaceState()), strict=True
            )
            states[listed.identity] = PlaceState._make(own or other for own, other in pairs)
    return states
