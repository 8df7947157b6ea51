"""Draws rows without putting them back: which rows are left, and the exact odds of a draw."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from playaid.model.tables import Table, TableRow
from playaid.model.values import Record, Value
from playaid.rules.formulas.operations import member
from playaid.rules.outcomes import Outcomes, merged, then

Taken = tuple[tuple[str, str, int], ...]  # each draw so far, sorted: its table, column and row


class Drawn(NamedTuple):
    """An exact outcome of a step that draws: its value, and all the rows drawn up to then."""

    value: Value
    taken: Taken


def cell(row: TableRow, column: str | None) -> Value:
    """Return one column of a row, or the whole row.

    A table without columns gives its one result for any column.
    """
    return member(row.value, column) if column and isinstance(row.value, Record) else row.value


@lru_cache(maxsize=256)
def first_alike(table: Table, column: str | None) -> list[int]:
    """Return, for each row, the index of the first with the same result.

    Drawing one of them uses up them all.
    """
    first: dict[Value, int] = {}
    return [first.setdefault(cell(row, column), index) for index, row in enumerate(table.rows)]


def weights_left(
    table: Table, weights: Sequence[int], drawn: Sequence[int]
) -> tuple[list[int], int]:
    """Return each row's weight for the next draw, and how often the whole table has been used up.

    `weights` is 0 for a row that may not come up, and `drawn` says how often each row has.
    """
    if table.spec.bag:
        laps = min((n // w for w, n in zip(weights, drawn, strict=True) if w), default=0)
        return [max(w * (laps + 1) - n, 0) for w, n in zip(weights, drawn, strict=True)], laps
    laps = min(compress(drawn, weights), default=0)
    return [w * (n == laps) for w, n in zip(weights, drawn, strict=True)], laps


def last_sessions(sessions: Sequence[int], alike: Sequence[int]) -> list[int]:
    """Return the last session that drew each row's result, given the last that drew each row."""
    latest: dict[int, int] = {}
    for first, session in zip(alike, sessions, strict=False):
        latest[first] = max(session, latest.get(first, 0))
    return [latest[first] for first in alike] if sessions else []


def longest_unused(weights: list[int], sessions: Sequence[int]) -> list[int]:
    """Return the weights with 0 for all but the rows whose last session is the earliest."""
    if not sessions:
        return weights
    earliest = min(compress(sessions, weights), default=0)
    return [weight * (last == earliest) for weight, last in zip(weights, sessions, strict=True)]


def times_drawn(table: Table, column: str | None, taken: Taken) -> list[int]:
    """Return how often each row's result has been drawn."""
    counts = Counter(taken)
    return [counts[table.name, column or "", first] for first in first_alike(table, column)]


def with_drawn(table: Table, column: str | None, row: int, taken: Taken) -> Taken:
    """Return `taken` with this row added."""
    return tuple(sorted([*taken, (table.name, column or "", first_alike(table, column)[row])]))


def in_turn(
    turns: Sequence[Callable[[Taken], Outcomes]],
    taken: Taken,
    add: Callable[[Value, Value], Value],
    spend: Callable[[int], None],
) -> Outcomes:
    """Return the outcomes of repeats that each draw from what the earlier ones left.

    `add` combines their values.
    """
    so_far: Outcomes = [(Drawn(None, taken), 1)]
    for turn in turns:

        def follow(before: Drawn, turn: Callable[[Taken], Outcomes] = turn) -> Outcomes:
            outcomes = turn(before.taken)
            spend(len(outcomes))
            after = [(as_drawn(value, before.taken), weight) for value, weight in outcomes]
            return [(Drawn(add(before.value, one.value), one.taken), w) for one, w in after]

        so_far = merged(then(so_far, follow))
    return so_far


def as_drawn(value: Value, taken: Taken) -> Drawn:
    """Return `value` as a `Drawn`. A step that has drawn nothing leaves `taken` as it was."""
    return value if isinstance(value, Drawn) else Drawn(value, taken)
