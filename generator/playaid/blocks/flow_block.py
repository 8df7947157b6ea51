"""Blocks that the layout engine runs through a sheet's columns, breaking them wherever it must."""

from dataclasses import dataclass

from playaid.blocks.filled import Block


@dataclass(kw_only=True)
class Flow(Block):
    """It has no YAML. A sheet uses it when its blocks cannot be shared evenly among its columns."""

    kind = "flow"

    runs: list[list[Block]]  # arranged already, for one column's width
    tall: list[bool]  # for each run, whether a column may end even inside its rows and groups
    across: int
    gutter: float

    def inner(self) -> list[Block]:
        return [block for run in self.runs for block in run]
