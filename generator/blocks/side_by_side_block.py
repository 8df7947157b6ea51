"""`side_by_side: [[...], [...]]`: a column for each list of blocks."""

from generator.blocks.filled import Block
from generator.blocks.filling import BlockKind, Filler
from generator.blocks.group_block import filled_group
from generator.blocks.page_scope import PageScope
from generator.reading.specs.blocks import BlockSpec


class SideBySideSpec(BlockKind, kind="side_by_side"):
    side_by_side: list[list[BlockSpec]]

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return filled_group(self.side_by_side, scope, filler)
