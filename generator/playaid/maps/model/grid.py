"""The geometry of a map's hexes or squares, and the names of their cells.

A point of the plane is a complex number, x + yj, with y growing southwards. Its unit is the
distance between the centres of neighbouring cells.
"""

import re
from cmath import rect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, product
from math import ceil, floor, pi, sqrt
from typing import Literal

from playaid.model.values import column_letters

MapCell = tuple[int, int]  # its column and row, from 0
Position = tuple[float, float]  # the same; among squares it may lie between their centres
GridShape = Literal["hexes", "squares", "none"]
Shift = Literal["even-columns", "odd-columns", "even-rows", "odd-rows"]

MOST_CELLS_A_SIDE = 99
_RADIUS = 1 / sqrt(3)  # from a hex's centre to its corners
_NUMBERED = re.compile(r"([0-9]{1,2})\.?([0-9]{2})")
_LETTERED = re.compile(r"([a-z]{1,2})([0-9]{1,2})", re.IGNORECASE)


def counts_up(words: Sequence[str], letters: bool = False) -> bool:
    """Return whether `words` are the coordinates 1, 2, 3, or with `letters` also A, B, C."""
    numbers = [word.lstrip("0") for word in words] == [str(n + 1) for n in range(len(words))]
    lettered = [word.upper() for word in words] == list(map(column_letters, range(len(words))))
    return len(words) > 1 and (numbers or (letters and lettered))


def cell_named(word: str) -> MapCell | None:
    """Return the cell that `word` names, or None.

    `0304`, `304` and `C4` all name the fourth cell of the third column.
    """
    if found := _NUMBERED.fullmatch(word):
        return int(found[1]) - 1, int(found[2]) - 1
    if found := _LETTERED.fullmatch(word):
        letters = enumerate(reversed(found[1].upper()))
        return sum((ord(letter) - 64) * 26**n for n, letter in letters) - 1, int(found[2]) - 1
    return None


@dataclass(frozen=True)
class MapGrid:
    """Columns and rows of cells. A map with no grid is laid out as squares that do not print."""

    shape: GridShape
    columns: int
    rows: int
    shifted: Shift = "even-columns"  # the hexes that lie half a cell further south, or east

    @property
    def is_hexes(self) -> bool:
        return self.shape == "hexes"

    @property
    def in_rows(self) -> bool:
        """Whether the hexes lie in rows with their points up, and not in columns."""
        return self.is_hexes and self.shifted.endswith("rows")

    @cached_property
    def cells(self) -> tuple[MapCell, ...]:
        """All the cells, row by row."""
        return tuple((column, row) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def edge_cells(self) -> frozenset[MapCell]:
        return frozenset(filter(self.on_edge, self.cells))

    @property
    def extent(self) -> complex:
        """The south-east corner of the rectangle round the whole grid."""
        if not self.is_hexes:
            return complex(self.columns, self.rows)
        if self.in_rows:
            return complex(self.columns + 0.5, _RADIUS * (1.5 * self.rows + 0.5))
        return complex(_RADIUS * (1.5 * self.columns + 0.5), self.rows + 0.5)

    def holds(self, cell: MapCell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def on_edge(self, cell: MapCell) -> bool:
        return cell[0] in (0, self.columns - 1) or cell[1] in (0, self.rows - 1)

    def name(self, cell: MapCell) -> str:
        if self.is_hexes:
            return f"{cell[0] + 1:02}{cell[1] + 1:02}"
        return f"{column_letters(cell[0])}{cell[1] + 1}"

    def cell_at(self, at: Position) -> MapCell:
        """Return the cell that holds this position, or the nearest one if it is off the grid."""
        column, row = (floor(part + 0.5) for part in at)
        return max(0, min(column, self.columns - 1)), max(0, min(row, self.rows - 1))

    def centre(self, at: Position) -> complex:
        """Return the point of the plane at which this cell or position lies."""
        if not self.is_hexes:
            return complex(at[0] + 0.5, at[1] + 0.5)
        in_rows = self.in_rows
        line, along = reversed(at) if in_rows else at
        shift = 0.5 if line % 2 == self.shifted.startswith("even") else 0
        across, down = _RADIUS * (1 + 1.5 * line), along + 0.5 + shift
        return complex(down, across) if in_rows else complex(across, down)

    def corners(self, cell: MapCell) -> list[complex]:
        """Return the corners of a cell, clockwise."""
        centre = self.centre(cell)
        if not self.is_hexes:
            return [centre + to / 2 for to in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)]
        return [centre + rect(_RADIUS, pi / 3 * (n + 0.5 * self.in_rows)) for n in range(6)]

    def neighbours(self, cell: MapCell, diagonal: bool = False) -> list[MapCell]:
        """Return the cells that share a side with `cell`, or with `diagonal` a corner too."""
        return _neighbours(self, diagonal)[cell]

    def around(self, cell: MapCell, diagonal: bool = False) -> list[MapCell]:
        """Return the neighbours of `cell`, including any that would lie off the map."""
        near = ((cell[0] + x, cell[1] + y) for x, y in product((-1, 0, 1), repeat=2))
        reach = 1.5 if diagonal and not self.is_hexes else 1.1
        return [other for other in near if 0 < self.distance(cell, other) < reach]

    def distance(self, one: Position, other: Position) -> float:
        """Return the straight-line distance between two positions, in cells."""
        return abs(self.centre(one) - self.centre(other))

    def trace(self, waypoints: tuple[Position, ...]) -> list[Position]:
        """Return one position in each cell that the straight lines between the waypoints cross."""
        found = list(waypoints[:1])
        for start, end in pairwise(waypoints):
            found += self._hexes_between(start, end) if self.is_hexes else _between(start, end)
        return found

    def cells_along(self, waypoints: tuple[Position, ...]) -> list[MapCell]:
        """Return the cells that the straight lines between the waypoints cross, in order."""
        return list(_cells_along(self, waypoints))

    def _hexes_between(self, start: Position, end: Position) -> list[Position]:
        origin, heading = self.centre(start), self.centre(end) - self.centre(start)
        line = 1 - self.in_rows

        def deviation(cell: MapCell) -> tuple[int, float, bool]:
            aside = abs(((self.centre(cell) - origin) / heading).imag)
            return self._steps(cell, end), round(aside, 6), cell[line] != start[line]

        found: list[Position] = []
        cell = self.cell_at(start)
        while cell != end:
            found.append(cell := min(self.neighbours(cell), key=deviation))
        return found

    def _steps(self, one: Position, other: Position) -> int:
        """Return the fewest moves from one hex to another."""
        apart = self.centre(other) - self.centre(one)
        across, down = (apart.imag, apart.real) if self.in_rows else (apart.real, apart.imag)
        lines = abs(across) / (1.5 * _RADIUS)
        return round(lines + max(0, abs(down) - lines / 2))


def _between(start: Position, end: Position) -> list[Position]:
    x, y = end[0] - start[0], end[1] - start[1]
    steps = ceil(max(abs(x), abs(y)))
    inner = [(start[0] + x * n / steps, start[1] + y * n / steps) for n in range(1, steps)]
    return [*inner, end] if steps else []


@lru_cache(maxsize=1024)
def _cells_along(grid: MapGrid, waypoints: tuple[Position, ...]) -> list[MapCell]:
    """Do the work of `cells_along`.

    It is cached, as each new road asks where all the others run.
    """
    cells = [grid.cell_at(at) for at in grid.trace(waypoints)]
    return cells[:1] + [cell for before, cell in pairwise(cells) if cell != before]


@lru_cache(maxsize=16)
def _neighbours(grid: MapGrid, diagonal: bool) -> dict[MapCell, list[MapCell]]:
    return {cell: list(filter(grid.holds, grid.around(cell, diagonal))) for cell in grid.cells}
