"""The functions by which formulas ask about a map's cells, its roads and routes across it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from playaid.model.values import Value
from playaid.rules.context import Context
from playaid.rules.formulas.grammar import add_game_functions

if TYPE_CHECKING:
    from playaid.maps.rolling.queries import MapQueries


def _queries(context: Context, map: Value) -> "MapQueries":
    # Most packs have no map, and need not load what reads one.
    from playaid.maps.rolling.queries import queries_of

    return queries_of(map, context)


_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "map_cell": lambda context, map, at: _queries(context, map).cell(at),
    "map_cells": lambda context, map: _queries(context, map).cells(),
    "map_link": lambda context, map, one, other: _queries(context, map).link(one, other),
    "map_places": lambda context, map: _queries(context, map).places(context),
    "map_route": lambda context, map, waypoints: _queries(context, map).route(waypoints),
    "players_map": lambda context, map: _queries(context, map).for_players(context),
    "typed_map": lambda context, map: _queries(context, map).typed(context.game),
}
add_game_functions(_FUNCTIONS)
