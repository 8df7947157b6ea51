"""A rolled pack with its blocks filled: all that layout is told.

Every `str` that reaches a page may hold line breaks and the marks of `marks`. An empty string, an
empty list or zero means that the thing is absent.
"""

from dataclasses import dataclass, field
from pathlib import Path

from playaid.blocks.feed_register import Feed
from playaid.blocks.filled import Block, every_block
from playaid.blocks.pairs import Pair
from playaid.blocks.text_block import Paragraphs
from playaid.compose.field_names import FieldNamer
from playaid.messages import shown
from playaid.model.aids import Audience
from playaid.model.marks import plain
from playaid.model.pack_file import Paper, Sides
from playaid.positions import Place


@dataclass(frozen=True)
class PlainBack:
    """The back of a card that has no layout of its own: a title, rules or a picture."""

    title: str = ""
    text: str = ""
    picture: str = ""  # its file; in a job, the name by which its page asks for it
    own: bool = False  # its words are a card's, and not its deck's


@dataclass
class Face:
    """One side of a card, or the content of a sheet."""

    kicker: str  # the small line over the title
    title: str
    label: str  # the badge
    blocks: list[Block]
    foot: str  # a quiet last line; on a sheet it joins the footer
    # A card's own, in place of its deck's. A face here is laid out as a front is.
    back: "Face | PlainBack | None" = field(default=None, kw_only=True)

    def name_in_messages(self) -> str:
        """Its label and title, or else its first words."""
        blocks = every_block(self.blocks)
        texts = (block.paragraphs[0] for block in blocks if isinstance(block, Paragraphs))
        name = f"{self.label} {self.title}".strip() or self.kicker or next(texts, "untitled")
        return shown(plain(name))


@dataclass
class Sheet:
    """Starts a new page, and runs on over as many as it needs."""

    audience: Audience
    face: Face
    columns: int = 1  # up to 3
    landscape: bool = False
    pages: int = 0  # shrink the type to fit this many; 0 for no limit
    fillable: bool = False  # its entries, boxes, notes and empty cells are form fields
    handout: bool = False  # cut up or handed over, so it shares no leaf with another sheet


@dataclass
class Deck:
    audience: Audience
    size: tuple[float, float]  # width and height, mm
    back: str  # the title on the back of each card that has none of its own
    cards: list[Face]
    back_picture: str = ""  # a file that takes the place of that title
    numbers: list[int] = field(default_factory=list)  # of the item that each card shows, or 0


@dataclass(frozen=True)
class ComposedAid:
    id: str
    title: str
    kind: str  # what sort of aid it is, for the contents: "Fight sheet"
    label: str
    parts: list[Sheet | Deck]
    place: Place  # in the pack file, for problems that only show when it is laid out
    feeds: dict[int, Feed] = field(default_factory=dict)  # by the keys that its blocks hold
    left_out: list[Sheet | Deck] | None = None  # its other parts, if only chosen cards print

    @property
    def sheets(self) -> list[Sheet]:
        return [part for part in self.parts if isinstance(part, Sheet)]

    @property
    def decks(self) -> list[Deck]:
        return [part for part in self.parts if isinstance(part, Deck)]


@dataclass(frozen=True)
class Cover:
    about: str  # Markdown, for the referee's eyes
    options: list[Pair]
    rulings: list[str]
    credits: list[str]


@dataclass(frozen=True)
class Settings:
    paper: Paper = "a4"
    sides: Sides = "one"
    offset: tuple[float, float] = (0, 0)  # mm by which backs are moved right and down
    theme: Path | None = None  # its folder
    gap: float = 0  # mm of blank paper between cards, at home
    bleed: float = 0  # mm round each card, at home
    profile: bytes | None = None  # the printer's ICC profile, for a press


@dataclass(frozen=True)
class Document:
    title: str
    seed: str
    game: str  # its title, or empty
    credit: str  # short, for footers
    accent: str  # #rrggbb
    cover: Cover | None
    aids: list[ComposedAid]
    settings: Settings
    folders: list[Path]  # the pack's and the game's: images come from nowhere else
    place: Place
    field_namer: FieldNamer = field(default_factory=FieldNamer)
    icons: dict[str, Path] = field(default_factory=dict)  # the pack's own pictures, by name
