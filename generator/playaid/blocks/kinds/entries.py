"""`entries: [Label]`: labelled lines to write on, blank or filled."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field

from playaid.blocks.block import Block, Room
from playaid.blocks.feeds import FeedSpec, text_feed
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.blocks.pairs import LabelledValues, Pair
from playaid.model.block_spec import Line
from playaid.model.source_text import Template
from playaid.typography import measures
from playaid.typography.fonts import can_be_typed
from playaid.typography.metrics import extent

_NARROWEST = 17  # mm
_GUTTER = 4  # mm between two in a row


def _labels_alone(data: Any) -> Any:
    labels = isinstance(data, list) and all(isinstance(label, str) for label in data)
    return dict.fromkeys(data) if labels else data


class EntryLine(Line):
    feeds: FeedSpec | None = None
    """The cell of next week's roster that this entry fills."""


_AsTyped = dict[Template, EntryLine | None] | list[Template]


class EntriesSpec(BlockKind, kind="entries"):
    entries: Annotated[
        dict[Template, EntryLine], BeforeValidator(_labels_alone, json_schema_input_type=_AsTyped)
    ]
    """Labelled lines to write on: a list of labels, or each label with its value."""
    across: int = Field(2, ge=1, le=8)
    """How many lines stand side by side."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        lines = self.entries.items()
        pairs = [_pair(label, line, at) for label, line in lines for at in scope.turns(line)]
        return [Entries(pairs=pairs, across=self.across)] if pairs else []


def _pair(label: Template, line: EntryLine, scope: PageScope) -> Pair:
    value = scope.text(line.text)
    return Pair(scope.text(label), value, feed=text_feed(line.feeds, value, scope))


@dataclass(kw_only=True)
class Entries(LabelledValues):
    kind = "entries"
    is_prose = True
    under_masthead = measures.ENTRIES_UNDER_MASTHEAD

    across: int = 1  # This many entries share a row.
    gutter: float = _GUTTER

    def arranged(self, room: Room) -> list[Self]:
        across = min(self.across or 1, len(self.pairs), max(1, int(room.width / _NARROWEST)))
        line = (room.width - self.gutter * (across - 1)) / across - 3
        pairs = [replace(pair, typed=_fits_a_field(pair, line, room)) for pair in self.pairs]
        return [replace(self, across=across, pairs=pairs)]

    def estimated_height(self, room: Room) -> float:
        line = measures.CARD_ENTRY_HEIGHT if room.card else measures.ENTRY_HEIGHT
        return ceil(len(self.pairs) / self.across) * (line + measures.ROW_RULE.mm)

    def shape(self) -> object:
        """Return which values are form fields, as one that outgrew its field is not editable."""
        return [pair.typed for pair in self.pairs]

    def gap_between_slices(self, room: Room) -> None:
        """Return None, as a slice may end in the middle of a row and so cannot be joined."""

    @property
    def length(self) -> int:
        return len(self.pairs)

    def sliced(self, part: slice) -> Self:
        return replace(self, pairs=self.pairs[part])


def value_size(text_size: float) -> float:
    """Return the type size of the value on an entry's line, whether printed or typed."""
    return text_size * measures.ENTRY_SIZE


def _fits_a_field(pair: Pair, line: float, room: Room) -> bool:
    if not (room.form and pair.value):
        return False
    label = extent(pair.label, room.type.small, 600, room.label_spacing).most
    value = extent(pair.value, value_size(room.type.size), 600).most
    return label + value * 1.03 < line and can_be_typed(pair.value)
