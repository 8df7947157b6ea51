"""Rows of people or cards, from a spreadsheet or from YAML."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from generator.reading.problems import Place, Problems, Text, fault, nearest, place_of, shown
from generator.reading.specs.inputs import Input
from generator.reading.values import fold
from generator.reading.yaml_files import Map, read_yaml


def read_rows(
    path: Path,
    named_at: Place,
    columns: Mapping[str, Input] | None,
    likely: Collection[str],
    problems: Problems,
) -> list[dict[str, Any]]:
    """With `columns`, rows hold those alone: a referee's sheet may track other things too."""
    headers = {fold(h): name for name, c in (columns or {}).items() for h in [name, *c.also]}
    rows: list[dict[str, Any]]
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        data = read_yaml(path, problems, named_at)
        rows = rows_of(_unwrap(data), next(iter(columns or ["title"])), Place(str(path)))
    else:
        from generator.reading.sheets import read_listing

        expected = [header.replace("_", " ") for header in headers] or likely
        listing = read_listing(path, named_at, expected)
        rows = [_row(zip(listing.header, cells, strict=True), cells[0]) for cells in listing.rows]
    if not rows:
        raise fault(Place(str(path)), "this file has no rows; add some under its header")
    if columns is None:
        return rows
    known = _match_headers({key: key for row in rows for key in row}, headers, columns)
    return [_row(((known[k], v) for k, v in row.items() if k in known), row) for row in rows]


def _row(cells: Any, where: object) -> Map:
    row = Map(cells)
    row.place = place_of(where)
    return row


def _unwrap(data: Any) -> Any:
    """`players:` over the list is a heading, not a row."""
    if isinstance(data, dict) and len(data) == 1:
        (inside,) = data.values()
        if isinstance(inside, list):
            return inside
    return data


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


def _match_headers(
    found: Mapping[str, str], headers: Mapping[str, str], columns: Mapping[str, Input]
) -> dict[str, str]:
    problems = Problems()
    known: dict[str, str] = {}
    spelled: dict[str, str] = {}
    for header in found:
        if name := headers.get(fold(header)):
            known[header] = Text(name, place_of(header))
            if fold(earlier := spelled.setdefault(name, header)) != fold(header):
                problems.add(header, f"{shown(header)} and {shown(earlier)} are both `{name}`")
    absent = [name for name in columns if name not in spelled]
    for header in found:
        # Passing over a mistyped header would quietly roll or zero what was written under it.
        if header not in known and (meant := _meant(header, absent)):
            mend = f"did you mean `{meant}`? If not, give it a name less like that"
            problems.add(header, f"unknown column {shown(header)}; {mend}")
    for name in absent:
        if columns[name].required and not problems:
            listed = ", ".join(map(shown, found))
            problems.add(next(iter(found), None), f"no `{name}` column among {listed}; add it")
    problems.stop_if_any()
    return known


def _meant(header: str, absent: list[str]) -> str | None:
    words = "".join(c if c.isalnum() else " " for c in header.casefold()).split()
    holds = (name for name in absent if fold(name) in words or sorted(name) == sorted(fold(header)))
    return next(holds, None) or nearest(header, absent, cutoff=0.75)
