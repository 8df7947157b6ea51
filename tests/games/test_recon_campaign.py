"""Recon from week to week, through PDFs that are filled in as at the table."""

import csv
import json

import pytest
import yaml

from tests.form_filling import fill, tooltips
from tests.tools import page_texts, run, write, write_pack

TEAM = """
name,role,cuf,agility,firefights
Ray Delgado,Team leader,6,71,9
Tom Wójcik,Radio,5,55,2
Lý Văn Tám,Scout,,,
"""
KHOI = "Capt. Khôi"


def start(folder, options=None, team=TEAM, **fights):
    write(folder / "team.csv", team)
    aids = {
        name: {"make": "squad", "size": 2, "from": "team.csv", **keys}
        for name, keys in fights.items()
    }
    aids["team"] = {"make": "record-sheet", "from": "team.csv"}
    write_pack(folder, "week1", game="recon", options=options, print={"cover": False}, aids=aids)


def build(folder, week):
    """The referee's PDF, and everyone who acts in each fight, by name."""
    result = run("build", folder / f"week{week}.pack.yaml", "-o", folder / "out")
    assert result.exit_code == 0, result.stderr
    aids = json.loads((folder / f"out/week{week}.json").read_bytes())["aids"]
    fights = {aid: {man["name"]: man for man in aids[aid].get("order", [])} for aid in aids}
    return folder / f"out/week{week}.pdf", fights


def advance(folder, week, *filled):
    sources = [word for pdf in filled for word in ("--from", pdf)]
    result = run("next", folder / f"week{week}.pack.yaml", f"week{week + 1}", *sources)
    assert (result.exit_code, result.stderr) == (0, "")
    return " ".join(result.stdout.split())


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def change_fight(folder, week, aid, **keys):
    path = folder / f"week{week}.pack.yaml"
    pack = yaml.safe_load(path.read_bytes())
    pack["aids"][aid] |= keys
    write_pack(folder, f"week{week}", **pack)


def ratings(man):
    return [man[key] for key in ("role", "weapon", "cuf", "agility")]


def test_three_weeks_with_a_death_an_improvement_and_a_returning_villain(tmp_path):
    start(tmp_path, {"wound-penalty": "per-wound"}, hill={"unit": "sappers", "villain": KHOI})

    # Week one: Ray fills his tally, and Khôi gets away wounded.
    pdf, first = build(tmp_path, 1)
    printed = page_texts(pdf)
    wounds = {f"{KHOI}: wounds 1": True, f"{KHOI}: wounds 2": True, f"{KHOI}: damage": "17"}
    referee = fill(pdf, tmp_path / "referee1.pdf", wounds | {"Tom Wójcik: wounds 1": True})
    marks = {
        "Ray Delgado: firefights 10": True,
        "Ray Delgado: log 1 date": "3 March",
        "Ray Delgado: log 1 where": "Hill 312, sappers",
    }
    ray = fill(tmp_path / "out/week1-players.pdf", tmp_path / "ray1.pdf", marks)
    report = advance(tmp_path, 1, referee, ray)
    assert "Ray Delgado: firefights 9 -> 10; an improvement roll is due" in report

    # Week two: Ray makes his roll and wins a medal, and Tom is killed.
    pdf, second = build(tmp_path, 2)
    assert second["hill"]["Tom Wójcik"]["now"] == 4
    assert "Your improvement roll is due" in page_texts(pdf)[1]
    marks = {
        "Tom Wójcik: dead 1": True,
        f"{KHOI}: wounds 1": True,
        "Ray Delgado: cuf": "7",
        "Ray Delgado: log 1 where": "The Rào Quán bridge",
        "Lý Văn Tám: firefights 1": True,
        "Lý Văn Tám: awards": "Cross of Gallantry",
    }
    advance(tmp_path, 2, fill(pdf, tmp_path / "referee2.pdf", marks))

    # Week three: Khôi leads other men.
    change_fight(tmp_path, 3, "hill", unit="nva-squad")
    pdf, third = build(tmp_path, 3)
    khoi = third["hill"][KHOI]
    assert ratings(khoi) == ratings(second["hill"][KHOI]) == ratings(first["hill"][KHOI])
    assert (khoi["wounds"], khoi["damage"], khoi["now"], khoi["player"]) == (3, 17, 7, False)
    assert third["hill"]["Ray Delgado"]["cuf"] == 7 and "Tom Wójcik" not in third["hill"]

    team = rows(tmp_path / "week3-team.csv")
    assert team["Tom Wójcik"]["dead"] == "yes" and team["Ray Delgado"]["firefights"] == "0"
    tam = team["Lý Văn Tám"]
    assert (tam["firefights"], tam["awards"]) == ("1", "Cross of Gallantry")
    assert [int(tam["cuf"]), int(tam["agility"])] == ratings(first["hill"]["Lý Văn Tám"])[2:]

    fight, rays_record, tams_record = page_texts(pdf)
    assert "The dead: Tom Wójcik" in fight and "3 wounds, 17 damage" in fight
    assert "3 March Hill 312, sappers The Rào Quán bridge" in rays_record
    assert "is due" not in rays_record and "Hill 312" not in tams_record
    assert "Ray Delgado: firefights 4" in tooltips(pdf)
    assert page_texts(build(tmp_path, 1)[0]) == printed


def test_survivors_can_be_named_in_any_fight_and_the_dead_stay_dead(tmp_path):
    start(tmp_path, ford={"size": 3, "unit": "vc-militia"}, hill={})
    pdf, first = build(tmp_path, 1)
    hurt, fled, killed = (name for name, man in first["ford"].items() if not man["player"])
    marks = [f"{hurt}: wounds 1", f"{fled}: firefights 1", f"{killed}: dead 1"]
    marks += [f"{name}: returns 1" for name in (hurt, fled, killed)]
    advance(tmp_path, 1, fill(pdf, tmp_path / "filled.pdf", dict.fromkeys(marks, True)))
    assert set(rows(tmp_path / "week2-cast.csv")) == {hurt, fled, killed}

    change_fight(tmp_path, 2, "hill", enemies=[hurt, killed], edit={1: {"name": fled}})
    pdf, second = build(tmp_path, 2)
    for name, wounds in ((hurt, 1), (fled, 0)):
        assert ratings(second["hill"][name]) == ratings(first["ford"][name])
        assert second["hill"][name]["wounds"] == wounds
    assert killed not in second["hill"] and f"The dead: {killed}" in page_texts(pdf)[1]
    assert [name for name, man in second["hill"].items() if man["player"]] == [
        name for name in second["hill"] if name in TEAM
    ]


FIGHTS = {("Ray: firefights 1", 1): True, ("Ray: firefights 1", 2): True}
TENTH, MADE = {"Ray: firefights 10": True}, {"Ray: roll-made 1": True}
AWARD = {"Ray: cuf": "7", "Ray: awards": "Silver Star"}


@pytest.mark.parametrize(
    ("cuf", "tally", "improvement", "marks", "expected"),
    [
        # Next week's CUF and tally, and whether a roll is still due.
        (6, 3, "roll", FIGHTS | {"Ray: firefights 4": True}, (6, 5, False)),
        (6, 9, "roll", TENTH | MADE, (6, 0, False)),
        (6, 10, "roll", {}, (6, 10, True)),
        (6, 9, "roll", FIGHTS, (6, 11, True)),
        (6, 10, "roll", FIGHTS | MADE, (6, 12, False)),
        (6, 19, "roll", TENTH, (6, 20, True)),
        (6, 10, "roll", AWARD, (7, 10, True)),
        (6, 9, "automatic", TENTH, (7, 0, False)),
        (6, 9, "automatic", TENTH | {"Ray: cuf": "7"}, (7, 0, False)),
        (10, 9, "roll", TENTH, (10, 0, False)),
    ],
)
def test_a_full_tally_earns_one_improvement(tmp_path, cuf, tally, improvement, marks, expected):
    team = f"name,cuf,agility,firefights\nRay,{cuf},50,{tally}\n"
    start(tmp_path, {"improvement": improvement}, team, ford={}, hill={})
    report = advance(tmp_path, 1, fill(build(tmp_path, 1)[0], tmp_path / "filled.pdf", marks))
    ray = rows(tmp_path / "week2-team.csv")["Ray"]
    assert (int(ray["cuf"]), int(ray["firefights"]), "is due" in report) == expected
    # A week with nothing filled in neither loses the roll nor earns another.
    assert ("is due" in advance(tmp_path, 2)) == expected[2]
    assert rows(tmp_path / "week3-team.csv")["Ray"] == ray
