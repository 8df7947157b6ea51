"""Reads a list's rows with every cell as it was typed, to be changed and written back.

The workbench's grids and next week's rosters both build on `EditableRows`.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from playaid.errors import Problems
from playaid.files.read.lists.card_lists import CARD_COLUMNS
from playaid.files.read.lists.listings import is_workbook
from playaid.files.read.lists.row_files import rows_in_file, typed_rows
from playaid.files.read.lists.selection import ListRow, Selection, headers_of, squeezed
from playaid.files.write.csv_files import CsvFile, new_csv, read_csv
from playaid.files.write.yaml_text import one_line
from playaid.model.inputs import Input
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import find_name
from playaid.positions import Place


class ListUse(NamedTuple):
    """How one aid uses a list: the game's columns, and what the pack picks, renames and omits."""

    columns: Mapping[str, Input]  # none for a list of cards
    selection: Selection

    def renamed(self, header: str) -> str:
        """Return the name that the pack's `columns` gives to a header, or else the header."""
        names = self.selection.renamed.items()
        return next((new for old, new in names if squeezed(old) == squeezed(header)), header)

    def reads_as(self, header: str, column: str) -> bool:
        """Whether the header, once renamed, is one of the names of this column of the game."""
        if not (name := find_name(column, self.columns)):
            return False
        return squeezed(self.renamed(header)) in map(squeezed, [name, *self.columns[name].also])


class EditableRows:
    """The rows of one list, which is empty until a `read_` method is called.

    `rows` has every column under the list's own headers, whatever its `uses` pick and rename.
    `csv` is the file that they came from, if that can be written back with nothing lost.
    """

    def __init__(self, uses: Sequence[ListUse]) -> None:
        self.uses = uses
        self.game_columns = {
            name: declared for use in reversed(uses) for name, declared in use.columns.items()
        }
        self.rows: list[ListRow] = []
        self.csv: CsvFile | None = None
        self._main_use = next((use for use in uses if use.columns), uses[0])

    def read_typed(self, data: Any, where: Place) -> None:
        """Take rows that are typed in a pack."""
        self.rows = typed_rows(data, self._main_use.columns, where)

    def read_file(self, path: Path, named_at: Place) -> None:
        """Read any file of rows. `named_at` is where the pack names it."""
        if not self.read_plain_csv(path):
            columns, selection = self._main_use
            self.rows = rows_in_file(path, named_at, self._expected, columns, selection, Problems())

    def read_plain_csv(self, path: Path) -> bool:
        """Read the file only if it is CSV with nothing but its rows, and return whether it is."""
        if path.suffix.lower() in (".csv", ".tsv") and not is_workbook(path, None):
            self.csv = read_csv(path, self._expected, self._main_use.selection)
        if self.csv:
            self.rows = list(self.csv.rows)
        return bool(self.csv)

    @property
    def _expected(self) -> list[str]:
        """The names by which the readers recognise the row of headers."""
        columns = self._main_use.columns
        ways = [squeezed(way) for name, one in columns.items() for way in [name, *one.also]]
        return ways or list(CARD_COLUMNS)

    def name_of(self, header: str) -> str:
        """Return the name that the aids know a header by, or "" if they all leave it out."""
        return next((use.renamed(header) for use in self.uses if use.selection.keeps(header)), "")

    def headers_for(self, column: str, headers: Iterable[str]) -> list[str]:
        """Return those of `headers` that stand for a game's column, with any left-out ones last."""
        found = [h for h in headers if any(use.reads_as(h, column) for use in self.uses)]
        return sorted(found, key=lambda header: not self.name_of(header))

    def displayed(self, column: str, cell: Any) -> Any:
        """Return a workbook's cell as the sheet shows it, unless the game takes it as a number."""
        declared = self.game_columns.get(column)
        return cell if declared and declared.kind.control == "number" else as_displayed(cell)

    def as_csv(self) -> bytes:
        """Return the rows as a CSV file: laid out as `csv` is, or else as a new file."""
        return self.csv.with_rows(self._as_text()) if self.csv else self.as_new_csv()

    def as_new_csv(self) -> bytes:
        """Return the rows as a new CSV file, with commas and in UTF-8."""
        return new_csv(self._as_text())

    def _as_text(self) -> list[ListRow]:
        """Return the rows with text in every cell, and one header for each of the game's columns.

        Rows in YAML may each spell a header in their own way.
        """
        headers, columns, spellings = headers_of(self.rows), dict[str, str](), dict[str, str]()
        for column in self.game_columns:
            found = self.headers_for(column, headers)
            columns |= dict.fromkeys(found, column)
            used = list(filter(self.name_of, found))
            if used and not self.csv and all(len(row.keys() & used) < 2 for row in self.rows):
                spellings |= dict.fromkeys(used, used[0])
        return [
            {spellings.get(h, h): self._text(columns.get(h, ""), cell) for h, cell in row.items()}
            for row in self.rows
        ]

    def _text(self, column: str, cell: Any) -> str:
        if isinstance(cell, list) and all(isinstance(item, str) for item in cell):
            return ", ".join(cell)
        if isinstance(cell, list | dict):
            return one_line(cell)
        return self.displayed(column, cell) or ""
