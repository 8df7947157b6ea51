"""The inline markup of page text: emphasis, drawn symbols, and the marks † and ‡.

Markup travels inside strings as control characters. The readers strip those from every file, so a
user's text can be joined, cut and passed through formulas and still never turn into markup.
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

_CODE = re.compile(f"({BOLD}|{ITALIC}|{SYMBOL}[^{SYMBOL}]*{SYMBOL})")
# Control characters print nothing, and the page markup is made of them.
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_ICON = re.compile(rf"(?:{SYMBOL}|\\u0004)icon:([\w-]+)")
PAGE_NUMBER = re.compile(f"{SYMBOL}page:([^{SYMBOL}]*){SYMBOL}")
_QUIET = f"{SYMBOL}quiet:"
_STYLES = str.maketrans("", "", BOLD + ITALIC)
_UNPRINTED = re.compile(f"{_OURS}|{_NAME}[^{_NAME}]*{_NAME}")


class TextSpan(NamedTuple):
    """A run of text, or a drawn symbol and its detail.

    The symbols: `die` (its face), `box` (one of BOX_STYLES), `suit` (one of SUITS), `line` (a
    writing line, by its length in mm), `icon` (its name), `quiet` (text in a lighter voice),
    `raised` (a footnote's mark), `page` (what it numbers) and `provenance` (a card's one †).
    """

    text: str
    bold: bool
    italic: bool
    symbol: str = ""


def symbol(kind: str, detail: object) -> str:
    """Return the page text for a drawn symbol. `TextSpan` lists the kinds and their details."""
    pieces = _CODE.split(str(detail))
    words = "".join(plain(piece) if at % 2 else piece for at, piece in enumerate(pieces))
    return f"{SYMBOL}{kind}:{words}{SYMBOL}"


def named(mark: str, name: str) -> str:
    """Return a † or ‡ that also carries the name of what it marks. An empty `mark` stays empty."""
    return f"{mark}{_NAME}{name}{_NAME}" if mark and name else mark


def has_provenance(text: str) -> bool:
    """Return whether `text` has a † or ‡ that playaid added."""
    return _OURS in text


def without_provenance(text: str) -> str:
    """Remove the † and ‡ that playaid added. Those that a user typed stay."""
    return PROVENANCE.sub("", text) if has_provenance(text) else text


def spans(text: str) -> Iterator[TextSpan]:
    """Split page text into its symbols and its runs of one style."""
    bold = italic = False
    for piece in _CODE.split(_UNPRINTED.sub("", text)):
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
    """Return `text` ready to follow `before`.

    The codes for bold and italic are toggles, so any that `before` leaves on are removed from
    `text`.
    """
    for code in (BOLD, ITALIC):
        if code in text and before.count(code) % 2:
            text = text.replace(code, "")
    return text


def icons_in(text: str) -> list[str]:
    """Return the names of the icons in page text, or in JSON that holds page text."""
    return _ICON.findall(text)


def cites_pages(text: str) -> bool:
    """Return whether JSON that holds page text has a symbol that stands for a page number."""
    return "\\u0004page:" in text


def plain(text: str) -> str:
    """Return the words without markup, for bookmarks, JSON and the terminal."""
    if text.isprintable():  # so it has no markup
        return str(text)
    return "".join(span.text for span in spans(text) if span.symbol not in ("box", "line"))


def unstyled(text: str) -> str:
    """Return the words and symbols without emphasis or marks' names, for comparing texts."""
    return text if text.isprintable() else _UNPRINTED.sub("", text).translate(_STYLES)


def with_words_changed(text: str, change: Callable[[str], str], first_only: bool = False) -> str:
    """Apply `change` to each run of words, or only the first, and keep the markup round them."""
    pieces = _CODE.split(text)
    for at, piece in enumerate(pieces):
        if piece.startswith(_QUIET):
            pieces[at] = _QUIET + change(piece.removeprefix(_QUIET))
        elif piece and not _CODE.match(piece):
            pieces[at] = change(piece)
        else:
            continue
        if first_only:
            break
    return "".join(pieces)


def clean(text: str) -> str:
    """Return `text` with its accents composed and its invisible characters removed."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def name_as_text(name: str) -> str:
    """Decode a file's name to the same words on every system and in every locale."""
    return clean(name.encode(errors="surrogateescape").decode(errors="replace"))
