"""Turns a job's PDF grey: text, drawings, gradients and photographs."""

import io
import re
import zlib

import pikepdf
from pikepdf import Name

from playaid.pdf.recolouring import recolour_gradient
from playaid.typography.colours import lightness

# As WeasyPrint sets a colour: on a line of its own, straight after any choice of its space. Finding
# these is ten times as quick as parsing every instruction. A pattern's own drawing is turned grey.
_COLOUR = re.compile(rb"\n(?:(/\S+) (?:cs|CS)\n)?([-\d. ]+) (rg|RG|k|K|scn|SCN)(?=\n|$)")


def in_grey(content: bytes) -> bytes:
    """Return the PDF with every colour replaced by a grey of the same lightness."""
    with pikepdf.open(io.BytesIO(content)) as pdf:
        drawings = [page.obj.Contents for page in pdf.pages]
        for each in pdf.objects:
            if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == Name.Image:
                _image(each)
            elif isinstance(each, pikepdf.Stream) and "/BBox" in each:
                drawings.append(each)
            elif isinstance(each, pikepdf.Dictionary) and "/ShadingType" in each:
                each.ColorSpace = Name.DeviceGray
                recolour_gradient(each.Function, lambda channels: [lightness(channels)])
        for drawing in drawings:
            drawing.write(_COLOUR.sub(_grey_instruction, b"\n" + drawing.read_bytes()))
        output = io.BytesIO()
        pdf.save(output, deterministic_id=True)
    return output.getvalue()


def _grey_instruction(colour: re.Match[bytes]) -> bytes:
    space, channels = colour[1] or b"", [float(each) for each in colour[2].split()]
    grey = channels[0] / 100 if space.startswith(b"/lab") else lightness(channels)
    return b"\n%.4f %s" % (grey, b"G" if colour[3].isupper() else b"g")


def _image(image: pikepdf.Stream) -> None:
    """Turns an image grey in place, and keeps its transparency."""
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
