"""Parts of the messages that users read."""

import difflib
from bisect import bisect
from collections.abc import Iterable


def shown(text: object) -> str:
    """A user's words in a message: on one line, and cut when long."""
    line = " ".join(str(text).split())
    return f"`{line if len(line) <= 60 else line[:57] + '...'}`"


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {name.casefold(): name for name in known}
    word, names = word.casefold()[:100], sorted(folded)
    if len(names) > 200:  # too many to compare with each, for each of many mistakes
        middle = bisect(names, word)
        names = names[max(0, middle - 10) : middle + 10]
    close = difflib.get_close_matches(word, names, n=1, cutoff=cutoff)
    return folded[close[0]] if close else None


def suggestion(word: object, known: Iterable[object]) -> str:
    """The end of a message about an unknown name: the likely one, or else the choices."""
    names = [str(name) for name in known]
    if likely := nearest(str(word), names):
        return f"did you mean `{likely}`?"
    if not names:
        return "there are none to choose from"
    return "choose from " + ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
