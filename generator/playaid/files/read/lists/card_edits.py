"""A pack's `edit` of cards that are only printed from a list. It changes cells of their rows."""

from collections.abc import Mapping

from playaid.errors import fault
from playaid.files.read.lists.card_lists import CardList
from playaid.files.read.lists.selection import Row, headers_of
from playaid.messages import shown, suggestion
from playaid.model.values import find_name
from playaid.positions import Map, Text, place_of

CardEdits = Mapping[int, Row]  # by the card's number


def edited_rows(cards: CardList, edits: CardEdits) -> list[Row]:
    """The list's rows, with a row of its own for each copy of one that has an edited card."""
    rows, made = [], 0
    for row in cards.rows:
        numbers = range(made + 1, (made := made + cards.copies(row)) + 1)
        if any(number in numbers for number in edits):
            rows += [_one_copy(cards, row, edits.get(number, {})) for number in numbers]
        else:
            rows.append(row)
    for number, fields in edits.items():
        if not 1 <= number <= made:
            raise fault(fields, f"there is no card {number} to edit: they count from 1 to {made}")
    return rows


def _one_copy(cards: CardList, row: Row, fields: Row) -> Row:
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
