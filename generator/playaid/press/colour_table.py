"""Turns an RGB picture into inks by looking each pixel up.

Pillow's filter blends eight entries of a small table for each pixel, which takes five times as
long. So it is run only once, over all colours. Red and blue are rounded to 7 bits, which moves
them by 1 in 255 at most, and makes the table 16 MB in place of 64.
"""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageFilter

from playaid.press.ink_limit import strips_of

_PIXEL = "<u4"  # four channels as one number, with the first in the lowest byte
_ROWS = 64  # looked up at a time, which are few enough to stay in the processor's cache


class ColourTable:
    """Holds the inks of every colour, blended from `mixes`.

    Those have four inks, from 0 to 1, for each colour of a cube with `side` to an edge, in which
    red changes fastest.
    """

    def __init__(self, side: int, mixes: Sequence[Sequence[float]]) -> None:
        entries = np.array(mixes, np.float32)
        entries[-1] = 0  # White is bare paper.
        blend = ImageFilter.Color3DLUT(side, entries, channels=4, target_mode="CMYK")
        every, half = np.arange(256, dtype=np.uint8), np.linspace(0, 255, 128).round().astype("u1")
        inks = []
        for blues in np.split(half, 8):  # in parts, to save memory
            blue, green, red = np.meshgrid(blues, every, half, indexing="ij")
            colours = Image.fromarray(np.stack([red, green, blue], -1).reshape(1, -1, 3))
            inks.append(colours.filter(blend).tobytes())
        self._inks = np.frombuffer(b"".join(inks), _PIXEL)

    def in_inks(self, picture: Image.Image) -> Image.Image:
        """Return an RGB picture as a CMYK one."""
        inks = np.empty((picture.height, picture.width), _PIXEL)
        for at, strip in enumerate(strips_of(picture, _ROWS)):
            rgb = np.frombuffer(strip.tobytes("raw", "RGBX"), _PIXEL).reshape(-1, picture.width)
            red_and_green, blue = rgb >> 1 & 0x7FFF, rgb >> 2 & 0x3F8000
            inks[_ROWS * at : _ROWS * (at + 1)] = self._inks.take(red_and_green | blue)
        return Image.frombuffer("CMYK", picture.size, inks)
