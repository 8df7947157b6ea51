"""The heading that any block may have."""

from dataclasses import dataclass, replace
from typing import Self

from playaid.blocks.filled import Block
from playaid.blocks.pairs import after_icon


@dataclass(kw_only=True)
class Heading(Block):
    kind = "heading"

    text: str
    label: str = ""  # a small badge, as on the card that this section belongs to
    icon: bool = False  # its text starts with one

    def with_icon(self, icon: str) -> Self:
        return replace(self, text=after_icon(icon, self.text), icon=True)

    @property
    def is_heading(self) -> bool:
        return True

    @property
    def keeps_with_next(self) -> bool:
        return True
