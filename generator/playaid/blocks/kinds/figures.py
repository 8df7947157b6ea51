"""`figures: {Label: TEXT}`: big numbers side by side."""

import re
from dataclasses import dataclass, replace
from math import ceil
from typing import Self

from playaid.blocks.block import Block, Room
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope, shading
from playaid.blocks.pairs import LabelledValues, after_icon, filled_pairs, with_values
from playaid.model.block_spec import IconLine
from playaid.model.source_text import NO_KEYWORD, Keyword, Template
from playaid.typography import measures
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import extent, size_to_fit, text_height

# Only these common letters of our typeface are set on tab stops. Tabs are lost next to a fallback
# font's letters, and inline markup needs elements of its own.
_TABBABLE = re.compile("[ -~¡-¬®-žƠơƯưЁА-яёẠ-ỹ–−]+")


class FiguresSpec(BlockKind, kind="figures"):
    figures: dict[Template, IconLine]
    """Each label with its value, as big numbers side by side."""
    style: Keyword = NO_KEYWORD
    """Sets them in a band: solid, outline or tint."""
    small: bool = False
    """Whether they are only a little larger than the text, as suits a stat block."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        pairs = with_values(filled_pairs(self.figures, scope))
        band = shading(self.style, scope) if self.style else ""
        return [Figures(pairs=pairs, band=band, small=self.small)] if pairs else []


@dataclass(kw_only=True)
class Figures(LabelledValues):
    kind = "figures"
    has_sentences = False
    exact_height = True

    across: int = 0  # This many figures share a row. With 0, as many as fit do.
    band: str = ""  # If the figures are set in a band, this is one of SHADINGS.
    small: bool = False

    size: float = 0  # This is the type size of the numbers, in pt.
    packed: bool = False  # One row holds them all, each as wide as it needs to be.
    ruled: bool = False  # The figures stand in ruled rows, as they do when `across` is given.
    stop: float = 0  # If the rows can be set on tab stops, those are this many mm apart.

    def arranged(self, room: Room) -> list[Self]:
        pairs = [replace(pair, value=after_icon(pair.icon, pair.value)) for pair in self.pairs]
        small = room.type.small
        values = [extent(pair.value, 1, 800) for pair in pairs]
        labels = [extent(pair.label, small, 600, room.label_spacing) for pair in pairs]
        # A stat block's figure is never broken, as half of `120' (40')` reads as another number.
        least = (value.most if self.small else value.least for value in values)
        word = max(*(label.least for label in labels), *(one * room.type.size for one in least))
        across = min(self.across or len(pairs), len(pairs), max(1, int(room.width / (word + 1.2))))
        across = ceil(len(pairs) / ceil(len(pairs) / across))
        widest, room_each = max(value.most for value in values), room.width / across - 2
        largest = round((room.usual_size or room.type.size) * self._scale(room))
        size = size_to_fit(widest, room_each, largest, room.type.size)
        is_tight = self.small and (size < largest or across < len(pairs))
        for each in (largest, room.type.size) if is_tight else ():
            needs = (max(v.most * each, w.most) + 2 for v, w in zip(values, labels, strict=True))
            if sum(needs) <= room.width:
                return [replace(self, pairs=pairs, across=len(pairs), size=each, packed=True)]
        # A figure that overran its tab stop would stand over the wrong label.
        fits = max(*(label.most for label in labels), widest * size) * 1.03 < room_each + 0.5
        plain = all(_TABBABLE.fullmatch(text) for p in pairs for text in (p.label, p.value))
        stop = round(room.width / across, 2) if self.across and plain and fits else 0
        ruled = bool(self.across)
        return [replace(self, pairs=pairs, across=across, size=size, stop=stop, ruled=ruled)]

    def _scale(self, room: Room) -> float:
        """Return how many times larger than the text the numbers may be."""
        if self.small:
            return 1.3
        if not room.card:
            return 2.1
        if not self.across:
            return 1.75 if any(pair.icon for pair in self.pairs) else 1.6
        # On a full card, rows of figures shrink before the text does, and again before it runs on.
        if room.type.size <= SMALLEST:
            return 1.3
        return 1.6 if room.type.spacing == "tight" else 2.1

    def estimated_height(self, room: Room) -> float:
        width = self.width if self.packed else self.width / self.across - 1
        padding = room.mm(room.spacing.pad)
        if self.ruled:
            padding = 2 * room.spacing.figure + measures.ROW_RULE.mm
        tallest = max(
            text_height(pair.value, self.size, width, measures.FIGURE_LEADING, 800)
            + room.text_height(pair.label.upper(), room.type.small, width, 600)
            for pair in self.pairs
        )
        return ceil(len(self.pairs) / self.across) * (tallest + padding * (2 if self.band else 1))

    def margin_above(self, previous: Block | None, room: Room) -> float:
        return 0 if self.ruled else super().margin_above(previous, room)

    def shape(self) -> object:
        return self.across

    @property
    def ends_with_rule(self) -> bool:
        return not self.ruled

    def airy_height(self, room: Room) -> float:
        return 6 * ceil(len(self.pairs) / (self.across or 3))
