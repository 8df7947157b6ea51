"""`notes: HEADING`: writing lines."""

from dataclasses import dataclass, replace
from typing import Self

from pydantic import Field

from playaid.blocks.filled import Block, Room
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.blocks.stylesheet import css_number
from playaid.model.source_text import Template


class NotesSpec(BlockKind, kind="notes"):
    notes: Template
    """A heading over writing lines."""
    lines: int = Field(0, ge=0, le=100)

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return [Notes(heading=scope.text(self.notes), lines=self.lines)]


@dataclass(kw_only=True)
class Notes(Block):
    kind = "notes"

    heading: str
    lines: int = 0  # with none given: as many as there is room for, perhaps none

    def arranged(self, room: Room) -> list[Self]:
        return [replace(self, count=self.lines, stretches=not self.lines)]

    @property
    def is_heading(self) -> bool:
        return bool(self.heading)


def least_line_pitch() -> float:
    """The distance between writing lines where they are closest."""
    return css_number(".tight", "--line")
