"""`list: [TEXT]`: a plain list."""

from dataclasses import dataclass, replace
from typing import Self

from pydantic import Field

from playaid.blocks.filled import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import Line


class ListSpec(BlockKind, kind="list"):
    list_: list[Line] = Field(alias="list")

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        items = filled_items(self.list_, scope)
        return [PlainList(items=items)] if items else []


def filled_items(lines: list[Line], scope: PageScope) -> list[str]:
    return [text for line, seen in scope.each(lines) if (text := seen.text(line.text))]


@dataclass(kw_only=True)
class PlainList(Block):
    kind = "list"

    items: list[str]

    @property
    def length(self) -> int:
        return len(self.items)

    def sliced(self, part: slice) -> Self:
        return replace(self, items=self.items[part])
