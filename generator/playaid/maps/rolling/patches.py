"""Grows connected patches of cells, for rolled terrain and regions."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import sqrt
from random import Random
from typing import TypeVar

from playaid.maps.model.grid import MapCell, MapGrid

T = TypeVar("T")
# How far a patch's edge strays from an oval, in cells. Squares look ragged sooner.
_RAGGED_HEXES, _RAGGED_SQUARES = 1.6, 0.8


def pick(items: Sequence[T], dice: Random) -> T:
    """Pick one item at random.

    Only `Random.random` is promised to stay the same in later Pythons.
    """
    return items[int(dice.random() * len(items))]


def quotas(weights: Sequence[int], total: int) -> list[int]:
    """Split `total` into whole shares by weight, using the largest remainder method."""
    parts = [divmod(weight * total, sum(weights)) for weight in weights]
    spare = total - sum(whole for whole, _ in parts)
    rounded_up = sorted(range(len(parts)), key=lambda n: -parts[n][1])[:spare]
    return [whole + (n in rounded_up) for n, (whole, _) in enumerate(parts)]


def grow(
    grid: MapGrid, start: MapCell, size: int, free: set[MapCell], dice: Random
) -> list[MapCell]:
    """Remove a patch round `start` from `free`, and return it.

    It has `size` cells if there is room.
    """
    patch: list[MapCell] = []
    # Growing round two foci, as an ellipse does, makes it longer one way than the other.
    lean = complex(dice.random() - 0.5, dice.random() - 0.5) * sqrt(size) * 1.8
    foci = grid.centre(start), grid.centre(start) + lean
    ragged = _RAGGED_HEXES if grid.is_hexes else _RAGGED_SQUARES
    waiting, seen = [(0.0, start)], {start}
    while waiting and len(patch) < size:
        patch.append(cell := heappop(waiting)[1])
        free.discard(cell)
        for other in grid.neighbours(cell):
            if other in free and other not in seen:
                seen.add(other)
                away = sum(abs(grid.centre(other) - focus) for focus in foci) / 2
                heappush(waiting, (round(away + dice.random() * ragged, 6), other))
    return patch


def far_from(
    grid: MapGrid,
    choices: Sequence[MapCell],
    others: Sequence[MapCell],
    dice: Random,
    tries: int = 6,
) -> MapCell:
    """Pick `tries` of the `choices` at random, and return the one furthest from `others`."""
    centres = [*map(grid.centre, others)]
    picked = [pick(choices, dice) for _ in range(tries)]
    return max(picked, key=lambda cell: nearest_distance(grid.centre(cell), centres, 0))


def nearest_distance(point: complex, others: Sequence[complex], if_none: float) -> float:
    """Return the distance to the nearest of `others`, rounded so that machines agree on ties."""
    return round(min(map(abs, map(point.__sub__, others)), default=if_none), 6)


def share_out(
    grid: MapGrid, cells: list[MapCell], weights: dict[str, int], dice: Random
) -> dict[MapCell, str]:
    """Return a terrain for each cell, giving each terrain its exact share.

    The rarer terrains grow in patches, and the commonest fills what is left.
    """
    counts = dict(zip(weights, quotas(list(weights.values()), len(cells)), strict=True))
    *patchy, commonest = sorted(counts, key=counts.__getitem__)
    usual = 3 + sqrt(len(cells)) * 0.7
    free, found = set(cells), dict.fromkeys(cells, commonest)
    starts: list[MapCell] = []
    for name in reversed(patchy):
        left = counts[name]
        while left:
            size = round(usual * (0.5 + dice.random()))
            starts.append(far_from(grid, sorted(free), starts, dice))
            patch = grow(grid, starts[-1], left if left < size + 3 else size, free, dice)
            found |= dict.fromkeys(patch, name)
            left -= len(patch)
    return found
