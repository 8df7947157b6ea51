"""Strips that stay together, and where each lies among them."""

from dataclasses import replace
from typing import NamedTuple

from playaid.blocks.filled import Block, Room
from playaid.blocks.grid_block import Grid
from playaid.blocks.group_block import Group
from playaid.blocks.heights import margin
from playaid.layout.jobs.job_content import Strip


class CannotCutError(Exception):
    """The sheet has something that only a layout of the whole can place."""


class Placed(NamedTuple):
    """A strip, in mm from the top left corner of what holds it."""

    strip: Strip
    left: float = 0
    top: float = 0

    def moved(self, right: float, down: float) -> "Placed":
        return Placed(self.strip, self.left + right, self.top + down)


class Band(NamedTuple):
    """Strips that no column ends within."""

    strips: list[Placed]
    margin: float  # above it
    head: Strip | None = None  # of the table that it continues, for the top of a column


def band_of(run: list[Block], room: Room) -> Band:
    """Columns side by side are a strip each, as one may be the same on many sheets."""
    group, above = run[0], margin(run[0], None, room)
    if len(run) > 1 or not isinstance(group, Group):
        return Band([Placed(Strip("blocks", room.width, run))], above)
    strips, left = [], 0.0
    for column, own in zip(group.columns, group.widths, strict=True):
        alone = replace(
            group, columns=[column], widths=[own], mark=group.mark * (column is group.columns[-1])
        )
        strips.append(Placed(Strip("blocks", own, [alone]), left))
        left += own + group.gutter
    return Band(strips, above)


def without_head(block: Block) -> Block:
    """The block as it is where it continues in the same column."""
    if not isinstance(block, Grid):
        return block
    return replace(block, columns=[replace(column, head="") for column in block.columns])
