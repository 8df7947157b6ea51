"""A map's ground from a spreadsheet, and the maps of a sheet that a pack composes."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playaid.errors import Problems, fault
from playaid.files.read.grids.cell_grid import CellGrid, check_values, filled
from playaid.files.read.grids.csv_text import read_separated
from playaid.files.read.lists.listings import is_workbook, named_sheet
from playaid.files.read.lists.selection import Selection, listed
from playaid.files.read.text_files import read_text
from playaid.model.input_types import whole_number
from playaid.model.map_file import GROUND_FILE, is_typed_map
from playaid.model.map_grid import MOST_CELLS_A_SIDE, counts_up
from playaid.model.values import find_name, fold
from playaid.positions import Map, Place, Seq, Text, place_of

Locate = Callable[[str], Path]
_HOLD_BLOCKS = ("blocks", "group", "side_by_side")


def with_ground_read(data: Any, locate: Locate, problems: Problems) -> Any:
    """A typed map, with the rows of its ground's file in place of the file's name."""
    keys = data if isinstance(data, dict) else {"ground": data}
    ground, sheet = (find_name(key, keys) for key in ("ground", "sheet"))
    name = keys.get(ground)
    if not (isinstance(name, str) and GROUND_FILE.fullmatch(name)):
        return data
    path, wanted = locate(name), keys.get(sheet)
    if is_workbook(path, place_of(name)):
        rows = _cells(_worksheet(path, name, wanted), lambda line: True)
    elif wanted:
        raise fault(wanted, f"`sheet` goes with a workbook, and {path.name} is none; remove it")
    else:
        rows = _text_rows(read_text(path, place_of(name), problems), str(path))
    if not rows:
        raise fault(Place(str(path)), "the file is empty; type a terrain in each cell")
    check_values([row for row in rows if isinstance(row, list)], problems)
    read = Seq(rows)
    read.place = Place(str(path))
    return _changed(keys, place_of(data), {ground: read, sheet: None})


def _changed(keys: dict[Any, Any], place: Place, changes: dict[Any, Any]) -> Map:
    """A copy, without the keys that are changed to None."""
    copy = Map((k, v) for k, v in (keys | changes).items() if k not in changes or v is not None)
    copy.place = place
    return copy


def _worksheet(path: Path, name: str, wanted: object) -> CellGrid:
    from playaid.files.read.grids.workbooks import read_sheets

    grids = read_sheets(path, place_of(name))
    if isinstance(wanted, str):
        title = named_sheet(Selection(sheet=wanted), [grid.title for grid in grids], "sheet", path)
        return next(grid for grid in grids if grid.title is title)
    first, *others = [grid for grid in grids if not grid.hidden] or [CellGrid("", [])]
    if others:
        titles = listed([grid.title for grid in (first, *others)])
        mend = f"choose one, as in `sheet: {first.title}` beside `ground`"
        raise fault(name, f"{titles} could each be the map; {mend}")
    return first


def _text_rows(text: str, file: str) -> list[Any]:
    """Cells if the lines have separators, and else the lines as they would be typed in a pack."""
    lines = text.split("\n")
    if not re.search(r"[,;|]|\S\t", text):
        numbered = enumerate(lines, 1)
        return [Text(line.rstrip(), Place(file, n)) for n, line in numbered if line.strip()]
    # A row of empty cells is open ground, but an empty line is no row.
    return _cells(
        read_separated(text, file),
        lambda n: bool(re.fullmatch(r"[,;|\t]+", lines[n - 1].strip(" "))),
    )


def _cells(grid: CellGrid, is_blank_row: Callable[[int], bool]) -> list[Any]:
    """From its row of coordinates, if it has one. Else each cell keeps its place in the sheet."""
    rows, first, left, right = grid.rows, 1, 0, max(map(len, grid.rows), default=0)
    for n, row in enumerate(rows):
        ones = [x for x, cell in enumerate(row) if cell.upper().lstrip("0") in ("1", "A")]
        if ones and counts_up(heads := [cell for cell in row[ones[0] :] if cell], letters=True):
            rows, first, left, right = (
                rows[n + 1 :],
                row[0].place.line + 1,
                ones[0],
                ones[0] + len(heads),
            )
            break
    if left and any(row[left - 1] for row in rows):
        return [_numbered(row, n, left, right) for n, row in enumerate(rows, 1)]
    typed = {row[0].place.line: _within(row, left, right) for row in rows}
    if max(typed, default=0) - first > 3 * MOST_CELLS_A_SIDE:
        raise fault(rows[-1][0], "this row lies too far down for a map; clear it")
    return [
        typed.get(n) or [Text("", rows[0][0].place._replace(line=n))] * (right - left)
        for n in range(first, max(typed, default=0) + 1)
        if n in typed or is_blank_row(n)
    ]


def _numbered(row: list[Text], number: int, left: int, right: int) -> list[Text]:
    if int(whole_number(row[left - 1]) or 0) != number:
        raise fault(
            row[left - 1], f"row {number} of the map should be here; number the rows in order"
        )
    return _within([*row[: left - 1], *row[left:]], left - 1, right - 1)


def _within(row: list[Text], left: int, right: int) -> list[Text]:
    if stray := filled([*row[:left], *row[right:]]):
        raise fault(stray[0], "this cell lies outside the map's numbered columns; move or clear it")
    return row[left:right]


class SheetMaps:
    """Takes the typed maps out of a composed sheet's blocks, as blocks roll nothing.

    Each becomes one of `steps`, and one that asks for a `handout` gets a sheet in `handouts`.
    """

    def __init__(self, locate: Locate, problems: Problems) -> None:
        self.locate, self.problems = locate, problems
        self.steps: dict[str, Map] = {}
        self.handouts: list[Map] = []

    def taken_from(self, data: Any) -> Any:
        """A part, a block or a list of blocks, with each typed map replaced by its step's name."""
        if isinstance(data, list):
            blocks = Seq(self._block(self.taken_from(one)) for one in data)
            blocks.place = place_of(data)
            return blocks
        if not isinstance(data, dict):
            return data
        inner = {k: self.taken_from(v) for k, v in data.items() if fold(k) in _HOLD_BLOCKS}
        return _changed(data, place_of(data), inner) if inner else data

    def _block(self, block: Any) -> Any:
        key = find_name("map", block) if isinstance(block, dict) else None
        if key is None or not block[key] or not is_typed_map(block[key]):
            return block
        place, typed = place_of(block), with_ground_read(block[key], self.locate, self.problems)
        with_, handout = (find_name(name, block) for name in ("with", "handout"))
        name = Text(f"map_{len(self.steps) + 1}", place)
        self.steps[name] = _changed({"map": typed}, place, {"with": block.get(with_)})
        if not isinstance(title := block.get(handout) or "", str):
            raise fault(handout, "`handout` takes `true`, or a title such as `handout: The valley`")
        if title and fold(title) not in ("false", "no"):
            plain = fold(title) in ("true", "yes")
            keys = {
                "audience": "players",
                "title": Text("$(say('map_title'))", place) if plain else title,
                "handout": "true",
                "blocks": [{"map": name}],
            }
            self.handouts.append(_changed(keys, place, {}))
        return _changed(block, place, {key: name, with_: None, handout: None})
