"""Reads the rolls in a row's key: `3`, `2-5`, `4 or less`, `10+`, `2, 12`, `91-00`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

OPEN = 10**18  # stands for "no end"

_N = r"([+\-]?[0-9]{1,15})"
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | {"≤": "<=", "≥": ">=", "…": ".."})
_SINGLE = re.compile(rf"{_N}(?:\.0?)?")
_BETWEEN = re.compile(rf"{_N} ?(?:--?|to|~|\.\.\.?) ?{_N}[.%]?")
_AT_MOST = re.compile(
    rf"{_N} ?(?:-|(?:or|and) (?:less|lower|under|below|fewer))|(?:<=|up to) ?{_N}"
)
_AT_LEAST = re.compile(rf"{_N} ?(?:\+|(?:or|and) (?:more|higher|greater|over|above|up))|>= ?{_N}")
_UNDER = re.compile(rf"(?:<|under|below|less than) ?{_N}")
_OVER = re.compile(rf"(?:>|over|above|more than) ?{_N}")
# What a key may say in the other languages that playaid has words for, and its English.
_PHRASES = {
    "de": {"oder (weniger|niedriger)": "or less", "oder (mehr|höher)": "or more", "bis": "to"},
    "fr": {"(ou|et) moins": "or less", "(ou|et) plus": "or more", "à": "to"},
    "es": {"o menos": "or less", "o m[áa]s": "or more", "a": "to"},
    "pl": {"(lub|i) mniej": "or less", "(lub|i) więcej": "or more", "do": "to"},
}
_LIST = re.compile(r",|;|&| (?:or|and) (?=[+\-]?[0-9])")
_MONTH = (
    r"(?:jan(?:uary?|v)?|feb(?:ruary?)?|févr?|mar(?:ch|s)?|mär|mrz|a[pvb]r(?:il)?|ma[yi]"
    r"|ju(?:ne?|ly?|in|il)|aug(?:ust)?|août|sept?(?:ember)?|o[ck]t(?:ober)?|nov(?:ember)?"
    r"|d[eé][cz](?:ember)?)\.?"
)
_DATE = re.compile(
    rf"\d\d?[-./ ]+{_MONTH}(?:[-./ ]+\d{{2,4}})?|{_MONTH}[-./ ]+\d{{1,4}}(?:, \d{{4}})?"
    r"|(?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-./]\d\d?[-./]\d{2,4})(?:[ t][\d:]+)?"
    r"|\d\d?/\d\d?|\d\d\.\d\d\."
)


class RollRange(NamedTuple):
    """The whole numbers from `low` to `high`. An open end is at plus or minus OPEN."""

    low: int
    high: int

    def __str__(self) -> str:
        if self.low == -OPEN:
            return f"{self.high} or less"
        if self.high == OPEN:
            return f"{self.low}+"
        if self.low == self.high:
            return str(self.low)
        return f"{self.low} to {self.high}" if self.low < 0 else f"{self.low}-{self.high}"


def parse_spans(text: str) -> list[RollRange] | None:
    """Return the ranges in a row's key, or None if it is no roll.

    A backward range is returned as typed.
    """
    words, _ = _in_english(text)
    words = re.sub(r"(?<![0-9])1,000(?![0-9])", "1000", words)
    spans = [_span(part.strip()) for part in _LIST.split(words)]
    return None if None in spans else [span for span in spans if span]


def language_of_key(text: str) -> str | None:
    """Return the language of a key such as `4 oder weniger`, or None if it has no words."""
    return _in_english(text)[1]


def _in_english(text: str) -> tuple[str, str | None]:
    """Return a key in lower-case English with plain dashes, and the language that it was in."""
    words = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_DASHES).split())
    if not any(map(str.isalpha, words)):
        return words, None
    for code, phrases in _PHRASES.items() if any(map(str.isdigit, words)) else ():
        english = words
        for phrase, meaning in phrases.items():
            english = re.sub(rf"(?<=[0-9] ){phrase}\b", meaning, english)
        if english != words:
            return english, code
    return words, "en"


def looks_like_date(text: str) -> bool:
    """Return whether `text` is a date, as a spreadsheet may make of a range like `1-2`."""
    return bool(_DATE.fullmatch(text.strip().lower()))


def _span(text: str) -> RollRange | None:
    if found := _SINGLE.fullmatch(text):
        return RollRange(int(found[1]), int(found[1]))
    if found := _BETWEEN.fullmatch(text):
        low, high = int(found[1]), int(found[2])
        # In `1--3` the dash is doubled; in `-3--1` it is a sign.
        return RollRange(low, -high if low < 0 and re.search("--[0-9]", text) else high)
    if found := _AT_MOST.fullmatch(text):
        return RollRange(-OPEN, int(found[1] or found[2]))
    if found := _AT_LEAST.fullmatch(text):
        return RollRange(int(found[1] or found[2]), OPEN)
    if found := _UNDER.fullmatch(text):
        return RollRange(-OPEN, int(found[1]) - 1)
    if found := _OVER.fullmatch(text):
        return RollRange(int(found[1]) + 1, OPEN)
    return None


def runs(numbers: Iterable[int]) -> list[RollRange]:
    """Group sorted numbers into unbroken ranges."""
    found: list[RollRange] = []
    for number in numbers:
        if found and found[-1].high == number - 1:
            found[-1] = RollRange(found[-1].low, number)
        else:
            found.append(RollRange(number, number))
    return found


def listed(things: Sequence[object], most: int = 6) -> str:
    """Join the first few things with commas, for a message."""
    return ", ".join(map(str, things[:most])) + (", ..." if len(things) > most else "")


def named_pages(numbers: list[int]) -> str:
    """Word page numbers as a print dialog takes them, such as `pages 2-4, 7`."""
    return f"page{'s' * (len(numbers) > 1)} {', '.join(map(str, runs(numbers)))}"
