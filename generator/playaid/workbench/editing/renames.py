"""Makes whatever names a thing follow when a change renames it, or takes a place off its map.

The pack's own problems say where the old name is still used, so this knows no key of any aid.
"""

from collections.abc import Collection, Iterable, Iterator

from playaid.blocks.block import of_kind
from playaid.blocks.kinds.map import MapBlock
from playaid.maps.rolling.positions import UNKNOWN_PLACE, position_name
from playaid.mends import Message
from playaid.messages import shown
from playaid.model.text.inline import plain
from playaid.model.values import find_name
from playaid.workbench.editing.edit_request import Edit, seen_from, text_to_save
from playaid.workbench.editing.mending import split_at
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.problem_places import PackPlaces, PlacedProblem, names_in
from playaid.workbench.open_pack import MadeAid

_MOST_ROUNDS = 20  # as an aid reports one use of a name at a time


def follow_names(done: PackDraft, edit: Edit, before: dict[str, MadeAid]) -> None:
    """Mend the uses of names that `edit` has taken away, as part of the change that is `done`."""
    seen, cells = seen_from(edit.seen), dict(_cells_of_places(before))
    typed = {seen.get(tuple(at), ""): text_to_save(text) or "" for at, text in edit.values}
    renamed = {old: new for old, new in typed.items() if old and new}
    earlier = {problem.message for problem in done.state.problems}
    for _ in range(_MOST_ROUNDS if cells or renamed else 0):
        state = done.opened.state()
        if not (problems := [one for one in state.problems if one.message not in earlier]):
            return
        draft = PackDraft(done.opened, state)
        for placed in PackPlaces(draft).placed(problems):
            wrong = Message(placed.problem.message).wrong
            names = cells | renamed if UNKNOWN_PLACE in wrong else renamed
            for old in _names_meant(wrong, names):
                if _replace(draft, placed, old, names[old], typed.values()):
                    user = f"“{draft.title_of(placed.aid)}” named {shown(old)}"
                    where = "" if old in renamed else ", where that was"
                    done.tell(f"{user}, and now names {shown(names[old])}{where}.")
                    break
        draft.save(amend=True)
        if not draft.new:
            return


def _cells_of_places(aids: dict[str, MadeAid]) -> Iterator[tuple[str, str]]:
    """Yield the name and the cell of each place on the aids' maps."""
    sheets = (sheet for aid in aids.values() for sheet in aid.composed.sheets)
    for block in of_kind(MapBlock, (block for sheet in sheets for block in sheet.face.blocks)):
        if land := block.land:
            yield from ((plain(p.name), position_name(p.at, land)) for p in land.places if p.name)


def _replace(
    draft: PackDraft, placed: PlacedProblem, old: str, new: str, typed: Collection[str]
) -> bool:
    """Put `new` in place of `old` in the key or the text at fault, and return whether it was there.

    What has just been `typed` stays, and so does the name of a thing itself.
    """
    if not placed.aid or placed.address[-1] == "name":
        return False
    *outer, key = placed.address
    holder, value = get(draft.data, *outer), get(draft.data, *placed.address)
    if key == old and isinstance(holder, dict) and not find_name(new, holder):
        draft.put(outer, {new if name == old else name: holder[name] for name in holder})
    elif isinstance(value, str) and value not in typed and split_at(old, value)[1:]:
        draft.put(placed.address, new.join(split_at(old, value)))
    else:
        return False
    return True


def _names_meant(wrong: str, names: Iterable[str]) -> list[str]:
    """Return the names that a problem may be about, the longest first.

    Once a name is unknown, a list of places is split at its spaces, so one word of it may be all
    that the problem gives.
    """
    words = names_in(wrong)[:1]
    meant = (name for name in names for word in words if split_at(word, name)[1:])
    return sorted(meant, key=len, reverse=True)
