"""Checks that a table's rows fit its dice, with no gaps, overlaps or rows that cannot come up.

The `check_` functions need their ranges sorted.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from playaid.errors import Problems, fault
from playaid.mends import Advice, EditorAdvice, Example, GiveOption
from playaid.messages import shown
from playaid.model.rolls.dice import Dice, parse_dice
from playaid.model.rolls.ranges import OPEN, RollRange, listed, parse_spans, runs
from playaid.positions import place_of

_ORDINARY = "d2 d3 d4 d6 d8 d10 d12 d20 d30 d100 d1000 2d4 2d6 2d8 2d10 2d12 3d6 d44 d66 d88 d666"
_DAY_NUMBERS = range(36_526, 55_000)  # how a spreadsheet counts the days from 2000 to 2050
TURNED_TO_DATE = (
    "it looks like a range that a spreadsheet turned into a date; format the column as text and "
    "type the range again, such as `1-2`"
)


class RowRange(NamedTuple):
    """One range of rolls, with the key and the index of the row that it gives."""

    span: RollRange
    key: str
    row: int


def row_ranges_of(keys: Sequence[str]) -> list[RowRange]:
    """Return the ranges of these keys, in the order of the rows. A key that is no roll has none."""
    row_ranges = [
        RowRange(span, key, row) for row, key in enumerate(keys) for span in parse_spans(key) or []
    ]
    return _read_last_zero([_read_closing_zero(row_range) for row_range in row_ranges])


def _read_closing_zero(row_range: RowRange) -> RowRange:
    """Read `91-00` as ending at 100, and `8-0` as ending at 10."""
    low, high = row_range.span
    if high != 0 or low <= 0:
        return row_range
    zeros = len(row_range.key) - len(row_range.key.rstrip("0"))
    return row_range._replace(span=RollRange(low, 10 ** max(len(str(low)), min(zeros, 3))))


def _read_last_zero(row_ranges: list[RowRange]) -> list[RowRange]:
    """Read a last row of `0` or `00` as the top face of a d10 or a d100."""
    if len(row_ranges) < 2 or row_ranges[-1].span != (0, 0):
        return row_ranges
    *others, last = row_ranges
    top = max(row_range.span.high for row_range in others) + 1
    counts_down = others[0].span.low > others[-1].span.low
    if counts_down or top not in (10, 100, 1000):
        return row_ranges
    return [*others, last._replace(span=RollRange(top, top))]


def ordinary_dice(row_ranges: list[RowRange]) -> list[Dice]:
    """Return the everyday dice whose lowest and highest totals are those of the rows."""
    low = min(row_range.span.low for row_range in row_ranges)
    high = max(row_range.span.high for row_range in row_ranges)
    if (low, high) in ((0, 9), (0, 99), (0, 999)):
        return [as_read(_dice(f"d{high + 1}"), row_ranges)]
    fitting = []
    for dice in map(_dice, _ORDINARY.split()):
        totals = dice.totals()
        if low in (-OPEN, totals[0]) and high in (OPEN, totals[-1]):
            closed = low != -OPEN and high != OPEN
            if closed or all(_reaches(totals, row_range.span) for row_range in row_ranges):
                fitting.append(dice)
    return fitting


def as_read(dice: Dice, row_ranges: list[RowRange]) -> Dice:
    """Return a d10 as 0 to 9, or a d100 as 00 to 99, if the rows run so.

    Other dice are unchanged.
    """
    totals = dice.totals()
    ends = (
        min(row_range.span.low for row_range in row_ranges),
        max(row_range.span.high for row_range in row_ranges),
    )
    from_zero = totals in (range(1, 11), range(1, 101)) and ends == (0, totals[-1] - 1)
    return dice._replace(bonus=-1) if from_zero and not dice.bonus else dice


def fits(row_ranges: list[RowRange], dice: Dice, modified: bool = False) -> bool:
    """Return whether every roll has a row and, unless `modified`, every row can come up."""
    row_ranges, dice, problems = sorted(row_ranges), as_read(dice, row_ranges), Problems()
    check_gaps(row_ranges, dice, modified, problems)
    if not modified:
        check_reach(row_ranges, dice, problems)
    return not problems


def _dice(text: str) -> Dice:
    dice = parse_dice(text)
    assert dice
    return dice


def _reaches(totals: Sequence[int], span: RollRange) -> bool:
    return bisect_left(totals, span.low) < bisect_right(totals, span.high)


def check_overlaps(row_ranges: list[RowRange], problems: Problems) -> None:
    """Report rolls that two rows share."""
    furthest = row_ranges[0]
    for row_range in row_ranges[1:]:
        if row_range.span.low <= furthest.span.high:
            twice = RollRange(row_range.span.low, min(row_range.span.high, furthest.span.high))
            first, second = sorted((furthest, row_range), key=lambda c: c.row)
            problems.add(
                second.key,
                f"overlap: {twice} is covered twice, by {shown(second.key)} and by "
                f"{shown(first.key)} on line {place_of(first.key).line}; give it to one row",
            )
        furthest = max(furthest, row_range, key=lambda c: c.span.high)


def check_reach(row_ranges: list[RowRange], dice: Dice, problems: Problems) -> None:
    """Report the rows that the dice cannot give, in one message as they have one cause."""
    totals = dice.totals()
    beyond: dict[str, str] = {}
    for row_range in row_ranges:
        low, high = row_range.span
        if not _reaches(totals, row_range.span):
            wrong = f"row {shown(row_range.key)} is unreachable"
        elif -OPEN < low < totals[0] or totals[-1] < high < OPEN:
            wrong = f"part of row {shown(row_range.key)} is unreachable"
        else:
            continue
        if low == high and low in _DAY_NUMBERS:
            problems.add(row_range.key, f"{wrong}: {TURNED_TO_DATE}")
        else:
            beyond.setdefault(row_range.key, wrong)
    if beyond:
        first, *others = beyond
        also = f" (also {listed(list(map(shown, others)))})" if others else ""
        problems.add(
            first,
            f"{beyond[first]}{also}: {dice.text} rolls {RollRange(totals[0], totals[-1])}",
            Advice("change the row or the dice"),
            Advice(
                f"head the rolls `{dice.text} + modifier`", when="if something is added to the roll"
            ),
            EditorAdvice("turn the table's `modifier` on"),
            Example("modifier: true"),
        )


def check_not_bounds(row_ranges: list[RowRange], totals: Sequence[int]) -> None:
    """Refuse keys such as 20, 50, 100, which may be either end of a range."""
    keys = [row_range.span.low for row_range in row_ranges]
    single = all(row_range.span.low == row_range.span.high for row_range in row_ranges)
    sparse = 1 < len(keys) == len(set(keys)) and len(keys) * 3 <= len(totals) * 2
    stretches = len(runs(keys))
    scattered = keys[-1] == totals[-1] or stretches * 2 > len(keys) > 2
    if single and sparse and stretches > 1 and scattered and keys[0] >= totals[0]:
        ranges = f"`{RollRange(totals[0], keys[0])}` and `{RollRange(keys[0] + 1, keys[1])}`"
        raise fault(
            row_ranges[0].key,
            "these rolls are ambiguous: they leave gaps, but may be only the upper bounds of their "
            f"rows; write each as a range, such as {ranges}",
            Advice("write `Up to` above the rolls", when="in a spreadsheet or notes"),
            GiveOption("import", "roll", "up to"),
        )


def check_gaps(
    row_ranges: list[RowRange], dice: Dice | None, modified: bool, problems: Problems
) -> None:
    """Report rolls that no row has."""
    totals = dice.totals() if dice else ()
    edges = [RowRange(RollRange(-OPEN, -OPEN), row_ranges[0].key, 0), *row_ranges]
    edges.append(RowRange(RollRange(OPEN, OPEN), row_ranges[-1].key, 0))
    covered = -OPEN
    for before, after in pairwise(edges):
        covered = max(covered, before.span.high)
        start, end = bisect_right(totals, covered), bisect_left(totals, after.span.low)
        missing = runs(totals[start:end])
        between_rows = -OPEN < covered < after.span.low - 1 < OPEN - 1
        # A modifier reaches rolls that the dice alone do not.
        if between_rows and (dice is None or (modified and isinstance(totals, range))):
            missing = [RollRange(covered + 1, after.span.low - 1)]
        if missing:
            rolls = listed(missing)
            problems.add(after.key, f"gap: {rolls} is missing; add a row for it, or widen this one")
