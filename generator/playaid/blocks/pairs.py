"""Labelled values, which figures, fields and entries all hold."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from playaid.blocks.block import Block, Label, Stretching
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import IconLine
from playaid.model.source_text import Template


@dataclass
class Pair:
    label: str
    value: str
    long: bool = False  # in fields: it runs on under its label
    typed: bool = False  # in entries: a form field shows it, and not the page
    feed: int = 0  # in entries: its key among the aid's feeds
    icon: str = ""  # in figures and fields, as page text


@dataclass(kw_only=True)
class LabelledValues(Block):
    """A block that is a list of labels and their values."""

    pairs: list[Pair]

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [(pair.label, pair.value) for pair in self.pairs]

    def stretching(self) -> Stretching:
        return Stretching.NONE

    def labels_with_values(self) -> Iterable[Label]:
        return [Label(pair, "label", [pair.value]) for pair in self.pairs]


def filled_pairs(lines: Mapping[Template, IconLine], scope: PageScope) -> list[Pair]:
    turns = [(label, line, at) for label, line in lines.items() for at in scope.turns(line)]
    return [
        Pair(at.text(label), at.text(line.text), icon=at.icon(line.icon))
        for label, line, at in turns
    ]


def with_values(pairs: Iterable[Pair]) -> list[Pair]:
    return [pair for pair in pairs if pair.value]


def after_icon(icon: str, text: str) -> str:
    """The text, with the icon before it if there is one."""
    return "\u00a0".join(filter(None, (icon, text)))
