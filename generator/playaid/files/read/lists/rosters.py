"""Reads a roster, which is a list whose columns a game declares, and checks its headers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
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
from playaid.mends import Advice, EditorAdvice, Example, UseName
from playaid.messages import nearest, shown, suggestion
from playaid.model.aids import name_column
from playaid.model.inputs import COMMON_COLUMNS, Input
from playaid.model.people import LISTED_AS, OWN, PLAYED_BY, WHO, identities_of, text_in
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import Record, find_name, fold, to_value
from playaid.positions import Place, Text, place_of

_OTHER = Input.model_construct(type="any")  # a column that only the list declares


def names_file(text: str, columns: Mapping[str, Input] | None) -> bool:
    """Tell whether `text` is a file's name. In a roster, text with no file ending is one row."""
    return not columns or Path(text).suffix[1:].isalnum()


def read_rows(
    paths: list[Path],
    named_at: Place,
    declared: Input | None,
    likely: Collection[str],
    problems: Problems,
    selection: Selection = EVERYTHING,
    prepared: Callable[[list[ListRow]], list[ListRow]] = list,
) -> list[ListRow]:
    """Return the rows of a list's files, with the selection applied.

    With `declared`, the rows are as `with_own_cells` leaves them. Without, `likely` has names that
    the header may hold. `prepared` changes the rows before the selection.
    """
    columns = declared.columns if declared else None
    headers = _spellings(columns or {})
    expected = list(headers) or likely
    rows = rows_in_files(paths, named_at, expected, columns, selection, problems)
    note_nulls(rows, columns or {}, problems)
    rows = selection.apply(prepared(rows), problems)
    if declared is None:
        return rows
    for name in selection.renamed.values():
        if squeezed(name) not in {*headers, *map(squeezed, selection.show)}:
            mend = f"choose from {listed(declared.columns)}"
            raise fault(name, f"the aid has no column {shown(name)}; {mend}")
    _check_not_sideways(rows, headers)
    _check_headers(rows, declared, selection)
    return with_own_cells(rows, declared, selection, problems)


def rows_for(
    paths: list[Path], named_at: Place, declared: Input, selection: Selection, problems: Problems
) -> list[ListRow]:
    """Return the rows of a roster's files as they stand, with their headers unchecked."""
    expected = list(_spellings(declared.columns))
    return rows_in_files(paths, named_at, expected, declared.columns, selection, problems)


def with_own_cells(
    rows: list[ListRow],
    declared: Input,
    selection: Selection,
    problems: Problems,
    typed: bool = False,
) -> list[ListRow]:
    """Return the rows under the game's columns, with all their other cells under the key `OWN`.

    A key that is mistyped in rows that are `typed` in the pack is left, for the binder to report.
    """
    headers, found = _spellings(declared.columns), headers_of(rows)
    unknown = [header for header in found if squeezed(header) not in headers]
    absent = _absent(found, headers)
    own = [h for h in unknown if not (typed and _mistyping(h, absent, declared, selection))]
    for name in selection.show if rows else ():
        if squeezed(name) not in map(squeezed, [*own, *_other_columns(declared)]):
            wrong = f"the list has no column of your own called {shown(name)}"
            raise fault(name, wrong, suggestion(name, [*own, *_other_columns(declared)]))
    unshown = [header for header in own if not _is_shown(header, declared, selection)]
    if selection.show:
        # The user has chosen among them, and another aid may show the rest.
        unshown = [header for header in unshown if _meant(header, absent)]
    _note_unknown(rows, unshown, absent, declared, problems)
    made: list[ListRow] = []
    for row in rows:
        cells = {header: as_displayed(row[header]) for header in own if row.get(header)}
        known = [(_column_of(h, headers), cell) for h, cell in row.items() if h not in own]
        made.append(make_row([*known, (OWN, cells)], row))
    return made


def identify(
    rows: list[Record], own: list[dict[str, Any]], declared: Input, selection: Selection
) -> None:
    """Give each newly read row its identity, and the cells of the user's own that print."""
    column = name_column(declared.columns)
    name = declared.columns[column].name_in_formulas(column)
    names = Counter(fold(text_in(row, name)) for row in rows)
    to_show = [*map(squeezed, selection.show)]
    others = tuple(
        Record(name=header, shown=squeezed(header) in to_show)
        for header in _other_columns(declared)
    )
    for row, cells, who in zip(rows, own, identities_of(rows, name, own), strict=True):
        row[WHO] = who
        if declared.takes_show:
            printed = [header for header in cells if _is_shown(header, declared, selection)]
            order = [*map(squeezed, [*selection.show, *printed])]
            printed.sort(key=lambda header: order.index(squeezed(header)))
            row[OWN] = tuple(Record(name=h, value=to_value(cells[h])) for h in printed)
        if declared.people == "party":
            row[LISTED_AS] = row[name]
            player = text_in(row, find_name("player", row) or "")
            row[PLAYED_BY] = player if names[fold(text_in(row, name))] > 1 else ""
        if declared.other_columns:
            row[OWN] = others


def with_other_columns(declared: Input, found: list[str]) -> Input:
    """Return the declaration with a column for each of a list's headers that it lacks.

    Of two headers for one column, its earlier spelling counts. With none for a required name, the
    first header that is left stands for it.
    """
    left = {squeezed(header): header for header in found if not header.startswith("_")}
    columns = dict(declared.columns)
    for name, column in declared.columns.items():
        ways = [way for way in map(squeezed, [name, *column.also]) if way in left]
        if ways[1:]:
            columns[name] = column.model_copy(update={"also": [ways[0]]})
        left.pop(ways[0] if ways else "", None)
    name = name_column(columns)
    if left and columns[name].required and name in _absent(found, _spellings(columns)).values():
        columns[name] = columns[name].model_copy(update={"also": [left.pop(next(iter(left)))]})
    return declared.model_copy(update={"columns": columns | dict.fromkeys(left.values(), _OTHER)})


def _other_columns(declared: Input) -> list[str]:
    return [name for name, column in declared.columns.items() if column is _OTHER]


def _is_shown(header: str, declared: Input, selection: Selection) -> bool:
    """Whether the pack asks for a column of the user's own, by `show` or by picking it."""
    is_listed = squeezed(header) in map(squeezed, selection.show)
    return declared.takes_show and (is_listed or selection.asks_for(header))


def note_nulls(rows: list[ListRow], columns: Mapping[str, Input], problems: Problems) -> None:
    """Note a `null` in a column of text, where it might have been meant as a word."""
    texts = {s for s, name in _spellings(columns).items() if columns[name].kind.is_prose}
    nulls = (pair for row in rows for pair in getattr(row, "nulls", {}).items())
    if word := next((word for header, word in nulls if squeezed(header) in texts), None):
        problems.note(word, f"{shown(word)} leaves a cell blank; to print it, put it in quotes")


def _spellings(columns: Mapping[str, Input]) -> dict[str, str]:
    """Return the name of each column by each header that means it, squeezed."""
    return {squeezed(way): name for name, column in columns.items() for way in [name, *column.also]}


def _absent(found: Collection[str], headers: Mapping[str, str]) -> dict[str, str]:
    """Return those of the spellings whose columns have no header among `found`."""
    present = {headers.get(squeezed(header)) for header in found}
    return {header: name for header, name in headers.items() if name not in present}


def _column_of(header: str, headers: Mapping[str, str]) -> str:
    return Text(headers.get(squeezed(header), header), place_of(header))


def _note_unknown(
    rows: list[ListRow],
    unknown: list[str],
    absent: Mapping[str, str],
    declared: Input,
    problems: Problems,
) -> None:
    """Note the columns that are passed over, and any of the game's that one of them resembles."""
    alike = ((header, meant) for header in unknown if (meant := _meant(header, absent)))
    header, meant = next(alike, ("Old", "new"))
    mends = [Advice("rename one"), Example(f"columns: {{{header}: {meant}}}")]
    if declared.takes_show:
        mends.append(EditorAdvice("list it under `show` to print it"))
    mends.append(EditorAdvice("list it under `omit`"))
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


def _check_headers(rows: list[ListRow], declared: Input, selection: Selection) -> None:
    """Refuse headers that are mistyped or mean the same, and a required column that is missing."""
    problems, columns, headers = Problems(), declared.columns, _spellings(declared.columns)
    keys = "`omit` or `show`" if declared.takes_show else "`omit`"
    mistyped: dict[str, Problems] = defaultdict(Problems)
    # In YAML each row has headers of its own.
    for found in {tuple(row): list(row) for row in rows}.values():
        spelled: dict[str, str] = {}
        for header in found:
            name = headers.get(squeezed(header))
            if name and (earlier := spelled.setdefault(name, header)) != header:
                problems.add(header, f"{shown(header)} and {shown(earlier)} are both `{name}`")
        absent = _absent(found, headers)
        for header in found:
            # Passing over a mistyped header would quietly roll or zero what was written under it.
            is_unknown = squeezed(header) not in headers
            if is_unknown and (meant := _mistyping(header, absent, declared, selection)):
                mends = UseName(header, meant), EditorAdvice(f"list it under {keys}", when="If not")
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


def _mistyping(
    header: str, absent: Mapping[str, str], declared: Input, selection: Selection
) -> str | None:
    """Return the column that an unknown header must be a mistyping of, if any.

    Players' sheets are full of words like `Wounded` that only resemble a column. So in the party,
    it takes a slip of the fingers, or a header like `Current HP` that holds a number's name.
    """
    common = COMMON_COLUMNS.get(declared.people or "", {})
    meant = _meant(header, {way: name for way, name in absent.items() if name not in common})
    if _is_shown(header, declared, selection):
        return None
    if not meant or declared.people != "party":
        return meant
    ways = [way for way, name in absent.items() if name == meant]
    column = declared.columns[meant]
    is_held = (column.required or column.kind.is_rating) and not {*ways}.isdisjoint(_words(header))
    is_wrong = is_held or any(_is_slip(squeezed(header), way) for way in ways)
    return meant if is_wrong else None


def _is_slip(typed: str, word: str) -> bool:
    """Whether the two differ only in the order of their letters, or by one letter more."""
    shorter, longer = sorted((typed, word), key=len)
    with_one_less = (longer[:at] + longer[at + 1 :] for at in range(len(longer)))
    return sorted(typed) == sorted(word) or shorter in with_one_less


def _words(header: str) -> list[str]:
    return "".join(c if c.isalnum() else " " for c in header.casefold()).split()


def _meant(header: str, absent: Mapping[str, str]) -> str | None:
    """Return the column that an unknown header seems to be a mistyping of, if any.

    `absent` has the name of each column that was not found, by each of its spellings.
    """
    words, letters = _words(header), sorted(squeezed(header))
    held = (name for way, name in absent.items() if way in words or sorted(way) == letters)
    # A short word that differs in one letter is another word: `Lead` does not mean `dead`.
    near = [name for name in absent.values() if not len(name) == len(header) <= 4]
    return next(held, None) or nearest(header, near, cutoff=0.75)
