"""Chooses the letters that start the tags of an aid's cards, such as the R of R07."""

from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase

from playaid.blocks.page_check import names_read_by
from playaid.model.game import Game
from playaid.model.pack import AidRequest
from playaid.parts.card_part import CardPart
from playaid.parts.part_kind import label_of


def tag_letters(requested_aids: list[AidRequest], game: Game) -> dict[str, str]:
    """Return each aid's letters, by its id.

    If two aids that print tags want the same letters, the later one gets others. Letters that the
    pack gives as a `label` have the first claim.
    """
    letters = {requested.id: _first_choice(label_of(requested)) for requested in requested_aids}
    if len({each.casefold() for each in letters.values()}) == len(letters):
        return letters
    tagged = [each for each in requested_aids if letters[each.id] and _prints_tags(each, game)]
    tagged.sort(key=lambda requested: requested.entry.label != letters[requested.id])
    owners = {letters[requested.id].casefold(): requested for requested in reversed(tagged)}
    for requested in tagged:
        if owners[letters[requested.id].casefold()] is not requested:
            free = (each for each in _others(label_of(requested)) if each.casefold() not in owners)
            letters[requested.id] = next(free)
            owners[letters[requested.id].casefold()] = requested
    return letters


def _first_choice(label: str) -> str:
    return label if len(label) <= 2 else label[0]


def _others(label: str) -> Iterator[str]:
    """Yield other letters to try: the label's first with each of its others, then with any."""
    yield from (label[0] + letter.upper() for letter in label[1:] if letter.isalpha())
    for length in range(1, 4):
        yield from (label[0] + "".join(more) for more in product(ascii_uppercase, repeat=length))


def _prints_tags(requested: AidRequest, game: Game) -> bool:
    parts = requested.aid.parts
    badges = any(isinstance(part, CardPart) and part.for_ and part.label is None for part in parts)
    return badges or "tag" in names_read_by(parts, game)
