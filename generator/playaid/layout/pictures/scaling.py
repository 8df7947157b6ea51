"""Scales a picture down in little memory, keeping its kind of colour and its transparency.

Pixels are averaged, which never makes a colour or a total of inks that is beyond the picture's own.
"""

import io
import struct
from math import ceil
from typing import BinaryIO

from PIL import ExifTags, Image, ImageChops, ImageFile, ImageOps

from playaid.layout.pictures.png_strips import png_strips
from playaid.press.ink_limit import is_over_limit, strips_of

JPEGS = ("JPEG", "MPO")
_STRIP = 1_000_000  # pixels


def scaled_down(file: BinaryIO, factor: int) -> Image.Image:
    """The picture upright, with each side `factor` times shorter. Raises if it is damaged."""
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns it on
    with Image.open(file) as picture:
        turn = orientation(picture)
        small = _jpeg(picture, factor) if picture.format in JPEGS else _any(file, picture, factor)
    small.info = {}
    small.getexif()[ExifTags.Base.Orientation] = turn
    ImageOps.exif_transpose(small, in_place=True)
    small.info = {}
    return small


def orientation(picture: Image.Image) -> int:
    """The picture's EXIF orientation: 1 is upright, and 5 to 8 are on their sides."""
    tags = Image.Exif()
    try:
        tags.load(picture.info.get("exif", b""))
    except (SyntaxError, struct.error):  # damaged tags do no harm to the pixels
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
    """Scales a picture of any format down, a strip of rows at a time."""
    rows = factor * max(1, _STRIP // (picture.width * factor))
    strips = png_strips(file, picture, rows) if picture.format == "PNG" else None
    mode = printed_mode(picture)
    small = Image.new(mode, (ceil(picture.width / factor), ceil(picture.height / factor)))
    for at, strip in enumerate(strips or strips_of(picture, rows)):
        if strip.mode == "I;16":
            strip = strip.point(lambda level: level / 257)
        small.paste(strip.convert(mode).reduce(factor), (0, at * rows // factor))
    return small


def printed_mode(picture: Image.Image) -> str:
    """The Pillow mode that keeps the picture's kind of colour and its transparency."""
    if picture.mode == "CMYK":
        return "CMYK"
    mode = "L" if is_grey(picture) else "RGB"
    return f"{mode}A" if picture.has_transparency_data else mode


def is_grey(picture: Image.Image) -> bool:
    """Whether the picture is grey, by its mode or by the colours that it uses of its palette."""
    if picture.mode != "P":
        return picture.mode in ("1", "L", "LA", "I;16")
    palette = picture.getpalette() or []
    used = (at for at, count in enumerate(picture.histogram()) if count)
    return all(len(set(palette[3 * at : 3 * at + 3])) <= 1 for at in used)


def as_jpeg(picture: Image.Image) -> bytes | None:
    """The picture as a JPEG. None for CMYK that this would take over the ink limit."""
    picture.save(output := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    if picture.mode == "CMYK" and is_over_limit(Image.open(output)):
        return None
    return output.getvalue()
