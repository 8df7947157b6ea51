"""What `playaid list icons WORD` says."""

from playaid.errors import fault
from playaid.model.text.icon_font import glyphs, icon_name
from playaid.model.text.markup import Markup
from playaid.positions import NOWHERE


def icons_called(word: str) -> list[str]:
    """The font's icons whose names hold every part of the word, the closest first."""
    parts = icon_name(word.strip(": ")).split("-")
    found = [name for name in glyphs() if all(part in name for part in parts)]
    if not found:
        mend = Markup().nearest(word) or "try a shorter or a more general word"
        raise fault(NOWHERE, f"no icon has `{word}` in its name; {mend}")
    return sorted(found, key=lambda name: (not {*parts} <= {*name.split("-")}, len(name), name))
