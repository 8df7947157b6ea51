"""Turns a header of several rows into one row, whose cells remember the heads that span them."""

from playaid.files.importers.common.drafts import CellTracker
from playaid.files.importers.plain.labels import heads_rolls, heads_weights, is_key
from playaid.files.read.grids.cell_grid import filled, with_heads_merged
from playaid.model.text.cell_text import JOINS_LEFT, as_displayed, join_sign, with_ratios
from playaid.model.values import fold
from playaid.positions import Text

_MOST_ROWS = 4  # of one header

_Rows = list[list[Text]]


class SpannedName(Text):
    """The name of a column that stands under a spanning head."""

    __slots__ = ("heads",)
    heads: list[Text]  # These print over it, from the top down to its own.


def with_one_row_headers(rows: _Rows, tracker: CellTracker) -> _Rows:
    """Return the rows, with one in place of each header that has spanning heads."""
    found, at = [], 0
    while at < len(rows):
        header = _spanning_header(rows[at : at + _MOST_ROWS + 1])
        tracker.use(cell for row in header for cell in row)
        found.append(_one_row(header) if header else rows[at])
        at += len(header) or 1
    return found


def _spanning_header(rows: _Rows) -> _Rows:
    """Return the first rows if they head one table, whose rolls are in its first column."""
    depth = next((n for n, row in enumerate(rows) if is_key(row[0])), 0)
    if depth < 2:
        return []
    header = with_heads_merged(rows[: depth + 1])[:depth]
    signs = [[*map(join_sign, row)] for row in header[:-1]]
    if not all(JOINS_LEFT in row[2:] and row[1] != JOINS_LEFT for row in signs):
        return []
    corner, *stacks = _stacks(header)
    is_titled = len(filled(header[0])) < 2
    # Tables that stand side by side have more columns of rolls.
    are_results = all(s and not (heads_rolls(s[-1]) or heads_weights(s[-1])) for s in stacks)
    return header if are_results and len(corner) < 2 and not is_titled else []


def _stacks(header: _Rows) -> _Rows:
    """Return the heads over each column, from the top down."""
    stacks: _Rows = [[] for _ in header[0]]
    for row in header:
        heads = with_ratios([as_displayed(cell) for cell in row])
        head: list[Text] = []
        for stack, cell, text in zip(stacks, row, heads, strict=True):
            if join_sign(cell) != JOINS_LEFT:
                head = [Text(text, cell.place)] if cell and not join_sign(cell) else []
            stack += head if head != stack[-1:] else []
    return stacks


def _one_row(header: _Rows) -> list[Text]:
    """Name each column by its own head, after as many of those above as tell them all apart."""
    corner, *stacks = _stacks(header)
    for needed in range(1, len(header) + 1):
        names = [SpannedName(" ".join(stack[-needed:]), stack[-1].place) for stack in stacks]
        if len({*map(fold, names)}) == len(names):
            break
    for name, stack in zip(names, stacks, strict=True):
        name.heads = stack
    return [Text("".join(corner), header[-1][0].place), *names]
