"""Where the tables and templates that come with playaid are."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """`tables` or `templates`: inside an installed package, and at the top of a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parents[1] / folder
