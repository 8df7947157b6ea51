"""Runs every rule over its inputs, and replays the worked examples."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence

from generator.reading.domains import domain_of
from generator.reading.game import Game
from generator.reading.inputs import Binder
from generator.reading.problems import Problem, ProblemError, Problems, fault, shown
from generator.reading.specs.steps import Example, Recipe, Rule
from generator.reading.tables import Table
from generator.reading.values import Record, Value, to_value
from generator.rules.engine import Engine
from generator.rules.errors import FormulaError, OverBudgetError, placed
from generator.rules.kinds import member
from generator.rules.plain import key_text, to_plain
from generator.rules.rollers import Scripted, Seeded, Spot

_MOST_CASES = 5_000  # past this, the extremes and a fixed sample
_TRIAL_ROLLS = 12


def option_sets(game: Game, chosen: Record) -> Iterator[tuple[str, Record]]:
    """The chosen options, then each other choice on its own. Of a range, the two ends."""
    yield "", chosen
    for name, option in game.options.items():
        key = option.name_in_formulas(name)
        domain = domain_of(option, game) or []
        for value in [domain[0], domain[-1]] if isinstance(domain, range) else domain:
            if value != chosen[key]:
                yield key, Record(chosen | {key: value})


def prove_rules(game: Game, chosen: Record, problems: Problems) -> int:
    """Returns how many combinations of inputs and options were tried."""
    tried = 0
    recipes: list[Recipe] = [*game.rules.values(), *game.records.values()]
    for recipe in recipes:
        read: set[str] = set()
        for varied, options in option_sets(game, chosen):
            if not varied or varied in read:
                engine = Engine(game, options)
                with problems.gather():
                    tried += _prove(engine, recipe)
                read |= engine.options_read
    return tried


def _prove(engine: Engine, recipe: Recipe) -> int:
    cases = _cases(recipe, engine.game)
    if isinstance(recipe, Rule):
        _run_together(engine, recipe, cases)
        return len(cases)
    # A record that is handed lists or records is tried by the aids that use it.
    for number, case in enumerate(itertools.islice(itertools.cycle(cases), _TRIAL_ROLLS)):
        engine.roll(recipe, case, Seeded("check"), Spot(str(number)))
    return 0


def _cases(recipe: Recipe, game: Game) -> list[Record]:
    names = list(recipe.inputs_in_formulas)
    found = [None if one.many else domain_of(one, game) for one in recipe.inputs.values()]
    domains = [domain for domain in found if domain]
    if len(domains) < len(found):
        return []
    cases: Sequence[Sequence[Value]]
    chooser = random.Random(0)
    if math.prod(map(len, domains)) <= _MOST_CASES:
        cases = list(itertools.product(*domains))
    else:
        corners = itertools.product(*((domain[0], domain[-1]) for domain in domains))
        sample = ([chooser.choice(domain) for domain in domains] for _ in itertools.count())
        cases = [*itertools.islice(corners, 256), *itertools.islice(sample, _MOST_CASES // 5)]
    records = [Record(zip(names, case, strict=True)) for case in cases]
    return records if isinstance(recipe, Rule) else chooser.sample(records, len(records))


def _run_together(engine: Engine, rule: Rule, cases: list[Record]) -> None:
    """As one run, since their states soon merge. On a fault, halves them down to its cause."""
    try:
        engine.exactly(lambda: engine.exact.run_from(rule, [(case, 1) for case in cases], Spot()))
    except ProblemError as error:
        if len(cases) == 1:
            inputs = ", ".join(f"{name}={key_text(value)}" for name, value in cases[0].items())
            note = f" (with {inputs})" if inputs else ""
            raise ProblemError(
                *(Problem(p.place, p.message + note) for p in error.problems)
            ) from None
        half = len(cases) // 2
        if isinstance(error, OverBudgetError):
            # The last case is the likeliest to be too costly alone, and says so soonest.
            _run_together(engine, rule, cases[-1:])
        _run_together(engine, rule, cases[:half])
        _run_together(engine, rule, cases[half:])


def replay_examples(game: Game, problems: Problems) -> None:
    for name, example in game.examples.items():
        with problems.gather():
            _replay(name, example, game, problems)


def _replay(name: str, example: Example, game: Game, problems: Problems) -> None:
    used = game.rollable(example.use)
    found = Problems()
    binder = Binder(game, found)
    engine = Engine(game, binder.options(example.options, example.place))
    inputs = binder.bind(
        {} if isinstance(used, Table) else used.inputs, example.with_, example.place
    )
    found.stop_if_any()
    dice = Scripted(example.rolls)
    try:
        results = engine.roll(used, inputs, dice, Spot())
    except ProblemError as error:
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
