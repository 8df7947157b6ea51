"""Reads the rows of a list from any kind of file, or from the YAML of a pack."""

from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from playaid.errors import Problems, fault
from playaid.files.read.lists.headers import is_amount
from playaid.files.read.lists.listings import ask_for_sheet, named_sheet, read_listing, refuse_sheet
from playaid.files.read.lists.other_files import NotAListError, not_a_list
from playaid.files.read.lists.rpg_cards import from_rpg_cards
from playaid.files.read.lists.selection import ListRow, Selection, listed, make_row, squeezed
from playaid.files.read.text.text_files import read_text
from playaid.files.read.text.yaml_files import JSON_ENDINGS, json_as_yaml, parse_yaml
from playaid.mends import Example
from playaid.messages import counted, shown
from playaid.model.inputs import Input
from playaid.model.pack import OWN_ENDINGS
from playaid.model.values import fold
from playaid.positions import Map, Place, Text, place_of, with_null_words

_NAMES = ("name", "title")
_MOST_KEYS_OF_A_HEADING = 3  # such as a deck's name, version and author
_NOTE_ENDINGS = (".md", ".markdown", ".txt")
_DATA_ENDINGS = (".yaml", ".yml", *JSON_ENDINGS)
_LIST_ENDINGS = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", *_NOTE_ENDINGS, *_DATA_ENDINGS)


def names_files(data: Any) -> bool:
    """Tell whether `data` is a list of files' names, and not of rows."""
    names = data if isinstance(data, list) else []
    are_files = (isinstance(n, str) and n.lower().endswith(_LIST_ENDINGS) for n in names)
    return bool(names) and all(are_files)


def list_files(
    names: Iterable[str], locate: Callable[[str], Path], problems: Problems
) -> list[Path]:
    """Return the files that a pack names as one list. A folder gives those in it, at any depth."""
    paths = []
    for name in names:
        if not (path := locate(name)).is_dir():
            paths.append(path)
            continue
        inside = sorted(file.relative_to(path) for file in path.rglob("*") if file.is_file())
        inside = [f for f in inside if not any(p.startswith((".", "~$")) for p in f.parts)]
        lists = [f for f in inside if f.suffix.lower() in _LIST_ENDINGS]
        if not (lists := [f for f in lists if not f.name.endswith(OWN_ENDINGS)]):
            raise fault(
                name, f"the folder {shown(name)} has no list in it; add one, or name a file"
            )
        if others := [file.as_posix() for file in sorted({*inside} - {*lists})]:
            problems.note(name, f"passed over {listed(others, 3)} in {shown(name)}, as no lists")
        paths += [locate(Text(f"{name}/{file.as_posix()}", place_of(name))) for file in lists]
    return paths


def rows_in_files(
    paths: list[Path],
    named_at: Place,
    expected: Collection[str],
    columns: Mapping[str, Input] | None,
    selection: Selection,
    problems: Problems,
) -> list[ListRow]:
    """Return the rows of all these files. Among several, a note with no entry is passed over."""
    rows: list[ListRow] = []
    refused: dict[str, NotAListError] = {}
    for path in paths:
        try:
            rows += rows_in_file(path, named_at, expected, columns, selection, problems)
        except NotAListError as error:
            if path.suffix.lower() not in _NOTE_ENDINGS:
                raise
            refused[path.name] = error
    if refused and not rows:
        raise next(iter(refused.values()))
    if refused:
        problems.note(named_at, f"passed over {listed(refused, 6)}, where there is no entry")
    return rows


def rows_in_file(
    path: Path,
    named_at: Place,
    expected: Collection[str],
    columns: Mapping[str, Input] | None,
    selection: Selection,
    problems: Problems,
) -> list[ListRow]:
    """Return a file's rows with all their cells, whether or not `columns` declares them.

    `expected` has names that the header is likely to hold.
    """
    suffix = path.suffix.lower()
    if suffix in _NOTE_ENDINGS and not (selection.sheet or selection.header):
        from playaid.files.read.lists.markdown_entries import markdown_entries

        noted = Problems()
        if entries := markdown_entries(path, read_text(path, named_at, noted), noted):
            problems += noted
            problems.notes += noted.notes
            return entries
    if suffix not in _DATA_ENDINGS:
        header, rows = read_listing(path, named_at, expected, problems, selection)
        return [make_row(zip(header, cells, strict=True), cells[0]) for cells in rows]
    selection.refuse_header(f"{path.name} names its own")
    text = read_text(path, named_at, problems)
    data = parse_yaml(json_as_yaml(text) if suffix in JSON_ENDINGS else text, str(path), problems)
    if not selection.sheet and _is_by_column(data, {*map(squeezed, selection.headers)}, guess=True):
        data = _transposed(data)
    inside = _unwrap(data, {*map(squeezed, expected)}, path, selection, problems)
    if isinstance(inside, str):
        raise not_a_list(path, "running text")
    if not (found := typed_rows(inside, columns, Place(str(path)))):
        raise fault(Place(str(path)), "this file has no rows; add some under its header")
    return [from_rpg_cards(row, problems) for row in found]


def _is_by_column(data: Any, names: Collection[str] = (), guess: bool = False) -> bool:
    """Tell whether `data` has a list for each column, as in `{Name: [Fog, Toll], Qty: [2, 1]}`.

    One column must be called `name`, `title` or one of `names`. With `guess`, a column of numbers
    is enough. Otherwise these may be separate lists.
    """
    if not isinstance(data, dict) or not all(map(_is_column, data.values())):
        return False
    lists = [column for column in data.values() if isinstance(column, list)]
    named = [column for key, column in data.items() if squeezed(key) in {*_NAMES, *names}]
    if any(all(isinstance(cell, str | None) for cell in _cells_of(each)) for each in named):
        return True
    is_even = len(lists) == len(data) > 1 and len({*map(len, lists)}) == 1
    amounts = (all(isinstance(cell, str) and is_amount(cell) for cell in each) for each in lists)
    return guess and is_even and any(amounts)


def _is_column(data: Any) -> bool:
    """Tell whether `data` is a list, or cells keyed by their row's number, as pandas saves them."""
    return bool(data) and (
        isinstance(data, list) or (isinstance(data, dict) and all(map(str.isdecimal, data)))
    )


def _cells_of(column: Any) -> list[Any]:
    return list(column.values()) if isinstance(column, dict) else list(column)


def _transposed(data: Mapping[str, Any]) -> list[ListRow]:
    """Return the rows of a mapping that has a list for each column."""
    by_number = {
        header: column if isinstance(column, dict) else {str(n): c for n, c in enumerate(column)}
        for header, column in data.items()
    }
    first, *others = by_number
    for header in others:
        if by_number[header].keys() != by_number[first].keys():
            raise fault(
                header,
                f"the column {shown(header)} has {counted(len(data[header]), 'value')}, and "
                f"{shown(first)} has {len(data[first]):,}; give each column a value for every row",
            )
    rows: list[ListRow] = []
    for at, (number, cell) in enumerate(by_number[first].items()):
        row = make_row({h: cells[number] for h, cells in by_number.items()}, cell or data)
        nulls = {h: getattr(data[h], "nulls", {}) for h in data}
        row.nulls = {h: w for h in data if (w := nulls[h].get(at) or nulls[h].get(number))}
        rows.append(row)
    return rows


def _holds_rows(data: Any) -> bool:
    """Tell whether `data` is a list or mapping of rows, or has a list for each column."""
    if _is_by_column(data):
        return True
    items = data.values() if isinstance(data, dict) else data if isinstance(data, list) else []
    present = [item for item in items if item]
    return bool(present) and all(isinstance(item, dict) for item in present)


def _unwrap(
    data: Any, columns: set[str], path: Path, selection: Selection, problems: Problems
) -> Any:
    """Return the rows inside a mapping such as `{title: Us, players: [...]}`, or else `data`."""
    lists = _lists_in(data, columns, chosen=bool(selection.sheet))
    if not lists:
        refuse_sheet(selection, f"{path.name} is one list")
        return data
    if len(lists) > 1 and not selection.sheet:
        raise ask_for_sheet(lists, path, selection)
    key = named_sheet(selection, lists, "list", path) if selection.sheet else lists[0]
    used = selection.sheets_in_pack if selection.sheet else frozenset()
    if rest := [k for k, value in data.items() if value and k != key and fold(k) not in used]:
        problems.note(rest[0], f"passed over {listed(rest)}, beside the list {shown(key)}")
    return data[key]


def _lists_in(data: Any, columns: set[str], chosen: bool) -> list[str]:
    """Return the keys of `data` that hold lists of rows.

    There are none if `data` is itself a row, or rows keyed by name. With `chosen`, the pack has a
    `sheet`, so any list may be meant.
    """
    if not isinstance(data, dict):
        return []
    nested = [key for key, inside in data.items() if isinstance(inside, list | dict)]
    lists = [key for key in nested if isinstance(data[key], list)]
    records = [key for key in nested if _holds_rows(data[key])]
    if chosen:
        return [key for key in nested if key in lists or key in records]
    plain = [squeezed(key) for key in data if key not in nested]
    column = any(squeezed(key) in columns for key in data)
    if column or (len(plain) > _MOST_KEYS_OF_A_HEADING and set(plain) & {*_NAMES}):
        return []
    if len(nested) == 1:
        return records or (lists if len(data) == 1 else [])
    return [key for key in lists if key in records] or (lists if len(lists) == len(data) else [])


def first_column(columns: Mapping[str, Input] | None) -> str:
    """Return the column that a row fills when it is typed as a bare word."""
    return next(iter(columns or ["title"]))


def typed_rows(data: Any, columns: Mapping[str, Input] | None, where: Place) -> list[ListRow]:
    """Return the rows in YAML data.

    On a card, `null` is a word to print. Under a game's `columns` it is a blank cell.
    """
    if columns:
        return _rows_of(data, first_column(columns), where)
    rows = _rows_of(with_null_words(data) if isinstance(data, list) else data, "title", where)
    return [with_null_words(row) for row in rows]


def _rows_of(data: Any, first_column: str, where: Place) -> list[ListRow]:
    """Return the rows in a list of rows, a mapping by name or by column, or a single row."""
    if _is_by_column(data, [squeezed(first_column)]):
        return _transposed(data)
    cells = [cell for cell in data.values() if cell is not None] if isinstance(data, dict) else []
    if cells and all(isinstance(cell, dict) for cell in cells):
        return [_keyed_row(key, row or Map(), first_column) for key, row in data.items()]
    rows: list[ListRow] = []
    for row in data if isinstance(data, list) else [data]:
        if isinstance(row, list):
            raise fault(
                place_of(row, where),
                "name each value of a row",
                Example(f"{{{first_column}: ...}}"),
            )
        if row is not None:
            rows.append(row if isinstance(row, dict) else make_row({first_column: row}, row))
    return rows


def _keyed_row(key: str, cells: Mapping[str, Any], first_column: str) -> ListRow:
    """Return a row that was keyed by its name. If it has a name too, the key is a column."""
    names = [cells[h] for h in cells if fold(h) in (first_column, "name") and cells[h]]
    if not names:
        row = make_row({first_column: key} | dict(cells) | {first_column: key}, key)
    else:
        row = make_row(cells, key)
        if key not in names:
            row.setdefault(Text("key", place_of(key)), key)
    row.nulls = {h: word for h, word in getattr(cells, "nulls", {}).items() if row[h] is None}
    return row
