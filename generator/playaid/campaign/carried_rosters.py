"""The lists that a pack's aids read, each once, with every cell as it was typed."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playaid.errors import Problems
from playaid.files.read.lists.listings import is_workbook
from playaid.files.read.lists.rosters import names_file
from playaid.files.read.lists.row_files import rows_in_file, typed_rows
from playaid.files.read.lists.row_sources import RowSource, with_sources
from playaid.files.read.lists.selection import ListRow, Selection, headers_of, squeezed
from playaid.files.write.csv_files import CsvFile, new_csv, read_csv
from playaid.files.write.yaml_text import one_line
from playaid.model.input_types import BLANKS
from playaid.model.inputs import Input
from playaid.model.pack import Pack
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import find_name, fold

OPTIONS = None  # in place of an aid's id


@dataclass(frozen=True)
class Reader:
    """An aid's input, or an option, that takes rows."""

    aid_id: str | None
    key: str
    declared: Input
    source: RowSource | None  # None if the pack gives it nothing
    file: Path | None

    @property
    def selection(self) -> Selection:
        return self.source.selection if self.source else Selection()

    def identity(self) -> Hashable:
        """Equal for those that read the same rows."""
        if self.file:
            return self.file.resolve(), fold(self.selection.sheet)
        name = self.declared.name_in_formulas(self.key)
        return (name, repr(self.source.data)) if self.source else (self.aid_id, name)


class Roster:
    """One list, whoever reads it. `rows` has every column, under the list's own headers."""

    def __init__(
        self, readers: list[Reader], rows: list[ListRow], csv: CsvFile | None = None
    ) -> None:
        """With `csv`, it is written again just as that file is laid out."""
        self.readers, self.rows, self.csv = readers, rows, csv
        self.added: list[str] = []  # headers
        self._headers = headers_of(self.rows)
        self.columns = {
            name: column
            for reader in reversed(self.readers)
            for name, column in reader.declared.columns.items()
        }
        numbers = (name for name, one in self.columns.items() if one.kind.control == "number")
        self._numbers = set(map(self.header_of, numbers))

    @classmethod
    def read(cls, readers: list[Reader]) -> "Roster":
        first = next(reader for reader in readers if reader.declared.columns)
        columns, source = first.declared.columns, first.source
        if not source:
            return cls(readers, [])
        if not first.file:
            return cls(readers, list(map(dict, typed_rows(source.data, columns, source.place))))
        expected = [squeezed(way) for name, one in columns.items() for way in [name, *one.also]]
        rows = rows_in_file(
            first.file, source.place, expected, columns, source.selection, Problems()
        )
        is_csv = first.file.suffix.lower() == ".csv" and not is_workbook(first.file, None)
        if is_csv and (csv := read_csv(first.file, expected, source.selection)):
            return cls(readers, [dict(row) for row in csv.rows if any(row.values())], csv)
        return cls(readers, list(map(dict, rows)))

    def header_of(self, column: str, row: ListRow | None = None) -> str | None:
        """The header under which the game reads this column. In YAML each row has its own."""
        headers = [*(row or ()), *self._headers]
        for reader in self.readers:
            if name := find_name(column, reader.declared.columns):
                ways = {*map(squeezed, [name, *reader.declared.columns[name].also])}
                renamed = {squeezed(old): new for old, new in reader.selection.renamed.items()}
                found = (h for h in headers if squeezed(renamed.get(squeezed(h), h)) in ways)
                if header := next(found, None):
                    return header
        return None

    def is_passed_over(self, column: str) -> bool:
        """Whether the list has this column, and the pack's `omit` or `columns` leaves it out."""
        header = self.header_of(column)
        if header is None or header in self.added:
            return False
        return not any(reader.selection.keeps(header) for reader in self.readers)

    def is_blank(self, number: int, column: str) -> bool:
        row = self.rows[number] if number < len(self.rows) else {}
        cell = row.get(self.header_of(column, row) or "")
        return not cell or (cell in BLANKS and not self.columns[column].kind.is_prose)

    def put(self, number: int, column: str, text: str) -> None:
        """Writes one cell. The row after the last is a new one."""
        self.rows += [{}] * (number == len(self.rows))
        row = self.rows[number]
        if (header := self.header_of(column, row)) is None:
            self.added.append(header := column)
            self._headers.append(column)
        row[header] = text

    def content(self) -> bytes:
        """As a CSV file, with one header for each column."""
        spelled = {h: self.header_of(c) for c in self.columns for h in self._spellings(c)}
        rows = [
            {spelled.get(h) or h: self._text(h, cell) for h, cell in row.items()}
            for row in self.rows
        ]
        return self.csv.with_rows(rows) if self.csv else new_csv(rows)

    def _spellings(self, column: str) -> set[str]:
        return {header for row in self.rows if (header := self.header_of(column, row))}

    def _text(self, header: str, cell: Any) -> str:
        if isinstance(cell, list) and all(isinstance(item, str) for item in cell):
            return ", ".join(cell)
        if isinstance(cell, list | dict):
            return one_line(cell)
        return as_displayed(cell or "") if header not in self._numbers else cell or ""


def readers_in(pack: Pack) -> list[Reader]:
    """Every input and option of the pack that takes rows."""
    found = list(_readers(pack, OPTIONS, dict(pack.game.options), pack.spec.options))
    for requested in pack.requested_aids:
        found += _readers(pack, requested.id, requested.aid.inputs, requested.entry.given)
    return found


def _readers(
    pack: Pack, aid_id: str | None, inputs: Mapping[str, Input], given: Mapping[str, Any]
) -> Iterator[Reader]:
    sources = with_sources(inputs, given)
    for key, declared in inputs.items():
        if declared.takes_rows:
            data = sources.get(find_name(key, sources) or "")
            data = declared.default if not data or data in BLANKS else data
            source = RowSource.of(data) if data else None
            name = source.data if source else None
            is_file = isinstance(name, str) and names_file(name, declared.columns)
            file = pack.path.parent / str(name).replace("\\", "/") if is_file else None
            yield Reader(aid_id, key, declared, source, file)
