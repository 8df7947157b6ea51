"""Places a map's markers and words, so that none covers another or crosses the map's edge."""

from cmath import rect
from collections.abc import Sequence
from math import pi

from playaid.blocks.maps import curves
from playaid.blocks.maps.canvas import ACCENT, INK, PAPER, SMALLEST_ICON, Layer, Paint, text_size
from playaid.blocks.maps.lines import DrawnLine
from playaid.blocks.maps.spacing import Box
from playaid.blocks.maps.view import NoRoomError, View
from playaid.blocks.metrics import PT, SMALLEST
from playaid.messages import shown
from playaid.model import icon_font, marks
from playaid.model.maps import WATERCOURSES, MapArea, MapPoint

HIDDEN_DISC = Paint(Layer.DISCS, PAPER, ACCENT, 0.4, "0.9 0.55")
MARK_INK = "#9b2d2d"
_DISC = Paint(Layer.DISCS, ACCENT, PAPER, 0.35)
_STOP = Paint(Layer.DISCS, PAPER, ACCENT, 0.55)
_LEADER = Paint(Layer.FRAME, stroke=INK, width=0.18)
_PADDING = 1.2 + 0.4j
_LONGEST_LINE = 26  # mm: a longer name takes two lines
# Where a label goes beside its marker, the best first: below, right, above, left, and the corners.
_SIDES = (
    1j,
    1,
    -1j,
    -1,
    1 + 1j,
    -1 + 1j,
    1 - 1j,
    -1 - 1j,
    0.5 + 1j,
    -0.5 + 1j,
    0.5 - 1j,
    -0.5 - 1j,
)


def draw_labels(view: View, lines: list[DrawnLine], route: list[complex]) -> None:
    """Markers first, as they can move least."""
    land, size = view.land, 8.5 if view.weight > 0.9 else SMALLEST
    markers = [(place, _place_marker(view, place)) for place in land.places]
    markers += [(stop, _stop_marker(view, stop, route)) for stop in land.stops]
    named = {(place.at, place.name) for place in land.places}
    for n, (point, marker) in enumerate(markers):
        is_place = n < len(land.places)
        name = point.name if is_place or (point.at, point.name) not in named else ""
        if name or (is_place and point.badge):
            label = _Label(name, size, "name", point.badge if is_place else "")
            label.beside(view, marker)
    for zone in land.zones:
        _Label(zone.name, size, "zone").near(view, _within(view, zone))
    for region in land.regions:
        _Label(region.name, size, "region").near(view, _within(view, region))
    for one in land.labels:
        _Label(one.name, size, "feature").near(view, [view.centre(one.at)])
    for line, points in lines:
        middle = len(points) // 2
        spots = [points[n] for n in sorted(range(0, len(points), 6), key=lambda n: abs(n - middle))]
        _Label(line.name, SMALLEST, "water" if line.kind in WATERCOURSES else "feature").near(
            view, spots
        )


def _marker_box(view: View, at: complex, radius: float, name: str) -> Box:
    """At its point, or as near as it can be if the map's edge or another marker is there."""
    moves = [
        0j,
        *(rect(radius * far, pi / 4 * n) for far in (1.1, 1.5, 2.2, 3.2) for n in range(8)),
    ]
    for move in moves:
        if view.canvas.space.is_free(box := Box.around(at + move, radius * (2 + 2j))):
            view.canvas.space.take(box)
            return box
    raise NoRoomError(f"there is no room on this map for {shown(name)}")


def _place_marker(view: View, place: MapPoint) -> Box:
    """A hidden place is hollow, with a broken rim."""
    radius = max(2.1, 3.3 * view.weight) if place.icon else max(1.1, 1.6 * view.weight)
    box = _marker_box(view, view.point(place.at), radius, place.name)
    view.canvas.disc(box.centre, radius, HIDDEN_DISC if place.hidden else _DISC)
    if place.icon:
        size = max(SMALLEST_ICON, radius * 1.35)
        icon, style = marks.symbol("icon", place.icon), "hollow" if place.hidden else "filled"
        inside = Box.around(box.centre, size * (1 + 1j))
        view.canvas.words(icon, inside, round(size / PT, 1), f"lone-icon {style}")
    return box


def _stop_marker(view: View, stop: MapPoint, route: list[complex]) -> Box:
    size = 9 if view.weight > 0.9 else SMALLEST
    words = text_size(stop.badge, size, "disc")
    radius, point = max(words.real / 2 + 0.7, words.imag * 0.72), view.point(stop.at)
    at = min(route, key=lambda dot: abs(dot - point), default=point)
    box = _marker_box(view, at if abs(at - point) < radius * 1.3 else point, radius, stop.badge)
    view.canvas.disc(box.centre, radius, HIDDEN_DISC if stop.hidden else _STOP)
    view.canvas.words(stop.badge, Box.around(box.centre, words), size, "disc")
    return box


def _within(view: View, area: MapArea) -> list[complex]:
    """Points of the area, from its middle outwards."""
    centres = [view.centre(cell) for cell in area.cells]
    middle = sum(map(view.centre, area.box)) / 2 if area.box else sum(centres) / len(centres)
    centres.sort(key=lambda centre: round(abs(centre - middle), 3))
    return [middle] * bool(area.box) + centres[:40]


def draw_marks(view: View) -> None:
    """Small, in whatever corner of its cell is free. A mark may cover a line, but never goes."""
    size = max(SMALLEST_ICON, min(3.2, view.pitch * 0.19))
    away = max(0, (view.pitch - size) * 0.44)
    for mark in view.land.marks:
        if mark.icon not in icon_font.glyphs():
            raise NoRoomError(f"a mark cannot be a picture; use an icon for {shown(mark.name)}")
        for cell in mark.cells:
            turns = enumerate((0, 6, 1, 5, 11, 7, 2, 4, 3, 10, 8, 9))
            spots = [(n / 10, view.centre(cell) + rect(away, turn * pi / 6)) for n, turn in turns]
            boxes = [(cost, Box.around(at, size * (0.9 + 0.9j))) for cost, at in spots]
            box = view.canvas.space.best(boxes) or _marker_box(
                view, view.centre(cell), size * 0.8, mark.name
            )
            view.canvas.icon(mark.icon, box.centre, size, MARK_INK)


class _Label:
    """A line or two of words on a plate, with any badge after the last."""

    def __init__(self, text: str, size: float, style: str, badge: str = "") -> None:
        self.text, self.size, self.style, self.badge = text, size, style, badge
        self.lines = _wrapped(" ".join(text.split()), size, style)
        self.sizes = [text_size(line, size, style) for line in self.lines]
        self.chip = text_size(badge, SMALLEST, "tag") + 1.4 + 0.3j if badge else 0j
        self.gap = 0.8 * bool(badge and text)
        width = max(size.real for size in self.sizes) + self.gap + self.chip.real
        self.whole = complex(width, sum(size.imag for size in self.sizes)) + _PADDING

    def beside(self, view: View, marker: Box) -> None:
        """Next to its marker, or further off with a line that leads to it."""
        reach = (marker.size + self.whole) / 2 + 0.05 + 0.05j
        choices = [
            (
                n * 0.3 + far * 1.5,
                Box.around(marker.centre + _times(side, reach + far * (1 + 1j)), self.whole),
            )
            for far in (0, 3, 6, 10, 15)
            for n, side in enumerate(_SIDES)
        ]
        box = self._draw(view, choices)
        if not box.meets(marker.grown(1)):
            view.canvas.line([marker.centre, box.centre], _LEADER)

    def near(self, view: View, points: Sequence[complex]) -> None:
        """On one of the points, the earlier the better, or close by."""
        if self.text:
            reach = self.whole / 2 + 1.6 + 1.6j
            moves = [(0.0, 0j), *((0.6, _times(side, reach)) for side in _SIDES)]
            moves += [(4.0, _times(side, reach + 4 + 4j)) for side in _SIDES]
            choices = [
                (n * 0.15 + cost, Box.around(point + move, self.whole))
                for n, point in enumerate(points)
                for cost, move in moves
            ]
            self._draw(view, choices)

    def _draw(self, view: View, choices: list[tuple[float, Box]]) -> Box:
        canvas = view.canvas
        if not (box := canvas.space.best(choices)):
            raise NoRoomError(f"there is no room on this map for {shown(self.text or self.badge)}")
        canvas.polygon([curves.rounded(box.corners, 0.9, True)], Paint(Layer.PLATES, PAPER))
        middle, top = box.centre.real - (self.gap + self.chip.real) / 2, box.top + _PADDING.imag / 2
        for line, size in zip(self.lines, self.sizes, strict=True):
            if line:
                centre = complex(middle, top + size.imag / 2)
                canvas.words(line, Box.around(centre, size), self.size, self.style)
            top += size.imag
        if self.badge:
            right = box.right - _PADDING.real / 2
            chip = Box.around(complex(right - self.chip.real / 2, box.centre.imag), self.chip)
            canvas.polygon([chip.corners], Paint(Layer.DISCS, ACCENT))
            canvas.words(self.badge, chip, SMALLEST, "tag")
        return box


def _times(side: complex, reach: complex) -> complex:
    return complex(side.real * reach.real, side.imag * reach.imag)


def _wrapped(text: str, size: float, style: str) -> list[str]:
    """In two lines of like length, if it is long and has a space outside any emphasis."""
    if text_size(text, size, style).real <= _LONGEST_LINE or not text.isprintable():
        return [text]
    words = text.split(" ")
    ways = [[" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words))]
    return min(ways, key=lambda lines: max(map(len, lines)), default=[text])
