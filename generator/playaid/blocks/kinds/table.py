"""`table: NAME`: one of the game's tables under its title, with each row's exact chance."""

import re
from collections.abc import Set
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from typing import Annotated

from pydantic import Discriminator, Tag

from playaid.blocks.block import Block
from playaid.blocks.filling import Filler
from playaid.blocks.grids.cells import Cell, Column, GridRow
from playaid.blocks.grids.chart_keys import DASH, Names, result_name, results_in
from playaid.blocks.grids.merges import under_heads
from playaid.blocks.heading import Heading
from playaid.blocks.kinds.chart import (
    ChartKind,
    charted,
    heads_over,
    merge_results,
    with_rows_as_typed,
)
from playaid.blocks.kinds.odds import (
    ColumnCells,
    chance_columns,
    chance_text,
    chosen,
    grid_of,
    note_chances,
    result_column,
)
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.errors import Problems, fault
from playaid.mends import Advice, EditorAdvice, Example
from playaid.messages import shown, suggestion
from playaid.model.rolls.ranges import RollRange
from playaid.model.source_text import NO_FORMULA, Formula, Keyword, Template
from playaid.model.tables import Table
from playaid.model.text.language import Language
from playaid.model.text.markup import on_page
from playaid.model.validation import Words
from playaid.model.values import Value, find_name, fold, is_flag
from playaid.positions import place_of
from playaid.rules.context import Context
from playaid.rules.distributions import row_chances
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.game_functions import provenance_mark, results_of, table_in
from playaid.rules.formulas.localised import in_language, key_in_language
from playaid.rules.formulas.operations import percent, show
from playaid.rules.plain_values import by_result
from playaid.rules.running.inline_rolls import has_rolls, in_print

_IDENTIFIER = re.compile(r"[a-z][a-z0-9_-]*")
_USUAL = 2  # Modifiers up to this size are always shown.
_MOST_COLUMNS = 7
LONGEST_RESULT = 12  # letters. A column of longer cells, none of them in the key, is remarks.

_Chances = Annotated[
    Annotated[bool, Tag("flag")] | Annotated[dict[Template, Names], Tag("labels")],
    Discriminator(lambda data: "labels" if isinstance(data, dict | list) else "flag"),
]
_Results = dict[str, list[list[str]]]


class TableBlockSpec(ChartKind, kind="table"):
    has_own_heading = True

    table: Keyword
    """The name of a table, which prints under its title."""
    show: list[Words] = []
    """The columns to print. By default, empty ones and those that start with `_` are left out."""
    chances: _Chances = True
    """Whether each row's chance is printed, which in a chart it is only if asked. Or labels, each
    with some results: a last row gives every column's exact chance of any of those."""
    modifiers: Formula = NO_FORMULA
    """For a table with a `modifier`: those that get a column of chances. By default they run from
    -2 to +2, or as far as the end rows need."""

    @property
    def is_chart(self) -> bool:
        return super().is_chart or isinstance(self.chances, dict)

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        game = scope.engine.game
        table = table_in(scope.text(self.table), game)
        table = with_rows_as_typed(table) if self._charts(table) else table
        try:
            modifiers = self._modifiers(table, scope)
            columns = self._columns(table, modifiers, scope.engine)
        except FormulaError as error:
            raise placed(error, self.table) from None
        grid = replace(grid_of(columns), of_table=True)
        if self._charts(table):
            if _is_added(table):
                grid.columns[0].head += f" {table.spec.modifier}"
            merge_results(grid, table)
            results = self._results(table, scope)
            self._check_key(table, results, scope)
            grid.rows += self._chance_rows(table, results, grid.columns, modifiers, scope)
            heads = [heads_over(column, table, game) for column in grid.columns]
            grid.columns = under_heads(grid.columns, heads)
        made = charted(self, grid, scope, self._notes(table, modifiers, scope))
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
                    EditorAdvice(
                        "turn its `modifier` on", when="if something is added to its dice"
                    ),
                    Example("modifier: true"),
                )
                raise fault(self.table, f"table {shown(table.name)} takes no `modifiers`", *mends)

    def _charts(self, table: Table) -> bool:
        """Return whether the table prints as a chart, as one with spanning heads always does."""
        return self.is_chart or bool(table.spec.heads)

    def _modifiers(self, table: Table, scope: PageScope) -> list[int]:
        """Return the modifiers that get a column of chances."""
        unasked = self._charts(table) and not self.model_fields_set & {"chances", "modifiers"}
        if unasked or not (self.chances and table.rolled):
            return []
        if not _takes_modifier(table):
            return [0]
        usual = [0] if isinstance(self.chances, dict) else _telling_modifiers(table)
        return scope.checked(self.modifiers, _as_modifiers) or usual

    def _columns(self, table: Table, modifiers: list[int], context: Context) -> list[ColumnCells]:
        values = _values_by_column(table)
        names = chosen(self.show, values)
        columns = _with_keys(table, {name: values[name] for name in names}, context)
        if isinstance(self.chances, dict):
            return columns
        if 0 in modifiers and not table.spec.chances:
            note_chances(table, {names[0]: by_result(context.odds(table))[names[0]]}, context)
        if modifiers == [0]:
            return columns + chance_columns(row_chances(table), context.game.language)
        return columns + _modifier_columns(table, modifiers, context)

    def _results(self, table: Table, scope: PageScope) -> _Results:
        """Return the results in each cell of each printed column, by their names in the key."""
        values, read = _values_by_column(table), scope.engine.game.markup.read
        known = {*self.key_entries(scope), *self._counted(scope)}
        return {
            name: [results_in(read(str(show(value))), known) for value in values[name]]
            for name in chosen(self.show, values)
        }

    def _counted(self, scope: PageScope) -> dict[str, str]:
        """Return each result that `chances` names, as it was typed, by its name in the key."""
        named = self.chances.values() if isinstance(self.chances, dict) else ()
        read = scope.engine.game.markup.read
        return {result_name(read(typed)): typed for each in named for typed in each}

    def _check_counted(self, table: Table, results: _Results, scope: PageScope) -> None:
        """Refuse a result under `chances` that no cell has, or that a cell may or may not mean."""
        counted, entries = self._counted(scope), self.key_entries(scope)
        held = sorted({name for cells in results.values() for cell in cells for name in cell})
        for name, typed in counted.items():
            if name not in {*held, *entries}:
                wrong = f"table {shown(table.name)} has no result {shown(typed)}"
                raise fault(typed, wrong, suggestion(typed, sorted({*held, *entries})))
            for phrase in [] if entries else held:
                if name in phrase.split() and phrase not in counted:
                    raise fault(
                        typed,
                        f"it is unclear whether {shown(phrase)} counts as {shown(typed)}",
                        Advice("name it here too", when="if it does"),
                        Advice("list the table's results under `key`", when="if not"),
                    )

    def _check_key(self, table: Table, results: _Results, scope: PageScope) -> None:
        """Report the empty cells, and each result that the key lacks. A dash needs no entry."""
        entries, problems = self.key_entries(scope), Problems()
        seen, values = {DASH, *entries}, _values_by_column(table)
        for column, cells in results.items():
            names = {name for cell in cells for name in cell}
            if not names & {*entries} and max(map(len, names)) > LONGEST_RESULT:
                continue
            for row, cell, value in zip(table.rows, cells, values[column], strict=True):
                where, at = place_of(value, row.place), f"row {shown(row.key)} of {shown(column)}"
                if cell == [""] and (entries or isinstance(self.chances, dict)):
                    problems.add(where, f"gap: {at} is empty; write its result, or a dash for none")
                elif entries and (lacking := [name for name in cell if name not in seen]):
                    seen.update(lacking)
                    wrong = f"the key lacks {shown(lacking[0])}, which is in {at}"
                    problems.add(
                        where, wrong, Advice("add it there"), suggestion(lacking[0], entries)
                    )
        problems.stop_if_any()

    def _chance_rows(
        self,
        table: Table,
        results: _Results,
        columns: list[Column],
        modifiers: list[int],
        scope: PageScope,
    ) -> list[GridRow]:
        """Return a row for each label under `chances`, and for each modifier."""
        if not isinstance(self.chances, dict):
            return []
        _check_exact(table, self.table)
        game, rows = scope.engine.game, []
        self._check_counted(table, results, scope)
        for label, names in self.chances.items():
            wanted = {result_name(game.markup.read(name)) for name in names}
            for modifier in modifiers:
                at = f" ({_signed(modifier)})" * (modifiers != [0])
                cells = [Cell(self.with_marks(scope.text(label)) + at)]
                for column in columns[1:]:
                    pairs = zip(row_chances(table, modifier), results[column.name], strict=True)
                    chance = sum((p for p, cell in pairs if wanted & {*cell}), Fraction())
                    scope.engine.note_chance(table, f"{column.name}: {label}{at}", {}, chance)
                    cells.append(Cell(game.language.number(percent(chance))))
                rows.append(GridRow([replace(cell, style="quiet") for cell in cells], total=True))
        return rows

    def _notes(self, table: Table, modifiers: list[int], scope: PageScope) -> list[str]:
        spec = table.spec
        notes = [on_page(spec.about)]
        if spec.chances:
            notes.append(scope.say("each_alone"))
        if spec.bag:
            first_draw = f" {scope.say('for_first_draw')}" if modifiers else ""
            notes.append(scope.say("in_all", number=sum(spec.bag.values())) + first_draw)
        in_corner = self._charts(table) and _is_added(table)
        if spec.modified and fold(spec.modifier) not in ("true", "yes") and not in_corner:
            notes.append(scope.say("modifier", note=spec.modifier))
        in_labels = isinstance(self.chances, dict) and modifiers != [0]
        if modifiers and _takes_modifier(table) and not in_labels:
            notes.append(scope.say("for_no_modifier" if modifiers == [0] else "for_each_modifier"))
        return notes


def _check_exact(table: Table, where: str) -> None:
    """Refuse to give the chances of results in a table that does not settle them by one roll."""
    if not table.rolled:
        raise fault(where, f"table {shown(table.name)} is not rolled, so it has no `chances`")
    if row := next((row for row in table.rows if has_rolls(row.value)), None):
        wrong = f"row {shown(row.key)} rolls again, so the chances of its results are not known"
        raise fault(row.place, f"{wrong}; write the roll as plain words, or remove `chances`")


def _is_added(table: Table) -> bool:
    """Return whether the table's modifier is short and reads on from its dice, as `+ morale`."""
    note = table.spec.modifier
    return (
        _takes_modifier(table) and note.startswith(("+", "-", "−")) and len(note) <= LONGEST_RESULT
    )


def _signed(modifier: int) -> str:
    return f"{modifier:+}".replace("-", "−")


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
        columns.append((Column(_signed(modifier), "right"), cells))
    return columns
