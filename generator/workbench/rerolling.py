"""Rolling one aid, or one of its items, again."""

from dataclasses import replace
from typing import Any

from generator.packs.rolling import Rolls
from generator.reading.pack import Order, Pack
from generator.reading.problems import ProblemError
from generator.reading.values import Record
from generator.rules.engine import Engine
from generator.rules.plain import to_plain

_TRIES = 30
_NAMES = ("name", "title", "result")
_LONGEST = 60  # letters of a name in the list


def _roll(pack: Pack, order: Order, rerolls: dict[int, int]) -> tuple[Record, list[Any]]:
    changed = replace(order, entry=order.entry.model_copy(update={"reroll": rerolls}))
    rolls = Rolls(pack, pack.seed, Engine(pack.game, pack.options))
    return rolls.of(changed), rolls.items[order.id]


def _items(pack: Pack, order: Order, rerolls: dict[int, int]) -> list[Any]:
    return _roll(pack, order, rerolls)[1]


def has_luck(pack: Pack, order: Order) -> bool:
    """Whether rolling it again could change anything."""
    try:
        first = _roll(pack, order, {})
        return any(_roll(pack, order, {0: times}) != first for times in range(1, 4))
    except ProblemError:
        return True


def item_names(pack: Pack, order: Order) -> list[str]:
    return [_name(to_plain(item)) for item in _items(pack, order, order.entry.reroll)]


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


def again(pack: Pack, order: Order, item: int) -> dict[int, int]:
    """The aid's next `reroll`. Item 0 is the whole aid, which starts afresh."""
    rerolls = order.entry.reroll
    first = rerolls.get(item, 0) + 1
    if not item:
        return {0: first}
    # A count may take what a later re-roll had drawn. An item that cannot change gets a note.
    before = _items(pack, order, rerolls)
    for times in range(first, first + _TRIES):
        after = _items(pack, order, rerolls | {item: times})
        pairs = enumerate(zip(before, after, strict=True), 1)
        if [number for number, (old, new) in pairs if old != new] in ([item], []):
            return rerolls | {item: times}
    return rerolls | {item: first}


def still_there(pack: Pack, order: Order) -> dict[int, int]:
    """The aid's `reroll`, less the items that it has lost by being made smaller."""
    rerolls = order.entry.reroll
    count = len(_items(pack, order, {0: rerolls.get(0, 0)}))
    return {item: times for item, times in rerolls.items() if item <= count}


def as_typed(rerolls: dict[int, int]) -> str | dict[str, str] | None:
    """A count of 0 says nothing, and a pack may refuse it."""
    rerolls = {item: times for item, times in rerolls.items() if times}
    if list(rerolls) == [0]:
        return str(rerolls[0])
    return {str(item): str(times) for item, times in rerolls.items()} or None
