"""Rows, such as the players or a list of cards: typed in the pack, or kept in a file."""

import csv
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.reading.problems import (
    NOWHERE,
    ProblemError,
    Problems,
    WrongCallError,
    place_of,
    shown,
)
from generator.reading.rosters import names_file, read_rows, rows_of
from generator.reading.specs.inputs import Input
from generator.reading.values import find_name, fold
from generator.workbench.csv_files import CsvFile, Row, new_csv, read_csv
from generator.workbench.draft import Address, Draft, get
from generator.workbench.spans import written

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
TEXT = Input.model_construct(type="text")
FIRST_CARDS = [{"title": "First card", "text": "What it does."}]
_CARD = {"text": TEXT, "copies": Input.model_construct(type="number", default="1")}


def takes_rows(declared: Input) -> bool:
    return bool(declared.columns) or declared.type == "cards"


def takes_players(declared: Input) -> bool:
    return "player" in declared.columns


class Rows:
    """At an address such as aids, ID, KEY; and for rows within a row, on to ROW, COLUMN."""

    def __init__(self, draft: Draft, address: Address) -> None:
        self.draft, self.address = draft, list(address)
        self.outer = Rows(draft, address[:-2]) if len(address) > 3 else None
        aid = draft.aid(address[1])
        inputs = self.outer.declared.columns if self.outer else aid.inputs if aid else {}
        gone = self.outer and not get(self.outer.rows, address[-2])
        if gone or address[-1] not in inputs or not takes_rows(inputs[address[-1]]):
            raise WrongCallError("These rows are no longer in the pack.")
        self.declared: Input = inputs[address[-1]]
        self.value = (
            get(self.outer.rows, *address[-2:]) if self.outer else get(draft.data, *address)
        )
        self.rows: list[Row] = []
        self.file = ""
        self.csv: CsvFile | None = None  # any other file is only shown
        with suppress(ProblemError, csv.Error, UnicodeError):
            self._read()
        self.header: list[str] = self.csv.header if self.csv else []
        self.editable: bool = bool(self.header or not self.file) and (
            not self.outer or self.outer.editable
        )

    def _read(self) -> None:
        columns, value = self.declared.columns, self.value
        if not isinstance(value, str) or not names_file(value, columns):
            self.rows = rows_of(value or [], next(iter(columns or ["title"])), NOWHERE)
            return
        self.file, self.path = value, self.draft.home / value.replace("\\", "/")
        if not self.draft.desk.folder.holds(self.path):
            return
        expected = [n for name, c in columns.items() for n in [name, *c.also]] or list(_CARD)
        if self.path.suffix.lower() in (".csv", ".tsv"):
            self.csv = read_csv(self.path, expected)
        if self.csv:
            self.rows = list(self.csv.rows)
        else:
            self.rows = read_rows(self.path, place_of(value), None, expected, Problems())

    def columns(self) -> dict[str, Input]:
        """The game's columns, and any others that the rows have."""
        keys = list(dict.fromkeys([*self.header, *(key for row in self.rows for key in row)]))
        if self.declared.columns:
            known = [self.key(name, keys) for name in self.declared.columns]
            return self.declared.columns | {key: TEXT for key in keys if key not in known}
        keys = keys or ["title"]
        keys += [name for name in _CARD if not find_name(name, keys)]
        return {key: _CARD.get(key.casefold(), TEXT) for key in keys}

    def key(self, column: str, keys: Any) -> str:
        """The column's name as these rows spell it."""
        names = [column, *self.declared.columns.get(column, TEXT).also]
        spellings = {fold(key).replace("_", ""): key for key in keys}
        found = (find_name(n, keys) or spellings.get(fold(n).replace("_", "")) for n in names)
        return next(filter(None, found), column)

    def cell(self, number: int, column: str, *item: int) -> Any:
        row = get(self.rows, number) or {}
        return get(row.get(self.key(column, row)), *item)

    def put(self, number: int, column: str, value: Any) -> None:
        if number >= len(self.rows):
            if value is None:
                return
            # A card's first column is its title, even while it is empty.
            first = {} if self.declared.columns else {next(iter(self.columns())): ""}
            self.rows.append(dict(first))
        row = self.rows[min(number, len(self.rows) - 1)]
        key = self.key(column, self.header or row)
        is_title = not self.declared.columns and key == next(iter(row), None)
        row[key] = "" if value is None else value
        if value is None and not is_title:
            del row[key]

    def store(self) -> None:
        if not self.editable:
            raise WrongCallError(f"{self.file} can only be changed in the program that made it.")
        if self.csv:
            self.draft.old[self.path] = self.csv.content
            self.draft.new[self.path] = self.csv.with_rows(self.rows)
        elif isinstance(self.value, list) and self.rows:
            self.value[:] = self.rows  # in place, so that aids that share them by an alias follow
        else:
            self.become(self.rows or None)

    def become(self, value: Any) -> None:
        if self.outer:
            self.outer.put(self.address[-2], self.address[-1], value)
            self.outer.store()
        else:
            self.draft.put(self.address, value)

    def unknown_columns(self) -> list[str]:
        """Those that a file may have, and rows typed in a pack may not."""
        known = self.declared.columns
        return [name for name in self.columns() if known and name not in known]

    def for_pack(self) -> list[Row]:
        """The rows as a pack takes them: the game's columns alone, under the game's names."""
        if left := self.unknown_columns() if self.file else []:
            names = ", ".join(map(shown, left))
            self.draft.tell(f"The game has no use for {names}, which stay only in {self.file}.")
        columns = [name for name in self.columns() if name not in left]
        title = None if self.declared.columns else columns[0]  # a card's is known by its place
        return [
            {c: cell or "" for c in columns if (cell := self.cell(n, c)) or c == title}
            for n in range(len(self.rows))
        ]

    def fit_a_file(self) -> bool:
        return all(isinstance(cell, str | None) for row in self.rows for cell in row.values())

    def new_file(self, ending: str = "") -> str:
        """Adds a file of these rows beside the pack, and gives its name."""
        stem = Path(self.file).stem or self.declared.name_in_formulas(self.address[-1])
        if self.fit_a_file():
            return self.draft.add_file(stem + ending, ".csv", new_csv(self.rows))
        text = written("rows", self.rows, flow=False) + "\n"
        return self.draft.add_file(stem + ending, ".yaml", text.encode())

    def give_way_to(self, value: Any) -> None:
        """Rows that were typed in the pack are kept in a file when others take their place."""
        if self.rows and not self.file and self.value not in (value, FIRST_CARDS):
            kept = self.new_file(" earlier")
            self.draft.tell(f"The rows that {shown(self.address[1])} had are kept in {kept}.")
        self.become(value)

    def alike(self) -> list[str]:
        """The other aids that take the same sort of rows under the same key."""
        if self.outer or not self.declared.columns:
            return []
        mine, key = self.address[1:]
        aids = {other: self.draft.aid(other) for other in self.draft.aids if other != mine}
        return [
            other
            for other, aid in aids.items()
            if aid and list(aid.inputs.get(key, TEXT).columns) == list(self.declared.columns)
        ]

    def others_with(self, value: Any) -> list[str]:
        return [
            o for o in self.alike() if get(self.draft.data, "aids", o, self.address[2]) == value
        ]

    def others_without(self) -> list[str]:
        same = self.others_with(self.value)
        return [other for other in self.alike() if other not in same]

    def move_to(self, file: str) -> None:
        """The players are the same in every aid that read them from the old file."""
        along = self.others_with(self.file) if self.file and takes_players(self.declared) else []
        self.give_way_to(file)
        for aid_id in along:
            self.draft.put(["aids", aid_id, self.address[2]], file)

    def unlinked(self) -> list[tuple[str, str]]:
        """The aids that could name this one, and name none; each with its key for that."""
        make = fold(self.draft.make_of(self.address[1]))
        return [
            (other, key)
            for other in self.draft.aids
            if other != self.address[1] and (aid := self.draft.aid(other))
            for key, declared in aid.inputs.items()
            if fold(declared.aid) == make and not get(self.draft.data, "aids", other, key)
        ]
