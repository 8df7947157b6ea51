"""Finds the inks that look most like a screen colour on coated paper.

Real inks are far from the opposites of red, green and blue: by that formula a teal prints navy.
PDFium knows how they look, so it paints mixes for us to compare. `nearest_mix` serves single
colours, and `smooth_mixes` serves pictures.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from math import dist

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


@lru_cache(maxsize=4096)
def nearest_mix(rgb: bytes) -> tuple[float, ...]:
    """Return the mix of black and two other inks, from 0 to 1, that best matches RGB bytes."""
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
    """Convert an RGB colour to Oklab, where distance matches the difference that the eye sees."""
    light = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb]
    lightness, a, b = times(_TO_OKLAB, [cone ** (1 / 3) for cone in times(_TO_CONES, light)])
    return [lightness * 0.6, a, b]  # a colour too bright to print darkens, rather than change hue


def times(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    """Multiply a 3 x 3 matrix by a vector."""
    x, y, z = vector
    return [a * x + b * y + c * z for a, b, c in matrix]


@cache
def _chart(pair: int) -> bytes:
    """Return the RGB of every mix of a pair of inks and black, with black changing fastest."""
    width, height = _LEVELS, _LEVELS**2
    levels = [bytes([round(step * 255 / _STEPS)]) for step in range(_LEVELS)]
    samples = bytearray(4 * width * height)
    for ink, run in zip((*_PAIRS[pair], 3), (height, width, 1), strict=True):
        samples[ink::4] = b"".join(level * run for level in levels) * (height // run)
    return on_paper(Image.frombytes("CMYK", (width, height), samples)).tobytes()


def smooth_mixes(colours: list[bytes], side: int) -> list[_Inks]:
    """Return four inks, from 0 to 1, for each RGB colour of a cube with `side` to an edge.

    Unlike with `nearest_mix`, neighbours get similar inks, or a sky would print in blotches. Each
    mix starts from a formula, and is improved by least squares in a few rounds.
    """
    lifted = bytes(round(level + _DARKEST * (1 - level / 255) ** 6) for level in range(256))
    wanted = [oklab(rgb.translate(lifted)) for rgb in colours]
    mixes = guesses = [_by_formula(rgb) for rgb in colours]
    for _ in range(_ROUNDS):
        trials = [mixes, *([_nudged(mix, ink) for mix in mixes] for ink in range(4))]
        looks = zip(*(_looks(each, side) for each in trials), strict=True)
        mixes = [_closer(*each) for each in zip(mixes, looks, wanted, guesses, strict=True)]
    smooth = mixes
    for stride in (1, side, side * side):
        smooth = _smoothed(smooth, stride, side)
    # Near grey the fit is smooth already, and the least cast would show.
    chosen = (
        smooth[at] if max(rgb) - min(rgb) > _NEAR_GREY else mixes[at]
        for at, rgb in enumerate(colours)
    )
    return [limited(mix[:3], mix[3]) for mix in chosen]


def _by_formula(rgb: bytes) -> _Inks:
    """Guess a mix: black rises with darkness, and each other ink absorbs its own light."""
    light = max(rgb)
    black = min(1, max(0, (0.9 - light / 255) / 0.85)) ** 1.15
    return limited([0.8 * (light - level) / (light + 30) + 0.3 * black for level in rgb], black)


def _nudge(amount: float) -> float:
    return _NUDGE if amount < 0.5 else -_NUDGE


def _nudged(mix: _Inks, ink: int) -> _Inks:
    return [*mix[:ink], mix[ink] + _nudge(mix[ink]), *mix[ink + 1 :]]


def _looks(mixes: list[_Inks], side: int) -> list[list[float]]:
    """Return the colour of each mix on paper, in Oklab."""
    levels = bytes(round(255 * ink) for mix in mixes for ink in mix)
    seen = on_paper(Image.frombytes("CMYK", (side * side, side), levels)).tobytes()
    return [oklab(seen[at : at + 3]) for at in range(0, len(seen), 3)]


def _closer(mix: _Inks, looks: Sequence[list[float]], wanted: list[float], guess: _Inks) -> _Inks:
    """Return a better mix, given how this one looks, and how it looks with each ink nudged."""
    (now, *nudged), inks = looks, list(mix)
    x, y, z = (goal - seen for goal, seen in zip(wanted, now, strict=True))
    slopes = [
        [(after - before) / _nudge(amount) for after, before in zip(look, now, strict=True)]
        for look, amount in zip(nudged, mix, strict=True)
    ]
    for ink in (0, 1, 2, 3) * _SWEEPS:
        (a, b, c), excess = slopes[ink], max(0, sum(inks) - PICTURE_INK)
        pull = a * x + b * y + c * z + _STRAYING[ink] * (guess[ink] - inks[ink]) - _EXCESS * excess
        step = pull / (a * a + b * b + c * c + _STRAYING[ink] + _EXCESS * (excess > 0))
        step = min(1 - inks[ink], max(-inks[ink], step))
        inks[ink] += step
        x, y, z = x - a * step, y - b * step, z - c * step
    return inks


def _smoothed(mixes: list[_Inks], stride: int, side: int) -> list[_Inks]:
    """Blend each mix with its two neighbours along one axis of the cube, if it has two."""
    return [
        [
            (before + 2 * own + after) / 4
            for before, own, after in zip(mixes[at - stride], mix, mixes[at + stride], strict=True)
        ]
        if 0 < at // stride % side < side - 1
        else mix
        for at, mix in enumerate(mixes)
    ]
