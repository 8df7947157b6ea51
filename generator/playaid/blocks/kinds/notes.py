"""`notes: HEADING`: writing lines."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from pydantic import Field

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.heading import Heading
from playaid.blocks.page_scope import PageScope
from playaid.model.source_text import Template
from playaid.typography import measures
from playaid.typography.measures import SHEET_SPACING

# The distance between writing lines where they are closest, in mm.
LEAST_LINE_PITCH = SHEET_SPACING["tight"].line


class NotesSpec(BlockKind, kind="notes"):
    notes: Template
    """A heading over writing lines, which fill the space that is left."""
    lines: int = Field(0, ge=0, le=100)
    """A fixed number of lines."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return [Notes(heading=scope.text(self.notes), lines=self.lines)]


@dataclass(kw_only=True)
class Notes(Block):
    kind = "notes"
    is_prose = True

    heading: str
    lines: int = 0  # with none given: as many as there is room for, perhaps none
    continues: str = ""  # This is the heading of the lines above, and names these lines' fields.

    def arranged(self, room: Room) -> list[Self]:
        return [replace(self, count=self.lines)]

    def estimated_height(self, room: Room) -> float:
        if not self.count:
            return 0
        lines = self.count * (room.spacing.line + measures.ROW_RULE.mm)
        heading = Heading(text=self.heading, width=self.width)
        return lines + (heading.estimated_height(room) if self.heading else 0)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return ()

    def stretching(self) -> Stretching:
        return Stretching.NONE if self.lines else Stretching.LINES

    @property
    def starts_with_heading(self) -> bool:
        return bool(self.heading)


def further_line(notes: Block) -> Notes:
    """Return one writing line that goes on from `notes`, for a sheet that is pasted from strips."""
    return Notes(heading="", count=1, continues=notes.heading if isinstance(notes, Notes) else "")
