"""Rows, such as the players or a list of cards: typed in the pack, or kept in a file."""

import csv
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.read.grids.workbooks import read_sheets
from playaid.files.read.lists.card_lists import CARD_COLUMNS, COUNT_HEADERS
from playaid.files.read.lists.listings import is_workbook
from playaid.files.read.lists.rosters import names_file
from playaid.files.read.lists.row_files import rows_in_file, typed_rows
from playaid.files.read.lists.selection import EVERYTHING, ListRow, headers_of, listed, squeezed
from playaid.files.write.csv_files import CsvFile, new_csv, read_csv
from playaid.files.write.yaml_text import as_in_packs, block
from playaid.messages import shown
from playaid.model.inputs import Input
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import find_name, fold
from playaid.positions import NOWHERE, place_of
from playaid.workbench.editing.pack_draft import Address, PackDraft, get
from playaid.workbench.editing.row_origins import Keys, RowOrigin

WORKBOOKS = (".xlsx", ".xls", ".ods")
SPREADSHEETS = (".csv", ".tsv", *WORKBOOKS)
TEXT = Input.model_construct(type="text")
FIRST_CARDS = [{"title": "First card", "text": "What it does."}]

_CARD = {"text": TEXT, "copies": Input.model_construct(type="number", default="1")}


def sheets_in(path: Path) -> list[str]:
    """The names of a workbook's sheets. Any other file has none."""
    with suppress(PlayaidError):
        if is_workbook(path, None):
            return [str(grid.title) for grid in read_sheets(path, NOWHERE)]
    return []


def takes_players(declared: Input) -> bool:
    return "player" in declared.columns


class Rows:
    """At an address such as aids, ID, KEY; and for rows within a row, on to ROW, COLUMN.

    `rows` has every column under the file's own headers, whatever the aid picks and renames.
    """

    def __init__(self, draft: PackDraft, address: Address) -> None:
        self.draft, self.address = draft, list(address)
        self.outer = Rows(draft, address[:-2]) if len(address) > 3 else None
        aid = draft.aid(address[1])
        inputs = self.outer.declared.columns if self.outer else aid.inputs if aid else {}
        gone = self.outer and not get(self.outer.rows, address[-2])
        if gone or address[-1] not in inputs or not inputs[address[-1]].takes_rows:
            raise WrongCallError("These rows are no longer in the pack.")
        self.declared: Input = inputs[address[-1]]
        self.source = RowOrigin(draft, address[1], address[2])
        self.value = self.outer.cell(*address[-2:]) if self.outer else self.source.data
        self.selection = EVERYTHING if self.outer else self.source.selection
        self.rows: list[ListRow] = []
        self.file = ""
        self.csv: CsvFile | None = None  # any other file is only shown
        self.readable = False
        with suppress(PlayaidError, csv.Error, UnicodeError):
            self._read()
            self.readable = True
        self.header: list[str] = self.csv.header if self.csv else []
        self.editable: bool = bool(self.header if self.file else self.readable) and (
            not self.outer or self.outer.editable
        )

    def _read(self) -> None:
        columns, value = self.declared.columns, self.value
        if not isinstance(value, str) or not names_file(value, columns):
            self.rows = typed_rows(value or [], columns, NOWHERE)
            return
        self.file, self.path = value, self.draft.home / value.replace("\\", "/")
        if not self.draft.opened.folder.holds(self.path):
            return
        expected = [n for name, c in columns.items() for n in [name, *c.also]] or CARD_COLUMNS
        if self.path.suffix.lower() in (".csv", ".tsv"):
            self.csv = read_csv(self.path, expected, self.selection)
        if self.csv:
            self.rows = list(self.csv.rows)
        elif not self.source.faulty:
            where = place_of(value)
            self.rows = rows_in_file(
                self.path, where, expected, columns, self.selection, Problems()
            )

    def read_again(self) -> "Rows":
        """Return these rows as the draft and the saved files have them now."""
        return Rows(self.draft, self.address)

    @property
    def is_untouched(self) -> bool:
        """There are none yet, or only the card that a new deck starts with."""
        return self.value in (None, FIRST_CARDS)

    def sheets(self) -> list[str]:
        inside = self.file and self.draft.opened.folder.holds(self.path)
        return sheets_in(self.path) if inside else []

    def name_of(self, header: str) -> str:
        return header if self.outer else self.source.name_of(header)

    def columns(self) -> dict[str, Input]:
        """The game's columns, and any others that the rows have and the aid does not leave out."""
        keys = list(filter(self.name_of, dict.fromkeys([*self.header, *headers_of(self.rows)])))
        if self.declared.columns:
            known = [self.key(name, keys) for name in self.declared.columns]
            return self.declared.columns | {key: TEXT for key in keys if key not in known}
        keys = keys or ["title"]
        jobs = {self.job_of(key) for key in keys}
        keys += [name for name in _CARD if name not in jobs and self.name_of(name) == name]
        return {key: _CARD.get(fold(self.name_of(key)), TEXT) for key in keys}

    def job_of(self, header: str) -> str:
        """What a column of cards is for, by its name: title, text, copies, or else itself."""
        name = fold(self.name_of(header))
        return "copies" if name in COUNT_HEADERS else "title" if name == "name" else name

    def title_column(self) -> str:
        columns = list(self.columns())
        titles = [] if self.declared.columns else [n for n in columns if self.job_of(n) == "title"]
        return next(iter(titles or columns))

    def key(self, column: str, keys: Any) -> str:
        """The header, among `keys`, of one of `columns()`."""
        if column not in self.declared.columns:
            return find_name(column, keys) or column
        ways = set(map(squeezed, [column, *self.declared.columns[column].also]))
        named = (
            key for key in [*keys, *self.selection.renamed] if squeezed(self.name_of(key)) in ways
        )
        return next(named, column)

    def cell(self, number: int, column: str, *item: int) -> Any:
        row = self.rows[number] if number < len(self.rows) else {}
        key = self.key(column, row)
        return get(row.get(key), *item) if self._stands_for(key, column) else None

    def _stands_for(self, key: str, column: str) -> bool:
        """Not if the aid leaves that header out, or gives it to another of the game's columns."""
        name = self.name_of(key)
        declared = self.declared.columns.get(column)
        return bool(name) and (
            not declared or squeezed(name) in map(squeezed, [column, *declared.also])
        )

    def put(self, number: int, column: str, value: Any) -> None:
        # A card keeps its title's column even while that is empty, or another would take its job.
        titled = not self.declared.columns
        if number >= len(self.rows):
            if value is None:
                return
            self.rows.append({self.title_column(): ""} if titled else {})
        row = self.rows[min(number, len(self.rows) - 1)]
        key = self.key(column, self.header or row)
        if not self._stands_for(key, column):
            if value is None:
                return
            mend = "in an editor" if self.declared.columns else "under “What each column is”"
            raise WrongCallError(f"This aid leaves out {shown(column)}; change that {mend} first.")
        row[key] = "" if value is None else value
        if value is None and not (titled and key in (self.title_column(), next(iter(row)))):
            del row[key]

    def _check_readable(self) -> None:
        if not self.readable and not self.file:
            raise WrongCallError("These rows cannot be read; mend them in an editor first.")

    def store(self) -> None:
        self._check_readable()
        if not self.editable:
            raise WrongCallError(f"{self.file} can only be changed in the program that made it.")
        if self.csv:
            content = self.csv.with_rows(self.rows)
            self.path = self.draft.change_list(self.path, self.csv.content, content)
        elif isinstance(self.value, list) and self.rows:
            self.value[:] = self.rows  # in place, so that aids that share them by an alias follow
        else:
            self.become(self.rows or None, self.source.keys if self.rows else {})

    def become(self, value: Any, keys: Keys) -> None:
        if self.outer:
            self.outer.put(self.address[-2], self.address[-1], value)
            self.outer.store()
        else:
            self.source.become(value, keys)

    def unknown_columns(self) -> list[str]:
        """Those that a file may have, and rows typed in a pack may not."""
        known = self.declared.columns
        return [name for name in self.columns() if known and name not in known]

    def for_pack(self) -> list[ListRow]:
        """The rows as a pack takes them: only the columns that the aid uses, under its names."""
        left = self.unknown_columns()
        if unused := [*left, *(key for key in headers_of(self.rows) if not self.name_of(key))]:
            self.draft.tell(f"Only {self.file} has {listed(unused)}, which this aid does not use.")
        names = {c: c if c in self.declared.columns else self.name_of(c) for c in self.columns()}
        title = None if self.declared.columns else self.title_column()
        return [
            {
                name: self._printed(column, cell or "")
                for column, name in names.items()
                if column not in left and ((cell := self.cell(n, column)) or column == title)
            }
            for n in range(len(self.rows))
        ]

    def _printed(self, column: str, cell: Any) -> Any:
        """A workbook's number as the sheet shows it, unless the game takes it as a number."""
        declared = self.declared.columns.get(column, TEXT)
        return cell if declared.kind.control == "number" else as_displayed(cell)

    def fit_a_file(self) -> bool:
        return all(isinstance(cell, str | None) for row in self.rows for cell in row.values())

    def new_file(self, ending: str = "") -> str:
        """Adds a file of every column and gives its name. Beside any old one, for its pictures."""
        old = PurePosixPath(self.file.replace("\\", "/"))
        stem = (old.stem or self.declared.name_in_formulas(self.address[-1])) + ending
        if not self.fit_a_file():
            text = block({"rows": self.rows}, as_in_packs) + "\n"
            return self.draft.add_file(stem, ".yaml", text.encode(), old.parent)
        columns = {self.key(name, headers_of(self.rows)): name for name in self.declared.columns}
        rows = [{k: self._printed(columns.get(k, ""), row[k]) for k in row} for row in self.rows]
        return self.draft.add_file(stem, ".csv", new_csv(rows), old.parent)

    def give_way_to(self, value: Any, keys: Keys) -> None:
        """Rows that were typed in the pack are kept in a file when others take their place."""
        self._check_readable()
        if self.rows and not self.file and self.value not in (value, FIRST_CARDS):
            kept = self.new_file(" earlier")
            self.draft.tell(f"The rows that {shown(self.address[1])} had are kept in {kept}.")
        self.become(value, keys)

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

    def source_of(self, aid_id: str) -> RowOrigin:
        return RowOrigin(self.draft, aid_id, self.address[2])

    def others_with(self) -> list[str]:
        """The aids that have these same rows."""
        return [
            o for o in self.alike() if self.value and self.source_of(o).has_rows_of(self.source)
        ]

    def others_without(self) -> list[str]:
        same = self.others_with()
        return [other for other in self.alike() if other not in same]

    def move_to(self, file: str) -> None:
        """The players are the same in every aid that read them from the old file.

        What an aid renames or leaves out still holds, so that a new file prints no secret column.
        """

        def keys_of(source: RowOrigin) -> Keys:
            return source.keys if file.lower().endswith(WORKBOOKS) else source.without_sheet()

        along = self.others_with() if self.file and takes_players(self.declared) else []
        self.give_way_to(file, keys_of(self.source))
        for source in map(self.source_of, along):
            source.become(file, keys_of(source))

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
