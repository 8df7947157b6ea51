"""Shares a sheet's blocks between columns of even height.

The layout engine can do this, but it tries dozens of heights, and may part a table from its note.
"""

from itertools import combinations, pairwise

from generator.printing.jobs import Data

_MOST_RUNS = 80  # more cannot be on one page
_UNEVEN = 1.45  # a column this much over its share is better evened out by splitting a block


def runs(blocks: list[Data]) -> list[list[Data]]:
    """Blocks that belong together: a heading and what follows it, a block and the note under it."""
    found: list[list[Data]] = []
    for block in blocks:
        if found and (found[-1][-1]["kind"] == "heading" or block.get("style") == "note"):
            found[-1].append(block)
        else:
            found.append([block])
    return found


def balance(
    parts: list[list[Data]], heights: list[float], count: int, room: float
) -> list[list[Data]] | None:
    """Columns no taller than the room, or None if that takes splitting a block."""
    if not count <= len(parts) <= _MOST_RUNS:
        return None

    def tallest(cuts: tuple[int, ...]) -> float:
        return max(sum(heights[start:end]) for start, end in pairwise((0, *cuts, len(parts))))

    def cost(cuts: tuple[int, ...]) -> float:
        # A column reads best when it starts at a heading.
        return tallest(cuts) * (1 + 0.15 * sum(parts[cut][0]["kind"] != "heading" for cut in cuts))

    limit = min(room, max(room / 2, _UNEVEN * sum(heights) / count))
    choices = combinations(range(1, len(parts)), count - 1)
    best = min((cuts for cuts in choices if tallest(cuts) <= limit), key=cost, default=None)
    if best is None:
        return None
    edges = pairwise((0, *best, len(parts)))
    return [[block for part in parts[start:end] for block in part] for start, end in edges]
