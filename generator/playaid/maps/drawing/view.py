"""A map at the size and position that it has on the page."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from playaid.maps.drawing import curves
from playaid.maps.drawing.canvas import Canvas
from playaid.maps.drawing.spacing import Rect
from playaid.maps.model.grid import MapCell, Position
from playaid.maps.model.terrain_map import TerrainMap


class NoRoomError(Exception):
    """Something cannot be drawn at this size. The message says what, and how to mend it."""


@dataclass
class View:
    land: TerrainMap
    canvas: Canvas
    origin: complex  # of the map's north-west corner
    pitch: float  # between the centres of neighbouring cells
    # Where lines were drawn through positions, which may be a little off the centres of cells.
    drawn_at: dict[Position, complex] = field(default_factory=dict)

    def on_page(self, point: complex) -> complex:
        return self.origin + point * self.pitch

    def centre(self, at: Position) -> complex:
        return self.on_page(self.land.grid.centre(at))

    def outlines(self, cells: Iterable[MapCell]) -> list[list[complex]]:
        return [list(map(self.on_page, loop)) for loop in curves.outlines(self.land.grid, cells)]

    def point(self, at: Position) -> complex:
        """Return where to draw something at this position: on its road or river, if it has one."""
        return self.drawn_at.get(at, self.centre(at))

    @property
    def bounds(self) -> Rect:
        size = self.land.grid.extent * self.pitch
        return Rect.around(self.origin + size / 2, size)

    @property
    def is_natural(self) -> bool:
        """Whether its terrain is drawn as rounded patches, and not cell by cell."""
        return self.land.is_table or self.land.grid.shape == "none"

    @property
    def weight(self) -> float:
        """The factor for the width of lines and markers.

        It is 1 for hexes that are 16 mm across.
        """
        return max(0.6, min(1.15, self.pitch / (8 if self.is_natural else 16)))
