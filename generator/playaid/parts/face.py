"""Defines the face, the filled content of a sheet or a side of a card, and reads cards' backs."""

import re
from dataclasses import dataclass, field

from playaid.blocks.block import Block, of_kind
from playaid.blocks.filling import Filler
from playaid.blocks.kinds.text import Paragraphs
from playaid.blocks.page_scope import PageScope
from playaid.messages import shown
from playaid.model.source_text import Template
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value
from playaid.positions import Place, place_of

_PICTURE = re.compile(r".*\.(png|jpe?g|svg|gif|webp|tiff?|bmp|pdf)", re.IGNORECASE)
_LONGEST_TITLE = 40  # characters
_SENTENCE = re.compile(r"\S\s+\S.*[.!?。][\"'”’)]?$")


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
    icon: str = field(default="", kw_only=True)  # beside the title, as page text
    band: str = field(default="", kw_only=True)  # the style of a card's head: one of BANDS
    reusable: bool = field(default=False, kw_only=True)  # its boxes and blanks make it no form
    # A card's own, in place of its deck's. A face here is laid out as a front is.
    back: "Face | PlainBack | None" = field(default=None, kw_only=True)

    def name_in_messages(self) -> str:
        """Return this face's name for a message: its label and title, or its first words."""
        texts = (block.paragraphs[0] for block in of_kind(Paragraphs, self.blocks))
        name = f"{self.label} {self.title}".strip() or self.kicker or next(texts, "untitled")
        return shown(plain(name))


def back_picture(words: str, filler: Filler, near: Place) -> str:
    """Return the file that these words name, or "" if they are not the path of a picture."""
    if not _PICTURE.fullmatch(words.strip()):
        return ""
    return str(filler.file(words.strip(), place_of(words, near)))


def listed_back(card: Value, scope: PageScope, filler: Filler, near: Place) -> PlainBack | None:
    """Return the back that a listed card's `back` cell gives: a picture, a title or rules."""
    if not (isinstance(card, Record) and "_face" in card and card.get("back")):
        return None
    if picture := back_picture(card["back"], filler, near):
        return PlainBack(picture=picture)
    words = scope.plus(card=card).text(Template("$(card.back)", near))
    is_rules = "\n" in words or len(plain(words)) > _LONGEST_TITLE or _SENTENCE.search(plain(words))
    return PlainBack(text=words, own=True) if is_rules else PlainBack(title=words, own=True)
