"""Finds the files of our typeface, and says what text a form field can hold."""

import io
from functools import cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_fira_sans_condensed  # type: ignore[import-untyped]

FONTS = Path(fontpkg_fira_sans_condensed.ROOT) / "files"
WEIGHTS = {400: "Regular", 600: "SemiBold", 800: "ExtraBold"}
TYPING_FONT = FONTS / "FiraSansCondensed-SemiBold.ttf"


class TypingFont(NamedTuple):
    glyphs: dict[str, int]
    widths: list[int]  # These are indexed by glyph, in thousandths of an em.


@cache
def typing_font() -> TypingFont:
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(TYPING_FONT.read_bytes()))
    # Glyphs are named by number, as reading their real names takes longer than all the rest.
    font.setGlyphOrder(names := [str(at) for at in range(font["maxp"].numGlyphs)])
    em, widths = font["head"].unitsPerEm, font["hmtx"]
    glyphs = {chr(code): int(name) for code, name in sorted(font.getBestCmap().items())}
    return TypingFont(glyphs, [round(widths[name][0] * 1000 / em) for name in names])


def can_be_typed(text: str) -> bool:
    """Return whether a form field can hold the text: one line, all in our typeface."""
    return text.isprintable() and (text.isascii() or set(text) <= typing_font().glyphs.keys())
