"""Faults that only show when a pack is laid out."""

from playaid.errors import PlayaidError, Problem
from playaid.positions import Place


class MissingCharactersError(PlayaidError):
    """Characters that no font can print, each with the place of the first aid that uses it."""

    def __init__(self, characters: dict[str, Place], *others: Problem) -> None:
        missing = [Problem(place, no_font_has(each)) for each, place in characters.items()]
        super().__init__(*missing, *others)
        self.characters = characters
        self.others = list(others)  # whatever else was wrong with the same pack


class EndlessLayoutError(Exception):
    """The layout engine went on making pages without getting through their content."""


class RunawayTemplateError(Exception):
    """A theme's template has used up its allowance of time or memory."""


def no_font_has(character: str) -> str:
    return (
        f"no font has the character {character} (U+{ord(character):04X}); "
        "replace it, or install a font that has it"
    )


NO_PANGO = """printing needs the Pango library, which is not installed. To install it:
  Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:            brew install weasyprint
  Windows:          install MSYS2, run `pacman -S mingw-w64-x86_64-pango` in its shell,
                    and set WEASYPRINT_DLL_DIRECTORIES to C:\\msys64\\mingw64\\bin"""
