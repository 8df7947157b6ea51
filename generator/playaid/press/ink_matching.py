"""Finds the inks that look most like a screen colour on coated paper.

Real inks are far from the opposites of red, green and blue: by that formula a teal prints navy.
PDFium knows how they look, so it paints mixes for us to compare. `nearest_mix` serves single
colours, and `smooth_mixes` serves pictures.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from playaid.press.ink_limit import MOST_INK, PICTURE_INK, limited
from playaid.press.rasterising import on_paper

_STEPS = 50  # of 2% each
_LEVELS = _STEPS + 1
_MOST_INK = MOST_INK * _STEPS // 100  # steps
_MOST_BLACK = 45  # steps; beyond this a colour is a rich black
_PAIRS = ((0, 1), (0, 2), (1, 2))  # of cyan, magenta and yellow
_TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
_TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))

_Mix = tuple[int, ...]  # steps of a pair's two inks, and of black
_ROUNDS, _SWEEPS = 5, 5
_NUDGE = 0.16  # of an ink, to see what more of it does
_NEAR_GREY = 40  # of 255, between the highest and the lowest channel
_DARKEST = 14  # of 255: how black ink can be. Shadows are lifted to it, to keep their detail
# What counts beside a squared miss in Oklab: each ink's straying from the formula, and excess ink.
_STRAYING, _EXCESS = (0.0004, 0.0004, 0.0004, 0.002), 0.01

_Inks = Sequence[float]
# The first axis of these arrays is the channel: of a colour, or the ink of a mix.
_Levels = NDArray[np.uint8]
_Amounts = NDArray[np.float64]


@lru_cache(maxsize=4096)
def nearest_mix(rgb: bytes) -> tuple[float, ...]:
    """Return the mix of black and two other inks, from 0 to 1, that best matches RGB bytes."""
    # One walk alone can stop short. Start from the middle, and from too little colour.
    black = round(_MOST_BLACK * (1 - max(rgb) / 255))
    walks = [((24, 24, 16), (16, 8, 4, 2, 1)), ((0, 0, black), (2, 1))]
    wanted = _oklab(_channels(rgb))
    _, pair, mix = min(
        _search(pair, start, strides, wanted)
        for pair in range(len(_PAIRS))
        for start, strides in walks
    )
    steps = dict(zip((*_PAIRS[pair], 3), mix, strict=True))
    return tuple(steps.get(ink, 0) / _STEPS for ink in range(4))


def _search(
    pair: int, start: _Mix, strides: Sequence[int], wanted: _Amounts
) -> tuple[float, int, _Mix]:
    """Moves from `start` to ever closer mixes, in ever shorter strides.

    Returns the distance that remains, the pair of inks and the mix.
    """
    chart, best = _chart(pair), start
    for stride in strides:
        while True:
            steps = ((level, level - stride, level + stride) for level in best)
            around = [*filter(_allowed, product(*steps))]
            misses = np.linalg.norm(_oklab(chart[:, *np.transpose(around)]) - wanted, axis=0)
            if (better := around[misses.argmin()]) == best:
                break
            best = better
    return float(misses.min()), pair, best


def _allowed(mix: _Mix) -> bool:
    return min(mix) >= 0 and max(mix) <= _STEPS and mix[2] <= _MOST_BLACK and sum(mix) <= _MOST_INK


def _channels(rgb: bytes) -> _Levels:
    return np.frombuffer(rgb, np.uint8).reshape(-1, 3).T


def _oklab(rgb: _Levels) -> _Amounts:
    """Convert RGB colours to Oklab, where distance matches the difference that the eye sees."""
    light = np.where(rgb <= 10, rgb / 3294.6, ((rgb / 255 + 0.055) / 1.055) ** 2.4)
    lightness, a, b = times(_TO_OKLAB, np.cbrt(times(_TO_CONES, light)))
    # A colour that is too bright to print darkens, rather than change hue.
    return np.array([lightness * 0.6, a, b])


def times(matrix: Sequence[Sequence[float]], vector: Iterable[Any]) -> list[Any]:
    """Multiply a 3 x 3 matrix by a vector, whose parts are numbers or arrays."""
    x, y, z = vector
    return [a * x + b * y + c * z for a, b, c in matrix]


@cache
def _chart(pair: int) -> _Levels:
    """Return the RGB of every mix of a pair of inks and black, by the steps of each."""
    mixes = np.zeros((4, _LEVELS**3))
    mixes[[*_PAIRS[pair], 3]] = np.indices([_LEVELS] * 3).reshape(3, -1) * 255 / _STEPS
    return _on_paper(mixes, _LEVELS).reshape(3, _LEVELS, _LEVELS, _LEVELS)


def _on_paper(mixes: _Amounts, width: int) -> _Levels:
    """Return the RGB of mixes whose inks are from 0 to 255. They are painted `width` to a row."""
    levels = mixes.T.round().astype(np.uint8).tobytes()
    picture = Image.frombytes("CMYK", (width, mixes.shape[1] // width), levels)
    return _channels(on_paper(picture).tobytes())


def smooth_mixes(colours: list[bytes], side: int) -> list[_Inks]:
    """Return four inks, from 0 to 1, for each RGB colour of a cube with `side` to an edge.

    Unlike with `nearest_mix`, neighbours get similar inks, or a sky would print in blotches. Each
    mix starts from a formula, and is improved by least squares in a few rounds.
    """
    lifted = bytes(round(level + _DARKEST * (1 - level / 255) ** 6) for level in range(256))
    wanted = _oklab(_channels(b"".join(colours).translate(lifted)))
    mixes = guesses = np.transpose([_by_formula(rgb) for rgb in colours])
    for _ in range(_ROUNDS):
        mixes = _closer(mixes, wanted, guesses, side)
    # Near grey the fit is smooth already, and the least cast would show.
    far_from_grey = [max(rgb) - min(rgb) > _NEAR_GREY for rgb in colours]
    chosen = np.where(far_from_grey, _smoothed(mixes, side), mixes)
    return [limited(mix[:3], mix[3]) for mix in chosen.T.tolist()]


def _by_formula(rgb: bytes) -> _Inks:
    """Guess a mix: black rises with darkness, and each other ink absorbs its own light."""
    light = max(rgb)
    black = min(1, max(0, (0.9 - light / 255) / 0.85)) ** 1.15
    return limited([0.8 * (light - level) / (light + 30) + 0.3 * black for level in rgb], black)


def _closer(mixes: _Amounts, wanted: _Amounts, guesses: _Amounts, side: int) -> _Amounts:
    """Return better mixes, from how these look, and how they look with each ink nudged."""

    def look(trial: _Amounts) -> _Amounts:
        return _oklab(_on_paper(255 * trial, side * side))

    now, nudges = look(mixes), np.where(mixes < 0.5, _NUDGE, -_NUDGE)
    slopes = [(look(mixes + nudges * np.eye(4)[:, [ink]]) - now) / nudges[ink] for ink in range(4)]
    miss, inks = wanted - now, mixes.copy()
    for ink in (0, 1, 2, 3) * _SWEEPS:
        slope, excess = slopes[ink], np.maximum(0, inks.sum(0) - PICTURE_INK)
        pull = (slope * miss).sum(0) + _STRAYING[ink] * (guesses[ink] - inks[ink])
        stiffness = (slope * slope).sum(0) + _STRAYING[ink] + _EXCESS * (excess > 0)
        step = np.clip((pull - _EXCESS * excess) / stiffness, -inks[ink], 1 - inks[ink])
        inks[ink] += step
        miss -= slope * step
    return inks


def _smoothed(mixes: _Amounts, side: int) -> _Amounts:
    """Blend each mix with its two neighbours along each axis of the cube, where it has two."""
    cube = mixes.reshape(4, side, side, side).copy()
    for axis in (3, 2, 1):
        line = np.moveaxis(cube, axis, 0)
        line[1:-1] = (line[:-2] + 2 * line[1:-1] + line[2:]) / 4
    return cube.reshape(4, -1)
