"""Finds the mix of black and two other inks that looks most like a screen colour.

Real inks are far from the opposites of red, green and blue: by that formula a teal prints navy.
PDFium knows how they look on coated paper, so it paints a chart of mixes for us to search.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from math import dist

from PIL import Image

from playaid.press.ink_limit import MOST_INK
from playaid.press.rasterising import on_paper

_STEPS = 50  # of 2% each
_LEVELS = _STEPS + 1
_MOST_INK = MOST_INK * _STEPS // 100  # steps
_MOST_BLACK = 45  # steps; beyond this a colour is a rich black
_PAIRS = ((0, 1), (0, 2), (1, 2))  # of cyan, magenta and yellow
_TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
_TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))

_Mix = tuple[int, ...]  # steps of a pair's two inks, and of black


@lru_cache(maxsize=4096)
def nearest_mix(rgb: bytes) -> tuple[float, ...]:
    """The cyan, magenta, yellow and black, from 0 to 1, that best match three bytes of RGB."""
    # One walk alone can stop short. Start from the middle, and from too little colour.
    black = round(_MOST_BLACK * (1 - max(rgb) / 255))
    walks = [((24, 24, 16), (16, 8, 4, 2, 1)), ((0, 0, black), (2, 1))]
    _, pair, mix = min(
        _search(pair, start, strides, oklab(rgb))
        for pair in range(len(_PAIRS))
        for start, strides in walks
    )
    steps = dict(zip((*_PAIRS[pair], 3), mix, strict=True))
    return tuple(steps.get(ink, 0) / _STEPS for ink in range(4))


def _search(
    pair: int, start: _Mix, strides: Sequence[int], wanted: list[float]
) -> tuple[float, int, _Mix]:
    """Moves from `start` to ever closer mixes, in ever shorter strides.

    Returns the distance that remains, the pair of inks and the mix.
    """
    chart = _chart(pair)

    def miss(mix: _Mix) -> float:
        at = 3 * ((mix[0] * _LEVELS + mix[1]) * _LEVELS + mix[2])
        return dist(oklab(chart[at : at + 3]), wanted)

    best = start
    for stride in strides:
        while True:
            around = product(*((level, level - stride, level + stride) for level in best))
            better = min(filter(_allowed, around), key=miss)
            if better == best:
                break
            best = better
    return miss(best), pair, best


def _allowed(mix: _Mix) -> bool:
    return min(mix) >= 0 and max(mix) <= _STEPS and mix[2] <= _MOST_BLACK and sum(mix) <= _MOST_INK


@lru_cache(maxsize=50_000)
def oklab(rgb: bytes) -> list[float]:
    """The colour in Oklab, where distance matches the difference that the eye sees."""
    light = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb]
    lightness, a, b = times(_TO_OKLAB, [cone ** (1 / 3) for cone in times(_TO_CONES, light)])
    return [lightness * 0.6, a, b]  # a colour too bright to print darkens, rather than change hue


def times(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    """The product of a 3 x 3 matrix and a vector."""
    x, y, z = vector
    return [a * x + b * y + c * z for a, b, c in matrix]


@cache
def _chart(pair: int) -> bytes:
    """The red, green and blue of every mix, with black changing fastest."""
    width, height = _LEVELS, _LEVELS**2
    levels = [bytes([round(step * 255 / _STEPS)]) for step in range(_LEVELS)]
    samples = bytearray(4 * width * height)
    for ink, run in zip((*_PAIRS[pair], 3), (height, width, 1), strict=True):
        samples[ink::4] = b"".join(level * run for level in levels) * (height // run)
    return on_paper(Image.frombytes("CMYK", (width, height), samples)).tobytes()
