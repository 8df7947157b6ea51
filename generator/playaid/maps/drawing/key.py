"""Draws a map's key, with its scale and its north arrow."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from playaid.maps.drawing import areas, ground, lines, markers
from playaid.maps.drawing.canvas import INK, Canvas, MapLayer, Paint, text_size
from playaid.maps.drawing.key_words import KeyWords
from playaid.maps.drawing.spacing import Rect
from playaid.maps.drawing.view import NoRoomError, View
from playaid.maps.model.terrain_map import Terrain
from playaid.messages import shown

_SIZE = 7.5  # pt
_ROW, _SWATCH, _SPACE, _GAP, _ABOVE = 5.0, 4.0, 1.1, 3.2, 1.6  # mm
_THIN = Paint(MapLayer.FRAME, stroke=INK, width=0.2)


class _Entry(NamedTuple):
    words: str
    width: float = 0  # of its sample
    draw: Callable[[Canvas, Rect], object] = lambda canvas, box: None
    style: str = "key"

    @property
    def length(self) -> float:
        sample = self.width + _SPACE if self.width else 0
        return sample + text_size(self.words, _SIZE, self.style).real


class Key:
    """Lays out the key's entries in rows from the left.

    The scale and the arrow end the last row.
    """

    def __init__(self, view: View, words: KeyWords, width: float) -> None:
        self._placed: list[tuple[_Entry, complex]] = []
        x = y = 0.0
        ending = list(_scale_and_north(view, words))
        for entry in [*_terrains(view, words), *_features(view, words)]:
            if x and x + entry.length > width:
                x, y = 0, y + _ROW
            self._placed.append((entry, complex(x, y)))
            x += entry.length + _GAP
        start = width + _GAP - sum(entry.length + _GAP for entry in ending)
        if start < x:
            y += _ROW
        for entry in ending:
            self._placed.append((entry, complex(start, y)))
            start += entry.length + _GAP
        self.height = _ABOVE + y + _ROW
        self._too_long = [
            e.words for e, at in self._placed if not 0 <= at.real <= width - e.length + 0.01
        ]

    def draw(self, canvas: Canvas, corner: complex) -> None:
        if self._too_long:
            raise NoRoomError(f"there is no room in this map's key for {shown(self._too_long[0])}")
        for entry, at in self._placed:
            left = corner + at + (_ABOVE + _ROW / 2) * 1j
            entry.draw(canvas, Rect.around(left + entry.width / 2, complex(entry.width, _SWATCH)))
            size = text_size(entry.words, _SIZE, entry.style)
            box = Rect.around(left + entry.length - size.real / 2, size)
            canvas.words(entry.words, box, _SIZE, entry.style)


def _terrains(view: View, words: KeyWords) -> Iterator[_Entry]:
    for terrain in view.land.terrains:
        if terrain.name in words.terrains and (
            terrain.icon or not view.is_natural or terrain is not view.land.terrains[0]
        ):
            yield _Entry(
                words.terrains[terrain.name],
                _SWATCH + 0.6,
                partial(_swatch, terrain, view.is_natural),
            )


def _swatch(terrain: Terrain, natural: bool, canvas: Canvas, box: Rect) -> None:
    if terrain.solid and natural:
        ground.draw_building(canvas, box.grown(-0.3), terrain)
        return
    canvas.polygon([box.corners], Paint(MapLayer.GROUND, terrain.tint, ground.GRID_INK, 0.15))
    if terrain.icon:
        canvas.icon(terrain.icon, box.centre, 3.1, terrain.ink)


def _features(view: View, words: KeyWords) -> Iterator[_Entry]:
    land = view.land
    styles = {lines.style_of(kind, view): name for kind, name in words.lines.items()}
    for style, name in (styles | ({"route": words.route} if land.route[1:] else {})).items():
        yield _Entry(name, 6.2, partial(_line, style))
    if land.regions:
        yield _Entry(
            words.border,
            6.2,
            lambda canvas, box: areas.draw_border(canvas, _across(box), 0, 0.9),
        )
    for n, side in enumerate(areas.zone_sides(land.zones).values()):
        if side:
            yield _Entry(side, 6.2, partial(_hatched, n))
    for name, icon in dict.fromkeys(
        (mark.name, mark.icon) for mark in land.marks if mark.name and mark.cells
    ):
        yield _Entry(name, 2.8, partial(_cell_icon, icon))
    named = (*land.lines, *land.labels, *land.regions, *land.zones)
    if any(one.hidden for one in (*land.places, *land.stops, *(n for n in named if n.name))):
        yield _Entry(
            words.hidden, 3.6, lambda canvas, box: canvas.disc(box.centre, 1.7, markers.HIDDEN_DISC)
        )


def _across(box: Rect) -> list[complex]:
    return [box.centre - box.size.real / 2, box.centre + box.size.real / 2]


def _line(style: str, canvas: Canvas, box: Rect) -> None:
    lines.stroke(canvas, _across(box), style, 0.8)


def _hatched(side: int, canvas: Canvas, box: Rect) -> None:
    areas.hatch(canvas, [box.corners], side, 0.6)


def _cell_icon(icon: str, canvas: Canvas, box: Rect) -> None:
    canvas.icon(icon, box.centre, 2.8, markers.CELL_ICON_INK)


def _scale_and_north(view: View, words: KeyWords) -> Iterator[_Entry]:
    if words.scale and view.land.grid.shape == "none" and not view.land.is_table:
        yield _Entry(words.scale, view.pitch, _scale_bar, "name")
    elif words.scale:
        yield _Entry(words.scale, style="name")
    yield _Entry(words.north, 2.6, _arrow)


def _scale_bar(canvas: Canvas, box: Rect) -> None:
    bar = Rect.around(box.centre, complex(box.size.real, 1.2))
    canvas.polygon([bar.corners], _THIN)
    canvas.polygon([bar._replace(right=bar.centre.real).corners], Paint(MapLayer.FRAME, INK))


def _arrow(canvas: Canvas, box: Rect) -> None:
    nw, ne, se, sw = box.corners
    tip, notch = (nw + ne) / 2, box.centre + 1j
    canvas.polygon([[tip, se, notch, sw]], _THIN)
    canvas.polygon([[tip, notch, sw]], Paint(MapLayer.FRAME, INK))
