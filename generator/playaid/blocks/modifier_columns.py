"""A table's chances, in a column for each modifier that may be added to its dice."""

from playaid.blocks.grid_cells import Cell, Column
from playaid.blocks.odds_block import ColumnCells, chance_text
from playaid.model.tables import Table
from playaid.model.values import Value, is_flag
from playaid.rules.context import Context
from playaid.rules.distributions import row_chances
from playaid.rules.formula_errors import FormulaError

_USUAL = 2  # modifiers up to this size are always shown
_MOST_COLUMNS = 7


def telling_modifiers(table: Table) -> list[int]:
    """A few modifiers around 0, which go far enough for both end rows to come up."""
    assert table.dice
    totals = table.dice.totals()
    low = int(min(-_USUAL, table.claims[0].span.high - totals[0]))
    high = int(max(_USUAL, table.claims[-1].span.low - totals[-1]))
    if high - low < _MOST_COLUMNS:
        return list(range(low, high + 1))
    return [low, -(-low // 2), 0, high // 2, high]


def as_modifiers(value: Value) -> list[int]:
    """What a formula gave, as modifiers."""
    modifiers = value if isinstance(value, tuple) else () if value is None else (value,)
    if not all(isinstance(one, int) and not is_flag(one) for one in modifiers):
        raise FormulaError("`modifiers` must be whole numbers, such as [-2, 0, 2]")
    return list(dict.fromkeys(map(int, modifiers)))


def modifier_columns(table: Table, modifiers: list[int], context: Context) -> list[ColumnCells]:
    columns, language = [], context.game.language
    for modifier in modifiers:
        chances = row_chances(table, modifier)
        for row, chance in zip(table.rows, chances, strict=True):
            if modifier:
                context.note_chance(table, f"row {row.key} at {modifier:+}", {}, chance)
        cells = [
            Cell(
                chance_text(chance, language) if chance else "–",
                style="plain" if modifier else "strong",
            )
            for chance in chances
        ]
        columns.append((Column(f"{modifier:+}".replace("-", "−"), "right"), cells))
    return columns
