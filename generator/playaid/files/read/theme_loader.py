"""Reads and checks a theme, which is a folder of colours, fonts, pictures, CSS and templates."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from playaid.errors import Problems, fault
from playaid.files.read.text.yaml_files import read_yaml
from playaid.messages import nearest, shown, suggestion
from playaid.model.validation import Model, Several, Versioned, Words, validate_rest
from playaid.positions import Place
from playaid.shipped import shipped

_NAMES = ("theme.yaml", "theme.yml")
_PICTURES = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".svg": "SVG"}
_FONTS = {".ttf": "TTF", ".otf": "OTF", ".woff": "WOFF", ".woff2": "WOFF2"}
_HEX = "#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6})"


def _colour(value: object) -> str:
    if not isinstance(value, str) or not (found := re.fullmatch(_HEX, value.strip())):
        raise ValueError(f'{shown(value)} is not a colour; write one such as "#1f4e5f"')
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1].lower())


Colour = Annotated[
    str, PlainValidator(_colour), WithJsonSchema({"type": "string", "pattern": f"^{_HEX}$"})
]


class Colours(Model):
    accent: Colour = ""
    """The colour of headings, badges and bars, in place of the game's. Keep it dark."""
    tint: Colour = ""
    """The colour of shaded rows and callouts. By default it is a pale accent."""
    ink: Colour = ""
    """The colour of text."""
    quiet: Colour = ""
    """The colour of labels, notes and footers."""
    rule: Colour = ""
    """The colour of the lines between rows."""
    faint: Colour = ""
    """The colour of writing lines."""


class Fonts(Model):
    regular: Words = ""
    """The font for text. By default it is Fira Sans Condensed."""
    bold: Words = ""
    """The font for bold text and labels. By default it is the regular font."""
    heavy: Words = ""
    """The font for titles, headings and big numbers. By default it is the bold font."""
    italic: Words = ""
    """The font for italics. By default the regular font is slanted."""
    bold_italic: Words = ""
    """The font for bold italics. By default the bold font is slanted."""
    fallback: Several = []
    """Fonts for characters that the others and Fira lack."""

    shorthand = {"type": "string"}

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"regular": data} if isinstance(data, str) else data


class Back(Model):
    image: Words = ""
    """The picture's path. It covers the card and 1/8 in of bleed on every side."""
    title: bool = True
    """Whether the words of the deck's `back` print over the image."""

    shorthand = {"type": "string"}

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"image": data} if isinstance(data, str) else data


class ThemeFile(Versioned):
    about: Words = ""
    """A description of the theme, for those who read the file."""
    colours: Colours | None = None
    """The colours, each in quotes, such as "#14505c"."""
    fonts: Fonts | None = None
    """The font files: TTF, OTF, WOFF or WOFF2."""
    logo: Words = ""
    """A picture for the cover, within 42 x 20 mm, and each sheet's head, within 24 x 11 mm."""
    back: Back | None = None
    """A picture for the backs of cards, as a path or with further keys."""
    greyscale: bool = False
    """Turns every colour and picture grey."""


@dataclass(frozen=True)
class Theme:
    """A checked theme. Its files are named relative to `folder`, and lie inside it."""

    folder: Path
    colours: dict[str, str]
    fonts: dict[str, str]  # by the keys of Fonts
    fallback: list[str]
    logo: str
    back: str
    back_title: bool
    greyscale: bool
    styles: list[str]
    templates: list[str]


def read_theme(folder: Path) -> Theme:
    """Read the theme in `folder`, or raise with all of its problems."""
    problems = Problems()
    files = _files(folder, problems)
    path = next((folder / name for name in files if name.lower() in _NAMES), None)
    styles = [name for name in files if name.lower().endswith(".css")]
    templates = [name for name in files if name.lower().endswith(".html")]
    if not (path or styles or templates or problems):
        raise fault(Place(str(folder)), "this folder holds no theme; add a theme.yaml to it")
    data = read_yaml(path, problems) if path else None
    _check_empty_colours(data, problems)
    spec, _ = validate_rest(ThemeFile, data, Place(str(path)), problems)
    _check_template_names(folder, templates, problems)
    _check_styles_apply(folder, files, styles, templates, problems)

    def file(name: str, kinds: dict[str, str]) -> str:
        with problems.gather():
            return name and _find(name, kinds, folder, files)
        return ""

    fonts, back = spec.fonts or Fonts(), spec.back or Back()
    faces = {key: getattr(fonts, key) for key in Fonts.key_names() if key != "fallback"}
    theme = Theme(
        folder,
        spec.colours.model_dump(exclude_defaults=True) if spec.colours else {},
        {key: file(name, _FONTS) for key, name in faces.items() if name},
        [file(name, _FONTS) for name in fonts.fallback],
        file(spec.logo, _PICTURES),
        file(back.image, _PICTURES),
        back.title,
        spec.greyscale,
        styles,
        templates,
    )
    problems.stop_if_any()
    return theme


def _files(folder: Path, problems: Problems) -> list[str]:
    """Return the names of the theme's files, and report any link that leads out of its folder."""
    names = []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if "/." in f"/{name}" or not path.exists():
            continue
        if not path.resolve().is_relative_to(folder.resolve()):
            problems.add(
                Place(str(path)), "this link leads out of the theme's folder; copy the file in"
            )
        elif path.is_file():
            names.append(name)
    return names


def _find(name: str, kinds: dict[str, str], folder: Path, files: list[str]) -> str:
    """Return the theme's file called `name`, which must have one of the endings in `kinds`."""
    wanted = name.replace("\\", "/").removeprefix("./")
    found = wanted if wanted in files else nearest(wanted, files, cutoff=1)
    if found is None and (wanted.startswith(("/", "..")) or ":" in wanted):
        raise fault(name, f"{shown(name)} lies outside the theme's folder; copy it into {folder}")
    if found is None:
        alike = [file for file in files if Path(file).suffix.lower() in kinds]
        raise fault(name, f"the theme has no file {shown(name)}", suggestion(wanted, alike))
    if Path(found).suffix.lower() not in kinds:
        formats = ", ".join(dict.fromkeys(kinds.values()))
        raise fault(name, f"{shown(name)} cannot be used here; save it as one of {formats}")
    return found


def _check_empty_colours(data: Any, problems: Problems) -> None:
    """Report a colour that is empty because YAML took an unquoted #1f4e5f for a comment."""
    for key, colours in data.items() if isinstance(data, dict) else ():
        if key.lower() == "colours" and isinstance(colours, dict):
            for name in (name for name, value in colours.items() if value is None):
                problems.add(
                    name,
                    f"{shown(name)} has no colour, as # starts a comment; "
                    'put it in quotes, such as "#1f4e5f"',
                )


def _check_styles_apply(
    folder: Path, files: list[str], styles: list[str], templates: list[str], problems: Problems
) -> None:
    """Report CSS that nothing uses.

    Only CSS directly in the folder applies by itself. CSS that came with a font may be unused.
    """
    with_fonts = {Path(name).parent for name in files if Path(name).suffix.lower() in _FONTS}
    own = [name for name in styles if "/" not in name or Path(name).parent not in with_fonts]
    sources = b"".join((folder / name).read_bytes() for name in templates)
    if own and not any(
        "/" not in name or (shipped("templates") / name).exists() or name.encode() in sources
        for name in own
    ):
        mend = "move it into the theme's own folder, or @import it from a file there"
        problems.add(Place(str(folder / own[0])), f"nothing uses this CSS; {mend}")


def _check_template_names(folder: Path, templates: list[str], problems: Problems) -> None:
    """Report a template that replaces none of ours and that no other uses."""
    home = shipped("templates")
    ours = [path.relative_to(home).as_posix() for path in sorted(home.rglob("*.html"))]
    sources = b"".join((folder / name).read_bytes() for name in templates)
    for name in templates:
        if name not in ours and name.encode() not in sources:
            problems.add(
                Place(str(folder / name)),
                f"there is no template {shown(name)} to replace",
                suggestion(name, ours),
            )
