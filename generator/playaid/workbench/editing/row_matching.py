"""Tells which row of a changed list is which row of the list as it was."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from playaid.errors import Problems
from playaid.files.read.lists.card_lists import CardList
from playaid.files.read.lists.row_changes import cells_of
from playaid.files.read.lists.selection import ListRow, headers_of, squeezed
from playaid.workbench.editing.rows import Rows

Cells = dict[str, str]  # a row's cells that are not empty, by their headers


class TitledRow(NamedTuple):
    """A row as plain text, with the title or name by which its user knows it."""

    title: str
    cells: Cells


def title_header(rows: Rows) -> str:
    """Return the header of the column that holds the cards' titles or the players' names."""
    headers = headers_of(rows.rows)
    if rows.declared.columns:
        return rows.key(rows.title_column(), headers)
    by_name = {name: header for header in headers if (name := rows.name_of(header))}
    blank: ListRow = dict.fromkeys(by_name, "")
    return by_name.get(CardList([blank], rows.selection, Problems(), True).roles(blank).title, "")


def titled_rows(rows: Rows) -> list[TitledRow]:
    header = title_header(rows)
    return [TitledRow(cells.get(header, ""), cells) for cells in map(cells_of, rows.rows)]


def match_rows(old: Sequence[TitledRow], new: Sequence[TitledRow], typed: bool) -> dict[int, int]:
    """Return the position in `new` of each row of `old` that is still there, by its old position.

    A row is recognised by all of its cells, or else by its title, or else by its other cells.
    `typed` says that the change was typed on the page, where a renamed row keeps its position.
    In another file, one equal cell could be chance, so a renamed row needs two.
    """

    def renamed(position: int, row: TitledRow) -> Hashable:
        others = frozenset(cell for cell in _comparable(row) if cell[1] != row.title)
        if typed:
            return position, others
        return others if len(others) > 1 else None

    tests: list[Callable[[int, TitledRow], Hashable]] = [
        lambda position, row: (position, _comparable(row)),
        lambda _, row: _comparable(row),
        lambda _, row: row.title,
        renamed,
    ]
    matches: dict[int, int] = {}
    for key_of in tests:
        free: dict[Hashable, deque[int]] = defaultdict(deque)
        for position in sorted(set(range(len(new))) - set(matches.values())):
            free[key_of(position, new[position])].append(position)
        for position in sorted(set(range(len(old))) - set(matches)):
            if (key := key_of(position, old[position])) is not None and free[key]:
                matches[position] = free[key].popleft()
    return matches


def _comparable(row: TitledRow) -> frozenset[tuple[str, str]]:
    return frozenset((squeezed(header), text) for header, text in row.cells.items())
