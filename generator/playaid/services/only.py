"""Reads `--only`: the ids of aids, each perhaps with the numbers of cards, as in `deck:3,7-9`."""

from collections.abc import Iterable

from playaid.errors import WrongCallError
from playaid.messages import shown
from playaid.model.pack import Pack
from playaid.model.rolls.ranges import RollRange, parse_spans
from playaid.model.values import find_name
from playaid.services.loading import requested_aid


def chosen_aids(pack: Pack, only: Iterable[str]) -> dict[str, list[RollRange]]:
    """Each aid's id, with its chosen cards, or with none if the whole of it is asked for."""
    asked = [_read(pack, words) for words in only]
    whole = {aid for aid, cards in asked if not cards}
    chosen: dict[str, list[RollRange]] = {}
    for aid, cards in asked:
        chosen.setdefault(aid, []).extend([] if aid in whole else cards)
    return chosen


def _read(pack: Pack, words: str) -> tuple[str, list[RollRange]]:
    # An id may itself have a colon in it.
    if ":" not in words or find_name(words, [each.id for each in pack.requested_aids]):
        return requested_aid(pack, words).id, []
    name, _, numbers = words.rpartition(":")
    aid = requested_aid(pack, name.strip()).id
    cards = parse_spans(numbers)
    if not cards or not all(1 <= low <= high for low, high in cards):
        raise WrongCallError(f"{shown(numbers)} does not number cards; write `{aid}:3,7-9`")
    return aid, cards
