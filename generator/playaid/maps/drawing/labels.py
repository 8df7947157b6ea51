"""Places a map's words, so that none covers another or crosses the map's edge."""

from collections.abc import Sequence

from playaid.maps.drawing import curves
from playaid.maps.drawing.canvas import ACCENT, INK, PAPER, MapLayer, Paint, text_size
from playaid.maps.drawing.lines import DrawnLine
from playaid.maps.drawing.spacing import Rect
from playaid.maps.drawing.view import NoRoomError, View
from playaid.maps.model.terrain_map import WATERCOURSES, MapArea
from playaid.messages import shown
from playaid.typography.measures import SMALLEST

_PLATE = Paint(MapLayer.PLATES, PAPER)
_HIDDEN_PLATE = _PLATE._replace(stroke=ACCENT, width=0.25, dashes="0.9 0.55")
_LEADER = Paint(MapLayer.FRAME, stroke=INK, width=0.18)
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


def draw_labels(view: View, lines: list[DrawnLine], markers: list[Rect]) -> None:
    """Draw every name. `markers` are the rectangles of the places, and then of the stops."""
    land, size = view.land, 8.5 if view.weight > 0.9 else SMALLEST
    named = {(place.at, place.name) for place in land.places}
    for n, (point, marker) in enumerate(zip((*land.places, *land.stops), markers, strict=True)):
        is_place = n < len(land.places)
        name = point.name if is_place or (point.at, point.name) not in named else ""
        if name or (is_place and point.badge):
            label = _Label(name, size, "name", point.badge if is_place else "")
            label.beside(view, marker)
    for zone in land.zones:
        _Label(zone.name, size, "zone", hidden=zone.hidden).near(view, _within(view, zone))
    for region in land.regions:
        _Label(region.name, size, "region", hidden=region.hidden).near(view, _within(view, region))
    for one in land.labels:
        _Label(one.name, size, "feature", hidden=one.hidden).near(view, [view.centre(one.at)])
    for line, points in lines:
        middle = len(points) // 2
        spots = [points[n] for n in sorted(range(0, len(points), 6), key=lambda n: abs(n - middle))]
        style = "water" if line.kind in WATERCOURSES else "feature"
        _Label(line.name, SMALLEST, style, hidden=line.hidden).near(view, spots)


def _within(view: View, area: MapArea) -> list[complex]:
    """Return points for an area's label, from the area's middle outwards."""
    centres = [view.centre(cell) for cell in area.cells]
    middle = sum(map(view.centre, area.box)) / 2 if area.box else sum(centres) / len(centres)
    centres.sort(key=lambda centre: round(abs(centre - middle), 3))
    return [middle, *centres[:40]] if area.box else centres[:40]


class _Label:
    """One or two lines of words on a white background, with any badge after them."""

    def __init__(
        self, text: str, size: float, style: str, badge: str = "", hidden: bool = False
    ) -> None:
        self.plate = _HIDDEN_PLATE if hidden else _PLATE
        self.text, self.size, self.style, self.badge = text, size, style, badge
        self.lines = _wrapped(" ".join(text.split()), size, style)
        self.sizes = [text_size(line, size, style) for line in self.lines]
        self.chip = text_size(badge, SMALLEST, "tag") + 1.4 + 0.3j if badge else 0j
        self.gap = 0.8 if badge and text else 0
        width = max(size.real for size in self.sizes) + self.gap + self.chip.real
        self.whole = complex(width, sum(size.imag for size in self.sizes)) + _PADDING

    def beside(self, view: View, marker: Rect) -> None:
        """Draw the label next to its marker, or further off with a line that leads to it."""
        reach = (marker.size + self.whole) / 2 + 0.05 + 0.05j
        choices = [
            (
                n * 0.3 + far * 1.5,
                Rect.around(marker.centre + _times(side, reach + far * (1 + 1j)), self.whole),
            )
            for far in (0, 3, 6, 10, 15)
            for n, side in enumerate(_SIDES)
        ]
        box = self._draw(view, choices)
        if not box.meets(marker.grown(1)):
            view.canvas.line([marker.centre, box.centre], _LEADER)

    def near(self, view: View, points: Sequence[complex]) -> None:
        """Draw the label on or near one of the points, preferring the earlier ones."""
        if self.text:
            reach = self.whole / 2 + 1.6 + 1.6j
            moves = [(0.0, 0j), *((0.6, _times(side, reach)) for side in _SIDES)]
            moves += [(4.0, _times(side, reach + 4 + 4j)) for side in _SIDES]
            choices = [
                (n * 0.15 + cost, Rect.around(point + move, self.whole))
                for n, point in enumerate(points)
                for cost, move in moves
            ]
            self._draw(view, choices)

    def _draw(self, view: View, choices: list[tuple[float, Rect]]) -> Rect:
        canvas = view.canvas
        if not (box := canvas.space.best(choices)):
            raise NoRoomError(f"there is no room on this map for {shown(self.text or self.badge)}")
        canvas.polygon([curves.rounded(box.corners, 0.9, True)], self.plate)
        middle, top = box.centre.real - (self.gap + self.chip.real) / 2, box.top + _PADDING.imag / 2
        for line, size in zip(self.lines, self.sizes, strict=True):
            if line:
                centre = complex(middle, top + size.imag / 2)
                canvas.words(line, Rect.around(centre, size), self.size, self.style)
            top += size.imag
        if self.badge:
            right = box.right - _PADDING.real / 2
            chip = Rect.around(complex(right - self.chip.real / 2, box.centre.imag), self.chip)
            canvas.polygon([chip.corners], Paint(MapLayer.DISCS, ACCENT))
            canvas.words(self.badge, chip, SMALLEST, "tag")
        return box


def _times(side: complex, reach: complex) -> complex:
    return complex(side.real * reach.real, side.imag * reach.imag)


def _wrapped(text: str, size: float, style: str) -> list[str]:
    """Split a long text into two lines of like length. Text with inline markup stays whole."""
    if text_size(text, size, style).real <= _LONGEST_LINE or not text.isprintable():
        return [text]
    words = text.split(" ")
    ways = [[" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words))]
    return min(ways, key=lambda lines: max(map(len, lines)), default=[text])
