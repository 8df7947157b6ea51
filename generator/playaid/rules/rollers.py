"""The kinds of dice (seeded, streamed, exact and scripted), and the paths that name rolls."""

import hashlib
import math
import random
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple, Protocol

from playaid.model.rolls.dice import Dice, Term
from playaid.rules.distributions import total_weights
from playaid.rules.formula_errors import FormulaError
from playaid.rules.outcomes import Outcomes, sure

_BYTES_PER_DIE = 8
_FEW_THROWS = 2_000


class RollPath(NamedTuple):
    """The name of one roll. With the seed it alone decides the roll, so no roll shifts another."""

    text: str = ""
    batch: str = ""  # the path of the innermost repeated step
    steady: bool = False  # the same under every seed

    def below(self, name: object) -> "RollPath":
        # Every step asks for one, and this takes half the time of the usual call.
        return tuple.__new__(RollPath, (f"{self.text}/{name}", self.batch, self.steady))


@lru_cache(maxsize=512)
def turn_paths(path: RollPath, keys: Sequence[object]) -> Sequence[RollPath]:
    """Return the path of each turn of the repeated step at `path`."""
    return [RollPath(f"{path.text}/{key}", path.text, path.steady) for key in keys]


class Roller(Protocol):
    """A source of rolls: seeded, scripted, or exact, which gives every outcome."""

    exact: bool

    def roll(self, dice: Dice, path: RollPath, plus: int = 0) -> Outcomes:
        """Return the dice's total with `plus` added, or for exact dice every such total."""

    def pick(self, running: list[int], path: RollPath) -> Outcomes:
        """Return the index of one item, given the running total of the items' weights."""


class Seeded:
    """Every roll is a hash of the seed and its path. Changing this changes every stored pack."""

    exact = False

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.rolls = 0  # made so far, not counting the steady ones

    def _random_bytes(self, path: RollPath, size: int) -> bytes:
        self.rolls += not path.steady
        seed = "" if path.steady else self.seed
        return hashlib.shake_256(f"{seed}\0{path.text}".encode(errors="replace")).digest(size)

    def roll(self, dice: Dice, path: RollPath, plus: int = 0) -> Outcomes:
        data = self._random_bytes(path, _BYTES_PER_DIE * sum(term.number for term in dice.terms))
        starts = range(0, len(data), _BYTES_PER_DIE)
        numbers = (int.from_bytes(data[start : start + _BYTES_PER_DIE]) for start in starts)
        total = dice.bonus + plus
        for place, term in enumerate(dice.terms):
            faces = [term.faces[next(numbers) % term.sides] for _ in range(term.number)]
            if not term.is_plain:
                # Further throws have paths of their own, so the first ones are those of plain dice.
                each = enumerate(faces)
                faces = [self._die(term, face, path.below(f"{place}.{n}")) for n, face in each]
            total += term.worth(faces)
        return sure(total)

    def _die(self, term: Term, face: int, path: RollPath) -> int:
        """Return what a die that first shows `face` comes to, after its re-rolls and explosions."""
        total = 0
        for throw in range(1 + term.explosions):
            if throw:
                face = self._one_of(term.faces, path.below(throw))
            if face in term.rerolled:
                allowed = [one for one in term.faces if term.once or one not in term.rerolled]
                face = self._one_of(allowed, path.below(f"{throw}again"))
            total += face
            if face != term.faces[-1]:
                break
        return total

    def _one_of(self, faces: Sequence[int], path: RollPath) -> int:
        return faces[int.from_bytes(self._random_bytes(path, _BYTES_PER_DIE)) % len(faces)]

    def pick(self, running: list[int], path: RollPath) -> Outcomes:
        data = self._random_bytes(path, _BYTES_PER_DIE + (running[-1].bit_length() + 7) // 8)
        return sure(bisect_right(running, int.from_bytes(data) % running[-1]))


class Streamed(Seeded):
    """Takes its rolls in turn from one fixed stream, which is quicker than hashing paths."""

    def __init__(self) -> None:
        super().__init__("")
        self._stream = random.Random(0)

    def _random_bytes(self, path: RollPath, size: int) -> bytes:
        return super()._random_bytes(path, size) if path.steady else self._stream.randbytes(size)

    def roll(self, dice: Dice, path: RollPath, plus: int = 0) -> Outcomes:
        if path.steady or not (throws := _every_throw(dice)):
            return super().roll(dice, path, plus)
        return [(throws[int(self._stream.random() * len(throws))] + plus, 1)]


@lru_cache(maxsize=256)
def _every_throw(dice: Dice) -> list[int]:
    """Return the total of each equally likely throw of a few plain dice, and none for others."""
    ways = math.prod(max(2, term.sides) ** term.number for term in dice.terms)
    if ways > _FEW_THROWS or not all(term.is_plain for term in dice.terms):
        return []
    worths = [
        [term.worth([*faces]) for faces in product(term.faces, repeat=term.number)]
        for term in dice.terms
    ]
    return [dice.bonus + sum(each) for each in product(*worths)]


class Exact:
    """Gives every possible roll with its weight, for exact odds."""

    exact = True

    def roll(self, dice: Dice, path: RollPath, plus: int = 0) -> Outcomes:
        return [(total + plus, weight) for total, weight in total_weights(dice)]

    def pick(self, running: list[int], path: RollPath) -> Outcomes:
        steps = enumerate(pairwise([0, *running]))
        return [(index, after - before) for index, (before, after) in steps if after > before]


class Scripted:
    """Gives a worked example's totals in order; for a table without dice, the row's number."""

    exact = False

    def __init__(self, rolls: list[int]) -> None:
        self.left = list(reversed(rolls))

    def _next(self, what: str) -> int:
        if not self.left:
            raise FormulaError(f"the example's rolls run out before {what}; add one")
        return self.left.pop()

    def roll(self, dice: Dice, path: RollPath, plus: int = 0) -> Outcomes:
        total = self._next(dice.text)
        if total not in dice.totals():
            raise FormulaError(f"the example rolls {total}, which {dice.text} cannot")
        return sure(total + plus)

    def pick(self, running: list[int], path: RollPath) -> Outcomes:
        number = self._next("a pick from a list")
        if not 1 <= number <= len(running):
            raise FormulaError(f"the example picks row {number} of {len(running)}")
        return sure(number - 1)
