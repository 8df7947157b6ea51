"""Rows of people or cards, from a spreadsheet or from YAML."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from generator.reading.problems import Place, Problems, Text, fault, nearest, place_of, shown
from generator.reading.specs.inputs import Input
from generator.reading.values import fold
from generator.reading.yaml_files import Map, read_yaml


def names_file(text: str, columns: Mapping[str, Input] | None) -> bool:
    """Where there are columns, text with no file ending is a single row."""
    return not columns or Path(text).suffix[1:].isalnum()


def read_rows(
    path: Path,
    named_at: Place,
    columns: Mapping[str, Input] | None,
    likely: Collection[str],
    problems: Problems,
) -> list[dict[str, Any]]:
    """With `columns`, rows hold those alone: a referee's sheet may track other things too."""
    spellings = {h: name for name, c in (columns or {}).items() for h in [name, *c.also]}
    headers = {_squeezed(header): name for header, name in spellings.items()}
    rows: list[dict[str, Any]]
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        data = read_yaml(path, problems, named_at)
        first_column = next(iter(columns or ["title"]))
        rows = rows_of(_unwrap(data, [*headers, *likely]), first_column, Place(str(path)))
    else:
        from generator.reading.sheets import read_listing

        listing = read_listing(path, named_at, spellings or likely)
        rows = [_row(zip(listing.header, cells, strict=True), cells[0]) for cells in listing.rows]
    if not rows:
        raise fault(Place(str(path)), "this file has no rows; add some under its header")
    if columns is None:
        return rows
    _check_not_sideways(rows, headers)
    _check_headers(rows, headers, columns)
    return [_row(_known_cells(row, headers), row) for row in rows]


def _squeezed(header: str) -> str:
    """One spelling for `Fire fights` and `firefights`."""
    return fold(header).replace("_", "")


def _known_cells(row: dict[str, Any], headers: Mapping[str, str]) -> Iterator[tuple[str, Any]]:
    for header, cell in row.items():
        if name := headers.get(_squeezed(header)):
            yield Text(name, place_of(header)), cell


def _row(cells: Any, where: object) -> Map:
    row = Map(cells)
    row.place = place_of(where)
    return row


def _unwrap(data: Any, columns: Collection[str]) -> Any:
    """`players:` over the rows is a heading and not a row, and a `title:` beside it no column."""
    if not isinstance(data, dict):
        return data
    nested = [key for key, inside in data.items() if isinstance(inside, list | dict)]
    if len(nested) != 1 or any(_squeezed(key) in columns for key in data):
        return data
    inside = data[nested[0]]
    cells = [cell for cell in (inside.values() if isinstance(inside, dict) else inside) if cell]
    records = bool(cells) and all(isinstance(cell, dict) for cell in cells)
    return inside if records or (len(data) == 1 and isinstance(inside, list)) else data


def rows_of(data: Any, first_column: str, where: Place) -> list[dict[str, Any]]:
    """From a list of rows, from rows keyed by their first column, or from one row."""
    cells = [cell for cell in data.values() if cell is not None] if isinstance(data, dict) else []
    if cells and all(isinstance(cell, dict) for cell in cells):
        return [_row({first_column: key} | (row or {}), key) for key, row in data.items()]
    rows: list[dict[str, Any]] = []
    for row in data if isinstance(data, list) else [data]:
        if isinstance(row, list):
            raise fault(place_of(row, where), f"write a row like `{{{first_column}: ...}}`")
        if row is not None:
            rows.append(row if isinstance(row, dict) else _row({first_column: row}, row))
    return rows


def _check_not_sideways(rows: list[dict[str, Any]], headers: Mapping[str, str]) -> None:
    """With a column for each person, the other headers would be taken for people."""
    firsts = [next(iter(row.values()), None) for row in rows]
    named = [cell for cell in firsts if isinstance(cell, str) and _squeezed(cell) in headers]
    known = sum(_squeezed(header) in headers for header in rows[0])
    if named and known < 2 < len(rows[0]) + len(named):
        mend = "put the headers along the top, with a row for each entry"
        raise fault(named[0], f"{shown(named[0])} is a header, so this list runs sideways; {mend}")


def _check_headers(
    rows: list[dict[str, Any]], headers: Mapping[str, str], columns: Mapping[str, Input]
) -> None:
    problems = Problems()
    # In YAML each row has headers of its own.
    for found in {tuple(row): list(row) for row in rows}.values():
        spelled: dict[str, str] = {}
        for header in found:
            name = headers.get(_squeezed(header))
            if name and (earlier := spelled.setdefault(name, header)) != header:
                problems.add(header, f"{shown(header)} and {shown(earlier)} are both `{name}`")
        absent = {header: name for header, name in headers.items() if name not in spelled}
        for header in found:
            # Passing over a mistyped header would quietly roll or zero what was written under it.
            if _squeezed(header) not in headers and (meant := _meant(header, absent)):
                mend = f"did you mean `{meant}`? If not, give it a name less like that"
                problems.add(header, f"unknown column {shown(header)}; {mend}")
    everywhere = dict.fromkeys(header for row in rows for header in row)
    present = {headers.get(_squeezed(header)) for header in everywhere}
    for name, column in columns.items():
        if column.required and name not in present and not problems:
            listed = ", ".join(map(shown, everywhere))
            first = next(iter(everywhere), rows[0])
            problems.add(first, f"no `{name}` column among {listed}; add it")
    problems.stop_if_any()


def _meant(header: str, absent: Mapping[str, str]) -> str | None:
    """`absent` has each spelling of the columns that were not found, with the column's name."""
    words = "".join(c if c.isalnum() else " " for c in header.casefold()).split()
    letters = sorted(_squeezed(header))
    held = (name for way, name in absent.items() if way in words or sorted(way) == letters)
    return next(held, None) or nearest(header, absent.values(), cutoff=0.75)
