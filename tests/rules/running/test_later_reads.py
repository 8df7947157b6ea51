"""Exact odds merge the values that later steps read alike, and no others."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from tests.tools import odds, write


def answer(folder, steps):
    body = "".join(f"\n      {line.strip()}" for line in steps.strip().splitlines())
    text = f"rules:\n  r:\n    results: {{x: number}}\n    steps:{body}\n"
    found = odds("r", "--tables", write(folder / "t.yaml", text))["x"]
    return {int(value): chance for value, chance in found.items()}


def binomial(dice, hit):
    return {n: comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1)}


def test_two_large_pools_that_are_counted(tmp_path):
    steps = """
    ours: {roll: d6, times: 20}
    theirs: {roll: d6, times: 20}
    x: count([d for d in ours if d >= 5]) + count([d for d in theirs if d <= 2])
    """
    assert answer(tmp_path, steps) == binomial(40, Fraction(1, 3))


def test_a_pool_with_ten_again(tmp_path):
    steps = """
    pool: {roll: d10!, times: 5}
    x: sum([(d + 2) // 10 for d in pool])
    """
    found, miss = answer(tmp_path, steps), Fraction(7, 10)
    assert found[0] == miss**5
    assert found[1] == 5 * (Fraction(2, 10) + miss / 10) * miss**4


def test_a_pool_that_only_the_next_state_reads(tmp_path):
    steps = """
    end: {repeat: {n: 0, hits: 0}, until: n == 2, steps: {pool: {roll: d10, times: 10}},
      next: {n: n + 1, hits: "hits + count([d for d in pool if d >= 8])"}}
    x: end.hits
    """.replace(",\n", ",")
    assert answer(tmp_path, steps) == binomial(20, Fraction(3, 10))


def test_three_exploding_rolls(tmp_path):
    steps = """
    a: {roll: d8!}
    b: {roll: d6!}
    c: {roll: d10!}
    x: 1 if max(a, b) >= 4 and c >= 8 else 0
    """
    assert answer(tmp_path, steps)[1] == Fraction(13, 16) * Fraction(3, 10)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("x: count([d for d in pool if d > t])", lambda p, t: sum(d > t for d in p)),
        ("x: max(pool) - min(pool) + t", lambda p, t: max(p) - min(p) + t),
        ("x: pool[1] + sum(pool)", lambda p, t: p[0] + sum(p)),
        ("x: count([d for d in pool if d == max(pool)])", lambda p, t: p.count(max(p))),
        (
            "x: 12 // (t - 1) if t > 1 else sum(pool)",
            lambda p, t: 12 // (t - 1) if t > 1 else sum(p),
        ),
        (
            "x: max([d for d in pool if d > 2]) if max(pool) > 2 else t",
            lambda p, t: max(p) if max(p) > 2 else t,
        ),
        (
            "x: sum([count([d for d in pool if d >= k]) for k in [2, 4]])",
            lambda p, t: sum((d >= 2) + (d >= 4) for d in p),
        ),
        (
            'x: {for: "k in [2, 4]", combine: sum, value: "count([d for d in pool if d >= k])"}',
            lambda p, t: sum((d >= 2) + (d >= 4) for d in p),
        ),
    ],
)
def test_the_odds_are_those_of_every_roll_counted(tmp_path, steps, expected):
    found = answer(tmp_path, f"t: {{roll: d8}}\npool: {{roll: d4, times: 3}}\n{steps}")
    rolls = product(product(range(1, 5), repeat=3), range(1, 9))
    ways = Counter(expected(*roll) for roll in rolls)
    assert found == {value: Fraction(n, 4**3 * 8) for value, n in ways.items()}


def test_a_tally_follows_the_state_that_it_reads(tmp_path):
    steps = """
    end: {repeat: {needs: 2, hits: 0}, until: needs == 4, steps: {pool: {roll: d4, times: 2}},
      next: {needs: needs + 1, hits: "hits + count([d for d in pool if d >= needs])"}}
    x: end.hits
    """.replace(",\n", ",")
    assert answer(tmp_path, steps)[4] == Fraction(3, 4) ** 2 * Fraction(1, 2) ** 2
