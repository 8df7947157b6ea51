"""Finds what changed between two versions of a table, a list of cards or a text, and words it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple

from playaid.blocks.block import STEP
from playaid.blocks.kinds.flow import STEP_HEAD
from playaid.compose.wording import Rows, Sentence
from playaid.services.diffs.matching import Matching, matched, words_in

_CONTEXT = 3  # words that are kept on each side of a change in a long cell
_SHORT = 60  # characters of a cell that is given whole
_MOST_LISTED = 12  # cells of a row or column that was added
_NOTHING = "(nothing)"
_ICON = re.compile(r"\[[\w-]+\]")
_STEP = re.compile(STEP.format(r"[\d.]+"))

Fields = dict[str, str]


class Erratum(NamedTuple):
    """One change."""

    line: str
    position: Hashable = None  # is the same in every language
    old: str = ""  # Both are empty if something was added or removed.
    new: str = ""
    names: tuple[str, ...] = ()  # of what changed: its row and column, or its heading and label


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
    matching = Matching(len(old), len(new))
    keys: list[Callable[[str, Rows], Hashable]] = [
        lambda name, rows: (name, str(rows)),
        lambda name, rows: (name, *rows[0]),
        lambda name, rows: str(rows),
        lambda name, rows: (name,),
    ]
    for key in keys:
        matching.by_key([key(*each) for each in old], [key(*each) for each in new])
    matching.by_likeness(old, new, lambda table: words_in(map(" ".join, table[1])))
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
    is_flow = new[0][0] == STEP_HEAD
    a_row, a_column = ("step", "answer") if is_flow else ("row", "column")
    columns, old_names, names = _matched_columns(old, new), _row_names(old), _row_names(new)
    for at, head in enumerate(new[0]):
        if at in columns.added:
            cells = _in_brackets(zip(names, (row[at] for row in new[1:]), strict=True))
            yield Erratum(f"{_at(name)}{a_column} {head or at + 1} added{cells}", ("column", at))
        elif (was := old[0][columns.earlier[at]]) != head:
            yield Erratum(f"{_at(name)}{a_column} {_arrow(was, head)}", ("column", at), was, head)
    for at in columns.gone:
        yield Erratum(f"{_at(name)}{a_column} {old[0][at] or at + 1} removed", ("old column", at))
    shared = sorted(columns.earlier)
    before = [[row[columns.earlier[at]] for at in shared] for row in old[1:]]
    after = [[row[at] for at in shared] for row in new[1:]]
    rows = _matched_rows(before, after)
    # A flowchart's cells name its rows, so rewording one step is no change to those before it.
    steps = rows.earlier.items() if is_flow else ()
    renamed = {(before[was][0], after[now][0]) for now, was in steps}
    for at, row in enumerate(after):
        if at in rows.added:
            cells = _in_brackets([*zip(new[0], new[at + 1], strict=True)][1:])
            yield Erratum(f"{_at(name)}{a_row} {names[at]} added{cells}", ("row", at))
            continue
        for column, was, now in zip(shared, before[rows.earlier[at]], row, strict=True):
            if was != now and not (column and (was, now) in renamed):
                called = _name_beside(new[1:], at, column, names[at])
                head = new[0][column] or f"column {column + 1}" * (len(row) > 2 and column > 0)
                line = _at(name, called, head) + _arrow(was, now)
                yield Erratum(line, (at, column), was, now, (called, head))
    for at in rows.gone:
        called = old_names[at]
        yield Erratum(f"{_at(name)}{a_row} {called} removed", ("old row", at))


def _matched_columns(old: Rows, new: Rows) -> Matching:
    """Pair columns by their heads, and then by their cells. The first ones name the rows."""
    before, after = [*zip(*old, strict=True)], [*zip(*new, strict=True)]
    columns = matched(before, after, tuple, lambda c: c[0], lambda c: tuple(sorted(c[1:])))
    columns.by_key(*([at == 0 for at in range(len(each))] for each in (before, after)))
    columns.by_key(*([not column[0] for column in each] for each in (before, after)))
    columns.by_likeness(_cells_by_row(old), _cells_by_row(new), set)
    return columns


def _cells_by_row(table: Rows) -> list[list[tuple[str, str]]]:
    """Return each column's cells that are not empty, each with the first cell of its row."""
    return [[(row[0], row[at]) for row in table[1:] if row[at]] for at in range(len(table[0]))]


def _matched_rows(old: Rows, new: Rows) -> Matching:
    """Pair rows that are the same, then those of one name, and then those that were renamed."""
    if not (old and new and old[0]):
        return Matching(len(old), len(new))
    rows = matched(old, new, tuple, lambda row: row[0], lambda row: any(row[1:]) and (*row[1:],))
    rows.by_likeness(old, new, words_in)
    if len(old[0]) == 1:
        rows.by_key(["top", *map(tuple, old)], ["top", *map(tuple, new)])  # by the row above
    return rows


def _row_names(table: Rows) -> list[str]:
    """Return each row's first cell, with its second if the first is shared, empty or an icon."""
    uses, names = Counter(row[0] for row in table[1:]), []
    for first, *others in table[1:]:
        second = others[0] if others and len(others[0]) <= _SHORT else ""
        if second and (not first or _ICON.fullmatch(first)):
            names.append(second)
        else:
            name = _without_icons(first)
            names.append(f"{name} ({second})" if second and uses[first] > 1 else name)
    return names


def _without_icons(name: str) -> str:
    """Return a row's name without the icon that starts it, unless it has no words."""
    icon, _, words = name.partition(" ")
    return words if _ICON.fullmatch(icon) and words[:1].isalpha() else name


def _name_beside(rows: Rows, at: int, column: int, name: str) -> str:
    """Return the name of a changed cell's row, which leaves out that cell itself.

    A row whose roll changed is named by its result, if it has only one or no other row has that.
    """
    first, second, *_ = *rows[at], ""
    if column == 1:
        return "" if name == second != first else _without_icons(first)
    if column:
        return name
    is_own = len(rows[at]) == 2 or len({(*row[1:2],) for row in rows}) == len(rows)
    is_vague = first[:1].isdigit() or name == second
    return second if is_vague and is_own and len(second) <= _SHORT else ""


def _arrow(old: str, new: str) -> str:
    """Return `old -> new` for a cell. Long ones are quoted, and cut to the part that differs."""
    if max(len(old), len(new)) > _SHORT or ": " in old + new:
        return " -> ".join(_differing(old.split(), new.split()))
    return f"{old or _NOTHING} -> {new or _NOTHING}"


# Text


def sentence_changes(old: list[Sentence], new: list[Sentence]) -> Iterator[Erratum]:
    """Yield each sentence or labelled value that changed, in full.

    Moving one is no change, unless it is a numbered step that has passed another.
    """
    matching = matched(old, new, tuple, lambda each: _is_value(each) and (*each[:2],))
    matching.by_key([each[1:] for each in old], [each[1:] for each in new])
    matching.by_key([each[::2] for each in old], [each[::2] for each in new])  # with a new label
    matching.by_likeness(old, new, lambda each: words_in([_STEP.sub("", each[1]), each[2]]))
    matching.by_key(_positions(old), _positions(new))
    renumbered = _steps_still_in_order(old, new, matching.earlier)
    for at, (section, label, words) in enumerate(new):
        if at in matching.added:
            yield Erratum(f"{_at(section, label)}added {_quoted(words)}", ("text", at))
            continue
        _, old_label, old_words = old[matching.earlier[at]]
        if old_label != label and at not in renumbered:
            line = _at(section, _quoted(old_words)) + _arrow(old_label, label)
            yield Erratum(line, ("label", at), old_label, label)
        if old_words != words:
            line = f"{_at(section, label)}{_quoted(old_words)} -> {_quoted(words)}"
            yield Erratum(line, ("text", at), old_words, words, (section, label))
    for at in matching.gone:
        section, label, words = old[at]
        yield Erratum(f"{_at(section, label)}removed {_quoted(words)}", ("old text", at))


def _steps_still_in_order(
    old: list[Sentence], new: list[Sentence], earlier: dict[int, int]
) -> set[int]:
    """Return the new steps that have kept their order, whatever was added or removed round them."""
    steps: dict[str, list[int]] = defaultdict(list)
    for now, was in sorted(earlier.items()):
        if _STEP.fullmatch(old[was][1]) and _STEP.fullmatch(new[now][1]):
            steps[new[now][0]].append(now)
    kept: set[int] = set()
    for each in steps.values():
        before = sorted(each, key=earlier.__getitem__)
        for start, _, size in SequenceMatcher(None, each, before).get_matching_blocks():
            kept.update(each[start : start + size])
    return kept


def _is_value(sentence: Sequence[str]) -> bool:
    """Whether it is a short value, which its label identifies better than its words do."""
    return bool(sentence[1]) and " " not in sentence[2] and not _STEP.fullmatch(sentence[1])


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
    matching = Matching(len(before), len(after))
    # The same card; then one with the same title; then one that has only been renamed.
    for key in (_content, lambda c: (c.fields.get("title"),), lambda c: _content(c, "title")):
        matching.by_key([*map(key, before)], [*map(key, after)])
    matching.by_likeness(before, after, _own_words([*before, *after]))
    pairs = [(before[was], after[now]) for now, was in sorted(matching.earlier.items())]
    added, removed = _new_columns(pairs), _new_columns([pair[::-1] for pair in pairs])
    columns = Matching(len(removed), len(added))
    columns.by_likeness(_cells(removed, pairs, 0), _cells(added, pairs, 1), set)
    renamed = {removed[was]: added[now] for now, was in columns.earlier.items()}
    for at, (was, now) in enumerate(renamed.items()):
        yield Erratum(f"column {_arrow(was, now)}", ("renamed column", at), was, now)
    for at in columns.added:
        cells = _in_brackets((card.name, card.fields.get(added[at], "")) for card in after)
        yield Erratum(f"column {added[at]} added{cells}", ("column", at))
    for at in columns.gone:
        yield Erratum(f"column {removed[at]} removed", ("old column", at))
    said = {*added, *removed} - {*renamed.values()}
    for at, card in enumerate(after):
        if at in matching.added:
            yield Erratum(f"{card.name}: added", ("card", at))
            continue
        earlier = before[matching.earlier[at]]
        fields = {renamed.get(label, label): words for label, words in earlier.fields.items()}
        yield from _field_changes(earlier._replace(fields=fields), card, at, said)
    yield from (Erratum(f"{before[at].name}: removed", ("old card", at)) for at in matching.gone)


def _distinct(cards: list[Fields]) -> list[_Card]:
    """Merge equal cards. One that shares its title is named with the number of its first copy."""
    first: dict[frozenset[tuple[str, str]], int] = {}
    copies = Counter(first.setdefault(frozenset(c.items()), n) for n, c in enumerate(cards, 1))
    titles = Counter(cards[number - 1].get("title") for number in copies)
    distinct = []
    for number, count in copies.items():
        fields = cards[number - 1]
        title, tag = fields.get("title"), fields.get("label") or fields.get("icon")
        tag = tag or f"card {number}"
        name = (title if titles[title] == 1 else f"{title} ({tag})") if title else tag
        distinct.append(_Card(name, fields, count))
    return distinct


def _content(card: _Card, *but: str) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(pair for pair in card.fields.items() if pair[0] not in ("label", *but)))


def _own_words(cards: list[_Card]) -> Callable[[_Card], set[tuple[str, str]]]:
    """Return what gives a card's words, each with its label, but for those that others have too.

    Two unrelated cards may well share their type and their cost, so those tell nothing.
    """

    def words(card: _Card) -> set[tuple[str, str]]:
        return {(label, word) for label, text in _content(card) for word in words_in([text])}

    uses = Counter(pair for card in cards for pair in _content(card))
    return lambda card: {
        (label, word) for label, word in words(card) if uses[label, card.fields[label]] <= 2
    }


def _new_columns(pairs: Sequence[tuple[_Card, _Card]]) -> list[str]:
    """Return the labels that no first card of a pair has, and several second ones have."""
    known = {label for card, _ in pairs for label, words in card.fields.items() if words}
    found = Counter(label for _, card in pairs for label, words in card.fields.items() if words)
    return [label for label, count in found.items() if count > 1 and label not in known]


def _cells(
    labels: list[str], pairs: Sequence[tuple[_Card, _Card]], side: int
) -> list[list[tuple[int, str]]]:
    """Return the words under each label on one side of the pairs, each with its pair's index."""
    cards = [pair[side].fields for pair in pairs]
    return [[(at, c[label]) for at, c in enumerate(cards) if c.get(label)] for label in labels]


def _field_changes(old: _Card, new: _Card, at: int, said: set[str]) -> Iterator[Erratum]:
    for column, label in enumerate(dict.fromkeys([*new.fields, *old.fields])):
        was, now = old.fields.get(label, "").split(), new.fields.get(label, "").split()
        if was != now and label not in said:
            line = f"{old.name}: {label} {' -> '.join(_differing(was, now))}"
            yield Erratum(line, ("card", at, column), " ".join(was), " ".join(now), (label,))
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
