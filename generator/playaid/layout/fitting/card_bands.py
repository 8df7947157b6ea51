"""Cards with a band: the size of their head, and how large the type under it may grow."""

from dataclasses import replace

from playaid.blocks.block import Block, Room
from playaid.layout.page_data import ArrangedFace, arrange_face
from playaid.parts.face import Face
from playaid.typography import measures
from playaid.typography.measures import PT, SMALLEST
from playaid.typography.metrics import TypeSize, line_count

_GROWTH = (1.18, 1.12, 1.06)  # any more, and the cards of one deck would look unalike
_PT_PER_MM = 0.17  # of a line's length: larger type would leave too few words to a line
_TITLE = 1.75  # em
_LEAST_TITLE = 8  # pt


def grown_sizes(usual: Room) -> list[TypeSize]:
    """The sizes above the usual one, largest first."""
    sizes = (round(2 * usual.type.size * growth) / 2 for growth in _GROWTH)
    return [TypeSize(size) for size in sizes if size <= usual.width * _PT_PER_MM]


def arrange_with_band(face: Face, blocks: list[Block], usual: Room, face_id: str) -> ArrangedFace:
    """A band is the same on every card of a deck, whatever the size of the type under it."""
    size = round(min(usual.type.size, usual.width * _PT_PER_MM), 1)
    beside = usual._replace(width=usual.width - _indent(face, size))
    largest = round(max(size * _TITLE, _LEAST_TITLE))
    arranged = arrange_face(face, blocks, beside, largest, face_id)
    if face.kicker:  # the badge is on its line, so the title has the whole width
        arranged.title_size = arrange_face(replace(face, label=""), [], beside, largest).title_size
    arranged.band_size = size
    return arranged


def _indent(face: Face, size: float) -> float:
    """Of the title, in mm."""
    icon = measures.BAND_ICON_ROOM if face.icon else 0
    split = measures.SPLIT_BAND_INSET / 2 if face.band == "split" else 0
    return (icon + split) * size * PT


def band_height(face: ArrangedFace, room: Room) -> float:
    """In mm, from the card's top margin."""
    em, width = face.band_size * PT, room.width - _indent(face, face.band_size)
    kicker = line_count(face.kicker, SMALLEST, width - face.label_width / 2, 600, capitals=0)
    title = line_count(face.title, face.title_size, width, 800)
    words = (kicker * SMALLEST * 1.2 + title * face.title_size * measures.TITLE_LEADING) * PT
    return max(words, measures.BAND_HEIGHT * em) + em
