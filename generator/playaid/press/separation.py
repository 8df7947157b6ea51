"""Turns screen colours into press inks: by the printer's ICC profile, or else by our own matching.

Pictures go through a table of colours. Each entry is within the ink limit, and so is any blend.
"""

import io
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import product

from PIL import Image, ImageCms, ImageFilter

from playaid.press import inks
from playaid.press.ink_limit import PICTURE_INK, limited
from playaid.press.ink_matching import nearest_mix
from playaid.press.smooth_matching import smooth_mixes

_OUR_LEVELS, _PROFILE_LEVELS = 16, 52  # a side of each table; their steps are whole numbers

_Inks = Sequence[float]


class Separation:
    """The inks for colours and for pictures. `profile` is the content of a CMYK ICC profile."""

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
        """The inks of text or of a drawing, from 0 to 1. Greys take black ink alone."""
        return inks.from_rgb(rgb, text, self._profile_mix if self.profile else nearest_mix)

    @cached_property
    def table(self) -> ImageFilter.Color3DLUT:
        """The filter that makes a CMYK picture of an RGB one."""
        if not self.profile:
            return _matched_table()
        return _table(_PROFILE_LEVELS, self._by_profile(b"".join(_colours(_PROFILE_LEVELS))))

    def _profile_mix(self, rgb: bytes) -> _Inks:
        return [round(ink, 3) for ink in self._by_profile(rgb)[0]]

    def _by_profile(self, colours: bytes) -> list[_Inks]:
        assert self._transform
        row = Image.frombytes("RGB", (len(colours) // 3, 1), colours)
        levels = [level / 255 for level in self._transform.apply(row).tobytes()]
        return [_with_black_for_grey(levels[at : at + 4]) for at in range(0, len(levels), 4)]


def _colours(levels: int) -> list[bytes]:
    """The RGB of each entry of a table, with red changing fastest."""
    return [bytes(bgr[::-1]) for bgr in product(range(0, 256, 255 // (levels - 1)), repeat=3)]


def _table(levels: int, mixes: list[_Inks]) -> ImageFilter.Color3DLUT:
    entries = [ink for mix in mixes[:-1] for ink in mix] + [0.0] * 4  # white is bare paper
    return ImageFilter.Color3DLUT(levels, entries, channels=4, target_mode="CMYK")


def _with_black_for_grey(mix: _Inks) -> _Inks:
    """The mix within the limit. As far as it can, black replaces equal parts of the other three."""
    *colours, black = mix
    grey = min(max(0, sum(mix) - PICTURE_INK) / 2.5, *colours, 2 * (1 - black))
    return limited([ink - grey for ink in colours], black + grey / 2)


@cache
def _matched_table() -> ImageFilter.Color3DLUT:
    return _table(_OUR_LEVELS, smooth_mixes(_colours(_OUR_LEVELS), _OUR_LEVELS))
