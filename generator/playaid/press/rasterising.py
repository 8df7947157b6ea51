"""Has PDFium paint PDF instructions as pixels."""

import io
from collections.abc import Mapping
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image

from playaid.pdf.pdfium import PdfiumFile

# By kind and name, as in ("/Font", "/F1").
Resources = Mapping[tuple[str, str], Any]


def resource_dictionary(resources: Resources) -> Dictionary:
    """Return the resources as the dictionary that a page or a form holds."""
    kinds: dict[str, dict[str, Any]] = {}
    for (kind, name), thing in resources.items():
        kinds.setdefault(kind, {})[name] = thing
    return Dictionary(kinds)


def rasterised(
    content: bytes, resources: Resources, area: tuple[float, ...], size: tuple[int, int]
) -> Image.Image:
    """Return what the instructions paint in `area` (left, bottom, right, top), as RGBA."""
    pdf, output = pikepdf.new(), io.BytesIO()
    copies = {key: pdf.copy_foreign(thing) for key, thing in resources.items()}
    page = Dictionary(Type=Name.Page, MediaBox=list(area), Contents=pdf.make_stream(content))
    page.Resources = resource_dictionary(copies)
    pdf.pages.append(pikepdf.Page(pdf.make_indirect(page)))
    pdf.save(output, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    with PdfiumFile(output.getvalue()) as document:
        return document.exact_picture(0, size, transparent=True)


def on_paper(inks: Image.Image) -> Image.Image:
    """Return how a CMYK picture looks on coated paper, as RGB."""
    pdf = pikepdf.new()
    image = pdf.make_stream(inks.tobytes(), Width=inks.width, Height=inks.height)
    image.Subtype, image.ColorSpace, image.BitsPerComponent = Name.Image, Name.DeviceCMYK, 8
    content = b"%d 0 0 %d 0 0 cm /Inks Do" % inks.size
    area = (0, 0, *inks.size)
    return rasterised(content, {("/XObject", "/Inks"): image}, area, inks.size).convert("RGB")
