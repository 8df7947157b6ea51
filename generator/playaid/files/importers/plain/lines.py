"""Splits a text into lines, and finds the roll or bullet that each starts with."""

import re
from collections.abc import Callable
from typing import NamedTuple

from playaid.files.importers.common.headings import totals_in
from playaid.model.rolls.ranges import RollRange, parse_spans
from playaid.model.tables import listed_row_numbers
from playaid.positions import Place, Text

_BULLET = re.compile(r"[-*•+] +")
_WORD_END = re.compile(r"[.):]?(?:\s+|$)|[.):](?=[^\W\d])")
_LEADER = re.compile(r"(?:[-–—:=|]|\.{2,}|…+)\s+")
_LONGEST_KEY = 32


class TextLine(NamedTuple):
    """One line of a text, with any roll or bullet that it starts with."""

    text: Text
    gap: bool  # an empty line stands above it
    prefix: str  # "#" for a Markdown heading, "-" for a bullet
    key: str = ""
    span: RollRange | None = None
    rest: str = ""
    nested: bool = False  # an item of a list within a row
    bold: bool = False


def _split(text: str) -> tuple[str, RollRange | None, str]:
    """Return the longest start of the line that is a roll, its range, and the rest of the line."""
    if not any(map(str.isdigit, text[:12])):
        return "", None, text
    for end in reversed([e for e in _WORD_END.finditer(text, 0, _LONGEST_KEY + 8) if e.start()]):
        key = text[: end.start()].removeprefix("(")
        # In `3 - 2 wolves` and `1 - Rain` the dash only leads to the text.
        if end.start() > _LONGEST_KEY or re.search(r"\s[-–—+]$|\.\d|\d [-–−]\d", key):
            continue
        spans = parse_spans(key)
        if spans and not (re.search(r"\s[-–—]\s", key) and spans[0].low > spans[0].high > 0):
            rest = text[end.end() :].lstrip()
            leader = _LEADER.match(rest)
            return (
                key,
                RollRange(spans[0].low, spans[-1].high),
                rest[leader.end() if leader else 0 :],
            )
    return "", None, text


def starts_with_roll(text: str) -> bool:
    return _split(text)[1] is not None


def read_lines(text: str, file: str, plain: Callable[[str], str]) -> list[TextLine]:
    """Return the lines of a text with their rolls. The function `plain` strips any markup."""
    lines, gap = [], True
    for number, typed in enumerate(text.rstrip().split("\n"), 1):
        words = typed.strip()
        if not words.strip("-=_*|: ") or not (words[0] == "#" or plain(words).strip()):
            gap = True
            continue
        place = Place(file, number, len(typed) - len(typed.lstrip()) + 1)
        if re.match(r"#+( |$)", words):
            lines.append(
                TextLine(Text(" ".join(plain(words.strip("# ")).split()), place), True, "#")
            )
        else:
            bullet = _BULLET.match(words)
            words = " ".join(plain(words[bullet.end() if bullet else 0 :]).split())
            line = TextLine(Text(words, place), gap, "-" if bullet else "", *_split(words))
            lines.append(line._replace(bold=typed.lstrip().startswith(("**", "__"))))
        gap = False
    return _nested(_bullets_numbered(lines))


def _bullets_numbered(lines: list[TextLine]) -> list[TextLine]:
    """Give rolls to bullets under a heading with dice, and to items that are all numbered `1.`"""
    for at, line in enumerate(lines):
        if line.span or line.prefix == "-":
            continue
        end = at + 1
        while end < len(lines) and (lines[end].prefix == "-" or lines[end].text[:3] == "1. "):
            end += 1
        margin = lines[min(at + 1, end - 1)].text.place.column + 1
        outer = [n for n in range(at + 1, end) if lines[n].text.place.column <= margin]
        items = [lines[n] for n in outer]
        if len(items) < 2 or all(item.span and item.prefix for item in items):
            continue
        totals = totals_in(line.text)
        if totals or not items[0].prefix or end - at == len(lines):
            numbers = listed_row_numbers(totals, len(items))
            for n, item, total in zip(outer, items, numbers, strict=True):
                rest = item.text if item.prefix else item.rest
                lines[n] = item._replace(key=str(total), span=RollRange(total, total), rest=rest)
    return lines


def _nested(lines: list[TextLine]) -> list[TextLine]:
    """Mark the items of a list within a row as that row's text, so that they are not rows too."""
    at, last = 0, None
    while at < len(lines):
        row, end = lines[at], at + 1
        if row.span:
            end = _end_of_nested(lines, at, follows=last == row.span.low - 1)
            last = row.span.high
        for n in range(at + 1, end):
            item = bool(lines[n].span or lines[n].prefix)
            lines[n] = TextLine(lines[n].text, False, "", nested=item)
        at = end
    return lines


def _end_of_nested(lines: list[TextLine], at: int, follows: bool) -> int:
    """Return the index after the last line that lies within the row `lines[at]`.

    `follows` says that this row's rolls run on from those of a row above.
    """
    row, end = lines[at], at + 1
    while end < len(lines) and _lies_within(lines[end], row, lines[end - 1]):
        end += 1
    after = lines[end].span if end < len(lines) else None
    if after and row.span and after.low == row.span.high + 1:
        return end
    if not follows:
        return at + 1  # it is no row, but a numbered title
    apart = (n for n in range(at + 1, end) if lines[n].gap and not _is_indented(lines[n], row))
    return next(apart, end)


def _lies_within(line: TextLine, row: TextLine, previous: TextLine) -> bool:
    """Return whether `line`, which comes after `previous`, is part of the text of `row`."""
    if line.prefix == "-":
        return _is_indented(line, row) or not row.prefix
    # Numbers that are set flush right are indented too.
    runs_on = line.span and row.span and line.span.low == row.span.high + 1
    runs_on = runs_on and (previous is row or not previous.span)
    belongs = not (line.prefix or runs_on) and bool(line.span or not line.gap)
    return belongs and _is_indented(line, row)


def _is_indented(line: TextLine, row: TextLine) -> bool:
    return line.text.place.column >= row.text.place.column + 2
