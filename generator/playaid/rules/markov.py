"""Exact odds of where a process ends, when it goes from state to state by chance."""

import math
from collections.abc import Callable
from fractions import Fraction

Moves = dict[int, Fraction]  # each next state, with its chance
_BITS_A_UNIT = 2_000  # of a chance's denominator, past which arithmetic counts as more work


class EndlessError(Exception):
    """No end can be reached from this state."""

    def __init__(self, state: int) -> None:
        self.state = state


def endings(start: int, moves: dict[int, Moves], spend: Callable[[int], None]) -> dict[int, int]:
    """The weight of each state in which it can end, which are those that have no `moves`.

    States are numbered from 0. Each other state is taken out in turn, and whatever
    led to it is led on to where it leads.
    """
    origin = -1
    rows: dict[int, Moves] = {origin: {start: Fraction(1)}, **moves}
    leading_to: dict[int, set[int]] = {state: set() for state in moves}
    for state, row in rows.items():
        for target in row.keys() & moves.keys():
            leading_to[target].add(state)
    for state in _earliest_first(start, moves):
        row = _leaving(state, rows.pop(state))
        sources = leading_to.pop(state) - {state}
        for source in sources:
            into, chance = rows[source], rows[source].pop(state)
            spend(len(row) * (1 + chance.denominator.bit_length() // _BITS_A_UNIT))
            for target, onward in row.items():
                into[target] = into[target] + chance * onward if target in into else chance * onward
        for target in row.keys() & leading_to.keys():
            leading_to[target] = (leading_to[target] - {state}) | sources
    common = math.lcm(*(chance.denominator for chance in rows[origin].values()))
    return {state: int(chance * common) for state, chance in rows[origin].items()}


def _leaving(state: int, row: Moves) -> Moves:
    """Where it goes once it goes anywhere else."""
    if not (staying := row.pop(state, 0)):
        return row
    if not row:
        raise EndlessError(state)
    return {target: chance / (1 - staying) for target, chance in row.items()}


def _earliest_first(start: int, moves: dict[int, Moves]) -> list[int]:
    """Each state before those that it leads to, as far as circles allow.

    In that order a process that never returns costs only one pass over its moves.
    """
    finished: list[int] = []
    seen, trail = {start}, [(start, iter(moves[start]))] if start in moves else []
    while trail:
        for target in trail[-1][1]:
            if target in moves and target not in seen:
                seen.add(target)
                trail.append((target, iter(moves[target])))
                break
        else:
            finished.append(trail.pop()[0])
    return finished[::-1]
