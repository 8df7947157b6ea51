"""The `press` target, which writes PDF/X-1a:2003 files only if they pass the preflight."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from playaid.compose.document import Document
from playaid.digest import digest
from playaid.errors import PlayaidError, Problem
from playaid.export.interface import Export, ExportFile, ExportRequest
from playaid.export.plans.piece_plan import Piece
from playaid.export.targets.pieces import folder_export, lay_out
from playaid.layout import temp_folder
from playaid.layout.jobs.cache import LIMIT, Cache
from playaid.layout.jobs.fingerprint import fingerprint
from playaid.layout.pictures.large_pictures import unscaled_name
from playaid.layout.themes.resources import SITE
from playaid.messages import counted, shown
from playaid.model.units import INCH
from playaid.positions import Place
from playaid.press.ink_meter import InkMeter
from playaid.press.preflight import preflight
from playaid.press.preflight_content import Finding
from playaid.press.press_file import PressFile
from playaid.press.separation import Separation
from playaid.shipped import inside

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_WRITTEN = (".css", ".svg", ".html")
_URL_PUNCTUATION = "/:?#[]@!$&'()*+,;=~%"
_LARGEST_CACHED = LIMIT // 5  # so that one file does not push all the pages out
_CLUES = {
    "colour": r"color\(\s*--",
    "ink": r"device-cmyk\(",
    "black": r"device-cmyk\(",
}


def export(request: ExportRequest) -> Export:
    """Return a PDF for each deck, and one for each aid's sheets."""
    pieces, document, folder = lay_out(request), request.assembled.document, request.own_folder
    for result in request.runner.results.values():
        result.pdf = b""  # so that each piece can let go of its pages
    earlier = f"; {folder} still holds the earlier export" if folder.is_dir() else ""
    verdict = Problem(document.place, f"not ready for a press, so nothing was written{earlier}")
    files = _files(pieces, document, verdict, request.runner.cache)
    return folder_export(request, pieces, files, _advice(pieces))


def _files(
    pieces: list[Piece], document: Document, verdict: Problem, cache: Cache
) -> Iterator[ExportFile]:
    """Yield each file. After the last, raise all that the preflight found, and then `verdict`.

    A file that has passed is cached, as converting it takes longer than laying it out.
    """
    faults: dict[Problem, str] = {}  # with where each first shows: a theme's shows in every file
    separation = Separation(document.settings.profile)
    settings = digest(fingerprint(None), document.settings.profile or b"", document.language.code)
    for piece in pieces:
        sources = FindingSources(piece, document.settings.theme)
        cards = f"{counted(piece.pages, 'card')} on {2 * piece.pages:,} pages"
        what = cards if piece.cards else counted(piece.pages, "page")
        facts = repr((piece.title, piece.cards, piece.has_page_bleed, len(piece.pdfs)))
        key = digest("press", settings, facts, *piece.pdfs, *piece.backs)
        if passed := cache.get(key):
            yield ExportFile(f"{piece.name}.pdf", passed.files[0], what)
            continue
        with TemporaryDirectory(dir=temp_folder.folder()) as folder:
            path = Path(folder, "press.pdf")
            hidden, meter = _write(piece, separation, path, document.language.code)
            findings = [*hidden, *preflight(path, piece.has_page_bleed, meter)]
            if not findings and path.stat().st_size <= _LARGEST_CACHED:
                cache.put(key, {}, [path.read_bytes()])
                cache.trim()
            for finding in findings:
                for problem in sources.problems(finding):
                    faults.setdefault(problem, sources.where(finding))
            yield ExportFile(f"{piece.name}.pdf", path, what)
    if faults:
        found = (problem.framed(after=f" ({on})") for problem, on in faults.items())
        raise PlayaidError(*found, verdict)


def _advice(pieces: list[Piece]) -> list[str]:
    lines = [
        "Ready for the press by playaid's own preflight: PDF/X-1a:2003, CMYK, at most 240% ink, "
        "1/8 in bleed, no marks."
    ]
    for width, height in dict.fromkeys(piece.size for piece in pieces if piece.cards):
        size = f"{round(width / INCH, 2):g} x {round(height / INCH, 2):g} in"
        lines.append(f"Upload each deck as it is, back then front, and order cards of {size}.")
    return [*lines, "No certified validator has seen these files: order a proof before you sell."]


def _write(
    piece: Piece, separation: Separation, path: Path, language: str
) -> tuple[list[Finding], InkMeter]:
    """Saves the piece as one CMYK file, in which a back comes before each front.

    Returns the faults that the saved file hides, and the meter that has measured its pictures.
    """
    sources = _moved_to_disk(piece.pdfs, path.parent)
    with PressFile(separation, path.parent) as file:
        backs = [page for content in piece.backs for page in file.converted(content)]
        fronts = (page for source in sources for page in file.converted(source.read_bytes()))
        for nth, front in enumerate(fronts):
            for page in (backs[piece.cards[nth].back], front) if piece.cards else (front,):
                file.add(page)
        file.save(piece.title, path, language)
    return file.findings, file.meter


def _moved_to_disk(pdfs: list[bytes], folder: Path) -> list[Path]:
    """Empties the list into files, as a large deck's art takes the memory that converting needs."""
    paths = [folder / f"{nth}.pdf" for nth in range(len(pdfs))]
    for path in paths:
        path.write_bytes(pdfs.pop(0))
    return paths


class FindingSources:
    """Traces the preflight's findings to the images and theme files that went into a piece."""

    def __init__(self, piece: Piece, theme: Path | None) -> None:
        self.piece = piece
        self.files = {f"images/{name}": path for name, path in piece.images.items()}
        for path in sorted(theme.rglob("*")) if theme else ():
            if theme and path.suffix.lower() in (*_PICTURES, *_WRITTEN) and inside(path, [theme]):
                self.files[f"theme/{path.relative_to(theme).as_posix()}"] = path
        # The layout engine names an image after the digest of its address.
        self.images = {
            f"/i{hashlib.md5(url.encode(), usedforsecurity=False).hexdigest()}{smooth}": path
            for name, path in self.files.items()
            for url in _addresses(name, path)
            for smooth in (0, 1)
        }

    def where(self, finding: Finding) -> str:
        """Name the card or page that shows the fault."""
        part, (nth, front) = f"page {finding.page}", divmod(finding.page - 1, 2)
        if cards := self.piece.cards:
            number, name, _ = cards[nth]
            card = f"card {number}" + f", {shown(name)}," * bool(name)
            back = f"the back of {card}" if any(each.back for each in cards) else "the back"
            part = card if front else back
        return f"{part} of " * bool(finding.page) + f"{self.piece.name}.pdf"

    def problems(self, finding: Finding) -> list[Problem]:
        """Return a problem at each file or line that may be the cause, or else at the aid."""
        if path := self.images.get(unscaled_name(finding.image)):
            message = f"the image {shown(path.name)} {finding.message}"
            return [Problem(Place(_near(path)), message)]
        if finding.image:
            places = self._search(r"<image\b|data:image/(?!svg)")
            message = f"an embedded image {finding.message}"
        else:
            places = self._search(_CLUES[finding.rule]) if finding.rule in _CLUES else []
            message = finding.message
        if finding.rule in ("ink", "black") and not finding.image:
            places = [place for place in places if self._inks_at(place) == _inks(finding.message)]
        return [Problem(place, message) for place in places or [self.piece.aid.place]]

    def _search(self, clue: str) -> list[Place]:
        """Return every match of `clue` in the styles and templates, and each SVG's first."""
        places = []
        for path in dict.fromkeys(self.files.values()):
            text = _text(path) if path.suffix.lower() in _WRITTEN else ""
            found = [
                Place(_near(path), number, match.start() + 1)
                for number, line in enumerate(text.split("\n"), 1)
                for match in re.finditer(clue, line, re.IGNORECASE)
            ]
            places += found[:1] if path.suffix.lower() == ".svg" else found
        return places

    def _inks_at(self, place: Place) -> list[int]:
        return _inks(_text(Path(place.file)).split("\n")[place.line - 1][place.column - 1 :])


def _addresses(name: str, path: Path) -> list[str]:
    """Return every URL by which a page, a template or a style may have asked for the file."""
    names, endings = [name], [""]
    if name.startswith("theme/"):
        names.append(name.replace("theme/", "templates/", 1))
        endings.append(f"?{digest(path.read_bytes())[:12]}")
    quoted = [quote(each, safe) for each in names for safe in ("/", _URL_PUNCTUATION)]
    return [SITE + each + ending for each in quoted for ending in endings]


def _text(path: Path) -> str:
    """Return the file's text, with its comments blanked out."""
    text = path.read_text(encoding="utf-8", errors="replace")
    return re.sub(r"/\*.*?\*/", lambda comment: re.sub(".", " ", comment[0]), text, flags=re.DOTALL)


def _inks(text: str) -> list[int]:
    """Return the inks of the first device-cmyk() in the text, in percent."""
    colour = re.search(r"device-cmyk\(([^)]*)", text, re.IGNORECASE)
    numbers = re.findall(r"(\d*\.?\d+)(%?)", colour[1] if colour else "")
    return [round(float(number) * (1 if percent else 100)) for number, percent in numbers[:4]]


def _near(path: Path) -> str:
    """Return the path relative to the current folder if it is inside that, or else in full."""
    real, here = path.resolve(), Path.cwd().resolve()
    return str(real.relative_to(here) if real.is_relative_to(here) else real)
