"""The Corps: the fight sheet's tracks, a referee's own enemies, and edits."""

import pytest

from tests.tools import printed, rolled, run, words, write, write_pack

ANN = {"name": "Ann", "stamina": 20, "stamina_lost": 3, "esprit": 9, "esprit_spent": 2}
DOG = {"name": "Guard dog", "combat": 6, "hand_to_hand": 11, "stamina": 5}


def made(folder, **aids):
    return rolled(folder, game="corps", aids=aids)


def figures(pack):
    return [enemy["figure"] for enemy in pack.rolled["a"]["enemies"]]


def rows(data):
    """The cells of each row of every grid."""
    if isinstance(data, dict) and "cells" in data:
        return [data["cells"]]
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else []
    return [row for part in inner for row in rows(part)]


def tracks(pack, name):
    """Boxes and ticks of each track in the first aid's rows for this figure."""
    own = [row for row in rows(pack.document.aids[0].parts) if words(row[0]).startswith(name)]
    found = [cell["boxes"] for row in own for cell in row if cell["boxes"]]
    return [(len(boxes), sum(box["ticked"] for box in boxes)) for boxes in found]


def test_players_and_bosses_have_whole_tracks(tmp_path):
    fight = {"make": "squad", "team": "t", "figures": [{"name": "Boss", "stamina": 26}]}
    pack = made(tmp_path, a=fight, t={"make": "record-sheet", "from": [ANN]})
    assert tracks(pack, "Boss") == [(26, 0), (1, 0)]
    assert tracks(pack, "Ann") == [(20, 3), (1, 0), (9, 2)]


@pytest.mark.parametrize(
    ("attack", "shown"),
    [
        ({"weapon": "Bite", "damage": 2}, "Bite 2"),
        ({"weapon": "Bite 2"}, "Bite 2"),
        ({"damage": "Bite 2"}, "Bite 2"),
        ({"weapon": "Fangs (2)"}, "Fangs (2)"),
        ({"weapon": "Tusks 1d6 + 2"}, "Tusks 1d6 + 2"),
        ({"weapon": "Tusks", "damage": 9}, "Tusks 9"),
    ],
)
def test_a_beast_has_its_one_attack(tmp_path, attack, shown):
    pack = made(tmp_path, a={"make": "squad", "enemies": [DOG | attack]})
    text = words(pack.document.aids[0])
    assert f"Guard dog target-account 1 6 11 {shown} In melee too 5 4 3 2 1" in text
    assert "Melee:" not in text and "Rifle" not in text and "Army patrol" not in text


def test_a_spreadsheet_of_enemies_rolls_only_its_blanks(tmp_path):
    listed = "Enemy,Qty,Grade,Combat,Weapon,Melee\nSentry,2,rabble,,,\nSoto,,,13,Glock 17,Machete\n"
    write(tmp_path / "foes.csv", listed)
    pack = made(tmp_path, a={"make": "squad", "enemies": "foes.csv", "size": 4})
    first, second, soto, sergeant = figures(pack)
    assert [man["name"] for man in (first, second, soto)] == ["Sentry 1", "Sentry 2", "Soto"]
    assert {first["combat"], second["combat"]} <= {6, 7}
    assert (first["weapon"], first["damage"], first["melee"]) == ("Rifle", "5", "Knife")
    assert (soto["combat"], soto["damage"]) == (13, "") and 6 <= soto["stamina"] <= 8
    assert "Melee: machete 4" in words(pack.document.aids[0])
    assert (sergeant["name"][:4], sergeant["weapon"]) == ("Sgt.", "SMG")


def test_a_gun_with_a_damage_of_its_own_leaves_a_man_his_knife(tmp_path):
    text = words(
        made(tmp_path, a={"make": "squad", "enemies": [{"weapon": "Rifle 6"}]}).document.aids[0]
    )
    assert "Rifle 6 Melee: knife 3" in text


def test_allies_fight_for_the_players_and_are_not_players(tmp_path):
    fight = {"make": "squad", "enemies": [{"combat": 8}], "team": "t"}
    team = {"make": "record-sheet", "from": [{"name": "Ann", "combat": 1}]}
    # Ann's best total is 13, so only the ally can beat a roll of 6 or more.
    pack = made(tmp_path, a=fight | {"allies": [{"name": "Inés", "combat": 30}]}, t=team)
    text = words(pack.document.aids[0])
    assert "Inés handshake 2 · Ally" in text and "Shooting 100%" in text


@pytest.mark.parametrize(
    ("keys", "message"),
    [({"size": 1}, "2 enemies are listed"), ({"figures": [{"combat": 9}]}, "not both")],
)
def test_keys_that_clash_with_a_list_are_refused(tmp_path, keys, message):
    aids = {"a": {"make": "squad", "enemies": ["Rex", "Fang"], **keys}}
    result = run("check", write_pack(tmp_path, game="corps", aids=aids))
    assert result.exit_code == 1 and message in result.stderr


def test_an_edited_figure_takes_the_damage_and_ratings_that_follow(tmp_path):
    before = figures(made(tmp_path, a={"make": "squad"}))
    edit = {2: {"name": "Old Tư", "weapon": "Machete", "level": "elite"}}
    after = figures(made(tmp_path, a={"make": "squad", "edit": edit}))
    man = after.pop(1)
    assert (man["name"], man["damage"], man["melee"]) == ("Old Tư", "4", "Machete")
    assert man["combat"] in (11, 12) and after == before[:1] + before[2:]


def test_edited_cards_and_legs_print_what_follows(tmp_path):
    cards = {1: {"leader": "Major Soto", "doing": "Mending a kite."}, 3: {"difficulty": 16}}
    route = {"make": "mission", "legs": 1, "edit": {1: {"difficulty": 16}}}
    pack = made(tmp_path, a={"make": "deck", "count": 3, "edit": cards}, b=route)
    deck, mission = map(words, pack.document.aids)
    assert "Major Soto, top row" in deck and "Mending a kite." in deck
    assert " 10 3% " in deck and " 16 3% " in mission  # Tactical 10 wins 35 times in 1,296


def test_a_renamed_character_keeps_his_ratings(tmp_path):
    sheet = {"make": "record-sheet", "from": ["Bo"]}
    pack = made(tmp_path, a=sheet, b=sheet | {"edit": {1: {"name": "Bob"}}})
    assert pack.rolled["b"]["team"] == [pack.rolled["a"]["team"][0] | {"name": "Bob"}]


def test_a_record_with_its_last_log_lines_keeps_to_a_letter_page(tmp_path):
    log = [{"name": "Ann", "what": f"Raid {n}"} for n in range(1, 6)]
    team = [{"name": "Ann", "role": "Sniper"}, {"name": "Bo", "dead": True}]
    aids = {"a": {"make": "record-sheet", "from": team, "log": log}}
    (page,), _ = printed(
        tmp_path, game="corps", aids=aids, print={"cover": False, "paper": "letter"}
    )
    assert "Raid 3 Raid 4 Raid 5" in page and "Raid 2" not in page and "The fallen: Bo." in page


def test_the_dead_among_enemies_with_a_count_stay_dead(tmp_path):
    cast = [DOG | {"name": "Guard dog 1", "dead": True}]
    aids = {"a": {"make": "squad", "enemies": [DOG | {"count": 2}]}}
    pack = rolled(tmp_path, game="corps", options={"cast": cast}, aids=aids)
    assert [dog["dead"] for dog in figures(pack)] == [True, False]
