"""Collects a map's shapes, icons and words, and merges those that look alike."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

from playaid.maps.drawing.spacing import Rect, Space
from playaid.model.text import icon_font
from playaid.typography import measures
from playaid.typography.measures import PT
from playaid.typography.metrics import extent

PAPER, INK, ACCENT = "#ffffff", "#111111", "currentColor"
SMALLEST_ICON = 2.5  # mm: 7 pt
# The layout engine reads a path in a time that grows with the square of its length.
_LONGEST_PATH = 6000  # characters
_WEIGHTS = {"coordinate": 400, "key": 400, "region": 800, "disc": 800, "tag": 800}


class MapLayer(IntEnum):
    """The layers of the drawing, from the bottom up."""

    GROUND = auto()
    BANDS = auto()
    BANKS = auto()
    LAKES = auto()
    WATER = auto()
    GRID = auto()
    ZONES = auto()
    BUILDINGS = auto()
    ROOFS = auto()
    BORDERS = auto()
    VERGES = auto()
    WAYS = auto()
    ROUTE = auto()
    FRAME = auto()
    PLATES = auto()
    DISCS = auto()


class Paint(NamedTuple):
    layer: MapLayer
    fill: str = "none"
    stroke: str = "none"
    width: float = 0
    dashes: str = "none"
    cap: str = "butt"


@dataclass
class SvgPath:
    path: str
    fill: str
    stroke: str
    width: float
    dashes: str
    cap: str


@dataclass
class Glyphs:
    """One icon of the font, with all the positions at which it is drawn."""

    text: str
    xs: str
    ys: str
    size: float
    ink: str


@dataclass
class PlacedText:
    """One line of page text, centred in its box."""

    text: str
    left: float
    top: float
    width: float
    height: float
    size: float  # pt
    style: str  # its class in map.css


@dataclass
class Picture:
    """The finished drawing, as map.html takes it."""

    width: float = 0
    height: float = 0
    shapes: list[SvgPath] = field(default_factory=list)
    glyphs: list[Glyphs] = field(default_factory=list)
    words: list[PlacedText] = field(default_factory=list)
    origin: tuple[float, float] = 0, 0  # of the grid's north-west corner
    pitch: float = 0  # between the centres of neighbouring cells


def text_size(text: str, size: float, style: str) -> complex:
    """Return the width and height in mm of one line of text."""
    spacing = measures.REGION_TRACKING if style == "region" else None
    return complex(extent(text, size, _WEIGHTS.get(style, 600), spacing).most, size * PT * 1.1)


class Canvas:
    def __init__(self) -> None:
        self.space = Space()
        self._paths: dict[Paint, list[str]] = defaultdict(list)
        self._icons: dict[tuple[str, float, str], list[complex]] = defaultdict(list)
        self._words: list[PlacedText] = []

    def line(self, points: Iterable[complex], paint: Paint) -> None:
        self._add(_path(points), paint)

    def polygon(self, loops: Iterable[Sequence[complex]], paint: Paint) -> None:
        """Draw a closed shape. A loop that lies within another is a hole."""
        self._add("".join(f"{_path(loop)}Z" for loop in loops), paint)

    def disc(self, centre: complex, radius: float, paint: Paint) -> None:
        arcs = "".join(f"a{radius:.2f} {radius:.2f} 0 1 0 {n * radius:.2f} 0" for n in (2, -2))
        self._add(f"{_path([centre - radius])}{arcs}Z", paint)

    def _add(self, path: str, paint: Paint) -> None:
        paths = self._paths[paint]
        if paths and len(paths[-1]) < _LONGEST_PATH:
            paths[-1] += path
        else:
            paths.append(path)

    def icon(self, name: str, centre: complex, size: float, ink: str) -> None:
        self._icons[name, round(size, 2), ink].append(centre)

    def words(self, text: str, box: Rect, size: float, style: str) -> None:
        sides = box.left, box.top, box.size.real, box.size.imag
        left, top, width, height = (round(side, 2) for side in sides)
        self._words.append(PlacedText(text, left, top, width, height, size, style))

    def picture(self, size: complex) -> Picture:
        shapes = [
            SvgPath(path, paint.fill, paint.stroke, round(paint.width, 2), paint.dashes, paint.cap)
            for paint in sorted(self._paths, key=lambda paint: paint.layer)
            for path in self._paths[paint]
        ]
        glyphs = [
            Glyphs(
                icon_font.glyphs()[name] * len(centres),
                " ".join(f"{at.real - size / 2:.2f}" for at in centres),
                # The font's square reaches from an eighth below the baseline.
                " ".join(f"{at.imag + size * 3 / 8:.2f}" for at in centres),
                size,
                ink,
            )
            for (name, size, ink), centres in self._icons.items()
        ]
        return Picture(round(size.real, 2), round(size.imag, 2), shapes, glyphs, self._words)


def _path(points: Iterable[complex]) -> str:
    return "M" + " ".join(f"{point.real:.2f} {point.imag:.2f}" for point in points)
