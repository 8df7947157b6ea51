"""Reads Excel and OpenDocument workbooks as a grid for each sheet."""

import datetime
import io
import zipfile
import zlib
from collections.abc import Iterator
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

from playaid.errors import fault
from playaid.files.read.grids.cell_grid import UNCALCULATED, CellGrid, check_size, make_grid
from playaid.files.read.grids.number_formats import format_number, is_percentage
from playaid.files.read.grids.workbook_xml import SheetDetails, Worksheet, read_sheet_details
from playaid.files.read.text.text_files import read_bytes
from playaid.model.text.cell_text import (
    JoinedLeft,
    as_displayed,
    cell,
    formatted_number,
    repeated_below,
    styled_cell,
)
from playaid.positions import Place, Text

_DAMAGED = (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, OSError, EOFError)
# zipfile raises these for a password, an unknown compression and a broken directory.
_UNREADABLE = (*_DAMAGED, RuntimeError, ValueError, OverflowError)


def read_sheets(path: Path, named_at: Place | None) -> list[CellGrid]:
    """Return a grid for each sheet that is not empty, whether or not it is hidden."""
    content, file = read_bytes(path, named_at), str(path)
    grids = []
    try:
        for sheet in _sheets(content, file):
            grid = make_grid(cell(sheet.name, Place(file)), _rows(sheet, file))
            grids.append(grid._replace(hidden=sheet.hidden))
    except _UNREADABLE as error:
        raise fault(
            Place(file),
            f"this is not a readable workbook ({error}); save it again as .xlsx, .ods or CSV, "
            "without a password",
        ) from None
    return [grid for grid in grids if grid.rows]


def _sheets(content: bytes, file: str) -> Iterator[Worksheet]:
    if content.startswith(b"PK"):
        return _zipped_sheets(content, file)
    from playaid.files.read.grids.workbook_xls import read_xls

    return read_xls(content, file)


def _zipped_sheets(content: bytes, file: str) -> Iterator[Worksheet]:
    all_details, cells = read_sheet_details(content, file), 0
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for about, found in zip(book.sheets_metadata, chain(all_details, repeat(None)), strict=False):
        sheet, details = _sheet(book, about.name), found or SheetDetails()
        cells += sheet.width * sheet.height
        check_size(cells, Place(file))
        with suppress(MergedCellsNotSupported):
            for (top, left), (bottom, right) in sheet.merged_cell_ranges:
                details.merged[top + 1, left + 1] = bottom + 1, right + 1
        values = sheet.height and sheet.to_python(skip_empty_area=False, preserve_errors=True)
        yield Worksheet(
            about.name, about.visible != SheetVisibleEnum.Visible, values or [], details
        )


def _sheet(book: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # OpenDocument, whose merges are among the details
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _rows(sheet: Worksheet, file: str) -> list[list[Text]]:
    details = sheet.details
    rows = [
        [_styled(value, Place(file, r, c), details) for c, value in enumerate(row, 1)]
        for r, row in enumerate(sheet.values, 1)
    ]
    for r, c in details.uncalculated:
        rows += [[] for _ in range(r - len(rows))]
        _put(rows[r - 1], Text(UNCALCULATED, Place(file, r, c)))
    # A cell merged down several rows belongs to each of them.
    width = max(map(len, rows), default=0)
    for (top, left), (bottom, right) in details.merged.items():
        for r, row in enumerate(rows[top - 1 : bottom], top):
            if left <= len(rows[top - 1]) and any(row):
                if r > top:
                    _put(row, repeated_below(rows[top - 1][left - 1], Place(file, r, left)))
                for c in range(left + 1, min(right, width) + 1):
                    if not any(row[c - 1 : c]):
                        _put(row, JoinedLeft("", Place(file, r, c)))
    return rows


def _put(row: list[Text], text: Text) -> None:
    """Set a cell at its own column, padding the row if it is too short."""
    column = text.place.column
    row += [Text("", text.place._replace(column=n + 1)) for n in range(len(row), column)]
    row[column - 1] = text


def _number(value: float, place: Place, details: SheetDetails) -> Text:
    """Return a number as text, which also carries how the sheet displays it if that differs."""
    code = details.formats.get(place[1:], "")
    whole = f"{value * 100:.13g}%" if code and is_percentage(code) else f"{value:.15g}"
    display = details.displayed.get(place[1:]) or (code and format_number(value, code))
    return (
        formatted_number(whole, display, place)
        if display and display != whole
        else Text(whole, place)
    )


def _styled(value: object, place: Place, details: SheetDetails) -> Text:
    """Return a cell's text, which remembers whether the whole cell is bold or italic."""
    text = _as_typed(value, place, details)
    if not (text and (style := details.emphasis.get(place[1:]))):
        return text
    return styled_cell(text, f"{style}{as_displayed(text)}{style}")


def _as_typed(value: object, place: Place, details: SheetDetails) -> Text:
    """Return a cell's value as the text that a user would type for it."""
    if isinstance(value, bool):
        return Text(str(value).lower(), place)
    if isinstance(value, int | float):
        return _number(value, place, details)
    if isinstance(value, datetime.date):
        return Text(str(value).removesuffix(" 00:00:00"), place)
    if isinstance(value, datetime.time):
        return Text(f"{value.hour}:{value:%M:%S}".removesuffix(":00"), place)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return Text(f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00"), place)
    return cell(value.value if isinstance(value, CellError) else str(value), place)
