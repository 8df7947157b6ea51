"""Removes an aid, and unlinks the aids that name it."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.files.write.rewriting import rewrite
from playaid.model.inputs import Input
from playaid.model.text.language import ENGLISH
from playaid.model.values import find_name, fold
from playaid.services.building import BuildOptions, roll_pack
from playaid.services.loading import open_pack
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.item_edits import release
from playaid.workbench.editing.pack_draft import PackDraft, get, listed


class OfferError(WrongCallError):
    """A refusal, with a button for the change that can be made instead."""

    def __init__(self, message: str, button: str, edit: dict[str, object]) -> None:
        super().__init__(message)
        self.button, self.edit = button, edit


def remove(draft: PackDraft, edit: Edit) -> None:
    remove_aid(draft, edit.aid, edit)


def remove_aid(draft: PackDraft, unwanted: str, edit: Edit) -> None:
    """Aids that cannot stand without it go too, but only if the edit that removes it insists."""
    if len(draft.aids) == 1:
        raise WrongCallError("A pack needs one aid at least; add another first.")
    gone, linked, lost = [], [], [unwanted]
    while lost:
        gone += lost
        for aid_id in lost:
            draft.put(["aids", aid_id], None)
        links = [*_unlink(draft, lost)]
        linked += [aid_id for aid_id, _ in links]
        lost = [*dict.fromkeys(aid_id for aid_id, needed in links if needed)] or _broken(draft)
    if len(gone) > 1 and not (edit.insist and draft.aids):
        raise _cannot_stand(draft, gone, edit)
    had_kept = [aid_id for aid_id in gone if release(draft, aid_id)]
    draft.tell(f"Removed {_titles(draft, gone)}{', with what was kept' * bool(had_kept)}.")
    if linked := [aid_id for aid_id in dict.fromkeys(linked) if aid_id not in gone]:
        draft.tell(f"{_titles(draft, linked)} no longer use{'s' * (len(linked) == 1)} it.")


def users_of(draft: PackDraft, aid_id: str) -> list[str]:
    """The ids of the aids that name this one."""
    return [*dict.fromkeys(user for user, _, _ in _links(draft, [aid_id]))]


def _links(draft: PackDraft, ids: Collection[str]) -> Iterator[tuple[str, str, Input]]:
    """Each aid and input that names one of the aids."""
    for user in draft.aids:
        for key, declared in aid.inputs.items() if (aid := draft.aid(user)) else ():
            if _names_aids(declared) and any(find_name(n, ids) for n in _named(draft, user, key)):
                yield user, key, declared


def _named(draft: PackDraft, user: str, key: str) -> list[str]:
    """The aids that an input names. Tokens that have no rows and name none are of every squad."""
    given = [*map(str, listed(get(draft.data, "aids", user, key)))]
    make = aid.inputs[key].figures_of if (aid := draft.aid(user)) else ""
    if given or not make or _has_rows(draft, user):
        return given
    every = draft.state.pack.requested_aids if draft.state.pack else []
    return [other.id for other in every if fold(other.entry.make) == fold(make)]


def _names_aids(declared: Input) -> bool:
    return bool(declared.aid or declared.figures_of) or declared.type == "aid-id"


def _unlink(draft: PackDraft, ids: Collection[str]) -> Iterator[tuple[str, bool]]:
    """Yields each aid that named one of these, and whether it is left with nothing to be of.

    Tokens and boxes that name no aid would turn to whichever others the pack has.
    """
    for user, key, declared in [*_links(draft, ids)]:
        rest = [name for name in _named(draft, user, key) if find_name(name, draft.aids)]
        if get(draft.data, "aids", user, key):
            draft.put(["aids", user, key], rest or None)
        yield user, not rest and (declared.required or not (declared.aid or _has_rows(draft, user)))


def _has_rows(draft: PackDraft, aid_id: str) -> bool:
    inputs = aid.inputs.items() if (aid := draft.aid(aid_id)) else ()
    return any(get(draft.data, "aids", aid_id, key) for key, one in inputs if one.takes_rows)


def _broken(draft: PackDraft) -> list[str]:
    """The first of the draft's aids that cannot be made any more, if they all could before."""
    if not (draft.state.outline and draft.aids):
        return []
    path = draft.opened.path
    data = parse_yaml(rewrite(draft.text, draft.data), str(path), Problems())
    with suppress(PlayaidError):
        pack = open_pack(path, draft.opened.folder.path, data)
        for requested in pack.requested_aids:
            try:
                if any(map(_names_aids, requested.aid.inputs.values())):
                    roll_pack(pack, BuildOptions(only=(requested.id,)))
            except PlayaidError:
                return [requested.id]
    return []


def _cannot_stand(draft: PackDraft, gone: list[str], edit: Edit) -> WrongCallError:
    why = f"{_titles(draft, gone[1:])} cannot be made without {_titles(draft, gone[:1])}"
    if not draft.aids:
        return WrongCallError(f"{why}, and a pack needs one aid at least; add another first.")
    button = "Remove both" if len(gone) == 2 else f"Remove all {len(gone)}"
    again = edit.model_dump(include={"do", "aid", "at"}, exclude_defaults=True) | {"insist": True}
    return OfferError(f"{why}, so nothing was removed.", button, again)


def _titles(draft: PackDraft, ids: list[str]) -> str:
    return ENGLISH.listed([f"“{draft.title_of(each)}”" for each in ids])
