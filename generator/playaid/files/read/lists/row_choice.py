"""Applies a pack's `only` and `sort`, which choose among a list's rows and put them in order."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from playaid.errors import Problems, fault
from playaid.messages import shown, suggestion
from playaid.model.bestiary import name_words, plain_word, vocabulary
from playaid.model.values import fold
from playaid.positions import Text, place_of

_Row = dict[str, Any]
FindColumn = Callable[[str], str]  # gives the header that a name in the pack means, or raises

_NUMBER = r"[+-]?\d{1,15}(?:/[1-9]\d{0,3}|\.\d{1,9})?"
_AMOUNT = re.compile(rf"[$€£¥]? ?({_NUMBER})(?!\d*d\d)")
_AT_MOST = re.compile(rf"(?:<=|≤|up to|at most) ?({_NUMBER})|({_NUMBER}) or (?:less|lower|fewer)")
_AT_LEAST = re.compile(rf"(?:>=|≥|at least) ?({_NUMBER})|({_NUMBER})(?:\+| or (?:more|higher))")
_BELOW = re.compile(rf"(?:<|under|below|less than) ?({_NUMBER})")
_ABOVE = re.compile(rf"(?:>|over|above|more than) ?({_NUMBER})")
_BETWEEN = re.compile(rf"({_NUMBER})(?: ?(?:[-–]|to) ?({_NUMBER}))?")
_DESCENDING = re.compile(r"-(.+)|(.+?),? (?:descending|desc|down|highest first)", re.IGNORECASE)
_SIGNS = str.maketrans({"½": "1/2", "¼": "1/4", "⅛": "1/8", "−": "-"})


def chosen_rows(rows: list[_Row], only: Any, column: FindColumn, problems: Problems) -> list[_Row]:
    """Return the rows that `only` asks for. Rows that it lists by name come in its order."""
    if not isinstance(only, Mapping):
        return _named_rows(rows, only)
    every = rows
    for name, wanted in only.items():
        header = column(name)
        options = wanted if isinstance(wanted, list) else [wanted]
        tests = [_test(option, header, every) for option in options]
        cells = {word: any(t(word) for t in tests) for r in rows for word in _words(r.get(header))}
        wordy = [cell for cell, passes in cells.items() if not passes and _amount(cell) is None]
        if wordy and any(map(_number_test, options)):
            why = f"{shown(name)} is no number, such as {shown(wordy[0])}"
            problems.note(name, f"left out the rows whose {why}; to keep them, list that word too")
        rows = [row for row in rows if any(cells[word] for word in _words(row.get(header)))]
        if not rows:
            raise fault(name, f"no row is left once {shown(name)} is tested; loosen `only`")
    return rows


def _named_rows(rows: list[_Row], names: Sequence[str]) -> list[_Row]:
    headers = {fold(header): header for row in rows for header in row}
    usual = (headers[name] for name in vocabulary().columns["name"] if name in headers)
    header = next(usual, next(iter(rows[0])))
    by_name: dict[tuple[str, ...], list[_Row]] = {}
    for row in rows:
        by_name.setdefault(name_words(" ".join(_words(row.get(header)))), []).append(row)
    for name in names:
        if name_words(name) not in by_name:
            known = [word for row in rows for word in _words(row.get(header))]
            raise fault(name, f"the list has no {shown(name)}", suggestion(name, known))
    return [row for key in dict.fromkeys(map(name_words, names)) for row in by_name[key]]


def _words(cell: Any) -> list[str]:
    """Return the values in a cell. Of a record, that is its name or its value."""
    if isinstance(cell, dict):
        return _words(cell.get("name") or cell.get("value"))
    if isinstance(cell, list):
        return [word for part in cell for word in _words(part)]
    return [] if cell in (None, "") else [str(cell)]


def _amount(text: str) -> Fraction | None:
    """Return the number that a cell such as `3rd`, `1/4` or `1,200 gp` starts with."""
    bare = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.translate(_SIGNS))
    found = _AMOUNT.match(re.sub(r"(?<=\d),(?=\d)", ".", bare))
    return Fraction(found[1]) if found else None


def _number_test(wanted: str) -> Callable[[Fraction], bool] | None:
    typed = wanted.lower().translate(_SIGNS).strip()
    for pattern, holds in (
        (_AT_MOST, Fraction.__le__),
        (_AT_LEAST, Fraction.__ge__),
        (_BELOW, Fraction.__lt__),
        (_ABOVE, Fraction.__gt__),
    ):
        if found := pattern.fullmatch(typed):
            limit = Fraction(found[found.lastindex or 0])
            return lambda amount: bool(holds(amount, limit))
    if found := _BETWEEN.fullmatch(typed):
        low, high = Fraction(found[1]), Fraction(found[2] or found[1])
        return lambda amount: low <= amount <= high
    return None


def _test(wanted: str, header: str, rows: list[_Row]) -> Callable[[str], bool]:
    """Return the test that `wanted` sets for a cell: a range of numbers, or words that it has."""
    cells = list(dict.fromkeys(word for row in rows for word in _words(row.get(header))))
    if in_range := _number_test(wanted):
        return lambda cell: (amount := _amount(cell)) is not None and in_range(amount)

    def has_words(cell: str) -> bool:
        return name_words(wanted) in map(name_words, [cell, *re.split("[,;/()]", cell)])

    if not any(map(has_words, cells)):
        raise fault(wanted, f"no {shown(header)} is {shown(wanted)}", suggestion(wanted, cells))
    return has_words


def sorted_rows(rows: list[_Row], keys: Sequence[str], column: FindColumn) -> list[_Row]:
    """Return the rows in the order of these columns. Rows with an empty cell come last."""
    for key in reversed(keys):
        down = _DESCENDING.fullmatch(key)
        header = column(Text(down[1] or down[2], place_of(key)) if down else key)
        filled = [row for row in rows if _words(row.get(header))]
        filled.sort(key=lambda row: _rank(_words(row[header])[0]), reverse=bool(down))
        rows = filled + [row for row in rows if not _words(row.get(header))]
    return rows


def _rank(cell: str) -> tuple[Fraction | float, list[str]]:
    """Return what a cell is sorted by: words before numbers, and `Room 2` before `Room 10`."""
    amount = _amount(cell)
    if amount is not None and " " not in cell:  # `3rd` ties with `3`
        return amount, []
    parts = [part.zfill(15) if part.isdecimal() else part for part in re.split(r"(\d+)", cell)]
    return -math.inf if amount is None else amount, list(map(plain_word, parts))
