"""Draws the pages of PDFs as pictures, for the targets that export PNG files."""

import io
from collections.abc import Iterator

from PIL import Image

from playaid.pdf.pdfium import PdfiumFile

DPI = 300


def pictures(pdfs: list[bytes], size: tuple[int, int] | None = None) -> Iterator[Image.Image]:
    """Draw each page in turn, at `size` in pixels or else at 300 dpi."""
    for content in pdfs:
        with PdfiumFile(content) as document:
            for index, (width, height) in enumerate(document.page_sizes()):
                at_dpi = round(width / 72 * DPI), round(height / 72 * DPI)
                yield document.exact_picture(index, size or at_dpi)


def png(picture: Image.Image, dpi: int | None = None) -> bytes:
    """Return the picture as a PNG file, which states `dpi` if that is given."""
    output = io.BytesIO()
    picture.save(output, "PNG", compress_level=3, dpi=(dpi, dpi) if dpi else None)
    return output.getvalue()
