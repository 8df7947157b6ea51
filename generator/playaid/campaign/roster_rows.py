"""Finds the row of next week's roster that each rolled record and each form field belongs to."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import count

from playaid.blocks.feed_register import CarriedList, Target
from playaid.campaign.cell_changes import as_text
from playaid.campaign.filled_sheets import Answer
from playaid.compose.carried_lists import CarriedAid
from playaid.model.people import CAST_ID, LISTED_AS, MEMBER, NAMED, TWIN, Cast, who_of
from playaid.model.values import Record, Value, fold

Edits = set[tuple[str, str]]  # the folded name and value of each field under an aid's `edit`


@dataclass(eq=False)
class RosterRow:
    """One row of a roster while it is updated. Its values are keyed by column.

    `number` is its index in this week's roster, or None for a new row. A row that `joins` is
    written even if no sheet has an entry for it.
    """

    name_column: str
    number: int | None = None
    joins: bool = True
    joins_if_marked: bool = True
    is_newcomer: bool = False  # it is a blank record of the party
    who: str = ""
    id: str = ""  # to write down, where its name will not say who it is
    was: dict[str, Value] = field(default_factory=dict)
    rolled: list[str] = field(default_factory=list)  # the blank columns that the game filled
    now: dict[str, Value] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    answers: dict[str, list[Answer]] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)  # as each aid rolled it

    @property
    def name(self) -> str:
        return as_text((self.now or self.was).get(self.name_column))


class RosterRows:
    """Holds a roster's rows, and those that may join it, for all the lists that read it."""

    def __init__(self, length: int, name_column: str, lists: list[CarriedList]) -> None:
        self._name_column, self._lists = name_column, lists
        self._listed = [RosterRow(name_column, number) for number in range(length)]
        self._added: dict[Hashable, RosterRow] = {}
        # For each aid and list, the row at each index that a field's target may have.
        self._fed: dict[tuple[str, str], list[RosterRow]] = {}
        for carried in lists:
            for row, typed in zip(self._listed, carried.typed, strict=True):
                row.was = {c: carried.cell(typed, c) for c in carried.declared.columns} | row.was
                row.who = row.who or who_of(typed)

    def of_rolled(self, aid: CarriedAid, carried: CarriedList, edits: Edits) -> list[RosterRow]:
        """Return the row of each record that the aid rolled for this list."""
        find = self._in_cast if carried.is_cast else self._paired
        rows = list(find(aid, carried, edits))
        self._fed[carried.aid_id, carried.key] = [*rows, *self._listed]
        return rows

    def has(self, target: Target) -> bool:
        return (target.aid_id, target.list) in self._fed

    def of_target(self, target: Target, owners: dict[Target, str]) -> RosterRow | None:
        """Return the row that a field feeds, or None for a line in the log of nobody."""
        if not target.is_new:
            return self._fed[target.aid_id, target.list][target.row]
        name = owners.get(target.owner, target.name) if target.owner else target.name
        if target.owner and not name:
            return None
        return self._new(
            (target.aid_id, target.name, target.row), was={self._name_column: name} if name else {}
        )

    def marked_or_joining(self) -> list[RosterRow]:
        """Return the rows that may be carried over, once each has its answers."""
        for carried in self._lists:
            together = self._fed[carried.aid_id, carried.key] if carried.carry.whole else []
            if any(row.answers for row in together):
                for row in together:
                    row.joins = True
        return [row for row in [*self._listed, *self._added.values()] if row.joins or row.answers]

    def tell_apart(self, rows: list[RosterRow]) -> None:
        """Add a number to the name of each rolled stranger whose name is taken."""
        strangers = [row for row in rows if not (row.joins or row.is_newcomer or row.who)]
        taken = {fold(row.name) for row in rows} - {fold(row.name) for row in strangers}
        taken |= {fold(row.name) for row in rows if row.joins}
        for row in strangers:
            row.now[self._name_column] = _first_free(row.name, taken)

    def give_ids(
        self, rows: list[RosterRow], answers: list[Answer], owners: dict[Target, str]
    ) -> None:
        """Give an id to each player who shares his name or has written in his log."""
        taken, names = {fold(row.who) for row in rows}, Counter(fold(row.name) for row in rows)
        for row in rows:
            row.who = row.who or _first_free(row.name, taken)
            if names[fold(row.name)] > 1 or fold(row.who) != fold(row.name):
                row.id = row.who
        for owner in filter(None, (answer.feed.target.owner for answer in answers)):
            if self.has(owner):
                row = self._fed[owner.aid_id, owner.list][owner.row]
                owners[owner] = row.id = row.who

    def _new(self, key: Hashable, **fields: Value) -> RosterRow:
        return self._added.setdefault(key, RosterRow(self._name_column, **fields))

    def _paired(self, aid: CarriedAid, carried: CarriedList, edits: Edits) -> Iterator[RosterRow]:
        """Yield the row that each record was made from, or else a new one.

        A record that has lost its identity may take a row that has no name or that an edit renamed.
        """
        numbers = carried.typed_numbers[: len(carried.rolled)]
        left = [self._listed[n] for n in sorted({*range(len(self._listed))} - {*numbers})]
        edited, seen = {fold(self._name_column), *(key for key, _ in edits)}, Counter[str]()
        for number, record in zip(numbers, carried.rolled, strict=True):
            name, who = fold(carried.name_of(record)), who_of(record)
            renamed = any(value == name for _, value in edits)
            likely = (
                row
                for row in left
                if not row.name or (renamed and _agrees(row, carried, record, edited))
            )
            if number is not None:
                yield self._listed[number]
            elif not who and (row := next(likely, None)):
                left.remove(row)
                yield row
            elif not name and who:
                yield self._new((carried.aid_id, who), joins=False, is_newcomer=True)
            else:
                seen[name] += 1
                yield self._new((name, seen[name]), joins=bool(name) and not carried.is_optional)

    def _in_cast(self, aid: CarriedAid, carried: CarriedList, edits: Edits) -> Iterator[RosterRow]:
        """Yield each figure's row in the cast, or else the one that he would have."""
        items = [item.own.value for item in aid.items.items.values() if item.own.kept]
        kept = {value.get(CAST_ID) for value in items if isinstance(value, Record)} - {None}
        on_kept_cards = {*_cast_ids(tuple(items))}
        # With the same seed the aid brings all its people back. A list with `when` has no box
        # to mark them by, so any mark counts.
        all_return = aid.requested.entry.seed or aid.is_lasting or carried.carry.when
        for number, figure in enumerate(self._matched(aid, carried, edits)):
            name, own = fold(carried.name_of(figure)), figure[CAST_ID]
            if figure[MEMBER]:
                row = self._listed[figure[MEMBER] - 1]
                row.id = row.id or (own if figure[TWIN] else "")
                yield row
            elif figure.get(NAMED) and name and not figure[TWIN]:
                yield self._new(name)
            else:
                yield self._new(
                    (carried.aid_id, number),
                    joins=bool(figure.get(NAMED) and name) or own in kept,
                    joins_if_marked=bool(all_return or figure.get(LISTED_AS))
                    or own in on_kept_cards,
                    who=who_of(figure) if figure.get(LISTED_AS) else "",
                    id=own if carried.declared.people else "",
                )

    def _matched(self, aid: CarriedAid, carried: CarriedList, edits: Edits) -> list[Record]:
        """Return the figures as `with_cast` gives them, if the game has not called it."""
        figures = list(carried.rolled)
        if all(MEMBER in figure for figure in figures):
            return figures
        typed = {value for _, value in edits}
        for at, figure in enumerate(figures if carried.carry.when else ()):
            is_named = fold(carried.name_of(figure)) in typed
            is_named = is_named or bool(aid.scope(row=figure).value(carried.carry.when))
            figures[at] = Record(figure | {NAMED: is_named})
        name = carried.declared.columns[self._name_column].name_in_formulas(self._name_column)
        return Cast(carried.typed, name).matched(figures)


def _first_free(name: str, taken: set[str]) -> str:
    """Return the name, with a number if it is taken, and add that to `taken`."""
    names = (f"{name} ({nth})" if nth > 1 else name for nth in count(1))
    free = next(one for one in names if fold(one) not in taken)
    taken.add(fold(free))
    return free


def _cast_ids(value: Value) -> Iterator[str]:
    """Yield the id of every figure within a value."""
    if isinstance(value, Record) and value.get(CAST_ID):
        yield value[CAST_ID]
    elif isinstance(value, Record | tuple):
        for part in value.values() if isinstance(value, Record) else value:
            yield from _cast_ids(part)


def _agrees(row: RosterRow, carried: CarriedList, record: Record, but: set[str]) -> bool:
    """Whether the record has every value that the row has."""
    columns = (column for column in carried.declared.columns if fold(column) not in but)
    cells = ((row.was.get(c), carried.cell(record, c)) for c in columns)
    return all(had in (None, "") or has is None or had == has for had, has in cells)
