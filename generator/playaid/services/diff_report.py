"""Writes a diff as a web page that shows each changed page before and after."""

import io
from pathlib import Path

import jinja2
from PIL import Image, ImageChops, ImageFilter

from playaid.errors import fault
from playaid.pdf.pdfium import PdfiumFile, UnreadablePdfError
from playaid.positions import Place
from playaid.services.comparing import PackChange, PagePair
from playaid.services.outputs import OutputFolder
from playaid.shipped import shipped

_SCALE = 1.4  # about 100 dpi
_MOST_PAGES = 24  # pictured for one aid
_HIGHLIGHT = (255, 226, 110)


def write_report(
    changed: list[PackChange], same: list[str], old: Path, new: Path, out: OutputFolder
) -> Path:
    """Add the web page and its pictures to `out`, and return the page's path."""
    pictures = {}
    for number, pack in enumerate(changed, 1):
        for aid in pack.aids:
            for pair in aid.pages[:_MOST_PAGES]:
                pages = [old / f"{pack.name}.pdf", new / f"{pack.name}.pdf"]
                pictures[pack.name, pair] = _save_pair(pages, pair, out, f"pack{number}")
    source = (shipped("templates") / "diff" / "report.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined).from_string(
        source
    )
    page = template.render(changed=changed, same=same, pictures=pictures, most=_MOST_PAGES)
    out.add("index.html", page.encode(errors="replace"))
    return out.folder / "index.html"


def _save_pair(
    pdfs: list[Path], pair: PagePair, out: OutputFolder, prefix: str
) -> list[str | None]:
    """Add pictures of the old page and the new to `out`, and return their names."""
    before, after = (
        _picture(pdf, page) if page else None for pdf, page in zip(pdfs, pair, strict=True)
    )
    if before and after and before.size == after.size:
        before, after = _highlighted(before, after), _highlighted(after, before)
    names: list[str | None] = []
    for side, picture, page in zip(("old", "new"), (before, after), pair, strict=True):
        names.append(f"{prefix}-{side}-{page}.png" if picture else None)
        if picture:
            content = io.BytesIO()
            picture.save(content, "PNG")
            out.add(f"{prefix}-{side}-{page}.png", content.getvalue())
    return names


def _picture(pdf: Path, page: int) -> Image.Image:
    try:
        with PdfiumFile(pdf, forms=True) as document:
            return document.picture(page - 1, _SCALE).convert("RGB")
    except UnreadablePdfError:
        raise fault(Place(str(pdf)), f"cannot draw page {page}; build the pack again") from None


def _highlighted(picture: Image.Image, other: Image.Image) -> Image.Image:
    """Return the picture with a yellow tint wherever it differs from `other`."""
    differs = ImageChops.difference(picture, other).convert("L").point(lambda v: 255 * (v > 24))
    near = differs.filter(ImageFilter.BoxBlur(5)).point(lambda v: 255 * (v > 0))
    tinted = ImageChops.multiply(picture, Image.new("RGB", picture.size, _HIGHLIGHT))
    return Image.composite(tinted, picture, near)
