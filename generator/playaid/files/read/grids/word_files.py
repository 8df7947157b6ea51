"""Reads the tables of a Word document, each with the heading above it as its title."""

import io
import re
import zipfile
from pathlib import Path

from playaid.errors import fault
from playaid.files.read.grids.cell_grid import CellGrid, make_grid
from playaid.files.read.grids.html_text import html_table, html_words
from playaid.files.read.text.text_files import read_bytes
from playaid.model import limits
from playaid.positions import Place, Text

WORD_ENDING = ".docx"
_MOST_UNPACKED = 4 * limits.FILE_BYTES
_TABLE_TAG = re.compile(r"<(/?)table>")
_TITLE = re.compile(r"<h[1-6]>(.*?)</h[1-6]>|<p><strong>([^<]*)</strong></p>")


def read_word_tables(path: Path, named_at: Place | None) -> list[CellGrid]:
    """Return the document's tables. As it has no lines, its rows are numbered from the top."""
    markup = _as_html(path, named_at).replace("</tr>", "</tr>\n")
    grids, depth, start, end = [], 0, 0, 0
    for tag in _TABLE_TAG.finditer(markup):
        start = start if depth else tag.start()
        depth += -1 if tag[1] else 1
        if not depth:
            place = Place(str(path), markup.count("\n", 0, start) + 1, 1)
            titles = [html_words(a or b)[0] for a, b in _TITLE.findall(markup, end, start)]
            _, rows = html_table(markup[start : tag.end()], place)
            grids.append(make_grid(Text("".join(titles[-1:]), place), rows))
            end = tag.end()
    if not any(grid.rows for grid in grids):
        mend = "put the entries in a table, with a header and a row for each"
        raise fault(Place(str(path)), f"this Word document has no table; {mend}")
    return [grid for grid in grids if grid.rows]


def _as_html(path: Path, named_at: Place | None) -> str:
    import mammoth

    content, where = io.BytesIO(read_bytes(path, named_at)), Place(str(path))
    try:
        parts = zipfile.ZipFile(content).infolist()
        if sum(p.file_size for p in parts if p.filename.endswith(".xml")) <= _MOST_UNPACKED:
            return str(mammoth.convert_to_html(content, convert_image=lambda image: []).value)
    except Exception:  # mammoth passes on whatever its zip and XML readers raise
        raise fault(where, "cannot read this as a Word document; save it again as .docx") from None
    raise fault(where, "this Word document is too long; copy its tables into a new one")
