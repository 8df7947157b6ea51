"""Forecasts: exact where they can be, honest where they cannot, and made once."""

import json
import re
from fractions import Fraction
from math import comb

import pytest

from playaid.errors import PlayaidError
from playaid.rules import forecasting
from playaid.rules.formulas.compiler import evaluate
from playaid.rules.formulas.odds_functions import chance_figure, figures
from playaid.rules.rule_engine import RuleEngine
from playaid.services.loading import open_game
from tests.tools import odds, printed, run, write

GAME = """
game: {title: Forecasts}
values: {needs: 5}
options: {bonus: {range: 0-1, default: 0}}
tables:
  chits: {bag: {red: 1, blue: 3}}
  harm: {roll: d6, rows: {1-3: 1, 4-6: 2}}
rules:
  duel:
    inputs: {hp: 1-9}
    steps: &duel
      end:
        repeat: {ours: hp, theirs: hp}
        until: ours <= 0 or theirs <= 0
        steps: {dealt: {roll: d6}, taken: {roll: d6}}
        next: {ours: ours - taken, theirs: theirs - dealt}
      wins: end.ours > 0
      left: max(0, end.ours)
    results: {wins: flag, left: 0-9}
  wait:
    steps:
      end:
        repeat: {turns: 0, six: false}
        until: six
        steps: {die: {roll: d6}}
        next: {turns: turns + 1, six: die == 6}
      turns: end.turns
    results: {turns: number}
records:
  played-duel: {inputs: {hp: 1-9}, steps: *duel}
  shot:
    steps:
      die: {roll: d6, plus: options.bonus}
      harm: {roll: harm}
      hit: die >= values.needs and harm == 2
      share: "[record(part=die / 4)]"
  half: {inputs: {of: any}, steps: {text: "f'{of}'", part: of / 2}}
  halves:
    steps:
      die: {roll: d4}
      number: {use: half, with: {of: die}}
      flag: {use: half, with: {of: die == 1}}
  pick: {steps: {chit: {draw: chits}}}
aids:
  card:
    parts: [{blocks: [{text: "Hits $(forecast(records.shot(), hit, plays=200).chance) of the time."}]}]
"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYAID_CACHE", str(tmp_path / "cache"))
    return write(tmp_path / "fore/game.yaml", GAME).parent


@pytest.fixture
def made(monkeypatch):
    """Gains an item each time that a forecast is played."""
    calls, play = [], forecasting.Plays
    monkeypatch.setattr(forecasting, "Plays", lambda *given: calls.append(1) or play(*given))
    return calls


def value(game, formula, bonus=0):
    return evaluate(formula, {}, RuleEngine(open_game(game), {"bonus": bonus}))


def test_a_forecast_within_reach_is_exact(game):
    found = value(game, "forecast(rules.duel(hp=9), wins)")
    assert found["chance"] == odds(f"{game}/duel", hp=9)["wins"]["true"]
    assert found["plays"] == 0
    assert (
        value(game, 'f\'{forecast("2d6", result > 7).chance} {forecast("d6").mean}\'') == "42% 3.5"
    )


def test_plays_agree_with_the_exact_answer(game):
    exact = odds(f"{game}/duel", hp=9)
    won = value(game, "forecast(records.played_duel(hp=9), wins).chance")
    assert re.fullmatch(r"about \d\d%, ±3", str(won))
    assert abs(won - exact["wins"]["true"]) <= won.margin
    left = value(game, "forecast(records.played_duel(hp=9), left).mean")
    assert abs(left - sum(int(n) * chance for n, chance in exact["left"].items())) <= left.margin


def test_a_long_game_is_played_until_its_chance_is_within_three(game, monkeypatch):
    monkeypatch.setattr("playaid.rules.running.plays._QUICK_WORK", 0)
    found = value(game, "forecast(records.pick(), chit == 'red')")
    assert found["chance"].margin == Fraction(3, 100)
    # A chance of one in four needs 800 plays for that, and more for its rounding.
    assert 800 <= found["plays"] < 1600


def test_what_odds_refuses_is_played(game):
    assert run("odds", f"{game}/wait").exit_code == 1
    found = json.loads(run("forecast", f"{game}/wait", "--json").stdout)
    turns = found["results"]["turns"]
    assert not found["exact"]
    assert abs(turns["mean"]["value"] - 6) <= turns["mean"]["margin"] < 0.4
    assert abs(turns["chances"]["1"]["value"] - 1 / 6) <= turns["chances"]["1"]["margin"]
    assert turns["usual"] in (4, 5)  # 52% of waits are over by the fourth turn


@pytest.mark.parametrize("plays", [30, 300, 1000])
def test_the_printed_margin_of_a_chance_holds_19_times_in_20(plays):
    printed = [
        [*map(int, re.findall(r"\d+", str(chance_figure(Fraction(wins, plays), plays))))]
        for wins in range(plays + 1)
    ]
    for truth in 0.002, 0.013, 0.105, 0.333, 0.505, 0.725, 0.985:
        held = sum(
            comb(plays, wins) * truth**wins * (1 - truth) ** (plays - wins)
            for wins, (middle, margin) in enumerate(printed)
            if abs(middle - 100 * truth) <= margin
        )
        assert held >= 0.95


def test_the_margin_of_a_mean_is_two_standard_errors():
    # 0 or 20, evenly: a standard deviation of 10, so 1.96 * 10 / 20 = 0.98.
    assert str(figures([(0, 200), (20, 200)], 400)["mean"]) == "about 10.0, ±1.0"


def test_each_play_draws_from_a_full_bag(game):
    red = value(game, "forecast(records.pick(), chit == 'red', plays=400).chance")
    assert 0 < abs(red - Fraction(1, 4)) <= red.margin
    assert value(game, "forecast(records.pick(), plays=400).usual") == "blue"


def test_formulas_are_recalled_only_for_the_very_same_inputs(game):
    right = "number.part == die / 2 and number.text == f'{die}' and flag.text in ['yes', 'no']"
    assert value(game, f"forecast(records.halves(), {right}, plays=100).chance") == 1


def test_figures_share_their_plays_and_a_later_build_has_them(game, made):
    both = "[forecast(records.shot(), hit, plays=99), forecast(records.shot(), share[1].part, plays=99)]"
    first = value(game, both)
    engine = RuleEngine(open_game(game), {"bonus": 0})
    assert evaluate(both, {}, engine) == first
    assert engine.options_read == {"bonus"}
    assert len(made) == 1


@pytest.mark.parametrize(
    "change", [("needs: 5", "needs: 2"), ("4-6: 2", "4-6: 1"), ("harm == 2", "harm > 0"), None]
)
def test_a_change_to_anything_that_is_read_is_played_again(game, change):
    formula = "forecast(records.shot(), hit, plays=200).chance"
    before = value(game, formula)
    if change:
        write(game / "game.yaml", GAME.replace(*change))
    assert value(game, formula, bonus=int(not change)) != before


def test_an_option_that_is_not_read_plays_nothing_again(game, made):
    formula = "forecast(records.pick(), plays=50)"
    assert value(game, formula) == value(game, formula, bonus=1)
    assert len(made) == 1


def test_a_page_prints_an_estimate_and_no_cache_plays_it_again(game, made, tmp_path):
    pack = {"game": str(game), "aids": {"card": {"make": "card"}}}
    pages = printed(tmp_path, "--no-cache", **pack)[0]
    assert re.search(r"Hits about \d+%, ±\d of the time", pages[-1])
    assert not list(tmp_path.glob("cache/*/*"))
    for arguments, times in ([], 2), ([], 2), (["--no-cache"], 3):
        assert printed(tmp_path, *arguments, **pack)[0] == pages
        assert len(made) == times


def test_exact_odds_never_rest_on_a_forecast(game):
    rule = "rules: {guess: {steps: {n: forecast(records.shot()).plays}, results: {n: number}}}"
    write(game / "guess.yaml", rule)
    assert "cannot be part of exact odds" in run("odds", f"{game}/guess").stderr


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("forecast(records.shot(), hit, plays=3)", "takes 30 to"),
        ("forecast(records.shot(), hit, games=50)", "write forecast"),
        ("forecast(records.shot())", "say which result"),
        ("forecast(records.shoot(), hit)", "did you mean `shot`"),
    ],
)
def test_a_wrong_call_says_why(game, formula, message):
    with pytest.raises(PlayaidError, match=message):
        value(game, formula)
