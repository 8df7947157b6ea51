"""`list: [TEXT]` prints a plain list, and `steps: [TEXT]` a numbered one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from pydantic import Field

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import Line
from playaid.typography import measures
from playaid.typography.measures import Em


class ListSpec(BlockKind, kind="list"):
    list_: list[Line] = Field(alias="list")
    """The items of a plain list."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        items = _filled_items(self.list_, scope)
        return [PlainList(items=items)] if items else []


def _filled_items(lines: list[Line], scope: PageScope) -> list[str]:
    return [text for line, seen in scope.each(lines) if (text := seen.text(line.text))]


@dataclass(kw_only=True)
class PlainList(Block):
    kind = "list"
    exact_height = True
    indent: ClassVar[Em] = Em(0)

    items: list[str]

    def estimated_height(self, room: Room) -> float:
        width = self.width - room.mm(self.indent)
        return sum(ruled_row_height(item, width, room) for item in self.items)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [("", item) for item in self.items]

    def stretching(self) -> Stretching:
        return Stretching.NONE

    def margin_above(self, previous: Block | None, room: Room) -> float:
        return margin_above_rows(previous, room) or super().margin_above(previous, room)

    @property
    def length(self) -> int:
        return len(self.items)

    def sliced(self, part: slice) -> Self:
        return replace(self, items=self.items[part])


class StepsSpec(BlockKind, kind="steps"):
    steps: list[Line]
    """The items of a numbered list."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        items = _filled_items(self.steps, scope)
        return [NumberedList(items=items)] if items else []


@dataclass(kw_only=True)
class NumberedList(PlainList):
    kind = "steps"
    indent = measures.STEP_INDENT

    skipped: int = 0  # Earlier columns hold this many items, so the numbers continue from there.

    def sliced(self, part: slice) -> Self:
        return replace(self, items=self.items[part], skipped=self.skipped + (part.start or 0))


def ruled_row_height(text: str, width: float, room: Room) -> float:
    """Return the height of one row of a list or of fields, with its padding and its rule."""
    words = room.text_height(text or " ", room.type.size, width)
    return words + 2 * room.mm(room.spacing.pad) + measures.ROW_RULE.mm


def margin_above_rows(previous: Block | None, room: Room) -> float | None:
    """Return the narrow margin of ruled rows that follow a heavy rule on a card, or else None."""
    under_rule = previous is None or previous.ends_with_rule
    return room.mm(measures.CARD_UNDER_RULE) if room.card and under_rule else None
