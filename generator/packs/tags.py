"""The letters that an aid's cards are numbered after, such as the R of R07."""

from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase

from generator.blocks.page_check import names_read_by
from generator.reading.game import Game
from generator.reading.pack import Order


def label_of(order: Order) -> str:
    return str(order.entry.label or order.id.upper())


def tag_letters(orders: list[Order], game: Game) -> dict[str, str]:
    """By aid. Where two that print tags want the same letters, the later one takes others.

    Letters that the pack gives as an aid's `label` have the first claim.
    """
    letters = {order.id: _first_choice(label_of(order)) for order in orders}
    if len({each.casefold() for each in letters.values()}) == len(letters):
        return letters
    tagged = [order for order in orders if _prints_tags(order, game)]
    tagged.sort(key=lambda order: order.entry.label != letters[order.id])
    owners = {letters[order.id].casefold(): order for order in reversed(tagged)}
    for order in tagged:
        if owners[letters[order.id].casefold()] is not order:
            free = (each for each in _others(label_of(order)) if each.casefold() not in owners)
            letters[order.id] = next(free)
            owners[letters[order.id].casefold()] = order
    return letters


def _first_choice(label: str) -> str:
    return label if len(label) <= 2 else label[0]


def _others(label: str) -> Iterator[str]:
    """Its first letter with each of its others, as RU for `ruins`, and then with any."""
    yield from (label[0] + letter.upper() for letter in label[1:] if letter.isalpha())
    for length in range(1, 4):
        yield from (label[0] + "".join(more) for more in product(ascii_uppercase, repeat=length))


def _prints_tags(order: Order, game: Game) -> bool:
    parts = order.aid.parts
    badges = any(part.layout == "card" and part.for_ and part.label is None for part in parts)
    return badges or "tag" in names_read_by(parts, game)
