"""Reads the values of a box's keys, once their placeholders are filled.

Each function raises a ValueError that says what the key takes.
"""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple, TypeVar, cast

from playaid.mends import Example, Message
from playaid.messages import shown, suggestion
from playaid.model.units import SAFE_ZONE
from playaid.model.values import fold
from playaid.typography.measures import SMALLEST_ON_PURPOSE

T = TypeVar("T")
_NUMBER = r"\d{1,9}(?:[.,]\d{1,9}|/[1-9]\d{0,20})?"
_TERM = re.compile(rf"([+-]?)({_NUMBER})(%|mm|pt|°|)")
_THEME_COLOURS = ("accent", "tint", "ink", "paper", "quiet")
_HEX = re.compile(r"#[0-9a-f]{3}|#?[0-9a-f]{6}|#[0-9a-f]{8}")
_USUAL_BORDER = 0.3
_LARGEST_TYPE = 400
_MOST_BOXES = 200
ALIGNS = {"left": "left", "centre": "center", "center": "center", "right": "right"}
ALIGNS |= {"justify": "justify"}
VALIGNS = {"top": 0.0, "middle": 0.5, "centre": 0.5, "center": 0.5, "bottom": 1.0}
FITS = {"cover": "cover", "contain": "contain"}
_WEIGHTS = {"regular": 400, "bold": 600, "heavy": 800}


class BoxBounds(NamedTuple):
    """Holds a rectangle, in mm from the top left corner of the cut card."""

    x: float
    y: float
    width: float
    height: float

    def __deepcopy__(self, memo: object) -> "BoxBounds":
        """Return the same object. It is immutable, and a large deck has thousands to copy."""
        return self

    def inset(self, across: float, down: float) -> "BoxBounds":
        x, y, width, height = self
        return BoxBounds(x + across, y + down, width - 2 * across, height - 2 * down)


class TypeStyle(NamedTuple):
    """Holds the meaning of a box's `style` key."""

    weight: int = 400
    italic: bool = False
    capitals: bool = False


def number(text: str, unit: str = "mm", whole: float | None = None) -> float:
    """Parse a number or a sum, such as `4.5`.

    If `whole` is given, percentages of it are allowed, as in `100% - 10`.
    """
    squeezed = "".join(text.replace("−", "-").split())
    terms = _TERM.findall(squeezed)
    units = ("", unit) if whole is None else ("", unit, "%")
    sums = all(sign for sign, *_ in terms[1:]) and all(term[2] in units for term in terms)
    if not terms or not sums or "".join(map("".join, terms)) != squeezed:
        raise ValueError(f"{shown(text)} is not a number of {unit.replace('°', 'degrees')}")
    scales = {"%": (whole or 0) / 100}
    return round(
        sum(float(Fraction(s + n.replace(",", "."))) * scales.get(u, 1) for s, n, u in terms), 3
    )


def length(text: str) -> float:
    """Parse a length in mm, which must not be negative."""
    if (mm := number(text)) < 0:
        raise ValueError(f"{shown(text)} is less than 0")
    return mm


def bounds(text: str, card: tuple[float, float]) -> BoxBounds:
    """Parse `x, y, width, height`, or the name of an area of the card."""
    cut = BoxBounds(0, 0, *card)
    if named := {"full": cut, "safe": cut.inset(SAFE_ZONE, SAFE_ZONE)}.get(fold(text)):
        return named
    if len(parts := text.strip("[] ").split(",")) != 4:
        wrong = f"write full, safe or four numbers in mm, not {shown(text)}"
        raise ValueError(Message(wrong, Example("[x, y, width, height]")))
    found = BoxBounds(*(number(part, whole=card[at % 2]) for at, part in enumerate(parts)))
    if min(found.width, found.height) <= 0:
        raise ValueError("its width and height must be more than 0")
    return found


def count(text: str) -> int:
    """Parse the number of a track's boxes or of a clock's segments."""
    if not (text.isascii() and text.isdecimal() and 1 <= int(text[:9]) <= _MOST_BOXES):
        raise ValueError(f"write a whole number from 1 to {_MOST_BOXES}, not {shown(text)}")
    return int(text)


def type_size(text: str) -> float:
    if not SMALLEST_ON_PURPOSE <= (size := number(text, "pt")) <= _LARGEST_TYPE:
        raise ValueError(
            f"type is from {SMALLEST_ON_PURPOSE:g} to {_LARGEST_TYPE} pt, not {size:g}"
        )
    return size


def type_style(text: str) -> TypeStyle:
    names = [*_WEIGHTS, "italic", "capitals"]
    words = [choice(word, zip(names, names, strict=True)) for word in _words(text)]
    weight = max((_WEIGHTS.get(word, 400) for word in words), default=400)
    return TypeStyle(weight, "italic" in words, "capitals" in words)


def colour(text: str) -> str:
    """Parse a colour and return it as CSS. Return "" for `none`."""
    from PIL.ImageColor import colormap

    name = "".join(text.lower().split())
    if name in _THEME_COLOURS:
        return f"var(--{name})"
    if _HEX.fullmatch(name):
        return "#" + name.removeprefix("#")
    if name in colormap or name == "none":
        return "" if name == "none" else name
    raise ValueError(f'{shown(text)} is not a colour; write it like "#14505c", white or accent')


def is_dark(css: str) -> bool:
    """Return whether white text reads better than black on this result of `colour`."""
    from PIL.ImageColor import getcolor

    if css.startswith("var("):
        return css not in ("var(--tint)", "var(--paper)")
    grey, opacity = cast(tuple[int, int], getcolor(css, "LA"))
    return grey < 140 and opacity > 127


def border(text: str) -> tuple[float, str]:
    """Parse a border. Return its width in mm, and its colour or ""."""
    width, tint = _USUAL_BORDER, ""
    for word in _words(text):
        if word[0] in "0123456789-" and not _HEX.fullmatch(word.lower()):
            width = length(word)
        elif not (tint := colour(word)):
            return 0, ""
    return width, tint


def padding(text: str) -> tuple[float, float]:
    """Parse a padding. Return the mm above and below, and the mm at each side."""
    if not 1 <= len(lengths := [length(word) for word in _words(text)]) <= 2:
        raise ValueError("write one length, or [above and below, at the sides]")
    return lengths[0], lengths[-1]


def choice(text: str, meanings: Iterable[tuple[str, T]]) -> T:
    choices = dict(meanings)
    if fold(text) not in choices:
        raise ValueError(Message(f"{shown(text)} is not a choice here", suggestion(text, choices)))
    return choices[fold(text)]


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"\s*,\s+|\s+|,(?!\d)", text) if word]
