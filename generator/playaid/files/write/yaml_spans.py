"""Finds where each value, key and comment of a YAML file stands in its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events

from playaid.model.text.inline import clean

_SIGN = re.compile(r"(?:\s|#.*|&\S+)*+([:-])")


@dataclass
class YamlSpan:
    """One value of a YAML file, and where its text starts and ends."""

    start: int
    end: int
    kind: type = str  # or dict, or list
    words: str = ""
    flow: bool = False
    bare: bool = False  # a pair with no braces, as in [a: 1]
    alias_of: "YamlSpan | None" = None
    entries: list["Entry"] = field(default_factory=list)

    def walk(self) -> Iterator["YamlSpan"]:
        """Yield this span and every key and value within it."""
        yield self
        for entry in self.entries:
            yield from filter(None, [entry.key])
            yield from entry.value.walk()

    def data(self) -> Any:
        """Return the value as plain mappings, lists and text, with aliases followed."""
        if self.alias_of:
            return self.alias_of.data()
        if self.kind is dict:
            return {entry.name: entry.value.data() for entry in self.entries}
        if self.kind is list:
            return [entry.value.data() for entry in self.entries]
        return self.words or None


@dataclass
class Entry:
    """A key with its value, or a list's item with its dash."""

    start: int
    key: YamlSpan | None
    value: YamlSpan
    in_flow: bool

    @property
    def name(self) -> str:
        return clean(self.key.words) if self.key else ""


def find_spans(text: str) -> YamlSpan:
    """Return the span of the whole document in `text`."""
    found = iter(YAML().parse(text))
    first = next(event for event in found if isinstance(event, events.NodeEvent))
    return _span(first, found, text, {})


def _span(event: Any, rest: Iterator[Any], text: str, anchors: dict[str, YamlSpan]) -> YamlSpan:
    """Return the span that starts with `event`, taking the events within it from `rest`."""
    span = YamlSpan(event.start_mark.index, event.end_mark.index)
    if isinstance(event, events.AliasEvent):
        span.alias_of = anchors[event.anchor]
        return span
    if event.anchor:
        anchors[event.anchor] = span
    if isinstance(event, events.ScalarEvent):
        span.words = event.value.replace("\a", "")  # the parser's sign for a folded line
        span.end = span.start + len(text[span.start : span.end].rstrip())
        return span
    span.kind = dict if isinstance(event, events.MappingStartEvent) else list
    span.flow, span.end = bool(event.flow_style), span.start
    while not isinstance(event := next(rest), events.CollectionEndEvent):
        key = _span(event, rest, text, anchors) if span.kind is dict else None
        value = _span(next(rest) if key else event, rest, text, anchors)
        sign = _SIGN.match(text, key.end if key else span.end)
        if value.start == value.end:  # an empty value has no place of its own
            value.start = value.end = sign.end() if sign else (key or value).end
        dash = sign.start(1) if sign and not span.flow else value.start
        span.entries.append(Entry(key.start if key else dash, key, value, span.flow))
        span.end = value.end
    if span.flow and span.entries and span.entries[0].start == span.start:
        span.bare = True
    elif span.flow:
        span.end = event.end_mark.index
    return span


def comments_in(text: str, entry: Entry, end: int) -> list[str]:
    """Return the comments from the start of `entry` up to the position `end`."""
    between, position = [], entry.start
    for span in [*filter(None, [entry.key]), *entry.value.walk()]:
        if span.kind is str:
            source = text[span.start : span.end]
            header = source.partition("\n")[0] if source.startswith(("|", ">")) else ""
            between += [text[position : span.start], header]
            position = span.end
    return re.findall("#.*", "\n".join([*between, text[position:end]]))
