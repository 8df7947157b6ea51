"""How tall a card's blocks will be, near enough to choose the first type size to try.

Laying a card out costs far more than this. Too low a guess costs one more layout, and too high a
guess half a point of type.
"""

from playaid.blocks.fields_block import Fields
from playaid.blocks.figures_block import Figures
from playaid.blocks.filled import Block, Room
from playaid.blocks.heading import Heading
from playaid.blocks.metrics import PT, SMALLEST, extent
from playaid.blocks.notes_block import Notes
from playaid.blocks.stylesheet import css_number
from playaid.blocks.text_block import Paragraphs
from playaid.model.marks import BOLD

_RULE = 0.2  # mm


def card_style(room: Room, name: str) -> float:
    """A measurement of a card with this room's spacing, in the unit that card.css gives it."""
    spacing = room.type.spacing
    return css_number(".card" if spacing == "usual" else f".card.{spacing}", name)


def height_of(block: Block, room: Room) -> float:
    """In mm, of an arranged block with the space above it. Lines that stretch count for nothing."""
    em = room.type.size * PT
    line, gap, pad = (em * card_style(room, name) for name in ("line-height", "--gap", "--pad"))
    heading = em * card_style(room, "--section") + line
    match block:
        case Fields():
            width = room.width - block.labels
            lines = sum(count_lines(pair.value, room.type.size, width) for pair in block.pairs)
            return lines * line + len(block.pairs) * (2 * pad + _RULE) + gap / 2
        case Paragraphs():
            lead = css_number(".lead", "font-size") * room.type.size
            size = {"lead": lead, "note": SMALLEST}.get(block.style, room.type.size)
            lines = sum(count_lines(text, size, room.width) for text in block.paragraphs)
            return lines * line * size / room.type.size + len(block.paragraphs) * gap
        case Figures():
            row = (block.size * css_number(".figures .value", "line-height") + SMALLEST) * PT + pad
            return row * -(-len(block.pairs) // block.across) + gap
        case Heading():
            return heading
        case Notes():
            return block.lines * css_number(".card", "--line")
    return gap + max(1, block.length) * (line + 2 * pad)


def count_lines(text: str, size: float, width: float, weight: int = 400) -> int:
    """How many lines the text wraps to."""
    space, lines, bold = extent(" ", size).most, 0, False
    for paragraph in text.split("\n"):
        lines, used = lines + 1, 0.0
        for word in paragraph.split(" "):
            wide = extent(BOLD * bold + word, size, weight).most
            bold ^= bool(word.count(BOLD) % 2)
            if used and used + wide > width:
                lines, used = lines + 1, 0
            used += wide + space
    return lines
