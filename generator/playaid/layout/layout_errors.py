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
    """The message for a character that cannot be printed."""
    return (
        f"no font has the character {character} (U+{ord(character):04X}); "
        "replace it, or install a font that has it"
    )


def no_pango(error: OSError) -> str:
    """How to install Pango, followed by what went wrong when it was loaded."""
    return f"""printing needs the Pango library, which could not be loaded. To install it:
  Any system:       in playaid's repository, run `conda env create -f environment.yml`,
                    which takes Python and Pango from conda-forge, and activate that environment
  Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:            brew install pango, and on Apple silicon also
                    export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib:$DYLD_FALLBACK_LIBRARY_PATH
  Windows:          install MSYS2 in C:\\msys64, and in its UCRT64 shell run
                    pacman -S mingw-w64-ucrt-x86_64-pango
                    Leave WEASYPRINT_DLL_DIRECTORIES unset, unless MSYS2 is in another folder:
                    then set it to the ucrt64\\bin in that folder
The system said: {error}"""
