"""`blocks: [...]`: several blocks, which share a heading, a `for` or a `when`."""

from collections.abc import Sequence

from generator.blocks.filled import Block
from generator.blocks.filling import BlockKind, Filler
from generator.blocks.page_scope import PageScope
from generator.reading.specs.blocks import BlockSpec


class BlocksSpec(BlockKind, kind="blocks"):
    blocks: list[BlockSpec] = []

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return filler.blocks(self.blocks, scope)

    def fill_in_with_heading(self, scope: PageScope, filler: Filler) -> Sequence[Block]:
        """A heading that was written over no blocks at all is meant to stand alone."""
        if self.blocks:
            return super().fill_in_with_heading(scope, filler)
        return self.filled_heading(scope)
