"""Excel and OpenDocument workbooks: a grid for each sheet."""

import datetime
import io
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, repeat
from pathlib import Path
from xml.etree.ElementTree import ParseError

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    SheetVisibleEnum,
)

from generator.reading.files import read_bytes
from generator.reading.grids import UNCALCULATED, Grid, cell, check_size, make_grid
from generator.reading.problems import Place, Text, fault
from generator.reading.workbook_xml import Marks, read_marks

_DAMAGED = (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, OSError, EOFError)
# The zip reader's words for a password, an unknown compression and a broken directory.
_UNREADABLE = (*_DAMAGED, RuntimeError, ValueError)


def read_workbook(path: Path, named_at: Place | None) -> list[Grid]:
    """The sheets that are on view and not empty."""
    content, file = read_bytes(path, named_at), str(path)
    grids, cells = [], 0
    try:
        marked = read_marks(content, file) if content.startswith(b"PK") else []
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about, marks in zip(book.sheets_metadata, chain(marked, repeat(None)), strict=False):
            if about.visible == SheetVisibleEnum.Visible:
                sheet = _sheet(book, about.name)
                cells += sheet.width * sheet.height
                check_size(cells, Place(file))
                rows = _rows(sheet, marks or Marks(), file)
                grids.append(make_grid(cell(about.name, Place(file)), rows))
    except _UNREADABLE as error:
        raise fault(
            Place(file),
            f"this is not a readable workbook ({error}); save it again as .xlsx, .ods or CSV, "
            "without a password",
        ) from None
    return [grid for grid in grids if grid.rows]


def _sheet(book: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # OpenDocument, whose merges are among the marks
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _rows(sheet: CalamineSheet, marks: Marks, file: str) -> list[list[Text]]:
    if not sheet.height and not marks.uncalculated:
        return []
    values: Sequence[Sequence[object]] = sheet.to_python(
        skip_empty_area=False, preserve_errors=True
    )
    rows = [
        [_as_typed(value, Place(file, r, c), marks) for c, value in enumerate(row, 1)]
        for r, row in enumerate(values, 1)
    ]
    for r, c in marks.uncalculated:
        rows += [[] for _ in range(r - len(rows))]
        rows[r - 1] += [Text("", Place(file, r, n + 1)) for n in range(len(rows[r - 1]), c)]
        rows[r - 1][c - 1] = Text(UNCALCULATED, Place(file, r, c))
    with suppress(MergedCellsNotSupported):
        for (top, left), (bottom, _) in sheet.merged_cell_ranges:
            marks.merged_down[top + 1, left + 1] = bottom + 1
    # A cell merged down several rows belongs to each of them.
    for (top, c), bottom in marks.merged_down.items():
        for row in rows[top:bottom]:
            if c <= min(len(row), len(rows[top - 1])) and any(row):
                row[c - 1] = Text(rows[top - 1][c - 1], row[c - 1].place)
    return rows


def _as_typed(value: object, place: Place, marks: Marks) -> Text:
    if isinstance(value, bool):
        return Text(str(value).lower(), place)
    if isinstance(value, int | float):
        percent = place[1:] in marks.percent
        return Text(f"{value * 100:.13g}%" if percent else f"{value:.15g}", place)
    if isinstance(value, datetime.date):
        return Text(str(value).removesuffix(" 00:00:00"), place)
    if isinstance(value, datetime.time):
        return Text(f"{value.hour}:{value:%M:%S}".removesuffix(":00"), place)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return Text(f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00"), place)
    return cell(value.value if isinstance(value, CellError) else str(value), place)
