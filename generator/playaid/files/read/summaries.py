"""Reports a mistake that many rows share as one problem."""

from collections.abc import Sequence

from playaid.errors import Problem
from playaid.mends import Mend, Message

_MOST_APART = 3  # so few are separate slips, each worth its own message
_MOST_LINES = 8


def summarised(alike: Sequence[Problem], rows: int, *mends: Mend) -> list[Problem]:
    """Return the problems of one column as one, if they are many or all of its `rows` have one.

    The first stands for the rest, and names their lines. It gains `mends` if most rows are wrong.
    """
    if len(alike) <= _MOST_APART and not 1 < len(alike) == rows:
        return list(alike)
    first, *rest = alike
    lines = list(dict.fromkeys(str(problem.line) for problem in rest))
    where = ", ".join(lines[:_MOST_LINES]) + (", ..." if lines[_MOST_LINES:] else "")
    aside = f" (and {len(rest):,} more like it, on line{'s' * (len(lines) > 1)} {where})"
    further = mends if len(alike) * 2 > rows else ()
    return [first._replace(message=Message(first.message, *further, aside=aside))]
