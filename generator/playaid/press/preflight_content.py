"""Checks all that a press file's pages paint: colours, text, images and blends."""

from collections.abc import Iterator, Mapping
from math import ceil, hypot
from typing import Any, Literal, NamedTuple

import pikepdf
from pikepdf import Matrix, Name

from playaid.press.ink_limit import MOST_INK, is_rich_grey

Rule = Literal[
    "standard", "boxes", "safe zone", "font", "colour", "ink", "black", "transparency", "resolution"
]
_LEAST_DPI = 300
_DEVICE = {"rg": "/DeviceRGB", "g": "/DeviceGray", "k": "/DeviceCMYK"}
_INKS = ("/DeviceCMYK", "/DeviceGray")


class Finding(NamedTuple):
    """One fault that the preflight found, and the rule that it breaks."""

    rule: Rule
    message: str  # the cause and the mend; of an image, it follows the image's name
    page: int = 0  # the first that shows it, from 1; 0 for the file as a whole
    image: str = ""  # the image's name in the PDF


_NOT_CMYK = Finding("colour", "a colour is not CMYK; give it as #rrggbb or device-cmyk()")
_CLEAR = Finding("transparency", "something is partly transparent; use solid colours")


class _State(NamedTuple):
    """The part of the graphics state that the checks need."""

    matrix: Matrix
    spaces: tuple[str, str] = "/DeviceGray", "/DeviceGray"  # of the fill and the stroke
    fill: tuple[float, ...] = ()


class ContentChecker:
    """Checks the pages of one file. Each font and image is read only once.

    `heavy` has the highest total ink of each image that is over the limit, by its object's number.
    """

    def __init__(self, heavy: Mapping[tuple[int, int], int]) -> None:
        self._heavy = heavy
        self._seen: set[tuple[int, int]] = set()  # fonts and images, which are slow to read

    def page(self, page: pikepdf.Page) -> Iterator[Finding]:
        yield from self._walk(page.obj, _State(Matrix()))

    def _walk(self, owner: Any, start: _State) -> Iterator[Finding]:
        """Checks each instruction of a page, form or pattern."""
        if "/Group" in owner:
            yield _CLEAR
        resources, state, saved = owner.get("/Resources"), start, []
        for step in pikepdf.parse_content_stream(owner):
            operator = str(step.operator)
            if operator == "q":
                saved.append(state)
            elif operator == "Q":
                state = saved.pop()
            elif operator == "cm":
                state = state._replace(matrix=Matrix(*map(float, step.operands)) @ state.matrix)
            elif operator.lower() in ("rg", "g", "k", "cs", "sc", "scn"):
                operands = list(step.operands)
                state = _coloured(state, operator, operands)
                yield from self._colour(
                    state.spaces[operator.isupper()], operator, operands, owner, start
                )
            elif operator in ("Tj", "TJ", "'", '"'):
                yield from _text(state.fill)
            elif operator in ("Do", "gs", "sh", "Tf"):
                yield from self._resource(operator, str(step.operands[0]), resources, state)
            elif operator in ("INLINE IMAGE", "PS", "BX"):
                yield Finding("standard", "a page holds an inline image or foreign instructions")

    def _colour(
        self, space: str, operator: str, operands: list[Any], owner: Any, start: _State
    ) -> Iterator[Finding]:
        if space not in (*_INKS, "/Pattern"):
            yield _NOT_CMYK
        elif operator.lower() == "cs":
            return
        elif space != "/Pattern":
            yield from _ink(operands)
        elif "/Shading" in (pattern := owner.Resources.Pattern[operands[-1]]):
            yield from _shading(pattern.Shading)
        else:
            yield from self._walk(pattern, _State(_matrix(pattern) @ start.matrix))

    def _resource(
        self, operator: str, name: str, resources: Any, state: _State
    ) -> Iterator[Finding]:
        """Checks the graphics state, gradient, font, form or image that an instruction uses."""
        if operator == "gs":
            yield from _settings(resources.ExtGState[name])
        elif operator == "sh":
            yield from _shading(resources.Shading[name])
        elif operator == "Tf":
            if self._is_new(font := resources.Font[name]):
                yield from _font(font)
        elif (thing := resources.XObject[name]).Subtype == Name.Form:
            yield from self._walk(thing, state._replace(matrix=_matrix(thing) @ state.matrix))
        elif thing.Subtype == Name.Image:
            found = [
                *(_image(thing, self._heavy) if self._is_new(thing) else ()),
                *_size(thing, state.matrix),
            ]
            yield from (finding._replace(image=name) for finding in found)
        else:
            yield Finding("standard", "a page holds PostScript")

    def _is_new(self, thing: Any) -> bool:
        new = not thing.is_indirect or thing.objgen not in self._seen
        self._seen.add(thing.objgen)
        return new


def coarse_images(page: pikepdf.Page) -> list[Finding]:
    """Report the page's images that have too few pixels, before flattening hides them."""
    return [each for each in ContentChecker({}).page(page) if each.rule == "resolution"]


def _matrix(thing: Any) -> Matrix:
    return Matrix(*map(float, thing.get("/Matrix", (1, 0, 0, 1, 0, 0))))


def _coloured(state: _State, operator: str, operands: list[Any]) -> _State:
    """Return the state after an instruction that sets a colour."""
    stroke, setting = operator.isupper(), operator.lower()
    space = str(operands[0]) if setting == "cs" else _DEVICE.get(setting, state.spaces[stroke])
    if stroke:
        return state._replace(spaces=(state.spaces[0], space))
    inks = tuple(map(float, operands)) if space == "/DeviceCMYK" and setting != "cs" else ()
    return state._replace(spaces=(space, state.spaces[1]), fill=inks)


def _css(inks: Any) -> str:
    return f"device-cmyk({' '.join(f'{float(ink):.0%}' for ink in inks)})"


def _ink(inks: Any) -> Iterator[Finding]:
    if (total := round(sum(map(float, inks)) * 100, 1)) > MOST_INK:
        mend = f"lighten it to {MOST_INK}% or less"
        yield Finding("ink", f"the colour {_css(inks)} takes {total:g}% ink; {mend}")


def _text(inks: tuple[float, ...]) -> Iterator[Finding]:
    """Refuses black or grey text in several inks, which never land in quite the same place."""
    if inks and is_rich_grey(inks):
        mend = "use black ink alone, as in device-cmyk(0 0 0 1)"
        yield Finding("black", f"black or grey text is set in {_css(inks)}; {mend}")


def _settings(settings: Any) -> Iterator[Finding]:
    """Refuses a graphics state with transparency or a transfer curve."""
    if (
        any(settings.get(alpha, 1) != 1 for alpha in ("/ca", "/CA"))
        or settings.get("/SMask", Name("/None")) != Name("/None")
        or settings.get("/BM", Name.Normal) not in (Name.Normal, Name.Compatible)
    ):
        yield _CLEAR
    if any(key in settings for key in ("/TR", "/TR2", "/HTP")):
        yield Finding("standard", "a page sets a transfer curve or a halftone's phase")


def _shading(shading: Any) -> Iterator[Finding]:
    if not any(shading.ColorSpace == Name(space) for space in _INKS):
        yield _NOT_CMYK
        return
    functions = [shading.Function]
    while functions:
        function = functions.pop()
        functions.extend(function.get("/Functions", ()))
        if function.FunctionType == 2:
            yield from (*_ink(function.get("/C0", ())), *_ink(function.get("/C1", ())))
        elif function.FunctionType != 3:
            yield Finding("ink", "the ink of a blend cannot be measured; use a plain gradient")


def _font(font: Any) -> Iterator[Finding]:
    if font.Subtype == Name.Type3:  # its letters are drawn in the file itself
        return
    descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
    programs = [descriptor[key] for key in descriptor.keys() if key.startswith("/FontFile")]  # noqa: SIM118
    name = str(font.get("/BaseFont", "")).lstrip("/").rpartition("+")[2]
    if not programs:
        yield Finding("font", f"the font {name} is not embedded")
    elif programs[0].get("/Subtype") == Name.OpenType:
        yield Finding("font", f"the font {name} is of too new a kind; use a static .ttf or .otf")


def _image(image: Any, heavy: Mapping[tuple[int, int], int]) -> Iterator[Finding]:
    if "/SMask" in image:
        yield Finding("transparency", "has transparent parts")
    space = image.get("/ColorSpace", Name.DeviceGray)
    if space == Name.DeviceCMYK:
        if image.objgen in heavy:
            yield Finding("ink", f"takes up to {heavy[image.objgen]}% ink")
    elif space != Name.DeviceGray:
        kind = "RGB" if space == Name.DeviceRGB else "in neither CMYK nor greyscale"
        yield Finding("colour", f"is {kind}")


def _size(image: Any, matrix: Matrix) -> Iterator[Finding]:
    """Refuses an image whose resolution is too low at its printed size."""
    across, down = hypot(matrix.a, matrix.b) / 72, hypot(matrix.c, matrix.d) / 72  # in
    if (
        across
        and down
        and (dpi := round(min(image.Width / across, image.Height / down))) < _LEAST_DPI
    ):
        needed = " x ".join(str(ceil(round(side * _LEAST_DPI, 1))) for side in (across, down))
        yield Finding(
            "resolution",
            f"has too low a resolution, {dpi} dpi at its printed size; "
            f"for {_LEAST_DPI} dpi give it {needed} pixels, or print it smaller",
        )
