"""Draws the flat net of a tuck box, seen from its printed side. Lengths are mm, and y runs down.

Left to right come the back, a side, the front, the other side and the glue flap. The lid is hinged
on the back and tucks in behind the front, which has the thumb notch. The bottom is hinged on the
front. So the net is two like halves, and for small paper each gets a glue flap.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from playaid.parts.box_part import NOTCH_WIDTH
from playaid.parts.shapes import Line, Point, arc, rectangle

_GLUE, _TUCK, _DUST = 10.0, 15.0, 15.0  # how far each kind of flap reaches, at most
_EASE = 0.6  # by which a flap is narrower than its opening, on each side


class Panel(NamedTuple):
    """One flat part of a net."""

    role: str  # front, back, side, lid, bottom, tuck, dust or glue
    outline: Line  # clockwise


@dataclass
class Net:
    """A box laid flat: its panels, and the lines to fold and to cut."""

    panels: list[Panel] = field(default_factory=list)
    folds: list[Line] = field(default_factory=list)
    cuts: list[Line] = field(default_factory=list)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        return Line(tuple(at for panel in self.panels for at in panel.outline.points)).bounds


class BoxSize(NamedTuple):
    """The size of a tuck box in mm, measured from fold to fold."""

    width: float
    height: float
    depth: float
    notch: float  # its depth


def whole_net(size: BoxSize) -> Net:
    """Return the box as one net."""
    back, front = _half(size, "back", 0), _half(size, "front", size.width + size.depth)
    return _net([*back, *front, _glue_flap(size, 2 * (size.width + size.depth))])


def half_nets(size: BoxSize) -> list[Net]:
    """Return the box as two nets. Each has a flap to glue under the other's free edge."""
    flap = _glue_flap(size, size.width + size.depth)
    return [_net([*_half(size, wall, 0), flap]) for wall in ("back", "front")]


def _half(size: BoxSize, wall: str, left: float) -> list[Panel]:
    """Return half the panels: a wide wall with its end and tuck, and a side with its flaps."""
    width, height, depth, _ = size
    right = left + width
    end = [
        Panel("lid" if wall == "back" else "bottom", rectangle(left, -depth, right, 0)),
        Panel("tuck", _tuck(size).moved(left, -depth)),
    ]
    dust = Panel("dust", _dust(size).moved(right, 0))
    outline = rectangle(left, 0, right, height)
    if wall == "front":
        end = [_at_the_foot(panel, height) for panel in end]
        notch = arc((left + width / 2, 0), (min(NOTCH_WIDTH, width / 2) / 2, size.notch), 180, 0)
        outline = outline._replace(points=(outline.points[0], *notch, *outline.points[1:]))
    side = Panel("side", rectangle(right, 0, right + depth, height))
    return [Panel(wall, outline), side, *end, dust, _at_the_foot(dust, height)]


def _at_the_foot(panel: Panel, height: float) -> Panel:
    """Mirror a panel from the top of the box to its foot."""
    mirrored = tuple((x, height - y) for x, y in reversed(panel.outline.points))
    return Panel(panel.role, Line(mirrored, closed=True))


def _tuck(size: BoxSize) -> Line:
    """Return the outline of a tuck flap, with its fold on y = 0. Round corners help it slide in."""
    reach = min(_TUCK, size.height / 2 - _EASE)
    radius = min(reach / 2, size.width / 4)
    left, right, radii = _EASE, size.width - _EASE, (radius, radius)
    corners = [
        *arc((left + radius, radius - reach), radii, 180, 270),
        *arc((right - radius, radius - reach), radii, 270, 360),
    ]
    return Line(((0, 0), (left, -_EASE), *corners, (right, -_EASE), (size.width, 0)), closed=True)


def _dust(size: BoxSize) -> Line:
    """Return the outline of a dust flap, with its fold on y = 0. It tapers to clear the tuck."""
    reach, taper = min(_DUST, size.width / 2 - _EASE), min(3, size.depth / 5)
    return Line(((0, 0), (taper, -reach), (size.depth - taper, -reach), (size.depth, 0)), True)


def _glue_flap(size: BoxSize, left: float) -> Panel:
    right, taper = left + min(_GLUE, size.width / 2), 4
    corners = (left, 0), (right, taper), (right, size.height - taper), (left, size.height)
    return Panel("glue", Line(corners, closed=True))


def _net(panels: list[Panel]) -> Net:
    """Make a net of the panels. An edge that two of them share is folded, and any other is cut."""
    edges: dict[frozenset[Point], list[Line]] = {}
    for panel in panels:
        points = [(round(x, 3), round(y, 3)) for x, y in panel.outline.points]
        for ends in zip(points, [*points[1:], points[0]], strict=True):
            edges.setdefault(frozenset(ends), []).append(Line(ends))
    folds = [lines[0] for lines in edges.values() if len(lines) > 1]
    return Net(panels, folds, [_joined([each[0] for each in edges.values() if len(each) == 1])])


def _joined(edges: list[Line]) -> Line:
    """Join the edges into one closed line, which a cutting machine follows without lifting."""
    following = {edge.points[0]: edge.points[1] for edge in edges}
    points = [edges[0].points[0]]
    while following[points[-1]] != points[0]:
        points.append(following[points[-1]])
    return Line(tuple(points), closed=True)
