"""How tall a card will be, by estimate, so that only the type size that it needs is laid out."""

import re
from dataclasses import replace

from playaid.blocks.block import Room, stack_height
from playaid.layout.fitting.card_bands import band_height
from playaid.layout.page_data import ArrangedFace, to_json
from playaid.typography import measures
from playaid.typography.measures import PT, SMALLEST
from playaid.typography.metrics import hyphenating, line_count

_FOOT_LINE = 1.4 * SMALLEST * PT  # mm, with the space above it
_DOUBT = 0.2  # of the height of a block whose estimate is not exact
_SLACK = 0.4  # mm
# How much more than its estimate a line may hold. We do not know the widths of a stand-in font.
_KERNED, _STOOD_IN = 1.03, 2
_OTHER_SCRIPTS = re.compile(r"[^\W\x00-\u052f\u1e00-\u2bff]")  # letters past Latin and Cyrillic


def least_height(face: ArrangedFace, room: Room, hyphenates: bool) -> float:
    """In mm between its margins, if all that is in doubt goes its way.

    Raises UnknownHeightError if only a layout can tell.
    """
    before = hyphenating.set(hyphenates)
    try:
        return _height(face, room, _STOOD_IN if _OTHER_SCRIPTS.search(to_json(face)) else _KERNED)
    finally:
        hyphenating.reset(before)


def _height(face: ArrangedFace, room: Room, more: float) -> float:
    room = room._replace(width=room.width * more)
    blocks = [replace(block, width=block.width * more) for block in face.blocks]
    rough = sum(block.estimated_height(room) for block in blocks if not block.exact_height)
    head = band_height(face, room) if face.band else _head_height(face, room)
    foot = line_count(face.foot, SMALLEST, room.width) * _FOOT_LINE
    return head + stack_height(blocks, room) + foot - rough * _DOUBT - _SLACK


def _head_height(face: ArrangedFace, room: Room) -> float:
    if not (face.title or face.kicker or face.label):
        return 0
    beside_label = room.width - face.label_width
    kicker = line_count(face.kicker, SMALLEST, beside_label, 600, measures.CARD_KICKER_TRACKING)
    title = line_count(face.title, face.title_size, room.width, 800)
    words = kicker * SMALLEST * 1.2 + title * face.title_size * measures.TITLE_LEADING
    return words * PT + room.mm(measures.CARD_HEAD_PADDING) + measures.CARD_HEAD_RULE.mm
