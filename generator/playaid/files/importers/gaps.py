"""A table whose gaps are rolled again, as weights that give the same odds."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate, pairwise

from playaid.files.importers.dice_choice import rollable
from playaid.files.importers.drafts import ImportJob, TableDraft
from playaid.messages import shown
from playaid.model.rolls.coverage import row_ranges_of
from playaid.model.rolls.dice import Dice
from playaid.model.rolls.ranges import RollRange, listed, runs
from playaid.positions import Text
from playaid.rules.distributions import total_weights
from playaid.rules.formula_errors import TooCostlyError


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
    """Turns a table with gaps into weights, unless it has other mistakes to report."""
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
    """How many throws give less than each total, and how many there are; none if too many."""
    try:
        ways = dict(total_weights(dice))
    except TooCostlyError:
        return []
    return [0, *accumulate(ways[total] for total in sorted(ways))]
