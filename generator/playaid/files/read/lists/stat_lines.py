"""Reads the labelled values in one line of a stat block, such as `AC 6, HD 1-1, Att 1 spear`."""

import re
from functools import cache

from playaid.model.bestiary import vocabulary

Fields = list[tuple[str, str]]  # each a label and its value

_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3})(?=[^\s*])(.{1,300}?)(?<=\S)\1(?![^\W_]|\*)")
_NEEDS_PARSER = re.compile(r"\]\(|\[\[|[<`{]|&\w+;")
_BOLD_LABEL = re.compile(
    r"(?<![\w*\\])(?:\*\*|__)([^\W\d_][^*_\n]{0,29}?|#[^*_\n]{1,20}?)(?:\*\*|__):?"
)
_COLON_LABEL = re.compile(r"([^\W\d_][\w ./#'’-]{0,24}):\s+(\S.*)")
_PIECE = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|,(?=\d{3})|[^,;|·•])+")
_CAPITALS = re.compile(r"([A-Z]{2,5}\d?|[A-Z][a-z]?(?= [+−-]\d))(?::\s*|\s+)(\S.*)")
_SEPARATORS = " ,;|·•"


def unmarked(markdown: str) -> str:
    """Return a line's words without emphasis or links. The stars of `HD 3**` stay."""
    if "*" in markdown or "_" in markdown:
        markdown = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", markdown))
    if _NEEDS_PARSER.search(markdown):
        from playaid.files.read.grids.markdown_tables import plain

        return plain(markdown).strip()
    return markdown.replace("\\*", "*").strip()


@cache
def _usual_labels() -> str:
    """Return a pattern for the labels that are known to belong in a stat block."""
    usual = vocabulary()
    roles = [name for role, names in usual.columns.items() if role != "name" for name in names]
    labels = sorted({*roles, *usual.attacks, *usual.stat_line, *usual.labels}, key=len)
    return f"(?i:{'|'.join(map(re.escape, reversed(labels)))})"


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """Return the patterns for a usual label alone, before its value, and after it as in `4 HP`."""
    labels = _usual_labels()
    return (
        re.compile(labels),
        re.compile(rf"(?![a-z]+ [a-z])({labels})(?::\s*|\s+|(?=\d))(\S.*)"),
        re.compile(rf"(\d+) (?![a-z]{{3}})({labels})"),
    )


def is_usual_label(label: str) -> bool:
    """Tell whether `label` is one that stat blocks usually have, such as `AC` or `Hits`."""
    return bool(_patterns()[0].fullmatch(label.replace("_", " ")))


def fields_in(line: str) -> Fields:
    """Return the labelled values of a line of Markdown, or none if the line is prose."""
    if bold := _bold_fields(line):
        return bold
    words = unmarked(line)
    if fields := stat_line(words):
        return fields
    found = _COLON_LABEL.fullmatch(words)
    return [(found[1], found[2])] if found and found[1].count(" ") < 3 else []


def _bold_fields(line: str) -> Fields:
    """Return the fields of a line such as `**AC** 12, **HP** 9`. `**Bite.**` starts a paragraph."""
    before, *parts = _BOLD_LABEL.split(line)
    if before or not parts or parts[0].endswith((".", "!")):
        return []
    labels = [label.rstrip(": ") for label in parts[::2]]
    values = [unmarked(value).strip(_SEPARATORS) for value in parts[1::2]]
    if all(values) and (len(labels) == 1 or any(map(is_usual_label, labels[1:]))):
        return list(zip(labels, values, strict=True))
    # Any further bold words are emphasis within the first value.
    rest = unmarked(_BOLD_LABEL.sub("", line, count=1))
    return [(labels[0], rest)] if rest else []


def stat_line(words: str) -> Fields:
    """Return the fields of a line that starts with a usual label and a number, or has several."""
    _, label_first, value_first = _patterns()
    fields: Fields = []
    for piece in _PIECE.finditer(words.removesuffix(".")):
        text = piece[0].strip()
        if found := label_first.fullmatch(text) or (fields and _CAPITALS.fullmatch(text)):
            fields.append((found[1], found[2]))
        elif found := value_first.fullmatch(text):
            fields.append((found[2], found[1]))
        elif not fields:
            return []
        elif value_first.match(words):
            # Where the values come first, what has no label is the weapons.
            fields.append((vocabulary().attacks[0].title(), text))
        elif text:
            fields[-1] = fields[-1][0], f"{fields[-1][1]}{words[piece.start() - 1]} {text}"
    usual = [value for label, value in fields if is_usual_label(label)]
    figures = sum(value[0].isdigit() or value[0] in "+-−½" for value in usual)
    is_sentence = len(fields) == 1 and words.endswith(".")
    return fields if figures and not is_sentence else []
