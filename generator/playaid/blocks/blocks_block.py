"""`blocks: [...]`: several blocks, which share a heading, a `for` or a `when`."""

from collections.abc import Sequence

from playaid.blocks.filled import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import BlockSpec


class BlocksSpec(BlockKind, kind="blocks"):
    blocks: list[BlockSpec] = []

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return filler.blocks(self.blocks, scope)

    def fill_in_with_heading(self, scope: PageScope, filler: Filler) -> Sequence[Block]:
        """A heading that was written over no blocks at all is meant to stand alone."""
        if self.blocks:
            return super().fill_in_with_heading(scope, filler)
        return self.filled_heading(scope)
