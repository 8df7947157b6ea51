"""Cells in rows, whichever kind of file they came from."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from playaid.errors import Problems, fault
from playaid.files.read.summaries import summarised
from playaid.positions import Place, Text

MOST_CELLS = 200_000
MARKDOWN_PIPE = "| "  # as a separator, told from the `|` of a CSV file
UNCALCULATED = "#UNCALCULATED!"
TOTAL = re.compile(r"(grand )?(totals?|sum|summe):?", re.IGNORECASE)
_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#ERROR!"}


class CellGrid(NamedTuple):
    """A sheet, or one table of a document. It has no empty rows, and its rows are equally long."""

    title: str
    rows: list[list[Text]]
    doubtful: bool = False  # what split its cells may have been punctuation
    hidden: bool = False
    separator: str = ""  # what ends a cell in a text file


def how_to_rejoin(separator: str) -> str:
    """Return the advice for text that `separator` split by mistake, to follow "name the column"."""
    if separator == MARKDOWN_PIPE:
        return " or, if a `|` split this text, write it as `\\|`"
    name = {",": "comma", ";": "semicolon", "\t": "tab"}.get(separator, f"`{separator}`")
    return f" or, if a {name} split this text, put it in quotes" if separator else ""


def filled(row: Iterable[Text]) -> list[Text]:
    """The cells that are not empty."""
    return [text for text in row if text]


def check_size(cells: int, place: Place) -> None:
    """Refuses a file with too many cells."""
    if cells > MOST_CELLS:
        raise fault(
            place,
            f"the file holds over {MOST_CELLS:,} cells, counting up to the furthest one; "
            "split it, or clear any stray cell",
        )


def check_values(rows: list[list[Text]], problems: Problems) -> None:
    """Reports cells that hold a spreadsheet's error, or a formula with no saved result."""
    by_column: dict[int, Problems] = defaultdict(Problems)
    uncalculated = Problems()
    for text in (text for row in rows for text in row):
        if text == UNCALCULATED:
            mend = "open the file in a spreadsheet program and save it again"
            uncalculated.add(text, f"this formula has no saved result; {mend}")
        elif text in _ERRORS:
            wrong = f"this cell holds the spreadsheet error {text}; mend its formula"
            by_column[text.place.column].add(text, wrong)
    for alike in [uncalculated, *by_column.values()]:
        problems += summarised(alike, len(rows))


def make_grid(title: str, rows: Iterable[list[Text]]) -> CellGrid:
    """Drops empty rows and pads short ones."""
    kept: list[list[Text]] = []
    width = 0
    for row in rows:
        while row and not row[-1]:
            row.pop()
        if row:
            kept.append(row)
            width = max(width, len(row))
            check_size(width * len(kept), row[0].place)
    for row in kept:
        file, line, column = row[-1].place
        row += [Text("", Place(file, line, column + n + 1)) for n in range(width - len(row))]
    return CellGrid(title, kept)


def without_empty_columns(rows: list[list[Text]]) -> list[list[Text]]:
    columns = [column for column in zip(*rows, strict=True) if any(column)]
    return [list(row) for row in zip(*columns, strict=True)]


def last_line(row: list[Text]) -> int:
    """A quoted cell may run over several lines."""
    return row[0].place.line + sum(text.count("\n") for text in row)


def apart(row: list[Text], following: list[Text]) -> bool:
    """Whether an empty row stood between the two."""
    return following[0].place.line > last_line(row) + 1
