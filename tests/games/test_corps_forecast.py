"""Whole fights of The Corps, against a closed form and a simulation written from the rules."""

import json
import random
import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import comb
from statistics import mean, median

import pytest

from playaid.errors import PlayaidError
from tests.tools import odds, printed, rolled, run, words

TEAM = [
    {"name": "Ana", "combat": 11, "esprit": 10, "stamina": 19, "stamina lost": 5, "damage": "4"},
    {"name": "Bo", "combat": 9, "esprit": 9, "esprit spent": 1, "stamina": 15, "damage": "1d6+2"},
]


@dataclass(eq=False)
class Figure:
    combat: int
    stamina: int
    damage: range
    esprit: int = 0
    total: int = 0


def hits(ours, theirs):
    """Each (winner, target) of a round."""
    sides = [sorted(side, key=lambda man: -man.total) for side in (ours, theirs)]
    winners, losers = sorted(sides, key=lambda side: -side[0].total)
    found = []
    for man in winners if winners[0].total > losers[0].total else []:
        if beaten := [other for other in losers if other.total < man.total]:
            unhit = [other for other in beaten if all(other is not hit for _, hit in found)]
            found.append((man, (unhit or beaten)[0]))
    return found


def fight(ours, theirs, chance):
    """Whether ours win, in how many rounds, and whether any of them is out."""

    def dice():
        return chance.randint(1, 6) + chance.randint(1, 6)

    size, rounds = len(ours), 0
    while ours and theirs:
        rounds += 1
        for man in ours + theirs:
            man.total = man.combat + dice()
        doubled = set()
        for man in dict.fromkeys(target for _, target in hits(ours, theirs)):
            if man.esprit >= 7:
                if dice() <= man.esprit:
                    man.total = man.combat + dice()
                else:
                    doubled.add(man)
                man.esprit -= 1
        for man, target in hits(ours, theirs):
            target.stamina -= chance.choice(man.damage) * (2 if target in doubled else 1)
        ours, theirs = ([man for man in side if man.stamina > 0] for side in (ours, theirs))
    return bool(ours), rounds, len(ours) < size


def simulated(sides):
    chance = random.Random(1)
    won, rounds, loss = zip(*(fight(*sides(), chance) for _ in range(4000)), strict=True)
    return mean(won), rounds, mean(loss)


def team():
    return [Figure(11, 14, range(4, 5), 10), Figure(9, 15, range(3, 9), 8)]


def pack(**squad):
    sheets = {"make": "record-sheet", "from": TEAM}
    return {"game": "corps", "aids": {"t": sheets, "a": {"make": "squad", "team": "t", **squad}}}


def test_a_duel_to_the_finish():
    edges = [a + b + 1 - c - d for a, b, c, d in product(range(6), repeat=4)]
    win = Fraction(sum(edge > 0 for edge in edges), sum(edge != 0 for edge in edges))
    # He must land 3 hits of 4 on Stamina 12 before he takes 4 of 5 on Stamina 19.
    expected = sum(comb(2 + taken, 2) * win**3 * (1 - win) ** taken for taken in range(4))
    found = odds(
        "corps/duel-to-the-finish", skill=10, stamina=19, damage=4, enemy_skill=9, enemy_stamina=12
    )
    assert found["wins"]["true"] == expected
    assert found["stamina_left"]["19"] == win**3


def test_a_firefight_agrees_with_the_simulation():
    won, rounds, loss = simulated(
        lambda: (
            [Figure(10, 14, range(5, 6), 9) for _ in range(2)],
            [Figure(9, 8, range(5, 6)) for _ in range(3)],
        )
    )
    inputs = "size=2 combat=10 stamina=14 esprit=9 enemies=3 enemy_combat=9 enemy_stamina=8"
    found = run("forecast", "corps/firefight", *inputs.split(), "--plays", 1500, "--json")
    results = json.loads(found.stdout)["results"]
    assert results["won"]["chances"]["true"]["value"] == pytest.approx(won, abs=0.035)
    assert results["players_out"]["chances"]["0"]["value"] == pytest.approx(1 - loss, abs=0.04)
    assert results["rounds"]["mean"]["value"] == pytest.approx(mean(rounds), abs=0.15)


def test_the_fight_sheet_forecasts_this_team_with_its_wounds(tmp_path):
    enemies = [{"name": "Boar", "count": 3, "combat": 9, "stamina": 7, "weapon": "Tusks 1d6+1"}]
    page = printed(tmp_path, **pack(enemies=enemies))[0][-1]
    won, rounds, loss = simulated(lambda: (team(), [Figure(9, 7, range(2, 8)) for _ in range(3)]))
    for label, expected in ("Players win", won), ("A player is out", loss):
        middle, margin = re.search(rf"(?i){label}:? about (\d+)%, ±(\d+)", page).groups()
        assert abs(int(middle) - 100 * expected) <= int(margin) + 1 <= 4
    assert abs(int(re.search(r"(?i)usual length:? (\d+) rounds", page)[1]) - median(rounds)) <= 1
    assert "counts as" not in page


def test_the_largest_fight_is_still_forecast_within_three(tmp_path):
    keys = pack(enemies=[{"name": "Ox", "count": 18, "combat": 10, "stamina": 14, "damage": "1d6"}])
    keys["aids"]["t"] = {"make": "record-sheet", "rolled": True, "count": 12}
    page = words(rolled(tmp_path, seed="a", **keys).document.aids[-1])
    margins = re.findall(r"about \d+%, ±(\d+)", page)
    assert len(margins) == 2
    assert max(map(int, margins)) <= 3


@pytest.mark.parametrize(("danger", "wanted"), [("easy", 0.95), ("fair", 0.75), ("deadly", 0.1)])
def test_a_danger_chooses_the_size(tmp_path, danger, wanted):
    squad = rolled(tmp_path, **pack(danger=danger)).rolled["a"]
    men = [enemy["figure"] for enemy in squad["enemies"]]
    rated = [(man["combat"], man["stamina"], int(man["damage"])) for man in men]
    won, _, _ = simulated(lambda: (team(), [Figure(c, s, range(d, d + 1)) for c, s, d in rated]))
    assert won == pytest.approx(wanted, abs=0.07)


def test_a_danger_raises_the_grade_of_troops_too_poor_to_give_it(tmp_path):
    def grades(**keys):
        squad = rolled(tmp_path, **pack(unit="militia", danger="deadly", **keys)).rolled["a"]
        return {enemy["figure"]["level"] for enemy in squad["enemies"]}

    assert "Rabble" not in grades()
    assert grades(grade="Elite") == {"Elite"}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"size": 3}, "give `danger` or `size`, and not both"),
        ({"enemies": ["Voss"]}, "give `danger` or `enemies`, and not both"),
        ({}, "team"),
    ],
)
def test_a_danger_needs_a_team_and_a_free_size(tmp_path, keys, message):
    with pytest.raises(PlayaidError, match=message):
        rolled(tmp_path, game="corps", aids={"a": {"make": "squad", "danger": "even", **keys}})


@pytest.mark.parametrize("damage", ["999d6", "2d6 fire", "-1"])
def test_damage_that_cannot_be_rolled_is_assumed_and_the_sheet_says_so(tmp_path, damage):
    enemies = [{"name": "Ray", "combat": 1, "stamina": 1, "damage": damage}]
    assert "counts as 5" in words(rolled(tmp_path, **pack(enemies=enemies)).document.aids[-1])


def test_a_patrol_and_four_players_fit_one_side_with_their_forecast(tmp_path):
    keys = pack()
    keys["aids"]["t"] = {"make": "record-sheet", "rolled": True, "count": 4}
    last = printed(tmp_path, "--paper", "letter", **keys)[0][-1]
    assert "Army patrol" in last
    assert re.search(r"Round 1.*Forecast", last, re.IGNORECASE)
