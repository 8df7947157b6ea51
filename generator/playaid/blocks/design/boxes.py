"""Defines a designed side of a card or a sheet, once filled. It is one block of boxes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from dataclasses import field as default

from playaid.blocks.block import Block, Excerpt, Room, Stretching
from playaid.blocks.design.box_values import BoxBounds
from playaid.blocks.kinds.image import Image
from playaid.typography.measures import SMALLEST


@dataclass
class BoxField:
    """Says how a box is filled in. Any written value is the box's text."""

    kind: str  # "line", "lines", "tick" or "choice"
    label: str
    ticked: bool = False
    feed: int = 0  # This is its key among the aid's feeds.
    option: str = ""
    lines: int = 0  # This many writing lines are ruled across it.


@dataclass(kw_only=True)
class DesignBox:
    """Holds one filled box. Lengths are in mm.

    A box is rotated about its centre, and its bounds are those before the rotation.
    """

    name: str
    outline: BoxBounds  # The fill, border and picture cover this, which includes any bleed.
    inside: BoxBounds  # The text, icon or blocks must fit in this.
    centre: tuple[float, float]
    rotate: float = 0

    text: str = ""
    icon: str = ""  # This is page text.
    picture: Image | None = None
    blocks: list[Block] = default(default_factory=list)
    field: BoxField | None = None
    tag: str = ""  # In the digital edition it is the side's heading, "H1", or a "Form" field.
    # These are SVG paths on the side as it was drawn: a mark to tick, and lines to write on.
    shape: str = ""
    rules: str = ""

    size: float = 0  # pt. It starts as the size asked for, and fitting may reduce it.
    weight: int = 400
    italic: bool = False
    capitals: bool = False
    font: Image | None = None
    colour: str = ""  # All colours are CSS values.
    fill: str = ""
    border: float = 0
    border_colour: str = ""
    corners: float = 0
    align: str = ""
    valign: float = 0  # This share of the spare height is left above the content.
    fit: str = "cover"

    stretched: bool = False  # Its blocks are arranged already, and stretched to fill it.

    def scaled(self, scale: float, right: float, down: float) -> "DesignBox":
        """Return the box enlarged by `scale` and then moved. Its type does not fall below 7 pt."""

        def moved(area: BoxBounds) -> BoxBounds:
            x, y, width, height = (mm * scale for mm in area)
            return BoxBounds(x + right, y + down, width, height)

        return replace(
            self,
            outline=moved(self.outline),
            inside=moved(self.inside),
            centre=moved(BoxBounds(*self.centre, 0, 0))[:2],
            size=round(max(self.size * scale, min(self.size, SMALLEST)), 1),
            border=self.border * scale,
            corners=self.corners * scale,
        )


@dataclass(kw_only=True)
class Design(Block):
    """Holds all the boxes of one side of a card. It is the only block on that face."""

    kind = "design"

    boxes: list[DesignBox]
    size: tuple[float, float] = (0, 0)  # The boxes were placed on a side of this many mm.
    placing: tuple[float, float, float] = (1, 0, 0)  # It has been scaled and moved by this.
    noun: str = "card"  # Messages call the piece by this word.
    reverse: bool = False  # This side is the card's back.
    marks_in_art: bool = False  # Its picture has the lines or boxes of some of its fields.
    proof: bool = False  # The cut, the safe zone and the boxes' names are drawn over it.

    def inner(self) -> list[Block]:
        held = ([box.picture, box.font, *box.blocks] for box in self.boxes)
        return [block for blocks in held for block in blocks if block]

    def fitted_to(self, page: tuple[float, float]) -> "Design":
        """Return the side as large as fits on a page of this size, and in the middle of it."""
        scale = min(page[0] / self.size[0], page[1] / self.size[1])
        placing = scale, (page[0] - scale * self.size[0]) / 2, (page[1] - scale * self.size[1]) / 2
        return replace(self, boxes=[box.scaled(*placing) for box in self.boxes], placing=placing)

    def estimated_height(self, room: Room) -> float:
        return room.height

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [(box.name, box.text or box.icon) for box in self.boxes]

    def excerpts(self) -> Iterable[Excerpt]:
        """Return its words, and the length of each track and clock."""
        marks = Counter(box.name for box in self.boxes if box.field and box.field.kind == "tick")
        counts = [Excerpt(label=name, words=f"{n} boxes") for name, n in marks.items() if n > 1]
        return [*super().excerpts(), *counts]

    def stretching(self) -> Stretching:
        return Stretching.NONE  # The fitter stretches the blocks in each box separately.


def design_of(blocks: list[Block]) -> Design | None:
    """Return the design if the face with these blocks is a designed one, or else None."""
    return blocks[0] if blocks and isinstance(blocks[0], Design) else None
