"""Checks what a user gave for declared inputs, and turns it into values."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playaid.errors import Problem, Problems, fault
from playaid.maps.model.spec import ChangesSpec
from playaid.mends import Message, RemoveKey
from playaid.messages import for_unknown_key, shown
from playaid.model.aids import Aid
from playaid.model.game import Game
from playaid.model.input_types import BLANKS, MapChangesInput, MapInput, NumberInput
from playaid.model.inputs import Input
from playaid.model.recipes import Recipe
from playaid.model.rolls.dice import DiceError, parse_dice
from playaid.model.validation import validate
from playaid.model.values import Record, Value, as_users, find_name
from playaid.positions import Place, Text, place_of
from playaid.rules.rollers import RollPath, Seeded

# Turns a path as typed in a pack into a file, or refuses it.
Locate = Callable[[str], Path]


def _no_files(name: str) -> Path:
    raise fault(name, f"only a pack can name a file such as {shown(name)}; type the rows here")


@dataclass
class InputBinder:
    """Checks what was given against declared inputs, and adds each mistake to `problems`."""

    game: Game
    problems: Problems
    locate: Locate = _no_files
    for_defaults: bool = False  # the values are the game's defaults, not the user's input
    seed: str = ""  # for a count that is given as dice

    def bind(
        self,
        declared: Mapping[str, Input],
        given: Mapping[str, Any],
        where: Place,
        other_keys: Iterable[str] = (),
    ) -> Record:
        """Return each input's value, or else its default, under its name in formulas.

        `other_keys` are the keys that may be suggested for an unknown one, besides the inputs.
        """
        typed = {}
        for key, data in given.items():
            if (name := find_name(key, declared)) is None:
                mends = for_unknown_key(key, [*declared, *other_keys])
                self.problems.add(
                    place_of(key, where), f"unknown key {shown(key)}", *mends, key=key
                )
            elif name in typed:
                self.problems.add(place_of(key, where), f"`{name}` is given twice; keep one")
            else:
                typed[name] = data
        bound = Record()
        for name, one in declared.items():
            bound[one.name_in_formulas(name)] = None
            start = len(self.problems)
            with self.problems.gather(key=name):
                bound[one.name_in_formulas(name)] = self._one(name, one, typed.get(name), where)
            for at, (place, message) in enumerate(self.problems[start:], start):
                self.problems[at] = Problem(place, Message(message, key=name))
        filled = [n for n, data in typed.items() if data and bound[declared[n].name_in_formulas(n)]]
        self._refuse_clashes(declared, filled, given)
        return bound

    def _refuse_clashes(
        self, declared: Mapping[str, Input], filled: list[str], given: Mapping[str, Any]
    ) -> None:
        for name, other in ((a, b) for a in filled for b in declared[a].not_with):
            if find_name(other, filled) and (key := find_name(name, given)):
                wrong = f"give `{name}` or `{other}`, and not both"
                self.problems.add(key, wrong, RemoveKey(key), key=name)

    def options(self, given: Mapping[str, Any], where: Place) -> Record:
        """Return a value for each of the game's options. With no default, take its first choice."""
        chosen = self.bind(self.game.options, given, where)
        for name, option in self.game.options.items():
            if chosen[key := option.name_in_formulas(name)] is None and option.default is None:
                with self.problems.gather():
                    chosen[key] = next(iter(option.kind.domain(self.game) or []), None)
        return chosen

    def _one(self, name: str, declared: Input, data: Any, where: Place) -> Value:
        where = place_of(data, where)
        if data is None or data == "" or (not declared.kind.is_prose and data in BLANKS):
            if declared.required:
                raise fault(where, f"`{name}` is missing here; fill it in")
            if declared.default is None:
                return () if declared.many or declared.takes_rows else None
            # A game's defaults may not name files.
            plain = declared.model_copy(update={"default": None})
            binder = InputBinder(self.game, self.problems, for_defaults=True)
            return binder._one(name, plain, declared.default, where)
        if declared.columns or declared.takes_rows:
            # The readers of files are slow to import, and most rolls are given none.
            from playaid.files.read.list_binder import ListBinder

            return ListBinder(self).bind(name, declared, data, where)
        if declared.many:
            return tuple(self._each(name, declared, data, where))
        return self._scalar(name, declared, data, where)

    def _each(self, name: str, declared: Input, data: Any, where: Place) -> Iterable[Value]:
        if isinstance(data, str) and not declared.kind.is_prose:
            data = [Text(word.strip(), where) for word in data.strip("[]").split(",")]
        for item in data if isinstance(data, list) else [data]:
            with self.problems.gather():
                yield self._scalar(name, declared, item, place_of(item, where))

    def _scalar(self, name: str, declared: Input, data: Any, where: Place) -> Value:
        if isinstance(declared.kind, MapInput):
            from playaid.files.read.map_files import read_map_input

            data = read_map_input(data, self.locate, self.problems)
        if isinstance(declared.kind, MapChangesInput):
            validate(ChangesSpec, data, where)
        if name == "count" and isinstance(declared.kind, NumberInput):
            data = self.rolled(data, name)
        value = declared.kind.read(name, data, self.game, where)
        if declared.kind.is_reference:
            return Text(value, where)
        return value if self.for_defaults else as_users(value)

    def rolled(self, count: Any, name: object) -> Any:
        """Return a count that is given as dice as their total, and any other as it is."""
        try:
            dice = parse_dice(count) if self.seed and isinstance(count, str) else None
        except DiceError as error:
            raise fault(count, str(error)) from None
        if not dice:
            return count
        ((total, _),) = Seeded(self.seed).roll(dice, RollPath().below(name))
        return Text(str(max(0, total)), place_of(count))


def bind_defaults(game: Game, problems: Problems) -> None:
    """Check the default of each input that the game declares, and store its value in the game."""
    owners: list[Recipe | Aid] = [*game.rules.values(), *game.records.values(), *game.aids.values()]
    waiting: list[Mapping[str, Input]] = [game.options, *(owner.inputs for owner in owners)]
    while waiting:
        for name, declared in waiting.pop().items():
            waiting.append(declared.columns)
            if declared.default is not None:
                bound = InputBinder(game, problems).bind({name: declared}, {}, declared.place)
                (game.defaults[id(declared)],) = bound.values()
    for aid in game.aids.values():
        if aid.options:
            InputBinder(game, problems).bind(game.options, aid.options, aid.place)
