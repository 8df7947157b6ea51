"""Turns screen colours into press inks: by the printer's ICC profile, or else by our own matching.

Pictures go through a table of colours. Each entry is within the ink limit, and so is any blend.
"""

import io
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import product

from PIL import Image, ImageCms

from playaid.press.colour_table import ColourTable
from playaid.press.ink_limit import PICTURE_INK, is_rich_grey, limited
from playaid.press.ink_matching import nearest_mix, smooth_mixes, times

_OUR_LEVELS, _PROFILE_LEVELS = 16, 52  # a side of each table; their steps are whole numbers

_Inks = Sequence[float]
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


class Separation:
    """Chooses the inks for colours and pictures. `profile` is the content of a CMYK ICC profile."""

    def __init__(self, profile: bytes | None = None) -> None:
        self.profile = profile
        self._transform = None
        if profile:
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                ImageCms.ImageCmsProfile(io.BytesIO(profile)),
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )

    def colour(self, rgb: Sequence[float], text: bool = False) -> list[float]:
        """Return the inks for text or a drawing, from 0 to 1. Greys take black ink alone."""
        return from_rgb(rgb, text, self._profile_mix if self.profile else nearest_mix)

    @cached_property
    def table(self) -> ColourTable:
        """The table that makes a CMYK picture of an RGB one."""
        if not self.profile:
            return ColourTable(_OUR_LEVELS, smooth_mixes(_colours(_OUR_LEVELS), _OUR_LEVELS))
        return ColourTable(_PROFILE_LEVELS, self._by_profile(b"".join(_colours(_PROFILE_LEVELS))))

    def _profile_mix(self, rgb: bytes) -> _Inks:
        return [round(ink, 3) for ink in self._by_profile(rgb)[0]]

    def _by_profile(self, colours: bytes) -> list[_Inks]:
        assert self._transform
        row = Image.frombytes("RGB", (len(colours) // 3, 1), colours)
        levels = [level / 255 for level in self._transform.apply(row).tobytes()]
        return [_with_black_for_grey(levels[at : at + 4]) for at in range(0, len(levels), 4)]


def _colours(levels: int) -> list[bytes]:
    """Return the RGB of each entry of a colour table, with red changing fastest."""
    return [bytes(bgr[::-1]) for bgr in product(range(0, 256, 255 // (levels - 1)), repeat=3)]


def _with_black_for_grey(mix: _Inks) -> _Inks:
    """Bring a mix within the ink limit, first by trading equal colour for black."""
    *colours, black = mix
    grey = min(max(0, sum(mix) - PICTURE_INK) / 2.5, *colours, 2 * (1 - black))
    return limited([ink - grey for ink in colours], black + grey / 2)


def from_rgb(
    rgb: Sequence[float], text: bool = False, mix: Callable[[bytes], Sequence[float]] = nearest_mix
) -> list[float]:
    """Return the CMYK inks for an RGB colour, all from 0 to 1. Nearly grey `text` is black ink.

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
    """Convert a Lab colour to RGB. CSS's lab(), lch(), oklab() and oklch() arrive as Lab."""
    whites, to_srgb = LAB[space]
    middle = (lab[0] + 16) / 116
    roots = middle + lab[1] / 500, middle, middle - lab[2] / 200
    xyz = [
        white * (root**3 if root > 6 / 29 else (root - 4 / 29) * 108 / 841)
        for root, white in zip(roots, whites, strict=True)
    ]
    linear = times(to_srgb, xyz)
    return [12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear]
