"""Fetches every file that a page, a style or an SVG asks for, or refuses it."""

import contextlib
import io
import mimetypes
import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote
from urllib.request import urlopen

from PIL import Image, ImageFile

from playaid.errors import Problem
from playaid.layout.job import Rendered
from playaid.layout.pictures import large_pictures
from playaid.layout.pictures.jpeg_files import printable_jpeg
from playaid.layout.pictures.scaling import JPEGS
from playaid.layout.themes import resources
from playaid.messages import shown

if TYPE_CHECKING:
    from playaid.layout.themes.loaded_theme import LoadedTheme

REFUSED = "refused by playaid"
# PostScript is a program, which the imaging library would hand to Ghostscript.
_POSTSCRIPT = (b"%!PS", b"\xc5\xd0\xd3\xc6")
_RASTERS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")
_TOO_LARGE = (
    "the image {} has over 178 million pixels, which is too many to read; scale it down "
    "(3,600 pixels along its longer side fill a whole page at 300 dpi)"
)
_MOST_IMPORTS = 50  # A style sheet imported more often than this in one job must import itself.
_OUR_PART = re.compile(rf"^{resources.SITE}(images/\w+/|theme/|templates/)?|\?\w{{12}}$")


class FileAccess:
    """Decides which files layout may read, and gives WeasyPrint a `fetcher` that obeys it.

    Refusals are reported in `result`. That and `images` belong to the job being laid out.
    """

    def __init__(
        self, weasyprint: Any, loaded_theme: "LoadedTheme | None", result: Rendered
    ) -> None:
        self.loaded_theme, self.result = loaded_theme, result
        self.images: dict[str, Path] = {}
        self.imports = True  # If this is false, imported style sheets are read as empty.
        self._imported: list[str] = []
        self._imported_for = result
        self._images_module = weasyprint.images
        file_access, urls = self, weasyprint.urls

        class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
            """Fetches through FileAccess. It is nested because WeasyPrint is imported late."""

            def fetch(self, url: str, headers: object = None) -> Any:
                if url.startswith("data:"):
                    response = super().fetch(url)
                    content, kind = response.read(), response.content_type
                else:
                    content, kind = file_access._read(url)
                try:
                    content = _printable(content)
                except Image.DecompressionBombError:
                    file_access._report(url, _TOO_LARGE)
                    raise ValueError(REFUSED) from None
                except (OSError, SyntaxError):
                    file_access.unreadable(url)
                    raise ValueError(REFUSED) from None
                return urls.URLFetcherResponse(url, content, {"Content-Type": kind})

        self.fetcher = Fetcher(allowed_protocols=["data"])

    def unreadable(self, url: str) -> None:
        """Reports an image that is damaged or of an unknown format."""
        self._report(url, "cannot read the image {}; save it as PNG, JPEG or SVG")

    def large_picture(self, url: str) -> large_pictures.LargePicture | None:
        """Return the picture at this address if we must embed it ourselves, or else None."""
        source: large_pictures.PictureSource | None = self._locate(url)
        if url.startswith("data:image/") and not url.startswith("data:image/svg"):
            with contextlib.suppress(ValueError), urlopen(url) as response:
                source = response.read()
        if not source or (isinstance(source, Path) and source.suffix.lower() == ".svg"):
            return None
        header = large_pictures.header_if_large(source)
        fail = partial(self.unreadable, url)
        return (
            large_pictures.LargePicture(source, header, url, self._images_module, fail)
            if header
            else None
        )

    def _locate(self, url: str) -> Path | None:
        return resources.locate(
            url, self.loaded_theme.theme.folder if self.loaded_theme else None, self.images
        )

    def _read(self, url: str) -> tuple[bytes, str]:
        """Return the content and media type of an allowed file. Report and raise for any other."""
        path = self._locate(url)
        if path is None:
            # The refusal is recorded here, as WeasyPrint says nothing of one inside an SVG.
            mend = (
                "use a file in the theme's folder, or embed it" if self.loaded_theme else "embed it"
            )
            self._report(
                url,
                "an image or style asks for {}, which a page may not read; "
                f"{mend} in the file that asks for it",
            )
            raise ValueError(REFUSED)
        if path.suffix.lower() == ".css":
            return self._style_sheet(url, path), "text/css"
        return path.read_bytes(), mimetypes.guess_type(path.name)[0] or "application/octet-stream"

    def _style_sheet(self, url: str, path: Path) -> bytes:
        if self._imported_for is not self.result:
            self._imported, self._imported_for = [], self.result
        self._imported.append(url)
        if self._imported.count(url) > _MOST_IMPORTS:
            self._report(url, "the style sheet {} imports itself; remove this import")
            raise ValueError(REFUSED)
        return path.read_bytes() if self.imports else b""

    def _report(self, url: str, message: str) -> None:
        """Adds a problem, at the theme's line that asks for the address if there is one."""
        message = message.format(shown(unquote(_OUR_PART.sub("", url))))
        theirs = not url.startswith(f"{resources.SITE}images/")
        if self.loaded_theme and theirs and (place := self.loaded_theme.place_of_address(url)):
            self.result.placed.append(Problem(place, message))
        else:
            self.result.problems.append(message)


def _printable(content: bytes) -> bytes:
    """Return the file for WeasyPrint, with a JPEG's metadata removed and 16-bit greys made 8-bit.

    Raises if a picture is damaged, as WeasyPrint would silently print a part of it.
    """
    if content.startswith(_POSTSCRIPT):
        raise OSError
    if not content.startswith(_RASTERS):
        return content
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns this on.
    with Image.open(io.BytesIO(content)) as picture:
        if picture.format in JPEGS:
            return printable_jpeg(content)
        picture.load()
        if picture.mode != "I;16":
            return content
        # Greys of 16 bits would print black.
        output = io.BytesIO()
        picture.point(lambda level: level / 257).convert("L").save(output, "PNG")
        return output.getvalue()
