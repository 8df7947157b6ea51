"""Finds the row of a list that is its header, and checks that row."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from playaid.errors import Problem, Problems, fault
from playaid.files.read.grids.cell_grid import CellGrid, apart, filled, how_to_rejoin, summarised
from playaid.files.read.lists.selection import squeezed
from playaid.mends import Advice, EditorAdvice, Example, RenameColumn
from playaid.messages import shown
from playaid.model.values import find_name, fold, numbered_names
from playaid.positions import Text

Rows = list[list[Text]]

_TITLE_ROWS = 20
_TITLES = frozenset({"name", "title"})
_FIRST_COLUMNS = _TITLES | {"card", "item"}
_SENTENCE = re.compile(r"\S+ \S+ .*[.!?]", re.DOTALL)
_NUMBERED = re.compile(r"\d+[.):]? ")
# Such as 3, +1, 1/2, 0.25, $4.50, 55%, 2d6+1 and 30 ft.
_AMOUNT = re.compile(r"[+−$€£¥-]{0,2}\d[\d.,/]*+(d\d+([+-]\d+)?|%| ?[€£]| [a-z]{1,3}\.?)?")


@dataclass(frozen=True)
class HeaderWords:
    """The names to look for in a header: `known` to the aid, and `in_pack` under its keys."""

    known: frozenset[str]
    in_pack: frozenset[str]

    @classmethod
    def of(cls, known: Collection[str], in_pack: Collection[str]) -> "HeaderWords":
        return cls(frozenset(map(squeezed, known)), frozenset(map(squeezed, in_pack)))

    @property
    def usual(self) -> frozenset[str]:
        """All those names, and the common names of a first column."""
        return self.known | self.in_pack | _FIRST_COLUMNS


def count_matches(row: list[Text], words: frozenset[str]) -> int:
    """Return how many of `words` are cells of the row."""
    return len({squeezed(text) for text in row if len(text) < 100} & words)


def is_amount(text: str) -> bool:
    """Tell whether `text` is a number, a price, a measure or dice."""
    return bool(_AMOUNT.fullmatch(text))


def find_header(rows: Rows, words: HeaderWords) -> int:
    """Return the index of the header. Any rows above it are titles and remarks."""
    top = rows[:_TITLE_ROWS]
    if any(named := [count_matches(row, words.in_pack) for row in top]):
        # A title may be the same word as a column's name.
        return max(range(len(top)), key=lambda n: (named[n], _fits_rows_below(rows, n), -n))
    known = [count_matches(row, words.known) for row in top]
    best = known.index(max(known))
    if known[best] > 1:
        return best
    widths = [len(filled(row)) for row in top]
    if max(widths) == 1:
        return _header_of_one_column(top, words)
    # One known word may be data, unless the rows are wider from there on than above it.
    if known[best] and widths[best] > (above := max(widths[:best], default=0)):
        lone = widths[best] == 1 and not _fits_rows_below(rows, best)
        if not lone and (above < 2 or _mostly_wider(rows[best + 1 :], above)):
            return best
    first = _first_wide_row(rows, widths, words)
    return (
        first if count_matches(rows[first], words.usual) else _row_with_a_name(rows, widths, first)
    )


def _row_with_a_name(rows: Rows, widths: list[int], first: int) -> int:
    """Return the index of the only row with `Name`, if it is just below `first`; else `first`."""
    named = [
        n for n in range(first + 1, len(widths)) if count_matches(rows[n], frozenset({"name"}))
    ]
    if len(named) != 1 or named[0] > first + 3 or named[0] == len(rows) - 1:
        return first
    fit = widths[named[0]] >= max(widths) and not any(map(is_amount, rows[named[0]]))
    return named[0] if fit else first


def _fits_rows_below(rows: Rows, n: int) -> bool:
    """Tell whether row `n` is as wide as most of the rows below it."""
    return not _mostly_wider(rows[n + 1 :], len(filled(rows[n])))


def _mostly_wider(rows: Rows, width: int) -> bool:
    """Tell whether at least half of the first rows have more than `width` columns."""
    sample = rows[:_TITLE_ROWS]
    margin = min((row.index(filled(row)[0]) for row in sample), default=0)
    return bool(sample) and 2 * sum(any(row[margin + width :]) for row in sample) >= len(sample)


def _header_of_one_column(top: Rows, words: HeaderWords) -> int:
    """Return the index of the header in a list of one column.

    Any word may be an entry, so a later row needs more evidence than a likely word.
    """
    if count_matches(top[0], words.usual):
        return 0
    for n in range(1, min(4, len(top) - 1)):
        spaced = apart(top[n - 1], top[n])
        if count_matches(top[n], words.usual if spaced else _TITLES if n == 1 else frozenset()):
            return n
        # In a roster, nobody is called by the name of one of the game's columns.
        if "name" in words.known and count_matches(top[n], words.known):
            return n
    return 0


def _first_wide_row(rows: Rows, widths: list[int], words: HeaderWords) -> int:
    """Return the index of the first row that has several cells and is not a remark."""
    for n, row in enumerate(rows[: len(widths) - 1]):
        first = filled(row)[0]
        remark = first.endswith(":") or first.startswith(("# ", "//"))
        if widths[n] == 1 or remark or _is_preamble(rows, widths, n):
            continue
        if n == 0 or (n <= 3 and count_matches(row, words.usual)):
            return n
        # Otherwise this may be one column, in which a comma has split an entry.
        headed = widths[0] == 1 and count_matches(rows[0], _TITLES)
        return n if _mostly_wider(rows[n + 1 :], 1) and not headed else 0
    return 0


def _is_preamble(rows: Rows, widths: list[int], start: int) -> bool:
    """Tell whether narrow rows such as `Author, Ann` start here, set apart from a wider table."""
    for n in range(start, min(start + 6, len(widths) - 2)):
        if apart(rows[n], rows[n + 1]):
            narrow = max(widths[start : n + 1]) <= 2 < widths[n + 1]
            return narrow and _mostly_wider(rows[n + 2 :], 2)
    return False


def check_reading(grid: CellGrid, start: int, words: HeaderWords, problems: Problems) -> None:
    """Report or note that another row could as well be the header, and say how to choose."""
    first, *below = grid.rows
    if count_matches(grid.rows[start], words.in_pack) or not below or len(filled(first)) > 1:
        return
    title, second = filled(first)[0], filled(below[0])
    doubtful = start == 1 and grid.doubtful and not apart(first, second)
    if doubtful and len(second) == 2 and not count_matches(second, words.usual):
        raise fault(
            title,
            f"{shown(title)} could be a title or the header of one column; put an empty line "
            "below a title, or quotes round text that holds a comma",
        )
    if (
        start == 0
        and not count_matches(first, words.usual)
        and all(len(filled(r)) == 1 for r in below)
    ):
        problems.note(
            title,
            f"{shown(title)} is read as the header of one column; if it is an entry, put `Name` "
            "above it",
            EditorAdvice("list that under `columns`", when="if another row is the header"),
        )


def check_header(
    header: list[Text], body: Rows, words: HeaderWords, separator: str, problems: Problems
) -> None:
    """Report a header that looks like data, repeats a name, lacks one, or has no rows below."""
    if not body:
        problems.add(header[0], "there are no rows below this header; add one for each entry")
    if not count_matches(header, words.known | words.in_pack) and _is_data(header, body, words):
        names = ", ".join(["Name", *(f"Column {n + 1}" for n in range(1, len(header)))])
        problems.add(
            header[0],
            "this row looks like data",
            Advice("add a header that names the columns"),
            EditorAdvice("name them in the pack"),
            Example(f"header: [{names}]"),
            EditorAdvice("list its names under `columns`", when="if this row is the header"),
        )
        return
    seen: dict[str, Text] = {}
    for index, name in enumerate(header):
        if not name:
            unnamed = [_unnamed(row[index], header, separator) for row in body if row[index]]
            problems += summarised(unnamed, len(body))
        elif (first := seen.setdefault(fold(name), name)) is not name:
            where = f"columns {first.place.column} and {name.place.column}"
            free = next(n for n in numbered_names(name, " ") if not find_name(n, header))
            problems.add(name, f"{where} are both called {shown(name)}", RenameColumn(name, free))


def _is_data(header: list[Text], body: Rows, words: HeaderWords) -> bool:
    """Tell whether the header has numbers, sentences or words like those in the rows below it."""
    numbers = [int(name) for name in header if re.fullmatch("[0-9]{1,9}", name)]
    if numbers:
        return not _is_scale(numbers, named=bool(count_matches(header, words.usual)))
    if count_matches(header[:1], words.usual) or count_matches(header, _TITLES):
        return False
    sample = [row for row in body[:200] if row != header]
    columns = [filled(column) for column in zip(*sample, strict=True)]
    amounts = [name for name in header if is_amount(name)]
    ranges = len(amounts) > 2 and len(amounts) == len(header) - 1 and _one_unit(amounts)
    for name, cells in zip(header, columns, strict=False):
        if name and cells and not ranges and _is_like(name, cells, alone=len(header) == 1):
            return True
    return False


def _is_like(name: Text, cells: list[Text], alone: bool) -> bool:
    """Tell whether a column's name looks like one of its cells. `alone` means the only column."""
    if is_amount(name):
        # Dice may head a column of rolls.
        return all(is_amount(cell) and ("d" in cell or "d" not in name) for cell in cells)
    if alone and _NUMBERED.match(name):
        return 2 * sum(bool(_NUMBERED.match(cell)) for cell in cells) >= len(cells)
    if _SENTENCE.fullmatch(name):
        return 2 * sum(cell[-1] == name[-1] for cell in cells) > len(cells)
    return not alone and name in cells


def _one_unit(amounts: list[Text]) -> bool:
    """Tell whether the amounts are different numbers of one unit, as `10 m` and `20 m` are."""
    units = {amount.lstrip("0123456789") for amount in amounts}
    return len(units) == 1 and len(set(amounts)) == len(amounts)


def _is_scale(numbers: list[int], named: bool) -> bool:
    """Tell whether the numbers could head columns, as levels 1, 2, 3 or ranges 10, 25, 50 do."""
    steps = {high - low for low, high in pairwise(numbers)}
    if not steps or min(steps) < 1:
        return False
    even = len(steps) == 1 and (len(numbers) > 2 or numbers[:2] in ([0, 1], [1, 2]))
    return named or even or (len(numbers) > 2 and all(n % 5 == 0 for n in numbers))


def _unnamed(text: Text, header: list[Text], separator: str) -> Problem:
    return Problem(
        text.place,
        f"{shown(text)} is in column {text.place.column}, which has no name in the header on "
        f"line {header[0].place.line}; name the column{how_to_rejoin(separator)}",
    )
