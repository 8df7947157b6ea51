"""The `ink` filter: page text as HTML, with its emphasis, symbols, icons and line breaks."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape

from playaid.layout.themes.resources import SITE
from playaid.model import icon_font
from playaid.model.marks import TextSpan, spans

_DICE = re.compile(r'(?:<span class="die">[^<]*</span>){2,6}')
_ICON_CLASS = 'class="icon"'


def ink(text: str, symbols: Any, pictures: Mapping[str, str]) -> Markup:
    """`symbols` has a macro for each drawn symbol, and `pictures` the pack's own icons."""
    pieces, space = [], ""
    for span in spans(unicodedata.normalize("NFC", str(text))):
        if span.symbol:
            piece = _symbol(span, symbols, pictures)
            piece, space = (f"<span> </span>{piece}" if space else piece), ""
        else:
            # A space moves to the start of the next span: where one just overhangs the line at
            # the end of its own, WeasyPrint breaks that line after its first word.
            words = space + span.text
            space = " " * words.endswith(" ")
            piece = str(escape(words.rstrip(" "))).replace("\n", "<br>")
        piece = f"<b>{piece}</b>" if span.bold else piece
        pieces.append(f"<i>{piece}</i>" if span.italic else piece)
    pieces.append("<span> </span>" * bool(space))
    return Markup(_DICE.sub(r'<span class="together">\g<0></span>', "".join(pieces)))


def _symbol(span: TextSpan, symbols: Any, pictures: Mapping[str, str]) -> str:
    if span.symbol == "icon":
        return _icon(span.text, pictures)
    return str(getattr(symbols, span.symbol)(span.text))


def _icon(name: str, pictures: Mapping[str, str]) -> str:
    """A kept item may name a picture that its pack has dropped, which then prints as its name."""
    if name in pictures:
        return f'<img {_ICON_CLASS} src="{SITE}images/{quote(pictures[name])}">'
    glyph = icon_font.glyphs().get(name)
    return f"<span {_ICON_CLASS}>{glyph}</span>" if glyph else str(escape(f":{name}:"))


def has_icons(html: str) -> bool:
    return _ICON_CLASS in html


def icon_glyphs(html: str) -> set[str]:
    """The characters of the icon font that stand for icons in it."""
    return set(re.findall(f"<span {_ICON_CLASS}>(.)", html))
