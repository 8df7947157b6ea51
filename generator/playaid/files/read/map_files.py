"""Opens the text file or workbook that a map names as its ground."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playaid.errors import Problems, fault
from playaid.files.read.grids.cell_grid import CellGrid, check_values
from playaid.files.read.grids.csv_text import read_separated
from playaid.files.read.hex_lists import read_hex_list
from playaid.files.read.lists.listings import is_workbook, named_sheet
from playaid.files.read.lists.selection import Selection, listed
from playaid.files.read.text.text_files import read_text
from playaid.maps.model.spec import GROUND_FILE, UNKNOWN, MapSpec, named_entries
from playaid.maps.rolling.spreadsheets import ground_rows
from playaid.maps.sheet_maps import changed_copy
from playaid.mends import Advice, Example
from playaid.model.validation import validate
from playaid.model.values import find_name
from playaid.positions import Place, Seq, Text, place_of

Locate = Callable[[str], Path]


def read_map_input(data: Any, locate: Locate, problems: Problems) -> Any:
    """Return the map that was given to an input, with its file read and its keys checked."""
    data = with_ground_read(data, locate, problems)
    validate(MapSpec, data, place_of(data))
    return data


def with_ground_read(data: Any, locate: Locate, problems: Problems) -> Any:
    """Return a typed map with the name of its ground's file replaced by the file's rows."""
    keys = data if isinstance(data, dict) else {"ground": data}
    ground, sheet = (find_name(key, keys) for key in ("ground", "sheet"))
    name = keys.get(ground)
    if not (isinstance(name, str) and GROUND_FILE.fullmatch(name)):
        return data
    path, wanted = locate(name), keys.get(sheet)
    if is_workbook(path, place_of(name)):
        cells, lines = _worksheet(path, name, wanted).rows, None
    elif wanted:
        raise fault(wanted, f"`sheet` goes with a workbook, and {path.name} is none; remove it")
    else:
        text = read_text(path, place_of(name), problems)
        is_separated = re.search(r"[,;|]|\S\t", text)
        cells, lines = (
            read_separated(text, str(path)).rows if is_separated else [],
            text.split("\n"),
        )
    changes: dict[Any, Any] = {sheet: None}
    if hexes := read_hex_list(cells, UNKNOWN if find_name("roll", keys) else "", problems):
        rows: list[Any] = hexes.ground
        places = find_name("places", keys) or "places"
        changes[places] = [*hexes.places, *named_entries(keys.get(places) or [], "at")] or None
    else:
        rows = _ground_rows(cells, lines, str(path))
    if not rows:
        raise fault(Place(str(path)), "the file is empty; type a terrain in each cell")
    check_values([row for row in rows if isinstance(row, list)], problems)
    read = Seq(rows)
    read.place = Place(str(path))
    return changed_copy(keys, place_of(data), changes | {ground: read})


def _worksheet(path: Path, name: str, wanted: object) -> CellGrid:
    from playaid.files.read.grids.workbooks import read_sheets

    grids = read_sheets(path, place_of(name))
    if isinstance(wanted, str):
        title = named_sheet(Selection(sheet=wanted), [grid.title for grid in grids], "sheet", path)
        return next(grid for grid in grids if grid.title is title)
    first, *others = [grid for grid in grids if not grid.hidden] or [CellGrid("", [])]
    if others:
        titles = listed([grid.title for grid in (first, *others)])
        mends = Advice("choose one with `sheet` beside `ground`"), Example(f"sheet: {first.title}")
        raise fault(name, f"{titles} could each be the map", *mends)
    return first


def _ground_rows(cells: list[list[Text]], lines: list[str] | None, file: str) -> list[Any]:
    """Return the rows of a workbook's or a text's `cells`, or else the text's `lines`."""
    if lines is None:
        return ground_rows(cells, lambda line: True)
    if not cells:
        numbered = enumerate(lines, 1)
        return [Text(line.rstrip(), Place(file, n)) for n, line in numbered if line.strip()]
    # A row of empty cells is open ground, but an empty line is no row.
    return ground_rows(
        cells,
        lambda n: bool(re.fullmatch(r"[,;|\t]+", lines[n - 1].strip(" "))),
    )
