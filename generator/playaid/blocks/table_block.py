"""`table: NAME`: one of the game's tables under its title, with each row's exact chance."""

from collections.abc import Set
from fractions import Fraction
from itertools import accumulate

from playaid.blocks.filled import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.grid_block import Grid
from playaid.blocks.grid_cells import Cell, Column, Row
from playaid.blocks.heading import Heading
from playaid.blocks.odds_block import (
    CHANCE_COLUMNS,
    chance_cells,
    chosen,
    note_chances,
    result_column,
)
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.blocks.text_block import paragraphs
from playaid.model.ranges import RollRange
from playaid.model.source_text import Template
from playaid.model.tables import Table
from playaid.model.validation import Words
from playaid.model.values import fold
from playaid.rules.context import Context
from playaid.rules.distributions import row_weights
from playaid.rules.formulas.game_functions import printed_key, provenance_mark, results_of, table_in
from playaid.rules.inline_rolls import in_print
from playaid.rules.plain_values import by_result


class TableBlockSpec(BlockKind, kind="table"):
    has_own_heading = True

    table: Template
    show: list[Words] = []
    """Which of the table's columns, or the rule's results."""
    chances: bool = True

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        game = scope.engine.game
        table = table_in(scope.text(self.table), game)
        made = [self._grid(table, scope.engine), *paragraphs(self._notes(table), "note")]
        if "heading" in self.model_fields_set:
            return made
        title = table.title + provenance_mark(table.name, game)
        return [Heading(text=title, label=scope.text(self.label)), *made]

    def check(self, check: PageCheck, known: Set[str]) -> None:
        check.keys(self, known)
        if "$(" not in self.table:
            check.game.tables.need(self.table)

    def _grid(self, table: Table, context: Context) -> Grid:
        spec, weights = table.spec, row_weights(table)
        names = chosen(self.show, [c for c in spec.columns if c != spec.weight] or ["result"])
        read = context.game.markup.read
        key_head, keys = _keys(table, weights)
        with_chances, total, rows = self.chances and table.rolled, sum(weights), []
        for row, key, weight in zip(table.rows, keys, weights, strict=True):
            results = results_of(table, row.value)
            cells = [
                Cell(read(key), style="strong"),
                *(Cell(in_print(results[n], context)) for n in names),
            ]
            rows.append(
                Row(cells + chance_cells(Fraction(weight, total)) if with_chances else cells)
            )
        if with_chances:
            note_chances(table, {names[0]: by_result(context.odds(table))[names[0]]}, context)
        first = Column(key_head, "left" if table.names else "centre")
        columns = [
            first,
            *(result_column(read(name)) for name in names),
            *CHANCE_COLUMNS * with_chances,
        ]
        return Grid(columns=columns, rows=rows)

    def _notes(self, table: Table) -> list[str]:
        notes = [table.spec.about]
        if table.spec.modified:
            modifier = table.spec.modifier
            notes.append("" if fold(modifier) in ("true", "yes") else f"Modifier: {modifier}")
            notes.append("Chances are for a roll with no modifier." if self.chances else "")
        return notes


def _keys(table: Table, weights: list[int]) -> tuple[str, list[str]]:
    """Listed and weighted rows get the rolls of the die that has a face for every share."""
    if table.claims or table.names:
        return table.dice.text if table.dice else "", [printed_key(table, r) for r in table.rows]
    ends = list(accumulate(weights))
    spans = [RollRange(end - weight + 1, end) for end, weight in zip(ends, weights, strict=True)]
    keys = [str(span).replace("-", "–") if span.low <= span.high else "–" for span in spans]
    return f"d{ends[-1]}", keys
