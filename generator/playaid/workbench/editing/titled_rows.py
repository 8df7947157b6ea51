"""Reads the rows of a list as plain text, each with the title by which its user knows it."""

from collections.abc import Sequence
from typing import NamedTuple

from playaid.errors import Problems
from playaid.files.read.lists.card_lists import CardList
from playaid.files.read.lists.row_changes import cells_of
from playaid.files.read.lists.selection import ListRow, headers_of, squeezed
from playaid.model.identities import Identity, card_identities, match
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
    """Return what `identities.match` says of these rows."""
    # The same rows get other titles when another column is made the title.
    if [row.cells for row in old] == [row.cells for row in new]:
        return {position: position for position in range(len(old))}
    return match(_identities(old), _identities(new), typed=typed)


def _identities(rows: Sequence[TitledRow]) -> list[Identity]:
    return card_identities(
        (title, {squeezed(header): text for header, text in cells.items()}, 1)
        for title, cells in rows
    )
