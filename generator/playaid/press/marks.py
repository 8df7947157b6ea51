"""A mark is one shape, run of text or picture of a page.

It carries its own clipping, position and colour, so any choice of marks can be painted again.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import pikepdf
from pikepdf import Dictionary, Matrix

from playaid.press.page_resources import PageResources
from playaid.press.rasterising import Resources


class Bounds(NamedTuple):
    """An upright rectangle on the page, in points."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, numbers: Iterable[Any], matrix: Matrix, margin: float = 0) -> "Bounds":
        """The area that holds the points x, y, x, y... with a margin, once they are transformed."""
        flat = [float(each) for each in numbers]
        xs, ys = flat[0::2], flat[1::2]
        own = min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
        moved = matrix.transform(pikepdf.Rectangle(*own))
        return cls(moved.llx, moved.lly, moved.urx, moved.ury)

    @property
    def size(self) -> float:
        return max(0, self.right - self.left) * max(0, self.top - self.bottom)

    def within(self, other: "Bounds") -> "Bounds":
        return Bounds(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def joined(self, other: "Bounds") -> "Bounds":
        return Bounds(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def overlaps(self, other: "Bounds") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top


@dataclass(frozen=True)
class Mark:
    """One thing that a page paints."""

    kind: Literal["shape", "text", "picture", "other"]
    area: Bounds
    setup: bytes  # instructions that clip and place it
    paint: bytes
    resources: Resources
    colour: bytes = b""  # the instruction that sets it, if it is one plain colour
    opacity: float = 1
    masked: bool = False  # its opacity varies from place to place
    group: "Mark | None" = None  # of text: the rest of the half-clear group that it is part of

    @property
    def is_clear(self) -> bool:
        """Whether what lies beneath may show through it."""
        return self.masked or self.opacity < 1

    @property
    def is_stroke(self) -> bool:
        return self.paint.endswith((b" S", b" s"))


def painting(marks: Iterable[Mark], source: PageResources) -> tuple[bytes, Resources]:
    """The instructions that paint these marks, and the resources that those use."""
    steps: list[bytes] = []
    resources: dict[tuple[str, str], Any] = {}
    for mark in marks:
        opacity = b""
        if mark.opacity < 1:
            name, used = source.named("/ExtGState", Dictionary(ca=mark.opacity, CA=mark.opacity))
            opacity = name + b" gs"
            resources.update(used)
        steps += [b"q", mark.setup, mark.colour, opacity, mark.paint, b"Q"]
        resources.update(mark.resources)
    return b"\n".join(steps), resources
