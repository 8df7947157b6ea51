"""Reads a PNG a few rows at a time. The imaging library would hold all its pixels at once."""

import struct
import zlib
from collections.abc import Iterator
from typing import BinaryIO

from PIL import Image

_SIGNATURE = 8  # bytes
_BLOCK = 1 << 16
_FILTERS = 5  # A row is stored in one of this many ways.
# This maps bit depth and colour type to Pillow's raw mode and the bytes in a pixel.
_LAYOUTS = {
    (8, 0): ("L", 1),
    (8, 2): ("RGB", 3),
    (8, 4): ("LA", 2),
    (8, 6): ("RGBA", 4),
    (16, 2): ("RGB;16B", 6),
    (16, 6): ("RGBA;16B", 8),
}


def png_slices(file: BinaryIO, picture: Image.Image, rows: int) -> Iterator[Image.Image] | None:
    """Return the picture in slices of `rows` rows, or None if it is interlaced or compact."""
    file.seek(_SIGNATURE + 16)
    depth, colours, _, _, interlaced = file.read(5)
    if interlaced or (depth, colours) not in _LAYOUTS:
        return None
    return _slices(file, picture, rows, *_LAYOUTS[depth, colours])


def png_rows(file: BinaryIO) -> bytes | None:
    """Return a PNG's compressed rows, if a PDF can take them as they are: 8-bit grey or RGB."""
    file.seek(_SIGNATURE + 16)
    depth, colours, _, _, interlaced = file.read(5)
    if interlaced or (depth, colours) not in ((8, 0), (8, 2)):
        return None
    return b"".join(_compressed(file))


def check_rows(file: BinaryIO, mode: str, size: tuple[int, int]) -> None:
    """Raise if the rows that `png_rows` gives cannot be decoded. This is quicker than trying."""
    stride = 1 + size[0] * len(mode)
    for data in _inflated(file, size[1], 1 + _BLOCK // stride, stride):
        if max(data[::stride]) >= _FILTERS:
            raise OSError("the picture is damaged")


def _slices(
    file: BinaryIO, picture: Image.Image, rows: int, layout: str, pixel: int
) -> Iterator[Image.Image]:
    """Decodes the file slice by slice. `layout` is Pillow's raw mode, of `pixel` bytes a pixel."""
    width, stride = picture.width, 1 + picture.width * pixel
    # A row is stored as its difference from the one above, so each slice starts with that one.
    above = bytes(stride)
    for own in _inflated(file, picture.height, rows, stride):
        data, height = above + own, 1 + len(own) // stride
        part = Image.frombytes(picture.mode, (width, height), zlib.compress(data, 0), "zip", layout)
        last = part.crop((0, height - 1, width, height)).tobytes()
        # Pillow keeps the upper 8 of 16 bits, and those never depend on the lower 8.
        row = bytearray(stride)
        row[1 :: (stride - 1) // len(last)] = last
        above = bytes(row)
        part = part.crop((0, 1, width, height))
        part.info = picture.info
        yield part


def _inflated(file: BinaryIO, height: int, rows: int, stride: int) -> Iterator[bytearray]:
    """Yield `rows` stored rows at a time. Each has `stride` bytes, and starts with its filter."""
    blocks, inflater = _compressed(file), zlib.decompressobj()
    for top in range(0, height, rows):
        data = bytearray()
        while lacking := min(rows, height - top) * stride - len(data):
            block = inflater.unconsumed_tail or next(blocks, b"")
            if not (more := inflater.decompress(block, lacking)) and not block:
                raise OSError("the picture is cut short")
            data += more
        yield data


def _compressed(file: BinaryIO) -> Iterator[bytes]:
    """Yield the file's compressed pixels, a block at a time. Raise if a checksum is wrong."""
    file.seek(_SIGNATURE)
    while len(head := file.read(8)) == 8:
        length, kind = struct.unpack(">I4s", head)
        start, checksum = file.tell(), zlib.crc32(kind)
        if kind == b"IDAT":
            for done in range(0, length, _BLOCK):
                block = file.read(min(_BLOCK, length - done))
                checksum = zlib.crc32(block, checksum)
                yield block
            if file.read(4) != checksum.to_bytes(4):
                raise OSError("the picture is damaged")
        file.seek(start + length + 4)
