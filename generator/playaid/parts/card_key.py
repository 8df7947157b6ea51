"""Makes the key to the icons that stand for labels on a deck's cards."""

from collections.abc import Iterable
from math import ceil

from playaid.blocks.block import Block, of_kind
from playaid.blocks.design.filling import Size
from playaid.blocks.kinds.fields import Fields
from playaid.blocks.kinds.group import Group
from playaid.blocks.pairs import Pair, after_icon
from playaid.model.text import inline
from playaid.model.text.language import Language
from playaid.parts.face import Face
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import line_count

_IN_ONE_COLUMN = 10
# In mm, and on the safe side: a key must never fail to fit.
_MARGINS, _HEAD, _LINE, _ICON, _TWO_COLUMNS = 7, 14, 3.8, 8, 50


def key_of(cards: Iterable[Face]) -> dict[str, str]:
    """Return the labels that each icon stands for on these cards, in the order of first use."""
    sides = [side for card in cards for side in (card, card.back) if isinstance(side, Face)]
    labels: dict[str, dict[str, None]] = {}
    for block in of_kind(Fields, (block for side in sides for block in side.blocks)):
        for pair in block.pairs:
            if pair.icon and (label := " ".join(inline.plain(pair.label).split())):
                labels.setdefault(pair.icon, {})[label] = None
    return {icon: " / ".join(words) for icon, words in labels.items()}


def key_line(key: dict[str, str]) -> str:
    """Return the key as one line of page text."""
    return "\u2002".join(after_icon(icon, label) for icon, label in key.items())


def key_cards(key: dict[str, str], deck: str, size: Size, language: Language) -> list[Face]:
    """Return the key as a card headed with the deck's name, or as several if cards are small."""
    width, height = (side - _MARGINS for side in size)
    head = _HEAD + _LINE * line_count(deck, SMALLEST, width, 600, capitals=0.1)
    head = head if height > 2 * head else 0
    across = 2 if len(key) > _IN_ONE_COLUMN and width > _TWO_COLUMNS else 1
    pairs = [Pair("", label, icon=icon) for icon, label in key.items()]
    lines = (line_count(pair.value, SMALLEST, width / across - _ICON) for pair in pairs)
    each = across * max(1, int((height - head) / (_LINE * max(lines, default=1))))
    kicker, title, band = (deck, language.say("key"), "plain") if head else ("", "", "")
    return [
        Face(kicker, title, "", _in_columns(pairs[start : start + each], across), "", band=band)
        for start in range(0, len(pairs), each)
    ]


def _in_columns(pairs: list[Pair], across: int) -> list[Block]:
    if across == 1:
        return [Fields(pairs=pairs)]
    half = ceil(len(pairs) / 2)
    return [Group(columns=[[Fields(pairs=part)] for part in (pairs[:half], pairs[half:]) if part])]
