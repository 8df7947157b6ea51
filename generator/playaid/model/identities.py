"""Tells who is who among people, teams and cards, whatever their place in a list.

Somebody is the `id` in his row, or else the name that the user typed for him. Namesakes are told
apart by their other cells, and then by their order. Whoever has no typed name is his place.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import chain
from typing import NamedTuple

from playaid.mends import Mend, UseName
from playaid.messages import nearest, shown
from playaid.model.aids import name_column
from playaid.model.inputs import Input
from playaid.model.people import ID, INCIDENTAL
from playaid.model.values import Record, fold, to_value, unaccented

Cells = tuple[tuple[str, str], ...]  # columns with their texts

_QUALIFIED = re.compile(r"(.+?)\s*\(([^()]+)\)")
_NUMBERS = re.compile("[0-9]+")
_ALIKE = 0.75  # the share of letters that two spellings of one name have in common
_CELLS_THAT_TELL = 2  # one equal cell could be chance
_MOST_COMPARED = 40_000  # pairs of spellings; a list that has changed more is another list
_LONGEST_QUALIFIER = 30
_MOST_SUGGESTED = 3


class Identity(NamedTuple):
    """What is known of a person, team or card before any dice are rolled."""

    name: str = ""  # as the user typed it
    cells: Cells = ()  # the rest of his row, or of his group's
    place: str = ""  # such as `men 2`; a named row of a list has none, as it may move
    nth: int = 1  # among those who are alike in all the above
    twins: int = 1  # how many those are
    id: str = ""  # his cell in a list's column `id`, which counts before all else

    @classmethod
    def of_row(cls, row: Record, columns: Mapping[str, Input]) -> "Identity":
        """Return the identity of a list's row. Without a name, its first text stands for one."""
        telling = {key: one for key, one in columns.items() if fold(key) not in INCIDENTAL}
        values = {key: row.get(one.name_in_formulas(key)) for key, one in telling.items()}
        typed = {
            key: value
            for key, value in values.items()
            if isinstance(value, str | int) and value not in ("", to_value(columns[key].default))
        }
        likeliest = name_column(columns), *columns_of_names(columns), *typed
        texts = [key for key in likeliest if isinstance(typed.get(key), str)]
        name = typed.pop(texts[0]) if texts else ""
        cells = tuple((str(key), str(value)) for key, value in typed.items())
        return cls(str(name), cells, id=str(row.get(ID) or ""))


def columns_of_names(columns: Mapping[str, Input]) -> list[str]:
    """Return the columns of text that have the word `name` in any of their spellings."""
    return [
        key
        for key, one in columns.items()
        if one.type == "text" and any("name" in fold(h).split("_") for h in [key, *one.also])
    ]


def counted_off(identities: Iterable[Identity]) -> list[Identity]:
    """Return the identities with `nth` and `twins` set, so that no two are equal."""
    identities = list(identities)
    twins, seen = Counter(map(_likeness, identities)), Counter[object]()
    counted = []
    for one in identities:
        seen[key := _likeness(one)] += 1
        counted.append(one._replace(nth=seen[key], twins=twins[key]))
    return counted


def _likeness(one: Identity) -> tuple[str, frozenset[tuple[str, str]], str]:
    return fold(one.id or one.name), frozenset(one.cells), "" if one.name else one.place


class Directory:
    """Finds those whom a typed text means, and gives each the text that means him alone.

    The text is a name or a place. Brackets choose between namesakes, by a cell or by their order:
    `Sentry (SKS)`, `Sentry (luck 3)`, `Sentry (no weapon)`, `Sentry (2)`. `other_names` has any
    further names of each, such as rolled ones, which count only where no typed name fits.
    """

    def __init__(
        self, identities: Sequence[Identity], other_names: Sequence[Collection[str]] = ()
    ) -> None:
        self.identities = identities
        ids, typed = [[one.id] for one in identities], [[one.name, one.place] for one in identities]
        self.names = [*dict.fromkeys(filter(None, (n for o in [*typed, *other_names] for n in o)))]
        self._indexes = [
            (spelling, _index(names, spelling))
            for spelling in (fold, unaccented)
            for names in (ids, typed, other_names)
        ]

    def find(self, text: str) -> list[int]:
        """Return the positions, from 0, of all whom the text could mean."""
        for spelling, index in self._indexes:
            if found := index.get(spelling(text)):
                return found
        if not (parts := _QUALIFIED.fullmatch(text.strip())):
            return []
        # The name may be the id of one of those who bear it.
        bearers = (index.get(spelling(parts[1]), ()) for spelling, index in self._indexes[:2])
        namesakes = sorted({*self.find(parts[1]), *chain(*bearers)})
        qualifier = parts[2].strip()
        if qualifier.isdecimal():
            return [at for nth, at in enumerate(namesakes, 1) if str(nth) == qualifier]
        return [at for at in namesakes if _has(self.identities[at], qualifier)]

    def why_not(self, text: str) -> tuple[str, list[Mend]]:
        """Return the reason that a text means nobody or several, and the names to use instead."""
        if found := self.find(text):
            choices = [UseName(text, self.narrowed(text, at)) for at in found[:_MOST_SUGGESTED]]
            return f"{len(found)} items are called {shown(text)}", [*choices]
        # One with another number, as `men 1` is to `men 2`, is somebody else.
        numbers = _NUMBERS.findall(text)
        likes = (name for name in self.names if not numbers or _NUMBERS.findall(name) == numbers)
        names = {unaccented(name): name for name in reversed([*likes]) if not name.isdecimal()}
        wanted = unaccented(text)
        within = [name for name in names if {*wanted.split("_")} <= {*name.split("_")}]
        likely = within[:_MOST_SUGGESTED] or filter(None, [nearest(wanted, names, _ALIKE)])
        return f"no item is called {shown(text)}", [UseName(text, names[n]) for n in likely]

    def label(self, position: int) -> str:
        """Return the shortest text that means this one and no other."""
        one = self.identities[position]
        return self.narrowed(one.id or one.name or one.place, position)

    def narrowed(self, name: str, position: int) -> str:
        """Return the name with as many brackets as tell this one from his namesakes."""
        rivals = self.find(name)
        if len(rivals) > 1:
            cells = dict(self.identities[position].cells)
            theirs = (column for at in rivals for column, _ in self.identities[at].cells)
            qualifiers = [_qualifier(c, cells.get(c)) for c in dict.fromkeys([*cells, *theirs])]
            # Words come first, as numbers such as wounds change from week to week.
            for qualifier in sorted(filter(None, qualifiers), key=lambda q: q[-1].isdigit()):
                if position in (fewer := self.find(f"{name} ({qualifier})")) and fewer != rivals:
                    name, rivals = f"{name} ({qualifier})", fewer
        return f"{name} ({rivals.index(position) + 1})" if len(rivals) > 1 else name


def labels(identities: Sequence[Identity]) -> list[str]:
    """Return the text by which files name each of these."""
    directory = Directory(identities)
    return [directory.label(position) for position in range(len(identities))]


def _index(
    names: Sequence[Collection[str]], spelling: Callable[[str], str]
) -> dict[str, list[int]]:
    index: dict[str, list[int]] = defaultdict(list)
    for position, own in enumerate(names):
        for name in {spelling(name) for name in own if name}:
            index[name].append(position)
    return index


def _qualifier(column: str, cell: str | None) -> str:
    """Word a cell for a pair of brackets. Prose gives nothing, as it is often reworded."""
    if cell is None:
        return f"no {column}"
    if len(cell) > _LONGEST_QUALIFIER or {*"()"} & {*cell}:
        return ""
    return f"{column} {cell}" if _is_figure(cell) else cell


def _has(one: Identity, qualifier: str) -> bool:
    wanted = unaccented(qualifier)
    if any(wanted in (unaccented(cell), unaccented(f"{c} {cell}")) for c, cell in one.cells):
        return True
    return wanted.startswith("no_") and all(unaccented(c) != wanted[3:] for c, _ in one.cells)


def disagree(old: Identity, new: Identity) -> bool:
    """Whether two rows have words in the same columns, and differ in all of them."""
    cells = dict(new.cells)
    pairs = [(was, cells[c]) for c, was in old.cells if c in cells and not _is_figure(was)]
    return bool(pairs) and all(was != now for was, now in pairs)


def _is_figure(cell: str) -> bool:
    return cell.lstrip("+-").isdecimal() or cell == "True"


def _are_spelt_alike(old: Identity, new: Identity) -> bool:
    """Whether the names differ only by added words or by a few letters."""
    words, others = ({*unaccented(one.name).split("_")} for one in (old, new))
    own, theirs = " ".join(sorted(words - others)), " ".join(sorted(others - words))
    spellings = SequenceMatcher(None, own, theirs)
    return not (own and theirs) or spellings.quick_ratio() >= _ALIKE <= spellings.ratio()


def match(
    old: Sequence[Identity],
    new: Sequence[Identity],
    unlike: Sequence[Collection[int]] = (),
    typed: bool = False,
) -> dict[int, int]:
    """Return the position in `new` of each of `old` who is still there, by his old position.

    `old` may be only some of the list as it was. `unlike` then has, for each of them, the
    positions in `new` of those who were known to be somebody else. `typed` says that the change
    was one step of typing. A single row that then changes wholly is still the same, and so are
    several that get new names where they stand.
    """
    if not (typed and len(old) == len(new)):
        return _recognised(old, new, unlike)
    if sum(_likeness(one) != _likeness(now) for one, now in zip(old, new, strict=True)) == 1:
        return {position: position for position in range(len(old))}
    matches = _recognised(old, new, unlike)
    left = {*range(len(old))} - matches.keys() - {*matches.values()}
    return matches | {at: at for at in left if _row(old[at]) and _row(old[at]) == _row(new[at])}


def _recognised(
    old: Sequence[Identity], new: Sequence[Identity], unlike: Sequence[Collection[int]]
) -> dict[int, int]:
    """Match those who are unchanged, and then the rest by each of the clues in turn."""
    matches: dict[int, int] = {}
    free = dict.fromkeys(range(len(new)))
    unchanged = {(_likeness(one), one.nth): at for at, one in enumerate(new)}
    for position, one in enumerate(old):
        at = unchanged.get((_likeness(one), one.nth))
        # With fewer twins than before, the order of the rest does not tell which have changed.
        if at is not None and at in free and new[at].twins >= one.twins:
            matches[position] = at
            del free[at]
    for key_of, closeness in _CLUES:
        left = {position: one for position, one in enumerate(old) if position not in matches}
        if key_of is _any_name and len(left) * len(free) > _MOST_COMPARED:
            continue
        alike = defaultdict(list)
        for at in free:
            alike[key_of(new[at])].append(at)
        pairs = [
            (-score, position, at)
            for position, one in left.items()
            if (key := key_of(one))
            for at in alike[key]
            if not (unlike and at in unlike[position])
            and not (one.id and new[at].id and one.id != new[at].id)
            and (score := closeness(one, new[at]))
        ]
        for _, position, at in sorted(pairs):
            if position not in matches and at in free:
                matches[position] = at
                del free[at]
    return matches


def card_identities(cards: Iterable[tuple[str, Mapping[str, str], int]]) -> list[Identity]:
    """Return an identity for each card of a list, given each row's title, cells and copies."""
    return counted_off(
        Identity(title, tuple(cell for cell in cells.items() if cell[1] != title))
        for title, cells, copies in cards
        for _ in range(copies)
    )


def find_cards(directory: Directory, title: str) -> list[int]:
    """Return the position of each copy of a card, or none if several cards have the title."""
    found = directory.find(title)
    return found if len({_likeness(directory.identities[at]) for at in found}) == 1 else []


def _any_name(one: Identity) -> bool:
    return bool(one.name)


def _name(one: Identity) -> str:
    return fold(one.name)


def _row(one: Identity) -> Hashable:
    return one.name and frozenset(one.cells)


def _long_row(one: Identity) -> Hashable:
    return len(one.cells) >= _CELLS_THAT_TELL and _row(one)


def _place_in_group(one: Identity) -> Hashable:
    """Return what stays the same for a rolled figure when only his group's name changes."""
    return not one.name and one.cells and (frozenset(one.cells), one.place.partition("/")[2])


def _always(old: Identity, new: Identity) -> int:
    return 1


def _by_cells(old: Identity, new: Identity) -> int:
    return 1 if old.twins > 1 else 1 + len({*old.cells} & {*new.cells})


def _by_spelling(old: Identity, new: Identity) -> int:
    is_alike = not disagree(old, new) and _are_spelt_alike(old, new)
    return 1 + len({*old.cells} & {*new.cells}) if is_alike else 0


class _Clue(NamedTuple):
    """One way to recognise somebody in a list that has changed."""

    key: Callable[[Identity], Hashable]  # what must stay the same; an empty one tells nothing
    score: Callable[[Identity, Identity], int]  # chooses among those who share it; 0 rules out


# The surest comes first.
_CLUES = [
    _Clue(lambda one: one.id, _always),
    _Clue(_row, _are_spelt_alike),
    _Clue(_name, _by_cells),
    _Clue(_place_in_group, _always),
    _Clue(lambda one: fold(one.place), _always),
    _Clue(_long_row, _always),
    _Clue(_any_name, _by_spelling),
]


def mistakable(one: Identity, others: Iterable[tuple[int, Identity]]) -> Iterator[int]:
    """Yield the position of each of the others whom `match` could take for this one."""
    keys = (_name, _place_in_group, _long_row, _any_name)
    clues = [(clue, key) for clue in _CLUES if clue.key in keys and (key := clue.key(one))]
    for at, other in others:
        if any(clue.key(other) == key and clue.score(one, other) for clue, key in clues):
            yield at
