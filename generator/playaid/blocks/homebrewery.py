"""Reads the markup that Homebrewery adds to Markdown: breaks, notes and styled boxes."""

import re

from playaid.blocks import commonmark

_BREAK = re.compile(r"\s*\\(page|column)(?:break)?\s*(?:\{.*\})?\s*")
_OPENS = re.compile(r"\s*\{\{((?:[^\s{}\"]|\"[^\"]*\")*)\s*")
_WITHIN_A_LINE = re.compile(r"(`+).*?\1|\{\{(?:[^\s{}\"]|\"[^\"]*\")*\s?([^{}]*)\}\}")
_SPACING_OR_STYLE = re.compile(r"\s*(?::+|\{[\w-]+:[^{}]*\})\s*")
_CALLOUTS = {"note", "descriptive", "quote"}


def breaks_in(lines: list[str]) -> dict[int, str]:
    """Return "page" or "column" for each line that is a break, by the line's index."""
    found = {at: match[1] for at, line in enumerate(lines) if (match := _BREAK.fullmatch(line))}
    code = _code_lines(lines) if found else ()
    return {at: name for at, name in found.items() if at not in code}


def as_commonmark(lines: list[str]) -> tuple[list[str], list[int]]:
    """Return as many lines, with each note as a quotation, and the indexes of dropped markup.

    Only markup is dropped, never the words inside it. A file with no break and no note is not
    Homebrewery's, so its braces print as typed.
    """
    if not (breaks_in(lines) or any(map(_opens_a_callout, lines))):
        return lines, []
    made, dropped, code = [], [], _code_lines(lines)
    boxes: list[bool] = []  # For each open box, this says whether it is a callout.
    for at, line in enumerate(lines):
        if at in code:
            kept = line
        elif line.strip() == "}}" and boxes:
            boxes.pop()
            kept = ""
        elif _OPENS.fullmatch(line):
            boxes.append(_opens_a_callout(line))
            made.append("")
            dropped += [at] * (not boxes[-1])
            continue
        else:
            kept = _without_styles(line)
            dropped += [at] * (kept != line)
        made.append("> " * (any(boxes) and not _BREAK.fullmatch(line)) + kept)
    return made, dropped


def _without_styles(line: str) -> str:
    if _SPACING_OR_STYLE.fullmatch(line):
        return ""
    return _WITHIN_A_LINE.sub(lambda found: found[0] if found[1] else found[2], line)


def _opens_a_callout(line: str) -> bool:
    found = _OPENS.fullmatch(line)
    return bool(found and _CALLOUTS.intersection(found[1].split(",")))


def _code_lines(lines: list[str]) -> set[int]:
    parsed = commonmark.tokens("\n".join(lines))
    return {at for each in parsed if each.type in commonmark.CODE for at in range(*each.map or [0])}
