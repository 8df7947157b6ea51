"""How long a Rapid Fire team takes to clear and a Recon CUF to improve, against closed forms."""

import re
from fractions import Fraction

import pytest

from tests.tools import odds, printed, write


@pytest.mark.parametrize("cuf", [1, 5, 9])
def test_firefights_until_cuf_improves_are_geometric(cuf):
    found, miss = odds("recon/firefights-to-improve", cuf=cuf), Fraction(cuf, 10)
    for tallies in range(1, 30):
        assert found["firefights"][str(10 * tallies)] == miss ** (tallies - 1) * (1 - miss)
    assert found["improved"]["false"] == miss**30


def test_recons_sheet_has_the_usual_firefights(tmp_path):
    page = printed(tmp_path, game="recon", aids={"a": {"make": "reference-sheet"}})[0][-1]
    # The fewest tallies in which all missing is no likelier than not.
    usual = [next(n for n in range(1, 9) if 2 * cuf**n <= 10**n) for cuf in range(9, 0, -1)]
    assert re.findall(r"\d+% \d+% (\d+|–)", page) == ["–", *(str(10 * n) for n in usual)]


@pytest.mark.parametrize(("quality", "faces"), [("militia", 2), ("regular", 3), ("elite", 4)])
def test_with_no_officer_a_team_is_clear_when_its_slowest_marker_goes(tmp_path, quality, faces):
    idle = write(tmp_path / "idle.yaml", "tables: {officer-die: {roll: d6, rows: {1-6: 0}}}")
    found = odds("rapid-fire/turns-to-clear", "--tables", idle, quality=quality, markers=4)["turns"]
    stays = 1 - Fraction(faces, 6)
    for turns in range(1, 8):
        assert found[str(turns)] == (1 - stays**turns) ** 4 - (1 - stays ** (turns - 1)) ** 4


def test_the_officer_die_counts_in_every_rally():
    # One regular marker goes on half the faces; the officer adds one on 1, and removes on 5 and 6.
    clear, same, worse = Fraction(5 + 2, 12), Fraction(1 + 3, 12), Fraction(1, 12)
    two_clear = Fraction(1, 4) * Fraction(5, 6) + Fraction(2, 4) * Fraction(2, 6) + Fraction(1, 24)
    found = odds("rapid-fire/turns-to-clear", markers=1)["turns"]
    assert (found["1"], found["2"]) == (clear, same * clear + worse * two_clear)


def test_rapid_fires_sheet_has_the_usual_turns(tmp_path):
    page = printed(tmp_path, game="rapid-fire", aids={"a": {"make": "reference-sheet"}})[0][-1]
    # One marker clears at once at least half the time. Two do so only for elite, 29 times in 54.
    assert re.findall(r"· (\d) turn", page)[:6] == ["1", "1", "1", "2", "2", "1"]
