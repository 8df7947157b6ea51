"""Reads HTML: its plain text, its inline markup and the cells of its tables."""

import re
from collections.abc import Set
from dataclasses import dataclass, field
from html import unescape
from html.entities import html5
from html.parser import HTMLParser
from itertools import count

from playaid.files.read.grids.cell_grid import check_size
from playaid.model.text.cell_text import JoinedAbove, JoinedLeft, styled_cell
from playaid.model.text.inline import BOLD, ITALIC, clean, plain, symbol
from playaid.positions import Place, Text

_BREAKS = re.compile(r"p|br|hr|div|li|[uod]l|d[td]|t[rdh]|h[1-6]|section|blockquote|\w*caption")
_UNSHOWN = ("style", "script")

_EMPHASIS = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC}
_INLINE_ELEMENT = re.compile(
    r"<(b|strong|i|em|u|span|font|a|p|div|ul|ol|li)(?:\s[^<>]*+)?>(.{0,5000}?)</\1>",
    re.IGNORECASE | re.DOTALL,
)
_LINE_BREAK = re.compile(r" *<br ?/?>[ \n]?", re.IGNORECASE)
_ENTITY = re.compile(r"&(#\d{1,7};|#x[0-9a-fA-F]{1,6};|\w{1,32};)")

_Attributes = list[tuple[str, str | None]]


def _tidy(parts: list[str]) -> str:
    return " ".join(clean("".join(parts)).split())


def in_style(words: str, tags: Set[str]) -> str:
    """Return the page text of words that stand inside elements with these tags."""
    words = clean(words)
    if "sup" in tags and words.strip():
        return symbol("raised", words)
    styles = "".join(sorted({_EMPHASIS.get(tag, "") for tag in tags})) if words.strip() else ""
    return f"{styles}{words}{styles}"


def inline_html(text: str) -> str:
    """Return page text in which HTML's emphasis, line breaks and entities take effect.

    Only `<br>` and closed elements of running text count, so `<name>` and `a<b` print as typed.
    """
    if "<" not in text and "&" not in text:
        return text
    read = _INLINE_ELEMENT.sub(_element, _LINE_BREAK.sub("\n", text))
    return _ENTITY.sub(_character, read if read == text else read.strip())


def _element(found: re.Match[str]) -> str:
    """Return the page text of one HTML element."""
    tag, content = found[1].lower(), _INLINE_ELEMENT.sub(_element, found[2])
    if style := _EMPHASIS.get(tag):
        lines = content.replace(style, "").split("\n")  # emphasis ends with its paragraph
        return "\n".join(line and f"{style}{line}{style}" for line in lines)
    if tag == "ol":
        numbers = count(1)
        content = re.sub("(?m)^• ", lambda _: f"{next(numbers)}. ", content)
    if tag not in ("p", "div", "ul", "ol", "li"):
        return content
    starts_line = found.start() == 0 or found.string[found.start() - 1] in "\n>"
    return "\n" * (not starts_line) + "• " * (tag == "li") + content.strip() + "\n"


def _character(entity: re.Match[str]) -> str:
    is_known = entity[1].startswith("#") or entity[1] in html5
    return clean(unescape(entity[0])) if is_known else entity[0]


class _TextParser(HTMLParser):
    """Collects the text of some HTML, with that of its secret elements apart."""

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[str] = []
        self.secret: list[str] = []
        self.hiding: list[str] = []  # the hiding element's tag, once for each level of it

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        classes = (dict(attrs).get("class") or "").split()
        secret = tag in ("section", "div", "span", "p") and "secret" in classes
        hides = tag in _UNSHOWN or (secret and "revealed" not in classes)
        if tag in self.hiding[:1] or (hides and not self.hiding):
            self.hiding.append(tag)
        self._break(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self.hiding[:1]:
            self.hiding.pop()
        self._break(tag)

    def _break(self, tag: str) -> None:
        if _BREAKS.fullmatch(tag):
            self.shown.append(" ")
            self.secret.append(" ")

    def handle_data(self, data: str) -> None:
        if not self.hiding:
            self.shown.append(data)
        elif self.hiding[0] not in _UNSHOWN:
            self.secret.append(data)


def html_words(markup: str) -> tuple[str, str]:
    """Return the text that everyone is shown, and the text of elements of the class `secret`."""
    if "<" not in markup and "&" not in markup:
        return _tidy([markup]), ""
    parser = _TextParser()
    # Without its semicolon nothing is an entity, so `&notes` stays whole.
    parser.feed(re.sub(r"&(?![#\w]+;)", "&amp;", markup.replace("<![", "<!-[")))
    parser.close()
    return _tidy(parser.shown), _tidy(parser.secret)


@dataclass
class _HtmlCell:
    """One cell of an HTML table, while it is being read."""

    line: int
    across: int = 1
    down: int = 1
    parts: list[str] = field(default_factory=list)


class _TableParser(HTMLParser):
    """Collects a table's cells. A table inside a cell is that cell's text."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[_HtmlCell]] = []
        self.caption = self.cell = _HtmlCell(1)
        self.depth = 0
        self.tags: set[str] = set()  # These elements are open within the cell.

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        self.depth += tag == "table"
        self.tags = set() if tag in ("td", "th") else self.tags | {tag}
        if self.depth == 1 and (tag == "tr" or (tag in ("td", "th") and not self.rows)):
            self.rows.append([])
        if self.depth == 1 and tag in ("td", "th"):
            spans = [(dict(attrs).get(name) or "").strip() for name in ("colspan", "rowspan")]
            across, down = (int(n) if re.fullmatch("[1-9][0-9]{0,2}", n) else 1 for n in spans)
            self.cell = _HtmlCell(self.getpos()[0], across, down)
            self.rows[-1].append(self.cell)
        elif _BREAKS.fullmatch(tag):
            self.cell.parts.append(" ")

    def handle_endtag(self, tag: str) -> None:
        self.depth -= tag == "table"
        self.tags.discard(tag)
        if self.depth <= 1 and tag in ("td", "th"):
            self.cell = self.caption

    def handle_data(self, data: str) -> None:
        self.cell.parts.append(in_style(data, self.tags))


def html_table(markup: str, start: Place) -> tuple[str, list[list[Text]]]:
    """Return the text outside a table's cells, and its rows.

    A cell that spans several rows is repeated in each.
    """
    parser = _TableParser()
    parser.feed(markup.replace("<![", "<!-["))
    parser.close()
    rows: list[list[Text]] = []
    spanning: dict[int, tuple[int, str]] = {}  # by column: the last row, and the text
    size = 0
    for number, cells in enumerate(filter(None, parser.rows)):
        texts: list[tuple[type[Text], str]] = []
        for cell in [*cells, None]:
            while spanning.get(len(texts), (-1, ""))[0] >= number:
                texts.append((JoinedAbove, spanning[len(texts)][1]))
            if cell:
                own = [
                    (Text, " ".join("".join(cell.parts).split())),
                    *[(JoinedLeft, "")] * (cell.across - 1),
                ]
                for column, (_, text) in enumerate(own, len(texts)):
                    spanning[column] = (number + cell.down - 1, text)
                texts += own
                check_size(size + len(texts), start)
        size += len(texts)
        first = Place(start.file, start.line + cells[0].line - 1)
        rows.append([_cell(*each, first._replace(column=n)) for n, each in enumerate(texts, 1)])
    return _tidy([*map(plain, parser.caption.parts)]), rows


def _cell(kind: type[Text], page: str, place: Place) -> Text:
    text = kind(_tidy([plain(page)]), place)
    return styled_cell(text, page) if kind is Text else text
