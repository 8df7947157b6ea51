"""Pastes cells that were copied from a spreadsheet into a list, adding columns as needed."""

import re

from playaid.errors import WrongCallError
from playaid.files.read.lists.card_lists import CARD_COLUMNS
from playaid.files.read.lists.selection import listed
from playaid.files.read.text.text_files import plain_lines
from playaid.model.text.inline import clean
from playaid.model.values import find_name, fold
from playaid.workbench.editing.pack_draft import free_name
from playaid.workbench.editing.rows import Rows

# A spreadsheet quotes a cell only for what is in it; other quotes are the text's own.
_QUOTED = r'"(?=[^"]*+""|[^"]*?[\t\n])((?:[^"]|"")*+)"'
_CELL = re.compile(rf"(?:{_QUOTED}|([^\t\n]*))([\t\n])")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


def paste(rows: Rows, number: int, column: str, text: str) -> None:
    """Put the cells of `text` into `rows`, starting at row `number` and at `column`.

    If the first line is a header, each column goes to the one that it names instead.
    """
    if column not in rows.columns():
        raise WrongCallError("Their column has been removed or renamed.")
    lines = pasted_cells(text)
    if lines and _is_header(rows, lines, column):
        header, *lines = lines
        columns = _named_columns(rows, header)
        rows.draft.tell(f"The first row was taken as the header: {listed(filter(None, header))}.")
    else:
        columns = _columns_from(rows, column, max(map(len, lines), default=0))
    known = rows.columns()
    used = [name for n, name in enumerate(columns) if any(line[n] for line in lines)]
    if added := [name for name in used if name not in known]:
        rows.draft.tell(f"New columns: {listed(added)}.")
    for line in lines:
        for name, cell in zip(columns, line, strict=True):
            if name in used or name in known:
                rows.put(number, name, cell or None)
        # An empty line keeps the cells below it beside their rows, but makes no new row.
        number += number < len(rows.rows)


def pasted_cells(text: str) -> list[list[str]]:
    """Split tab-separated text into rows of equal length."""
    lines: list[list[str]] = [[]]
    for quoted, bare, end in _CELL.findall(plain_lines(text).rstrip("\n") + "\n"):
        lines[-1].append(clean(quoted.replace('""', '"') or bare).strip())
        lines += [[]] * (end == "\n")
    width = max(map(len, lines))
    return [line + [""] * (width - len(line)) for line in lines[:-1]]


def _column_called(rows: Rows, word: str) -> str | None:
    columns = rows.columns()
    if rows.declared.columns:
        titles = {fold(one.title): name for name, one in columns.items() if one.title}
        named = (name for name in columns if word and rows.key(name, [word]) == word)
        return next(named, titles.get(fold(word)))
    jobs = {rows.job_of(name): name for name in columns} | {"title": rows.title_column()}
    return find_name(word, columns) or jobs.get(rows.job_of(word)) or find_name(word, CARD_COLUMNS)


def _is_header(rows: Rows, lines: list[list[str]], column: str) -> bool:
    first, *body = lines
    named = [_column_called(rows, word) for word in first]
    if len(first) == 1:
        return named == [column]
    if named[0] or sum(map(bool, named)) > 1:
        return True
    # Words over a column of numbers.
    below = [[line[n] for line in body if line[n]] for n in range(len(first))]
    counted = any(cells and all(map(_NUMBER.fullmatch, cells)) for cells in below)
    return counted and all(word[:1].isalpha() for word in first)


def _named_columns(rows: Rows, header: list[str]) -> list[str]:
    """Return the column for each word of a pasted header.

    If no word names the title's column, and the first word is unknown, that is taken as the title.
    """
    named = [_column_called(rows, word) for word in header]
    if (first := rows.title_column()) not in named and named[0] is None:
        named[0] = first
    columns: list[str] = []
    for n, (name, word) in enumerate(zip(named, header, strict=True), 1):
        wanted = name if name and name not in columns else word or f"Column {n}"
        columns.append(free_name(wanted, columns))
    return columns


def _columns_from(rows: Rows, column: str, width: int) -> list[str]:
    """Return `width` columns from `column` on, making up new ones past the last.

    An unused `copies` column is skipped, so that a cell which runs on into it sets no count.
    """
    known = rows.columns()
    names = list(known)[list(known).index(column) :]
    counts = [name for name in known if rows.job_of(name) == "copies" and not rows.declared.columns]
    unused = [name for name in counts if not any(name in row for row in rows.rows)]
    columns = [
        name
        for name in names
        if not known[name].takes_rows and (name == column or name not in unused)
    ][:width]
    for n in range(len(columns), width):
        columns.append(free_name(f"Column {n + 1}", [*known, *columns]))
    return columns
