"""Finds the maps of a pack that take `changes`, as they were rolled and as they are now."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from playaid.maps.model.spec import ChangesSpec, MapSpec
from playaid.maps.model.terrain_map import TerrainMap
from playaid.maps.progress import maps_in
from playaid.maps.rolling.changes import with_changes
from playaid.maps.rolling.reading import read_map
from playaid.maps.rolling.records import spec_of
from playaid.maps.rolling.symbols import Symbols
from playaid.maps.step import MapStep
from playaid.model.aids import Aid
from playaid.model.validation import validate
from playaid.model.values import Record, find_name, fold
from playaid.positions import NOWHERE, place_of
from playaid.workbench.editing.pack_draft import Address, PackDraft, get
from playaid.workbench.editing.problem_places import walk

ROUTE = "route"  # the key of a map, and the input of an aid that travels on one


@dataclass
class PackMap:
    draft: PackDraft
    address: list[Any]  # of its `changes`
    rolled_record: Record
    icons: dict[str, str]  # that its aid gives to the places later on, by their names

    @cached_property
    def rolled(self) -> TerrainMap:
        """The map without its changes."""
        return read_map(self._spec, self.draft.game)

    @cached_property
    def changed(self) -> TerrainMap:
        """The map with the changes that are saved."""
        return self.with_changes(get(self.draft.state.data, *self.address))

    def with_changes(self, typed: Any) -> TerrainMap:
        return with_changes(self.rolled, self._spec, changes_in(typed), self.draft.game)

    @cached_property
    def _spec(self) -> MapSpec:
        return spec_of(self.rolled_record, NOWHERE)

    @cached_property
    def symbols(self) -> Symbols:
        return Symbols(self._spec, self.draft.game)

    @property
    def journey_route(self) -> list[Any] | None:
        """The address of the `route` of the first aid that travels on this map, if one does."""
        for aid_id in self.draft.aids:
            aid = self.draft.aid(aid_id)
            keys = (key for key, one in aid.inputs.items() if one.aid) if aid else ()
            named = (fold(str(get(self.draft.data, "aids", aid_id, key))) for key in keys)
            if aid and ROUTE in aid.inputs and fold(self.address[1]) in named:
                return ["aids", aid_id, ROUTE]
        return None

    def copies(self) -> list[list[Any]]:
        """Return the addresses of the changes of this map, and of its copies by a YAML alias."""
        data = self.draft.data

        def identity(one: PackMap) -> object:
            block = get(data, *one.address[:-1])
            typed_at = place_of(get(block, "map"), place_of(block))
            return typed_at, one.rolled_record, get(block, one.address[-1])

        maps = (one for aid_id in self.draft.aids for one in maps_of(self.draft, aid_id))
        return [one.address for one in maps if identity(one) == identity(self)]


def changes_in(typed: Any) -> ChangesSpec:
    return validate(ChangesSpec, typed or {}, NOWHERE)


def _changes_key(aid: Aid | None) -> str | None:
    """Return the name of the input with which an aid takes changes to its map, if it has one."""
    inputs = aid.inputs.items() if aid else ()
    return next((key for key, one in inputs if one.type == "map-changes"), None)


def map_at(draft: PackDraft, address: Address) -> PackMap | None:
    """Return the map whose changes go at `address`. There is none while the pack has problems."""
    wanted = [*map(fold, map(str, address))]
    maps = maps_of(draft, address[1])
    return next((one for one in maps if [*map(fold, map(str, one.address))] == wanted), None)


def maps_of(draft: PackDraft, aid_id: str) -> Iterator[PackMap]:
    good, made = draft.opened.last_good, draft.opened.last_rolled(aid_id)
    if draft.state.problems or not (good and made):
        return
    aid, values = made.requested.aid, made.rolled.whole.own.value
    steps = {name: step for name, step in aid.steps.items() if isinstance(step, MapStep)}
    if key := _changes_key(aid):
        before = (values.get(str(step.map)) for step in steps.values() if step.changes)
        if rolled := next(before, None):
            *_, printed = maps_in(Record((name, values[name]) for name in steps))
            icons = {place["name"]: place["icon"] for place in printed["places"]}
            yield PackMap(draft, ["aids", aid_id, key], rolled, icons)
        return
    # The step of a sheet's map has the position of the block that it was taken from.
    names = {place_of(name): name for name, step in steps.items() if not step.changes}
    for node in walk(get(good.data, "aids", aid_id), ["aids", aid_id]) if names else ():
        is_map_block = isinstance(node.value, dict) and find_name("map", node.value)
        if is_map_block and (name := names.get(place_of(node.value))):
            yield PackMap(draft, [*node.address, "changes"], values[name], {})
