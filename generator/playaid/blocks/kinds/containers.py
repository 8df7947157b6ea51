"""`blocks: [...]` and `include: NAME` print other blocks, under one heading, `for` or `when`."""

from collections.abc import Sequence, Set

from playaid.blocks.block import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.messages import shown
from playaid.model.block_spec import BlockSpec
from playaid.model.validation import Words


class BlocksSpec(BlockKind, kind="blocks"):
    blocks: list[BlockSpec] = []
    """Several blocks, which may share a heading or a condition."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return filler.blocks(self.blocks, scope)

    def fill_in_with_heading(self, scope: PageScope, filler: Filler) -> Sequence[Block]:
        """Keep the heading when `blocks` is empty, as it is then meant to stand alone."""
        if self.blocks:
            return super().fill_in_with_heading(scope, filler)
        return self.filled_heading(scope)


class IncludeSpec(BlockKind, kind="include"):
    include: Words
    """The name of a list under the game's `blocks`. Its blocks see the names here."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        return filler.blocks(scope.engine.game.blocks.need(self.include), scope)

    def check(self, check: PageCheck, known: Set[str]) -> None:
        check.keys(self, known)
        if self.include in check.including:
            raise fault(self.include, f"{shown(self.include)} includes itself; remove it")
        included = check.game.blocks.need(self.include)
        check.including.append(self.include)
        check.value(included, known)
        check.including.pop()
