"""Reads the layout engine's boxes, to find where elements and text lie and what hides them.

`element_areas` gives mm. Everything else is in CSS pixels. Both are measured from the page's top
left corner, after any transforms.
"""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import count
from math import hypot, inf
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from playaid.typography.measures import PX

# These sort in the order of painting. There is a pair for each enclosing paint layer: its z-index
# and its place in the document.
PaintOrder = tuple[tuple[float, int], ...]
# These phases of a paint layer come after its negative z-indexes and before the others.
_BACKGROUNDS, _FLOATS, _TEXT = -0.9, -0.7, -0.5
# This much of a letter, in em, must show for it to be read.
_ASCENT, _X_HEIGHT, _DESCENT = 0.65, 0.5, 0.1
_LAYERED_INLINES = ("InlineBlockBox", "InlineFlexBox", "InlineGridBox")


class Area(NamedTuple):
    """Holds an upright rectangle on a page, measured from the top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def overlap(self, other: "Area") -> "Area":
        """Return the part in both areas. If there is none, its width or height is negative."""
        return Area(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def holds(self, other: "Area", slack: float) -> bool:
        """Return whether `other` lies inside this area, give or take `slack`."""
        return all(abs(a - b) <= slack for a, b in zip(self.overlap(other), other, strict=True))


Areas = dict[str, Area]  # The keys are the ids of elements, and the lengths are in mm.


class TextRun(NamedTuple):
    """Holds text of one style on one line."""

    text: str
    element: Element | None
    extent: Area
    core: Area  # This reaches from the baseline to the top of small letters.
    window: Area  # The page and the enclosing boxes clip the text to this.
    size: float
    shade: tuple[str, bool]  # This is its colour, and whether that is opaque.
    level: bool  # The text is not at a slant.
    visible: bool
    order: PaintOrder


class OpaqueArea(NamedTuple):
    """Holds the place of a solid background or picture."""

    extent: Area
    order: PaintOrder


@dataclass
class PageGeometry:
    """Holds the text on one page, and the opaque areas that could cover it."""

    runs: list[TextRun] = field(default_factory=list)
    opaque: list[OpaqueArea] = field(default_factory=list)


class _TextState(NamedTuple):
    """Holds the clipping, transform and paint order that a box inherits from its ancestors."""

    window: Area
    matrix: Any = None
    solid: bool = True
    context: PaintOrder = ()  # Z-indexes count within this stacking context.
    layer: PaintOrder = ()

    def on_page(self, left: float, top: float, width: float, height: float) -> Area:
        if self.matrix is None:
            return Area(left, top, left + width, top + height)
        corners = ((x, y) for x in (left, left + width) for y in (top, top + height))
        # The matrix's own `transform_point` is ten times as slow.
        a, b, c, d, e, f = self.matrix.values
        xs, ys = zip(*((a * x + c * y + e, b * x + d * y + f) for x, y in corners), strict=True)
        return Area(min(xs), min(ys), max(xs), max(ys))

    @property
    def level(self) -> bool:
        a, b, c, d = self.matrix.values[:4] if self.matrix else (1, 0, 0, 1)
        return bool(min(abs(a) + abs(d), abs(b) + abs(c)) < 0.01)

    @property
    def scale(self) -> float:
        a, b, c, d = self.matrix.values[:4] if self.matrix else (1, 0, 0, 1)
        return min(hypot(a, b), hypot(c, d))


def page_geometry(page: Any) -> PageGeometry:
    """Return the text and the opaque areas on one of WeasyPrint's pages."""
    found, places = PageGeometry(), count()

    def visit(box: Any, state: _TextState, parent: Any) -> None:
        # A positioned box is wrapped in a placeholder.
        box, place = getattr(box, "_box", box), next(places)
        kind = type(box).__name__
        if kind == "TextBox":
            if box.text.strip():
                found.runs.append(_run(box, state, place))
            return
        if kind == "LineBox":
            if box.text_overflow == "ellipsis":
                line = state.on_page(parent.content_box_x(), -1e6, parent.width, 2e6)
                state = state._replace(window=state.window.overlap(line))
        elif kind not in ("TableColumnGroupBox", "TableColumnBox"):
            outer, state = state, _entering(box, state, place)
            phase = _TEXT if kind == "InlineBox" else _BACKGROUNDS
            found.opaque += _opaque_areas(box, state, -inf if state is not outer else phase, place)
            state = _clipped(box, state)
        for child in box.children:
            visit(child, state, box)

    whole = Area(0, 0, page.width, page.height)
    for at, part in enumerate(top_boxes(page)):
        visit(part, _TextState(whole, context=((0, at),), layer=((0, at),)), None)
    return found


def top_boxes(page: Any) -> list[Any]:
    """Return an overlaid card's one box, or a page's content box and then its margin boxes."""
    return [page.box] if hasattr(page, "box") else list(page._page_box.children)


def overlaid_boxes(page: Any) -> list[Any]:
    """Return the boxes of the elements in the page's body."""
    [body] = top_boxes(page)[0].children
    return [getattr(box, "_box", box) for box in body.children]


def element_areas(page: Any, only: Container[Element] | None = None) -> dict[Element, Area]:
    """Return where the first box of each element lies on the page, in mm.

    Anchors would tell the same, but elements with ids share no styles, and so lay out slowly.
    """
    areas: dict[Element, Area] = {}

    def visit(box: Any, matrix: Any) -> None:
        if own := box.transformation_matrix:
            matrix = own @ matrix if matrix else own
        element = box.element
        if element is not None and element not in areas and (only is None or element in only):
            x, y, width, height = box.hit_area()
            corners = (x, y), (x + width, y + height)
            points = [matrix.transform_point(*corner) for corner in corners] if matrix else corners
            areas[element] = Area(*(px * PX for point in points for px in point))
        for child in box.all_children():
            visit(child, matrix)

    for part in top_boxes(page):
        visit(part, None)
    return areas


def content_sizes(page: Any) -> dict[str, tuple[float, float]]:
    """Return the width and height of the content of each box of a designed card, by its id."""
    sizes = {}
    for box in page._page_box.descendants():
        if (
            box.element is not None
            and box.element.get("data-box")
            and box.is_absolutely_positioned()
        ):
            box = getattr(box, "_box", box)
            lines = _lines(box)
            left = min([box.position_x, *(line.position_x for line in lines)])
            right = max([left, *(line.position_x + line.width for line in lines)])
            sizes[box.element.get("id")] = right - left + _past_cells(box), box.height
    return sizes


def _lines(box: Any) -> list[Any]:
    return [part for part in box.descendants() if type(part).__name__ == "LineBox"]


def _past_cells(box: Any) -> float:
    """Return the box's width if a line in one of its tables overflows its cell, or else 0."""
    cells = (part for part in box.descendants() if type(part).__name__ == "TableCellBox")
    over = (line.width > cell.width + 1 for cell in cells for line in _lines(cell))
    return float(box.width) if any(over) else 0


def _entering(box: Any, state: _TextState, place: int) -> _TextState:
    """Return the state inside a box. It is the same object unless the box starts a paint layer."""
    style = box.style
    positioned = style["position"] != "static"
    ranked = positioned and style["z_index"] != "auto"
    if ranked or style["opacity"] < 1 or style["transform"] or style["overflow"] != "visible":
        layer = (*state.context, (style["z_index"] if ranked else 0, place))
        matrix = box.transformation_matrix
        matrix = matrix @ state.matrix if matrix and state.matrix else matrix or state.matrix
        return _TextState(state.window, matrix, state.solid and style["opacity"] == 1, layer, layer)
    if positioned:
        return state._replace(layer=(*state.context, (0, place)))
    if box.is_floated():
        return state._replace(layer=(*state.layer, (_FLOATS, place)))
    if type(box).__name__ in _LAYERED_INLINES:
        return state._replace(layer=(*state.layer, (_TEXT, place)))
    return state


def _clipped(box: Any, state: _TextState) -> _TextState:
    """Return the state with its window cut down by the box's `overflow` and `clip`."""
    window = state.window
    if box.style["overflow"] != "visible":
        window = window.overlap(state.on_page(*box.rounded_padding_box()[:4]))
    if box.style["clip"] and box.is_absolutely_positioned():
        autos = 0, 0, box.border_height(), box.border_width()
        top, right, bottom, left = (
            auto if side == "auto" else side
            for side, auto in zip(box.style["clip"], autos, strict=True)
        )
        x, y = box.border_box_x() + min(left, right), box.border_box_y() + top
        window = window.overlap(state.on_page(x, y, abs(right - left), bottom - top))
    return state._replace(window=window)


def _run(box: Any, state: _TextState, place: int) -> TextRun:
    """Return where a text box lies on the page, and how it is painted."""
    size, baseline = box.style["font_size"], box.position_y + box.baseline

    def band(above: float, below: float) -> Area:
        top = baseline - above * size
        return state.on_page(box.position_x, top, box.width, (above + below) * size)

    colour = box.style["color"]
    return TextRun(
        box.text,
        box.element,
        band(_ASCENT, _DESCENT),
        band(_X_HEIGHT, 0),
        state.window,
        size * state.scale,
        (str((colour.coordinates, colour.alpha)), state.solid),
        state.level,
        box.style["visibility"] == "visible",
        (*state.layer, (_TEXT, place)),
    )


def _opaque_areas(box: Any, state: _TextState, phase: float, place: int) -> list[OpaqueArea]:
    """Return the box's solid background and picture, if it has them."""
    if not (state.solid and state.level and box.style["visibility"] == "visible"):
        return []
    found = []
    if box.background and box.background.color.alpha == 1:
        x, y, width, height, *corners = box.rounded_border_box()
        inset = 0.3 * max(map(max, corners))  # Only the part inside any rounded corners counts.
        area = x + inset, y + inset, width - 2 * inset, height - 2 * inset
        found.append((area, phase))
    if _is_solid_picture(box):
        found.append(((box.content_box_x(), box.content_box_y(), box.width, box.height), _TEXT))
    return [
        OpaqueArea(state.window.overlap(state.on_page(*area)), (*state.layer, (phase, place)))
        for area, phase in found
    ]


def _is_solid_picture(box: Any) -> bool:
    """Return whether the box is a picture that has no transparent parts and fills its box."""
    picture: Any = getattr(box, "replacement", None)
    if getattr(picture, "mode", "") not in ("RGB", "L", "CMYK"):
        return False
    same_shape = abs(box.width - box.height * picture.ratio) < 1
    return bool(box.style["object_fit"] in ("fill", "cover") or same_shape)
