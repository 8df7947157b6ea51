"""Rids a page of transparency, which PDF/X-1a forbids, without changing how it looks.

Half-clear text, and a half-clear shape on one plain colour, take the solid colour that they seem to
have. Other clear things become a patch: an opaque picture of them and of what lies beneath, cut to
their outline by a stencil. Whatever is painted over a patch or beside it stays as it was.
"""

from collections import OrderedDict
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple, Protocol

import pikepdf
from PIL import Image, ImageChops, ImageStat

from playaid.digest import digest
from playaid.press.display_list import Bounds, PaintedObject, paint_instructions, painted_objects
from playaid.press.page_resources import PageResources
from playaid.press.rasterising import rasterised, resource_dictionary

_SMALL = 72 * 72  # square points: an icon is smaller, and a frame larger
_PIXELS_A_POINT = 300 / 72
_KEPT_PIXELS = 10_000_000  # ten frames of poker cards
_EVEN = 64  # of 255: a veil whose opacity varies by less than this tints text with one colour


class PixelGrid(NamedTuple):
    """The pixels that cover an area."""

    area: Bounds
    size: tuple[int, int]


# Large, partly clear pictures as they were last painted. Every card of a deck may have the same.
FrameCache = OrderedDict[tuple[bytes, PixelGrid], Image.Image]


class _Rasteriser:
    """Paints a page's objects as pixels, on a grid of 300 dpi that covers the area `page`."""

    def __init__(self, page: Bounds, source: PageResources, frames: FrameCache) -> None:
        self._page, self._source, self._frames = page, source, frames

    def grid(self, area: Bounds, fineness: int = 1) -> PixelGrid:
        """Return the whole pixels that cover the area, each cut into `fineness` parts a side."""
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

    def painted(self, items: list[PaintedObject], grid: PixelGrid) -> Image.Image:
        """Return the objects as an RGBA picture, clear wherever they paint nothing."""
        return reduce(Image.alpha_composite, self.layers(items, grid))

    def layers(self, items: list[PaintedObject], grid: PixelGrid) -> list[Image.Image]:
        """Return the objects as RGBA pictures, from the bottom up. Each frame is one of them."""
        layers = []
        for are_frames, run in groupby(items, _is_frame):
            if are_frames:
                layers += [self._frame(item, grid) for item in run]
            else:
                layers.append(rasterised(*paint_instructions(run, self._source), *grid))
        return layers

    def colour(self, item: PaintedObject) -> tuple[int, ...]:
        """Return an object's own colour as RGB, in whatever space it is given."""
        spaces = {key: each for key, each in item.resources.items() if key[0] == "/ColorSpace"}
        swatch = b"%b 9 w -1 -1 3 3 re %b" % (item.colour, b"S" if item.is_stroke else b"f")
        return tuple(rasterised(swatch, spaces, (0, 0, 1, 1), (1, 1)).tobytes()[:3])

    def _frame(self, item: PaintedObject, grid: PixelGrid) -> Image.Image:
        """Paint a large, partly clear picture, or take it from the cache of recent ones."""
        content, resources = paint_instructions([item], self._source)
        own, frames = self.grid(item.area), self._frames
        pixels = frames.pop((content, own), None) or rasterised(content, resources, *own)
        while sum(each.width * each.height for each in frames.values()) > _KEPT_PIXELS:
            frames.popitem(last=False)
        frames[content, own] = pixels
        return pixels if own == grid else _cropped(pixels, own.area, grid)


def _cropped(pixels: Image.Image, area: Bounds, grid: PixelGrid) -> Image.Image:
    """Return the part of a picture of `area` that lies in the grid, at the grid's resolution."""
    across = pixels.width / (area.right - area.left)
    down = pixels.height / (area.top - area.bottom)
    left, right = (round((x - area.left) * across) for x in (grid.area.left, grid.area.right))
    top, bottom = (round((area.top - y) * down) for y in (grid.area.top, grid.area.bottom))
    part = pixels.crop((left, top, right, bottom))
    return part if part.size == grid.size else part.resize(grid.size, Image.Resampling.BILINEAR)


def _is_frame(item: PaintedObject) -> bool:
    return item.kind == "picture" and item.is_clear and item.area.size >= _SMALL


class Pictures(Protocol):
    """A store of patches, in which equal patches have the same name."""

    def __contains__(self, name: str) -> bool: ...

    def add(self, name: str, picture: Image.Image, stencil: Image.Image | None) -> None: ...


@dataclass
class _ObjectGroup:
    """One painted object, or several that will become one patch."""

    items: list[PaintedObject]
    area: Bounds
    pixels: Image.Image | None = None  # a patch's, once it is painted

    @property
    def is_clear(self) -> bool:
        return any(item.is_clear for item in self.items)


def flatten(
    page: pikepdf.Page, source: PageResources, pictures: Pictures, frames: FrameCache
) -> None:
    """Rewrites the page in place. It shows its patches by name, and `pictures` gets them."""
    rasteriser = _Rasteriser(Bounds(*map(float, page.mediabox.as_list())), source, frames)
    flattener = _Flattener(rasteriser, source, pictures)
    content, resources = paint_instructions(flattener.opaque(painted_objects(page, source)), source)
    page.obj.Contents = source.pdf.make_stream(content)
    page.obj.Resources = resource_dictionary(resources)


class _Flattener:
    """Flattens the painted objects of one page."""

    def __init__(self, rasteriser: _Rasteriser, source: PageResources, pictures: Pictures) -> None:
        self._rasteriser, self._source, self._pictures = rasteriser, source, pictures

    def opaque(self, items: list[PaintedObject]) -> list[PaintedObject]:
        """Return opaque objects that look the same as these."""
        groups: list[_ObjectGroup] = []
        items = self._with_text_unveiled(items)
        for at, item in enumerate(items):
            if item.is_clear and item.kind == "shape":
                item = self._solid_on_plain(item, groups)
            elif item.is_clear and item.kind == "text":
                end = next((n for n in range(at) if items[n] is item.faded_with), at)
                beneath = [_ObjectGroup([each], each.area) for each in items[:end]]
                item = self._solid(item, self._beneath(beneath, self._rasteriser.grid(item.area)))
            _add(groups, item)
        return [
            item
            for at, group in enumerate(groups)
            for item in ([self._patch(group, groups[:at])] if group.is_clear else group.items)
        ]

    def _with_text_unveiled(self, items: list[PaintedObject]) -> list[PaintedObject]:
        """Move text from under an even, half-clear veil to above it, tinted by the veil.

        It would otherwise become pixels of the veil's patch.
        """
        items = list(items)
        for at in reversed(range(len(items))):
            text = items[at]
            if text.kind != "text" or text.is_clear:
                continue
            over = [n for n in range(at + 1, len(items)) if items[n].area.overlaps(text.area)]
            over = [n for n in over if items[n].kind != "text"]
            if all(not items[n].is_clear or _is_icon(items[n]) for n in over):
                continue
            if tinted := self._seen_through(text, [items[n] for n in over]):
                items.insert(over[-1] + 1, tinted)
                del items[at]
        return items

    def _seen_through(self, text: PaintedObject, over: list[PaintedObject]) -> PaintedObject | None:
        """Return the text tinted by what is `over` it, or None unless that is an even veil."""
        grid = self._rasteriser.grid(text.area)
        veil = self._rasteriser.painted(over, grid)
        if not veil.getbbox():
            return None
        letters = self._rasteriser.painted([text], grid).getchannel("A")
        least, most = ImageStat.Stat(veil, letters).extrema[3]
        if not 0 < most < min(least + _EVEN, 255):
            return None
        tinted = Image.new("RGB", veil.size, self._rasteriser.colour(text))
        tinted.paste(veil, mask=veil)
        return _coloured(text, ImageStat.Stat(tinted, letters).mean)

    def _solid_on_plain(self, item: PaintedObject, groups: list[_ObjectGroup]) -> PaintedObject:
        """Make a half-clear shape solid if it lies on one plain colour."""
        beneath = [group for group in groups if group.area.overlaps(item.area)]
        if any(group.is_clear or group.items[0].kind != "shape" for group in beneath):
            return item
        pixels = self._beneath(beneath, self._rasteriser.grid(item.area))
        outline = self._rasteriser.painted([item], self._rasteriser.grid(item.area)).getchannel("A")
        # Its very edge is left out, as it may share that with the edge of what it lies on.
        inside = outline.point(lambda level: 255 * (level >= 250 * item.opacity))
        found = ImageStat.Stat(pixels, inside if inside.getbbox() else None)
        if max(found.stddev) > 2 or any(high - low > 128 for low, high in found.extrema):
            return item
        return self._solid(item, Image.new("RGB", (1, 1), tuple(found.median)))

    def _solid(self, item: PaintedObject, beneath: Image.Image) -> PaintedObject:
        """Return the object in the colour that it seems to have, on average, over `beneath`."""
        pairs = zip(self._rasteriser.colour(item), ImageStat.Stat(beneath).mean, strict=True)
        return _coloured(
            item, [own * item.opacity + old * (1 - item.opacity) for own, old in pairs]
        )

    def _patch(self, group: _ObjectGroup, earlier: list[_ObjectGroup]) -> PaintedObject:
        """Return the picture that replaces a clear group. Equal ones are painted only once."""
        # An icon's edges are seen beside the sharp edges of letters.
        grid = self._rasteriser.grid(group.area, 2 if group.area.size < _SMALL else 1)
        beneath = [each for each in earlier if each.area.overlaps(grid.area)]
        under, _ = paint_instructions(
            (item for each in beneath for item in each.items), self._source
        )
        name = (
            f"/f{digest(str(grid), under, paint_instructions(group.items, self._source)[0])[:32]}"
        )
        if name not in self._pictures:
            layers = self._rasteriser.layers(group.items, grid)
            if _is_opaque(layers[0]):
                pixels, stencil = layers.pop(0).convert("RGB"), None
            else:
                pixels, stencil = self._beneath(beneath, grid), _stencil(layers)
            for layer in layers:
                pixels.paste(layer, mask=layer)
            self._pictures.add(name, pixels, stencil)
            group.pixels, group.area = pixels, grid.area
        left, bottom, right, top = grid.area
        place = b"%f 0 0 %f %f %f cm" % (right - left, top - bottom, left, bottom)
        stand_in = {("/XObject", name): pikepdf.Dictionary()}
        return PaintedObject("picture", grid.area, place, f"{name} Do".encode(), stand_in)

    def _beneath(self, groups: list[_ObjectGroup], grid: PixelGrid) -> Image.Image:
        """Return the paper with these groups on it, as RGB, reusing any patch's pixels."""
        pixels = Image.new("RGB", grid.size, "white")
        items: list[PaintedObject] = []
        for group in groups:
            if group.pixels and group.area.joined(grid.area) == group.area:
                pixels, items = _cropped(group.pixels, group.area, grid), []
            elif group.area.overlaps(grid.area):
                items += group.items
        if items:
            painted = self._rasteriser.painted(items, grid)
            pixels.paste(painted, mask=painted)
        return pixels


def _is_opaque(layer: Image.Image) -> bool:
    return not ImageChops.invert(layer.getchannel("A")).getbbox()


def _stencil(layers: list[Image.Image]) -> Image.Image | None:
    """Return a picture that is white where none of the layers paints, if there is such a place."""
    opacity = reduce(ImageChops.lighter, (layer.getchannel("A") for layer in layers))
    bare = opacity.point(lambda level: 255 * (level == 0), "1")
    return bare if bare.getbbox() else None


def _add(groups: list[_ObjectGroup], item: PaintedObject) -> None:
    """Add a clear object to the group of pixels right beneath it, or start a new group.

    So art, frame and panel make one picture. Icons stay apart, as they differ from card to card.
    """
    nearest = (group for group in reversed(groups) if group.area.overlaps(item.area))
    below = next(nearest, None) if item.is_clear else None
    if (
        below
        and (below.is_clear or below.items[0].kind == "picture")
        and not (_is_icon(item) and below.area.size >= _SMALL)
    ):
        below.items.append(item)
        below.area = below.area.joined(item.area)
    else:
        groups.append(_ObjectGroup([item], item.area))


def _is_icon(item: PaintedObject) -> bool:
    return item.kind == "picture" and item.area.size < _SMALL


def _coloured(item: PaintedObject, rgb: list[float]) -> PaintedObject:
    """Return the object in a solid colour, whose channels are from 0 to 255."""
    channels = b"%.4f %.4f %.4f" % tuple(channel / 255 for channel in rgb)
    operator = b"RG" if item.is_stroke else b"rg"
    return replace(item, colour=b"%b %b" % (channels, operator), opacity=1)
