"""The larger types that a sheet may take: what it must keep, and how much room it must leave."""

from collections.abc import Iterator
from math import ceil

from playaid.blocks.block import Block, every_block, of_kind
from playaid.blocks.kinds.grid import Grid
from playaid.layout.fitting.sheet_planning import THIN, SheetPlanner
from playaid.typography.metrics import TypeSize, growing_sizes

# Of the last page.
_FOR_ERROR = 0.04  # as heights are estimates
_FOR_NOTES = 0.12  # a heading and three lines, or four more rows of a grid that fills its page
_MOST_LAG = 1  # pt


def larger_types(planner: SheetPlanner) -> Iterator[TypeSize]:
    """Those at which, by estimate, the sheet takes no more pages than usual. The largest first."""
    if (length := planner.length(planner.usual)) is None:
        return
    pages, usual = ceil(length), planner.arranged(planner.usual)
    most = pages - _room_to_leave(usual.face.blocks, bool(usual.closing))
    should_shrink = 0 < planner.sheet.pages < pages or (pages > 1 and length % 1 < THIN)
    # Counters have a size of their own, so their sheet gains nothing from larger type.
    is_cut_up = any(block.cut_out for block in every_block(usual.face.blocks))
    for type_ in () if should_shrink or is_cut_up else growing_sizes(planner.usual.size):
        # Arranging takes time, and larger type adds half of its own share at the very least.
        if length * (1 + type_.grown / planner.usual.size / 2) > most:
            continue
        blocks = planner.arranged(type_).face.blocks
        if (
            (planner.length(type_) or pages) <= most
            and _shapes(blocks) == _shapes(usual.face.blocks)
            and not _outgrows_its_tables(blocks, type_)
        ):
            yield type_


def _room_to_leave(blocks: list[Block], has_closing_notes: bool) -> float:
    """The share of the last page that larger type must leave empty."""
    stretches = any(block.stretches for block in every_block(blocks))
    return _FOR_NOTES if stretches or has_closing_notes else _FOR_ERROR


def _shapes(blocks: list[Block]) -> list[tuple[str, object]]:
    """Return what larger type must keep: it splits no table, and leaves every value editable."""
    return [(block.kind, block.shape()) for block in every_block(blocks)]


def _outgrows_its_tables(blocks: list[Block], type_: TypeSize) -> bool:
    """Whether text of this size would look more important than a table that cannot grow."""
    grids = of_kind(Grid, blocks)
    size = max(grids, key=lambda grid: grid.length).size if grids else type_.size
    return min(type_.grown, type_.size - size) > _MOST_LAG
