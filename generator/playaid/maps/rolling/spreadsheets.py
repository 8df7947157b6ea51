"""Finds the rows of a map's ground among the cells of a spreadsheet."""

from collections.abc import Callable
from typing import Any

from playaid.errors import fault
from playaid.maps.model.grid import MOST_CELLS_A_SIDE, counts_up
from playaid.model.input_types import whole_number
from playaid.positions import Text


def ground_rows(rows: list[list[Text]], is_blank_row: Callable[[int], bool]) -> list[Any]:
    """Return the rows of the ground, without any row and column of coordinates.

    With no coordinates, each cell keeps its place in the sheet. A line that is missing from `rows`
    becomes open ground if `is_blank_row` says so of its number.
    """
    first, left, right = 1, 0, max(map(len, rows), default=0)
    for n, row in enumerate(rows):
        ones = [x for x, cell in enumerate(row) if cell.upper().lstrip("0") in ("1", "A")]
        if ones and counts_up(heads := [cell for cell in row[ones[0] :] if cell], letters=True):
            rows, first, left, right = (
                rows[n + 1 :],
                row[0].place.line + 1,
                ones[0],
                ones[0] + len(heads),
            )
            break
    if left and any(row[left - 1] for row in rows):
        return [_numbered(row, n, left, right) for n, row in enumerate(rows, 1)]
    typed = {row[0].place.line: _within(row, left, right) for row in rows}
    if max(typed, default=0) - first > 3 * MOST_CELLS_A_SIDE:
        raise fault(rows[-1][0], "this row lies too far down for a map; clear it")
    return [
        typed.get(n) or [Text("", rows[0][0].place._replace(line=n))] * (right - left)
        for n in range(first, max(typed, default=0) + 1)
        if n in typed or is_blank_row(n)
    ]


def _numbered(row: list[Text], number: int, left: int, right: int) -> list[Text]:
    """Return the cells of a row that starts with its number, which must be `number`."""
    if int(whole_number(row[left - 1]) or 0) != number:
        raise fault(
            row[left - 1], f"row {number} of the map should be here; number the rows in order"
        )
    return _within([*row[: left - 1], *row[left:]], left - 1, right - 1)


def _within(row: list[Text], left: int, right: int) -> list[Text]:
    """Return the cells from column `left` to before `right`. Any others must be empty."""
    if stray := [cell for cell in (*row[:left], *row[right:]) if cell]:
        raise fault(stray[0], "this cell lies outside the map's numbered columns; move or clear it")
    return row[left:right]
