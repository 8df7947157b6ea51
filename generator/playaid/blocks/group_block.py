"""`group: [...]`: blocks that are kept on one page. With several columns, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from playaid.blocks.arranging import arrange
from playaid.blocks.column_widths import share_out
from playaid.blocks.filled import Block, Room, every_block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.metrics import Extent
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import BlockSpec


class GroupSpec(BlockKind, kind="group"):
    group: list[BlockSpec]
    """Blocks kept on one page."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return filled_group([self.group], scope, filler)


def filled_group(specs: list[list[BlockSpec]], scope: PageScope, filler: Filler) -> list[Block]:
    columns = [made for column in specs if (made := filler.blocks(column, scope))]
    return [Group(columns=columns)] if columns else []


def gutter_between_columns(room: Room) -> float:
    return 2.5 if room.card else 6


def one_column(room: Room, count: int) -> Room:
    """The room in each of so many equal columns."""
    return room._replace(width=(room.width - gutter_between_columns(room) * (count - 1)) / count)


@dataclass(kw_only=True)
class Group(Block):
    kind = "group"

    columns: list[list[Block]]
    loose: bool = False  # it may run over a page
    turns: bool = False  # it starts a page

    gutter: float = 0
    widths: list[float] = field(default_factory=list)
    headed: bool = False  # a column starts with a heading

    def arranged(self, room: Room) -> Sequence[Block]:
        if not (columns := [column for column in self.columns if column]):
            return []
        inside = room.width - gutter_between_columns(room) * (len(columns) - 1)
        needs = [_width_needed(column, room) for column in columns]
        if len(columns) > 1 and sum(needs) > inside:
            # No room to stand side by side.
            return arrange([replace(self, columns=[column]) for column in columns], room, self.id)
        widths = [even := inside / len(columns)] * len(columns)
        if any(need > even for need in needs):
            widths = share_out([Extent(need, max(need, even)) for need in needs], inside)
        arranged = [
            arrange(column, room._replace(width=width), f"{self.id}-{index}")
            for index, (column, width) in enumerate(zip(columns, widths, strict=True))
        ]
        return [self.with_columns(arranged, widths, room)]

    def with_columns(self, columns: list[list[Block]], widths: list[float], room: Room) -> Self:
        """A copy that holds these columns, whose blocks are arranged already."""
        firsts = [column[0] for column in columns if column]
        for block in firsts:
            block.first = True
        return replace(
            self,
            columns=columns,
            gutter=gutter_between_columns(room),
            widths=[round(width, 2) for width in widths],
            headed=any(block.is_heading for block in firsts),
            stretches=any(block.stretches for column in columns for block in column),
        )

    def inner(self) -> list[Block]:
        return [block for column in self.columns for block in column]


def _width_needed(column: list[Block], room: Room) -> float:
    return max(20.0 if room.card else 34.0, *(block.least_width(room) for block in column))


def stacked(blocks: list[Block]) -> list[Block]:
    """The same blocks one under another, out of their groups."""
    return [block for block in every_block(blocks) if not isinstance(block, Group)]
