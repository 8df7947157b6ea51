"""Emphasis, drawn symbols and the marks of provenance inside page text.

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
# One of those may carry the name of what it marks, between two characters that are stripped too.
_NAME = "\ufeff"
PROVENANCE = re.compile(f"({_OURS}[†‡])(?:{_NAME}([^{_NAME}]*){_NAME})?")

BOX_STYLES = ("plain", "heavy", "dotted", "round", "large")
SUITS = ("spades", "hearts", "diamonds", "clubs")

_MARK = re.compile(f"({BOLD}|{ITALIC}|{SYMBOL}[^{SYMBOL}]*{SYMBOL})")
# Control characters print nothing, and the page markup is made of them.
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_ICON = re.compile(rf"(?:{SYMBOL}|\\u0004)icon:([\w-]+)")
_QUIET = f"{SYMBOL}quiet:"
_STYLES = str.maketrans("", "", BOLD + ITALIC)
_UNPRINTED = re.compile(f"{_OURS}|{_NAME}[^{_NAME}]*{_NAME}")


class TextSpan(NamedTuple):
    """A run of text, or a drawn symbol and its detail.

    The symbols: `die` (its face), `box` (one of BOX_STYLES), `suit` (one of SUITS), `line` (a
    writing line, by its length in mm), `icon` (its name), `quiet` (text in a lighter voice) and
    `provenance` (a card's one †).
    """

    text: str
    bold: bool
    italic: bool
    symbol: str = ""


def symbol(kind: str, detail: object) -> str:
    """A drawn symbol, as the control characters that carry it in page text."""
    pieces = _MARK.split(str(detail))
    words = "".join(plain(piece) if at % 2 else piece for at, piece in enumerate(pieces))
    return f"{SYMBOL}{kind}:{words}{SYMBOL}"


def named(mark: str, name: str) -> str:
    """A † or ‡ that carries the name of what it marks. No mark stays no mark."""
    return f"{mark}{_NAME}{name}{_NAME}" if mark and name else mark


def has_provenance(text: str) -> bool:
    return _OURS in text


def without_provenance(text: str) -> str:
    """The text without our † and ‡. Those that a user typed stay."""
    return PROVENANCE.sub("", text) if has_provenance(text) else text


def spans(text: str) -> Iterator[TextSpan]:
    """Page text split into runs of one style, and symbols."""
    bold = italic = False
    for piece in _MARK.split(_UNPRINTED.sub("", text)):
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
    return text if text.isprintable() else _UNPRINTED.sub("", text).translate(_STYLES)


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
