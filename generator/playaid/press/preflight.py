"""Checks a finished press file as it was saved. It trusts nothing of what made it."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Name

from playaid.pdf.pdfium import PdfiumFile
from playaid.press.embedded import StoredImage
from playaid.press.ink_meter import InkMeter
from playaid.press.preflight_content import ContentChecker, Finding

_EIGHTH = 9  # pt: the bleed, and the safe zone
_THREADS, _AT_ONCE = 2, 8  # for reading images
_PAGES_AT_ONCE = 100
_SLACK = 0.05  # pt
_CONDITIONS = ("CGATS TR 001",)  # from the ICC's registry, so no profile need be embedded
_FILTERS = {"/FlateDecode", "/DCTDecode", "/CCITTFaxDecode", "/RunLengthDecode"}
_FORBIDDEN = {
    "/AcroForm": "a form",
    "/Annots": "annotations",
    "/AA": "actions",
    "/OpenAction": "actions",
    "/JavaScript": "a script",
    "/EmbeddedFiles": "attached files",
    "/OCProperties": "layers",
    "/OPI": "a stand-in for an image",
    "/Alternates": "alternative images",
    "/Ref": "a reference to another file",
}


def preflight(
    path: Path, has_page_bleed: bool = True, meter: InkMeter | None = None
) -> list[Finding]:
    """Return the file's faults. One that many pages share is reported once.

    The pages must have 1/8 in of bleed, or none without `has_page_bleed`. A `meter` that has
    seen the same images saves decoding them again.
    """
    with pikepdf.open(path) as pdf:
        found = [Finding("standard", message) for message in (*_identity(pdf), *_objects(pdf))]
        checker, seen = ContentChecker(_heavy_images(pdf, meter or InkMeter())), set()
        for number, (page, drawn) in enumerate(_with_pdfium(pdf, path), 1):
            on_page = list(_boxes(page, _EIGHTH if has_page_bleed else 0))
            # A deck's backs are all one page.
            parts = page.obj.get("/Contents"), page.obj.get("/Resources")
            shared = all(part is not None and part.is_indirect for part in parts)
            key = tuple(part.objgen for part in parts if part is not None) if shared else number
            if key not in seen:
                seen.add(key)
                on_page += [*checker.page(page), *_safe_zone(page, drawn, number - 1)]
            found += [finding._replace(page=number) for finding in on_page]
    firsts: dict[Finding, Finding] = {}
    for finding in found:
        firsts.setdefault(finding._replace(page=0), finding)
    return list(firsts.values())


def _with_pdfium(pdf: pikepdf.Pdf, path: Path) -> Iterator[tuple[pikepdf.Page, PdfiumFile]]:
    """Yield each page with the file open in PDFium, reopened often as that keeps every image."""
    pages = list(pdf.pages)
    for at in range(0, len(pages), _PAGES_AT_ONCE):
        with PdfiumFile(path) as drawn:
            yield from ((page, drawn) for page in pages[at : at + _PAGES_AT_ONCE])


def _identity(pdf: pikepdf.Pdf) -> Iterator[str]:
    """Yield what is wrong with the file's version, properties and output intent."""
    info: Any = pdf.trailer.get("/Info", {})
    if pdf.pdf_version > "1.4":
        yield f"it is PDF {pdf.pdf_version}, and PDF/X-1a:2003 ends at 1.4"
    if str(info.get("/GTS_PDFXVersion")) != "PDF/X-1a:2003":
        yield "it does not say that it is PDF/X-1a:2003"
    for key in ("Title", "CreationDate", "ModDate"):
        if not str(info.get(f"/{key}", "")):
            yield f"it has no {key}"
    if info.get("/Trapped") not in (Name("/True"), Name("/False")):
        yield "it does not say whether it is Trapped"
    if "/ID" not in pdf.trailer:
        yield "it has no ID"
    if pdf.is_encrypted:
        yield "it is encrypted"
    intents: Any = pdf.Root.get("/OutputIntents", ())
    named = [
        (str(intent.get("/OutputConditionIdentifier")) in _CONDITIONS and "/RegistryName" in intent)
        or ("/Info" in intent and intent.get("/DestOutputProfile", {}).get("/N") == 4)
        for intent in intents
        if intent.get("/S") == Name.GTS_PDFX
    ]
    if named != [True]:
        yield "it has no output intent that names a registered printing condition or has a profile"


def _objects(pdf: pikepdf.Pdf) -> Iterator[str]:
    """Yield each feature in the file that PDF/X-1a forbids."""
    for thing in pdf.objects:
        if not isinstance(thing, pikepdf.Dictionary | pikepdf.Stream):
            continue
        names = thing.get("/Names")
        keys = {*thing.keys(), *(names.keys() if isinstance(names, pikepdf.Dictionary) else ())}
        yield from (f"it has {what}" for key, what in _FORBIDDEN.items() if key in keys)
        if isinstance(thing, pikepdf.Stream):
            if thing.get("/Type") in (Name.ObjStm, Name.XRef):
                yield "it has object streams, which PDF 1.4 lacks"
            filters: Any = thing.get("/Filter", pikepdf.Array())
            for name in filters if isinstance(filters, pikepdf.Array) else [filters]:
                if str(name) not in _FILTERS:
                    yield f"it is compressed with {str(name)[1:]}"


def _heavy_images(pdf: pikepdf.Pdf, meter: InkMeter) -> dict[tuple[int, int], int]:
    """Return the highest total ink of each image that is over the limit, by object number."""
    streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
    images = [each for each in streams if each.get("/ColorSpace") == Name.DeviceCMYK]
    inks: list[int] = []
    with ThreadPoolExecutor(_THREADS) as threads:
        for at in range(0, len(images), _AT_ONCE):
            inks += threads.map(meter.ink_if_over, map(StoredImage.of, images[at : at + _AT_ONCE]))
    return {image.objgen: ink for image, ink in zip(images, inks, strict=True) if ink}


def _boxes(page: pikepdf.Page, bleed: float) -> Iterator[Finding]:
    """Yield what is wrong with the page's trim and bleed, which should be `bleed` pt."""
    if "/TrimBox" not in page.obj or "/BleedBox" not in page.obj or "/ArtBox" in page.obj:
        yield Finding("boxes", "a page needs a TrimBox and a BleedBox, and no ArtBox")
        return
    if any(abs(gap - bleed) > _SLACK for gap in _gaps(page.bleedbox, page.trimbox)):
        yield Finding("boxes", f"the bleed is not {'1/8 in' if bleed else 'nil'} all round")
    if min(*_gaps(page.mediabox, page.bleedbox), *_gaps(page.cropbox, page.bleedbox)) < -_SLACK:
        yield Finding("boxes", "the bleed runs off the page")


def _gaps(outer: Any, inner: Any) -> list[float]:
    """Return how far one box lies inside another, on each of its four sides."""
    return [(float(inner[at]) - float(outer[at])) * (1 if at < 2 else -1) for at in range(4)]


def _safe_zone(page: pikepdf.Page, drawn: PdfiumFile, index: int) -> list[Finding]:
    """Report the first text on the page that is too near the cut."""
    trim = [float(edge) for edge in page.trimbox.as_list()]
    words = drawn.first_text_where(index, lambda run: min(_gaps(trim, run)) < _EIGHTH - _SLACK)
    if words is None:
        return []
    message = f"the text `{words[:40]}` is within 1/8 in (3.2 mm) of the cut; move it inwards"
    return [Finding("safe zone", message)]
