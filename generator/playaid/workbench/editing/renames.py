"""Makes whatever names a thing follow when a change renames it, or takes a place off its map.

The pack's own problems say where the old name is still used, so this knows no key of any aid.
"""

from collections.abc import Iterable, Iterator

from playaid.blocks.block import of_kind
from playaid.blocks.kinds.map import MapBlock
from playaid.errors import Problem
from playaid.maps.rolling.positions import position_name
from playaid.mends import Message
from playaid.messages import shown
from playaid.model.text.inline import plain
from playaid.model.values import find_name
from playaid.workbench.editing.edit_request import Edit, seen_from, text_to_save
from playaid.workbench.editing.mending import split_at
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.problem_places import PackPlaces, names_in
from playaid.workbench.open_pack import MadeAid, OpenPack

_MOST_ROUNDS = 20  # as an aid reports one use of a name at a time


def follow_names(opened: OpenPack, edit: Edit, before: dict[str, MadeAid]) -> list[str]:
    """Mend the uses of names that `edit` has taken away, as part of it. Return what to tell."""
    seen, notices = seen_from(edit.seen), []
    typed = {seen.get(tuple(at), ""): text_to_save(text) or "" for at, text in edit.values}
    renamed = {old: new for old, new in typed.items() if old and new}
    names = dict(_cells_of_places(before)) | renamed
    for _ in range(_MOST_ROUNDS if names else 0):
        if not (state := opened.state()).problems:
            break
        draft = PackDraft(opened, state)
        for old, aid_id in _replace(draft, names, set(typed.values())):
            user = f"“{draft.title_of(aid_id)}” named {shown(old)}"
            why = "" if old in renamed else ", where that was"
            notices.append(f"{user}, and now names {shown(names[old])}{why}.")
        draft.save(amend=True)
        if not draft.new:
            break
    return [*dict.fromkeys(notices)]


def _cells_of_places(aids: dict[str, MadeAid]) -> Iterator[tuple[str, str]]:
    """Yield the name and the cell of each place on the aids' maps."""
    sheets = (sheet for aid in aids.values() for sheet in aid.composed.sheets)
    for block in of_kind(MapBlock, (block for sheet in sheets for block in sheet.face.blocks)):
        if land := block.land:
            yield from ((plain(p.name), position_name(p.at, land)) for p in land.places if p.name)


def _replace(draft: PackDraft, names: dict[str, str], typed: set[str]) -> Iterator[tuple[str, str]]:
    """Replace each of the old `names` that a problem lies in, and yield it with the id of its aid.

    What has just been `typed` stays, and so does the name of a thing itself.
    """
    for placed in PackPlaces(draft).placed(draft.state.problems):
        address, value = placed.address, get(draft.data, *placed.address)
        if not placed.aid or address[-1] == "name":
            continue
        holder = get(draft.data, *address[:-1])
        for old in _names_meant(placed.problem, names):
            if address[-1] == old and not find_name(names[old], holder):
                draft.put(address[:-1], {names[old] if k == old else k: holder[k] for k in holder})
            elif isinstance(value, str) and value not in typed and split_at(old, value)[1:]:
                draft.put(address, names[old].join(split_at(old, value)))
            else:
                continue
            yield old, placed.aid
            break


def _names_meant(problem: Problem, names: Iterable[str]) -> list[str]:
    """Return the names that a problem may be about, the longest first.

    Once a name is unknown, a list of places is split at its spaces, so one word of it may be all
    that the problem gives.
    """
    words = names_in(Message(problem.message).wrong)[:1]
    meant = (name for name in names for word in words if split_at(word, name)[1:])
    return sorted(meant, key=len, reverse=True)
