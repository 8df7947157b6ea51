"""Defines a designed side of a card, once filled. It is one block that holds all the boxes."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.design.box_values import BoxBounds
from playaid.blocks.kinds.image import Image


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
    blocks: list[Block] = field(default_factory=list)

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


@dataclass(kw_only=True)
class Design(Block):
    """Holds all the boxes of one side of a card. It is the only block on that face."""

    kind = "design"

    boxes: list[DesignBox]
    noun: str = "card"  # Messages call the piece by this word.
    reverse: bool = False  # This side is the card's back.
    proof: bool = False  # The cut, the safe zone and the boxes' names are drawn over it.

    def inner(self) -> list[Block]:
        held = ([box.picture, box.font, *box.blocks] for box in self.boxes)
        return [block for blocks in held for block in blocks if block]

    def estimated_height(self, room: Room) -> float:
        return room.height

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [(box.name, box.text or box.icon) for box in self.boxes]

    def stretching(self) -> Stretching:
        return Stretching.NONE  # The fitter stretches the blocks in each box separately.


def design_of(blocks: list[Block]) -> Design | None:
    """Return the design if the face with these blocks is a designed one, or else None."""
    return blocks[0] if blocks and isinstance(blocks[0], Design) else None
