"""Shares blocks among the columns of a screen's panels, in order, evenly, and splitting none."""

from functools import cache
from itertools import accumulate
from math import inf

from playaid.layout.fitting.columns import Column, Run

# What it costs to part a heading from the rest of its section, as if a column were this empty.
_BROKEN_SECTION = 0.6


def balance(runs: list[Run], count: int, room: float, whole_sections: bool) -> list[Column]:
    """`count` columns no taller than `room`, as even as can be. None, if the runs do not fit.

    With `whole_sections` a column ends only before a heading, or in a section that is too long for
    the others to match. If the runs are too few, the last columns are empty.
    """
    if any(run.height > room for run in runs):
        return []
    tops = [0.0, *accumulate(run.height for run in runs)]
    headings = [at for at, run in enumerate(runs) if at == 0 or run.blocks[0].keeps_with_next]
    breaks = dict.fromkeys([*headings, len(runs)], 0.0)
    for start, end in zip(headings, [*headings[1:], len(runs)], strict=True):
        if not whole_sections or tops[end] - tops[start] > 1.25 * tops[-1] / count:
            breaks |= dict.fromkeys(range(start + 1, end), _BROKEN_SECTION**2)

    @cache
    def best(start: int, left: int) -> tuple[float, tuple[int, ...]]:
        """The least cost of `left` columns for the runs from `start` on, and where each ends."""
        if start == len(runs) or not left:
            return (left if start == len(runs) else inf), (start,) * left
        choices: list[tuple[float, tuple[int, ...]]] = [(inf, ())]
        for end, penalty in breaks.items():
            if end > start and (spare := 1 - (tops[end] - tops[start]) / room) >= 0:
                cost, ends = best(end, left - 1)
                choices.append((cost + spare**2 + penalty, (end, *ends)))
        return min(choices)

    cost, ends = best(0, count)
    return [] if cost == inf else [runs[a:b] for a, b in zip((0, *ends), ends, strict=False)]
