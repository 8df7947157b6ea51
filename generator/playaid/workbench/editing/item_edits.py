"""Keeps and releases a card or a figure, in the kept file beside the pack."""

from playaid.compose.kept_entries import kept_entries
from playaid.errors import WrongCallError
from playaid.files.read.text.text_files import decoded
from playaid.model.pack import kept_path
from playaid.services import keeping
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.pack_draft import PackDraft
from playaid.workbench.folder import content_of


def _keep(draft: PackDraft, edit: Edit) -> None:
    good = draft.opened.last_rolled(edit.aid)
    if not (good and draft.state.outline):
        raise WrongCallError("Mend the pack's problems before you keep anything.")
    if edit.number not in good.rolled.items:
        raise WrongCallError("That one is no longer in the aid.")
    path, content = kept_path(draft.opened.path), _kept_content(draft)
    entries = kept_entries(good.requested, good.rolled, [edit.number], draft.game)
    _save(draft, content, keeping.with_entries(decoded(content or b""), path, edit.aid, entries))


def release(draft: PackDraft, aid: str, number: int | None = None) -> bool:
    """With no number, all that is kept of the aid. Gives whether there was anything."""
    text = decoded((content := _kept_content(draft)) or b"")
    rest = keeping.without_entries(text, kept_path(draft.opened.path), aid, number)
    if rest != text:
        _save(draft, content, rest)
    return rest != text


def _kept_content(draft: PackDraft) -> bytes | None:
    """With any change that this edit has made already."""
    path = kept_path(draft.opened.path)
    if not path.resolve().is_relative_to(draft.opened.folder.path):
        raise WrongCallError(f"{path.name} lies outside the workbench's folder.")
    return draft.new.get(path, content_of(path))


def _save(draft: PackDraft, read: bytes | None, text: str) -> None:
    """The save is refused if the file is not still as it was `read`."""
    path = kept_path(draft.opened.path)
    draft.old.setdefault(path, read)
    draft.new[path] = text.encode() or None


def _release(draft: PackDraft, edit: Edit) -> None:
    release(draft, edit.aid, edit.number)


ACTIONS = {"keep": _keep, "release": _release}
