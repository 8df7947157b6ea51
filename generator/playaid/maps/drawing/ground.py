"""Draws a map's terrain and its grid."""

from cmath import rect
from collections import defaultdict
from collections.abc import Iterator
from math import pi

from playaid.maps.drawing import curves
from playaid.maps.drawing.canvas import PAPER, SMALLEST_ICON, Canvas, MapLayer, Paint
from playaid.maps.drawing.coordinates import ruler_step
from playaid.maps.drawing.spacing import Rect
from playaid.maps.drawing.view import View
from playaid.maps.model.grid import MapCell
from playaid.maps.model.terrain_map import Terrain

GRID_INK = "#9a9a9a"
_FRAME = Paint(MapLayer.FRAME, stroke="#333333", width=0.35)
_LARGEST_ICON = 7  # mm
_INKED = 0.9  # of an icon's square


def draw_ground(view: View) -> None:
    land = view.land
    patches: dict[Terrain, list[MapCell]] = defaultdict(list)
    for cell in land.grid.cells:
        patches[land.terrain(cell)].append(cell)
    for terrain, cells in patches.items():
        if terrain.solid and view.is_natural:
            for cell in cells:
                box = Rect.around(view.centre(cell), view.pitch * (0.82 + 0.7j))
                draw_building(view.canvas, box, terrain)
                view.canvas.space.add_line(curves.sampled(box.grown(-1).corners, 1.5), 2)
        elif terrain.tint.lower() not in (PAPER, "#fff") or (terrain.icon and view.is_natural):
            _draw_patches(view, terrain, cells)
    _draw_grid(view)
    view.canvas.polygon(view.outlines(land.grid.cells), _FRAME)


def _draw_patches(view: View, terrain: Terrain, cells: list[MapCell]) -> None:
    loops = view.outlines(cells)
    paint = Paint(MapLayer.LAKES if terrain.is_water else MapLayer.GROUND, terrain.tint)
    if view.is_natural:
        inside = view.bounds.grown(-0.01)

        def on_frame(point: complex) -> bool:
            return not inside.holds(Rect.around(point, 0))

        loops = [curves.rounded(loop, view.pitch * 1.1, True, on_frame) for loop in loops]
        paint = paint._replace(stroke=terrain.ink, width=0.18)
    view.canvas.polygon(loops, paint)


def draw_building(canvas: Canvas, box: Rect, terrain: Terrain) -> None:
    """Draw a building as a hipped roof, seen from above."""
    canvas.polygon([box.corners], Paint(MapLayer.BUILDINGS, terrain.ink))
    ridge = max(box.size.real - box.size.imag * 0.7, 0) / 2
    west, east = box.centre - ridge, box.centre + ridge
    nw, ne, se, sw = box.corners
    for points in ([nw, west, sw], [ne, east, se], [west, east]):
        canvas.line(points, Paint(MapLayer.ROOFS, stroke=PAPER, width=0.18))


def _draw_grid(view: View) -> None:
    grid, paint = view.land.grid, Paint(MapLayer.GRID, stroke=GRID_INK, width=0.15)
    if grid.is_hexes:
        for (start, end), side in curves.sides(grid, grid.cells).items():
            if start < end:
                view.canvas.line(map(view.on_page, side), paint)
    elif grid.shape == "squares":
        step = ruler_step(view) / view.land.scale.amount if view.land.is_table else 1
        paint = paint._replace(dashes="0.6 0.9") if view.land.is_table else paint
        for along, across in ((grid.columns, grid.rows * 1j), (grid.rows * 1j, grid.columns)):
            for n in range(1, int((abs(along) - 1e-6) / step) + 1):
                edge = curves.unit(along) * n * step
                view.canvas.line(map(view.on_page, (edge, edge + across)), paint)


def draw_terrain_icons(view: View) -> None:
    """Draw each cell's terrain icon where there is still room, so that it reads without colour."""
    land, space = view.land, view.canvas.space
    for cell in land.grid.cells:
        terrain = land.terrain(cell)
        if not terrain.icon or (terrain.solid and view.is_natural):
            continue
        if box := space.first_clear(_icon_positions(view, cell)):
            view.canvas.icon(terrain.icon, box.centre, box.size.real / _INKED, terrain.ink)


def _icon_positions(view: View, cell: MapCell) -> Iterator[Rect]:
    """Yield the rectangles in which a cell's icon may go, the best first."""
    centre = view.centre(cell)
    size = max(SMALLEST_ICON, min(view.pitch * (0.52 if view.is_natural else 0.42), _LARGEST_ICON))
    if view.is_natural:
        # Staggered, so that a wood does not look planted.
        centre += rect(
            min(view.pitch * 0.13, (view.pitch - size) / 3), cell[0] * 2.4 + cell[1] * 4.1
        )
    yield Rect.around(centre, size * _INKED * (1 + 1j))
    yield Rect.around(centre + view.pitch * 0.08j, size * _INKED * (1 + 1j))
    smaller = max(SMALLEST_ICON, size * 0.66)
    away = max(0, (view.pitch * (0.8 if view.is_natural else 0.96) - smaller) / 2)
    for turn in (3, 0, 6, 2, 4, 1, 5, 11, 7, 10, 8, 9):
        yield Rect.around(
            view.centre(cell) + rect(away * 0.9, turn * pi / 6), smaller * _INKED * (1 + 1j)
        )
