"""Small builders of the documents that layout is given."""

from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.blocks.grids.printed_grid import Grid
from playaid.blocks.heading import Heading
from playaid.blocks.kinds.counters import Counter, Counters
from playaid.blocks.kinds.entries import Entries
from playaid.blocks.kinds.fields import Fields
from playaid.blocks.kinds.figures import Figures
from playaid.blocks.kinds.group import Group
from playaid.blocks.kinds.image import Image
from playaid.blocks.kinds.lists import NumberedList, PlainList
from playaid.blocks.kinds.markdown import Markdown
from playaid.blocks.kinds.notes import Notes
from playaid.blocks.kinds.text import Paragraphs
from playaid.blocks.kinds.track import Track
from playaid.blocks.kinds.tree import Node, Tree
from playaid.blocks.pairs import Pair
from playaid.blocks.tick_boxes import TickBox
from playaid.compose.cover_facts import Cover
from playaid.compose.document import ComposedAid, Document, Settings
from playaid.parts.card_part import Deck
from playaid.parts.face import Face
from playaid.parts.sheet_part import Sheet
from playaid.positions import Place

POKER = (63.5, 88.9)


def box(style="plain", **changes):
    return TickBox(style, **changes)


def cell(text="", **changes):
    return Cell(str(text), **changes)


def row(*cells, shaded=False):
    return GridRow([c if isinstance(c, Cell) else cell(c) for c in cells], shaded)


column = Column


def grid(heads, rows, spare=None):
    columns = [head if isinstance(head, Column) else column(head) for head in heads]
    return Grid(columns=columns, rows=rows, spare=spare)


def heading(text, label=""):
    return Heading(text=text, label=label)


def text(*paragraphs, style="plain"):
    return Paragraphs(paragraphs=list(paragraphs), style=style)


def markdown(source):
    return Markdown(source=source)


def pairs(kind, values, across=0):
    listed = [Pair(label, str(value)) for label, value in values.items()]
    if kind == "fields":
        return Fields(pairs=listed)
    return {"figures": Figures, "entries": Entries}[kind](pairs=listed, across=across)


def items(kind, *lines):
    return {"list": PlainList, "steps": NumberedList}[kind](items=list(lines))


def track(words, boxes):
    return Track(text=words, boxes=boxes)


def notes(title="Notes", lines=0):
    return Notes(heading=title, lines=lines)


def node(words, sub="", *children, strong=False):
    return Node(words, sub, strong, list(children))


def tree(*roots):
    return Tree(roots=list(roots))


def counters(size, *kinds):
    return Counters(size=size, counters=[Counter(*kind) for kind in kinds])


def image(path, height=0):
    return Image(path=str(path), height=height)


def group(*columns):
    return Group(columns=list(columns))


def face(title, *blocks, kicker="", label="", foot=""):
    return Face(kicker, title, label, list(blocks), foot)


def sheet(front, audience="referee", **changes):
    return Sheet(audience, front, **changes)


def deck(cards, audience="referee", size=POKER, back="Contact"):
    return Deck(audience, size, back, list(cards))


def aid(name, *parts, title="", line=1):
    place = Place("pack.yaml", line, 3)
    return ComposedAid(
        name, title or name.capitalize(), "Play aid", name.upper(), list(parts), place
    )


def cover(about="", options=(), rulings=(), credits=()):
    listed = [Pair(label, value) for label, value in options]
    named = {f"ruling_{at}": ruling for at, ruling in enumerate(rulings)}
    return Cover(about, listed, named, list(credits), general=list(named))


def document(*aids, paper="a4", sides="one", offset=(0, 0), theme=None, **changes):
    usual = {
        "title": "Ambush at dusk",
        "seed": "kestrel-41",
        "game": "Skirmish",
        "credit": "Rules by A. Writer",
        "accent": "#3d5c2b",
        "cover": None,
        "folders": [],
        "place": Place("pack.yaml"),
    }
    settings = Settings(paper, sides, offset, theme)
    return Document(aids=list(aids), settings=settings, **{**usual, **changes})


def one_sheet(*blocks, paper="a4", **changes):
    return document(aid("only", sheet(face("Sheet", *blocks), **changes)), paper=paper)


def data_card(number):
    figures = {"Cost": number, "Weight": "3 kg", "Range": "40 m", "Damage": "2d6", "Uses": 4}
    return face(
        f"Item{number:04}",
        pairs("fields", {**figures, "Rarity": "Common"}),
        text(f"Found in crate {number} under a tarpaulin. " + "It works, if it is kept dry. " * 3),
    )
