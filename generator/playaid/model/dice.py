"""Dice notation: 2d6, d66, d%, 1d6+3, 4d6kh3, 1d6x10."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from playaid.messages import shown
from playaid.model import limits

_TERM = re.compile(
    r"""\s*(?P<sign>[+\-])?\s*(?:
        (?P<count>[0-9]{0,9})d(?P<sides>[0-9]{1,9}|%)
        (?P<keeps>k(?P<end>[hl]?)(?P<keep>[0-9]{0,9}))?
        (?:\s*[x×*]\s*(?P<factor>[0-9]{1,9}))?
      | (?P<number>[0-9]{1,9})
    )\s*""",
    re.VERBOSE,
)
_DIGIT_DICE = ("44", "66", "88", "666")  # each die gives one digit
_MOST_TOTALS = 1_000_000
_LACKING = {
    "exploding dice": r"d[\d%]+ ?(!|(e|xo?)(?![a-z]))|explod|open.ended|\bac(es|ing)\b",
    "dice that are rolled again": r"d\d+r[or]?(?![a-z])|re-?roll",
    "counted dice": r"d\d+ ?([<>=≤≥]|c[sf])|count|success|\bhits\b",
    "Fudge dice": r"\ddf\b",
}


class DiceError(ValueError):
    """Dice that cannot be rolled."""


class Term(NamedTuple):
    """Dice of one size, of which the highest or lowest `kept` are summed."""

    number: int
    sides: int
    kept: int
    highest: bool = True
    factor: int = 1


class Dice(NamedTuple):
    """A sum of terms and a bonus, with the notation that it was written in."""

    text: str
    terms: tuple[Term, ...]
    bonus: int = 0

    def totals(self) -> Sequence[int]:
        """Every total that can come up, in order."""
        if all(abs(term.factor) == 1 for term in self.terms):
            ends = [sorted((t.factor * t.kept, t.factor * t.kept * t.sides)) for t in self.terms]
            low, high = (sum(end[i] for end in ends) + self.bonus for i in (0, 1))
            return range(low, high + 1)
        totals = {self.bonus}
        for term in self.terms:
            sums = range(term.kept, term.kept * term.sides + 1)
            if len(totals) * len(sums) > _MOST_TOTALS:
                raise DiceError(f"{shown(self.text)} has too many totals to list; use fewer dice")
            totals = {total + term.factor * more for total in totals for more in sums}
        return sorted(totals)


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice | None:
    """None if this is not dice notation. Raises DiceError for dice past the limits."""
    notation = " ".join(text.lower().split()).replace("−", "-").replace("–", "-")
    terms: list[Term] = []
    bonus = position = 0
    named_a_die = False
    while position < len(notation):
        found = _TERM.match(notation, position)
        if not found or (position and not found["sign"]):
            return None
        position = found.end()
        sign = -1 if found["sign"] == "-" else 1
        if found["number"]:
            bonus += sign * int(found["number"])
        else:
            named_a_die = True
            terms += _terms(found, sign, text)
    if sum(term.number for term in terms) > limits.DICE:
        raise DiceError(f"{shown(text)} rolls over {limits.DICE} dice; use fewer")
    return Dice(str(text).strip(), tuple(terms), bonus) if named_a_die else None


def require_dice(text: str) -> Dice:
    """Like `parse_dice`, but raises DiceError for text that is not dice notation."""
    if dice := parse_dice(text):
        return dice
    for kind, signs in _LACKING.items():
        if re.search(signs, text.lower()) and re.search(r"d[\d%f]", text.lower()):
            mend = "give the rows plain dice or weights"
            raise DiceError(f"{shown(text)}: playaid has no {kind}; {mend}")
    raise DiceError(f"{shown(text)} is not dice; write it like d6, 2d6+1 or d66")


def is_dice(text: str) -> bool:
    """Whether this is dice notation, within the limits or not."""
    try:
        return parse_dice(text) is not None
    except DiceError:
        return True


def _terms(found: re.Match[str], sign: int, text: str) -> list[Term]:
    count = int(found["count"] or 1)
    factor = sign * int(found["factor"] or 1)
    if found["sides"] in _DIGIT_DICE and count == 1 and not found["keeps"]:
        digits = reversed(range(len(found["sides"])))
        return [Term(1, int(found["sides"][0]), 1, factor=factor * 10**n) for n in digits]
    sides = 100 if found["sides"] in ("%", "00") else int(found["sides"])
    kept = int(found["keep"] or (1 if found["keeps"] else count))
    if not 1 <= sides <= limits.SIDES:
        raise DiceError(f"{shown(text)}: a die has from 1 to {limits.SIDES:,} sides")
    if kept > count:
        raise DiceError(f"{shown(text)} keeps more dice than it rolls; keep {count} or fewer")
    return [Term(count, sides, kept, found["end"] != "l", factor)] if kept else []
