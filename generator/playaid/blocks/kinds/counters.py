"""`counters: [...]`: squares to cut out."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Annotated, Self

from pydantic import PlainValidator, WithJsonSchema

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope, shading
from playaid.errors import Problem
from playaid.messages import shown
from playaid.model.block_spec import IconLine
from playaid.model.source_text import NO_TEXT, Formula, Keyword, Template
from playaid.model.text.inline import plain
from playaid.model.units import lengths_in_mm
from playaid.model.validation import SCALAR_SCHEMA
from playaid.typography import measures
from playaid.typography.hyphenation import hyphenated
from playaid.typography.measures import PT, SMALLEST
from playaid.typography.metrics import extent, size_to_fit

_SMALLEST_SIDE, _LARGEST_SIDE = 12, 60  # mm
_SLACK = 0.8  # mm
_LEGIBLE = 9  # pt
_LEAST_ICON = 3.5  # mm


class CounterSpec(IconLine):
    sub: Template = NO_TEXT
    """A quiet second line."""
    count: Formula = Formula("1")
    """How many of this counter to print."""
    style: Keyword = Keyword("outline")
    """Its style: solid, outline or tint."""


def _side(typed: object) -> float:
    lengths = lengths_in_mm(str(typed))
    if len(lengths) != 1 or not _SMALLEST_SIDE <= lengths[0] <= _LARGEST_SIDE:
        raise ValueError(
            f"a counter's side is from {_SMALLEST_SIDE} to {_LARGEST_SIDE} mm, such as 15 or 0.5in"
        )
    return lengths[0]


class CountersSpec(BlockKind, kind="counters"):
    counters: list[CounterSpec]
    """Squares to cut out."""
    size: Annotated[float, PlainValidator(_side), WithJsonSchema(SCALAR_SCHEMA)] = 20
    """The side of each square, from 12 to 60 mm, such as 15 or 0.5in."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        counters = [
            Counter(
                at.text(spec.text),
                at.text(spec.sub),
                count,
                shading(spec.style, at),
                icon=at.icon(spec.icon),
            )
            for spec, at in scope.each(self.counters)
            if (count := at.count(spec.count))
        ]
        inside, language = _inside(self.size) + _SLACK * 0.75, scope.engine.game.language.code
        counters = [replace(c, text=hyphenated(c.text, inside, 800, language)) for c in counters]
        words = (word for each in counters for word in each.text.split())
        if long := next((w for w in words if extent(w, SMALLEST, 800).least > inside), ""):
            note = f"{shown(plain(long))} is broken over two lines, as it is wider than its counter"
            filler.notes.append(Problem(self.place, f"{note}; shorten it, or raise `size`"))
        filler.figures += sum(counter.count for counter in counters)
        return [Counters(size=self.size, counters=counters)] if counters else []


@dataclass
class Counter:
    text: str
    sub: str
    count: int
    style: str  # one of SHADINGS
    size: float = 0  # This is the type size of `text`, in pt.
    icon: str = ""  # This is the page text of an icon, which prints above `text`.
    icon_size: float = 0


@dataclass(kw_only=True)
class Counters(Block):
    kind = "counters"
    cut_out = True

    size: float  # This is the length of a counter's side, in mm.
    counters: list[Counter]

    across: int = 0
    # This repeats each counter as often as it prints.
    squares: list[Counter] = field(default_factory=list)

    def arranged(self, room: Room) -> list[Self]:
        side = min(self.size, int(room.width), int(room.height))
        sized = [_sized(each, side) for each in self.counters]
        squares = [counter for counter in sized for _ in range(counter.count)]
        return [replace(self, size=side, across=int(room.width // side), squares=squares)]

    def estimated_height(self, room: Room) -> float:
        return ceil(len(self.squares) / self.across) * self.size

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [(f"{each.text} {each.sub}".strip(), f"× {each.count}") for each in self.counters]

    def stretching(self) -> Stretching:
        return Stretching.NONE


def _inside(side: float) -> float:
    return side - 2 * measures.COUNTER_INSET - _SLACK


def _sized(counter: Counter, side: float) -> Counter:
    """Choose a counter's type and icon sizes. The icon takes the height that the words leave."""
    inside = _inside(side)
    size = _text_size(counter.text, inside, side * (0.5 if counter.icon else 0.9))
    if not counter.icon:
        return replace(counter, size=size)
    words = _height(counter.text, size, inside) + _height(counter.sub, SMALLEST, inside)
    icon = min(max(inside - words - 0.6, _LEAST_ICON), side * (0.45 if words else 0.66))
    return replace(counter, size=size, icon_size=round(icon / PT, 1))


def _height(text: str, size: float, width: float) -> float:
    lines = sum(ceil(extent(line, size, 800).most / width) for line in text.split("\n"))
    return lines * size * PT * measures.COUNTER_LEADING


def _text_size(text: str, inside: float, largest: float) -> float:
    width = extent(text, 1, 800)
    wrapped = size_to_fit(max(width.least, width.most / 1.8), inside, largest, SMALLEST)
    # Words stay on one line while that is easy to read, and so match their neighbours.
    one_line = size_to_fit(width.most, inside, largest, SMALLEST)
    return one_line if one_line >= _LEGIBLE else min(wrapped, _LEGIBLE)
