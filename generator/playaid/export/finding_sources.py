"""Traces what the preflight found back to the user's files."""

import hashlib
import re
from pathlib import Path
from urllib.parse import quote

from playaid.digest import digest
from playaid.errors import Problem
from playaid.export.pieces import Piece
from playaid.layout.pictures.large_pictures import unscaled_name
from playaid.layout.themes.resources import SITE, inside
from playaid.messages import shown
from playaid.positions import Place
from playaid.press.findings import Finding

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_WRITTEN = (".css", ".svg", ".html")
_URL_MARKS = "/:?#[]@!$&'()*+,;=~%"
_CLUES = {
    "colour": r"color\(\s*--",
    "ink": r"device-cmyk\(",
    "black": r"device-cmyk\(",
}


class FindingSources:
    """The images and theme files that went into one piece, in which faults are looked for."""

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
        """The card or page that shows the fault, in words."""
        part, (nth, front) = f"page {finding.page}", divmod(finding.page - 1, 2)
        if cards := self.piece.cards:
            number, name, _ = cards[nth]
            card = f"card {number}" + f", {shown(name)}," * bool(name)
            back = f"the back of {card}" if any(each.back for each in cards) else "the back"
            part = card if front else back
        return f"{part} of " * bool(finding.page) + f"{self.piece.name}.pdf"

    def problems(self, finding: Finding) -> list[Problem]:
        """The finding at each file or line that may have caused it, or else at the aid."""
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
        """Where the pattern matches in the styles and templates, and first matches in each SVG."""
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
    """Every address by which a page, a template or a style may have asked for the file."""
    names, endings = [name], [""]
    if name.startswith("theme/"):
        names.append(name.replace("theme/", "templates/", 1))
        endings.append(f"?{digest(path.read_bytes())[:12]}")
    quoted = [quote(each, marks) for each in names for marks in ("/", _URL_MARKS)]
    return [SITE + each + ending for each in quoted for ending in endings]


def _text(path: Path) -> str:
    """The file's text, with its comments blanked out."""
    text = path.read_text(encoding="utf-8", errors="replace")
    return re.sub(r"/\*.*?\*/", lambda comment: re.sub(".", " ", comment[0]), text, flags=re.DOTALL)


def _inks(text: str) -> list[int]:
    """The inks of the first device-cmyk() in the text, in percent."""
    colour = re.search(r"device-cmyk\(([^)]*)", text, re.IGNORECASE)
    numbers = re.findall(r"(\d*\.?\d+)(%?)", colour[1] if colour else "")
    return [round(float(number) * (1 if percent else 100)) for number, percent in numbers[:4]]


def _near(path: Path) -> str:
    """The path from the current folder, if it lies inside that."""
    real, here = path.resolve(), Path.cwd().resolve()
    return str(real.relative_to(here) if real.is_relative_to(here) else real)
