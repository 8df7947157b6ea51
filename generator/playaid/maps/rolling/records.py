"""Converts between maps and the records that formulas hold.

A record has the keys of a typed map, so one reader serves both.
"""

from collections.abc import Callable, Mapping
from typing import Any

from playaid.errors import fault
from playaid.maps.model import spec as map_file
from playaid.maps.model.grid import Position
from playaid.maps.model.spec import NO_ROUTE, ChangesSpec, MapSpec
from playaid.maps.model.terrain_map import LINE_KINDS, Feature, MapArea, MapPoint, TerrainMap
from playaid.maps.rolling.positions import measurement, position_name
from playaid.messages import shown, suggestion
from playaid.model.source_text import Formula
from playaid.model.validation import Model, validate
from playaid.model.values import Record, Value, find_name, is_flag
from playaid.positions import Map, Place, Seq, Text, place_of
from playaid.rules.formulas.operations import kind_of, show

_ENTRIES: dict[str, type[Model]] = {
    "places": map_file.PlaceSpec,
    "labels": map_file.PointSpec,
    "regions": map_file.RegionSpec,
    "zones": map_file.ZoneSpec,
    "marks": map_file.MarkSpec,
    "stops": map_file.StopSpec,
}
_BLANKS = (None, "", ())


def as_typed(value: Value, where: Place) -> Any:
    """Return a formula's value as if it had been read from YAML.

    Text keeps its own place, and all else gets `where`. A cell's record becomes the cell's name.
    """
    if isinstance(value, Record) and "neighbours" in value:
        value = value["at"]
    typed: Map | Seq
    if isinstance(value, dict):
        fields = ((key, part) for key, part in value.items() if part not in _BLANKS)
        typed = Map((as_typed(key, where), as_typed(part, where)) for key, part in fields)
    elif isinstance(value, tuple | list):
        typed = Seq(as_typed(part, where) for part in value)
    elif isinstance(value, Text) and value.place.file:
        return value
    else:
        return Text(str(bool(value)).lower() if is_flag(value) else show(value), where)
    typed.place = where
    return typed


def spec_of(value: Value, where: Place) -> MapSpec:
    """Check a formula's value as a map's keys. No value counts as a map with no keys."""
    if not isinstance(value, Record | str | None):
        raise fault(where, f"a map is needed here, not {kind_of(value)}")
    return validate(MapSpec, as_typed(value or Record(), where), where)


def spec_with(
    source: MapSpec | Formula, keys: Mapping[str, Formula], value_of: Callable[[Formula], Value]
) -> MapSpec:
    """Return the map of a step or a block, with the keys that its `with` replaces."""
    spec = source if isinstance(source, MapSpec) else spec_of(value_of(source), source.place)
    changes: dict[str, object] = {}
    for typed, formula in keys.items():
        key = map_key(typed)
        if (value := value_of(formula)) not in _BLANKS:
            given = spec_of(Record({key: _known_fields(key, value)}), place_of(formula))
            changes[key] = getattr(given, key)
    if "route" in changes:
        changes.setdefault("players_route", [])  # the old one went with the old route
    return spec.model_copy(update=changes)


def changes_of(source: ChangesSpec | Formula, value_of: Callable[[Formula], Value]) -> ChangesSpec:
    """Return the `changes` of a step or a block. A formula that gives no value changes nothing."""
    if isinstance(source, ChangesSpec):
        return source
    return validate(ChangesSpec, as_typed(value_of(source) or Record(), source.place), source.place)


def map_key(typed: str) -> str:
    """Return the key of a map that `typed` means, or raise if there is none."""
    if (key := find_name(typed, MapSpec.key_names())) is None:
        mend = suggestion(typed, MapSpec.key_names())
        raise fault(typed, f"a map has no key {shown(typed)}", mend)
    return key


def _known_fields(key: str, value: Value) -> Value:
    """Drop the fields that a map does not take, as a game's own records may hold more."""
    if key not in _ENTRIES or not isinstance(value, tuple):
        return value
    known = _ENTRIES[key].key_names()

    def trimmed(entry: Record) -> Record:
        # These only steer a roll.
        idle = ["terrain", "region"] if entry.get("at") else []
        idle += ["share", "at"] if entry.get("cells") else []
        return Record((k, v) for k, v in entry.items() if k in known and k not in idle)

    return tuple(trimmed(one) if isinstance(one, Record) else one for one in value)


def map_record(land: TerrainMap) -> Record:
    """Return a finished map as a record, which formulas can pass on and `keep` can store."""
    grid, (amount, unit) = land.grid, land.scale

    def words(positions: tuple[Position, ...]) -> str:
        return " ".join(position_name(at, land) for at in positions)

    def cells(one: MapArea) -> str:
        return "-".join(measurement(at, land) for at in one.box) or words(one.cells)

    def stop(one: MapPoint) -> Record:
        known = {"known": True} if one.known else {}
        return _entry(one, at=words((one.at,)), label=one.badge, **known)

    table = f"{grid.columns * amount:g}x{grid.rows * amount:g} {unit}"
    lines = {
        kind: tuple(_entry(line, through=words(line.through)) for line in land.lines_of(kind))
        for kind in LINE_KINDS
    }
    players = land.players_route
    return Record(
        grid=grid.shape,
        shifted=grid.shifted if grid.is_hexes else "",
        size=table if land.is_table else f"{grid.columns}x{grid.rows}",
        scale=f"{amount:g} {unit}" if amount and not land.is_table else "",
        ground=tuple(
            ", ".join(land.terrain((x, y)).name for x in range(grid.columns))
            for y in range(grid.rows)
        ),
        symbols=_own_symbols(land),
        **lines,
        places=tuple(
            _entry(p, at=words((p.at,)), icon=p.icon, badge=p.badge, looks=p.looks)
            for p in land.places
        ),
        labels=tuple(_entry(one, at=words((one.at,))) for one in land.labels),
        regions=tuple(_entry(one, cells=cells(one)) for one in land.regions),
        zones=tuple(_entry(one, cells=cells(one), side=one.side) for one in land.zones),
        marks=tuple(_entry(one, cells=cells(one), icon=one.icon) for one in land.marks),
        route=words(land.route),
        **({} if players is None else {"players_route": words(players) or NO_ROUTE}),
        stops=tuple(map(stop, land.stops)),
    )


def _entry(feature: Feature, **fields: Value) -> Record:
    return Record(name=feature.name, **fields, hidden=feature.hidden)


def _own_symbols(land: TerrainMap) -> Record:
    """Return the symbols in use that the map itself defined or changed."""
    used = {land.terrains[n].name for n in land.ground} | {place.looks for place in land.places}
    keys = ("title", "icon", "tint", "ink", "cost", "height", "solid", "settled")
    return Record(
        (terrain.name, Record((key, getattr(terrain, key)) for key in keys))
        for terrain in land.terrains
        if terrain.name in used and not terrain.is_common
    )
