"""Rolls one aid's steps, and re-rolls, keeps and edits its items as the pack asks."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from playaid.compose.rolling.first_rolls import FirstRolls, Unedited
from playaid.compose.rolling.rerolls import Trial, choose_reroll, comparable
from playaid.compose.rolling.shared_draws import KeptWords, SharedDraws
from playaid.model.pack import AidRequest, Kept
from playaid.model.recipes import Recipe, Rule, Step
from playaid.model.values import Record, Value
from playaid.rules.context import Context, Scope
from playaid.rules.editing.addresses import Address, texts_of
from playaid.rules.editing.editor import Editor
from playaid.rules.editing.items import ROW, Item, typed_edits
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.running.interpreter import StepKind, behaviour_of

_REROLLS = re.compile(r"(?:~[0-9]+)*$")  # as they end a roll path, and so a `map_seed`


@dataclass
class NumberedItem:
    """A card or a figure, as `reroll`, `edit` and `keep` count them."""

    number: int
    own: Item
    address: Address = ()  # within the aid's steps
    outer: tuple[Item, ...] = ()  # the turns of repeated steps that it is rolled within
    later: dict[str, Item] = field(default_factory=dict)  # its turn in later steps, by their names
    later_rolled: list[str] = field(default_factory=list)  # those of them that roll dice

    @property
    def stages(self) -> list[Item]:
        """The item's own step, and then its turn in each later step that loops over the items."""
        return [self.own, *self.later.values()]


@dataclass
class ItemChanges:
    """An aid's re-rolls, edits and kept entries, by the numbers of their items."""

    rerolls: dict[int, int] = field(default_factory=dict)
    edits: dict[int, dict[str, object]] = field(default_factory=dict)
    kept: dict[int, Kept] = field(default_factory=dict)

    @classmethod
    def by_number(cls, requested: AidRequest) -> "ItemChanges":
        """Return those of the aid's changes that have a number, whoever has that number."""
        entry = requested.entry
        return cls(
            {key: times for key, times in entry.reroll.items() if isinstance(key, int)},
            {key: fields for key, fields in entry.edit.items() if isinstance(key, int)},
            {kept.item: kept for kept in requested.kept},
        )

    def only(self, numbers: set[int]) -> "ItemChanges":
        """Return the changes to these items alone."""
        kinds = vars(self).values()
        return ItemChanges(*({n: each[n] for n in each if n in numbers} for each in kinds))


class ItemRoller(Editor):
    """Numbers an aid's items as they are rolled. The aid itself is item 0."""

    def __init__(
        self,
        dice: Seeded,
        context: Context,
        requested: AidRequest,
        shared: SharedDraws,
        changes: ItemChanges,
    ) -> None:
        super().__init__(dice, context)
        self.dice, self.requested, self.shared = dice, requested, shared
        self.changes = changes
        self.whole: NumberedItem  # item 0, whose value is the aid's inputs and steps
        self.maps: set[Address] = set()  # those of `other_rolls` that are maps
        self.tables.drawn.counts.update(shared.first)
        self.tables.drawn.earlier = shared.earlier
        self.drew_again = False  # whether an item was run again to avoid another aid's draw
        self.items: dict[int, NumberedItem] = {}
        self.unchanged: set[int] = set()  # the items that a re-roll could not make differ
        self.other_rolls: dict[Address, Value] = {}  # what was rolled outside the items
        steps = context.game.item_steps(requested.aid)
        self._ranks = {id(step): rank for rank, step in enumerate(steps)}
        self.counts: Counter[int] = Counter()  # items so far, by their step's place in order
        self._totals: Counter[int] = Counter()  # the same, at the end of the last run
        self._owners: dict[int, NumberedItem] = {}  # by the id() of an item's value
        self._within_item = False
        self._turns: list[Item] = []  # of the repeated steps that are running, outside items
        self._accounted = 0  # the rolls that belong to an item, or to one of `other_rolls`
        self._first: FirstRolls | None = None  # set only while no change has been applied

    def roll_aid(self, inputs: Record, path: RollPath, first: FirstRolls) -> None:
        """Roll the aid, and leave it in `whole` and its items in `items`."""
        recipe = Recipe.model_construct(
            inputs=self.requested.aid.inputs, steps=self.requested.aid.steps
        )
        aid = Item(StepKind.model_construct(), inputs, path, recipe=recipe)
        self._first = first
        aid.value = self.run_item(aid)
        self._first = None
        if len(self.counts) > 1:
            # A later step's numbers follow all of an earlier step's, which are now counted.
            self.tables.replaying = True
            aid.value = self.run_item(aid)
        if kept := self.changes.kept.get(0):
            aid.kept = kept.rolls
        aid.edits = typed_edits(self.changes.edits.get(0))
        self.revise(aid)
        self.items = dict(sorted(self.items.items()))
        self.whole = NumberedItem(0, aid)

    @property
    def has_dice(self) -> bool:
        """Whether anything that was rolled depends on the seed."""
        return self._accounted > 0

    @property
    def draws(self) -> Counter[Hashable]:
        """How often this aid has drawn each row, leaving out the draws of other aids."""
        return self.tables.drawn.counts - self.shared.first

    def run_item(self, item: Item) -> Value:
        if self._within_item:
            return super().run_item(item)
        if item.recipe is None:
            self._turns += [item] * bool(item.below)
            try:
                return super().run_item(item)
            finally:
                del self._turns[len(self._turns) - bool(item.below) :]
        self._totals, self.counts = self.counts, Counter()
        self.items, self.unchanged, self.other_rolls, self.notes = {}, set(), {}, {}
        self._owners = {}
        inputs = sure(self.overridden_inputs(item.scope))
        return Record(self.outermost_steps(item.recipe.steps, inputs, set(), item.path)[0][0])

    def named_step(self, name: str, step: Step, scope: Scope, path: RollPath) -> Outcomes:
        if self._within_item:
            return super().named_step(name, step, scope, path)
        before = self._unaccounted()
        lasts = behaviour_of(step).lasts
        run = self._with_map_seed if lasts and self.requested.entry.map_seed else super().named_step
        outcomes = run(name, step, scope, path)
        if rolls := self._unaccounted() - before:
            self.other_rolls[*self.address, name] = outcomes[0][0]
            self.maps.update([(*self.address, name)] * lasts)
            self._accounted += rolls
        return outcomes

    @property
    def map_seed(self) -> str:
        """The aid's seed, and then what its re-rolls add to its roll path, as in `ford~1`."""
        seed = self.requested.entry.map_seed or self.dice.seed
        return seed + self.whole.own.path.text.removeprefix(self.requested.id)

    def _with_map_seed(self, name: str, step: Step, scope: Scope, path: RollPath) -> Outcomes:
        """Run a map's step with the dice of the week in which it was first rolled."""
        own, aid_id, seed = self.dice.seed, self.requested.id, self.requested.entry.map_seed
        self.dice.seed = _REROLLS.sub("", seed)
        rerolls = seed.removeprefix(self.dice.seed)
        path = path._replace(text=path.text.replace(aid_id, aid_id + rerolls, 1))
        try:
            return super().named_step(name, step, scope, path)
        finally:
            self.dice.seed = own

    def _unaccounted(self) -> int:
        """Count the rolls and draws that belong to no item or step yet.

        Draws are counted because a replayed draw rolls no dice.
        """
        return self.dice.rolls + len(self.tables.results) - self._accounted

    @contextmanager
    def _inside_items(self) -> Iterator[None]:
        before, self._within_item = self._unaccounted(), True
        try:
            yield
        finally:
            self._within_item = False
            self._accounted += self._unaccounted() - before

    def has_items(self, step: Step) -> bool:
        return super().has_items(step) or (id(step) in self._ranks and not self._within_item)

    def repeat(self, step: Step, scope: Scope, path: RollPath) -> list[Outcomes]:
        if self._within_item:
            return super().repeat(step, scope, path)
        return self.roll_items(step, scope, self.items_of(step, scope, path))

    def roll_items(self, step: Step, scope: Scope, items: list[Item]) -> list[Outcomes]:
        if self._within_item:
            return super().roll_items(step, scope, items)
        for item in items:
            item.step_name = str(self.address[-1])
        if id(step) in self._ranks:
            return self._roll_numbered(step, scope, items)
        self.add_own_edits(step, scope, items)
        owned = {item: owner for item in items if (owner := self._owner_of(item))}
        for item in items:
            if item in owned:
                self._roll_later(item, owned[item])
            else:
                item.value = self.run_item(item)
        for item in items:
            if item not in owned:
                self.revise(item)
        return [sure(item.value) for item in items]

    def _roll_numbered(self, step: Step, scope: Scope, items: list[Item]) -> list[Outcomes]:
        """Roll a step's items and number them, then apply re-rolls, kept values and edits."""
        rank = self._ranks[id(step)]
        start = sum(self._totals[earlier] for earlier in range(rank)) + self.counts[rank]
        self.counts[rank] += len(items)
        numbered = dict(enumerate(items, start + 1))
        self.add_own_edits(step, scope, items)
        with self._inside_items():
            # All are first rolled as if none were re-rolled, so that the others keep their draws.
            unedited = dict(zip(items, self._first_pass(step, items), strict=True))
            for number, times in self.changes.rerolls.items():
                if times and (item := numbered.get(number)):
                    unedited[item] = self._reroll(number, item, times, unedited[item])
            for number, item in numbered.items():
                item.edits += typed_edits(self.changes.edits.get(number))
                if kept := self.changes.kept.get(number):
                    item.kept = {(): kept.fields} | ({(ROW,): kept.row} if kept.row else {})
            with self.tables.avoiding(self._is_claimed):
                self._avoid_what_is_kept(unedited)
                self._avoid_what_is_claimed(unedited)
                for item in items:
                    self.revise(item)
        for number, item in numbered.items():
            one = NumberedItem(number, item, (*self.address, *item.below), tuple(self._turns))
            self.items[number] = self._owners[id(item.value)] = one
        return [sure(item.value) for item in items]

    def _first_pass(self, step: Step, items: list[Item]) -> list[Unedited]:
        """Roll the items with no changes, reusing an earlier build's result where that is safe."""

        def roll() -> list[Unedited]:
            return [self._unedited(item) for item in items]

        first, self._first = self._first, None
        # Items are known by their objects, so each must be a new record and no input's row.
        recipe = step.inner_recipe(self.context.game)
        if first is None or self._active or recipe is None or isinstance(recipe, Rule):
            return roll()
        rolled = first.of(self, self.dice, roll)
        for item, one in zip(items, rolled, strict=True):
            item.value = one.value
        return rolled

    def _unedited(self, item: Item) -> Unedited:
        log, results = self.tables.drawn.log, self.tables.results
        drawn, made, before = len(log), len(results), self.dice.rolls
        item.value = self.run_item(item)
        return Unedited(item.value, self.dice.rolls - before, log[drawn:], results[made:])

    def _reroll(self, number: int, item: Item, times: int, first: Unedited) -> Unedited:
        self.tables.drawn.give_back(first.draws)
        original = Trial(comparable(first.value), first.rolls)
        item.path, changed = choose_reroll(item.path, times, partial(self._trial, item), original)
        if not changed:
            self.unchanged.add(number)
        return self._unedited(item)

    def _trial(self, item: Item, path: RollPath) -> Trial:
        start, before = len(self.tables.drawn.log), self.dice.rolls
        result = self.run_item(replace(item, path=path))
        self.tables.drawn.undo_since(start)
        return Trial(comparable(result), self.dice.rolls - before)

    def _avoid_what_is_kept(self, unedited: dict[Item, Unedited]) -> None:
        """Draw again for each item that has drawn what a kept item of this aid holds."""
        taken: set[str] = set()
        for item, first in unedited.items():
            if item.kept:
                typed = tuple(edit.data for edit in item.edits)
                new = {*texts_of(item.kept[()])} - {*texts_of((first.value, typed))}
                self.tables.drawn.give_back(first.draws if new else [])
                taken |= new
        unwanted = KeptWords(taken).include
        for item, first in unedited.items() if taken else ():
            if not item.kept and any(map(unwanted, first.results)):
                with self.tables.replay(unwanted):
                    item.value = self.run_item(item)

    def _is_claimed(self, key: Hashable, result: Value) -> bool:
        return key in self.shared.since or self.shared.kept.include(result)

    def _avoid_what_is_claimed(self, unedited: dict[Item, Unedited]) -> None:
        """Draw again for each item that has drawn what a changed item of another aid holds."""
        for item, first in unedited.items():
            since = not self.shared.since.isdisjoint(first.draws)
            if not item.kept and (since or any(map(self.shared.kept.include, first.results))):
                self.drew_again = True
                with self.tables.replay():
                    item.value = self.run_item(item)

    def _owner_of(self, item: Item) -> NumberedItem | None:
        """Return the numbered item that this turn of a later `for` loops over, if there is one."""
        if isinstance(item.row, Record):
            return self._owners.get(id(item.row))
        # Equal words and numbers may be one object, so only their order tells them apart.
        owner = self.items.get(item.scope["number"]) if item.loop_name else None
        return owner if owner and owner.own.value is item.row else None

    def _roll_later(self, item: Item, owner: NumberedItem) -> None:
        """Roll an item's turn in a later step, applying the item's edits and kept values to it."""
        name, kept = str(self.address[-1]), self.changes.kept.get(owner.number)
        with self._inside_items():
            before = self._unaccounted()
            item.value = self.run_item(item)
            owner.later_rolled += [name] if self._unaccounted() > before else []
            item.kept = {(): kept.later[name]} if kept and name in kept.later else {}
            item.edits += owner.own.edits
            self.revise(item)
        owner.own.edits, owner.later[name] = item.edits, item
        self._owners[id(item.value)] = owner
