"""The pictures of a press file: each in CMYK or grey, within the ink limit, and stored once."""

import io
import zlib
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Name
from PIL import Image, ImageChops, ImageFilter

from playaid.pdf.embedded import StoredImage
from playaid.pdf.ink_limit import is_over_limit, lightened
from playaid.pdf.separation import Separation

_THREADS = 2  # Pillow works outside Python's lock
_SMALL = 100_000  # pixels
_FEW_COLOURS = 1024
_QUALITIES = 90, 97
_BATCH = 20_000_000  # bytes of finished pictures that may wait in memory


class _Encoded(NamedTuple):
    """A picture as a PDF stores it."""

    size: tuple[int, int]
    mode: str
    data: bytes
    jpeg: bool = False
    inverted: bool = False
    stencil: bytes = b""


class PressPictures(ExitStack):
    """Converts pictures for `pdf` in the background. A name stands for one picture in every job.

    They wait in files in `folder` until `pdf` is saved, as a large deck's would fill the memory.
    Those files are open until this is closed.
    """

    def __init__(self, pdf: pikepdf.Pdf, separation: Separation, folder: Path) -> None:
        super().__init__()
        self._pdf, self._separation, self._folder = pdf, separation, folder
        self._threads = self.enter_context(ThreadPoolExecutor(_THREADS))
        self._waiting: dict[str, Future[_Encoded]] = {}
        self._stored: dict[str, Any] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._stored or name in self._waiting

    def __getitem__(self, name: str) -> Any:
        """The picture as an image of the PDF. Waits for all that have been added."""
        if name in self._waiting:
            self._store()
        return self._stored[name]

    def add(self, name: str, picture: Image.Image, stencil: Image.Image | None = None) -> None:
        """Starts to convert a picture. It will not print where its `stencil` is white."""
        table = self._separation.table if picture.mode == "RGB" and not _is_grey(picture) else None
        wait(list(self._waiting.values())[: -_THREADS - 1])  # pixels take much memory
        self._waiting[name] = self._threads.submit(_converted, picture, table, stencil)
        if sum(len(each.result().data) for each in self._waiting.values() if each.done()) > _BATCH:
            self._store()

    def add_image(self, name: str, image: Any) -> None:
        """Adds an opaque image of another PDF. A JPEG that is fit for the press is not touched."""
        stored = StoredImage.of(image)
        pixels = stored.pixels()
        fit = pixels.mode == "L" or (pixels.mode == "CMYK" and not is_over_limit(pixels))
        if fit and stored.packing == "jpeg":
            same = _Encoded(stored.size, stored.mode, stored.data, True, stored.inverted)
            self._waiting[name] = Future()
            self._waiting[name].set_result(same)
        else:
            self.add(name, pixels)

    def _store(self) -> None:
        """Moves the waiting pictures to a file, from which the PDF reads them when it is saved."""
        path = self._folder / f"{len(self._stored)}.pdf"
        with pikepdf.new() as batch:
            images = [_image(batch, each.result()) for each in self._waiting.values()]
            batch.Root.Pictures = pikepdf.Array(images)
            batch.save(path, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        saved = self.enter_context(pikepdf.open(path)).Root.Pictures.as_list()
        self._stored.update(zip(self._waiting, map(self._pdf.copy_foreign, saved), strict=True))
        self._waiting = {}


def _is_grey(picture: Image.Image) -> bool:
    """Whether every pixel of an RGB picture is grey. A few of them usually show that it is not."""

    def grey(part: Image.Image) -> bool:
        red, *others = part.split()
        return not any(ImageChops.difference(red, other).getbbox() for other in others)

    return grey(picture.resize((16, 16), Image.Resampling.NEAREST)) and grey(picture)


def _converted(
    picture: Image.Image, table: ImageFilter.Color3DLUT | None, stencil: Image.Image | None
) -> _Encoded:
    """The picture in inks: by the table if it is in colour, and in black alone if it is grey."""
    if table:
        # Icons and flat drawings would show a JPEG's faults, and are small without them.
        drawing = picture.width * picture.height < _SMALL or picture.getcolors(_FEW_COLOURS)
        inks = picture.filter(table)
        encoded = (None if drawing else _as_jpeg(inks)) or _without_loss(inks)
    elif picture.mode == "CMYK":
        encoded = _without_loss(lightened(picture) if is_over_limit(picture) else picture)
    else:
        encoded = _without_loss(picture.convert("L"))
    return encoded._replace(stencil=zlib.compress(stencil.tobytes()) if stencil else b"")


def _as_jpeg(inks: Image.Image) -> _Encoded | None:
    """The picture as a JPEG, unless the faults of that take it over the ink limit."""
    for quality in _QUALITIES:
        inks.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0)
        if not is_over_limit(Image.open(file)):
            return _Encoded(inks.size, inks.mode, file.getvalue(), jpeg=True, inverted=True)
    return None


def _without_loss(inks: Image.Image) -> _Encoded:
    return _Encoded(inks.size, inks.mode, zlib.compress(inks.tobytes(), 3))


def _image(pdf: pikepdf.Pdf, picture: _Encoded) -> Any:
    width, height = picture.size
    common = {"Type": Name.XObject, "Subtype": Name.Image, "Width": width, "Height": height}
    image = pdf.make_stream(picture.data, BitsPerComponent=8, **common)
    image.Filter = Name.DCTDecode if picture.jpeg else Name.FlateDecode
    image.ColorSpace = Name.DeviceCMYK if picture.mode == "CMYK" else Name.DeviceGray
    if picture.inverted:
        image.Decode = pikepdf.Array([1, 0] * len(picture.mode))
    if picture.stencil:
        image.Mask = pdf.make_stream(picture.stencil, ImageMask=True, BitsPerComponent=1, **common)
        image.Mask.Filter = Name.FlateDecode
    return image
