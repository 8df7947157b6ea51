"""Draws a cover's motif: a band of thin lines, with icons in it and one large emblem.

Lengths are in mm from the band's top left. It is drawn for whatever height the cover can spare.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import cos, hypot, pi, sin, sqrt
from typing import TYPE_CHECKING

from playaid.model.game_file import Pattern

if TYPE_CHECKING:  # A worker imports this module, but composes nothing.
    from playaid.compose.cover_facts import Motif

_Point = tuple[float, float]
_LARGEST_EMBLEM = 27  # This is a radius.


@dataclass
class PlacedIcon:
    """Holds an icon in a square, which is placed by its top left corner."""

    text: str
    left: float
    top: float
    size: float
    on_solid: bool


@dataclass
class CoverPicture:
    """Holds the cover's drawing. The shapes are SVG paths, listed in the order of painting."""

    width: float
    height: float
    # A drawing cannot read the style sheet, so this has accent, tint and paper.
    colours: dict[str, str]
    tinted: str = ""
    lines: str = ""
    dashes: str = ""
    plates: str = ""  # These are white discs with an outline, and an icon stands on each.
    solid: str = ""
    icons: list[PlacedIcon] = field(default_factory=list)

    @property
    def radius(self) -> float:
        """Return the radius of the emblem."""
        return min(self.height * 0.42, 6 + self.height * 0.22, _LARGEST_EMBLEM, self.width / 7)

    def put(self, icon: str, at: _Point, size: float, on_solid: bool = False) -> None:
        left, top = (round(middle - size / 2, 2) for middle in at)
        self.icons.append(PlacedIcon(icon, left, top, round(size, 2), on_solid))

    def put_on_plates(self, icons: list[str], places: list[_Point], radius: float) -> None:
        for icon, at in zip(icons, places, strict=True):
            self.plates += _circle(at, radius)
            self.put(icon, at, radius * 1.35)

    def plate_radius(self, span: float, count: int) -> float:
        return min(self.radius * 0.42, span / max(count, 1) * 0.4)


def draw(motif: "Motif", width: float, height: float, colours: dict[str, str]) -> CoverPicture:
    picture = CoverPicture(width, height, colours)
    _PATTERNS[motif.pattern](picture, motif)
    return picture


def _path(points: Iterable[_Point], closed: bool = False) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z" * closed


def _circle(at: _Point, r: float) -> str:
    arc = f"a{r:.2f} {r:.2f} 0 1 0 "
    return f"M{at[0] - r:.2f} {at[1]:.2f}{arc}{2 * r:.2f} 0{arc}{-2 * r:.2f} 0Z"


def _round(at: _Point, radius: float, turn: float) -> _Point:
    return at[0] + radius * cos(2 * pi * turn), at[1] + radius * sin(2 * pi * turn)


def _polygon(at: _Point, radius: float, sides: int, turn: float = 0) -> str:
    return _path((_round(at, radius, turn + n / sides) for n in range(sides)), closed=True)


def _spread(count: int, start: float, end: float) -> list[float]:
    """Return the midpoints of `count` equal parts of the range from `start` to `end`."""
    return [start + (end - start) * (n + 0.5) / count for n in range(count)]


def _tiles(
    picture: CoverPicture,
    motif: "Motif",
    cells: list[_Point],
    size: float,
    tile: Callable[..., str],
) -> None:
    """Draw a grid of tiles. Icons lie in patches, each kind in its own stretch of the band."""
    centre = picture.width - picture.radius * 1.5, picture.height / 2
    for x, y in cells:
        picture.lines += tile((x, y), size)
        clear = hypot(x - centre[0], y - centre[1]) > picture.radius * 1.15 + size * 0.55
        patch = sin(x / size * 1.1 + y / size * 0.7) + sin(y / size * 1.3 - x / size * 0.35)
        if clear and patch > 0:
            picture.tinted += tile((x, y), size)
            if motif.icons:
                along = x / (centre[0] - picture.radius) + 0.1 * sin(y / size)
                kind = int(max(along, 0) * len(motif.icons)) % len(motif.icons)
                picture.put(motif.icons[kind], (x, y), size * 0.95)
    picture.solid = tile(centre, picture.radius * 1.15)
    picture.put(motif.emblem, centre, picture.radius * 1.25, on_solid=True)


def _hexes(picture: CoverPicture, motif: "Motif") -> None:
    rows = max(2, round(picture.height / 15))
    tall = (picture.height - 0.4) / (rows + 0.5)
    size = tall / sqrt(3)
    columns = int((picture.width / size - 0.5) / 1.5)
    left = (picture.width - size * 1.5 * (columns - 1)) / 2
    cells = [
        (left + size * 1.5 * column, 0.2 + tall * (row + 0.5 + column % 2 / 2))
        for column in range(columns)
        for row in range(rows)
    ]
    _tiles(picture, motif, cells, size, lambda at, radius: _polygon(at, radius, 6))


def _squares(picture: CoverPicture, motif: "Motif") -> None:
    """Draw squares that stand on their corners."""
    rows = max(2, round(picture.height / 15))
    size = (picture.height - 0.4) / rows / 2
    columns = int(picture.width / size) - 1
    left = (picture.width - size * (columns - 1)) / 2
    cells = [
        (left + size * column, 0.2 + size * (row + 1))
        for column in range(columns)
        for row in range(column % 2, 2 * rows - 1, 2)
    ]
    _tiles(picture, motif, cells, size, lambda at, radius: _polygon(at, radius, 4))


def _rings(picture: CoverPicture, motif: "Motif") -> None:
    """Draw a target, with an icon on each ring."""
    radius, count = picture.radius, len(motif.icons) or 8
    centre = x, y = picture.width - radius * 1.7, picture.height / 2
    span = x - radius * 1.2
    steps = _spread(count, 0, span)
    for at, left in enumerate(steps):
        picture.lines += _circle(centre, x - left)
        if (count - at) % 2:
            picture.tinted += _circle(centre, x - left) + _circle(centre, x - left - span / count)
    picture.lines += _path([(x, 0), (x, picture.height)])
    picture.dashes = _path([(0, y), (picture.width, y)])
    places = [(left, y) for left in steps[: len(motif.icons)]]
    picture.put_on_plates(motif.icons, places, picture.plate_radius(span, count))
    picture.solid = _circle(centre, radius)
    picture.put(motif.emblem, centre, radius * 1.35, on_solid=True)


def _rays(picture: CoverPicture, motif: "Motif") -> None:
    """Draw a burst at the left, whose rays cross the band."""
    radius, count, reach = picture.radius, len(motif.icons), picture.width * 1.2
    centre = x, y = radius * 1.4, picture.height / 2
    for ray in range(36):
        edges = [_round(centre, reach, _towards_right((ray + side) / 36)) for side in (0.25, 0.75)]
        picture.tinted += _path([centre, *edges], closed=True) * (ray % 2)
        picture.dashes += _path([centre, edges[0]]) * (1 - ray % 2)
    span = picture.width - x - radius * 1.6
    plate = picture.plate_radius(span, count)
    across = _spread(count, picture.width - span, picture.width)
    places = [(at, y + (y - plate - 1) * (-1) ** n * at / reach) for n, at in enumerate(across)]
    picture.put_on_plates(motif.icons, places, plate)
    spikes = (_round(centre, radius * (0.9 if n % 2 else 1.17), n / 28) for n in range(28))
    picture.solid = _path(spikes, closed=True)
    picture.put(motif.emblem, centre, radius * 1.15, on_solid=True)


def _towards_right(turn: float) -> float:
    """Shift an angle, given in turns, towards the right, where the band is long."""
    return turn - sin(2 * pi * turn) * 0.13


def _chevrons(picture: CoverPicture, motif: "Motif") -> None:
    """Draw arrows that lead from the emblem along the band, with an icon in each."""
    height, middle, count = picture.height, picture.height / 2, len(motif.icons) or 5
    point, start = min(height * 0.28, 13), picture.radius * 2
    pitch = (picture.width - start - point) / count
    top, foot = 0.2, height - 0.2
    badge = [(top, top), (start, top), (start + point, middle), (start, foot), (top, foot)]
    picture.solid = _path(badge, closed=True)
    picture.put(motif.emblem, (start / 2 + point / 4, middle), picture.radius * 1.5, on_solid=True)
    for at in range(count):
        back, front = start + pitch * at + 2, start + pitch * (at + 1) - 0.3
        edges = [[(x, top), (x + point, middle), (x, foot)] for x in (back, front)]
        arrow = _path([*edges[0], *reversed(edges[1])], closed=True)
        picture.lines += arrow
        picture.tinted += arrow * (at % 2)
        for icon in motif.icons[at : at + 1]:
            size = min(picture.radius, pitch * 0.5)
            picture.put(icon, ((back + front) / 2 + point * (1 - size / height / 2), middle), size)


def _contours(picture: CoverPicture, motif: "Motif") -> None:
    """Draw hills on a map, and a trail that winds past the icons to the emblem."""
    radius, count = picture.radius, len(motif.icons)
    centre = x, y = picture.width - radius * 1.5, picture.height / 2

    def contour(level: float) -> list[_Point]:
        def wave(turn: float) -> float:
            return sin(turn * 6 * pi + level / 19) + sin(turn * 22 * pi + level / 13) / 3

        return [_round(centre, level * (1 + wave(turn) * 0.085), turn) for turn in _TURNS]

    levels = [radius * 1.25 + 5.5 * n + 3 * sin(n * 0.8) for n in range(int(x / 5))]
    picture.lines = "".join(_path(contour(level), closed=True) for level in levels)
    picture.tinted = _path(contour(levels[min(3, len(levels) - 1)]), closed=True)
    plate = picture.plate_radius(span := x - radius * 1.2, count)

    def trail(along: float) -> _Point:
        return along, y + (y - plate - 1) * 0.8 * sin((x - along) / x * 3.3 * pi)

    picture.dashes = _path(map(trail, _spread(80, 0, x)))
    picture.put_on_plates(motif.icons, [*map(trail, _spread(count, 0, span))], plate)
    picture.solid = _polygon(centre, radius * 1.05, 8, 1 / 16)
    picture.put(motif.emblem, centre, radius * 1.35, on_solid=True)


# These angles lie closer together on the left, where a contour is long and visible.
_TURNS = [(_towards_right(n / 90) + 0.5) % 1 for n in range(90)]
_PATTERNS: dict[Pattern, Callable[[CoverPicture, "Motif"], None]] = {
    "squares": _squares,
    "hexes": _hexes,
    "rings": _rings,
    "rays": _rays,
    "chevrons": _chevrons,
    "contours": _contours,
}
