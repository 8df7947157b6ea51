"""Defines the cells, rows and columns of a grid. Rosters, tables and odds print as grids."""

from dataclasses import dataclass, field, replace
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
    merge: int = 0  # Neighbours with the same number are copies of one merged cell.
    fill: str = ""  # This is a CSS colour.
    dark: bool = False  # The fill needs white words.
    italic: bool = False

    across: int = 1  # The merged cell spans this many columns,
    down: int = 1  # and this many rows.
    covered: bool = False  # Another copy of the merged cell prints in its place.
    run: float = 0  # Its boxes wrap at this width.
    typed: float = 0  # If a form field shows the text in place of the page, this is its type size.

    @property
    def words(self) -> str:
        """Return its text, its second line and the count of its boxes, for errata."""
        boxes = f"{len(self.boxes)} boxes" if self.boxes else ""
        return " ".join(filter(None, (self.text, self.sub, boxes)))


@dataclass
class GridRow:
    cells: list[Cell]
    shaded: bool = False
    item: int = 0  # The row shows the aid's item with this number.
    total: bool = False  # The row sums up those above it, as a row of chances does.

    keep: bool = False  # No column or page ends between this row and the next.


@dataclass
class Column:
    head: str = ""
    align: Alignment = "left"
    # This is a percentage of the grid. Columns without one share the rest by their content.
    width: int = 0
    name: str = ""  # The author calls it this, whatever its head is in this edition.
    aligned: bool = False  # The author chose its alignment.
    above: list[Cell] = field(default_factory=list)  # These are the heads over its own, top down.
    merge: int = 0  # This is the number of the merged cell that its head is part of.
    bold: bool = False  # Its head is as large as its cells, and is not a label.
    divided: bool = False  # A heavy rule on its left parts two groups of columns.

    share: float = 0  # This is the percentage that arranging gave it.
    ruled: bool = False  # The column has a rule on its left.
    label: str = ""  # Form fields are labelled with this full head, even where it does not print.

    def head_cells(self) -> list[Cell]:
        """Return its cell in each row of the header."""
        own = Cell(self.head, style="strong" if self.bold else "plain", merge=self.merge)
        return [own if own.merge and c.merge == own.merge else c for c in self.above] + [own]

    @property
    def fills_header(self) -> bool:
        """Return whether its own head reaches up through several rows, to the top."""
        return bool(self.above and self.merge) and self.above[0].merge == self.merge

    @property
    def full_head(self) -> str:
        """Return its head after those that span it, such as `Movement cost Foot`."""
        return " ".join(self.heads)

    @property
    def heads(self) -> list[str]:
        """Return the heads that span it and then its own, each once."""
        return [*dict.fromkeys(cell.text for cell in self.head_cells() if cell.text)]

    def without_head(self) -> "Column":
        return replace(self, head="", above=[], label=self.label or self.full_head)
