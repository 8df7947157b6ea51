"""Reads and writes CSV files so that nothing in them is lost or changed by the way."""

import csv
import io
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from playaid.files.read.grids.csv_text import find_separator
from playaid.files.read.lists.listings import read_listing
from playaid.files.read.lists.selection import ListRow, Selection
from playaid.files.read.text.text_files import decoded, read_bytes
from playaid.files.write.encoding import encoded
from playaid.model.text.inline import clean
from playaid.positions import NOWHERE, Place, place_of

_FORMULA_SIGNS = ("=", "+", "-", "@")
_TERM = r"(?:\d*d(?:\d+|%)|\d+(?:[.,]\d+)?%?)"
_NUMBER_OR_DICE = re.compile(rf"[+-](?:{_TERM}|\d*d\d+(?: ?[+-] ?{_TERM})+)?", re.IGNORECASE)


@dataclass(frozen=True)
class CsvFile:
    """A CSV file's rows, and what is needed to write it back as it was."""

    content: bytes
    separator: str
    header: list[str]
    rows: list[ListRow]
    as_found: dict[Place, str]  # each cell, so that those not typed in are written back unchanged

    def with_rows(self, rows: list[ListRow]) -> bytes:
        """Return the file's content with `rows` in place of its own."""
        return encoded(_text(rows, self.header, self.separator, self.as_found), self.content)


def read_csv(path: Path, expected: Collection[str], selection: Selection) -> CsvFile | None:
    """Return a CSV file for changing, or None if it holds a title, totals or more than its rows."""
    if selection.header:
        return None
    content = read_bytes(path)
    text = decoded(content)
    separator = find_separator(text) or ","
    lines = [*filter(None, csv.reader(io.StringIO(text), delimiter=separator))] or [[]]
    lines = [line + [""] * (len(lines[0]) - len(line)) for line in lines]
    filled = [line for line in lines if any(line)]
    as_found: dict[Place, str] = {}
    if len(filled) > 1:
        listing = read_listing(path, NOWHERE, expected, None, selection)
        read = [listing.header, *listing.rows]  # these know their places, for problems
        if [list(map(_bare, line)) for line in filled] != [list(map(_bare, row)) for row in read]:
            return None
        for line, cells in zip(filled, read, strict=True):
            as_found |= {c.place: found for c, found in zip(cells, line, strict=True) if c}
            line[:] = cells
    header, *body = lines
    rows = [dict(zip(header, line, strict=False)) for line in body]
    return CsvFile(content, separator, header, rows, as_found)


def _bare(cell: str) -> str:
    return clean(cell).strip().removeprefix("'")


def new_csv(rows: list[ListRow]) -> bytes:
    """Return the content of a new CSV file, with the byte order mark by which Excel knows UTF-8."""
    return _text(rows, [], ",", {}).encode("utf-8-sig")


def _text(
    rows: list[ListRow], header: list[str], separator: str, as_found: dict[Place, str]
) -> str:
    keys = list(dict.fromkeys([*header, *(key for row in rows for key in row)]))
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    for cells in [keys, *([row.get(key) or "" for key in keys] for row in rows)]:
        writer.writerow(as_found.get(place_of(cell)) or inert(cell) for cell in cells)
    return out.getvalue()


def inert(cell: str) -> str:
    """Return a cell's text so that a spreadsheet will not run it as a formula.

    That takes an apostrophe in front, which our reader takes off.
    """
    if cell.startswith("'") and cell[1:].startswith(_FORMULA_SIGNS):
        return f" {cell}"  # behind a space, the text's own apostrophe stays
    live = cell.startswith(_FORMULA_SIGNS) and not _NUMBER_OR_DICE.fullmatch(cell)
    return f"'{cell}" if live else cell
