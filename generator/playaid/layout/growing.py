"""Whether a sheet may take larger type: what it must keep, and how much room it must leave."""

from collections.abc import Iterator

from playaid.blocks.entries_block import Entries
from playaid.blocks.figures_block import Figures
from playaid.blocks.filled import Block, every_block
from playaid.blocks.grid_block import Grid

# Of the last page.
_FOR_ERROR = 0.04  # as heights are estimates
_FOR_NOTES = 0.12  # a heading and three lines
_FOR_ROWS = 0.25  # a grid that fills its page is there to be written in
_MOST_LAG = 1  # pt


def room_to_leave(blocks: list[Block], has_closing_notes: bool) -> float:
    """The share of the last page that larger type must leave empty."""
    stretching = [block for block in every_block(blocks) if block.stretches]
    if any(isinstance(block, Grid) for block in stretching):
        return _FOR_ROWS
    return _FOR_NOTES if stretching or has_closing_notes else _FOR_ERROR


def keeps_its_form(grown: list[Block], usual: list[Block]) -> bool:
    """Whether larger type splits no table or row of figures, and leaves every value editable."""
    return list(_form(grown)) == list(_form(usual))


def outgrows_its_tables(blocks: list[Block], size: float) -> bool:
    """Whether text of this size would look more important than a table that cannot grow."""
    grids = [block for block in every_block(blocks) if isinstance(block, Grid)]
    return bool(grids) and size - max(grids, key=lambda grid: grid.length).size > _MOST_LAG


def _form(blocks: list[Block]) -> Iterator[object]:
    for block in every_block(blocks):
        yield block.kind
        if isinstance(block, Figures):
            yield block.across
        elif isinstance(block, Entries):
            yield [pair.typed for pair in block.pairs]
        elif isinstance(block, Grid):
            yield [bool(cell.typed) for row in block.rows for cell in row.cells]
