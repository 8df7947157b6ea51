"""Twilight 2000's journey. Distances, fuel and checks are worked out here from the article."""

import re
from math import ceil

import pytest

from playaid.compose.assembly import assemble
from playaid.errors import PlayaidError
from playaid.files.read.game_loader import built_in_games
from playaid.services.loading import open_pack
from tests.games.evenings import play
from tests.tools import marked, printed, rolled, run, words, write_pack

TRUCK = {"road": 50, "off-road": 30, "fuel": 500, "fuel-use": 40}


def leg(terrain, km, **keys):
    return {"terrain": terrain, "km": km, **keys}


def aids(*legs, **keys):
    return {"trip": {"make": "journey", "legs": list(legs), "spares": 0, **keys}}


def trip(folder, *legs, options=None, **keys):
    made = rolled(folder, game="t2k", seed="s", options=options or {}, aids=aids(*legs, **keys))
    return made.rolled["trip"]


def column(journey, name):
    return [period[name] for period in journey["periods"]]


def on_the_move(journey):
    return [[check for check in own if not check["camp"]] for own in journey["checks"]]


def test_a_period_shares_its_time_between_legs_and_burns_fuel_by_the_hour(tmp_path):
    # 25 km of road is half a period, which leaves half of 30 km. The last 21 km take 0.7 of one.
    journey = trip(tmp_path, leg("road", 75), leg("open", 36), **TRUCK)
    assert column(journey, "km") == [50, 25 + 15, 21, 0, 0, 0]
    assert column(journey, "fuel_left") == [460, 420, 392, 392, 392, 392]
    assert column(journey, "doing") == ["Travel"] * 3 + ["Rest", "Sleep", "Sleep"]
    assert list(map(len, on_the_move(journey))) == [3, 2, 2, 0, 0, 0]


@pytest.mark.parametrize(
    ("terrain", "keys", "km"),
    [
        ("road", {"travel": "vehicle"}, 25),
        ("road", {"travel": "vehicle", "goggles": True}, 38),  # 37.5
        ("road", {"travel": "vehicle", "light": "headlights"}, 50),
        ("open", {"travel": "vehicle", "light": "headlights"}, 15),
        ("road", {"light": "full-moon"}, 50),
        ("open", {"light": "full-moon"}, 15),
        ("open", {"light": "torches"}, 30),
        ("road", {"travel": "horse", "light": "torches"}, 25),
        ("woods", {"travel": "vehicle", "goggles": True}, 11),  # 30 × 1/2 × 3/4, rounded once
        ("road", {"options": {"night": "book"}}, 50),
    ],
)
def test_night(tmp_path, terrain, keys, km):
    keys = {"road": 50, "off-road": 30, "start": 20, "march": 1, "days": 1} | keys
    assert column(trip(tmp_path, leg(terrain, 200), **keys), "km")[0] == km


def test_a_period_of_driving_burns_a_periods_fuel_however_its_distance_rounds(tmp_path):
    keys = TRUCK | {"fuel": 80, "start": 20, "goggles": True, "march": 2, "days": 1}
    journey = trip(tmp_path, leg("open", 100), **keys)
    assert column(journey, "km")[:2] == [23, 23]  # 22.5
    assert column(journey, "fuel_left")[:2] == [40, 0] and journey["dry_at"] is None


def test_each_way_of_checking(tmp_path):
    way, keys = leg("road", 123), {"road": 41}
    usual = trip(tmp_path, way, **keys)
    assert list(map(len, on_the_move(usual)))[:3] == [ceil(41 / 20)] * 3
    faces = [check["face"] for own in usual["checks"] for check in own if check["camp"]]
    assert len(faces) == 3 and len(usual["cards"]) == 9 + faces.count(1)

    book = trip(tmp_path, way, options={"checks": "book", "static": "book"}, **keys)
    assert list(map(len, on_the_move(book)))[:3] == [1] * 3 and len(book["cards"]) == 3 + 1

    hexes = trip(tmp_path, way, options={"checks": "hex"}, **keys)
    assert [c["km"] for own in on_the_move(hexes) for c in own] == [*range(10, 121, 10), 123]
    met = [c["meets"] for own in hexes["checks"] for c in own]
    assert len(hexes["cards"]) == sum(met) and 0 < sum(hexes["hex_dice"]) < 13


def test_halts_and_foraging(tmp_path):
    journey = trip(
        tmp_path, leg("road", 10, halt=1), leg("road", 10, halt=2, forage=True), leg("road", 5)
    )
    marches = [doing for n, doing in enumerate(column(journey, "doing")) if n % 6 < 3]
    assert marches == ["Travel", "Halt", "Travel", "Forage", "Forage", "Travel"]
    assert list(map(len, on_the_move(journey)))[6:8] == [1, 1]


def test_a_card_has_the_terrain_territory_and_week_of_its_check(tmp_path):
    legs = (
        leg("road", 20),
        leg("woods", 20, rate=20),
        leg("hills", 20, rate=20, territory="anarchy"),
    )
    options = {"checks": "book"}
    journey = trip(tmp_path, *legs, options=options, march=1, **{"first-day": 14})
    due = [check for own in journey["checks"] for check in own if check["meets"]]
    moving = [card for card, check in zip(journey["cards"], due, strict=True) if not check["camp"]]
    assert [(card["terrain"], card["territory"], card["week"]) for card in moving] == [
        ("Road", "Disputed", 2),
        ("Woods", "Cantonment", 3),
        ("Hills", "Anarchy", 3),
    ]


def test_what_is_met_in_camp_has_come_to_it(tmp_path):
    cards = trip(tmp_path, leg("road", 5), wait=90, days=20, options={"static": "book"})["cards"]
    visits = (built_in_games()["t2k"] / "visits.yaml").read_text(encoding="utf-8")
    doing = [card["group"]["doing"] for card in cards if card["group"]]
    assert len(doing) > 5 and all(line in visits for line in doing)
    assert not {card["result"] for card in cards} & {"Village", "Wreck", "Obstacle", "Sign", "Find"}


def test_a_later_leg_or_another_pace_leaves_earlier_cards(tmp_path):
    way, options = leg("road", 60), {"checks": "hex"}
    before = trip(tmp_path, way, options=options)
    longer = trip(tmp_path, way, leg("swamp", 20), options=options)
    assert before["cards"] and longer["cards"][: len(before["cards"])] == before["cards"]
    assert trip(tmp_path, way, options=options, road=25)["cards"] == before["cards"]


@pytest.mark.parametrize(
    ("legs", "keys", "message"),
    [
        ([leg("swamp", 5)], TRUCK, "a vehicle cannot cross the swamp of leg 1; .*`travel: foot`"),
        ([leg("road", 5)], {"travel": "horse", "fuel": 9}, "need a vehicle"),
        ([leg("road", 5, forage=True)], {}, "needs a `halt`"),
        ([leg("road", 5)], {"covered": 6}, "the way is only 5"),
        ([leg("road", 5)], {"march": 7}, "a day has 6 periods"),
        ([], {"route": ["0101", "0202"]}, "are on a map"),
        ([leg("road", 5000)], {"march": 1}, "over 60 days"),
    ],
)
def test_mistakes(tmp_path, legs, keys, message):
    with pytest.raises(PlayaidError, match=message):
        trip(tmp_path, *legs, **keys)


def test_only_our_own_rates_are_marked(tmp_path):
    way = leg("road", 5)
    assert "travel_rates" in marked(rolled(tmp_path, game="t2k", aids=aids(way)))
    own = aids(way, march=2, **TRUCK)
    assert "travel_rates" not in marked(rolled(tmp_path, game="t2k", aids=own))


def test_three_days_in_print(tmp_path):
    legs = leg("road", 70), leg("woods", 24, territory="insular"), leg("swamp", 24)
    keys = TRUCK | {"fuel": 48, "spares": 2}
    pages, record = printed(tmp_path, game="t2k", seed="s", aids=aids(*legs, **keys))
    # 48 litres drive 1.2 periods, which is 60 km.
    assert "The fuel runs out at km 60, on day 1 in the period 08–12" in pages[1]
    assert "Day 3" in " ".join(pages[1:3]).title() and len(pages) <= 8
    cards = record["aids"]["trip"]["cards"]
    wanted = {f"T{n:02}" for n in range(1, len(cards) + 3)}
    sheets = [page for page in pages[1:] if "WHAT HAPPENED" in page]
    assert set(re.findall(r"T\d\d", " ".join(sheets))) == wanted
    others = " ".join(page for page in pages[1:] if page not in sheets)
    assert set(re.findall(r"T\d\d", others)) == wanted and others.count("Spare") == 2


def test_next_week_goes_on_from_where_the_party_stopped(tmp_path):
    legs = leg("road", 100, halt=2), leg("road", 200)
    others = {"deck": {"make": "deck", "count": 1}, "party": {"make": "record-sheet"}}
    keys = TRUCK | {"days": 1, "first-day": 7}
    pack = write_pack(tmp_path, game="t2k", aids=aids(*legs, **keys) | others)
    made = assemble(open_pack(play(pack, "week2")[0])).rolled
    journey = made["trip"]
    assert (journey["first_day"], made["deck"]["week"], made["party"]["first_day"]) == (8, 2, 8)
    assert column(journey, "doing")[:3] == ["Halt", "Travel", "Travel"]
    assert column(journey, "end")[:3] == [100, 150, 200]
    assert column(journey, "fuel_left")[:3] == [420, 380, 340]


def test_the_sheet_follows_an_edit_a_reroll_and_what_is_kept(tmp_path):
    way = leg("road", 60)
    before = trip(tmp_path, way)
    again = trip(tmp_path, way, reroll={2: 1})["cards"]
    assert [n for n, card in enumerate(again, 1) if card != before["cards"][n - 1]] == [2]
    keys = aids(way, edit={1: {"result": "Burning tower"}}, spares=1)
    edited = rolled(tmp_path, game="t2k", seed="s", aids=keys)
    assert "T01 Burning tower" in words(edited.document.aids[0].parts[0])
    assert run("keep", tmp_path / "test.pack.yaml", "trip").exit_code == 0
    kept = rolled(tmp_path, game="t2k", seed="other", aids=aids(way, spares=1))
    assert words(kept.document.aids[0]) == words(edited.document.aids[0])


@pytest.mark.parametrize(("size", "has_a_page"), [(3, False), (12, True)])
def test_a_short_roster_goes_on_the_journeys_own_sheet(tmp_path, size, has_a_page):
    edit = {1: {"result": "Marauders", "head_count": size, "people.2.name": "Jan Kos"}}
    keys = aids(leg("road", 1), spares=1, edit=edit | {n: {"result": "Animals"} for n in (2, 3)})
    pages, _ = printed(tmp_path, game="t2k", seed="s", aids=keys, print={"cover": False})
    assert ["Jan Kos" in page for page in pages] == [not has_a_page, False, *[True] * has_a_page]
