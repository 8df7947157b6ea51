"""Arranges a card's head and estimates the card's height, so that few sizes are laid out."""

import re
from dataclasses import replace

from playaid.blocks.block import Block, Room, stack_height
from playaid.layout.fitting.type_sizes import PT_PER_MM
from playaid.layout.page_data import ArrangedFace, arrange_face, to_json
from playaid.parts.face import Face
from playaid.typography import measures
from playaid.typography.measures import PT, SMALLEST
from playaid.typography.metrics import hyphenating, line_count

TITLE = 1.75  # The title of a card is this many times as large as its text.
LEAST_TITLE = 8  # pt, before a long title shrinks

_FOOT_LINE = 1.4 * SMALLEST * PT  # mm, with the space above it
_DOUBT = 0.04  # An inexact block may be shorter than its estimate by this share.
_SLACK = 0.4  # mm
# A line may hold this many times its estimate: a little more through kerning, and much more in a
# fallback font, whose widths we do not know.
_KERNED, _STOOD_IN = 1.03, 2
# This matches letters that are neither Latin nor Cyrillic.
_OTHER_SCRIPTS = re.compile(r"[^\W\x00-\u052f\u1e00-\u2bff]")


def arrange_with_band(face: Face, blocks: list[Block], usual: Room, face_id: str) -> ArrangedFace:
    """Arrange a face that has a band.

    The band is sized from the `usual` room, so it is the same on every card of a deck.
    """
    size = round(min(usual.type.size, usual.width * PT_PER_MM), 1)
    beside = usual._replace(width=usual.width - _indent(face, size))
    largest = round(max(size * TITLE, LEAST_TITLE))
    arranged = arrange_face(face, blocks, beside, largest, face_id)
    if face.kicker:  # The badge shares the kicker's line, so the title has the whole width.
        arranged.title_size = arrange_face(replace(face, label=""), [], beside, largest).title_size
    arranged.band_size = size
    return arranged


def _indent(face: Face, size: float) -> float:
    """Return how far the band's icon and style indent the title, in mm."""
    icon = measures.BAND_ICON_ROOM if face.icon else 0
    split = measures.SPLIT_BAND_INSET / 2 if face.band == "split" else 0
    return (icon + split) * size * PT


def band_height(face: ArrangedFace, room: Room) -> float:
    """Return the height of the band in mm, from the card's top margin."""
    em, width = face.band_size * PT, room.width - _indent(face, face.band_size)
    kicker = line_count(face.kicker, SMALLEST, width - face.label_width / 2, 600, capitals=0)
    title = line_count(face.title, face.title_size, width, 800)
    words = (kicker * SMALLEST * 1.2 + title * face.title_size * measures.TITLE_LEADING) * PT
    return max(words, measures.BAND_HEIGHT * em) + em


def least_height(face: ArrangedFace, room: Room, hyphenates: bool, trusted: bool = False) -> float:
    """Return the least height in mm that the card's content could have, by estimate.

    Unless it is `trusted`, the estimate of an inexact block is given the benefit of the doubt.
    Raises UnknownHeightError if only a layout can tell.
    """
    more = _STOOD_IN if _OTHER_SCRIPTS.search(to_json(face)) else _KERNED
    before = hyphenating.set(hyphenates)
    try:
        return _height(face, room, more, 0 if trusted else _DOUBT)
    finally:
        hyphenating.reset(before)


def _height(face: ArrangedFace, room: Room, more: float, doubt: float) -> float:
    room = room._replace(width=room.width * more)
    blocks = [replace(block, width=block.width * more) for block in face.blocks]
    rough = sum(block.estimated_height(room) for block in blocks if not block.exact_height)
    head = band_height(face, room) if face.band else _head_height(face, room)
    foot = line_count(face.foot, SMALLEST, room.width) * _FOOT_LINE
    return head + stack_height(blocks, room) + foot - rough * doubt - _SLACK


def _head_height(face: ArrangedFace, room: Room) -> float:
    if not (face.title or face.kicker or face.label):
        return 0
    beside_label = room.width - face.label_width
    kicker = line_count(face.kicker, SMALLEST, beside_label, 600, measures.CARD_KICKER_TRACKING)
    title = line_count(face.title, face.title_size, room.width, 800)
    words = kicker * SMALLEST * 1.2 + title * face.title_size * measures.TITLE_LEADING
    return words * PT + room.mm(measures.CARD_HEAD_PADDING) + measures.CARD_HEAD_RULE.mm
