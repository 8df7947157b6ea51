"""Makes a PDF whose pages are composed of the pages of other PDFs, each moved into place."""

import io
from functools import lru_cache
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

from playaid.pdf.drawing import MM
from playaid.pdf.imposition import Size
from playaid.pdf.merging import as_form, page_hash
from playaid.pdf.shared_resources import CUTTING

_MOST_OPEN = 20


class Cutting(NamedTuple):
    """One page of a PDF, counted from 0, and how far to move it, in pt."""

    pdf: bytes
    page: int
    right: float
    up: float


class _Source(NamedTuple):
    pdf: pikepdf.Pdf  # its pages last only as long as it does
    pages: list[tuple[pikepdf.Page, str]]


class PasteUp:
    """Composes PDFs, and keeps its latest sources open, as several results may use each."""

    def __init__(self) -> None:
        self._source = lru_cache(maxsize=_MOST_OPEN)(_named_pages)

    def pdf(self, size: Size, bleed: float, pages: list[list[Cutting]]) -> bytes:
        """Return a PDF of pages of `size` in mm, with boxes as the layout engine would set them."""
        pdf, forms = pikepdf.new(), {}
        trim = [0, 0, round(size[0] * MM, 6), round(size[1] * MM, 6)]
        edges = (0 - bleed, 0 - bleed, size[0] + bleed, size[1] + bleed)
        media = [round(edge * MM, 6) for edge in edges]
        for cuttings in pages:
            named, steps = {}, []
            for cutting in cuttings:
                page, name = self._source(cutting.pdf).pages[cutting.page]
                if name not in forms:
                    forms[name] = as_form(pdf, page)
                named[name] = forms[name]
                steps.append(f"q 1 0 0 1 {cutting.right:.3f} {cutting.up:.3f} cm {name} Do Q")
            made = Dictionary(
                Type=Name.Page,
                MediaBox=media,
                BleedBox=media,
                TrimBox=trim,
                Resources=pdf.make_indirect(Dictionary(XObject=Dictionary(named))),
                Contents=pdf.make_stream("\n".join(steps).encode()),
            )
            pdf.pages.append(pikepdf.Page(pdf.make_indirect(made)))
        pdf.save(output := io.BytesIO(), deterministic_id=True, compress_streams=True)
        return output.getvalue()


def _named_pages(content: bytes) -> _Source:
    """Open a PDF and name each page by its hash, so the hash of a page that uses it covers it."""
    source = pikepdf.open(io.BytesIO(content))
    return _Source(source, [(page, CUTTING + page_hash(page)) for page in source.pages])
