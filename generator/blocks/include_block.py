"""`include: NAME`: a list from the game's `blocks` section, which sees the names here."""

from collections.abc import Set

from generator.blocks.filled import Block
from generator.blocks.filling import BlockKind, Filler
from generator.blocks.page_check import PageCheck
from generator.blocks.page_scope import PageScope
from generator.reading.models import Words
from generator.reading.problems import fault, shown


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
