"""How often each total and each row comes up. The one module that imports icepool."""

from functools import lru_cache
from itertools import accumulate
from typing import Any

from playaid.messages import shown
from playaid.model.dice import Dice, Term
from playaid.model.tables import Table
from playaid.rules.formula_errors import TooCostlyError

# Each stands for about half a second of icepool's time.
_MOST_PIPS = 2_000  # dice times sides, where dice are summed
_MOST_KEEPING = 5_000_000  # sides squared, times dice squared, times dice kept


@lru_cache(maxsize=256)
def total_weights(dice: Dice) -> list[tuple[int, int]]:
    """Each total, in order, with its number of ways."""
    first = dice.terms[0] if dice.terms else Term(1, 1, 1, factor=0)
    if len(dice.terms) <= 1 and first.number == 1:
        return sorted((first.factor * face + dice.bonus, 1) for face in range(1, first.sides + 1))
    if _too_costly(dice):
        raise TooCostlyError(f"{shown(dice.text)} is too costly for exact odds; use fewer dice")
    total = sum((_die(term) for term in dice.terms[1:]), _die(first))
    return [(outcome + dice.bonus, ways) for outcome, ways in total.items()]


def _too_costly(dice: Dice) -> bool:
    keeping = [term for term in dice.terms if term.kept < term.number]
    spread = 1
    for term in dice.terms:
        pips = term.kept * term.sides
        spread = spread + pips if abs(term.factor) == 1 else spread * pips
    return (
        spread > _MOST_PIPS + 1
        or any(term.sides > 100 for term in keeping)
        or sum((term.sides * term.number) ** 2 * term.kept for term in keeping) > _MOST_KEEPING
    )


def _die(term: Term) -> Any:
    import icepool

    die = icepool.d(term.sides)
    if term.kept == term.number:
        return (term.number @ die) * term.factor
    keep = die.highest if term.highest else die.lowest
    return keep(term.number, term.kept) * term.factor


@lru_cache(maxsize=256)
def row_weights(table: Table) -> list[int]:
    """How likely each row is, as whole numbers."""
    if table.dice is None:
        return [row.weight for row in table.rows]
    weights = [0] * len(table.rows)
    for total, ways in total_weights(table.dice):
        weights[table.row_at(total)] += ways
    return weights


@lru_cache(maxsize=256)
def running_weights(table: Table) -> list[int]:
    return list(accumulate(row_weights(table)))
