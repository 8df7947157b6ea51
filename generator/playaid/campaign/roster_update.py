"""Works out one roster for next week from what was rolled, what was filled in, and the game."""

from collections.abc import Collection, Iterator, Mapping
from itertools import chain

from playaid.blocks.feed_register import CarriedList, Target
from playaid.campaign.carried_rosters import Roster
from playaid.campaign.cell_changes import RosterColumn, as_text, next_value
from playaid.campaign.filled_sheets import Answer
from playaid.campaign.pack_update import OutdatedEdit
from playaid.campaign.reports import Added, Changed, Phrase, RowReport, WrittenDown
from playaid.campaign.roster_rows import RosterRow, RosterRows
from playaid.compose.carried_lists import CarriedAid
from playaid.errors import Problems, fault
from playaid.mends import Message
from playaid.model.aids import name_column
from playaid.model.game import Game
from playaid.model.pack_file import ItemKey
from playaid.model.people import ABSENT, LISTED_AS, RETURNS, is_counted, text_in
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, fold
from playaid.rules.editing.items import typed_edits


class RosterUpdate:
    """Works out a roster's next rows from the aids that carry it over, and writes them into it."""

    def __init__(
        self,
        roster: Roster,
        uses: list[tuple[CarriedAid, CarriedList]],
        game: Game,
        ending: Collection[str],
    ) -> None:
        """The aids that are `ending` will not be in next week's pack."""
        self.roster, self.uses = roster, uses
        self._joined = {carried.column(name) for _, carried in uses for name in carried.carry.join}
        self.columns = {
            name: RosterColumn(name, declared, game, name in self._joined)
            for name, declared in roster.game_columns.items()
        }
        self._defaults = {name: column.default for name, column in self.columns.items()}
        self._name_column = name_column(uses[0][1].declared.columns)
        self._people = uses[0][1].declared.people
        self._rows = RosterRows(len(roster.rows), self._name_column, [use[1] for use in uses])
        self._ending = ending if self._people == "cast" else ()
        self.outdated: list[OutdatedEdit] = []
        self.dead: list[tuple[str, Record]] = []  # each as an aid rolled him, after that aid's id
        self.notes: list[str] = []
        for aid, carried in uses:
            edits = set(_edited(aid.requested.entry.edit))
            self._take_rolled(aid, carried, self._rows.of_rolled(aid, carried, edits))

    def apply(
        self, answers: list[Answer], owners: dict[Target, str], problems: Problems
    ) -> list[RowReport]:
        """Write next week's rows into the roster, and report on those that changed.

        Answers that feed other rosters are ignored. `owners` has the identity of each person who
        wrote in his log: the party's roster fills it, and the log's reads it.
        """
        for answer in answers:
            target = answer.feed.target
            if self._rows.has(target) and (row := self._rows.of_target(target, owners)):
                row.answers.setdefault(target.column, []).append(answer)
            elif self._rows.has(target):
                self._pass_over(answer)
        rows = self._rows.marked_or_joining()
        for row in rows:
            with problems.gather():
                self._work_out(row)
        if problems:
            return []
        every, rows = rows, self._those_carried(rows)
        self._rows.tell_apart(rows)
        if self._people == "party":
            self._rows.give_ids(rows, answers, owners)
        reports = [self._write(row) for row in rows]
        gone = {row.number for row in every} - {row.number for row in rows}
        self.roster.rows[:] = [row for n, row in enumerate(self.roster.rows) if n not in gone]
        self._add_columns_for_pencil()
        return [report for report in reports if report.phrases]

    def _pass_over(self, answer: Answer) -> None:
        entry = f"{answer.feed.target.label} `{answer.value}`"
        self.notes.append(f"Not carried over, as its record has no name: {entry}")

    def _those_carried(self, rows: list[RosterRow]) -> list[RosterRow]:
        """Leave out the strangers who do not join the cast and any newcomer with no name."""
        carried, strangers = [], []
        for row in rows:
            returns = self._people == "cast" and row.now[RETURNS]
            if returns:
                row.now[RETURNS] = False
            if row.is_newcomer and not row.name:
                for answer in chain(*row.answers.values()):
                    self._pass_over(answer)
            elif returns or ((row.joins or row.joins_if_marked) and not self._is_left_behind(row)):
                carried.append(row)
            else:
                strangers.append(row.name)
        if strangers:
            why = "as they were not named, kept or marked to return"
            self.notes.append(f"Left out of the cast, {why}: {', '.join(strangers)}")
        return carried

    def _ended_places(self, row: RosterRow) -> list[str]:
        """Return what the row is listed as, such as `Dog 2`, in each aid that is ending."""
        figures = (row.records.get(aid_id, Record()) for aid_id in self._ending)
        return [text_in(one, LISTED_AS) for one in figures if is_counted(one)]

    def _is_left_behind(self, row: RosterRow) -> bool:
        """Whether the row is nobody but a place in a fight that will not be fought again."""
        return fold(row.name) in map(fold, self._ended_places(row))

    def _add_columns_for_pencil(self) -> None:
        """Add a header for each column that a sheet feeds, for those who update it by hand."""
        targets = (feed.target for aid, _ in self.uses for feed in aid.feeds.values())
        fed = {each.column for each in targets if self._rows.has(each)} - {RETURNS}
        for name in self.columns:
            if name in fed and self.roster.rows and not self.roster.header_of(name):
                self.roster.put(0, name, "")

    def _take_rolled(self, aid: CarriedAid, carried: CarriedList, rows: list[RosterRow]) -> None:
        """Fill the blanks of each row from its record, as the aid rolled it."""
        for row, record in zip(rows, carried.rolled, strict=True):
            row.records.setdefault(aid.requested.id, record)
            for name in carried.own_columns:
                value = carried.cell(record, name)
                if value not in (None, "") and self._is_blank(row, name):
                    whose = carried.name_of(record) or "a row"
                    value = self.columns[name].accept(value, carried.carry.rows, whose)
                    if value != self._defaults[name]:
                        row.was[name] = value
                        row.rolled.append(name)

    def _is_blank(self, row: RosterRow, column: str) -> bool:
        if column in row.rolled or self.roster.is_passed_over(column):
            return False
        return row.number is None or self.roster.is_blank(row.number, column)

    def _work_out(self, row: RosterRow) -> None:
        """Set the row's next values from its answers, and then from the game's rules."""
        row.was = self._defaults | row.was
        row.now = dict(row.was)
        for name, answers in row.answers.items():
            edits = self._edits_of(row, name)
            # An edit of a player shows on all his sheets, and any other only on its own aid's.
            everywhere = [*edits.values()] if self._people == "party" else []
            printed = edits.get(answers[0].feed.target.aid_id, [*everywhere, row.was[name]][0])
            row.now[name], remarks = next_value(self.columns[name], printed, answers)
            row.remarks += remarks
        self._check_can_be_written(row)
        typed = {
            name: row.now[name]
            for name, answers in row.answers.items()
            if any(each.is_typed_value for each in answers)
        }
        if self._people == "party":
            row.now[ABSENT] = False
        if self._people == "cast":
            self._tick_written_flags(row)
        # The game's rules compare a row with what it was, and a newcomer was nothing.
        if not row.is_newcomer:
            self._follow_the_game(row)
        row.remarks += [
            f"{name} `{as_text(value)}` is overridden by the game's rules"
            for name, value in typed.items()
            if value != row.now[name]
        ]

    def _tick_written_flags(self, row: RosterRow) -> None:
        """Take `dead` or `returns` among a figure's wounds for a tick, as a box may not fit."""
        for name in self._joined & row.answers.keys():
            entries = [entry.strip() for entry in as_text(row.now[name]).split(",")]
            for flag in {"dead", RETURNS} & {*map(fold, entries)} & self.columns.keys():
                row.now[flag] = True
            if RETURNS in map(fold, entries):
                row.now[name] = ", ".join(e for e in entries if fold(e) != RETURNS) or None

    def _follow_the_game(self, row: RosterRow) -> None:
        """Applies each aid's `set`, and then its `say`."""
        scopes = [
            (
                aid,
                carried,
                aid.scope(
                    **carried.names
                    | {
                        "row": self._record(row, aid, row.now),
                        "was": self._record(row, aid, row.was),
                    }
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
                        row.now[name] = self.columns[name].accept(value, formula, row.name)
        for aid, carried, scope in scopes:
            after = aid.scope(**{**scope.names, "row": self._record(row, aid, row.now)})
            row.remarks += [plain(at.text(line.text)) for line, at in after.each(carried.carry.say)]

    def _check_can_be_written(self, row: RosterRow) -> None:
        """Raise if an answer is for an omitted column, or its row lacks a required one."""
        for name, (answer, *_) in row.answers.items():
            label = answer.feed.target.label
            if self.roster.is_passed_over(name):
                mend = "take it out of `omit`, or add it to `columns`"
                raise fault(answer.place, f"{label} is filled in, but the pack omits it; {mend}")
            for needed, column in self.columns.items():
                if column.declared.required and row.now[needed] is None and not row.is_newcomer:
                    raise fault(
                        answer.place, f"{label} is filled in, but its row has no `{needed}`"
                    )

    def _record(self, row: RosterRow, aid: CarriedAid, values: dict[str, Value]) -> Record:
        """Return the row as the aid's formulas see it: these values over all that it rolled."""
        rolled = row.records.get(aid.requested.id, Record())
        return Record(rolled | {self.columns[name].key: cell for name, cell in values.items()})

    def _write(self, row: RosterRow) -> RowReport:
        """Put the row's changes into the roster, and return the report on them."""
        is_new = row.number is None
        number = len(self.roster.rows) if row.number is None else row.number
        changed = [name for name in self.columns if row.now[name] != row.was[name]]
        filled = [name for name in self.columns if row.now[name] != self._defaults[name]]
        for name in filled if is_new else dict.fromkeys([*row.rolled, *changed]):
            is_off = row.now[name] is False and self._defaults[name] is False
            self.roster.put(number, name, "" if is_off else as_text(row.now[name]))
        self._write_id(row, number)
        phrases: list[Phrase] = []
        if is_new:
            key = self.uses[0][1].declared.name_in_formulas(self.uses[0][1].key)
            phrases.append(Added(key, self._cells(row.now, filled)))
        else:
            rolled = self._cells(row.was, row.rolled)
            phrases += [WrittenDown(rolled)] * bool(rolled)
            phrases += [Changed(name, row.was[name], row.now[name]) for name in changed]
        for name in changed:
            for aid_id, value in self._edits_of(row, name).items():
                names = (row.name, as_text(row.was.get(self._name_column)))
                self.outdated.append(OutdatedEdit(aid_id, number + 1, names, name, as_text(value)))
                phrases.append(Message("", trace=f"`edit` in `{aid_id}` no longer sets {name}"))
        if any(row.now[name] for name in self.columns if "dead" in fold(name).split("_")):
            self.dead += row.records.items()
        remarks = filter(None, dict.fromkeys(row.remarks))
        return RowReport(row.name or f"Row {number + 1}", [*phrases, *remarks])

    def _write_id(self, row: RosterRow, number: int) -> None:
        """Write the row's id, or clear one that the next to stand in his place would have too."""
        if self.roster.is_passed_over("id"):
            return
        is_blank = self.roster.is_blank(number, "id")
        if self._ended_places(row):
            if not is_blank:
                self.roster.put(number, "id", "")
        elif row.id and is_blank:
            self.roster.put(number, "id", row.id)

    def _edits_of(self, row: RosterRow, column: str) -> dict[str, Value]:
        """Return the value that each aid's `edit` gives this cell, by the aid's id."""
        found = {}
        for aid, carried in self.uses:
            value = row.records.get(carried.aid_id, Record()).get(self.columns[column].key)
            edits = _edited(aid.requested.entry.edit)
            if any(fold(column) == key and fold(as_text(value)) == typed for key, typed in edits):
                found[carried.aid_id] = value
        return found

    def _cells(self, values: dict[str, Value], names: list[str]) -> dict[str, Value]:
        return {name: values[name] for name in names if name != self._name_column}


def _edited(edits: Mapping[ItemKey, Mapping[str, object]]) -> Iterator[tuple[str, str]]:
    """Yield the folded name and value of each field under an aid's `edit`, however deep."""
    for edit in chain.from_iterable(map(typed_edits, edits.values())):
        if isinstance(edit.data, str):
            yield fold(edit.names[-1]), fold(edit.data)
