"""Lists the type sizes, in pt, that each fitter tries in turn."""

from collections.abc import Iterator
from math import ceil

from playaid.blocks.block import Room
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import TypeSize

# A card's type is at most this many pt for each mm of a line, or too few words would fit on it.
PT_PER_MM = 0.17
_CARD_GROWTH = (1.18, 1.12, 1.06)  # With more growth, the cards of one deck would look unalike.
_BOX_STEP = 0.5  # pt
_SHRINK = 0.92  # Emblems and backs have very large type, which shrinks by this ratio.


def shrinking_sizes(largest: float) -> list[TypeSize]:
    """Return the sizes to try for a sheet or a card that may be too full.

    The first is `largest`. The rest have tight spacing, and go down by half a point.
    """
    halves = range(int(largest * 2), int(SMALLEST * 2) - 1, -1)
    return [TypeSize(largest), *(TypeSize(half / 2, "tight") for half in halves)]


def growing_sizes(usual: float) -> list[TypeSize]:
    """Return the sizes to try for a sheet with room to spare, largest first."""
    airy = (TypeSize(usual + half / 2, "airy", half / 2) for half in range(4, -1, -1))
    return [*airy, TypeSize(usual + 0.5, grown=0.5)]


def growing_card_sizes(usual: Room) -> list[TypeSize]:
    """Return the sizes above the usual one that a card with a band may take, largest first."""
    sizes = (round(2 * usual.type.size * growth) / 2 for growth in _CARD_GROWTH)
    return [TypeSize(size) for size in sizes if size <= usual.width * PT_PER_MM]


def smaller_box_size(size: float) -> float:
    """Return the next size to try for a designed card's box. Large type takes larger steps."""
    return max(SMALLEST, ceil(min(size - _BOX_STEP, size * 0.95) / _BOX_STEP - 0.5) * _BOX_STEP)


def emblem_sizes(largest: float) -> list[float]:
    """Return the sizes to try for an emblem's words, from `largest` down to the smallest."""
    sizes = []
    while largest > SMALLEST:
        sizes.append(round(largest, 1))
        largest *= _SHRINK
    return [*sizes, SMALLEST]


def back_sizes(largest: float) -> Iterator[float]:
    """Yield the sizes to try for a card's back. Each is worked out from the rounded one before."""
    size = largest
    while size > SMALLEST:
        yield size
        size = round(size * _SHRINK, 1)
    yield SMALLEST
