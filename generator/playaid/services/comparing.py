"""Finds what changed between two output folders: aids, pages, cards, odds and averages."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import takewhile, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from playaid.compose.printed_cards import listed_cards
from playaid.errors import fault
from playaid.model.rolls.ranges import named_pages
from playaid.positions import Place
from playaid.rules.formulas.operations import percent
from playaid.rules.formulas.text_functions import decimal
from playaid.services.outputs import was_moved_aside

COVER = "(cover)"
_MOST_LINES = 200  # for one aid in Markdown, as job summaries have a size limit
_CONTEXT = 3  # words that are kept on each side of a change in a long text
_SHORT = 60  # characters of a text that is given whole
_NOTHING = "(nothing)"

Fields = dict[str, str]


class _Build(BaseModel):
    """What a build's JSON holds."""

    seed: str
    aids: dict[str, Any]
    pages: dict[str, tuple[int, int]]
    odds: dict[str, dict[str, Fraction]]
    page_hashes: list[str]
    averages: dict[str, dict[str, Fraction]] = {}
    cards: dict[str, list[dict[str, str]]] = {}
    places: list[tuple[str, int]] = []  # of a booklet: each page's aid, and its page of the PDF

    def cards_of(self, aid: str) -> list[dict[str, str]]:
        return self.cards.get(aid) or listed_cards(self.aids.get(aid))

    def pages_of(self, aid: str) -> Sequence[int]:
        """Return the numbers of the aid's pages, in reading order."""
        start = min((first for first, _ in self.pages.values()), default=1)
        first, last = (1, start - 1) if aid == COVER else self.pages.get(aid, (1, 0))
        numbers = range(first, last + 1)
        if self.places and aid != COVER:
            return [number for number in numbers if self.places[number - 1][0] == aid]
        return numbers

    def in_pdf(self, page: int | None) -> int | None:
        """Return the page of the PDF that holds this page. They differ only in a booklet."""
        return self.places[page - 1][1] if page and self.places else page

    def hash_of(self, page: int | None) -> list[str]:
        return self.page_hashes[page - 1 : page] if page else []


class PagePair(NamedTuple):
    old: int | None
    new: int | None


@dataclass
class AidChange:
    id: str
    what: str  # added, removed or changed
    pages: list[PagePair]
    rolled: bool = False
    details: list[str] = field(default_factory=list)  # of its cards, averages and odds

    @property
    def summary(self) -> str:
        numbers = sorted(pair.new for pair in self.pages if pair.new)
        where = named_pages(numbers) if numbers else ""
        gone = len(self.pages) - len(numbers) if self.what == "changed" else 0
        notes = [
            where,
            gone and f"{gone} fewer page{'s' * (gone > 1)}",
            self.rolled and "new rolls or inputs",
        ]
        details = "; ".join(note for note in notes if note)
        return f"{self.what} ({details})" if details else self.what


@dataclass
class PackChange:
    name: str
    what: str
    aids: list[AidChange]


def compare(old: Path, new: Path) -> tuple[list[PackChange], list[str]]:
    """Return the packs that changed between two folders, and the names of those that did not."""
    before, after = _builds(old), _builds(new)
    empty = _Build(seed="", aids={}, pages={}, odds={}, page_hashes=[])
    changed, same = [], []
    for name in sorted(before | after):
        was, now = before.get(name, empty), after.get(name, empty)
        ids = dict.fromkeys([COVER, *now.pages, *was.pages])
        if aids := [change for aid in ids if (change := _compare_aid(aid, was, now))]:
            changed.append(PackChange(name, _what(name in before, name in after), aids))
        else:
            same.append(name)
    return changed, same


def _builds(folder: Path) -> dict[str, _Build]:
    builds = {}
    for path in sorted(folder.glob("*.json")):
        if path.with_suffix(".pdf").is_file() and not was_moved_aside(path):
            try:
                builds[path.stem] = _Build.model_validate(json.loads(path.read_bytes()))
            except (ValueError, ValidationError, RecursionError):
                raise fault(
                    Place(str(path)), "playaid did not write this; build it again"
                ) from None
    return builds


def _what(in_old: bool, in_new: bool) -> str:
    return "changed" if in_old and in_new else "added" if in_new else "removed"


def _compare_aid(aid: str, was: _Build, now: _Build) -> AidChange | None:
    old, new = was.pages_of(aid), now.pages_of(aid)
    pairs = map(PagePair._make, zip_longest(old, new))
    changed = (pair for pair in pairs if was.hash_of(pair.old) != now.hash_of(pair.new))
    pages = list(dict.fromkeys(PagePair(was.in_pdf(p.old), now.in_pdf(p.new)) for p in changed))
    change = AidChange(aid, _what(bool(old), bool(new)), pages)
    if old and new:
        change.rolled = was.aids.get(aid) != now.aids.get(aid)
        if was.cards_of(aid) and now.cards_of(aid):
            change.details += card_changes(was.cards_of(aid), now.cards_of(aid))
        averages = _moved(was.averages.get(aid, {}), now.averages.get(aid, {}), _average)
        change.details += [f"average of {line}" for line in averages]
        change.details += _moved(was.odds.get(aid, {}), now.odds.get(aid, {}), percent)
    return change if pages or change.rolled or change.details else None


def _moved(
    old: dict[str, Fraction], new: dict[str, Fraction], show: Callable[[Fraction, int], str]
) -> Iterator[str]:
    """Yield a line for each number that changed, with enough decimals to tell old from new."""
    for label, now in new.items():
        if (was := old.get(label, now)) != now:
            rounded = ((show(was, places), show(now, places)) for places in range(4))
            before, after = next(((a, b) for a, b in rounded if a != b), (was, now))
            yield f"{label.replace('_', ' ')}: {before} -> {after}"


def _average(average: Fraction, more_places: int) -> str:
    return decimal(average, 1 + more_places)


def markdown(changed: list[PackChange], same: list[str]) -> str:
    """Return the changes as a report in Markdown."""
    lines = [] if changed else ["No changes.", ""]
    for pack in changed:
        lines += [f"## {_escaped(pack.name)}: {pack.what}", ""]
        for aid in pack.aids:
            lines.append(f"- **{_escaped(aid.id)}**: {aid.summary}")
            lines += [f"  - {_escaped(moved)}" for moved in aid.details[:_MOST_LINES]]
            if more := len(aid.details[_MOST_LINES:]):
                lines.append(f"  - and {more} more, which `-o DIR` lists")
        lines.append("")
    if changed and same:
        lines += [f"Unchanged: {_escaped(', '.join(same))}", ""]
    return "\n".join(lines)


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<&|~#$@]|^[>+-]", r"\\\g<0>", " ".join(text.split()))


class _Card(NamedTuple):
    """A card with all its copies."""

    name: str
    fields: Fields
    copies: int

    @property
    def title(self) -> str:
        return self.fields.get("title", "")


def card_changes(old: list[Fields], new: list[Fields]) -> list[str]:
    """Return a line for each change, such as `Wolf: WIL 8 -> 9`. Moving a card is no change."""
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
    """Merge equal cards, and key each by the number of its first copy.

    That number also goes into the name of a card that shares its title with another.
    """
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
    """Yield the old words and then the new as texts. Long ones are cut to the part that differs."""
    start = end = 0
    if max(len(" ".join(words)) for words in (old, new)) > _SHORT:
        start = _in_common(old, new)
        end = _in_common(old[start:][::-1], new[start:][::-1])
    start, end = max(0, start - _CONTEXT), max(0, end - _CONTEXT)
    for words in (old, new):
        kept = ["..."] * bool(start) + words[start : len(words) - end] + ["..."] * bool(end)
        yield f'"{" ".join(kept)}"' if len(kept) > 1 else "".join(kept) or _NOTHING


def _in_common(one: list[str], other: list[str]) -> int:
    """Count the words with which both lists start."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))
