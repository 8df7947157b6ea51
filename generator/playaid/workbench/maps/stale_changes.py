"""Drops those of a map's changes that a later edit has outdated."""

from playaid.maps.rolling.changes import UNKNOWN_THING
from playaid.messages import shown
from playaid.model.text.language import ENGLISH
from playaid.model.values import fold
from playaid.workbench.editing.edit_request import Edit, seen_from
from playaid.workbench.editing.pack_draft import PackDraft, as_list, get
from playaid.workbench.editing.problem_places import PackPlaces
from playaid.workbench.maps.pack_maps import maps_of


def drop_overruled_changes(draft: PackDraft, edit: Edit) -> None:
    """Drop any change that would overrule the cell or the secrecy that `edit` types for a place."""
    seen = seen_from(edit.seen)
    for (*row, key), _ in edit.values:
        typed_in, name = edit.at or row, seen.get((*row, "name"))
        if not (name and key in ("at", "hidden") and typed_in[:1] == ["aids"]):
            continue
        for changes in (one.address for one in maps_of(draft, str(typed_in[1]))):
            if typed_in[: len(changes) - 1] != changes[:-1]:
                continue
            if key == "at":
                draft.put([*changes, "move", name], None)
            for verb in ("hide", "show") if key == "hidden" else ():
                names = as_list(get(draft.data, *changes, verb))
                draft.put([*changes, verb], [n for n in names if fold(n) != fold(name)] or None)


def drop_stale_changes(done: PackDraft) -> None:
    """Drop the changes to things that the edit which is `done` took off a map, as part of it."""
    state, earlier = done.opened.state(), {problem.message for problem in done.state.problems}
    stale = [p for p in state.problems if UNKNOWN_THING in p.message and p.message not in earlier]
    if not stale:
        return
    draft, dropped = PackDraft(done.opened, state), set()
    # The last goes first, so that the positions in its list still hold for the others.
    for at in reversed([placed.address for placed in PackPlaces(draft).placed(stale)]):
        dropped.add(shown(at[-1] if at[-2] == "move" else get(draft.data, *at)))
        draft.put(at, None)
    draft.save(amend=True)
    names = ENGLISH.listed(sorted(dropped))
    done.tell(f"The map no longer has {names}, so your changes there are gone.")
