"""Draws the coordinates: in each hex if they fit, else along the edges, or as a table's rulers."""

from collections.abc import Iterator
from math import ceil

from playaid.maps.drawing.canvas import INK, MapLayer, Paint, text_size
from playaid.maps.drawing.spacing import Rect
from playaid.maps.drawing.view import View
from playaid.maps.model.terrain_map import TerrainMap
from playaid.model.values import column_letters
from playaid.typography.measures import SMALLEST

_NUMBERED_HEX = 12.5  # mm across: a smaller one has no room for its number as well as its icon
_MARGIN = 5.5 + 4.6j
_TICK = Paint(MapLayer.FRAME, stroke=INK, width=0.18)


def margin(land: TerrainMap, pitch: float) -> complex:
    """Return the room in mm that coordinates need to the west and the north.

    Rulers need as much on the other two sides.
    """
    inside = land.grid.is_hexes and pitch >= _NUMBERED_HEX
    return 0.3 + 0.3j if inside or land.grid.shape == "none" else _MARGIN


def draw_coordinates(view: View) -> None:
    if view.land.grid.shape == "none":
        return
    if view.land.is_table:
        _draw_rulers(view)
    elif margin(view.land, view.pitch) == _MARGIN:
        _along_edges(view)
    else:
        _in_hexes(view)


def _write(view: View, text: str, centre: complex) -> None:
    box = Rect.around(centre, text_size(text, SMALLEST, "coordinate"))
    view.canvas.words(text, box, SMALLEST, "coordinate")


def _in_hexes(view: View) -> None:
    """Write each hex's number at its top, or else where there is room. With none, leave it out."""
    grid, size = view.land.grid, text_size("0000", SMALLEST, "coordinate") - 0.6j
    for cell in grid.cells:
        spots = (Rect.around(view.centre(cell) + to, size) for to in _number_positions(view, size))
        if box := view.canvas.space.first_clear(spots):
            _write(view, grid.name(cell), box.centre)


def _number_positions(view: View, size: complex) -> Iterator[complex]:
    up = (
        view.pitch * (0.44 if view.land.grid.in_rows else 0.47)
        - size.imag / 2
        - (1.1 if view.land.regions else 0.5)
    )
    aside = view.pitch * (0.48 if view.land.grid.in_rows else 0.52) - size.real / 2
    yield from (-up * 1j, up * 1j)
    for rise in (0, -0.14, 0.14, -0.25, 0.25):
        across = aside - max(0, abs(rise) - 0.04) * view.pitch * 0.58
        yield from (complex(way * across, rise * view.pitch) for way in (-1, 1))


def _along_edges(view: View) -> None:
    """Number every column and row if there is room, and else every second or fifth."""
    grid, bounds = view.land.grid, view.bounds
    apart = (
        (view.centre((1, 0)) - view.centre((0, 0))).real,
        (view.centre((0, 1)) - view.centre((0, 0))).imag,
    )
    across, down = (
        next(n for n in (1, 2, 5) if n * gap > least)
        for gap, least in zip(apart, (3.6, 2.9), strict=True)
    )
    for x in range(across - 1, grid.columns, across):
        name = f"{x + 1:02}" if grid.is_hexes else column_letters(x)
        _write(view, name, complex(view.centre((x, 0)).real, bounds.top - 2))
    for y in range(down - 1, grid.rows, down):
        name = f"{y + 1:02}" if grid.is_hexes else str(y + 1)
        _write(view, name, complex(bounds.left - 2.6, view.centre((0, y)).imag))


def ruler_step(view: View) -> int:
    """Return the distance between a ruler's numbers, in the table's units."""
    steps = (6, 12, 24, 48, 96) if view.land.scale.unit == "in" else (10, 20, 50, 100, 200)
    per_unit = view.pitch / view.land.scale.amount
    return next((n for n in steps if n * per_unit >= 9), steps[-1] * ceil(9 / steps[-1] / per_unit))


def _draw_rulers(view: View) -> None:
    step, per_unit = ruler_step(view), view.pitch / view.land.scale.amount
    fine = next((n for n in (1, 2, 5) if n * per_unit >= 1.2 and not step % n), step)
    nw, ne, se, sw = view.bounds.corners
    for start, end, outward in ((nw, ne, -1j), (sw, se, 1j), (nw, sw, -1), (ne, se, 1)):
        length = abs(end - start) / per_unit
        for n in range(0, int(length + 1e-6) + 1, fine):
            at = start + (end - start) * n / length
            view.canvas.line([at, at + outward * (0.7 if n % step else 1.4)], _TICK)
            if not n % step:
                _write(view, str(n), at + outward * (3.4 if outward.real else 3))
