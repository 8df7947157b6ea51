"""Drops the changes to things that a map no longer has, as after it is re-rolled."""

from playaid.maps.rolling.changes import UNKNOWN_THING
from playaid.messages import shown
from playaid.model.text.language import ENGLISH
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.problem_places import PackPlaces


def drop_stale_changes(done: PackDraft) -> None:
    """Drop those that the edit which is `done` has made stale, as part of that edit."""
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
