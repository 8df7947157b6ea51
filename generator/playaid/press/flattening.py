"""Rids a page of transparency, which PDF/X-1a forbids, without changing how it looks.

Half-clear text, and a half-clear shape on one plain colour, take the solid colour that they seem to
have. Other clear things become a patch: an opaque picture of them and of what lies beneath, cut to
their outline by a stencil. Whatever is painted over a patch or beside it stays as it was.
"""

from dataclasses import dataclass, replace
from typing import Protocol

import pikepdf
from PIL import Image, ImageStat

from playaid.digest import digest
from playaid.press.display_list import marks_of
from playaid.press.mark_painter import SMALL, Frames, MarkPainter, PixelGrid, cropped
from playaid.press.marks import Bounds, Mark, painting
from playaid.press.page_resources import PageResources
from playaid.press.rasterising import resource_dictionary

_EVEN = 64  # of 255: a veil whose opacity varies by less than this tints text with one colour


class Pictures(Protocol):
    """Where patches are kept, by a name that is the same for the same patch."""

    def __contains__(self, name: str) -> bool: ...

    def add(self, name: str, picture: Image.Image, stencil: Image.Image | None) -> None: ...


@dataclass
class _Layer:
    """A mark, or several that will be one patch."""

    marks: list[Mark]
    area: Bounds
    pixels: Image.Image | None = None  # a patch's, once it is painted

    @property
    def is_clear(self) -> bool:
        return any(mark.is_clear for mark in self.marks)


def flatten(page: pikepdf.Page, source: PageResources, pictures: Pictures, frames: Frames) -> None:
    """Rewrites the page in place. It shows its patches by name, and `pictures` gets them."""
    painter = MarkPainter(Bounds(*map(float, page.mediabox.as_list())), source, frames)
    flattener = _Flattener(painter, source, pictures)
    content, resources = painting(flattener.opaque(marks_of(page, source)), source)
    page.obj.Contents = source.pdf.make_stream(content)
    page.obj.Resources = resource_dictionary(resources)


class _Flattener:
    """Flattens the marks of one page."""

    def __init__(self, painter: MarkPainter, source: PageResources, pictures: Pictures) -> None:
        self._painter, self._source, self._pictures = painter, source, pictures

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
                mark = self._solid(mark, self._beneath(beneath, self._painter.grid(mark.area)))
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
            if all(not marks[n].is_clear or _is_icon(marks[n]) for n in over):
                continue
            if tinted := self._seen_through(text, [marks[n] for n in over]):
                marks.insert(over[-1] + 1, tinted)
                del marks[at]
        return marks

    def _seen_through(self, text: Mark, over: list[Mark]) -> Mark | None:
        """The text in the colour that it seems to have. None if it is bare, or partly hidden."""
        grid = self._painter.grid(text.area)
        veil = self._painter.painted(over, grid)
        if not veil.getbbox():
            return None
        letters = self._painter.painted([text], grid).getchannel("A")
        least, most = ImageStat.Stat(veil, letters).extrema[3]
        if not 0 < most < min(least + _EVEN, 255):
            return None
        tinted = Image.new("RGB", veil.size, self._painter.colour(text))
        tinted.paste(veil, mask=veil)
        return _coloured(text, ImageStat.Stat(tinted, letters).mean)

    def _solid_on_plain(self, mark: Mark, layers: list[_Layer]) -> Mark:
        """A half-clear shape as a solid one, if it lies on one plain colour. Else as it is."""
        beneath = [layer for layer in layers if layer.area.overlaps(mark.area)]
        if any(layer.is_clear or layer.marks[0].kind != "shape" for layer in beneath):
            return mark
        pixels = self._beneath(beneath, self._painter.grid(mark.area))
        outline = self._painter.painted([mark], self._painter.grid(mark.area)).getchannel("A")
        # Its very edge is left out, as it may share that with the edge of what it lies on.
        inside = outline.point(lambda level: 255 * (level >= 250 * mark.opacity))
        found = ImageStat.Stat(pixels, inside if inside.getbbox() else None)
        if max(found.stddev) > 2 or any(high - low > 128 for low, high in found.extrema):
            return mark
        return self._solid(mark, Image.new("RGB", (1, 1), tuple(found.median)))

    def _solid(self, mark: Mark, beneath: Image.Image) -> Mark:
        """The mark in the colour that it seems to have, on average, over these pixels."""
        pairs = zip(self._painter.colour(mark), ImageStat.Stat(beneath).mean, strict=True)
        return _coloured(
            mark, [own * mark.opacity + old * (1 - mark.opacity) for own, old in pairs]
        )

    def _patch(self, layer: _Layer, earlier: list[_Layer]) -> Mark:
        """The picture that takes a clear layer's place. An equal one is painted only once."""
        # An icon's edges are seen beside the sharp edges of letters.
        grid = self._painter.grid(layer.area, 2 if layer.area.size < SMALL else 1)
        beneath = [each for each in earlier if each.area.overlaps(grid.area)]
        under, _ = painting((mark for each in beneath for mark in each.marks), self._source)
        name = f"/f{digest(str(grid), under, painting(layer.marks, self._source)[0])[:32]}"
        if name not in self._pictures:
            own = self._painter.painted(layer.marks, grid)
            opacity = own.getchannel("A")
            least = ImageStat.Stat(opacity).extrema[0][0]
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

    def _beneath(self, layers: list[_Layer], grid: PixelGrid) -> Image.Image:
        """The paper with these layers on it, as RGB. A patch among them is not painted again."""
        pixels = Image.new("RGB", grid.size, "white")
        marks: list[Mark] = []
        for layer in layers:
            if layer.pixels and layer.area.joined(grid.area) == layer.area:
                pixels, marks = cropped(layer.pixels, layer.area, grid), []
            elif layer.area.overlaps(grid.area):
                marks += layer.marks
        if marks:
            painted = self._painter.painted(marks, grid)
            pixels.paste(painted, mask=painted)
        return pixels


def _add(layers: list[_Layer], mark: Mark) -> None:
    """Puts a clear mark in with the pixels right beneath it, and any other in a layer of its own.

    So art, frame and panel make one picture. Icons stay apart, as they differ from card to card.
    """
    nearest = (layer for layer in reversed(layers) if layer.area.overlaps(mark.area))
    below = next(nearest, None) if mark.is_clear else None
    if (
        below
        and (below.is_clear or below.marks[0].kind == "picture")
        and not (_is_icon(mark) and below.area.size >= SMALL)
    ):
        below.marks.append(mark)
        below.area = below.area.joined(mark.area)
    else:
        layers.append(_Layer([mark], mark.area))


def _is_icon(mark: Mark) -> bool:
    return mark.kind == "picture" and mark.area.size < SMALL


def _coloured(mark: Mark, rgb: list[float]) -> Mark:
    """The mark in a solid colour, whose channels are from 0 to 255."""
    channels = b"%.4f %.4f %.4f" % tuple(channel / 255 for channel in rgb)
    operator = b"RG" if mark.is_stroke else b"rg"
    return replace(mark, colour=b"%b %b" % (channels, operator), opacity=1)
