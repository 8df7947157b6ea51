"""FIMP's forces as a referee edits them, and from one week to the next."""

import pytest

from tests.games.test_fimp_aids import refusal, side
from tests.games.test_rapid_fire_campaign import build, play, succeed
from tests.tools import rolled, words, write, write_pack

OURS = """
    unit,under,leader,figures,arms
    Red,Sgt. Oak,,4,4 L85
    ,HQ,Sgt. Oak,,
    HQ,,,3,3 L85
    Blue,Sgt. Oak,,2,2 L85
"""


def start(folder, **force):
    aids = {"it": {"make": "squad", **force}}
    write_pack(folder, "one", game="fimp", print={"cover": False}, aids=aids)
    return build(folder, "one")[1]["it"]["side"]


def units_of(force):
    return {unit["unit"]: (unit["left"], unit["orders_from"]) for unit in force["units"]}


@pytest.mark.parametrize(
    ("force", "number"), [({"unit": "us-platoon", "size": 1}, 2), ({"from": "ours.csv"}, 1)]
)
def test_an_edited_leader_changes_the_tree_his_card_his_counter_and_the_pool(
    tmp_path, force, number
):
    write(tmp_path / "ours.csv", OURS)
    edit = {number: {"name": "Sgt. Ruiz", "quality": "elite"}}
    aids = {
        "it": {"make": "squad", "name": "Zulu", "edit": edit, **force},
        "foe": {"make": "squad", "unit": "taliban-cells"},
        "cards": {"make": "leader-cards", "sides": ["it"]},
        "counters": {"make": "counters", "sides": ["it"], "audience": "referee"},
        "turns": {"make": "record-sheet", "sides": ["it", "foe"]},
    }
    sheet, _, cards, counters, turns = map(
        words, rolled(tmp_path, game="fimp", aids=aids).document.aids
    )
    assert f"Z{number} Sgt. Ruiz" in sheet
    assert f"Sgt. Ruiz Z{number} Rolls 2d12" in cards
    assert f"Z{number} Sgt. Ruiz 2d12" in " ".join(counters.split())
    assert all("2d12 + " in page for page in (sheet, turns))


def test_teams_are_numbered_after_the_leaders_and_their_arms_follow(tmp_path):
    edit = {3: {"name": "Red", "figures": 6, "quality": "Veteran", "state": "pinned"}}
    force = side(tmp_path, unit="us-squad", attach=["engineers"], edit=edit)
    red, bravo = force["units"][:2]
    assert (red["unit"], words(red["arms"])) == ("Red", "4 M4, 1 M249, 1 M203")
    assert (red["number"], red["die"], red["state"]) == (3, 10, "pinned")
    assert force["leaders"][0]["units"] == ["Red", "Bravo"]
    moved = side(tmp_path, unit="us-squad", attach=["engineers"], edit={4: {"boss": 2}})
    assert (bravo["orders_from"], moved["units"][1]["orders_from"]) == (["U1"], ["U2"])


def test_a_rosters_losses_can_be_edited(tmp_path):
    write(tmp_path / "ours.csv", OURS)
    force = side(tmp_path, edit={1: {"dead": True}, 3: {"lost": 3}}, **{"from": "ours.csv"})
    assert units_of(force) == {"Red": (1, ["R2"]), "HQ": (3, ["R2"]), "Blue": (2, ["R2"])}


def test_a_cells_card_follows_its_edits(tmp_path):
    edit = {"cell": "gun-cell", "leader": "Gul", "quality": "elite", "figures": 7}
    edit["teams.1.figures"] = 3
    aids = {"it": {"make": "deck", "count": 1, "edit": {1: edit}}}
    card = words(rolled(tmp_path, game="fimp", aids=aids).document.aids[0])
    parts = ("Gun cell", "Elite · Gul", "2d12", "His group 7 AK", "PKM team 2 AK, 1 PKM")
    assert [part for part in parts if part not in card] == []


@pytest.mark.parametrize(
    ("edit", "message"),
    [({"quality": "keen"}, "Veteran"), ({"lost": 4}, "leave out a leader"), ({"boss": 99}, "99")],
)
def test_an_edit_that_cannot_be_is_refused(tmp_path, edit, message):
    assert message in refusal(tmp_path, it={"make": "squad", "edit": {1: edit}})


def test_a_roster_takes_its_losses_through_three_weeks(tmp_path):
    write(tmp_path / "ours.csv", OURS)
    force = {"unit": "british-platoon", "from": "ours.csv", "edit": {3: {"unit": "Reds"}}}
    first = start(tmp_path, **force)
    marks = dict.fromkeys(["Red: lost 1", "Blue: lost 1", "Blue: lost 2"], True)
    play(tmp_path, "one", "two", marks | {"New: log 1 fight": "The mill"})
    text, rolls = build(tmp_path, "two")
    second = rolls["it"]["side"]
    assert [man["leader"] for man in second["leaders"]] == [
        "Sgt. Oak",
        first["leaders"][1]["leader"],
    ]
    assert units_of(second) == {"Reds": (3, ["B1", "B2"]), "HQ": (3, ["B2"])}
    assert second["figures"] == 7
    assert all(part in text for part in ("WIPED OUT Blue", "The mill"))

    play(tmp_path, "two", "three", {"Sgt. Oak: dead 1": True})
    text, rolls = build(tmp_path, "three")
    third = rolls["it"]["side"]
    assert (third["pool"], third["figures"]) == ([8, 8], 6)
    assert units_of(third) == {"Reds": (3, ["B2"]), "HQ": (3, ["B2"])}
    assert text.count("Sgt. Oak") == text.count("LEADERS LOST Sgt. Oak") == 1


@pytest.mark.parametrize("kept", [False, True])
def test_a_rolled_force_comes_back_as_its_survivors(tmp_path, kept):
    first = start(tmp_path, irregular=True, attach=["veteran-cell"], leaders=[{"name": "Gul"}])
    if kept:
        succeed("keep", tmp_path / "one.pack.yaml", "it")
    play(tmp_path, "one", "two", {("RPG team: lost 1", 2): True, "Gun cell: dead 1": True})
    second = build(tmp_path, "two")[1]["it"]["side"]
    assert (second["name"], second["figures"]) == (first["name"], first["figures"] - 2)
    assert second["pool"] == [6] * 4 + [10] * 2
    leaders = [man["leader"] for man in first["leaders"]]
    assert [man["leader"] for man in second["leaders"]] == ["Gul", leaders[1], leaders[3]]
    expected = units_of(first)
    expected["RPG team (T4)"] = (1, ["T4"])
    expected["Gun cell"] = (expected["Gun cell"][0] - 1, [])
    expected["PKM team (T3)"] = (2, [])
    assert units_of(second) == expected


def test_a_force_with_no_marks_is_rolled_afresh(tmp_path):
    start(tmp_path, size=1)
    play(tmp_path, "one", "two", {})
    assert not list(tmp_path.glob("two*.csv"))
