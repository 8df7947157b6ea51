"""Changes a list's rows as its pack asks: `edit`, `pictures`, and columns such as `name (de)`."""

import re
from collections.abc import Mapping

from playaid.errors import Problems, fault
from playaid.files.read.lists.card_lists import CardList
from playaid.files.read.lists.selection import ListRow, headers_of, listed, make_row, squeezed
from playaid.messages import counted, shown, suggestion
from playaid.model.identities import Directory, card_identities, find_cards
from playaid.model.pack_file import ItemKey, set_aside
from playaid.model.text.cell_text import as_displayed
from playaid.model.text.language import SHIPPED
from playaid.model.text.markup import marked
from playaid.model.text.translation import Translation, source_key
from playaid.model.values import find_name, fold
from playaid.positions import Map, Text, place_of

CardEdits = Mapping[ItemKey, ListRow]  # by the card's number or title
NO_PICTURE = "none"
_HEADER = re.compile(r"(.+?)\s*\(([a-z]{2,3}(?:-[a-z]{2,4})?)\)", re.IGNORECASE)


def edited_rows(cards: CardList, typed: CardEdits, problems: Problems) -> list[ListRow]:
    """Return the rows with `edits` made. A row with an edited card becomes a row for each copy."""
    rows, made, edits = [], 0, _by_number(cards, typed, problems)
    for row in cards.rows:
        numbers = range(made + 1, (made := made + cards.copies(row)) + 1)
        if any(number in numbers for number in edits):
            rows += [_one_copy(cards, row, edits.get(number, {})) for number in numbers]
        else:
            rows.append(row)
    return rows


def cells_of(row: ListRow) -> dict[str, str]:
    """Return a row's cells that are not empty as plain text, by their headers."""
    return {str(header): str(as_displayed(cell)) for header, cell in row.items() if cell}


def _by_number(cards: CardList, edits: CardEdits, problems: Problems) -> dict[int, ListRow]:
    """Return the edits by their cards' numbers, and note those that are for no card."""
    rows = [(cells_of(row), cards.roles(row), cards.copies(row)) for row in cards.rows]
    count = sum(copies for _, _, copies in rows)
    titled = ((cells.get(roles.title, ""), cells, copies) for cells, roles, copies in rows)
    directory = Directory(card_identities(titled if any(isinstance(k, str) for k in edits) else ()))
    found: list[tuple[list[int], ListRow]] = []
    for key, fields in edits.items():
        if isinstance(key, int) and 1 <= key <= count:
            found.append(([key], fields))
        elif isinstance(key, int):
            why = f"this list has {counted(count, 'card')}, and no card {key}"
            problems.notes.append(set_aside("edit", key, why, []))
        elif positions := find_cards(directory, key):
            found.append(([at + 1 for at in positions], fields))
        else:
            problems.notes.append(set_aside("edit", key, *directory.why_not(key)))
    numbered: dict[int, ListRow] = {}
    # An edit of one copy counts before an edit of them all.
    for numbers, fields in sorted(found, key=lambda edit: -len(edit[0])):
        numbered |= {number: {**numbered.get(number, {}), **fields} for number in numbers}
    return numbered


def _one_copy(cards: CardList, row: ListRow, fields: ListRow) -> ListRow:
    """Return a row that makes one card, with `fields` in place of its cells."""
    roles, copy = cards.roles(row), Map(row)
    copy.place = place_of(row)
    if roles.copies:
        copy[roles.copies] = Text("1", copy.place)
    columns = {"title": roles.title, "text": roles.text or "text", "image": roles.image or "image"}
    columns["back"] = roles.back or "back"
    columns |= {name: name for name in cards.own_columns}
    columns |= {header: header for header in headers_of(cards.rows) if header != roles.copies}
    for name, cell in fields.items():
        if (column := find_name(name, columns)) is None:
            raise fault(name, f"these cards have no field {shown(name)}", suggestion(name, columns))
        copy[columns[column]] = cell
    return copy


def with_pictures(cards: CardList, problems: Problems) -> list[ListRow]:
    """Return the rows with the pictures that the aid's `pictures` gives their titles."""
    pictures = {fold(title): file for title, file in cards.selection.pictures.items()}
    rows, used = [], set()
    for row in cards.rows:
        roles = cards.roles(row)
        title = fold(as_displayed(cell)) if isinstance(cell := row.get(roles.title), str) else ""
        if file := pictures.get(title):
            used.add(title)
            image = {roles.image or "image": "" if file == NO_PICTURE else file}
            row = make_row({**row, **image}, row)
        rows.append(row)
    if idle := [title for title in cards.selection.pictures if fold(title) not in used]:
        problems.note(
            idle[0], f"passed over the pictures of {listed(idle)}, as no card is so called"
        )
    return rows


def with_translations(rows: list[ListRow], translation: Translation) -> list[ListRow]:
    """Return the rows without columns such as `name (de)`, which translate another column.

    Each cell then prints in the edition's language. A text that several rows of a column share
    need only be translated in one of them.
    """
    columns = _translating_columns(headers_of(rows), translation)
    if not columns:
        return rows
    translation.listed_codes |= {code for _, code in columns.values()}
    codes = [translation.language.base, translation.language.code.lower()]
    made: list[ListRow] = [
        make_row({h: row[h] for h in row if h not in columns}, row) for row in rows
    ]
    for code in dict.fromkeys(codes):
        for header, (original, _) in (each for each in columns.items() if each[1][1] == code):
            _translate(made, original, [row.get(header) for row in rows], translation)
    return made


def _translating_columns(
    headers: list[str], translation: Translation
) -> dict[str, tuple[str, str]]:
    """Return the original column and the language of each header such as `name (de)`.

    `Weight (kg)` is not one, as `kg` is no language of the pack.
    """
    known = {code.lower() for code in (*SHIPPED, *translation.codes, translation.language.code)}
    originals = {squeezed(header): header for header in headers}
    return {
        header: (originals[squeezed(found[1])], found[2].lower())
        for header in headers
        if (found := _HEADER.fullmatch(header))
        and found[2].lower() in known
        and squeezed(found[1]) in originals
    }


def _translate(
    rows: list[ListRow], header: str, cells: list[object], translation: Translation
) -> None:
    """Make each cell under `header` print as its translation in `cells`."""
    texts = [cell if isinstance(cell, str) else "" for cell in cells]
    pairs = [(r, t) for r, t in zip(rows, texts, strict=True) if isinstance(r.get(header), str)]
    shared = {row[header]: text for row, text in reversed(pairs) if text}
    translation.listed_pairs += [(row[header], text) for row, text in pairs if text]
    for row, text in pairs:
        if page := text or shared.get(row[header]):
            translation.in_lists.add(source_key(row[header]))
            row[header] = marked(row[header], page)
