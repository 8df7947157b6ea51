"""`table: NAME`: one of the game's tables under its title, with each row's exact chance."""

import re
from collections.abc import Set
from itertools import accumulate

from playaid.blocks.block import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.grids.cells import Cell, Column
from playaid.blocks.heading import Heading
from playaid.blocks.kinds.odds import (
    ColumnCells,
    chance_columns,
    chance_text,
    chosen,
    grid_of,
    note_chances,
    result_column,
)
from playaid.blocks.kinds.text import paragraphs
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.mends import Advice, Example
from playaid.messages import shown
from playaid.model.rolls.ranges import RollRange
from playaid.model.source_text import NO_FORMULA, Formula, Keyword
from playaid.model.tables import Table
from playaid.model.text.language import Language
from playaid.model.text.markup import on_page
from playaid.model.validation import Words
from playaid.model.values import Value, find_name, fold, is_flag
from playaid.rules.context import Context
from playaid.rules.distributions import row_chances
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.game_functions import provenance_mark, results_of, table_in
from playaid.rules.formulas.localised import in_language, key_in_language
from playaid.rules.formulas.operations import show
from playaid.rules.plain_values import by_result
from playaid.rules.running.inline_rolls import in_print

_IDENTIFIER = re.compile(r"[a-z][a-z0-9_-]*")
_USUAL = 2  # Modifiers up to this size are always shown.
_MOST_COLUMNS = 7


class TableBlockSpec(BlockKind, kind="table"):
    has_own_heading = True

    table: Keyword
    """The name of a table, which prints under its title."""
    show: list[Words] = []
    """The columns to print."""
    chances: bool = True
    """Whether each row's exact chance is printed."""
    modifiers: Formula = NO_FORMULA
    """For a table with a `modifier`: those that get a column of chances. By default they run from
    -2 to +2, or as far as the end rows need."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        game = scope.engine.game
        table = table_in(scope.text(self.table), game)
        try:
            modifiers = self._modifiers(table, scope)
            columns = self._columns(table, modifiers, scope.engine)
        except FormulaError as error:
            raise placed(error, self.table) from None
        made = [grid_of(columns), *paragraphs(self._notes(table, modifiers, scope), "note")]
        if "heading" in self.model_fields_set:
            return made
        title = on_page(in_language(table, game)) + provenance_mark(table.name, game)
        return [Heading(text=title, label=scope.text(self.label)), *made]

    def check(self, check: PageCheck, known: Set[str]) -> None:
        check.keys(self, known)
        if self.modifiers and not self.chances:
            raise fault(self.table, "`modifiers` chooses columns of chances; remove `chances`")
        if "$(" not in self.table:
            table = check.game.tables.need(self.table)
            if self.modifiers and not _takes_modifier(table):
                mends = (
                    Advice("turn its `modifier` on", when="if something is added to its dice"),
                    Example("modifier: true"),
                )
                raise fault(self.table, f"table {shown(table.name)} takes no `modifiers`", *mends)

    def _modifiers(self, table: Table, scope: PageScope) -> list[int]:
        """Return the modifiers that get a column of chances."""
        if not (self.chances and table.rolled):
            return []
        if not _takes_modifier(table):
            return [0]
        return scope.checked(self.modifiers, _as_modifiers) or _telling_modifiers(table)

    def _columns(self, table: Table, modifiers: list[int], context: Context) -> list[ColumnCells]:
        values = _values_by_column(table)
        names = chosen(self.show, values)
        columns = _with_keys(table, {name: values[name] for name in names}, context)
        if 0 in modifiers and not table.spec.chances:
            note_chances(table, {names[0]: by_result(context.odds(table))[names[0]]}, context)
        if modifiers == [0]:
            return columns + chance_columns(row_chances(table), context.game.language)
        return columns + _modifier_columns(table, modifiers, context)

    def _notes(self, table: Table, modifiers: list[int], scope: PageScope) -> list[str]:
        spec = table.spec
        notes = [on_page(spec.about)]
        if spec.chances:
            notes.append(scope.say("each_alone"))
        if spec.bag:
            first_draw = f" {scope.say('for_first_draw')}" if modifiers else ""
            notes.append(scope.say("in_all", number=sum(spec.bag.values())) + first_draw)
        if spec.modified and fold(spec.modifier) not in ("true", "yes"):
            notes.append(scope.say("modifier", note=spec.modifier))
        if modifiers and _takes_modifier(table):
            notes.append(scope.say("for_no_modifier" if modifiers == [0] else "for_each_modifier"))
        return notes


def _takes_modifier(table: Table) -> bool:
    return table.spec.modified and table.dice is not None


def _values_by_column(table: Table) -> dict[str, list[Value]]:
    names = [name for name in table.spec.columns if name != table.spec.weight] or ["result"]
    rows = [results_of(table, row.value) for row in table.rows]
    return {name: [row[name] for row in rows] for name in names}


def _with_keys(table: Table, values: dict[str, list[Value]], context: Context) -> list[ColumnCells]:
    """Return the columns of results, after a first column by which a reader finds a row."""
    game = context.game
    texts = {name: [in_print(value, context) for value in each] for name, each in values.items()}

    def column(name: str) -> ColumnCells:
        return result_column(name, game), [Cell(text) for text in texts[name]]

    if table.spec.chances:
        return [*map(column, texts)]
    if table.spec.bag:
        counts = [Cell(str(row.weight), style="strong") for row in table.rows]
        return [(Column(game.language.say("bag_count"), "centre"), counts), *map(column, texts)]
    name = find_name("name", texts) or find_name("result", texts)
    if name and table.names and _keys_are_internal(table, [show(value) for value in values[name]]):
        names = [Cell(text, style="strong") for text in texts.pop(name)]
        return [(result_column(name, game), names), *map(column, texts)]
    head, keys = _keys(table, game.language)
    first = Column(head, "left" if table.names else "centre")
    return [
        (first, [Cell(game.markup.read(key), style="strong") for key in keys]),
        *map(column, texts),
    ]


def _keys_are_internal(table: Table, names: list[str]) -> bool:
    """Return whether the keys only abbreviate the rows' own names, as `us-rangers` does US Rangers.

    Keys such as `hearts` or `B` say something that the names do not, and a reader needs them.
    """
    keys = [row.key for row in table.rows]
    if len(set(names) - {""}) < len(names) or not all(map(_IDENTIFIER.fullmatch, keys)):
        return False
    alike = [_words(key) & _words(name) for key, name in zip(keys, names, strict=True)]
    named = find_name("name", table.spec.columns)
    return sum(map(bool, alike)) * 2 > len(keys) if named else keys == [n.lower() for n in names]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower()))


def _keys(table: Table, language: Language) -> tuple[str, list[str]]:
    """Return the head and the cells of the column of rolls or keys.

    Listed and weighted rows get ranges on a die with as many faces as their total weight.
    """
    if table.claims or table.names:
        head = language.dice(table.dice.text) if table.dice else ""
        return head, [on_page(key_in_language(table, row, language)) for row in table.rows]
    weights = [row.weight for row in table.rows]
    ends = list(accumulate(weights))
    spans = [RollRange(end - weight + 1, end) for end, weight in zip(ends, weights, strict=True)]
    keys = [str(span).replace("-", "–") if span.low <= span.high else "–" for span in spans]
    return language.dice(f"d{ends[-1]}"), keys


def _telling_modifiers(table: Table) -> list[int]:
    """Return a few modifiers around 0, which go far enough for both end rows to come up."""
    assert table.dice
    totals = table.dice.totals()
    low = int(min(-_USUAL, table.claims[0].span.high - totals[0]))
    high = int(max(_USUAL, table.claims[-1].span.low - totals[-1]))
    if high - low < _MOST_COLUMNS:
        return list(range(low, high + 1))
    return [low, -(-low // 2), 0, high // 2, high]


def _as_modifiers(value: Value) -> list[int]:
    """Convert a formula's value to a list of different whole numbers, or raise an error."""
    modifiers = value if isinstance(value, tuple) else () if value is None else (value,)
    if not all(isinstance(one, int) and not is_flag(one) for one in modifiers):
        raise FormulaError("`modifiers` must be whole numbers, such as [-2, 0, 2]")
    return list(dict.fromkeys(map(int, modifiers)))


def _modifier_columns(table: Table, modifiers: list[int], context: Context) -> list[ColumnCells]:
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
