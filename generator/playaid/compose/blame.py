"""Finds the edit or the kept item that makes an aid fail somewhere in its game's files."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from playaid.errors import PlayaidError, Problem
from playaid.mends import framed
from playaid.messages import shown
from playaid.model.pack import AidRequest, Pack
from playaid.positions import Place, place_of

_MOST_SUSPECTS = 30  # each costs a roll of the whole aid


def blamed(
    problem: Problem, pack: Pack, requested: AidRequest, compose: Callable[[Pack], object]
) -> Problem | None:
    """The problem, placed at the one change without which `compose` works, if there is one."""
    if problem.file == str(pack.path):
        return None
    for place, what, without in islice(_suspects(requested), _MOST_SUSPECTS):
        with suppress(PlayaidError):
            compose(with_request(pack, without))
            return Problem(place, framed(f"{what}: ", problem.message))
    return None


def with_request(pack: Pack, changed: AidRequest) -> Pack:
    """Return a copy of the pack in which `changed` replaces the aid of the same id."""
    aids = [changed if aid.id == changed.id else aid for aid in pack.requested_aids]
    return replace(pack, requested_aids=aids)


def _suspects(requested: AidRequest) -> Iterator[tuple[Place, str, AidRequest]]:
    """Each change, with the request as it would be without it."""
    edits = requested.entry.edit
    for number, fields in edits.items():
        for name in fields:
            rest = edits | {number: {key: data for key, data in fields.items() if key != name}}
            without = replace(requested, entry=requested.entry.model_copy(update={"edit": rest}))
            yield place_of(name), f"{shown(name)} cannot take this value", without
    for number, kept in requested.kept.items():
        others = {n: one for n, one in requested.kept.items() if n != number}
        what = "this entry does not fit the game; mend it or delete it"
        yield kept.place, what, replace(requested, kept=others)
