"""Reads text whose cells are separated by commas, semicolons, tabs or pipes.

The `csv` module would drop the quotes of `"Big" Joe`, and cannot say where a quote was left open.
"""

import re
from collections import Counter
from collections.abc import Iterator

from playaid.errors import PlayaidError, fault
from playaid.files.read.grids.cell_grid import MOST_CELLS, CellGrid, check_size, make_grid
from playaid.model.text.cell_text import cell
from playaid.positions import Place, Text

_SEPARATORS = "\t;|,"  # on equal evidence, the one least likely to be punctuation
_NONE = "\0"  # for a file of one column
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_RULED = re.compile(r"[-=+][-=+ ]{2,}| *[-=]{3,} *|```\w*")
_ONE_COLUMN = re.compile(r"(name|title|card|item|result) *\n", re.IGNORECASE)
_NO_FORMULA = re.compile(r"\A'(?=[=+@-])")  # the apostrophe that keeps a cell from being a formula
_SAMPLE = 20_000


def read_separated(text: str, file: str, one_column: bool = False) -> CellGrid:
    """Read `text` as a grid. With `one_column`, do not look for a separator."""
    text = text.replace(_NONE, "")
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        separator = (not one_column and find_separator(text)) or _NONE
    grid = make_grid("", _rows(text, separator, file))
    sample = text[:_SAMPLE]
    doubtful = sample.count(separator) == sample.count(separator + " ")
    return grid._replace(doubtful=doubtful, separator=separator.strip(_NONE))


def _rows(text: str, separator: str, file: str) -> Iterator[list[Text]]:
    cells = 0
    for line, fields in _records(text, separator, file):
        cells += len(fields)
        check_size(cells, Place(file, line))
        if not all(map(_RULED.fullmatch, fields)):
            typed = (_NO_FORMULA.sub("", field) for field in fields)
            yield [cell(field, Place(file, line, n)) for n, field in enumerate(typed, 1)]


def find_separator(text: str) -> str | None:
    """Return the separator that splits the rows most evenly, or None for a single column."""
    sample = text.lstrip()[:_SAMPLE]
    scores = {sign: _evenness(sample, sign) for sign in _SEPARATORS if sign in sample}
    best = max(scores, key=scores.__getitem__, default=None)
    if best and scores[best][0]:
        return best
    # Punctuation has a space after it.
    return "," if re.search(r",[^\s\d]|\D,\d", sample) else None


def _evenness(sample: str, separator: str) -> tuple[int, int]:
    """Score a separator: by how evenly it splits rows, then by how unlike punctuation it is."""
    widths, tight, rows = [], 0, 0
    try:
        for _, fields in _records(sample, separator, "", trim=False):
            rows += 1
            if len(fields) > 1:
                widths.append(len(fields))
                tight += not fields[1].startswith(" ") or fields[0].endswith(" ")
            elif fields[0].startswith("#"):
                rows -= 1
    except PlayaidError:
        pass  # The sample may end inside a quote; a real fault is reported from the whole text.
    in_first_line = separator in sample.partition("\n")[0]
    if not tight and _ONE_COLUMN.match(sample):
        return 0, 0
    if not widths or (len(widths) * 2 < rows and not in_first_line and tight < 2):
        return 0, 0
    return len(widths) + max(Counter(widths).values()), tight


def _records(
    text: str, separator: str, file: str, trim: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that is not empty, as its first line and its fields."""
    sign = re.escape(separator)
    empty_rows = re.compile(rf"[\s{sign}]*\n")
    field = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{sign}\n])|[^{sign}\n]*+')
    text += "\n"
    position, line = 0, 1
    while True:
        if skipped := empty_rows.match(text, position):
            line += text.count("\n", position, skipped.end())
            position = skipped.end()
        if position >= len(text):
            return
        end = text.index("\n", position)
        typed = text[position:end]
        if '"' in typed:
            fields, end = _quoted_fields(text, position, field, Place(file, line))
        else:
            fields = (typed.rstrip(separator) if trim else typed).split(separator, MOST_CELLS)
        yield line, fields
        line += text.count("\n", position, end) + 1
        position = end + 1


def _quoted_fields(
    text: str, position: int, field: re.Pattern[str], place: Place
) -> tuple[list[str], int]:
    """Return the fields of the row that starts at `position`, and where the row ends."""
    fields: list[str] = []
    while found := field.match(text, position):
        if found[1] is None and found[0].lstrip().startswith('"') and found[0].count('"') % 2:
            raise fault(
                place._replace(column=len(fields) + 1),
                "this cell opens a quote that is not closed at its end; close it, and double "
                "any quote inside it",
            )
        fields.append(found[0] if found[1] is None else found[1].replace('""', '"'))
        check_size(len(fields), place)
        position = found.end() + 1
        if text[found.end()] == "\n":
            break
    return fields, position - 1
