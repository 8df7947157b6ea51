"""Repaints a laid-out page so that it takes little ink, whatever theme or design coloured it.

Nothing moves, so the pages break where they do in colour.
"""

from typing import Any

from playaid.layout.engine.geometry import Area, element_areas, page_geometry, top_boxes
from playaid.typography.colours import lightness
from playaid.typography.measures import PT, PX

# These are lightnesses, from 0 for black to 1 for white.
_SOLID, _TINT, _WIDE_BORDER = 0.6, 0.94, 0.85
_LIGHTEST_WORDS, _LIGHTEST_LINE, _INK = 0.45, 0.75, 0.07
_LARGEST_MARK = 12  # A wordless fill of up to this many mm² is a symbol, such as a meter's cell.
_WIDEST_LINE = 2  # mm
_OUTLINE = 0.6 * PT / PX
_FADED = 0.35  # This is the opacity of a picture that cannot be left out.
_SIDES = ("top", "right", "bottom", "left")
_ON_MARKERS = {"tag", "filled"}  # A map sets these words on the small dark shapes of its drawing.
_NEEDED = {"emblem", "data-marks-in-art"}
_DECORATION = {"art", "screen-art", "data-reverse"}  # These are classes or attributes.


def save_ink(page: Any) -> None:
    """Take the backgrounds and solid fills off one of WeasyPrint's pages, and darken its words."""
    painter = _Painter(page)
    if paper := getattr(page, "_page_box", None):  # An overlaid card has none.
        paper.background = paper.canvas_background = None
        _redraw_borders(paper)
    for box in top_boxes(page):
        painter.repaint(box, set(), placed=False)
    painter.drop_backdrops()


class _Painter:
    """Repaints the boxes of one page, in the order of the document."""

    def __init__(self, page: Any) -> None:
        self._page = Area(0, 0, page.width * PX, page.height * PX)
        self._areas = element_areas(page)
        self._words = [
            Area(*(px * PX for px in run.core)) for run in page_geometry(page).runs if run.visible
        ]
        # Each positioned picture comes with its classes, and the fills that are painted over it.
        self._pictures: list[tuple[Any, set[str], list[Area]]] = []

    def repaint(self, box: Any, classes: set[str], placed: bool) -> None:
        """Repaint a box and all inside it. `classes` and `placed` come from those around it."""
        box = getattr(box, "_box", box)
        if box.element is not None:
            classes = classes | {*box.element.get("class", "").split(), *box.element.attrib}
        placed = placed or box.is_absolutely_positioned()
        if hasattr(box, "text"):
            if _lightness(box, "color") > _LIGHTEST_WORDS and not classes & _ON_MARKERS:
                _restyle(box, color=_grey(_INK))
            return
        self._lighten_background(box)
        _redraw_borders(box)
        if placed and box.element_tag == "img" and not classes & {"icon", "logo", "content"}:
            self._pictures.append((box, classes, []))
        for child in box.all_children():
            self.repaint(child, classes, placed)

    def _lighten_background(self, box: Any) -> None:
        if not (background := box.background) or not background.layers:
            return
        layers = [layer._replace(image=None) for layer in background.layers]
        style = background.style.copy()
        style["box_shadow"] = ()
        box.background = background._replace(layers=layers, style=style)
        width, height = (px * PX for px in layers[-1].painting_area[2:])
        if not background.color.alpha or (width * height <= _LARGEST_MARK and not box.children):
            return
        shade = _of_colour(background.color)
        backdrop = width * height > self._page.right * self._page.bottom / 2
        is_white = backdrop or shade < _SOLID or box.is_absolutely_positioned()
        box.background = box.background._replace(color=_grey(1 if is_white else max(shade, _TINT)))
        if area := self._areas.get(box.element):
            for _, _, fills in self._pictures:
                fills.append(area)
        is_cut = area and self._reaches_edge(area)
        if shade < _SOLID and not (backdrop or is_cut or box.border_top_width):
            _restyle(
                box,
                outline_style="solid",
                outline_width=_OUTLINE,
                outline_offset=-_OUTLINE,
                outline_color=_grey(_INK),
            )

    def _reaches_edge(self, area: Area) -> bool:
        return min(*area[:2], self._page.right - area.right, self._page.bottom - area.bottom) < 0.1

    def drop_backdrops(self) -> None:
        """Leave out each positioned picture that reaches the edge or has words straight on it.

        A token's picture, or that of a front with no words, tells what the piece is, so it fades.
        So does a background that has a sheet's writing lines and boxes.
        """
        for box, classes, fills in self._pictures:
            area = self._areas[box.element]
            bare = (each for each in self._words if not any(f.holds(each, 0.5) for f in fills))
            under_words = any(_meet(area, each) for each in bare)
            if classes & _DECORATION or under_words or self._reaches_edge(area):
                needed = classes & _NEEDED or not (self._words or classes & _DECORATION)
                _restyle(box, **{"opacity": _FADED} if needed else {"visibility": "hidden"})


def _meet(one: Area, other: Area) -> bool:
    both = one.overlap(other)
    return both.right > both.left and both.height > 0


def _redraw_borders(box: Any) -> None:
    """Make a border that is as wide as a fill pale, and one that is too light for paper dark."""
    for side in _SIDES:
        if width := getattr(box, f"border_{side}_width", 0):
            shade = _lightness(box, key := f"border_{side}_color")
            if width * PX > _WIDEST_LINE and shade < _WIDE_BORDER:
                _restyle(box, **{key: _grey(_WIDE_BORDER)})
            elif width * PX <= _WIDEST_LINE and shade > _LIGHTEST_LINE:
                _restyle(box, **{key: _grey(_LIGHTEST_WORDS)})


def _restyle(box: Any, **changes: object) -> None:
    """Change the style of this box alone, as many boxes may share one."""
    box.style = box.style.copy()
    box.style.update(changes)


def _lightness(box: Any, key: str) -> float:
    """Return the lightness of one of the box's colours. One that paints nothing counts as grey."""
    colour = box.style["color"] if box.style[key] == "currentcolor" else box.style[key]
    return _of_colour(colour) if colour.alpha else _LIGHTEST_WORDS


def _of_colour(colour: Any) -> float:
    if colour.space == "srgb":
        return lightness(colour.coordinates)
    try:
        return float(colour.to("lab").coordinates[0] or 0) / 100
    except NotImplementedError:
        return lightness([each or 0 for each in colour.coordinates])


def _grey(shade: float) -> Any:
    from tinycss2.color5 import Color

    return Color("srgb", (shade, shade, shade), 1)
