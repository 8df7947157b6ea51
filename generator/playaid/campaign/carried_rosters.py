"""Finds the lists that a pack's aids read, and holds each one's rows while they are updated."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from playaid.errors import Problems
from playaid.files.read.input_binder import InputBinder
from playaid.files.read.lists.rosters import names_file
from playaid.files.read.lists.row_sources import RowSource, with_sources
from playaid.files.read.lists.selection import ListRow, Selection, headers_of
from playaid.files.write.editable_rows import EditableRows, ListUse
from playaid.model.game import Game
from playaid.model.input_types import BLANKS
from playaid.model.inputs import Input
from playaid.model.pack import Pack
from playaid.model.values import Record, find_name, fold
from playaid.positions import NOWHERE

OPTIONS = None  # in place of an aid's id


@dataclass(frozen=True)
class Reader:
    """An aid's input, or an option, that takes rows."""

    aid_id: str | None
    key: str
    declared: Input
    source: RowSource | None  # None if the pack gives it nothing
    file: Path | None
    takes_players: bool = False  # its rows are the pack's `players`

    @property
    def selection(self) -> Selection:
        return self.source.selection if self.source else Selection()

    def identity(self) -> Hashable:
        """Return a key that is equal for all readers of the same rows."""
        if self.file:
            return self.file.resolve(), fold(self.selection.sheet)
        name = self.declared.people or self.declared.name_in_formulas(self.key)
        return (name, repr(self.source.data)) if self.source else (self.aid_id, name)


class Roster(EditableRows):
    """One list that is carried over, with all the inputs and options that read it."""

    def __init__(self, readers: list[Reader]) -> None:
        super().__init__([ListUse(each.declared.columns, each.selection) for each in readers])
        self.readers = readers
        self.path: Path | None = None  # of next week's file, once it has one
        self.added: list[str] = []  # the headers of new columns
        first = next(reader for reader in readers if reader.declared.columns)
        if first.source and first.file:
            self.read_file(first.file, first.source.place)
        elif first.source:
            self.read_typed(first.source.data, first.source.place)
        # Copies, as the pack's own rows must not change. A CSV file's blank lines are no rows.
        self.rows = [dict(row) for row in self.rows if not self.csv or any(row.values())]
        if first.file and first.file.suffix.lower() != ".csv":
            self.csv = None  # next week's file is .csv, so it takes no tabs
        self._headers = headers_of(self.rows)

    def name_of(self, header: str) -> str:
        """A new column is always read, as next week's pack will pick it too."""
        return header if header in self.added else super().name_of(header)

    def header_of(self, column: str, row: ListRow | None = None) -> str | None:
        """Return the header of one of the game's columns, in the spelling of `row` if it has it."""
        headers = dict.fromkeys([*(row or ()), *self._headers])
        return next(iter(self.headers_for(column, headers)), None)

    def is_passed_over(self, column: str) -> bool:
        """Whether the list has this column, and the pack's `omit` or `columns` leaves it out."""
        header = self.header_of(column)
        return header is not None and not self.name_of(header)

    def is_blank(self, number: int, column: str) -> bool:
        """Whether a cell is empty, or has a dash or the like in a column that is not text."""
        row = self.rows[number] if number < len(self.rows) else {}
        cell = row.get(self.header_of(column, row) or "")
        return not cell or (cell in BLANKS and not self.game_columns[column].kind.is_prose)

    def records(self, game: Game) -> tuple[Record, ...]:
        """Return the rows as they now are, in the form in which formulas see them."""
        binder, records = InputBinder(game, Problems()), []
        for row in self.rows:
            headers = ((column, self.header_of(column, row)) for column in self.game_columns)
            cells = {name: row.get(h) for name, h in headers if h and self.name_of(h)}
            records.append(binder.bind(self.game_columns, cells, NOWHERE))
        return tuple(records)

    def put(self, number: int, column: str, text: str) -> None:
        """Write one cell, adding its column if need be. The row after the last is a new one."""
        if number == len(self.rows):
            self.rows.append({})
        row = self.rows[number]
        if (header := self.header_of(column, row)) is None:
            self.added.append(header := column)
            self._headers.append(column)
        row[header] = text


def readers_in(pack: Pack) -> list[Reader]:
    """Return every input and option of the pack that takes rows."""
    found = list(_readers(pack, OPTIONS, dict(pack.game.options), pack.spec.options))
    for requested in pack.requested_aids:
        for reader in _readers(pack, requested.id, requested.aid.inputs, requested.entry.given):
            is_party = requested.takes_players and reader.key == requested.aid.party_input
            found.append(replace(reader, takes_players=is_party))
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
