"""`side_by_side: [[...], [...]]`: a column for each list of blocks."""

from playaid.blocks.filled import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.group_block import filled_group
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import BlockSpec


class SideBySideSpec(BlockKind, kind="side_by_side"):
    side_by_side: list[list[BlockSpec]]

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return filled_group(self.side_by_side, scope, filler)
