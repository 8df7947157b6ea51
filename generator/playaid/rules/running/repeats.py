"""Combines the repeats of a step into one value: their list, sum, least or greatest."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from playaid.model.values import Record, Value, fold, identity
from playaid.rules.distributions import hand_weights, pool_weights
from playaid.rules.formulas import operations
from playaid.rules.outcomes import Outcomes, changed, folded, merged, together
from playaid.rules.running.later_reads import Need

_COMBINERS: dict[str, Callable[[Value, Value], Value]] = {
    "sum": operations.arithmetic(lambda a, b: a + b),
    "min": operations.arithmetic(min),
    "max": operations.arithmetic(max),
}
_FEW = 500  # lists, which are quicker to make than icepool is to import


class RepeatCombiner:
    """Combines the repeats of one step, leaving out whatever no later step needs."""

    def __init__(self, combine: str, need: Need, spend: Callable[[int], None]) -> None:
        self.combine, self.need, self.spend = combine, need, spend
        self._ranks: dict[Hashable, int] = {}  # any order will do, so long as it is always the same

    @property
    def keeps_order(self) -> bool:
        return self.combine == "list" and self.need.ordered

    def independent(self, parts: list[Outcomes]) -> Outcomes | None:
        """Combine repeats that do not affect one another.

        Return None if there is nothing to combine.
        """
        if self.need.fields is not None:
            parts = [changed(part, self.needed) for part in parts]
        if self.combine != "list":
            return folded(parts, self.add, self.spend)
        if self.keeps_order or math.prod(map(len, parts)) == 1:
            return together(parts, self.spend)
        if math.prod(map(len, parts)) > _FEW and all(part == parts[0] for part in parts):
            self.spend(math.comb(len(parts) + len(parts[0]) - 1, len(parts)))
            return _members(parts[0], pool_weights([weight for _, weight in parts[0]], len(parts)))
        return folded([[((), 1)], *parts], self.add, self.spend)

    def tallied(self, parts: list[Outcomes], merge: Callable[[Outcomes], Outcomes]) -> Outcomes:
        """Combine independent repeats into lists, calling `merge` after each to keep them few."""
        lists: Outcomes = [((), 1)]
        for part in parts:
            alone = merge([((value,), weight) for value, weight in part])
            self.spend(len(lists) * len(alone))
            longer = [(self.add(a, b), x * y) for a, x in lists for (b,), y in alone]
            lists = merge(merged(longer))
        return lists

    def hand(self, things: Outcomes, size: int) -> Outcomes:
        """Return the outcomes of drawing `size` things in any order.

        Each thing's weight says how many of it there are.
        """
        things = [(self.needed(thing), count) for thing, count in things]
        things = merged(things) if len(things) > 1 else things  # one alone would lose its count
        counts = [count for _, count in things]
        self.spend(_different_hands(counts, size))
        hands = _members(things, hand_weights(counts, size))
        return hands if self.combine == "list" else changed(hands, self._all_added)

    def needed(self, value: Value) -> Value:
        """Return a record with only the fields that later steps read."""
        fields = self.need.fields
        if fields is None or not isinstance(value, Record) or not fields <= {*map(fold, value)}:
            return value  # a mistyped field's message lists those that there are
        return Record((name, part) for name, part in value.items() if fold(name) in fields)

    def add(self, so_far: Value, value: Value) -> Value:
        """Return `so_far` with one more repeat's value added."""
        if self.combine == "list":
            members = (*(so_far or ()), value)
            return members if self.keeps_order else tuple(sorted(members, key=self._rank))
        if isinstance(so_far, Record) and isinstance(value, Record):
            # Words cannot be added up, and must not stand in the way of the numbers beside them.
            names = [n for n in so_far if not all(isinstance(r[n], str) for r in (so_far, value))]
            return Record({name: self.add(so_far[name], value[name]) for name in names})
        return _COMBINERS[self.combine](so_far, value)

    def add_drawn(self, so_far: Value, value: Value) -> Value:
        """Like `add`, but drop unread fields. `so_far` is None before the first repeat."""
        first = so_far is None and self.combine != "list"
        return self.needed(value) if first else self.add(so_far, self.needed(value))

    def _all_added(self, members: Sequence[Value]) -> Value:
        total = None
        for member in members:
            total = self.add_drawn(total, member)
        return total

    def _rank(self, value: Value) -> int:
        return self._ranks.setdefault(identity(value), len(self._ranks))


def _members(things: Outcomes, by_index: Outcomes) -> Outcomes:
    values = [value for value, _ in things]
    return [(tuple([values[index] for index in indexes]), ways) for indexes, ways in by_index]


def _different_hands(counts: list[int], size: int) -> int:
    """Return how many different hands of `size` a deck with these counts can give."""
    ways = Counter({0: 1})  # by the size of the hand
    for count in counts:
        before, ways = ways, Counter()
        for held, hands in before.items():
            ways.update(dict.fromkeys(range(held, min(held + count, size) + 1), hands))
    return ways[size]
