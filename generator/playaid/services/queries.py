"""Rolls one table, rule or record by name, or gives its odds or its forecast."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from playaid.errors import Problems, WrongCallError, fault
from playaid.files.read.game_loader import built_in_games, load_rules
from playaid.files.read.input_binder import InputBinder
from playaid.mends import Advice, Example
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.recipes import Recipe, Rule
from playaid.model.rolls.dice import DiceError, is_dice, require_dice, why_not_dice
from playaid.model.rolls.ranges import listed
from playaid.model.source_text import Template
from playaid.model.tables import Table
from playaid.model.values import Record, Value, find_name, fold
from playaid.positions import NOWHERE
from playaid.rules.context import ENOUGH_PLAYS, Call
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.odds_functions import chance_figure, figures, is_quantity
from playaid.rules.outcomes import Outcomes
from playaid.rules.plain_values import by_result, key_text
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.rule_engine import RuleEngine
from playaid.rules.steps.roll_step import RollStep
from playaid.services.disk_store import DiskStore
from playaid.services.finding_packs import named_game

_MODIFIER, _COLUMN = "modifier", "column"


@dataclass(frozen=True)
class Query:
    """A table, rule or record with its inputs, ready to roll or to give odds."""

    name: str
    thing: Table | Recipe
    inputs: Record
    engine: RuleEngine
    modifier: int = 0  # added to a table's dice
    column: str = ""  # the only one of a table's columns to give

    def roll(self, seed: str, number: int) -> Record:
        path = RollPath(f"{fold(self.name)}/{number}")
        results = self.engine.roll(self.thing, self.inputs, Seeded(seed), path, self.modifier)
        return Record({self.column: results[self.column]}) if self.column else results

    def odds(self) -> dict[str, dict[Value, Fraction]]:
        thing = self.thing
        dice = _names_dice(self.name, self.engine.game)
        if not (dice or isinstance(thing, Table | Rule)):
            raise WrongCallError(
                f"{shown(self.name)} is a record, which has no exact odds; roll it"
            )
        try:
            call = self.name if dice else Call(self.name, self.inputs)
            source = thing if isinstance(thing, Table) else call
            odds = by_result(self.engine.odds(source, self.modifier))
            return {self.column: odds[self.column]} if self.column else odds
        except FormulaError as error:
            raise placed(error, thing.spec if isinstance(thing, Table) else thing) from None


def find_query(full_name: str, given: dict[str, str], table_files: list[Path]) -> Query:
    """Make the query that a command names: GAME/NAME, a name in `table_files`, or dice."""
    game_name, _, name = full_name.rpartition("/")
    if is_dice(game_name) and not Path(game_name).is_dir():
        game_name, name = "", full_name
    if not (game_name or table_files or is_dice(name)):
        raise WrongCallError(
            why_not_dice(name)
            or f"write GAME/{name}, or name your file with --tables; `playaid list` shows the games"
        )
    folder = named_game(game_name) if game_name else None
    return make_query(_open_rules(folder, table_files), name, given)


def _open_rules(folder: Path | None, table_files: list[Path]) -> Game:
    """Open a game to roll on. One of ours was checked before its release, so that is skipped."""
    if table_files or (folder and folder not in built_in_games().values()):
        from playaid.services.loading import open_game

        return open_game(folder, table_files)
    game = load_rules(folder)
    game.store = DiskStore()
    return game


def make_query(game: Game, name: str, given: Mapping[str, object]) -> Query:
    """Make a query for `name` in the game. `given` holds its inputs, and any of the options."""
    problems = Problems()
    binder = InputBinder(game, problems)
    with problems.gather():
        thing = _rollable(game, name)
        declared = _table_inputs(thing, given) if isinstance(thing, Table) else thing.inputs
        options = [k for k in given if find_name(k, game.options) and not find_name(k, declared)]
        chosen = binder.options({key: given[key] for key in options}, NOWHERE)
        rest = {key: value for key, value in given.items() if key not in options}
        inputs = binder.bind(declared, rest, NOWHERE, game.options)
        column = _column(thing, inputs.get(_COLUMN)) if isinstance(thing, Table) else ""
        for key, one in declared.items() if isinstance(thing, Rule) else []:
            if one.default is None and not given.get(find_name(key, given) or ""):
                problems.add(NOWHERE, f"{name} needs {key}=VALUE ({one.describe(game)})")
    if problems:
        messages = [problem.message for problem in problems]
        raise WrongCallError(*messages)
    modifier = (inputs.get(_MODIFIER) or 0) if isinstance(thing, Table) else 0
    return Query(name, thing, inputs, RuleEngine(game, chosen), modifier, column)


def _names_dice(name: str, game: Game) -> bool:
    return is_dice(name) and not (game.tables.find(name) or game.recipe(name))


def _rollable(game: Game, name: str) -> Table | Recipe:
    """Return the table, rule or record called `name`. Dice become a record of one step."""
    if _names_dice(name, game):
        try:
            require_dice(name)
        except DiceError as error:
            raise fault(NOWHERE, str(error)) from None
        return Recipe.model_construct(
            steps={"result": RollStep.model_construct(roll=Template(name))}
        )
    return game.rollable(name)


def _table_inputs(table: Table, given: Mapping[str, object]) -> dict[str, Input]:
    inputs = {_COLUMN: Input.model_validate("text")} if table.spec.columns else {}
    if table.spec.modified and table.dice:
        return {_MODIFIER: Input.model_validate("number"), **inputs}
    if find_name(_MODIFIER, given):
        mends = (
            Advice("turn its `modifier` on", when="if something is added to its dice"),
            Example("modifier: true"),
        )
        raise fault(NOWHERE, f"table {shown(table.name)} takes no modifier", *mends)
    return inputs


def _column(table: Table, typed: Value) -> str:
    """Return the table's column that `typed` names, or "" if it is empty."""
    if typed in (None, ""):
        return ""
    if column := find_name(typed, table.spec.columns):
        return column
    known = listed([*map(shown, table.spec.columns)], 20)
    raise fault(NOWHERE, f"table {shown(table.name)} has no column {shown(typed)}; it has {known}")


class ResultForecast(NamedTuple):
    chances: dict[str, Fraction]  # of each value
    mean: Fraction | None
    usual: Value


def forecast_results(query: Query, plays: int | None) -> tuple[dict[str, ResultForecast], int]:
    """Return the forecast of each result, and the number of plays made, which is 0 if exact."""
    if not query.engine.game.recipe(query.name):
        raise WrongCallError(f"tables and dice have exact odds; use `playaid odds {query.name}`")
    asked = ENOUGH_PLAYS if plays is None else plays
    try:
        outcomes, played = query.engine.forecast(Call(query.name, query.inputs), asked)
    except FormulaError as error:
        raise WrongCallError(str(error)) from None
    return {
        name: _result([(results[name], weight) for results, weight in outcomes], played)
        for name in outcomes[0][0]
    }, played


def _result(values: Outcomes, plays: int) -> ResultForecast:
    quantity = is_quantity([value for value, _ in values])
    weights = Counter[str]()
    for value, weight in sorted(values) if quantity else values:
        weights[key_text(value)] += weight
    total, found = weights.total(), figures(values, plays)
    chances = {key: chance_figure(Fraction(n, total), plays) for key, n in weights.items()}
    return ResultForecast(chances, found["mean"] if quantity else None, found["usual"])
