"""Notation, pools and bags, against counting every throw."""

import json
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb

import pytest

from playaid.model.rolls.dice import parse_dice
from tests.tools import odds, rolled, run, write

D6 = range(1, 7)


def even(values):
    values = list(values)
    return {str(v): Fraction(count, len(values)) for v, count in Counter(values).items()}


def again_once(pair):
    return pair[1] if pair[0] == 1 else pair[0]


THROWS = {
    "4dF": even(map(sum, product((-1, 0, 1), repeat=4))),
    "5d6>=5": even(sum(die >= 5 for die in dice) for dice in product(D6, repeat=5)),
    "3D6 ≤ 2 + 1": even(sum(die <= 2 for die in dice) + 1 for dice in product(D6, repeat=3)),
    "4d6kh2=6": even(sorted(dice)[2:].count(6) for dice in product(D6, repeat=4)),
    "4d6dl1": even(sum(sorted(dice)[1:]) for dice in product(D6, repeat=4)),
    "4d6dh1": even(sum(sorted(dice)[:3]) for dice in product(D6, repeat=4)),
    "2d6ro1": even(again_once(d[:2]) + again_once(d[2:]) for d in product(D6, repeat=4)),
    "2d6rr1": even(map(sum, product(range(2, 7), repeat=2))),
    "d6rr<=2x10": even(10 * die for die in range(3, 7)),
}


@pytest.mark.parametrize("dice", THROWS)
def test_the_odds_of_each_form(dice):
    assert odds(dice)["result"] == THROWS[dice]
    assert list(map(str, parse_dice(dice).totals())) == sorted(THROWS[dice], key=int)


def test_a_die_explodes_twenty_times_at_most():
    found = odds("d6!")["result"]
    assert (found["5"], found["7"], found["13"]) == tuple(Fraction(1, 6**n) for n in (1, 2, 3))
    assert "6" not in found
    assert list(found.items())[-1] == ("126", Fraction(1, 6**21))
    assert run("roll", "d1!").stdout == "21\n"
    assert list(map(str, parse_dice("2d6!").totals())) == list(odds("2d6!")["result"])


@pytest.mark.parametrize("dice", [*THROWS, "2d4!", "3d4!kh1", "d3ro1!"])
def test_seeded_rolls_agree_with_the_odds(dice):
    rolls = json.loads(run("roll", dice, "--seed", "s", "-n", 1500, "--json").stdout)
    seen, exact = Counter(str(roll["result"]) for roll in rolls), odds(dice)["result"]
    assert seen.keys() <= exact.keys()
    assert all(abs(seen[value] / 1500 - chance) < 0.04 for value, chance in exact.items())


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("2d6r1", "write `2d6ro1` to roll ones again once, or `2d6rr1`"),
        ("5d6>4", "count dice with `>=`"),
        ("2d6!!", "write `2d6!`"),
        ("5d6!>=5", "only the top face explodes"),
        ("2d6>=7", "tests each die, and none can show 7"),
        ("d6rr<=6", "never ends"),
        ("3d6/2", "it knows 2d6+1, d%, d66"),
    ],
)
@pytest.mark.parametrize(
    "where",
    [
        "tables: {t: {roll: 'DICE', rows: {1+: a}}}",
        "tables: {t: {rows: ['$(DICE) rats']}}",
        "records: {r: {steps: {n: {roll: 'DICE'}}}}",
        None,
    ],
)
def test_unknown_dice_are_refused_as_dice(tmp_path, dice, words, where):
    file = where and write(tmp_path / "t.yaml", where.replace("DICE", dice))
    result = run("check", file) if file else run("odds", dice)
    assert result.exit_code
    assert words in result.stderr
    assert "no table" not in result.stderr


def test_tables_and_cells_take_the_new_forms(tmp_path):
    text = "tables: {t: {roll: 4dF, rows: {-1 or less: Ill, 0: '$(2d1!) fair', 1+: Good}}}"
    file = write(tmp_path / "t.yaml", text)
    assert odds("t", "--tables", file)["result"]["Good"] == Fraction(31, 81)
    assert "42 fair" in run("roll", "t", "--tables", file, "-n", 50, "--seed", "s").stdout


def test_a_tables_modifier(tmp_path):
    text = "tables: {t: {roll: d6, modifier: true, rows: {1-6: Hold, 7-8: Flee}}, u: {rows: [a]}}"
    file = write(tmp_path / "t.yaml", text)
    assert odds("t", "--tables", file, modifier="+3")["result"]["Flee"] == Fraction(1, 2)
    assert set(run("roll", "t", "modifier=6", "--tables", file, "-n", 20).stdout.split()) == {
        "Flee"
    }
    assert "takes no modifier" in run("odds", "u", "modifier=1", "--tables", file).stderr


def rule(tmp_path, steps):
    ranks = ", ".join(f"[{rank}, {suit}]" for rank in range(1, 14) for suit in "shdc")
    text = f"""
    tables:
      chits: {{bag: {{red: 2, blue: 3}}}}
      deck: {{columns: [rank, suit], rows: [{ranks}]}}
    rules:
      inner: {{steps: {{chit: {{draw: chits}}}}, results: {{chit: text}}}}
      r: {{steps: {{{steps}}}, results: {{x: any}}}}
    """
    return write(tmp_path / "t.yaml", text)


POOLS = {
    "first(pool) * 10 + max(pool)": lambda p: p[0] * 10 + max(p),
    "sum(take(pool, 2))": lambda p: p[0] + p[1],
    "sum(take(sort(pool), 2))": lambda p: sum(sorted(p)[:2]),
    "count(unique(pool))": lambda p: len(set(p)),
    "first(unique(pool))": lambda p: p[0],
    "last([d for d in pool if d > 1] or [0])": lambda p: ([d for d in p if d > 1] or [0])[-1],
    "max(counts(pool).count)": lambda p: max(Counter(p).values()),
    "pool[2]": lambda p: p[1],
}


@pytest.mark.parametrize("formula", POOLS)
def test_a_pool_is_sorted_only_where_that_cannot_show(tmp_path, formula):
    file = rule(tmp_path, f'dice: {{roll: d4, times: 5}}, pool: dice, x: "{formula}"')
    wanted = even(map(POOLS[formula], product(range(1, 5), repeat=5)))
    assert odds("r", "--tables", file)["x"] == wanted


def test_a_loop_over_a_pool_sees_its_order_only_by_number(tmp_path):
    loop = "pool: {roll: d4, times: 5}, x: {for: d in pool, value: d * number, combine: sum}"
    throws = product(range(1, 5), repeat=5)
    wanted = even(sum(n * d for n, d in enumerate(dice, 1)) for dice in throws)
    assert odds("r", "--tables", rule(tmp_path, loop))["x"] == wanted


ORDERS = list(permutations("rrbbb"))
DRAWS = {
    "a: {draw: chits}, b: {draw: chits}, x: a == b": lambda o: str(o[0] == o[1]).lower(),
    "h: {draw: chits, times: 3}, x: \"position(h, 'red')\"": lambda o: "".join(o[:3]).find("r") + 1,
    "h: {draw: chits, times: 4}, b: {draw: chits}, x: b": lambda o: {"r": "red", "b": "blue"}[o[4]],
    "h: {draw: chits, times: 10}, x: \"count([c for c in h if c == 'red'])\"": lambda o: 4,
    "h: {times: 2, combine: sum, steps: {c: {draw: chits}, n: c == 'red'}}, x: h.n + 0": (
        lambda o: o[:2].count("r")
    ),
    "a: {draw: chits}, b: {when: a == 'red', draw: chits}, c: {draw: chits}, x: c == 'red'": (
        lambda o: str(o[2 if o[0] == "r" else 1] == "r").lower()
    ),
    "e: {repeat: {n: 0, done: false}, until: done, steps: {c: {draw: chits}}, "
    "next: {n: n + 1, done: c == 'red'}}, x: e.n": lambda o: o.index("r") + 1,
}


@pytest.mark.parametrize("steps", DRAWS)
def test_draws_from_a_bag_in_odds_and_in_rolls(tmp_path, steps):
    file, wanted = rule(tmp_path, steps), even(map(DRAWS[steps], ORDERS))
    assert odds("r", "--tables", file)["x"] == wanted
    rolls = json.loads(
        run("roll", "r", "--tables", file, "--seed", "s", "-n", 600, "--json").stdout
    )
    seen = Counter(json.dumps(roll["x"]).strip('"') for roll in rolls)
    assert all(abs(seen[value] / 600 - chance) < 0.07 for value, chance in wanted.items())


def test_each_use_of_a_rule_starts_with_a_full_bag(tmp_path):
    file = rule(tmp_path, "h: {use: inner, times: 3}, x: \"all([c == 'red' for c in h])\"")
    assert odds("r", "--tables", file)["x"]["true"] == Fraction(2, 5) ** 3
    assert "x: true" in run("roll", "r", "--tables", file, "--seed", "s", "-n", 200).stdout


def test_a_hand_of_five_from_a_deck_of_fifty_two(tmp_path):
    file = rule(tmp_path, "hand: {draw: deck, times: 5}, x: max(counts(hand.rank).count)")
    assert odds("r", "--tables", file)["x"]["4"] == Fraction(13 * 48, comb(52, 5))


def test_a_pack_empties_a_bag_before_it_starts_again(tmp_path):
    rule(tmp_path, "x: 1")
    aids = {"a": {"make": "rolled-list", "table": "chits", "count": 10, "repeats": False}}
    drawn = [
        roll["result"]
        for roll in rolled(tmp_path, tables=["t.yaml"], aids=aids).rolled["a"]["rolls"]
    ]
    assert Counter(drawn[:5]) == Counter(drawn[5:]) == {"red": 2, "blue": 3}
