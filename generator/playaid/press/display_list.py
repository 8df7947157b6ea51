"""Takes a page apart into the objects that it paints: shapes, runs of text and pictures.

Each object carries its own clipping, position and colour, so any choice of them can be painted
again.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import pikepdf
from pikepdf import ContentStreamInstruction, Dictionary, Matrix, Name

from playaid.pdf.recolouring import ColourChange, instructions
from playaid.press.page_resources import PageResources
from playaid.press.rasterising import Resources, resource_dictionary

_PATH = {"m", "l", "c", "v", "y", "h", "re"}
_SETTINGS = {"w", "J", "j", "M", "d", "Tc", "Tw", "Tz", "TL", "Ts", "Tr"}
# Each way to paint a path, as its fill and its stroke.
_PAINTING = {
    **{"n": ("", ""), "f": ("f", ""), "f*": ("f*", ""), "S": ("", "S"), "s": ("", "s")},
    **{"B": ("f", "S"), "B*": ("f*", "S"), "b": ("f", "s"), "b*": ("f*", "s")},
}


class Bounds(NamedTuple):
    """An upright rectangle on the page, in points."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, numbers: Iterable[Any], matrix: Matrix, margin: float = 0) -> "Bounds":
        """Return the bounds of the points x, y, x, y... and a margin, transformed by `matrix`."""
        flat = [float(each) for each in numbers]
        xs, ys = flat[0::2], flat[1::2]
        own = min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
        moved = matrix.transform(pikepdf.Rectangle(*own))
        return cls(moved.llx, moved.lly, moved.urx, moved.ury)

    @property
    def size(self) -> float:
        return max(0, self.right - self.left) * max(0, self.top - self.bottom)

    def within(self, other: "Bounds") -> "Bounds":
        """Return the intersection of the two."""
        return Bounds(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def joined(self, other: "Bounds") -> "Bounds":
        """Return the smallest rectangle that holds both."""
        return Bounds(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def overlaps(self, other: "Bounds") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top


@dataclass(frozen=True)
class PaintedObject:
    """One shape, run of text or picture that a page paints."""

    kind: Literal["shape", "text", "picture", "other"]
    area: Bounds
    setup: bytes  # instructions that clip and place it
    paint: bytes
    resources: Resources
    colour: bytes = b""  # the instruction that sets it, if it is one plain colour
    opacity: float = 1
    masked: bool = False  # its opacity varies from place to place
    # For text in a half-clear group: the rest of that group, as one object.
    faded_with: "PaintedObject | None" = None

    @property
    def is_clear(self) -> bool:
        """Whether what lies beneath may show through it."""
        return self.masked or self.opacity < 1

    @property
    def is_stroke(self) -> bool:
        return self.paint.endswith((b" S", b" s"))


def paint_instructions(
    items: Iterable[PaintedObject], source: PageResources
) -> tuple[bytes, Resources]:
    """Return the instructions that paint these objects, and the resources that those use."""
    steps: list[bytes] = []
    resources: dict[tuple[str, str], Any] = {}
    for item in items:
        opacity = b""
        if item.opacity < 1:
            name, used = source.named("/ExtGState", Dictionary(ca=item.opacity, CA=item.opacity))
            opacity = name + b" gs"
            resources.update(used)
        steps += [b"q", item.setup, item.colour, opacity, item.paint, b"Q"]
        resources.update(item.resources)
    return b"\n".join(steps), resources


class _Paint(NamedTuple):
    """How shapes are filled, or how they are stroked."""

    colour: bytes
    resources: Resources = {}
    opacity: float = 1
    pattern: bool = False
    masked: bool = False


@dataclass(frozen=True)
class _GraphicsState:
    """The PDF graphics state, with the instructions and resources that would set it up again."""

    clip: Bounds
    matrix: Matrix = field(default_factory=Matrix)
    setup: bytes = b""
    resources: Resources = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)  # the last instruction of each operator
    font: Any = None
    fill: _Paint = _Paint(b"0 g")  # noqa: RUF009
    stroke: _Paint = _Paint(b"0 G")  # noqa: RUF009
    masked: bool = False


def painted_objects(page: pikepdf.Page, source: PageResources) -> list[PaintedObject]:
    """Return all that can be seen on the page, from the bottom up."""
    start = _GraphicsState(Bounds(*map(float, page.mediabox.as_list())))
    return list(_ContentReader(source, page.obj, start).items())


class _ContentReader:
    """Reads the instructions of a page or of a form."""

    def __init__(self, source: PageResources, owner: Any, start: _GraphicsState) -> None:
        self._source, self._owner, self._named = source, owner, owner.Resources
        self._state, self._origin = start, start.matrix
        self._saved: list[_GraphicsState] = []
        self._path: list[Any] = []
        self._clipping = b""
        self._text_matrix = Matrix()

    def items(self) -> Iterator[PaintedObject]:
        for step, colour in instructions(self._owner):
            operator, found = str(step.operator), []
            if colour:
                self._set_colour(step, colour)
            elif operator in _PATH:
                self._path.append(step)
            elif operator in _PAINTING:
                found = self._paint_path(operator)
            elif operator in ("Tj", "TJ"):
                found = [self._text(step)]
            elif operator == "Do":
                found = self._external(str(step.operands[0]))
            elif operator == "sh":
                name, used = self._source.named("/Shading", self._named.Shading[step.operands[0]])
                found = [self._painted("other", self._state.clip, name + b" sh", used)]
            else:
                self._set(operator, step)
            yield from (item for item in found if item.opacity and item.area.size)

    def _set(self, operator: str, step: Any) -> None:
        """Follows an instruction that paints nothing."""
        state = self._state
        if operator == "q":
            self._saved.append(state)
        elif operator == "Q":
            self._state = self._saved.pop()
        elif operator == "cm":
            self._state = _moved(state, Matrix(*map(float, step.operands)))
        elif operator in ("W", "W*"):
            self._clipping = operator.encode()
        elif operator == "gs":
            self._set_transparency(self._named.ExtGState[step.operands[0]])
        elif operator == "Tm":  # the only way in which WeasyPrint places text
            self._text_matrix = Matrix(*map(float, step.operands))
        elif operator == "Tf":
            name, size = step.operands
            font = self._named.Font[name]
            step = ContentStreamInstruction(
                [self._source.font_name(name, font), size], step.operator
            )
            self._state = replace(state, settings={**state.settings, operator: step}, font=font)
        elif operator in _SETTINGS:
            self._state = replace(state, settings={**state.settings, operator: step})

    def _set_transparency(self, settings: Any) -> None:
        state = self._state
        fill = state.fill._replace(opacity=float(settings.get("/ca", state.fill.opacity)))
        stroke = state.stroke._replace(opacity=float(settings.get("/CA", state.stroke.opacity)))
        self._state = state = replace(state, fill=fill, stroke=stroke)
        if "/SMask" in settings or "/BM" in settings:
            name, used = self._source.named("/ExtGState", settings)
            setup, resources = b"%b %b gs" % (state.setup, name), {**state.resources, **used}
            self._state = replace(state, setup=setup, resources=resources, masked=True)

    def _set_colour(self, step: Any, change: ColourChange) -> None:
        if not change.values:
            return
        old = self._state.stroke if change.stroke else self._state.fill
        paint, space = _Paint(_written([step]), opacity=old.opacity), change.space.encode()
        choose, colour = (b"CS", b"SCN") if change.stroke else (b"cs", b"scn")
        if change.space == "/Pattern":
            pattern = self._named.Pattern[change.values[-1]]
            name, used = self._source.named("/Pattern", self._source.moved(pattern, self._origin))
            steps = b" ".join([space, choose, name, colour])
            paint = _Paint(steps, used, old.opacity, True, self._source.has_transparency(pattern))
        elif str(step.operator).lower().startswith("sc"):
            known = self._named.get("/ColorSpace", {}).get(change.space)
            used = {("/ColorSpace", change.space): self._source.indirect(known)} if known else {}
            paint = _Paint(b" ".join([space, choose, paint.colour]), used, old.opacity)
        state = self._state
        self._state = replace(state, stroke=paint) if change.stroke else replace(state, fill=paint)

    def _paint_path(self, operator: str) -> list[PaintedObject]:
        state, path, (fill, stroke) = self._state, _written(self._path), _PAINTING[operator]
        points, found = list(_points(self._path)) or [0, 0], []
        area = Bounds.around(points, state.matrix)
        if fill and _has_inside(self._path):
            found.append(self._painted("shape", area, b"%b %b" % (path, fill.encode())))
        if stroke:
            width = float(state.settings["w"].operands[0]) if "w" in state.settings else 1
            wider = Bounds.around(points, state.matrix, width)
            paint = b"%b %b %b" % (self._settings(), path, stroke.encode())
            found.append(self._painted("shape", wider, paint, using=state.stroke))
        if self._clipping:
            self._state = _clipped(state, path + b" " + self._clipping, area)
        self._path, self._clipping = [], b""
        return found

    def _text(self, step: Any) -> PaintedObject:
        state, (name, size) = self._state, self._state.settings["Tf"].operands
        width, em = self._source.text_width(state.font, step.operands[0]), float(size)
        start = self._text_matrix
        self._text_matrix = Matrix(1, 0, 0, 1, width * em, 0) @ start  # another font may go on
        area = Bounds.around([0, -0.3 * em, width * em, em], start @ state.matrix, 0.05 * em)
        place = b"%f %f %f %f %f %f Tm" % start.shorthand
        paint = b"BT %b %b %b ET" % (self._settings(), place, _written([step]))
        used = {("/Font", str(name)): state.font}
        if "Tr" not in state.settings or not state.settings["Tr"].operands[0]:
            return self._painted("text", area, paint, used)
        outlined = b"%b %b" % (state.stroke.colour, paint)
        return self._painted("other", area, outlined, {**used, **state.stroke.resources})

    def _external(self, name: str) -> list[PaintedObject]:
        """Return the objects that an image or a form paints."""
        state, thing = self._state, self._named.XObject[name]
        if thing.Subtype == Name.Image:
            area = Bounds.around([0, 0, 1, 1], state.matrix)
            item = self._painted(
                "picture", area, f"{name} Do".encode(), {("/XObject", name): thing}
            )
            return [replace(item, masked=state.masked or self._source.has_holes(name, thing))]
        inner = _moved(state, Matrix(*map(float, thing.get("/Matrix", (1, 0, 0, 1, 0, 0)))))
        left, bottom, right, top = map(float, thing.BBox)
        area = Bounds.around(thing.BBox, inner.matrix)
        if state.masked:
            form, used = self._source.named("/XObject", thing)
            return [self._painted("other", area, form + b" Do", used)]
        edge = b"%f %f %f %f re W" % (left, bottom, right - left, top - bottom)
        fill, stroke = (paint._replace(opacity=1) for paint in (state.fill, state.stroke))
        inner = replace(_clipped(inner, edge, area), fill=fill, stroke=stroke)
        items = list(_ContentReader(self._source, thing, inner).items())
        return _faded(items, state.fill.opacity, self._source) if state.fill.opacity < 1 else items

    def _painted(
        self,
        kind: Literal["shape", "text", "picture", "other"],
        area: Bounds,
        paint: bytes,
        used: Resources | None = None,
        using: _Paint | None = None,
    ) -> PaintedObject:
        """Return an object in the current state, painted with the fill or else with `using`."""
        state, using = self._state, using or self._state.fill
        if paint.endswith((b" Do", b" sh")):  # these bring their own colours
            using = _Paint(b"", opacity=using.opacity)
        resources = {**state.resources, **using.resources, **(used or {})}
        masked = state.masked or using.masked
        if kind != "picture" and (using.pattern or masked):
            kind = "other"
        area = area.within(state.clip)
        return PaintedObject(
            kind, area, state.setup, paint, resources, using.colour, using.opacity, masked
        )

    def _settings(self) -> bytes:
        return _written(list(self._state.settings.values()))


def _faded(
    items: list[PaintedObject], opacity: float, source: PageResources
) -> list[PaintedObject]:
    """Apply a group's opacity to its objects.

    They fade as one, but for text, which must stay text.
    """
    texts = [item for item in items if item.kind == "text"]
    rest = [item for item in items if item.kind != "text"]
    if len(rest) > 1:
        area = Bounds.around((edge for item in rest for edge in item.area), Matrix())
        content, resources = paint_instructions(rest, source)
        form = source.pdf.make_stream(content, Subtype=Name.Form, BBox=list(area))
        form.Resources = resource_dictionary(resources)
        form.Group = Dictionary(S=Name.Transparency, I=True)
        name, used = source.named("/XObject", form)
        rest = [PaintedObject("other", area, b"", name + b" Do", used)]
    rest = [replace(item, opacity=item.opacity * opacity) for item in rest]
    group = rest[0] if rest else None
    return [
        *rest,
        *(replace(text, opacity=text.opacity * opacity, faded_with=group) for text in texts),
    ]


def _moved(state: _GraphicsState, matrix: Matrix) -> _GraphicsState:
    setup = b"%b %.9f %.9f %.9f %.9f %f %f cm" % (state.setup, *matrix.shorthand)
    return replace(state, setup=setup, matrix=matrix @ state.matrix)


def _clipped(state: _GraphicsState, path: bytes, area: Bounds) -> _GraphicsState:
    return replace(state, setup=b"%b %b n" % (state.setup, path), clip=state.clip.within(area))


def _has_inside(path: list[Any]) -> bool:
    """Whether the path is more than single lines, which would be filled as hairlines."""
    operators = [str(step.operator) for step in path]
    return not {*operators} <= {"m", "l", "h"} or ("l", "l") in pairwise(operators)


def _points(path: list[Any]) -> Iterator[float]:
    """Yield the x and y of each point of a path. The path lies within their bounds."""
    for step in path:
        numbers = [float(each) for each in step.operands]
        if str(step.operator) == "re":
            numbers[2:] = numbers[0] + numbers[2], numbers[1] + numbers[3]
        yield from numbers


def _written(steps: list[Any]) -> bytes:
    return pikepdf.unparse_content_stream(steps)
