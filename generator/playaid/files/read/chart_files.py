"""Reads the cells of a chart from a workbook, or from CSV, Markdown or HTML."""

import re
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from playaid.errors import PlayaidError, Problems, fault
from playaid.files.read.grids.cell_grid import (
    CellGrid,
    check_values,
    with_heads_merged,
    without_empty_columns,
)
from playaid.files.read.grids.csv_text import read_separated
from playaid.files.read.grids.html_text import inline_html
from playaid.files.read.lists.listings import is_markdown, is_workbook
from playaid.files.read.text.text_files import read_text
from playaid.mends import SetKey
from playaid.messages import shown, suggestion
from playaid.model.rolls.ranges import listed
from playaid.model.text.cell_text import JOINS_ABOVE, JOINS_LEFT, as_displayed, as_styled, join_sign
from playaid.model.text.markup import marked
from playaid.model.values import find_name
from playaid.positions import NOWHERE, Place, Text

_TABLE_WITHIN_A_LINE = re.compile(r"(?<=>)(?=<table\b)", re.IGNORECASE)
_SPANNING_PIPES = re.compile(r"(?<= \|)\|+")  # as in `| Movement |||`, which spans three columns


def read_chart(path: Path, named_at: Place, sheet: str) -> list[list[str]]:
    """Return the cells as they are displayed, with `<` or `^` in those that a merged one covers."""
    grid = _chosen(_grids(path, named_at), path, named_at, sheet)
    problems = Problems()
    check_values(grid.rows, problems)
    problems.stop_if_any()
    rows = without_empty_columns(grid.rows)
    titles = [*takewhile(_is_title, rows[:-1])]
    spanning = [[_as_typed(row[0]), *[JOINS_LEFT] * len(row[1:])] for row in titles]
    return spanning + [[*map(_as_typed, row)] for row in with_heads_merged(rows[len(titles) :])]


def _is_title(row: list[Text]) -> bool:
    """Return whether the row has words in its first cell alone, and so stands over the chart."""
    first, *others = map(_as_typed, row)
    return len(row) > 2 and first not in ("", JOINS_ABOVE) and {*others} <= {"", JOINS_LEFT}


def chart_titles(path: Path) -> list[str]:
    """Return what `sheet` calls each chart that a file shows, if it can be read."""
    with suppress(PlayaidError):
        grids = _grids(path, NOWHERE) if path.suffix.lower() != ".json" else []
        return [title for title, grid in zip(_titles(grids), grids, strict=True) if not grid.hidden]
    return []


def _titles(grids: list[CellGrid]) -> list[str]:
    return [str(grid.title or number) for number, grid in enumerate(grids, 1)]


def _as_typed(cell: Text) -> str:
    if sign := join_sign(cell):
        return Text(sign, cell.place)
    return marked(Text(as_displayed(cell), cell.place), inline_html(as_styled(cell)))


def _grids(path: Path, named_at: Place) -> list[CellGrid]:
    if is_workbook(path, named_at):
        from playaid.files.read.grids.workbooks import read_sheets

        return read_sheets(path, named_at)
    text = read_text(path, named_at)
    if path.suffix.lower() in (".md", ".markdown", ".html", ".htm") or is_markdown(text):
        from playaid.files.read.grids.markdown_tables import read_markdown

        text = _SPANNING_PIPES.sub(lambda pipes: f" {JOINS_LEFT} |" * len(pipes[0]), text)
        return read_markdown(_TABLE_WITHIN_A_LINE.sub("\n", text), str(path))
    return [grid for grid in [read_separated(text, str(path))] if grid.rows]


def _chosen(grids: list[CellGrid], path: Path, named_at: Place, sheet: str) -> CellGrid:
    """Return the grid that `sheet` names by its title or its number, or else the only one."""
    if not grids:
        raise fault(named_at, f"{path.name} holds no table; add its rows")
    titles = _titles(grids)
    if sheet:
        if (title := find_name(sheet, titles)) is None:
            raise fault(
                sheet, f"{path.name} has no sheet {shown(sheet)}", suggestion(sheet, titles)
            )
        return grids[titles.index(title)]
    visible = [grid for grid in grids if not grid.hidden] or grids
    if len(visible) > 1:
        wrong = f"{listed([*map(shown, titles)])} in {path.name} could each be the chart"
        raise fault(named_at, wrong, SetKey(("sheet",), titles[0], when="to choose one"))
    return visible[0]
