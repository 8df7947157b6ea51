"""Reads the tables in text that was pasted from a book, and the numbered lists in notes."""

import re
from collections.abc import Callable

from playaid.files.importers.common.dice_choice import take_dice
from playaid.files.importers.common.drafts import ImportJob, TableDraft
from playaid.files.importers.common.headings import read_heading, totals_in
from playaid.files.importers.plain.labels import heads_results, heads_rolls, is_description
from playaid.files.importers.plain.lines import TextLine, read_lines
from playaid.model.rolls.ranges import parse_spans
from playaid.positions import Place, Text, place_of

_ROLL_COLUMN = re.compile(r"^(roll|die|dice) ", re.IGNORECASE)
_TITLE_LABEL = re.compile(r"^(title|name): +", re.IGNORECASE)
_LONGEST_TITLE = 60


def read_pasted(
    text: str, job: ImportJob, plain: Callable[[str], str] | None = None, need_dice: bool = False
) -> list[TableDraft]:
    """Return a draft for each run of lines that start with rolls.

    The function `plain` strips Markdown. With `need_dice`, a list counts only if its heading names
    dice.
    """
    job.check_rows(text.strip().count("\n") // 2)  # a row may take two lines, or have a gap
    drafts = []
    loose: list[TextLine] = []
    lines = read_lines(text, job.file, plain or str)
    job.tracker.enter(line.text for line in lines)
    at = 0
    while at < len(lines):
        if not _opens_table(lines, at):
            loose.append(lines[at])
            at += 1
            continue
        draft, used = _draft_from_headings(loose, lines[at].text.place)
        end = _table_end(lines, at)
        if need_dice and not draft.roll:
            items = (line.text for line in lines[at:end])
            job.tracker.skip(items, "which is a list whose heading names no dice")
        else:
            job.tracker.use([*used, *(line.text for line in lines[at:end])])
            job.tracker.skip(filter(None, [draft.heading]), "but for the dice that it names")
            drafts.append(_with_rows(draft, lines[at:end], loose[-1].text if loose else "", job))
        loose, at = [], end
    return drafts


def _next_row(lines: list[TextLine], at: int) -> TextLine | None:
    """Return the next line after `at` that starts with a roll, unless a heading comes first."""
    for line in lines[at + 1 : at + 40]:
        if line.span or line.prefix == "#":
            return line if line.span else None
    return None


def _opens_table(lines: list[TextLine], at: int) -> bool:
    """Return whether `lines[at]` is a table's first row, and not prose that starts with a number.

    It is if dice stand above it, or if a second row follows.
    """
    span, following = lines[at].span, _next_row(lines, at)
    if span is None:
        return False
    if at and heads_rolls(lines[at - 1].text):
        return True
    if following is None or following.span is None:
        return False
    return span.low < following.span.low or abs(span.low - following.span.high) <= 1


def _table_end(lines: list[TextLine], start: int) -> int:
    """Return the index after a table's last line. It ends at a heading, or where rolls restart."""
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
        if line.prefix == "#" or new_dice or restarts:
            end = at
            break
        last = at if line.span else last
    return _last_row_end(lines, last, end)


def _heads_table(line: TextLine, row: TextLine) -> bool:
    """Return whether `line` names dice for which `row` could be the first row."""
    totals = totals_in(line.text)
    if not row.span or line.span or not totals:
        return False
    return row.span.low <= totals[0] and (row.span.low <= 1 or line.gap)


def _last_row_end(lines: list[TextLine], last: int, end: int) -> int:
    """Return the index after the last row's text, which ends at a new paragraph or a title."""
    if end < len(lines) and lines[end].span and end > last + 1:
        end -= 1
        heading = read_heading(lines[end].text)
        untitled = not heading.words or heads_results(heading.words)
        end -= untitled and end > last + 1 and lines[end - 1].text[:1].isupper()
    at = last + 1 + (not lines[last].rest)
    while at < end and (not lines[at].gap or lines[at].text[:1].islower()):
        at += 1
    return max(min(at, end), last + 1)


def _is_wrapped(lines: list[TextLine], row: int, at: int) -> bool:
    """Return whether `lines[at]`, which starts with a number, is only more text of `lines[row]`.

    It is if the rolls run on without it, and the row lacks text or the line reads as its middle.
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


def _draft_from_headings(loose: list[TextLine], place: Place) -> tuple[TableDraft, list[Text]]:
    """Return a draft with the dice and title from the `loose` lines, and the lines used."""
    headings = [n for n, line in enumerate(loose) if line.prefix == "#"]
    near = [line for line in loose[headings[-1] if headings else 0 :] if line.text]
    draft = TableDraft(place, context=[line.text for line in near])
    rolling = [text for text in draft.context if read_heading(text).dice]
    if rolling:
        # A heading's dice beat those that a sentence happens to mention.
        take_dice(draft, ([t for t in rolling if _title(t) or _is_header(t)] or rolling)[-1])
        draft.place = place_of(draft.heading)
    used = [*filter(_is_header, draft.context), *_take_title(draft, near)]
    draft.names = [draft.title]
    return draft, [text for text in used if _agrees(text, draft)]


def _take_title(draft: TableDraft, near: list[TextLine]) -> list[Text]:
    """Give the draft its title and description from the lines `near` it, and return those used.

    The title is the nearest line that could be one, unless that only describes one further up.
    """
    titles = [line for line in near if _title(line.text)]
    if not titles:
        return []
    title = ([line for line in titles if not _describes(line, draft)] or titles)[-1].text
    below = [line.text for line in titles if line.text.place > title.place]
    about = [text for text in below if not _ROLL_COLUMN.match(text)]
    draft.title, draft.about = _title(title), " ".join(about)
    return [title, *about]


def _describes(line: TextLine, draft: TableDraft) -> bool:
    """Return whether a line describes the table, and so is not its title.

    A plain line does if it is long, or if there is a title beside the dice.
    """
    if line.text is draft.heading or line.prefix == "#" or line.bold:
        return False
    long = len(line.text.split()) > 4
    return long or bool(_title(draft.heading or "") and not line.text.endswith(":"))


def _agrees(text: Text, draft: TableDraft) -> bool:
    """Return whether the draft has any dice and modifier that the line `text` names."""
    said = read_heading(text)
    same_dice = said.dice.removeprefix("1") in ("", (draft.roll or "").removeprefix("1"))
    return text in draft.about or (same_dice and said.modifier in ("", draft.modifier))


def _title(text: str) -> str:
    """Return the line's words if they could be a title, or else ""."""
    heading = read_heading(text)
    words = _TITLE_LABEL.sub("", _ROLL_COLUMN.sub("", heading.words))
    instruction = heading.dice and _ROLL_COLUMN.match(text) and words[:1].islower()
    sentence = len(words) > _LONGEST_TITLE or words.endswith(".") or instruction
    return "" if sentence or heads_results(words) or is_description(text) else words


def _is_header(text: str) -> bool:
    """Return whether a line, such as `d6` or `Roll Result`, only says what the columns hold."""
    words = _ROLL_COLUMN.sub("", read_heading(text).words)
    return not words or heads_results(words)


def _with_rows(
    draft: TableDraft, lines: list[TextLine], heading: str, job: ImportJob
) -> TableDraft:
    """Give the draft its keys and rows from `lines`, and return it."""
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
            job.tracker.remark(line.text, "took {} as text of the row above")
        if line.nested and lines[at - 1].nested and texts[-1][-1][-1].isalnum():
            texts[-1][-1] += ";"
        texts[-1].append(line.text)
    if not any(texts[:-1]) and len(texts[-1]) == len(texts):  # the columns came one after the other
        texts = [[text] for text in texts[-1]]
    draft.rows = [[Text(_joined(t), key.place)] for key, t in zip(draft.keys, texts, strict=True)]
    _split_halves(draft)
    return draft


def _joined(lines: list[str]) -> str:
    """Join wrapped lines. A hyphen at a line's end stays, as it may belong to the word."""
    text = re.sub(r"(?<=\w-)\n|\xad\n", "", "\n".join(lines))
    return text.replace("\n", " ")


def _split_halves(draft: TableDraft) -> None:
    """Split rows such as `1 Rain 4 Snow`, which come of pasting a table set in two halves."""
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
