"""Positions in users' files, and the kinds of text, mapping and list that carry one."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self


class Place(NamedTuple):
    """A position in a file, counted from 1. In a spreadsheet: the row and the column."""

    file: str = ""
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Place()


class Text(str):
    """Text that knows where it was typed. Quoted text is never taken for a number."""

    __slots__ = ("place", "quoted")
    place: Place
    quoted: bool

    def __new__(cls, text: str, place: Place = NOWHERE, quoted: bool = False) -> Self:
        self = super().__new__(cls, text)
        self.place = place
        self.quoted = quoted
        return self


class MarkedText(Text):
    """Text that was typed with emphasis or icons. `page` is how it prints; see `model.markup`."""

    __slots__ = ("page",)
    page: str


def place_of(thing: object, fallback: Place = NOWHERE) -> Place:
    """Return where `thing` was typed, or `fallback` if it came from no file. It may be a place."""
    place = getattr(thing, "place", thing)
    return place if isinstance(place, Place) and place.file else fallback


class Map(dict[Any, Any]):
    """A mapping that knows where it was typed."""

    place: Place = NOWHERE
    nulls: Mapping[Any, Text] = {}  # by key, each `null` or `~` that was read as None


class Seq(list[Any]):
    """A list that knows where it was typed."""

    place: Place = NOWHERE
    nulls: Mapping[Any, Text] = {}  # the same, by index


def with_null_words(node: Any) -> Any:
    """Return a mapping or a list with each `null` or `~` as the word typed, in place of None."""
    if not isinstance(node, Map | Seq) or not node.nulls:
        return node
    typed = type(node)(node)
    typed.place = node.place
    for key, word in node.nulls.items():
        typed[key] = word
    return typed
