"""Defines the emblem, a name, number, icon or picture on a colour, for tokens and tuck boxes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from playaid.blocks.block import Block
from playaid.blocks.design import box_values
from playaid.blocks.design.filling import named_icon, plain_text
from playaid.blocks.kinds.image import Image
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.mends import Message, framed
from playaid.messages import shown, suggestion
from playaid.model.source_text import NO_KEYWORD, NO_TEXT, Keyword, Template
from playaid.model.values import find_name
from playaid.parts.face import Face, back_picture
from playaid.parts.part_kind import AidContext, PartKind
from playaid.positions import Place

T = TypeVar("T")
# Each differs from the others in grey. Sides take them in this order.
STYLES = ("solid", "outline", "tint", "ringed", "dotted", "double")


@dataclass(kw_only=True)
class Emblem(Face):
    """A face whose `label` is a number, whose `foot` is small print and whose block a picture."""

    style: str = "solid"
    colour: str = ""  # CSS; the accent, if empty
    optional: bool = False  # its words are elsewhere too, so it is left plain if they do not fit

    def plain(self) -> "Emblem":
        """Return an emblem with this one's style and colour, and nothing on it."""
        return Emblem("", "", "", [], "", style=self.style, colour=self.colour)

    def with_back(self, words: str, aid: AidContext, near: Place) -> "Emblem":
        """Return a copy that shows the picture whose path is `words`, or else the words."""
        if picture := back_picture(words, aid.filler, near):
            return replace(self, blocks=[Image(path=picture)])
        return replace(self, title=words)


class EmblemPart(PartKind):
    """A part that shows an emblem."""

    text: Template = NO_TEXT
    """Small print under the title."""
    icon: Keyword = NO_KEYWORD
    """The name of an icon."""
    image: Keyword = NO_KEYWORD
    """A picture's path. It is cropped to the shape."""
    style: Keyword = NO_KEYWORD
    """How the colour is used: solid, outline, tint, ringed, dotted or double."""
    colour: Keyword = NO_KEYWORD
    """Its colour, such as "#14505c", red or accent."""

    def emblem(self, aid: AidContext, scope: PageScope) -> Emblem:
        colour = self.read("colour", scope, "", box_values.colour)
        picture, icon = self._picture(aid, scope), named_icon(self.icon, scope)
        # Ink is saved unless colour is asked for.
        usual = "solid" if colour or picture else "outline"
        style = self.read("style", scope, usual, lambda word: choose(word, STYLES))
        title, text = scope.text(self.title), scope.text(self.text)
        return Emblem("", title, "", picture, text, icon=icon, style=style, colour=colour)

    def read(self, key: str, scope: PageScope, default: T, read: Callable[[str], T]) -> T:
        """Fill in a key's text and convert it with `read`, or return `default` if it is empty.

        A wrong value is reported at the cell that it came from.
        """
        text = plain_text(getattr(self, key), scope)
        try:
            return read(text) if text else default
        except ValueError as error:
            raise fault(text, framed(f"`{key}`: ", str(error)), key=key) from None

    def _picture(self, aid: AidContext, scope: PageScope) -> list[Block]:
        name = plain_text(self.image, scope)
        return [Image(path=str(aid.filler.file(name, name.place)))] if name else []


def choose(word: str, choices: tuple[str, ...]) -> str:
    """Return the choice that `word` names, in any letter case. Raise ValueError if none does."""
    if (found := find_name(word, choices)) is None:
        raise ValueError(Message(f"{shown(word)} is not a choice here", suggestion(word, choices)))
    return found
