"""Draws the discs of a map's places and stops, and the small icons that `marks` puts in cells."""

from cmath import rect
from math import pi

from playaid.maps.drawing.canvas import ACCENT, PAPER, SMALLEST_ICON, MapLayer, Paint, text_size
from playaid.maps.drawing.spacing import Rect
from playaid.maps.drawing.view import NoRoomError, View
from playaid.maps.model.terrain_map import MapPoint
from playaid.messages import shown
from playaid.model.text import icon_font, inline
from playaid.typography.measures import PT, SMALLEST

HIDDEN_DISC = Paint(MapLayer.DISCS, PAPER, ACCENT, 0.4, "0.9 0.55")
CELL_ICON_INK = "#9b2d2d"
_DISC = Paint(MapLayer.DISCS, ACCENT, PAPER, 0.35)
_STOP = Paint(MapLayer.DISCS, PAPER, ACCENT, 0.55)


def draw_markers(view: View, route: list[complex]) -> list[Rect]:
    """Draw the discs, and return the rectangle of each place's and then of each stop's."""
    places = [_place_marker(view, place) for place in view.land.places]
    return places + [_stop_marker(view, stop, route) for stop in view.land.stops]


def _marker_box(view: View, at: complex, radius: float, name: str) -> Rect:
    """Take room for a disc at `at`, or as near as the map's edge and other discs allow."""
    moves = [
        0j,
        *(rect(radius * far, pi / 4 * n) for far in (1.1, 1.5, 2.2, 3.2) for n in range(8)),
    ]
    for move in moves:
        if view.canvas.space.is_free(box := Rect.around(at + move, radius * (2 + 2j))):
            view.canvas.space.take(box)
            return box
    raise NoRoomError(f"there is no room on this map for {shown(name)}")


def _place_marker(view: View, place: MapPoint) -> Rect:
    """Draw a place's disc. That of a hidden place is hollow, with a dashed rim."""
    radius = max(2.1, 3.3 * view.weight) if place.icon else max(1.1, 1.6 * view.weight)
    box = _marker_box(view, view.point(place.at), radius, place.name)
    view.canvas.disc(box.centre, radius, HIDDEN_DISC if place.hidden else _DISC)
    if place.icon:
        size = max(SMALLEST_ICON, radius * 1.35)
        icon, style = inline.symbol("icon", place.icon), "hollow" if place.hidden else "filled"
        inside = Rect.around(box.centre, size * (1 + 1j))
        view.canvas.words(icon, inside, round(size / PT, 1), f"lone-icon {style}")
    return box


def _stop_marker(view: View, stop: MapPoint, route: list[complex]) -> Rect:
    size = 9 if view.weight > 0.9 else SMALLEST
    words = text_size(stop.badge, size, "disc")
    radius, point = max(words.real / 2 + 0.7, words.imag * 0.72), view.point(stop.at)
    at = min(route, key=lambda dot: abs(dot - point), default=point)
    box = _marker_box(view, at if abs(at - point) < radius * 1.3 else point, radius, stop.badge)
    view.canvas.disc(box.centre, radius, HIDDEN_DISC if stop.hidden else _STOP)
    view.canvas.words(stop.badge, Rect.around(box.centre, words), size, "disc")
    return box


def draw_cell_icons(view: View, may_stray: bool) -> None:
    """Draw each icon of `marks` in a free corner of its cell.

    With `may_stray`, one that finds no corner goes as near as it can.
    """
    size = max(SMALLEST_ICON, min(3.2, view.pitch * 0.19))
    away = max(0, (view.pitch - size) * 0.44)
    turns = list(enumerate((0, 6, 1, 5, 11, 7, 2, 4, 3, 10, 8, 9)))
    for mark in view.land.marks:
        if mark.icon not in icon_font.glyphs():
            raise NoRoomError(f"a mark cannot be a picture; use an icon for {shown(mark.name)}")
        for cell in mark.cells:
            spots = [(n / 10, view.centre(cell) + rect(away, turn * pi / 6)) for n, turn in turns]
            box = view.canvas.space.best(
                (n, Rect.around(at, size * (0.9 + 0.9j))) for n, at in spots
            )
            if not (box or may_stray):
                raise NoRoomError(f"there is no room on this map for {shown(mark.name)}")
            box = box or _marker_box(view, view.centre(cell), size * 0.6, mark.name)
            view.canvas.icon(mark.icon, box.centre, size, CELL_ICON_INK)
