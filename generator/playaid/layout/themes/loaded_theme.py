"""Loads a theme's styles, fonts and pictures, and traces its mistakes to their lines."""

import io
import re
import traceback
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from playaid.digest import digest
from playaid.errors import Problem, Problems
from playaid.files.read.text.text_files import read_text
from playaid.files.read.theme_loader import read_theme
from playaid.layout.job import RunawayTemplateError
from playaid.layout.page_data import ThemeData
from playaid.positions import Place
from playaid.shipped import shipped
from playaid.typography import metrics
from playaid.typography.fonts import WEIGHTS

_FAMILY = "Playaid Theme"
_POSITION = re.compile(r",? at (\d+):(\d+)")
_CHANGES_WIDTHS = re.compile(r"font|spacing|text-transform|--typeface|--small")


class LoadedTheme:
    """Holds a theme that is ready for the engine. Creating one raises its files' problems."""

    def __init__(self, folder: Path) -> None:
        self.theme = theme = read_theme(folder)
        self.css = {name: read_text(folder / name) for name in theme.styles}
        self._fonts = self._open_fonts()
        given = theme.fonts
        bold = given.get("bold") or given.get("regular")
        self._upright = {400: given.get("regular"), 600: bold, 800: given.get("heavy") or bold}

    @cached_property
    def is_shipped(self) -> bool:
        """Return whether playaid ships this theme. Those change only colours and outlines."""
        return self.theme.folder.resolve().is_relative_to(shipped("templates").resolve())

    @property
    def may_move_things(self) -> bool:
        """Return whether the theme's CSS or templates could move or resize anything."""
        return bool(self.css or self.theme.templates) and not self.is_shipped

    @property
    def only_colours(self) -> bool:
        """Return whether it leaves all text where it would be without a theme."""
        return not (self.may_move_things or self.theme.fonts or self.theme.fallback)

    @property
    def template_length(self) -> int:
        return sum((self.theme.folder / name).stat().st_size for name in self.theme.templates)

    @property
    def families(self) -> set[str]:
        """Return the names by which the layout engine may know the theme's fonts."""
        names = (font["name"].names for font in self._fonts.values())
        return {str(each) for records in names for each in records if each.nameID in (1, 16)}

    def for_templates(self) -> ThemeData:
        theme = self.theme
        return ThemeData(
            logo=self._url(theme.logo) if theme.logo else "",
            back=self._url(theme.back) if theme.back else "",
            back_title=theme.back_title,
            accent=theme.colours.get("accent", ""),
            only_colours=self.only_colours,
            restyled=any(map(_CHANGES_WIDTHS.search, self.css.values())),
        )

    def widths(self) -> metrics.Widths:
        """Return the widths of the characters in the theme's fonts, for estimating text."""
        upright = {weight: self._advances(name) for weight, name in self._upright.items() if name}
        fallback: dict[str, float] = {}
        for name in reversed(self.theme.fallback):
            fallback |= self._advances(name)
        return metrics.Widths(upright, fallback)

    def style(self) -> str:
        """Return the theme's colours and fonts as CSS."""
        values = [f"--{name}: {colour}" for name, colour in self.theme.colours.items()]
        if not self._fonts:
            return f":root {{ {'; '.join(values)} }}"
        given, faces = self.theme.fonts, []
        for weight, name in self._upright.items():
            ours = f"/fonts/FiraSansCondensed-{WEIGHTS[weight]}.ttf"
            faces.append(_face(_FAMILY, self._url(name) if name else ours, weight))
        italics = {400: given.get("italic"), 600: given.get("bold_italic")}
        for (weight, name), ending in zip(italics.items(), ("", "SemiBold"), strict=True):
            if name or not self._upright[weight]:
                ours = f"/fonts/FiraSansCondensed-{ending}Italic.ttf"
                faces.append(_face(_FAMILY, self._url(name) if name else ours, weight, "italic"))
        spares = {f"Playaid Spare{at}": name for at, name in enumerate(self.theme.fallback)}
        faces += [_face(family, self._url(name), 400) for family, name in spares.items()]
        rest = "".join(f", {family}" for family in spares)
        values.append(f"--typeface: {_FAMILY}, Playaid{rest}")
        # Lines that cannot wrap keep our narrow typeface.
        narrow = f".margin, .digit, .again {{ font-family: Playaid, {_FAMILY}{rest} }}"
        return "\n".join([*faces, narrow, f":root {{ {'; '.join(values)} }}"])

    def css_problem(self, name: str, message: str) -> Problem:
        """Return WeasyPrint's warning about the style sheet `name`, as a problem at its line."""
        at = _POSITION.search(message)
        place = Place(str(self.theme.folder / name), *map(int, at.groups() if at else ()))
        words = " ".join(_POSITION.sub("", message).split()).rstrip(".")
        words = re.sub(r"^Ignored `(.*?) ?`", r"`\1`", words)
        return Problem(place, f"this CSS cannot be used: {words}; mend it or remove it")

    def unclosed(self, name: str) -> list[Problem]:
        """Finds a bracket or comment left open, which CSS lets swallow the rest of the file."""
        import tinycss2

        last = tinycss2.parse_stylesheet(self.css[name] + "\n@end;", skip_whitespace=True)[-1]
        if last.type == "at-rule" and last.at_keyword == "end":
            return []
        place = Place(str(self.theme.folder / name), last.source_line, last.source_column)
        return [Problem(place, "a bracket or comment that opens here is never closed; close it")]

    def template_problem(self, error: Exception) -> Problem:
        """Return the error as a problem at the last line of the theme's templates that ran."""
        own = {str(self.theme.folder / name) for name in self.theme.templates}
        frames = traceback.extract_tb(error.__traceback__)
        lines = [Place(each.filename, each.lineno or 1) for each in frames if each.filename in own]
        if not lines:
            first = min(own, default=str(self.theme.folder))
            if isinstance(error, RunawayTemplateError):
                return Problem(Place(first), f"this template cannot be used: {error}; mend it")
            return Problem(
                Place(first),
                f"the theme's templates or CSS break the layout ({error!r}); "
                "keep each `id` of the templates that they replace, and hide none",
            )
        cause = str(error).rstrip(".")
        if isinstance(error, RecursionError):
            cause = 'it includes itself (the template that it replaces is "playaid/NAME")'
        elif type(error).__name__ == "TemplateNotFound":
            cause = f"there is no template `{cause}` in the theme's folder or among ours"
        return Problem(lines[-1], f"this template cannot be used: {cause}; mend this line")

    def place_of_address(self, url: str) -> Place | None:
        """Return where the theme's files ask for this address, by searching for its file name."""
        word = unquote(url.partition("?")[0]).rstrip("/").rpartition("/")[2]
        folder = self.theme.folder
        pictures = sorted(folder.rglob("*.svg"))
        written = [folder / name for name in (*self.theme.styles, *self.theme.templates)]
        for path in filter(Path.is_file, [*written, *pictures, folder / "theme.yaml"]):
            for number, line in enumerate(path.read_bytes().decode(errors="replace").split("\n")):
                if word and word in line:
                    return Place(str(path), number + 1, line.index(word) + 1)
        return None

    def _url(self, name: str) -> str:
        """Return a theme file's address. It holds a digest, so page hashes follow the content."""
        return f"/theme/{quote(name)}?{digest((self.theme.folder / name).read_bytes())[:12]}"

    def _open_fonts(self) -> dict[str, Any]:

        from fontTools.ttLib import TTFont

        fonts, problems = {}, Problems()
        for name in dict.fromkeys([*self.theme.fonts.values(), *self.theme.fallback]):
            path = self.theme.folder / name
            try:
                font = fonts[name] = TTFont(io.BytesIO(path.read_bytes()))
                _ = font["name"], font["hmtx"], font["head"], len(font.getBestCmap())
            except Exception:  # A damaged font can fail in any way.
                problems.add(Place(str(path)), "cannot read this font; use a TTF, OTF or WOFF file")
        problems.stop_if_any()
        return fonts

    def _advances(self, name: str) -> dict[str, float]:
        """Return the width of each character in one font, in em."""
        font = self._fonts[name]
        em, widths = font["head"].unitsPerEm, font["hmtx"]
        found = {chr(code): widths[glyph][0] / em for code, glyph in font.getBestCmap().items()}
        digits = [digit for digit in "0123456789" if digit in found]
        # Tabular figures are about as wide as the widest.
        return found | dict.fromkeys(digits, max((found[each] for each in digits), default=0))


def _face(family: str, url: str, weight: int, style: str = "normal") -> str:
    return (
        f"@font-face {{ font-family: {family}; font-weight: {weight}; font-style: {style}; "
        f'src: url("{url}") }}'
    )
