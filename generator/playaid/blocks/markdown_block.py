"""`markdown: TEXT`: CommonMark with tables. HTML and links in it print as typed."""

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from playaid.blocks.filled import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.model.source_text import Template
from playaid.rules.formulas.templates import render

if TYPE_CHECKING:
    from markdown_it.token import Token

_MARKDOWN_SIGN = re.compile(r"[!-/:-@\[-`{-~]")


class MarkdownSpec(BlockKind, kind="markdown"):
    markdown: Template

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        source = render(self.markdown, scope.names, scope.engine, _escaped)
        refuse_pictures(source, self.markdown)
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
