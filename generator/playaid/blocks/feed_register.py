"""Which cell of which list each form field of an aid fills, when `playaid next` reads it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from playaid.digest import digest
from playaid.errors import fault
from playaid.messages import shown, suggestion
from playaid.model.aids import Carry, name_column
from playaid.model.inputs import COMMON_COLUMNS, Input
from playaid.model.people import CAST_ID, ID, NAMED, TWIN, WHO, who_of
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, find_name, fold
from playaid.rules.formulas.operations import show

_KEY_DIGITS = 12  # in hex; JSON holds such a number exactly
# The keys of two lists that are no roster. Their cells become keys of the aid in the new pack.
INPUTS_LIST, PLACES_LIST = "(inputs)", "(places)"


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
    names: Record = field(default_factory=Record)  # for its formulas, if they are another aid's

    @property
    def is_cast(self) -> bool:
        """Whether its rolled rows are strangers, of whom only some join it."""
        return self.declared.people == "cast" or bool(self.carry.when)

    @property
    def is_optional(self) -> bool:
        """Whether its new rows join only if something makes them."""
        return self.is_cast or (self.carry.whole and not self.typed)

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

    @cached_property
    def typed_numbers(self) -> list[int | None]:
        """For each of `rows`, the index of the typed row that it was made from, if that shows.

        A record that has lost its row's identity goes by its name, and namesakes by their order.
        """
        by_who = {who_of(row): number for number, row in enumerate(self.typed)}
        found = [by_who.get(who_of(record)) for record in self.rolled]
        free: dict[str, list[int]] = {}
        for number in sorted({*by_who.values()} - {*found}):
            free.setdefault(fold(self.name_of(self.typed[number])), []).append(number)
        for at, record in enumerate(self.rolled):
            if not who_of(record) and (namesakes := free.get(fold(self.name_of(record)))):
                found[at] = namesakes.pop(0)
        return [*found, *range(len(self.typed))]

    @cached_property
    def traces(self) -> list[str]:
        """For each of `rows`, what it can be known by if it moves or its name changes."""
        keys = [
            (self._trace(number), self.name_of(row), number < len(self.rolled))
            for number, row in enumerate(self.rows)
        ]
        alike, seen, traces = Counter(keys), Counter[object](), []
        for key, at in zip(keys, self.typed_numbers, strict=True):
            # Namesakes may differ only in the user's own columns, which their identities reflect.
            who = who_of(self.typed[at]) if alike[key] > 1 and at is not None else ""
            seen[key, who] += 1
            traces.append(f"{key[0]} {who} {seen[key, who]}")
        return traces

    def _trace(self, number: int) -> str:
        row, name = self.rows[number], name_column(self.declared.columns)
        at = None if self.is_optional else self.typed_numbers[number]
        typed = Record() if at is None else self.typed[at]
        if typed.get(ID):
            return who_of(typed)
        columns = [column for column in self.own_columns if column != name]
        cells = [[self.cell(one, column) for column in columns] for one in (row, typed)]
        if self.is_cast and row.get(CAST_ID):
            is_alone = row.get(NAMED) and not row.get(TWIN)
            return repr([cells, is_alone or row[CAST_ID]])
        # Only what the user has typed can show that a row with another name is the same one.
        return repr([cells, any(cells[1]) or self.name_of(row)])

    def has_namesake(self, number: int) -> bool:
        """Whether another of the rolled rows, or another of the typed, has this row's name."""
        namesakes = self.numbers_by_name[fold(self.name_of(self.rows[number]))]
        rolled = bisect_left(namesakes, len(self.rolled))
        return max(rolled, len(namesakes) - rolled) > 1

    @cached_property
    def own_columns(self) -> list[str]:
        """The columns that the game declares, without those that every such list has."""
        common = COMMON_COLUMNS.get(self.declared.people or "", {})
        return [column for column in self.declared.columns if column not in common]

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
    owner: "Target | None" = None  # the row of the person in whose log a blank row stands
    line: int = 0  # which of that person's blank rows it is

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
    trace: str = ""  # finds the feed if its key has changed with its row's name or namesakes
    positional_key: int = 0  # which names its field in PDFs that have no traces

    @property
    def tooltip(self) -> str:
        return f"{self.target.label} {self.box}" if self.box else self.target.label


class FeedRegister:
    """Gives each feed of one aid a key, which its block holds and its form field is named by.

    A key changes with whatever would make the field mean something else, so a sheet that was
    printed before such a change is never misread.
    """

    def __init__(self, aid_id: str, lists: Iterable[CarriedList], inputs: CarriedList) -> None:
        self.feeds: dict[int, Feed] = {}  # in the order of the pages
        self.lists = {(each.aid_id, each.key): each for each in lists}
        self._aid_id, self._inputs = aid_id, inputs
        self._boxes: Counter[Target] = Counter()
        self._texts: Counter[Target] = Counter()
        self._blank_rows: Counter[tuple[str, object]] = Counter()

    def cell_of(self, record: Record, column: str) -> Target | None:
        """Return this cell of the record's row, if any list has that row."""
        if not self.lists:
            raise fault(column, "`feeds` needs a list under this aid's `next`; add one")
        if (row := self.row_of(record)) is None:
            return None
        # A track that all of a roster share may mean nothing to one of its lists.
        has = [each for each in self.lists.values() if _has(each, column)]
        if has and not _has(self._list(row), column):
            return None
        return self.in_column(row, column)

    def input_cell(self, key: str) -> Target:
        """Return the cell that stands for one of the aid's plain inputs."""
        inputs = self.lists.setdefault((self._aid_id, INPUTS_LIST), self._inputs)
        if not find_name(key, keys := list(inputs.declared.columns)[1:]):
            raise fault(key, f"this aid has no plain input {shown(key)}", suggestion(key, keys))
        name = inputs.name_of(inputs.rows[0])
        return Target(self._aid_id, INPUTS_LIST, inputs.column(key), name, 0)

    def row_of(self, record: Record) -> Target | None:
        """Return the row that the record shows, with no column yet.

        A record with no name has one only if it is a newcomer to the party.
        """
        namesakes = [
            (each, number)
            for each in self.lists.values()
            if each is not self._inputs
            if (name := fold(each.name_of(record))) or each.declared.people == "party"
            for number in each.numbers_by_name.get(name, ())
            if name or who_of(record) == who_of(each.rows[number])
        ]
        if not namesakes:
            return None
        found, number = max(namesakes, key=lambda pair: _likeness(pair[0].rows[pair[1]], record))
        return Target(found.aid_id, found.key, "", found.name_of(record), number)

    def blank_row(self, list_key: str, name: str, owner: Target | None = None) -> Target:
        """Return a further row to write in, with no column yet."""
        own = [key for aid_id, key in self.lists if aid_id == self._aid_id]
        if (key := find_name(list_key, own)) is None:
            mend = suggestion(list_key, own)
            raise fault(list_key, f"this aid's `next` has no list {shown(list_key)}", mend)
        self._blank_rows.update([(key, name), (key, owner)])
        row, line = self._blank_rows[key, name], self._blank_rows[key, owner] if owner else 0
        return Target(self._aid_id, key, "", name, row, True, owner, line)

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
        target, printed = feed.target, feed.printed if feed.box or feed.adds else ""
        facts = self._aid_id, target.list, feed.tooltip, str(nth), printed, self._basis(feed)
        key = positional_key = _key(*facts)
        trace, row = str(key), target.owner or target
        if not row.is_new:
            found = self._list(row)
            cell = self._aid_id, row.aid_id, target.list, target.column, target.line, feed.box
            trace = repr([*cell, nth, printed, found.traces[row.row], self._added_to(feed)])
            if found.has_namesake(row.row):
                key = _key(row.name, trace)
        self.feeds[key] = replace(feed, trace=trace, positional_key=positional_key)
        return key

    def _basis(self, feed: Feed) -> str:
        """What the field's meaning rests on: which row it is, and any number that it adds to."""
        target, found = feed.target, self._list(feed.target)
        if target.is_new:
            return ""
        namesake = found.numbers_by_name[fold(target.name)].index(target.row)
        # A rolled stranger is carried over whole, so all of him must be as he was printed.
        whole = (found.cell(found.rows[target.row], column) for column in found.own_columns)
        cells = whole if found.is_optional else self._added_to(feed)
        return repr([target.aid_id, namesake, *cells])

    def _added_to(self, feed: Feed) -> list[Value]:
        """Return a list of the number that the field adds to, or else an empty list."""
        target, found = feed.target, self._list(feed.target)
        is_added_to = feed.adds and not target.is_new
        return [found.cell(found.rows[target.row], target.column)] if is_added_to else []


def _key(*facts: str) -> int:
    return int(digest(*facts)[:_KEY_DIGITS], 16)


def _has(found: CarriedList, column: str) -> bool:
    spellings = (one.name_in_formulas(name) for name, one in found.declared.columns.items())
    return fold(column) in (*map(fold, found.declared.columns), *spellings)


def _likeness(row: Record, record: Record) -> tuple[bool, bool, int]:
    """Rank a row that has the record's name: is it the very one, the same person, or like it?"""
    is_same = all(row.get(key) == record.get(key) for key in (WHO, CAST_ID))
    alike = sum(key in record and record[key] == cell for key, cell in row.items())
    return row is record, is_same, alike
