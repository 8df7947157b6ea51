"""Measures and limits the total ink of a CMYK picture. A press cannot dry more than MOST_INK."""

from collections.abc import Iterator
from math import ceil

from PIL import Image, ImageChops, ImageMath

MOST_INK = 240  # percent
_ROUNDING = 12  # of 255: the ink that decoding at a smaller size may add


def most_ink(picture: Image.Image, inverted: bool = False) -> int:
    """The highest total of any pixel, in percent."""
    strips = (ImageChops.invert(each) if inverted else each for each in strips_of(picture, 256))
    most = max(_total_ink(strip).getextrema()[1] for strip in strips)
    return round(float(most) * 100 / 255)  # type: ignore[arg-type]


def within_ink_limit(picture: Image.Image) -> Image.Image:
    """Takes back what rounding has added to pixels that were at the limit."""
    excess = ImageMath.lambda_eval(
        lambda v: v["total"] - MOST_INK * 255 // 100, total=_total_ink(picture)
    ).convert("L")
    # At the limit, at least three inks are in use.
    share = excess.point(lambda over: ceil(over / 3) if over <= _ROUNDING else 0)
    return ImageChops.subtract(picture, Image.merge("CMYK", [share] * 4))


def _total_ink(picture: Image.Image) -> Image.Image:
    c, m, y, k = picture.split()
    total: Image.Image = ImageMath.lambda_eval(
        lambda v: v["c"] + v["m"] + v["y"] + v["k"], c=c, m=m, y=y, k=k
    )
    return total


def strips_of(picture: Image.Image, rows: int) -> Iterator[Image.Image]:
    """The picture in strips of this many rows, from the top."""
    for top in range(0, picture.height, rows):
        yield picture.crop((0, top, picture.width, min(top + rows, picture.height)))
