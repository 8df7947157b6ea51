"""Remembers an aid's items as their dice first gave them, for the next time that it is rolled.

Re-rolls, edits and kept items all come after that first pass. So it is the same whenever the aid
starts from the same conditions, and a change to one card need not roll the whole deck again.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from playaid.model.values import Record, Value
from playaid.positions import place_of
from playaid.rules.editing.editor import Editor
from playaid.rules.editing.replay import SavedDraws
from playaid.rules.rollers import Seeded
from playaid.rules.rule_engine import Effects, RuleEngine

_KEPT_FOR_AN_AID = 2  # passes: its present one, and that of a re-roll of the whole aid


class Unedited(NamedTuple):
    """An item as its dice gave it."""

    value: Value
    rolls: int
    draws: list[Hashable]  # their keys in the history of draws
    results: list[Value]  # of those draws


class _Pass(NamedTuple):
    """The items, and everything else that rolling them changed."""

    conditions: object
    items: list[Unedited]
    draws: SavedDraws
    rolls: int
    notes: dict[str, None]
    effects: Effects


@dataclass
class FirstRolls:
    """Makes one aid's first pass, or recalls it from its game's `memo`."""

    aid_id: str
    engine: RuleEngine
    conditions: Callable[[], object]  # all but the game that the aid's rolls can depend on

    def of(
        self, editor: Editor, dice: Seeded, roll: Callable[[], list[Unedited]]
    ) -> list[Unedited]:
        """Return the result of `roll`, or the remembered one if the conditions are the same.

        Either way the editor, the dice and the engine are left as `roll` leaves them.
        """
        memo, key, conditions = self.engine.game.memo, (_Pass, self.aid_id), self.conditions()
        known: list[_Pass] = memo.get(key, [])
        if found := next((one for one in known if one.conditions == conditions), None):
            editor.tables.restore(found.draws)
            editor.notes, dice.rolls = dict(found.notes), found.rolls
            self.engine.repeat(found.effects)
        else:
            items, effects = self.engine.watched(roll)
            draws, notes = editor.tables.saved(), dict(editor.notes)
            found = _Pass(conditions, items, draws, dice.rolls, notes, effects)
        memo[key] = [found, *(one for one in known if one is not found)][:_KEPT_FOR_AN_AID]
        return found.items


def exact_key(value: object) -> object:
    """Return a key that is equal only for values of the same type, order, page text and place."""
    if type(value) in (str, int, type(None)):
        return value
    if isinstance(value, dict):
        return (
            type(value),
            place_of(value),
            [(exact_key(k), exact_key(v)) for k, v in value.items()],
        )
    if isinstance(value, tuple | list):
        return object() if _has_equal_rows(value) else (type(value), [*map(exact_key, value)])
    if isinstance(value, str | int | Fraction):
        return type(value), value, value.__getstate__()
    return id(value), value


def _has_equal_rows(items: Sequence[Value]) -> bool:
    """Whether two rows may be equal. Form fields tell such rows apart by their identity."""
    rows = {id(row): row for row in items if isinstance(row, Record)}.values()
    cells = {tuple(cell for cell in row.values() if isinstance(cell, str | int)) for row in rows}
    return len(cells) < len(rows)
