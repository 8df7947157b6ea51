"""Every file that a page, a style or an SVG asks for comes through here, or is refused."""

import io
import mimetypes
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from PIL import Image, ImageFile

from generator.printing import resources
from generator.printing.jobs import Rendered
from generator.reading.problems import Problem, shown

if TYPE_CHECKING:
    from generator.printing.theming import Dress

REFUSED = "refused by playaid"
# PostScript is a program, which the imaging library would hand to Ghostscript.
_POSTSCRIPT = (b"%!PS", b"\xc5\xd0\xd3\xc6")
_PNG_OR_JPEG = (b"\x89PNG", b"\xff\xd8\xff")
_MOST_IMPORTS = 50  # of one style sheet in one job; more means that it imports itself
_OUR_PART = re.compile(rf"^{resources.SITE}(images/\w+/|theme/|templates/)?|\?\w{{12}}$")


class Gate:
    """`result` and `images` are those of the job in hand."""

    def __init__(self, urls: Any, dress: "Dress | None", result: Rendered) -> None:
        self.dress, self.result = dress, result
        self.images: dict[str, Path] = {}
        self.imports = True  # if not, style sheets seem empty
        self._imported: list[str] = []
        self._imported_for = result
        gate = self

        class Fetcher(urls.URLFetcher):  # type: ignore[misc]
            def fetch(self, url: str, headers: object = None) -> Any:
                if url.startswith("data:"):
                    response = super().fetch(url)
                    content, kind = response.read(), response.content_type
                else:
                    content, kind = gate._read(url)
                try:
                    content = _printable(content)
                except (OSError, SyntaxError):
                    gate.unreadable(url)
                    raise ValueError(REFUSED) from None
                return urls.URLFetcherResponse(url, content, {"Content-Type": kind})

        self.fetcher = Fetcher(allowed_protocols=["data"])

    def unreadable(self, url: str) -> None:
        self._report(url, "cannot read the image {}; save it as PNG, JPEG or SVG")

    def _read(self, url: str) -> tuple[bytes, str]:
        theme = self.dress.theme.folder if self.dress else None
        path = resources.locate(url, theme, self.images)
        if path is None:
            # Recorded here, as WeasyPrint says nothing of a refusal inside an SVG.
            mend = "use a file in the theme's folder, or embed it" if self.dress else "embed it"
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
        message = message.format(shown(unquote(_OUR_PART.sub("", url))))
        theirs = not url.startswith(f"{resources.SITE}images/")
        if self.dress and theirs and (place := self.dress.place_of_address(url)):
            self.result.placed.append(Problem(place, message))
        else:
            self.result.problems.append(message)


def _printable(content: bytes) -> bytes:
    """Raises if a picture is damaged. WeasyPrint would print a part of it without a word."""
    if content.startswith(_POSTSCRIPT):
        raise OSError
    if not content.startswith(_PNG_OR_JPEG):
        return content
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns it on
    with Image.open(io.BytesIO(content)) as picture:
        picture.draft(None, (1, 1))  # a JPEG is read through, but not worked out in full
        picture.load()
        if picture.mode != "I;16":
            return content
        # Greys of 16 bits would print black.
        output = io.BytesIO()
        picture.point(lambda level: level / 257).convert("L").save(output, "PNG")
        return output.getvalue()
