"""Finds the tables and templates that come with playaid."""

from functools import cache
from pathlib import Path


@cache
def shipped(folder: str) -> Path:
    """Return the folder `tables` or `templates`, in the installed package or else the checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parents[1] / folder
