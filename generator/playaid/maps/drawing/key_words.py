"""Puts the words of a map's key, and the map's own names, into the pack's language."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from playaid.maps.model.terrain_map import Feature, TerrainMap
from playaid.model.source_text import Template
from playaid.model.text.language import Language
from playaid.model.text.markup import on_page

F = TypeVar("F", bound=Feature)
_LINES = {
    "rivers": "map_river",
    "streams": "map_stream",
    "roads": "map_road",
    "tracks": "map_track",
    "railways": "map_railway",
    "hedges": "map_hedge",
    "walls": "map_wall",
}


@dataclass
class KeyWords:
    terrains: dict[str, str]  # by name, of those that are on the map
    lines: dict[str, str]  # by kind, likewise
    route: str
    border: str
    hidden: str
    north: str
    scale: str


def key_words(land: TerrainMap, language: Language, fill: Callable[[Template], str]) -> KeyWords:
    """Return the words of the map's key. `fill` fills the placeholders in a terrain's title."""

    def say(name: str) -> str:
        return on_page(language.say(name))

    terrains = [land.terrains[index] for index in sorted(set(land.ground))]
    kinds = {line.kind for line in land.lines}
    return KeyWords(
        terrains={one.name: fill(Template.read(one.title)) for one in terrains},
        lines={kind: say(word) for kind, word in _LINES.items() if kind in kinds},
        route=say("map_route"),
        border=say("map_border"),
        hidden=say("map_hidden"),
        north=say("map_north"),
        scale=_scale(land, language),
    )


def _scale(land: TerrainMap, language: Language) -> str:
    def figure(cells: int) -> str:
        return language.number(f"{cells * land.scale.amount:,g}")

    if not land.scale.amount:
        return ""
    if land.is_table:
        return f"{figure(land.grid.columns)} × {figure(land.grid.rows)} {land.scale.unit}"
    length = f"{figure(1)} {land.scale.unit}"
    if land.grid.shape == "none":
        return length  # beside a bar that is one cell long
    return on_page(language.say("map_hex" if land.grid.is_hexes else "map_square", length=length))


def with_page_text(land: TerrainMap) -> TerrainMap:
    """Return the map with each name replaced by the text that it prints as."""

    def named(features: tuple[F, ...]) -> tuple[F, ...]:
        return tuple(replace(one, name=str(on_page(one.name))) for one in features)

    return replace(
        land,
        lines=named(land.lines),
        places=named(land.places),
        labels=named(land.labels),
        regions=named(land.regions),
        zones=named(land.zones),
        marks=named(land.marks),
        stops=named(land.stops),
    )
