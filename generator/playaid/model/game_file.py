"""The YAML of one file in a game's folder, or of a referee's own file of tables."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from playaid.model.aids import Aid
from playaid.model.block_spec import BlockSpec, Line, Repeated
from playaid.model.evening import Evening
from playaid.model.inputs import Option
from playaid.model.recipes import Example, Recipe, Rule
from playaid.model.source_text import NO_TEXT, Template
from playaid.model.tables import TableSpec
from playaid.model.validation import Data, Model, Several, Versioned, Words, one_of

Pattern = Literal["squares", "hexes", "rings", "rays", "chevrons", "contours"]

ACCENT = "#33475b"  # of a pack whose game sets none


class CoverPoint(Repeated):
    """One of the few things to know about a game."""

    icon: Words = ""
    """The name of an icon for this point."""
    text: Template
    """The point's words. They may read `values`, `options` and `rules`."""


class CoverSpec(Model):
    """A picture made of a pattern and icons, and the game in a few words."""

    pattern: Annotated[Pattern, one_of(Pattern)] = "squares"
    """The pattern of the picture, which is drawn in the game's accent."""
    emblem: Words = "dice-multiple"
    """The name of the picture's large icon."""
    icons: list[Words] = Field(default=[], max_length=10)
    """Up to ten small icons, which are set in the pattern from left to right."""
    motto: Template = NO_TEXT
    """One line under the title. It may read `values`, `options` and `rules`."""
    points: list[CoverPoint] = Field(default=[], max_length=4)
    """The core rule in up to four parts, which print side by side."""


def _colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError('write a colour like "#3b5d2a", with the quotes')
    return str(text).lower()


def _language_tag(text: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}(-\w{2,4})*", text, re.IGNORECASE):
        raise ValueError("write the language as a code, such as en, de or pt-BR")
    return text


class GameInfo(Model):
    title: Words = ""
    """The game's name."""
    about: Words = ""
    """A line about the game, for `playaid list` and the workbench."""
    accent: Annotated[Words, AfterValidator(_colour)] = ACCENT
    """A dark colour for headings, badges and bars."""
    credit: Words = ""
    """A few words of credit for the footers."""
    credits: Several = []
    """The credits in full, for the cover."""
    language: Annotated[Words, AfterValidator(_language_tag)] = ""
    """The language of the game's own text, such as en. By default it is the pack's."""
    cover: CoverSpec = CoverSpec.model_construct()  # Validating would build a validator at import.
    """The picture and words on the cover of every pack of the game."""
    aids: Several = []
    """The order of its aids in lists and in a new pack. Those left out follow."""


class TableEntry(TableSpec):
    """Rows keyed by roll or by name, or listed with even chances."""

    extend: bool = False
    """Whether these rows are added to the game's table of this name, and do not replace it."""


class TableFile(Versioned):
    tables: dict[Words, TableEntry] = {}
    """The tables, by name."""


class GameFile(TableFile):
    game: GameInfo | None = None
    """The game's title, credits and cover."""
    options: dict[Words, Option] = {}
    """Variants of the rules, which a pack chooses and formulas read as `options.name`."""
    rulings: dict[Words, Line] = {}
    """What you decided where the rules are silent, each as a sentence for the cover."""
    values: dict[Words, Data] = {}
    """Numbers and dice that are typed once, and read in formulas as `values.name`."""
    rules: dict[Words, Rule] = {}
    """Rolls and calculations that have exact odds."""
    records: dict[Words, Recipe] = {}
    """Things that are only rolled, such as a figure, a unit or an encounter."""
    blocks: dict[Words, list[BlockSpec]] = {}
    """Lists of blocks that aids include by name."""
    aids: dict[Words, Aid] = {}
    """What a pack of this game can make."""
    evening: Evening | None = None
    """What `playaid new` rolls and writes. Without it, a new pack lists the game's aids."""
    examples: dict[Words, Example] = {}
    """Worked examples, which `playaid check` replays."""
