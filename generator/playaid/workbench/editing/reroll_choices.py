"""Rolling one aid, or one of its items, again."""

from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from playaid.compose.aid_rolls import Rolls
from playaid.compose.assembly import Assembled
from playaid.compose.item_rolls import RolledAid
from playaid.errors import PlayaidError
from playaid.model.pack import AidRequest, Pack
from playaid.rules.rule_engine import RuleEngine

_TRIES = 30


def _rolls(pack: Pack, requested: AidRequest, rerolls: dict[int, int]) -> Rolls:
    """Of the pack, with these as the aid's `reroll`."""
    changed = replace(requested, entry=requested.entry.model_copy(update={"reroll": rerolls}))
    aids = [changed if aid.id == requested.id else aid for aid in pack.requested_aids]
    return Rolls(replace(pack, requested_aids=aids), pack.seed, RuleEngine(pack.game, pack.options))


def _values(rolled: RolledAid) -> list[Any]:
    return [item.own.value for item in rolled.items.values()]


def _sharing_items(pack: Pack, requested: AidRequest, rerolls: dict[int, int]) -> list[Any]:
    """The aid's items, and then those of the aids that may have to give way to it."""
    rolls = _rolls(pack, requested, rerolls)
    items = _values(rolls.rolled_aid(rolls.requested_aids[requested.id]))
    for other in _followers(pack, requested):
        with suppress(PlayaidError):
            items += _values(rolls.rolled_aid(other))
    return items


def _followers(pack: Pack, requested: AidRequest) -> list[AidRequest]:
    others = pack.requested_aids if requested.aid.draws != "own" else []
    return [other for other in others if other.aid.draws == "shared" and other.id != requested.id]


def again(pack: Pack, made: Assembled, requested: AidRequest, item: int) -> dict[int, int]:
    """The aid's next `reroll`. Item 0 is the whole aid, which starts afresh."""
    rerolls = requested.entry.reroll
    first = rerolls.get(item, 0) + 1
    if not item:
        return {0: first}
    # A count may take what a later re-roll had drawn. An item that cannot change gets a note.
    sharing = [requested, *_followers(pack, requested)]
    before = [value for aid in sharing for value in _values(made.rolls[aid.id])]
    for times in range(first, first + _TRIES):
        after = _sharing_items(pack, requested, rerolls | {item: times})
        pairs = enumerate(zip_longest(before, after), 1)
        if [number for number, (old, new) in pairs if old != new] in ([item], []):
            return rerolls | {item: times}
    return rerolls | {item: first}


def still_there(pack: Pack, requested: AidRequest) -> dict[int, int]:
    """The aid's `reroll`, less the items that it has lost by being made smaller."""
    rerolls = requested.entry.reroll
    rolls = _rolls(pack, requested, {0: rerolls.get(0, 0)})
    count = len(rolls.rolled_aid(rolls.requested_aids[requested.id]).items)
    return {item: times for item, times in rerolls.items() if item <= count}


def as_typed(rerolls: dict[int, int]) -> str | dict[str, str] | None:
    """A count of 0 says nothing, and a pack may refuse it."""
    rerolls = {item: times for item, times in rerolls.items() if times}
    if list(rerolls) == [0]:
        return str(rerolls[0])
    return {str(item): str(times) for item, times in rerolls.items()} or None
