"""Works out how often each total and each row comes up.

This is the one module that uses icepool.
"""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from operator import add
from typing import Any

from playaid.messages import shown
from playaid.model.rolls.dice import Dice, Term
from playaid.model.tables import CERTAIN, Table
from playaid.rules.formula_errors import TooCostlyError
from playaid.rules.outcomes import folded, merged

# Each stands for about half a second of icepool's time.
_MOST_PIPS = 2_000  # dice times sides, where dice are summed
_MOST_KEEPING = 25_000_000  # sides squared, times dice squared, times dice kept
_FEW = 60  # pips, which are quicker to add up than icepool is to import


@lru_cache(maxsize=256)
def total_weights(dice: Dice) -> list[tuple[int, int]]:
    """Return each total of the dice, in order, with its number of ways."""
    first = dice.terms[0] if dice.terms else Term(1, 1, 1, factor=0)
    are_few = first.is_plain and first.kept == first.number and 0 < first.kept * first.sides <= _FEW
    if len(dice.terms) <= 1 and (first.number == 1 or are_few):
        die = merged([(first.worth([face]), ways) for face, ways in first.die_weights().items()])
        totals = folded([die] * first.number, add, lambda work: None) or []
        return sorted((total + dice.bonus, ways) for total, ways in totals)
    if _too_costly(dice):
        raise TooCostlyError(f"{shown(dice.text)} is too costly for exact odds; use fewer dice")
    total = sum((_die(term) for term in dice.terms[1:]), _die(first))
    return [(outcome + dice.bonus, ways) for outcome, ways in total.items()]


def _too_costly(dice: Dice) -> bool:
    keeping = [term for term in dice.terms if term.kept < term.number]
    spread = 1
    for term in dice.terms:
        pips = term.kept * (_reach(term) if term.counted is None else 1)
        spread = spread + pips if abs(term.factor) == 1 else spread * pips
    return (
        spread > _MOST_PIPS * (2 if any(term.explosions for term in dice.terms) else 1) + 1
        or any(term.sides > 100 for term in keeping)
        or sum((_reach(term) * term.number) ** 2 * term.kept for term in keeping) > _MOST_KEEPING
    )


def _reach(term: Term) -> int:
    """Return the most that one die of the term can come to."""
    return term.sides * (1 + term.explosions)


def _die(term: Term) -> Any:
    import icepool

    die = icepool.Die(term.die_weights())
    if term.kept == term.number:
        scored = die if term.counted is None else die.map(term.counted.count, star=False)
        return (term.number @ scored) * term.factor
    pool = die.pool(term.number)
    kept = pool.highest(term.kept) if term.highest else pool.lowest(term.kept)
    total = kept.sum() if term.counted is None else kept.keep_outcomes(set(term.counted)).size()
    return total * term.factor


def pool_weights(weights: list[int], size: int) -> list[tuple[tuple[int, ...], int]]:
    """Return each way for `size` like dice to fall, as sorted indexes into `weights`, with its
    weight.
    """
    import icepool

    return list(icepool.Die(dict(enumerate(weights))).pool(size).expand().items())


def hand_weights(counts: list[int], size: int) -> list[tuple[tuple[int, ...], int]]:
    """Like `pool_weights`, for a hand from a deck that has `counts` cards of each kind."""
    import icepool

    return list(icepool.Deck(dict(enumerate(counts))).deal(size).expand().items())


@lru_cache(maxsize=256)
def row_weights(table: Table, modifier: int = 0) -> list[int]:
    """Return how likely each row is, as whole numbers, with `modifier` added to the dice."""
    if table.dice is None:
        return [row.weight for row in table.rows]
    weights = [0] * len(table.rows)
    for total, ways in total_weights(table.dice):
        weights[table.row_at(total + modifier)] += ways
    return weights


def row_chances(table: Table, modifier: int = 0) -> list[Fraction]:
    weights = row_weights(table, modifier)
    total = CERTAIN if table.spec.chances else sum(weights)
    return [Fraction(weight, total) for weight in weights]


@lru_cache(maxsize=256)
def running_weights(table: Table) -> list[int]:
    """Return the running total of the rows' weights, as `Roller.pick` takes it."""
    return list(accumulate(row_weights(table)))
