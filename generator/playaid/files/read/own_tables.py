"""Reads a referee's table, and checks that it can replace or extend the game's of that name."""

from dataclasses import replace
from typing import Any

from playaid.errors import Problems
from playaid.files.read.grids.cell_grid import summarised
from playaid.mends import Advice, Example
from playaid.messages import shown
from playaid.model.game_file import TableEntry
from playaid.model.rolls.dice import is_dice
from playaid.model.tables import Table, TableSpec, make_table
from playaid.model.values import Value, as_users, find_name


def make_own_table(
    name: str, spec: TableEntry, original: Table | None, problems: Problems
) -> Table:
    """Return a referee's table, fitted to the game's `original` of that name if there is one."""
    before = len(problems)
    if spec.extend and original is None:
        mend = "check this file through a pack that names the game, or mend the name, or remove it"
        problems.add(name, f"`extend` needs a game's table called {shown(name)}; {mend}")
    elif original and spec.extend and original.claims:
        problems.add(name, "`extend` adds to a game's table of named or listed rows; remove it")
    elif spec.extend and spec.revisions:
        problems.add(
            name, "a table with `extend` takes no `revisions`; put those rows under `rows`"
        )
    elif original and spec.extend:
        return _with_users_numbers(make_table(name, _extended(spec, original, problems), problems))
    table = make_table(name, _inherit(spec, original) if original else spec, problems)
    if original and len(problems) == before:
        _check_replacement(table, original, problems)
        if len(problems) > before:
            return original  # or the game's own files would seem to be at fault too
    return table


def _with_users_numbers(table: Table) -> Table:
    """Return the table with the values of its added rows tagged as the user's."""
    rows = [replace(r, value=as_users(r.value)) if table.is_added(r) else r for r in table.rows]
    return replace(table, rows=rows)


def _extended(spec: TableSpec, original: Table, problems: Problems) -> TableSpec:
    """Return the original's definition with the rows of `spec` added."""
    theirs = original.spec

    def by_column(cells: Any) -> Any:
        if theirs.columns and isinstance(cells, str) and cells.strip():
            return {(spec.columns or [_main_column(theirs)])[0]: cells}
        listed = spec.columns and isinstance(cells, list) and len(cells) == len(spec.columns)
        if not listed:
            return cells
        # A blank cell takes the column's default.
        pairs = zip(spec.columns, cells, strict=True)
        return {
            name: cell for name, cell in pairs if cell != "" or not find_name(name, theirs.defaults)
        }

    if isinstance(theirs.rows, list) and isinstance(spec.rows, list):
        rows = spec.rows[1:] if _is_header(spec.rows, original) else spec.rows
        return theirs.model_copy(update={"rows": theirs.rows + list(map(by_column, rows))})
    key = "bag" if theirs.bag else "weights" if theirs.weights else "rows"
    old, new = getattr(theirs, key), getattr(spec, key)
    if not (new and isinstance(old, dict) and isinstance(new, dict)):
        shape = "a list" if isinstance(old, list) else "names with values"
        problems.add(spec, f"to extend {shown(original.name)}, give `{key}` as {shape}")
        return theirs
    added = {find_name(name, old) or name: by_column(cells) for name, cells in new.items()}
    return theirs.model_copy(update={key: old | added})


def _is_header(rows: list[Any], table: Table) -> bool:
    """Tell whether plain rows start with a header, such as `Result` or the table's name."""
    words = ["result", table.name, table.name.removesuffix("s"), *table.spec.columns]
    return len(rows) > 1 and isinstance(rows[0], str) and find_name(rows[0], words) is not None


def _main_column(spec: TableSpec) -> str:
    """Return the column that a plain row fills, which is the first with no default."""
    return next((name for name in spec.columns if name not in spec.defaults), spec.columns[0])


def _inherit(spec: TableSpec, original: Table) -> TableSpec:
    """Return `spec` with the original's columns and defaults, so that a plainer table will do."""
    theirs = original.spec
    if not theirs.columns:
        return spec
    columns = [find_name(column, theirs.columns) or column for column in spec.columns]
    rows: Any = spec.rows
    if spec.weights and not (rows or columns or spec.roll):
        weight = theirs.weight or "weight"
        columns, rows = (
            [_main_column(theirs), weight],
            list(map(list, spec.weights.items())),
        )
        spec = spec.model_copy(update={"weights": {}, "rows": rows, "weight": weight})
    elif not columns:
        cells = rows.values() if isinstance(rows, dict) else rows or []
        plain = all(isinstance(cell, str) for cell in cells)
        columns = [_main_column(theirs)] if plain else theirs.columns
    defaults = {find_name(name, columns) or name: cell for name, cell in spec.defaults.items()}
    return spec.model_copy(
        update={
            "columns": columns + [column for column in theirs.defaults if column not in columns],
            "defaults": theirs.defaults | defaults,
            "weight": find_name(spec.weight, columns) or spec.weight,
        }
    )


def _check_replacement(table: Table, original: Table, problems: Problems) -> None:
    """Report any column or row of the original that the game needs and `table` lacks."""
    stands_for = f"{shown(table.name)} replaces the game's table, so it needs"
    wanted, columns = original.spec.columns, table.spec.columns
    if lacking := [c for c in wanted if c not in columns and c != original.spec.weight]:
        listed = ", ".join(map(shown, lacking))
        problems.add(table.name, f"{stands_for} its columns too; add {listed}")
    elif columns and not wanted:
        problems.add(table.name, f"{stands_for} one result to a row; remove the other columns")
    else:
        for column in [c for c in wanted if c in columns] or [""]:
            _check_numbers(table, original, column, problems)
    if original.claims and not original.dice and not table.claims:
        example = original.rows[0].key
        problems.add(table.name, f"{stands_for} rows keyed by number, such as `{example}`")
    lost = [original.rows[i].key for name, i in original.names.items() if name not in table.names]
    if lost and not original.spec.weight:
        listed = ", ".join(map(shown, lost))
        mends = Advice(f"add {listed}"), Advice("extend the game's table"), Example("extend: true")
        problems.add(table.name, f"{stands_for} its rows too", *mends)


def _check_numbers(table: Table, original: Table, column: str, problems: Problems) -> None:
    """Report cells that are not numbers, in a column where the original has only numbers."""

    def cell(value: Value) -> Value:
        return value[column] if column else value

    if all(_is_number(cell(row.value)) for row in original.rows):
        wrong = Problems()
        for row in table.rows:
            found = cell(row.value)
            if not isinstance(found, int) and not str(found).startswith("$("):
                what = shown(column or table.name)
                mend = "write a whole number, or dice such as $(1d6)"
                wrong.add(row.place, f"the game counts with {what}, not {shown(found)}; {mend}")
        problems += summarised(wrong, len(table.rows))


def _is_number(cell: Value) -> bool:
    rolled = isinstance(cell, str) and cell.startswith("$(") and cell.endswith(")")
    return isinstance(cell, int) or (rolled and is_dice(cell[2:-1]))
