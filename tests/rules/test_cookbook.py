"""The recipes of docs/cookbook.md, each against a calculation of its own."""

import json
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb
from pathlib import Path

import pytest

from tests.tools import odds, run, write

PAGE = Path(__file__).parents[2] / "docs/cookbook.md"
RECIPES = re.findall(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cookbook")
    write(folder / "game.yaml", "game: {title: Cookbook}")
    for number, recipe in enumerate(RECIPES):
        write(folder / f"recipe{number}.yaml", recipe)
    return folder


def binomial(trials, chance):
    return {
        n: comb(trials, n) * chance**n * (1 - chance) ** (trials - n) for n in range(trials + 1)
    }


def keyed(chances):
    return {str(value): chance for value, chance in chances.items() if chance}


def even(values):
    values = list(values)
    return {value: Fraction(count, len(values)) for value, count in Counter(values).items()}


def test_each_recipe_is_at_most_ten_lines():
    assert len(RECIPES) >= 10
    assert max(recipe.count("\n") for recipe in RECIPES) <= 10


def test_a_trait_die_with_a_wild_die(game):
    def reaches(sides, target):
        aces, rest = divmod(target - 1, sides)
        return Fraction(1, sides) ** aces * Fraction(sides - rest, sides)

    found = odds(f"{game}/trait", sides=8)
    for result, target in ("success", 4), ("raised", 8):
        assert found[result]["true"] == 1 - (1 - reaches(8, target)) * (1 - reaches(6, target))


def test_the_highest_of_ten_dice_with_criticals(game):
    found = odds(f"{game}/action", dice=10)
    assert found["best"] == keyed({n: Fraction(n**10 - (n - 1) ** 10, 6**10) for n in range(1, 7)})
    sixes = binomial(10, Fraction(1, 6))
    assert found["critical"]["true"] == 1 - sixes[0] - sixes[1]


def test_a_pushed_pool(game):
    # Each die is a six at once, or a 2 to 5 that is then one.
    assert odds(f"{game}/push", dice=8)["hits"] == keyed(
        binomial(8, Fraction(1, 6) + Fraction(4, 36))
    )


def test_fate(game):
    totals = even(sum(dice) + 2 for dice in product((-1, 0, 1), repeat=4))
    assert odds(f"{game}/fate", skill=2)["effort"] == keyed(totals)


@pytest.mark.parametrize(("edge", "chance"), [("advantage", 399 - 143), ("disadvantage", 64)])
def test_advantage(game, edge, chance):
    assert odds(f"{game}/check", edge=edge, needs=13)["passes"]["true"] == Fraction(chance, 400)


def test_symbol_dice(game):
    good, bad = [0, 1, 1, 2, 0, 0], [0, 1, 2, 0]
    throws = product(good, good, good, bad, bad)
    nets = even(sum(throw[:3]) - sum(throw[3:]) for throw in throws)
    assert odds(f"{game}/symbols", good=3, bad=2)["net"] == keyed(nets)


def test_hit_wound_and_save_for_twenty_attacks(game):
    each = Fraction(4, 6) * Fraction(3, 6) * Fraction(4, 6)
    assert odds(f"{game}/volley", attacks=20)["slain"] == keyed(binomial(20, each))


def test_a_combat_results_table_with_shifts(game):
    found = odds(f"{game}/attack", ratio=1, shift=1)["result"]
    assert found == {"Retreat": Fraction(2, 6), "Exchange": Fraction(2, 6), "Rout": Fraction(2, 6)}
    assert odds(f"{game}/attack", ratio=3, shift=2) == odds(f"{game}/attack", ratio=3, shift=0)


def test_a_hand_from_a_bag(game):
    chances = {n: Fraction(comb(3, n) * comb(9, 4 - n), comb(12, 4)) for n in range(4)}
    assert odds(f"{game}/hand", size=4)["reds"] == keyed(chances)


def test_a_fight_to_the_finish(game):
    @cache
    def wins(ours, theirs):
        if ours <= 0 or theirs <= 0:
            return Fraction(ours > 0)
        return sum(wins(ours - a, theirs - b) for a, b in product(range(1, 7), repeat=2)) / 36

    assert odds(f"{game}/duel", us=12, them=9)["wins"]["true"] == wins(12, 9)


def test_a_forecast(game):
    days = json.loads(run("forecast", f"{game}/siege", "--json").stdout)["results"]["days"]
    assert abs(days["mean"]["value"] - 3 * 3) <= days["mean"]["margin"]


@pytest.mark.parametrize(
    "call",
    [
        "trait sides=4",
        "action dice=3",
        "push dice=3",
        "fate skill=0",
        "check edge=advantage needs=11",
        "symbols good=2 bad=1",
        "volley attacks=3",
        "attack ratio=2 shift=-1",
        "hand size=5",
        "duel us=8 them=6",
    ],
)
def test_seeded_rolls_agree_with_the_odds(game, call):
    name, *inputs = call.split()
    exact = odds(f"{game}/{name}", *inputs)
    rolls = json.loads(
        run("roll", f"{game}/{name}", *inputs, "--seed", "s", "-n", 800, "--json").stdout
    )
    for result, chances in exact.items():
        seen = Counter(json.dumps(roll[result]).strip('"') for roll in rolls)
        assert seen.keys() <= chances.keys()
        assert all(abs(seen[value] / 800 - chance) < 0.06 for value, chance in chances.items())
