"""Reads a laid-out page's structure from its boxes, and numbers the content that belongs to it.

WeasyPrint's own tags cannot leave the document that they are written with, and make a table of
every `table`. Here one with no header that is not a grid only lays things out, and is passed over.
Templates mark a drawing with `aria-label`, decoration with `aria-hidden` or no `alt`, and a link
with `data-link`. `data-tag` names an element's kind of tag, where its HTML does not say it.
"""

import re
from collections.abc import Hashable, Iterator
from functools import cache
from itertools import count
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
_NAMED_KINDS = ("H1", "Lbl", "Span", "TOC", "Form")  # `data-tag` takes these.
_BESIDE_A_HEADING = {"aside", "badge", "icon", "provenance"}
_FIRST_ICON = "\ue000"
_Kids = list[Tag | int]


class Mark(NamedTuple):
    """Holds a piece of content's number on its page, and any words that it copies as."""

    number: int
    stands_for: str = ""


class _Within(NamedTuple):
    """Holds what a box takes from those around it."""

    element: Element | None = None
    matrix: Any = None
    text: bool = False  # It is in a paragraph, a heading, a cell or a figure.
    table: bool = False  # The nearest table holds data.
    markdown: bool = False
    contents: bool = False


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
        self._heading = ""  # This is the latest, which names a picture that has no `alt`.
        self._designed_fields = count()
        self._backdrops: list[Any] = []
        kids = self._read(top_boxes(page)[0], _Within())
        if self._backdrops and not self._said:
            kids = [self._figure([self._mark(box) for box in self._backdrops], "")]
            self.undescribed = any("alt" in box.element.attrib for box in self._backdrops)
        self.root = Tag("Sect", kids, self._words(kids))

    def _read(self, box: Any, around: _Within) -> _Kids:
        """Return the tags and marks of a box and all within it."""
        box = getattr(box, "_box", box)
        element = box.element
        if hasattr(box, "text"):
            shown = box.style["visibility"] == "visible"
            return [self._mark(box, box.text)] if shown else []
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
            kids.append(Tag("Form", nth_field=self._fields.pop(element)))
        if is_own and (target := element.get("data-link")) and kids:
            area = self._area(box, around)
            kids = [Tag("Link", kids, self._words(kids), target=target, area=area)]
            kind = "TOCI" if around.contents else kind or "P" * (not around.text)
        return self._tagged(kind, kids, box, around) if kind else kids

    def _kind(self, box: Any, around: _Within) -> str:
        element, name = box.element, box.element_tag
        if "::" in name:
            return _KINDS.get(name, "") if type(box).__name__ != "LineBox" else ""
        if element.get("aria-label") and name != "dt":
            return "Figure"
        if (named := element.get("data-tag")) in _NAMED_KINDS:
            return str(named)
        if name == "table":
            return "Table" if "grid" in _classes(element) or _has_header(element) else ""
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
        if kind == "Figure":
            return [self._figure(kids, box.element.get("aria-label"))]
        if kind == "Form":
            return [Tag(kind, nth_field=next(self._designed_fields))]
        if not kids and kind != "TR":
            return []
        if label := box.element.get("aria-label"):
            kids = [self._figure(kids, label)]  # It is an icon in place of a label.
        tag = Tag(kind, kids)
        if tag.level:
            return self._heading_and_aside(tag, box, around)
        self._complete(tag, around)
        return [tag]

    def _heading_and_aside(self, tag: Tag, box: Any, around: _Within) -> _Kids:
        """Return a heading and then any aside, which the HTML has first so that it can float."""
        self._heading = tag.words = " ".join("".join(_heading_text(box.element)).split())
        tag.area = self._area(box, around)
        asides = [kid for kid in _tags(tag.kids) if kid.kind == "Span"]
        tag.kids = [kid for kid in tag.kids if kid not in asides]
        return [tag, *(Tag("P", aside.kids) for aside in asides)]

    def _complete(self, tag: Tag, around: _Within) -> None:
        """Give a table or a list the inner structure that its HTML leaves unsaid."""
        kind, kids = tag.kind, tag.kids
        if kind == "TOC" and around.contents:
            tag.kids.sort(key=_left_edge)  # An aid's headings run down two columns.
        elif kind == "Table":
            self._find_row_heads(tag)
        elif kind == "L":
            tag.kids = [*_list_items(kids)]
        elif kind == "LI":
            tag.kids = _label_and_body(kids)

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
        self._said.append(icons_as_words(words))
        return len(self._said) - 1

    def _words(self, kids: _Kids) -> str:
        def pieces(kids: _Kids) -> Iterator[str]:
            for kid in kids:
                yield from pieces(kid.kids) if isinstance(kid, Tag) else [self._said[kid]]

        return " ".join("".join(pieces(kids)).split())

    def _find_row_heads(self, table: Tag) -> None:
        """Make the cells under the table's first cell head their rows, if others follow them."""
        rows = [_tags(row.kids) for row in _tags(table.kids) if row.kind == "TR"]
        corner = next((row[0] for row in rows if row), Tag("TD"))
        width = corner.columns if corner.scope else 1
        taken: set[tuple[int, int]] = set()
        for down, row in enumerate(rows):
            across = 0
            for cell in row:
                while (down, across) in taken:
                    across += 1
                cell.rows = min(cell.rows, len(rows) - down)  # The rest are on the next page.
                columns = range(across, across + cell.columns)
                taken |= {(down + more, at) for more in range(cell.rows) for at in columns}
                is_first = across < width and cell is not row[-1]
                if is_first and not cell.scope and self._words(cell.kids):
                    cell.kind, cell.scope = "TH", "Row"

    def _area(self, box: Any, around: _Within) -> list[float]:
        x, y, width, height = box.hit_area()
        corners = [(x, y + height), (x + width, y)]
        points = [around.matrix.transform_point(*at) if around.matrix else at for at in corners]
        return [round(px * PX / PT, 2) for x, y in points for px in (x, self._height - y)]


def _inside(box: Any, kind: str, around: _Within) -> _Within:
    is_table = box.element_tag == "table" and box.element is not around.element
    is_text = kind not in ("L", "Table", "BlockQuote", "TOC") if kind else around.text
    return _Within(
        box.element,
        around.matrix,
        text=is_text or (box.element is not None and "data-link" in box.element.attrib),
        table=kind == "Table" if is_table else around.table and kind != "TD",
        markdown=around.markdown or "markdown" in _classes(box.element),
        contents=around.contents or kind == "TOC",
    )


def _tags(kids: _Kids) -> list[Tag]:
    return [kid for kid in kids if isinstance(kid, Tag)]


def _left_edge(entry: Tag | int) -> list[float]:
    return [x for tag in _tags([entry]) for each in tag.walk() for x in each.area[:1]]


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


def icons_as_words(text: str) -> str:
    """Return the text with each character of the icon font as its icon's name."""
    return text.translate(_icon_names()) if max(text, default="") >= _FIRST_ICON else text


@cache
def _icon_names() -> dict[int, str]:
    glyphs = icon_font.glyphs().items()
    return {ord(glyph): name.replace("-", " ") for name, glyph in reversed(glyphs)}
