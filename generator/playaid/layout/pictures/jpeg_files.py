"""Prepares a JPEG file to be embedded as it is."""

import io
import re

from PIL import Image, ImageFile

# These segments hold EXIF and XMP, Photoshop's data, and comments.
_METADATA = (0xE1, 0xED, 0xFE)
_SCAN, _END = b"\xff\xda", b"\xff\xd9"
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # any but the restarts that are part of a scan


def printable_jpeg(jpeg: bytes) -> bytes:
    """Return the same pixels without captions, file names or the place where a photo was taken.

    Raises OSError or SyntaxError if the file is damaged.
    """
    kept, at = [jpeg[:2]], 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at + 1 : at + 2] not in b"\xda\xff":
        end = _end_of_segment(jpeg, at)
        kept += [] if jpeg[at + 1] in _METADATA else [jpeg[at:end]]
        at = end
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns this on.
    with Image.open(io.BytesIO(_without_pixels(jpeg, at))) as picture:
        picture.draft(None, (1, 1))  # It is then read to its end without being fully decoded.
        picture.load()
    return b"".join([*kept, jpeg[at:]])


def _end_of_segment(jpeg: bytes, start: int) -> int:
    return start + 2 + int.from_bytes(jpeg[start + 2 : start + 4])


def _without_pixels(jpeg: bytes, scan: int) -> bytes:
    """Leave out the data of the scan that starts here, if it runs unbroken to the end marker.

    The decoder refuses only headers and markers, but spends most of its time on that data.
    """
    start = _end_of_segment(jpeg, scan)
    marker = _MARKER.search(jpeg, start) if jpeg.startswith(_SCAN, scan) else None
    return jpeg[:start] + _END if marker and marker[0] == _END else jpeg
