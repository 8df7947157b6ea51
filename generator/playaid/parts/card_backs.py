"""What a `back` means, as a key of an aid or a cell of a list: a picture, a title or rules."""

import re

from playaid.blocks.filling import Filler
from playaid.blocks.page_scope import PageScope
from playaid.model.source_text import Template
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value
from playaid.parts.face import PlainBack
from playaid.positions import Place, place_of

_PICTURE = re.compile(r".*\.(png|jpe?g|svg|gif|webp|tiff?|bmp|pdf)", re.IGNORECASE)
_LONGEST_TITLE = 40  # characters
_SENTENCE = re.compile(r"\S\s+\S.*[.!?。][\"'”’)]?$")


def back_picture(words: str, filler: Filler, near: Place) -> str:
    """The file that these words name, or "" if they are no picture's path."""
    if not _PICTURE.fullmatch(words.strip()):
        return ""
    return str(filler.file(words.strip(), place_of(words, near)))


def listed_back(card: Value, scope: PageScope, filler: Filler, near: Place) -> PlainBack | None:
    """The back that a card of a list has in its `back` column, if it has one."""
    if not (isinstance(card, Record) and "_face" in card and card.get("back")):
        return None
    if picture := back_picture(card["back"], filler, near):
        return PlainBack(picture=picture)
    words = scope.plus(card=card).text(Template("$(card.back)", near))
    is_rules = "\n" in words or len(plain(words)) > _LONGEST_TITLE or _SENTENCE.search(plain(words))
    return PlainBack(text=words, own=True) if is_rules else PlainBack(title=words, own=True)
