"""HTML to pages to PDF: the one module that imports WeasyPrint."""

import contextlib
import io
import itertools
import logging
import mimetypes
import os
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.printing import resources
from generator.printing.errors import NO_PANGO, EndlessLayoutError
from generator.printing.jobs import Data, Job, Look, Rendered
from generator.printing.markup import Templates
from generator.printing.stretching import Area, Areas
from generator.reading.problems import NOWHERE, fault, shown

_PX = 25.4 / 96  # mm
_FEWEST_CHARACTERS_A_PAGE = 60  # of HTML
_NO_GLYPH = re.compile(r"\.notdef glyph .*\(U\+([0-9A-F]+)\)", re.DOTALL)
_OUR_FONTS = ("Playaid", "Fira Sans Condensed")
_SLOW_FONTS = "Install the harfbuzz-subset library to build faster."


class Page(NamedTuple):
    areas: Areas  # of the elements that have an id
    laid_out: Any


@cache
def load_weasyprint() -> Any:
    try:
        # Without Pango the import prints a banner, which must not mix with our output.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
            import weasyprint.text.fonts
    except OSError:
        raise fault(NOWHERE, NO_PANGO) from None
    return weasyprint


class _Listener(logging.Handler):
    """Turns what WeasyPrint logs into the job's problems and remarks."""

    def __init__(self, result: Rendered) -> None:
        super().__init__(logging.WARNING)
        self.result = result

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if glyph := _NO_GLYPH.match(message):
            self.result.missing.append(chr(int(glyph[1], 16)))
        elif "harfbuzz-subset" in message.lower():
            self.result.remarks.append(_SLOW_FONTS)
        elif image := re.match(r"Failed to load image at .*/images/\w+/([^'\"]*)", message):
            self.result.problems.append(
                f"cannot read the image {shown(image[1])}; save it as PNG, JPEG or SVG"
            )
        else:
            self.result.remarks.append(f"The layout engine warns: {message}")


class Engine:
    """Fonts, styles and templates, parsed once for many jobs. One job at a time."""

    def __init__(self, look: Look) -> None:
        weasyprint = load_weasyprint()
        self._theme = look.theme
        self._images: dict[str, Path] = {}
        self._templates = Templates(resources.template_source)
        self._fonts = weasyprint.text.fonts.FontConfiguration()
        self._fetcher = self._make_fetcher()
        self._start = self.result = Rendered()
        with self._listening():
            self._styles = [
                weasyprint.CSS(
                    string=resources.style_sheet(look.accent),
                    base_url=f"{resources.SITE}templates/styles/",
                    url_fetcher=self._fetcher,
                    font_config=self._fonts,
                )
            ]

    @contextlib.contextmanager
    def working_on(self, job: Job) -> Iterator[Rendered]:
        self._images = job.images
        self._image_cache: Data = {}
        self.result = Rendered(problems=[*self._start.problems], remarks=[*self._start.remarks])
        with self._listening():
            yield self.result
        self._document = None
        for found in (self.result.missing, self.result.problems, self.result.remarks):
            found[:] = dict.fromkeys(found)

    def lay_out(self, template: str, data: Data) -> list[Page]:
        source = self._templates.html(template, data)
        html = load_weasyprint().HTML(
            string=source,
            base_url=f"{resources.SITE}templates/",
            url_fetcher=self._fetcher,
        )
        with _at_most_pages(20 + len(source) // _FEWEST_CHARACTERS_A_PAGE):
            document = html.render(self._fonts, stylesheets=self._styles, cache=self._image_cache)
        self._document = document.copy([])
        return [
            Page({name: Area(*(px * _PX for px in at)) for name, at in page.anchors.items()}, page)
            for page in document.pages
        ]

    def write(self, pages: list[Page]) -> None:
        """Paints pages of any of this job's layouts into its result."""
        assert self._document is not None
        document = self._document.copy([page.laid_out for page in pages])
        with _fixed_clock():
            self.result.pdf = document.write_pdf()
        self.result.pages = len(pages)
        for font in document.fonts.values():
            if font.family not in _OUR_FONTS:
                letters = sorted(set("".join(font.to_unicode.values())) - set(" "))
                self.result.remarks.append(
                    f"The typeface lacks {' '.join(letters[:8])}{' ...' if letters[8:] else ''}, "
                    f"so this computer's {font.family} stands in."
                )

    @contextlib.contextmanager
    def _listening(self) -> Iterator[None]:
        logger, listener = logging.getLogger("weasyprint"), _Listener(self.result)
        logger.addHandler(listener)
        try:
            yield
        finally:
            logger.removeHandler(listener)

    def _make_fetcher(self) -> Any:
        urls = load_weasyprint().urls
        engine = self

        class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
            def fetch(self, url: str, headers: object = None) -> Any:
                if url.startswith("data:"):
                    return super().fetch(url)
                path = resources.locate(url, engine._theme, engine._images)
                if path is None:
                    # Recorded here, as WeasyPrint says nothing of a refusal inside an SVG.
                    name = re.sub(rf"^{resources.SITE}(images/\w+/)?", "", url)
                    engine.result.problems.append(
                        f"an image or style asks for {shown(name)}, which a page may not read; "
                        "embed it in the file that asks for it"
                    )
                    raise ValueError("refused")
                kind = mimetypes.guess_type(path.name)[0] or "application/octet-stream"
                return urls.URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})

        return Fetcher(allowed_protocols=["data"])


@contextlib.contextmanager
def _at_most_pages(limit: int) -> Iterator[None]:
    """WeasyPrint can start the same table cell afresh on page after page, for ever."""
    pages = itertools.count()

    def count(record: logging.LogRecord) -> bool:
        if " - Page " in str(record.msg) and next(pages) > limit:
            raise EndlessLayoutError
        return False

    logger = logging.getLogger("weasyprint.progress")
    logger.setLevel(logging.INFO)
    logger.addFilter(count)
    try:
        yield
    finally:
        logger.removeFilter(count)


@contextlib.contextmanager
def _fixed_clock() -> Iterator[None]:
    """fontTools dates the fonts that it cuts down, unless it is given the time."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = before


@lru_cache(maxsize=6)
def engine_for(look: Look) -> Engine:
    return Engine(look)
