"""The icon font, Material Design Icons. Nothing of it is read until an icon is asked for."""

from functools import cache
from pathlib import Path

from playaid.model.values import fold


def icon_name(word: str) -> str:
    """Return the one spelling that `Sword cross`, `sword_cross` and `sword-cross` share."""
    return fold(word).strip("_").replace("_", "-")


@cache
def glyphs() -> dict[str, str]:
    """Return each icon's character, by the icon's name."""
    from fonticon_mdi7 import MDI7

    named = vars(MDI7).items()
    return {name.strip("_").replace("_", "-"): code[-1] for name, code in named if name[0] != "_"}


def font_file() -> Path:
    from fonticon_mdi7 import MDI7

    return Path(MDI7.__font_file__)
