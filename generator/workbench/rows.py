"""Rows, such as the players or a list of cards: typed in the pack, or kept in a file."""

import csv
import io
from contextlib import suppress
from typing import Any

from generator.reading.files import clean, decoded, read_bytes
from generator.reading.problems import NOWHERE, ProblemError, Problems, WrongCallError, place_of
from generator.reading.rosters import names_file, read_rows, rows_of
from generator.reading.separated import find_separator
from generator.reading.sheets import read_listing
from generator.reading.specs.inputs import Input
from generator.reading.values import find_name, fold
from generator.workbench.draft import Address, Draft, get
from generator.workbench.folder import encoded

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
TEXT = Input.model_construct(type="text")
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
        self.rows: list[dict[str, Any]] = []
        self.file = ""
        self.header: list[str] = []  # of a file that can be written back with nothing lost
        with suppress(ProblemError, csv.Error, UnicodeError):
            self._read()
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
        if self.path.suffix.lower() in (".csv", ".tsv"):
            self._read_plain_file()
        if not self.header:
            self.rows = read_rows(self.path, place_of(value), columns or None, _CARD, Problems())

    def _read_plain_file(self) -> None:
        """A file with a title, totals or anything else besides its rows is only shown."""
        self.content = read_bytes(self.path)
        text = decoded(self.content)
        self.separator = find_separator(text) or ","
        header, *body = [
            *filter(None, csv.reader(io.StringIO(text), delimiter=self.separator))
        ] or [[]]
        body = [row + [""] * (len(header) - len(row)) for row in body]
        filled = [[clean(cell).strip() for cell in row] for row in [header, *body] if any(row)]
        placed = []
        if len(filled) > 1:
            expected = [n for name, c in self.declared.columns.items() for n in [name, *c.also]]
            listing = read_listing(self.path, NOWHERE, expected or _CARD)
            if filled != [listing.header, *listing.rows]:
                return
            placed = list(reversed(listing.rows))  # these know their places, for problems
        self.header = header
        self.rows = [dict(zip(header, placed.pop() if any(r) else r, strict=False)) for r in body]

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
        return next(filter(None, (find_name(name, keys) for name in names)), column)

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
        if self.file:
            text = as_csv(self.rows, self.header, self.separator)
            self.draft.old[self.path] = self.content
            self.draft.new[self.path] = encoded(text, self.content)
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
        for aid_id in [self.address[1], *along]:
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


def as_csv(rows: list[dict[str, Any]], header: list[str], separator: str = ",") -> str:
    out = io.StringIO()
    keys = list(dict.fromkeys([*header, *(key for row in rows for key in row)]))
    writer = csv.DictWriter(out, keys, delimiter=separator, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()
