"""`include: NAME`: a list from the game's `blocks` section, which sees the names here."""

from collections.abc import Set

from playaid.blocks.filled import Block
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_check import PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.messages import shown
from playaid.model.validation import Words


class IncludeSpec(BlockKind, kind="include"):
    include: Words
    """The name of a list under the game's `blocks`."""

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
