"""The words of a map as they print: those of its key, and its own names."""

from dataclasses import dataclass, replace
from typing import TypeVar

from playaid.blocks.page_scope import PageScope
from playaid.model.maps import Feature, TerrainMap
from playaid.model.markup import on_page
from playaid.model.source_text import Template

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


def key_words(land: TerrainMap, scope: PageScope) -> KeyWords:
    terrains = [land.terrains[index] for index in sorted(set(land.ground))]
    kinds = {line.kind for line in land.lines}
    return KeyWords(
        terrains={one.name: scope.text(Template.read(one.title)) for one in terrains},
        lines={kind: scope.say(word) for kind, word in _LINES.items() if kind in kinds},
        route=scope.say("map_route"),
        border=scope.say("map_border"),
        hidden=scope.say("map_hidden"),
        north=scope.say("map_north"),
        scale=_scale(land, scope),
    )


def _scale(land: TerrainMap, scope: PageScope) -> str:
    def figure(cells: int) -> str:
        return scope.engine.game.language.number(f"{cells * land.scale.amount:,g}")

    if not land.scale.amount:
        return ""
    if land.is_table:
        return f"{figure(land.grid.columns)} × {figure(land.grid.rows)} {land.scale.unit}"
    length = f"{figure(1)} {land.scale.unit}"
    if land.grid.shape == "none":
        return length  # beside a bar that is one cell long
    return scope.say("map_hex" if land.grid.is_hexes else "map_square", length=length)


def with_page_text(land: TerrainMap) -> TerrainMap:
    """With each name as it prints."""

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
