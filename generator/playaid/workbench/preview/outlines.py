"""Fills only as much of a changed pack as its forms and quick pictures need: an outline.

The whole pack is rolled. An aid that rolls as it did in the last preview keeps that preview's
pages, and so do the unchanged cards and the sheets of a long deck. Those may be out of date, so no
PDF is ever made from an outline.
"""

from dataclasses import replace
from typing import Any

from playaid.compose.assembly import Assembled, assemble
from playaid.compose.document import ComposedAid
from playaid.compose.rolling.aid_rolls import Rolls
from playaid.compose.rolling.item_changes import RolledAid
from playaid.compose.rolling.item_limit import refuse_too_many
from playaid.model.pack import AidRequest, Pack
from playaid.model.values import Value, fold
from playaid.parts.card_part import Deck
from playaid.rules.rule_engine import RuleEngine
from playaid.workbench.preview.page_pictures import Preview
from playaid.workbench.preview.printed_items import card_numbers

_SHORT_DECK = 18  # cards; it is soon filled whole, with its rosters
_MOST_ITEMS = 9


def outline(pack: Pack, data: Any, last: Preview) -> Assembled | None:
    """Return an outline of `pack`, whose YAML is `data`, that reuses the pages of `last`.

    Return None if more has changed than the aids' own keys and rows.
    """
    same_aids = [aid.id for aid in pack.requested_aids] == [*last.made.rolls]
    same_game = pack.game.tables is last.pack.game.tables and pack.options == last.pack.options
    if not (same_aids and same_game and _without(data, "aids") == _without(last.data, "aids")):
        return None
    rolls = Rolls(pack, pack.seed, RuleEngine(pack.game, pack.options))
    refuse_too_many(pack, rolls.seed, rolls.engine)
    rolled = {requested.id: rolls.rolled_aid(requested) for requested in pack.requested_aids}
    aids, whole = {aid.id: aid for aid in last.made.document.aids}, []
    for requested in pack.requested_aids:
        key, was = requested.id, last.made.rolls[requested.id]
        if _keys(data, key) != _keys(last.data, key):
            whole.append(key)
        elif rolled[key].whole.own.value != was.whole.own.value:
            changed = _changed_items(requested, was, rolled[key])
            refilled = _with_new_cards(aids[key], pack, requested, changed)
            aids[key] = refilled or aids[key]
            whole += [] if refilled else [key]
    images = last.made.images
    if whole:
        made = assemble(pack, only=whole, blame=False)
        aids |= {aid.id: aid for aid in made.document.aids}
        images = [*dict.fromkeys(images + made.images)]
    document = replace(last.made.document, aids=[*aids.values()])
    return Assembled(document, images=images, rolls=rolled)


def _without(data: dict[str, Any], *names: str) -> dict[str, Any]:
    return {key: value for key, value in data.items() if fold(key) not in names}


def _keys(data: dict[str, Any], aid_id: str) -> dict[str, Any]:
    """Return the aid's keys, except those whose whole effect shows in what it rolls."""
    aids = next(value for key, value in data.items() if fold(key) == "aids")
    return _without(aids[aid_id], "reroll", "edit", "from")


def _changed_items(requested: AidRequest, was: RolledAid, now: RolledAid) -> set[int]:
    """Return the numbers of the items that differ, or none if items were added or removed."""
    old, new = _items(requested, was), _items(requested, now)
    return {n for n in new if new[n] != old[n]} if old.keys() == new.keys() else set()


def _items(requested: AidRequest, rolled: RolledAid) -> dict[int, Value]:
    if key := requested.aid.card_list:
        cards = rolled.whole.own.value[requested.aid.inputs[key].name_in_formulas(key)]
        return dict(enumerate(cards or (), 1))
    return {n: tuple(stage.value for stage in item.stages) for n, item in rolled.items.items()}


def _with_new_cards(
    aid: ComposedAid, pack: Pack, requested: AidRequest, items: set[int]
) -> ComposedAid | None:
    """Return `aid` with only these items' cards filled again, or None to have it filled whole."""
    if sum(len(deck.cards) for deck in aid.decks) <= _SHORT_DECK:
        return None
    parts = [replace(p, cards=[*p.cards]) if isinstance(p, Deck) else p for p in aid.parts]
    places = [
        (deck, at)
        for deck in parts
        if isinstance(deck, Deck)
        for at, number in enumerate(card_numbers(deck, requested))
        if number in items
    ]
    if not 0 < len(places) <= _MOST_ITEMS:
        return None
    [made] = assemble(pack, only=[aid.id], blame=False, cards_of=items).document.aids
    cards = [card for deck in made.decks for card in deck.cards]
    for (deck, at), card in zip(places, cards, strict=False):
        deck.cards[at] = card
    return replace(aid, parts=parts) if len(cards) == len(places) else None
