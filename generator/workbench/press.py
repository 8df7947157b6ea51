"""PDFs and pictures of their pages, one at a time: neither library can be shared by threads."""

import io
import threading
from contextlib import closing
from dataclasses import dataclass

import pypdfium2

from generator.building.build import Request, print_home
from generator.packs.assembly import Assembled
from generator.printing.home import Printed
from generator.printing.jobs import digest
from generator.reading.pack import Pack

_TURN = threading.Lock()


@dataclass(frozen=True)
class Page:
    number: int
    key: str  # the same for as long as the page looks the same
    width: int
    height: int
    aid: str


def print_pack(pack: Pack, made: Assembled) -> Printed:
    with _TURN:
        return print_home(pack, made, Request())


def pages_of(printed: Printed) -> list[Page]:
    with _TURN, closing(pypdfium2.PdfDocument(printed.pdf)) as pdf:
        sizes = [pdf.get_page_size(index) for index in range(len(pdf))]
    aids = {n: aid for aid, (first, last) in printed.pages.items() for n in range(first, last + 1)}
    return [
        Page(n, digest(content, str(n)), round(width), round(height), aids.get(n, ""))
        for n, (content, (width, height)) in enumerate(
            zip(printed.page_hashes, sizes, strict=True), 1
        )
    ]


def picture(pdf_bytes: bytes, number: int, width: int) -> bytes:
    """A page as a PNG, `width` pixels across."""
    out = io.BytesIO()
    with _TURN, closing(pypdfium2.PdfDocument(pdf_bytes)) as pdf:
        pdf.init_forms()
        page = pdf[number - 1]
        with closing(page.render(scale=width / page.get_width())) as bitmap:
            bitmap.to_pil().save(out, "PNG", compress_level=1)
    return out.getvalue()
