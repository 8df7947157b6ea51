"""Dice notation: 2d6, d66, d%, 1d6+3, 4d6kh3, 1d6x10, 2d6!, 4dF, 5d6>=5, 2d6ro1, 2W6, k6."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from playaid.messages import shown
from playaid.model import limits

_FACES = r"(?:>=|<=|=)?[0-9]{1,9}"
_TERM = re.compile(
    rf"""\s*(?P<sign>[+\-])?\s*(?:
        (?P<count>[0-9]{{0,9}})d(?P<sides>[0-9]{{1,9}}|%|f)
        (?:r(?P<again>[or])(?P<rerolled>{_FACES}))?
        (?P<explodes>!o?)?
        (?:(?P<keeps>k[hl]?|d[hl])(?P<keep>[0-9]{{0,9}}))?
        (?:\s*(?P<counted>(?:>=|<=|=)\s*[0-9]{{1,9}}))?
        (?:\s*[x×*]\s*(?P<factor>[0-9]{{1,9}}))?
      | (?P<number>[0-9]{{1,9}})
    )\s*""",
    re.VERBOSE,
)
_SIGNS = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<="})
DIE_LETTERS = "dwk"  # German has 2W6 and Polish 2k6
# Those two count only before a usual number of sides, so that a K98 is no die.
_FOREIGN_DIE = re.compile(
    r"((?:^|[-+ ])([0-9]{0,9}))([wk])(?=(%|100|666?|20|12|10|[23468])(?![0-9]))"
)
_MOST_KEPT = 6  # in the notation `5k3`, which other games use for "roll 5, keep 3"
DIGIT_DICE = ("44", "66", "88", "666")  # each die gives one digit
_MOST_TOTALS = 1_000_000
_MOST_EXPLOSIONS = 20
FORMS = "2d6+1, d%, d66, 1d6x10, 4d6kh3, 4d6dl1, 2d6!, 2d6!o, 4dF, 5d6>=5, 2d6ro1 and 2d6rr1"
_LIKE_DICE = re.compile(r"(?<![^\W\d])d(?:[0-9]|%|f\b)|^[0-9]+[wk][0-9]")
# Notation on which other programs disagree, or that is theirs alone, with what to write instead.
_MENDS = {
    r"^\d+k[2-5]\b": "write `5d3` for five dice of three sides, or `5d10kh3` to keep three",
    r"^\d+[wk](?!(100|666?|20|12|10|[23468])\b)\d+$": "write an unusual die with d, as in `2d7`",
    r"d\d+r(?![or])|re-?roll": "write `2d6ro1` to roll ones again once, or `2d6rr1` for ever",
    r"!\s*[<>=\d]": "only the top face explodes, as in `2d6!`, and such dice are not counted",
    r"d[\d%]+ ?(![!p]|(e|xo?)(?![a-z\d]))|explod|open.ended|\bac(es|ing)\b": (
        "write `2d6!` for dice that are rolled again and added on their top face"
    ),
    r"[<>](?!=)|d\d+c[sf]|count|success|\bhits\b": (
        "count dice with `>=`, `<=` or `=`, as in `5d6>=5`"
    ),
}


class DiceError(ValueError):
    """Dice that cannot be rolled."""


class Term(NamedTuple):
    """Dice of one size, of which the highest or lowest `kept` are summed, or counted."""

    number: int
    sides: int
    kept: int
    highest: bool = True
    factor: int = 1
    lowest_face: int = 1
    explosions: int = 0  # how often a die that shows its top face can be thrown again and added
    rerolled: range = range(0)  # the faces that are thrown again
    once: bool = False  # whether they are thrown again only once
    counted: range | None = None  # the faces that count 1, where dice are not summed

    @property
    def faces(self) -> range:
        return range(self.lowest_face, self.lowest_face + self.sides)

    @property
    def is_plain(self) -> bool:
        """Whether each die is thrown once."""
        return not (self.explosions or self.rerolled)

    def worth(self, dice: list[int]) -> int:
        """Return the term's total, given what each of its dice came to."""
        kept = sorted(dice, reverse=self.highest)[: self.kept]
        return self.factor * sum(kept if self.counted is None else map(self.counted.count, kept))

    def die_weights(self) -> dict[int, int]:
        """Return each total of one die, after re-rolls and explosions, with its number of ways."""
        again = len(self.rerolled) if self.once else 0
        stays = self.sides if self.once else 1
        throw = {face: again + stays * (face not in self.rerolled) for face in self.faces}
        throw = {face: ways for face, ways in throw.items() if ways}
        top, weights = self.faces[-1], Counter(throw)
        for _ in range(self.explosions if top in throw else 0):
            exploded = {top + value: throw[top] * ways for value, ways in weights.items()}
            scale = sum(weights.values())
            weights = Counter({face: ways * scale for face, ways in throw.items() if face != top})
            weights.update(exploded)
        return dict(sorted(weights.items()))

    def sums(self) -> Sequence[int]:
        """Return every sum or count that can come up, in order, before the factor is applied."""
        values = list(self.faces if self.is_plain else self.die_weights())
        if self.counted is not None:
            values = sorted({self.counted.count(value) for value in values})
        low, high = values[0], values[-1]
        if len(values) == high - low + 1:
            return range(self.kept * low, self.kept * high + 1)
        if self.kept * self.kept * len(values) * (high - low) > 1_000 * _MOST_TOTALS:
            raise DiceError("these dice have too many totals to list; use fewer")
        reached = 1  # a bit for each sum
        for _ in range(self.kept):
            before, reached = reached, 0
            for value in values:
                reached |= before << value - low
        bits = reversed(f"{reached:b}")
        return [total for total, bit in enumerate(bits, self.kept * low) if bit == "1"]


class Dice(NamedTuple):
    """A sum of terms and a bonus, with the notation that it was written in."""

    text: str
    terms: tuple[Term, ...]
    bonus: int = 0

    def totals(self) -> Sequence[int]:
        """Return every total that can come up, in order."""
        parts = [(term.factor, term.sums()) for term in self.terms]
        if all(abs(factor) == 1 and isinstance(sums, range) for factor, sums in parts):
            ends = [sorted((factor * sums[0], factor * sums[-1])) for factor, sums in parts]
            low, high = (sum(end[i] for end in ends) + self.bonus for i in (0, 1))
            return range(low, high + 1)
        totals = {self.bonus}
        for factor, sums in parts:
            if len(totals) * len(sums) > _MOST_TOTALS:
                raise DiceError(f"{shown(self.text)} has too many totals to list; use fewer dice")
            totals = {total + factor * more for total in totals for more in sums}
        return sorted(totals)


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice | None:
    """Return the dice, or None if `text` is not dice notation.

    Raise DiceError for dice that pass the limits.
    """
    notation = _FOREIGN_DIE.sub(_as_d, " ".join(text.lower().split()).translate(_SIGNS))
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
        elif found["explodes"] and found["counted"]:
            return None  # elsewhere `5d6!>=5` explodes on a 5
        else:
            named_a_die = True
            terms += _terms(found, sign, text)
    if sum(term.number for term in terms) > limits.DICE:
        raise DiceError(f"{shown(text)} rolls over {limits.DICE} dice; use fewer")
    return Dice(str(text).strip(), tuple(terms), bonus) if named_a_die else None


def _as_d(die: re.Match[str]) -> str:
    """Respell a `w` or `k` die with `d`. `5k3` is left alone, as it may mean "roll 5, keep 3"."""
    start, count, letter, sides = die.groups()
    may_keep = letter == "k" and sides != "%" and int(sides) < min(int(count or 1), _MOST_KEPT)
    return die[0] if may_keep else f"{start}d"


def require_dice(text: str) -> Dice:
    """Like `parse_dice`, but raise DiceError for text that is not dice notation."""
    if dice := parse_dice(text):
        return dice
    raise DiceError(why_not_dice(text) or f"{shown(text)} is not dice; playaid knows {FORMS}")


def why_not_dice(text: str) -> str | None:
    """Return the message for text that looks like dice but cannot be read, and else None."""
    if not _LIKE_DICE.search(text.lower()):
        return None
    mends = (mend for signs, mend in _MENDS.items() if re.search(signs, text.lower()))
    return f"{shown(text)} is not dice that playaid knows; {next(mends, f'it knows {FORMS}')}"


def is_dice(text: str) -> bool:
    """Return whether `text` is dice notation, whether or not it is within the limits."""
    try:
        return parse_dice(text) is not None
    except DiceError:
        return True


def _terms(found: re.Match[str], sign: int, text: str) -> list[Term]:
    count = int(found["count"] or 1)
    factor = sign * int(found["factor"] or 1)
    if found["sides"] in DIGIT_DICE and count == 1 and not found["keeps"]:
        if found["again"] or found["explodes"] or found["counted"]:
            raise DiceError(f"{shown(text)}: these dice are read as digits, and only so")
        digits = reversed(range(len(found["sides"])))
        return [Term(1, int(found["sides"][0]), 1, factor=factor * 10**n) for n in digits]
    fate = found["sides"] == "f"
    sides = 3 if fate else 100 if found["sides"] in ("%", "00") else int(found["sides"])
    if not 1 <= sides <= limits.SIDES:
        raise DiceError(f"{shown(text)}: a die has from 1 to {limits.SIDES:,} sides")
    term = Term(count, sides, *_keeping(found, count, text), factor, -1 if fate else 1)
    explosions = {None: 0, "!o": 1, "!": _MOST_EXPLOSIONS}[found["explodes"]]
    term = term._replace(explosions=explosions, once=found["again"] == "o")
    if found["again"]:
        term = term._replace(rerolled=_faces(found["rerolled"], term, text))
        if len(term.rerolled) == sides and not term.once:
            raise DiceError(f"{shown(text)} rolls every face again, and so never ends")
    if found["counted"]:
        term = term._replace(counted=_faces(found["counted"], term, text))
    return [term] if term.kept else []


def _keeping(found: re.Match[str], count: int, text: str) -> tuple[int, bool]:
    """Return how many dice are kept, and whether they are the highest."""
    keeps, number = found["keeps"], int(found["keep"] or 1)
    if not keeps:
        return count, True
    if number > count:
        verb = "drop" if keeps[0] == "d" else "keep"
        raise DiceError(f"{shown(text)} {verb}s more dice than it rolls; {verb} {count} or fewer")
    return (count - number, keeps == "dl") if keeps[0] == "d" else (number, keeps != "kl")


def _faces(test: str, term: Term, text: str) -> range:
    """Return the faces that `>=5`, `<=2`, `=6` or `6` means."""
    number, faces = int(test.lstrip("<>= ")), term.faces
    low = faces[0] if test[0] == "<" else max(number, faces[0])
    high = faces[-1] if test[0] == ">" else min(number, faces[-1])
    if low > high:
        mend = "to test the total, roll it in one step and compare it in the next"
        raise DiceError(f"{shown(text)} tests each die, and none can show {number}; {mend}")
    return range(low, high + 1)
