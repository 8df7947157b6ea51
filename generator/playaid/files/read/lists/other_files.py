"""Refuses files that are not lists, such as XML, code, prose and Markdown notes.

Any text can be read as one column with an entry on each line, which would make a card of each line.
"""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from playaid.errors import PlayaidError, fault
from playaid.files.read.grids.cell_grid import CellGrid, filled
from playaid.files.read.lists.headers import HeaderWords, count_matches
from playaid.positions import Place, Text

_WHAT_IS_READ = (
    "lists are read from CSV, workbooks (xlsx, ods, xls), Word tables (docx), YAML and JSON, "
    "with a row for each entry, and from Markdown with a table or a heading for each entry"
)
_KINDS_BY_ENDING = {
    ".pdf": "a PDF",
    **dict.fromkeys([".doc", ".odt", ".rtf", ".pages"], "a word processor's document"),
    **dict.fromkeys([".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"], "a picture"),
    **dict.fromkeys([".zip", ".rosz", ".gz", ".7z"], "an archive"),
}
_SPREADSHEET_ENDINGS = (".csv", ".tsv")
_TEXT_ENDINGS = ("", ".txt", ".text", ".md", ".markdown", ".list", ".lst", ".dat", ".tab")
_SAMPLE_LINES = 200
_LONGEST_ENTRY = 200  # characters; a longer line is a paragraph
_SHORTEST_WRAPPED = 50  # characters of a line that an editor wrapped

_TAG = re.compile(r"\s*<[?!/]?[A-Za-z-]")
_JSON = re.compile(r'\s*+(\[\s*+)?\{\s*+"|\s*+\[\s*+["\[]')
_HEADING = re.compile(r"#{1,6} ")
_BULLET = re.compile(r"\s*[-*+•] ")
_FIELD = re.compile(r"[\s*_>-]*+([^\W\d][\w ]{0,24})[*_]*:[*_]*(\s|$)")
_CODE = re.compile(
    r"[;{}]\s*$|\):\s*$|^\s*+([\w.]++ ?= ?\S|[\w.]++\(.*\)$|\\\w|#?![\w/]|#include|import \w)"
)
_SENTENCE_BREAK = re.compile(r"\w\w[.!?] +[A-Z]")


class NotAListError(PlayaidError):
    """The file is of a kind that holds no list."""


def not_a_list(path: Path, kind: str, advice: str = _WHAT_IS_READ) -> PlayaidError:
    """Return the error for a file that is `kind`, such as "a PDF"."""
    wrong = f"this is {kind}, not a list that playaid reads; {advice}"
    return NotAListError(*fault(Place(str(path)), wrong).problems)


def check_ending(path: Path) -> None:
    """Refuse a folder, or a file whose name says that it holds neither text nor a workbook."""
    if kind := "a folder" if path.is_dir() else _KINDS_BY_ENDING.get(path.suffix.lower()):
        raise not_a_list(path, kind)


def check_text(path: Path, text: str, grid: CellGrid | None, words: HeaderWords) -> None:
    """Refuse text that is plainly not a list. `grid` is the text read as CSV, if it could be."""
    lines = text.strip().split("\n")[:_SAMPLE_LINES]
    used = [line for line in lines if line.strip()]
    is_spreadsheet = path.suffix.lower() in _SPREADSHEET_ENDINGS
    if _TAG.match(text) and (text.rstrip().endswith(">") or _share(used, _TAG.match) > 0.5):
        raise not_a_list(path, "XML or HTML")
    if _JSON.match(text) and text.rstrip().endswith(("]", "}")):
        raise fault(Place(str(path)), "this looks like JSON; end the file's name in `.json`")
    if not used or (grid and _is_plainly_a_list(grid, is_spreadsheet, words)):
        return
    if not is_spreadsheet and _share(used, _CODE.search) > 1 / 3:
        raise not_a_list(path, "code")
    if not is_spreadsheet and path.suffix.lower() not in _TEXT_ENDINGS:
        raise not_a_list(path, f"a {path.suffix} file")
    if _is_markdown_document(used):
        raise not_a_list(path, "a Markdown document with no table")
    if is_spreadsheet:
        return
    if _is_fields(used) or len({len(line) - len(line.lstrip()) for line in used[1:]}) > 1:
        advice = f"{_WHAT_IS_READ}; if it is YAML, end its name in `.yaml`"
        raise not_a_list(path, "an outline or a set of named fields", advice)
    advice = f"{_WHAT_IS_READ}; if each line is an entry, put `Name` on a line above them"
    if _is_prose(lines):
        raise not_a_list(path, "running text", advice)


def check_not_stat_blocks(
    path: Path, text: str, tables: list[CellGrid], words: HeaderWords
) -> None:
    """Refuse a Markdown document whose tables are each one nameless row of a creature's figures."""
    others = [
        line for line in text.split("\n") if line.strip("># ") and not re.search("[|#]", line)
    ]
    if len(others) > 1 and all(
        len(t.rows) == 2 and not count_matches(t.rows[0], words.usual) for t in tables
    ):
        raise not_a_list(path, "a Markdown document whose tables each have one row")


def without_bullets(grid: CellGrid) -> CellGrid:
    """Take the bullets off a list of one column in which every entry has one."""
    if not grid.rows[1:] or not all(len(r) == 1 and _BULLET.match(r[0]) for r in grid.rows[1:]):
        return grid
    rows = [[Text(re.sub(r"^([-*+•]|#+) +", "", text), text.place)] for (text,) in grid.rows]
    return grid._replace(rows=rows)


def _share(lines: list[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(line)) for line in lines) / len(lines)


def _is_plainly_a_list(grid: CellGrid, is_spreadsheet: bool, words: HeaderWords) -> bool:
    """Tell whether the grid starts with a usual header, or has even columns."""
    rows = grid.rows[:_SAMPLE_LINES]
    if not rows or count_matches(rows[0], words.usual):
        return True
    if is_spreadsheet and len(rows[0]) > 1 and not grid.doubtful:
        return True
    ((width, count),) = Counter(len(filled(row)) for row in rows).most_common(1)
    return width > 1 and count * 3 >= len(rows) * 2


def _is_markdown_document(lines: list[str]) -> bool:
    """Tell a document from a list that has one heading over its entries, or a fence round it."""
    fences = [n for n, line in enumerate(lines) if line.startswith(("```", "~~~"))]
    has_front_matter = lines[0].strip() == "---" and _FIELD.match("".join(lines[1:2]))
    if has_front_matter or fences not in ([], [0, len(lines) - 1]):
        return True
    if any(_HEADING.match(line) and not _HEADING.match(above) for above, line in pairwise(lines)):
        return True
    body = [line for line in lines if not _HEADING.match(line)]
    return 0 < len(body) < len(lines) and 0 < _share(body, _BULLET.match) < 1


def _is_fields(lines: list[str]) -> bool:
    """Tell whether the lines are mostly like `Hits: 9`, and not entries like `Fog: Move less`."""
    fields = [found for line in lines if (found := _FIELD.match(line))]
    if len(fields) < 2 or len(fields) * 2 < len(lines):
        return False
    values = [found.string[found.end() :] for found in fields]
    is_repeated = len({found[1] for found in fields}) < len(fields)
    has_figures = _share(values, re.compile(r"[+-]?\d+\s*$").match) >= 0.5
    return is_repeated or has_figures or (fields[0].string == lines[0] and bool(values[0]))


def _is_prose(lines: list[str]) -> bool:
    """Tell whether the lines are paragraphs, or sentences that were wrapped in the middle."""
    used = [line for line in lines if line.strip()]
    wrapped = sum(
        len(line) >= _SHORTEST_WRAPPED and line[-1] not in ".!?" and below[:1].islower()
        for line, below in pairwise(lines)
    )
    if wrapped * 4 >= len(used) and any(line.endswith(".") for line in used):
        return True
    if _share(used, lambda line: len(line) > _LONGEST_ENTRY) >= 1 / 3:
        return True
    is_spaced = len(lines) >= 2 * len(used) - 1
    return is_spaced and _share(used, _SENTENCE_BREAK.search) >= 0.5
