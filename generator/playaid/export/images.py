"""The `images` target: every face and page as a 300 dpi PNG, with its bleed."""

import io
from collections.abc import Iterator
from dataclasses import replace

import pypdfium2
from PIL import Image

from playaid.export.file_names import numbered
from playaid.export.interface import Export, ExportFile, ExportRequest
from playaid.export.pieces import Piece, folder_export, lay_out
from playaid.messages import counted
from playaid.pdf.imposition import BLEED

DPI = 300


def export(request: ExportRequest) -> Export:
    """A PNG for each card, back and page."""
    pieces = lay_out(request)
    made = folder_export(request, pieces, _files(pieces), _advice(pieces))
    return replace(made, counted_as="image")  # there may be hundreds


def _files(pieces: list[Piece]) -> Iterator[ExportFile]:
    for piece in pieces:
        for number, picture in enumerate(pictures(piece.pdfs), 1):
            yield ExportFile(f"{numbered(piece.name, number, piece.pages)}.png", png(picture, DPI))
        for picture in pictures([piece.back] if piece.back else []):
            yield ExportFile(f"{piece.name}-back.png", png(picture, DPI))


def _advice(pieces: list[Piece]) -> list[str]:
    lines = []
    for piece in pieces:
        first, last = (f"{numbered(piece.name, n, piece.pages)}.png" for n in (1, piece.pages))
        names = first if piece.pages == 1 else f"{first} to {last}"
        if piece.back:
            size = " x ".join(str(round((side + 2 * BLEED) / 25.4 * DPI)) for side in piece.size)
            cards = counted(piece.pages, "card")
            lines.append(f"{names}: {cards}, {size} px. Their back is {piece.name}-back.png.")
        else:
            lines.append(f"{names}: {counted(piece.pages, 'page')}.")
    return [*lines, f"All are RGB at {DPI} dpi, with 1/8 in of bleed: upload them uncropped."]


def pictures(pdfs: list[bytes], size: tuple[int, int] | None = None) -> Iterator[Image.Image]:
    """Draws each page in turn, at `size` in pixels or else at 300 dpi."""
    for content in pdfs:
        with pypdfium2.PdfDocument(content) as document:
            for page in document:
                width, height = size or (round(side / 72 * DPI) for side in page.get_size())
                # The library's own render() rounds sizes up, and vendors count the pixels.
                bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
                picture = bitmap.to_pil()
                bitmap.close()
                page.close()
                yield picture


def png(picture: Image.Image, dpi: int | None = None) -> bytes:
    output = io.BytesIO()
    picture.save(output, "PNG", compress_level=3, dpi=(dpi, dpi) if dpi else None)
    return output.getvalue()
