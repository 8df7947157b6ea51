"""Tries every rule on its inputs, or a sample of many, and rolls each record a few times."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence

from playaid.errors import PlayaidError, Problems
from playaid.model.game import Game
from playaid.model.recipes import Recipe, Rule
from playaid.model.values import Record, Value
from playaid.rules.formula_errors import OverBudgetError
from playaid.rules.plain_values import key_text
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.rule_engine import RuleEngine

_MOST_CASES = 5_000  # past this, the extremes and a fixed sample
_BATCH = 250  # cases run together: many more would pass the limit of work, which wastes it all
_TRIAL_ROLLS = 12


def option_sets(game: Game, chosen: Record) -> Iterator[tuple[str, Record]]:
    """Yield the chosen options, and then each set that differs in one, with that option's name.

    Of a range, only the two ends are tried.
    """
    yield "", chosen
    for name, option in game.options.items():
        key = option.name_in_formulas(name)
        domain = option.kind.domain(game) or []
        for value in [domain[0], domain[-1]] if isinstance(domain, range) else domain:
            if value != chosen[key]:
                yield key, Record(chosen | {key: value})


def prove_rules(game: Game, chosen: Record, problems: Problems) -> int:
    """Try every rule and record, and return how many cases of rules were tried."""
    tried = 0
    recipes: list[Recipe] = [*game.rules.values(), *game.records.values()]
    for recipe in recipes:
        read: set[str] = set()
        for varied, options in option_sets(game, chosen):
            if not varied or varied in read:
                engine = RuleEngine(game, options)
                with problems.gather():
                    tried += _try_recipe(engine, recipe)
                read |= engine.options_read
    return tried


def _try_recipe(engine: RuleEngine, recipe: Recipe) -> int:
    cases = _cases(recipe, engine.game)
    if isinstance(recipe, Rule) and cases:
        for start in range(0, len(cases), _BATCH):
            _run_together(engine, recipe, cases[start : start + _BATCH], cases[-1])
        return len(cases)
    # A record that is handed lists or records is tried by the aids that use it.
    for number, case in enumerate(itertools.islice(itertools.cycle(cases), _TRIAL_ROLLS)):
        engine.roll(recipe, case, Seeded("check"), RollPath(str(number)))
    return 0


def _cases(recipe: Recipe, game: Game) -> list[Record]:
    """Return every combination of the inputs, or of too many the extremes and a sample."""
    names = list(recipe.inputs_in_formulas)
    found = [None if one.many else one.kind.domain(game) for one in recipe.inputs.values()]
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


def _run_together(engine: RuleEngine, rule: Rule, cases: list[Record], last: Record) -> None:
    """Run all the cases at once, which is quicker. After an error, bisect to find its case."""
    try:
        engine.exactly(
            lambda: engine.exact.run_from(rule, [(case, 1) for case in cases], RollPath())
        )
    except PlayaidError as error:
        if len(cases) == 1:
            inputs = ", ".join(f"{name}={key_text(value)}" for name, value in cases[0].items())
            note = f" (with {inputs})" if inputs else ""
            raise PlayaidError(*(p.framed(after=note) for p in error.problems)) from None
        half = len(cases) // 2
        if isinstance(error, OverBudgetError):
            # The rule's last case is the likeliest to be too costly alone, and says so soonest.
            _run_together(engine, rule, [last], last)
        _run_together(engine, rule, cases[:half], last)
        _run_together(engine, rule, cases[half:], last)
