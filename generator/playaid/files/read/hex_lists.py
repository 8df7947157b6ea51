"""Reads a map from a list that has a row for each hex, with its terrain and any place in it."""

from typing import Any, NamedTuple

from playaid.errors import Problems, fault
from playaid.files.read.grids.cell_grid import filled
from playaid.files.read.lists.selection import listed
from playaid.maps.model.grid import MOST_CELLS_A_SIDE, MapCell, cell_named
from playaid.messages import counted, shown
from playaid.model.values import fold
from playaid.positions import Text

_HEX = ("hex", "cell", "square", "coordinates", "coords", "hex_number", "hex_id", "#")
_TERRAIN = ("terrain", "terrain_type", "ground", "biome", "land")
_PLACE = ("feature", "place", "name", "landmark", "location", "site", "settlement", "poi")
_HIDDEN = ("hidden", "secret")
_FLAGS = {"yes": True, "y": True, "x": True, "true": True, "no": False, "n": False, "false": False}


class HexList(NamedTuple):
    """The ground as a grid of terrains, and the places as a map's `places` lists them."""

    ground: list[list[Text]]
    places: list[dict[str, Any]]


def read_hex_list(rows: list[list[Text]], blank: str, problems: Problems) -> HexList | None:
    """Return the map in these rows, or None if they are no such list.

    `blank` is the terrain of the hexes that have no row.
    """
    names = [fold(cell) for cell in rows[0]] if rows else []
    has_header = any(name in _HEX for name in names) and any(name in _TERRAIN for name in names)
    numbered = [row for row in rows[1:] if row[0].isdecimal() and cell_named(row[0])]
    if not has_header and (len(names) < 2 or not numbered or len(numbered) < len(rows) - 1):
        return None
    if not has_header and not cell_named(rows[0][0]) and len(names) > 3:
        return None  # a grid whose rows are numbered
    header, body = ([], rows) if cell_named(rows[0][0]) else (rows[0], rows[1:])
    if not body:
        raise fault(header[0], "there are no rows below this header; add one for each hex")
    at, terrain, place, hidden = (
        next((names.index(word) for word in words if word in names), None) if has_header else usual
        for words, usual in ((_HEX, 0), (_TERRAIN, 1), (_PLACE, 2), (_HIDDEN, None))
    )
    unused = [n for n in range(len(names)) if n not in (at, terrain, place, hidden)]
    if passed := filled(rows[0][n] for n in unused):
        problems.note(passed[0], f"passed over the columns of {listed(passed)}")
    cells = _by_cell(body, at or 0)
    places = [
        {"name": name, "at": _cell(row, at), "hidden": _is_hidden(_cell(row, hidden))}
        for row in body
        if (name := _cell(row, place))
    ]
    terrains = {cell: _cell(row, terrain) for cell, row in cells.items()}
    return HexList(_ground(terrains, Text(blank, body[0][0].place), problems), places)


def _cell(row: list[Text], column: int | None) -> Text:
    return row[column] if column is not None and column < len(row) else Text("", row[0].place)


def _is_hidden(cell: Text) -> str:
    if cell and fold(cell) not in _FLAGS:
        raise fault(cell, f"{shown(cell)} does not say whether this is hidden; write yes or no")
    return str(_FLAGS.get(fold(cell), False)).lower()


def _by_cell(body: list[list[Text]], column: int) -> dict[MapCell, list[Text]]:
    cells: dict[MapCell, list[Text]] = {}
    for row in body:
        name = row[column]
        cell = cell_named(name)
        if not cell or min(cell) < 0 or max(cell) >= MOST_CELLS_A_SIDE:
            mend = "write its column and row, counted from 1, like 0304 or C4"
            raise fault(name, f"{shown(name)} is not a hex; {mend}")
        if (first := cells.setdefault(cell, row)) is not row:
            raise fault(name, f"{shown(name)} is already on line {first[0].place.line}; keep one")
    return cells


def _ground(terrains: dict[MapCell, Text], blank: Text, problems: Problems) -> list[list[Text]]:
    columns, rows = (max(2, max(cell[axis] for cell in terrains) + 1) for axis in (0, 1))
    if missing := columns * rows - len(filled(terrains.values())):
        what = "rolled" if blank else "open ground"
        problems.note(blank, f"the list gives no terrain for {counted(missing, 'cell')}: {what}")
    return [[terrains.get((x, y)) or blank for x in range(columns)] for y in range(rows)]
