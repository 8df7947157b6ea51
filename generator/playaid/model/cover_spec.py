"""What a game puts on the covers of its packs."""

from typing import Annotated, Literal

from pydantic import Field

from playaid.model.block_spec import Repeated
from playaid.model.source_text import NO_TEXT, Template
from playaid.model.validation import Model, Words, one_of

Pattern = Literal["squares", "hexes", "rings", "rays", "chevrons", "contours"]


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
