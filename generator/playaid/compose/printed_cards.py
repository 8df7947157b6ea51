"""Lists what each card of an aid says, field by field, for `playaid diff` to compare."""

from collections.abc import Callable
from typing import Any

from playaid.blocks.block import every_block
from playaid.compose.document import ComposedAid
from playaid.model.text.inline import plain
from playaid.parts.face import Face


def printed_cards(aid: ComposedAid) -> list[dict[str, str]]:
    """Return each card's or token's fields by their labels, starting with its `title`."""
    cards = [card_fields(card) for deck in aid.decks for card in deck.cards]
    return cards + [fields for part in aid.parts for fields in part.printed()]


def listed_cards(rolled: Any, as_text: Callable[[Any], str] = str) -> list[dict[str, str]]:
    """Return the columns of each card of a `make: cards`, from its values or a build's JSON.

    For any other aid the list is empty.
    """
    cards = rolled.get("cards") if isinstance(rolled, dict) else None
    if not isinstance(cards, list | tuple) or not all(map(_is_from_a_list, cards)):
        return []
    return [_columns(card, as_text) for card in cards]


def _columns(card: dict[str, Any], as_text: Callable[[Any], str]) -> dict[str, str]:
    """Return one card's cells. A `text`, `image` or `back` that repeats a column is left out."""
    figures = {as_text(header): as_text(cell) for header, cell in card["figures"].items()}
    roles = {name: as_text(card[name]) for name in ("text", "image", "back") if card.get(name)}
    own = {name: cell for name, cell in roles.items() if cell not in figures.values()}
    return figures | own | {"title": as_text(card["title"])}


def _is_from_a_list(card: Any) -> bool:
    return isinstance(card, dict) and "title" in card and isinstance(card.get("figures"), dict)


def card_fields(card: Face) -> dict[str, str]:
    """Return the card's words by their labels.

    Words with no label go under their heading, and those that share a label are joined.
    """
    found = [("title", card.title), ("label", card.label), ("kicker", card.kicker)]
    heading = "text"
    for block in every_block(card.blocks):
        heading = block.heading_text or heading
        found += [(label or heading, words) for label, words in block.labelled_words()]
    fields: dict[str, list[str]] = {}
    for label, words in [*found, ("foot", card.foot)]:
        if words:
            fields.setdefault(plain(label), []).append(plain(words))
    return {label: "\n".join(texts) for label, texts in fields.items()}
