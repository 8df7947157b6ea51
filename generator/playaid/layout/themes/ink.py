"""Defines the `ink` filter, which turns page text and its inline markup into HTML."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from markupsafe import Markup, escape

from playaid.layout.themes.resources import SITE
from playaid.model.text import icon_font
from playaid.model.text.inline import BOLD, ITALIC, SYMBOL, TextSpan, icons_in, spans

_DICE = re.compile(r'(?:<span class="die">[^<]*</span>){2,6}')
_ICON = f"{SYMBOL}(?:icon|suit):[^{SYMBOL}]*{SYMBOL}"
_EMPHASIS = f"[{BOLD}{ITALIC}]*"
_GAP = f"{_EMPHASIS} ?{_EMPHASIS}"
_NUMBER = r"[-+−×x]?d?\d(?:[d\d]|[-+/.,–]\d)*"
# This matches from the left, so that each icon takes one number. A number that touches the icon is
# preferred.
_ICON_WITH_NUMBER = re.compile(
    rf"{_ICON}{_GAP}(?!{_NUMBER}{_EMPHASIS}{_ICON}){_NUMBER}"
    rf"|[\d½¼¾][%+]?(?:{_EMPHASIS}{_ICON}|{_GAP}{_ICON}(?!{_EMPHASIS}\d))"
    rf"|{SYMBOL}[^{SYMBOL}]*{SYMBOL}"
)
_NO_BREAK_SPACE, _WORD_JOINER = "\u00a0", "\u2060"
_ICON_CLASS = 'class="icon"'


def ink(text: str, symbols: Any, pictures: Mapping[str, str]) -> Markup:
    """Return page text as HTML.

    `symbols` has a macro for each drawn symbol, and `pictures` has the pack's own icons.
    """
    text = unicodedata.normalize("NFC", str(text))
    if SYMBOL in text:
        text = _ICON_WITH_NUMBER.sub(lambda found: _unbroken(found[0], pictures), text)
    pieces, space = [], ""
    for span in spans(text):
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


def _unbroken(pair: str, pictures: Mapping[str, str]) -> str:
    """Return a number and its icon, joined so that no line ends between them."""
    icon = re.search(_ICON, pair)
    if not icon or icon[0] == pair:
        return pair
    if " " in pair:
        return pair.replace(" ", _NO_BREAK_SPACE)
    if icons_in(pair) and icons_in(pair)[0] not in pictures:
        return pair  # A character of the icon font is already part of the word.
    return pair.replace(icon[0], _WORD_JOINER + icon[0] if icon.start() else icon[0] + _WORD_JOINER)


def _symbol(span: TextSpan, symbols: Any, pictures: Mapping[str, str]) -> str:
    if span.symbol == "icon":
        return _icon(span.text, pictures)
    return str(getattr(symbols, span.symbol)(span.text))


def _icon(name: str, pictures: Mapping[str, str]) -> str:
    """Return an icon's HTML. A picture that a kept item names may be gone; its name then prints."""
    if name in pictures:
        return (
            f'<img {_ICON_CLASS} src="{SITE}images/{quote(pictures[name])}" alt="{escape(name)}">'
        )
    glyph = icon_font.glyphs().get(name)
    return f"<span {_ICON_CLASS}>{glyph}</span>" if glyph else str(escape(f":{name}:"))


def has_icons(html: str) -> bool:
    return _ICON_CLASS in html


def icon_glyphs(html: str) -> set[str]:
    """Return the characters of the icon font that `html` uses."""
    return set(re.findall(f"<span {_ICON_CLASS}>(.)", html))
