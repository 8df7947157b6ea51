"""The `map` step, which rolls whatever a map leaves open and gives the whole map as a record."""

from functools import cache, partial
from typing import ClassVar

from pydantic import Field

import playaid.rules.steps  # noqa: F401  # so that the common kinds of step are listed first
from playaid.errors import Problems
from playaid.maps.model.spec import ChangesSource, MapSource
from playaid.maps.rolling.records import changes_of, map_key, map_record, spec_with
from playaid.model.game import Game
from playaid.model.rolls.dice import require_dice
from playaid.model.source_text import Formula
from playaid.model.validation import Words
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind


class MapStep(StepKind, kind="map"):
    """Rolls the ground, places, rivers and roads that a map leaves open."""

    lasts: ClassVar[bool] = True

    map: MapSource
    """A map's keys, or a formula that gives a map. Whatever it leaves open is rolled."""
    with_: dict[Words, Formula] = Field({}, alias="with")
    """Keys of the map, each replaced by a formula's value unless that comes to nothing."""
    changes: ChangesSource | None = None
    """Changes by hand, or a formula that gives them. Make them in a step of their own, whose `map`
    names an earlier step, so that they apply to a kept map too and the workbench can make them."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        from playaid.maps.rolling.changes import with_changes
        from playaid.maps.rolling.reading import read_map

        game, value_of = interpreter.context.game, partial(interpreter.value, scope=scope)
        spec = spec_with(self.map, self.with_, value_of)
        land = read_map(spec, game, cache(partial(_seed, interpreter, path)))
        if self.changes:
            land = with_changes(land, spec, changes_of(self.changes, value_of), game)
        interpreter.context.spend(len(land.ground))
        return sure(map_record(land))

    def check(self, game: Game, problems: Problems) -> None:
        for key in self.with_:
            map_key(key)


def _seed(interpreter: Interpreter, path: RollPath) -> str:
    """Return a seed for all of a map's rolls, made from the pack's dice at this path."""
    if interpreter.roller.exact:
        raise FormulaError("a rolled map has no exact odds; roll it in a record or an aid")
    die = require_dice("d100")
    return " ".join(str(interpreter.roller.roll(die, path.below(n))[0][0]) for n in range(6))
