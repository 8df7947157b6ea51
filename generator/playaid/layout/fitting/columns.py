"""Shares a sheet's blocks among columns of even height, page by page.

The layout engine's own columns are slow to even out, and may never finish with some tables.
"""

from dataclasses import replace
from typing import NamedTuple

from playaid.blocks.block import Block

_FEWEST = 3  # A split leaves at least this many rows or items on each side.


class Run(NamedTuple):
    """Holds blocks that stay together, such as a heading, a table and the note under it."""

    blocks: list[Block]
    height: float = 0  # mm


RunColumn = list[Run]


def runs(blocks: list[Block]) -> list[list[Block]]:
    """Groups the blocks into runs, between which a column may end."""
    found: list[list[Block]] = []
    for block in (piece for whole in blocks for piece in _pieces(whole)):
        if found and (found[-1][-1].keeps_with_next or block.keeps_with_previous):
            found[-1].append(block)
        else:
            found.append([block])
    return found


def _pieces(block: Block) -> list[Block]:
    """Split a block into its pieces, and leave its mark on the last one only."""
    *most, last = block.pieces()
    return [*(replace(piece, mark="") for piece in most), last]


def paginate(waiting: RunColumn, count: int, first: float, later: float) -> list[list[RunColumn]]:
    """Share the runs among pages of `count` columns, and return each page's columns.

    `first` is the height of a column on the first page, and `later` on the others.
    """
    pages: list[list[RunColumn]] = []
    while waiting:
        room = later if pages else first
        columns, rest = _fill_columns(waiting, count, room)
        if not rest:
            # On the last page, use the shortest columns that still hold everything.
            for height in evening_heights(room):
                even, over = _fill_columns(waiting, count, height, room / 2)
                tallest = max(sum(run.height for run in column) for column in even)
                if not over and tallest <= room:
                    columns = even
                    break
        pages.append(columns)
        waiting = rest
    return pages


def evening_heights(room: float) -> list[float]:
    """Return the column heights to try, shortest first, to even out a last page `room` mm tall."""
    return [room * percent / 100 for percent in range(10, 100, 2)]


def _fill_columns(
    waiting: RunColumn, count: int, room: float, whole: float | None = None
) -> tuple[list[RunColumn], RunColumn]:
    """Fill one page's columns, and return them with the runs that are left over.

    A run no taller than `whole` is not split.
    """
    rest, columns = list(waiting), []
    for _ in range(count):
        column: RunColumn = []
        left = room
        while rest:
            run = rest[0]
            if run.height > left:
                if run.height > (whole or room / 3) and (parts := _split(run, left)):
                    column.append(parts[0])
                    rest[0] = parts[1]
                    break
                if column:
                    break
            column.append(rest.pop(0))
            left -= run.height
        columns.append(column)
    return columns, rest


def _split(run: Run, room: float) -> tuple[Run, Run] | None:
    """Cuts a run's table or list where the room ends, taking its rows to be of one height."""
    at = next((at for at, block in enumerate(run.blocks) if not block.keeps_with_next), 0)
    block = run.blocks[at]
    if not block.length:
        return None
    above = block.header_rows + 2 * at  # This is in rows, and a heading counts as two.
    each = run.height / (block.length + above)
    count = min(int(room / each) - above - 1, block.length - _FEWEST)
    if count < _FEWEST:
        return None
    name = f"{block.id}-{block.length}"
    head = replace(block.sliced(slice(count)), id=name, stretches=False, mark="")
    tail = block.sliced(slice(count, None))
    return (
        Run([*run.blocks[:at], head], each * (count + above)),
        Run([tail, *run.blocks[at + 1 :]], run.height - each * (count + 2 * at)),
    )
