"""Labelled values, which figures, fields and entries all hold."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import Line
from playaid.model.source_text import Template


@dataclass
class Pair:
    label: str
    value: str
    long: bool = False  # in fields: it runs on under its label
    typed: bool = False  # in entries: a form field shows it, and not the page
    feed: int = 0  # in entries: its key among the aid's feeds


def filled_pairs(lines: Mapping[Template, Line], scope: PageScope) -> list[Pair]:
    turns = [(label, line, at) for label, line in lines.items() for at in scope.turns(line)]
    return [Pair(at.text(label), at.text(line.text)) for label, line, at in turns]


def with_values(pairs: Iterable[Pair]) -> list[Pair]:
    return [pair for pair in pairs if pair.value]
