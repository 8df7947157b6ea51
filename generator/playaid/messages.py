"""Helps to word messages: quotes users' text, counts things and suggests names."""

import difflib
import re
from bisect import bisect
from collections.abc import Iterable

from playaid.mends import Advice, Mend, RemoveKey, UseName

# Finds what `shown` wrote, and any other name between backticks.
NAME = re.compile(r"(``+) (?P<fenced>.+?) \1(?!`)|`(?P<plain>[^`]*)`")


def shown(text: object) -> str:
    """Return a user's words for a message: in backticks, on one line, and cut when long."""
    line = " ".join(str(text).split())
    line = line if len(line) <= 60 else line[:57] + "..."
    if "`" not in line:
        return f"`{line}`"
    # As in Markdown, a longer run of backticks sets off text that has some of its own.
    fence = "`" * (max(map(len, re.findall("`+", line))) + 1)
    return f"{fence} {line} {fence}"


def counted(number: int, thing: str) -> str:
    """Return a count with its noun, such as "1 card" or "1,200 cards"."""
    return f"{number:,} {thing}{'s' * (number != 1)}"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Return the known name that is most like `word`, if any is alike enough."""
    folded = {name.casefold(): name for name in known}
    word, names = word.casefold()[:100], sorted(folded)
    if len(names) > 200:  # too many to compare with each, for each of many mistakes
        middle = bisect(names, word)
        names = names[max(0, middle - 10) : middle + 10]
    close = difflib.get_close_matches(word, names, n=1, cutoff=cutoff)
    return folded[close[0]] if close else None


def for_unknown_key(key: str, known: Iterable[object]) -> list[Mend]:
    """Return the mends for an unknown key: to use the likely one, or else choose or remove it."""
    mend = suggestion(key, known)
    return [mend] if isinstance(mend, UseName) else [mend, RemoveKey(key)]


def suggestion(word: object, known: Iterable[object]) -> Mend:
    """Return the mend for an unknown name: to use the likely one, or else to choose one."""
    names = [str(name) for name in known]
    if likely := nearest(str(word), names):
        return UseName(str(word), likely)
    if not names:
        return Advice("there are none to choose from")
    return Advice("choose from " + ", ".join(names[:20]) + (", ..." if len(names) > 20 else ""))
