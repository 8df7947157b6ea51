"""Decides which of an aid's edits, re-rolls and dice go on to next week.

An edit belongs to the item that was edited. If next week's dice replace that item, the edit stays
behind in this week's pack. A map is the same country every week.
"""

from collections.abc import Iterator

from playaid.blocks.feed_register import CarriedList
from playaid.campaign.pack_update import OutdatedEdit, PackUpdate
from playaid.compose.assembly import Assembled, ItemFinder
from playaid.compose.rolling.item_changes import RolledAid
from playaid.messages import shown
from playaid.model.pack import AidRequest, Kept, Pack
from playaid.model.pack_file import ItemKey
from playaid.model.people import is_counted
from playaid.model.values import Record, fold
from playaid.parts.card_part import Deck
from playaid.rules.editing.addresses import texts_of
from playaid.rules.editing.items import AppliedEdit


class CarriedChanges:
    """Fits each aid's keys to next week's new seed."""

    def __init__(self, pack: Pack, made: Assembled, update: PackUpdate) -> None:
        self._pack, self._made, self._update = pack, made, update
        self.dead: list[tuple[str, Record]] = []  # each as an aid rolled him, after that aid's id
        self.released: list[Kept] = []  # the entries of the dead, which must leave the kept file

    def carry(self, listed: list[str]) -> Iterator[str]:
        """Change the new pack, and yield notes on what is left behind.

        `listed` has the aids whose rolled items are a list's rows next week.
        """
        for requested in self._pack.requested_aids:
            is_afresh = self._set_dice(requested)
            # Nobody takes the place of one of a kind, so he stays among the dead under his name.
            dead = [one for at, one in self.dead if at == requested.id and not is_counted(one)]
            items = _Items(requested, self._made, requested.id in listed, is_afresh, dead)
            if requested.entry.edit:
                for edit in items.names_of_the_dead():
                    self._update.drop(edit)
                self._update.rename_edits(requested.id, items.next_keys)
            kept = items.rolled.changes.kept
            self.released += [kept[number] for number in items.replaced if number in kept]
            yield from items.notes()

    def _set_dice(self, requested: AidRequest) -> bool:
        """Keep the dice that are to last, and return whether the aid's items are rolled afresh."""
        rolled = self._made.rolls[requested.id]
        if requested.entry.seed:
            return False
        is_lasting = any(a.requested is requested and a.is_lasting for a in self._made.carried)
        if is_lasting or _rolls_only_maps(requested, rolled):
            self._update.set(requested.id, "seed", self._made.document.seed)
            return False
        self._update.set(requested.id, "reroll", None)
        if rolled.maps:
            self._update.set(requested.id, "map-seed", rolled.map_seed)
        return rolled.has_dice


def _rolls_only_maps(requested: AidRequest, rolled: RolledAid) -> bool:
    is_all = rolled.maps == rolled.other_rolls.keys() and not rolled.items
    return bool(rolled.maps) and is_all and not requested.entry.map_seed


class _Items:
    """What becomes of one aid's edited and kept items."""

    def __init__(
        self,
        requested: AidRequest,
        made: Assembled,
        is_listed: bool,
        is_afresh: bool,
        dead: list[Record],
    ) -> None:
        self.requested, self.is_listed, self.is_afresh = requested, is_listed, is_afresh
        self.rolled = made.rolls[requested.id]
        parts = next(aid.parts for aid in made.document.aids if aid.id == requested.id)
        self._cards = {n for part in parts if isinstance(part, Deck) for n in part.numbers}
        self._lists: list[CarriedList] = [
            one for aid in made.carried if aid.requested is requested for one in aid.lists
        ]
        self._finder = ItemFinder(self.rolled)
        changes, who = self.rolled.changes, self.rolled.who
        changed = sorted({*changes.edits, *changes.kept} - {0}) if dead else []
        self._dead = [number for number in changed if self._is_among(number, dead)]
        # One who only filled a place leaves it to another. A row stays, for the user to change.
        self.replaced = [n for n in self._dead if not (is_listed or who.identities[n - 1].name)]
        self.next_keys = {key: self._next_key(key) for key in requested.entry.edit}

    def notes(self) -> Iterator[str]:
        aid, edited = shown(self.requested.id), self.rolled.who.edited
        for number in self.replaced:
            name = next(iter(self.rolled.who.names(self.rolled.items[number])), f"Item {number}")
            yield f"{name} is dead, so another takes that place in {aid}."
        gone = (key for key, new in self.next_keys.items() if new is None)
        if left := [key for key in gone if edited.get(key) not in self.replaced]:
            items = ", ".join(f"item {k}" if isinstance(k, int) else shown(k) for k in left)
            yield (
                f"{aid} is rolled afresh, so the edit of {items} is set aside: it stays in "
                "this week's pack only. Keep an item to bring it along."
            )

    def names_of_the_dead(self) -> Iterator[OutdatedEdit]:
        """Yield each edit that names a dead leader of a row, as it would rename his successor."""
        for key, number in self.rolled.who.edited.items():
            for one in self._namings(number) if number in self._dead else ():
                field, name = one.edit.names[0], str(one.edit.data)
                yield OutdatedEdit(self.requested.id, number, (str(key),), field, name)

    def _is_among(self, number: int, records: list[Record]) -> bool:
        """Whether an item is one of these records. One that is no copy of any goes by its name."""
        if number in (numbers := [self._finder.number_of(record, 0) for record in records]):
            return True
        name = self._name_given(number)
        strangers = tuple(record for record, n in zip(records, numbers, strict=True) if not n)
        return bool(name) and name in texts_of(strangers)

    def _next_key(self, key: ItemKey) -> ItemKey | None:
        """Return the key that means the same item next week, or None if that item will be gone."""
        who = self.rolled.who
        if (number := who.edited.get(key)) is None:
            # Whoever has this name may be back, but whoever has this number will be another.
            return key if isinstance(key, str) or not self.is_afresh else None
        if not number:
            return key
        if number in self.replaced:
            return None
        one, new_name = who.identities[number - 1], self._name_given(number)
        is_person = new_name and (number not in self._cards or self._is_carried(new_name))
        stays = self.is_listed or not self.is_afresh or number in self.rolled.changes.kept
        if not (one.name or is_person or stays):
            return None
        if isinstance(key, int) or self.is_listed:
            return number
        if new_name and not one.place and self._is_carried(new_name, in_own_list=True):
            return new_name  # next week's list has him under it
        return key if who.label(number) == key or fold(key) == fold(one.name) else who.label(number)

    def _name_given(self, number: int) -> str:
        """Return the name that an edit gives the item itself, if any does."""
        return next((str(one.new) for one in self._namings(number)), "")

    def _namings(self, number: int) -> list[AppliedEdit]:
        return [
            one
            for one in self.rolled.items[number].own.applied
            if len(one.edit.names) == 1 and fold(one.edit.names[0]) in self.rolled.who.fields
        ]

    def _is_carried(self, name: str, in_own_list: bool = False) -> bool:
        lists = (one for one in self._lists if not (in_own_list and one.is_option))
        return any(name in texts_of(one.rolled) for one in lists)
