"""Reads what a chart's block holds, so that its form offers heads and results that are there."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from playaid.blocks.grids.chart_keys import DASH, result_name, results_in
from playaid.blocks.kinds.table import LONGEST_RESULT
from playaid.errors import PlayaidError
from playaid.files.read.chart_files import read_chart
from playaid.model.text.cell_text import JOINS_ABOVE, JOINS_LEFT
from playaid.model.values import find_name
from playaid.positions import NOWHERE
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.game_functions import results_of
from playaid.rules.formulas.operations import show
from playaid.services.pack_files import named_file
from playaid.workbench.editing.pack_draft import PackDraft, as_list, free_name, get
from playaid.workbench.key_labels import PAIRS

_LONGEST_CODE = 5  # letters. Longer parts of a cell are its words, and not results of their own.


class ChartCells(NamedTuple):
    heads: list[str]  # of the columns of results
    cells: list[str]


def cells_of(row: Any) -> list[Any]:
    """Return the cells of a typed row of a grid."""
    return as_list(get(row, "cells") if isinstance(row, dict) else row)


def chart_file(draft: PackDraft, block: Any) -> Path | None:
    """Return the file that a grid is read from, if it has one that the workbench may read."""
    name = get(block, "grid")
    path = named_file(draft.opened.path, name) if isinstance(name, str) else None
    return path if path and draft.opened.folder.holds(path) else None


def _chart_cells(draft: PackDraft, block: Any) -> ChartCells:
    if table := draft.game.tables.find(str(get(block, "table") or "")):
        results = [results_of(table, row.value) for row in table.rows]
        columns = []
        for name in table.spec.columns:
            with suppress(FormulaError):  # a column of records holds no results
                columns.append([str(show(row[name])) for row in results])
        short = [cells for cells in columns if max(map(len, cells), default=0) <= LONGEST_RESULT]
        return ChartCells([*table.spec.columns], [cell for cells in short for cell in cells])
    heads, rows = [*(get(block, "columns") or ())], [*map(cells_of, as_list(get(block, "grid")))]
    if path := chart_file(draft, block):
        with suppress(PlayaidError):
            heads, *rows = read_chart(path, NOWHERE, str(get(block, "sheet") or ""))
        # A row of further heads starts with a cell that is joined to the one above.
        while rows and rows[0][:1] == [JOINS_ABOVE]:
            heads, *rows = rows
    cells = [str(cell) for row in rows for cell in row[1:] if cell]
    words = (
        [one for one in some if one not in (JOINS_LEFT, JOINS_ABOVE)] for some in (heads, cells)
    )
    return ChartCells(*words)


def new_pairs(draft: PackDraft, block: Any, key: str) -> dict[str, Any]:
    """Return what “+” adds to the mapping under a block's `key`, or nothing if nothing can work."""
    present = get(block, key) if isinstance(get(block, key), dict) else {}
    name, value = PAIRS.get(key, ("Label", ""))
    if key not in ("key", "chances", "groups"):
        return {free_name(name, present): value}
    chart = _chart_cells(draft, block)
    results = [one for one in _results(chart.cells) if one != DASH]
    if key == "key":
        # A table's key must have every result, and a grid's need not.
        lacking = [one for one in results if one not in map(result_name, present)]
        return dict.fromkeys(lacking if get(block, "table") else lacking[:1], value)
    if key == "chances":
        return {free_name(f"{name} of {one}", present): one for one in results[:1]}
    grouped = [head for heads in present.values() for head in as_list(heads)]
    free = [h for h in chart.heads if not find_name(h, grouped)]
    return {free_name(name, present): free[-1]} if free else {}


def _results(cells: list[str]) -> list[str]:
    """Return the results in the cells, with words before figures and the commonest first."""
    counts = Counter[str]()
    for whole in map(result_name, cells):
        parts = [part for part in whole.split("/") if 0 < len(part) <= _LONGEST_CODE]
        counts.update(results_in(whole, parts) if "/".join(parts) == whole else [whole])
    del counts[""]
    return sorted(counts, key=lambda result: (not any(map(str.isalpha, result)), -counts[result]))
