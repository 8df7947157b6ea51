"""A table, or a rule's results, with exact chances."""

from fractions import Fraction
from itertools import accumulate

from generator.packs import document
from generator.packs.grids import cell, column, grid
from generator.packs.page_scope import View
from generator.reading.problems import fault, shown, suggestion
from generator.reading.ranges import Span
from generator.reading.specs.blocks import Block
from generator.reading.tables import Table
from generator.reading.values import Value, find_name, fold
from generator.rules.cells import in_print
from generator.rules.context import Context
from generator.rules.distributions import row_weights
from generator.rules.errors import FormulaError, placed
from generator.rules.formulas import odds_source
from generator.rules.game_functions import printed_key, results_of
from generator.rules.kinds import percent, show
from generator.rules.plain import by_result, key_text

_CHANCE_COLUMNS = [column("Chance"), column("Exactly", align="right")]
_LONGEST_FRACTION = 19  # characters; a longer one tells a reader nothing


def _chance_cells(chance: Fraction) -> list[document.Cell]:
    exact = str(chance) if len(str(chance)) <= _LONGEST_FRACTION else ""
    return [cell(percent(chance, 1), bar=float(chance)), cell(exact, style="quiet")]


def _note(source: Value, results: dict[str, dict[Value, Fraction]], context: Context) -> None:
    for name, values in results.items():
        for value, chance in values.items():
            context.note_chance(source, f"{name}: {key_text(value)}", {}, chance)


def _head(name: str) -> str:
    return name.replace("_", " ")


def _chosen(block: Block, names: list[str]) -> list[str]:
    for name in block.show:
        if find_name(name, names) is None:
            raise fault(name, f"there is no {shown(name)} to show; {suggestion(name, names)}")
    return [find_name(name, names) or name for name in block.show] or names


def table_grid(table: Table, block: Block, context: Context) -> document.Grid:
    spec = table.spec
    names = _chosen(block, [c for c in spec.columns if c != spec.weight] or ["result"])
    weights = row_weights(table)
    key_head, keys = _keys(table, weights)
    with_chances = block.chances and table.rolled
    total = sum(weights)
    rows = []
    for row, key, weight in zip(table.rows, keys, weights, strict=True):
        results = results_of(table, row.value)
        cells = [cell(key, style="strong"), *(cell(in_print(results[n], context)) for n in names)]
        rows.append(cells + _chance_cells(Fraction(weight, total)) if with_chances else cells)
    if with_chances:
        _note(table, {names[0]: by_result(context.odds(table))[names[0]]}, context)
    first = column(key_head, align="left" if table.names else "centre")
    return grid([first, *(column(_head(n)) for n in names), *_CHANCE_COLUMNS * with_chances], rows)


def _keys(table: Table, weights: list[int]) -> tuple[str, list[str]]:
    """Listed and weighted rows get the rolls of the die that has a face for every share."""
    if table.claims or table.names:
        return table.dice.text if table.dice else "", [printed_key(table, r) for r in table.rows]
    ends = list(accumulate(weights))
    spans = [Span(end - weight + 1, end) for end, weight in zip(ends, weights, strict=True)]
    keys = [str(span).replace("-", "–") if span.low <= span.high else "–" for span in spans]
    return f"d{ends[-1]}", keys


def table_notes(table: Table, block: Block) -> list[str]:
    notes = [table.spec.about]
    if table.spec.modified:
        modifier = table.spec.modifier
        notes.append("" if fold(modifier) in ("true", "yes") else f"Modifier: {modifier}")
        notes.append("Chances are for a roll with no modifier." if block.chances else "")
    return [note for note in notes if note]


def odds_grids(block: Block, view: View) -> list[document.Block]:
    try:
        source = odds_source(block.odds).run(view.names, view.engine)
        results = by_result(view.engine.odds(source))
    except FormulaError as error:
        raise placed(error, block.odds) from None
    results = {name: results[name] for name in _chosen(block, list(results))}
    _note(source, results, view.engine)
    return [
        grid(
            [column(_head(name)), *_CHANCE_COLUMNS],
            [[cell(show(value), style="strong"), *_chance_cells(c)] for value, c in values.items()],
        )
        for name, values in results.items()
    ]
