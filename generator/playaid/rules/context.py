"""What a formula can reach beyond its own names."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, Protocol

from playaid.model.game import Game
from playaid.model.values import Record, Value
from playaid.rules.outcomes import Outcomes

Scope = Mapping[str, Value]


class Call(NamedTuple):
    """A rule with its inputs; for a forecast, a record too."""

    rule: str
    inputs: Record


class Forecast(NamedTuple):
    """What may come of a rule or a record."""

    outcomes: Outcomes  # records of results, each with its weight or its number of plays
    plays: int = 0  # none, if the outcomes are exact


class PackFacts(NamedTuple):
    """What the pack asks for, as the aid that is being made may see it."""

    given: frozenset[str] = frozenset()  # the keys that the pack gives this aid, folded
    inputs_by_make: Mapping[str, Sequence[Record]] = {}  # of all its aids
    steps_of: Callable[[str], Sequence[Record]] = lambda make: ()  # what those of a make rolled
    tag_letters: Callable[[], str] = str  # of this aid


class Context(Protocol):
    """The game, its options and its odds, as a running formula sees them."""

    game: Game
    pack_facts: PackFacts

    def option(self, name: str) -> Value: ...

    def spend(self, work: int) -> None:
        """Raises when the work allowed has run out."""

    def rule_result(self, call: Call) -> Value:
        """The result of a rule that rolls nothing."""

    def odds(self, source: Value) -> list[tuple[Record, Fraction]]:
        """Every outcome of a Call, a table or dice, with its chance."""

    def forecast(self, source: Value, plays: int | None = None) -> Forecast:
        """The outcomes of the same, or of a record: exact if that is quick, or else played."""

    def note_chance(self, source: Value, condition: str, fixed: Scope, chance: Fraction) -> None:
        """Told of each chance worked out, so that a later build can say which have moved."""

    def note_average(self, source: Value, measure: str, fixed: Scope, average: Fraction) -> None:
        """Told of each average, likewise."""


Run = Callable[[Scope, Context], Value]
