"""Everything that a running formula can reach besides the names in its scope."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, Protocol

from playaid.model.game import Game
from playaid.model.progress import PlaceState
from playaid.model.values import Record, Value
from playaid.rules.outcomes import Outcomes

Scope = Mapping[str, Value]
ENOUGH_PLAYS = 1_600  # for any chance in a forecast to be within 3 in 100


class Call(NamedTuple):
    """A rule's name with its inputs. For a forecast it may be a record's name."""

    rule: str
    inputs: Record


class Forecast(NamedTuple):
    """The possible results of a rule or a record, either exact or counted over many plays."""

    outcomes: Outcomes  # records of results, each with its weight or its number of plays
    plays: int = 0  # 0 if the outcomes are exact


class PackFacts(NamedTuple):
    """What formulas may ask about the pack, while one of its aids is being made."""

    given: frozenset[str] = frozenset()  # the keys that the pack gives this aid, folded
    inputs_by_make: Mapping[str, Sequence[Record]] = {}  # of all its aids
    steps_of: Callable[[str], Sequence[Record]] = lambda make: ()  # what those of a make rolled
    tag_letters: Callable[[], str] = str  # of this aid
    # What has happened at the places of its maps, by their identities.
    place_states: Callable[[], Mapping[object, PlaceState]] = dict


class Context(Protocol):
    """The game, its options and its odds, as a running formula sees them."""

    game: Game
    pack_facts: PackFacts

    def option(self, name: str) -> Value: ...

    def spend(self, work: int) -> None:
        """Count `work` against the limit, and raise if the limit is passed."""

    def rule_result(self, call: Call) -> Value:
        """Return the result of a rule that rolls nothing."""

    def odds(self, source: Value) -> list[tuple[Record, Fraction]]:
        """Return every outcome of a `Call`, a table or dice, with its chance."""

    def forecast(self, source: Value, plays: int | None = None) -> Forecast:
        """Return the outcomes of a `Call`, a table or dice: exact if quick, else from plays."""

    def note_chance(self, source: Value, condition: str, fixed: Scope, chance: Fraction) -> None:
        """Record a chance that was worked out, so that a later build can say which have moved."""

    def note_average(self, source: Value, measure: str, fixed: Scope, average: Fraction) -> None:
        """Record an average, as `note_chance` records a chance."""


Run = Callable[[Scope, Context], Value]
