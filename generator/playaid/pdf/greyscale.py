"""Turns a job's PDF grey: text, drawings, gradients and photographs."""

import io
import re
import zlib
from collections.abc import Sequence
from typing import Any

import pikepdf
from pikepdf import Name

# The layout engine writes one instruction to a line.
_COLOUR = re.compile(
    rb"^(?:/(\S+) (?:cs|CS)\n)?((?:-?[\d.]+ ){3,4})(rg|RG|k|K|scn|SCN)$", re.MULTILINE
)


def in_grey(content: bytes) -> bytes:
    with pikepdf.open(io.BytesIO(content)) as pdf:
        drawings = [page.obj.Contents for page in pdf.pages]
        for each in pdf.objects:
            if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == Name.Image:
                _image(each)
            elif isinstance(each, pikepdf.Stream) and "/BBox" in each:
                drawings.append(each)
            elif isinstance(each, pikepdf.Dictionary) and "/ShadingType" in each:
                each.ColorSpace = Name.DeviceGray
                _gradient(each.Function)
        for drawing in drawings:
            drawing.write(_COLOUR.sub(_instruction, drawing.read_bytes()))
        output = io.BytesIO()
        pdf.save(output, deterministic_id=True)
    return output.getvalue()


def _grey(channels: Sequence[float]) -> float:
    if len(channels) == 1:
        return channels[0]
    if len(channels) == 4:
        channels = [(1 - ink) * (1 - channels[3]) for ink in channels[:3]]
    return round(0.299 * channels[0] + 0.587 * channels[1] + 0.114 * channels[2], 4)


def _instruction(match: re.Match[bytes]) -> bytes:
    space, numbers, operator = match.groups(b"")
    channels = [float(number) for number in numbers.split()]
    grey = channels[0] / 100 if space.startswith(b"lab") else _grey(channels)
    return b"%.4f %s" % (grey, b"G" if operator.isupper() else b"g")


def _gradient(function: Any) -> None:
    for part in function.get("/Functions", ()):
        _gradient(part)
    for end in ("/C0", "/C1"):
        if end in function:
            function[end] = [_grey([float(each) for each in function[end]])]


def _image(image: pikepdf.Stream) -> None:
    if image.get("/ColorSpace") == Name.DeviceGray:
        return
    mask = image.get("/SMask")
    if mask is not None:
        del image["/SMask"]
    pixels = pikepdf.PdfImage(image).as_pil_image().convert("L")
    if image.get("/Filter") == Name.DCTDecode:
        pixels.save(photo := io.BytesIO(), "JPEG", quality=92)
        image.write(photo.getvalue(), filter=Name.DCTDecode)
    else:
        image.write(zlib.compress(pixels.tobytes()), filter=Name.FlateDecode)
    image.ColorSpace, image.BitsPerComponent = Name.DeviceGray, 8
    if "/Decode" in image:
        del image["/Decode"]
    if mask is not None:
        image.SMask = mask
