"""Shares a sheet's blocks among columns of even height, page by page.

The layout engine's own columns are slow to even out, and may never finish with some tables.
"""

from dataclasses import replace
from typing import NamedTuple

from playaid.blocks.block import Block

_FEWEST = 3  # rows or items on each side of a split


class Run(NamedTuple):
    """Blocks that belong together: a heading, what follows it, and the note under that."""

    blocks: list[Block]
    height: float = 0  # mm


Column = list[Run]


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
    """Only the last has the block's mark."""
    *most, last = block.pieces()
    return [*(replace(piece, mark="") for piece in most), last]


def paginate(waiting: Column, count: int, first: float, later: float) -> list[list[Column]]:
    """Each page's columns. `first` and `later` are the heights that pages offer."""
    pages: list[list[Column]] = []
    while waiting:
        room = later if pages else first
        columns, rest = _fill_columns(waiting, count, room)
        if not rest:
            # The last page: the least height that still holds it all.
            for part in range(10, 100, 2):
                even, over = _fill_columns(waiting, count, room * part / 100, room / 2)
                tallest = max(sum(run.height for run in column) for column in even)
                if not over and tallest <= room:
                    columns = even
                    break
        pages.append(columns)
        waiting = rest
    return pages


def _fill_columns(
    waiting: Column, count: int, room: float, whole: float | None = None
) -> tuple[list[Column], Column]:
    """Fills columns, and returns what is left. A run no taller than `whole` is not split."""
    rest, columns = list(waiting), []
    for _ in range(count):
        column: Column = []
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
    above = block.header_rows + 2 * at  # in rows; a heading takes two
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
