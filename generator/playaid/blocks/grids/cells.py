"""The cells, rows and columns of a grid, which rosters, tables and odds also print as."""

from dataclasses import dataclass, field
from typing import Literal

from playaid.blocks.tick_boxes import TickBox

CellStyle = Literal["plain", "strong", "big", "quiet"]
Alignment = Literal["left", "centre", "right"]


@dataclass
class Cell:
    text: str = ""
    sub: str = ""  # a quieter second line
    style: CellStyle = "plain"
    boxes: list[TickBox] = field(default_factory=list)
    bar: float | None = None  # 0 to 1, drawn before the text
    shaded: bool = False
    write: bool = False  # left for writing in
    feed: int = 0  # its key among the aid's feeds

    run: float = 0  # the width at which its boxes wrap
    typed: float = 0  # if a form field shows its text, and not the page: the size of the type


@dataclass
class GridRow:
    cells: list[Cell]
    shaded: bool = False
    item: int = 0  # of its aid, which it shows


@dataclass
class Column:
    head: str = ""
    align: Alignment = "left"
    width: int = 0  # percent of the grid; columns without one share the rest by their content

    share: float = 0  # the percent that it gets
    ruled: bool = False  # it has a rule on its left
