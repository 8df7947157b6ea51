"""Defines what each kind of job lays out. Lengths are in mm, and `bleed` surrounds each page."""

from dataclasses import dataclass, field
from typing import Literal

from playaid.blocks.block import Block
from playaid.blocks.pairs import Pair
from playaid.layout.page_data import ArrangedFace, PageData, PageFrame, TypeData
from playaid.layout.pictures.cover_picture import CoverPicture
from playaid.parts.emblem import Emblem
from playaid.parts.face import Face, PlainBack
from playaid.parts.shapes import Shape
from playaid.pdf.imposition import Size, sheet_margin


@dataclass
class CoverHeading:
    """Holds a heading of an aid's Markdown, for the table of contents."""

    title: str
    page: int
    minor: bool  # The heading is of the second level.


@dataclass
class CoverEntry:
    """Describes one aid in the table of contents."""

    label: str
    title: str
    kind: str  # This says what the aid is and holds, if its title does not.
    audience: str
    pages: str
    icon: str = ""
    headings: list[CoverHeading] = field(default_factory=list)


@dataclass
class CoverSection:
    """Holds a headed list on the cover, such as the options in use."""

    heading: str
    blocks: list[Block]


@dataclass
class CoverText:
    """Holds what the cover says below its title."""

    seed: str
    about: str
    contents: list[CoverEntry]
    sections: list[CoverSection]
    credits: list[str]
    motto: str = ""
    author: str = ""
    points: list[Pair] = field(default_factory=list)  # Each is an icon and its words.
    picture: CoverPicture | None = None
    turns: bool = False  # The sections start on the cover's second page.
    label_width: float = 0  # Arranging sets this width for the column of badges.


@dataclass
class SheetContent:
    """Holds a sheet, or the pack's cover if `cover` is set."""

    face: Face
    size: Size
    footer: str
    bleed: float
    columns: int = 1
    pages: int = 0
    fillable: bool = False
    cover: CoverText | None = None
    # The sheet is in a booklet, so its page number may be at either end of the footer.
    bound: bool = False
    two_sided: bool = False  # Its footers say which is the front and which the back.
    numbered: bool = True
    own_margin: float = 0

    @property
    def margin(self) -> float:
        return self.own_margin or sheet_margin(self.size)


@dataclass
class DesignedSheetContent:
    """Holds a sheet whose blocks are the designs of its front and of any back."""

    face: Face
    size: Size
    bleed: float
    fillable: bool


@dataclass
class Strip:
    """Holds a piece of a sheet that is never split between columns.

    It is some blocks, such as a heading with its first rows, or else the masthead, the running head
    or the footer.
    """

    role: Literal["blocks", "masthead", "running-head", "footer"]
    width: float
    blocks: list[Block] = field(default_factory=list)
    face: ArrangedFace | None = None  # A masthead or a running head needs this.
    text: str = ""  # A footer needs this.


@dataclass
class StripStyle:
    """Holds what the strips of one job share."""

    page: PageFrame  # This is the page of the strips' sheet.
    type: TypeData
    form: bool
    bound: bool


@dataclass
class StripsContent:
    """Holds a batch of strips, from one sheet or from several."""

    style: StripStyle
    strips: list[Strip]


@dataclass
class ScreenContent:
    """Holds one side of a screen, which takes a page for each panel."""

    face: Face
    size: Size
    panels: int
    footer: str
    bleed: float
    for_players: bool = False
    art: str = ""  # Pages ask for the picture by this name.


@dataclass
class CardsContent:
    """Holds a batch of one deck's cards."""

    size: Size
    cards: list[Face]
    bleed: float


@dataclass
class BacksContent:
    """Holds a batch of different card backs."""

    size: Size
    backs: list[PlainBack]
    bleed: float


@dataclass
class EmblemsContent:
    """Holds a batch of different sides of tokens, or panels of a box."""

    shape: Shape
    emblems: list[Emblem]
    bleed: float
    noun: str  # Messages call each piece by this word.


@dataclass
class StampsContent:
    """Holds lines that are stamped on finished pages. Each is laid out on a page of its own."""

    style: Literal["digit", "margin"]
    width: float
    # Each is a name, which may be cut short, and then the notes that follow it.
    lines: list[list[str]] = field(default_factory=list)


@dataclass
class TemplateContent:
    """Holds data that a template draws as it is, with no fitting."""

    template: str
    data: PageData


Content = (
    SheetContent
    | DesignedSheetContent
    | StripsContent
    | ScreenContent
    | CardsContent
    | BacksContent
    | EmblemsContent
    | StampsContent
    | TemplateContent
)
DIGITS = StampsContent("digit", 4, [[digit] for digit in "0123456789"])
