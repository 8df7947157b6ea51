"""Rolling one aid, or one of its items, again."""

from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from playaid.compose.aid_rolls import Rolls
from playaid.errors import PlayaidError
from playaid.model.pack import AidRequest, Pack
from playaid.model.values import Record
from playaid.rules.plain_values import to_plain
from playaid.rules.rule_engine import RuleEngine

_TRIES = 30
_NAMES = ("name", "title", "result")
_LONGEST = 60  # letters of a name in the list


def _rolls(pack: Pack, requested: AidRequest, rerolls: dict[int, int]) -> Rolls:
    """Of the pack, with these as the aid's `reroll`."""
    changed = replace(requested, entry=requested.entry.model_copy(update={"reroll": rerolls}))
    aids = [changed if aid.id == requested.id else aid for aid in pack.requested_aids]
    return Rolls(replace(pack, requested_aids=aids), pack.seed, RuleEngine(pack.game, pack.options))


def _values(rolls: Rolls, aid: str) -> list[Any]:
    return [item.own.value for item in rolls.rolled_aid(rolls.requested_aids[aid]).items.values()]


def _roll(pack: Pack, requested: AidRequest, rerolls: dict[int, int]) -> tuple[Record, list[Any]]:
    rolls = _rolls(pack, requested, rerolls)
    return rolls.of(rolls.requested_aids[requested.id]), _values(rolls, requested.id)


def _sharing_items(pack: Pack, requested: AidRequest, rerolls: dict[int, int]) -> list[Any]:
    """The aid's items, and then those of the aids that may have to give way to it."""
    rolls = _rolls(pack, requested, rerolls)
    items = _values(rolls, requested.id)
    for other in pack.requested_aids if requested.aid.draws != "own" else ():
        if other.aid.draws == "shared" and other.id != requested.id:
            with suppress(PlayaidError):
                items += _values(rolls, other.id)
    return items


def _items(pack: Pack, requested: AidRequest, rerolls: dict[int, int]) -> list[Any]:
    return _roll(pack, requested, rerolls)[1]


def can_reroll(pack: Pack, requested: AidRequest) -> bool:
    """Whether rolling it again could change anything."""
    try:
        first = _roll(pack, requested, {})
        return any(_roll(pack, requested, {0: times}) != first for times in range(1, 4))
    except PlayaidError:
        return True


def item_names(pack: Pack, requested: AidRequest) -> list[str]:
    return [_name(to_plain(item)) for item in _items(pack, requested, requested.entry.reroll)]


def _name(item: Any) -> str:
    """Its name or that of a part; or else its first words, where a row's key is the last resort."""
    fields: list[tuple[str, Any]] = [("", item)]
    for _, value in fields:  # the list grows, so the outermost come first
        fields += value.items() if isinstance(value, dict) else []
    texts = [(key, value) for key, value in fields if value and isinstance(value, str)]
    names = [text for key, text in texts if key in _NAMES]
    words = sorted((text for _, text in texts), key=str.islower)
    name = next(iter(names + words), "")
    return name if len(name) <= _LONGEST else name[: _LONGEST - 1] + "…"


def again(pack: Pack, requested: AidRequest, item: int) -> dict[int, int]:
    """The aid's next `reroll`. Item 0 is the whole aid, which starts afresh."""
    rerolls = requested.entry.reroll
    first = rerolls.get(item, 0) + 1
    if not item:
        return {0: first}
    # A count may take what a later re-roll had drawn. An item that cannot change gets a note.
    before = _sharing_items(pack, requested, rerolls)
    for times in range(first, first + _TRIES):
        after = _sharing_items(pack, requested, rerolls | {item: times})
        pairs = enumerate(zip_longest(before, after), 1)
        if [number for number, (old, new) in pairs if old != new] in ([item], []):
            return rerolls | {item: times}
    return rerolls | {item: first}


def still_there(pack: Pack, requested: AidRequest) -> dict[int, int]:
    """The aid's `reroll`, less the items that it has lost by being made smaller."""
    rerolls = requested.entry.reroll
    count = len(_items(pack, requested, {0: rerolls.get(0, 0)}))
    return {item: times for item, times in rerolls.items() if item <= count}


def as_typed(rerolls: dict[int, int]) -> str | dict[str, str] | None:
    """A count of 0 says nothing, and a pack may refuse it."""
    rerolls = {item: times for item, times in rerolls.items() if times}
    if list(rerolls) == [0]:
        return str(rerolls[0])
    return {str(item): str(times) for item, times in rerolls.items()} or None
