"""Rolls on tables and draws from them, with any `where`, and makes the rolls inside their rows."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import accumulate
from math import gcd
from typing import NamedTuple

from playaid.messages import shown
from playaid.model import limits
from playaid.model.history import UsedRows
from playaid.model.rolls.dice import Dice
from playaid.model.tables import CERTAIN, Table, TableRow
from playaid.model.values import Record, Value, find_name, fold, identity
from playaid.rules.context import Context
from playaid.rules.distributions import row_weights, running_weights
from playaid.rules.formula_errors import FormulaError, TooCostlyError, placed
from playaid.rules.formulas.compiler import compiled
from playaid.rules.formulas.localised import in_language
from playaid.rules.formulas.operations import joined
from playaid.rules.formulas.templates import fill_cell, split
from playaid.rules.outcomes import Outcomes, changed, merged, sure, then, together
from playaid.rules.rollers import Roller, RollPath
from playaid.rules.running.draws import (
    Drawn,
    Taken,
    cell,
    first_alike,
    last_sessions,
    longest_unused,
    times_drawn,
    weights_left,
    with_drawn,
)
from playaid.rules.running.inline_rolls import Reference, has_rolls, meaning

_RowTest = Callable[[Value], bool]
_MOST_REJECTED = 1_000  # finished rows, before a `where` is taken never to hold
_MOST_TESTED = 12  # rows that are tested alone, for the odds of every combination
_TRIES = 12  # rolls again this often before listing the rows that are left


class Filter(NamedTuple):
    """A step's `where`, which tests a total, or a row once its inline rolls are made."""

    holds: Callable[[Value], bool]
    fields: frozenset[str] | None  # the columns that it reads, folded; None for the whole row
    judged: dict[Hashable, bool]  # `may_hold` of each row so far, shared by tests that are alike

    def reads(self, column: str) -> bool:
        return self.fields is None or fold(column) in self.fields

    def waits_for_rolls(self, row: Value) -> bool:
        """Return whether the test reads a cell with inline rolls, and so must wait for them."""
        if isinstance(row, Record) and has_rolls(row):
            return any(has_rolls(cell) and self.reads(column) for column, cell in row.items())
        return has_rolls(row)

    def may_hold(self, row: Value) -> bool:
        """Return whether the row passes the test, or might once its inline rolls are made."""
        if (verdict := self.judged.get(key := identity(row))) is None:
            verdict = self.judged[key] = self.waits_for_rolls(row) or self.holds(row)
        return verdict


class DrawHistory:
    """What has been drawn in one aid. An item that is re-rolled puts its own draws back."""

    def __init__(self) -> None:
        self.counts: Counter[Hashable] = Counter()
        self.log: list[Hashable] = []
        self.laps: dict[Hashable, int] = {}  # how often a whole table has been gone through
        self.earlier = UsedRows()  # by the campaign's earlier sessions

    def copy(self) -> "DrawHistory":
        other = DrawHistory()
        other.counts, other.log, other.laps = self.counts.copy(), list(self.log), dict(self.laps)
        other.earlier = self.earlier
        return other

    def take(self, key: Hashable) -> None:
        self.counts[key] += 1
        self.log.append(key)

    def give_back(self, keys: list[Hashable]) -> None:
        self.counts.subtract(keys)
        self.laps.clear()

    def undo_since(self, start: int) -> None:
        """Forget what was drawn after the log had the length `start`."""
        self.give_back(self.log[start:])
        del self.log[start:]


class TableRolls:
    """Rolls on tables and draws from them, with one roller."""

    def __init__(self, roller: Roller, context: Context) -> None:
        self.roller, self.context = roller, context
        self.drawn = DrawHistory()

    def rows(self, table: Table, path: RollPath, plus: int = 0) -> Outcomes:
        """Roll on the table, and return the outcomes as the indexes of rows."""
        self.context.spend(1)
        if table.dice is None:
            if plus:
                raise FormulaError(
                    f"table {shown(table.name)} has no dice to add to; give it `roll`"
                )
            return self.roller.pick(running_weights(table), path)
        return changed(self.roller.roll(table.dice, path), lambda total: table.row_at(total + plus))

    def roll(
        self, table: Table, path: RollPath, column: str | None, where: Filter | None, plus: int = 0
    ) -> Outcomes:
        """Return the row or column that is rolled, rolling again until it meets any `where`."""
        return self._rolled(table, path, column, where, plus)[0]

    def fresh_roll(
        self, table: Table, path: RollPath, column: str | None, where: Filter | None
    ) -> Outcomes:
        """Draw if earlier sessions used the table. Otherwise roll, and note the row as drawn."""
        if self.drawn.earlier.of_rows(table):
            return self.draw(table, path, column, where)
        results, indexes = self._rolled(table, path, column, where, 0)
        for index, _ in indexes:
            self.drawn.take((("", table.name, column), first_alike(table, column)[index]))
        return results

    def _rolled(
        self, table: Table, path: RollPath, column: str | None, where: Filter | None, plus: int
    ) -> tuple[Outcomes, Outcomes]:
        """Return the outcomes of a roll, and the indexes of the rows that they come from."""
        indexes: Outcomes = []
        for attempt in range(1 if self.roller.exact else _MOST_REJECTED):
            at = _attempt(path, attempt)
            if table.spec.chances:
                hauls = self._haul(table, at)
                rolled = changed(hauls, lambda haul: (haul, not where or where.holds(haul)))
            else:
                allowed = where and self._allowed(table, at, where.may_hold, plus)
                indexes = allowed or self.rows(table, at, plus)
                rolled = then(indexes, partial(self._finished, table, at, column, where))
            if kept := [(result, weight) for (result, passes), weight in rolled if passes]:
                return merged(kept), indexes
        raise _no_row(table)

    def each_alone(self, table: Table, path: RollPath) -> Outcomes:
        """Test each row by its own chance, and return those that come up as one text."""
        if self.roller.exact and len(table.rows) > _MOST_TESTED:
            raise TooCostlyError(
                f"{shown(table.name)} has too many combinations; each row has its own chance"
            )
        tests = []
        for row in table.rows:
            # The path has the row's words, so that adding a row changes no other.
            common = gcd(row.weight, CERTAIN)
            tests.append(
                self.roller.pick([row.weight // common, CERTAIN // common], path.below(row.value))
            )

        def haul(misses: tuple[int, ...]) -> str:
            found = [
                row.value for row, missed in zip(table.rows, misses, strict=True) if not missed
            ]
            nothing = self.context.game.language.say("nothing")
            return joined(map(self._in_text, found), ", ") if found else nothing

        return changed(together(tests, self.context.spend), haul)

    def _haul(self, table: Table, path: RollPath, depth: int = 0) -> Outcomes:
        """Test each row alone, and make the inline rolls of those that come up."""
        found = self.each_alone(table, path)
        return merged(then(found, lambda text: self.expand(text, path, depth + 1)))

    def _finished(
        self, table: Table, path: RollPath, column: str | None, where: Filter | None, index: int
    ) -> Outcomes:
        """Make the row's inline rolls, and return each result with whether it meets `where`."""
        row = table.rows[index]
        results = self.expand(cell(row, column), path)
        return then(results, lambda result: self._judged(row, column, result, where, path))

    def _judged(
        self, row: TableRow, column: str | None, result: Value, where: Filter | None, path: RollPath
    ) -> Outcomes:
        if where is None or not where.waits_for_rolls(row.value):
            return sure((result, True))
        if not (column and isinstance(row.value, Record)):
            return sure((result, where.holds(result)))
        # The result is one column, and `where` sees the whole row.
        taken = find_name(column, row.value) or column
        others = Record((k, v) for k, v in row.value.items() if k != taken and where.reads(k))
        return changed(
            self.expand(others, path),
            lambda cells: (result, where.holds(Record(row.value | cells | {taken: result}))),
        )

    def _allowed(self, table: Table, path: RollPath, test: _RowTest, plus: int) -> Outcomes:
        """Return indexes of rows that pass `test`, by rolling again or else by listing them."""
        for attempt in range(1 if self.roller.exact else 1000 if plus else _TRIES):
            rolled = self.rows(table, path.below(attempt), plus)
            if kept := [(i, weight) for i, weight in rolled if test(table.rows[i].value)]:
                return kept
        weights = [0] if plus else self._weights(table, test)
        return self._pick(table, weights, path)

    def _weights(self, table: Table, test: _RowTest | None) -> list[int]:
        self.context.spend(len(table.rows) // 8)
        pairs = zip(table.rows, row_weights(table), strict=True)
        return [weight if test is None or test(row.value) else 0 for row, weight in pairs]

    def _pick(self, table: Table, weights: list[int], path: RollPath) -> Outcomes:
        if not any(weights):
            raise _no_row(table)
        return self.roller.pick(list(accumulate(weights)), path.below("rest"))

    def draw(
        self, table: Table, path: RollPath, column: str | None, where: Filter | None
    ) -> Outcomes:
        """Draw a row that has not come up in this aid, with a result that has not either."""
        return sure(self.drawn_row(table, path, column, where)[1])

    def every_draw(
        self, table: Table, column: str | None, where: Filter | None, taken: Taken
    ) -> Outcomes:
        """Return the exact outcomes of a draw, each as a `Drawn`."""
        if table.spec.chances:
            return changed(self.roll(table, RollPath(), column, where), lambda v: Drawn(v, taken))
        weights = self._weights(table, where.may_hold if where else None)
        left, _ = weights_left(table, weights, times_drawn(table, column, taken))
        outcomes = []
        for index, weight in self._pick(table, left, RollPath()):
            row = table.rows[index]
            if has_rolls(row.value):
                mend = "take them out of the table, or use `roll`"
                raise FormulaError(f"drawn rows with rolls in them have no exact odds; {mend}")
            outcomes.append(
                (Drawn(cell(row, column), with_drawn(table, column, index, taken)), weight)
            )
        return outcomes

    @contextmanager
    def afresh(self) -> Iterator[None]:
        """Within this context, act as if nothing had been drawn before."""
        before, self.drawn = self.drawn, DrawHistory()
        try:
            yield
        finally:
            self.drawn = before

    def drawn_row(
        self, table: Table, path: RollPath, column: str | None, where: Filter | None
    ) -> tuple[TableRow, Value]:
        """Draw a row, and return it and its result with the inline rolls made."""
        if table.spec.chances:
            ((haul, _),) = self.roll(table, path, column, where)
            return TableRow("", haul, table.spec.place), haul
        rejected: Counter[Value] = Counter()

        def may_hold(row: Value) -> bool:
            # A row that keeps failing must not stand in the way of those that have come up.
            return where is not None and rejected[row] <= 10 * _TRIES and where.may_hold(row)

        for attempt in range(_MOST_REJECTED):
            at, start = _attempt(path, attempt), len(self.drawn.log)
            test = (may_hold if rejected else where.may_hold) if where else None
            row = self._fresh_row(table, at, column, test, "")
            if table.spec.bag:
                result = self.expand(row.value, at)[0][0]
            else:
                result = self._fresh_result(cell(row, column), at)
            if self._judged(row, column, result, where, at)[0][0][1]:
                return row, result
            self.drawn.undo_since(start)
            rejected[row.value] += 1
        raise _no_row(table)

    def passes(
        self, row: TableRow, column: str | None, result: Value, where: Filter | None, path: RollPath
    ) -> bool:
        """Return whether a row that was drawn earlier meets this `where` too."""
        if where and not where.may_hold(row.value):
            return False
        return bool(self._judged(row, column, result, where, path)[0][0][1])

    def _fresh_result(self, value: Value, path: RollPath) -> Value:
        """Make a row's inline rolls, trying for a result that has not come up before."""
        if not has_rolls(value):
            return value
        for attempt in range(4 * _TRIES):
            ((result, _),) = self.expand(value, path.below(attempt), drawing=True)
            if not (self.drawn.counts["result", result] or self.drawn.earlier.has_result(result)):
                break
        self.drawn.take(("result", result))
        return result

    def _fresh_row(
        self, table: Table, path: RollPath, column: str | None, test: _RowTest | None, batch: str
    ) -> TableRow:
        """Draw a row that passes `test` and has come up least often in this batch.

        Of those, it is one that no earlier session drew, or else one that was drawn longest ago.
        """
        pool, alike = (batch, table.name, column), first_alike(table, column)
        counts, laps = self.drawn.counts, self.drawn.laps
        sessions = [] if batch else last_sessions(self.drawn.earlier.of_rows(table), alike)
        # Rolling again first means that another item's draw seldom changes this one.
        # A long table gets more tries, as listing its rows costs more.
        for attempt in range(0 if table.spec.bag else min(_TRIES + len(alike) // 50, len(alike))):
            index: int = self.rows(table, path.below(attempt))[0][0]
            fresh = counts[pool, alike[index]] <= laps.get(pool, 0)
            fresh = fresh and not (sessions and sessions[index])
            if fresh and (test is None or test(table.rows[index].value)):
                break
        else:
            drawn = [counts.get((pool, first), 0) for first in alike]
            left, least = weights_left(table, self._weights(table, test), drawn)
            index = self._pick(table, longest_unused(left, sessions), path)[0][0]
            if test is None:
                laps[pool] = least
        self.drawn.take((pool, alike[index]))
        return table.rows[index]

    def expand(
        self, value: Value, path: RollPath, depth: int = 0, drawing: bool = False
    ) -> Outcomes:
        """Make the inline rolls in a row.

        While `drawing`, nested tables do not repeat in a batch.
        """
        if not has_rolls(value):
            return sure(value)
        if isinstance(value, str):
            try:
                return self._expand_text(value, path, depth, drawing)
            except FormulaError as error:
                raise placed(error, value) from None
        named = value.items() if isinstance(value, Record) else enumerate(value)
        parts = [self.expand(part, path.below(name), depth, drawing) for name, part in named]
        cells = together(parts, self.context.spend)
        if isinstance(value, Record):
            return changed(cells, lambda found: Record(zip(value, found, strict=True)))
        return cells

    def _expand_text(self, text: str, path: RollPath, depth: int, drawing: bool) -> Outcomes:
        pieces = split(text)
        parts = [
            self._placeholder(placeholder, path.below(f"${number}"), depth, drawing)
            for number, placeholder in enumerate(pieces.placeholders)
        ]
        if pieces.words == ["", ""]:
            return changed(parts[0], lambda v: self._in_text(v) if isinstance(v, Record) else v)
        found = together(parts, self.context.spend)
        return changed(found, lambda values: fill_cell(text, [self._in_text(v) for v in values]))

    def _in_text(self, value: Value) -> str:
        cells = tuple(value.values()) if isinstance(value, Record) else value
        return in_language(cells, self.context.game)

    def _placeholder(self, placeholder: str, path: RollPath, depth: int, drawing: bool) -> Outcomes:
        meant = meaning(placeholder, self.context.game)
        if isinstance(meant, Dice):
            return self.roller.roll(meant, path)
        if not isinstance(meant, Reference):
            return sure(compiled(meant).run({}, self.context))
        table, column, rolls = meant
        if depth >= limits.NESTING:
            raise TooCostlyError(f"rolls nest over {limits.NESTING} tables deep here; flatten them")
        if table.spec.chances:
            hauls = [self._haul(table, path.below(n), depth) for n in range(rolls)]
            return changed(together(hauls, self.context.spend), lambda found: joined(found, "; "))
        if rolls > 1:
            rows = self._different(meant, path, depth, drawing)
            results = then(rows, lambda cells: self.expand(cells, path, depth + 1, drawing))
            gap = "; " if table.spec.columns and not column else ", "
            return changed(results, lambda found: joined(map(self._in_text, found), gap))
        if drawing:
            values = sure(
                cell(self._fresh_row(table, path, column, None, f"in {path.batch}"), column)
            )
        else:
            values = changed(
                self._nested(table, path, depth), lambda i: cell(table.rows[i], column)
            )
        return merged(then(values, lambda value: self.expand(value, path, depth + 1, drawing)))

    def _different(self, meant: Reference, path: RollPath, depth: int, drawing: bool) -> Outcomes:
        """Return tuples of results. A result repeats only if the table has no other left."""
        table, column, rolls = meant
        if drawing:
            paths, batch = map(path.below, range(rolls)), f"in {path.batch}"
            rows = (self._fresh_row(table, at, column, None, batch) for at in paths)
            return sure(tuple(cell(row, column) for row in rows))
        must_end = depth > limits.NESTING - 10 and not self.roller.exact
        weights = self._weights(table, lambda value: not (must_end and has_rolls(value)))
        weights = weights if any(weights) else row_weights(table)
        results = [cell(row, column) for row in table.rows]

        def one_more(taken: tuple[Value, ...]) -> Outcomes:
            self.context.spend(len(results))
            left = [0 if r in taken else w for r, w in zip(results, weights, strict=True)]
            picked = self._pick(table, left if any(left) else weights, path.below(len(taken)))
            return changed(picked, lambda index: (*taken, results[index]))

        outcomes = sure(())
        for _ in range(rolls):
            outcomes = then(outcomes, one_more)
        return outcomes

    def _nested(self, table: Table, path: RollPath, depth: int) -> Outcomes:
        """Roll on a table that a cell names.

        Near the limit of nesting, prefer rows that roll no further, to end a freak run of "roll
        twice more".
        """
        if depth > limits.NESTING - 10 and not self.roller.exact:
            ending = self._weights(table, lambda value: not has_rolls(value))
            if any(ending):
                return self._pick(table, ending, path)
        return self.rows(table, path)


def _attempt(path: RollPath, number: int) -> RollPath:
    return path.below(f"again{number}") if number else path


def _no_row(table: Table) -> FormulaError:
    return FormulaError(f"no row of {shown(table.name)} meets `where`; add one that does")
