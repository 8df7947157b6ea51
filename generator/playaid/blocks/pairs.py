"""Defines labelled values, which the `figures`, `fields` and `entries` blocks all hold."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from playaid.blocks.block import Block, LabelAttribute, Stretching
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import IconLine
from playaid.model.source_text import Template


@dataclass
class Pair:
    label: str
    value: str
    long: bool = False  # In `fields`, the value is so long that it continues under its label.
    typed: bool = False  # In `entries`, a form field shows the value, so the page does not.
    feed: int = 0  # In `entries`, this is the value's key among the aid's feeds.
    icon: str = ""  # In `figures` and `fields`, this is the page text of an icon.
    meaning: str = ""  # In `fields`, this keeps the label, which an icon may replace.


@dataclass(kw_only=True)
class LabelledValues(Block):
    """Is the base class for blocks that list labels and their values."""

    pairs: list[Pair]

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [(pair.label, pair.value) for pair in self.pairs]

    def stretching(self) -> Stretching:
        return Stretching.NONE

    def labels_with_values(self) -> Iterable[LabelAttribute]:
        return [LabelAttribute(pair, "label", [pair.value]) for pair in self.pairs]


def filled_pairs(lines: Mapping[Template, IconLine], scope: PageScope) -> list[Pair]:
    turns = [(label, line, at) for label, line in lines.items() for at in scope.turns(line)]
    return [
        Pair(at.text(label), at.text(line.text), icon=at.icon(line.icon))
        for label, line, at in turns
    ]


def with_values(pairs: Iterable[Pair]) -> list[Pair]:
    return [pair for pair in pairs if pair.value]


def after_icon(icon: str, text: str) -> str:
    """Return the text, with the icon before it if there is one."""
    return "\u00a0".join(filter(None, (icon, text)))
