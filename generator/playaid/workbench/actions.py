"""Applies a change that the page asks for, through the form or the action that makes it."""

from collections.abc import Callable
from typing import NamedTuple

from playaid.workbench.drops import dropping, file_uses
from playaid.workbench.editing import (
    aid_edits,
    following,
    item_edits,
    last_resorts,
    mending,
    renames,
    row_edits,
    table_edits,
)
from playaid.workbench.editing.edit_request import (
    Edit,
    check_aid,
    check_place,
    check_unchanged,
    seen_from,
    text_to_save,
)
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.forms import aid_sections
from playaid.workbench.maps import stale_changes, strokes
from playaid.workbench.open_pack import OpenPack


class EditResult(NamedTuple):
    """What the page is told after a change has been saved."""

    added: str | None = None  # the id of a new aid
    notice: str = ""
    view: dict[str, str] | None = None  # the query of another form to show


def apply(opened: OpenPack, edit: Edit) -> EditResult:
    """Make one change and save it. A change that arrives twice with one id is made once."""
    with opened.lock:
        if edit.id and edit.id in opened.done:
            return EditResult()
        if edit.do in ("undo", "redo"):
            opened.history.undo_or_redo(edit.do)
            return EditResult()
        if edit.do == "go-back":
            opened.history.go_back()
            return EditResult(notice="This is the last good pack. Undo brings your changes back.")
        draft = PackDraft(opened, opened.state(may_assume=edit.do == "stroke"))
        before = {aid: made for aid in draft.aids if (made := opened.last_rolled(aid))}
        if edit.aid or edit.at:
            check_aid(draft, ["aids", edit.aid] if edit.aid else edit.at)
        added = (table_edits.action_for(edit) or _ACTIONS[edit.do])(draft, edit)
        aid_edits.print_new_backs(draft)
        stale_changes.drop_overruled_changes(draft, edit)
        draft.save()
        opened.done.append(edit.id)
        if draft.is_saved and draft.only_redraws:
            opened.assume_sound()
        elif draft.is_saved:
            renames.follow_names(draft, edit, before)
            stale_changes.drop_stale_changes(draft)
            following.follow_items(opened, before)
        return EditResult(added, " ".join(draft.notices), draft.next_view)


def _set(draft: PackDraft, edit: Edit) -> None:
    """Save the text of each control, unless its value was changed elsewhere in the meantime."""
    seen = seen_from(edit.seen)
    for address, text in edit.values:
        check_aid(draft, address)
        if aid_sections.save(draft, address, text, edit):
            continue
        check_place(draft, address, seen)
        if not edit.insist:
            check_unchanged(get(draft.data, *address), seen.get(tuple(address)), text)
        draft.put(address, text_to_save(text))


_ACTIONS: dict[str, Callable[[PackDraft, Edit], str | None]] = {
    "set": _set,
    "press": aid_sections.press,
    **aid_edits.ACTIONS,
    **dropping.ACTIONS,
    **file_uses.ACTIONS,
    **item_edits.ACTIONS,
    **last_resorts.ACTIONS,
    **mending.ACTIONS,
    "add-table": table_edits.add_table,
    **row_edits.ACTIONS,
    **strokes.ACTIONS,
}
