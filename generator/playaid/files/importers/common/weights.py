"""Gives a table weights: from a column of amounts, or in place of ranges that leave gaps."""

import re
from bisect import bisect_left, bisect_right
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import lcm

from playaid.files.importers.common.dice_choice import rollable
from playaid.files.importers.common.drafts import ImportJob, TableDraft
from playaid.files.read.grids.cell_grid import TOTAL
from playaid.mends import Advice, GiveOption
from playaid.messages import shown
from playaid.model.rolls.coverage import row_ranges_of
from playaid.model.rolls.dice import Dice
from playaid.model.rolls.ranges import RollRange, listed, runs
from playaid.positions import Text
from playaid.rules.distributions import total_weights
from playaid.rules.formula_errors import TooCostlyError

AMOUNT = re.compile(r"((?:\d{0,9}[.,])?\d{1,17}(?:[eE][+-]\d\d?)?|\d{1,4}/[1-9]\d{0,2}) ?%?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_MOST = 10**15 - 1


def weigh(draft: TableDraft, cells: list[Text], job: ImportJob) -> TableDraft:
    """Give the draft whole weights from `cells` of numbers, fractions or percentages; return it."""
    if job.tests_each_row:
        job.tracker.use(cells)
        draft.chances, draft.roll = cells, None
        return draft
    weights = [_weight(cell, job) for cell in cells]
    if TOTAL.fullmatch(draft.rows[-1][0]) and weights[-1] == sum(weights[:-1]):
        row = draft.rows.pop()
        job.note(row[0], f"skipped {shown(', '.join([*row, cells[-1]]))}, the sum of the weights")
        weights.pop()
    job.tracker.use(cells)
    total = sum(weights)
    # Rounded percentages may miss by a little.
    if all(cell.endswith("%") for cell in cells) and not 99 <= total <= 101:
        mend = "mend them, or drop the % signs to use them as weights"
        job.problems.add(
            cells[0],
            f"these chances add up to {float(total):g}%",
            Advice(mend),
            Advice("put a line `roll: each` at the top", when="to test each row alone"),
            GiveOption("import", "roll", "each"),
        )
    scale = lcm(*(weight.denominator for weight in weights))
    if total * scale > _MOST:
        job.problems.add(cells[0], "these weights have too many digits; round them")
        scale = 1
    draft.weights = [int(weight * scale) for weight in weights]
    draft.roll = None
    return draft


def is_whole(cells: list[Text]) -> bool:
    """Return whether these chances add up to about 100, or to about 1."""
    amounts = [_amount(cell) for cell in cells]
    total = sum(amount or 0 for amount in amounts)
    return None not in amounts and (99 <= total <= 101 or 99 <= total * 100 <= 101)


def _amount(cell: str) -> Fraction | None:
    found = AMOUNT.fullmatch(cell)
    # A spreadsheet holds a third as 0.333333333333333.
    return Fraction(found[1].replace(",", ".")).limit_denominator(10**6) if found else None


def _weight(cell: Text, job: ImportJob) -> Fraction:
    """Return the amount in a cell. One that is unreadable or ambiguous is reported."""
    amount = _amount(cell)
    if _THOUSANDS.fullmatch(cell):
        mend = "write it without the separator, or with another number of decimals"
        job.problems.add(cell, f"{shown(cell)} could be thousands or a decimal; {mend}")
    elif amount is None:
        what = f"{shown(cell)} is not a weight" if cell else "this row has no weight"
        job.problems.add(cell, f"{what}; write a number, 0 or more")
    return amount or Fraction(0)


def trim_to_dice(draft: TableDraft) -> list[Text]:
    """Cut the rows' ranges to the totals of the dice. Remove and return the results left with none.

    A table is left as it is if no row would remain, so that its checks report the mistake.
    """
    dice, ranges = rollable(draft.roll or ""), row_ranges_of(draft.keys)
    if not dice or len(ranges) != len(draft.keys):
        return []
    totals, keys, rows, removed = dice.totals(), [], [], []
    for (low, high), _, row in ranges:
        if bisect_left(totals, low) < bisect_right(totals, high):
            span = RollRange(max(low, totals[0]), min(high, totals[-1]))
            keys.append(Text(str(span), draft.keys[row].place))
            rows.append(draft.rows[row])
        else:
            removed += draft.rows[row]
    if rows:
        draft.keys, draft.rows = keys, rows
    return removed


def roll_gaps_again(draft: TableDraft, job: ImportJob) -> None:
    """Turn ranges with gaps into the weights that result if a roll in a gap is rolled again.

    A table with other mistakes is left as it is, so that its checks report them.
    """
    dice, row_ranges = rollable(draft.roll or ""), sorted(row_ranges_of(draft.keys))
    if not dice or draft.modifier or not 0 < len(row_ranges) == len(draft.keys):
        return
    totals = dice.totals()
    bounds = [
        (bisect_left(totals, c.span.low), bisect_right(totals, c.span.high)) for c in row_ranges
    ]
    between = [(a[1], b[0]) for a, b in pairwise([(0, 0), *bounds, (len(totals), 0)])]
    if any(start > end for start, end in between) or any(first >= end for first, end in bounds):
        return
    gaps = [gap for start, end in between for gap in runs(totals[start:end])]
    if gaps and (ways := _running_ways(dice)):
        job.note(
            draft.roll,
            f"{shown(draft.title)} has no result for {listed(gaps)} on {draft.roll}; such a roll "
            "is rolled again, so the table has weights that give the same odds",
        )
        draft.rows = [draft.rows[row_range.row] for row_range in row_ranges]
        draft.weights = [ways[end] - ways[first] for first, end in bounds]
        draft.keys, draft.roll = [], None


@lru_cache(maxsize=16)
def _running_ways(dice: Dice) -> list[int]:
    """Return how many throws give less than each total, and last how many there are in all.

    The list is empty if the dice are too many to count.
    """
    try:
        ways = dict(total_weights(dice))
    except TooCostlyError:
        return []
    return [0, *accumulate(ways[total] for total in sorted(ways))]
