"""Copies finished pages into a press file, with every drawn colour rewritten as CMYK.

The pages must be flattened. What cannot be converted faithfully, such as a colour that a theme
gives in too much ink, is copied as it is, for the preflight to refuse.
"""

from dataclasses import dataclass, field, replace
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from playaid.pdf.recolouring import (
    DEVICE_SPACES,
    ColourChange,
    instruction,
    instructions,
    recolour_gradient,
)
from playaid.press.embedded import plain_font
from playaid.press.press_pictures import PressPictures
from playaid.press.separation import LAB, Separation, lab_as_rgb

_USES = {"Tf": "/Font", "Do": "/XObject", "sh": "/Shading", "gs": "/ExtGState"}
# Each way to paint a path, then what is left of it without its fill, and without its stroke.
_PAINTING = {
    **{fill: ("n", fill) for fill in ("f", "f*")},
    **{stroke: (stroke, "n") for stroke in ("S", "s")},
    **{"B": ("S", "f"), "B*": ("S", "f*"), "b": ("s", "f"), "b*": ("s", "f*")},
}


@dataclass(frozen=True)
class _ColourState:
    """The part of the graphics state that the conversion needs."""

    inks: list[Any] | None = None  # of the fill
    text_inks: list[Any] | None = None
    clear_fill: bool = False
    clear_stroke: bool = False


@dataclass
class _Drawing:
    """One content stream that is being converted, and the resources that it has used so far."""

    resources: Any
    shift: float
    state: _ColourState = field(default_factory=_ColourState)
    saved: list[_ColourState] = field(default_factory=list)
    used: dict[str, dict[str, Any]] = field(default_factory=dict)


class CmykConverter:
    """Copies pages into `pdf` with their colours as CMYK.

    `pictures` has their images, already converted.
    """

    def __init__(self, pdf: pikepdf.Pdf, separation: Separation, pictures: PressPictures) -> None:
        self.pdf, self._separation, self._pictures = pdf, separation, pictures
        self._fonts: set[tuple[int, int]] = set()
        self._source = pdf

    def page(self, source: pikepdf.Pdf, page: pikepdf.Page) -> dict[str, Any]:
        """Convert a page and return its dictionary, with the origin at its bleed's corner."""
        self._source = source
        left, _, right, top = (float(edge) for edge in page.mediabox.as_list())
        content, resources = self._convert(page, page.obj.Resources, -left)
        bleed, width, height = (round(n, 3) for n in (-left, right - left, top - left))
        moved = b"q 1 0 0 1 %.3f %.3f cm\n%b\nQ" % (bleed, bleed, content)
        return {
            "/Type": Name.Page,
            "/MediaBox": [0, 0, width, height],
            "/BleedBox": [0, 0, width, height],
            "/TrimBox": [bleed, bleed, round(width - bleed, 3), round(height - bleed, 3)],
            "/Contents": self.pdf.make_stream(moved),
            "/Resources": self.pdf.make_indirect(resources),
        }

    def _convert(self, content: Any, resources: Any, shift: float = 0) -> tuple[bytes, Dictionary]:
        """Return a content stream in CMYK, and its resources. The origin moves by `shift`."""
        drawing, steps = _Drawing(resources, shift), []
        for step, colour in instructions(content):
            operator = str(step.operator)
            if operator == "q":
                drawing.saved.append(drawing.state)
            elif operator == "Q":
                drawing.state = drawing.saved.pop()
            elif colour:
                steps += self._colour(drawing, step, colour)
                continue
            elif operator == "gs" and _absorbs_alpha(drawing, str(step.operands[0])):
                continue
            elif operator in ("Tj", "TJ"):
                steps += _text(step, drawing.state)
                continue
            elif operator in ("Do", "sh") and drawing.state.clear_fill:
                continue
            elif operator in _USES:
                self._use(drawing, _USES[operator], str(step.operands[0]))
            elif operator in _PAINTING:
                step = _visible(step, drawing.state)
            steps.append(step)
        used = {kind: Dictionary(named) for kind, named in drawing.used.items()}
        return pikepdf.unparse_content_stream(steps), Dictionary(used)

    def _colour(self, drawing: _Drawing, step: Any, colour: ColourChange) -> list[Any]:
        """Return the instructions that replace one that sets a colour."""
        stroke, space, values = colour
        if not stroke:
            drawing.state = replace(drawing.state, inks=None, text_inks=None)
        if space == "/Pattern":
            if values:
                self._use(drawing, "/Pattern", str(values[-1]))
            return [step]
        if space not in DEVICE_SPACES.values() and space not in LAB:
            self._use(drawing, "/ColorSpace", space)
            return [step]
        if not values:
            return []
        shape = self._cmyk(space, values)
        if not stroke:
            text = self._cmyk(space, values, text=True)
            drawing.state = replace(drawing.state, inks=shape, text_inks=text)
        return [instruction(shape, "K" if stroke else "k")]

    def _use(self, drawing: _Drawing, kind: str, name: str) -> None:
        """Converts or copies a resource that the drawing uses, the first time that it does."""
        used = drawing.used.setdefault(kind, {})
        if name in used:
            return
        thing = drawing.resources[kind][name]
        if kind == "/XObject" and name in self._pictures:
            used[name] = self._pictures[name]
        elif kind in ("/XObject", "/Pattern"):
            used[name] = self._nested(thing, drawing.shift if kind == "/Pattern" else 0)
        else:
            used[name] = copy = self._copy(thing)
            if kind == "/Shading" and copy.ColorSpace == Name.DeviceRGB:
                copy.ColorSpace = Name.DeviceCMYK
                # A blend between two colours within the ink limit stays within it.
                recolour_gradient(copy.Function, self._separation.colour)
            elif kind == "/Font" and copy.objgen not in self._fonts:
                self._fonts.add(copy.objgen)
                plain_font(copy)

    def _nested(self, stream: Any, shift: float) -> Any:
        """Converts a form or a pattern. Its transparency group is dropped, as all is opaque."""
        content, resources = self._convert(stream, stream.Resources)
        copy = self.pdf.make_stream(content, Resources=resources)
        for key in sorted(set(stream.keys()) - {"/Group", "/Resources", "/Filter", "/Length"}):
            value = stream[key]
            # Older pikepdf refuses even a name that belongs to another file, so it is made anew.
            owned = isinstance(value, pikepdf.Object)
            copy[key] = pikepdf.Object.parse(value.unparse()) if owned else value
        if shift:  # a pattern is placed by the page's corner, which has moved
            *turn, x, y = map(float, copy.Matrix.as_list())
            copy.Matrix = pikepdf.Array([*turn, x + shift, y + shift])
        return copy

    def _copy(self, thing: Any) -> Any:
        indirect = thing if thing.is_indirect else self._source.make_indirect(thing)
        return self.pdf.copy_foreign(indirect)

    def _cmyk(self, space: str, operands: list[Any], text: bool = False) -> list[Any]:
        if space == "/DeviceCMYK":
            return operands
        numbers = [float(each) for each in operands]
        if space in LAB:
            numbers = lab_as_rgb(space, numbers)
        return self._separation.colour(numbers * 3 if space == "/DeviceGray" else numbers, text)


def _absorbs_alpha(drawing: _Drawing, name: str) -> bool:
    """Notes the opacity that a graphics state sets, and says whether it can be dropped.

    It can if paint is wholly opaque, which needs no setting, or wholly clear, which is left out.
    """
    settings = dict(drawing.resources.ExtGState[name].items())
    if set(settings) - {"/ca", "/CA"}:
        return False
    if "/ca" in settings:
        drawing.state = replace(drawing.state, clear_fill=settings["/ca"] == 0)
    if "/CA" in settings:
        drawing.state = replace(drawing.state, clear_stroke=settings["/CA"] == 0)
    return all(alpha in (0, 1) for alpha in settings.values())


def _text(step: Any, state: _ColourState) -> list[Any]:
    """Return the instructions that show text, in text's own inks if those differ."""
    if state.clear_fill:
        return []
    if state.inks and state.text_inks and state.inks != state.text_inks:
        return [instruction(state.text_inks, "k"), step, instruction(state.inks, "k")]
    return [step]


def _visible(step: Any, state: _ColourState) -> Any:
    """Return the instruction that paints a path, without a fill or stroke that is wholly clear."""
    if state.clear_fill and state.clear_stroke:
        return instruction([], "n")
    if state.clear_fill or state.clear_stroke:
        return instruction([], _PAINTING[str(step.operator)][state.clear_stroke])
    return step
