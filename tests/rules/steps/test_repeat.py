"""`repeat`, against closed forms and a separate calculation."""

import json
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from tests.tools import odds, run, write

GAME = """
game: {title: Loops}
rules:
  race:
    inputs: {start: 1-9}
    steps:
      end:
        repeat: {at: start}
        until: at == 0 or at == 10
        steps: {die: {roll: d6}}
        next: {at: at + (1 if die >= 5 else -1 if die <= 3 else 0)}
      wins: end.at == 10
    results: {wins: flag}
  duel:
    inputs: {hp: [1, 30]}
    steps:
      end:
        repeat: {ours: hp, theirs: hp}
        until: ours <= 0 or theirs <= 0
        steps: {dealt: {roll: d6}, taken: {roll: d6}}
        next: {ours: ours - taken, theirs: theirs - dealt}
      wins: end.ours > 0
    results: {wins: flag}
  wait:
    steps:
      end:
        repeat: {turns: 0, six: false}
        until: six or turns == 20
        steps: {die: {roll: d6}}
        next: {turns: turns + 1, six: die == 6}
      turns: end.turns
    results: {turns: 1-20}
examples:
  a near thing: {use: race, with: {start: 9}, rolls: [1, 4, 5, 6], expect: {wins: true}}
"""


@pytest.fixture
def game(tmp_path):
    return write(tmp_path / "loops/game.yaml", GAME).parent


@pytest.mark.parametrize("start", [1, 5, 9])
def test_states_that_recur_and_rounds_that_change_nothing(game, start):
    ratio = Fraction(3, 2)  # the gambler's ruin, with 3 faces down to 2 up
    assert odds(f"{game}/race", start=start)["wins"]["true"] == (1 - ratio**start) / (1 - ratio**10)


def test_a_duel_of_thirty_hit_points_a_side(game):
    @cache
    def wins(ours, theirs):
        if ours <= 0 or theirs <= 0:
            return Fraction(ours > 0)
        return sum(wins(ours - a, theirs - b) for a, b in product(range(1, 7), repeat=2)) / 36

    assert odds(f"{game}/duel", hp=30)["wins"]["true"] == wins(30, 30)


def test_rounds_can_be_counted_up_to_a_limit(game):
    turns = odds(f"{game}/wait")["turns"]
    assert turns["3"] == Fraction(5, 6) ** 2 / 6
    assert turns["20"] == Fraction(5, 6) ** 19


def test_seeded_rolls_agree_with_the_odds_and_examples_replay(game):
    result = run("roll", f"{game}/race", "start=8", "--seed", "s", "-n", 1000, "--json")
    won = sum(roll["wins"] for roll in json.loads(result.stdout))
    assert abs(won / 1000 - (1 - 1.5**8) / (1 - 1.5**10)) < 0.05
    assert "1 worked example" in run("check", game).stdout


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "at == 0 or at == 10",
            "at == 10 or at < -99999",
            "step `end`: this has over 10,000 states",
        ),
        ("else -1 if die <= 3", "else 0 if at < 3 else -1 if die <= 3", ""),
        ("at + (1 if die >= 5", "at + (0 if at == 4 else 1 if die >= 5", "never end: from `at: 4`"),
        ("next: {at: at +", "next: {ta: at +", "`ta` is not in the state"),
        ("until: at == 0 or at == 10", "until: start == 0", "`until` reads nothing that `next`"),
        ("until: at == 0 or at == 10", "until: die == 6 or at == 1", "unknown name `die`"),
        ("        until: at == 0 or at == 10\n", "", "needs a state, an end and a change"),
    ],
)
def test_check_finds_what_is_wrong_with_a_loop(game, old, new, words):
    write(game / "game.yaml", GAME[: GAME.index("  duel:")].replace(old, new))
    result = run("check", game)
    assert (result.exit_code, words in result.stderr) == (int(bool(words)), True), result.stderr


def test_a_circle_with_no_way_out_is_found(game):
    circle = "3 if at == 2 else 2 if at == 3 else at + (1 if die >= 5"
    write(game / "game.yaml", GAME.replace("at + (1 if die >= 5", circle))
    assert "may never end" in run("odds", f"{game}/race", "start=5").stderr
