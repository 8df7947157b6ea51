"""Refuses a pack with too many cards or figures, before the time to roll them is spent."""

from contextlib import suppress

from playaid.errors import PlayaidError, fault
from playaid.model import limits
from playaid.model.aids import Aid
from playaid.model.game import Game
from playaid.model.pack import AidRequest, Pack
from playaid.model.recipes import Recipe, Step
from playaid.rules.formula_errors import FormulaError
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.rule_engine import RuleEngine
from playaid.rules.running.dependencies import names_in, names_read
from playaid.rules.running.interpreter import Interpreter, behaviour_of


def refuse_too_many(pack: Pack, seed: str, engine: RuleEngine) -> None:
    """Raise if the pack would have too many items, judging by its inputs before any roll."""
    interpreter = Interpreter(Seeded(seed), engine)
    total = 0
    for requested in pack.requested_aids:
        counts = [len(value) for value in requested.inputs.values() if isinstance(value, tuple)]
        for step in [s for s in engine.game.item_steps(requested.aid) if s.repeats]:
            # An input that the count is made of is taken to be no more than the count.
            sizes = map(requested.inputs.get, _names_behind(step, requested, engine.game))
            counts += [size for size in sizes if isinstance(size, int)]
            # The count may depend on a roll, or be wrong in a way that rolling will report.
            with suppress(PlayaidError, FormulaError):
                counts.append(len(interpreter.turns(step, requested.inputs, RollPath())))
        total += max(counts, default=0)
        if total > limits.ITEMS:
            raise too_many(requested)


def _names_behind(step: Step, requested: AidRequest, game: Game) -> set[str]:
    """Return the names that the step's `times` reads, directly or through one formula."""
    recipes: list[Aid | Recipe] = [requested.aid, *game.records.values()]
    owners = (owner.steps for owner in recipes)
    beside = next((steps for steps in owners if any(s is step for s in steps.values())), {})
    names = names_in(step.times)
    named = [beside[name] for name in names & beside.keys()]
    return names.union(*(names_read(one) for one in named if behaviour_of(one).formula))


def too_many(requested: AidRequest) -> PlayaidError:
    """Return the error for the aid that takes the pack over its limit of items."""
    return fault(
        requested.id, f"this takes the pack over {limits.ITEMS:,} cards or figures; split it"
    )
