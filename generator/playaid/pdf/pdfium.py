"""Draws pages and reads their text with PDFium. No other module may import pypdfium2.

PDFium crashes if two threads are inside it at once, even on different documents. So every call
here holds one lock, and closes all that it opened before letting go: an object left to the
garbage collector would call PDFium later, from any thread. Only plain values are returned.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image

Rectangle = tuple[float, float, float, float]  # left, bottom, right and top, in points

_LOCK = threading.RLock()


class UnreadablePdfError(Exception):
    """PDFium cannot open the file, or one of its pages."""


class PdfiumFile:
    """An open PDF, for use in a `with` block. Pages are counted from 0.

    The lock is held for one call at a time, so a long export does not hold up a preview.
    """

    def __init__(self, source: bytes | Path, *, forms: bool = False) -> None:
        """With `forms`, `picture` also draws what the form's fields hold."""
        with _locked():
            self._document = pypdfium2.PdfDocument(source)
            if forms:
                self._document.init_forms()

    def __enter__(self) -> "PdfiumFile":
        return self

    def __exit__(self, *_: object) -> None:
        with _locked():
            self._document.close()

    def page_sizes(self) -> list[tuple[float, float]]:
        """Return the width and height of every page, in points."""
        with _locked():
            return [self._document.get_page_size(index) for index in range(len(self._document))]

    def picture(self, index: int, scale: float) -> Image.Image:
        """Draw a page as a viewer shows it, with `scale` pixels to the point."""
        with self._page(index) as page, closing(page.render(scale=scale)) as bitmap:
            picture: Image.Image = bitmap.to_pil()
        return picture

    def exact_picture(
        self, index: int, pixels: tuple[int, int], *, transparent: bool = False
    ) -> Image.Image:
        """Draw a page's content at exactly this size: as RGB on white, or else as RGBA.

        The library's own `render` rounds sizes up, and vendors count the pixels.
        """
        raw = pypdfium2.raw
        mode = raw.FPDFBitmap_BGRA if transparent else raw.FPDFBitmap_BGR
        with (
            self._page(index) as page,
            # In Pillow's order of channels, so that it need not copy a picture with opacity.
            closing(pypdfium2.PdfBitmap.new_native(*pixels, mode, rev_byteorder=True)) as bitmap,
        ):
            if not transparent:
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            picture: Image.Image = bitmap.to_pil()
        return picture

    def text(self, index: int) -> str:
        """Return the text of a page, with single spaces between its words."""
        with self._page(index) as page, closing(page.get_textpage()) as text:
            return " ".join(text.get_text_range().split())

    def first_text_where(self, index: int, test: Callable[[Rectangle], bool]) -> str | None:
        """Return the first run of text on a page whose rectangle passes `test`, if any does."""
        with self._page(index) as page, closing(page.get_textpage()) as text:
            runs: Iterable[Rectangle] = map(text.get_rect, range(text.count_rects()))
            found = next(filter(test, runs), None)
            return None if found is None else " ".join(text.get_text_bounded(*found).split())

    @contextmanager
    def _page(self, index: int) -> Iterator[Any]:
        with _locked(), closing(self._document[index]) as page:
            yield page


@contextmanager
def _locked() -> Iterator[None]:
    with _LOCK:
        try:
            yield
        except pypdfium2.PdfiumError as error:
            raise UnreadablePdfError(str(error)) from None
