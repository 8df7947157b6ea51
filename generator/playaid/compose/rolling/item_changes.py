"""Finds the item that each edit, re-roll and kept entry belongs to, and sets aside the rest.

A name may be one that another change gives, so the aid is rolled until no more of them are found.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Protocol

from playaid.compose.rolling.item_identities import ItemIdentities, name_fields, names_in
from playaid.compose.rolling.item_rolls import ItemChanges, ItemRoller, NumberedItem
from playaid.errors import PlayaidError, Problem, Problems
from playaid.mends import Mend, Message, RemoveKey
from playaid.messages import counted, shown
from playaid.model.bestiary import Bestiary
from playaid.model.game import Game
from playaid.model.identities import Directory, Identity, disagree, match
from playaid.model.pack import AidRequest, Kept
from playaid.model.pack_file import ItemKey, item_key, set_aside
from playaid.model.values import Record, Value, fold
from playaid.positions import place_of
from playaid.rules.checks.encounter_check import note_doubts
from playaid.rules.editing.addresses import Address, Field, all_names
from playaid.rules.editing.editor import no_such_field
from playaid.rules.editing.finding import possible_fields
from playaid.rules.editing.items import typed_edits
from playaid.rules.running.groups import read_group, words_of_row

_MOST_ROUNDS = 50  # each finds one more link in a chain of names that re-rolls have given


@dataclass
class WhoIsWho:
    """Who an aid's items are, and which of them each of the pack's keys means."""

    _unchanged: ItemIdentities
    _addresses: list[Address]  # of the items as they were before any change
    items: dict[int, NumberedItem] = field(default_factory=dict)
    fields: list[str] = field(default_factory=list)  # those that name an item
    edited: dict[ItemKey, int] = field(default_factory=dict)  # each key's item; likewise below
    rerolled: dict[ItemKey, int] = field(default_factory=dict)
    earlier_names: dict[Address, list[str]] = field(default_factory=dict)

    @property
    def are_numbers(self) -> bool:
        """Whether an item's number is all the identity that it needs."""
        return self._unchanged.are_numbers

    @cached_property
    def identities(self) -> list[Identity]:
        """The items' identities, in order. One that a change brought in has only its address."""
        known = dict(zip(self._addresses, self._unchanged.all, strict=True))
        return [
            known.get(item.address) or Identity(place=" ".join(map(str, item.address)).strip("_"))
            for item in self.items.values()
        ]

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.identities, [*map(self.names, self.items.values())])

    def names(self, item: NumberedItem) -> list[str]:
        """Return the names that an item has, and those that it had before an edit."""
        replaced = [
            old
            for address, old in item.own.replaced.items()
            if isinstance(old, str) and Field(address, old).name in ("", *self.fields)
        ]
        earlier = self.earlier_names.get(item.address, [])
        return [*names_in(item.own.value, self.fields), *replaced, *earlier]

    def label(self, number: int) -> str:
        """Return the text by which files name an item, and which lasts when its number changes."""
        return self.directory.label(number - 1) if number else "0"

    def key_among(self, keys: dict[ItemKey, int], number: int) -> ItemKey:
        """Return the last of the pack's keys that means this item, or else a new key for it."""
        typed = (key for key in reversed(keys) if keys[key] == number)
        key = next(typed, item_key(self.label(number)))
        return int(key) if isinstance(key, int) else key

    def find(self, key: ItemKey) -> list[int]:
        """Return the numbers of all the items that a number or a name could mean."""
        if isinstance(key, int):
            return [key] * (key <= len(self.items))
        return [position + 1 for position in self.directory.find(key)]

    def why_not(self, key: ItemKey) -> tuple[str, list[Mend]]:
        """Return the reason that a key means no one item, and its mends."""
        if not self.items:
            return "this aid rolls no cards or figures", []
        if isinstance(key, int):
            return f"this aid has {counted(len(self.items), 'item')}, and no item {key}", []
        return self.directory.why_not(key)


class RolledAid(NamedTuple):
    """An aid after rolling, with its items by their numbers."""

    whole: NumberedItem  # item 0, whose value is the aid's inputs and steps
    items: dict[int, NumberedItem]
    changes: ItemChanges
    who: WhoIsWho
    other_rolls: dict[Address, Value]  # what was rolled outside the items
    maps: set[Address]  # those of them that are maps
    map_seed: str  # what gives those maps again
    has_dice: bool
    draws: Counter[Hashable]


class _Roll(Protocol):
    """Rolls the aid. `counts` says how many items each of its steps has, if that is known."""

    def __call__(self, changes: ItemChanges, counts: Counter[int] | None = None) -> ItemRoller: ...


def roll_with_changes(
    requested: AidRequest, roll: _Roll
) -> tuple[ItemRoller, WhoIsWho, list[Problem]]:
    """Roll an aid with each change on its own item, and return notes on those set aside."""
    numbered = ItemChanges.by_number(requested)
    try:
        roller = roll(numbered.only({0}))
    except PlayaidError:
        roller = roll(numbered)  # it may be a change that makes the aid's later steps work
    roller, finder = _place_changes(requested, roll, roller)
    # Keyed items, such as a room's monsters, are others once the items before them have changed.
    *_, last = None, *roller.context.game.item_steps(requested.aid)
    earlier = {number for number, item in roller.items.items() if item.own.step is not last}
    if last and last.keyed_by and roller.changes.only(earlier) != ItemChanges():
        roller, finder = _place_changes(requested, roll, roll(roller.changes.only({0, *earlier})))
    return roller, finder.who, [*finder.notes()]


def _place_changes(
    requested: AidRequest, roll: _Roll, roller: ItemRoller
) -> tuple[ItemRoller, "_Finder"]:
    """Take the items of `roller` for who they are, and roll again with the changes to them."""
    items = [*roller.items.values()]
    unchanged = ItemIdentities(requested, items, roller.context.game, bool(roller.other_rolls))
    who = WhoIsWho(unchanged, [item.address for item in items], roller.items)
    who.fields = name_fields(requested.aid)
    finder = _Finder(requested, who)
    for _ in range(_MOST_ROUNDS):
        if (changes := finder.changes()) == roller.changes and not finder.look_for_names():
            break
        if changes != roller.changes:
            try:
                roller = roll(changes)
            except PlayaidError:
                # The run that counts the items may have tried a change on the wrong one. Stored
                # packs depend on that run's draws, so it is given the counts only if it fails.
                roller = roll(changes, roller.counts)
            finder.who = replace(finder.who, items=roller.items)
    return roller, finder


class _Finder:
    """Ties an aid's changes to the addresses of its items, which no other change moves."""

    def __init__(self, requested: AidRequest, who: WhoIsWho) -> None:
        self.entry, self.who = requested.entry, who
        self._rerolled: dict[str, Address] = {}
        self._edited: dict[str, Address] = {}
        self._all_kept = requested.kept
        self._kept = self._with_addresses([kept for kept in requested.kept if kept.item])
        self._clashes: list[Problem] = []

    def changes(self) -> ItemChanges:
        """Return the changes whose items are known so far, by the items' present numbers."""
        who, changes = self.who, ItemChanges()
        numbers = {item.address: number for number, item in who.items.items()}

        def numbered(keys: Iterable[ItemKey], found: dict[str, Address]) -> dict[ItemKey, int]:
            every = {k: k if isinstance(k, int) else numbers.get(found.get(k, ())) for k in keys}
            return {key: n for key, n in every.items() if n is not None and n <= len(who.items)}

        who.rerolled = numbered(self.entry.reroll, self._rerolled)
        for key, number in who.rerolled.items():
            changes.rerolls[number] = changes.rerolls.get(number, 0) + self.entry.reroll[key]
        who.edited, self._clashes = numbered(self.entry.edit, self._edited), []
        # A name is surer than a number, so its fields come first.
        for key in sorted(who.edited, key=lambda key: isinstance(key, int)):
            self._add_fields(changes, who.edited[key], self.entry.edit[key])
        changes.kept.update({kept.item: kept for kept in self._all_kept if not kept.item})
        changes.kept.update({numbers[at]: one for at, one in self._kept.items() if at in numbers})
        return changes

    def _add_fields(self, changes: ItemChanges, number: int, fields: dict[str, object]) -> None:
        earlier = changes.edits.get(number, {})
        taken = {fold(name) for name in earlier}
        for name in (name for name in fields if fold(name) in taken):
            why = f"another edit sets {shown(name)} of item {number}, so this one is set aside"
            self._clashes.append(Problem(place_of(name), Message(why, RemoveKey(name))))
        new = {name: data for name, data in fields.items() if fold(name) not in taken}
        changes.edits[number] = earlier | new

    def look_for_names(self) -> bool:
        """Find the items that names mean, and return whether any is new.

        Re-rolls go first, as an edit may name whom they bring.
        """
        who = self.who
        for keys, found in ((self.entry.reroll, self._rerolled), (self.entry.edit, self._edited)):
            waiting = (key for key in keys if isinstance(key, str) and key not in found)
            new = {key: who.items[ns[0]] for key in waiting if len(ns := who.find(key)) == 1}
            for key, item in new.items():
                found[key] = item.address
                who.earlier_names.setdefault(item.address, []).append(key)
            if new:
                return True
        return False

    def _with_addresses(self, entries: list[Kept]) -> dict[Address, Kept]:
        """Return the kept entries whose items are still there, by the addresses of those."""
        if not entries:
            return {}
        who, old = self.who, [self._identity_of(kept) for kept in entries]
        directory = Directory(who.identities)
        unlike = [{at for label in kept.unlike for at in directory.find(label)} for kept in entries]
        matches = match(old, who.identities, unlike)
        for position, kept in enumerate(entries):
            at = kept.item - 1
            if (
                position not in matches
                and self._fits_by_number(kept)
                and at not in matches.values()
            ):
                matches[position] = at
        return {
            who.items[at + 1].address: _renamed(entries[n], old[n].name, who.identities[at].name)
            for n, at in matches.items()
        }

    def _identity_of(self, kept: Kept) -> Identity:
        """Return whose an entry is. If it does not say, a typed name that it holds may tell."""
        if kept.who:
            return kept.who
        who = self.who
        in_row = names_in(kept.row, who.fields)
        names = [fold(name) for name in [*in_row, *names_in(kept.fields, who.fields)]]
        found = [
            (abs(number - kept.item), one)
            for number, one in enumerate(who.identities, 1)
            if one.name and fold(one.name) in names
        ]
        # The name of a row with a count is not that of any one of its items.
        return min(found)[1] if found else Identity(in_row[0] if in_row else "")

    def _fits_by_number(self, kept: Kept) -> bool:
        """Whether an entry that has only a number can be that of the item with this number."""
        if kept.who or kept.item > len(self.who.items):
            return False
        is_renamed = any(
            fold(edit.names[-1]) in self.who.fields
            for edit in typed_edits(self.entry.edit.get(kept.item))
        )
        has_place = self.who.identities[kept.item - 1].place
        return is_renamed or bool(has_place and not names_in(kept.row, self.who.fields))

    def notes(self) -> Iterator[Problem]:
        """Yield a note for each change that is set aside, or that follows a new name."""
        who, entry = self.who, self.entry
        for what, keys, found in (
            ("edit", entry.edit, who.edited),
            ("re-roll", entry.reroll, who.rerolled),
        ):
            for key in (key for key in keys if key not in found):
                yield set_aside(what, key, *who.why_not(key))
        yield from self._clashes
        used = {kept.place: at for at, kept in self._kept.items()}
        numbers = {item.address: number for number, item in who.items.items()}
        for kept in self._all_kept:
            if number := numbers.get(used.get(kept.place, ())):
                yield from _doubts(kept, who.identities[number - 1])
            elif kept.item:
                yield Problem(kept.place, _gone(kept, len(who.items)))


def _doubts(kept: Kept, now: Identity) -> Iterator[Problem]:
    """Yield a note if an entry's item has changed so much that it may be somebody else."""
    if not (kept.who and kept.who.name and now.name) or kept.who.id:
        return
    if fold(now.name) != fold(kept.who.name) or disagree(kept.who, now):
        why = f"{shown(now.name)} is taken to be the {shown(kept.who.name)} that was kept"
        yield Problem(kept.place, f"{why}; if so, keep it again, and if not, delete the entry")


def _gone(kept: Kept, count: int) -> str:
    if not kept.who or (kept.item > count and not kept.who.name):
        cause = (
            f"the aid has {counted(count, 'item')}" if kept.item > count else "it is another now"
        )
        return f"item {kept.item} does not print, as {cause}; what is kept of it is set aside"
    mend = "; after a change of name, put the new one under `who`" if kept.who.name else ""
    name = kept.who.name or kept.who.place
    return f"{shown(name)} is not in the aid, so what is kept of it is set aside{mend}"


def _renamed(kept: Kept, old: str, new: str) -> Kept:
    """Return the entry with its item's new name in place of the old."""

    def renamed(value: Value) -> Value:
        if isinstance(value, Record):
            return Record((name, renamed(part)) for name, part in value.items())
        return new if isinstance(value, str) and value == old else value

    return replace(kept, fields=renamed(kept.fields)) if old and new and old != new else kept


def edits_that_find_no_field(rolled: RolledAid, game: Game) -> Iterator[Problem]:
    """Yield a note for each edit of a field that only other dice would give its item.

    Raise if no dice would, as the field's name is then a slip.
    """
    problems = Problems()
    for item in [one for one in [rolled.whole, *rolled.items.values()] if one.own.edits]:
        what = f"item {item.number}" if item.number else "the aid"
        others = rolled.items.values() if item.number else []
        known = {*map(fold, all_names(tuple(s.value for one in others for s in one.stages)))}
        for stage in item.stages:
            known |= possible_fields(stage.step, stage.recipe, game)
        for edit in item.own.edits:
            if all(name.isdecimal() or fold(name) in known for name in edit.names):
                why = f"{what} has no `{'.'.join(edit.names)}` as it is rolled"
                yield Problem(
                    edit.place, Message(f"{why}, so this edit is set aside", RemoveKey(edit.key))
                )
            else:
                problems.extend(no_such_field(edit, item.stages, game, what).problems)
    problems.stop_if_any()


def notes_on_edited_groups(rolled: RolledAid, groups: set[str], bestiary: Bestiary) -> Problems:
    """Return notes on the doubtful edits among the words that the aid read as `groups`."""
    problems = Problems()
    stages = (stage for item in [rolled.whole, *rolled.items.values()] for stage in item.stages)
    for edit, _, new in (one for stage in stages for one in stage.applied):
        words = words_of_row(new, bestiary) if isinstance(new, str | Record) else ""
        if words and words in groups:
            note_doubts(edit.place, words, read_group(words, bestiary), bestiary, problems)
    return problems


def notes_on_kept(rolled: RolledAid) -> Iterator[Problem]:
    """Yield a note for each re-roll or kept field that the aid does not use."""
    for number, kept in rolled.changes.kept.items():
        item = rolled.items[number] if number else rolled.whole
        if number and rolled.changes.rerolls.get(number):
            mend = "delete it here to roll it again"
            yield Problem(kept.place, f"item {number} is kept, so `reroll` leaves it; {mend}")
        for name in (name for stage in item.stages for name in stage.unknown if name[:1] != "_"):
            yield Problem(place_of(name), f"passed over {shown(name)}: the item has no such field")
