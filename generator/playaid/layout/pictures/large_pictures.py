"""Embeds pictures in place of WeasyPrint, so that large ones can be scaled down.

Layout needs only a picture's size. Its pixels are read when it is painted. By then its printed size
is known, whatever a theme has done, and a large picture is scaled down to that.
"""

import hashlib
import io
import re
import zlib
from collections.abc import Callable
from functools import lru_cache
from math import ceil, hypot
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from PIL import Image

from playaid.layout.pictures import scaling
from playaid.layout.pictures.jpeg_files import printable_jpeg
from playaid.layout.pictures.png_slices import check_rows, png_rows
from playaid.layout.pictures.scaling import in_srgb, needs_converting
from playaid.press.ink_limit import within_ink_limit

_LARGE = 4_000_000  # pixels. A card at 600 dpi has fewer.
_PIXELS_A_POINT = 302 / 72  # A press wants 300 dpi.
_MOST_FACTOR = 100  # Beyond this factor, Pillow's averages are inexact.
# A background is painted separately, before its enlargement is known, so it keeps more pixels.
_HEADROOM = 1.5
_SCALE_IN_NAME = re.compile(r"-by\d+-")
_COLOUR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_OURS = (*scaling.JPEGS, "PNG", "WEBP")

PictureSource = Path | bytes


class LargePicture:
    """Takes the place of WeasyPrint's RasterImage. `images` is the module that defines that.

    `fail` is called if the file turns out to be damaged.
    """

    def __init__(
        self,
        source: PictureSource,
        header: Image.Image,
        url: str,
        images: Any,
        fail: Callable[[], None],
    ) -> None:
        self._source, self._images, self._fail = source, images, fail
        self._name = hashlib.md5(url.encode(), usedforsecurity=False).hexdigest()
        self._photo, self._turn = header.format in scaling.JPEGS, scaling.orientation(header)
        self._width, self._height = header.size[:: -1 if self._turn > 4 else 1]
        self._most_factor = _MOST_FACTOR if self._width * self._height > _LARGE else 1
        changed = self._turn > 1 or header.has_transparency_data or needs_converting(header)
        self._plain = (self._photo or header.format == "PNG") and not changed
        self._scaled: dict[int, Any] = {}
        self.ratio = self._width / self._height
        self.mode = "RGBA" if header.has_transparency_data else "RGB"

    def get_intrinsic_size(self, resolution: float, _: float) -> tuple[float, float, float]:
        return self._width / resolution, self._height / resolution, self.ratio

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        """Paint the picture, scaled down to its printed size. WeasyPrint calls this."""
        a, b, c, d, *_ = stream.ctm.values
        density = _PIXELS_A_POINT * (_HEADROOM if "BBox" in stream.extra else 1)
        across, down = abs(width) * hypot(a, b) * density, abs(height) * hypot(c, d) * density
        spare = min(self._width / max(1, ceil(across)), self._height / max(1, ceil(down)))
        factor = max(1, min(int(spare), self._most_factor))
        try:
            if factor not in self._scaled:
                self._scaled[factor] = self._reduced_by(factor)
        except (OSError, SyntaxError, ValueError, zlib.error):
            self._fail()
        else:
            self._images.RasterImage.draw(self._scaled[factor], stream, width, height, style)

    def _reduced_by(self, factor: int) -> Any:
        """Return an image that WeasyPrint can embed, with each side `factor` times shorter."""
        name = f"{self._name}-by{factor}-"
        with _opened(self._source) as file:
            content = self._as_it_is(file) if factor == 1 and self._plain else None
            if content is None:
                file.seek(0)
                version = hashlib.file_digest(file, "sha256").digest()  # type: ignore[call-overload]
                content = _scaled(self._source, version, factor, self._photo)
        if isinstance(content, _Pixels):
            return _ExactImage(name, content, self._images.pydyf)
        return self._images.RasterImage(Image.open(io.BytesIO(content)), name, content)

    def _as_it_is(self, file: BinaryIO) -> "bytes | _Pixels | None":
        """Return the file's own compressed pixels, if a PDF can hold them."""
        if self._photo:
            return printable_jpeg(file.read())
        if not (rows := png_rows(file)):
            return None
        header = Image.open(file)
        check_rows(file, header.mode, header.size)
        return _Pixels(header.mode, header.size, rows)


class _Pixels(NamedTuple):
    """Holds a losslessly compressed picture: raw bytes for CMYK, and PNG rows otherwise."""

    mode: str
    size: tuple[int, int]
    compressed: bytes
    opacity: "_Pixels | None" = None

    @classmethod
    def of(cls, picture: Image.Image) -> "_Pixels":
        if picture.mode == "CMYK":
            return cls("CMYK", picture.size, zlib.compress(within_ink_limit(picture).tobytes()))
        mode = picture.mode.removesuffix("A")
        picture.convert(mode).save(png := io.BytesIO(), "PNG", compress_level=3)
        opacity = cls.of(picture.getchannel("A")) if mode != picture.mode else None
        return cls(mode, picture.size, png_rows(png) or b"", opacity)


class _ExactImage:
    """Gives WeasyPrint an image to embed unchanged.

    WeasyPrint would otherwise turn CMYK into a JPEG, and slowly compress a PNG again in every job.
    """

    _dpi = None

    def __init__(self, name: str, pixels: _Pixels, pydyf: Any) -> None:
        self.id, self._pixels, self._pydyf = name, pixels, pydyf
        self.width, self.height = pixels.size

    def get_x_object(self, interpolate: bool, _: float) -> Any:
        return self._stream(self._pixels, interpolate)

    def _stream(self, pixels: _Pixels, interpolate: bool) -> Any:
        entries: dict[str, Any] = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
        entries |= {"Width": self.width, "Height": self.height, "Filter": "/FlateDecode"}
        entries |= {
            "ColorSpace": _COLOUR_SPACES[pixels.mode],
            "Interpolate": str(interpolate).lower(),
        }
        if pixels.mode != "CMYK":
            rows = {"Predictor": 15, "Columns": self.width, "Colors": len(pixels.mode)}
            entries["DecodeParms"] = self._pydyf.Dictionary(rows)
        if pixels.opacity:
            entries["SMask"] = self._stream(pixels.opacity, interpolate)
        return self._pydyf.Stream([pixels.compressed], entries)


class ImageCache(dict[str, Any]):
    """Acts as WeasyPrint's image cache, in order to hand it a LargePicture for an address."""

    def __init__(self, find: Callable[[str], LargePicture | None]) -> None:
        super().__init__()
        self._find = find

    def __contains__(self, url: object) -> bool:
        if not super().__contains__(url) and (picture := self._find(str(url))):
            self[str(url)] = picture
        return super().__contains__(url)


def header_if_large(source: PictureSource) -> Image.Image | None:
    """Return the picture's size and format if we must embed it ourselves, or else None.

    That is a large picture, one with a colour profile, which WeasyPrint would ignore, a JPEG, which
    it would save too coarsely if it must be turned, or a PNG, over which it is slow.
    """
    try:
        with _opened(source) as file, Image.open(file) as header:
            large = header.width * header.height > _LARGE
            ours = large or header.format in _OURS or needs_converting(header)
            return header if ours and header.format != "EPS" else None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None  # The fault is reported when the layout engine asks for the picture.


def unscaled_name(name: str) -> str:
    """Return what an image in a PDF would be called if the layout engine had embedded it."""
    return _SCALE_IN_NAME.sub("", name)


@lru_cache(maxsize=16)
def _scaled(source: PictureSource, version: bytes, factor: int, photo: bool) -> bytes | _Pixels:
    """Return the picture scaled down. It is cached by `version`, as a logo is in every job."""
    with _opened(source) as file:
        profile = Image.open(file).info.get("icc_profile") or b""
        small = in_srgb(scaling.scaled_down(file, factor), profile)
    return (scaling.as_jpeg(small) if photo else None) or _Pixels.of(small)


def _opened(source: PictureSource) -> BinaryIO:
    return io.BytesIO(source) if isinstance(source, bytes) else source.open("rb")
