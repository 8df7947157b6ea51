"""Answers the questions that formulas ask about a map."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from playaid.errors import PlayaidError
from playaid.maps.model.grid import MapCell
from playaid.maps.model.terrain_map import WATERCOURSES, TerrainMap
from playaid.maps.progress import place_rows, states_in, with_progress
from playaid.maps.rolling.players_copy import players_copy
from playaid.maps.rolling.positions import position, waypoints
from playaid.maps.rolling.reading import read_map
from playaid.maps.rolling.records import as_typed, map_record, spec_of
from playaid.maps.rolling.routes import best_route, links_of
from playaid.maps.rolling.typed_maps import typed_record
from playaid.model.game import Game
from playaid.model.values import Record, Value
from playaid.positions import NOWHERE
from playaid.rules.context import Context
from playaid.rules.formula_errors import FormulaError

_MOST_KEPT = 8
# A map is read once for many questions. Holding its record and game keeps their ids their own.
_recent: dict[tuple[int, int], tuple[Value, Game, "MapQueries"]] = {}


def queries_of(value: Value, context: Context) -> "MapQueries":
    """Return the `MapQueries` of a formula's map, reading the map only if it is not cached."""
    key = id(value), id(context.game)
    if key not in _recent:
        if len(_recent) >= _MOST_KEPT:
            _recent.clear()
        with _placed_at_the_formula():
            land = read_map(spec_of(value, NOWHERE), context.game)
        context.spend(len(land.ground))
        _recent[key] = value, context.game, MapQueries(land)
    return _recent[key][2]


@contextmanager
def _placed_at_the_formula() -> Iterator[None]:
    """Report a fault that has no place in a file at the formula that is running."""
    try:
        yield
    except PlayaidError as error:
        if error.problems[0].file:
            raise
        raise FormulaError(error.problems[0].message) from None


class MapQueries:
    def __init__(self, land: TerrainMap) -> None:
        self.land, self.links = land, links_of(land)
        grid = land.grid
        roads, tracks = land.cells_with("roads"), land.cells_with("tracks")
        wet = land.cells_with(*WATERCOURSES)
        # Where two share a cell, the first is the one that is named.
        regions = {cell: one.name for one in reversed(land.regions) for cell in one.cells}
        places = {grid.cell_at(place.at): place for place in reversed(land.places)}
        self._records = {
            cell: Record(
                at=grid.name(cell),
                column=cell[0] + 1,
                row=cell[1] + 1,
                terrain=land.terrain(cell).name,
                region=regions.get(cell, ""),
                place=places[cell].name if cell in places else "",
                hidden=cell in places and places[cell].hidden,
                road=cell in roads,
                track=cell in tracks,
                river=cell in wet,
                neighbours=tuple(map(grid.name, grid.neighbours(cell))),
            )
            for cell in grid.cells
        }

    def cells(self) -> tuple[Record, ...]:
        return tuple(self._records.values())

    def cell(self, at: Value) -> Record:
        return self._records[self._cell(at)]

    def link(self, one: Value, other: Value) -> str:
        return self.links.get((self._cell(one), self._cell(other)), "")

    def route(self, through: Value) -> tuple[Record, ...]:
        texts = list(map(_name, through if isinstance(through, tuple) else (through,)))
        with _placed_at_the_formula():
            named = waypoints(texts, self.land)
        cells, given = best_route(self.land, named), {*map(self.land.grid.cell_at, named)}
        steps = pairwise([*cells[:1], *cells])
        return tuple(
            Record(self._records[step[1]], by=self.links.get(step, ""), waypoint=step[1] in given)
            for step in steps
        )

    def places(self, context: Context) -> tuple[Record, ...]:
        return place_rows(self.land, states_in(context))

    def for_players(self, context: Context) -> Record:
        known = with_progress(self.land, states_in(context), for_players=True)
        return map_record(players_copy(known))

    def typed(self, game: Game) -> Record:
        return typed_record(self.land, game)

    def _cell(self, at: Value) -> MapCell:
        with _placed_at_the_formula():
            return self.land.grid.cell_at(position(_name(at), self.land))


def _name(at: Value) -> str:
    """Return the name of a cell or a place, which may be given as its record."""
    name = as_typed(at.get("at") if isinstance(at, Record) else at, NOWHERE)
    if not isinstance(name, str):
        raise FormulaError("a cell or a place's name is needed here, not a list")
    return name
