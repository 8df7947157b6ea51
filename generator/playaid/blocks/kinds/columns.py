"""Blocks that the layout engine runs through a sheet's columns, breaking them wherever it must."""

from collections.abc import Iterable
from dataclasses import dataclass

from playaid.blocks.block import Block, Room, Stretching, stack_height


@dataclass(kw_only=True)
class FlowingColumns(Block):
    """It has no YAML. A sheet uses it when its blocks cannot be shared evenly among its columns."""

    kind = "columns"

    runs: list[list[Block]]  # arranged already, for one column's width
    tall: list[bool]  # for each run, whether a column may end even inside its rows and groups
    across: int
    gutter: float

    def inner(self) -> list[Block]:
        return [block for run in self.runs for block in run]

    def estimated_height(self, room: Room) -> float:
        """Its first column is full before the next begins."""
        return min(room.height, stack_height(self.inner(), room, first_margin=False))

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return ()

    def stretching(self) -> Stretching:
        return Stretching.NONE
