"""Columns such as `name (de)`, which translate another column of a list of cards."""

import re

from playaid.files.read.lists.selection import Row, headers_of, make_row, squeezed
from playaid.model.text.language import SHIPPED
from playaid.model.text.markup import marked
from playaid.model.text.translation import Translation, source_key

_HEADER = re.compile(r"(.+?)\s*\(([a-z]{2,3}(?:-[a-z]{2,4})?)\)", re.IGNORECASE)


def with_translations(rows: list[Row], translation: Translation) -> list[Row]:
    """The rows without such columns. A cell prints as its neighbour in the edition's language.

    A text that several rows of a column share need only be translated in one of them.
    """
    columns = _translating_columns(headers_of(rows), translation)
    if not columns:
        return rows
    translation.listed_codes |= {code for _, code in columns.values()}
    codes = [translation.language.base, translation.language.code.lower()]
    made: list[Row] = [make_row({h: row[h] for h in row if h not in columns}, row) for row in rows]
    for code in dict.fromkeys(codes):
        for header, (original, _) in (each for each in columns.items() if each[1][1] == code):
            _translate(made, original, [row.get(header) for row in rows], translation)
    return made


def _translating_columns(
    headers: list[str], translation: Translation
) -> dict[str, tuple[str, str]]:
    """By header: the column that it translates, and its language. `Weight (kg)` is not one."""
    known = {code.lower() for code in (*SHIPPED, *translation.codes, translation.language.code)}
    originals = {squeezed(header): header for header in headers}
    return {
        header: (originals[squeezed(found[1])], found[2].lower())
        for header in headers
        if (found := _HEADER.fullmatch(header))
        and found[2].lower() in known
        and squeezed(found[1]) in originals
    }


def _translate(rows: list[Row], header: str, cells: list[object], translation: Translation) -> None:
    texts = [cell if isinstance(cell, str) else "" for cell in cells]
    pairs = [(r, t) for r, t in zip(rows, texts, strict=True) if isinstance(r.get(header), str)]
    shared = {row[header]: text for row, text in reversed(pairs) if text}
    for row, text in pairs:
        if page := text or shared.get(row[header]):
            translation.in_lists.add(source_key(row[header]))
            row[header] = marked(row[header], page)
