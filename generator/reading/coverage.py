"""Whether a table's rows fit its dice: gaps, overlaps and rows that cannot come up."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.reading.dice import Dice, parse_dice
from generator.reading.problems import Problems, fault, place_of, shown
from generator.reading.ranges import OPEN, Span, runs

_ORDINARY = "d2 d3 d4 d6 d8 d10 d12 d20 d30 d100 d1000 2d4 2d6 2d8 2d10 2d12 3d6 d44 d66 d88 d666"
_DAY_NUMBERS = range(36_526, 55_000)  # how a spreadsheet counts the days from 2000 to 2050
TURNED_TO_DATE = (
    "it looks like a range that a spreadsheet turned into a date; format the column as text and "
    "type the range again, such as `1-2`"
)


class Claim(NamedTuple):
    """Some rolls that a row answers to."""

    span: Span
    key: str
    row: int


def ordinary_dice(claims: list[Claim]) -> list[Dice]:
    """The everyday dice whose lowest and highest totals are those of the rows."""
    low = min(claim.span.low for claim in claims)
    high = max(claim.span.high for claim in claims)
    if (low, high) in ((0, 9), (0, 99), (0, 999)):
        return [from_zero(_dice(f"d{high + 1}"))]
    fitting = []
    for dice in map(_dice, _ORDINARY.split()):
        totals = dice.totals()
        if low in (-OPEN, totals[0]) and high in (OPEN, totals[-1]):
            closed = low != -OPEN and high != OPEN
            if closed or all(_reaches(totals, claim.span) for claim in claims):
                fitting.append(dice)
    return fitting


def from_zero(dice: Dice) -> Dice:
    """A d10 read as 0 to 9, or a d100 as 00 to 99."""
    return dice._replace(bonus=-1)


def _dice(text: str) -> Dice:
    dice = parse_dice(text)
    assert dice
    return dice


def _reaches(totals: Sequence[int], span: Span) -> bool:
    return bisect_left(totals, span.low) < bisect_right(totals, span.high)


def check_overlaps(claims: list[Claim], problems: Problems) -> None:
    """`claims` are sorted, here and below."""
    furthest = claims[0]
    for claim in claims[1:]:
        if claim.span.low <= furthest.span.high:
            twice = Span(claim.span.low, min(claim.span.high, furthest.span.high))
            first, second = sorted((furthest, claim), key=lambda c: c.row)
            problems.add(
                second.key,
                f"overlap: {twice} is covered twice, by {shown(second.key)} and by "
                f"{shown(first.key)} on line {place_of(first.key).line}; give it to one row",
            )
        furthest = max(furthest, claim, key=lambda c: c.span.high)


def check_reach(claims: list[Claim], dice: Dice, problems: Problems) -> None:
    totals = dice.totals()
    for claim in claims:
        low, high = claim.span
        if not _reaches(totals, claim.span):
            wrong = f"row {shown(claim.key)} is unreachable"
        elif -OPEN < low < totals[0] or totals[-1] < high < OPEN:
            wrong = f"part of row {shown(claim.key)} is unreachable"
        else:
            continue
        if low == high and low in _DAY_NUMBERS:
            problems.add(claim.key, f"{wrong}: {TURNED_TO_DATE}")
            continue
        problems.add(
            claim.key,
            f"{wrong}: {dice.text} rolls {Span(totals[0], totals[-1])}; change the row or the "
            "dice, or add `modifier: true` if something is added to the roll",
        )


def check_not_bounds(claims: list[Claim], totals: Sequence[int]) -> None:
    """Keys such as 20, 50, 100 may each stand for the rolls up to them, or from them."""
    keys = [claim.span.low for claim in claims]
    single = all(claim.span.low == claim.span.high for claim in claims)
    sparse = 1 < len(keys) == len(set(keys)) and len(keys) * 3 <= len(totals) * 2
    if not single or not sparse or len(runs(keys)) < 2 or keys[-1] != totals[-1]:
        return
    if keys[0] >= totals[0]:
        ranges = f"`{Span(totals[0], keys[0])}` and `{Span(keys[0] + 1, keys[1])}`"
        raise fault(
            claims[0].key,
            "these rolls are ambiguous: they leave gaps, but may be only the upper bounds of their "
            f"rows; write each as a range, such as {ranges}",
        )


def check_gaps(claims: list[Claim], dice: Dice | None, modified: bool, problems: Problems) -> None:
    totals = dice.totals() if dice else ()
    edges = [Claim(Span(-OPEN, -OPEN), claims[0].key, 0), *claims]
    edges.append(Claim(Span(OPEN, OPEN), claims[-1].key, 0))
    covered = -OPEN
    for before, after in pairwise(edges):
        covered = max(covered, before.span.high)
        start, end = bisect_right(totals, covered), bisect_left(totals, after.span.low)
        missing = runs(totals[start:end])
        between_rows = -OPEN < covered < after.span.low - 1 < OPEN - 1
        # A modifier reaches rolls that the dice alone do not.
        if between_rows and (dice is None or (modified and isinstance(totals, range))):
            missing = [Span(covered + 1, after.span.low - 1)]
        if missing:
            rolls = ", ".join(map(str, missing[:6])) + (", ..." if len(missing) > 6 else "")
            problems.add(after.key, f"gap: {rolls} is missing; add a row for it, or widen this one")
