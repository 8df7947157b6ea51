"""A finished map, in which every position has been read and everything has been rolled."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from playaid.maps.model.grid import MapCell, MapGrid, Position

LineKind = Literal["rivers", "streams", "roads", "tracks", "railways", "hedges", "walls"]
WATERCOURSES: tuple[LineKind, ...] = ("rivers", "streams")
WAYS: tuple[LineKind, ...] = ("roads", "tracks", "railways")
BARRIERS: tuple[LineKind, ...] = ("hedges", "walls")
LINE_KINDS = (*WATERCOURSES, *WAYS, *BARRIERS)


class Scale(NamedTuple):
    """The length that one cell stands for, such as 10 km."""

    amount: float = 0
    unit: str = ""


@dataclass(frozen=True)
class Terrain:
    """A kind of ground, such as woods. `SymbolSpec` explains the fields."""

    name: str
    title: str
    icon: str
    tint: str
    ink: str
    cost: int
    height: int
    solid: bool
    settled: bool
    is_common: bool  # all of it comes from the game, and nothing from the map

    @property
    def is_water(self) -> bool:
        return self.height == 0


@dataclass(frozen=True, kw_only=True)
class Feature:
    name: str = ""
    hidden: bool = False


@dataclass(frozen=True, kw_only=True)
class MapLine(Feature):
    kind: LineKind
    through: tuple[Position, ...]


@dataclass(frozen=True, kw_only=True)
class MapPoint(Feature):
    """A place, a label, or a stop on the route."""

    at: Position
    icon: str = ""
    badge: str = ""  # of a stop, what its disc says
    looks: str = ""
    known: bool = False  # of a stop: the players see it although its cell holds a hidden place


@dataclass(frozen=True, kw_only=True)
class MapArea(Feature):
    """A region, a zone, or the cells of one entry under `marks`."""

    cells: tuple[MapCell, ...]
    box: tuple[Position, ...] = ()  # two corners, if it is measured and so may cut through cells
    side: str = ""
    icon: str = ""


@dataclass(frozen=True, kw_only=True)
class TerrainMap:
    grid: MapGrid
    scale: Scale
    is_table: bool  # it is measured with rulers
    terrains: tuple[Terrain, ...]  # the first is open ground
    ground: tuple[int, ...]  # for each cell, row by row, an index into those
    lines: tuple[MapLine, ...] = ()
    places: tuple[MapPoint, ...] = ()
    labels: tuple[MapPoint, ...] = ()
    regions: tuple[MapArea, ...] = ()
    zones: tuple[MapArea, ...] = ()
    marks: tuple[MapArea, ...] = ()
    route: tuple[Position, ...] = ()
    # The waypoints of the route on the players' copy, if it is not the same as `route`.
    players_route: tuple[Position, ...] | None = None
    stops: tuple[MapPoint, ...] = ()

    def terrain(self, cell: MapCell) -> Terrain:
        return self.terrains[self.ground[cell[1] * self.grid.columns + cell[0]]]

    def lines_of(self, *kinds: LineKind) -> list[MapLine]:
        """Return the lines of these kinds, ordered by kind."""
        return [line for kind in kinds for line in self.lines if line.kind == kind]

    def without_hidden_lines(self) -> "TerrainMap":
        return replace(self, lines=tuple(line for line in self.lines if not line.hidden))

    def cells_with(self, *kinds: LineKind) -> set[MapCell]:
        """Return the cells that lines of these kinds pass through."""
        lines = self.lines_of(*kinds)
        return {cell for line in lines for cell in self.grid.cells_along(line.through)}

    @property
    def hidden_cells(self) -> set[MapCell]:
        """The cells that hold a hidden place and no known one."""
        known = tuple(place for place in self.places if not place.hidden)
        return self.cells_of(self.places) - self.cells_of(known)

    def cells_of(self, points: tuple[MapPoint, ...]) -> set[MapCell]:
        return {self.grid.cell_at(point.at) for point in points}
