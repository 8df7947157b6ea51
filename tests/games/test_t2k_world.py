"""A Twilight 2000 map and journey over four weeks, beside a plain model of the party's way."""

import pytest

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.games.evenings import play
from tests.tools import run, words, write_pack

LAND = {
    "make": "map",
    "ground": ". . . . . . . . . .\n" * 4,
    "roads": ["0101 0201 0301 0401 0501 0601 0701 0801 0901 1001"],
    "places": [
        {"name": "Barn", "at": "0101", "doing": "Hay."},
        {"name": "Toll", "at": "0801", "what": "marauders"},
        {"name": "Cellar", "at": "0503", "doing": "Jam.", "hidden": True},
    ],
}
TRIP = {"make": "journey", "map": "land", "route": ["Barn", "1001"], "spares": 0, "days": 1}
TRIP |= {"road": 20, "fuel": 200, "fuel-use": 20, "rosters": False}  # a litre for each km


def made(pack):
    found = assemble(open_pack(pack))
    return found.rolled, {aid.id: words(aid) for aid in found.document.aids}


def test_four_weeks_go_on_from_where_the_party_stopped(tmp_path):
    pack = write_pack(tmp_path, "week1", game="t2k", aids={"land": LAND, "trip": TRIP})
    first, _ = made(pack)
    gang = [person["name"] for person in first["land"]["cards"][0]["group"]["people"]]
    evenings = [
        # What is written, and then the next week's hex, day and litres.
        ({"Journey: stopped-at": "0301", "Journey: stopped-on": "7"}, "0301", 8, 180),
        (
            {"Journey: stopped-at": "cellar", "Journey: fuel-left": "90", "Cellar: visited 1": True}
            | {"Journey: stopped-on": "14"}
            | {f"{name}: wounds": "dead" for name in gang},
            "0503",
            15,
            90,
        ),
        ({"Journey: stopped-at": "1001", "Journey: fuel-left": "0"}, "1001", 16, 0),
    ]
    for week, (entries, at, day, litres) in enumerate(evenings, 2):
        pack, _ = play(pack, f"week{week}", entries)
        rolled, pages = made(pack)
        trip = rolled["trip"]
        here = trip["hexes"][trip["covered"] // 10]
        assert (here, trip["first_day"], trip["fuel"]) == (at, day, litres)
        assert (trip["hexes"][0], trip["hexes"][-1], trip["stopped_at"]) == ("0101", "1001", None)
        assert rolled["land"]["cards"] == first["land"]["cards"]
        territory = "Disputed" if day <= 14 else "Cantonment"
        assert f"Territory {territory}." in pages["land"] and f"· {territory}" in pages["trip"]
        assert ("Its people are dead" in pages["land"]) == (week > 2)
        assert (gang[0] in pages["land"]) == (week == 2)
        assert ("Cellar hidden" in pages["land"]) == (week == 2)


def test_a_group_sheet_with_all_its_people_dead_says_so(tmp_path):
    squad = {"make": "squad", "group": "marauders", "size": 1, "leader": "Gromov"}
    cast = [{"name": "Gromov", "dead": True}]
    _, pages = made(write_pack(tmp_path, game="t2k", options={"cast": cast}, aids={"a": squad}))
    assert "Nobody is left. Dead: Gromov." in pages["a"] and "Mood" not in pages["a"]


def test_a_stop_may_be_typed_in_the_pack(tmp_path):
    trip = {"make": "journey", "legs": [{"terrain": "road", "km": 90}], "stopped-km": 35}
    pack = write_pack(tmp_path, game="t2k", aids={"trip": trip | {"stopped-on": 4}})
    assert run("next", pack, "week2").exit_code == 0
    trip = made(tmp_path / "week2.pack.yaml")[0]["trip"]
    assert (trip["covered"], trip["first_day"], trip["stopped_km"]) == (35, 5, None)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"stopped-at": "Tol"}, "no cell or place called `Tol`"),
        ({"stopped-km": 20}, "on a map, give the hex as `stopped-at`"),
        ({"stopped-on": 2, "first-day": 8}, "starts on day 8, so it cannot stop on day 2"),
    ],
)
def test_a_stop_that_cannot_be_is_refused(tmp_path, keys, message):
    result = run(
        "check", write_pack(tmp_path, game="t2k", aids={"land": LAND, "trip": TRIP | keys})
    )
    assert result.exit_code == 1 and message in result.stderr
