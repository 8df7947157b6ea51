"""Defines the heading that any block may have."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.pairs import after_icon
from playaid.typography import measures
from playaid.typography.measures import PT
from playaid.typography.metrics import line_count


@dataclass(kw_only=True)
class Heading(Block):
    kind = "heading"
    has_sentences = False
    exact_height = True

    text: str
    label: str = ""  # This prints as a small badge, which matches the badge on the section's card.
    icon: bool = False  # The text starts with an icon.

    def with_icon(self, icon: str) -> Self:
        return replace(self, text=after_icon(icon, self.text), icon=True)

    def estimated_height(self, room: Room) -> float:
        size, tracking = room.type.size * measures.HEADING_SIZE, measures.HEADING_TRACKING
        lines = line_count(f"{self.label} {self.text}", size, self.width, 800, tracking)
        words = lines * room.spacing.leading * size * PT
        return words + measures.HEADING_PADDING.mm(size) + measures.HEADING_RULE.mm

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return ()  # A heading only labels the words that follow it.

    def stretching(self) -> Stretching:
        return Stretching.NONE

    @property
    def heading_text(self) -> str:
        return self.text

    @property
    def keeps_with_next(self) -> bool:
        return True
