"""Which dice a table is rolled on.

The user's word comes first, then the header or title, then the text above the table. Only where
none of them names any are the dice left to be guessed from the rows.
"""

import re
from itertools import product

from playaid.importers.drafts import Reading, TableDraft
from playaid.importers.headings import dice_in, faces, read_heading
from playaid.messages import shown
from playaid.model import coverage
from playaid.model.dice import Dice, DiceError, parse_dice
from playaid.model.ranges import OPEN, parse_spans, runs
from playaid.positions import Text

_ROLLING = re.compile(r"\b(roll|throw|dice|die)", re.IGNORECASE)
_MODIFYING = re.compile(
    r"\b(add|subtract|modif|plus\b|minus\b|bonus|penalt|DMs?\b)|(?<!\S)[+−-] ?\d", re.IGNORECASE
)


def take_dice(draft: TableDraft, heading: Text) -> None:
    """Gives the draft the dice that a heading names."""
    said = read_heading(heading)
    draft.roll, draft.modifier = Text(said.dice, heading.place), said.modifier or draft.modifier
    draft.heading = heading


def settle_dice(draft: TableDraft, reading: Reading) -> None:
    if draft.weights:
        if reading.roll:
            _refuse_roll(draft, reading)
        return
    if draft.roll and draft.heading:
        _choose(draft, draft.heading, reading)
    if not draft.roll:
        _take_from_context(draft, reading)
    if reading.roll:
        _take_given(draft, reading)
    if draft.roll and draft.keys:
        draft.keys = _keys_for(draft, draft.roll)
        _take_modifier(draft, reading)


def _take_given(draft: TableDraft, reading: Reading) -> None:
    """`--roll` wins, unless it cannot be meant for this one of the file's several tables."""
    own = draft.roll or ""
    if own and reading.several and _fits(draft, own) and not _fits(draft, reading.roll):
        reading.note(own, f"kept {shown(own)}, as {shown(reading.roll)} does not fit these rows")
        return
    if own and rollable(own) != rollable(reading.roll):
        reading.note(own, f"took {shown(reading.roll)} in place of {shown(draft.heading or own)}")
    draft.roll = Text(reading.roll, draft.place)


def _refuse_roll(draft: TableDraft, reading: Reading) -> None:
    cause = f"this table has weights, and no rolls to read on {shown(reading.roll)}"
    if reading.several:
        reading.note(draft.place, cause)
    else:
        reading.problems.add(draft.place, f"{cause}; leave out `--roll`, or give the rows ranges")


def _choose(draft: TableDraft, heading: Text, reading: Reading) -> None:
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
    if reading.roll:
        return
    if len(fitting) == 1:
        reading.note(heading, f"read {shown(heading)} as {fitting[0]}, which alone fits the rows")
    elif fitting:
        mend = "leave one of them there, or import with `--roll`"
        reading.problems.add(heading, f"{shown(heading)} may mean {' or '.join(fitting)}; {mend}")


def _take_from_context(draft: TableDraft, reading: Reading) -> None:
    for line in reversed(draft.context):
        said = read_heading(line)
        if not said.dice or (said.words and not _ROLLING.search(line)):
            continue
        if _fits(draft, said.dice, modified=True) or (draft.keys and not rollable(said.dice)):
            take_dice(draft, line)
            reading.ledger.use([line])
            if said.words:
                reading.note(line, f"took the dice from {shown(line)}")
            return


def _take_modifier(draft: TableDraft, reading: Reading) -> None:
    """Text above the table may say what is added to the roll, or just that something is."""
    roll = draft.roll or ""
    if draft.modifier or not draft.context:
        return
    beyond = not _fits(draft, roll) and _fits(draft, roll, modified=True)
    for line in reversed(draft.context):
        said = read_heading(line)
        named = said.modifier if rollable(said.dice) == rollable(roll) else ""
        if named or (beyond and _MODIFYING.search(line)):
            draft.modifier = named or "true"
            reading.ledger.use([line])
            reading.note(line, f"took the roll to be modified, as the text says: {shown(line)}")
            return


def rollable(notation: str) -> Dice | None:
    """Without its spelling, so that `d6` equals `1d6`. None where it cannot be rolled."""
    try:
        dice = parse_dice(notation)
        return dice._replace(text="") if dice and dice.totals() else None
    except DiceError:
        return None


def _fits(draft: TableDraft, notation: str, modified: bool = False) -> bool:
    if not draft.keys:
        return len(faces(notation)) == len(draft.rows)
    dice, claims = rollable(notation), coverage.claims_of(_keys_for(draft, notation))
    return bool(dice and claims and coverage.fits(claims, dice, modified or bool(draft.modifier)))


def _keys_for(draft: TableDraft, notation: str) -> list[Text]:
    """Where each die gives a digit, a key may name each die's faces: `1-3;1-6` is 11 to 36."""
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
    """None unless each part names faces of its die."""
    digits = []
    for part, term in zip(parts, dice.terms, strict=True):
        spans = parse_spans(part) or []
        if any(span.low > term.sides or term.sides < span.high < OPEN for span in spans):
            return []
        sides = range(1, term.sides + 1)
        digits.append([n * term.factor for n in sides if any(a <= n <= b for a, b in spans)])
    return sorted(map(sum, product(*digits)))
