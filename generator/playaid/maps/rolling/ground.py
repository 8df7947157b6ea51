"""Reads a map's ground, which gives each cell a terrain, and its size and scale."""

import re
from collections import Counter
from math import isclose
from typing import Any, NamedTuple

from playaid.errors import Problems, fault
from playaid.maps.model.grid import MOST_CELLS_A_SIDE, MapGrid, Shift, cell_named, counts_up
from playaid.maps.model.spec import GROUND_FILE, OTHER_MAP_FILE, UNKNOWN, MapSpec
from playaid.maps.model.terrain_map import Scale
from playaid.maps.rolling.positions import NUMBER
from playaid.maps.rolling.symbols import OPEN, Symbols
from playaid.mends import Advice, Example
from playaid.messages import counted, shown
from playaid.positions import Place, Text, place_of

_SEPARATOR = re.compile(r"[,;|]")
_FIRST_WORD = re.compile(r"([^\s,;|]+)( +\w)?")
_ROW_NUMBER = re.compile(r"\s*([0-9]{1,2})[:.)]?(?=[\s,;|])[ ,;|\t]?")
_ROWS = Advice("type a line for each row"), Example("ground: |")
_WHAT_IS_READ = (
    "give the ground as a grid of terrains with a line for each row, such as `w w . h`, "
    "typed or in a CSV file or a workbook"
)

_USUAL_SIZE = 12, 8
_TABLE_CELLS = 24  # along the longer side of a table that has no typed ground
_TABLE_UNITS = {"in": "in", "inch": "in", "inches": "in", '"': "in", "″": "in", "cm": "cm"}
_FEET = ("ft", "feet", "foot", "'")
_UNIT = r"""(in|inch|inches|"|″|cm|ft|feet|foot|')?"""
_SIZE = re.compile(rf"{NUMBER} ?{_UNIT} ?(?:x|×|by) ?{NUMBER} ?{_UNIT}")
_SCALE = re.compile(rf"{NUMBER} ?([^\W\d][^\d]{{0,20}}|[\"″])")


class Ground(NamedTuple):
    rows: list[list[str]]  # each cell's symbol, or UNKNOWN
    shifted: Shift | None  # as its indented rows show


def read_ground(data: Any, symbols: Symbols, where: Place) -> Ground:
    """Read the ground from lines of text, a list of lines, or a list of rows of cells."""
    if isinstance(data, str) and GROUND_FILE.fullmatch(data):
        raise fault(data, f"only a pack's own map can name a file such as {shown(data)}", *_ROWS)
    if isinstance(data, str) and OTHER_MAP_FILE.fullmatch(data):
        message = f"{shown(data)} is a kind of map that playaid does not read"
        raise fault(data, f"{message}; {_WHAT_IS_READ}")
    rows = _lines(data, place_of(data, where)) if isinstance(data, str) else data
    if not isinstance(rows, list) or not all(map(_is_row, rows)):
        raise fault(
            place_of(data, where), "this is no ground", *_ROWS, Advice("name a spreadsheet")
        )
    _refuse_list_of_cells(rows, symbols)
    if all(isinstance(row, str) for row in rows):
        lines = _without_numbers_in_lines(rows)
        cells, shifted = [_split(line, symbols) for line in lines], _indented(lines)
    else:
        listed = [_split(row, symbols) if isinstance(row, str) else row for row in rows]
        cells, shifted = _without_numbers([[cell or "" for cell in row] for row in listed]), None
    if len(cells) < 2 or max(map(len, cells)) < 2:
        raise fault(place_of(data, where), "a map needs two rows and two columns", *_ROWS)
    _check_even(cells, where)
    return Ground(_symbols_of(cells, symbols), shifted)


def _refuse_list_of_cells(rows: list[Any], symbols: Symbols) -> None:
    """Refuse a map that names one cell on each line, as Text Mapper and lists of hexes do."""
    starts = [row[0] if isinstance(row, list) else row for row in rows if row]
    found = [(start, _FIRST_WORD.match(start.strip())) for start in starts if start]
    named = [(start, m) for start, m in found if m and cell_named(m[1]) and not symbols.find(m[1])]
    if len(named) < 2:
        return
    start, match = named[0]
    if match[2] and match[1].isdigit():
        kind = f"is a Text Mapper map, with lines such as {shown(start.strip())}"
        raise fault(
            start, f"this {kind}: a kind of map that playaid does not read; {_WHAT_IS_READ}"
        )
    mend = "put it in a CSV file or a workbook, with columns headed `Hex` and `Terrain`"
    raise fault(start, f"this is a list with a row for each hex, such as {shown(match[1])}; {mend}")


def _is_row(row: object) -> bool:
    cells = row if isinstance(row, list) else [row or []]
    return all(isinstance(cell, str | None) for cell in cells)


def _lines(text: str, start: Place) -> list[str]:
    """Return the lines that are not blank, each with its place.

    A `|` block starts on the line after its bar.
    """
    lines = enumerate(text.split("\n"), start.line + ("\n" in text))
    return [Text(line.rstrip(), Place(start.file, n)) for n, line in lines if line.strip()]


def _without_numbers_in_lines(lines: list[str]) -> list[str]:
    """Remove a first line of column numbers, and each line's row number."""
    head = re.findall(r"[^\s,;|]+", lines[0]) if lines else []
    if counts_up(list(head[0]) if len(head) == 1 else head, letters=True):
        lines = lines[1:]
    found = [number for line in lines if (number := _ROW_NUMBER.match(line))]
    if len(found) < len(lines) or not counts_up([number[1] for number in found]):
        return lines
    return [Text(n.string[n.end() :], place_of(line)) for n, line in zip(found, lines, strict=True)]


def _without_numbers(rows: list[list[str]]) -> list[list[str]]:
    """Remove the column and row numbers from rows of cells. The corner cell may say anything."""
    if rows and counts_up(rows[0][1:], letters=True):
        return [row[1:] for row in rows[1:]]
    if rows and counts_up(rows[0], letters=True):
        return rows[1:]
    numbered = all(rows) and counts_up([row[0] for row in rows])
    return [row[1:] for row in rows] if numbered else rows


def _indented(lines: list[str]) -> Shift | None:
    """Return which rows of hexes are shifted, if every other line is indented."""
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
    """Return the symbol's name for each cell.

    An unknown word is reported once, where it first stands.
    """
    names, problems = {"": OPEN, UNKNOWN: UNKNOWN}, Problems()
    for y, row in enumerate(rows, 1):
        for x, word in enumerate(row, 1):
            if word not in names:
                names[word] = ""
                with problems.gather():
                    names[word] = symbols.need(word, at=f" (row {y}, cell {x})")
    problems.stop_if_any()
    return [[names[word] for word in row] for row in rows]


class Frame(NamedTuple):
    grid: MapGrid
    scale: Scale
    is_table: bool


def read_frame(spec: MapSpec, ground: Ground | None) -> Frame:
    """Work out the grid and the scale from `size`, `scale`, `grid`, `shifted` and the ground."""
    width, height, unit = _size(spec.size)
    scale = _scale(spec.scale)
    shape = spec.grid or ("squares" if unit else "hexes")
    if unit and shape == "hexes":
        raise fault(spec.size, "a table is made of squares; give hexes a `size` such as 12x8")
    if spec.shifted and shape != "hexes":
        raise fault(spec, "`shifted` goes with hexes; remove it")
    columns, rows = (len(ground.rows[0]), len(ground.rows)) if ground else _USUAL_SIZE
    if unit:
        cell = width / columns if ground else scale.amount or _table_cell(width, height)
        if scale.amount and not (isclose(scale.amount, cell) and scale.unit == unit):
            mend = "remove `scale`"
            raise fault(spec.scale, f"the table's `size` makes a cell {cell:g} {unit}; {mend}")
        scale, width, height = Scale(cell, unit), width / cell, height / cell
    if width:
        wanted = round(width), round(height)
        if not isclose(width, wanted[0]) or not isclose(height, wanted[1]):
            raise fault(spec.size, _misfit(spec.size, columns, rows, bool(ground), height))
        if ground and wanted != (columns, rows):
            raise fault(spec.size, _misfit(spec.size, columns, rows, True, height))
        columns, rows = wanted
    if not 2 <= min(columns, rows) <= max(columns, rows) <= MOST_CELLS_A_SIDE:
        message = f"a map has 2 to {MOST_CELLS_A_SIDE} cells each way, not {columns}x{rows}"
        raise fault(place_of(spec.size or spec.ground, spec.place), f"{message}; change its size")
    shifted = spec.shifted or (ground.shifted if ground and shape == "hexes" else None)
    return Frame(MapGrid(shape, columns, rows, shifted or "even-columns"), scale, bool(unit))


def _misfit(size: str, columns: int, rows: int, typed: bool, height: float) -> str:
    """Return the message for a `size` that does not suit the ground or the scale."""
    if not typed:
        return f"{shown(size)} is not a whole number of cells; change it, or the `scale`"
    mend = f"it needs {height:.4g} rows" if height != rows else "change one of the two"
    return f"the ground has {columns} columns and {rows} rows, which is not {shown(size)}; {mend}"


def _table_cell(width: float, height: float) -> float:
    """Return a round length for a table's cells that divides both of its sides."""
    fitting = [n for n in (0.5, 1, 2, 3, 4, 5, 6, 10, 12, 20) if not (width % n or height % n)]
    return min(fitting or [1], key=lambda n: abs(max(width, height) / n - _TABLE_CELLS))


def _size(typed: str) -> tuple[float, float, str]:
    """Return the width, height and unit of a `size`. Feet become inches, and cells have no unit."""
    if not typed:
        return 0, 0, ""
    found = _SIZE.fullmatch(typed.strip().lower())
    if not (found and float(found[1]) and float(found[3])):
        mend = "write columns and rows such as 12x8, or a table such as 48x36 in"
        raise fault(typed, f"{shown(typed)} is not a map's size; {mend}")
    unit = found[4] or found[2] or ""
    times = 12 if unit in _FEET else 1
    return float(found[1]) * times, float(found[3]) * times, unit and _TABLE_UNITS.get(unit, "in")


def _scale(typed: str) -> Scale:
    if not typed:
        return Scale()
    spelt = re.sub(r"(?<=\d),(?=\d{3}\b)", "", typed.strip()).replace(",", ".")
    if not ((found := _SCALE.fullmatch(spelt)) and float(found[1])):
        raise fault(typed, f"{shown(typed)} is not a scale; give one cell's length, such as 10 km")
    return Scale(float(found[1]), _TABLE_UNITS.get(found[2], found[2]))
