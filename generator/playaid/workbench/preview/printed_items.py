"""Reads an aid's filled pages for what the forms show: its items' names and any forecast."""

import re
from collections.abc import Iterator

from playaid.blocks.block import Block, of_kind
from playaid.blocks.grids.cells import GridRow
from playaid.blocks.grids.printed_grid import Grid
from playaid.blocks.kinds.text import Paragraphs
from playaid.compose.document import ComposedAid
from playaid.compose.printed_cards import card_fields
from playaid.model.pack import AidRequest
from playaid.model.text.inline import spans, without_provenance
from playaid.parts.card_part import Deck
from playaid.parts.face import Face

_LONGEST = 60  # letters of a name
_HEAD_OF_NUMBERS = re.compile(r"n[or°º]\.?|#|number|id", re.IGNORECASE)
_DRAWN = ("box", "line", "icon", "meter")  # symbols that stand for no word
_WORD = re.compile(r"[^\W\d]{2}")


def card_numbers(deck: Deck, requested: AidRequest) -> list[int]:
    """Return the number of the item on each card, or 0. A list's cards count from 1."""
    return [*range(1, len(deck.cards) + 1)] if requested.aid.card_list else deck.numbers


def item_names(aid: ComposedAid, requested: AidRequest) -> dict[int, str]:
    """Return a name such as `R07 · Wolves` for each item that prints, by its number.

    The name comes from the item's card, or else from its sheet or its row in a roster.
    """
    names: dict[int, str] = {}
    for deck in aid.decks:
        for number, card in zip(card_numbers(deck, requested), deck.cards, strict=True):
            names.setdefault(number, _face_name(number, card))
    for sheet in aid.sheets:
        names.setdefault(sheet.item, _face_name(sheet.item, sheet.face))
    for grid in of_kind(Grid, _on_sheets(aid)):
        for row in grid.rows:
            if row.item not in names:
                names[row.item] = _row_name(grid, row)
    return {number: names[number] for number in sorted(names) if number}


def forecasts(aid: ComposedAid) -> list[str]:
    """Return the paragraphs on the aid's sheets that give a forecast."""
    texts = (block for block in of_kind(Paragraphs, _on_sheets(aid)) if block.forecast)
    return [_words(paragraph) for text in texts for paragraph in text.paragraphs]


def players_share(aid: ComposedAid) -> str:
    """Say in words how much of the aid is in the players' PDF, or return "" if none is."""
    given = [part.audience == "players" for part in aid.parts]
    return "Players get it" if all(given) else "Players get part" if any(given) else ""


def _on_sheets(aid: ComposedAid) -> Iterator[Block]:
    return (block for sheet in aid.sheets for block in sheet.face.blocks)


def _face_name(number: int, face: Face) -> str:
    words = face.title or next((v for k, v in card_fields(face).items() if k != "label"), "")
    return _name(_words(face.label) or str(number), _words(words))


def _row_name(grid: Grid, row: GridRow) -> str:
    """Name a roster's row by its printed number, or else its item's, and its first words."""
    cells = [_words(cell.text) for cell in row.cells]
    heads = (_HEAD_OF_NUMBERS.fullmatch(_words(column.head)) for column in grid.columns)
    number = next((cell for cell, head in zip(cells, heads, strict=False) if head), "")
    words = next((cell for cell in cells if cell != number and _WORD.search(cell)), "")
    return _name(number or str(row.item), words)


def _name(number: str, words: str) -> str:
    words = words if len(words) <= _LONGEST else words[: _LONGEST - 1] + "…"
    return " · ".join(filter(None, [number, words]))


def _words(text: str) -> str:
    words = (span.text for span in spans(without_provenance(text)) if span.symbol not in _DRAWN)
    return " ".join("".join(words).split())
