"""The YAML of one file in a game's folder, or of a referee's own file of tables."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from playaid.model.aids import Aid
from playaid.model.block_spec import BlockSpec, Line, Repeated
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
    text: Template


class CoverSpec(Model):
    """A picture made of a pattern and icons, and the game in a few words."""

    pattern: Annotated[Pattern, one_of(Pattern)] = "squares"
    emblem: Words = "dice-multiple"
    """The large icon."""
    icons: list[Words] = Field(default=[], max_length=10)
    """Smaller ones, which are set in the pattern from left to right."""
    motto: Template = NO_TEXT
    """One line under the title."""
    points: list[CoverPoint] = Field(default=[], max_length=4)
    """The core rule, side by side."""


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
    about: Words = ""
    accent: Annotated[Words, AfterValidator(_colour)] = ACCENT
    """One dark colour."""
    credit: Words = ""
    """A few words for the footers."""
    credits: Several = []
    """For the cover."""
    language: Annotated[Words, AfterValidator(_language_tag)] = ""
    """That of its own text, such as en. By default, the pack's."""
    cover: CoverSpec = CoverSpec()
    aids: Several = []
    """The order of its aids in lists and in a new pack. Those left out follow."""


class TableEntry(TableSpec):
    """Rows keyed by roll or by name, or listed with even chances."""

    extend: bool = False
    """Add these rows to the game's table of this name, in place of replacing it."""


class TableFile(Versioned):
    tables: dict[Words, TableEntry] = {}


class GameFile(TableFile):
    game: GameInfo | None = None
    options: dict[Words, Option] = {}
    """Variants of the rules, which a pack chooses."""
    rulings: dict[Words, Line] = {}
    """What we decided where the rules are silent."""
    values: dict[Words, Data] = {}
    """Numbers and dice, typed once."""
    rules: dict[Words, Rule] = {}
    records: dict[Words, Recipe] = {}
    blocks: dict[Words, list[BlockSpec]] = {}
    """Lists of blocks that aids include by name."""
    aids: dict[Words, Aid] = {}
    examples: dict[Words, Example] = {}
