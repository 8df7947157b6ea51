"""Rids a page of transparency, which PDF/X-1a forbids, without changing how it looks.

Half-clear text, and a half-clear shape on one plain colour, take the solid colour that they seem to
have. Other clear things become a patch: an opaque picture of them and of what lies beneath, cut to
their outline by a stencil. Whatever is painted over a patch or beside it stays as it was.
"""

from dataclasses import dataclass, replace
from math import ceil, floor
from typing import NamedTuple, Protocol

import pikepdf
from PIL import Image, ImageStat

from playaid.digest import digest
from playaid.pdf.display_list import Area, Mark, marks_of, painting
from playaid.pdf.page_resources import PageResources
from playaid.pdf.rasterising import rasterised, resource_dictionary

_PIXELS_A_POINT = 300 / 72
_SMALL = 72 * 72  # square points; a patch under this, such as an icon, gets twice the resolution
_EVEN = 64  # of 255: a veil whose opacity varies by less than this tints text with one colour


class Pictures(Protocol):
    """Where patches are kept, by a name that is the same for the same patch."""

    def __contains__(self, name: str) -> bool: ...

    def add(self, name: str, picture: Image.Image, stencil: Image.Image | None) -> None: ...


@dataclass
class _Layer:
    """A mark, or several that will be one patch."""

    marks: list[Mark]
    area: Area
    pixels: Image.Image | None = None  # a patch's, once it is painted

    @property
    def is_clear(self) -> bool:
        return any(mark.is_clear for mark in self.marks)


class _Grid(NamedTuple):
    """The pixels that cover an area."""

    area: Area
    size: tuple[int, int]


def flatten(page: pikepdf.Page, source: PageResources, pictures: Pictures) -> None:
    """Rewrites the page in place. It shows its patches by name, and `pictures` gets them."""
    flattener = _Flattener(Area(*map(float, page.mediabox.as_list())), source, pictures)
    content, resources = painting(flattener.opaque(marks_of(page, source)), source)
    page.obj.Contents = source.pdf.make_stream(content)
    page.obj.Resources = resource_dictionary(resources)


class _Flattener:
    """Flattens the marks of one page."""

    def __init__(self, page: Area, source: PageResources, pictures: Pictures) -> None:
        self._page, self._source, self._pictures = page, source, pictures

    def opaque(self, marks: list[Mark]) -> list[Mark]:
        """Marks that look like these, and none of which is clear."""
        layers: list[_Layer] = []
        marks = self._with_text_unveiled(marks)
        for at, mark in enumerate(marks):
            if mark.is_clear and mark.kind == "shape":
                mark = self._solid_on_plain(mark, layers)
            elif mark.is_clear and mark.kind == "text":
                end = next((n for n in range(at) if marks[n] is mark.group), at)
                beneath = [_Layer([each], each.area) for each in marks[:end]]
                mark = self._solid(mark, self._beneath(beneath, self._grid(mark.area)))
            _add(layers, mark)
        return [
            mark
            for at, layer in enumerate(layers)
            for mark in ([self._patch(layer, layers[:at])] if layer.is_clear else layer.marks)
        ]

    def _with_text_unveiled(self, marks: list[Mark]) -> list[Mark]:
        """Moves text from under an even, half-clear veil to above it, tinted as the veil tints it.

        It would otherwise become pixels of the veil's patch.
        """
        marks = list(marks)
        for at in reversed(range(len(marks))):
            text = marks[at]
            if text.kind != "text" or text.is_clear:
                continue
            over = [n for n in range(at + 1, len(marks)) if marks[n].area.overlaps(text.area)]
            over = [n for n in over if marks[n].kind != "text"]
            if not any(marks[n].is_clear for n in over):
                continue
            veil = self._painted([marks[n] for n in over], self._grid(text.area))
            least, most = _range(veil.getchannel("A"))
            if most and most - least < _EVEN and most < 255:
                tinted = Image.new("RGB", veil.size, self._rgb(text))
                tinted.paste(veil, mask=veil)
                marks.insert(over[-1] + 1, _coloured(text, ImageStat.Stat(tinted).mean))
                del marks[at]
        return marks

    def _solid_on_plain(self, mark: Mark, layers: list[_Layer]) -> Mark:
        """A half-clear shape as a solid one, if it lies on one plain colour. Else as it is."""
        beneath = [layer for layer in layers if layer.area.overlaps(mark.area)]
        if any(layer.is_clear or layer.marks[0].kind != "shape" for layer in beneath):
            return mark
        pixels = self._beneath(beneath, self._grid(mark.area))
        outline = self._painted([mark], self._grid(mark.area)).getchannel("A")
        # Its very edge is left out, as it may share that with the edge of what it lies on.
        inside = outline.point(lambda level: 255 * (level >= 250 * mark.opacity))
        found = ImageStat.Stat(pixels, inside if inside.getbbox() else None)
        if max(found.stddev) > 2 or any(high - low > 128 for low, high in found.extrema):
            return mark
        return self._solid(mark, Image.new("RGB", (1, 1), tuple(found.median)))

    def _solid(self, mark: Mark, beneath: Image.Image) -> Mark:
        """The mark in the colour that it seems to have, on average, over these pixels."""
        pairs = zip(self._rgb(mark), ImageStat.Stat(beneath).mean, strict=True)
        return _coloured(
            mark, [own * mark.opacity + old * (1 - mark.opacity) for own, old in pairs]
        )

    def _rgb(self, mark: Mark) -> tuple[int, ...]:
        """The mark's own colour, in whatever space it is given."""
        spaces = {key: each for key, each in mark.resources.items() if key[0] == "/ColorSpace"}
        paint = b"S" if mark.is_stroke else b"f"
        swatch = b"%b 9 w -1 -1 3 3 re %b" % (mark.colour, paint)
        return tuple(rasterised(swatch, spaces, (0, 0, 1, 1), (1, 1)).tobytes()[:3])

    def _patch(self, layer: _Layer, earlier: list[_Layer]) -> Mark:
        """The picture that takes a clear layer's place. An equal one is painted only once."""
        grid = self._grid(layer.area, 2 if layer.area.size < _SMALL else 1)
        beneath = [each for each in earlier if each.area.overlaps(grid.area)]
        under, _ = painting((mark for each in beneath for mark in each.marks), self._source)
        name = f"/f{digest(str(grid), under, painting(layer.marks, self._source)[0])[:32]}"
        if name not in self._pictures:
            own = self._painted(layer.marks, grid)
            opacity = own.getchannel("A")
            least, _ = _range(opacity)
            if least == 255:
                pixels = own.convert("RGB")
            else:
                pixels = self._beneath(beneath, grid)
                pixels.paste(own, mask=own)
            stencil = None if least else opacity.point(lambda level: 255 * (level == 0), "1")
            self._pictures.add(name, pixels, stencil)
            layer.pixels, layer.area = pixels, grid.area
        left, bottom, right, top = grid.area
        place = b"%f 0 0 %f %f %f cm" % (right - left, top - bottom, left, bottom)
        stand_in = {("/XObject", name): pikepdf.Dictionary()}
        return Mark("picture", grid.area, place, f"{name} Do".encode(), stand_in)

    def _beneath(self, layers: list[_Layer], grid: _Grid) -> Image.Image:
        """The paper with these layers on it, as RGB. A patch among them is not painted again."""
        pixels = Image.new("RGB", grid.size, "white")
        marks: list[Mark] = []
        for layer in layers:
            if layer.pixels and layer.area.joined(grid.area) == layer.area:
                pixels, marks = _cropped(layer.pixels, layer.area, grid), []
            elif layer.area.overlaps(grid.area):
                marks += layer.marks
        if marks:
            painted = self._painted(marks, grid)
            pixels.paste(painted, mask=painted)
        return pixels

    def _painted(self, marks: list[Mark], grid: _Grid) -> Image.Image:
        return rasterised(*painting(marks, self._source), *grid)

    def _grid(self, area: Area, fineness: int = 1) -> _Grid:
        """The whole pixels that cover the area, of a grid that all the page's patches share."""
        edges, counts = [], []
        for axis in (0, 1):
            start, length = self._page[axis], self._page[axis + 2] - self._page[axis]
            pixel = length / ceil(round(length * _PIXELS_A_POINT, 2))
            first = floor(round((area[axis] - start) / pixel, 2))
            last = max(first + 1, ceil(round((area[axis + 2] - start) / pixel, 2)))
            edges.append((start + first * pixel, start + last * pixel))
            counts.append((last - first) * fineness)
        (left, right), (bottom, top) = edges
        return _Grid(Area(left, bottom, right, top), (counts[0], counts[1]))


def _add(layers: list[_Layer], mark: Mark) -> None:
    """Puts a clear mark in with the pixels right beneath it, and any other in a layer of its own.

    So art, frame and panel make one picture. Icons stay apart, as they differ from card to card.
    """
    nearest = (layer for layer in reversed(layers) if layer.area.overlaps(mark.area))
    below = next(nearest, None) if mark.is_clear else None
    if below and (below.is_clear or below.marks[0].kind == "picture"):
        icon = mark.kind == "picture" and mark.area.size < _SMALL <= below.area.size
        if not icon:
            below.marks.append(mark)
            below.area = below.area.joined(mark.area)
            return
    layers.append(_Layer([mark], mark.area))


def _coloured(mark: Mark, rgb: list[float]) -> Mark:
    """The mark in a solid colour, whose channels are from 0 to 255."""
    channels = b"%.4f %.4f %.4f" % tuple(channel / 255 for channel in rgb)
    operator = b"RG" if mark.is_stroke else b"rg"
    return replace(mark, colour=b"%b %b" % (channels, operator), opacity=1)


def _cropped(pixels: Image.Image, area: Area, grid: _Grid) -> Image.Image:
    """The part of a picture of `area` that lies in the grid, at the grid's resolution."""
    across = pixels.width / (area.right - area.left)
    down = pixels.height / (area.top - area.bottom)
    left, right = (round((x - area.left) * across) for x in (grid.area.left, grid.area.right))
    top, bottom = (round((area.top - y) * down) for y in (grid.area.top, grid.area.bottom))
    return pixels.resize(grid.size, Image.Resampling.BILINEAR, (left, top, right, bottom))


def _range(channel: Image.Image) -> tuple[int, int]:
    """The lowest and the highest level of a channel."""
    least, most = channel.getextrema()
    assert isinstance(least, int) and isinstance(most, int)
    return least, most
