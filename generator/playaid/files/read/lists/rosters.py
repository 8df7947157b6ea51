"""Reads a roster, which is a list whose columns a game declares, and checks its headers."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from playaid.errors import Problems, fault
from playaid.files.read.lists.row_files import first_column, rows_in_files
from playaid.files.read.lists.selection import (
    EVERYTHING,
    ListRow,
    Selection,
    headers_of,
    listed,
    make_row,
    note_columns,
    squeezed,
)
from playaid.mends import Advice, Example, UseName
from playaid.messages import nearest, shown
from playaid.model.inputs import Input
from playaid.model.values import Record, fold
from playaid.positions import Place, Text, place_of


def names_file(text: str, columns: Mapping[str, Input] | None) -> bool:
    """Tell whether `text` is a file's name. In a roster, text with no file ending is one row."""
    return not columns or Path(text).suffix[1:].isalnum()


def read_rows(
    paths: list[Path],
    named_at: Place,
    columns: Mapping[str, Input] | None,
    likely: Collection[str],
    problems: Problems,
    selection: Selection = EVERYTHING,
    prepared: Callable[[list[ListRow]], list[ListRow]] = list,
) -> list[ListRow]:
    """Return the rows of a list's files, with the selection applied.

    With `columns`, only those are kept, as a referee's sheet may track other things too. Without,
    `likely` has names that the header may hold. `prepared` changes the rows before the selection.
    """
    headers = _spellings(columns or {})
    expected = list(headers) or likely
    rows = rows_in_files(paths, named_at, expected, columns, selection, problems)
    note_nulls(rows, columns or {}, problems)
    rows = selection.apply(prepared(rows), problems)
    if columns is None:
        return rows
    for name in selection.renamed.values():
        if squeezed(name) not in headers:
            raise fault(name, f"the aid has no column {shown(name)}; choose from {listed(columns)}")
    _check_not_sideways(rows, headers)
    _check_headers(rows, headers, columns, selection)
    _note_unknown(rows, headers, problems)
    return [make_row(_known_cells(row, headers), row) for row in rows]


def note_nulls(rows: list[ListRow], columns: Mapping[str, Input], problems: Problems) -> None:
    """Note a `null` in a column of text, where it might have been meant as a word."""
    texts = {s for s, name in _spellings(columns).items() if columns[name].kind.is_prose}
    nulls = (pair for row in rows for pair in getattr(row, "nulls", {}).items())
    if word := next((word for header, word in nulls if squeezed(header) in texts), None):
        problems.note(word, f"{shown(word)} leaves a cell blank; to print it, put it in quotes")


def _spellings(columns: Mapping[str, Input]) -> dict[str, str]:
    """Return the name of each column by each header that means it, squeezed."""
    return {squeezed(way): name for name, column in columns.items() for way in [name, *column.also]}


def _known_cells(row: ListRow, headers: Mapping[str, str]) -> Iterator[tuple[str, Any]]:
    for header, cell in row.items():
        if name := headers.get(squeezed(header)):
            yield Text(name, place_of(header)), cell


def _note_unknown(rows: list[ListRow], headers: Mapping[str, str], problems: Problems) -> None:
    unknown = [header for header in headers_of(rows) if squeezed(header) not in headers]
    mends = Advice("rename one"), Example("columns: {Old: new}"), Advice("list it under `omit`")
    note_columns(rows, unknown, "which the game does not know", problems, *mends)


def note_blank_ratings(
    rows: list[ListRow], bound: list[Record], columns: Mapping[str, Input], problems: Problems
) -> None:
    """Note each number or choice that has neither a value nor a default, and whose it is."""
    present = {fold(header) for header in headers_of(rows)}
    first = first_column(columns)
    names = [record[columns[first].name_in_formulas(first)] for record in bound]
    by_rows: dict[tuple[int, ...], list[str]] = {}
    for name, column in columns.items():
        if _is_rating(column) and (fold(name) in present or not _is_modifier(name, columns)):
            key = column.name_in_formulas(name)
            if blank := tuple(n for n, record in enumerate(bound) if record[key] is None):
                by_rows.setdefault(blank, []).append(name)

    def whose(blank: tuple[int, ...]) -> str:
        if len(blank) == len(rows) > 3:
            return "every row"
        return listed((names[n] or f"row {n + 1}" for n in blank), most=6)

    if by_rows:
        which = "; ".join(f"{listed(ratings)} for {whose(n)}" for n, ratings in by_rows.items())
        where = rows[min(by_rows)[0]]
        problems.note(where, f"left blank, and so rolled or set by the game: {which}")


def _is_rating(column: Input) -> bool:
    return column.kind.is_rating and column.default is None and not column.required


def _is_modifier(name: str, columns: Mapping[str, Input]) -> bool:
    """Tell whether a column is like `speed_bonus` beside `speed`, which few rosters have."""
    may_be_zero = columns[name].range.startswith(("0", "-")) or columns[name].type == "number"
    return may_be_zero and any(fold(name).startswith(f"{fold(other)}_") for other in columns)


def _check_not_sideways(rows: list[ListRow], headers: Mapping[str, str]) -> None:
    """Refuse a roster with a column for each person, whose headers would be taken for people."""
    firsts = [next(iter(row.values()), None) for row in rows]
    named = [cell for cell in firsts if isinstance(cell, str) and squeezed(cell) in headers]
    known = sum(squeezed(header) in headers for header in rows[0])
    if named and known < 2 < len(rows[0]) + len(named):
        mend = "put the headers along the top, with a row for each entry"
        raise fault(named[0], f"{shown(named[0])} is a header, so this list runs sideways; {mend}")


def _check_headers(
    rows: list[ListRow],
    headers: Mapping[str, str],
    columns: Mapping[str, Input],
    selection: Selection,
) -> None:
    """Refuse headers that are mistyped or mean the same, and a required column that is missing."""
    problems = Problems()
    mistyped: dict[str, Problems] = defaultdict(Problems)
    # In YAML each row has headers of its own.
    for found in {tuple(row): list(row) for row in rows}.values():
        spelled: dict[str, str] = {}
        for header in found:
            name = headers.get(squeezed(header))
            if name and (earlier := spelled.setdefault(name, header)) != header:
                problems.add(header, f"{shown(header)} and {shown(earlier)} are both `{name}`")
        absent = {header: name for header, name in headers.items() if name not in spelled}
        for header in found:
            # Passing over a mistyped header would quietly roll or zero what was written under it.
            if squeezed(header) not in headers and (meant := _meant(header, absent)):
                mends = UseName(header, meant), Advice("list it under `omit`", when="If not")
                mistyped[header].add(header, f"unknown column {shown(header)}", *mends)
    problems += [alike[0] for alike in mistyped.values()]
    everywhere = headers_of(rows)
    present = {headers.get(squeezed(header)) for header in everywhere}
    for name, column in columns.items():
        if column.required and name not in present and not problems:
            unknown = [header for header in everywhere if squeezed(header) not in headers]
            renames = (
                selection.renaming(header, name, when=f"if it is {shown(header)}")
                for header in unknown[:1]
            )
            where = next(iter(everywhere), rows[0])
            wrong = f"no `{name}` column among {listed(everywhere)}"
            problems.add(where, wrong, Advice("add it"), *renames)
    problems.stop_if_any()


def _meant(header: str, absent: Mapping[str, str]) -> str | None:
    """Return the column that an unknown header seems to be a mistyping of, if any.

    `absent` has the name of each column that was not found, by each of its spellings.
    """
    words = "".join(c if c.isalnum() else " " for c in header.casefold()).split()
    letters = sorted(squeezed(header))
    held = (name for way, name in absent.items() if way in words or sorted(way) == letters)
    # A short word that differs in one letter is another word: `Lead` does not mean `dead`.
    near = [name for name in absent.values() if not len(name) == len(header) <= 4]
    return next(held, None) or nearest(header, near, cutoff=0.75)
