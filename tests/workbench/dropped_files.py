"""Spreadsheets and pictures for the tests to drop on the workbench."""

import io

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


def dropped(bench, files, **keys):
    return bench.edit("drop", upload=list(files.items()), **keys).text
