"""Text pasted from a book, and numbered lists in notes."""

import re
from collections.abc import Callable
from typing import NamedTuple

from generator.reading.importers.labels import faces, heads_results, heads_rolls, read_heading
from generator.reading.importers.reading import Draft, Reading
from generator.reading.problems import Place, Text, shown
from generator.reading.ranges import Span, parse_spans

_BULLET = re.compile(r"[-*•+] +")
_WORD_END = re.compile(r"[.):]?(?:\s+|$)|[.):](?=[^\W\d])")
_LEADER = re.compile(r"(?:[-–—:=|]|\.{2,}|…+)\s+")
_LONGEST_KEY = 32


class _Line(NamedTuple):
    text: Text
    gap: bool  # an empty line stands above it
    marked: str  # "#" for a Markdown heading, "-" for a bullet
    key: str = ""
    span: Span | None = None
    rest: str = ""


def _split(text: str) -> tuple[str, Span | None, str]:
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
            return key, Span(spans[0].low, spans[-1].high), rest[leader.end() if leader else 0 :]
    return "", None, text


def starts_with_roll(text: str) -> bool:
    return _split(text)[1] is not None


def _lines(text: str, file: str, plain: Callable[[str], str]) -> list[_Line]:
    lines, gap = [], True
    for number, typed in enumerate(text.rstrip().split("\n"), 1):
        words = typed.strip()
        if not words.strip("-=_*|: "):
            gap = True
            continue
        place = Place(file, number, len(typed) - len(typed.lstrip()) + 1)
        if re.match(r"#+( |$)", words):
            lines.append(_Line(Text(plain(words.strip("# ")), place), True, "#"))
        else:
            bullet = _BULLET.match(words)
            words = " ".join(plain(words[bullet.end() if bullet else 0 :]).split())
            lines.append(_Line(Text(words, place), gap, "-" if bullet else "", *_split(words)))
        gap = False
    return lines


def read_pasted(
    text: str, reading: Reading, plain: Callable[[str], str] | None = None, need_dice: bool = False
) -> list[Draft]:
    """`plain` strips Markdown. With `need_dice`, a list counts only under a heading with dice."""
    reading.check_rows(text.strip().count("\n") // 2)  # a row may take two lines, or have a gap
    drafts = []
    loose: list[_Line] = []
    lines = _bullets_numbered(_lines(text, reading.file, plain or str))
    at = 0
    while at < len(lines):
        if not _opens_table(lines, at):
            loose.append(lines[at])
            at += 1
            continue
        draft = _headed(loose, lines[at].text.place, reading, quiet=bool(plain))
        end = _table_end(lines, at)
        if need_dice and not draft.roll:
            reading.skip(lines[at].text, "a list whose heading names no dice")
        else:
            drafts.append(
                _with_rows(draft, lines[at:end], loose[-1].text if loose else "", reading)
            )
        loose, at = [], end
    for line in [] if plain else loose:
        reading.skip(line.text)
    return drafts


def _bullets_numbered(lines: list[_Line]) -> list[_Line]:
    """Bullets under a heading with dice take its totals, as do items that are all `1.`"""
    for at, line in enumerate(lines):
        if line.span or line.marked == "-":
            continue
        end = at + 1
        while end < len(lines) and (lines[end].marked == "-" or lines[end].text[:3] == "1. "):
            end += 1
        items = lines[at + 1 : end]
        if len(items) < 2 or all(item.span and item.marked for item in items):
            continue
        totals = faces(line.text)
        if totals or not items[0].marked or len(items) + 1 == len(lines):
            numbers = totals if len(totals) == len(items) else range(1, len(items) + 1)
            for n, item, total in zip(range(at + 1, end), items, numbers, strict=True):
                rest = item.text if item.marked else item.rest
                lines[n] = item._replace(key=str(total), span=Span(total, total), rest=rest)
    return lines


def _next_row(lines: list[_Line], at: int) -> _Line | None:
    for line in lines[at + 1 : at + 40]:
        if line.span or line.marked == "#":
            return line if line.span else None
    return None


def _opens_table(lines: list[_Line], at: int) -> bool:
    """A year or a page number opens a line of prose; a table has a second row, or dice above."""
    span, following = lines[at].span, _next_row(lines, at)
    if span is None:
        return False
    if at and heads_rolls(lines[at - 1].text):
        return True
    if following is None or following.span is None:
        return False
    return span.low < following.span.low or abs(span.low - following.span.high) <= 1


def _table_end(lines: list[_Line], start: int) -> int:
    """A table runs until its rolls start again under a title, or until a heading."""
    first, last, end = lines[start].span, start, len(lines)
    assert first
    for at in range(start + 1, len(lines)):
        line = lines[at]
        titled = at > last + 1 and (lines[last].rest or at > last + 2)
        new_dice = titled and _heads_table(lines[at - 1], line)
        again = line.span and line.span.low <= max(first.low, 1) and line.key.strip("0")
        restarts = (
            again and last > start and (titled or line.gap) and not _is_wrapped(lines, last, at)
        )
        if line.marked == "#" or new_dice or restarts:
            end = at
            break
        last = at if line.span else last
    return _last_row_end(lines, last, end)


def _heads_table(line: _Line, row: _Line) -> bool:
    totals = faces(line.text)
    if not row.span or line.span or not totals:
        return False
    return row.span.low <= totals[0] and (row.span.low <= 1 or line.gap)


def _last_row_end(lines: list[_Line], last: int, end: int) -> int:
    """Lines after the last roll are its text, up to a new paragraph or the next table's title."""
    if end < len(lines) and lines[end].span and end > last + 1:
        end -= 1
        heading = read_heading(lines[end].text)
        untitled = not heading.words or heads_results(heading.words)
        end -= untitled and end > last + 1 and lines[end - 1].text[:1].isupper()
    at = last + 1 + (not lines[last].rest)
    while at < end and (not lines[at].gap or lines[at].text[:1].islower()):
        at += 1
    return max(min(at, end), last + 1)


def _is_wrapped(lines: list[_Line], row: int, at: int) -> bool:
    """Whether a line that starts with a number is only more of the row's text.

    It is if the rolls run on without it, and the row lacked text or the line reads as its middle.
    """
    before, line, following = lines[row], lines[at], _next_row(lines, at)
    assert before.span and line.span
    if following and following.span:
        runs_on = following.span.low == before.span.high + 1
    else:
        runs_on = line.span.low != before.span.high + 1 and bool(line.key.strip("0"))
    lacks_text = at == row + 1 and not before.rest
    mid_sentence = line.rest[:1].islower() and before.rest[:1].isupper() and not line.gap
    return runs_on and (lacks_text or (mid_sentence and line.text.startswith(f"{line.key} ")))


def _headed(loose: list[_Line], place: Place, reading: Reading, quiet: bool) -> Draft:
    """The dice and the title, from the lines above the first row."""
    marks = [n for n, line in enumerate(loose) if line.marked == "#"]
    near = [line.text for line in loose[marks[-1] if marks else 0 :] if line.text]
    draft, used = Draft(place), []
    for text in reversed(near):
        heading = read_heading(text)
        if heading.dice and not draft.roll:
            draft.roll, draft.modifier = Text(heading.dice, text.place), heading.modifier
            draft.place = text.place
            used.append(text)
        words = re.sub(r"(?i)^(roll|die|dice) ", "", heading.words)
        sentence = len(words) > 60 or words.endswith(".")
        if words and not (draft.title or sentence or heads_results(words)):
            draft.title = words
            used.append(text)
    for line in [] if quiet else loose:
        if line.text not in used and not heads_rolls(line.text):
            reading.skip(line.text)
    draft.names = [draft.title]
    return draft


def _with_rows(draft: Draft, lines: list[_Line], heading: str, reading: Reading) -> Draft:
    texts: list[list[str]] = []
    row = 0
    for at, line in enumerate(lines):
        if line.span and (at == 0 or not _is_wrapped(lines, row, at)):
            draft.keys.append(Text(line.key, line.text.place))
            texts.append([line.rest] if line.rest else [])
            row = at
            continue
        if line.text == heading:
            continue  # repeated on a new page
        if line.span:
            reading.note(line.text, f"took {shown(line.text)} as text of the row above")
        texts[-1].append(line.text)
    if not any(texts[:-1]) and len(texts[-1]) == len(texts):  # the columns came one after the other
        texts = [[text] for text in texts[-1]]
    draft.rows = [[Text(_joined(t), key.place)] for key, t in zip(draft.keys, texts, strict=True)]
    _unfold(draft)
    return draft


def _joined(lines: list[str]) -> str:
    """A hyphen at a line's end stays, as it may belong to the word."""
    text = re.sub(r"(?<=\w-)\n|\xad\n", "", "\n".join(lines))
    return text.replace("\n", " ")


def _unfold(draft: Draft) -> None:
    """A table set in two halves pastes as `1 Rain 4 Snow`, the second running on from the first."""
    keys, rows = draft.keys, draft.rows
    while len(keys) > 1 and (spans := parse_spans(keys[-1])):
        high, parts = spans[-1].high, []
        for (text,) in rows:
            found = re.search(rf" (0*{high + 1}(?:[-–](\d{{1,4}}))?)[.:)]? ", text)
            if not found:
                return
            parts.append(found)
            high = int(found[2] or high + 1)
        for row, found in zip(rows, parts, strict=True):
            row[0] = Text(found.string[: found.start()], row[0].place)
        keys = [Text(found[1], row[0].place) for row, found in zip(rows, parts, strict=True)]
        rows = [[Text(f.string[f.end() :], k.place)] for k, f in zip(keys, parts, strict=True)]
        draft.keys, draft.rows = draft.keys + keys, draft.rows + rows
