"""Rapid Fire's teams as a referee edits them, and from one week to the next."""

import csv
import json

import pytest

from tests.form_filling import fill
from tests.games.test_rapid_fire_aids import arms_of, make, teams_of, text_of
from tests.tools import page_texts, run, write, write_pack

OURS = "name,type,figures,leader\nAble,rifle,,Cpl. Ash\nBaker,gun,4,Cpl. Birch\nCharlie,scout,2,\n"
EDIT = {"name": "Oaks", "quality": "elite", "leader": "Sgt. Elm", "figures": 14, "markers": 2}
EDIT |= {"weapon": "Pike", "support": "Lewis", "crew": 3}


def succeed(*arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


def build(folder, week):
    """The week's pages as one text, and what it rolled."""
    succeed("build", folder / f"{week}.pack.yaml", "-o", folder)
    rolls = json.loads((folder / f"{week}.json").read_bytes())["aids"]
    return " ".join(page_texts(folder / f"{week}.pdf")), rolls


def play(folder, week, following, marks):
    filled = fill(folder / f"{week}.pdf", folder / f"{week}-filled.pdf", marks)
    return succeed("next", folder / f"{week}.pack.yaml", following, "--from", filled)


def start(folder, **force):
    aids = {"it": {"make": "squad", **force}, "roster": {"make": "record-sheet", "force": "it"}}
    write_pack(folder, "one", game="rapid-fire", print={"cover": False}, aids=aids)
    return build(folder, "one")[1]["it"]["force"]


@pytest.mark.parametrize(
    "aid",
    [{"make": "squad"}, {"make": "squad", "from": "ours.csv"}, {"make": "deck", "count": 2}],
)
def test_a_card_follows_every_edit(tmp_path, aid):
    write(tmp_path / "ours.csv", OURS)
    text = text_of(make(tmp_path, {**aid, "edit": {2: EDIT}}))
    card = text[text.rindex("Elite", 0, text.index("Oaks")) :]
    assert all(word in card for word in ("Sgt. Elm", "14", "Pike", "Lewis crew", "17 18"))
    if aid["make"] == "deck":
        assert card.split("killed, 1 off ")[1].replace(" ", "").startswith("4561off")
    else:
        assert card.split("KILLED 1 off ")[1].startswith("· · 1 off 1 off 1 off")


@pytest.mark.parametrize(
    ("kind", "keys"),
    [("squad", {}), ("squad", {"from": "ours.csv"}), ("record-sheet", {"from": "ours.csv"})],
)
def test_losses_can_be_edited(tmp_path, kind, keys):
    write(tmp_path / "ours.csv", OURS)
    edit = {2: {"type": "gun", "figures": 6, "lost": 5, "leader-dead": True}}
    it = make(tmp_path, {"make": kind, "edit": edit, **keys}).rolled["it"]
    team = (it["force"] or it)["teams"][1]
    assert (arms_of(team), team["leader_dead"]) == ({"Bren": 1}, True)


def test_an_edited_type_brings_its_size_and_weapons_and_keeps_the_man(tmp_path):
    before = teams_of(make(tmp_path, {"make": "squad"}))
    after = teams_of(make(tmp_path, {"make": "squad", "edit": {1: {"type": "mortar"}}}))
    assert arms_of(after[0]) == {"Sten": 1, "2-inch mortar crew": 2}
    assert after[0]["leader"] == before[0]["leader"].replace("Lt.", "Cpl.")
    assert after[1:] == before[1:]


def test_a_new_name_does_not_roll_a_rosters_team_again(tmp_path):
    aid = {"make": "squad", "from": [{"name": f"Team {n}"} for n in range(8)]}
    before = teams_of(make(tmp_path, aid))
    edit = {n: {"name": "Renamed"} for n in range(1, 9)}
    after = teams_of(make(tmp_path, {**aid, "edit": edit}))
    assert after == [team | {"name": "Renamed"} for team in before]


def test_a_roster_takes_its_losses_through_three_weeks(tmp_path):
    write(tmp_path / "ours.csv", OURS)
    first = start(tmp_path, unit="chindits", edit={1: {"name": "Aces"}}, **{"from": "ours.csv"})
    marks = ["Able: lost 1", "Baker: lost 1", "Baker: lost 2", "Baker: leader-dead 1"]
    marks += ["Charlie: lost 1", "Charlie: lost 2"]
    report = play(tmp_path, "one", "two", dict.fromkeys(marks, True) | {"New: log 1 fight": "Ford"})
    assert "wiped out" in report
    assert "needs a new leader" in report

    text, rolls = build(tmp_path, "two")
    able, baker, charlie = rolls["it"]["force"]["teams"]
    assert (able["name"], able["quality"]) == ("Aces", first["teams"][0]["quality"])
    assert sum(arms_of(able).values()) == first["teams"][0]["figures"] - 1
    assert (arms_of(baker), arms_of(charlie)) == ({"Bren crew": 2}, {})
    assert rolls["it"]["force"]["commander"] == first["commander"]
    assert text.count("Morale test:") == 2
    assert "Led by Cpl. Birch" not in text
    assert all(part in text for part in ("Charlie, wiped out", "LEADERS DEAD Cpl. Birch", "Ford"))

    play(tmp_path, "two", "three", {"Baker: leader": "Pte. Cole", "Baker: lost 1": True})
    text, rolls = build(tmp_path, "three")
    assert arms_of(rolls["it"]["force"]["teams"][1]) == {"Bren": 1}
    assert all(part in text for part in ("Led by Pte. Cole", "LEADERS DEAD Cpl. Birch", "Ford"))


@pytest.mark.parametrize("kept", [False, True])
def test_a_rolled_force_comes_back_as_its_survivors(tmp_path, kept):
    first = start(tmp_path, unit="partisans", size=3, teams=[{"number": 2, "weapon": "Axe"}])
    if kept:
        succeed("keep", tmp_path / "one.pack.yaml", "it")
    play(tmp_path, "one", "two", {("Rifle team: lost 1", 2): True})
    second = build(tmp_path, "two")[1]["it"]["force"]
    assert (second["name"], second["commander"]) == (first["name"], first["commander"])
    assert second["teams"][:2] == first["teams"][:2]
    was, now = first["teams"][2], second["teams"][2]
    assert (now["leader"], sum(arms_of(now).values())) == (was["leader"], was["figures"] - 1)


def test_a_sheet_with_its_own_roster_writes_down_what_was_rolled(tmp_path):
    write(tmp_path / "ours.csv", OURS)
    aids = {"it": {"make": "record-sheet", "from": "ours.csv"}}
    write_pack(tmp_path, "one", game="rapid-fire", aids=aids)
    able = build(tmp_path, "one")[1]["it"]["teams"][0]
    play(tmp_path, "one", "two", {"Able: lost 3": True})
    row = next(csv.DictReader((tmp_path / "two-ours.csv").read_text("utf-8-sig").splitlines()))
    assert (row["figures"], row["lost"]) == (str(able["figures"]), "1")
    assert row["quality"] == able["quality"].lower()
