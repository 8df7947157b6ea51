"""`fields: {Label: TEXT}`: ruled rows of a label and its value."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Self

from playaid.blocks.block import Block, Room
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.kinds.lists import margin_above_rows, ruled_row_height
from playaid.blocks.page_scope import PageScope
from playaid.blocks.pairs import LabelledValues, Pair, after_icon, filled_pairs, with_values
from playaid.model.block_spec import IconLine
from playaid.model.source_text import Template
from playaid.typography import measures
from playaid.typography.measures import PT
from playaid.typography.metrics import Extent, extent

_LETTER = 0.45  # An average letter is this many em wide.


class FieldsSpec(BlockKind, kind="fields"):
    fields: dict[Template, IconLine]
    """Each label with its value, as ruled rows. Empty ones are left out."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        pairs = with_values(filled_pairs(self.fields, scope))
        return [Fields(pairs=pairs)] if pairs else []


@dataclass(kw_only=True)
class Fields(LabelledValues):
    kind = "fields"
    exact_height = True

    labels: int = 0  # This is the width of the labels' column, in mm.
    wrapping: bool = False  # At least one label takes two lines.

    def arranged(self, room: Room) -> list[Self]:
        pairs = [
            replace(pair, label=_label(pair, room), long=_is_long(pair, room), meaning=pair.label)
            for pair in self.pairs
        ]
        short = [pair for pair in pairs if not pair.long] or [Pair("", "")]
        labels = [_label_extent(pair, room) for pair in short]
        values = max(extent(pair.value, room.type.size).most for pair in short)
        gap = 2 if room.card else 3.5
        wanted = max(label.most for label in labels) + gap
        limit = min(room.width * 0.72, max(room.width * 0.36, room.width - values - 1))
        wrapping = wanted > limit or any("\n" in pair.label for pair in short)
        if wrapping:
            word = max(label.least for label in labels) + gap
            wanted = min(wanted, max(limit, min(word, room.width * 0.5)))
        # Whole millimetres let most cards of a deck share one style.
        return [replace(self, pairs=pairs, labels=ceil(wanted), wrapping=wrapping)]

    def estimated_height(self, room: Room) -> float:
        width = self.width - self.labels
        return sum(ruled_row_height(pair.value, width, room) for pair in self.pairs)

    def margin_above(self, previous: Block | None, room: Room) -> float:
        return margin_above_rows(previous, room) or super().margin_above(previous, room)

    def airy_height(self, room: Room) -> float:
        leading, pad = room.spacing.leading, room.spacing.pad
        widths = (extent(pair.value, room.type.size).most for pair in self.pairs)
        return sum((width // (room.width * 0.6) + 1) * leading + 2 * pad for width in widths)

    @property
    def length(self) -> int:
        return len(self.pairs)

    def sliced(self, part: slice) -> Self:
        return replace(self, pairs=self.pairs[part])


def _label(pair: Pair, room: Room) -> str:
    """Return the label to print.

    On a card an icon replaces the label, because the deck has a key to its icons. A sheet has no
    key, so it shows both.
    """
    return pair.icon if room.card and pair.icon else after_icon(pair.icon, pair.label)


def _label_extent(pair: Pair, room: Room) -> Extent:
    words = extent(pair.label.removeprefix(pair.icon), room.type.small, 600, room.label_spacing)
    size = room.type.size if room.card else room.type.small
    icon = measures.FIELD_ICON_SIZE.mm(size) if pair.icon else 0
    return Extent(words.least + icon, words.most + icon)


def _is_long(pair: Pair, room: Room) -> bool:
    """Return whether the value would take a third of the page's height beside its label."""
    text, size = f"{pair.label} {pair.value}", room.type.size
    lines = text.count("\n") + len(text) * size * PT * _LETTER / (room.width * 0.6)
    return lines * size * PT * 1.2 > room.height / 3
