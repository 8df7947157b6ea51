"""What each kind of job lays out. Lengths are in mm, and `bleed` is added round each page."""

from dataclasses import dataclass, field
from typing import Literal

from playaid.blocks.block import Block
from playaid.blocks.pairs import Pair
from playaid.layout.page_data import ArrangedFace, PageBox, PageData, TypeData
from playaid.layout.pictures.cover_picture import Picture
from playaid.parts.emblem import Emblem
from playaid.parts.face import Face, PlainBack
from playaid.parts.shapes import Shape
from playaid.pdf.imposition import Size


@dataclass
class CoverHeading:
    """A heading of an aid's Markdown, in the table of contents."""

    title: str
    page: int
    minor: bool  # it is of the second level


@dataclass
class CoverEntry:
    """One aid in the table of contents."""

    label: str
    title: str
    kind: str  # what it is and holds, where its title does not say
    audience: str
    pages: str
    icon: str = ""
    headings: list[CoverHeading] = field(default_factory=list)


@dataclass
class CoverSection:
    """A headed list on the cover, such as the options in use."""

    heading: str
    blocks: list[Block]


@dataclass
class CoverText:
    """What the cover says below its title."""

    seed: str
    about: str
    contents: list[CoverEntry]
    sections: list[CoverSection]
    credits: list[str]
    motto: str = ""
    points: list[Pair] = field(default_factory=list)  # each an icon and its words
    picture: Picture | None = None
    turns: bool = False  # its sections start its second page
    label_width: float = 0  # of the column of badges, once it is arranged


@dataclass
class SheetContent:
    """A sheet, or with `cover` the pack's cover."""

    face: Face
    size: Size
    footer: str
    bleed: float
    columns: int = 1
    pages: int = 0
    fillable: bool = False
    cover: CoverText | None = None
    bound: bool = False  # a booklet's page, whose number may be at either end of its footer


@dataclass
class Strip:
    """A part of a sheet that no column ends within: some blocks, or a part of its frame."""

    role: Literal["blocks", "masthead", "running-head", "footer"]
    width: float
    blocks: list[Block] = field(default_factory=list)
    face: ArrangedFace | None = None  # for a masthead or a running head
    text: str = ""  # of a footer


@dataclass
class StripStyle:
    """What the strips of one job share."""

    page: PageBox  # their sheet's
    type: TypeData
    form: bool
    bound: bool


@dataclass
class StripsContent:
    """A run of strips, from one sheet or from several."""

    style: StripStyle
    strips: list[Strip]


@dataclass
class ScreenContent:
    """One side of a screen, a page for each panel."""

    face: Face
    size: Size
    panels: int
    footer: str
    bleed: float
    for_players: bool = False
    art: str = ""  # the name by which its pages ask for it


@dataclass
class CardsContent:
    """A run of one deck's cards."""

    size: Size
    cards: list[Face]
    bleed: float


@dataclass
class BacksContent:
    """A run of different backs."""

    size: Size
    backs: list[PlainBack]
    bleed: float


@dataclass
class EmblemsContent:
    """A run of different sides of tokens, or panels of a box."""

    shape: Shape
    emblems: list[Emblem]
    bleed: float
    noun: str  # what they are sides of, for messages


@dataclass
class StampsContent:
    """Lines that are stamped on finished pages, a page for each."""

    style: Literal["digit", "margin"]
    width: float
    # Each is a name, which may be cut short, and then the notes that follow it.
    lines: list[list[str]] = field(default_factory=list)


@dataclass
class TemplateContent:
    """Pages that a template draws as they are, with no fitting."""

    template: str
    data: PageData


Content = (
    SheetContent
    | StripsContent
    | ScreenContent
    | CardsContent
    | BacksContent
    | EmblemsContent
    | StampsContent
    | TemplateContent
)
DIGITS = StampsContent("digit", 4, [[digit] for digit in "0123456789"])
