"""Rewrites dice as books and other programs write them in our own notation."""

import re

from playaid.model.rolls.dice import DiceError, is_dice, parse_dice

_POOL = r"(?<![\w$])(?P<count>\d{1,3})(?P<die>d\d{1,4})"
_END = r"(?P<end>highest|higher|lowest|lower|best|worst|high|low|top|bottom)"
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_NUMBER = rf"\d\d?|{'|'.join(_NUMBERS)}"
_WHICH = (
    rf"(?:the )?(?:(?P<n>{_NUMBER}) )?{_END}(?: (?P<m>{_NUMBER}))?\b(?: (?:die|dice|rolls?)\b)?"
)
_VERB = r"(?P<verb>drop|discard|ignor|remov|minus|keep|tak|us|pick)(?:e|p?ing)?"
_ASIDE = r"(?:(?P<open> ?\()|,? ?(?:and )?)"
_CLOSE = r"(?(open)\))"
_KEEPING = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_POOL}{_ASIDE}{_VERB} {_WHICH}{_CLOSE}",
        rf"{_POOL}{_ASIDE}{_WHICH}{_CLOSE}(?(open)|(?= ?(?:[^\w ]|$)))",
        rf"{_POOL}{_ASIDE}(?P<verb>keep|drop) (?P<n>{_NUMBER})\b{_CLOSE}",
        rf"\b{_WHICH} of {_POOL}",
        rf"{_POOL}(?P<verb>d)(?P<end>[lh]?)(?P<n>\d{{0,2}})\b",
        rf"{_POOL}(?P<verb>-)(?P<end>[lh])\b",
    )
]
_ADVANTAGE = re.compile(
    r"(?<![\w$])[12]?(d\d{1,4})(?:,? (?:with|at|w/) ?|(?P<open> ?\((?:with )?)| (?=(?-i:[ad])))"
    rf"(dis)?adv(?:antage)?\b{_CLOSE}(?(open)|(?! \w))",
    re.IGNORECASE,
)
_SIGN_WORD = re.compile(
    r"(\b\d*d\d+(?:k[hl]\d+)?),? (?:and |then )?(plus|add|minus|subtract|times) (?=d?\d)",
    re.IGNORECASE,
)
_SIGNS = {"plus": "+", "add": "+", "minus": "-", "subtract": "-", "times": "x"}
# `(2d6)+3`, `2d6 (-2)` and `4d6 k3`
_LOOSE = [
    re.compile(r"\((\d*d\d+)\) ?([-+x×*] ?\d+)\b", re.IGNORECASE),
    re.compile(r"(\b\d*d\d+) ?\(([-+−x×*] ?\d+)\)", re.IGNORECASE),
    re.compile(r"(\b\d+d\d+) (k[hl]?\d+|kh|kl|d[lh]\d*)\b", re.IGNORECASE),
]
_FACTOR_FIRST = re.compile(r"(?<![\w*])(\d+) ?\* ?(\d*d\d+)\b")
# Programs keep each further die apart, and we add it to the die that exploded.
_KEEPS_EXPLOSIONS = re.compile(r"!o?[kd]", re.IGNORECASE)
_BRACKETED = re.compile(r"(?:^|(?<=\+)) ?\(([^()]*)\)(?= ?(?:[+-]|$))")
# Obsidian's Dice Roller starts a roll like this, and may end it with flags for its display.
ROLLER = r"\bdice(?:[+-]|-mod)?: ?"
ROLLER_FLAG = (
    r"\|(?:(?:no)?(?:dice|form|render|paren|round)|avg|none|floor|ceil|signed)(?![^|`\s])"
    r"|\|text\([^()]*\)"
)
_STRICT_TEST = re.compile(r"([<>])(\d{1,4})")


def in_notation(text: str) -> str:
    """Return `text` with dice such as `4d6 drop lowest` as `4d6kh3`. All other words stay."""
    for pattern in _LOOSE:
        text = pattern.sub(r"\1\2", text)
    for pattern in _KEEPING:
        text = pattern.sub(_kept, text)
    text = _ADVANTAGE.sub(lambda found: f"2{found[1]}k{'l' if found[3] else 'h'}1", text)
    return _SIGN_WORD.sub(lambda found: found[1] + _SIGNS[found[2].lower()], text)


def _kept(found: re.Match[str]) -> str:
    """Return a match of `_KEEPING` as dice that keep the highest or the lowest."""
    parts = {name: (part or "").lower() for name, part in found.groupdict().items()}
    typed = parts.get("n") or parts.get("m") or "1"
    number, count = _NUMBERS.get(typed) or int(typed), int(parts["count"])
    drops = parts.get("verb", "") not in ("", "keep", "tak", "us", "pick")
    end = parts.get("end") or ("l" if drops else "h")
    highest = end.startswith(("h", "best", "top")) != drops
    if not 0 < number < count:
        return found[0]
    return f"{count}{parts['die']}k{'h' if highest else 'l'}{count - number if drops else number}"


def program_dice(formula: str) -> str | None:
    """Return a program's formula in our notation, or None if that cannot say it.

    In Foundry, Datasworn and Inspiration Pad only `*` multiplies, and `1d66` has 66 sides.
    """
    formula = _BRACKETED.sub(r"\1", " ".join(formula.split()))
    formula = in_notation(_FACTOR_FIRST.sub(r"\2*\1", formula)).strip()
    if "x" in formula.lower() or _KEEPS_EXPLOSIONS.search(formula) or not is_dice(formula):
        return None
    return _with_many_sides(formula)


def _with_many_sides(formula: str) -> str:
    """Write `1d66` as `1d66kh1`, which is one die of 66 sides and is not read as two digits."""
    return re.sub(r"(?<!\w)1?[dD](44|66|88|666)\b(?!%)", r"1d\1kh1", formula)


def obsidian_dice(formula: str) -> str | None:
    """Return a formula of Obsidian's Dice Roller in our notation, or None if that cannot say it.

    There, `1d66` has 66 sides and `1d66%` gives digits. `!` explodes and `r` rolls again only
    once, unless `i` follows.
    """
    formula = _BRACKETED.sub(r"\1", " ".join(formula.split()))
    formula = re.sub(r"(?<!\w)(\d*d)(?![\w%\[])", r"\g<1>100", formula)
    formula = re.sub(r"\b(\d{0,3})d\[(-?\d{1,4}), ?(-?\d{1,4})\](?= ?[+-]|$)", _from_to, formula)
    formula = _with_many_sides(in_notation(_FACTOR_FIRST.sub(r"\2*\1", formula)))
    formula = re.sub(r"(?<!-)(?<!- )\b(\d?)d([1-9]{1,5})%(?= ?[+-]|$)", _percent_dice, formula)
    formula = _STRICT_TEST.sub(lambda test: inclusive(test[1], int(test[2])), formula)
    formula = re.sub(r"!!?(i|1\b|o)?", lambda found: "!" if found[1] == "i" else "!o", formula)
    formula = re.sub(r"(?<=\d)r(?:(i)|1(?!\d))?(?![\dor])([<>]?=\d+)?", _rolled_again, formula)
    return formula if is_dice(formula) and not _KEEPS_EXPLOSIONS.search(formula) else None


def _from_to(found: re.Match[str]) -> str:
    """Write `2d[3,5]`, whose dice show 3 to 5, as `2d3+4`."""
    count, low, high = int(found[1] or 1), int(found[2]), int(found[3])
    if high < low or found.string[: found.start()].rstrip().endswith(("-", "*")):
        return found[0]
    return f"{count}d{high - low + 1}{count * (low - 1):+}".removesuffix("+0")


def _percent_dice(found: re.Match[str]) -> str:
    """Write Obsidian's `1d66%`, in which each digit is the sides of one die, as digit dice."""
    return "+".join([digit_dice(list(found[2]))] * int(found[1] or 1))


def _rolled_again(found: re.Match[str]) -> str:
    """Write Obsidian's `r` as `ro` and its `ri` as `rr`. With no test, they roll ones again."""
    return ("rr" if found[1] else "ro") + (found[2] or "1")


def inclusive(sign: str, number: int) -> str:
    """Return a strict test of a die, such as `>4`, as the `>=5` that our notation needs."""
    return f"{sign}={number + (1 if sign == '>' else -1)}"


def digit_dice(sides: list[str]) -> str:
    """Return the notation for dice with these numbers of sides that each give one digit."""
    if "".join(sides) in ("44", "66", "88", "666"):
        return "d" + "".join(sides)
    base = 10 ** max(map(len, sides[1:]), default=1)
    terms = [f"1d{n}x{base**place}" for place, n in enumerate(reversed(sides))]
    return "+".join(reversed(terms)).removesuffix("x1")


def inline_roll(dice: str | None) -> str:
    """Return the placeholder that rolls `dice`, or "" if they are past our limits or no dice."""
    try:
        return f"$({dice})" if dice and parse_dice(dice) else ""
    except DiceError:
        return ""
