"""`markdown: TEXT`, or a file of it: CommonMark with tables. HTML and links print as typed."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self
from urllib.parse import unquote

from playaid.blocks.filled import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.image_block import Image
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.model.marks import clean
from playaid.model.source_text import Template
from playaid.positions import Place, place_of
from playaid.rules.formulas.templates import render

if TYPE_CHECKING:
    from markdown_it.token import Token

_MARKDOWN_SIGN = re.compile(r"[!-/:-@\[-`{-~]")
_FILE = re.compile(r"[^\n]+\.(md|markdown)", re.IGNORECASE)
# As note-taking programs add. Each line must look like YAML, as prose may lie between two rules.
_FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.*\n(?:\n*(?=[ \t#]|- |.*:).+\n)*?---\n")


class MarkdownSpec(BlockKind, kind="markdown"):
    markdown: Template
    """The text, or the path of a `.md` file."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        if _FILE.fullmatch(self.markdown) and "$(" not in self.markdown:
            # The translation of a file's name is the file that holds that edition's text.
            name = scope.engine.game.translation.page(self.markdown)
            where = place_of(self.markdown, self.place)
            return _from_file(filler.file(name, where, "file"), filler)
        source = render(self.markdown, scope.names, scope.engine, _escaped)
        refuse_pictures(source, self.markdown)
        return _text([source])


def _from_file(path: Path, filler: Filler) -> list[Block]:
    """The file has no placeholders. A picture that is a paragraph of its own becomes a block."""
    text = clean(filler.read_text(path))
    lines = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    made: list[Block] = []
    start = 0
    for token in _tokens("\n".join(lines)) if "![" in text else ():
        inside = token.children or []
        if token.map and any(child.type == "image" for child in inside):
            where = Place(str(path), token.map[0] + 1, 1)
            if token.level > 1 or any(child.type not in ("image", "softbreak") for child in inside):
                raise fault(
                    where, "a picture needs a paragraph of its own; put blank lines round it"
                )
            made += _text(lines[start : token.map[0]])
            names = (str(child.attrs["src"]) for child in inside if child.type == "image")
            made += [Image(path=str(filler.file(unquote(name), where))) for name in names]
            start = token.map[1]
    return made + _text(lines[start:])


def _text(lines: list[str]) -> list[Block]:
    source = "\n".join(lines).strip("\n")
    return [Markdown(source=source)] if source.strip() else []


def _escaped(text: str) -> str:
    """What a placeholder brings in stays text."""
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", text)


def refuse_pictures(markdown: str, where: object) -> None:
    """Markdown's own form for a picture would print as it was typed."""
    for token in _tokens(markdown) if "![" in markdown else ():
        if any(child.type == "image" for child in token.children or ()):
            mend = "use an `image:` block for it, or write `!\\[` to print these signs"
            raise fault(where, f"Markdown cannot hold a picture; {mend}")


def _tokens(markdown: str) -> list["Token"]:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)


@dataclass(kw_only=True)
class Markdown(Block):
    kind = "markdown"

    source: str
    leads: bool = False  # it is one of the Markdown's headings

    @property
    def keeps_with_next(self) -> bool:
        return self.leads

    def pieces(self) -> list[Self]:
        """Its headings, paragraphs, lists and tables."""
        lines, tops = self.source.split("\n"), [t for t in _tokens(self.source) if t.level == 0]
        starts = [(token.map[0], token.type == "heading_open") for token in tops if token.map]
        edges = [0, *(start for start, _ in starts[1:]), len(lines)]
        return [
            replace(self, source="\n".join(lines[edges[at] : edges[at + 1]]), leads=leads)
            for at, (_, leads) in enumerate(starts)
        ] or [self]
