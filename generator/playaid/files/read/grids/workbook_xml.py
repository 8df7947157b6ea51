"""Reads from a workbook's XML what its values lack: its size, number formats and missing results.

This is read first, as the workbook library sets memory aside for every cell up to the furthest one.
"""

import html
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree import ElementTree

from playaid.errors import fault
from playaid.files.read.grids.cell_grid import check_size
from playaid.model.text.inline import BOLD, ITALIC
from playaid.positions import Place

_MOST_UNZIPPED = 20_000_000
_WIDEST_CHART = 1_000  # columns
_CELL = re.compile(
    rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"([^<>]*+)(?<!/)>'
    rb"(<(?:\w+:)?f[ >][^<]*+(?:</[\w:]*f>)?)?(?:<(?:\w+:)?v>([^<]*+))?"
)
_STYLE = re.compile(rb' s="(\d{1,9})"')
_OPEN_DOCUMENT = re.compile(
    rb"<table:(table|table-column|table-row|(?:covered-)?table-cell)(?=[ />])([^<>]*+)>"
)
_TEXT_STYLE = re.compile(
    rb'<style:style style:name="([^"]*+)"[^<>]*+(?<!/)>(?:\s*+<style:[\w-]+-properties[^<>]*+>)*+'
)
_STYLE_NAME = re.compile(rb'table:(?:default-cell-)?style-name="([^"]*+)"(?![^<>]*default-cell-)')
_PARAGRAPH = re.compile(rb"<text:p>((?:[^<]++|<text:s\b[^<>]*+>)*+)</text:p>\s*+\Z")
_NUMERIC = re.compile(rb'value-type="(float|currency|percentage)"')
# The formats that a workbook may use without spelling them out (ECMA-376, 18.8.30).
_BUILT_IN_FORMATS = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
    **dict.fromkeys(["37", "38"], "#,##0;(#,##0)"),
    **dict.fromkeys(["39", "40"], "#,##0.00;(#,##0.00)"),
}

Position = tuple[int, int]  # row and column, from 1


@dataclass
class SheetDetails:
    """The number formats, emphasis, merges and missing results of one sheet's cells."""

    formats: dict[Position, str] = field(default_factory=dict)  # Excel's codes
    displayed: dict[Position, str] = field(default_factory=dict)  # OpenDocument saves these
    emphasis: dict[Position, str] = field(default_factory=dict)  # as `emphasis_of` gives it
    uncalculated: list[Position] = field(default_factory=list)
    merged: dict[Position, Position] = field(default_factory=dict)  # each first cell, and its last


class Worksheet(NamedTuple):
    """One sheet of a workbook, before it is made a grid."""

    name: str
    hidden: bool
    values: Sequence[Sequence[object]]
    details: SheetDetails


class WorkbookSize:
    """Counts the cells and characters of all sheets, and refuses a workbook with too many."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.cells = self.characters = self.rows = self.columns = 0

    def next_sheet(self) -> None:
        self.cells += self.rows * self.columns
        self.rows = self.columns = 0

    def reach(self, row: int, column: int, characters: int) -> None:
        """Count a cell at this row and column that holds this many characters."""
        self.characters += characters
        if self.characters > _MOST_UNZIPPED:
            megabytes = _MOST_UNZIPPED // 10**6
            raise fault(Place(self.file), f"the workbook unzips to over {megabytes} MB; split it")
        if row > self.rows or column > self.columns:
            self.rows, self.columns = max(row, self.rows), max(column, self.columns)
            check_size(self.cells + self.rows * self.columns, Place(self.file, row, column))


def emphasis_of(bold: object, italic: object) -> str:
    """Return the inline markup that starts a cell in such type."""
    return BOLD * bool(bold) + ITALIC * bool(italic)


def read_sheet_details(content: bytes, file: str) -> list[SheetDetails]:
    """Return the details of each sheet, in order. Refuse a workbook that is too large."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        WorkbookSize(file).reach(0, 0, sum(part.file_size for part in archive.infolist()))
        if "xl/workbook.xml" in archive.namelist():
            return list(_excel(archive, WorkbookSize(file)))
        if "content.xml" in archive.namelist():
            return _open_document(archive.read("content.xml"), WorkbookSize(file))
    return []


def _part(archive: zipfile.ZipFile, name: str) -> bytes:
    return archive.read(name) if name in archive.namelist() else b""


def _tree(archive: zipfile.ZipFile, name: str) -> ElementTree.Element:
    return ElementTree.fromstring(_part(archive, name) or "<none/>")


def _excel(archive: zipfile.ZipFile, extent: WorkbookSize) -> Iterator[SheetDetails]:
    links = _tree(archive, "xl/_rels/workbook.xml.rels")
    parts = {link.get("Id"): link.get("Target", "") for link in links}
    lengths = [len(text) for text in _part(archive, "xl/sharedStrings.xml").split(b"si>")[1::2]]
    styles = _excel_styles(_tree(archive, "xl/styles.xml"))
    for sheet in _tree(archive, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        name = "xl/" + parts.get(link, "").removeprefix("/").removeprefix("xl/")
        extent.next_sheet()
        yield _excel_sheet(_part(archive, name), styles, lengths, extent)


def _excel_styles(styles: ElementTree.Element) -> list[tuple[str, str]]:
    """Return each style's format code and emphasis, either of which may be empty."""
    codes = dict(_BUILT_IN_FORMATS)
    for custom in styles.iterfind("{*}numFmts/{*}numFmt"):
        codes[custom.get("numFmtId", "")] = custom.get("formatCode", "")
    fonts = {
        str(n): emphasis_of(_is_on(font.find("{*}b")), _is_on(font.find("{*}i")))
        for n, font in enumerate(styles.iterfind("{*}fonts/{*}font"))
    }
    return [
        (codes.get(style.get("numFmtId", ""), ""), fonts.get(style.get("fontId", ""), ""))
        for style in styles.iterfind("{*}cellXfs/{*}xf")
    ]


def _is_on(switch: ElementTree.Element | None) -> bool:
    return switch is not None and switch.get("val") not in ("0", "false")


def _excel_sheet(
    xml: bytes, styles: list[tuple[str, str]], lengths: list[int], extent: WorkbookSize
) -> SheetDetails:
    details = SheetDetails()
    for found in _CELL.finditer(xml):
        letters, digits, attributes, formula, value = found.groups()
        row, column = int(digits), 0
        for letter in letters:
            column = column * 26 + letter - ord("A") + 1
        shared = int(value) if value and b't="s"' in attributes else len(lengths)
        if value or formula or b"inlineStr" in attributes:
            extent.reach(row, column, lengths[shared] if 0 <= shared < len(lengths) else 0)
        if formula and not value and b't="str"' not in attributes:
            details.uncalculated.append((row, column))
        if (style := _STYLE.search(attributes)) and int(style[1]) < len(styles):
            details.formats[row, column], details.emphasis[row, column] = styles[int(style[1])]
    return details


def _count(attributes: bytes, name: bytes) -> int:
    """Return an attribute such as `table:number-rows-repeated`, which is 1 by default."""
    return int(attributes.partition(b"table:number-" + name + b'="')[2].partition(b'"')[0] or 1)


def _open_document(xml: bytes, extent: WorkbookSize) -> list[SheetDetails]:
    sheets = [SheetDetails()]
    rows, column = range(1, 1), 1
    styles = {
        found[1]: emphasis_of(b'font-weight="bold"' in found[0], b'font-style="italic"' in found[0])
        for found in _TEXT_STYLE.finditer(xml)
    }
    defaults: list[str] = []  # A cell with no style has its column's emphasis.
    for found in _OPEN_DOCUMENT.finditer(xml):
        tag, attributes = found.groups()
        style = _STYLE_NAME.search(attributes)
        own = [styles.get(style[1], "")] if style else []
        if tag == b"table":
            sheets.append(SheetDetails())
            extent.next_sheet()
            rows, defaults = range(1, 1), []
        elif tag == b"table-column":
            repeats = min(_count(attributes, b"columns-repeated"), _WIDEST_CHART - len(defaults))
            defaults += (own or [""]) * repeats
        elif tag == b"table-row":
            rows, column = range(rows.stop, rows.stop + _count(attributes, b"rows-repeated")), 1
        else:
            columns = range(column, column + _count(attributes, b"columns-repeated"))
            column = columns.stop
            if b"value-type" not in attributes:
                continue
            end = found.end() if attributes.endswith(b"/") else xml.find(b"</table:", found.end())
            extent.reach(rows.stop - 1, column - 1, (end - found.end()) * len(rows) * len(columns))
            cells = [(r, c) for r in rows for c in columns]
            sheets[-1].emphasis |= {(r, c): "".join(own or defaults[c - 1 : c]) for r, c in cells}
            if numeric := _NUMERIC.search(attributes):
                _record_numbers(sheets[-1], cells, numeric[1], xml[found.end() : end])
            down, across = (_count(attributes, way + b"-spanned") for way in (b"rows", b"columns"))
            if down * across > 1:
                last = rows.start + down - 1, columns.start + across - 1
                sheets[-1].merged[rows.start, columns.start] = last
    return sheets[1:]


def _record_numbers(
    details: SheetDetails, cells: list[Position], kind: bytes, content: bytes
) -> None:
    if kind == b"percentage":
        details.formats.update(dict.fromkeys(cells, "General%"))
    if paragraph := _PARAGRAPH.search(content):
        words = re.sub("<[^<>]*>", " ", paragraph[1].decode(errors="replace"))
        details.displayed.update(dict.fromkeys(cells, html.unescape(words)))
