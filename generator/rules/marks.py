"""Emphasis and drawn symbols inside page text.

They travel as control characters. The readers strip those from every file, so a name can be
joined, cut and passed through formulas and still never turn into markup.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

BOLD, ITALIC, SYMBOL = "\x02", "\x03", "\x04"
HOUSE, RULING = "†", "‡"
LEGEND = {HOUSE: "house content, not from the rules", RULING: "a ruling where the rules are silent"}

BOX_STYLES = ("plain", "heavy", "dotted", "round", "large")
SUITS = ("spades", "hearts", "diamonds", "clubs")

_MARK = re.compile(f"({BOLD}|{ITALIC}|{SYMBOL}[^{SYMBOL}]*{SYMBOL})")


class Span(NamedTuple):
    """A run of text, or a drawn symbol and its detail.

    The symbols: `die` (its face), `box` (one of BOX_STYLES), `suit` (one of SUITS), `line` (a
    writing line, by its length in mm) and `quiet` (text in a lighter voice).
    """

    text: str
    bold: bool
    italic: bool
    symbol: str = ""


def symbol(kind: str, detail: object) -> str:
    return f"{SYMBOL}{kind}:{plain(str(detail))}{SYMBOL}"


def spans(text: str) -> Iterator[Span]:
    bold = italic = False
    for piece in _MARK.split(text):
        if piece == BOLD:
            bold = not bold
        elif piece == ITALIC:
            italic = not italic
        elif piece.startswith(SYMBOL):
            kind, _, detail = piece.strip(SYMBOL).partition(":")
            yield Span(detail, bold, italic, kind)
        elif piece:
            yield Span(piece, bold, italic)


def plain(text: str) -> str:
    """The words alone, for bookmarks, JSON and the terminal."""
    return "".join(span.text for span in spans(text) if span.symbol not in ("box", "line"))
