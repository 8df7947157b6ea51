"""Shares a sheet's blocks among columns of even height, page by page.

The layout engine's own columns are slow to even out, and may never finish with some tables.
"""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from playaid.blocks.block import Block

_FEWEST = 3  # A split leaves at least this many rows or items on each side.


class Run(NamedTuple):
    """Holds blocks that stay together, such as a heading, a table and the note under it."""

    blocks: list[Block]
    height: float = 0  # mm

    @property
    def spans(self) -> bool:
        return any(block.spans for block in self.blocks)

    @property
    def ends(self) -> str:
        return self.blocks[0].ends


RunColumn = list[Run]
# These columns stand side by side. What spans a page's columns is a tier of one, between others.
Tier = list[RunColumn]


def runs(blocks: list[Block]) -> list[list[Block]]:
    """Groups the blocks into runs, between which a column may end."""
    found: list[list[Block]] = []
    for block in (piece for whole in blocks for piece in _pieces(whole)):
        if found and _stay_together(found[-1][-1], block):
            found[-1].append(block)
        else:
            found.append([block])
    return found


def _stay_together(before: Block, block: Block) -> bool:
    parted = before.ends or block.ends or before.spans != block.spans
    return not parted and (before.keeps_with_next or block.keeps_with_previous)


def _pieces(block: Block) -> list[Block]:
    """Split a block into its pieces, and leave its mark on the last one only."""
    *most, last = block.pieces()
    return [*(replace(piece, mark="") for piece in most), last]


def sections(waiting: RunColumn) -> list[RunColumn]:
    """Group the runs into those that share columns, and those that span them."""
    return [list(alike) for _, alike in groupby(waiting, lambda run: run.spans)]


def paginate(waiting: RunColumn, count: int, first: float, later: float) -> list[list[Tier]]:
    """Share the runs among pages of `count` columns, and return each page's tiers.

    `first` is the height of a column on the first page, and `later` on the others.
    """
    pages: list[list[Tier]] = [[]]
    parts = sections(waiting)
    for section in parts:
        rest, across = section, 1 if section[0].spans else count
        while rest:
            page = later if pages[1:] else first
            room = page - sum(map(tier_height, pages[-1]))
            tier, over = _fill_columns(rest, across, room, page / 3, at_top=not pages[-1])
            if not over and across > 1 and not any(run.ends for run in rest):
                # A short tier looks unfinished in one column, unless it ends the sheet.
                heights = evening_heights(room, 10 if section is parts[-1] else 2)
                tier = _evened(rest, across, heights, room, page / 2) or tier
            pages[-1] += [tier] * any(tier)
            pages += [[]] * bool(rest := over)
    return pages


def tier_height(tier: Tier) -> float:
    return max(sum(run.height for run in column) for column in tier)


def evening_heights(room: float, least: int = 10) -> list[float]:
    """Return the column heights to try, from `least` percent up, to even out `room` mm."""
    return [room * percent / 100 for percent in range(least, 100, 2)]


def _evened(
    waiting: RunColumn, count: int, heights: list[float], room: float, whole: float
) -> Tier | None:
    """Return the shortest columns that still hold all the runs, or None."""
    tries = (_fill_columns(waiting, count, height, whole) for height in heights)
    return next((tier for tier, over in tries if not over and tier_height(tier) <= room), None)


def _fill_columns(
    waiting: RunColumn, count: int, room: float, whole: float, at_top: bool = True
) -> tuple[Tier, RunColumn]:
    """Fill one tier's columns, and return them with the runs that are left over.

    A run no taller than `whole` is not split. Unless the tier is `at_top` of its page, a run that
    is too tall for an empty column waits for the next page.
    """
    rest, columns = list(waiting), []
    for _ in range(count):
        column: RunColumn = []
        left = room
        while rest:
            run = rest[0]
            if run.ends:
                del rest[0]
                break
            if run.height > left:
                if run.height > whole and (parts := _split(run, left)):
                    column.append(parts[0])
                    rest[0] = parts[1]
                    break
                if column or not at_top:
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
