"""Works out next week's files, and what will have changed, without writing anything."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from playaid.blocks.feed_register import CarriedList, Target
from playaid.campaign.carried_changes import CarriedChanges
from playaid.campaign.carried_rosters import OPTIONS, Reader, Roster, readers_in
from playaid.campaign.cell_changes import RosterColumn
from playaid.campaign.entered_keys import as_played, carry_places, entered_inputs
from playaid.campaign.filled_sheets import Answer, filled_in, seed_of
from playaid.campaign.history_file import history_after, history_text
from playaid.campaign.pack_update import PackUpdate, kept_without
from playaid.campaign.reports import Changed, RowReport
from playaid.campaign.roster_update import RosterUpdate
from playaid.compose.assembly import Assembled, assemble, field_namer
from playaid.compose.carried_lists import CarriedAid, carried_input
from playaid.digest import digest
from playaid.errors import Problems
from playaid.model.history import HISTORY_ENDING, History
from playaid.model.pack import Pack, kept_path, pack_name
from playaid.model.text.inline import name_as_text
from playaid.model.values import Record, find_name, numbered_names
from playaid.pdf.form_reader import SavedForm

_Uses = list[tuple[CarriedAid, CarriedList]]


@dataclass
class NextWeek:
    """The plan for next week. `files` has the content of each new file, the pack's last."""

    pack: Path
    files: dict[Path, bytes] = field(default_factory=dict)
    story: list[str] = field(default_factory=list)  # how the evening ended, and what follows
    changes: list[RowReport] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    history: History = field(default_factory=History)  # with the session that was just played
    # Each list that is carried over, by the id of an aid that reads it and the key.
    rosters: dict[tuple[str | None, str], Roster] = field(default_factory=dict)
    # The inputs and steps of each aid that bears on next week, with what was entered, by its id.
    played: dict[str, Record] = field(default_factory=dict)


def next_week(
    pack: Pack,
    new: Path,
    forms: list[SavedForm],
    seed: str | None = None,
    ending: Sequence[str] = (),
) -> NextWeek:
    """Plan the pack at the path `new`. `seed` is the one that was played, if not the pack's.

    Of the aids that are `ending`, neither what is kept nor their nameless figures are carried over.
    """
    seed = seed_of(forms, field_namer(pack, pack.seed), pack.path, seed)
    made = assemble(pack, seed)
    read = filled_in(forms, made.carried, made.document.field_namer)
    week, update, problems = NextWeek(new, notes=read.notes), PackUpdate(pack), Problems()
    name = name_as_text(pack_name(new))
    update.set_seed(f"{name}-{digest(seed, name)[:4]}")
    now_typed: list[str] = []  # the aids that were rolled, and whose rows hold all that was kept
    changes = CarriedChanges(pack, made, update)
    owners: dict[Target, str] = {}
    for roster, uses in _carried_rosters(pack, made.carried):
        week.rosters |= {(reader.aid_id, reader.key): roster for reader in roster.readers}
        reports = []
        with problems.gather():
            rows = RosterUpdate(roster, uses, pack.game, ending)
            week.changes += (reports := rows.apply(read.answers, owners, problems))
            week.notes += rows.notes
            for edit in rows.outdated:
                update.drop(edit)
            changes.dead += rows.dead
        if uses[0][1].carry.in_pack and not roster.readers[0].file:
            typed = [{key: cell for key, cell in row.items() if cell} for row in roster.rows]
            for _, carried in uses if reports else ():
                update.set_typed(carried.aid_id, carried.key, typed)
        elif roster.rows:
            path = roster.path = _roster_path(roster.readers[0], pack, week)
            week.files[path] = roster.as_csv()
            update.use_file(roster, path)
            for aid, carried in uses:
                now_typed += [carried.aid_id] * (carried.carry.whole and not carried.typed)
                with problems.gather():
                    _start_list(aid, carried, pack, update)
    _carry_keys(pack, made, read.answers, ending, week, update, problems)
    problems.stop_if_any()
    week.notes += changes.carry(now_typed)
    week.changes = list({str(change): change for change in week.changes}.values())
    if (kept := kept_path(pack.path)).is_file():
        week.files[kept_path(new)] = kept_without(kept, [*now_typed, *ending], changes.released)
    week.history = history_after(pack, made)
    history = _free_path(week, pack_name(new), HISTORY_ENDING)
    week.files[history] = history_text(week.history).encode()
    update.set_history(history, pack.game.revision)
    week.files[new] = update.content()
    return week


def _carry_keys(
    pack: Pack,
    made: Assembled,
    answers: list[Answer],
    ending: Sequence[str],
    week: NextWeek,
    update: PackUpdate,
    problems: Problems,
) -> None:
    """Give each aid's own keys next week's values: its plain inputs, and then its map's places."""
    entered = {aid.requested.id: entered_inputs(aid, answers, pack.game) for aid in made.carried}
    for aid in as_played(pack, made, entered, answers).carried:
        week.played[aid.requested.id] = Record(aid.rolled.names)
        with problems.gather():
            moved = _move_inputs_on(aid, entered[aid.requested.id], pack, update)
            week.changes += [change for change in moved if change.name not in ending]
    for aid in made.carried:
        with problems.gather():
            places = carry_places(aid, answers, pack.game, update)
            if aid.requested.id not in ending:
                week.changes += places
            elif names := ", ".join(place.name for place in places):
                week.notes.append(f"Not carried over, as the new evening has its own map: {names}")


def _carried_rosters(pack: Pack, aids: list[CarriedAid]) -> Iterator[tuple[Roster, _Uses]]:
    """Yield each roster that is carried over, with all the aids that carry it."""
    readers = {(reader.aid_id, reader.key): reader for reader in readers_in(pack)}
    uses: dict[Hashable, _Uses] = {}
    for aid in aids:
        for carried in aid.lists:
            reader = readers[OPTIONS if carried.is_option else aid.requested.id, carried.key]
            uses.setdefault(reader.identity(), []).append((aid, carried))
    # The party comes first, as a line of a log needs to know who its owner has become.
    in_order = sorted(uses.items(), key=lambda item: item[1][0][1].declared.people != "party")
    for identity, carriers in in_order:
        yield Roster([r for r in readers.values() if r.identity() == identity]), carriers


def _roster_path(reader: Reader, pack: Pack, week: NextWeek) -> Path:
    """Name next week's file for a roster: team.csv or week1-team.csv becomes week2-team.csv."""
    own = reader.file.stem.removeprefix(f"{pack.name}-") if reader.file else ""
    if not own or reader.selection.sheet:
        own = reader.declared.name_in_formulas(reader.key)
    return _free_path(week, f"{pack_name(week.pack)}-{own}", ".csv")


def _free_path(week: NextWeek, stem: str, ending: str) -> Path:
    """Return a path beside the new pack, with a number if the name is taken.

    A file of that name may be left from a week that was deleted, which may yet be brought back.
    """
    taken = {path.name.casefold() for path in [*week.files, *week.pack.parent.iterdir()]}
    names = (name + ending for name in numbered_names(stem))
    return week.pack.with_name(next(name for name in names if name.casefold() not in taken))


def _start_list(aid: CarriedAid, carried: CarriedList, pack: Pack, update: PackUpdate) -> None:
    """Set the aid's keys that the game lists under `starts`, if the pack had no such list."""
    inputs = aid.requested.aid.inputs
    for key, formula in carried.carry.starts.items() if not carried.typed else ():
        if (value := aid.scope().value(formula)) is not None and (name := find_name(key, inputs)):
            value = RosterColumn(name, inputs[name], pack.game).accept(
                value, formula, carried.aid_id
            )
        update.set(carried.aid_id, key, value)


def _move_inputs_on(
    aid: CarriedAid, entered: Record, pack: Pack, update: PackUpdate
) -> Iterator[RowReport]:
    """Give the aid's plain inputs and options next week's values, and report each change.

    An input that was `entered` on a sheet keeps that value, unless the aid's `next` gives another.
    """
    requested, values = aid.requested, dict(entered)
    for key, carry in requested.aid.next.items():
        name, declared, _ = carried_input(key, requested.aid, pack.game)
        if not declared.columns and (value := aid.scope().value(carry.value)) is not None:
            whose = requested.id if name in requested.aid.inputs else "options"
            accept = partial(
                RosterColumn(name, declared, pack.game).accept, formula=carry.value, whose=whose
            )
            is_list = declared.many and isinstance(value, tuple)
            values[name] = sum(map(accept, value), ()) if is_list else accept(value)
    typed = next(one.inputs for one in pack.requested_aids if one.id == requested.id)
    for name, now in values.items():
        _, declared, is_option = carried_input(name, requested.aid, pack.game)
        was = (pack.options if is_option else typed)[declared.name_in_formulas(name)]
        if now != was:
            update.set(OPTIONS if is_option else requested.id, name, now)
            yield RowReport("options" if is_option else requested.id, [Changed(name, was, now)])
