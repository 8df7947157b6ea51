"""Makes the changes that the page asks for. Those in rows are in `row_edits`."""

import copy
import secrets
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from generator.reading.domains import choices_of
from generator.reading.importers.reading import slug
from generator.reading.pack import COMPOSED
from generator.reading.problems import ProblemError, WrongCallError
from generator.reading.values import fold
from generator.workbench import merging, rerolling, row_edits
from generator.workbench.desk import Desk
from generator.workbench.draft import Address, Draft, free_name, get, listed
from generator.workbench.edit_request import Edit, typed
from generator.workbench.fields import PICTURES
from generator.workbench.pasting import Pasted
from generator.workbench.rows import FIRST_CARDS, SPREADSHEETS, Rows, takes_players

NEW_SHEET = {"blocks": [{"markdown": "Write your briefing here."}, {"notes": "Notes"}]}


class Outcome(NamedTuple):
    added: str | None = None  # the id of a new aid
    notice: str = ""


def apply(desk: Desk, edit: Edit) -> Outcome:
    with desk.lock:
        if edit.id and edit.id in desk.done:
            return Outcome()
        if edit.do in ("undo", "redo"):
            desk.travel(edit.do)
            return Outcome()
        draft = Draft(desk, desk.state())
        if edit.aid or edit.at:
            merging.check_aid(draft, ["aids", edit.aid] if edit.aid else edit.at)
        added = _ACTIONS[edit.do](draft, edit)
        draft.save()
        desk.done.append(edit.id)
        if draft.new and desk.state().problems:
            _forget_lost_items(desk)
        return Outcome(added, " ".join(draft.notices))


def _set(draft: Draft, edit: Edit) -> None:
    seen = merging.seen_from(edit.seen)
    for address, text in edit.values:
        merging.check_place(draft, address, seen)
        if not edit.insist:
            merging.check_unchanged(get(draft.data, *address), seen.get(tuple(address)), text)
        if address[2:3] == ["blocks"] and fold(draft.make_of(str(address[1]))) == COMPOSED:
            _set_words(draft, address, typed(text) or "")
        else:
            draft.put(address, typed(text))


def _set_words(draft: Draft, address: Address, words: str) -> None:
    """Emptied words stay as empty text, so that nothing moves into their place."""
    draft.put(address, words)
    if get(draft.data, *address[:-1]) == {"heading": ""}:
        draft.put([*address[:-1], "blocks"], [])  # a block must have a heading or a kind


def _upload(draft: Draft, edit: Edit) -> None:
    name = PurePosixPath(edit.name.replace("\\", "/"))
    if (ending := name.suffix.lower()) not in (*SPREADSHEETS, *PICTURES):
        raise WrongCallError(f"Choose a file ending in {', '.join([*SPREADSHEETS, *PICTURES])}.")
    file = draft.add_file(name.stem, ending, edit.content)
    if ending in PICTURES:
        draft.put(edit.at, file)
    else:
        Rows(draft, edit.at).move_to(file)


def _add(draft: Draft, edit: Edit) -> str:
    if edit.make == COMPOSED:
        return _append(draft, "briefing", {"make": COMPOSED, **NEW_SHEET})
    aid = draft.game.aids.need(edit.make)
    needs_table = any(declared.type == "table" for declared in aid.inputs.values())
    has_table = draft.game.own_tables or any(table.dice for table in draft.game.tables.values())
    if needs_table and not has_table and edit.make not in draft.game.own_aids():
        raise WrongCallError("This pack has no table to print yet. Choose “Paste a table” first.")
    aid_id = _append(draft, edit.make, {"make": edit.make})
    for key, declared in aid.inputs.items():
        address = ["aids", aid_id, key]
        fitting: list[Any] = []
        if declared.type == "cards":
            fitting = [copy.deepcopy(FIRST_CARDS)]
        elif takes_players(declared):
            _take_players(Rows(draft, address))
            continue
        elif declared.aid and (declared.required or _is_team(draft, declared.aid)):
            fitting = [o for o in draft.aids if fold(draft.make_of(o)) == fold(declared.aid)]
        elif declared.required:
            fitting = choices_of(declared, draft.game)
        draft.put(address, next(iter(fitting), None))
    return aid_id


def _take_players(rows: Rows) -> None:
    """From the file that another aid reads them from, with its sheet and its columns' names."""
    for source in map(rows.source_of, rows.alike()):
        if isinstance(source.data, str):
            rows.become(source.data, source.keys)
            return


def _is_team(draft: Draft, make: str) -> bool:
    aid = draft.game.aids.find(make)
    return bool(aid and any(map(takes_players, aid.inputs.values())))


def _append(draft: Draft, name: str, entry: dict[str, Any]) -> str:
    aid_id = free_name(name, draft.aids)
    draft.put(["aids", aid_id], entry)
    return aid_id


def _remove(draft: Draft, edit: Edit) -> None:
    if len(draft.aids) == 1:
        raise WrongCallError("A pack needs one aid at least; add another first.")
    draft.put(["aids", edit.aid], None)


def _move(draft: Draft, edit: Edit) -> None:
    aids = list(draft.aids.items())
    place = list(draft.aids).index(edit.aid)
    aids.insert(max(0, place + edit.number), aids.pop(place))
    draft.put(["aids"], dict(aids))


def _reroll(draft: Draft, edit: Edit) -> None:
    pack = draft.state.pack
    if not (pack and draft.state.made):
        raise WrongCallError("Mend the pack's problems before you re-roll.")
    order = {order.id: order for order in pack.orders}[edit.aid]
    rerolls = rerolling.again(pack, order, edit.number)
    draft.put(["aids", edit.aid, "reroll"], rerolling.as_typed(rerolls))


def _forget_lost_items(desk: Desk) -> None:
    draft = Draft(desk, desk.state())
    pack = draft.state.pack
    for order in pack.orders if pack else []:
        blamed = [p for p in draft.state.problems if p.place == order.entry.place]
        if pack and any(order.entry.reroll) and blamed and blamed == draft.state.problems:
            with suppress(ProblemError):
                kept = rerolling.as_typed(rerolling.still_there(pack, order))
                draft.put(["aids", order.id, "reroll"], kept)
    draft.save(amend=True)


def _new_seed(draft: Draft, edit: Edit) -> None:
    draft.put(["seed"], f"s{secrets.token_hex(3)}")


def _add_table(draft: Draft, edit: Edit) -> str | None:
    pasted = Pasted(edit.text, edit.name, edit.roll, draft.state)
    if not pasted.ready:
        raise WrongCallError("Mend the table's mistakes before you add it.")
    names = [table.name for table in pasted.tables]
    stem = slug(edit.name) if len(names) > 1 and slug(edit.name) else names[0]
    file = draft.add_file(stem, ".yaml", pasted.yaml.encode())
    draft.put(["tables"], [*listed(get(draft.data, "tables")), file])
    added = None
    for key, declared in draft.game.aids.need(edit.make).inputs.items() if edit.make else []:
        if declared.type == "table":
            for name, value in [(stem, names)] if declared.many else zip(names, names, strict=True):
                added = _append(draft, name, {"make": edit.make, key: value})
    return added


_ACTIONS = {
    "set": _set,
    "upload": _upload,
    "add": _add,
    "remove": _remove,
    "move": _move,
    "reroll": _reroll,
    "new-seed": _new_seed,
    "add-table": _add_table,
    **row_edits.ACTIONS,
}
