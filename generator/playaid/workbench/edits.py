"""Makes the changes that the page asks for. See also `row_edits` and `table_edits`."""

import copy
import secrets
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from playaid.errors import PlayaidError, WrongCallError
from playaid.importers.drafts import slug
from playaid.model.input_types import PICTURES
from playaid.model.pack import COMPOSED
from playaid.model.values import fold
from playaid.workbench import (
    concurrent_edits,
    dependants,
    item_edits,
    reroll_choices,
    row_edits,
    table_edits,
)
from playaid.workbench.edit_request import Edit, typed
from playaid.workbench.open_pack import OpenPack
from playaid.workbench.pack_draft import Address, PackDraft, free_name, get, listed
from playaid.workbench.pasting import PastedTables
from playaid.workbench.rows import FIRST_CARDS, SPREADSHEETS, Rows, takes_players

NEW_SHEET = {"blocks": [{"markdown": "Write your briefing here."}, {"notes": "Notes"}]}


class EditResult(NamedTuple):
    """What the page is told after a change."""

    added: str | None = None  # the id of a new aid
    notice: str = ""


def apply(opened: OpenPack, edit: Edit) -> EditResult:
    """Makes one change and saves it. A change that arrives twice is made once."""
    with opened.lock:
        if edit.id and edit.id in opened.done:
            return EditResult()
        if edit.do in ("undo", "redo"):
            opened.undo_or_redo(edit.do)
            return EditResult()
        draft = PackDraft(opened, opened.state())
        if edit.aid or edit.at:
            concurrent_edits.check_aid(draft, ["aids", edit.aid] if edit.aid else edit.at)
        added = (table_edits.action_for(edit) or _ACTIONS[edit.do])(draft, edit)
        draft.save()
        opened.done.append(edit.id)
        if draft.new and opened.state().problems:
            _forget_lost_items(opened)
        return EditResult(added, " ".join(draft.notices))


def _set(draft: PackDraft, edit: Edit) -> None:
    seen = concurrent_edits.seen_from(edit.seen)
    for address, text in edit.values:
        concurrent_edits.check_place(draft, address, seen)
        if not edit.insist:
            concurrent_edits.check_unchanged(
                get(draft.data, *address), seen.get(tuple(address)), text
            )
        if address[2:3] == ["blocks"] and fold(draft.make_of(str(address[1]))) == COMPOSED:
            _set_words(draft, address, typed(text) or "")
        else:
            draft.put(address, typed(text))


def _set_words(draft: PackDraft, address: Address, words: str) -> None:
    """Emptied words stay as empty text, so that nothing moves into their place."""
    draft.put(address, words)
    if get(draft.data, *address[:-1]) == {"heading": ""}:
        draft.put([*address[:-1], "blocks"], [])  # a block must have a heading or a kind


def _upload(draft: PackDraft, edit: Edit) -> None:
    name = PurePosixPath(edit.name.replace("\\", "/"))
    if (ending := name.suffix.lower()) not in (*SPREADSHEETS, *PICTURES):
        raise WrongCallError(f"Choose a file ending in {', '.join([*SPREADSHEETS, *PICTURES])}.")
    file = draft.add_file(name.stem, ending, edit.content)
    if ending in PICTURES:
        draft.put(edit.at, file)
    else:
        Rows(draft, edit.at).move_to(file)


def _add(draft: PackDraft, edit: Edit) -> str:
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
            fitting = declared.kind.choices(draft.game)
        draft.put(address, next(iter(fitting), None))
    return aid_id


def _take_players(rows: Rows) -> None:
    """From the file that another aid reads them from, with its sheet and its columns' names."""
    for source in map(rows.source_of, rows.alike()):
        if isinstance(source.data, str):
            rows.become(source.data, source.keys)
            return


def _is_team(draft: PackDraft, make: str) -> bool:
    aid = draft.game.aids.find(make)
    return bool(aid and any(map(takes_players, aid.inputs.values())))


def _append(draft: PackDraft, name: str, entry: dict[str, Any]) -> str:
    aid_id = free_name(name, draft.aids)
    draft.put(["aids", aid_id], entry)
    return aid_id


def _move(draft: PackDraft, edit: Edit) -> None:
    aids = list(draft.aids.items())
    place = list(draft.aids).index(edit.aid)
    aids.insert(max(0, place + edit.number), aids.pop(place))
    draft.put(["aids"], dict(aids))


def _reroll(draft: PackDraft, edit: Edit) -> None:
    pack = draft.state.pack
    if not (pack and draft.state.made):
        raise WrongCallError("Mend the pack's problems before you re-roll.")
    requested = {requested.id: requested for requested in pack.requested_aids}[edit.aid]
    if edit.number and edit.number in requested.kept:
        raise WrongCallError("That one is kept. Choose “Edit”, and then “Release”, to re-roll it.")
    rerolls = reroll_choices.again(pack, draft.state.made, requested, edit.number)
    draft.put(["aids", edit.aid, "reroll"], reroll_choices.as_typed(rerolls))


def _forget_lost_items(opened: OpenPack) -> None:
    draft = PackDraft(opened, opened.state())
    pack = draft.state.pack
    for requested in pack.requested_aids if pack else []:
        blamed = [p for p in draft.state.problems if p.place == requested.entry.place]
        if pack and any(requested.entry.reroll) and blamed and blamed == draft.state.problems:
            with suppress(PlayaidError):
                kept = reroll_choices.as_typed(reroll_choices.still_there(pack, requested))
                draft.put(["aids", requested.id, "reroll"], kept)
    draft.save(amend=True)


def _new_seed(draft: PackDraft, edit: Edit) -> None:
    draft.put(["seed"], f"s{secrets.token_hex(3)}")


def _add_table(draft: PackDraft, edit: Edit) -> str | None:
    pasted = PastedTables(edit.text, edit.name, edit.roll, draft.state)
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
    "remove": dependants.remove,
    "move": _move,
    "reroll": _reroll,
    "new-seed": _new_seed,
    "add-table": _add_table,
    **item_edits.ACTIONS,
    **row_edits.ACTIONS,
}
