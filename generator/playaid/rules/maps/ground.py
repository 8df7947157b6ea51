"""Reads a map's ground: a row of letters or words for each row of cells."""

import re
from collections import Counter
from typing import Any, NamedTuple

from playaid.errors import Problems, fault
from playaid.messages import counted, shown
from playaid.model.map_file import GROUND_FILE
from playaid.model.map_grid import Shift, counts_up
from playaid.positions import Place, Text, place_of
from playaid.rules.maps.symbols import OPEN, Symbols

UNKNOWN = "?"  # a cell to be rolled
_SEPARATOR = re.compile(r"[,;|]")
_ROW_NUMBER = re.compile(r"\s*([0-9]{1,2})[:.)]?(?=[\s,;|])[ ,;|\t]?")
_ROWS = "type a line for each row, under `ground: |`"


class Ground(NamedTuple):
    rows: list[list[str]]  # each cell's symbol, or UNKNOWN
    shifted: Shift | None  # as its indented rows show


def read_ground(data: Any, symbols: Symbols, where: Place) -> Ground:
    """From lines of text, a list of lines, or a list of rows of cells."""
    if isinstance(data, str) and GROUND_FILE.fullmatch(data):
        raise fault(data, f"only a pack's own map can name a file such as {shown(data)}; {_ROWS}")
    rows = _lines(data, place_of(data, where)) if isinstance(data, str) else data
    if not isinstance(rows, list) or not all(map(_is_row, rows)):
        raise fault(place_of(data, where), f"this is no ground; {_ROWS}, or name a spreadsheet")
    if all(isinstance(row, str) for row in rows):
        lines = _without_numbers_in_lines(rows)
        cells, shifted = [_split(line, symbols) for line in lines], _indented(lines)
    else:
        listed = [_split(row, symbols) if isinstance(row, str) else row for row in rows]
        cells, shifted = _without_numbers([[cell or "" for cell in row] for row in listed]), None
    if len(cells) < 2 or max(map(len, cells)) < 2:
        raise fault(place_of(data, where), f"a map needs two rows and two columns; {_ROWS}")
    _check_even(cells, where)
    return Ground(_symbols_of(cells, symbols), shifted)


def _is_row(row: object) -> bool:
    cells = row if isinstance(row, list) else [row or []]
    return all(isinstance(cell, str | None) for cell in cells)


def _lines(text: str, start: Place) -> list[str]:
    """The rows of a `|` block begin on the line after its bar."""
    lines = enumerate(text.split("\n"), start.line + ("\n" in text))
    return [Text(line.rstrip(), Place(start.file, n)) for n, line in lines if line.strip()]


def _without_numbers_in_lines(lines: list[str]) -> list[str]:
    """Takes off a first line of column numbers, and each line's row number."""
    head = re.findall(r"[^\s,;|]+", lines[0]) if lines else []
    if counts_up(list(head[0]) if len(head) == 1 else head, letters=True):
        lines = lines[1:]
    found = [number for line in lines if (number := _ROW_NUMBER.match(line))]
    if len(found) < len(lines) or not counts_up([number[1] for number in found]):
        return lines
    return [Text(n.string[n.end() :], place_of(line)) for n, line in zip(found, lines, strict=True)]


def _without_numbers(rows: list[list[str]]) -> list[list[str]]:
    """The same for rows of cells, where the corner between the two may say anything."""
    if rows and counts_up(rows[0][1:], letters=True):
        return [row[1:] for row in rows[1:]]
    if rows and counts_up(rows[0], letters=True):
        return rows[1:]
    numbered = all(rows) and counts_up([row[0] for row in rows])
    return [row[1:] for row in rows] if numbered else rows


def _indented(lines: list[str]) -> Shift | None:
    """Every other row set in is how hexes are typed that lie in rows."""
    indents = [len(line) - len(line.lstrip()) for line in lines]
    odd, even = indents[::2], indents[1::2]
    if even and min(odd) > max(even):
        return "odd-rows"
    return "even-rows" if even and min(even) > max(odd) else None


def _split(line: str, symbols: Symbols) -> list[str]:
    if _SEPARATOR.search(line):
        words = [word.strip() for word in _SEPARATOR.split(line.strip().strip("|"))]
    elif "\t" in line.strip():
        words = [word.strip() for word in line.strip().split("\t")]
    elif len(words := line.split()) == 1:
        words = list(words[0])
    return [Text(word, place_of(line)) for word in words]


def _check_even(rows: list[list[str]], where: Place) -> None:
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            raise fault(
                place_of(row[0] if row else None, where),
                f"row {number} of the ground has {counted(len(row), 'cell')}, where others have "
                f"{usual}; give each row as many, with `.` for open ground",
            )


def _symbols_of(rows: list[list[str]], symbols: Symbols) -> list[list[str]]:
    """Each word that is not known is reported once, where it first stands."""
    names, problems = {"": OPEN, UNKNOWN: UNKNOWN}, Problems()
    for y, row in enumerate(rows, 1):
        for x, word in enumerate(row, 1):
            if word not in names:
                names[word] = ""
                with problems.gather():
                    names[word] = symbols.need(word, at=f" (row {y}, cell {x})")
    problems.stop_if_any()
    return [[names[word] for word in row] for row in rows]
