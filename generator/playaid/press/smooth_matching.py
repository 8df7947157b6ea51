"""Finds inks for a whole cube of screen colours, as they look on PDFium's coated paper.

Unlike the mixes of `ink_matching`, neighbours have similar inks, or a sky would print in blotches.
Each mix starts from a formula, and is improved by least squares in a few rounds.
"""

from collections.abc import Sequence

from PIL import Image

from playaid.press.ink_limit import PICTURE_INK, limited
from playaid.press.ink_matching import oklab
from playaid.press.rasterising import on_paper

_ROUNDS, _SWEEPS = 5, 5
_NUDGE = 0.16  # of an ink, to see what more of it does
_NEAR_GREY = 40  # of 255, between the highest and the lowest channel
_DARKEST = 14  # of 255: how black ink can be. Shadows are lifted to it, to keep their detail
# What counts beside a squared miss in Oklab: each ink's straying from the formula, and excess ink.
_STRAYING, _EXCESS = (0.0004, 0.0004, 0.0004, 0.002), 0.01

_Inks = Sequence[float]


def smooth_mixes(colours: list[bytes], side: int) -> list[_Inks]:
    """The four inks, from 0 to 1, for each RGB colour of a cube that has `side` along an edge."""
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
    """Black rises with darkness, and each other ink takes out its own colour of light."""
    light = max(rgb)
    black = min(1, max(0, (0.9 - light / 255) / 0.85)) ** 1.15
    return limited([0.8 * (light - level) / (light + 30) + 0.3 * black for level in rgb], black)


def _nudge(amount: float) -> float:
    return _NUDGE if amount < 0.5 else -_NUDGE


def _nudged(mix: _Inks, ink: int) -> _Inks:
    return [*mix[:ink], mix[ink] + _nudge(mix[ink]), *mix[ink + 1 :]]


def _looks(mixes: list[_Inks], side: int) -> list[list[float]]:
    """The colour of each mix on paper, in Oklab."""
    levels = bytes(round(255 * ink) for mix in mixes for ink in mix)
    seen = on_paper(Image.frombytes("CMYK", (side * side, side), levels)).tobytes()
    return [oklab(seen[at : at + 3]) for at in range(0, len(seen), 3)]


def _closer(mix: _Inks, looks: Sequence[list[float]], wanted: list[float], guess: _Inks) -> _Inks:
    """A better mix, given how this one looks, and how it looks with each ink nudged."""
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
    """Each mix blended with its two neighbours along one axis of the cube, if it has two."""
    return [
        [
            (before + 2 * own + after) / 4
            for before, own, after in zip(mixes[at - stride], mix, mixes[at + stride], strict=True)
        ]
        if 0 < at // stride % side < side - 1
        else mix
        for at, mix in enumerate(mixes)
    ]
