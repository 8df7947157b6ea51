"""Strips that stay together, and where each lies among them."""

from typing import NamedTuple

from playaid.blocks.block import Block, Room
from playaid.blocks.kinds.group import Group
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
    """Return a run as a band. Columns side by side are a strip each, as sheets may share one."""
    above, columns = run[0].margin_above(None, room), run[0].inner_columns()
    if len(run) > 1 or not columns:
        return Band([Placed(Strip("blocks", room.width, run))], above)
    strips = []
    for column in columns:
        alone = Group(columns=[], mark=run[0].mark * (column is columns[-1]))
        alone = alone.with_columns([column.blocks], [column.width], room)
        strips.append(Placed(Strip("blocks", column.width, [alone]), column.left))
    return Band(strips, above)
