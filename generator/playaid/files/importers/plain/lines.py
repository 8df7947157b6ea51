"""The lines of a text, each with the roll that it starts with, if any."""

import re
from collections.abc import Callable
from typing import NamedTuple

from playaid.files.importers.common.headings import faces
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
    marked: str  # "#" for a Markdown heading, "-" for a bullet
    key: str = ""
    span: RollRange | None = None
    rest: str = ""
    nested: bool = False  # an item of a list within a row
    bold: bool = False


def _split(text: str) -> tuple[str, RollRange | None, str]:
    """The longest start of the line that is a roll, and the rest."""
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
    """The lines of a text, with their rolls. The function `plain` strips any markup."""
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
    """Bullets under a heading with dice take its totals, as do items that are all `1.`"""
    for at, line in enumerate(lines):
        if line.span or line.marked == "-":
            continue
        end = at + 1
        while end < len(lines) and (lines[end].marked == "-" or lines[end].text[:3] == "1. "):
            end += 1
        margin = lines[min(at + 1, end - 1)].text.place.column + 1
        outer = [n for n in range(at + 1, end) if lines[n].text.place.column <= margin]
        items = [lines[n] for n in outer]
        if len(items) < 2 or all(item.span and item.marked for item in items):
            continue
        totals = faces(line.text)
        if totals or not items[0].marked or end - at == len(lines):
            numbers = listed_row_numbers(totals, len(items))
            for n, item, total in zip(outer, items, numbers, strict=True):
                rest = item.text if item.marked else item.rest
                lines[n] = item._replace(key=str(total), span=RollRange(total, total), rest=rest)
    return lines


def _nested(lines: list[TextLine]) -> list[TextLine]:
    """A list within a row, bulleted or indented unlike the rows, is that row's text."""
    at, last = 0, None
    while at < len(lines):
        row, end = lines[at], at + 1
        if row.span:
            end = _within_end(lines, at, follows=last == row.span.low - 1)
            last = row.span.high
        for n in range(at + 1, end):
            item = bool(lines[n].span or lines[n].marked)
            lines[n] = TextLine(lines[n].text, False, "", nested=item)
        at = end
    return lines


def _within_end(lines: list[TextLine], at: int, follows: bool) -> int:
    """Where the lines within a row end. `follows` says that its rolls run on from a row above."""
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
    if line.marked == "-":
        return _is_indented(line, row) or not row.marked
    # Numbers that are set flush right are indented too.
    runs_on = line.span and row.span and line.span.low == row.span.high + 1
    runs_on = runs_on and (previous is row or not previous.span)
    belongs = not (line.marked or runs_on) and bool(line.span or not line.gap)
    return belongs and _is_indented(line, row)


def _is_indented(line: TextLine, row: TextLine) -> bool:
    return line.text.place.column >= row.text.place.column + 2
