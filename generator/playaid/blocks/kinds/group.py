"""`group: [...]` keeps blocks on one page, and `side_by_side: [[...], [...]]` in columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, compress
from operator import gt
from typing import Annotated, Self

from pydantic import Field, model_validator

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
        return _filled_group([self.group], [], scope, filler)


class SideBySideSpec(BlockKind, kind="side_by_side"):
    side_by_side: list[list[BlockSpec]]
    """A list of blocks for each column."""
    widths: list[Annotated[float, Field(gt=0, le=1000)]] = []
    """Each column's share of the width, as in [3, 1]. A table still gets what it needs."""

    @model_validator(mode="after")
    def _has_a_width_for_each(self) -> Self:
        if self.widths and len(self.widths) != (count := len(self.side_by_side)):
            raise ValueError(f"`widths` needs a number for each column, and there are {count}")
        return self

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return _filled_group(self.side_by_side, self.widths, scope, filler)


def _filled_group(
    specs: list[list[BlockSpec]], shares: list[float], scope: PageScope, filler: Filler
) -> list[Block]:
    """Return a group of the columns that are not empty, or nothing if all are."""
    made = [filler.blocks(column, replace(scope, in_flow=False)) for column in specs]
    columns = [*filter(None, made)]
    return [Group(columns=columns, shares=[*compress(shares, made)])] if columns else []


def gutter_between_columns(room: Room) -> float:
    return 2.5 if room.card else 6


def one_column(room: Room, count: int) -> Room:
    """Return the room in one of `count` equal columns."""
    return room._replace(width=(room.width - gutter_between_columns(room) * (count - 1)) / count)


@dataclass(kw_only=True)
class Group(Block):
    kind = "group"

    columns: list[list[Block]]
    shares: list[float] = field(default_factory=list)  # The author gave the columns these widths.
    loose: bool = False  # The group may be split between pages.

    gutter: float = 0
    widths: list[float] = field(default_factory=list)
    headed: bool = False  # One of its columns starts with a heading.

    def arranged(self, room: Room) -> Sequence[Block]:
        if not (columns := [column for column in self.columns if column]):
            return []
        inside = room.width - gutter_between_columns(room) * (len(columns) - 1)
        needs = [_width_needed(column, room, bool(self.shares)) for column in columns]
        if len(columns) > 1 and sum(needs) > inside:
            # The columns do not fit side by side, so they go one under another.
            alone = [replace(self, columns=[column], shares=[]) for column in columns]
            return arrange(alone, room, self.id)
        shares = [*compress(self.shares, self.columns)] or [1] * len(columns)
        widths = [inside * share / sum(shares) for share in shares]
        if any(map(gt, needs, widths)):
            widths = share_out([*map(Extent, needs, map(max, needs, widths))], inside)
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


def _width_needed(column: list[Block], room: Room, on_purpose: bool) -> float:
    """Return the column's least width, which is smaller if the author has chosen the widths."""
    narrowest = 12.0 if on_purpose else 20.0 if room.card else 34.0
    return max(narrowest, *(block.least_width(room) for block in column))
