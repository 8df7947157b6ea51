"""Finds the tables and templates that come with playaid, and tells where a file really lies."""

from functools import cache
from pathlib import Path


@cache
def shipped(folder: str) -> Path:
    """Return the folder `tables` or `templates`, in the installed package or else the checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parents[1] / folder


def inside(path: Path, folders: list[Path]) -> Path | None:
    """Return the real file, if it lies in one of the folders once links are followed."""
    try:
        real = path.resolve()
        allowed = any(real.is_relative_to(folder.resolve()) for folder in folders)
        return real if allowed and real.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None
