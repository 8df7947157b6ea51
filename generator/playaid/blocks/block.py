"""Defines what layout may ask of any block, once its placeholders are filled.

Every `str` that reaches a page may hold line breaks and inline markup. An empty string, an empty
list or zero means that the thing is absent. Lengths are in mm, and type sizes in pt.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby
from typing import ClassVar, NamedTuple, Self, TypeVar

from playaid.blocks.panel import Panel
from playaid.typography import measures
from playaid.typography.measures import CARD_SPACING, SHEET_SPACING, Em, Spacing
from playaid.typography.metrics import TypeSize, text_height


class Room(NamedTuple):
    """Describes the space that blocks are laid out in, and the size of their type."""

    width: float
    height: float
    type: TypeSize
    card: bool = False
    form: bool = False  # The page is a form, to be filled in on screen.
    usual_size: float = 0  # Titles and figures stay at this size when the text grows past it.
    enlarged: bool = False  # It is a screen's, whose type is enlarged later and must not shrink.

    @property
    def is_spacious(self) -> bool:
        """Return whether this is a sheet with room to spare for taller rows and larger boxes."""
        return self.type.spacing == "airy" and not self.card

    @property
    def spacing(self) -> Spacing:
        return (CARD_SPACING if self.card else SHEET_SPACING)[self.type.spacing]

    @property
    def label_spacing(self) -> float:
        """Return the letter spacing of labels and column heads, in em."""
        return measures.CARD_LABEL_TRACKING if self.card else measures.LABEL_TRACKING

    def mm(self, length: Em) -> float:
        """Return a length in mm, given in em of the text."""
        return length.mm(self.type.size)

    def text_height(self, text: str, size: float, width: float, weight: int = 400) -> float:
        """Return the height of `text` wrapped to `width`, with the room's usual line spacing."""
        return text_height(text, size, width, self.spacing.leading, weight)


class Stretching(Enum):
    """Lists the ways in which a block can use the room that is left on its page."""

    NONE = auto()
    ROWS = auto()  # It adds blank rows.
    LINES = auto()  # It adds writing lines, after any blank rows have had their share.
    INSIDE = auto()  # The blocks in its columns stretch.


class UnknownHeightError(Exception):
    """Only a layout can tell how tall the block is."""


class InnerColumn(NamedTuple):
    """Holds one column of a block that sets other blocks side by side."""

    blocks: list["Block"]
    left: float
    width: float


STEP = "step {}"  # labels an excerpt of a numbered list, whose order is part of what it says


class Excerpt(NamedTuple):
    """Holds something that a block says: a heading, words with any label, or a table."""

    heading: str = ""
    label: str = ""
    words: str = ""
    rows: Sequence[Sequence[str]] = ()  # The first has the heads, and a first cell names its row.


class LabelAttribute(NamedTuple):
    """Points to the attribute that holds a label or a column head, and lists its values."""

    holder: object
    field: str
    values: list[str]


@dataclass(kw_only=True)
class Block(ABC):
    """Is the base class of every filled block.

    A subclass adds fields for its content, and for the sizes that `arranged` works out. Its
    template sees those fields as plain data. Every subclass must give its height, its words and how
    it stretches. The other methods have defaults that suit a block that takes the full width and is
    never split.
    """

    kind: ClassVar[str]  # This names the block's template.
    cut_out: ClassVar[bool] = False  # The block is cut out, so nothing may print behind it.
    header_rows: ClassVar[int] = 0  # This many rows repeat when it is split between columns.
    has_sentences: ClassVar[bool] = True  # If false, a ‡ is always moved out of the block's text.
    is_prose: ClassVar[bool] = False  # A page may end between any two of its lines.
    # Its estimated height is right unless a line breaks elsewhere.
    exact_height: ClassVar[bool] = False
    # This is its top margin when it is the first block of a sheet.
    under_masthead: ClassVar[Em] = measures.UNDER_MASTHEAD

    mark: str = ""  # This one † stands for all the marks in the block.
    id: str = ""  # The id of its HTML element is used to find it on the page.
    panel: Panel | None = None  # This has its own colour and classes, and those round it.
    spans: bool = False  # It takes the width of all its sheet's columns.
    width: float = 0
    first: bool = False  # The block is at the top of a column.
    stretches: bool = False  # `arrange` sets this from `stretching`.
    count: int = 0  # Stretching has added this many rows or lines.

    @abstractmethod
    def estimated_height(self, room: Room) -> float:
        """Return the height of the arranged block, with what it has added so far but no margin.

        A wrong estimate costs another layout and nothing else. Raises UnknownHeightError if only a
        layout can tell.
        """

    @abstractmethod
    def labelled_words(self) -> Iterable[tuple[str, str]]:
        """Return each text with its label, or with "". The blocks inside it give their own."""

    @abstractmethod
    def stretching(self) -> Stretching:
        """Say how the block uses the room that is left on its page."""

    # Arranging

    def arranged(self, room: Room) -> Sequence["Block"]:
        """Return copies that know their sizes in this room. One too wide may become several."""
        return [self]

    @classmethod  # noqa: B027
    def align(cls, blocks: list[Self], room: Room) -> None:
        """Adjust arranged blocks of this kind that follow one another, so that they line up."""

    def least_width(self, room: Room) -> float:
        """Return the width under which it would have to break words."""
        return 0

    def excess(self) -> str:
        """Say by how much the arranged block is too large for any page of its size, or return "".

        Only a block that cannot be split has an excess.
        """
        return ""

    def margin_above(self, previous: "Block | None", room: Room) -> float:
        """Return the space between this block and the one before it."""
        if self.starts_with_heading:
            return room.mm(room.spacing.section) * measures.HEADING_SIZE
        if (previous and previous.heading_text) or self.keeps_with_previous:
            return room.mm(measures.UNDER_HEADING)
        return room.mm(room.spacing.gap)

    def airy_height(self, room: Room) -> float | None:
        """Return its rough height in em on a card with wide spacing, or None to forbid that."""
        return None

    def spare_row_height(self, room: Room) -> float:
        """Return the height of each blank row, if it stretches by adding rows."""
        return 0

    def shape(self) -> object:
        """Return a value that larger type must not change, such as the figures in each row."""
        return None

    # What it holds

    def inner(self) -> list["Block"]:
        """Return the blocks that it holds."""
        return [block for column in self.inner_columns() for block in column.blocks]

    def inner_columns(self) -> list[InnerColumn]:
        """Return its columns of blocks, if it is only a way to place other blocks."""
        return []

    def excerpts(self) -> Iterable[Excerpt]:
        """Return what it says, for errata. A block that has rows and columns keeps them apart."""
        return (Excerpt(label=label, words=words) for label, words in self.labelled_words())

    def labels_with_values(self) -> Iterable[LabelAttribute]:
        """Return its labels or column heads, each with its values."""
        return ()

    @property
    def heading_text(self) -> str:
        """Return the block's text if it is a heading for the blocks after it, or else ""."""
        return ""

    @property
    def starts_with_heading(self) -> bool:
        return bool(self.heading_text)

    @property
    def ends_with_rule(self) -> bool:
        """Return whether the block ends in a heavy rule, so that ruled rows can follow closely."""
        return False

    # Splitting it between columns and pages

    @property
    def ends(self) -> str:
        """Return "page" or "column" if the block is a break that ends one, or else ""."""
        return ""

    @property
    def keeps_with_next(self) -> bool:
        return False

    @property
    def keeps_with_previous(self) -> bool:
        return False

    def pieces(self) -> Sequence["Block"]:
        """Return the parts that may go to different columns of a sheet."""
        return [self]

    @property
    def length(self) -> int:
        """Return the number of rows or items between which the block can be split."""
        return 0

    def sliced(self, part: slice) -> Self:
        """Return a copy with only these of its rows or items."""
        return self

    def slices(self, parts: Iterable[slice]) -> list[Self]:
        """Return several slices. A block overrides this if they can share some work."""
        return [self.sliced(part) for part in parts]

    def without_head(self) -> Self:
        """Return a copy without its header rows, to follow another slice in the same column."""
        return self

    def gap_between_slices(self, room: Room) -> float | None:
        """Return the space between two slices of it in one column, or None if they cannot join."""
        return 0


B = TypeVar("B", bound=Block)


def every_block(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yield the blocks and those inside them, in reading order."""
    for block in blocks:
        yield block
        yield from every_block(block.inner())


def of_kind(kind: type[B], blocks: Iterable[Block]) -> list[B]:
    """Return the blocks of one kind, from among these and those inside them."""
    return [block for block in every_block(blocks) if isinstance(block, kind)]


def first_excess(blocks: Iterable[Block]) -> str:
    """Return what the first of the arranged blocks that is too large says of itself, or ""."""
    return next(filter(None, (block.excess() for block in every_block(blocks))), "")


def stacked(blocks: Iterable[Block]) -> list[Block]:
    """Return the same blocks one under another, out of their groups."""
    return [
        each
        for block in blocks
        for each in (stacked(block.inner()) if block.inner_columns() else [block])
    ]


def arrange(blocks: Iterable[Block], room: Room, name: str, start: int = 0) -> list[Block]:
    """Return copies of the blocks, sized for the room, with ids numbered from `start`."""
    arranged: list[Block] = []
    for index, block in enumerate(blocks, start):
        for part in replace(block, id=f"{name}-{index}", width=round(room.width, 2)).arranged(room):
            part.panel, part.spans = part.panel or block.panel, block.spans
            arranged.append(part)
    for block in arranged:
        block.stretches = block.stretching() is not Stretching.NONE
    for _, run in groupby(arranged, key=type):
        alike = list(run)
        alike[0].align(alike, room)
    return arranged


def stack_height(blocks: Sequence[Block], room: Room, first_margin: bool = True) -> float:
    """Estimate the height of arranged blocks one under another, with the margins above them."""
    total, previous = 0.0, None
    for block in blocks:
        if own := block.estimated_height(room):
            total += own + (block.margin_above(previous, room) if previous or first_margin else 0)
            previous = block
    return total
