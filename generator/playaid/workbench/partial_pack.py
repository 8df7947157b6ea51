"""Rolls what can be rolled of a pack that has had problems ever since it was opened.

Its forms list the cards and figures of that part, and its preview shows those pages.
"""

from contextlib import suppress
from typing import Any

from playaid.errors import PlayaidError, WrongCallError
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.problem_places import PackPlaces, PlacedProblem
from playaid.workbench.open_pack import OpenPack

_MOST_ROUNDS = 4  # as leaving one thing out may break another


def roll_what_is_sound(opened: OpenPack) -> None:
    """Leave out whatever has a problem until the rest rolls, unless the pack has rolled before."""
    with opened.lock, suppress(PlayaidError, WrongCallError):
        state = opened.state()
        if opened.last_good or state.is_searched or not isinstance(state.data, dict):
            return
        state.is_searched = True
        draft, problems = PackDraft(opened, state), state.problems
        for _ in range(_MOST_ROUNDS):
            placed = PackPlaces(draft).placed(problems)
            # The last goes first, so that the positions in its list still hold for the others.
            for address in reversed(dict.fromkeys(_left_out(draft, one) for one in placed)):
                if address:
                    draft.put(address, None)
            if not draft.aids:
                return
            draft.data = draft.as_read()
            if not (problems := opened.roll_part(draft.data)):
                return


def _left_out(draft: PackDraft, placed: PlacedProblem) -> tuple[Any, ...]:
    """Return the address of what to leave out. Without its file, an aid would roll other items."""
    is_given = get(draft.data, *placed.address) is not None
    is_enough = is_given and placed.problem.file == str(draft.opened.path)
    return tuple(placed.address[:2] if placed.aid and not is_enough else placed.address)
