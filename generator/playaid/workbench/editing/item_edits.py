"""Re-rolls, keeps and releases single cards and figures, or whole aids."""

import secrets
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from playaid.compose.aid_rolls import Rolls
from playaid.compose.assembly import Assembled
from playaid.compose.item_rolls import RolledAid
from playaid.compose.kept_entries import kept_entries
from playaid.errors import PlayaidError, WrongCallError
from playaid.files.read.text.text_files import decoded
from playaid.model.pack import AidRequest, Pack, kept_path
from playaid.rules.rule_engine import RuleEngine
from playaid.services import keeping
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.pack_draft import PackDraft
from playaid.workbench.folder import content_of
from playaid.workbench.open_pack import OpenPack

_TRIES = 30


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
    """Take an item out of the kept file, or with no `number` all of the aid's items.

    Return whether anything had been kept.
    """
    text = decoded((content := _kept_content(draft)) or b"")
    rest = keeping.without_entries(text, kept_path(draft.opened.path), aid, number)
    if rest != text:
        _save(draft, content, rest)
    return rest != text


def _kept_content(draft: PackDraft) -> bytes | None:
    """Return the kept file's content, with any change that this edit has made already."""
    path = kept_path(draft.opened.path)
    if not path.resolve().is_relative_to(draft.opened.folder.path):
        raise WrongCallError(f"{path.name} lies outside the workbench's folder.")
    return draft.new.get(path, content_of(path))


def _save(draft: PackDraft, read: bytes | None, text: str) -> None:
    """Give the kept file new text. Saving will be refused if it is not still as it was `read`."""
    path = kept_path(draft.opened.path)
    draft.old.setdefault(path, read)
    draft.new[path] = text.encode() or None


def _release(draft: PackDraft, edit: Edit) -> None:
    release(draft, edit.aid, edit.number)


def _new_seed(draft: PackDraft, edit: Edit) -> None:
    draft.put(["seed"], f"s{secrets.token_hex(3)}")


def _reroll(draft: PackDraft, edit: Edit) -> None:
    pack = draft.state.pack
    if not (pack and draft.state.outline):
        raise WrongCallError("Mend the pack's problems before you re-roll.")
    requested = {requested.id: requested for requested in pack.requested_aids}[edit.aid]
    if edit.number and edit.number in requested.kept:
        raise WrongCallError("That one is kept. Choose “Edit”, and then “Release”, to re-roll it.")
    rerolls = next_rerolls(pack, draft.state.outline, requested, edit.number)
    draft.put(["aids", edit.aid, "reroll"], _as_yaml(rerolls))


def forget_lost_items(opened: OpenPack) -> None:
    """Mend a pack whose only problem is a `reroll` of items that a smaller aid has lost."""
    draft = PackDraft(opened, opened.state())
    pack = draft.state.pack
    for requested in pack.requested_aids if pack else []:
        blamed = [p for p in draft.state.problems if p.place == requested.entry.place]
        if pack and any(requested.entry.reroll) and blamed and blamed == draft.state.problems:
            with suppress(PlayaidError):
                kept = _as_yaml(_rerolls_that_fit(pack, requested))
                draft.put(["aids", requested.id, "reroll"], kept)
    draft.save(amend=True)


def _rolls(pack: Pack, requested: AidRequest, rerolls: dict[int, int]) -> Rolls:
    """Return the pack's rolls as they would be with `rerolls` as this aid's `reroll`."""
    changed = replace(requested, entry=requested.entry.model_copy(update={"reroll": rerolls}))
    aids = [changed if aid.id == requested.id else aid for aid in pack.requested_aids]
    return Rolls(replace(pack, requested_aids=aids), pack.seed, RuleEngine(pack.game, pack.options))


def _values(rolled: RolledAid) -> list[Any]:
    return [item.own.value for item in rolled.items.values()]


def _items_with(pack: Pack, requested: AidRequest, rerolls: dict[int, int]) -> list[Any]:
    """Return the items that this aid and its followers would have with `rerolls`."""
    rolls = _rolls(pack, requested, rerolls)
    items = _values(rolls.rolled_aid(rolls.requested_aids[requested.id]))
    for other in _followers(pack, requested):
        with suppress(PlayaidError):
            items += _values(rolls.rolled_aid(other))
    return items


def _followers(pack: Pack, requested: AidRequest) -> list[AidRequest]:
    """Return the other aids whose draws may change when this aid draws something else."""
    others = pack.requested_aids if requested.aid.draws != "own" else []
    return [other for other in others if other.aid.draws == "shared" and other.id != requested.id]


def next_rerolls(pack: Pack, made: Assembled, requested: AidRequest, item: int) -> dict[int, int]:
    """Return the aid's `reroll` after one more re-roll of `item`, chosen to change no other item.

    Item 0 is the whole aid. Re-rolling that forgets the re-rolls of single items.
    """
    rerolls = requested.entry.reroll
    first = rerolls.get(item, 0) + 1
    if not item:
        return {0: first}
    # Some counts would draw a row that another item has, so try until only this item changes.
    # If nothing can change it, that count will do, and the pack's notes say why.
    sharing = [requested, *_followers(pack, requested)]
    before = [value for aid in sharing for value in _values(made.rolls[aid.id])]
    for times in range(first, first + _TRIES):
        after = _items_with(pack, requested, rerolls | {item: times})
        pairs = enumerate(zip_longest(before, after), 1)
        if [number for number, (old, new) in pairs if old != new] in ([item], []):
            return rerolls | {item: times}
    return rerolls | {item: first}


def _rerolls_that_fit(pack: Pack, requested: AidRequest) -> dict[int, int]:
    """Return the aid's `reroll` without the items that it has lost by being made smaller."""
    rerolls = requested.entry.reroll
    rolls = _rolls(pack, requested, {0: rerolls.get(0, 0)})
    count = len(rolls.rolled_aid(rolls.requested_aids[requested.id]).items)
    return {item: times for item, times in rerolls.items() if item <= count}


def _as_yaml(rerolls: dict[int, int]) -> str | dict[str, str] | None:
    """Return `rerolls` as the pack writes them, without counts of 0, which it may refuse."""
    rerolls = {item: times for item, times in rerolls.items() if times}
    if list(rerolls) == [0]:
        return str(rerolls[0])
    return {str(item): str(times) for item, times in rerolls.items()} or None


ACTIONS = {"keep": _keep, "release": _release, "reroll": _reroll, "new-seed": _new_seed}
