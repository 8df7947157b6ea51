"""Finds the places on a laid-out page that can be filled in on screen.

They are known by their classes, so a sheet needs no extra markup and a theme's templates work too.
"""

import io
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from generator.printing.metrics import FONTS

TYPING_FONT = FONTS / "FiraSansCondensed-SemiBold.ttf"
_PT = 0.75  # per CSS pixel
_LINE = 7 * 96 / 25.4  # px above a writing line
_NARROWEST = 14  # px
_SIZE = 10.0  # pt


class Field(NamedTuple):
    """In pt from the bottom left corner of the page."""

    kind: str  # "tick", or how text is aligned: "left", "centre" or "right"
    left: float
    bottom: float
    right: float
    top: float
    size: float = _SIZE
    value: str = ""  # any, for a ticked box
    label: str = ""
    unique: bool = False  # words that are nowhere else on the page


class TypingFont(NamedTuple):
    glyphs: dict[str, int]
    widths: list[int]  # by glyph, in thousandths of an em


@cache
def typing_font() -> TypingFont:
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(TYPING_FONT.read_bytes()))
    # Numbers for names: reading the real ones takes longer than all the rest.
    font.setGlyphOrder(names := [str(at) for at in range(font["maxp"].numGlyphs)])
    em, widths = font["head"].unitsPerEm, font["hmtx"]
    glyphs = {chr(code): int(name) for code, name in sorted(font.getBestCmap().items())}
    return TypingFont(glyphs, [round(widths[name][0] * 1000 / em) for name in names])


def can_be_typed(text: str) -> bool:
    """Whether a field can hold it: one line, with no marks and no borrowed characters."""
    return text.isprintable() and (text.isascii() or set(text) <= typing_font().glyphs.keys())


def find_fields(page: Any) -> list[Field]:
    """`page` is the layout engine's. The fields come in reading order."""
    seen, words = set(), []
    found: list[Field] = []
    for box in page._page_box.children[0].descendants():
        if _is_text(box):
            words.append(box.text if box.style["visibility"] == "visible" else "")
        elif box.element not in seen:
            # The boxes that layout adds inside an element's own share its classes.
            seen.add(box.element)
            if classes := box.element.get("class"):
                found += _fields_of(box, classes.split())
    shown = " ".join(" ".join(words).split())
    return [
        field._replace(
            left=round(field.left * _PT, 2),
            right=round(field.right * _PT, 2),
            bottom=round((page.height - field.bottom) * _PT, 2),
            top=round((page.height - field.top) * _PT, 2),
            unique=field.unique and field.value not in shown,
        )
        for field in found
    ]


def _is_text(box: Any) -> bool:
    return type(box).__name__ == "TextBox"


def _area(box: Any) -> tuple[float, float, float, float]:
    left, top = box.border_box_x(), box.border_box_y()
    return left, top + box.border_height(), left + box.border_width(), top


def _fields_of(box: Any, classes: list[str]) -> Iterator[Field]:
    """In CSS pixels from the top left corner."""
    if "box" in classes:
        if "large" in classes and "ticked" not in classes:
            yield Field("centre", *_area(box), size=12)
        else:
            yield Field("tick", *_area(box), value="Yes" * ("ticked" in classes))
    elif "rule" in classes:
        left, _, right, top = _area(box)
        yield Field("left", left, top, right, top - _LINE)
    elif "blank" in classes:
        left, bottom, right, top = _area(box)
        yield Field("left", left, bottom + 1, right, top - 2, size=box.style["font_size"] * _PT)
    elif "entry" in classes:
        yield from _entry(box)
    elif "unwritten" in classes or ("write" in classes and "boxes" not in classes):
        yield from _cell(box, classes)


def _after_text(box: Any) -> float:
    """Where the visible text in a box ends."""
    texts = filter(_is_text, box.descendants())
    shown = [each for each in texts if each.style["visibility"] == "visible" and each.text.strip()]
    return max((float(each.position_x + each.width) for each in shown), default=0)


def _cell(box: Any, classes: list[str]) -> Iterator[Field]:
    left, bottom, right, top = _area(box)
    left = max(box.content_box_x() if box.element.tag == "dd" else left, _after_text(box))
    align = "centre" if {"centre", "value"} & {*classes} else "left"
    if right - left >= _NARROWEST:
        yield Field("right" if "right" in classes else align, left, bottom, right, top)


def _entry(box: Any) -> Iterator[Field]:
    left, bottom, right, top = _area(box)
    left = max(left, _after_text(box) + 4)
    label = "".join(next(iter(box.element), box.element).itertext())
    typed = [each for each in box.descendants() if "typed" in each.element.get("class", "").split()]
    value = " ".join("".join(typed[0].element.itertext()).split()) if typed else ""
    size = round(box.style["font_size"] * _PT * 1.25, 1)
    if value or right - left >= _NARROWEST:
        top = max(top, bottom - size * 1.3 / _PT)
        unique = any(map(str.isalpha, value))
        yield Field("left", left, bottom, right, top, size, value, label, unique)
