"""`list: [TEXT]` prints a plain list, `steps` a numbered one, and `modifiers` one of amounts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from pydantic import Field

from playaid.blocks.block import STEP, Block, Excerpt, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.mends import Example
from playaid.model.block_spec import Line
from playaid.typography import measures
from playaid.typography.measures import Em

_MODIFIER = re.compile(r"((?:[-+−–±×]|x?\d|[½¼¾])[^\s:]{0,4}):?\s+(\S.*)", re.DOTALL)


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

    def excerpts(self) -> Iterable[Excerpt]:
        return (Excerpt(label=STEP.format(n), words=item) for n, item in enumerate(self.items, 1))

    def sliced(self, part: slice) -> Self:
        return replace(self, items=self.items[part], skipped=self.skipped + (part.start or 0))


class ModifiersSpec(BlockKind, kind="modifiers"):
    modifiers: list[Line]
    """Lines that start with an amount, as in `+1 In cover`. Gains are green, and losses red."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        amounts, items = [], []
        for line, seen in scope.each(self.modifiers):
            if not (found := _MODIFIER.fullmatch(seen.text(line.text))):
                wrong = "a modifier is a short amount and then its words"
                raise fault(line.text or self, wrong, Example("+1 In cover"))
            amounts.append(re.sub("^[-–]", "−", found[1]))
            items.append(found[2])
        return [Modifiers(items=items, amounts=amounts)] if items else []


@dataclass(kw_only=True)
class Modifiers(PlainList):
    kind = "modifiers"
    indent = measures.MODIFIER_INDENT

    amounts: list[str]

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return zip(self.amounts, self.items, strict=True)

    def sliced(self, part: slice) -> Self:
        return replace(self, items=self.items[part], amounts=self.amounts[part])


def ruled_row_height(text: str, width: float, room: Room) -> float:
    """Return the height of one row of a list or of fields, with its padding and its rule."""
    words = room.text_height(text or " ", room.type.size, width)
    return words + 2 * room.mm(room.spacing.pad) + measures.ROW_RULE.mm


def margin_above_rows(previous: Block | None, room: Room) -> float | None:
    """Return the narrow margin of ruled rows that follow a heavy rule on a card, or else None."""
    under_rule = previous is None or previous.ends_with_rule
    return room.mm(measures.CARD_UNDER_RULE) if room.card and under_rule else None
