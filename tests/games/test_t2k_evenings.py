"""Twilight 2000's evenings: the brief against the map, the journey and the sheets, week after week."""

import re

import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.files.read.game_loader import built_in_games
from playaid.services.evenings import game_with_evening
from playaid.services.loading import open_pack
from tests.games.evenings import play
from tests.games.test_new_evenings import evenings, pages_of
from tests.tools import run, words, write_pack


def agreed(path):
    """Checks that a pack's parts agree with its brief, and returns what it rolled."""
    made = assemble(open_pack(path))
    assert made.notes == []  # such as that the fuel runs out
    rolled = made.rolled
    brief, trip = rolled["brief"], rolled["trip"]
    places = {place["name"]: place for place in rolled[trip["map"]]["keyed"]}
    for scene in brief["scenes"]:
        place = places[scene["name"]]
        km = 10 * trip["hexes"].index(place["at"])
        period = next(one for one in trip["periods"] if one["end"] >= km)
        assert scene["facts"].startswith(f"Hex {place['at']},")
        assert f"{period['begins']:02}–{period['ends']:02}." in scene["facts"]
        if scene["see"]:
            sheet = rolled[scene["see"].lower()]
            assert place["badge"] == scene["see"] and place["hidden"]
            assert f". {sheet['met']['head_count']} " in scene["facts"]
    assert trip["hexes"][-1] == place["at"]
    assert sheet["met"]["people"][0]["name"] == brief["opponent"]
    assert len(brief["clock"]) - trip["periods"].index(period) - 1 in (2, 3)
    return rolled


def following(path, name, ending, **changes):
    """Ticks an ending and types these keys in the pack's aids, and rolls the next evening."""
    pack = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    pack["aids"]["brief"]["endings"][ending]["ticked"] = True
    for aid, keys in changes.items():
        pack["aids"][aid] |= keys
    path.write_text(yaml.safe_dump(pack, sort_keys=False), encoding="utf-8")
    result = run("next", path, name, "--evening")
    assert (result.exit_code, result.stderr) == (0, "")
    return path.with_name(f"{name}.pack.yaml")


def test_the_journey_comes_to_each_scene_when_the_brief_says(tmp_path):
    for _, path in evenings("t2k", tmp_path, 4):
        agreed(path)


def test_the_country_lasts_and_the_party_goes_on_from_where_it_stopped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "t2k", "one", "--seed", "country")
    one = agreed(pack := tmp_path / "one.pack.yaml")
    village, wayside, lair = (scene["name"] for scene in one["brief"]["scenes"])
    camp = next(place["at"] for place in one["map"]["keyed"] if place["name"] == "Camp")

    # The party loses, and ends off its route.
    stopped = {"stopped-at": "Camp", "stopped-on": 14, "fuel-left": 200}
    ticks = {"found": ["Camp"], "cleared": [wayside], "held-by": {village: "the militia"}}
    two = agreed(pack := following(pack, "two", 3, trip=stopped, map=ticks))
    trip, foe = two["trip"], one["brief"]["opponent"]
    assert (trip["hexes"][0], trip["first_day"], trip["fuel"]) == (camp, 17, 230)
    assert two["party"]["vehicles"][0]["fuel"] == "230 litres"
    assert two["brief"]["opponent"] == foe and two["brief"]["grudge"]
    assert two["brief"]["scenes"][0]["name"] != village
    held = f"{village}: the militia. {lair}: {foe.split()[-1]}'s men."
    assert two["brief"]["running"][-1]["text"] == held

    # He is killed, and the party has lost its truck.
    on_foot = {"travel": "foot", "fuel": "", "stops": []}
    three = agreed(pack := following(pack, "three", 0, trip=on_foot))
    assert three["trip"]["hexes"][0] == two["trip"]["hexes"][-1]
    assert not three["trip"]["drives"] and three["brief"]["opponent"] != foe
    assert f"{foe.split()[-1]}'s" not in [one["name"] for one in three["map"]["territories"]]
    for key in ("ground", "roads", "rivers"):
        assert three["map"]["land"][key] == one["map"]["land"][key]
    assert three["map"]["cards"] == one["map"]["cards"]
    page = words(next(aid for aid in assemble(open_pack(pack)).document.aids if aid.id == "map"))
    assert "Cleared." in page and "Camp hidden" not in page and "Lonely spot hidden" in page


def test_a_wound_and_a_stop_on_the_sheets_reach_the_following_evening(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "t2k", "one", "--seed", "played")
    brief = agreed(pack := tmp_path / "one.pack.yaml")["brief"]
    fields = {f"{brief['endings'][2]['name']}: ticked 1": True, "Journey: stopped-at": "0101"}
    play(pack, "plain", fields | {f"{brief['opponent']}: wounds": "left arm"})
    result = run("next", pack, "two", "--from", "for-plain.pdf", "--evening")
    assert result.exit_code == 0 and "covered" not in result.stdout  # of a journey that has ended
    two = agreed(tmp_path / "two.pack.yaml")
    assert two["trip"]["hexes"][0] == "0101" and "Unhealed: left arm." in two["brief"]["grudge"]
    assert len(pages_of(tmp_path / "one.pdf")) <= 14
    theirs = " ".join(pages_of(tmp_path / "one-players.pdf"))
    secrets = [brief["opponent"].split()[-1], *(scene["name"] for scene in brief["scenes"][1:])]
    assert brief["scenes"][0]["name"] in theirs and not [one for one in secrets if one in theirs]


def test_an_evening_follows_a_pack_whose_map_was_rolled(tmp_path):
    aids = {"land": {"make": "map"}, "way": {"make": "journey", "map": "land", "days": 1}}
    pack = write_pack(tmp_path, "old", game="t2k", aids=aids)
    old = assemble(open_pack(pack)).rolled["land"]
    assert run("next", pack, "new", "--evening").exit_code == 0
    new = agreed(tmp_path / "new.pack.yaml")["land"]
    assert new["land"]["ground"] == old["land"]["ground"]
    was = [(place["name"], place["at"], place["what"]) for place in old["keyed"]]
    assert [(place["name"], place["at"], place["what"]) for place in new["keyed"]][:7] == was


def test_every_place_has_known_slots_an_icon_and_its_own_name(tmp_path):
    game = game_with_evening(built_in_games()["t2k"], {}, tmp_path)
    rows = [row.value for name in ("troubles", "waysides") for row in game.tables[name].rows]
    slots = {slot for row in rows for slot in re.findall(r"\{(\w+)\}", repr(list(row.values())))}
    assert slots == {"foe", "him", "village", "man", "woman", "american", "pay", "deadline", "clue"}
    assert len({row["id"] for row in rows}) == len({row["place"] for row in rows}) == len(rows)
    assert [row["icon"] for row in rows if not game.markup.icon(row["icon"])] == []


@pytest.mark.parametrize(("revision", "sizes"), [(1, {5}), (2, {3, 4, 5, 6, 7})])
def test_gangs_vary_in_size_only_in_a_new_pack(tmp_path, revision, sizes):
    gangs = [{"name": f"Den {n}", "what": "marauders"} for n in range(30)]
    aids = {"land": {"make": "map", "places": gangs, "spares": 0}}
    pack = write_pack(tmp_path, game="t2k", revision=revision, aids=aids)
    cards = assemble(open_pack(pack)).rolled["land"]["cards"]
    assert {card["group"]["head_count"] for card in cards} == sizes
