"""`text: TEXT`: paragraphs, parted by a blank line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope, forecasts
from playaid.model.source_text import Template
from playaid.model.validation import one_of
from playaid.typography import measures
from playaid.typography.metrics import extent

TextStyle = Literal["plain", "lead", "note", "callout", "ruled", "legal"]


class TextSpec(BlockKind, kind="text"):
    text: Template
    """Paragraphs, parted by a blank line."""
    style: Annotated[TextStyle, one_of(TextStyle)] = "plain"
    """How the text is set. `ruled` has a thin rule above it. `legal` is small print, the one style
    that is under 7 pt."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        texts = re.split(r"\n\s*\n", scope.text(self.text))
        return paragraphs(texts, self.style, scope.has_forecast or forecasts(self.text))


def paragraphs(texts: list[str], style: TextStyle, forecast: bool = False) -> list[Block]:
    """Return one block of paragraphs, or no block if all the texts are empty."""
    kept = [text.strip() for text in texts if text.strip()]
    return [Paragraphs(paragraphs=kept, style=style, forecast=forecast)] if kept else []


@dataclass(kw_only=True)
class Paragraphs(Block):
    kind = "text"
    is_prose = True
    exact_height = True

    paragraphs: list[str]
    style: TextStyle = "plain"
    # The text reports a forecast, which the workbench shows beside the aid's form.
    forecast: bool = False

    def estimated_height(self, room: Room) -> float:
        sizes = {"lead": room.type.size * measures.LEAD_SIZE, "note": room.type.small}
        sizes["legal"] = measures.LEGAL_SIZE
        size, width, padding = sizes.get(self.style, room.type.size), self.width, 0.0
        if self.style == "callout":
            padding = 2 * room.mm(measures.CALLOUT_PADDING)
            width -= 2 * room.mm(measures.CALLOUT_INSET)
        elif self.style == "ruled":
            padding = room.mm(measures.PARAGRAPH_GAP) + measures.ROW_RULE.mm
        gaps = measures.PARAGRAPH_GAP.mm(size) * (len(self.paragraphs) - 1)
        return padding + gaps + sum(room.text_height(each, size, width) for each in self.paragraphs)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [("", paragraph) for paragraph in self.paragraphs]

    def stretching(self) -> Stretching:
        return Stretching.NONE

    def gap_between_slices(self, room: Room) -> float:
        return room.mm(measures.PARAGRAPH_GAP)

    def airy_height(self, room: Room) -> float:
        leading, gap = room.spacing.leading, room.spacing.gap
        widths = (extent(each.replace("\n", " "), room.type.size).most for each in self.paragraphs)
        return sum((width // (room.width * 0.92) + 1) * leading + gap for width in widths)

    @property
    def keeps_with_previous(self) -> bool:
        return self.style == "note"

    @property
    def length(self) -> int:
        return len(self.paragraphs)

    def sliced(self, part: slice) -> Self:
        return replace(self, paragraphs=self.paragraphs[part])
