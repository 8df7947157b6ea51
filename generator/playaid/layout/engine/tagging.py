"""Reads a laid-out page's structure from its boxes, and numbers the content that belongs to it.

WeasyPrint's own tags cannot leave the document that they are written with, and make a table of
every `table`. Here one with no header that is not a grid only lays things out, and is passed over.
Templates mark a drawing with `aria-label`, decoration with `aria-hidden` or no `alt`, and a link
with `data-link`.
"""

import re
from collections.abc import Hashable, Iterator
from functools import cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from playaid.layout.engine.geometry import top_boxes
from playaid.model.text import icon_font
from playaid.model.text.language import Language
from playaid.pdf.tags import Tag
from playaid.typography.measures import PT, PX

_KINDS = {
    **dict.fromkeys(("ul", "ol", "dl"), "L"),
    **{f"h{level}": f"H{level}" for level in range(1, 7)},
    **{"p": "P", "li": "LI", "dt": "Lbl", "dd": "LBody", "li::marker": "Lbl"},
    "blockquote": "BlockQuote",
}
_TABLE_KINDS = {"TableRowBox": "TR", "TableCellBox": "TD"}
_TITLE_BOXES = ("name", "title")  # A designed box with such a name is its card's heading.
_BESIDE_A_HEADING = {"aside", "badge", "icon", "provenance"}
_LONGEST_TOOLTIP = 80
_Kids = list[Tag | int]


class Mark(NamedTuple):
    """Holds a piece of content's number on its page, and the words that an icon copies as."""

    number: int
    stands_for: str = ""


class _Within(NamedTuple):
    """Holds what a box takes from those around it."""

    element: Element | None = None
    matrix: Any = None
    text: bool = False  # It is in a paragraph, a heading, a cell or a figure.
    table: bool = False  # The nearest table holds data.
    markdown: bool = False


def content_key(box: Any) -> Hashable:
    """Return what identifies a box while it is painted. One with children is copied for that."""
    return (box.element, box.position_x, box.position_y) if box.children else box


class Tagger:
    """Tags one page. `marks` has its content by `content_key`, and all else is decoration."""

    def __init__(self, page: Any, fields: list[Element], language: Language) -> None:
        """Build the page's `root`. `fields` are the elements of its form fields, in order."""
        self.marks: dict[Hashable, Mark] = {}
        self.undescribed = False  # A picture that could have an `alt` has none.
        self._height, self._language = page.height, language
        self._fields = {element: at for at, element in enumerate(fields)}
        self._said: list[str] = []  # This has the words of each mark.
        self._heading = self._line = ""  # These are the latest, which name what follows.
        self._backdrops: list[Any] = []
        kids = self._read(top_boxes(page)[0], _Within())
        if self._backdrops and not self._said:
            kids = [self._figure([self._mark(box) for box in self._backdrops], "")]
            self.undescribed = any("alt" in box.element.attrib for box in self._backdrops)
        self.root = Tag("Sect", [*kids, *map(self._field, list(self._fields))])
        self.root.words = self._words(kids)

    def _read(self, box: Any, around: _Within) -> _Kids:
        """Return the tags and marks of a box and all within it."""
        box = getattr(box, "_box", box)
        element = box.element
        if hasattr(box, "text"):
            shown = box.style["visibility"] == "visible"
            return [self._mark(box, box.text, _icon_words(box.text))] if shown else []
        # Lines and anonymous boxes share their parent's element.
        is_own = element is not None and element is not around.element
        if is_own and element.get("aria-hidden"):
            return []
        if own := box.transformation_matrix:
            around = around._replace(matrix=own @ around.matrix if around.matrix else own)
        kind = self._kind(box, around) if is_own or "::" in (box.element_tag or "") else ""
        kind = _TABLE_KINDS.get(type(box).__name__, kind) if around.table else kind
        if hasattr(box, "replacement"):
            return self._picture(box, around)
        has_lines = any(type(child).__name__ == "LineBox" for child in box.children)
        kind = kind or "P" * (has_lines and not around.text)
        if box.style["opacity"] < 1 and box.children:
            # It is painted as one drawing, whose parts cannot be marked.
            text = " ".join(getattr(each, "text", "") for each in box.descendants())
            kids: _Kids = [self._mark(box, text)]
        else:
            inside = _inside(box, kind, around)
            kids = [kid for child in box.children for kid in self._read(child, inside)]
        if type(box).__name__ == "LineBox" and kids:
            self._said[-1:] = [f"{each} " for each in self._said[-1:]]
        if is_own and element in self._fields:
            kids.append(self._field(element))
        if is_own and (target := element.get("data-link")) and kids:
            area = self._area(box, around)
            kids = [Tag("Link", kids, self._words(kids), target=target, area=area)]
            kind = kind or "P" * (not around.text)
        return self._tagged(kind, kids, box, around) if kind else kids

    def _kind(self, box: Any, around: _Within) -> str:
        element, name = box.element, box.element_tag
        if "::" in name:
            return _KINDS.get(name, "") if type(box).__name__ != "LineBox" else ""
        if element.get("aria-label"):
            return "Figure"
        if name == "table":
            return "Table" if "grid" in _classes(element) or _has_header(element) else ""
        if element.get("data-box", "").casefold() in _TITLE_BOXES:
            return "H1"
        if around.markdown and re.fullmatch("h[1-5]", name):
            return f"H{int(name[1]) + 1}"  # The sheet's title is above them all.
        return _KINDS.get(name, "")

    def _tagged(self, kind: str, kids: _Kids, box: Any, around: _Within) -> _Kids:
        """Return the element of this kind that holds the kids, or nothing if it would be empty."""
        if kind == "TD":
            heads = box.element_tag == "th"
            scope = "Row" if box.element.get("scope") == "row" else "Column"
            spans = {"columns": box.colspan, "rows": box.rowspan}
            return [Tag("TH" if heads else "TD", kids, scope=scope * heads, **spans)]
        if not kids and kind not in ("TR", "Figure"):
            return []
        if kind == "Figure":
            return [self._figure(kids, box.element.get("aria-label"))]
        tag = Tag(kind, kids)
        if tag.level:
            self._heading = tag.words = " ".join("".join(_heading_text(box.element)).split())
            tag.area = self._area(box, around)
        elif kind == "Table":
            self._complete_table(tag)
        elif kind == "L":
            tag.kids = [*_list_items(kids)]
        elif kind == "LI":
            tag.kids = _label_and_body(kids)
        return [tag]

    def _picture(self, box: Any, around: _Within) -> _Kids:
        element = box.element
        alt = element.get("alt") or element.get("aria-label") or ""
        if box.style["visibility"] != "visible":
            return []
        if alt or "picture" in _classes(element):
            self.undescribed |= not alt
            is_icon = bool(_classes(element) & {"icon", "suit"})
            return [self._figure([self._mark(box, alt, alt * is_icon)], alt)]
        if around.text and not box.is_absolutely_positioned() and box.element_tag != "img":
            return [self._mark(box)]  # It is a layer of a labelled drawing.
        self._backdrops += [box] * (box.element_tag == "img")
        return []

    def _figure(self, kids: _Kids, alt: str) -> Tag:
        """Return a figure. One with no alt text is named after the heading above it."""
        named = ": ".join(filter(None, [self._language.say("alt_picture"), self._heading]))
        return Tag("Figure", kids, alt or named)

    def _mark(self, box: Any, words: str = "", stands_for: str = "") -> int:
        self.marks[content_key(box)] = Mark(len(self._said), stands_for)
        self._said.append(stands_for or words)
        if any(map(str.isalpha, words)):
            self._line = words.strip()
        return len(self._said) - 1

    def _field(self, element: Element) -> Tag:
        """Return a field's tag. Its tooltip is the last words before it."""
        words = self._line[-_LONGEST_TOOLTIP:] or self._language.say("alt_field")
        return Tag("Form", words=words, nth_field=self._fields.pop(element))

    def _words(self, kids: _Kids) -> str:
        def pieces(kids: _Kids) -> Iterator[str]:
            for kid in kids:
                yield from pieces(kid.kids) if isinstance(kid, Tag) else [self._said[kid]]

        return " ".join("".join(pieces(kids)).split())

    def _complete_table(self, table: Tag) -> None:
        """Make the cells of the first column head their rows, and name fields by their heads."""
        rows = [row for row in table.kids if isinstance(row, Tag) and row.kind == "TR"]
        heads: dict[int, str] = {}
        taken: set[tuple[int, int]] = set()
        for down, row in enumerate(rows):
            across, row_head = 0, ""
            for cell in (each for each in row.kids if isinstance(each, Tag)):
                while (down, across) in taken:
                    across += 1
                cell.rows = min(cell.rows, len(rows) - down)  # The rest are on the next page.
                columns, words = range(across, across + cell.columns), self._words(cell.kids)
                taken |= {(down + more, at) for more in range(cell.rows) for at in columns}
                if cell.scope == "Column":
                    heads |= dict.fromkeys(columns, words)
                elif across == 0 and words and heads and row.kids[1:]:
                    cell.kind, cell.scope, row_head = "TH", "Row", words
                name = ": ".join(filter(None, [row_head, heads.get(across)]))
                for field in (each for each in cell.walk() if each.kind == "Form"):
                    field.words = name or field.words

    def _area(self, box: Any, around: _Within) -> list[float]:
        x, y, width, height = box.hit_area()
        corners = [(x, y + height), (x + width, y)]
        points = [around.matrix.transform_point(*at) if around.matrix else at for at in corners]
        return [round(px * PX / PT, 2) for x, y in points for px in (x, self._height - y)]


def _inside(box: Any, kind: str, around: _Within) -> _Within:
    is_table = box.element_tag == "table" and box.element is not around.element
    return _Within(
        box.element,
        around.matrix,
        text=kind not in ("L", "Table", "BlockQuote") if kind else around.text,
        table=kind == "Table" if is_table else around.table and kind != "TD",
        markdown=around.markdown or "markdown" in _classes(box.element),
    )


def _has_header(table: Element) -> bool:
    return table.find("*/tr/th") is not None


def _classes(element: Element | None) -> set[str]:
    return set() if element is None else set(element.get("class", "").split())


def _heading_text(element: Element) -> Iterator[str]:
    """Yield a heading's words as they were typed, without its badge, icons or marks."""
    yield element.text or " " * (element.tag == "br")
    for child in element:
        if not _classes(child) & _BESIDE_A_HEADING:
            yield from _heading_text(child)
        yield child.tail or ""


def _list_items(kids: _Kids) -> Iterator[Tag]:
    """Yield a list's items. A term and the description that follows it are one item."""
    waiting: _Kids = []
    for kid in kids:
        if isinstance(kid, Tag) and kid.kind == "LI":
            yield kid
            continue
        waiting.append(kid)
        if isinstance(kid, Tag) and kid.kind == "LBody":
            yield Tag("LI", waiting)
            waiting = []
    if waiting:
        yield Tag("LI", _label_and_body(waiting))


def _label_and_body(kids: _Kids) -> _Kids:
    labels: _Kids = [kid for kid in kids[:1] if isinstance(kid, Tag) and kid.kind == "Lbl"]
    return [*labels, Tag("LBody", kids[len(labels) :])]


def _icon_words(text: str) -> str:
    """Return the text with each icon as its name, or "" if it has none."""
    if max(text, default="") < "\ue000":
        return ""
    named = text.translate(_icon_names())
    return named if named != text else ""


@cache
def _icon_names() -> dict[int, str]:
    glyphs = icon_font.glyphs().items()
    return {ord(glyph): name.replace("-", " ") for name, glyph in reversed(glyphs)}
