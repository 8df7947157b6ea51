"""Rapid Fire's rules, against the article's figures and brute force."""

import itertools
import json
import random
from collections import Counter
from fractions import Fraction

import pytest

from tests.tools import odds, printed, run, write

D6 = range(1, 7)
NEEDS = {"militia": 6, "regular": 5, "elite": 4}
OFFICER = {1: 1, 5: -1, 6: -2}
COMMANDER = {1: 1, 4: -1, 5: -2, 6: -3}


def every_rally(quality, markers, figures, commander, officer=OFFICER):
    """Throws every combination of dice, in the shape that `odds` gives."""
    found = {"markers_left": Counter(), "killed": Counter(), "morale_penalty": Counter()}
    throws = list(itertools.product(D6, repeat=markers + 1 + commander))
    for throw in throws:
        pool, leaders = throw[:markers], throw[markers:]
        left = markers - sum(face == 1 or face >= NEEDS[quality] for face in pool)
        left += officer.get(leaders[0], 0) + sum(COMMANDER.get(face, 0) for face in leaders[1:])
        left, killed = max(left, 0), min(pool.count(1), figures)
        penalty = max(0, left - (figures - killed)) if killed < figures else 0
        for counter, value in zip(found.values(), (left, killed, penalty), strict=True):
            counter[str(value)] += 1
    return {n: {v: Fraction(c, len(throws)) for v, c in ways.items()} for n, ways in found.items()}


def test_regulars_clear_three_markers_seven_times_in_24():
    found = odds("rapid-fire/rally", quality="regular", markers=3, figures=4, commander=0)
    assert found["markers_left"]["0"] == Fraction(7, 24)


@pytest.mark.parametrize("seed", range(12))
def test_rally_odds_agree_with_brute_force(seed):
    chooser = random.Random(seed)
    team = {
        "quality": list(NEEDS)[seed % 3],
        "markers": chooser.randint(1, 4),
        "figures": chooser.randint(1, 4),
        "commander": seed % 2,
    }
    assert odds("rapid-fire/rally", **team) == every_rally(**team)


def test_a_team_without_markers_cannot_gain_one_by_rallying():
    found = odds("rapid-fire/rally", quality="militia", markers=0, figures=1, commander=1)
    assert found == {"markers_left": {"0": 1}, "killed": {"0": 1}, "morale_penalty": {"0": 1}}


ROLLED = {"seen": Fraction(1, 3), "nothing": Fraction(1, 2), "panic": Fraction(1, 6)}


@pytest.mark.parametrize(
    ("inches", "expected"), [(3, {"seen": 1}), (4, ROLLED), (12, ROLLED), (13, {"nothing": 1})]
)
def test_searching(inches, expected):
    assert odds("rapid-fire/search", inches=inches)["outcome"] == expected


def test_each_natural_one_in_the_jungle_brings_a_marker():
    ones = Counter(str(throw.count(1)) for throw in itertools.product(D6, repeat=3))
    expected = {count: Fraction(ways, 216) for count, ways in ones.items()}
    assert odds("rapid-fire/attack", attack_dice=3)["markers"] == expected
    assert odds("rapid-fire/attack", attack_dice=3, forest="false")["markers"] == {"0": 1}


def test_one_changed_number_changes_rolls_odds_and_the_printed_sheet_together(tmp_path):
    """A referee's officer die takes three markers off on a 6, where the article's takes two."""
    mine = write(
        tmp_path / "mine.yaml",
        "tables: {officer-die: {roll: d6, rows: {1: 1, 2-4: 0, 5: -1, 6: -3}}}",
    )
    team = {"quality": "regular", "markers": 3, "figures": 4, "commander": 0}

    def rolls(*more):
        inputs = [f"{key}={value}" for key, value in team.items()]
        result = run("roll", "rapid-fire/rally", *inputs, "--seed=s", "-n", 600, "--json", *more)
        return json.loads(result.stdout)

    def sheet(**more):
        aids = {"rules": {"make": "reference-sheet"}}
        pages, _ = printed(tmp_path, game="rapid-fire", aids=aids, print={"cover": False}, **more)
        return pages[0]

    # The same dice fall, so a rally either stands or ends one marker better, with none left.
    pairs = zip(rolls(), rolls("--tables", mine), strict=True)
    changed = [(old, new) for old, new in pairs if old != new]
    assert changed
    assert all((old["markers_left"], new["markers_left"]) == (1, 0) for old, new in changed)

    expected = every_rally(**team, officer=OFFICER | {6: -3})
    assert expected["markers_left"]["0"] == Fraction(7, 24) + Fraction(1, 6) * Fraction(1, 2) ** 3
    assert odds("rapid-fire/rally", "--tables", mine, **team) == expected

    # 7/24 is 29% and 5/16 is 31%; with the commander die, 52% and 53%.
    before, after = sheet(), sheet(tables=["mine.yaml"])
    assert "Officer 1 on · · · 1 off 2 off" in before
    assert "Officer 1 on · · · 1 off 3 off" in after
    with_commander = every_rally(**team | {"commander": 1}, officer=OFFICER | {6: -3})
    assert round(100 * with_commander["markers_left"]["0"]) == 53
    assert "29% (52%)" in before
    assert "29% (52%)" not in after
    assert "31% (53%)" in after
