"""Defines a block that the layout engine flows through a sheet's columns."""

from collections.abc import Iterable
from dataclasses import dataclass

from playaid.blocks.block import Block, Room, Stretching, stack_height


@dataclass(kw_only=True)
class FlowingColumns(Block):
    """Holds a sheet's blocks when they cannot be shared evenly among its columns.

    It has no YAML.
    """

    kind = "columns"

    runs: list[list[Block]]  # These are arranged already, for one column's width.
    tall: list[bool]  # For each run, this says whether a column may end inside its rows and groups.
    across: int
    gutter: float

    def inner(self) -> list[Block]:
        return [block for run in self.runs for block in run]

    def estimated_height(self, room: Room) -> float:
        """Return the height of the first column, which fills up before the next begins."""
        return min(room.height, stack_height(self.inner(), room, first_margin=False))

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return ()

    def stretching(self) -> Stretching:
        return Stretching.NONE
