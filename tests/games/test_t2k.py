"""Twilight 2000's rules and odds. Expected values are from the article, or counted here."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from tests.tools import odds, printed, rolled, words, write

EQUIPMENT = {
    "special-weapon": "Rapira-3|82mm Mortar|120mm Mortar|AT-4|RPG-16|PK MG|RPG-16|AGS-17"
    "|120mm Mortar|82mm Mortar|D-30 Howitzer",
    "vehicle": "T-90/T-72|BMP-2|BTR-70/OT-64|5t truck|¾t truck|2½t truck (still)|UAZ-469|5t truck"
    "|BRDM/OT-65|BMP-3|T-80",
    "military-cargo": "Mines|Parts|Medical|Ammo|Fuel|Food|Fuel|Ammo|Medical|Small Arms|Radios",
    "merchant-cargo": "Electronics|Scrap Metal|Shell Casings|Wool|Wood|Food|Clothing|Ammunition"
    "|Hardware|Furnishings|Bicycles",
}


def text_of(folder, aid, **keys):
    document = rolled(folder, game="t2k", aids={"it": aid}, **keys).document
    return words(document.aids[-1])


def test_the_published_answers():
    assert odds("t2k/special-weapon")["result"]["RPG-16"] == Fraction(5, 18)
    assert odds("t2k/hunters")["assault_rifles"]["1"] == Fraction(1, 2)


@pytest.mark.parametrize("column", EQUIPMENT)
def test_equipment_is_the_articles_on_two_dice(column):
    rows = EQUIPMENT[column].split("|")
    counted = Counter(rows[a + b - 2] for a, b in product(range(1, 7), repeat=2))
    assert odds(f"t2k/{column}")["result"] == {k: Fraction(n, 36) for k, n in counted.items()}


def test_hunters_split_evenly():
    found = odds("t2k/hunters")
    halves = {"0": Fraction(1, 6), "1": Fraction(1, 3), "2": Fraction(1, 3), "3": Fraction(1, 6)}
    assert found["size"] == {str(n): Fraction(1, 6) for n in range(1, 7)}
    assert found["shotguns"] == found["sporting_rifles"] == halves


def test_a_day_in_camp_is_six_dice():
    counted = Counter(str(faces.count(1)) for faces in product(range(1, 7), repeat=6))
    assert odds("t2k/camp-day")["checks"] == {k: Fraction(n, 6**6) for k, n in counted.items()}


def test_hexes_are_coin_tosses():
    for hexes in random.Random(1).sample(range(1, 21), 3):
        expected = {str(k): Fraction(comb(hexes, k), 2**hexes) for k in range(hexes + 1)}
        assert odds("t2k/hex-march", hexes=hexes)["checks"] == expected


def test_a_check_for_each_twenty_km_begun():
    for km in random.Random(2).sample(range(1, 401), 4):
        begun = len(range(0, km, 20))
        assert odds("t2k/distance-checks", km=km)["checks"] == {str(begun): 1}


@pytest.mark.parametrize(("week", "american"), [(1, Fraction(1, 3)), (2, Fraction(1, 6))])
def test_kalisz(week, american):
    assert odds("t2k/kalisz", week=week)["side"] == {"US": american, "Warsaw Pact": 1 - american}


@pytest.mark.parametrize(
    ("option", "aid", "before", "after"),
    [
        ({"checks": "hex"}, "day-log", "20 km or part", "10 km hex"),
        ({"checks": "book"}, "day-log", "20 km or part", "Draw one card"),
        ({"checks": "hex"}, "reference-sheet", "20 km or part", "50% of the time"),
        ({"static": "book"}, "day-log", "Quiet", "one card a day"),
        ({"static": "book"}, "reference-sheet", "33.5%", "One roll a day"),
        ({"night": "book"}, "reference-cards", "× 3/4", "does not slow"),
        ({"camouflage": "difficult"}, "reference-sheet", "Formidable", "is Difficult to spot"),
        ({"fatigue": "after-encounters"}, "day-log", "What happened Period", "then fatigue"),
    ],
)
def test_a_page_shows_only_the_variant_chosen(tmp_path, option, aid, before, after):
    usual = text_of(tmp_path, {"make": aid})
    varied = text_of(tmp_path, {"make": aid}, options=option)
    assert before in usual and after not in usual
    assert after in varied and before not in varied


def test_the_log_prints_what_it_rolled(tmp_path):
    aid = {"make": "day-log", "days": 20, "start": 4, "dusk": 19, "dawn": 5}
    pack = rolled(tmp_path, game="t2k", aids={"log": aid})
    days = pack.rolled["log"]["log"]
    ones = sum(period["camp"]["face"] == 1 for day in days for period in day["periods"])
    assert words(pack.document.aids[-1]).count("Draw a card") == ones > 0
    assert [p["begins"] for p in days[0]["periods"] if p["dark"]] == [20, 0]


def test_a_blank_observation_hangs_on_the_name(tmp_path):
    roster = [{"name": f"Soldier {n}"} for n in range(8)] + [{"name": "Ochoa", "observation": 3}]
    aids = {"party": {"make": "record-sheet", "from": roster}}
    first, second = (
        [
            row["character"]["observation"]
            for row in rolled(tmp_path, game="t2k", seed=seed, aids=aids).rolled["party"]["party"]
        ]
        for seed in "ab"
    )
    assert first == second and first[-1] == 3 and len(set(first)) > 2


def test_one_changed_row_changes_the_odds_and_the_sheet(tmp_path):
    mine = write(tmp_path / "mine.yaml", "tables: {kalisz-weeks: {roll: none, rows: {1: 3, 2: 1}}}")
    assert odds("t2k/kalisz", "--tables", mine, week=1)["side"]["US"] == Fraction(1, 2)
    assert "50%" in text_of(tmp_path, {"make": "reference-sheet"}, tables=["mine.yaml"])


def test_the_sheets_keep_to_their_pages_on_letter(tmp_path):
    aids = {"log": {"make": "day-log"}, "party": {"make": "record-sheet"}}
    aids["rules"] = {"make": "reference-sheet"}
    options = {"checks": "hex", "fatigue": "after-encounters"}
    _, record = printed(tmp_path, "--paper", "letter", game="t2k", options=options, aids=aids)
    lengths = {aid: last - first + 1 for aid, (first, last) in record["pages"].items()}
    assert lengths == {"log": 1, "party": 1, "rules": 2}
