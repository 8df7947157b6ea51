"""Chooses the roll for a `reroll`, so that the result differs from what it replaces."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from playaid.model.values import Value
from playaid.rules.plain_values import to_plain
from playaid.rules.rollers import RollPath

_MOST_ROLLS = 20_000  # of dice, in the search for one item's re-roll
_TRIES_FOR_A_NEW_ONE = 12  # after these, going back to an earlier result will do
_MOST_COUNTED = 200  # a higher count is a number picked at random, and not a count of tries


class Trial(NamedTuple):
    """What came of rolling an item at one path."""

    result: Hashable
    rolls: int  # how many of its rolls hang on the path


class Reroll(NamedTuple):
    path: RollPath
    changed: bool


def as_seen(value: Value) -> str:
    """For telling results apart. An author's workings count only where there is nothing else."""
    return repr(to_plain(value) or value)


def choose_reroll(
    path: RollPath, times: int, attempt: Callable[[RollPath], Trial], original: Trial
) -> Reroll:
    """The path for the item's `times`-th re-roll. `attempt` rolls it and leaves no trace.

    Each re-roll has a first choice of path, which stands unless it repeats an earlier result.
    """
    seen = [original.result]
    # An item of many rolls all but never repeats, so its earlier re-rolls need not be made.
    step_by_step = times <= _MOST_COUNTED and times * original.rolls <= _MOST_ROLLS
    for number in range(1, times + 1) if step_by_step else [times]:
        if (found := _differing(_nth(path, number), seen, attempt)) is None:
            return Reroll(_nth(path, times), changed=False)
        chosen, result = found
        seen.append(result)
    return Reroll(chosen, changed=True)


def _nth(path: RollPath, number: int) -> RollPath:
    return path._replace(text=f"{path.text}~{number}")


def _differing(
    first: RollPath, seen: list[Hashable], attempt: Callable[[RollPath], Trial]
) -> tuple[RollPath, Hashable] | None:
    """A result that has not been seen, or else one that is not the latest."""
    earlier: tuple[RollPath, Hashable] | None = None
    tries = rolls = 0
    while rolls <= _MOST_ROLLS and not (earlier and tries >= _TRIES_FOR_A_NEW_ONE):
        path = _nth(first, tries) if tries else first
        trial = attempt(path)
        if trial.result not in seen:
            return path, trial.result
        if trial.result != seen[-1]:
            earlier = earlier or (path, trial.result)
        if not trial.rolls:
            break
        tries, rolls = tries + 1, rolls + trial.rolls + 5
    return earlier
