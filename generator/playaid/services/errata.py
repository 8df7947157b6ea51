"""Finds what changed between two versions of a table, a list of cards or a text, and words it."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from playaid.blocks.kinds.flow import STEP_HEAD
from playaid.compose.wording import Rows, Sentence

_CONTEXT = 3  # words that are kept on each side of a change in a long cell
_SHORT = 60  # characters of a cell that is given whole
_MOST_LISTED = 12  # cells of a row or column that was added
_MOST_TRIED = 250_000  # pairs of rows or sentences that are compared for likeness
_NOTHING = "(nothing)"

Fields = dict[str, str]


class Erratum(NamedTuple):
    """One change."""

    line: str
    position: Hashable = None  # is the same in every language
    old: str = ""  # Both are empty if something was added or removed.
    new: str = ""
    row: str = ""
    column: str = ""


class _Matching:
    """Pairs each new thing with the old one that it was. Things are known by their indexes."""

    def __init__(self, old: int, new: int) -> None:
        self.gone, self.added = dict.fromkeys(range(old)), dict.fromkeys(range(new))
        self.earlier: dict[int, int] = {}

    def _pair(self, was: int, now: int) -> None:
        self.earlier[now] = was
        del self.gone[was], self.added[now]

    def by_key(self, old: Sequence[Hashable], new: Sequence[Hashable]) -> None:
        """Pair those that are left and have equal keys, in order. An empty key matches nothing."""
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for at in self.gone:
            waiting[old[at]].append(at)
        for at in list(self.added):
            if new[at] and waiting[new[at]]:
                self._pair(waiting[new[at]].popleft(), at)

    def by_likeness(self, old: Sequence[Iterable[str]], new: Sequence[Iterable[str]]) -> None:
        """Pair those that are left and share half of their words, the most alike first."""
        if len(self.gone) * len(self.added) > _MOST_TRIED:
            return
        before = {at: _words(old[at]) for at in self.gone}
        after = {at: _words(new[at]) for at in self.added}
        alike = [
            (-shared / (len(one) + len(other)), was, now)
            for was, one in before.items()
            for now, other in after.items()
            if (shared := len(one & other)) and 4 * shared >= len(one) + len(other)
        ]
        for _, was, now in sorted(alike):
            if was in self.gone and now in self.added:
                self._pair(was, now)


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(texts).casefold()))


def _matched(
    old: Sequence[Sequence[str]],
    new: Sequence[Sequence[str]],
    *keys: Callable[[Sequence[str]], Hashable],
) -> _Matching:
    """Pair rows of texts by each of the keys in turn."""
    matching = _Matching(len(old), len(new))
    for key in keys:
        matching.by_key([*map(key, old)], [*map(key, new)])
    return matching


def _at(*place: str) -> str:
    """Return the start of a line, such as `combat, 4, 3:1: `."""
    named = ", ".join(filter(None, place))
    return f"{named}: " if named else ""


def _in_brackets(cells: Iterable[tuple[str, str]]) -> str:
    """Return the cells of a new row or column, each after its label."""
    listed = [_at(label) + cell for label, cell in cells if cell]
    listed[_MOST_LISTED:] = ["..."] * (len(listed) > _MOST_LISTED)
    return f" ({'; '.join(listed)})" if listed else ""


# Tables and charts


def chart_changes(
    old: Sequence[tuple[str, Rows]], new: Sequence[tuple[str, Rows]]
) -> Iterator[Erratum]:
    """Yield the changes to named tables. One that has only moved or been renamed is the same."""
    matching = _Matching(len(old), len(new))
    keys: list[Callable[[str, Rows], Hashable]] = [
        lambda name, rows: (name, str(rows)),
        lambda name, rows: (name, *rows[0]),
        lambda name, rows: str(rows),
        lambda name, rows: (name,),
    ]
    for key in keys:
        matching.by_key([key(*each) for each in old], [key(*each) for each in new])
    matching.by_likeness(*([[*map(" ".join, rows)] for _, rows in each] for each in (old, new)))
    for at, (name, rows) in enumerate(new):
        if at in matching.added:
            yield Erratum(f"{_at(name)}table added", ("table", at))
        elif rows != (before := old[matching.earlier[at]][1]):
            for change in _table_changes(name, before, rows):
                yield change._replace(position=(at, change.position))
    yield from (
        Erratum(f"{_at(old[at][0])}table removed", ("old table", at)) for at in matching.gone
    )


def _table_changes(name: str, old: Rows, new: Rows) -> Iterator[Erratum]:
    columns = _matched_columns(old, new)
    for at, head in enumerate(new[0]):
        if at in columns.added:
            cells = _in_brackets((row[0], row[at]) for row in new[1:])
            yield Erratum(f"{_at(name)}column {head or at + 1} added{cells}", ("column", at))
        elif (was := old[0][columns.earlier[at]]) != head:
            yield Erratum(f"{_at(name)}column {_arrow(was, head)}", ("column", at), was, head)
    for at in columns.gone:
        yield Erratum(f"{_at(name)}column {old[0][at] or at + 1} removed", ("old column", at))
    shared = sorted(columns.earlier)
    before = [[row[columns.earlier[at]] for at in shared] for row in old[1:]]
    after = [[row[at] for at in shared] for row in new[1:]]
    rows = _matched_rows(before, after)
    # A flowchart's cells name its rows, so rewording one step is no change to those before it.
    steps = rows.earlier.items() if new[0][0] == STEP_HEAD else ()
    renamed = {(before[was][0], after[now][0]) for now, was in steps}
    for at, row in enumerate(after):
        if at in rows.added:
            cells = _in_brackets([*zip(new[0], new[at + 1], strict=True)][1:])
            yield Erratum(f"{_at(name)}row {row[0]} added{cells}", ("row", at), row=row[0])
            continue
        for column, was, now in zip(shared, before[rows.earlier[at]], row, strict=True):
            if was != now and not (column and (was, now) in renamed):
                called, head = _row_name(row, was, column), new[0][column]
                line = _at(name, called, head) + _arrow(was, now)
                yield Erratum(line, (at, column), was, now, called, head)
    for at in rows.gone:
        called = before[at][0]
        yield Erratum(f"{_at(name)}row {called} removed", ("old row", at), row=called)


def _matched_columns(old: Rows, new: Rows) -> _Matching:
    """Pair columns by their heads, and then by their cells. The first ones name the rows."""
    before, after = [*zip(*old, strict=True)], [*zip(*new, strict=True)]
    columns = _matched(before, after, tuple, lambda c: c[0], lambda c: tuple(sorted(c[1:])))
    columns.by_key(*([at == 0 for at in range(len(each))] for each in (before, after)))
    columns.by_key(*([not column[0] for column in each] for each in (before, after)))
    return columns


def _matched_rows(old: Rows, new: Rows) -> _Matching:
    """Pair rows that are the same, then those of one name, and then those that were renamed."""
    if not (old and new and old[0]):
        return _Matching(len(old), len(new))
    rows = _matched(old, new, tuple, lambda row: row[0], lambda row: any(row[1:]) and (*row[1:],))
    rows.by_likeness(old, new)
    if len(old[0]) == 1:
        rows.by_key(["top", *map(tuple, old)], ["top", *map(tuple, new)])  # by the row above
    return rows


def _row_name(row: list[str], was: str, column: int) -> str:
    """Return the name of a changed cell's row. Where its roll changed, that is its one result."""
    if column:
        return row[0]
    return row[1] if len(row) == 2 and was[:1].isdigit() and len(row[1]) <= _SHORT else ""


def _arrow(old: str, new: str) -> str:
    """Return `old -> new` for a cell. Long ones are cut to the part that differs, and quoted."""
    if max(len(old), len(new)) > _SHORT:
        return " -> ".join(_differing(old.split(), new.split()))
    return f"{old or _NOTHING} -> {new or _NOTHING}"


# Text


def sentence_changes(old: list[Sentence], new: list[Sentence]) -> Iterator[Erratum]:
    """Yield each sentence or labelled value that changed, in full. Moving one is no change."""
    matching = _matched(old, new, tuple, lambda each: _is_value(each) and (*each[:2],))
    matching.by_key([each[1:] for each in old], [each[1:] for each in new])
    matching.by_key([each[::2] for each in old], [each[::2] for each in new])  # with a new label
    matching.by_likeness([each[1:] for each in old], [each[1:] for each in new])
    matching.by_key(_positions(old), _positions(new))
    for at, (section, label, words) in enumerate(new):
        if at in matching.added:
            yield Erratum(f"{_at(section, label)}added {_quoted(words)}", ("text", at))
            continue
        _, old_label, old_words = old[matching.earlier[at]]
        if old_label != label:
            line = _at(section, old_words) + _arrow(old_label, label)
            yield Erratum(line, ("label", at), old_label, label)
        if old_words != words:
            line = f"{_at(section, label)}{_quoted(old_words)} -> {_quoted(words)}"
            yield Erratum(line, ("text", at), old_words, words, label)
    for at in matching.gone:
        section, label, words = old[at]
        yield Erratum(f"{_at(section, label)}removed {_quoted(words)}", ("old text", at))


def _is_value(sentence: Sequence[str]) -> bool:
    """Whether it is a short value, which its label identifies better than its words do."""
    return bool(sentence[1]) and " " not in sentence[2]


def _positions(sentences: list[Sentence]) -> list[Hashable]:
    """Return each sentence's label with the words before it, to find one that was rewritten."""
    before = ["", *(words for _, _, words in sentences)]
    return [(label, words) for (_, label, _), words in zip(sentences, before, strict=False)]


def _quoted(words: str) -> str:
    return f'"{words}"' if " " in words else words


# Cards


class _Card(NamedTuple):
    """A card with all its copies."""

    name: str
    fields: Fields
    copies: int


def card_changes(old: list[Fields], new: list[Fields]) -> Iterator[Erratum]:
    """Yield each change, such as `Wolf: WIL 8 -> 9`. Moving a card is no change."""
    before, after = _distinct(old), _distinct(new)
    matching = _Matching(len(before), len(after))
    # The same card; then one with the same title; then one that has only been renamed.
    for key in (_content, lambda c: (c.fields.get("title"),), lambda c: _content(c, "title")):
        matching.by_key([*map(key, before)], [*map(key, after)])
    pairs = [(before[was], after[now]) for now, was in sorted(matching.earlier.items())]
    added, removed = _new_columns(pairs), _new_columns([pair[::-1] for pair in pairs])
    for at, label in enumerate(added):
        cells = _in_brackets((card.name, card.fields.get(label, "")) for card in after)
        yield Erratum(f"column {label} added{cells}", ("column", at))
    for at, label in enumerate(removed):
        yield Erratum(f"column {label} removed", ("old column", at))
    for at, card in enumerate(after):
        if at in matching.added:
            yield Erratum(f"{card.name}: added", ("card", at))
        else:
            yield from _field_changes(before[matching.earlier[at]], card, at, {*added, *removed})
    yield from (Erratum(f"{before[at].name}: removed", ("old card", at)) for at in matching.gone)


def _distinct(cards: list[Fields]) -> list[_Card]:
    """Merge equal cards. One that shares its title is named with the number of its first copy."""
    first: dict[frozenset[tuple[str, str]], int] = {}
    copies = Counter(first.setdefault(frozenset(c.items()), n) for n, c in enumerate(cards, 1))
    titles = Counter(cards[number - 1].get("title") for number in copies)
    distinct = []
    for number, count in copies.items():
        fields = cards[number - 1]
        title, tag = fields.get("title"), fields.get("label") or f"card {number}"
        name = (title if titles[title] == 1 else f"{title} ({tag})") if title else tag
        distinct.append(_Card(name, fields, count))
    return distinct


def _content(card: _Card, *but: str) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(pair for pair in card.fields.items() if pair[0] not in ("label", *but)))


def _new_columns(pairs: Sequence[tuple[_Card, _Card]]) -> list[str]:
    """Return the labels that no first card of a pair has, and several second ones have."""
    known = {label for card, _ in pairs for label, words in card.fields.items() if words}
    found = Counter(label for _, card in pairs for label, words in card.fields.items() if words)
    return [label for label, count in found.items() if count > 1 and label not in known]


def _field_changes(old: _Card, new: _Card, at: int, said: set[str]) -> Iterator[Erratum]:
    for column, label in enumerate(dict.fromkeys([*new.fields, *old.fields])):
        was, now = old.fields.get(label, "").split(), new.fields.get(label, "").split()
        if was != now and label not in said:
            line = f"{old.name}: {label} {' -> '.join(_differing(was, now))}"
            yield Erratum(line, ("card", at, column), " ".join(was), " ".join(now), column=label)
    if old.copies != new.copies:
        yield Erratum(f"{old.name}: copies {old.copies} -> {new.copies}", ("copies", at))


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
