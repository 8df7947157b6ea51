"""The Corps from week to week, through filled PDFs."""

import shutil

import yaml

from playaid.compose.assembly import assemble
from playaid.files.read.game_loader import built_in_games
from playaid.services.loading import open_pack
from tests.games.evenings import play, ticks
from tests.tools import page_texts, run, straight, words, write_pack

DANA, LUIS, SAM = "Dana “Compass” Okafor", "Luis “Brick” Ortega", "Sam “Heron” Lindqvist"
RATINGS = ("combat", "hand_to_hand", "tactical", "esprit", "stamina")


def second(fields):
    return {(tooltip, 2): value for tooltip, value in fields.items()}


def test_the_sample_goes_on_for_three_weeks(tmp_path):
    for name in ("corps.pack.yaml", "team.csv"):
        shutil.copy(built_in_games()["corps"] / name, tmp_path)
    one = assemble(open_pack(tmp_path / "corps.pack.yaml")).rolled
    scout = one["mast"]["enemies"][1]["figure"]
    # A player's boxes come on the mission sheet first, and then on the fight sheet.
    evening = ticks(DANA, "stamina_lost", 3) | second(ticks(DANA, "stamina_lost", 5))
    evening |= second(ticks(SAM, "esprit_spent", 2)) | ticks(LUIS, "dead", 1)
    evening |= ticks("Gerhard Voss", "stamina_lost", 7) | ticks(scout["name"], "stamina_lost", 1)
    evening |= ticks(scout["name"], "returns", 1) | {
        f"{SAM}: role": "Team leader",
        f"{DANA}: tactical": "13",
    }
    evening |= {f"{DANA}: log 1 what": "Felled the mast"}
    week2, _ = play(tmp_path / "corps.pack.yaml", "week2", evening)

    text = week2.read_text(encoding="utf-8")
    revenge = f"  revenge: {{make: squad, enemies: [{scout['name']}]}}\n"
    week2.write_text(text + revenge, encoding="utf-8")
    two = assemble(open_pack(week2)).rolled
    (dana, sam), was = two["team"]["team"], one["team"]["team"][2]
    assert (dana["stamina_lost"], dana["tactical"], sam["esprit_spent"]) == (8, 13, 2)
    assert [sam[key] for key in (*RATINGS, "bonus")] == [was[key] for key in (*RATINGS, "bonus")]
    assert two["mast"]["enemies"][0]["figure"]["stamina_lost"] == 7
    back = two["revenge"]["enemies"][0]["figure"]
    for key in ("combat", "hand_to_hand", "stamina", "weapon", "damage", "melee", "role"):
        assert back[key] == scout[key]
    assert back["stamina_lost"] == 1

    week3, _ = play(week2, "week3", ticks("Gerhard Voss", "dead", 1))
    pages = [page for page in page_texts(tmp_path / "week2.pdf") if "MISSION LOG" in page]
    assert len(pages) == 2 and "Felled the mast" in pages[0]
    assert all(straight(f"The fallen: {LUIS} (Gunner)") in page for page in pages)
    fight = words(assemble(open_pack(week3)).document.aids[3])
    assert f"Dead: Gerhard Voss and {LUIS}." in fight
    assert fight.count("Gerhard Voss") == fight.count(LUIS) == 1


def test_rolled_characters_and_named_enemies_come_back_as_they_were(tmp_path):
    aids = {
        "team": {"make": "record-sheet", "rolled": True, "count": 3},
        "gate": {"make": "squad", "edit": {1: {"name": "Soto"}}},
        "yard": {"make": "squad", "enemies": [{"name": "Rex", "damage": "Bite 2"}]},
    }
    week1 = write_pack(tmp_path, game="corps", aids=aids)
    week2, _ = play(week1, "week2")
    # The cast alone says what Rex can do.
    keys = yaml.safe_load(week2.read_bytes())
    keys["aids"]["yard"]["enemies"] = ["Rex"]
    week2 = write_pack(tmp_path, "week2", **keys)
    one, two = (assemble(open_pack(pack)).rolled for pack in (week1, week2))
    for key in ("name", "role", "profile", "stock", "bonus", "weapon", "damage", *RATINGS):
        assert [pc[key] for pc in two["team"]["team"]] == [pc[key] for pc in one["team"]["team"]]
    for fight in ("gate", "yard"):
        assert two[fight]["enemies"][0] == one[fight]["enemies"][0]
    assert two["gate"]["enemies"][1:] != one["gate"]["enemies"][1:]


def test_a_kept_figure_takes_his_wounds_and_a_weapon_changed_by_hand(tmp_path):
    week1 = write_pack(tmp_path, game="corps", aids={"gate": {"make": "squad"}})
    name = assemble(open_pack(week1)).rolled["gate"]["enemies"][0]["figure"]["name"]
    assert run("keep", week1, "gate", 1).exit_code == 0
    week2, _ = play(week1, "week2", ticks(name, "stamina_lost", 2))
    kept = tmp_path / "week2.kept.yaml"
    kept.write_bytes(kept.read_bytes().replace(b"weapon: SMG", b"weapon: Uzi"))
    made = assemble(open_pack(week2))
    man = made.rolled["gate"]["enemies"][0]["figure"]
    assert (man["name"], man["stamina_lost"]) == (name, 2)
    assert "Uzi 4" in words(made.document.aids[0])
