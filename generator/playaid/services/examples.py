"""Replays a game's worked examples with the rolls that they give."""

from playaid.errors import PlayaidError, Problems, fault
from playaid.files.read.input_binder import InputBinder
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.recipes import Example
from playaid.model.tables import Table
from playaid.model.values import Value, to_value
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.operations import member
from playaid.rules.plain_values import key_text, to_plain
from playaid.rules.rollers import RollPath, Scripted
from playaid.rules.rule_engine import RuleEngine


def replay_examples(game: Game, problems: Problems) -> None:
    """Reports each worked example that does not give what it expects."""
    for name, example in game.examples.items():
        with problems.gather():
            _replay(name, example, game, problems)


def _replay(name: str, example: Example, game: Game, problems: Problems) -> None:
    used = game.rollable(example.use)
    found = Problems()
    binder = InputBinder(game, found)
    engine = RuleEngine(game, binder.options(example.options, example.place))
    inputs = binder.bind(
        {} if isinstance(used, Table) else used.inputs, example.with_, example.place
    )
    found.stop_if_any()
    dice = Scripted(example.rolls)
    try:
        results = engine.roll(used, inputs, dice, RollPath())
    except PlayaidError as error:
        raise fault(name, f"example {shown(name)} fails at {error.problems[0]}") from None
    if dice.left:
        raise fault(name, f"example {shown(name)} leaves {len(dice.left)} of its rolls unused")
    for path, expected in example.expect.items():
        value: Value = results
        try:
            for field in path.split("."):
                value = member(value, field)
        except FormulaError as error:
            raise placed(error, path) from None
        if to_plain(value) != to_plain(to_value(expected)):
            problems.add(
                path,
                f"example {shown(name)} expects {path} to be {key_text(to_value(expected))}, but "
                f"the rules give {key_text(value)}; mend the rule or the example",
            )
