"""Decides which of an aid's edits, re-rolls and dice go on to next week.

An edit belongs to the item that was edited. If next week's dice replace that item, the edit stays
behind in this week's pack. A map is the same country every week.
"""

from collections.abc import Iterator

from playaid.blocks.feed_register import CarriedList
from playaid.campaign.pack_update import PackUpdate
from playaid.compose.assembly import Assembled
from playaid.compose.item_changes import RolledAid
from playaid.messages import shown
from playaid.model.pack import AidRequest, Pack
from playaid.model.pack_file import ItemKey
from playaid.model.values import fold
from playaid.parts.card_part import Deck
from playaid.rules.editing.addresses import texts_of


def carry_changes(pack: Pack, made: Assembled, update: PackUpdate, listed: list[str]) -> list[str]:
    """Fit each aid's keys to next week's new seed, and return notes on the edits left behind.

    `listed` has the aids that were rolled this week, and whose items are a list's rows next week.
    """
    notes: list[str] = []
    for requested in pack.requested_aids:
        rolled = made.rolls[requested.id]
        if requested.entry.seed:
            continue
        if requested.aid.lasting or _rolls_only_maps(requested, rolled):
            update.set(requested.id, "seed", made.document.seed)
            continue
        update.set(requested.id, "reroll", None)
        if rolled.maps:
            update.set(requested.id, "map-seed", rolled.map_seed)
        if requested.entry.edit and rolled.has_dice:
            edits = _Edits(requested, made, requested.id in listed)
            update.rename_edits(requested.id, edits.next_keys)
            notes += edits.notes()
    return notes


def _rolls_only_maps(requested: AidRequest, rolled: RolledAid) -> bool:
    is_all = rolled.maps == rolled.other_rolls.keys() and not rolled.items
    return bool(rolled.maps) and is_all and not requested.entry.map_seed


class _Edits:
    """The edits of one aid that is rolled afresh."""

    def __init__(self, requested: AidRequest, made: Assembled, is_listed: bool) -> None:
        self.requested, self.is_listed = requested, is_listed
        self.rolled = made.rolls[requested.id]
        parts = next(aid.parts for aid in made.document.aids if aid.id == requested.id)
        self._cards = {n for part in parts if isinstance(part, Deck) for n in part.numbers}
        self._lists: list[CarriedList] = [
            one for aid in made.carried if aid.requested is requested for one in aid.lists
        ]
        self.next_keys = {key: self._next_key(key) for key in requested.entry.edit}

    def notes(self) -> Iterator[str]:
        if left := [key for key, new in self.next_keys.items() if new is None]:
            items = ", ".join(f"item {k}" if isinstance(k, int) else shown(k) for k in left)
            yield (
                f"{shown(self.requested.id)} is rolled afresh, so the `edit` of {items} is set "
                "aside: it stays in this week's pack only. Keep an item to bring it along."
            )

    def _next_key(self, key: ItemKey) -> ItemKey | None:
        """Return the key that means the same item next week, or None if that item will be gone."""
        who = self.rolled.who
        if (number := who.edited.get(key)) is None:
            # Whoever has this name may be back, but whoever has this number will be another.
            return key if isinstance(key, str) else None
        if not number:
            return key
        one, new_name = who.identities[number - 1], self._name_given(number)
        is_person = new_name and (number not in self._cards or self._is_carried(new_name))
        if not (one.name or is_person or self.is_listed or number in self.rolled.changes.kept):
            return None
        if isinstance(key, int) or self.is_listed:
            return number
        if new_name and not one.place and self._is_carried(new_name, in_own_list=True):
            return new_name  # next week's list has him under it
        return key if who.label(number) == key or fold(key) == fold(one.name) else who.label(number)

    def _name_given(self, number: int) -> str:
        """Return the name that an edit gives the item itself, if any does."""
        applied = self.rolled.items[number].own.applied
        names = (
            one.new
            for one in applied
            if len(one.edit.names) == 1 and fold(one.edit.names[0]) in self.rolled.who.fields
        )
        return next((str(name) for name in names if isinstance(name, str)), "")

    def _is_carried(self, name: str, in_own_list: bool = False) -> bool:
        lists = (one for one in self._lists if not (in_own_list and one.is_option))
        return any(name in texts_of(one.rolled) for one in lists)
