"""Chooses the dice for a re-roll, so that it gives something new."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from playaid.model.values import Value
from playaid.rules.plain_values import to_plain
from playaid.rules.rollers import RollPath

_MOST_ROLLS = 20_000  # the most dice to roll in the search for one item's re-roll
_TRIES_FOR_A_NEW_ONE = 12  # after these, going back to an earlier result will do
_MOST_COUNTED = 200  # a higher count is a number picked at random, and not a count of tries


class Trial(NamedTuple):
    """The result of rolling an item at one roll path."""

    result: Hashable
    rolls: int  # how many of its rolls depend on the path


class Reroll(NamedTuple):
    """The roll path chosen for a re-roll, and whether its result differs from the last."""

    path: RollPath
    changed: bool


def comparable(value: Value) -> str:
    """Return text by which two results are compared. Private fields count only if alone."""
    return repr(to_plain(value) or value)


def choose_reroll(
    path: RollPath, times: int, attempt: Callable[[RollPath], Trial], original: Trial
) -> Reroll:
    """Choose the roll path for an item's `times`-th re-roll, so that its result is new.

    `attempt` rolls the item at a path and undoes its draws. Each re-roll has a usual path, which is
    used unless it repeats an earlier result.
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
    """Try paths from `first` on, and return one with its result if that is not in `seen`.

    Failing that, return one that differs from the latest result, or else None.
    """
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
