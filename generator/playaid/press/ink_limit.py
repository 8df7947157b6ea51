"""Measures and limits the total ink of a CMYK picture. A press cannot dry more than MOST_INK."""

from collections.abc import Iterator, Sequence
from math import ceil

from PIL import Image, ImageChops, ImageMath

MOST_INK = 240  # percent
PICTURE_INK = (MOST_INK - 15) / 100  # what we mix at most, as JPEG compression adds a little
_ROWS = 256  # worked on at a time, so that a large picture takes little more memory
_ROUNDING = 12  # of 255: the ink that decoding at a smaller size may add


def most_ink(picture: Image.Image) -> int:
    """Return the highest total ink of any pixel, in percent."""
    most = max(_total_ink(strip).getextrema()[1] for strip in strips_of(picture, _ROWS))
    return round(float(most) * 100 / 255)  # type: ignore[arg-type]


def is_over_limit(picture: Image.Image) -> bool:
    """Whether any pixel takes more than MOST_INK."""
    return any(
        _is_near_limit(strip) and most_ink(strip) > MOST_INK for strip in strips_of(picture, _ROWS)
    )


def _is_near_limit(picture: Image.Image) -> bool:
    """Judge by the mean of each pixel's inks, which is far quicker to find than their total."""
    inks = Image.frombuffer("L", (4 * picture.width, picture.height), picture.tobytes())
    mean = inks.reduce((4, 1))  # Unlike ImageChops, this lets other threads run.
    return bool(mean.getextrema()[1] >= MOST_INK * 255 // 400)  # type: ignore[operator]


def lightened(picture: Image.Image) -> Image.Image:
    """Takes cyan, magenta and yellow out of each pixel that is over the limit, in proportion."""
    limited = Image.new("CMYK", picture.size)
    for at, strip in enumerate(strips_of(picture, _ROWS)):
        c, m, y, k = strip.split()
        share = ImageMath.lambda_eval(
            lambda v: (MOST_INK * 255 // 100 - v["k"]) * 255 / (v["total"] - v["k"] + 1),
            total=_total_ink(strip),
            k=k,
        ).convert("L")
        colours = (ImageChops.multiply(ink, share) for ink in (c, m, y))
        limited.paste(Image.merge("CMYK", [*colours, k]), (0, _ROWS * at))
    return limited


def limited(colours: Sequence[float], black: float) -> list[float]:
    """Return four inks from 0 to 1, with the first three lightened to keep within PICTURE_INK."""
    share = min(1, (PICTURE_INK - black) / (sum(colours) or 1))
    return [*(ink * share for ink in colours), black]


def is_rich_grey(inks: Sequence[float]) -> bool:
    """Whether four inks, from 0 to 1, make a black or a grey that is not in black ink alone."""
    colours = inks[:3]
    balanced = min(colours) > 0 and round(max(colours) - min(colours), 3) <= 0.2
    return any(colours) and (balanced or inks[3] >= 0.95)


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
    """Yield the picture in strips of this many rows, from the top."""
    for top in range(0, picture.height, rows):
        yield picture.crop((0, top, picture.width, min(top + rows, picture.height)))
