"""Converts a press file's pictures to CMYK or grey within the ink limit, and stores each once."""

import zlib
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from tempfile import TemporaryFile
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Name
from PIL import Image, ImageChops

from playaid.press.colour_table import ColourTable
from playaid.press.embedded import StoredImage
from playaid.press.ink_limit import is_over_limit, lightened
from playaid.press.ink_meter import InkMeter
from playaid.press.separation import Separation
from playaid.press.spooling import Spool

_SMALL = 100_000  # pixels
_FEW_COLOURS = 1024
_QUALITIES = 90, 97
_MOST_WAITING = 3  # pictures, whose pixels take much memory


class _Encoded(NamedTuple):
    """A picture as a PDF stores it."""

    size: tuple[int, int]
    mode: str
    data: bytes
    jpeg: bool = False
    inverted: bool = False
    stencil: bytes = b""

    @classmethod
    def of_jpeg(cls, image: StoredImage) -> "_Encoded":
        return cls(image.size, image.mode, image.data, jpeg=True, inverted=image.inverted)


class PressPictures:
    """Converts pictures in `threads`, into a spool. A name stands for one picture in every job."""

    def __init__(self, spool: Spool, separation: Separation, threads: Executor) -> None:
        self._spool, self._separation, self._threads = spool, separation, threads
        self.meter = InkMeter()
        self._waiting: dict[str, Future[_Encoded]] = {}
        self._stored: dict[str, Any] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._stored or name in self._waiting

    def __getitem__(self, name: str) -> Any:
        """Return the picture as an image of the spool's PDF, waiting for it if need be."""
        if name in self._waiting:
            self._store(name)
        return self._stored[name]

    def add(self, name: str, picture: Image.Image, stencil: Image.Image | None = None) -> None:
        """Starts to convert a picture. It will not print where its `stencil` is white."""
        table = self._separation.table if picture.mode == "RGB" and not _is_grey(picture) else None
        self._queue(name, partial(_converted, picture, table, stencil, self.meter))

    def add_image(self, name: str, image: Any) -> None:
        """Adds an opaque image of another PDF. A JPEG that is fit for the press is not touched."""
        stored = StoredImage.of(image)
        if stored.packing == "jpeg" and (
            stored.mode == "L" or (stored.mode == "CMYK" and not self.meter.ink_if_over(stored))
        ):
            self._queue(name, partial(_Encoded.of_jpeg, stored))
        else:
            self.add(name, stored.pixels())

    def _queue(self, name: str, convert: Callable[[], _Encoded]) -> None:
        if len(self._waiting) >= _MOST_WAITING:
            self._store(next(iter(self._waiting)))
        self._waiting[name] = self._threads.submit(convert)

    def _store(self, name: str) -> None:
        self._stored[name] = _image(self._spool, self._waiting.pop(name).result())


def _is_grey(picture: Image.Image) -> bool:
    """Whether every pixel of an RGB picture is grey. A few of them usually show that it is not."""

    def grey(part: Image.Image) -> bool:
        red, *others = part.split()
        return not any(ImageChops.difference(red, other).getbbox() for other in others)

    return grey(picture.resize((16, 16), Image.Resampling.NEAREST)) and grey(picture)


def _converted(
    picture: Image.Image,
    table: ColourTable | None,
    stencil: Image.Image | None,
    meter: InkMeter,
) -> _Encoded:
    """Encode the picture in inks: by `table` if it is in colour, and in black if it is grey."""
    if table:
        # Icons and flat drawings would show a JPEG's faults, and are small without them.
        drawing = picture.width * picture.height < _SMALL or picture.getcolors(_FEW_COLOURS)
        inks = table.in_inks(picture)
        encoded = (None if drawing else _as_jpeg(inks, meter)) or _without_loss(inks)
    elif picture.mode == "CMYK":
        encoded = _without_loss(lightened(picture) if is_over_limit(picture) else picture)
    else:
        encoded = _without_loss(picture.convert("L"))
    return encoded._replace(stencil=zlib.compress(stencil.tobytes()) if stencil else b"")


def _as_jpeg(inks: Image.Image, meter: InkMeter) -> _Encoded | None:
    """Encode the picture as a JPEG, or return None if that takes it over the ink limit."""
    for quality in _QUALITIES:
        # Pillow lets other threads run only while it writes to a real file.
        with TemporaryFile() as file:
            inks.save(file, "JPEG", quality=quality, subsampling=0)
            file.seek(0)
            jpeg = StoredImage(inks.mode, inks.size, file.read(), "jpeg", inverted=True)
        if not meter.ink_if_over(jpeg):
            return _Encoded.of_jpeg(jpeg)
    return None


def _without_loss(inks: Image.Image) -> _Encoded:
    return _Encoded(inks.size, inks.mode, zlib.compress(inks.tobytes(), 3))


def _image(spool: Spool, picture: _Encoded) -> Any:
    width, height = picture.size
    common = {"Type": Name.XObject, "Subtype": Name.Image, "Width": width, "Height": height}
    compression = Name.DCTDecode if picture.jpeg else Name.FlateDecode
    image = spool.stream(picture.data, compression, BitsPerComponent=8, **common)
    image.ColorSpace = Name.DeviceCMYK if picture.mode == "CMYK" else Name.DeviceGray
    if picture.inverted:
        image.Decode = pikepdf.Array([1, 0] * len(picture.mode))
    if picture.stencil:
        image.Mask = spool.stream(
            picture.stencil, Name.FlateDecode, ImageMask=True, BitsPerComponent=1, **common
        )
    return image
