"""Scales a picture down in little memory, and converts it from its ICC profile to sRGB.

Pixels are averaged, which never makes a colour or a total of inks that is beyond the picture's own.
"""

import io
import struct
from functools import lru_cache
from itertools import product
from math import ceil
from typing import BinaryIO

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageFile, ImageOps

from playaid.layout.pictures.png_slices import png_slices
from playaid.press.ink_limit import is_over_limit, strips_of

JPEGS = ("JPEG", "MPO")
_SLICE_PIXELS = 1_000_000  # pixels

_SAME = 2  # A profile that moves no colour by more than this, out of 255, counts as sRGB.
_SPACES = {"RGB ": "RGB", "GRAY": "L"}  # CMYK is absent because it prints unconverted.


def scaled_down(file: BinaryIO, factor: int) -> Image.Image:
    """Return the picture upright, with each side `factor` times shorter. Raise if it is damaged."""
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns this on.
    with Image.open(file) as picture:
        turn = orientation(picture)
        small = _jpeg(picture, factor) if picture.format in JPEGS else _any(file, picture, factor)
    small.info = {}
    small.getexif()[ExifTags.Base.Orientation] = turn
    ImageOps.exif_transpose(small, in_place=True)
    small.info = {}
    return small


def orientation(picture: Image.Image) -> int:
    """Return the picture's EXIF orientation: 1 is upright, and 5 to 8 are on their sides."""
    tags = Image.Exif()
    try:
        tags.load(picture.info.get("exif", b""))
    except (SyntaxError, struct.error):  # Damaged tags do no harm to the pixels.
        return 1
    turn = tags.get(ExifTags.Base.Orientation, 1)
    return int(turn) if turn in range(1, 9) else 1


def _jpeg(picture: Image.Image, factor: int) -> Image.Image:
    size = ceil(picture.width / factor), ceil(picture.height / factor)
    # The decoder itself can leave out detail, for up to an eighth of the size.
    draft = picture.draft(None, (max(1, picture.width // factor), max(1, picture.height // factor)))
    small = picture.resize(size, Image.Resampling.BOX, draft[1] if draft else None)
    # The library takes every CMYK JPEG to be inverted, as Adobe's are.
    return (
        ImageChops.invert(small) if small.mode == "CMYK" and "adobe" not in picture.info else small
    )


def _any(file: BinaryIO, picture: Image.Image, factor: int) -> Image.Image:
    """Scales a picture of any format down, a slice of rows at a time."""
    rows = factor * max(1, _SLICE_PIXELS // (picture.width * factor))
    slices = png_slices(file, picture, rows) if picture.format == "PNG" else None
    mode = printed_mode(picture)
    small = Image.new(mode, (ceil(picture.width / factor), ceil(picture.height / factor)))
    for at, part in enumerate(slices or strips_of(picture, rows)):
        if part.mode == "I;16":
            part = part.point(lambda level: level / 257)
        small.paste(part.convert(mode).reduce(factor), (0, at * rows // factor))
    return small


def printed_mode(picture: Image.Image) -> str:
    """Return the Pillow mode that keeps the picture's kind of colour and its transparency."""
    if picture.mode == "CMYK":
        return "CMYK"
    mode = "L" if is_grey(picture) else "RGB"
    return f"{mode}A" if picture.has_transparency_data else mode


def is_grey(picture: Image.Image) -> bool:
    """Return whether the picture is grey, by its mode or by the palette colours that it uses."""
    if picture.mode != "P":
        return picture.mode in ("1", "L", "LA", "I;16")
    palette = picture.getpalette() or []
    used = (at for at, count in enumerate(picture.histogram()) if count)
    return all(len(set(palette[3 * at : 3 * at + 3])) <= 1 for at in used)


def as_jpeg(picture: Image.Image) -> bytes | None:
    """Return the picture as a JPEG, or None if that would take CMYK over the ink limit."""
    picture.save(output := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    if picture.mode == "CMYK" and is_over_limit(Image.open(output)):
        return None
    return output.getvalue()


def needs_converting(header: Image.Image) -> bool:
    return _transform(header.info.get("icc_profile") or b"") is not None


def in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    """Convert the picture from its ICC profile to sRGB, keeping its mode and transparency."""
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
    """Return the transform to sRGB, or None if it changes nothing or the profile is damaged."""
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(content))
        mode = _SPACES[profile.profile.xcolor_space]
        transform: ImageCms.ImageCmsTransform = ImageCms.buildTransform(
            profile, ImageCms.createProfile("sRGB"), mode, "RGB"
        )
    except (OSError, KeyError, ImageCms.PyCMSError):
        return None  # As in a browser, the picture is then taken to be sRGB.
    levels = bytes(level for rgb in product(range(0, 256, 51), repeat=3) for level in rgb)
    chart = Image.frombytes("RGB", (len(levels) // 3, 1), levels).convert(mode)
    moved = ImageChops.difference(transform.apply(chart), chart.convert("RGB"))
    return transform if max(moved.tobytes()) > _SAME else None
