"""Carries over the fields that feed an aid's own keys: its plain inputs, and its map's places."""

from collections.abc import Iterator
from dataclasses import replace

from playaid.blocks.feed_register import INPUTS_LIST, PLACES_LIST
from playaid.campaign.cell_changes import RosterColumn, as_text, next_value
from playaid.campaign.filled_sheets import Answer
from playaid.campaign.pack_update import PackUpdate
from playaid.campaign.reports import Phrase, RowReport
from playaid.compose.assembly import Assembled, assemble, with_request
from playaid.compose.carried_lists import CarriedAid
from playaid.errors import PlayaidError, fault
from playaid.mends import framed
from playaid.model.game import Game
from playaid.model.pack import Pack
from playaid.model.progress import CLEARED, FOUND, HELD_BY, VISITED
from playaid.model.values import Record, Value, find_name, fold


def _entered(
    aid: CarriedAid, key: str, answers: list[Answer], game: Game
) -> Iterator[tuple[str, RosterColumn, Value]]:
    """Yield the row's name, the column and the new value of each changed cell of one list."""
    cells: dict[tuple[int, str], list[Answer]] = {}
    for answer in answers:
        target = answer.feed.target
        if (target.aid_id, target.list) == (aid.requested.id, key):
            cells.setdefault((target.row, target.column), []).append(answer)
    for (number, name), own in cells.items():
        fed = aid.fed_lists[aid.requested.id, key]
        column, row = RosterColumn(name, fed.declared.columns[name], game), fed.rows[number]
        yield fed.name_of(row), column, next_value(column, fed.cell(row, name), own).value


def entered_inputs(aid: CarriedAid, answers: list[Answer], game: Game) -> Record:
    """Return what was entered for the aid's plain inputs, by their keys."""
    return Record((column.name, v) for _, column, v in _entered(aid, INPUTS_LIST, answers, game))


def as_played(
    pack: Pack, made: Assembled, entered: dict[str, Record], answers: list[Answer]
) -> Assembled:
    """Return the pack composed as if the inputs that were entered had been typed in it."""
    if not any(entered.values()):
        return made
    for aid in (one for one in pack.requested_aids if entered.get(one.id)):
        values = {
            aid.aid.inputs[key].name_in_formulas(key): v for key, v in entered[aid.id].items()
        }
        pack = with_request(pack, replace(aid, inputs=Record(aid.inputs | values)))
    try:
        return assemble(pack, made.document.seed, blame=False)
    except PlayaidError as error:
        # The pack was sound without them, so the fault lies in what was entered.
        own = [answer for answer in answers if answer.feed.target.list == INPUTS_LIST]
        said = ", ".join(f"{one.feed.target.label} `{one.value}`" for one in own)
        raise fault(own[0].place, framed(f"{said}: ", error.problems[0].message)) from None


def carry_places(
    aid: CarriedAid, answers: list[Answer], game: Game, update: PackUpdate
) -> list[RowReport]:
    """Write what was ticked on the aid's map under its keys in the new pack, and report on it."""
    progress, reports = aid.requested.progress, dict[str, list[Phrase]]()
    lists = {FOUND: progress.found, VISITED: progress.visited, CLEARED: progress.cleared}
    holders = dict(progress.held_by)
    for name, column, value in _entered(aid, PLACES_LIST, answers, game):
        if column.name == HELD_BY:
            holders[find_name(name, holders) or name] = as_text(value)
            holders = {place: holder for place, holder in holders.items() if holder}
            update.set_typed(aid.requested.id, HELD_BY, holders)
            phrase = f"held by {as_text(value) or 'nobody'}"
        else:
            others = [one for one in lists[column.name] if fold(one) != fold(name)]
            lists[column.name] = [*others, name] if value else others
            update.set_typed(aid.requested.id, column.name, lists[column.name])
            phrase = column.name if value else f"not {column.name}"
        reports.setdefault(name, []).append(phrase)
    return [RowReport(name, phrases) for name, phrases in reports.items()]
