"""Whether a table's rows fit its dice: gaps, overlaps and rows that cannot come up."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from playaid.errors import Problems, fault
from playaid.messages import shown
from playaid.model.dice import Dice, parse_dice
from playaid.model.ranges import OPEN, RollRange, listed, parse_spans, runs
from playaid.positions import place_of

_ORDINARY = "d2 d3 d4 d6 d8 d10 d12 d20 d30 d100 d1000 2d4 2d6 2d8 2d10 2d12 3d6 d44 d66 d88 d666"
_DAY_NUMBERS = range(36_526, 55_000)  # how a spreadsheet counts the days from 2000 to 2050
TURNED_TO_DATE = (
    "it looks like a range that a spreadsheet turned into a date; format the column as text and "
    "type the range again, such as `1-2`"
)


class Claim(NamedTuple):
    """Some rolls that a row answers to."""

    span: RollRange
    key: str
    row: int


def claims_of(keys: Sequence[str]) -> list[Claim]:
    """In the order of the rows. A key that is no roll claims nothing."""
    claims = [
        Claim(span, key, row) for row, key in enumerate(keys) for span in parse_spans(key) or []
    ]
    return _read_last_zero([_read_closing_zero(claim) for claim in claims])


def _read_closing_zero(claim: Claim) -> Claim:
    """`91-00` ends at 100, and `8-0` at 10."""
    low, high = claim.span
    if high != 0 or low <= 0:
        return claim
    zeros = len(claim.key) - len(claim.key.rstrip("0"))
    return claim._replace(span=RollRange(low, 10 ** max(len(str(low)), min(zeros, 3))))


def _read_last_zero(claims: list[Claim]) -> list[Claim]:
    """A last row of `0` or `00` is the top face of a d10 or d100."""
    if len(claims) < 2 or claims[-1].span != (0, 0):
        return claims
    *others, last = claims
    top = max(claim.span.high for claim in others) + 1
    counts_down = others[0].span.low > others[-1].span.low
    if counts_down or top not in (10, 100, 1000):
        return claims
    return [*others, last._replace(span=RollRange(top, top))]


def ordinary_dice(claims: list[Claim]) -> list[Dice]:
    """The everyday dice whose lowest and highest totals are those of the rows."""
    low = min(claim.span.low for claim in claims)
    high = max(claim.span.high for claim in claims)
    if (low, high) in ((0, 9), (0, 99), (0, 999)):
        return [as_read(_dice(f"d{high + 1}"), claims)]
    fitting = []
    for dice in map(_dice, _ORDINARY.split()):
        totals = dice.totals()
        if low in (-OPEN, totals[0]) and high in (OPEN, totals[-1]):
            closed = low != -OPEN and high != OPEN
            if closed or all(_reaches(totals, claim.span) for claim in claims):
                fitting.append(dice)
    return fitting


def as_read(dice: Dice, claims: list[Claim]) -> Dice:
    """A d10 is read as 0 to 9, or a d100 as 00 to 99, where the rows run so."""
    totals = dice.totals()
    ends = (min(claim.span.low for claim in claims), max(claim.span.high for claim in claims))
    from_zero = totals in (range(1, 11), range(1, 101)) and ends == (0, totals[-1] - 1)
    return dice._replace(bonus=-1) if from_zero and not dice.bonus else dice


def fits(claims: list[Claim], dice: Dice, modified: bool = False) -> bool:
    """Whether every roll has a row and, unless the roll is modified, every row can come up."""
    claims, dice, problems = sorted(claims), as_read(dice, claims), Problems()
    check_gaps(claims, dice, modified, problems)
    if not modified:
        check_reach(claims, dice, problems)
    return not problems


def _dice(text: str) -> Dice:
    dice = parse_dice(text)
    assert dice
    return dice


def _reaches(totals: Sequence[int], span: RollRange) -> bool:
    return bisect_left(totals, span.low) < bisect_right(totals, span.high)


def check_overlaps(claims: list[Claim], problems: Problems) -> None:
    """`claims` are sorted, here and below."""
    furthest = claims[0]
    for claim in claims[1:]:
        if claim.span.low <= furthest.span.high:
            twice = RollRange(claim.span.low, min(claim.span.high, furthest.span.high))
            first, second = sorted((furthest, claim), key=lambda c: c.row)
            problems.add(
                second.key,
                f"overlap: {twice} is covered twice, by {shown(second.key)} and by "
                f"{shown(first.key)} on line {place_of(first.key).line}; give it to one row",
            )
        furthest = max(furthest, claim, key=lambda c: c.span.high)


def check_reach(claims: list[Claim], dice: Dice, problems: Problems) -> None:
    """Rows beyond the dice have one cause, and so one message."""
    totals = dice.totals()
    beyond: dict[str, str] = {}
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
        else:
            beyond.setdefault(claim.key, wrong)
    if beyond:
        first, *others = beyond
        also = f" (also {listed(list(map(shown, others)))})" if others else ""
        problems.add(
            first,
            f"{beyond[first]}{also}: {dice.text} rolls "
            f"{RollRange(totals[0], totals[-1])}; change the row or the dice, "
            "or add `modifier: true` if something is added to the roll (in a spreadsheet or "
            "notes, head the rolls like `2d6 + modifier`)",
        )


def check_not_bounds(claims: list[Claim], totals: Sequence[int]) -> None:
    """Keys such as 20, 50, 100 may each stand for the rolls up to them, or from them."""
    keys = [claim.span.low for claim in claims]
    single = all(claim.span.low == claim.span.high for claim in claims)
    sparse = 1 < len(keys) == len(set(keys)) and len(keys) * 3 <= len(totals) * 2
    stretches = len(runs(keys))
    scattered = keys[-1] == totals[-1] or stretches * 2 > len(keys) > 2
    if single and sparse and stretches > 1 and scattered and keys[0] >= totals[0]:
        ranges = f"`{RollRange(totals[0], keys[0])}` and `{RollRange(keys[0] + 1, keys[1])}`"
        raise fault(
            claims[0].key,
            "these rolls are ambiguous: they leave gaps, but may be only the upper bounds of their "
            f"rows; write each as a range, such as {ranges}",
        )


def check_gaps(claims: list[Claim], dice: Dice | None, modified: bool, problems: Problems) -> None:
    totals = dice.totals() if dice else ()
    edges = [Claim(RollRange(-OPEN, -OPEN), claims[0].key, 0), *claims]
    edges.append(Claim(RollRange(OPEN, OPEN), claims[-1].key, 0))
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
