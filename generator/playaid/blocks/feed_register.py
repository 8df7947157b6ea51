"""Which cell of which list each form field of an aid fills, when `playaid next` reads it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from playaid.digest import digest
from playaid.errors import fault
from playaid.messages import shown, suggestion
from playaid.model.aids import Carry, name_column
from playaid.model.inputs import Input
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, find_name, fold
from playaid.rules.formulas.operations import show

_KEY_DIGITS = 12  # in hex; JSON holds such a number exactly


@dataclass(frozen=True)
class CarriedList:
    """One list under an aid's `next`."""

    aid_id: str
    key: str  # of the aid's input, or of the game's option
    is_option: bool
    declared: Input
    carry: Carry
    typed: tuple[Record, ...]  # as the pack gives them
    rolled: tuple[Record, ...]  # as `rows` gives them

    @property
    def is_optional(self) -> bool:
        """Whether its new rows join only if something makes them."""
        return bool(self.carry.when) or (self.carry.whole and not self.typed)

    @cached_property
    def rows(self) -> tuple[Record, ...]:
        """All that a field may feed: a typed row need not be among the rolled."""
        return self.rolled + self.typed

    @cached_property
    def numbers_by_name(self) -> dict[str, list[int]]:
        """Where in `rows` those of each folded name are."""
        found: dict[str, list[int]] = {}
        for number, row in enumerate(self.rows):
            found.setdefault(fold(self.name_of(row)), []).append(number)
        return found

    def name_of(self, row: Record) -> str:
        return plain(show(self.cell(row, name_column(self.declared.columns))))

    def cell(self, row: Record, column: str) -> Value:
        return row.get(self.declared.columns[column].name_in_formulas(column))

    def column(self, wanted: str) -> str:
        """The column of this name, as it is declared."""
        columns = self.declared.columns
        for name, declared in columns.items():
            if fold(wanted) in (fold(name), declared.name_in_formulas(name)):
                return name
        mend = suggestion(wanted, columns)
        raise fault(wanted, f"`{self.key}` has no column {shown(wanted)}", mend)


@dataclass(frozen=True)
class Target:
    """A cell of a list. Its row is one of the list's `rows`, or else a blank row of the page."""

    aid_id: str  # whose `next` has the list
    list: str
    column: str
    name: str  # the row's; a blank row need have none
    row: int  # from 0; or for a blank row, which of those with this name, from 1
    is_new: bool = False

    @property
    def label(self) -> str:
        column = f"{self.list} {self.row} {self.column}" if self.is_new else self.column
        return f"{self.name or 'New'}: {column}"


@dataclass(frozen=True)
class Feed:
    """One form field, and what it does to its cell."""

    target: Target
    printed: str  # its text; or any, for a ticked box
    box: int = 0  # which of the cell's boxes it is, from 1; 0 for a text field
    adds: int = 0  # to a number, for each tick or each point typed; 0 if it sets a value
    sets: str = ""  # what its tick sets the cell to

    @property
    def tooltip(self) -> str:
        return f"{self.target.label} {self.box}" if self.box else self.target.label


class FeedRegister:
    """Gives each feed of one aid a key, which its block holds and its form field is named by.

    A key changes with whatever would make the field mean something else, so a sheet that was
    printed before such a change is never misread.
    """

    def __init__(self, aid_id: str, lists: Iterable[CarriedList]) -> None:
        self.feeds: dict[int, Feed] = {}  # in the order of the pages
        self.lists = {(each.aid_id, each.key): each for each in lists}
        self._aid_id = aid_id
        self._boxes: Counter[Target] = Counter()
        self._texts: Counter[Target] = Counter()
        self._blank_rows: Counter[tuple[str, str]] = Counter()

    def cell_of(self, record: Record, column: str) -> Target | None:
        """That of the row with the record's name, if any list has one."""
        if not self.lists:
            raise fault(column, "`feeds` needs a list under this aid's `next`; add one")
        namesakes = [
            (each, number)
            for each in self.lists.values()
            if (name := fold(each.name_of(record)))
            for number in each.numbers_by_name.get(name, ())
        ]
        if not namesakes:
            return None
        found, number = max(namesakes, key=lambda pair: _likeness(pair[0].rows[pair[1]], record))
        # A track that all of a roster share may mean nothing to one of its lists.
        if not _has(found, column) and any(_has(each, column) for each in self.lists.values()):
            return None
        return Target(found.aid_id, found.key, found.column(column), found.name_of(record), number)

    def blank_row(self, list_key: str, name: str) -> Target:
        """A further row to write in, with no column yet."""
        own = [key for aid_id, key in self.lists if aid_id == self._aid_id]
        if (key := find_name(list_key, own)) is None:
            mend = suggestion(list_key, own)
            raise fault(list_key, f"this aid's `next` has no list {shown(list_key)}", mend)
        self._blank_rows[key, name] += 1
        return Target(self._aid_id, key, "", name, self._blank_rows[key, name], is_new=True)

    def in_column(self, row: Target, column: str) -> Target:
        return replace(row, column=self._list(row).column(column))

    def declared(self, target: Target) -> Input:
        return self._list(target).declared.columns[target.column]

    def add_box(self, target: Target, ticked: bool, adds: int, sets: str) -> int:
        self._boxes[target] += 1
        return self._add(Feed(target, "x" * ticked, self._boxes[target], adds, sets), 0)

    def add_text(self, target: Target, text: str, adds: int = 0) -> int:
        self._texts[target] += 1
        return self._add(Feed(target, " ".join(text.split()), adds=adds), self._texts[target])

    def _list(self, target: Target) -> CarriedList:
        return self.lists[target.aid_id, target.list]

    def _add(self, feed: Feed, nth: int) -> int:
        printed = feed.printed if feed.box or feed.adds else ""
        facts = self._aid_id, feed.target.list, feed.tooltip, str(nth), printed, self._basis(feed)
        key = int(digest(*facts)[:_KEY_DIGITS], 16)
        self.feeds[key] = feed
        return key

    def _basis(self, feed: Feed) -> str:
        """What the field's meaning rests on: which row it is, and any number that it adds to."""
        target, found = feed.target, self._list(feed.target)
        if target.is_new:
            return ""
        # A rolled stranger is carried over whole, so all of him must be as he was printed.
        columns = found.declared.columns if found.is_optional else [target.column] * bool(feed.adds)
        namesake = found.numbers_by_name[fold(target.name)].index(target.row)
        return repr(
            [target.aid_id, namesake, *(found.cell(found.rows[target.row], c) for c in columns)]
        )


def _has(found: CarriedList, column: str) -> bool:
    spellings = (one.name_in_formulas(name) for name, one in found.declared.columns.items())
    return fold(column) in (*map(fold, found.declared.columns), *spellings)


def _likeness(row: Record, record: Record) -> tuple[bool, int]:
    return row is record, sum(key in record and record[key] == cell for key, cell in row.items())
