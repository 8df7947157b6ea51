"""Spreadsheets and pictures for the tests to drop on the workbench."""

import io
import zipfile

import openpyxl
from PIL import Image

BRIEFING = "aids:\n  brief: {make: sheet, blocks: [text: Hello]}\n"
RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
HEADER = ["No", "Monster", "HP", "Attack", "Secret"]
MONSTERS = [HEADER, [1, "Dire Wolf", 11, "Bites", "Tame"], [2, "Ogre", 30, "Smashes", "Shy"]]


def picture(colour):
    out = io.BytesIO()
    Image.new("RGB", (60, 40), colour).save(out, "PNG")
    return out.getvalue()


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def word_table(rows):
    """A Word document that holds one table."""
    cell = "<w:tc><w:p><w:r><w:t>{}</w:t></w:r></w:p></w:tc>".format
    table = "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows)
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    document = f"<w:document {space}><w:body><w:tbl>{table}</w:tbl></w:body></w:document>"
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", document)
    return out.getvalue()


def dropped(bench, files, **keys):
    return bench.edit("drop", upload=list(files.items()), **keys).text
