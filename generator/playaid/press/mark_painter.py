"""Paints marks as pixels, on a grid of 300 dpi that covers their page."""

from collections import OrderedDict
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from playaid.press.marks import Bounds, Mark, painting
from playaid.press.page_resources import PageResources
from playaid.press.rasterising import rasterised

SMALL = 72 * 72  # square points: an icon is smaller, and a frame larger
_PIXELS_A_POINT = 300 / 72
_KEPT_PIXELS = 10_000_000  # ten frames of poker cards


class PixelGrid(NamedTuple):
    """The pixels that cover an area."""

    area: Bounds
    size: tuple[int, int]


# Large, partly clear pictures as they were last painted. Every card of a deck may have the same.
Frames = OrderedDict[tuple[bytes, PixelGrid], Image.Image]


class MarkPainter:
    """Paints the marks of one page, whose area is `page`."""

    def __init__(self, page: Bounds, source: PageResources, frames: Frames) -> None:
        self._page, self._source, self._frames = page, source, frames

    def grid(self, area: Bounds, fineness: int = 1) -> PixelGrid:
        """The whole pixels that cover the area, each cut into `fineness` parts a side."""
        edges, counts = [], []
        for axis in (0, 1):
            start, length = self._page[axis], self._page[axis + 2] - self._page[axis]
            pixel = length / ceil(round(length * _PIXELS_A_POINT, 2))
            first = floor(round((area[axis] - start) / pixel, 2))
            last = max(first + 1, ceil(round((area[axis + 2] - start) / pixel, 2)))
            edges.append((start + first * pixel, start + last * pixel))
            counts.append((last - first) * fineness)
        (left, right), (bottom, top) = edges
        return PixelGrid(Bounds(left, bottom, right, top), (counts[0], counts[1]))

    def painted(self, marks: list[Mark], grid: PixelGrid) -> Image.Image:
        """The marks as RGBA, clear wherever they paint nothing."""
        sheets = []
        for are_frames, run in groupby(marks, _is_frame):
            if are_frames:
                sheets += [self._frame(mark, grid) for mark in run]
            else:
                sheets.append(rasterised(*painting(run, self._source), *grid))
        pixels, *above = sheets
        for sheet in above:
            pixels = Image.alpha_composite(pixels, sheet)
        return pixels

    def colour(self, mark: Mark) -> tuple[int, ...]:
        """The mark's own colour as RGB, in whatever space it is given."""
        spaces = {key: each for key, each in mark.resources.items() if key[0] == "/ColorSpace"}
        swatch = b"%b 9 w -1 -1 3 3 re %b" % (mark.colour, b"S" if mark.is_stroke else b"f")
        return tuple(rasterised(swatch, spaces, (0, 0, 1, 1), (1, 1)).tobytes()[:3])

    def _frame(self, mark: Mark, grid: PixelGrid) -> Image.Image:
        (content, resources), own, frames = (
            painting([mark], self._source),
            self.grid(mark.area),
            self._frames,
        )
        pixels = frames.pop((content, own), None) or rasterised(content, resources, *own)
        while sum(each.width * each.height for each in frames.values()) > _KEPT_PIXELS:
            frames.popitem(last=False)
        frames[content, own] = pixels
        return cropped(pixels, own.area, grid)


def cropped(pixels: Image.Image, area: Bounds, grid: PixelGrid) -> Image.Image:
    """The part of a picture of `area` that lies in the grid, at the grid's resolution."""
    across = pixels.width / (area.right - area.left)
    down = pixels.height / (area.top - area.bottom)
    left, right = (round((x - area.left) * across) for x in (grid.area.left, grid.area.right))
    top, bottom = (round((area.top - y) * down) for y in (grid.area.top, grid.area.bottom))
    part = pixels.crop((left, top, right, bottom))
    return part if part.size == grid.size else part.resize(grid.size, Image.Resampling.BILINEAR)


def _is_frame(mark: Mark) -> bool:
    return mark.kind == "picture" and mark.is_clear and mark.area.size >= SMALL
