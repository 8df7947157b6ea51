"""Prints a grid as a chart, with its key and its footnotes, for every block that takes those."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise
from math import ceil

from playaid.blocks.block import Block, Room, of_kind
from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.blocks.grids.chart_keys import ChartKeys, stub_count
from playaid.blocks.grids.column_widths import cell_extent
from playaid.blocks.grids.printed_grid import Grid
from playaid.blocks.heading import Heading
from playaid.blocks.kinds.group import Group
from playaid.blocks.kinds.odds import result_column
from playaid.blocks.kinds.text import paragraphs
from playaid.blocks.page_scope import PageScope
from playaid.model.game import Game
from playaid.model.rolls.coverage import row_ranges_of
from playaid.model.tables import Table
from playaid.model.text.cell_text import rolls_as_typed

_KEY_COLUMN = 58  # mm. A key has as many columns of this width as its room holds.
_BESIDE = (5, 2)  # These are the shares of the width for a chart and the key beside it.
_ROUND_SAMPLE = 6  # mm of a sample's width are not its words.


class ChartKind(ChartKeys):
    """Is the base class of the blocks that can print as a chart."""

    def placed(self, made: Sequence[Block], scope: PageScope) -> Sequence[Block]:
        """Set the key and the notes beside the chart, if the key has a heading."""
        keys = of_kind(ChartKey, made)
        if not (keys and self.key_heading):
            return made
        at = made.index(keys[0])
        beside = [Heading(text=scope.text(self.key_heading)), *made[at:]]
        return [Group(columns=[list(made[:at]), beside], shares=[*_BESIDE])]


def charted(
    spec: ChartKeys, grid: Grid, scope: PageScope, notes: Sequence[str] = ()
) -> list[Block]:
    """Return the grid and its notes. If it is a chart, its key and footnotes follow."""
    if not (spec.is_chart or any(column.above for column in grid.columns)):
        return [grid, *paragraphs([*notes], "note")]
    columns = spec.chart_columns(grid.columns, grid.rows, scope)
    stubs = stub_count(columns, grid.rows)
    body = spec.chart_rows(grid.rows, stubs, scope)
    chart = replace(grid, columns=columns, rows=body, chart=True, stubs=stubs)
    rows = spec.key_rows(scope)
    key = [ChartKey(columns=[Column(align="centre"), Column()], rows=rows)] if rows else []
    return [chart, *key, *paragraphs([*spec.footnote_lines(scope), *notes], "note")]


def with_rows_as_typed(table: Table) -> Table:
    """Return the table with a row for each that its spreadsheet has, even where two are alike."""
    rows = [replace(row, key=key) for row in table.rows for key in rolls_as_typed(row.key)]
    if len(rows) == len(table.rows) or not table.claims:
        return table
    return replace(table, rows=rows, claims=sorted(row_ranges_of([row.key for row in rows])))


def heads_over(column: Column, table: Table, game: Game) -> list[str]:
    """Return the page text of the heads over a printed column, from the top down."""
    if column.name == "result":  # This is playaid's own word, which other tables set in capitals.
        return [column.head[:1].upper() + column.head[1:]]
    typed = table.spec.heads.get(column.name, [])
    return [result_column(head, game).head for head in typed] or [column.head]


def merge_results(grid: Grid, table: Table) -> None:
    """Print a result once across the columns that it was merged over in its spreadsheet."""
    numbers, before = count(1), {right: left for left, right in pairwise(table.spec.columns)}
    for printed, row in zip(grid.rows, table.rows, strict=True):
        for at, (left, column) in enumerate(pairwise(grid.columns)):
            if column.name in row.joined and before.get(column.name) == left.name:
                cell = printed.cells[at]
                cell.merge = cell.merge or next(numbers)
                printed.cells[at + 1] = cell


@dataclass(kw_only=True)
class ChartKey(Grid):
    """Holds a chart's key: a sample of each result's cell, beside its meaning."""

    samples: bool = True

    def arranged(self, room: Room) -> Sequence[Block]:
        """Set the results in as many columns as fit, to be read downwards."""
        down = ceil(len(self.rows) / max(1, int(room.width / _KEY_COLUMN)))
        across = ceil(len(self.rows) / down)
        pairs = [row.cells for row in self.rows] + [[Cell(), Cell()]] * down
        rows = [
            GridRow([cell for pair in pairs[at::down][:across] for cell in pair])
            for at in range(down)
        ]
        widest = max(cell_extent(row.cells[0], room.type).most for row in self.rows)
        sample = min(ceil(100 * (widest + _ROUND_SAMPLE) / room.width), 40 // across)
        columns = [Column(align="centre", width=sample), Column(width=100 // across - sample)]
        return Grid.arranged(replace(self, columns=columns * across, rows=rows), room)

    @property
    def keeps_with_previous(self) -> bool:
        return True
