"""Estimates how wide text will be, to choose column widths and type sizes before layout.

Letting the layout engine measure every cell costs more than all the rest of a page. A wrong guess
here loses nothing: the text wraps.
"""

import re
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil
from typing import Any, NamedTuple

from playaid.model.text.inline import TextSpan, plain, spans
from playaid.typography import measures
from playaid.typography.fonts import FONTS, WEIGHTS
from playaid.typography.measures import PT, SMALLEST, SpacingName

_TABULAR_DIGIT = 0.53  # em
_METER_CELL = 1.18  # em, with its outline and the gap after it
_BREAKS = re.compile(r"[ \t]+|(?<=\w-)(?=[^\W\d])")


class TypeSize(NamedTuple):
    """Holds the size of body text in pt, and the CSS class of its spacing."""

    size: float
    spacing: SpacingName = "usual"
    # The size is this many pt over the sheet's usual one. A grid may decline them.
    grown: float = 0

    @property
    def small(self) -> float:
        """Return the size of labels and notes, in pt."""
        return max(float(SMALLEST), round(self.size * 0.81, 1))


class Extent(NamedTuple):
    """Holds a text's widths in mm: `least` when wrapped wherever it can be, `most` unwrapped."""

    least: float
    most: float


@dataclass(frozen=True, eq=False)
class Widths:
    """Holds the widths of a theme's characters, in em."""

    by_weight: dict[int, dict[str, float]]
    fallback: dict[str, float]


OUR_WIDTHS = Widths({}, {})
_widths = ContextVar("widths", default=OUR_WIDTHS)
# If this is set, `line_count` assumes that hyphenation fills every line.
hyphenating = ContextVar("hyphenating", default=False)


def measure_with(widths: Widths) -> None:
    """Sets the fonts that `extent` measures with, in this thread."""
    _widths.set(widths)


@cache
def _font(weight: int) -> Any:
    from PIL import ImageFont

    path = FONTS / f"FiraSansCondensed-{WEIGHTS[weight]}.ttf"
    return ImageFont.truetype(path, 1000, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=20_000)
def _word(letters: str, weight: int, widths: Widths) -> float:
    """Return the width of a word, in em."""
    return sum(_advance(letter, weight, widths) for letter in letters)


@lru_cache(maxsize=20_000)
def _advance(character: str, weight: int, widths: Widths) -> float:
    """Return the width of one character, in em."""
    if character in (theirs := widths.by_weight.get(weight, {})):
        return theirs[character]
    if character.isdigit():
        return _TABULAR_DIGIT
    ours = 1.0 if character >= "\u2600" else float(_font(weight).getlength(character)) / 1000
    return ours if character.isascii() else max(ours, widths.fallback.get(character, 0))


def _symbol_width(span: TextSpan, em: float) -> float:
    """Return the width of a drawn symbol, in mm."""
    if span.symbol == "die":
        return em * max(1.6, 0.7 + 0.56 * len(span.text))
    if span.symbol == "line":
        return float(span.text) if span.text.replace(".", "", 1).isdecimal() else 20
    if span.symbol == "icon":
        return em * measures.ICON_SIZE
    if span.symbol == "badge":
        padding = 2 * measures.BADGE_INSET
        return em * (padding + _word(span.text, 800, _widths.get()))
    if span.symbol == "raised":
        return SMALLEST.mm * _word(span.text, 600, _widths.get())
    if span.symbol == "meter":
        return em * _METER_CELL * int(span.text.partition("/")[2])
    if span.symbol in ("suit", "provenance"):
        return em
    if span.text == "large":
        return measures.INLINE_LARGE_TICK_SIZE + 2 * measures.INLINE_LARGE_TICK_GAP
    return measures.TICK_SIZE + 2 * measures.INLINE_TICK_GAP


def extent(text: str, size: float, weight: int = 400, capitals: float | None = None) -> Extent:
    """Estimates the width of text at `size` pt.

    `capitals` is the letter spacing, in em, of text that prints in capitals.
    """
    return _extent(text, size, weight, capitals, _widths.get())


@lru_cache(maxsize=20_000)
def _extent(text: str, size: float, weight: int, capitals: float | None, widths: Widths) -> Extent:
    em = size * PT
    least = most = 0.0
    for line in text.split("\n"):
        word = whole = 0.0
        for span in spans(line):
            if span.symbol not in ("", "quiet", "link"):
                width = _symbol_width(span, em)
                least, whole, word = max(least, width), whole + width, 0
                continue
            heavy = max(weight, 600) if span.bold else weight
            whole += span.text.count(" ") * em * (_advance(" ", heavy, widths) + (capitals or 0))
            letters = span.text if capitals is None else span.text.upper()
            for index, piece in enumerate(_BREAKS.split(letters)):
                width = em * (_word(piece, heavy, widths) + (capitals or 0) * len(piece))
                word = width if index else word + width
                least, whole = max(least, word), whole + width
        most = max(most, whole)
    return Extent(least, most)


def line_count(
    text: str, size: float, width: float, weight: int = 400, capitals: float | None = None
) -> int:
    """Estimates how many lines the text wraps to in `width` mm."""
    count = 0
    for line in text.split("\n") if text else ():
        whole = extent(line, size, weight, capitals).most
        if whole <= width:
            count += 1
        else:
            count += max(2, _wrapped(plain(line), weight, width / whole))
    return count


def text_height(text: str, size: float, width: float, leading: float, weight: int = 400) -> float:
    """Return the height of `text` in mm, wrapped to `width` in type of `size` pt."""
    return line_count(text, size, width, weight) * size * PT * leading


def _wrapped(text: str, weight: int, share: float) -> int:
    """Return how many lines the text takes, if a line is `share` of its unwrapped width."""
    if hyphenating.get():
        return ceil(1 / share)
    widths = _widths.get()
    space = _advance(" ", weight, widths)
    words = [_word(word, weight, widths) + space for word in _BREAKS.split(text)]
    room = max((sum(words) - space) * share + space, 2 * space)
    lines, used = 1, 0.0
    for word in words:
        if used and used + word > room:
            lines, used = lines + 1, 0
        broken, used = divmod(used + word, room)  # A word longer than a line is broken.
        lines += int(broken)
    return lines


def size_to_fit(width_at_one_pt: float, room: float, largest: float, smallest: float) -> float:
    """Return the largest type size, in half points, at which text is no wider than `room`."""
    fits = int(2 * room / width_at_one_pt) / 2 if width_at_one_pt else largest
    return max(SMALLEST, min(largest, max(smallest, fits)))
