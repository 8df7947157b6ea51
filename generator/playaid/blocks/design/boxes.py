"""A designed side of a card with its placeholders filled: one block that holds all its boxes."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.design.box_values import BoxBounds
from playaid.blocks.kinds.image import Image


@dataclass(kw_only=True)
class DesignBox:
    """Lengths are in mm. A box is turned about its centre, and its bounds are those before that."""

    name: str
    outline: BoxBounds  # of its fill, border and picture, with any bleed
    inside: BoxBounds  # the room for its text, icon or blocks
    centre: tuple[float, float]
    rotate: float = 0

    text: str = ""
    icon: str = ""  # as page text
    picture: Image | None = None
    blocks: list[Block] = field(default_factory=list)

    size: float = 0  # pt: as asked for, and then as fitted
    weight: int = 400
    italic: bool = False
    capitals: bool = False
    font: Image | None = None
    colour: str = ""  # colours are CSS
    fill: str = ""
    border: float = 0
    border_colour: str = ""
    corners: float = 0
    align: str = ""
    valign: float = 0  # the share of the spare height that is left above the content
    fit: str = "cover"

    stretched: bool = False  # its blocks are arranged, and have taken the room that was left


@dataclass(kw_only=True)
class Design(Block):
    """Fills the whole face, so it is the face's only block."""

    kind = "design"

    boxes: list[DesignBox]
    noun: str = "card"  # what it is a side of, for messages
    reverse: bool = False  # it is the card's back
    proof: bool = False  # the cut, the safe zone and the boxes' names are drawn over it

    def inner(self) -> list[Block]:
        held = ([box.picture, box.font, *box.blocks] for box in self.boxes)
        return [block for blocks in held for block in blocks if block]

    def estimated_height(self, room: Room) -> float:
        return room.height

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [(box.name, box.text or box.icon) for box in self.boxes]

    def stretching(self) -> Stretching:
        return Stretching.NONE  # the blocks in its boxes are stretched box by box


def design_of(blocks: list[Block]) -> Design | None:
    """The design that a face with these blocks has, if any."""
    return blocks[0] if blocks and isinstance(blocks[0], Design) else None
