"""Draws that come out the same when an item's steps are run again.

A roll hangs only on its path, but a draw also hangs on what was drawn before it.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from playaid.model.tables import Table, TableRow
from playaid.model.values import Value
from playaid.rules.context import Context
from playaid.rules.rollers import Roller, RollPath
from playaid.rules.table_rolls import Filter, TableRolls

_MOST_TRIES = 50  # to avoid what is unwanted, which a small table may not allow


class ReplayedDraws(TableRolls):
    """Remembers each draw, and gives it again while `replaying`."""

    def __init__(self, roller: Roller, context: Context) -> None:
        super().__init__(roller, context)
        self.replaying = False
        self.results: list[Value] = []  # of every draw, in order
        self._made: dict[Hashable, tuple[TableRow, Value]] = {}
        self._unwanted: Callable[[Value], bool] = lambda result: False

    @contextmanager
    def replay(self, unwanted: Callable[[Value], bool] | None = None) -> Iterator[None]:
        """Gives earlier draws again, but for any that are unwanted."""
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
        self.results.append(self._made[key][1])
        return self._made[key]
