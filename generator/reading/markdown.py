"""The tables of a Markdown document, each titled by the heading above it."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from generator.reading.grids import Grid, cell, make_grid
from generator.reading.problems import Place, Text, fault

_INLINE = MarkdownIt("commonmark").enable("strikethrough")
_MARKED = re.compile(r"[*_`\[<&\\~]")
_LONGEST_MARKED = 5_000
_MOST_SIGNS = 150_000
_HEADING = re.compile(r"#{1,6} +(.+)|\*\*([^*]+)\*\*:?$")
_RULER = re.compile(r":?-+:?")
_PIPE = re.compile(r"(?<!\\)\|")
_WIKI_LINK = re.compile(r"(?<!\[)\[\[(?!/r |\d*d\d)(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]")
_TAG = re.compile(r"</?(b|i|u|em|strong|span|sup|sub|small|mark|a|p|font)\b", re.IGNORECASE)


def read_markdown(text: str, file: str) -> list[Grid]:
    """Rows are split here, as a Markdown parser drops the cells that outrun the header."""
    if sum(map(text.count, "\n|*_`[<&\\~")) > _MOST_SIGNS:
        raise fault(Place(file), f"the file has over {_MOST_SIGNS:,} Markdown signs; split it")
    lines = [line.strip().lstrip("> ") for line in text.split("\n")]
    grids, title, at = [], "", 0
    while at < len(lines):
        line, below = lines[at], "".join(lines[at + 1 : at + 2])
        if "|" in line and "|" in below and all(map(_RULER.fullmatch, _split(below))):
            end = at + 2
            while end < len(lines) and "|" in lines[end]:
                end += 1
            numbers = [at, *range(at + 2, end)]
            grids.append(make_grid(title, (_row(lines[n], file, n + 1) for n in numbers)))
            title, at = "", end
            continue
        if heading := _HEADING.match(line):
            title = cell(plain((heading[1] or heading[2]).rstrip("# ")), Place(file, at + 1))
        elif line and re.fullmatch("===+|---+", below):
            title = cell(plain(line), Place(file, at + 1))
        at += 1
    return [grid for grid in grids if grid.rows]


def _split(line: str) -> list[str]:
    parts = _PIPE.split(line.removeprefix("|"))
    return [part.strip().replace("\\|", "|") for part in (parts if parts[-1] else parts[:-1])]


def _row(line: str, file: str, number: int) -> list[Text]:
    return [cell(plain(part), Place(file, number, n)) for n, part in enumerate(_split(line), 1)]


def plain(markdown: str) -> str:
    """The words without their emphasis and links."""
    if not _MARKED.search(markdown) or len(markdown) > _LONGEST_MARKED:
        return markdown
    # In `1d6*10 or 2d6*5` the stars multiply.
    markdown = re.sub(r"(?<=\d)\*(?=\d)", r"\\*", _WIKI_LINK.sub(r"\1", markdown))
    return "".join(_words(_INLINE.parseInline(markdown)))


def _words(tokens: Sequence[Token]) -> Iterator[str]:
    for token in tokens:
        if token.children is not None:
            yield from _words(token.children)
        elif token.type.endswith("break") or re.match("<br", token.content, re.IGNORECASE):
            yield "\n"
        elif token.type != "html_inline" or not _TAG.match(token.content):
            yield token.content
