"""Reads Excel's older binary format, .xls."""

import datetime
import io
import struct
from collections.abc import Iterator
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from playaid.errors import PlayaidError
from playaid.files.read.grids.workbook_xml import SheetDetails, WorkbookSize, Worksheet, emphasis_of

_EMPTY = bytes([xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK])
# Each of these records gives a cell a value, and starts with the cell's row and column.
_VALUE_RECORDS = {0x006, 0x0BD, 0x0FD, 0x203, 0x204, 0x205, 0x27E}
_END_OF_SHEET = 0x00A


def read_xls(content: bytes, file: str) -> Iterator[Worksheet]:
    """Yield each sheet of the workbook. Raise ValueError if the file is damaged."""
    extent = WorkbookSize(file)
    for sheet in _sheets(content, file):
        extent.next_sheet()
        values, details = [], SheetDetails()
        for r in range(sheet.nrows):
            width = len(bytes(sheet.row_types(r)).rstrip(_EMPTY))
            cells = sheet.row_slice(r, 0, width) if width else []
            values.append([_value(cell, sheet.book.datemode) for cell in cells])
            if width:
                extent.reach(r + 1, width, sum(len(str(value)) for value in values[-1]))
            for c, cell in enumerate(cells, 1):
                details.emphasis[r + 1, c] = _emphasis(sheet.book, cell.xf_index)
                if cell.ctype == xlrd.XL_CELL_NUMBER:
                    details.formats[r + 1, c] = _format_code(sheet.book, cell.xf_index)
        for top, bottom, left, right in sheet.merged_cells:
            details.merged[top + 1, left + 1] = bottom, right
        while values and not values[-1]:
            values.pop()
        yield Worksheet(sheet.name, bool(sheet.visibility), values, details)


def _sheets(content: bytes, file: str) -> Iterator[Any]:
    try:
        book = xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
        _measure(content, WorkbookSize(file))
        for index in range(book.nsheets):
            yield book.sheet_by_index(index)
            book.unload_sheet(index)
    except PlayaidError:
        raise
    except Exception as error:  # xlrd raises errors of any class for a damaged file
        raise ValueError(str(error) or "it is damaged") from None


def _measure(content: bytes, extent: WorkbookSize) -> None:
    """Refuse a workbook with far-off cells, before xlrd sets memory aside for all up to them."""
    document = CompDoc(content, logfile=io.StringIO())
    stream = document.get_named_stream("Workbook") or document.get_named_stream("Book") or b""
    at = 0
    while at + 8 <= len(stream):
        record, length, row, column = struct.unpack_from("<4H", stream, at)
        if record in _VALUE_RECORDS:
            extent.reach(row + 1, column + 1, 0)
        elif record == _END_OF_SHEET:
            extent.next_sheet()
        at += 4 + length


def _format_code(book: Any, style: int) -> str:
    found = book.format_map.get(book.xf_list[style].format_key) if style < book.xfcount else None
    return (found and found.format_str) or ""


def _emphasis(book: Any, style: int) -> str:
    index = book.xf_list[style].font_index if style < book.xfcount else len(book.font_list)
    return "".join(emphasis_of(f.weight > 500, f.italic) for f in book.font_list[index : index + 1])


def _value(cell: Any, datemode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#ERROR!")
    if cell.ctype == xlrd.XL_CELL_DATE and cell.value >= 0:
        if cell.value < 60:  # before March 1900: a time, or a number of hours
            return datetime.timedelta(days=cell.value)
        return xlrd.xldate_as_datetime(cell.value, datemode)
    return cell.value
