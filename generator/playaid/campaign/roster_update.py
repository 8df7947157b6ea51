"""Works out one roster for next week from what was rolled, what was filled in, and the game."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain

from playaid.blocks.feed_register import CarriedList, Target
from playaid.campaign.carried_rosters import Roster
from playaid.campaign.cell_changes import RosterColumn, as_text, next_value
from playaid.campaign.filled_sheets import Answer
from playaid.campaign.pack_update import OutdatedEdit
from playaid.compose.carried_lists import CarriedAid
from playaid.errors import Problems, fault
from playaid.messages import shown
from playaid.model.aids import name_column
from playaid.model.game import Game
from playaid.model.pack_file import ItemKey
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, fold
from playaid.rules.editing.items import typed_edits

_LONGEST_BARE = 30  # letters of a value that the report does not quote


@dataclass(frozen=True)
class RowReport:
    """The report on one row, in phrases such as `firefights 9 -> 10`."""

    name: str
    phrases: list[str]

    def __str__(self) -> str:
        return f"{self.name}: {'; '.join(self.phrases)}"


@dataclass(eq=False)
class _RosterRow:
    """One row of a roster while it is updated. Its values are keyed by column.

    `number` is its index in this week's roster, or None for a new row. A row that `joins` is
    written even if no sheet has an entry for it.
    """

    number: int | None
    joins: bool = True
    was: dict[str, Value] = field(default_factory=dict)
    rolled: list[str] = field(default_factory=list)  # the blank columns that the game filled
    now: dict[str, Value] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    answers: dict[str, list[Answer]] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)  # as each aid rolled it

    @property
    def is_carried(self) -> bool:
        return self.joins or bool(self.answers)


class RosterUpdate:
    """Works out a roster's next rows from the aids that carry it over, and writes them into it."""

    def __init__(self, roster: Roster, uses: list[tuple[CarriedAid, CarriedList]], game: Game):
        self.roster, self.uses = roster, uses
        joined = {carried.column(name) for _, carried in uses for name in carried.carry.join}
        self.columns = {
            name: RosterColumn(name, declared, game, name in joined)
            for name, declared in roster.game_columns.items()
        }
        self._defaults = {name: column.default for name, column in self.columns.items()}
        self._name_column = name_column(uses[0][1].declared.columns)
        self._rows = [_RosterRow(number) for number in range(len(roster.rows))]
        self.outdated: list[OutdatedEdit] = []
        self.dead: list[tuple[str, Record]] = []  # each as an aid rolled him, after that aid's id
        self._added: dict[Hashable, _RosterRow] = {}
        # For each aid and list, the row at each index that a field's target may have.
        self._fed: dict[tuple[str, str], list[_RosterRow]] = {}
        for _, carried in uses:
            for row, typed in zip(self._rows, carried.typed, strict=True):
                row.was = {c: carried.cell(typed, c) for c in carried.declared.columns} | row.was
        for aid, carried in uses:
            self._fed[aid.requested.id, carried.key] = [
                *self._take_rolled(aid, carried),
                *self._rows,
            ]

    def apply(self, answers: list[Answer], problems: Problems) -> list[RowReport]:
        """Write next week's rows into the roster, and report on those that changed.

        Answers that feed other rosters are ignored.
        """
        for answer in answers:
            target = answer.feed.target
            if (target.aid_id, target.list) in self._fed:
                row = self._row_of(target)
                row.answers.setdefault(target.column, []).append(answer)
        for _, carried in self.uses:
            together = self._fed[carried.aid_id, carried.key] if carried.carry.whole else []
            if any(row.answers for row in together):
                for row in together:
                    row.joins = True
        rows = [row for row in [*self._rows, *self._added.values()] if row.is_carried]
        self._tell_namesakes_apart(rows)
        for row in rows:
            with problems.gather():
                self._work_out(row)
        if problems:
            return []
        reports = [self._write(row) for row in rows]
        self._add_columns_for_pencil()
        return [report for report in reports if report.phrases]

    def _add_columns_for_pencil(self) -> None:
        """Add a header for each column that a sheet feeds, for those who update it by hand."""
        targets = (feed.target for aid, _ in self.uses for feed in aid.feeds.values())
        fed = {each.column for each in targets if (each.aid_id, each.list) in self._fed}
        for name in self.columns:
            if name in fed and self.roster.rows and not self.roster.header_of(name):
                self.roster.put(0, name, "")

    def _take_rolled(self, aid: CarriedAid, carried: CarriedList) -> list[_RosterRow]:
        """Return the row of each record that the aid rolled, and fill its blanks from that."""
        rows = list((self._joining if carried.carry.when else self._paired)(aid, carried))
        for row, record in zip(rows, carried.rolled, strict=True):
            row.records.setdefault(aid.requested.id, record)
            for name in carried.declared.columns:
                value = carried.cell(record, name)
                if value not in (None, "") and self._is_blank(row, name):
                    whose = carried.name_of(record) or "a row"
                    value = self.columns[name].accept(value, carried.carry.rows, whose)
                    if value != self._defaults[name]:
                        row.was[name] = value
                        row.rolled.append(name)
        return rows

    def _is_blank(self, row: _RosterRow, column: str) -> bool:
        if column in row.rolled or self.roster.is_passed_over(column):
            return False
        return row.number is None or self.roster.is_blank(row.number, column)

    def _paired(self, aid: CarriedAid, carried: CarriedList) -> Iterator[_RosterRow]:
        """Yield each rolled record's row, matched by name.

        A record that matches none takes a row that has no name or that an edit renamed, or else is
        new.
        """
        by_name: dict[str, list[_RosterRow]] = {}
        for listed, typed in zip(self._rows, carried.typed, strict=True):
            by_name.setdefault(fold(carried.name_of(typed)), []).append(listed)
        names = [fold(carried.name_of(record)) for record in carried.rolled]
        found = [by_name[name].pop(0) if by_name.get(name) else None for name in names]
        left = sorted(chain(*by_name.values()), key=lambda row: row.number or 0)
        edits, seen = set(_edited(aid.requested.entry.edit)), Counter[str]()
        edited = {fold(self._name_column), *(key for key, _ in edits)}
        for row, name, record in zip(found, names, carried.rolled, strict=True):
            renamed = any(value == name for _, value in edits)
            likely = (
                r
                for r in left
                if not self._name(r) or (renamed and _agrees(r, carried, record, edited))
            )
            if row is None and (row := next(likely, None)):
                left.remove(row)
            seen[name] += row is None
            new = _RosterRow(None, joins=bool(name) and not carried.is_optional)
            yield row or self._added.setdefault((name, seen[name]), new)

    def _joining(self, aid: CarriedAid, carried: CarriedList) -> Iterator[_RosterRow]:
        """Yield each rolled record's row in a list that is joined by choice, such as a cast.

        A rolled name may be a member's by chance, so the name alone does not make a match.
        """
        members = {fold(self._name(row)): row for row in self._rows}
        edited = {value for _, value in _edited(aid.requested.entry.edit)}
        for number, record in enumerate(carried.rolled):
            name = fold(carried.name_of(record))
            named = name in edited or bool(aid.scope(row=record).value(carried.carry.when))
            member = members.get(name)
            if member and (named or _agrees(member, carried, record)):
                yield member
            elif named and name:
                yield self._added.setdefault(name, _RosterRow(None))
            else:
                yield self._added.setdefault(
                    (number, aid.requested.id), _RosterRow(None, joins=False)
                )

    def _row_of(self, target: Target) -> _RosterRow:
        if not target.is_new:
            return self._fed[target.aid_id, target.list][target.row]
        blank = _RosterRow(None, was={self._name_column: target.name} if target.name else {})
        return self._added.setdefault((target.aid_id, target.name, target.row), blank)

    def _name(self, row: _RosterRow) -> str:
        return as_text((row.now or row.was).get(self._name_column))

    def _tell_namesakes_apart(self, rows: list[_RosterRow]) -> None:
        """Add a number to the name of each rolled stranger whose name is taken."""
        taken = {fold(self._name(row)) for row in rows if row.joins}
        for row in (row for row in rows if not row.joins):
            name, nth = self._name(row), 1
            while fold(self._name(row)) in taken:
                row.was[self._name_column] = f"{name} ({(nth := nth + 1)})"
            taken.add(fold(self._name(row)))

    def _work_out(self, row: _RosterRow) -> None:
        """Set the row's next values from its answers, and then from the game's rules."""
        row.was = self._defaults | row.was
        row.now = dict(row.was)
        for name, answers in row.answers.items():
            printed = self._edits_of(row, name).get(answers[0].feed.target.aid_id, row.was[name])
            row.now[name], remarks = next_value(self.columns[name], printed, answers)
            row.remarks += remarks
        self._check_can_be_written(row)
        typed = {
            name: row.now[name]
            for name, answers in row.answers.items()
            if any(each.is_typed_value for each in answers)
        }
        self._follow_the_game(row)
        row.remarks += [
            f"{name} `{as_text(value)}` is overridden by the game's rules"
            for name, value in typed.items()
            if value != row.now[name]
        ]

    def _follow_the_game(self, row: _RosterRow) -> None:
        """Applies each aid's `set`, and then its `say`."""
        scopes = [
            (
                aid,
                carried,
                aid.scope(
                    row=self._record(row, aid, row.now), was=self._record(row, aid, row.was)
                ).let(carried.carry.let),
            )
            for aid, carried in self.uses
        ]
        done = set()
        for aid, carried, scope in scopes:
            for key, formula in carried.carry.set.items():
                if (name := carried.column(key)) not in done:
                    done.add(name)
                    if (value := aid.scope(**scope.names).value(formula)) != row.now[name]:
                        row.now[name] = self.columns[name].accept(value, formula, self._name(row))
        for aid, carried, scope in scopes:
            after = aid.scope(**{**scope.names, "row": self._record(row, aid, row.now)})
            row.remarks += [plain(at.text(line.text)) for line, at in after.each(carried.carry.say)]

    def _check_can_be_written(self, row: _RosterRow) -> None:
        """Raise if an answer is for an omitted column, or its row lacks a required one."""
        for name, (answer, *_) in row.answers.items():
            label = answer.feed.target.label
            if self.roster.is_passed_over(name):
                mend = "take it out of `omit`, or add it to `columns`"
                raise fault(answer.place, f"{label} is filled in, but the pack omits it; {mend}")
            for needed, column in self.columns.items():
                if column.declared.required and row.now[needed] is None:
                    raise fault(
                        answer.place, f"{label} is filled in, but its row has no `{needed}`"
                    )

    def _record(self, row: _RosterRow, aid: CarriedAid, values: dict[str, Value]) -> Record:
        """Return the row as the aid's formulas see it: these values over all that it rolled."""
        rolled = row.records.get(aid.requested.id, Record())
        return Record(rolled | {self.columns[name].key: cell for name, cell in values.items()})

    def _write(self, row: _RosterRow) -> RowReport:
        """Put the row's changes into the roster, and return the report on them."""
        is_new = row.number is None
        number = len(self.roster.rows) if row.number is None else row.number
        changed = [name for name in self.columns if row.now[name] != row.was[name]]
        filled = [name for name in self.columns if row.now[name] != self._defaults[name]]
        for name in filled if is_new else dict.fromkeys([*row.rolled, *changed]):
            is_off = row.now[name] is False and self._defaults[name] is False
            self.roster.put(number, name, "" if is_off else as_text(row.now[name]))
        if is_new:
            key = self.uses[0][1].declared.name_in_formulas(self.uses[0][1].key)
            phrases = [f"added to the {key} ({self._listed(row.now, filled)})".removesuffix(" ()")]
        else:
            rolled = self._listed(row.was, row.rolled)
            phrases = [f"written down: {rolled}"] * bool(rolled)
            phrases += [f"{c} {_shown(row.was[c])} -> {_shown(row.now[c])}" for c in changed]
        for name in changed:
            for aid_id, value in self._edits_of(row, name).items():
                names = (self._name(row), as_text(row.was.get(self._name_column)))
                self.outdated.append(OutdatedEdit(aid_id, number + 1, names, name, as_text(value)))
                phrases.append(f"`edit` in `{aid_id}` no longer sets {name}")
        if any(row.now[name] for name in self.columns if "dead" in fold(name).split("_")):
            self.dead += row.records.items()
        remarks = filter(None, dict.fromkeys(row.remarks))
        return RowReport(self._name(row) or f"Row {number + 1}", [*phrases, *remarks])

    def _edits_of(self, row: _RosterRow, column: str) -> dict[str, Value]:
        """Return the value that each aid's `edit` gives this cell, by the aid's id."""
        found = {}
        for aid, carried in self.uses:
            value = row.records.get(carried.aid_id, Record()).get(self.columns[column].key)
            edits = _edited(aid.requested.entry.edit)
            if any(fold(column) == key and fold(as_text(value)) == typed for key, typed in edits):
                found[carried.aid_id] = value
        return found

    def _listed(self, values: dict[str, Value], names: list[str]) -> str:
        return ", ".join(f"{n} {_shown(values[n])}" for n in names if n != self._name_column)


def _shown(value: Value) -> str:
    """Write a value for the report. Prose is quoted and cut short, so the report stays a list."""
    text = as_text(value) or "blank"
    return shown(text) if len(text) > _LONGEST_BARE or "," in text else text


def _agrees(
    member: _RosterRow, carried: CarriedList, record: Record, but: Collection[str] = ()
) -> bool:
    """Whether the record has every value that the member has."""
    columns = (column for column in carried.declared.columns if fold(column) not in but)
    cells = ((member.was.get(c), carried.cell(record, c)) for c in columns)
    return all(had in (None, "") or has is None or had == has for had, has in cells)


def _edited(edits: Mapping[ItemKey, Mapping[str, object]]) -> Iterator[tuple[str, str]]:
    """Yield the folded name and value of each field under an aid's `edit`, however deep."""
    for edit in chain.from_iterable(map(typed_edits, edits.values())):
        if isinstance(edit.data, str):
            yield fold(edit.names[-1]), fold(edit.data)
