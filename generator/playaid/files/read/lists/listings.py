"""Reads a spreadsheet or a Markdown table as a header and rows, and notes what it passes over."""

import math
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from playaid.errors import PlayaidError, Problems, fault
from playaid.files.read.grids.cell_grid import (
    TOTAL,
    CellGrid,
    check_values,
    filled,
    without_empty_columns,
)
from playaid.files.read.grids.csv_text import read_separated
from playaid.files.read.grids.word_files import WORD_ENDING, read_word_tables
from playaid.files.read.lists.headers import (
    HeaderWords,
    Rows,
    check_header,
    check_reading,
    count_matches,
    find_header,
    is_amount,
)
from playaid.files.read.lists.other_files import (
    check_ending,
    check_not_stat_blocks,
    check_text,
    without_bullets,
)
from playaid.files.read.lists.selection import EVERYTHING, Selection, listed
from playaid.files.read.text.text_files import read_bytes, read_text
from playaid.mends import Advice, SetKey
from playaid.messages import counted, shown
from playaid.model.values import find_name, fold
from playaid.positions import Place, Text, place_of

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKDOWN_RULER = re.compile(r"^[ >]*+(?=[^|\n]*+\|)(?=[^-\n]*+-)[|: -]++$", re.MULTILINE)
_NUMBER = re.compile(r"[$€£¥]?(-?\d+(?:[.,]\d+)?)(?: ?[^\d\s]{1,3})?")
_BRACKETED = re.compile(r"\([^\d()]+\)|\[[^\d\[\]]+\]")
_UNIT = re.compile(r"(?![A-Z]$)\D{1,12}")  # a lone capital, such as X, is a value


class Listing(NamedTuple):
    """A list's header and its rows."""

    header: list[Text]
    rows: Rows  # each as long as the header; an empty cell is an empty Text


def is_workbook(path: Path, named_at: Place | None) -> bool:
    """Tell from its first bytes whether a file is a workbook."""
    return read_bytes(path, named_at).startswith(_WORKBOOK_STARTS)


def is_markdown(text: str) -> bool:
    """Tell whether `text` has the ruler line of a Markdown table."""
    return bool(_MARKDOWN_RULER.search(text))


def read_listing(
    path: Path,
    named_at: Place,
    expected: Collection[str] = (),
    problems: Problems | None = None,
    selection: Selection = EVERYTHING,
) -> Listing:
    """Return the header and rows of the list in a file, and add any notes to `problems`.

    `expected` has names that the header is likely to hold.
    """
    found = Problems()
    words = HeaderWords.of(expected, selection.headers)
    grid = _list_in(path, named_at, words, selection, found)
    header, *body = (
        _under_given_header(grid, selection)
        if selection.header
        else _from_header(grid, words, found)
    )
    body = _entries(header, body, found)
    check_header(header, body, words, grid.separator, found)
    kept = [n for n, name in enumerate(header) if selection.keeps(name)]
    check_values([[row[n] for n in kept] for row in body], found)
    found.stop_if_any()
    if problems is not None:
        problems.notes += found.notes
    return Listing(header, body)


def _from_header(grid: CellGrid, words: HeaderWords, problems: Problems) -> Rows:
    """Return the grid's header and the rows below it, and note what stands above."""
    start = find_header(grid.rows, words)
    check_reading(grid, start, words, problems)
    above = f"above the header {listed(filled(grid.rows[start]), 2)}"
    _note_rows(grid.rows[:start], above, problems)
    return _without_row_numbers(without_empty_columns(grid.rows[start:]), problems)


def _under_given_header(grid: CellGrid, selection: Selection) -> Rows:
    """Return the names under the pack's `header`, and then all of the grid's rows."""
    names = [Text(name, place_of(name)) for name in selection.header]
    if [*map(fold, filled(grid.rows[0]))] == [*map(fold, names)]:
        selection.refuse_header("this file has one")
    rows = grid.rows if len(grid.rows[0]) == len(names) else without_empty_columns(grid.rows)
    if len(rows[0]) != len(names):
        widest = max(rows, key=lambda row: len(filled(row)))
        raise fault(
            names[0],
            f"`header` has {counted(len(names), 'name')}, and the file has "
            f"{counted(len(widest), 'column')}, as on line {widest[0].place.line}; "
            "give one name for each column",
        )
    return [names, *rows]


def _list_in(
    path: Path, named_at: Place, words: HeaderWords, selection: Selection, problems: Problems
) -> CellGrid:
    """Return the grid that holds the list. The file's content decides its kind, not its name."""
    check_ending(path)
    if path.suffix.lower() == WORD_ENDING:
        tables = _titled_apart(read_word_tables(path, named_at))
        return _choose(tables, "table", path, words, selection, problems)
    if is_workbook(path, named_at):
        from playaid.files.read.grids.workbooks import read_sheets

        return _choose(read_sheets(path, named_at), "sheet", path, words, selection, problems)
    text, file = read_text(path, named_at, problems), str(path)
    if is_markdown(text):
        from playaid.files.read.grids.markdown_tables import read_markdown

        if tables := read_markdown(text, file):
            if not (selection.sheet or selection.headers):
                check_not_stat_blocks(path, text, tables, words)
            return _choose(_titled_apart(tables), "table", path, words, selection, problems)
    grid = _separated(path, text, words, selection)
    refuse_sheet(selection, f"{path.name} has none")
    return _choose([grid] if grid.rows else [], "sheet", path, words, selection, problems)


def _titled_apart(tables: list[CellGrid]) -> list[CellGrid]:
    """Name a table by its line if it has no heading of its own, so that `sheet` can pick it."""
    titled: dict[str, CellGrid] = {}
    for table in tables:
        if not table.title or fold(table.title) in titled:
            table = table._replace(title=f"line {table.rows[0][0].place.line}")
        titled[fold(table.title)] = table
    return list(titled.values())


def _separated(path: Path, text: str, words: HeaderWords, selection: Selection) -> CellGrid:
    """Read text as CSV, or as an entry on each line. Refuse it if it is some other kind of file."""
    try:
        grid = read_separated(text, str(path))
    except PlayaidError:
        check_text(path, text, None, words)  # in prose or code, an open quote is not the cause
        raise
    check_text(path, text, grid, words)
    if len(selection.header) == 1 and grid.doubtful:
        grid = read_separated(text, str(path), one_column=True)
    return without_bullets(grid)


def refuse_sheet(selection: Selection, why: str) -> None:
    """Refuse the key `sheet`, if the pack has it, for rows that have no sheets."""
    if selection.sheet:
        raise fault(selection.sheet, f"`sheet` picks a workbook's sheet, and {why}; remove it")


def named_sheet(selection: Selection, titles: list[str], kind: str, path: Path) -> str:
    """Return the one of `titles` that the pack's `sheet` names. `kind` is what to call it."""
    if (title := find_name(selection.sheet, titles)) is None:
        missing = f"{path.name} has no {kind} called {shown(selection.sheet)} with anything in it"
        raise fault(selection.sheet, f"{missing}; choose from {listed(titles)}")
    return title


def ask_for_sheet(titles: list[str], path: Path, selection: Selection) -> PlayaidError:
    """Return the error for a file that holds several lists, of which the pack names none."""
    return fault(
        Place(str(path)),
        f"{listed(titles)} could each be the list",
        SetKey(("sheet",), titles[0], at=selection.place, when="to choose one"),
        Advice("give its name as `file`, with `sheet` beside it", when="if it is not under `from`"),
    )


def _choose(
    grids: list[CellGrid],
    kind: str,
    path: Path,
    words: HeaderWords,
    selection: Selection,
    problems: Problems,
) -> CellGrid:
    """Return the grid that the pack names, or else the one most like a list. Note the rest."""
    if not grids:
        mend = "write a header, and a row for each entry below it"
        raise fault(Place(str(path)), f"the file is empty; {mend}")
    if selection.sheet:
        title = named_sheet(selection, [grid.title for grid in grids], kind, path)
        chosen = next(grid for grid in grids if grid.title is title)
    else:
        chosen, *alike = _likeliest(grids, words)
        if alike:
            raise ask_for_sheet([grid.title for grid in [chosen, *alike]], path, selection)
    used = selection.sheets_in_pack if selection.sheet else frozenset()
    unread = [grid for grid in grids if grid is not chosen and fold(grid.title) not in used]
    if unread and fold(path.name) not in used:
        names = ", ".join(shown(grid.title) + " (hidden)" * grid.hidden for grid in unread)
        others = f"the {kind}{'s' * (len(unread) > 1)} {names}"
        if not selection.sheet:
            others += f", and read {shown(chosen.title)}; `sheet` picks another"
        problems.note(Place(str(path)), f"passed over {others}")
    return chosen


def _likeliest(grids: list[CellGrid], words: HeaderWords) -> list[CellGrid]:
    """Return the grids that look most like the list, as against sheets of notes."""

    def likeness(grid: CellGrid) -> tuple[bool, int, bool, bool]:
        header = grid.rows[find_header(grid.rows, words)]
        table = len(filled(header)) > 1 and header is not grid.rows[-1]
        return (
            not grid.hidden,
            count_matches(header, words.in_pack),
            count_matches(header, words.known) > 0,
            table,
        )

    best = max(map(likeness, grids))
    return [grid for grid in grids if likeness(grid) == best]


def _note_rows(rows: Rows, which: str, problems: Problems) -> None:
    if cells := [text for row in rows for text in filled(row)]:
        problems.note(cells[0], f"passed over {listed(cells)}, {which}")


def _without_row_numbers(rows: Rows, problems: Problems) -> Rows:
    """Drop a first column that has no name and only numbers the rows, as some programs export."""
    name, *cells = [row[0] for row in rows]
    if name or not cells or not all(cell.isdecimal() for cell in cells):
        return rows
    problems.note(cells[0], f"passed over the row numbers in column {name.place.column}")
    return [row[1:] for row in rows]


def _entries(header: list[Text], body: Rows, problems: Problems) -> Rows:
    """Return the rows without any repeated header, row of units or row of totals."""
    if len(header) == 1:
        return body
    if repeats := [row for row in body if row == header]:
        lines = ", ".join(str(row[0].place.line) for row in repeats[:20])
        problems.note(repeats[0][0], f"passed over the header, which comes again on line {lines}")
        body = [row for row in body if row != header]
    if len(body) > 1 and _is_units(body[0], body[1:]):
        _note_rows(body[:1], "a row of units", problems)
        body = body[1:]
    if len(body) > 2 and _is_total(body[-1], body[:-1]):
        _note_rows(body[-1:], "a row that adds up the others", problems)
        body = body[:-1]
    return body


def _is_units(row: list[Text], below: Rows) -> bool:
    """Tell whether a row only has units, such as `(kg)` or `gp`, over columns of numbers."""

    def over_numbers(n: int) -> bool:
        cells = filled(other[n] for other in below)
        return bool(cells) and all(map(is_amount, cells))

    units = [n for n, text in enumerate(row) if text and not _BRACKETED.fullmatch(text)]
    if units[:1] == [0] and fold(row[0]).rstrip(":") in ("unit", "units"):
        units.pop(0)
    if not all(n and _UNIT.fullmatch(row[n]) and (over_numbers(n) or row[n] == "-") for n in units):
        return False
    return any(over_numbers(n) for n, text in enumerate(row) if text)


def _is_total(row: list[Text], above: Rows) -> bool:
    """Tell whether a row is labelled as a total, and adds up a column above it."""

    def number(text: str) -> float:
        found = _NUMBER.fullmatch(text)
        return float(found[1].replace(",", ".")) if found else 0

    label, *rest = [n for n, text in enumerate(row) if text]
    if not TOTAL.fullmatch(row[label]) or not all(_NUMBER.fullmatch(row[n]) for n in rest):
        return False
    return any(math.isclose(number(row[n]), sum(number(r[n]) for r in above)) for n in rest)
