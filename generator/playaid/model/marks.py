"""Emphasis and drawn symbols inside page text.

They travel as control characters. The readers strip those from every file, so a name can be
joined, cut and passed through formulas and still never turn into markup.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

BOLD, ITALIC, SYMBOL = "\x02", "\x03", "\x04"
# Tells our † and ‡ from those that a user typed, which get no legend. The readers strip it too.
_OURS = "\u200b"
HOUSE, RULING = f"{_OURS}†", f"{_OURS}‡"
LEGEND = {HOUSE: "house content, not from the rules", RULING: "a ruling where the rules are silent"}

BOX_STYLES = ("plain", "heavy", "dotted", "round", "large")
SUITS = ("spades", "hearts", "diamonds", "clubs")

_MARK = re.compile(f"({BOLD}|{ITALIC}|{SYMBOL}[^{SYMBOL}]*{SYMBOL})")
# Control characters print nothing, and the page markup is made of them.
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_ICON = re.compile(rf"(?:{SYMBOL}|\\u0004)icon:([\w-]+)")
_QUIET = f"{SYMBOL}quiet:"
_STYLES = str.maketrans("", "", BOLD + ITALIC + _OURS)


class TextSpan(NamedTuple):
    """A run of text, or a drawn symbol and its detail.

    The symbols: `die` (its face), `box` (one of BOX_STYLES), `suit` (one of SUITS), `line` (a
    writing line, by its length in mm), `icon` (its name) and `quiet` (text in a lighter voice).
    """

    text: str
    bold: bool
    italic: bool
    symbol: str = ""


def symbol(kind: str, detail: object) -> str:
    """A drawn symbol, as the control characters that carry it in page text."""
    words = _OURS.join(map(plain, str(detail).split(_OURS)))
    return f"{SYMBOL}{kind}:{words}{SYMBOL}"


def spans(text: str) -> Iterator[TextSpan]:
    """Page text split into runs of one style, and symbols."""
    bold = italic = False
    for piece in _MARK.split(text.replace(_OURS, "")):
        if piece == BOLD:
            bold = not bold
        elif piece == ITALIC:
            italic = not italic
        elif piece.startswith(SYMBOL):
            kind, _, detail = piece.strip(SYMBOL).partition(":")
            yield TextSpan(detail, bold, italic, kind)
        elif piece:
            yield TextSpan(piece, bold, italic)


def inside(before: str, text: str) -> str:
    """The text without the emphasis that is already on after `before`, which it would turn off."""
    for mark in (BOLD, ITALIC):
        if mark in text and before.count(mark) % 2:
            text = text.replace(mark, "")
    return text


def icons_in(text: str) -> list[str]:
    """The names of the icons in page text, or in JSON that holds some."""
    return _ICON.findall(text)


def plain(text: str) -> str:
    """The words alone, for bookmarks, JSON and the terminal."""
    if text.isprintable():  # so it has no marks
        return str(text)
    return "".join(span.text for span in spans(text) if span.symbol not in ("box", "line"))


def unstyled(text: str) -> str:
    """The words and symbols without their emphasis, for comparing."""
    return text if text.isprintable() else text.translate(_STYLES)


def with_words_changed(text: str, change: Callable[[str], str], first_only: bool = False) -> str:
    """Changes each run of words, or the first, and keeps the emphasis and symbols round them."""
    pieces = _MARK.split(text)
    for at, piece in enumerate(pieces):
        if piece.startswith(_QUIET):
            pieces[at] = _QUIET + change(piece.removeprefix(_QUIET))
        elif piece and not _MARK.match(piece):
            pieces[at] = change(piece)
        else:
            continue
        if first_only:
            break
    return "".join(pieces)


def clean(text: str) -> str:
    """Text as it will print: accents composed, invisible characters gone."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def name_as_text(name: str) -> str:
    """A file's name as the same words, whatever the system and its locale."""
    return clean(name.encode(errors="surrogateescape").decode(errors="replace"))
