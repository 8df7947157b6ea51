"""`text: TEXT`: paragraphs, parted by a blank line."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from playaid.blocks.filled import Block, Room
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.metrics import extent
from playaid.blocks.page_scope import PageScope, forecasts
from playaid.blocks.stylesheet import css_number
from playaid.model.source_text import Template
from playaid.model.validation import one_of

TextStyle = Literal["plain", "lead", "note", "callout"]


class TextSpec(BlockKind, kind="text"):
    text: Template
    style: Annotated[TextStyle, one_of(TextStyle)] = "plain"

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        texts = re.split(r"\n\s*\n", scope.text(self.text))
        return paragraphs(texts, self.style, scope.has_forecast or forecasts(self.text))


def paragraphs(texts: list[str], style: TextStyle, forecast: bool = False) -> list[Block]:
    """One block, or none if the texts are all empty."""
    kept = [text.strip() for text in texts if text.strip()]
    return [Paragraphs(paragraphs=kept, style=style, forecast=forecast)] if kept else []


@dataclass(kw_only=True)
class Paragraphs(Block):
    kind = "text"

    paragraphs: list[str]
    style: TextStyle = "plain"
    forecast: bool = False  # it tells of one, which the workbench shows beside the aid's form

    def airy_height(self, room: Room) -> float:
        leading, gap = css_number(".card.airy", "line-height"), css_number(".card.airy", "--gap")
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
