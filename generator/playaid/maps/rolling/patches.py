"""Shares cells out in connected patches, for rolled terrain and regions."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import sqrt
from random import Random
from typing import TypeVar

from playaid.maps.model.grid import Cell, Grid

T = TypeVar("T")
# How far a patch's edge strays from an oval, in cells. Squares look ragged sooner.
_RAGGED_HEXES, _RAGGED_SQUARES = 1.6, 0.8


def one_of(items: Sequence[T], dice: Random) -> T:
    """Of `Random`, only `random()` is promised to stay the same from one Python to the next."""
    return items[int(dice.random() * len(items))]


def quotas(weights: Sequence[int], total: int) -> list[int]:
    """Whole shares of the total, by largest remainder."""
    parts = [divmod(weight * total, sum(weights)) for weight in weights]
    spare = total - sum(whole for whole, _ in parts)
    lucky = sorted(range(len(parts)), key=lambda n: -parts[n][1])[:spare]
    return [whole + (n in lucky) for n, (whole, _) in enumerate(parts)]


def grow(grid: Grid, start: Cell, size: int, free: set[Cell], dice: Random) -> list[Cell]:
    """Takes from `free` a patch round `start`, of this size unless it is hemmed in."""
    patch: list[Cell] = []
    # Two hearts make it longer one way than the other.
    lean = complex(dice.random() - 0.5, dice.random() - 0.5) * sqrt(size) * 1.8
    hearts = grid.centre(start), grid.centre(start) + lean
    ragged = _RAGGED_HEXES if grid.is_hexes else _RAGGED_SQUARES
    waiting, seen = [(0.0, start)], {start}
    while waiting and len(patch) < size:
        patch.append(cell := heappop(waiting)[1])
        free.discard(cell)
        for other in grid.neighbours(cell):
            if other in free and other not in seen:
                seen.add(other)
                away = sum(abs(grid.centre(other) - heart) for heart in hearts) / 2
                heappush(waiting, (round(away + dice.random() * ragged, 6), other))
    return patch


def far_from(
    grid: Grid, choices: Sequence[Cell], others: Sequence[Cell], dice: Random, tries: int = 6
) -> Cell:
    """Of a few random choices, the one that is furthest from the others."""

    def distance(cell: Cell) -> float:
        return round(min((grid.distance(cell, other) for other in others), default=0), 6)

    return max((one_of(choices, dice) for _ in range(tries)), key=distance)


def share_out(
    grid: Grid, cells: list[Cell], weights: dict[str, int], dice: Random
) -> dict[Cell, str]:
    """Gives each terrain its exact share. The commonest is what lies between the others."""
    counts = dict(zip(weights, quotas(list(weights.values()), len(cells)), strict=True))
    *patchy, commonest = sorted(counts, key=counts.__getitem__)
    usual = 3 + sqrt(len(cells)) * 0.7
    free, found = set(cells), dict.fromkeys(cells, commonest)
    starts: list[Cell] = []
    for name in reversed(patchy):
        left = counts[name]
        while left:
            size = round(usual * (0.5 + dice.random()))
            starts.append(far_from(grid, sorted(free), starts, dice))
            patch = grow(grid, starts[-1], left if left < size + 3 else size, free, dice)
            found |= dict.fromkeys(patch, name)
            left -= len(patch)
    return found
