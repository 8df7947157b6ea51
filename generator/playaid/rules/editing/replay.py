"""Makes draws come out the same when an item's steps are run again.

A roll depends only on its path, but a draw also depends on what was drawn before it.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playaid.model.tables import Table, TableRow
from playaid.model.values import Value
from playaid.rules.context import Context
from playaid.rules.rollers import Roller, RollPath
from playaid.rules.running.draws import first_alike
from playaid.rules.running.inline_rolls import has_rolls
from playaid.rules.running.table_rolls import DrawHistory, Filter, TableRolls

_MOST_TRIES = 50  # to avoid what is unwanted, which a small table may not allow

# Whether another aid has a draw, given its key in the history of draws and its result.
Claimed = Callable[[Hashable, Value], bool]


class SavedDraws(NamedTuple):
    """All that had been drawn at some moment."""

    drawn: DrawHistory
    results: list[Value]
    made: dict[Hashable, tuple[TableRow, Value]]


class ReplayedDraws(TableRolls):
    """Remembers each draw, and gives it again while `replaying`."""

    def __init__(self, roller: Roller, context: Context) -> None:
        super().__init__(roller, context)
        self.replaying = False
        self.results: list[Value] = []  # of every draw, in order
        self._made: dict[Hashable, tuple[TableRow, Value]] = {}
        self._unwanted: Callable[[Value], bool] = lambda result: False
        self._claimed: Claimed | None = None

    def saved(self) -> SavedDraws:
        return SavedDraws(self.drawn.copy(), list(self.results), dict(self._made))

    def restore(self, saved: SavedDraws) -> None:
        self.drawn = saved.drawn.copy()
        self.results, self._made = list(saved.results), dict(saved.made)

    @contextmanager
    def avoiding(self, claimed: Claimed) -> Iterator[None]:
        """Within this block, make again any draw that another aid has, while unused rows remain."""
        before, self._claimed = self._claimed, claimed
        try:
            yield
        finally:
            self._claimed = before

    @contextmanager
    def replay(self, unwanted: Callable[[Value], bool] | None = None) -> Iterator[None]:
        """Within this block, give earlier draws again. Any that are `unwanted` are drawn afresh."""
        before = self.replaying, self._unwanted
        self.replaying, self._unwanted = True, unwanted or self._unwanted
        try:
            yield
        finally:
            self.replaying, self._unwanted = before

    def drawn_row(
        self, table: Table, path: RollPath, column: str | None, where: Filter | None
    ) -> tuple[TableRow, Value]:
        key = (path.text, table.name, column)
        made = self._made.get(key) if self.replaying else None
        if (
            not made
            or self._unwanted(made[1])
            or not self.passes(made[0], column, made[1], where, path)
        ):
            for _ in range(_MOST_TRIES):
                made = self._made[key] = super().drawn_row(table, path, column, where)
                if not self._unwanted(made[1]):
                    break
        if (
            self._claimed
            and not table.spec.minor
            and self._is_claimed(table, column, self._made[key])
        ):
            self._made[key] = self._unclaimed(table, path, column, where) or self._made[key]
        self.results.append(self._made[key][1])
        return self._made[key]

    def _is_claimed(self, table: Table, column: str | None, made: tuple[TableRow, Value]) -> bool:
        return bool(self._claimed and self._claimed(_history_key(table, column, *made), made[1]))

    def _unclaimed(
        self, table: Table, path: RollPath, column: str | None, where: Filter | None
    ) -> tuple[TableRow, Value] | None:
        """Draw an unused row that no other aid has. With none, undo the tries and return None."""
        start = len(self.drawn.log)
        for _ in range(_MOST_TRIES):
            made = super().drawn_row(table, path, column, where)
            if self.drawn.counts[_history_key(table, column, *made)] > 1:
                break
            if not (self._is_claimed(table, column, made) or self._unwanted(made[1])):
                return made
        self.drawn.undo_since(start)
        return None


def _history_key(table: Table, column: str | None, row: TableRow, result: Value) -> Hashable:
    """Return a draw's key in the history: the result of a text with rolls, or else its row."""
    if isinstance(row.value, str) and has_rolls(row.value):
        return "result", result
    return ("", table.name, column), first_alike(table, column)[table.rows.index(row)]
