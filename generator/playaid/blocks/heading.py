"""Defines the heading that any block may have."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from playaid.blocks.block import Block, Excerpt, Room, Stretching
from playaid.blocks.pairs import after_icon
from playaid.typography import measures
from playaid.typography.measures import PT
from playaid.typography.metrics import extent, line_count


@dataclass(kw_only=True)
class Heading(Block):
    kind = "heading"
    has_sentences = False
    exact_height = True

    text: str
    label: str = ""  # This prints as a small badge, which matches the badge on the section's card.
    icon: bool = False  # The text starts with an icon.
    aside: str = ""  # This is a quiet note at the right.
    banner: bool = False  # The heading is a bar of its block's colour.
    cited: str = ""  # If some text cites its page, this has the letters that it is found by.

    def with_extras(self, icon: str, aside: str) -> Self:
        text, has_icon = after_icon(icon, self.text), self.icon or bool(icon)
        return replace(self, text=text, icon=has_icon, aside=aside or self.aside)

    def estimated_height(self, room: Room) -> float:
        size, tracking = room.type.size * measures.HEADING_SIZE, measures.HEADING_TRACKING
        width = self.width - 2 * measures.BANNER_INSET.mm(size) * self.banner
        aside = min(extent(self.aside, room.type.small).most, width * measures.ASIDE_SHARE)
        lines = max(
            line_count(f"{self.label} {self.text}", size, width - aside, 800, tracking),
            line_count(self.aside, room.type.small, width * measures.ASIDE_SHARE),
        )
        words = lines * room.spacing.leading * size * PT
        if self.banner:
            return words + 2 * measures.BANNER_PADDING.mm(size)
        return words + measures.HEADING_PADDING.mm(size) + measures.HEADING_RULE.mm

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return ()  # A heading only labels the words that follow it.

    def excerpts(self) -> Iterable[Excerpt]:
        return [Excerpt(heading=self.text, words=self.aside)]

    def stretching(self) -> Stretching:
        return Stretching.NONE

    @property
    def heading_text(self) -> str:
        return self.text

    @property
    def keeps_with_next(self) -> bool:
        return True
