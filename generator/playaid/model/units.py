"""Defines the lengths of the printing trade that every layer shares, in mm, and reads sizes."""

import re

INCH = 25.4
BLEED = INCH / 8  # A press wants art to run this far outside the cut.
SAFE_ZONE = INCH / 8  # A press wants text to stay this far inside the cut.

UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH}
_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?)"
_SIZE = re.compile(rf"{_NUMBER}(?:(?:mm|cm|in)?[x×]{_NUMBER})?(mm|cm|in)?")


def lengths_in_mm(words: str) -> list[float]:
    """Return the lengths in `25`, `1 in` or `60x90mm`, in mm. Other words give an empty list."""
    if not (found := _SIZE.fullmatch("".join(words.lower().split()))):
        return []
    numbers = filter(None, found.group(1, 2))
    return [round(float(n.replace(",", ".")) * UNITS[found[3] or "mm"], 3) for n in numbers]
