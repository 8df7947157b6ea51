"""`steps: [TEXT]`: a numbered list."""

from dataclasses import dataclass, replace
from typing import Self

from playaid.blocks.filled import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.list_block import PlainList, filled_items
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import Line


class StepsSpec(BlockKind, kind="steps"):
    steps: list[Line]

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        items = filled_items(self.steps, scope)
        return [NumberedList(items=items)] if items else []


@dataclass(kw_only=True)
class NumberedList(PlainList):
    kind = "steps"

    skipped: int = 0  # items in earlier columns, from which the numbers go on

    def sliced(self, part: slice) -> Self:
        return replace(self, items=self.items[part], skipped=self.skipped + (part.start or 0))
