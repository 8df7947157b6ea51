"""Excel's binary format, read a sheet at a time so that a huge one is refused early."""

import datetime
import io
from collections.abc import Iterator
from typing import Any

import xlrd

from generator.reading.workbook_xml import Extent, Marks, Sheet

_EMPTY = bytes([xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK])


def read_xls(content: bytes, file: str) -> Iterator[Sheet]:
    """Raises ValueError for a damaged file."""
    extent = Extent(file)
    for sheet in _sheets(content):
        extent.next_sheet()
        values, marks = [], Marks()
        for r in range(sheet.nrows):
            width = len(bytes(sheet.row_types(r)).rstrip(_EMPTY))
            cells = sheet.row_slice(r, 0, width) if width else []
            values.append([_value(cell, sheet.book.datemode) for cell in cells])
            if width:
                extent.reach(r + 1, width, sum(len(str(value)) for value in values[-1]))
            for c, cell in enumerate(cells, 1):
                if cell.ctype == xlrd.XL_CELL_NUMBER:
                    marks.formats[r + 1, c] = _format_code(sheet.book, cell.xf_index)
        for top, bottom, left, _ in sheet.merged_cells:
            marks.merged_down[top + 1, left + 1] = bottom
        while values and not values[-1]:
            values.pop()
        yield Sheet(sheet.name, bool(sheet.visibility), values, marks)


def _sheets(content: bytes) -> Iterator[Any]:
    try:
        book = xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
        for index in range(book.nsheets):
            yield book.sheet_by_index(index)
            book.unload_sheet(index)
    except Exception as error:  # xlrd meets damage with errors of every class
        raise ValueError(str(error) or "it is damaged") from None


def _format_code(book: Any, style: int) -> str:
    found = book.format_map.get(book.xf_list[style].format_key) if style < book.xfcount else None
    return (found and found.format_str) or ""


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
