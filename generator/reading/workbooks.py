"""Excel and OpenDocument workbooks: a grid for each sheet."""

import datetime
import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from generator.reading.files import read_bytes
from generator.reading.grids import DateText, Grid, cell, check_size, make_grid
from generator.reading.problems import Place, Problems, Text, fault, shown

_MOST_UNZIPPED = 30_000_000


def read_workbook(path: Path, named_at: Place | None, problems: Problems) -> list[Grid]:
    """The sheets that are on view and not empty."""
    content, file = read_bytes(path, named_at), str(path)
    try:
        if content.startswith(b"PK"):
            _check_unzipped(content, file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        on_view = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        grids, cells = [], 0
        for name in on_view:
            sheet = book.get_sheet_by_name(name)
            cells += sheet.width * sheet.height
            check_size(cells, Place(file))
            grids.append(make_grid(cell(name, Place(file)), _rows(sheet, file, problems)))
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, EOFError) as error:
        raise fault(
            Place(file),
            f"this is not a readable workbook ({error}); save it again as .xlsx, .ods or CSV, "
            "without a password",
        ) from None
    return [grid for grid in grids if grid.rows]


def _check_unzipped(content: bytes, file: str) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNZIPPED:
            megabytes = _MOST_UNZIPPED // 10**6
            raise fault(Place(file), f"the workbook unzips to over {megabytes} MB; split it")


def _rows(sheet: Any, file: str, problems: Problems) -> Iterator[list[Text]]:
    top, left = sheet.start or (0, 0)
    for line, values in enumerate(sheet.to_python(preserve_errors=True), top + 1):
        places = (Place(file, line, column) for column in range(left + 1, left + len(values) + 1))
        row = list(map(_as_typed, values, places))
        for value, text in zip(values, row, strict=True):
            if isinstance(value, CellError):
                problems.add(text, f"this cell of {shown(sheet.name)} shows {text}; mend it")
        yield row


def _as_typed(value: object, place: Place) -> Text:
    if isinstance(value, bool):
        return Text(str(value).lower(), place)
    if isinstance(value, float):
        return Text(f"{value:.15g}", place)
    if isinstance(value, datetime.date):
        return DateText(str(value).removesuffix(" 00:00:00"), place)
    if isinstance(value, datetime.time):
        return Text(f"{value.hour}:{value:%M:%S}".removesuffix(":00"), place)
    return cell(value.value if isinstance(value, CellError) else str(value), place)
