"""A map's grid and scale, from its `size`, `scale`, `grid` and `shifted` and from its ground."""

import re
from math import isclose
from typing import NamedTuple

from playaid.errors import fault
from playaid.messages import shown
from playaid.model.map_file import MapSpec
from playaid.model.map_grid import MOST_CELLS_A_SIDE, Grid
from playaid.model.maps import Scale
from playaid.positions import place_of
from playaid.rules.maps.ground import Ground
from playaid.rules.maps.positions import NUMBER

_USUAL_SIZE = 12, 8
_TABLE_CELLS = 24  # along the longer side of a table that has no typed ground
_TABLE_UNITS = {"in": "in", "inch": "in", "inches": "in", '"': "in", "″": "in", "cm": "cm"}
_FEET = ("ft", "feet", "foot", "'")
_UNIT = r"""(in|inch|inches|"|″|cm|ft|feet|foot|')?"""
_SIZE = re.compile(rf"{NUMBER} ?{_UNIT} ?(?:x|×|by) ?{NUMBER} ?{_UNIT}")
_SCALE = re.compile(rf"{NUMBER} ?([^\W\d][^\d]{{0,20}}|[\"″])")


class Frame(NamedTuple):
    grid: Grid
    scale: Scale
    is_table: bool


def read_frame(spec: MapSpec, ground: Ground | None) -> Frame:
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
    return Frame(Grid(shape, columns, rows, shifted or "even-columns"), scale, bool(unit))


def _misfit(size: str, columns: int, rows: int, typed: bool, height: float) -> str:
    if not typed:
        return f"{shown(size)} is not a whole number of cells; change it, or the `scale`"
    mend = f"it needs {height:.4g} rows" if height != rows else "change one of the two"
    return f"the ground has {columns} columns and {rows} rows, which is not {shown(size)}; {mend}"


def _table_cell(width: float, height: float) -> float:
    """A round length that goes into both sides."""
    fitting = [n for n in (0.5, 1, 2, 3, 4, 5, 6, 10, 12, 20) if not (width % n or height % n)]
    return min(fitting or [1], key=lambda n: abs(max(width, height) / n - _TABLE_CELLS))


def _size(typed: str) -> tuple[float, float, str]:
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
