"""Builds one PDF/X-1a file out of finished pages."""

import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Dictionary, Name
from PIL import ImageCms

from playaid.press.cmyk import CmykConverter
from playaid.press.flattening import FrameCache, flatten
from playaid.press.page_resources import PageResources, resources_used
from playaid.press.preflight_content import Finding, coarse_images
from playaid.press.press_pictures import PressPictures
from playaid.press.separation import Separation
from playaid.press.spooling import Spool

# The standard demands dates, and the same pack must give the same bytes.
_DATE = "D:20000101000000Z"
_THREADS = 2  # for pictures, on which Pillow works outside Python's lock


class PressPage(NamedTuple):
    """A page that is flattened and in CMYK, which a file may hold any number of times."""

    entries: dict[str, Any]
    findings: list[Finding]  # faults that cannot be seen once it is flattened


class PressFile:
    """Builds a press file, keeping its pictures in `folder`. Use it in a `with` statement.

    `findings` has the faults of its pages that the preflight of the finished file cannot see.
    `meter` knows the ink of the pictures that it has measured.
    """

    def __init__(self, separation: Separation, folder: Path) -> None:
        self._pdf, self._profile = pikepdf.new(), separation.profile
        self._spool, self._threads = Spool(self._pdf, folder), ThreadPoolExecutor(_THREADS)
        self._pictures = PressPictures(self._spool, separation, self._threads)
        self._converter = CmykConverter(self._pdf, separation, self._pictures)
        self._frames = FrameCache()
        self.meter = self._pictures.meter
        self.findings: list[Finding] = []

    def __enter__(self) -> "PressFile":
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(cancel_futures=True)

    def converted(self, content: bytes) -> list[PressPage]:
        """Flatten the pages of a PDF and convert them to CMYK, ready for `add`."""
        source = pikepdf.open(io.BytesIO(content))
        resources = PageResources(source)
        findings = [self._prepare(page, resources) for page in source.pages]
        return [
            PressPage(self._converter.page(source, page), found)
            for page, found in zip(source.pages, findings, strict=True)
        ]

    def add(self, page: PressPage) -> None:
        self._pdf.pages.append(pikepdf.Page(self._pdf.make_indirect(Dictionary(page.entries))))
        self.findings += [each._replace(page=len(self._pdf.pages)) for each in page.findings]

    def save(self, title: str, path: Path, language: str = "en") -> None:
        self._pdf.Root.Lang = pikepdf.String(language)
        self._pdf.docinfo = self._pdf.make_indirect(_properties(title))
        self._pdf.Root.OutputIntents = pikepdf.Array([self._output_intent()])
        self._spool.save(path, "1.4")

    def _prepare(self, page: pikepdf.Page, resources: PageResources) -> list[Finding]:
        """Flattens the page if it needs that, and starts to convert its pictures."""
        findings = []
        if resources.has_transparency(page.obj):
            findings = coarse_images(page)
            flatten(page, resources, self._pictures, self._frames)
        for name, thing in resources_used(page.obj):
            if thing.get("/Subtype") == Name.Image and name not in self._pictures:
                self._pictures.add_image(name, thing)
        return findings

    def _output_intent(self) -> Dictionary:
        """Return the output intent, which names the printing condition for the inks."""
        intent = Dictionary(Type=Name.OutputIntent, S=Name.GTS_PDFX)
        if self._profile:
            described = ImageCms.getProfileDescription(io.BytesIO(self._profile)).strip()
            intent.OutputConditionIdentifier = "Custom"
            intent.OutputCondition = intent.Info = described or "The printer's profile"
            intent.DestOutputProfile = self._pdf.make_stream(self._profile, N=4)
        else:
            intent.OutputConditionIdentifier = "CGATS TR 001"
            intent.OutputCondition = "SWOP: web offset on coated paper"
            intent.Info, intent.RegistryName = "CGATS TR 001 (SWOP)", "http://www.color.org"
        return intent


def _properties(title: str) -> Dictionary:
    """Return the document properties that PDF/X-1a requires."""
    return Dictionary(
        Title=title,
        Creator="playaid",
        Producer="playaid",
        CreationDate=_DATE,
        ModDate=_DATE,
        Trapped=Name("/False"),
        GTS_PDFXVersion="PDF/X-1a:2003",
        GTS_PDFXConformance="PDF/X-1a:2003",
    )
