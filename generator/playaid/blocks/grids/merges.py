"""Finds a grid's merged cells, and works out what each spans in any part of the grid.

Every position that a merged cell covers holds a copy of it, with the same `merge` number. So a grid
can be cut anywhere, and each part still has the words.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.errors import fault
from playaid.model.text.cell_text import JOINS_ABOVE, JOINS_LEFT

Position = tuple[int, int]  # row and column, from 0


def merged_positions(typed: Sequence[Sequence[str]], strict: bool) -> list[list[Position]]:
    """Return the positions of each merged cell, starting with the one that has its words.

    A sign with nothing to join is an error if `strict`, and otherwise stays as text.
    """
    first: dict[Position, Position] = {}
    merges: dict[Position, list[Position]] = defaultdict(list)
    for r, row in enumerate(typed):
        for c, text in enumerate(row):
            joined = {JOINS_LEFT: (r, c - 1), JOINS_ABOVE: (r - 1, c)}.get(text)
            if joined and joined not in first and strict:
                where = "to its left" if text == JOINS_LEFT else "above it"
                mend = f"to print the sign, write `\\{text}`"
                raise fault(text, f"`{text}` joins the cell {where}, and there is none; {mend}")
            first[r, c] = first.get(joined or (r, c), (r, c))
            merges[first[r, c]].append((r, c))
    for (top, left), positions in merges.items():
        bottom, right = map(max, zip(*positions, strict=True))
        if len(positions) != (bottom - top + 1) * (right - left + 1):
            r, c = positions[-1]
            mend = "fill its corner with `<` or `^`, or split it"
            raise fault(typed[r][c], f"this merged cell is not a rectangle; {mend}")
    return [positions for positions in merges.values() if len(positions) > 1]


def spanned(rows: list[GridRow]) -> list[GridRow]:
    """Return the rows with each merged cell's size in them, and its further copies covered."""
    merges: dict[int, list[Position]] = defaultdict(list)
    for r, row in enumerate(rows):
        for c, cell in enumerate(row.cells):
            if cell.merge:
                merges[cell.merge].append((r, c))
    if not merges:
        return rows
    rows = [replace(row, cells=list(row.cells)) for row in rows]
    for positions in merges.values():
        (top, left), (bottom, right) = positions[0], positions[-1]
        for r, c in positions:
            rows[r].cells[c] = replace(
                rows[r].cells[c],
                across=right - left + 1,
                down=bottom - top + 1,
                covered=(r, c) != (top, left),
            )
    return rows


def under_heads(columns: list[Column], heads: list[list[str]]) -> list[Column]:
    """Give each column its heads, from the top down. Neighbours share the upper ones."""
    depth = max(map(len, heads))
    stacked: list[Column] = []
    for at, (column, (*upper, own)) in enumerate(zip(columns, heads, strict=True)):
        first = at * depth + 1  # Each position in the header has a number.
        above = [
            stacked[-1].above[row]
            if at and heads[at - 1][:-1][: row + 1] == upper[: row + 1]
            else Cell(text, merge=first + row)
            for row, text in enumerate(upper)
        ]
        # A column with fewer heads than the others has a taller one of its own.
        spare = [Cell(merge=first + depth - 1)] * (depth - 1 - len(upper))
        merge = spare[0].merge if spare else 0
        stacked.append(replace(column, head=own, above=above + spare, merge=merge))
    return stacked


def header_of(columns: list[Column]) -> list[GridRow]:
    """Return the rows of the header, of which there are none if no column has a head."""
    rows = zip(*(column.head_cells() for column in columns), strict=True)
    header = spanned([GridRow(list(cells)) for cells in rows])
    return header if any(cell.text for row in header for cell in row.cells) else []


def joined(row: GridRow, below: GridRow) -> bool:
    """Return whether a merged cell lies in both rows."""
    pairs = zip(row.cells, below.cells, strict=False)
    return any(upper.merge and upper.merge == lower.merge for upper, lower in pairs)


def bands(rows: list[GridRow]) -> list[list[GridRow]]:
    """Group the rows that must stay together: those that share a cell, and the closing totals."""
    found = [[row] for row in rows[:1]]
    for above, row in pairwise(rows):
        if row.total or joined(above, row):
            found[-1].append(row)
        else:
            found.append([row])
    return found


def cut_at(rows: list[GridRow], heights: list[float], tallest: float) -> list[GridRow]:
    """Cut the merged cells that join over `tallest` mm of rows. Each part repeats the words."""
    numbers = max((cell.merge for row in rows for cell in row.cells), default=0)
    cut, cuts, used = [], 0, 0.0
    for at, (row, height) in enumerate(zip(rows, heights, strict=True)):
        used = used + height if at and joined(rows[at - 1], row) else height
        if used > max(tallest, height):
            cuts, used = cuts + 1, height
        cells = [replace(c, merge=c.merge + cuts * numbers) if c.merge else c for c in row.cells]
        cut.append(replace(row, cells=cells))
    return spanned(cut) if cuts else rows
