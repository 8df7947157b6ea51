"""Dice as books and other programs write them, put into our notation where it has a way."""

import re

from playaid.model.dice import is_dice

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
_KEEPS_EXPLOSIONS = re.compile(r"![kd]", re.IGNORECASE)
_BRACKETED = re.compile(r"(?:^|(?<=\+)) ?\(([^()]*)\)(?= ?(?:[+-]|$))")


def in_notation(text: str) -> str:
    """`4d6 drop lowest` and `4d6dl1` become `4d6kh3`. All other words stay."""
    for pattern in _LOOSE:
        text = pattern.sub(r"\1\2", text)
    for pattern in _KEEPING:
        text = pattern.sub(_kept, text)
    text = _ADVANTAGE.sub(lambda found: f"2{found[1]}k{'l' if found[3] else 'h'}1", text)
    return _SIGN_WORD.sub(lambda found: found[1] + _SIGNS[found[2].lower()], text)


def _kept(found: re.Match[str]) -> str:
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
    """A program's formula in our notation; None if that cannot say it.

    Only `*` multiplies, as `x` explodes. `1d66` has 66 sides, and is written so as not to be
    read as two digits.
    """
    formula = _BRACKETED.sub(r"\1", " ".join(formula.split()))
    formula = in_notation(_FACTOR_FIRST.sub(r"\2*\1", formula)).strip()
    if "x" in formula.lower() or _KEEPS_EXPLOSIONS.search(formula) or not is_dice(formula):
        return None
    return re.sub(r"(?<!\w)1?[dD](44|66|88|666)\b", r"1d\1kh1", formula)
