"""Decides which dice a table is rolled on, and whether the roll is modified.

`--roll` comes first, then the header or title, then the text above the table. If none of them names
dice, the table's checks guess them from the rows.
"""

import re
from bisect import bisect_right
from itertools import product

from playaid.errors import fault
from playaid.files.importers.common.drafts import ImportJob, TableDraft
from playaid.files.importers.common.headings import dice_in, read_heading, totals_in
from playaid.mends import Advice, GiveOption, OmitOption
from playaid.messages import shown
from playaid.model.rolls import coverage
from playaid.model.rolls.dice import Dice, DiceError, parse_dice
from playaid.model.rolls.ranges import OPEN, RollRange, listed, parse_spans, runs
from playaid.positions import Text

_ROLLING = re.compile(r"\b(roll|throw|dice|die)", re.IGNORECASE)
_MODIFYING = re.compile(
    r"\b(add|subtract|modif|plus\b|minus\b|bonus|penalt|DMs?\b)|(?<!\S)[+−-] ?\d", re.IGNORECASE
)


def take_dice(draft: TableDraft, heading: Text) -> None:
    """Give the draft the dice and the modifier that `heading` names."""
    said = read_heading(heading)
    draft.roll, draft.modifier = Text(said.dice, heading.place), said.modifier or draft.modifier
    draft.heading = heading


def settle_dice(draft: TableDraft, job: ImportJob) -> None:
    """Decide the draft's dice and modifier, and rewrite its keys to suit them."""
    if draft.chances:
        return
    if job.tests_each_row:
        mend = "give it a column headed `Chance`, with values such as 40%"
        raise fault(draft.place, f"this table has no chances to test its rows by; {mend}")
    if draft.weights:
        if job.roll or job.given.upper_bounds:
            _refuse_roll(draft, job)
        return
    _widen_upper_bounds(draft, job)
    if draft.roll and draft.heading:
        _choose(draft, draft.heading, job)
    if not draft.roll:
        _take_from_context(draft, job)
    if job.roll:
        _take_given(draft, job)
    if not draft.roll:
        _take_from_closed_rows(draft, job)
    if draft.roll and draft.keys:
        draft.keys = _keys_for(draft, draft.roll)
        _take_modifier(draft, job)
        _infer_modifier(draft, job)


def _widen_upper_bounds(draft: TableDraft, job: ImportJob) -> None:
    """Turn keys such as 6, 10, 14 into ranges, if the file or the user calls them bounds."""
    said = [line for line in draft.context if read_heading(line).upper_bounds]
    if not (draft.upper_bounds or job.given.upper_bounds or said):
        return
    job.tracker.use(said)
    dice = rollable(job.roll or draft.roll or "")
    totals = dice.totals() if dice and not (draft.modifier or job.given.modifier) else ()
    keys = [Text("100", key.place) if key == "00" else key for key in draft.keys]
    below = -OPEN
    for (low, high), key, row in sorted(coverage.row_ranges_of(keys)):
        if low == high > below and len(parse_spans(key) or []) == 1:
            next_totals = totals[bisect_right(totals, below) :][:1]
            start = min(*next_totals, high) if next_totals else below + (below != -OPEN)
            draft.keys[row] = Text(str(RollRange(start, high)), keys[row].place)
        below = high


def _take_given(draft: TableDraft, job: ImportJob) -> None:
    """Give the draft the dice of `--roll`.

    In a file of several tables, one keeps its own dice if they fit its rows and those given do not.
    """
    own = draft.roll or ""
    if (
        own
        and job.several
        and _fits(draft, own)
        and not _fits(draft, job.roll, bool(job.given.modifier))
    ):
        job.note(own, f"kept {shown(own)}, as {shown(job.roll)} does not fit these rows")
        return
    if own and rollable(own) != rollable(job.roll):
        job.note(own, f"took {shown(job.roll)} in place of {shown(draft.heading or own)}")
    draft.roll = Text(job.roll, draft.place)
    draft.modifier = job.given.modifier or draft.modifier


def _refuse_roll(draft: TableDraft, job: ImportJob) -> None:
    """Report that `--roll` cannot apply to a table of weights."""
    cause = f"this table has weights, and no rolls to read on {shown(job.roll or 'up to')}"
    if job.several:
        job.note(draft.place, cause)
    else:
        job.problems.add(draft.place, cause, OmitOption("roll"), Advice("give the rows ranges"))


def _choose(draft: TableDraft, heading: Text, job: ImportJob) -> None:
    """Where a heading names several dice, take those that fit the rows, or report a tie."""
    said = read_heading(heading)
    readings = (said.dice, *said.others)
    mentioned = dice_in(said.words)
    if not said.others and not mentioned:
        return
    fitting = [dice for dice in readings if _fits(draft, dice)]
    if not fitting and rollable(said.dice):
        # `Roll 1d6 a day. On a 6, roll 1d8:`
        fitting = [dice for dice in mentioned if _fits(draft, dice)]
    draft.roll = Text((fitting or readings)[0], heading.place)
    if job.roll:
        return
    if len(fitting) == 1:
        job.note(heading, f"read {shown(heading)} as {fitting[0]}, which alone fits the rows")
    elif fitting:
        job.problems.add(
            heading,
            f"{shown(heading)} may mean {' or '.join(fitting)}",
            Advice("leave one of them there"),
            GiveOption("import", "roll"),
        )


def _take_from_context(draft: TableDraft, job: ImportJob) -> None:
    """Take the dice from the nearest line above the table that says to roll dice which fit."""
    for line in reversed(draft.context):
        said = read_heading(line)
        if not said.dice or (said.words and not _ROLLING.search(line)):
            continue
        if _fits(draft, said.dice, modified=True) or (draft.keys and not rollable(said.dice)):
            take_dice(draft, line)
            job.tracker.use([line])
            if said.words:
                job.note(line, f"took the dice from {shown(line)}")
            return


def _take_from_closed_rows(draft: TableDraft, job: ImportJob) -> None:
    """Take the die that fits the rows between `0 or less` and `7+`, if none fits them all."""
    ranges = sorted(coverage.row_ranges_of(draft.keys))
    closed = [each for each in ranges if each.span.low > -OPEN and each.span.high < OPEN]
    if not closed or len(ranges) - len(closed) != 2 or coverage.ordinary_dice(ranges):
        return
    if len(fitting := coverage.ordinary_dice(closed)) == 1 and not fitting[0].bonus:
        draft.roll = Text(fitting[0].text, draft.place)
        mend = "if it is not, write the dice above the rolls"
        job.note(draft.place, f"took the roll to be {draft.roll}, which fits the rows; {mend}")


def _take_modifier(draft: TableDraft, job: ImportJob) -> None:
    """Take the modifier from a line above the table that names it, or that says there is one."""
    roll = draft.roll or ""
    if draft.modifier or not draft.context:
        return
    beyond = not _fits(draft, roll) and _fits(draft, roll, modified=True)
    for line in reversed(draft.context):
        said = read_heading(line)
        named = said.modifier if rollable(said.dice) == rollable(roll) else ""
        if named or (beyond and _MODIFYING.search(line)):
            draft.modifier = named or "true"
            job.tracker.use([line])
            job.note(line, f"took the roll to be modified, as the text says: {shown(line)}")
            return


def _infer_modifier(draft: TableDraft, job: ImportJob) -> None:
    """Take the roll to be modified if rows such as `1 or less` and `13+` run on beyond the dice.

    Closed rows beyond the dice are more likely a mistake, and are left to be reported.
    """
    dice = rollable(draft.roll or "")
    if draft.modifier or not dice or _fits(draft, draft.roll or ""):
        return
    totals, ranges = dice.totals(), sorted(coverage.row_ranges_of(draft.keys))
    if not _fits(draft, draft.roll or "", modified=True):
        return
    low, high = ranges[0].span.low, ranges[-1].span.high
    beyond = [r.key for r in ranges if r.span.high < totals[0] or r.span.low > totals[-1]]
    if beyond and not (-OPEN < low < totals[0] or totals[-1] < high < OPEN):
        draft.modifier = "true"
        rows = listed(list(map(shown, beyond)))
        job.note(beyond[0], f"took the roll to be modified, as {draft.roll} cannot reach {rows}")


def rollable(notation: str) -> Dice | None:
    """Return the dice without their spelling, so that `d6` equals `1d6`, or None if they fail."""
    try:
        dice = parse_dice(notation)
        return dice._replace(text="") if dice and dice.totals() else None
    except DiceError:
        return None


def _fits(draft: TableDraft, notation: str, modified: bool = False) -> bool:
    """Return whether every roll of these dice has a row and, unless modified, every row a roll."""
    if not draft.keys:
        return len(totals_in(notation)) == len(draft.rows)
    dice, row_ranges = rollable(notation), coverage.row_ranges_of(_keys_for(draft, notation))
    return bool(
        dice and row_ranges and coverage.fits(row_ranges, dice, modified or bool(draft.modifier))
    )


def _keys_for(draft: TableDraft, notation: str) -> list[Text]:
    """Return the draft's keys as totals. On dice that give digits, `1-3;1-6` becomes 11 to 36."""
    dice = rollable(notation)
    if not dice or len(dice.terms) < 2 or dice.terms[0].factor < 10:
        return draft.keys
    keys = []
    for key in draft.keys:
        parts = re.split("[;/]" if re.search("[;/]", key) else r"[,\-–]", key)
        if len(parts) != len(dice.terms) or not (totals := _digit_totals(parts, dice)):
            keys.append(key)
        else:
            keys.append(Text(", ".join(map(str, runs(totals))), key.place))
    return keys


def _digit_totals(parts: list[str], dice: Dice) -> list[int]:
    """Return the totals that `parts` allow, or none unless each part names faces of its die."""
    digits = []
    for part, term in zip(parts, dice.terms, strict=True):
        spans = parse_spans(part) or []
        if any(span.low > term.sides or term.sides < span.high < OPEN for span in spans):
            return []
        sides = range(1, term.sides + 1)
        digits.append([n * term.factor for n in sides if any(a <= n <= b for a, b in spans)])
    return sorted(map(sum, product(*digits)))
