"""Edits the rows that an aid takes, such as players or cards, in the pack or in a file."""

import csv
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from playaid.errors import PlayaidError, Problems, WrongCallError, fault
from playaid.files.read.grids.workbooks import read_sheets
from playaid.files.read.lists.card_lists import COUNT_HEADERS
from playaid.files.read.lists.listings import is_workbook
from playaid.files.read.lists.rosters import names_file
from playaid.files.read.lists.row_files import names_files, rows_in_file
from playaid.files.read.lists.row_sources import RowSource, row_keys, with_sources
from playaid.files.read.lists.selection import EVERYTHING, ListRow, Selection, headers_of, listed
from playaid.files.write.editable_rows import EditableRows, ListUse
from playaid.files.write.yaml_text import as_in_packs, block
from playaid.messages import shown
from playaid.model.inputs import Input
from playaid.model.values import find_name, fold
from playaid.positions import NOWHERE, place_of
from playaid.workbench.editing.pack_draft import Address, PackDraft, get

Keys = dict[str, Any]
WORKBOOKS = (".xlsx", ".xls", ".ods")
SPREADSHEETS = (".csv", ".tsv", *WORKBOOKS)
TEXT = Input.model_construct(type="text")
FIRST_CARDS = [{"title": "First card", "text": "What it does."}]

_CARD = {"text": TEXT, "copies": Input.model_construct(type="number", default="1")}


def _inputs_beside(draft: PackDraft, address: Address) -> Mapping[str, Input]:
    """Return the game's options, or the inputs of the aid that `address` lies in."""
    if address[0] == "options":
        return draft.game.options
    aid = draft.aid(address[1])
    return aid.inputs if aid else {}


class RowOrigin:
    """Where one input's rows come from: a file or typed rows, with `sheet`, `columns` and so on.

    Those keys stand beside the input in the aid, or under it with the `file`.
    """

    def __init__(self, draft: PackDraft, address: Address) -> None:
        self.draft, self.address, key = draft, list(address), address[-1]
        aid = draft.aid(address[1]) if address[0] == "aids" else None
        inputs, entry = _inputs_beside(draft, address), get(draft.data, *address[:-1])
        entry = entry if isinstance(entry, dict) else {}
        written = get(entry, key)
        if aid and key == aid.party_input and written is None and get(draft.data, "players"):
            self.address, written = ["players"], get(draft.data, "players")
            entry = {key: written}  # the aid's own keys are not the party's
        self.data, self.selection = written, EVERYTHING
        self.faulty = True  # its keys have a problem, so what they ask for is not known
        with suppress(PlayaidError):
            source = RowSource.of(get(with_sources(inputs, entry), key))
            self.data, self.selection, self.faulty = source.data, source.selection, False
        self.names = row_keys(inputs)
        self.nested = self.data is not written or bool(self.faulty and get(written, "file"))
        if self.nested:
            self.data = get(written, "file")
        others = [n for n, one in inputs.items() if one.takes_rows and n != key and get(entry, n)]
        # Keys beside the input are about `from`, or else about the only rows that are given.
        self.beside = not self.nested and (not others or (key == "from" and bool(written)))
        self.beside &= self.address[0] == "aids"
        holder = written if self.nested else entry if self.beside else None
        self.keys: Keys = {name: get(holder, name) for name in self.names if get(holder, name)}

    def has_rows_of(self, other: "RowOrigin") -> bool:
        """Whether both have the same typed rows, or the same sheet of the same file."""
        sheets = [fold(source.selection.sheet) for source in (self, other)]
        return bool(self.data == other.data and sheets[0] == sheets[1])

    def without_sheet(self) -> Keys:
        return {name: value for name, value in self.keys.items() if name != "sheet"}

    def become(self, data: Any, keys: Keys) -> None:
        """Give the input this file or these rows and these `keys`, and remove any other keys."""
        if keys and not self.beside and isinstance(data, str):
            data, keys = {"file": data, **keys}, {}
        self.draft.put(self.address, data)
        if self.address[0] != "aids":
            return
        entry = get(self.draft.data, *self.address[:2])
        for name in self.names if self.beside or keys else []:
            if name in keys or find_name(name, entry):
                self.draft.put([*self.address[:2], name], keys.get(name))


def sheets_in(path: Path) -> list[str]:
    """Return the names of a workbook's sheets. Any other file has none."""
    with suppress(PlayaidError):
        if is_workbook(path, None):
            return [str(grid.title) for grid in read_sheets(path, NOWHERE)]
    return []


def lists_in(path: Path, every_sheet: bool = False) -> dict[str, list[ListRow]]:
    """Return the lists in a file by the names of their sheets.

    If the file needs no sheet to be named, return that one list under "", unless `every_sheet`.
    """
    found = {}
    for sheet in sheets_in(path) if every_sheet else ["", *sheets_in(path)]:
        with suppress(PlayaidError):
            found[sheet] = rows_in_file(path, NOWHERE, (), None, Selection(sheet), Problems())
            if not sheet:
                break
    return found


def takes_players(declared: Input) -> bool:
    return declared.people == "party" or "player" in declared.columns


class Rows(EditableRows):
    """The rows at one address of a pack's draft.

    The address is aids, ID, KEY or options, KEY; for rows within a row it goes on to ROW, COLUMN.
    Only typed rows and plain CSV files are `editable`.
    """

    def __init__(self, draft: PackDraft, address: Address) -> None:
        self.draft, self.address = draft, list(address)
        self.outer = Rows(draft, address[:-2]) if len(address) > 3 else None
        self.aid_id: str = address[1] if address[0] == "aids" else ""  # an option has none
        inputs = self.outer.declared.columns if self.outer else _inputs_beside(draft, address)
        gone = self.outer and not get(self.outer.rows, address[-2])
        if gone or address[-1] not in inputs or not inputs[address[-1]].takes_rows:
            raise WrongCallError("These rows are no longer in the pack.")
        self.declared: Input = inputs[address[-1]]
        self.source: RowOrigin = self.outer.source if self.outer else RowOrigin(draft, address)
        self.value = self.outer.cell(*address[-2:]) if self.outer else self.source.data
        self.selection = EVERYTHING if self.outer else self.source.selection
        super().__init__([ListUse(self.declared.columns, self.selection)])
        self.file = ""
        self.readable = False
        with suppress(PlayaidError, csv.Error, UnicodeError):
            self._read()
            self.readable = True
        self.header: list[str] = self.csv.header if self.csv else []
        self.editable: bool = bool(self.header if self.file else self.readable) and (
            not self.outer or self.outer.editable
        )
        # With these, a card's number does not say which row it is.
        self.editable &= not (self.selection.only or self.selection.sort)

    def _read(self) -> None:
        columns, value = self.declared.columns, self.value
        if names_files(value):
            raise fault(NOWHERE, "the rows of several files cannot be edited here")
        if not isinstance(value, str) or not names_file(value, columns):
            self.read_typed(value or [], NOWHERE)
            return
        self.file, self.path = value, self.draft.home / value.replace("\\", "/")
        if not self.draft.opened.folder.holds(self.path):
            return
        if self.source.faulty:  # another kind of file may need its `sheet`, which is not known
            self.read_plain_csv(self.path)
        else:
            self.read_file(self.path, place_of(value))

    @property
    def view(self) -> dict[str, str]:
        """The query of the form that shows these rows."""
        return {"rows": json.dumps(self.address)}

    def read_again(self) -> "Rows":
        """Return these rows as the draft and the saved files have them now."""
        return Rows(self.draft, self.address)

    @property
    def is_untouched(self) -> bool:
        """Whether there are no rows yet, or only the card that a new deck starts with."""
        return self.value in (None, FIRST_CARDS)

    def sheets(self) -> list[str]:
        inside = self.file and self.draft.opened.folder.holds(self.path)
        return sheets_in(self.path) if inside else []

    def columns(self) -> dict[str, Input]:
        """Return the game's columns, and any others that the rows have and the aid uses."""
        keys = list(filter(self.name_of, dict.fromkeys([*self.header, *headers_of(self.rows)])))
        if self.declared.columns:
            known = [self.key(name, keys) for name in self.declared.columns]
            own = {key: TEXT for key in keys if key not in known}
            # Where the user's own columns are the main ones, they follow the name.
            first = [*self.declared.columns][: 1 if self.declared.other_columns else None]
            return (
                {name: self.declared.columns[name] for name in first} | own | self.declared.columns
            )
        keys = keys or ["title"]
        jobs = {self.job_of(key) for key in keys}
        keys += [name for name in _CARD if name not in jobs and self.name_of(name) == name]
        return {key: _CARD.get(fold(self.name_of(key)), TEXT) for key in keys}

    def job_of(self, header: str) -> str:
        """Return what a column of cards is for: title, text, copies, or else its own name."""
        name = fold(self.name_of(header))
        return "copies" if name in COUNT_HEADERS else "title" if name == "name" else name

    def title_column(self) -> str:
        """Return the column that names a row."""
        columns = list(self.columns())
        titles = [] if self.declared.columns else [n for n in columns if self.job_of(n) == "title"]
        return next(iter(titles or columns))

    def key(self, column: str, keys: Any) -> str:
        """Return the header, among `keys`, of one of `columns()`, or a new header for it."""
        if column not in self.declared.columns:
            return find_name(column, keys) or column
        found = self.headers_for(column, [*keys, *self.selection.renamed])
        return next(filter(self.name_of, found), column)

    def cell(self, number: int, column: str, *item: int) -> Any:
        """Return a cell, or with `item` one of its values. One that the aid leaves out is None."""
        row = self.rows[number] if number < len(self.rows) else {}
        key = self.key(column, row)
        return get(row.get(key), *item) if self._stands_for(key, column) else None

    def _stands_for(self, key: str, column: str) -> bool:
        """Whether the aid uses the header `key`, and reads it as this column and no other."""
        is_declared = column in self.declared.columns
        return bool(self.name_of(key) and (not is_declared or self.headers_for(column, [key])))

    def put(self, number: int, column: str, value: Any) -> None:
        """Change one cell in memory. None empties it, and a row past the last is a new one."""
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
        """Write the changed rows into the draft: into their CSV file, or else into the pack."""
        self._check_readable()
        if not self.editable:
            raise WrongCallError(f"{self.file} can only be changed in the program that made it.")
        if self.csv:
            self.path = self.draft.change_list(self.path, self.csv.content, self.as_csv())
        elif isinstance(self.value, list) and self.rows:
            self.value[:] = self.rows  # in place, so that aids that share them by an alias follow
        else:
            self.become(self.rows or None, self.source.keys if self.rows else {})

    def become(self, value: Any, keys: Keys) -> None:
        """Replace these rows in the draft with `value`, a file's name or typed rows."""
        if self.outer:
            self.outer.put(self.address[-2], self.address[-1], value)
            self.outer.store()
        else:
            self.source.become(value, keys)

    def unknown_columns(self) -> list[str]:
        """Return the columns that the game does not declare, which only a file may have."""
        known = {} if self.declared.other_columns else self.declared.columns
        return [name for name in self.columns() if known and name not in known]

    def for_pack(self) -> list[ListRow]:
        """Return the rows for typing into the pack: the columns that the aid uses, by its names."""
        left = self.unknown_columns()
        if unused := [*left, *(key for key in headers_of(self.rows) if not self.name_of(key))]:
            self.draft.tell(f"Only {self.file} has {listed(unused)}, which this aid does not use.")
        names = {c: c if c in self.declared.columns else self.name_of(c) for c in self.columns()}
        title = None if self.declared.columns else self.title_column()
        return [
            {
                name: self.displayed(column, cell or "")
                for column, name in names.items()
                if column not in left and ((cell := self.cell(n, column)) or column == title)
            }
            for n in range(len(self.rows))
        ]

    def fit_a_file(self) -> bool:
        """Whether every cell is plain text, so that a CSV file can hold the rows."""
        return all(isinstance(cell, str | None) for row in self.rows for cell in row.values())

    def new_file(self, ending: str = "") -> str:
        """Add a file with every column to the draft, and return its name.

        It goes beside any old file, so that the paths of pictures still hold.
        """
        old = PurePosixPath(self.file.replace("\\", "/"))
        stem = (old.stem or self.declared.name_in_formulas(self.address[-1])) + ending
        if not self.fit_a_file():
            text = block({"rows": self.rows}, as_in_packs) + "\n"
            return self.draft.add_file(stem, ".yaml", text.encode(), old.parent)
        return self.draft.add_file(stem, ".csv", self.as_new_csv(), old.parent)

    def give_way_to(self, value: Any, keys: Keys) -> None:
        """Replace the rows with `value`, first saving any that were typed to a file."""
        self._check_readable()
        if self.rows and not self.file and self.value not in (value, FIRST_CARDS):
            kept, title = self.new_file(" earlier"), self.draft.title_of(self.address[1])
            self.draft.tell(f"The rows that “{title}” had are kept in {kept}.")
        self.become(value, keys)

    def alike(self) -> list[str]:
        """Return the other aids that take the same columns under the same key."""
        if self.outer or not (self.aid_id and self.declared.columns):
            return []
        mine, key = self.address[1:]
        aids = {other: self.draft.aid(other) for other in self.draft.aids if other != mine}
        return [
            other
            for other, aid in aids.items()
            if aid and list(aid.inputs.get(key, TEXT).columns) == list(self.declared.columns)
        ]

    def source_of(self, aid_id: str) -> RowOrigin:
        return RowOrigin(self.draft, ["aids", aid_id, self.address[2]])

    def others_with(self) -> list[str]:
        """Return the other aids that have these same rows."""
        return [
            o for o in self.alike() if self.value and self.source_of(o).has_rows_of(self.source)
        ]

    def others_without(self) -> list[str]:
        """Return the other aids that could take these rows, and have different ones."""
        same = self.others_with()
        return [other for other in self.alike() if other not in same]

    def move_to(self, file: str) -> None:
        """Take the rows from `file`. Players change in every aid that read the old file.

        What an aid renames or leaves out still holds, so that a new file prints no secret column.
        """

        def keys_of(source: RowOrigin) -> Keys:
            return source.keys if file.lower().endswith(WORKBOOKS) else source.without_sheet()

        along = self.others_with() if self.file and takes_players(self.declared) else []
        self.give_way_to(file, keys_of(self.source))
        for source in map(self.source_of, along):
            source.become(file, keys_of(source))

    def unlinked(self) -> list[tuple[str, str]]:
        """Return each aid that could name this one as an input and names none, with that key."""
        make = fold(self.draft.make_of(self.address[1]))
        return [
            (other, key)
            for other in self.draft.aids
            if other != self.address[1] and (aid := self.draft.aid(other))
            for key, declared in aid.inputs.items()
            if fold(declared.aid) == make and not get(self.draft.data, "aids", other, key)
        ]


def lists_of(draft: PackDraft) -> list[Rows]:
    """Return the rows of each input and option that takes some."""
    aids = {aid_id: draft.aid(aid_id) for aid_id in draft.aids}
    of_aids = [
        Rows(draft, ["aids", aid_id, key])
        for aid_id, aid in aids.items()
        for key, declared in (aid.inputs.items() if aid else ())
        if declared.takes_rows
    ]
    options = draft.game.options.items()
    return of_aids + [Rows(draft, ["options", key]) for key, one in options if one.takes_rows]


def party_lists(draft: PackDraft) -> list[Rows]:
    return [rows for rows in lists_of(draft) if rows.declared.people == "party"]
