"""Some of an aid's cards alone, chosen by the numbers that `reroll` and `edit` use."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from playaid.compose.document import ComposedAid, Deck
from playaid.errors import WrongCallError
from playaid.messages import shown
from playaid.model.rolls.ranges import OPEN, RollRange, runs
from playaid.parts.part_kind import ComposedPart


def with_chosen_cards(aid: ComposedAid, chosen: Sequence[RollRange]) -> ComposedAid:
    """The aid with those cards alone. Raises if it lacks one of them."""
    decks = _numbered(aid.decks)
    _refuse_missing(aid.id, decks, chosen)
    parts: list[ComposedPart] = []
    left_out: list[ComposedPart] = [part for part in aid.parts if not isinstance(part, Deck)]
    for deck in decks:
        kept = [at for at, n in enumerate(deck.numbers) if any(a <= n <= b for a, b in chosen)]
        cards, numbers = [deck.cards[at] for at in kept], [deck.numbers[at] for at in kept]
        (parts if kept else left_out).append(replace(deck, cards=cards, numbers=numbers))
    return replace(aid, parts=parts, left_out=left_out)


def _numbered(decks: list[Deck]) -> list[Deck]:
    """Cards that show no item, as in a list of cards, count on from the last that does."""
    numbers = count(1 + max((number for deck in decks for number in deck.numbers), default=0))
    return [replace(deck, numbers=[n or next(numbers) for n in deck.numbers]) for deck in decks]


def _refuse_missing(aid: str, decks: list[Deck], chosen: Sequence[RollRange]) -> None:
    numbers = sorted({number for deck in decks for number in deck.numbers} - {0})
    if not numbers:
        raise WrongCallError(f"{shown(aid)} has no cards; leave the numbers out")
    for end in (end for span in chosen for end in span):
        if end != OPEN and end not in numbers:
            has = ", ".join(map(str, runs(numbers)))
            raise WrongCallError(f"{shown(aid)} has no card {end}; choose from {has}")
