"""The labels that the forms give to the keys of a pack, and the values that new items start with.

A key that is not listed here is labelled with its name, and explained by its docstring.
"""

import re
from typing import Any, NamedTuple

from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.values import titled


class Label(NamedTuple):
    title: str
    about: str = ""


class Starter(NamedTuple):
    """A block that can be added, with the content that it starts with."""

    title: str
    block: dict[str, Any]


GROUND_LETTERS = (
    "The letters: `.` open, `w` woods, `h` hills, `m` mountains, `s` swamp, `~` water, `f` field, "
    "`t` town, `v` village, `?` rolled"
)
# By `Model.key`, or by the key alone.
LABELS = {
    "label": Label("Badge"),
    "audience": Label("For"),
    "front": Label("Layout"),
    "card": Label("Card size"),
    "icon": Label("Icon", "Its name, such as sword or map-marker"),
    "aside": Label("Note beside the heading"),
    "colour": Label("Colour", "Such as navy or #1f3a5f"),
    "kicker": Label("Small line over the title"),
    "foot": Label("Quiet last line"),
    "landscape": Label("Wider than tall"),
    "markdown": Label("Text", "Markdown, or the name of a .md file"),
    "notes": Label("Over the lines"),
    "lines": Label("Lines", "With 0, they fill the page"),
    "image": Label("Picture"),
    "art": Label("Picture on the players’ side"),
    "players": Label("The players’ side", "Blocks here take the place of the game’s own"),
    "height": Label("Height in mm", "With 0, whatever suits it"),
    "odds": Label("Dice", "Such as 2d6"),
    "blank": Label("Blank rows"),
    "fill": Label("Blank rows to the foot of the page"),
    "chances": Label("With each row’s chance"),
    "show": Label("Columns", "Those to print, parted by commas; by default all"),
    "fold": Label("The rarest numbers share a row"),
    "sub": Label("Second line"),
    "at": Label("At", "Such as 0304 or C4; if empty, it is rolled"),
    "through": Label("Through", "Cells and places, or `roll`"),
    "hidden": Label("Hidden from the players"),
    "ground": Label("Ground", f"A line of letters for each row. {GROUND_LETTERS}"),
    "roll": Label("Rolled ground", "Terrains with their weights, as in: open 8, woods 5"),
    "MapBlockSpec.handout": Label("Add a copy for the players"),
    "MapBlockSpec.checklist": Label("A list of the places", "With boxes to tick, for next week"),
    "PlaceSpec.icon": Label("Symbol", "Such as town, camp or cave"),
    "TrackSpec.label": Label("Words before the boxes"),
    "TrackSpec.text": Label("In the boxes"),
    "TrackSpec.caption": Label("Under the boxes", "For each in turn, parted by commas"),
    "SheetPart.pages": Label("Most pages", "The type shrinks to fit; 0 is no limit"),
    "SheetPart.fillable": Label("Can be filled in on screen"),
    "SheetPart.handout": Label("Is handed over, so its back stays blank"),
    "SheetPart.blocks": Label(
        "On the sheet", "Words print as you type them, but for **bold** and *italic*."
    ),
    "ScreenPart.blocks": Label("The referee’s side", "With no blocks here, it has the usual rules"),
    "Print.cover": Label("A cover with the contents"),
    "Print.reprint": Label("Print everything", "Also the pages that are as they were last week"),
    "Print.booklet": Label("A booklet", "The sheets at half size, to fold and staple"),
    "margin": Label("Margin, in mm"),
    "footer": Label("Your own footer"),
    "span": Label("Spans the columns"),
    "break": Label("Go on to the next"),
    "SheetPart.two_sided": Label("The front and back of one leaf"),
    "Print.quotes": Label("Typographic quotes"),
    "Print.pictures_at": Label("Web address of the pictures", "For Tabletop Simulator"),
    "PackFile.author": Label("Author"),
    "PackFile.keywords": Label("Keywords", "Parted by commas"),
    "CoverArt.image": Label("Cover art"),
    "alt": Label("What the picture shows", "For those who cannot see it"),
    "BestiarySpec.number": Label("Number appearing"),
    "BestiarySpec.sheet": Label("Sheet", "Of a workbook"),
    "BestiarySpec.omit": Label("Columns to leave out", "Parted by commas"),
    "means": Label("Meaning"),
    "heads": Label("Rows of heads", "How many rows at the top are the header"),
    "groups": Label("Heads over several columns"),
    "align": Label("Alignment", "Left, centre or right for each column, parted by commas"),
    "key_heading": Label("Heading of the key", "With one, the key stands beside the chart"),
    "Print.gap": Label("Gap between cards, in mm"),
    "Print.bleed": Label("Bleed round cards, in mm"),
}
# The keys that a form shows at once, in order. The others are under “More”.
FIRST_KEYS = {
    "GridSpec": ("heading", "columns", "grid", "sheet"),
    "TableBlockSpec": ("heading", "table", "key", "chances"),
    "KeyEntry": ("means", "colour", "italic"),
    "NotesSpec": ("notes", "lines"),
    "MapBlockSpec": ("heading", "changes", "handout", "map"),
    "MapSpec": ("ground", "roll", "size", "scale", "places", "roads", "rivers"),
    "TrackSpec": ("boxes", "text", "caption"),
    "CounterSpec": ("text", "count"),
    "TileSpec": ("title", "text", "icon"),
    "LineSpec": ("through",),
    "PlaceSpec": ("name", "at", "icon", "hidden"),
    "PointSpec": ("name", "at"),
    "StopSpec": ("name", "at"),
    **dict.fromkeys(("RegionSpec", "ZoneSpec", "MarkSpec"), ("name", "cells")),
}
# Keys for a game's own aids. A pack that has them keeps them.
UNSHOWN = ("for", "let", "when", "with", "feeds", "adds", "shade", "class", "widths")

_GROUND = "w w . . . h h .\nw . . . . . h .\n. . s s . . . .\nh . s w . w w .\n"
_TABLE = {
    "size": "48x36 in",
    "zones": [
        {"name": "Defenders", "edge": "north", "depth": "6"},
        {"name": "Attackers", "edge": "south", "depth": "6"},
    ],
}
_FLOW = {
    "roll": "Roll a die",
    "high": {"ask": "High enough?", "answers": {"Yes": "done", "No": "roll"}},
    "done": {"end": "Done"},
}
STARTERS = {
    "text": Starter("Text", {"text": "Write here."}),
    "heading": Starter("Heading", {"heading": "Heading", "blocks": []}),
    "steps": Starter("Numbered steps", {"steps": ["First", "Second"]}),
    "flow": Starter("Flowchart", {"flow": _FLOW}),
    "list": Starter("List", {"list": ["One thing", "Another"]}),
    "modifiers": Starter("Modifiers", {"modifiers": ["+1 In cover", "-1 Moving"]}),
    "tiles": Starter("Tiles with icons", {"tiles": [{"title": "Hold", "icon": "shield"}]}),
    "fields": Starter("Labelled rows", {"fields": {"Label": "Words"}}),
    "figures": Starter("Big numbers", {"figures": {"Label": "1"}}),
    "grid": Starter("Rows and columns", {"columns": {"Who": {}, "What": {}}, "grid": [["", ""]]}),
    "table": Starter("A table with its chances", {"table": ""}),
    "odds": Starter("Odds of dice", {"odds": "2d6"}),
    "track": Starter("Boxes to tick", {"track": {"boxes": "10", "style": "large"}}),
    "entries": Starter("Blanks to fill in", {"entries": {"Name": ""}}),
    "notes": Starter("Writing lines", {"notes": "Notes", "lines": "4"}),
    "image": Starter("Picture", {"image": ""}),
    "map": Starter("Map, typed", {"map": {"ground": _GROUND}}),
    "rolled-map": Starter(
        "Map, rolled",
        {"map": {"size": "12x8", "roll": {"open": "8", "woods": "5", "hills": "3"}}},
    ),
    "table-map": Starter("Map, wargame table", {"map": _TABLE}),
    "counters": Starter("Counters to cut out", {"counters": [{"text": "A", "count": "6"}]}),
    "markdown": Starter("Text in Markdown", {"markdown": "Write here."}),
    "break": Starter("Page or column break", {"break": "page"}),
    "side_by_side": Starter(
        "Side by side", {"side_by_side": [[{"text": "On the left."}], [{"text": "On the right."}]]}
    ),
}
BLOCK_TITLES = {kind: starter.title for kind, starter in STARTERS.items()} | {
    "map": "Map",
    "blocks": "Heading",
    "include": "The game’s own",
}
# One item of each list, and what a new one holds.
ITEMS: dict[str, tuple[str, Any]] = {
    "steps": ("Step", ""),
    "list": ("Item", ""),
    "modifiers": ("Modifier", "+1 When"),
    "tiles": ("Tile", {"title": "Title"}),
    "counters": ("Counter", {"text": "A"}),
    "side_by_side": ("Column", [{"text": "Write here."}]),
    "places": ("Place", {"name": "Place"}),
    "regions": ("Region", {"name": "Region"}),
    "labels": ("Label", {"name": "Label", "at": "0202"}),
    "zones": ("Zone", {"name": "Zone", "cells": "0101-0202"}),
    "marks": ("Mark", {"name": "Mark", "cells": "0101"}),
    "stops": ("Stop", {"at": "0101"}),
    **{f"{way}s": (way.title(), "roll") for way in ("river", "stream", "road")},
    **{f"{way}s": (way.title(), "0101 0202") for way in ("track", "railway", "hedge", "wall")},
}
PAIR_NOUNS = {"columns": "Column", "groups": "Group", "key": "Result", "footnotes": "Footnote"}
# A new key of each mapping, and its value.
PAIRS: dict[str, tuple[str, Any]] = {
    "columns": ("Column", {}),
    "groups": ("Group", ""),
    "key": ("Result", ""),
    "chances": ("Chance", ""),
    "footnotes": ("a", "Its words"),
    "letters": ("k", "ruins"),
    "symbols": ("crater", "circle-double"),
}


def in_words(name: str, game: Game) -> str:
    """Return `name` as a label, with capitals for abbreviations that the game writes that way."""
    prose = " ".join([game.info.about, *(option.title for option in game.options.values())])
    short = set(re.findall(r"\b[A-Z]{2,}", prose))
    return " ".join(w.upper() if w.upper() in short else w for w in titled(name).split())


def column_labels(game: Game) -> dict[str, str]:
    """Return the label of each column of any of the game's lists, by its name."""
    inputs = [one for aid in game.aids.values() for one in aid.inputs.values()]
    lists = [*game.options.values(), *inputs]
    columns = {name: column for one in lists for name, column in one.columns.items()}
    return {name: column.title or in_words(name, game) for name, column in columns.items()}


def input_label(name: str, declared: Input, game: Game) -> str:
    """Return an input's title, or else its name. Rows go by the name that formulas use."""
    name = declared.as_.lstrip("_") if declared.as_ and declared.takes_rows else name
    return declared.title or in_words(name, game)
