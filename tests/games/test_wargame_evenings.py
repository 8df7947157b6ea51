"""The two wargames' theatres, and their scenarios against their own maps and forces."""

import csv
import re

import pytest
import yaml

from playaid.files.read.game_loader import built_in_games
from playaid.services.evenings import game_with_evening
from tests.games.test_new_evenings import brief_in, evenings
from tests.tools import rolled, run

RALLY_FACES = {"militia": 2, "regular": 3, "elite": 4}  # a 1, and the faces that the quality adds


def in_theatre(folder, game, theatre, **aids):
    return rolled(folder, game=game, options={"theatre": theatre}, aids=aids).rolled


def test_a_desert_pack_has_desert_forces_and_no_trees(tmp_path):
    aids = {"ours": {"make": "squad"}, "met": {"make": "deck", "count": 60}}
    found = in_theatre(tmp_path, "rapid-fire", "desert", **aids)
    assert found["ours"]["force"]["name"] == "Eighth Army"
    cards = found["met"]["contacts"]
    assert {card["team"]["unit"] for card in cards} == {"afrika-korps"}
    doings = " ".join(card["situation"]["doing"] for card in cards)
    assert "Roman cistern" in doings and not re.search("trees|leeches|reeds|hedge|skis", doings)


def test_a_european_force_gets_no_pashtun_reinforcements(tmp_path):
    aids = {"band": {"make": "squad", "irregular": True}, "more": {"make": "deck", "count": 30}}
    aids["named"] = {"make": "squad", "unit": "taliban-group"}
    found = in_theatre(tmp_path, "fimp", "balkans", **aids)
    tables = yaml.safe_load((built_in_games()["fimp"] / "names.yaml").read_bytes())["tables"]
    leaders = found["band"]["side"]["leaders"] + found["more"]["arrivals"]
    assert {one["leader"].split()[0] for one in leaders} <= {*tables["_balkan-given"]["rows"]}
    assert not re.search("poppy|Lee-Enfield", str(found["more"]["arrivals"]))
    assert found["named"]["side"]["names"] == ["pashtun-names"]


@pytest.mark.parametrize("name", ["rapid-fire", "fimp"])
def test_no_scenario_names_a_hidden_place_to_the_players(name, tmp_path):
    game = game_with_evening(built_in_games()[name], {}, tmp_path)
    plans = [row.value for row in game.tables["scenarios"].rows]
    assert len({plan["title"] for plan in plans}) >= 12
    for plan in plans:
        told = str([plan[key] for key in ("orders", "start", "rule", "ours_score", "theirs_score")])
        hidden = [place["name"] for place in plan["places"] if place.get("hidden")]
        # The gun is known of, and only its place is not.
        assert {one for one in hidden if re.search(rf"(?i)\b{one}\b", told)} <= {"Gun"}
        assert plan["event_turn"] <= plan["turns"] > plan["reserve"]
        assert all(game.markup.icon(place["icon"]) for place in plan["places"])
    for table in ("sites", "obstacles"):
        assert all(game.markup.icon(row.value["icon"]) for row in game.tables[table].rows)


@pytest.mark.parametrize("name", ["rapid-fire", "fimp"])
def test_a_clue_measures_to_its_place_however_the_table_is_mirrored(name, tmp_path):
    measured = set()
    for _, path in evenings(name, tmp_path, 8):
        brief = brief_in(path)
        clue = brief["scenes"][0]
        (at,) = [one["at"] for one in brief["map"]["places"] if f"{one['name']}." == clue["leads"]]
        x, y = map(int, at.split("/"))
        distances = {"west": x, "east": 48 - x, "north": y, "south": 36 - y}
        for inches, edge in re.findall(r"(\d+) (?:inches )?(?:from|off) the (\w+)", clue["learn"]):
            assert distances[edge] == int(inches)
            measured.add(edge)
    assert len(measured) > 2


def strength(teams):
    return sum(int(team["figures"]) * RALLY_FACES[team["quality"]] for team in teams)


def enemy_strength(aids):
    contacts = 2 if "draw a second" in str(aids["brief"]["running"]) else 1
    return strength(aids["enemy"]["from"] + contacts * [{"figures": 4, "quality": "regular"}])


def stated_odds(brief):
    return int(re.search(r"about (\d+)%", str(brief["running"]))[1])


def test_rapid_fires_brief_agrees_with_its_map_and_its_forces(tmp_path):
    for text, path in evenings("rapid-fire", tmp_path, 4):
        aids, brief = yaml.safe_load(text)["aids"], brief_in(path)
        places = {place["name"] for place in brief["map"]["places"]}
        assert places >= {"Way in A", "Way in B", *(scene["name"] for scene in brief["scenes"])}
        enemy = enemy_strength(aids)
        assert abs(100 * enemy / strength(aids["platoon"]["from"]) - stated_odds(brief)) <= 2.5
        assert f"E{len(aids['enemy']['from']):02}, comes on" in str(brief["clock"])
        assert aids["enemy"]["commander"] == brief["opponent"]


@pytest.mark.parametrize(("wiped_out", "relieved"), [(2, False), (7, True)])
def test_the_enemy_is_sized_to_the_survivors(tmp_path, monkeypatch, wiped_out, relieved):
    monkeypatch.chdir(tmp_path)
    run("new", "rapid-fire", "one", "--seed", "losses")
    pack = yaml.safe_load((path := tmp_path / "one.pack.yaml").read_bytes())
    teams = pack["aids"]["platoon"]["from"]
    for team in teams[-wiped_out:]:
        team["lost"] = team["figures"]
    pack["aids"]["brief"]["endings"][2]["ticked"] = True
    path.write_text(yaml.safe_dump(pack, sort_keys=False))
    assert run("next", "one", "two", "--evening").exit_code == 0

    aids = yaml.safe_load((tmp_path / "two.pack.yaml").read_bytes())["aids"]
    assert aids["enemy"]["commander"] == pack["aids"]["brief"]["opponent"]
    assert ("taken out of the line" in str(aids["brief"]["known"])) == relieved
    now = aids["platoon"]["from"]
    if isinstance(now, str):
        now = [*csv.DictReader((tmp_path / now).read_text("utf-8-sig").splitlines())]
    assert (now[0]["leader"] != teams[0]["leader"]) == relieved
    ours = strength(now if relieved else teams[:-wiped_out])
    enemy = enemy_strength(aids)
    assert abs(100 * enemy / ours - stated_odds(aids["brief"])) <= 2.5
