"""A block with its placeholders filled: what layout is given, and what a template draws.

Every `str` that reaches a page may hold line breaks and the marks of `marks`. An empty string, an
empty list or zero means that the thing is absent. Lengths are in mm, and type sizes in pt.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from playaid.blocks.metrics import TypeSize
from playaid.blocks.stylesheet import css_number


class Room(NamedTuple):
    """The space that blocks are laid out in."""

    width: float
    height: float
    type: TypeSize
    card: bool = False
    form: bool = False  # to be filled in on screen
    usual_size: float = 0  # of type that has grown past it, which titles and figures do not follow

    @property
    def is_spacious(self) -> bool:
        """Whether it is on a sheet with room to spare for taller rows and larger boxes."""
        return self.type.spacing == "airy" and not self.card

    @property
    def label_spacing(self) -> float:
        """The letter spacing of labels and column heads, in em."""
        return css_number(".card .label" if self.card else ".label", "letter-spacing")


@dataclass(kw_only=True)
class Block:
    """A kind adds its content as fields, and then the sizes that `arranged` works out.

    Its template sees the fields as plain data. Every method here has a default that suits a block
    which takes the full width and is never split.
    """

    kind: ClassVar[str]  # names its template
    cut_out: ClassVar[bool] = False  # nothing may print behind it
    header_rows: ClassVar[int] = 0  # repeated where it is split between columns

    mark: str = ""  # the one † that stands for all the marks in it
    id: str = ""  # of its element, by which its position on the page is found
    width: float = 0
    first: bool = False  # at the top of a column
    stretches: bool = False  # it takes more rows or lines where there is room left
    count: int = 0  # how many it has taken

    def arranged(self, room: Room) -> Sequence["Block"]:
        """Copies that know their sizes in this room. A block too wide may become several."""
        return [self]

    @classmethod
    def align(cls, blocks: list[Self], room: Room) -> None:
        """Adjusts arranged blocks of this kind that follow one another, so that they line up."""

    def inner(self) -> list["Block"]:
        """The blocks that it holds."""
        return []

    def least_width(self, room: Room) -> float:
        """Under this it would have to break words."""
        return 0

    def airy_height(self, room: Room) -> float | None:
        """In em, roughly, on a card with wide spacing. None if such a card should not have it."""
        return None

    @property
    def is_heading(self) -> bool:
        """Whether it starts with a heading, and so needs a heading's space above it."""
        return False

    @property
    def keeps_with_next(self) -> bool:
        return False

    @property
    def keeps_with_previous(self) -> bool:
        return False

    def pieces(self) -> Sequence["Block"]:
        """The parts that may go to different columns of a sheet."""
        return [self]

    @property
    def length(self) -> int:
        """How many rows or items it has, if it can be split between them."""
        return 0

    def sliced(self, part: slice) -> Self:
        """A copy with only these of its rows or items."""
        return self


def every_block(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks, and those inside them."""
    for block in blocks:
        yield block
        yield from every_block(block.inner())
