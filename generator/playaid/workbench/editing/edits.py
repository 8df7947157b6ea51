"""Makes the changes that the page asks for. See also `row_edits` and `table_edits`."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from playaid.errors import PlayaidError, WrongCallError
from playaid.files.importers.common.drafts import slug
from playaid.workbench.editing import (
    concurrent_edits,
    dependants,
    dropping,
    item_edits,
    mending,
    new_aids,
    reroll_choices,
    row_edits,
    table_edits,
)
from playaid.workbench.editing.edit_request import Edit, typed
from playaid.workbench.editing.own_tables import add_table_file
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.pasting import PastedTables
from playaid.workbench.forms import own_forms
from playaid.workbench.open_pack import OpenPack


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
        concurrent_edits.check_aid(draft, address)
        if own_forms.save(draft, address, text, edit):
            continue
        concurrent_edits.check_place(draft, address, seen)
        if not edit.insist:
            concurrent_edits.check_unchanged(
                get(draft.data, *address), seen.get(tuple(address)), text
            )
        draft.put(address, typed(text))


def _move(draft: PackDraft, edit: Edit) -> None:
    aids = list(draft.aids.items())
    place = list(draft.aids).index(edit.aid)
    aids.insert(max(0, place + edit.number), aids.pop(place))
    draft.put(["aids"], dict(aids))


def _reroll(draft: PackDraft, edit: Edit) -> None:
    pack = draft.state.pack
    if not (pack and draft.state.outline):
        raise WrongCallError("Mend the pack's problems before you re-roll.")
    requested = {requested.id: requested for requested in pack.requested_aids}[edit.aid]
    if edit.number and edit.number in requested.kept:
        raise WrongCallError("That one is kept. Choose “Edit”, and then “Release”, to re-roll it.")
    rerolls = reroll_choices.again(pack, draft.state.outline, requested, edit.number)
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
    add_table_file(draft, draft.add_file(stem, ".yaml", pasted.yaml.encode()))
    added = None
    for key, declared in draft.game.aids.need(edit.make).inputs.items() if edit.make else []:
        if declared.type == "table":
            for name, value in [(stem, names)] if declared.many else zip(names, names, strict=True):
                added = new_aids.append(draft, name, {"make": edit.make, key: value})
    return added


_ACTIONS: dict[str, Callable[[PackDraft, Edit], str | None]] = {
    "set": _set,
    "press": own_forms.press,
    "upload": dropping.upload,
    "drop": dropping.drop,
    "add": lambda draft, edit: new_aids.add(draft, edit.make),
    "remove": dependants.remove,
    "mend": mending.apply_mend,
    "move": _move,
    "reroll": _reroll,
    "new-seed": _new_seed,
    "add-table": _add_table,
    **item_edits.ACTIONS,
    **row_edits.ACTIONS,
}
