"""`markdown: TEXT`, or a file of it: CommonMark with tables."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from playaid.blocks import commonmark, homebrewery
from playaid.blocks.block import STEP, Block, Excerpt, Room, Stretching, stack_height
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.kinds.breaks import Break
from playaid.blocks.kinds.image import Image
from playaid.blocks.page_scope import PageScope
from playaid.errors import Problem, fault
from playaid.model.source_text import Template
from playaid.model.text.inline import SYMBOL, clean, symbol
from playaid.positions import Place, place_of
from playaid.rules.formulas.templates import render
from playaid.typography import measures

# An icon or a page number is matched so that it is left whole: each is found by searching for it.
_ICON_OR_SIGN = re.compile(
    rf"{SYMBOL}(?:icon|page):[^{SYMBOL}]*{SYMBOL}|(?P<sign>[!-/:-@\[-`{{-~\n])"
)
_PAGE_CALL = re.compile(r"""\$\(page\((["'])(.+?)\1\)\)""")
_HELD = "\x05"  # No file can hold this control character.
_HELD_SIGN = re.compile(rf"{_HELD}(\d+){_HELD}")
_FILE = re.compile(r"[^\n]+\.(md|markdown)", re.IGNORECASE)
# Note-taking programs add YAML front matter. Each line must look like YAML, because prose may also
# lie between two rules.
_FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.*\n(?:\n*(?=[ \t#]|- |.*:).+\n)*?---\n")


class MarkdownSpec(BlockKind, kind="markdown"):
    markdown: Template
    """CommonMark with tables, or a `.md` file's path. HTML and web links print as typed."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        if _FILE.fullmatch(self.markdown) and "$(" not in self.markdown:
            # The translation of a file's name is the file that holds that edition's text.
            name = scope.engine.game.translation.page(self.markdown)
            where = place_of(self.markdown, self.place)
            return _from_file(filler.file(name, where, "file"), scope, filler)
        source = _filled(self.markdown, scope)
        check_markdown(source, self.markdown)
        return _with_links(_with_breaks(source.split("\n"), self.place, scope, filler), source)


def _from_file(path: Path, scope: PageScope, filler: Filler) -> list[Block]:
    """Read a Markdown file, whose one placeholder is `page()`. Each picture becomes a block."""
    text = _PAGE_CALL.sub(lambda found: symbol("page", found[2]), clean(filler.read_text(path)))
    lines = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    lines, dropped = homebrewery.as_commonmark(lines)
    if dropped:
        note = "Homebrewery's styles are left out, here and below, and the words in them are kept"
        filler.notes.append(Problem(Place(str(path), dropped[0] + 1, 1), note))
    blocks_of = partial(_with_breaks, where=Place(str(path)), scope=scope, filler=filler)
    source = "\n".join(lines)
    if omission := commonmark.first_omission(source):
        raise fault(Place(str(path), omission.line, 1), omission.message)
    made: list[Block] = []
    start = 0
    for token in commonmark.tokens(source, links=True) if "![" in text else ():
        inside = token.children or []
        if token.map and any(child.type == "image" for child in inside):
            where = Place(str(path), token.map[0] + 1, 1)
            if token.level > 1 or any(child.type not in ("image", "softbreak") for child in inside):
                raise fault(
                    where, "a picture needs a paragraph of its own; put blank lines round it"
                )
            made += blocks_of(lines[start : token.map[0]])
            pictures = ((str(c.attrs["src"]), c.content) for c in inside if c.type == "image")
            made += [
                Image(path=str(filler.file(unquote(name), where)), alt=alt)
                for name, alt in pictures
            ]
            start = token.map[1]
    return _with_links(made + blocks_of(lines[start:]), source)


def _with_links(blocks: list[Block], source: str) -> list[Block]:
    """Give each piece of a text the definitions of links, which may lie in any other piece."""
    links = commonmark.link_definitions(source)
    return [replace(each, links=links) if isinstance(each, Markdown) else each for each in blocks]


def _with_breaks(lines: list[str], where: Place, scope: PageScope, filler: Filler) -> list[Block]:
    """Return the text, with a break for each line that is `\\page` or `\\column`."""
    made: list[Block] = []
    start = 0
    for at, name in homebrewery.breaks_in(lines).items():
        made += _text(lines[start:at])
        start = at + 1
        if scope.in_flow:
            made.append(Break(to="page" if name == "page" else "column"))
        else:
            note = f"`\\{name}` is left out, as a break works only among a sheet's own blocks"
            filler.notes.append(Problem(where, note))
    return made + _text(lines[start:])


def _text(lines: list[str]) -> list[Block]:
    source = "\n".join(lines).strip("\n")
    return [Markdown(source=source)] if source.strip() else []


def _filled(template: Template, scope: PageScope) -> str:
    """Fill in the placeholders, and escape the punctuation that they bring in.

    Escapes do not work in code, so each sign is replaced by a stand-in until the parser has shown
    which signs are in code.
    """
    signs: list[str] = []

    def hold(found: re.Match[str]) -> str:
        if not found["sign"]:
            return found[0]
        signs.append(found["sign"])
        return f"{_HELD}{len(signs) - 1}{_HELD}"

    def restore(found: re.Match[str]) -> str:
        sign = signs[int(found[1])]
        return sign if found[0] in in_code else "&#10;" if sign == "\n" else f"\\{sign}"

    source = render(template, scope.names, scope.engine, partial(_ICON_OR_SIGN.sub, hold))
    parsed = commonmark.with_children(commonmark.tokens(source)) if signs else ()
    code = "".join(token.info + token.content for token in parsed if token.type in commonmark.CODE)
    in_code = {found[0] for found in _HELD_SIGN.finditer(code)}
    return _HELD_SIGN.sub(restore, source)


def check_markdown(source: str, where: object) -> None:
    """Refuse Markdown that holds a picture, or of which some words would not print."""
    parsed = commonmark.tokens(source, links=True) if "![" in source else []
    if any(token.type == "image" for token in commonmark.with_children(parsed)):
        mend = "use an `image` block for it, or write `!\\[` to print these signs"
        raise fault(where, f"Markdown cannot hold a picture; {mend}")
    if source and (omission := commonmark.first_omission(source)):
        raise fault(where, omission.message)


@dataclass(kw_only=True)
class Markdown(Block):
    kind = "markdown"
    is_prose = True

    source: str
    links: str = ""  # These lines define the whole text's links, for the digital edition.
    leads: bool = False  # This piece is one of the Markdown's headings.

    def estimated_height(self, room: Room) -> float:
        if len(pieces := self.pieces()) > 1:
            return stack_height(pieces, room, first_margin=False)
        # The lines of a paragraph run together, unlike those of a list or a table.
        source = self.source.strip()
        text = source if source[:1] in "-*+|0123456789" else source.replace("\n", " ")
        return room.text_height(text, room.type.size, self.width)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [("", self.source)]

    def excerpts(self) -> Iterable[Excerpt]:
        rows: list[list[str]] = []
        parsed = commonmark.tokens(self.source)
        numbers = commonmark.item_numbers(parsed)
        for token, following, number in zip(parsed, parsed[1:] + parsed[-1:], numbers, strict=True):
            words = commonmark.words_of(following)
            if token.type == "tr_open":
                rows.append([])
            elif token.type in ("th_open", "td_open"):
                rows[-1].append(words)
            elif token.type == "table_close":
                yield Excerpt(rows=rows)
                rows = []
            elif token.type == "heading_open":
                yield Excerpt(heading=words)
            elif token.type == "paragraph_open":
                yield Excerpt(label=number and STEP.format(number), words=words)
            elif token.type in commonmark.CODE:
                yield Excerpt(words=token.content)

    def stretching(self) -> Stretching:
        return Stretching.NONE

    def margin_above(self, previous: Block | None, room: Room) -> float:
        return room.mm(measures.MARKDOWN_SECTION if self.leads else measures.MARKDOWN_GAP)

    @property
    def keeps_with_next(self) -> bool:
        return self.leads

    def pieces(self) -> list[Self]:
        """Split the text into its headings, paragraphs, lists and tables."""
        lines = self.source.split("\n")
        tops = [token for token in commonmark.tokens(self.source) if token.level == 0]
        starts = [(token.map[0], token.type == "heading_open") for token in tops if token.map]
        edges = [0, *(start for start, _ in starts[1:]), len(lines)]
        return [
            replace(self, source="\n".join(lines[edges[at] : edges[at + 1]]), leads=leads)
            for at, (_, leads) in enumerate(starts)
        ] or [self]
