"""`break: page` and `break: column` send what follows to the next page or column of a sheet."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from playaid.blocks.block import Block, Excerpt, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler, refuse_outside_flow
from playaid.blocks.page_scope import PageScope
from playaid.model.source_text import NO_TEXT, Template
from playaid.model.validation import one_of
from playaid.typography import measures
from playaid.typography.metrics import text_height

BreakName = Literal["page", "column"]


class BreakSpec(BlockKind, kind="break"):
    break_: Annotated[BreakName, one_of(BreakName)] = Field(alias="break")
    """What ends here. After a sheet's last column, the next one is on a new page."""
    title: Template = NO_TEXT
    """A title for the new page, which is set as the sheet's own is."""

    @model_validator(mode="after")
    def _has_only_its_keys(self) -> Self:
        if self.title and self.break_ == "column":
            raise ValueError("only a new page has a `title`; put a `heading` after the break")
        if extra := self.model_fields_set & {"heading", "colour", "class_", "span"}:
            raise ValueError(f"a break has no `{min(extra).strip('_')}`; give it to the next block")
        return self

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        refuse_outside_flow("a break", scope, self)
        title = scope.text(self.title)
        return [Break(to=self.break_), *([PageTitle(title=title, spans=True)] if title else [])]


@dataclass(kw_only=True)
class Break(Block):
    kind = "break"

    to: BreakName

    def estimated_height(self, room: Room) -> float:
        return 0

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return ()

    def stretching(self) -> Stretching:
        return Stretching.NONE

    @property
    def ends(self) -> str:
        return self.to


@dataclass(kw_only=True)
class PageTitle(Block):
    """Is the masthead of a page that follows a break."""

    kind = "page-title"
    has_sentences = False

    title: str

    def estimated_height(self, room: Room) -> float:
        size = (room.type.size - room.type.grown) * measures.SHEET_TITLE_SIZE
        title = text_height(self.title, size, self.width, measures.TITLE_LEADING, 800)
        return title + room.text_height(" ", room.type.small, self.width)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return ()

    def excerpts(self) -> Iterable[Excerpt]:
        return [Excerpt(heading=self.title)]

    def stretching(self) -> Stretching:
        return Stretching.NONE


def without_idle_breaks(blocks: list[Block]) -> list[Block]:
    """Return the blocks without the breaks that would only leave a page empty."""
    kept: list[Block] = []
    for block in blocks:
        while block.ends == "page" and kept and kept[-1].ends:
            kept.pop()
        if kept or block.ends != "page":
            kept.append(block)
    while kept and kept[-1].ends:
        kept.pop()
    return kept


def split_at_breaks(blocks: list[Block]) -> list[list[Block]]:
    """Return the blocks up to and including each page break, and then the rest."""
    parts: list[list[Block]] = [[]]
    for block in blocks:
        parts[-1].append(block)
        if block.ends == "page":
            parts.append([])
    return parts
