"""The key to the icons that stand for labels on a deck's cards."""

from collections.abc import Iterable
from math import ceil

from playaid.blocks.fields_block import Fields
from playaid.blocks.filled import Block, every_block
from playaid.blocks.group_block import Group
from playaid.blocks.pairs import Pair, after_icon
from playaid.model import marks
from playaid.model.language import Language
from playaid.parts.face import Face

_IN_ONE_COLUMN = 10


def key_of(cards: Iterable[Face]) -> dict[str, str]:
    """What each icon stands for, in the order of first use. One may stand for several labels."""
    sides = [side for card in cards for side in (card, card.back) if isinstance(side, Face)]
    labels: dict[str, dict[str, None]] = {}
    for block in every_block(block for side in sides for block in side.blocks):
        for pair in block.pairs if isinstance(block, Fields) else ():
            if pair.icon and (label := " ".join(marks.plain(pair.label).split())):
                labels.setdefault(pair.icon, {})[label] = None
    return {icon: " / ".join(words) for icon, words in labels.items()}


def key_line(key: dict[str, str]) -> str:
    """The key as one line of page text."""
    return "\u2002".join(after_icon(icon, label) for icon, label in key.items())


def key_card(key: dict[str, str], deck: str, language: Language) -> Face:
    """The key as a card, under the name of its deck."""
    pairs = [Pair("", label, icon=icon) for icon, label in key.items()]
    blocks: list[Block] = [Fields(pairs=pairs)]
    if len(pairs) > _IN_ONE_COLUMN:
        half = ceil(len(pairs) / 2)
        blocks = [Group(columns=[[Fields(pairs=pairs[:half])], [Fields(pairs=pairs[half:])]])]
    return Face(deck, language.say("key"), "", blocks, "", band="plain")
