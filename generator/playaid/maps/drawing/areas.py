"""Draws the borders of regions, and the hatching of zones."""

from cmath import rect
from math import pi

from playaid.maps.drawing import curves
from playaid.maps.drawing.canvas import Canvas, MapLayer, Paint
from playaid.maps.drawing.spacing import Rect
from playaid.maps.drawing.view import View
from playaid.maps.model.terrain_map import MapArea
from playaid.model.values import fold

_BORDER = "#9b2d2d"
_BANDS = ("#f0bcb6", "#d3c2e6", "#f5cf96", "#b9c9ea", "#e8bcd8", "#cfcfcf")
# For each side in turn: its ink, and the angles and the pitch of its hatching.
_HATCHINGS = (
    ("#2f5d9b", (-45,), 2.8),
    ("#b0443a", (45, -45), 4.6),
    ("#4b7a3c", (90,), 1.8),
    ("#7a4b8f", (0,), 1.8),
    ("#8a6d1f", (0, 90), 3.0),
    ("#555555", (45,), 1.3),
)


def draw_border(canvas: Canvas, points: list[complex], region: int, weight: float) -> None:
    """Draw a region's border, with a coloured band on its right, which is the region's side."""
    band = Paint(MapLayer.BANDS, stroke=_BANDS[region % len(_BANDS)], width=1.5 * weight)
    canvas.line(curves.shifted(points, 0.75 * weight), band)
    canvas.line(points, Paint(MapLayer.BORDERS, stroke=_BORDER, width=0.4 * weight))


def _loops(view: View, area: MapArea) -> list[list[complex]]:
    if area.box:
        one, other = map(view.centre, area.box)
        size = complex(abs((other - one).real), abs((other - one).imag))
        return [Rect.around((one + other) / 2, size).corners]
    return view.outlines(area.cells)


def draw_areas(view: View) -> None:
    for n, region in enumerate(view.land.regions):
        for border in curves.borders(view.land.grid, region.cells):
            draw_border(view.canvas, list(map(view.on_page, border)), n, view.weight)
    sides = list(zone_sides(view.land.zones))
    for zone in view.land.zones:
        hatch(view.canvas, _loops(view, zone), sides.index(fold(zone.side or zone.name)))


def zone_sides(zones: tuple[MapArea, ...]) -> dict[str, str]:
    """Return each side's printed name by its folded name.

    A zone with no side is a side of its own, with no printed name.
    """
    sides: dict[str, str] = {}
    for zone in zones:
        sides.setdefault(fold(zone.side or zone.name), zone.side)
    return sides


def hatch(canvas: Canvas, loops: list[list[complex]], side: int, scale: float = 1) -> None:
    ink, angles, pitch = _HATCHINGS[side % len(_HATCHINGS)]
    for angle in angles:
        for line in curves.hatching(loops, rect(1, angle * pi / 180), pitch * scale):
            canvas.line(line, Paint(MapLayer.ZONES, stroke=ink, width=0.1))
    canvas.polygon(loops, Paint(MapLayer.ZONES, stroke=ink, width=0.45))
