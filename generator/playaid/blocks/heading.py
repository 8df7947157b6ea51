"""The heading that any block may have."""

from dataclasses import dataclass

from playaid.blocks.filled import Block


@dataclass(kw_only=True)
class Heading(Block):
    kind = "heading"

    text: str
    label: str = ""  # a small badge, as on the card that this section belongs to
    icon: bool = False  # its text starts with one

    @property
    def is_heading(self) -> bool:
        return True

    @property
    def keeps_with_next(self) -> bool:
        return True
