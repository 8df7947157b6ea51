"""Puts the boxes of a flowchart in order, and gives each one a column.

Boxes are known by their numbers, and the chart starts at box 0.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple


class Link(NamedTuple):
    """Leads from one box to another. In reading order, one that goes to no later box is a loop."""

    source: int
    target: int

    @property
    def goes_on(self) -> bool:
        return self.source < self.target


def reached(links: Sequence[Link]) -> set[int]:
    """Return the boxes that can be reached from the start."""
    return _search(links, 0)[0]


def _search(links: Sequence[Link], start: int) -> tuple[set[int], set[Link]]:
    """Search depth first. Return the boxes that were found, and the links that close a loop."""
    found, loops = {start}, set()

    def visit(path: list[int]) -> None:
        for link in sorted(link for link in links if link.source == path[-1]):
            if link.target in path:
                loops.add(link)
            elif link.target not in found:
                found.add(link.target)
                visit([*path, link.target])

    visit([start])
    return found, loops


def reading_order(links: Sequence[Link], start: int) -> list[int]:
    """Return the boxes that can be reached, as typed, but each after all that lead on to it."""
    found, loops = _search(links, start)
    waiting = {link for link in links if link.source in found} - loops
    order, ready = [], [start]
    while ready:
        order.append(box := heappop(ready))
        waiting -= (done := {link for link in waiting if link.source == box})
        for target in {link.target for link in done} - {link.target for link in waiting}:
            heappush(ready, target)
    return order


def columns_of(count: int, links: Sequence[Link], most: int) -> list[int]:
    """Return the column of each box, from 0 at the left, using no more than `most` columns.

    The boxes are in reading order. The main path has the middle column, and each branch takes the
    nearest column that is free beside it.
    """
    main, *branches = _paths(count, links)
    columns = dict.fromkeys(main, 0)
    sides = [(n + 1) // 2 * (1 if n % 2 else -1) for n in range(1, most)]
    taken: dict[int, set[int]] = {side: set() for side in sides}
    for path in branches:
        fork = max(link.source for link in links if link.goes_on and link.target == path[0])
        rows, home = set(range(fork + 1, path[-1] + 1)), columns[fork]
        choices = [
            (side * home < 0, len(rows & taken[side]), abs(side - home), -side) for side in sides
        ]
        column = -min(choices)[-1] if choices else 0
        taken.setdefault(column, set()).update(rows)
        columns |= dict.fromkeys(path, column)
    used = sorted(set(columns.values()))
    return [used.index(columns[box]) for box in range(count)]


def _paths(count: int, links: Sequence[Link]) -> Iterator[list[int]]:
    """Yield the main path and then its branches, so that each box is in one of them."""
    onward = [
        {link.target for link in links if link.source == box < link.target} for box in range(count)
    ]
    left, ways_out = set(range(count)), Counter(link.source for link in links)
    while left:
        longest: dict[int, list[int]] = {}
        for box in sorted(left, reverse=True):
            # A single step that rejoins at another answer's box is a detour, and stands aside.
            ways = [
                longest[after]
                for after in sorted(onward[box] & left)
                if not (ways_out[after] == 1 and onward[after] & onward[box])
            ]
            longest[box] = [box, *max(ways, key=lambda way: (len(way), way[-1]), default=[])]
        yield (path := longest[min(left)])
        left -= set(path)


def folds(count: int, links: Sequence[Link], parts: int) -> list[range]:
    """Cut the boxes into even parts that can stand side by side. Return none if that cannot be.

    A cut may only be made where a single link crosses it, from one box to the next.
    """
    possible = [
        cut
        for cut in range(2, count - 1)
        if [link for link in links if min(link) < cut <= max(link)] == [Link(cut - 1, cut)]
    ]
    evens = [count * part / parts for part in range(1, parts)] if possible else []
    cuts = {min((abs(cut - even), -cut) for cut in possible)[1] for even in evens}
    ends = [0, *sorted(map(abs, cuts)), count]
    return [range(*pair) for pair in pairwise(ends)] if len(ends) > parts else []
