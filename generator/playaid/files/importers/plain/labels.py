"""Judges from a header or a cell whether its column holds rolls, weights or results."""

import re
from functools import lru_cache

from playaid.files.importers.common.headings import read_heading
from playaid.files.importers.common.weights import AMOUNT
from playaid.model.rolls.ranges import looks_like_date, parse_spans

_NUMBERING = re.compile(r"#|nr\.?|no\.")
_WEIGHT_WORD = re.compile(
    r"(weights?|weighting|chances?|probability|likelihood|frequency|odds|percent(age)?|%)"
    r"( ?\(?%\)?)?"
)
_RESULT_WORD = re.compile(r"results?|outcomes?|effects?|entry|text|description|names?|ergebnis")
_NOT_HERE = re.compile(r"[-‐‑‒–—―−]{1,3}|n/?a", re.I)
DESCRIPTION = re.compile(r"^(?:description|desc|about|notes?|summary): +", re.I)
ENDS = (("min", "max"), ("from", "to"), ("low", "high"), ("minimum", "maximum"), ("start", "end"))


def heads_rolls(text: str) -> bool:
    """Return whether a column under this header would hold rolls."""
    heading = read_heading(text)
    return bool(heading.dice or (text.strip() and not heading.words))


def heads_numbering(text: str) -> bool:
    """Return whether this is a header such as `#`, over either rolls or mere row numbers."""
    return bool(_NUMBERING.fullmatch(text.lower()))


def heads_weights(text: str) -> bool:
    return bool(_WEIGHT_WORD.fullmatch(text.lower()))


def heads_results(text: str) -> bool:
    """Return whether this header, such as `Result`, says only that results follow."""
    return bool(_RESULT_WORD.fullmatch(text.lower()))


def is_description(text: str) -> bool:
    return bool(DESCRIPTION.match(text))


def is_blank_or_dash(text: str) -> bool:
    """Return whether a cell is empty, or has a dash or `n/a` to say that its row has no roll."""
    return not text or bool(_NOT_HERE.fullmatch(text))


@lru_cache(maxsize=4096)
def is_key(text: str) -> bool:
    """Return whether a cell could be a roll, a weight, or a range that was turned into a date."""
    if len(text) > 100 or not any(map(str.isdigit, text)):
        return False
    return bool(parse_spans(text) or AMOUNT.fullmatch(text) or looks_like_date(text))
