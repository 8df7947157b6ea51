"""Defines the cells, rows and columns of a grid. Rosters, tables and odds print as grids."""

from dataclasses import dataclass, field
from typing import Literal

from playaid.blocks.tick_boxes import TickBox

CellStyle = Literal["plain", "strong", "big", "quiet"]
Alignment = Literal["left", "centre", "right"]


@dataclass
class Cell:
    text: str = ""
    sub: str = ""  # This prints as a quieter second line.
    style: CellStyle = "plain"
    boxes: list[TickBox] = field(default_factory=list)
    bar: float | None = None  # A bar of this length, from 0 to 1, is drawn before the text.
    shaded: bool = False
    write: bool = False  # The cell is for writing in.
    feed: int = 0  # This is the cell's key among the aid's feeds.

    run: float = 0  # Its boxes wrap at this width.
    typed: float = 0  # If a form field shows the text in place of the page, this is its type size.


@dataclass
class GridRow:
    cells: list[Cell]
    shaded: bool = False
    item: int = 0  # The row shows the aid's item with this number.


@dataclass
class Column:
    head: str = ""
    align: Alignment = "left"
    # This is a percentage of the grid. Columns without one share the rest by their content.
    width: int = 0

    share: float = 0  # This is the percentage that arranging gave it.
    ruled: bool = False  # The column has a rule on its left.
