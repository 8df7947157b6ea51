"""Screen colours as press inks. Greys take black ink alone."""

from collections.abc import Callable, Sequence

from playaid.press.ink_limit import is_rich_grey
from playaid.press.ink_matching import nearest_mix, times

# How far apart red, green and blue may be in a colour that prints in black ink alone. Letters blur
# when several inks miss each other by a hair, so they give up a faint hue that a shape keeps.
_GREY_SHAPE, _GREY_TEXT = 0.02, 0.11
_PALE = 0.7  # a lighter colour is a tint, and keeps its hue
_NEARLY_BLACK = 0.16  # a screen's soft black prints as solid black, not as a screen of dots
# The layout engine's two Lab spaces: each one's white, and its way from XYZ to linear sRGB.
LAB = {
    "/lab-d50": (
        (0.9642, 1, 0.8252),
        ((3.1339, -1.6169, -0.4906), (-0.9788, 1.9161, 0.0335), (0.0719, -0.2290, 1.4052)),
    ),
    "/lab-d65": (
        (0.9505, 1, 1.0890),
        ((3.2406, -1.5372, -0.4986), (-0.9689, 1.8758, 0.0415), (0.0557, -0.2040, 1.0570)),
    ),
}


def from_rgb(
    rgb: Sequence[float], text: bool = False, mix: Callable[[bytes], Sequence[float]] = nearest_mix
) -> list[float]:
    """The CMYK inks for an RGB colour, all from 0 to 1. Nearly grey `text` takes black alone.

    `mix` finds the inks for any colour but a grey.
    """
    channels = [min(1.0, max(0.0, each)) for each in rgb]
    light = max(channels)
    allowed = (_GREY_TEXT if text else _GREY_SHAPE) if light < _PALE else 0.004
    if light - min(channels) > allowed:
        inks = list(mix(bytes(round(255 * each) for each in channels)))
        if not (text and is_rich_grey(inks)):
            return inks
    grey = sum(channels) / 3
    return [0, 0, 0, 1 if grey < _NEARLY_BLACK else round(1 - grey, 3)]


def lab_as_rgb(space: str, lab: Sequence[float]) -> list[float]:
    """The RGB of a Lab colour, which is how CSS's lab(), lch(), oklab() and oklch() arrive."""
    whites, to_srgb = LAB[space]
    middle = (lab[0] + 16) / 116
    roots = middle + lab[1] / 500, middle, middle - lab[2] / 200
    xyz = [
        white * (root**3 if root > 6 / 29 else (root - 4 / 29) * 108 / 841)
        for root, white in zip(roots, whites, strict=True)
    ]
    linear = times(to_srgb, xyz)
    return [12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear]
