"""Errata: the cards that were added and removed, and each field that changed on the others."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

_CONTEXT = 3  # words that are kept on each side of a change in a long text
_SHORT = 60  # characters of a text that is given whole
_NOTHING = "(nothing)"

Fields = dict[str, str]


class _Card(NamedTuple):
    """A card with all its copies."""

    name: str
    fields: Fields
    copies: int

    @property
    def title(self) -> str:
        return self.fields.get("title", "")


def card_changes(old: list[Fields], new: list[Fields]) -> list[str]:
    """A line for each change, such as `Wolf: WIL 8 -> 9`. Moving a card changes nothing."""
    before, after = _distinct(old), _distinct(new)
    earlier: dict[int, _Card] = {}  # by the card's place in `after`
    # The same card; then one with the same title; then one that has only been renamed.
    for key in (_content, lambda card: card.title, lambda card: _content(card, "title")):
        waiting = defaultdict(list)
        for at, card in before.items():
            waiting[key(card)].append(at)
        for at, card in after.items():
            # Cards that say nothing but their titles are not taken for one another.
            if at not in earlier and key(card) != () and waiting[key(card)]:
                earlier[at] = before.pop(waiting[key(card)].pop(0))
    lines = []
    for at, card in after.items():
        changes = _changes(earlier[at], card) if at in earlier else ["added"]
        lines += [f"{earlier.get(at, card).name}: {change}" for change in changes]
    return lines + [f"{card.name}: removed" for card in before.values()]


def _distinct(cards: list[Fields]) -> dict[int, _Card]:
    """By the number of each one's first copy. That tells apart cards that share a title."""
    first: dict[frozenset[tuple[str, str]], int] = {}
    copies = Counter(first.setdefault(frozenset(c.items()), n) for n, c in enumerate(cards, 1))
    titles = Counter(cards[number - 1].get("title") for number in copies)
    distinct = {}
    for number, count in copies.items():
        fields = cards[number - 1]
        title, tag = fields.get("title"), fields.get("label") or f"card {number}"
        name = (title if titles[title] == 1 else f"{title} ({tag})") if title else tag
        distinct[number] = _Card(name, fields, count)
    return distinct


def _content(card: _Card, *but: str) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(pair for pair in card.fields.items() if pair[0] not in ("label", *but)))


def _changes(old: _Card, new: _Card) -> Iterator[str]:
    for label in dict.fromkeys([*new.fields, *old.fields]):
        was, now = old.fields.get(label, "").split(), new.fields.get(label, "").split()
        if was != now:
            yield f"{label} {' -> '.join(_differing(was, now))}"
    if old.copies != new.copies:
        yield f"copies {old.copies} -> {new.copies}"


def _differing(old: list[str], new: list[str]) -> Iterator[str]:
    """Each list of words as a text. Long ones are cut down to the part that differs."""
    start = end = 0
    if max(len(" ".join(words)) for words in (old, new)) > _SHORT:
        start = _in_common(old, new)
        end = _in_common(old[start:][::-1], new[start:][::-1])
    start, end = max(0, start - _CONTEXT), max(0, end - _CONTEXT)
    for words in (old, new):
        kept = ["..."] * bool(start) + words[start : len(words) - end] + ["..."] * bool(end)
        yield f'"{" ".join(kept)}"' if len(kept) > 1 else "".join(kept) or _NOTHING


def _in_common(one: list[str], other: list[str]) -> int:
    """How many words both start with."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))
