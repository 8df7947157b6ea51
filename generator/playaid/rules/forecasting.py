"""Makes a forecast: exact where that is quick, and otherwise from many plays with seeded dice.

All limits are in plays and in units of work, and each attempt has an engine to itself, so a
forecast is the same on every machine, whatever was asked before it.
"""

import json
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property
from typing import Any, Protocol

from playaid.digest import digest
from playaid.mends import Message
from playaid.messages import shown, suggestion
from playaid.model.recipes import Recipe, Rule
from playaid.model.values import Record, Signed, TypedFlag, UsersNumber, Value, identity
from playaid.positions import Text
from playaid.rules.context import Call, Forecast
from playaid.rules.formula_errors import FormulaError, OverBudgetError, TooCostlyError
from playaid.rules.formulas.operations import Chance
from playaid.rules.outcomes import Outcomes
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter
from playaid.rules.running.plays import FEWEST_PLAYS, CountingContext, Plays

MOST_PLAYS = 100_000
_EXACT_WORK = 80_000  # about a third of a second

# The values that JSON has no type for, by the tag that they are stored under.
_TAGGED: dict[str, Callable[[str], Value]] = {
    "Fraction": Fraction,
    "Chance": Chance,
    "Signed": Signed,
    "TypedFlag": lambda text: TypedFlag(text == "true"),
}


class Engine(CountingContext, Protocol):
    """What a forecast needs of the `RuleEngine`, which owns the `Forecaster`."""

    options: dict[str, Value]
    exact: Interpreter

    def exactly(self, work: Callable[[], Outcomes], limit: int) -> Outcomes: ...
    def for_forecast(self) -> "Engine": ...


class Forecaster:
    """Makes each of an engine's forecasts once, and keeps it in the game's store."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.game = engine, engine.game
        self._made: dict[object, Forecast] = {}
        self._plays: dict[str, Plays] = {}  # so that asking for more plays goes on from these

    def forecast(self, call: Call, plays: int | None = None) -> Forecast:
        """Return the forecast for `call`.

        An estimate is made from as many plays as are quick. With `plays` it is made from that
        many, or as many as a minute's work allows.
        """
        if plays is not None and not FEWEST_PLAYS <= plays <= MOST_PLAYS:
            raise FormulaError(f"`plays` takes {FEWEST_PLAYS} to {MOST_PLAYS:,}, not {plays}")
        recipe = self.game.recipe(call.rule)
        if recipe is None:
            mend = suggestion(call.rule, [*self.game.rules, *self.game.records])
            raise FormulaError(Message(f"no rule or record called {shown(call.rule)}", mend))
        inputs = self.engine.exact.bounds.inputs(recipe, call.inputs)
        if (asked := (id(recipe), identity(inputs), plays)) not in self._made:
            key = digest(self._game_digest, repr(recipe), _key_text(inputs), str(plays))
            # The latest under any options serves too, if it read none that differs.
            keys = [digest(key, _key_text(Record(self.engine.options))), key]
            stored = next(filter(None, map(self._stored, keys)), None)
            self._made[asked] = stored or self._new(keys, recipe, inputs, plays)
        return self._made[asked]

    @cached_property
    def _game_digest(self) -> str:
        """A digest of all that a rule or a record can read, except the options."""
        game = self.game
        parts = (game.rules, game.records, game.tables, game.own_tables, game.markup)
        values = (Record(game.values), tuple(game.defaults.values()))
        return digest(*map(repr, parts), game.translation.fingerprint, _key_text(values))

    def _stored(self, key: str) -> Forecast | None:
        """Return the stored forecast, if the options that it read still have the same values."""
        if (text := self.game.store.get(key)) is None:
            return None
        outcomes, plays, options_read = json.loads(text)
        if options_read != self._chosen(options_read):
            return None
        self.engine.options_read.update(options_read)
        return Forecast([(_decoded(one), int(weight, 16)) for one, weight in outcomes], plays)

    def _chosen(self, options: Iterable[str]) -> dict[str, str]:
        return {name: _key_text(self.engine.options.get(name)) for name in sorted(options)}

    def _new(self, keys: list[str], recipe: Recipe, inputs: Record, plays: int | None) -> Forecast:
        if (played := self._plays.get(key := digest(repr(recipe), _key_text(inputs)))) is None:
            engine = self.engine.for_forecast()
            read, made = engine.options_read, _exact(engine, recipe, inputs)
            if made is None:
                engine = self.engine.for_forecast()
                engine.options_read = read
                played = self._plays[key] = Plays(engine, recipe, inputs)
        if played:
            read, made = played.engine.options_read, played.forecast(plays)
        assert made
        self.engine.options_read |= read
        try:
            # Exact weights can have more digits than Python will read in base ten.
            outcomes = [(_encoded(results), hex(weight)) for results, weight in made.outcomes]
        except TypeError:
            return made
        text = json.dumps([outcomes, made.plays, self._chosen(read)])
        for key in keys:
            self.game.store.put(key, text)
        return made


def _exact(engine: Engine, recipe: Recipe, inputs: Record) -> Forecast | None:
    """Return the exact forecast, or None if the recipe is a record or is too costly."""
    if not isinstance(recipe, Rule):
        return None
    try:
        return Forecast(
            engine.exactly(lambda: engine.exact.run(recipe, inputs, RollPath()), _EXACT_WORK)
        )
    except (OverBudgetError, TooCostlyError):
        return None


def _key_text(value: Value) -> str:
    """Return a text for a cache's key that differs for any two values that can be told apart."""
    if isinstance(value, dict):
        return repr({name: _key_text(part) for name, part in value.items()})
    if isinstance(value, tuple):
        return f"[{', '.join(map(_key_text, value))}]"
    return repr(value) if isinstance(value, str) else f"{type(value).__name__}({value})"


def _encoded(value: Value) -> Any:
    """Return the value in JSON's types. Raise TypeError if it would not be decoded the same."""
    kind = type(value)
    if kind is Record:
        return {"Record": {name: _encoded(part) for name, part in value.items()}}
    if kind is tuple:
        return [_encoded(part) for part in value]
    if kind.__name__ in _TAGGED:
        return {kind.__name__: str(value)}
    if kind not in (int, UsersNumber, bool, str, Text, type(None)):
        raise TypeError(kind)
    return value


def _decoded(data: Any) -> Value:
    if isinstance(data, list):
        return tuple(map(_decoded, data))
    if not isinstance(data, dict):
        return data
    [(tag, content)] = data.items()
    if tag == "Record":
        return Record({name: _decoded(part) for name, part in content.items()})
    return _TAGGED[tag](content)
