"""Makes a digest of everything that can change a page, other than a pack's own data."""

import os
import sys
from functools import cache
from pathlib import Path

from playaid.digest import digest
from playaid.shipped import inside, shipped

_LIBRARY_FOLDERS = (
    *("/usr/lib", "/usr/lib64", "/usr/local/lib", "/opt/homebrew/lib"),
    "C:/msys64/ucrt64/bin",
)
_FONT_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/Library/Fonts", "~/Library/Fonts", "C:/Windows/Fonts"),
)


def fingerprint(theme: Path | None) -> str:
    """Return a digest of the installation, the templates and the theme.

    Templates are read afresh each time, as they may be edited under a running server.
    """
    return digest(_installation(), _folder(shipped("templates")), _folder(theme) if theme else "")


def _folder(folder: Path) -> str:
    parts: list[str | bytes] = []
    for path in sorted(folder.rglob("*")):
        if inside(path, [folder]) if path.is_symlink() else path.is_file():
            parts += [path.relative_to(folder).as_posix(), path.read_bytes()]
    return digest(*parts)


@cache
def _installation() -> str:
    """Return a digest of Python, our code, the libraries and the computer's fonts."""
    code = sorted(Path(__file__).parents[2].rglob("*.py"))
    return digest(
        sys.version,
        *(path.read_bytes() for path in code),
        *_python_libraries(),
        *_text_libraries(),
        *_system_fonts(),
    )


def _python_libraries() -> list[str]:
    """Return each installed library and its version, from folder names, as metadata is slow."""
    return sorted({path.name for folder in sys.path for path in Path(folder).glob("*-*-info")})


def _text_libraries() -> list[str]:
    """Return the names and sizes of Pango's and HarfBuzz's files, without loading them."""
    folders = [*map(Path, _LIBRARY_FOLDERS), Path(sys.prefix, "lib")]
    # Conda on Windows keeps them here, with no "lib" in their names.
    folders.append(Path(sys.prefix, "Library", "bin"))
    folders += Path("/usr/lib").glob("*-linux-*")
    folders += map(Path, filter(None, os.getenv("WEASYPRINT_DLL_DIRECTORIES", "").split(";")))
    return sorted(
        f"{path.name} {path.stat().st_size}"
        for folder in folders
        for start in ("libpango", "libharfbuzz", "pango", "harfbuzz")
        for path in folder.glob(f"{start}*")
        if path.is_file()
    )


def _system_fonts() -> list[str]:
    """Return the file names of the computer's fonts, which print what the typeface lacks."""
    return sorted(
        name
        for folder in _FONT_FOLDERS
        for _, _, names in os.walk(os.path.expanduser(folder))  # noqa: PTH111
        for name in names
    )
