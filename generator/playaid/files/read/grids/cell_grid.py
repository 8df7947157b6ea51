"""Defines the grid of cells that every kind of spreadsheet is read into, and checks its cells."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from playaid.errors import Problem, Problems, fault
from playaid.mends import Mend, Message
from playaid.model.text.cell_text import JoinedLeft, join_sign
from playaid.positions import Place, Text

MOST_CELLS = 200_000
MARKDOWN_PIPE = "| "  # the space tells this separator from the `|` of a CSV file
UNCALCULATED = "#UNCALCULATED!"
TOTAL = re.compile(r"(grand )?(totals?|sum|summe):?", re.IGNORECASE)
_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#ERROR!"}
_MOST_APART = 3  # up to this many problems in a column are reported one by one
_MOST_LINES = 8


class CellGrid(NamedTuple):
    """A sheet, or one table of a document. It has no empty rows, and its rows are equally long."""

    title: str
    rows: list[list[Text]]
    doubtful: bool = False  # the separator may be only punctuation
    hidden: bool = False
    separator: str = ""  # what ends a cell in a text file


def how_to_rejoin(separator: str) -> str:
    """Return the advice for text that `separator` split by mistake, to follow "name the column"."""
    if separator == MARKDOWN_PIPE:
        return " or, if a `|` split this text, write it as `\\|`"
    name = {",": "comma", ";": "semicolon", "\t": "tab"}.get(separator, f"`{separator}`")
    return f" or, if a {name} split this text, put it in quotes" if separator else ""


def filled(row: Iterable[Text]) -> list[Text]:
    """Return the cells that are not empty."""
    return [text for text in row if text]


def check_size(cells: int, place: Place) -> None:
    """Refuse a file that has too many cells."""
    if cells > MOST_CELLS:
        raise fault(
            place,
            f"the file holds over {MOST_CELLS:,} cells, counting up to the furthest one; "
            "split it, or clear any stray cell",
        )


def check_values(rows: list[list[Text]], problems: Problems) -> None:
    """Report the cells that hold a spreadsheet's error, or a formula with no saved result."""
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
    """Return a grid of `rows`, with the empty ones dropped and the short ones padded."""
    kept: list[list[Text]] = []
    width = 0
    for row in rows:
        if length := next((n for n in range(len(row), 0, -1) if row[n - 1]), 0):
            kept.append(row)
            width = max(width, length)
            check_size(width * len(kept), row[0].place)
    for row in kept:
        del row[width:]
        file, line, column = row[-1].place
        row += [Text("", Place(file, line, column + n + 1)) for n in range(width - len(row))]
    return CellGrid(title, kept)


def without_empty_columns(rows: list[list[Text]]) -> list[list[Text]]:
    """Return `rows` without the columns in which every cell is empty."""
    columns = [column for column in zip(*rows, strict=True) if any(column)]
    return [list(row) for row in zip(*columns, strict=True)]


def with_heads_merged(rows: list[list[Text]]) -> list[list[Text]]:
    """Merge again the spanning heads of a workbook that was saved as CSV.

    There, each merged cell has left its words at its top left and blanks in the rest. So blanks
    under the first cell show how deep the header is.
    """
    depth = next((n for n, row in enumerate(rows) if n and row[0]), 0)
    header = [list(row) for row in rows[:depth]]
    if not rows[0][0] or any(join_sign(cell) for row in header for cell in row):
        return rows
    for r, (row, below) in enumerate(pairwise(header)):
        for c in range(2, len(row)):
            follows_head = any(head[c - 1] for head in header[r + 1 :]) and (
                row[c - 1] or join_sign(row[c - 1])
            )
            in_its_group = not r or join_sign(header[r - 1][c])
            if follows_head and in_its_group and not row[c] and (below[c] or header[-1][c]):
                row[c] = JoinedLeft("", row[c].place)
    return header + rows[depth:]


def last_line(row: list[Text]) -> int:
    """Return the line on which a row ends, as a quoted cell may run over several."""
    return row[0].place.line + sum(text.count("\n") for text in row)


def apart(row: list[Text], following: list[Text]) -> bool:
    """Tell whether an empty row stood between the two rows in the file."""
    return following[0].place.line > last_line(row) + 1


def summarised(alike: Sequence[Problem], rows: int, *mends: Mend) -> list[Problem]:
    """Return the problems of one column as one, if they are many or all of its `rows` have one.

    The first stands for the rest, and names their lines. It gains `mends` if most rows are wrong.
    """
    if len(alike) <= _MOST_APART and not 1 < len(alike) == rows:
        return list(alike)
    first, *rest = alike
    lines = list(dict.fromkeys(str(problem.line) for problem in rest))
    where = ", ".join(lines[:_MOST_LINES]) + (", ..." if lines[_MOST_LINES:] else "")
    aside = f" (and {len(rest):,} more like it, on line{'s' * (len(lines) > 1)} {where})"
    further = mends if len(alike) * 2 > rows else ()
    return [first._replace(message=Message(first.message, *further, aside=aside))]
