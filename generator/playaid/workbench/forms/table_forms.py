"""Builds the list of a pack's tables, and the form for one table."""

from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from playaid.errors import Problem
from playaid.model.text.inline import plain
from playaid.model.values import find_name
from playaid.rules.rule_engine import RuleEngine
from playaid.workbench.editing.own_tables import OwnTable, own_tables
from playaid.workbench.editing.pack_draft import PackDraft, as_list, get
from playaid.workbench.editing.problem_places import PackPlaces
from playaid.workbench.editing.table_edits import SETTINGS, TABLE, games_table
from playaid.workbench.editing.table_grids import TableGrid, YamlGrid
from playaid.workbench.forms.charts import Chart, table_chart
from playaid.workbench.forms.form_controls import MOST_ROWS, FormControl


class TableLink(NamedTuple):
    name: str
    title: str
    replaces: bool = False  # one of the game's


class TableList(NamedTuple):
    """The pack's own tables, and those of the game that it does not replace."""

    own: list[TableLink]
    games: list[TableLink]
    unread: dict[int, str]  # the files under `tables` in which no table was found, by place


@dataclass
class TableForm:
    """The form for one table. A table of the game's has a chart and no cells."""

    link: TableLink
    chart: Chart | None
    file: str = ""
    editable: bool = False
    can_insert: bool = False
    settings: list[FormControl] = field(default_factory=list)
    heads: list[str] = field(default_factory=list)
    lines: list[list[FormControl]] = field(default_factory=list)
    count: int = 0  # of its rows, which may be more than are shown
    mistakes: dict[int, list[str]] = field(default_factory=dict)  # by row from 1; 0 for no row


def table_list(draft: PackDraft) -> TableList:
    own = own_tables(draft)
    games = [
        TableLink(name, plain(table.title))
        for name, table in draft.game.tables.items()
        if name[0] != "_" and not find_name(name, own)
    ]
    read = {table.number for table in own.values()}
    files = enumerate(as_list(get(draft.data, "tables")))
    return TableList(
        [_link(draft, table) for table in own.values()],
        sorted(games, key=lambda link: link.title.casefold()),
        {number: str(file) for number, file in files if number not in read},
    )


def _link(draft: PackDraft, table: OwnTable) -> TableLink:
    return TableLink(table.name, table.title, bool(games_table(draft, table.name)))


def table_form(draft: PackDraft, name: str) -> TableForm | None:
    """Return the form for a table, or None if neither the pack nor its game has it."""
    own = own_tables(draft)
    if found := find_name(name, own):
        return _own_form(draft, own[found])
    table = draft.game.tables.find(name)
    if table is None:
        return None
    return TableForm(TableLink(table.name, plain(table.title)), _chart(draft, name))


def _chart(draft: PackDraft, name: str) -> Chart | None:
    table = draft.game.tables.find(name)
    engine = RuleEngine(draft.game, draft.state.options)
    return table_chart(table, engine) if table else None


def _own_form(draft: PackDraft, table: OwnTable) -> TableForm:
    grid, editable = table.grid(), table.is_csv or table.is_yaml
    problems = [p for p in draft.state.problems if Path(p.file) == table.path]
    shown = TableForm(
        link=_link(draft, table),
        chart=None if problems else _chart(draft, table.name),
        file=table.file,
        editable=editable,
        can_insert=editable and grid.can_insert,
        heads=grid.heads,
        lines=[_line(grid, n) for n in range(min(len(grid.rows) + editable, MOST_ROWS))],
        count=len(grid.rows),
    )
    if editable and isinstance(grid, YamlGrid):
        shown.settings = [_setting(grid, table, key) for key in SETTINGS]
    for placed in PackPlaces(draft).placed(problems) if problems else []:
        if (row := _row_of(placed.problem, table, grid)) is not None:
            shown.mistakes.setdefault(row if row <= MOST_ROWS else 0, []).append(placed.words)
    return shown


def _line(grid: TableGrid, number: int) -> list[FormControl]:
    cells = []
    for column, (head, hint) in enumerate(zip(grid.heads, grid.hints, strict=True)):
        text = grid.cell(number, str(column))
        cell = FormControl([number, str(column)], head, value=text, stored=text)
        cell.hint = hint if number < len(grid.rows) else ""
        cell.kind = "long-text" if "\n" in text else "text"
        cells.append(cell)
    return cells


def _setting(grid: YamlGrid, table: OwnTable, key: str) -> FormControl:
    text = str(grid.setting(key) or "")
    control = FormControl([TABLE, table.name, key], SETTINGS[key], value=text, stored=text)
    control.hint = {"title": table.title, "roll": "Whichever fit"}.get(key, "")
    control.kind, control.short = ("long-text", False) if key == "about" else ("text", True)
    return control


def _row_of(problem: Problem, table: OwnTable, grid: TableGrid) -> int | None:
    """Return the row, from 1, that a problem is about.

    Return 0 if it is about the whole table, and None if it is about another table in the file.
    """
    if not table.is_csv:
        starts = {getattr(name, "place", problem.place): name for name in get(table.data, "tables")}
        above = [place for place in starts if place <= problem.place]
        if above and starts[max(above)] != table.name:
            return None
    one_to_a_line = len(set(grid.lines)) == len(grid.lines)
    return bisect_right(grid.lines, problem.line) if one_to_a_line else 0
