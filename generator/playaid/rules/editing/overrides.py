"""The values that stand in for an item's own while its steps are run again."""

from dataclasses import dataclass, field

from playaid.model.game import Game
from playaid.model.tables import Table
from playaid.model.values import Record, TypedFlag, Value, identity, is_flag, to_value
from playaid.rules.editing.addresses import ABSENT, Address, value_at, with_value


@dataclass
class Overrides:
    """Kept values, and edits on top of them, by their addresses in one item.

    The first run has no edits, and remembers what each step came to. A step that comes to
    something else in a later run depends on an edit, so its kept value gives way.
    """

    game: Game
    kept: dict[Address, Value] = field(default_factory=dict)
    edited: dict[Address, Value] = field(default_factory=dict)
    unknown: dict[str, None] = field(default_factory=dict)  # kept names that no step has
    _unedited: dict[Address, Value] = field(default_factory=dict)
    _failed: set[Address] = field(default_factory=set)

    def settle(self, address: Address, computed: Value) -> Value:
        """The value that the step at this address is to have."""
        value = computed
        if self.kept and (kept := self._kept_at(address)) is not ABSENT:
            value = self._merged(kept, self._unedited.setdefault(address, computed), computed)
        for at, new in self.edited.items():
            if at[: len(address)] == address:
                value = with_value(value, at[len(address) :], new)
        return value

    def forgives(self, address: Address) -> bool:
        """Whether a step may fail. A kept item outlives the rows that it was rolled from."""
        if (() in self.kept or address in self.kept) and not self.edited:
            self._failed.add(address)
        return address in self._failed

    def _kept_at(self, address: Address) -> Value:
        for length in range(len(address), -1, -1):
            if address[:length] in self.kept:
                return value_at(self.kept[address[:length]], address[length:])
        return ABSENT

    def _merged(self, kept: Value, before: Value, now: Value) -> Value:
        """The kept value, but for the parts that an edit has changed and those that it lacks."""
        if all(isinstance(value, Record) for value in (kept, before, now)):
            self.unknown |= dict.fromkeys(name for name in kept if name not in before)
            merged = {
                name: self._merged(kept[name], before.get(name, ABSENT), part)
                for name, part in now.items()
                if name in kept
            }
            return Record(now | kept | merged)
        if all(isinstance(value, tuple) for value in (kept, before, now)):
            if len(before) != len(now):
                return now
            return (*map(self._merged, kept, before, now), *kept[len(now) :])
        if identity(before) != identity(now) or identity(kept) == identity(now):
            return now
        if isinstance(now, int) and isinstance(kept, str):
            # A number or a flag stays one, even if a person has put it in quotes.
            typed = to_value(str(kept))
            kept = typed if isinstance(typed, int) and is_flag(typed) == is_flag(now) else kept
        # A file cannot tell these two from plain values.
        if isinstance(now, Table) and isinstance(kept, str):
            return self.game.tables.need(kept)
        return TypedFlag(kept) if isinstance(now, TypedFlag) and isinstance(kept, bool) else kept
