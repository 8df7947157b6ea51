"""One table, rule or record, asked for by name: `playaid roll` and `playaid odds`."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from playaid.errors import Problems, WrongCallError
from playaid.loaders.input_binder import InputBinder
from playaid.messages import shown
from playaid.model.domains import describe
from playaid.model.game import Game
from playaid.model.recipes import Recipe, Rule
from playaid.model.tables import Table
from playaid.model.values import Record, Value, find_name, fold
from playaid.positions import NOWHERE
from playaid.rules.context import Call
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.plain_values import by_result
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.rule_engine import RuleEngine
from playaid.services.loading import named_game, open_game


@dataclass(frozen=True)
class Query:
    name: str
    thing: Table | Recipe
    inputs: Record
    engine: RuleEngine

    def roll(self, seed: str, number: int) -> Record:
        path = RollPath(f"{fold(self.name)}/{number}")
        return self.engine.roll(self.thing, self.inputs, Seeded(seed), path)

    def odds(self) -> dict[str, dict[Value, Fraction]]:
        thing = self.thing
        if not isinstance(thing, Table | Rule):
            raise WrongCallError(
                f"{shown(self.name)} is a record, which has no exact odds; roll it"
            )
        try:
            source = thing if isinstance(thing, Table) else Call(self.name, self.inputs)
            return by_result(self.engine.odds(source))
        except FormulaError as error:
            raise placed(error, thing.spec if isinstance(thing, Table) else thing) from None


def find_query(full_name: str, given: dict[str, str], table_files: list[Path]) -> Query:
    """`full_name` is GAME/NAME, or a bare name from the table files."""
    game_name, _, name = full_name.rpartition("/")
    if not game_name and not table_files:
        raise WrongCallError(
            f"write GAME/{name}, or name your file with --tables; `playaid list` shows the games"
        )
    folder = named_game(game_name) if game_name else None
    return make_query(open_game(folder, table_files), name, given)


def make_query(game: Game, name: str, given: Mapping[str, object]) -> Query:
    """`given` holds inputs, and may hold the game's options."""
    problems = Problems()
    binder = InputBinder(game, problems)
    with problems.gather():
        thing = game.rollable(name)
        declared = {} if isinstance(thing, Table) else thing.inputs
        options = [k for k in given if find_name(k, game.options) and not find_name(k, declared)]
        chosen = binder.options({key: given[key] for key in options}, NOWHERE)
        rest = {key: value for key, value in given.items() if key not in options}
        inputs = binder.bind(declared, rest, NOWHERE, game.options)
        for key, one in declared.items() if isinstance(thing, Rule) else []:
            if one.default is None and not given.get(find_name(key, given) or ""):
                problems.add(NOWHERE, f"{name} needs {key}=VALUE ({describe(one, game)})")
    if problems:
        raise WrongCallError("\n".join(problem.message for problem in problems))
    return Query(name, thing, inputs, RuleEngine(game, chosen))
