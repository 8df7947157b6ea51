"""Rosters and card lists: a spreadsheet as a header and its rows."""

import math
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from generator.reading.files import read_bytes, read_text
from generator.reading.grids import TOTAL, Grid, apart, check_values, filled, without_empty_columns
from generator.reading.problems import Place, Problems, Text, fault, shown
from generator.reading.separated import read_separated
from generator.reading.values import fold

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKDOWN_RULER = re.compile(r"^[ >]*+(?=[^|\n]*+\|)(?=[^-\n]*+-)[|: -]++$", re.MULTILINE)
_WHOLE = re.compile(r"([+-]?\d+)(?:[.,]00?)?")
_NUMBER = re.compile(r"-?\d+([.,]\d+)?")
_TITLE_ROWS = 20
_FIRST_COLUMNS = ("name", "title", "card", "item")


class Listing(NamedTuple):
    header: list[Text]
    rows: list[list[Text]]  # each as long as the header; an empty cell is an empty Text


def is_workbook(path: Path, named_at: Place | None) -> bool:
    return read_bytes(path, named_at).startswith(_WORKBOOK_STARTS)


def is_markdown(text: str) -> bool:
    return bool(_MARKDOWN_RULER.search(text))


def _read_grids(path: Path, named_at: Place | None) -> list[Grid]:
    """The content says what kind of file this is, as its name often does not."""
    if is_workbook(path, named_at):
        from generator.reading.workbooks import read_workbook

        return read_workbook(path, named_at)
    text, file = read_text(path, named_at), str(path)
    if is_markdown(text):
        from generator.reading.markdown import read_markdown

        if grids := read_markdown(text, file):
            return grids
    grid = read_separated(text, file)
    return [grid] if grid.rows else []


def read_listing(path: Path, named_at: Place, expected: Collection[str] = ()) -> Listing:
    """`expected` holds column names that the header is likely to have."""
    problems = Problems()
    known = {fold(name) for name in expected}
    grid = _choose(_read_grids(path, named_at), known, Place(str(path)))
    start = _header_row(grid.rows, known)
    header, *body = without_empty_columns(grid.rows[start:])
    if start == 1 and grid.doubtful and not apart(grid.rows[0], header):
        _check_not_one_column(grid.rows[0][0], header, known)
    _check_header(header, body, known, problems)
    check_values(body, problems)
    problems.stop_if_any()
    body = [row for row in body if row != header or len(header) == 1]
    if len(body) > 2 and _is_total(body[-1], body[:-1]):
        body.pop()
    counts = [n for n, name in enumerate(header) if fold(name) in known - {"text", "name"}]
    for row in body:
        for n in counts:
            if whole := _WHOLE.fullmatch(row[n]):
                row[n] = Text(unicodedata.normalize("NFKC", whole[1]), row[n].place)
    return Listing(header, body)


def _is_total(row: list[Text], above: list[list[Text]]) -> bool:
    """A last row that only adds up the others is no entry."""

    def number(text: str) -> float:
        return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else 0

    label, *rest = [n for n, text in enumerate(row) if text]
    if not TOTAL.fullmatch(row[label]) or not all(_NUMBER.fullmatch(row[n]) for n in rest):
        return False
    return any(math.isclose(number(row[n]), sum(number(r[n]) for r in above)) for n in rest)


def _hits(row: list[Text], known: set[str]) -> int:
    return len({fold(text) for text in row if len(text) < 50} & known)


def _choose(grids: list[Grid], known: set[str], place: Place) -> Grid:
    """The list, among sheets of notes."""
    if not grids:
        raise fault(place, "the file is empty; write a header, and a row for each entry below it")

    def likeness(grid: Grid) -> tuple[bool, bool]:
        header = grid.rows[_header_row(grid.rows, known)]
        return _hits(header, known) > 0, len(filled(header)) > 1 and header is not grid.rows[-1]

    best = max(map(likeness, grids))
    likely = [grid for grid in grids if likeness(grid) == best]
    if len(likely) > 1:
        names = " and ".join(shown(g.title or f"line {g.rows[0][0].place.line}") for g in likely)
        raise fault(place, f"{names} could each be the list; give each a file of its own")
    return likely[0]


def _header_row(rows: list[list[Text]], known: set[str]) -> int:
    top = rows[:_TITLE_ROWS]
    widths = [len(filled(row)) for row in top]
    hits = [_hits(row, known) for row in top]
    best = hits.index(max(hits))
    # One known word in a row that is no wider than those above it may be data.
    if hits[best] > 1 or (hits[best] and widths[best] > max(widths[:best], default=0)):
        return best
    if max(widths) == 1:
        named = (n for n, row in enumerate(top[:4]) if _hits(row, known | {*_FIRST_COLUMNS}))
        return next(named, 0)
    for n, row in enumerate(top[:-1]):
        first = filled(row)[0]
        remark = first.endswith(":") or first.startswith(("# ", "//"))
        if widths[n] > 1 and not remark and not _is_preamble(top, widths, n):
            return n
    return 0 if widths[0] > 1 or len(top) > 2 else len(top) - 1


def _is_preamble(rows: list[list[Text]], widths: list[int], start: int) -> bool:
    """Narrow rows, such as `Author, Ann`, with an empty row between them and a wider table."""
    for n in range(start, min(start + 6, len(rows) - 2)):
        if apart(rows[n], rows[n + 1]):
            return max(widths[start : n + 1]) <= 2 < widths[n + 1]
    return False


def _check_not_one_column(above: Text, header: list[Text], known: set[str]) -> None:
    """`Villains` over `Doe, Jo` may be a title over a header, or a header over a name."""
    if len(header) == 2 and not _hits(header, known | {*_FIRST_COLUMNS}):
        raise fault(
            above,
            f"{shown(above)} could be a title or the header of one column; put an empty line "
            "below a title, or quotes round text that holds a comma",
        )


def _check_header(
    header: list[Text], body: list[list[Text]], known: set[str], problems: Problems
) -> None:
    if not body:
        problems.add(header[0], "there are no rows below this header; add one for each entry")
    numbers = [int(name) for name in header if re.fullmatch("[0-9]{1,9}", name)]
    a_scale = len(numbers) > 1 and numbers == sorted(set(numbers))
    if numbers and not a_scale and not _hits(header, known):
        problems.add(header[0], "this row looks like data; add a header that names the columns")
        return
    seen: dict[str, Text] = {}
    for index, name in enumerate(header):
        if not name:
            _report_unnamed([row[index] for row in body if row[index]], header, problems)
        elif (first := seen.setdefault(fold(name), name)) is not name:
            where = f"columns {first.place.column} and {name.place.column}"
            problems.add(name, f"{where} are both called {shown(name)}; rename one")


def _report_unnamed(cells: list[Text], header: list[Text], problems: Problems) -> None:
    for text in cells[:10]:
        problems.add(
            text,
            f"{shown(text)} is in column {text.place.column}, which has no name in the header on "
            f"line {header[0].place.line}; name the column or, if a comma split this text, put "
            "it in quotes",
        )
