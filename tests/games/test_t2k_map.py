"""Twilight 2000's hex crawl, and journeys over it."""

import pypdfium2
import pytest

from playaid.compose.assembly import assemble
from playaid.errors import PlayaidError
from playaid.files.read.game_loader import built_in_games
from playaid.services.loading import open_pack
from tests.games.evenings import play
from tests.tools import page_texts, printed, rolled, run, words, write, write_pack

MAP = {
    "make": "map",
    "ground": ". . w w s .\n. . w h s .\n. . . h s .\n",
    "roads": ["0101 0201 0301"],
    "territories": [{"territory": "organized", "dominant": "US", "cells": "0401-0403"}],
    "places": [
        {"name": "Glinki", "at": "0301"},
        {"name": "Fort", "at": "0402", "what": "patrol", "doing": "Digging a well."},
        {"name": "Lair", "at": "0103", "what": "marauders", "leader": "Wilk", "hidden": True},
        {"name": "Shrine", "at": "0201", "doing": "A candle is burning.", "check": True},
    ],
}
TRIP = {"make": "journey", "map": "land", "route": ["0101", "Glinki", "0401", "Fort"], "spares": 0}


def made(folder, land=None, trip=None, **keys):
    aids = {"land": MAP | (land or {}), "trip": TRIP | (trip or {})}
    return rolled(folder, game="t2k", seed="s", aids=aids, **keys)


def test_a_card_fits_its_place(tmp_path):
    village, fort, lair = made(tmp_path).rolled["land"]["cards"]
    assert (village["group"]["village"]["name"], village["terrain"]) == ("Glinki", "Woods")
    assert (fort["terrain"], fort["territory"]) == ("Hills", "Organized")
    assert (fort["group"]["side"], fort["group"]["doing"]) == ("US", "Digging a well.")
    assert not fort["group"]["camouflaged"]
    assert (lair["territory"], lair["group"]["people"][0]["name"]) == ("Disputed", "Wilk")


def test_an_icon_does_not_tell_the_players_who_is_there(tmp_path):
    places = [{"name": what, "what": what} for what in ("marauders", "merchants", "find")]
    land = rolled(tmp_path, game="t2k", aids={"land": MAP | {"places": places}}).rolled["land"]
    assert len({place["icon"] for place in land["land"]["places"]}) == 1


def test_a_pack_with_a_map_checks_by_the_hex_unless_it_says_otherwise(tmp_path):
    land = {"make": "map", "size": "12x8"}
    crawl = rolled(tmp_path, game="t2k", aids={"land": land})
    assert 30 < len(crawl.rolled["land"]["marked"]) < 66  # half of 96, within four deviations
    assert "hex" in crawl.document.cover.options[0].value
    other = rolled(tmp_path, game="t2k", aids={"land": land}, options={"checks": "per-20-km"})
    assert not other.rolled["land"]["marked"]
    no_map = rolled(tmp_path, game="t2k", aids={"log": {"make": "day-log"}})
    assert "20 km" in words(no_map.document.cover.options[0].value)


def test_a_keyed_hex_has_its_card_in_place_of_a_roll(tmp_path):
    journey = made(tmp_path, options={"checks": "hex"}).rolled["trip"]
    checks = [check for own in journey["checks"] for check in own if not check["camp"]]
    assert [(c["stretch"]["at"], c["place"] and c["place"]["badge"]) for c in checks] == [
        ("0201", None),
        ("0201", ""),
        ("0301", "L01"),
        ("0401", None),
        ("0402", "L02"),
    ]
    ground = [c["stretch"]["terrain"] for c in checks[1:]]
    assert (journey["length"], ground) == (40, ["Road", "Road", "Woods", "Hills"])


def test_a_journey_meets_something_in_the_hexes_that_the_map_marks(tmp_path):
    land = {"ground": ("." * 20 + "\n") * 2, "roads": ["0101 2001"], "territories": []}
    land["places"] = [{"name": "Glinki", "at": "0301"}]
    both = made(tmp_path, land, {"route": ["0101", "2001"]}, options={"checks": "hex"}).rolled
    checks = [check for own in both["trip"]["checks"] for check in own if not check["camp"]]
    way = [check["stretch"]["at"] for check in checks]
    marked = [at for at in way if at in both["land"]["marked"]]
    assert [check["stretch"]["at"] for check in checks if check["meets"]] == marked
    assert 3 < len(marked) < 16 and "0301" not in marked and not both["land"]["spare_cards"]


def test_a_map_alone_has_cards_for_each_terrain_and_keeps_its_secrets(tmp_path):
    known = MAP["territories"]
    secret = [{"territory": "anarchy"}, {"territory": "insular", "cells": "0101", "hidden": True}]
    aids = {"land": MAP | {"territories": known + secret}}
    pages, record = printed(tmp_path, game="t2k", options={"checks": "hex"}, aids=aids)
    terrains = [card["terrain"] for card in record["aids"]["land"]["spare_cards"]]
    assert terrains == ["Road", "Open", "Woods", "Swamp", "Hills"] * 2
    (theirs,) = page_texts(tmp_path / "out/test-players.pdf")
    assert "Road L04 L09" in pages[1] and "ORGANIZED" in theirs
    for word in ("ANARCHY", "INSULAR", "Encounter"):
        assert word in pages[1] and word not in theirs


def test_a_place_is_met_once_where_the_fuel_runs_out_on_the_way_to_it(tmp_path):
    journey = made(tmp_path, trip={"road": 40, "fuel": 15, "fuel-use": 40}).rolled["trip"]
    met = [check["place"]["name"] for own in journey["checks"] for check in own if check["place"]]
    assert (journey["dry_at"], met) == (15, ["Shrine", "Glinki", "Fort"])


def test_in_print_from_a_spreadsheet(tmp_path):
    write(tmp_path / "land.csv", MAP["ground"].replace(" ", ","))
    aids = {"trip": TRIP, "land": MAP | {"ground": "land.csv"}}
    pages, record = printed(tmp_path, game="t2k", aids=aids)
    where = pages[record["pages"]["land"][0] - 1]
    assert "Digging a well. L02" in where and "Lair hidden" in where
    assert "L01 Glinki" in " ".join(pages[1 : record["pages"]["trip"][1]])
    (theirs,) = page_texts(tmp_path / "out/test-players.pdf")
    assert "Glinki" in theirs and not any(word in theirs for word in ("Lair", "Wilk", "L0"))


@pytest.mark.parametrize(
    ("land", "trip", "message"),
    [
        ({}, {"route": ["0402", "0502"], "fuel": 99}, "cannot cross the swamp at 0502"),
        ({}, {"stops": [{"at": "Lair", "halt": 1}]}, "does not come to the stop at Lair"),
        ({}, {"territory": "anarchy"}, "the map says"),
        ({"places": [{"name": "A", "what": "wreck", "leader": "B"}]}, {}, "A has no people"),
        ({"places": [{"name": "A"}, {"name": "a"}]}, {}, "one name"),
    ],
)
def test_mistakes(tmp_path, land, trip, message):
    with pytest.raises(PlayaidError, match=message):
        made(tmp_path, land, trip)


def test_a_rolled_map_is_the_same_in_later_weeks(tmp_path):
    land = {"make": "map", "reroll": {2: 1}, "edit": {1: {"name": "Olszyna"}}}
    trip = {"make": "journey", "map": "land", "first-day": 14, "days": 1, "spares": 0}
    pack = write_pack(tmp_path, game="t2k", seed="s", aids={"land": land, "trip": trip})
    one = assemble(open_pack(pack))
    two = assemble(open_pack(play(pack, "week2")[0]))
    assert one.rolled["land"]["land"]["places"][0]["name"] == "Olszyna"
    assert one.rolled["land"]["land"] == two.rolled["land"]["land"]
    # Only the territory changes, as the country is disputed for two weeks.
    before = words(one.document.aids[0]).replace(
        " From week 3, disputed country is cantonment.", ""
    )
    assert before.replace("Disputed", "Cantonment") == words(two.document.aids[0])
    assert two.rolled["trip"]["covered"] == one.rolled["trip"]["reached"] > 0
    assert "Day 15, week 3" in words(two.document.aids[1])


def test_a_kept_map_and_one_aid_alone(tmp_path):
    aids = {"land": {"make": "map", "rolled": 3}, "trip": {"make": "journey", "map": "land"}}
    before = rolled(tmp_path, game="t2k", seed="s", aids=aids)
    alone = assemble(open_pack(tmp_path / "test.pack.yaml"), only=["trip"])
    assert words(alone.document.aids[0]) == words(before.document.aids[1])
    assert run("keep", tmp_path / "test.pack.yaml", "land").exit_code == 0
    after = rolled(tmp_path, game="t2k", seed="other", aids=aids)
    assert after.rolled["land"]["land"] == before.rolled["land"]["land"]
    assert words(after.document.aids[0]) == words(before.document.aids[0])


def test_the_samples_briefing_agrees_with_its_journey():
    sample = assemble(open_pack(built_in_games()["t2k"] / "t2k.pack.yaml"))
    brief, periods = words(sample.document.aids[0]), sample.rolled["trip"]["periods"]
    assert [period["end"] for period in periods[:3]] == [40, 40, 90] and periods[2]["ends"] == 16
    assert all(said in brief for said in ("40 km on", "90 km from", "before 1600"))
    assert sample.rolled["trip"]["dry_at"] is None
    badges = {place["name"]: place["badge"] for place in sample.rolled["map"]["keyed"]}
    assert (badges["Kania's barn"], badges["Wilczyce"]) == ("", "M01")


def test_the_aids_title_is_not_in_the_players_pdf(tmp_path):
    land = MAP | {"title": "Road to the ambush", "spares": 0, "places": MAP["places"][3:]}
    pages, _ = printed(tmp_path, game="t2k", aids={"land": land}, print={"cover": False})
    assert "road to the ambush" in pages[0].lower()
    with pypdfium2.PdfDocument(tmp_path / "out/test-players.pdf") as pdf:
        assert [mark.get_title() for mark in pdf.get_toc()] == ["Map"]
        assert "ambush" not in str(pdf.get_metadata_dict())
    assert "ambush" not in page_texts(tmp_path / "out/test-players.pdf")[0].lower()


def test_hidden_places_and_territories_change_nothing_for_the_players(tmp_path):
    def players_part(**keys):
        land = {"make": "map", "spares": 0, "handout": "Kalisz"} | keys
        return rolled(tmp_path, game="t2k", seed="s", aids={"it": land}).document.aids[0].parts[-1]

    places = [{"name": "Glinki"}, {"name": "Fort", "what": "patrol"}]
    ours = [{"territory": "organized", "hidden": False}]
    known = players_part(places=places, territories=ours)
    secret = players_part(
        places=[{"name": "Lair", "what": "marauders", "hidden": True}, *places],
        territories=[{"territory": "terrorized"}, {"territory": "devastated"}, *ours],
    )
    assert known["face"]["title"] == "Kalisz"
    assert secret == known
