"""`repeat: {NAME: FORMULA}`: rounds that carry a state, until a condition holds."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import Self

from pydantic import model_validator

from playaid.errors import Problems
from playaid.mends import Example, Message
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.recipes import Step
from playaid.model.source_text import NO_FORMULA, Formula
from playaid.model.validation import Words
from playaid.model.values import Record, Value, identities
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError, TooCostlyError
from playaid.rules.formulas.costs import within_size
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.plain_values import key_text
from playaid.rules.rollers import RollPath
from playaid.rules.running.dependencies import TAKEN, names_in, names_read
from playaid.rules.running.draws import Drawn
from playaid.rules.running.interpreter import Interpreter, StepKind
from playaid.rules.steps.nested_step import NestedStep
from playaid.rules.steps.value_step import ValueStep

_MOST_STATES = 10_000  # for exact odds
_MOST_ROUNDS = 10_000  # when rolling
_State = tuple[Value, ...]  # in the order of `repeat`

Moves = dict[int, Fraction]  # each next state, with its chance
_BITS_A_UNIT = 2_000  # of a chance's denominator, past which arithmetic counts as more work


class RepeatStep(StepKind, kind="repeat"):
    """Plays rounds until a condition holds, and gives the state at the end as a record."""

    repeat: dict[Words, Formula]
    """The loop's state: each name with its first value. The step gives the last state."""
    until: Formula = NO_FORMULA
    """Ends the loop once it holds. It is tested before each round."""
    steps: dict[Words, Step] = {}
    """The steps of one round, which see the state."""
    next: dict[Words, Formula] = {}
    """The state after a round, worked out from the state before it. A name that is left out keeps
    its value."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not (self.repeat and self.until and self.next):
            example = Example("{repeat: {hp: 10}, until: hp <= 0, next: {hp: hp - damage}}")
            raise ValueError(Message("this step needs a state, an end and a change", example))
        return self

    def names_for(self, key: str) -> set[str]:
        if key == "next":
            return {*self.repeat, *self.steps}
        return set(self.repeat) if key in ("until", "steps") else set()

    def result_names(self, game: Game) -> list[str]:
        return list(self.repeat)

    def check(self, game: Game, problems: Problems) -> None:
        for name in self.next:
            if name not in self.repeat:
                mend = suggestion(name, self.repeat)
                problems.add(name, f"{shown(name)} is not in the state under `repeat`", mend)
        for name in self.steps:
            if name in self.repeat:
                problems.add(name, f"{shown(name)} is in the state; set it under `next`")
        if not names_in(self.until) & self.next.keys():
            problems.add(self.until, "`until` reads nothing that `next` changes, so it never comes")

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        state = tuple(interpreter.value(formula, scope) for formula in self.repeat.values())
        if interpreter.roller.exact:
            return self._endings(interpreter, scope, state)
        for number in range(1, _MOST_ROUNDS + 1):
            if interpreter.value(self.until, seen := self._seen(scope, state)):
                return sure(self._record(state))
            name = f"round{number}"
            rolled = interpreter.named_step(name, self._round, seen, path.below(name))[0][0]
            state = self._after(interpreter, {**seen, **rolled})
            within_size(state)
        raise FormulaError(
            f"`until` has not come after {_MOST_ROUNDS:,} rounds, at {self._words(state)}; "
            "see that `next` leads to it"
        )

    @cached_property
    def _round(self) -> Step:
        return NestedStep.model_construct(steps=self.steps)

    @cached_property
    def _next_formulas(self) -> list[Formula]:
        return [self.next.get(name) or Formula(name) for name in self.repeat]

    @cached_property
    def _next_steps(self) -> list[Step]:
        return [ValueStep.model_construct(value=formula) for formula in self._next_formulas]

    def _seen(self, scope: Scope, state: _State) -> Scope:
        return {**scope, **self._record(state)}

    def _record(self, state: _State) -> Record:
        return Record(zip(self.repeat, state, strict=False))

    def _after(self, interpreter: Interpreter, scope: Scope) -> _State:
        return tuple([interpreter.value(formula, scope) for formula in self._next_formulas])

    def _words(self, state: _State) -> str:
        return shown(", ".join(f"{k}: {key_text(v)}" for k, v in self._record(state).items()))

    def _endings(self, interpreter: Interpreter, scope: Scope, first: _State) -> Outcomes:
        """Find every state that can be reached, and return the chance of ending in each.

        What has been drawn is part of the state, and comes last in it.
        """
        first = (*first, scope.get(TAKEN))
        states, numbers = [first], {identities(first): 0}
        moves: dict[int, Moves] = {}
        kept = {TAKEN}.union(*map(names_in, self._next_formulas))
        interpreter.plan(self.steps, set(), *self._next_steps)
        for number, state in enumerate(states):  # the list grows as it is read
            seen = {**self._seen(scope, state), TAKEN: state[-1]}
            if interpreter.value(self.until, seen):
                continue
            weights: dict[int, int] = {}
            for rolled, weight in interpreter.steps(self.steps, sure(seen), kept, RollPath()):
                after = (*self._after(interpreter, rolled), rolled[TAKEN])
                if (target := numbers.setdefault(identities(after), len(states))) == len(states):
                    within_size(after)
                    states.append(after)
                weights[target] = weights.get(target, 0) + weight
            if len(states) > _MOST_STATES:
                raise TooCostlyError(
                    f"this has over {_MOST_STATES:,} states, such as {self._words(states[-1])}; "
                    "if a number grows without limit, end the loop at some most, in `until`"
                )
            total = sum(weights.values())
            moves[number] = {target: Fraction(n, total) for target, n in weights.items()}
        try:
            ends = endings(0, moves, interpreter.context.spend)
        except EndlessError as error:
            stuck = self._words(states[error.state])
            raise FormulaError(f"this may never end: from {stuck}, `until` cannot come") from None
        ended = [(state, ends[n]) for n, state in enumerate(states) if n in ends]
        if TAKEN in names_read(self):
            return [(Drawn(self._record(state), state[-1]), weight) for state, weight in ended]
        return [(self._record(state), weight) for state, weight in ended]


class EndlessError(Exception):
    """No end can be reached from this state."""

    def __init__(self, state: int) -> None:
        self.state = state


def endings(start: int, moves: dict[int, Moves], spend: Callable[[int], None]) -> dict[int, int]:
    """Solve a Markov chain: return the weight of ending in each state that has no `moves`.

    States are numbered from 0. Each state with moves is removed in turn, and whatever led to it is
    led on to where it leads.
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
    """Return a state's moves without the one to itself, scaled so that they add up to 1."""
    if not (staying := row.pop(state, 0)):
        return row
    if not row:
        raise EndlessError(state)
    return {target: chance / (1 - staying) for target, chance in row.items()}


def _earliest_first(start: int, moves: dict[int, Moves]) -> list[int]:
    """Return the states with each before those that it leads to, as far as loops allow.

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
