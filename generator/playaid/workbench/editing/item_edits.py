"""Re-rolls, keeps and releases single cards and figures, or whole aids."""

import secrets
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any, cast

from playaid.compose.assembly import Assembled
from playaid.compose.rolling.aid_rolls import Rolls
from playaid.compose.rolling.item_changes import RolledAid
from playaid.compose.rolling.kept_entries import kept_entries
from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.read.text.text_files import decoded
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.files.write.rewriting import rewrite
from playaid.model.pack import AidRequest, Kept, Pack, kept_path
from playaid.model.pack_file import ItemKey, item_key
from playaid.positions import place_of
from playaid.rules.rule_engine import RuleEngine
from playaid.services import keeping
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.pack_draft import PackDraft, as_list, get, with_value
from playaid.workbench.folder import content_of
from playaid.workbench.open_pack import MadeAid

_TRIES = 30


def _item(draft: PackDraft, edit: Edit, verb: str) -> tuple[MadeAid, int]:
    """Return the aid, and the present number of the item that the page means."""
    good = draft.opened.last_rolled(edit.aid)
    if not (good and draft.state.outline):
        raise WrongCallError(f"Mend the pack's problems before you {verb}.")
    found = good.rolled.who.find(item_key(edit.name or str(edit.number)))
    if len(found) != 1:
        raise WrongCallError("That one is no longer in the aid.")
    return good, found[0]


def _keep(draft: PackDraft, edit: Edit) -> None:
    good, number = _item(draft, edit, "keep anything")
    path, content = kept_path(draft.opened.path), kept_content(draft)
    entries = kept_entries(good.requested, good.rolled, [number], draft.game)
    text, earlier = decoded(content or b""), good.rolled.changes.kept
    save_kept(draft, content, keeping.with_entries(text, path, edit.aid, entries, earlier))


def release(draft: PackDraft, aid: str, kept: Kept | None = None) -> bool:
    """Release one kept item, or else all of the aid. Return whether anything was kept."""
    text = decoded((content := kept_content(draft)) or b"")
    rest = keeping.without_entries(text, kept_path(draft.opened.path), aid, kept)
    if rest != text:
        save_kept(draft, content, rest)
    return rest != text


def kept_content(draft: PackDraft) -> bytes | None:
    """Return the kept file's content, with any change that this edit has made already."""
    path = kept_path(draft.opened.path)
    if not path.resolve().is_relative_to(draft.opened.folder.path):
        raise WrongCallError(f"{path.name} lies outside the workbench's folder.")
    return draft.new.get(path, content_of(path))


def save_kept(draft: PackDraft, read: bytes | None, text: str) -> None:
    """Give the kept file new text. Saving will be refused if it is not still as it was `read`."""
    path = kept_path(draft.opened.path)
    draft.old.setdefault(path, read)
    draft.new[path] = text.encode() or None


def _release(draft: PackDraft, edit: Edit) -> None:
    good = draft.opened.last_rolled(edit.aid)
    found = good.rolled.who.find(item_key(edit.name or str(edit.number))) if good else []
    if good and len(found) == 1 and (kept := good.rolled.changes.kept.get(found[0])):
        release(draft, edit.aid, kept)


def _release_at(draft: PackDraft, edit: Edit) -> None:
    """Release the entry at line `edit.number` of the kept file, or all if there is none there."""
    text, data = decoded((content := kept_content(draft)) or b""), None
    with suppress(PlayaidError):
        data = parse_yaml(text, str(kept_path(draft.opened.path)), Problems())
    entries = enumerate(as_list(get(data, "kept")))
    above = [n for n, entry in entries if place_of(entry).line <= edit.number]
    rest = with_value(data, ["kept", above[-1]], None) if above else None
    save_kept(draft, content, rewrite(text, rest) if get(rest, "kept") else "")


def _new_seed(draft: PackDraft, edit: Edit) -> None:
    draft.put(["seed"], f"s{secrets.token_hex(3)}")


def _reroll(draft: PackDraft, edit: Edit) -> None:
    good, number = _item(draft, edit, "re-roll")
    if number and number in good.rolled.changes.kept:
        raise WrongCallError("That one is kept. Choose “Edit”, and then “Release”, to re-roll it.")
    pack, made = cast(Pack, draft.state.pack), cast(Assembled, draft.state.outline)
    rerolls = next_rerolls(pack, made, good.requested, number)
    draft.put(["aids", edit.aid, "reroll"], _as_yaml(rerolls))


def _rolls(pack: Pack, requested: AidRequest, rerolls: dict[ItemKey, int]) -> Rolls:
    """Return the pack's rolls as they would be with `rerolls` as this aid's `reroll`."""
    changed = replace(requested, entry=requested.entry.model_copy(update={"reroll": rerolls}))
    aids = [changed if aid.id == requested.id else aid for aid in pack.requested_aids]
    return Rolls(replace(pack, requested_aids=aids), pack.seed, RuleEngine(pack.game, pack.options))


def _values(rolled: RolledAid) -> list[Any]:
    return [item.own.value for item in rolled.items.values()]


def _items_with(pack: Pack, requested: AidRequest, rerolls: dict[ItemKey, int]) -> list[Any]:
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


def next_rerolls(
    pack: Pack, made: Assembled, requested: AidRequest, item: int
) -> dict[ItemKey, int]:
    """Return the aid's `reroll` after one more re-roll of `item`, chosen to change no other item.

    Item 0 is the whole aid. Re-rolling that forgets the re-rolls of single items.
    """
    rerolls, who = requested.entry.reroll, made.rolls[requested.id].who
    key = who.key_among(who.rerolled, item)
    first = rerolls.get(key, 0) + 1
    if not item:
        return {0: first}
    # Some counts would draw a row that another item has, so try until only this item changes.
    # If nothing can change it, that count will do, and the pack's notes say why.
    sharing = [requested, *_followers(pack, requested)]
    before = [value for aid in sharing for value in _values(made.rolls[aid.id])]
    for times in range(first, first + _TRIES):
        after = _items_with(pack, requested, rerolls | {key: times})
        pairs = enumerate(zip_longest(before, after), 1)
        if [number for number, (old, new) in pairs if old != new] in ([item], []):
            return rerolls | {key: times}
    return rerolls | {key: first}


def _as_yaml(rerolls: dict[ItemKey, int]) -> str | dict[str, str] | None:
    """Return `rerolls` as the pack writes them, without counts of 0, which it may refuse."""
    rerolls = {item: times for item, times in rerolls.items() if times}
    if list(rerolls) == [0]:
        return str(rerolls[0])
    return {str(item): str(times) for item, times in rerolls.items()} or None


ACTIONS = {
    "keep": _keep,
    "release": _release,
    "release-at": _release_at,
    "reroll": _reroll,
    "new-seed": _new_seed,
}
