"""What a heading or a cell says about a table: its dice, its rolls, its weights."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.reading.dice import DiceError, parse_dice
from generator.reading.ranges import looks_like_date, parse_spans

# W is the German letter for a die.
_DIE = (
    r"\d{0,3}(?:d(?:\d{1,4}|%)|w(?:[468]|1[02]|20|66|100))"
    r"(?:k[hl]?\d{0,2})?(?: ?[x×*] ?\d{1,4})?(?!\w)"
)
_DICE = re.compile(rf"(?<![\w$]){_DIE}(?: ?\+ ?{_DIE}|(?: ?\+ ?|[-−])\d{{1,4}}(?!\w))*", re.I)
_ADDED = re.compile(r" ?(?:\+/-|[+±]) ?([^():]+)")
_MODIFIED = re.compile(r"\(?\b(?:modified|with modifiers?)\b\)?", re.I)
_LEAD_IN = re.compile(r"\b(?:roll(?: an?)?|dice:|on an?) *$", re.I)
_ROLL_WORD = re.compile(
    r"((die|dice|modified) )?(rolls?|rolled|score)( range| result| total)?|die|dice|#|nr\.?|no\."
    r"|(die|dice) (result|total)|wurf|würfel|dé|jet|dado|tirada"
)
_WEIGHT_WORD = re.compile(
    r"(weights?|weighting|chances?|probability|likelihood|frequency|odds|percent(age)?|%)"
    r"( ?\(?%\)?)?"
)
_RESULT_WORD = re.compile(r"results?|outcomes?|effects?|entry|text|description|names?|ergebnis")
_NOT_HERE = re.compile(r"[-‐‑‒–—―−]{1,3}|n/?a", re.I)
AMOUNT = re.compile(r"((?:\d{0,9}[.,])?\d{1,17}(?:[eE][+-]\d\d?)?|\d{1,4}/[1-9]\d{0,2}) ?%?")
ENDS = (("min", "max"), ("from", "to"), ("low", "high"), ("minimum", "maximum"), ("start", "end"))


class Heading(NamedTuple):
    """`Weather (2d6 + season)` has all three."""

    words: str
    dice: str = ""
    modifier: str = ""


def read_heading(text: str) -> Heading:
    text = " ".join(text.split())
    found = _DICE.search(text[:200])
    modifier = "true" if _MODIFIED.search(text) else ""
    if not found:
        return Heading("" if _ROLL_WORD.fullmatch(text.lower()) else text.rstrip(":"), "", modifier)
    before, after = _LEAD_IN.sub("", text[: found.start()]), text[found.end() :]
    if added := _ADDED.match(after):
        modifier, after = f"+ {added[1].strip()}", after[added.end() :]
    words = re.sub(r"[(\[] *[)\]]", "", _MODIFIED.sub("", before + after))
    words = " ".join(words.split()).strip(" :,-–—`")
    dice = found[0].lower().replace("w", "d").replace(" ", "")
    return Heading("" if _ROLL_WORD.fullmatch(words.lower()) else words, dice, modifier)


def faces(heading: str) -> Sequence[int]:
    """The totals of the dice in a heading; none if it names no dice that can be rolled."""
    try:
        dice = parse_dice(read_heading(heading).dice)
        return dice.totals() if dice else ()
    except DiceError:
        return ()


def heads_rolls(text: str) -> bool:
    """Whether a column under this header would hold rolls."""
    return bool(_ROLL_WORD.fullmatch(text.lower()) or _DICE.search(text[:200]))


def heads_weights(text: str) -> bool:
    return bool(_WEIGHT_WORD.fullmatch(text.lower()))


def heads_results(text: str) -> bool:
    return bool(_RESULT_WORD.fullmatch(text.lower()))


def not_here(text: str) -> bool:
    return not text or bool(_NOT_HERE.fullmatch(text))


@lru_cache(maxsize=4096)
def is_key(text: str) -> bool:
    """Whether the cell could say when its row comes up: a roll, a spoiled roll, or a weight."""
    if len(text) > 100 or not any(map(str.isdigit, text)):
        return False
    return bool(parse_spans(text) or AMOUNT.fullmatch(text) or looks_like_date(text))
