"""Brings a picture that has an ICC profile of its own into sRGB, which is what pages are in."""

import io
from functools import lru_cache
from itertools import product

from PIL import Image, ImageChops, ImageCms

_SAME = 2  # of 255: a profile that moves no colour further than this is sRGB by another name
_SPACES = {"RGB ": "RGB", "GRAY": "L"}  # inks are printed as they are


def needs_converting(header: Image.Image) -> bool:
    return _transform(header.info.get("icc_profile") or b"") is not None


def in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    """The picture as the profile says that it looks. It keeps its mode and its transparency."""
    transform = _transform(profile)
    if transform is None or picture.mode.removesuffix("A") != transform.input_mode:
        return picture
    converted = transform.apply(picture.convert(transform.input_mode)).convert(picture.mode)
    if picture.has_transparency_data:
        converted.putalpha(picture.getchannel("A"))
    converted.info = {}
    return converted


@lru_cache(maxsize=8)
def _transform(content: bytes) -> ImageCms.ImageCmsTransform | None:
    """From the profile to sRGB. None if that changes nothing, or if the profile is damaged."""
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(content))
        mode = _SPACES[profile.profile.xcolor_space]
        transform: ImageCms.ImageCmsTransform = ImageCms.buildTransform(
            profile, ImageCms.createProfile("sRGB"), mode, "RGB"
        )
    except (OSError, KeyError, ImageCms.PyCMSError):
        return None  # as in a browser, it is then taken to be sRGB
    levels = bytes(level for rgb in product(range(0, 256, 51), repeat=3) for level in rgb)
    chart = Image.frombytes("RGB", (len(levels) // 3, 1), levels).convert(mode)
    moved = ImageChops.difference(transform.apply(chart), chart.convert("RGB"))
    return transform if max(moved.tobytes()) > _SAME else None
