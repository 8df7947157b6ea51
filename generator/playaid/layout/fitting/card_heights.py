"""How tall a card will be, by estimate, so that only the type size that it needs is laid out."""

import re
from dataclasses import replace

from playaid.blocks.fields_block import Fields
from playaid.blocks.figures_block import Figures
from playaid.blocks.filled import Room
from playaid.blocks.heading import Heading
from playaid.blocks.heights import height, stack_height
from playaid.blocks.image_block import Image
from playaid.blocks.list_block import PlainList
from playaid.blocks.metrics import PT, SMALLEST, hyphenating, line_count
from playaid.blocks.stylesheet import css_number
from playaid.blocks.text_block import Paragraphs
from playaid.layout.fitting.card_bands import band_height
from playaid.layout.page_data import ArrangedFace, to_json

_FOOT_LINE = 1.4 * SMALLEST * PT  # mm, with the space above it
_EXACT = Paragraphs | Figures | Fields | PlainList | Heading | Image  # but for where lines break
_DOUBT = 0.2  # of the height of any other block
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
    rough = sum(height(block, room) for block in blocks if not isinstance(block, _EXACT))
    head = band_height(face, room) if face.band else _head_height(face, room)
    foot = line_count(face.foot, SMALLEST, room.width) * _FOOT_LINE
    return head + stack_height(blocks, room) + foot - rough * _DOUBT - _SLACK


def _head_height(face: ArrangedFace, room: Room) -> float:
    if not (face.title or face.kicker or face.label):
        return 0
    kicker = line_count(face.kicker, SMALLEST, room.width - face.label_width, 600, capitals=0.06)
    title = line_count(face.title, face.title_size, room.width, 800)
    words = kicker * SMALLEST * 1.2 + title * face.title_size * css_number("h1", "line-height")
    below = css_number(".card header", "padding-bottom") * room.type.size
    return (words + below + css_number(".card header", "border-bottom")) * PT
