"""A rolled pack as plain data: all that printing is told.

Every `str` that reaches a page may hold the marks of `generator.rules.marks` and line breaks.
An empty string, list or zero means that the thing is absent.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypedDict

from generator.reading.problems import Place

Audience = Literal["referee", "players"]


class Box(TypedDict):
    """One box of a track. A `large` one holds a die, a marker or a written number."""

    style: str  # one of marks.BOX_STYLES
    ticked: bool
    text: str  # inside the box
    caption: str  # under it


class Cell(TypedDict):
    text: str
    sub: str  # a quieter second line
    style: Literal["plain", "strong", "big", "quiet"]
    boxes: list[Box]
    bar: float | None  # 0 to 1, drawn before the text
    shaded: bool
    write: bool  # left for writing in


class Column(TypedDict):
    head: str
    align: Literal["left", "centre", "right"]
    width: int  # percent of the grid; columns without one share the rest by their content


class Row(TypedDict):
    cells: list[Cell]
    shaded: bool


class Pair(TypedDict):
    label: str
    value: str


class Node(TypedDict):
    """A box in a tree."""

    text: str
    sub: str
    strong: bool
    children: list["Node"]


class Counter(TypedDict):
    text: str
    sub: str
    count: int
    style: Literal["solid", "outline", "tint"]


class Heading(TypedDict):
    """Stays with the block that follows it."""

    kind: Literal["heading"]
    text: str
    label: str  # a small badge, as on the card that this section belongs to


class Paragraphs(TypedDict):
    kind: Literal["text"]
    paragraphs: list[str]
    style: Literal["plain", "lead", "note", "callout"]


class Markdown(TypedDict):
    """CommonMark with tables. HTML in it prints as typed."""

    kind: Literal["markdown"]
    source: str


class Pairs(TypedDict):
    """Labelled values.

    `figures` are big numbers side by side, `fields` are ruled rows of label and value, and
    `entries` are writing lines, `across` to a row. An entry with a value prints it on the line.
    """

    kind: Literal["figures", "fields", "entries"]
    pairs: list[Pair]
    across: int


class Items(TypedDict):
    kind: Literal["steps", "list"]  # numbered, or not
    items: list[str]


class Grid(TypedDict):
    """Any table: a roster, odds, a log. It runs over pages with its header."""

    kind: Literal["grid"]
    columns: list[Column]  # when no column has a head, there is no header row
    rows: list[Row]
    spare: Row | None  # repeated to use up the space left on the last page


class Track(TypedDict):
    kind: Literal["track"]
    text: str  # before the boxes
    boxes: list[Box]


class Notes(TypedDict):
    """Writing lines. With no count: as many as the page or card has room for, perhaps none."""

    kind: Literal["notes"]
    heading: str
    lines: int


class Tree(TypedDict):
    kind: Literal["tree"]
    roots: list[Node]


class Counters(TypedDict):
    """Squares to cut out."""

    kind: Literal["counters"]
    size: int  # mm
    counters: list[Counter]


class Image(TypedDict):
    kind: Literal["image"]
    path: str  # absolute, and inside one of the document's folders
    height: int  # mm; 0 leaves it to the theme


class Group(TypedDict):
    """Blocks side by side, a list per column; or, with one column, kept on one page if they fit."""

    kind: Literal["group"]
    columns: list[list["Block"]]


Block = (
    Heading
    | Paragraphs
    | Markdown
    | Pairs
    | Items
    | Grid
    | Track
    | Notes
    | Tree
    | Counters
    | Image
    | Group
)


class Face(TypedDict):
    """The front of a card, or the content of a sheet."""

    kicker: str
    title: str
    label: str
    blocks: list[Block]
    foot: str  # a quiet last line; on a sheet it joins the footer


class Sheet(TypedDict):
    """Starts a new page, and runs on over as many as it needs."""

    layout: Literal["sheet"]
    audience: Audience
    face: Face
    columns: int  # 1 to 3
    landscape: bool
    pages: int  # shrink the type to fit this many; 0 for no limit
    fillable: bool  # its entries, boxes, notes and write cells are form fields
    handout: bool  # cut up or handed over, so it shares no leaf with another sheet


class Deck(TypedDict):
    layout: Literal["cards"]
    audience: Audience
    size: tuple[float, float]  # width and height, mm
    back: str  # the one title on every back
    cards: list[Face]


@dataclass(frozen=True)
class Aid:
    id: str
    title: str
    kind: str  # what sort of aid it is, for the contents: "Fight sheet"
    label: str
    parts: list[Sheet | Deck]
    place: Place  # in the pack file, for problems that only show when it is laid out


@dataclass(frozen=True)
class Cover:
    about: str  # Markdown, for the referee's eyes
    options: list[Pair]
    rulings: list[str]
    credits: list[str]


@dataclass(frozen=True)
class Settings:
    paper: Literal["a4", "letter", "a5"] = "a4"
    sides: Literal["one", "long-edge", "short-edge", "fold"] = "one"
    offset: tuple[float, float] = (0, 0)  # mm by which backs are moved right and down
    theme: Path | None = None  # its folder


@dataclass(frozen=True)
class Document:
    title: str
    seed: str
    game: str  # its title, or empty
    credit: str  # short, for footers
    accent: str  # #rrggbb
    cover: Cover | None
    aids: list[Aid]
    settings: Settings
    folders: list[Path]  # the pack's and the game's: images come from nowhere else
    place: Place
