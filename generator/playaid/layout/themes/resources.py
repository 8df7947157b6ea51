"""Finds the files that a page may read, and assembles our style sheet.

Pages name them by addresses on a site that does not exist, so no path of this machine reaches a
PDF, and a pack prints the same bytes from any folder.
"""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playaid.files.read.text.text_files import read_text
from playaid.model.text import icon_font
from playaid.shipped import inside, shipped
from playaid.typography import measures
from playaid.typography.colours import with_accent
from playaid.typography.fonts import FONTS

SITE = "https://playaid.invalid/"
_SET_BY_PAGES = ("--small", "--accent", "--tint")


def locate(url: str, theme: Path | None, images: dict[str, Path]) -> Path | None:
    """Return the file that an address stands for, or None if a page may not read it."""
    if not url.startswith(SITE):
        return None
    top, _, name = unquote(urlsplit(url).path).lstrip("/").partition("/")
    if top == "images":
        return images.get(name)
    if top == "icon-font":
        return icon_font.font_file()
    if top == "templates":
        return template_path(name, theme)
    folder = {"fonts": FONTS, "theme": theme}.get(top)
    return inside(folder / name, [folder]) if folder else None


def template_path(name: str, theme: Path | None) -> Path | None:
    """Return the theme's file of this name, or else ours. `playaid/NAME` is always ours."""
    if theme and inside(theme / name, [theme]):
        return theme / name
    return inside(shipped("templates") / name.removeprefix("playaid/"), [shipped("templates")])


def template_source(name: str, theme: Path | None) -> tuple[str, str, None] | None:
    """Return a template's text and file name, in the form that Jinja's FunctionLoader takes."""
    path = template_path(name, theme)
    if path is None:
        return None
    theirs = theme and path.is_relative_to(theme)
    return read_text(path) if theirs else path.read_text(encoding="utf-8"), str(path), None


def template_names() -> list[str]:
    """Return the names of our templates, with the pages first and the blocks next."""
    top = shipped("templates")
    paths = (path for folder in ("", "blocks", "parts") for path in (top / folder).glob("*.html"))
    return [path.relative_to(top).as_posix() for path in paths]


def style_sheet(theme: Path | None = None, more: str = "", later: str = "") -> str:
    """Return the table of measures and all our CSS as one text, and then `more`.

    `later` is the CSS that will be applied after this, which may set variables again.
    """
    sources = filter(None, (template_source(name, theme) for name in _style_names()))
    files = (source[0] for source in sources)
    css = "\n".join([measures.as_css(), *files, more])
    return _with_variables_inlined(css, later)


def _style_names() -> list[str]:
    """Return our CSS files, as paths from the templates' folder, in the order that they apply."""
    kinds = sorted(f"blocks/{path.name}" for path in shipped("templates").glob("blocks/*.css"))
    before = "fonts", "base", "blocks"
    after = "sheet", "screen", "cover", "card", "emblem", "symbols"
    return [*(f"styles/{name}.css" for name in before), *kinds, *(f"styles/{n}.css" for n in after)]


def accent_css(accent: str, themed: dict[str, str]) -> str:
    """Return the CSS that sets a game's accent and its tint, unless a theme's colours have them."""
    return ":root {{ --accent: {accent}; --tint: {tint} }}".format_map(with_accent(accent, themed))


def _with_variables_inlined(css: str, later: str) -> str:
    """Replaces each variable that only our `:root` sets with its value.

    WeasyPrint would resolve it again for each side of each border. Without this, a sample pack
    takes about 8% longer to lay out; plain cards take the same time.
    """
    css = re.sub(r"/\*.*?\*/", lambda comment: "\n" * comment[0].count("\n"), css, flags=re.DOTALL)
    root = re.compile(r"(?:^|(?<=[};]))\s*:root\s*\{([^}]*)\}")
    declared = re.findall(r"(--[\w-]+)\s*:\s*([^;]+)", ";".join(root.findall(css)))
    varying = {*_SET_BY_PAGES, *re.findall(r"(--[\w-]+)\s*:", root.sub("", css) + later)}
    values = {name: value.strip() for name, value in declared if name not in varying}
    return re.sub(r"var\((--[\w-]+)\)", lambda use: values.get(use[1], use[0]), css)
