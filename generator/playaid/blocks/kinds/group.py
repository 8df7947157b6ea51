"""`group: [...]` keeps blocks on one page, and `side_by_side: [[...], [...]]` in columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Self

from playaid.blocks.block import (
    Block,
    InnerColumn,
    Room,
    Stretching,
    arrange,
    stack_height,
)
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.grids.column_widths import share_out
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import BlockSpec
from playaid.typography.metrics import Extent


class GroupSpec(BlockKind, kind="group"):
    group: list[BlockSpec]
    """Blocks that are kept on one page."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return _filled_group([self.group], scope, filler)


class SideBySideSpec(BlockKind, kind="side_by_side"):
    side_by_side: list[list[BlockSpec]]
    """A list of blocks for each column."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return _filled_group(self.side_by_side, scope, filler)


def _filled_group(specs: list[list[BlockSpec]], scope: PageScope, filler: Filler) -> list[Block]:
    columns = [made for column in specs if (made := filler.blocks(column, scope))]
    return [Group(columns=columns)] if columns else []


def gutter_between_columns(room: Room) -> float:
    return 2.5 if room.card else 6


def one_column(room: Room, count: int) -> Room:
    """Return the room in one of `count` equal columns."""
    return room._replace(width=(room.width - gutter_between_columns(room) * (count - 1)) / count)


@dataclass(kw_only=True)
class Group(Block):
    kind = "group"

    columns: list[list[Block]]
    loose: bool = False  # The group may be split between pages.
    turns: bool = False  # The group starts a new page.

    gutter: float = 0
    widths: list[float] = field(default_factory=list)
    headed: bool = False  # One of its columns starts with a heading.

    def arranged(self, room: Room) -> Sequence[Block]:
        if not (columns := [column for column in self.columns if column]):
            return []
        inside = room.width - gutter_between_columns(room) * (len(columns) - 1)
        needs = [_width_needed(column, room) for column in columns]
        if len(columns) > 1 and sum(needs) > inside:
            # The columns do not fit side by side, so they go one under another.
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
        """Return a copy that holds these columns, whose blocks are arranged already."""
        firsts = [column[0] for column in columns if column]
        for block in firsts:
            block.first = True
        return replace(
            self,
            columns=columns,
            gutter=gutter_between_columns(room),
            widths=[round(width, 2) for width in widths],
            headed=any(block.starts_with_heading for block in firsts),
            stretches=any(block.stretches for column in columns for block in column),
        )

    def estimated_height(self, room: Room) -> float:
        return max(stack_height(column, room, first_margin=False) for column in self.columns)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return ()

    def stretching(self) -> Stretching:
        stretches = any(block.stretches for block in self.inner())
        return Stretching.INSIDE if stretches else Stretching.NONE

    def margin_above(self, previous: Block | None, room: Room) -> float:
        if self.headed:
            return room.mm(room.spacing.section)
        return super().margin_above(previous, room)

    def inner_columns(self) -> list[InnerColumn]:
        widths = self.widths or [0.0] * len(self.columns)
        lefts = accumulate((width + self.gutter for width in widths), initial=0.0)
        return [*map(InnerColumn, self.columns, lefts, widths)]


def _width_needed(column: list[Block], room: Room) -> float:
    return max(20.0 if room.card else 34.0, *(block.least_width(room) for block in column))
