"""Reads the tables of a Markdown document, each with the heading above it as its title."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from playaid.errors import fault
from playaid.files.read.grids.cell_grid import MARKDOWN_PIPE, CellGrid, make_grid
from playaid.files.read.grids.html_text import html_table, in_style
from playaid.model.text import inline
from playaid.model.text.cell_text import JoinedAbove, cell, styled_cell
from playaid.positions import Place, Text

_INLINE = MarkdownIt("commonmark").enable("strikethrough")
_MARKED = re.compile(r"[*_`\[<&\\~{]")
_LONGEST_MARKED = 5_000
_MOST_SIGNS = 150_000
_HEADING = re.compile(r"#{1,6} +(.+)|\*\*([^*]+)\*\*:?$|<h[1-6]\b[^<>]*>(.+)</h[1-6]>$")
_RULER = re.compile(r":?-+(?:\d+%-+)?:?")
# A `|` ends a cell unless it is escaped, or is inside `{grey|brown}`, `[[Note|name]]` or code.
_BORDER_OR_SPAN = re.compile(r"\\\||\{(?!\s)[^{}]*+\}|\[\[[^\[\]]*+\]\]|`(?!\s)[^`]*+`|\|")
_TIGHT_PIPE = re.compile(r"(?<=[^\s|\\])\|(?=[^\s|])")
_WIKI_LINK = re.compile(
    r"(`[^`]*`)|(?<!\[)\[\[(?!/r |\d*d\d)(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]",
)
_TAG = re.compile(
    r"</?(b|i|u|s|em|strong|span|sup|sub|small|mark|a|p|font|div|center|img|code|h[1-6])\b|<!--",
    re.IGNORECASE,
)
_BREAK = re.compile(r"</?(br|li|[uo]l)\b", re.IGNORECASE)
_TABLE_TAG = re.compile(r"<(/?)table\b", re.IGNORECASE)
_ANCHOR = re.compile(r"\^([\w-]+)")  # Obsidian's name for the block above
# Homebrewery wraps text as `{{class text}}`, and has lines that only lay the page out.
_STYLES = r'(?:"[^"{}]*+"|[\w,:=#%.()-])*+'
_STYLED = re.compile(rf"\{{\{{{_STYLES} ([^{{}}]*)\}}\}}")
# With no text, such a span is an icon or a space. `{color:red}` styles what stands before it.
_PROPERTY = (
    r"(?:colou?r|background|font|text|margin|padding|border|width|height|position|top|left|right"
    r"|bottom|display|float|opacity|line-height|letter-spacing|transform|vertical-align)[\w-]*:"
)
_STYLE_ALONE = re.compile(
    rf" ?(?:\{{\{{[\w#-]+[,:]{_STYLES}\}}\}}|(?<!\{{)\{{(?:[\w#-]+,)*{_PROPERTY}{_STYLES}\}})"
)
_LAYOUT = re.compile(r"\{\{\S*|\}\}|\\(page|column)\w*|:+|```\w*")


class MarkdownTable(NamedTuple):
    """One table found in a document."""

    grid: CellGrid
    lines: range  # counted from 1
    above: list[Text]  # the text between it and the heading or table before it
    anchor: str = ""


def read_markdown(text: str, file: str) -> list[CellGrid]:
    """Return the grid of each table in the document."""
    return [table.grid for table in find_tables(text, file)]


def find_tables(text: str, file: str) -> list[MarkdownTable]:
    """Return the document's pipe tables and HTML tables.

    Rows are split here, because a Markdown parser drops any cells beyond the header's width.
    """
    if sum(map(text.count, "\n|*_`[<&\\~")) > _MOST_SIGNS:
        raise fault(Place(file), f"the file has over {_MOST_SIGNS:,} Markdown signs; split it")
    typed = text.split("\n")
    lines = [line.strip().lstrip("> ") for line in typed]
    tables, at = [], _front_matter(lines)
    title, above = Text(""), list[Text]()
    while at < len(lines):
        line, below = lines[at], "".join(lines[at + 1 : at + 2])
        place = Place(file, at + 1, len(typed[at]) - len(typed[at].lstrip()) + 1)
        if found := _pipe_table(lines, at, title, file) or _html_table(lines, at, title, place):
            grid, end = found
            anchor, end = _anchor(lines, end)
            tables.append(MarkdownTable(grid, range(at + 1, end + 1), above, anchor))
            title, above, at = Text(""), [], end
            continue
        if heading := _HEADING.match(line):
            words = heading[1] or heading[2] or heading[3]
            title, above = _line(words.rstrip("# "), place), []
        elif line and re.fullmatch("===+|---+", below) and plain_line(line):
            title, above = _line(line, place), []
        elif words := _line(line, place):
            above.append(words)
        at += 1
    return [table for table in tables if table.grid.rows]


def _line(markdown: str, place: Place) -> Text:
    return cell(" ".join(plain_line(markdown).split()), place)


def _front_matter(lines: list[str]) -> int:
    """Return the number of lines of YAML front matter, whose last would be read as a heading."""
    opens = lines[0] == "---" and re.match(r"[\w-]+:", "".join(lines[1:2])) and "---" in lines[1:]
    return lines.index("---", 1) + 1 if opens else 0


def _pipe_table(lines: list[str], at: int, title: Text, file: str) -> tuple[CellGrid, int] | None:
    """Return the pipe table that starts at line `at` and the index of the line after it, if any."""
    below = "".join(lines[at + 1 : at + 2])
    if "|" not in lines[at] or "|" not in below or not all(map(_RULER.fullmatch, _split(below))):
        return None
    end = at + 2
    while end < len(lines) and "|" in lines[end]:
        end += 1
    width = max(len(_split(lines[at])), len(_split(below)))
    rows = [_row(lines[n], width, Place(file, n + 1)) for n in [at, *range(at + 2, end)]]
    _fill_spans(rows)
    return make_grid(title, rows)._replace(separator=MARKDOWN_PIPE), end


def _fill_spans(rows: list[list[Text]]) -> None:
    """Merge each cell that ends in `^` with the one above, as Homebrewery does."""
    spans: dict[tuple[int, int], list[int]] = {}
    tops: dict[int, int] = {}
    for number, row in enumerate(rows[1:], 1):
        for column, text in enumerate(row):
            if not text.endswith("^") or column not in tops:
                tops[column] = number
            spans.setdefault((tops[column], column), []).append(number)
    for (_, column), numbers in spans.items():
        if len(numbers) > 1:
            parts = dict.fromkeys(rows[n][column].removesuffix("^").strip() for n in numbers)
            joined = " ".join(filter(None, parts))
            for n in numbers:
                kind = Text if n == numbers[0] else JoinedAbove
                rows[n][column] = kind(joined, rows[n][column].place)


def _html_table(
    lines: list[str], at: int, title: Text, place: Place
) -> tuple[CellGrid, int] | None:
    """Return the HTML table that starts at line `at` and the index of the line after it, if any."""
    if not re.match(r"(<(div|center|figure)\b[^<>]*> *)*<table\b", lines[at], re.IGNORECASE):
        return None
    end, depth = at, 0
    while end < len(lines) and (depth > 0 or end == at):
        depth += sum(-1 if closing else 1 for closing in _TABLE_TAG.findall(lines[end]))
        end += 1
    caption, rows = html_table("\n".join(lines[at:end]), place)
    grid = make_grid(Text(caption, place) or title, rows)
    return (grid, end) if grid.rows else None


def _anchor(lines: list[str], end: int) -> tuple[str, int]:
    """Return the `^name` that Obsidian puts below a table, if any, and the line index after it."""
    at = end + (lines[end : end + 1] == [""])
    found = _ANCHOR.fullmatch("".join(lines[at : at + 1]))
    return (found[1], at + 1) if found else ("", end)


def _split(line: str) -> list[str]:
    """Split a row into the Markdown of its cells."""
    line = line.removeprefix("|")
    borders = [found.start() for found in _BORDER_OR_SPAN.finditer(line) if found[0] == "|"]
    parts = [line[start + 1 : end] for start, end in pairwise([-1, *borders, len(line)])]
    return [part.strip().replace("\\|", "|") for part in (parts if parts[-1] else parts[:-1])]


def _row(line: str, width: int, place: Place) -> list[Text]:
    """Return a row's cells. Any beyond the table's `width` are kept, for the caller to report.

    In `| 1 | 1d6|2d6 if large |` the borders have spaces and the surplus pipe has none, so that
    pipe is text.
    """
    parts = _split(line)
    has_surplus = any(parts[width:]) and not re.match(r"\|\S", line)
    if has_surplus and len(spaced := _split(_TIGHT_PIPE.sub(r"\\|", line))) == width:
        parts = spaced
    return [
        styled_cell(cell(inline.plain(page), place._replace(column=n)), page.strip())
        for n, page in enumerate(map(_page_text, parts), 1)
    ]


def plain_line(markdown: str) -> str:
    """Return a line's plain text, or "" if the line only lays out the page."""
    return "" if _LAYOUT.fullmatch(markdown) else plain(markdown)


def plain(markdown: str) -> str:
    """Return the words of inline Markdown, without emphasis, links or tags."""
    return inline.plain(_page_text(markdown))


def _page_text(markdown: str) -> str:
    """Return the words of inline Markdown with their emphasis, and without links or other tags."""
    if not _MARKED.search(markdown) or len(markdown) > _LONGEST_MARKED:
        return inline.clean(markdown)
    markdown = _WIKI_LINK.sub(lambda found: found[1] or found[2], _unstyled(markdown))
    # In `1d6*10 or 2d6*5` the stars multiply.
    markdown = re.sub(r"(`[^`]*`)|(?<=\d)\*(?=\d)", lambda found: found[1] or "\\*", markdown)
    return "".join(_words(_INLINE.parseInline(markdown)))


def _unstyled(markdown: str) -> str:
    """Return the text without Homebrewery's styles and icons. Its spans may be nested."""
    while (bare := _STYLED.sub(r"\1", _STYLE_ALONE.sub("", markdown)).strip()) != markdown:
        markdown = bare
    return markdown


def _words(tokens: Sequence[Token]) -> Iterator[str]:
    tags: set[str] = set()  # These elements are open.
    for token in tokens:
        if token.children is not None:
            yield from _words(token.children)
        elif token.type.endswith("break") or (
            token.type == "html_inline" and _BREAK.match(token.content)
        ):
            yield "\n"
        elif token.nesting:
            tags ^= {token.tag}
        elif token.type == "html_inline" and (tag := _TAG.match(token.content)):
            tags ^= {(tag[1] or "").lower()}
        else:
            yield in_style(token.content, tags)
