"""Splits a heading into its words, its dice and what is added to them. No part is dropped."""

import re
from collections.abc import Sequence
from functools import lru_cache

from playaid.files.importers.common.drafts import ParsedHeading
from playaid.files.importers.common.notation import (
    ROLLER,
    ROLLER_FLAG,
    digit_dice,
    in_notation,
    obsidian_dice,
)
from playaid.model.rolls.dice import DiceError, is_dice, parse_dice

_LONGEST = 200
# W is the German letter for a die.
_BARE_DIE = r"(?:\d{0,3}(?:d(?:\d{1,4}|%)|w(?:[468]|1[02]|20|66|100))|\d\d?df)"
_DIE = rf"{_BARE_DIE}(?:k[hl]?\d{{0,2}})?(?: ?[x×*] ?\d{{1,3}}(?:,000|\d)?(?!\w))?"
# Exploding, counting, rolling again, dividing, and multiplying by dice.
_FOREIGN = (
    rf"!+[\w<>=]*|(?:xo?|e|r[or]?|c[sf]|min|max)[<>=]*\d*| ?[<>=≤≥]=? ?\d+| ?[/÷] ?\d+"
    rf"| ?[x×*] ?{_BARE_DIE}"
)
_TERM = rf"{_DIE}(?:{_FOREIGN}){{0,3}}(?!\w)"
_SUM = rf"{_TERM}(?: ?[+\-−–] ?(?:{_TERM}|\d{{1,4}}(?!\w| (?:per|if|for|when)\b)))*"
_DICE = re.compile(rf"(?<![\w$]){_SUM}", re.I)
_NEXT_DICE = re.compile(rf" ?([/,;&]|\bor\b|\band\b) ?({_SUM})", re.I)
_DASH_AND_NUMBER = re.compile(r"(.+) [-–] (\d+)")
_ADDED = re.compile(
    r"(?: ?(?P<plus>\+/-|[+±])|(?P<minus>[-−](?! )| −| -(?! ))"
    r"|,? (?:and |then )?(?P<word>(?-i:plus|add(?:ing)?|minus|subtract(?:ing)?))\b) ?"
    r"(?P<what>[^():]+?)(?=\.? *(?:[():]|$)|\. )",
    re.I,
)
# After a dash with spaces round it, other words are more likely a title: `d6 - Weather`.
_SUBTRACTED = re.compile(
    r" [-–] (?P<what>[a-z][^()]*(?=\))|[A-Z]{2,3}(?: mod\w*)?(?=\)|$)"
    r"|.*\b(?i:mod\w*|bonus|penalty|level|rank)$)"
)
_ADDED_ASIDE = re.compile(r" ?\(([+±−-] ?[^()]+)\)")
_MODIFIED = re.compile(r"\(?\b(?:modified|with modifiers?)\b\)?", re.I)
_LEAD_IN = re.compile(r"\b(?:roll(?: an?)?|dice:|on an?) *$", re.I)
_ROLL_WORD = re.compile(
    r"((die|dice|modified) )?(rolls?|rolled|score)( range| result| total)?|die|dice|#|nr\.?|no\."
    r"|(die|dice) (result|total)|wurf|würfel|dé|jet|dado|tirada"
)
_EXPLODING = re.compile(r"\b(?:exploding|open[- ]ended) $", re.I)
_CHANGES = (
    r"explod\w+|open[- ]ended|ac(?:es|ing)|count\w*|success(?:es)?|hits|re-?roll\w*|halved|doubled"
    r"|divided|multiplied|squared|drop\w*|keep\w*|take|discard|highest|lowest|middle|difference"
)
_FILLERS = (
    r"and|with|then|the|an?|on|of|by|or|all|any|each|once|di[c]?e|rolls?|more|less|up|max|two|three"
    r"|ones|fives|sixes|tens|doubles|number|\d+s?"
)
# Words that change how the dice are read, unless they only start a title: `d6 exploding barrels`.
_CHANGED = re.compile(
    rf"[ ,(]+(?:(?:{_FILLERS}) )*(?:{_CHANGES})(?:[ ,+<>=]+(?:{_CHANGES}|{_FILLERS}))*\+?"
    r"(?:\)|(?= *(?:[.:;()]|$)))",
    re.I,
)
_UP_TO = r"(?:roll )?(?:up to|at most|upper bounds?)"
_UPPER_BOUNDS = re.compile(rf"{_UP_TO}(?::? \(?({_SUM})\)?)?:?|({_SUM}),? \(?{_UP_TO}\)?:?", re.I)
_ROLLER_FORMULA = re.compile(rf"`{ROLLER}([^`]+)`|^{ROLLER}(.+)")
_SIDES_OR_DIGITS = re.compile(rf"{ROLLER}(1?)d(44|66|88|666)(?:[`|]|$)")
_A_TITLE = re.compile(r" (?!Explod)[A-Z][a-z]+")


@lru_cache(maxsize=4096)
def read_heading(text: str) -> ParsedHeading:
    """Split a title, a column's header or a line above a table into its parts."""
    text = re.sub(r"^#+ ?(?=[^\W\d])", "", " ".join(text.split()))
    if bounds := _UPPER_BOUNDS.fullmatch(text[:_LONGEST]):
        return ParsedHeading("", _normalised(bounds[1] or bounds[2] or ""), upper_bounds=True)
    heading = _parsed(_ROLLER_FORMULA.sub(_from_roller, text))
    if die := _SIDES_OR_DIGITS.search(text):
        # Obsidian gives it 66 sides, but people write it over rows from 11 to 66 too.
        sides, digits = f"1d{die[2]}kh1", f"d{die[2]}"
        first, second = (sides, digits) if die[1] else (digits, sides)
        return heading._replace(dice=first, others=(second,))
    return heading


def _from_roller(found: re.Match[str]) -> str:
    """Return a roll of Obsidian's Dice Roller with its formula in our notation, if it can be."""
    formula = re.sub(ROLLER_FLAG, "", found[1] or found[2])
    if dice := obsidian_dice(formula):
        return f"dice: {dice}"
    # Left as it is, `2d6!kh1` would pass for our own notation, which means something else.
    return f"dice: {formula} (exploding)" if re.search(r"\d![kd]", formula) else f"dice: {formula}"


def _parsed(text: str) -> ParsedHeading:
    modifier = "true" if _MODIFIED.search(text) else ""
    start = in_notation(text[:_LONGEST]) if re.search(r"[dDwW][\d%fF]", text) else ""
    if not (found := _DICE.search(start)):
        return ParsedHeading(
            "" if _ROLL_WORD.fullmatch(text.lower()) else text.rstrip(":"), "", modifier
        )
    before, after = start[: found.start()], start[found.end() :] + text[_LONGEST:]
    # In `Roll 1d6!` the `!` only ends the sentence.
    exclaims = before.lower().endswith("roll ") and not after
    readings, after = _readings(found[0].removesuffix("!" if exclaims else ""), after)
    if exploding := _EXPLODING.search(before):
        readings, before = [exploding[0] + readings[0]], before[: exploding.start()]
    if (changed := _CHANGED.match(after[:_LONGEST])) and not _A_TITLE.fullmatch(changed[0]):
        closes_title = "(" not in changed[0]
        readings = [readings[0] + changed[0].removesuffix(")" if closes_title else "")]
        after = ")" * (closes_title and changed[0].endswith(")")) + after[changed.end() :]
    if not before and re.fullmatch(r" ?[\^%]? ?\d*", after):  # no title is only a sign or number
        readings, after = [dice + after for dice in readings], ""
    added, after = _modifier(after)
    words = re.sub(r"[(\[] *[)\]]", "", _MODIFIED.sub("", _LEAD_IN.sub("", before) + after))
    words = " ".join(words.split()).strip(" :,-–—`")
    unsaid = words == "." or _ROLL_WORD.fullmatch(words.lower())
    return ParsedHeading(
        "" if unsaid else words, readings[0], added or modifier, tuple(readings[1:])
    )


def _modifier(after: str) -> tuple[str, str]:
    """Return the modifier at the start of the text `after` the dice, and the rest of that text."""
    start = after[:_LONGEST]
    if found := _ADDED.match(start):
        less = found["minus"] or (found["word"] or "").startswith(("minus", "subtract"))
        sign = "-" if less else "±" if found["plus"] in ("+/-", "±") else "+"
        return f"{sign} {found['what'].strip()}", after[found.end() :]
    if found := _SUBTRACTED.match(start):
        return f"- {found['what']}", after[found.end() :]
    if found := _ADDED_ASIDE.match(start):
        return found[1], after[found.end() :]
    return "", after


def _readings(typed: str, after: str) -> tuple[list[str], str]:
    """Return what the `typed` dice may mean, the likeliest first, and what is left of `after`."""
    if (split := _DASH_AND_NUMBER.fullmatch(typed)) and re.match(r" [^\W\d]", after):
        return [
            _normalised(split[1]),
            _normalised(typed),
        ], f" {split[2]}{after}"  # `d20 - 20 trinkets`
    dice, signs = [_normalised(typed)], set()
    while len(dice) < 10 and (more := _NEXT_DICE.match(after)):
        signs.add(more[1].lower())
        dice.append(_normalised(more[2]))
        after = after[more.end() :]
    digits = _as_digits(dice)
    if signs == {";"} and digits:
        return digits, after
    if signs <= {"/", "or"} and len(set(dice)) == len(dice):
        return dice, after
    return list(dict.fromkeys([*digits, "+".join(dice), *dice])), after


def _as_digits(dice: list[str]) -> list[str]:
    """Return the notation in which each of `dice` gives one digit, as a list of one or none."""
    sides = [found[1] for die in dice if (found := re.fullmatch(r"1?d(\d\d?)", die))]
    return [digit_dice(sides)] if len(sides) == len(dice) > 1 else []


def _normalised(dice: str) -> str:
    """Return dice in lower case and without spaces, with `d` for the German `W`."""
    return dice.lower().translate(str.maketrans("w−–", "d--", " ,"))


def dice_in(text: str) -> list[str]:
    """Return the different dice that the start of `text` mentions."""
    return list(dict.fromkeys(map(_normalised, _DICE.findall(text[:_LONGEST]))))


@lru_cache(maxsize=64)
def totals_in(heading: str) -> Sequence[int]:
    """Return the totals of the dice in a heading, or none if no such dice can be rolled."""
    try:
        dice = parse_dice(read_heading(heading).dice)
        return dice.totals() if dice else ()
    except DiceError:
        return ()


def read_given_roll(text: str) -> ParsedHeading:
    """Read the value of `--roll`, which may say whatever a header over rolls may.

    Text that is not understood is returned as the dice, so that it is refused by name.
    """
    text = text.strip()
    heading = read_heading(text)
    understood = (heading.dice or heading.upper_bounds) and not (heading.words or heading.others)
    return heading if understood and not is_dice(text) else ParsedHeading("", text)
