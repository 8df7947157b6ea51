"""Writes the cells of a stroke as briefly as a person would type them."""

from collections.abc import Iterable, Sequence
from itertools import product

from playaid.maps.model.grid import MapCell, MapGrid, Position
from playaid.maps.model.terrain_map import TerrainMap
from playaid.maps.rolling.positions import position_name

_MOST_ASIDE = 0.75  # cells, by which a straight line among squares may miss one that was touched


def area_text(cells: Iterable[MapCell], grid: MapGrid) -> str:
    """Return the cells' names, with a rectangle such as 0101-0203 wherever that is shorter."""
    left, words = set(cells), []
    while left:
        west, north = east, south = min(left)
        while (west, south + 1) in left:
            south += 1
        while all((east + 1, row) in left for row in range(north, south + 1)):
            east += 1
        left -= set(box := [*product(range(west, east + 1), range(north, south + 1))])
        words.append((" " if len(box) < 3 else "-").join(map(grid.name, sorted({box[0], box[-1]}))))
    return " ".join(words)


def line_text(through: Iterable[Position], land: TerrainMap) -> str:
    return " ".join(position_name(at, land) for at in through)


def bends(cells: Sequence[MapCell], grid: MapGrid) -> list[MapCell]:
    """Return those of a line's cells that it needs: its ends, and where it turns."""
    kept, start = [cells[0]], 0
    for end in range(2, len(cells)):
        if not _is_straight(cells[start : end + 1], grid):
            kept.append(cells[start := end - 1])
    return [*kept, cells[-1]]


def _is_straight(cells: Sequence[MapCell], grid: MapGrid) -> bool:
    """Whether a line from the first cell to the last would do for one through them all.

    Among squares it need only come near, as a hand that draws a slant touches cells in steps.
    """
    if grid.is_hexes:
        return grid.cells_along((cells[0], cells[-1])) == grid.cells_along(tuple(cells))
    start, heading = grid.centre(cells[0]), grid.centre(cells[-1]) - grid.centre(cells[0])
    if not heading:
        return False
    offsets = [(grid.centre(cell) - start) / heading for cell in cells]
    return all(0 <= at.real <= 1 and abs(at.imag * heading) < _MOST_ASIDE for at in offsets)
