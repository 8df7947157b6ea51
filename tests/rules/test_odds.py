"""Exact odds against brute force, and seeded rolls against exact odds."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.model.rolls.dice import parse_dice
from playaid.rules.distributions import total_weights
from tests.tools import odds, run, write

RULES = """
tables:
  weather:
    roll: 2d6
    rows:
      4 or less: Storm
      5-9: Overcast
      10+: Clear, with $(1d4) crows for $$(1)
  cargo:
    columns: [goods, value]
    rows: {1-4: [Wool, 20], 5-6: [Radios, $(1d2x100)]}
  morale: {roll: d6, modifier: true, rows: {0: Flee, 1-6: Hold, 7: Charge}}
rules:
  pool:
    inputs: {dice: 0-4, sides: [4, 6], bar: 1-6}
    steps:
      rolls:
        times: dice
        combine: sum
        steps: {face: {roll: d$(sides)}, hits: face >= bar}
      best: {roll: d$(sides), where: it != 2, times: 2, combine: max}
      extra: {when: rolls.hits == 0, roll: d4, else: 0}
      score: rolls.face + rolls.hits * best + extra
    results: {score: 0-60}
  haul:
    steps: {load: {roll: cargo}, value: load.value}
    results: {value: number}
  nerve:
    inputs: {bonus: -3 to 3}
    steps: {does: {roll: morale, plus: bonus}}
    results: {does: text}
  hopeless:
    steps: {faces: {roll: d20, times: 12}, top: "sort(faces)[6]"}
    results: {top: 1-20}
"""


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    return "--tables", write(tmp_path_factory.mktemp("rules") / "rules.yaml", RULES)


def fractions(counts):
    return {str(value): Fraction(n, sum(counts.values())) for value, n in counts.items()}


@given(st.integers(1, 4), st.integers(1, 6), st.integers(1, 4), st.booleans(), st.integers(-3, 3))
def test_dice_agree_with_brute_force(count, sides, keep, highest, bonus):
    keep = min(keep, count)
    dice = parse_dice(f"{count}d{sides}k{'h' if highest else 'l'}{keep}-1d2x3{bonus:+}")
    rolls = product(product(range(1, sides + 1), repeat=count), (1, 2))
    totals = (sum(sorted(faces, reverse=highest)[:keep]) - 3 * d2 + bonus for faces, d2 in rolls)
    assert fractions(dict(total_weights(dice))) == fractions(Counter(totals))


@settings(max_examples=25)
@given(st.integers(0, 3), st.sampled_from([4, 6]), st.integers(1, 6))
def test_steps_agree_with_brute_force(tables, dice, sides, bar):
    faces, allowed = range(1, sides + 1), [face for face in range(1, sides + 1) if face != 2]
    scores = Counter()
    for pool, a, b, extra in product(product(faces, repeat=dice), allowed, allowed, range(1, 5)):
        hits = sum(face >= bar for face in pool)
        scores[sum(pool) + hits * max(a, b) + (0 if hits else extra)] += 1
    assert odds("pool", *tables, dice=dice, sides=sides, bar=bar) == {"score": fractions(scores)}


def test_a_tables_odds_leave_its_inline_rolls_alone(tables):
    clear = "Clear, with $(1d4) crows for $(1)"
    assert odds("weather", *tables) == {"result": fractions({"Storm": 6, "Overcast": 24, clear: 6})}
    assert odds("cargo", *tables)["goods"] == fractions({"Wool": 4, "Radios": 2})


def test_a_rules_odds_include_them(tables):
    assert odds("haul", *tables) == {"value": fractions({20: 4, 100: 1, 200: 1})}


def test_a_modified_roll_stops_at_the_end_rows(tables):
    assert odds("nerve", *tables, bonus=3) == {"does": fractions({"Hold": 3, "Charge": 3})}
    assert odds("nerve", *tables, bonus=-2) == {"does": fractions({"Flee": 2, "Hold": 4})}


def test_odds_past_the_budget_name_the_step_but_can_still_be_rolled(tables):
    refused = run("odds", "hopeless", *tables)
    assert refused.exit_code == 1 and "step `faces`: too many combinations" in refused.stderr
    assert 1 <= json.loads(run("roll", "hopeless", *tables, "--json").stdout)[0]["top"] <= 20


def test_seeded_rolls_follow_the_odds(tables):
    rolls = json.loads(run("roll", "weather", *tables, "-n", 6000, "--seed", 1, "--json").stdout)
    seen = Counter(roll["result"] for roll in rolls)
    expected = {"Storm": 1000, "Overcast": 4000}
    expected |= {f"Clear, with {n} crows for $(1)": 250 for n in range(1, 5)}
    assert seen.keys() == expected.keys()
    # Chi-squared with 5 degrees of freedom exceeds 20.5 one time in a thousand.
    assert sum((seen[key] - n) ** 2 / n for key, n in expected.items()) < 20.5


def test_inputs_are_passed_on_by_name(tmp_path):
    text = """
    rules:
      shot:
        inputs: {needs: 2-6, bonus: 0-2}
        steps: {die: {roll: d6}, hit: die + bonus >= needs}
        results: {hit: flag}
      aimed:
        inputs: {needs: 2-6, bonus: 0-2, unused: flag}
        steps: {hit: {use: shot, pass: inputs, with: {bonus: bonus + 1}}}
        results: {hit: flag}
    """
    file = write(tmp_path / "t.yaml", text)
    found = odds("aimed", "--tables", file, needs=6, bonus=1, unused="true")
    assert found["hit"]["true"] == Fraction(3, 6)
