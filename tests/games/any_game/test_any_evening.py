"""Evenings for any game, from the bestiaries and tables of three unlike ones."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.form_filling import fill
from tests.tools import run, write

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name):
    return yaml.safe_load(Path(f"{name}.pack.yaml").read_bytes())


def figures(name, aid):
    (fight,) = assemble(open_pack(Path(f"{name}.pack.yaml"))).rolled[aid]["fights"]
    return fight["figures"]


@pytest.mark.parametrize(
    ("game", "files", "strongest"),
    [
        ("d20", "bestiary=monsters.json tables=foundry.md players=party.csv", "Kiln Dragon"),
        ("old-school", "bestiary=monsters.md tables=wandering.txt", "Pan Ogre"),
        ("dice-pool", "bestiary=foes.csv tables=docks.csv players=crew.csv", "Void eel"),
        ("dice-pool", "bestiary=foes.csv", "Void eel"),
    ],
)
def test_the_fights_are_the_referees_own_and_agree_with_the_brief(tmp_path, game, files, strongest):
    shutil.copytree(HERE / game, tmp_path, dirs_exist_ok=True)
    before = {*tmp_path.iterdir()}
    assert run("new", "one", "--seed", files, *files.split()).exit_code == 0
    assert {*tmp_path.iterdir()} - before == {tmp_path / "one.pack.yaml"}
    aids = written("one")["aids"]
    brief = aids["brief"]
    assert ("cards" in aids) == ("tables" in files)
    assert not re.search(r"\$\(|\{\w+\}", str(brief))
    scenes = {scene["see"]: scene for scene in brief["scenes"] if "see" in scene}
    leader, *followers = figures("one", "main")
    assert (leader["name"], leader["kind"]) == (brief["opponent"], strongest)
    assert f"{len(followers)} × {followers[0]['kind']}" in scenes["MAIN"]["facts"]
    lesser = figures("one", "clash")
    assert len(lesser) == sum(map(int, re.findall(r"\d+", scenes["CLASH"]["facts"]))) > 1
    assert strongest not in {one["kind"] for one in lesser}


def test_an_opponent_who_got_away_comes_back_hurt_to_the_same_home():
    assert run("new", "one", "--seed", "linked").exit_code == 0
    pack = written("one")
    pack["aids"]["brief"]["endings"][2]["ticked"] = True
    (change,) = pack["aids"]["main"]["edit"].values()
    change["hp_lost"] = 5
    write(Path("one.pack.yaml"), yaml.safe_dump(pack))
    assert run("next", "one", "two", "--evening").exit_code == 0
    was, now = figures("one", "main")[0], figures("two", "main")[0]
    assert [now[key] for key in ("name", "kind", "hp", "hp_lost")] == [
        change["name"], was["kind"], was["hp"], 5,
    ]  # fmt: skip
    first, second = pack["aids"]["brief"], written("two")["aids"]["brief"]
    assert second["grudge"] and second["situation"] != first["situation"]
    assert second["area"].split(" of ")[1] == first["area"].split(" of ")[1]


@pytest.mark.parametrize(
    ("files", "message"),
    [("tables=sky.md", "add bestiary="), ("tables=sky.md bestiary=foes.csv", "names a monster")],
)
def test_a_table_that_finds_no_monsters_is_refused(files, message):
    write(Path("sky.md"), "| d2 | Sky |\n|---|---|\n| 1 | Rain |\n| 2 | Sun |\n")
    write(Path("foes.csv"), "Name,HP\nRat,2\n")
    result = run("new", "one", *files.split())
    assert result.exit_code != 0 and message in result.stderr
    assert not Path("one.pack.yaml").exists()


def test_an_evening_goes_into_a_new_folder_and_finds_its_files_from_there():
    write(Path("foes.csv"), "Name,HP\nRat,2\nBear,20\n")
    assert run("new", "weeks/one", "bestiary=foes.csv").exit_code == 0
    assert figures("weeks/one", "main")[0]["kind"] == "Bear"


@pytest.mark.parametrize("weeks_between", [0, 1])
def test_the_dead_of_one_evening_are_not_the_enemies_of_the_next(weeks_between):
    write(Path("foes.csv"), "Name,HP\nRat,2\nBear,20\n")
    assert run("new", "one", "bestiary=foes.csv", "--seed", "one").exit_code == 0
    pack = written("one")
    foe = pack["aids"]["brief"]["opponent"]
    pack["aids"]["main"]["edit"] = {"Bear": {"name": foe, "dead": True}}
    write(Path("one.pack.yaml"), yaml.safe_dump(pack))
    assert run("build", "one", "-o", ".").exit_code == 0
    fill(Path("one.pdf"), Path("filled.pdf"), {"Rat 1: dead 1": True})
    last = ["one", "two", "--from", "filled.pdf"]
    if weeks_between:
        assert run("next", "one", "between", "--from", "filled.pdf").exit_code == 0
        last = ["between", "two"]
    assert run("next", *last, "--evening").exit_code == 0
    assert not any(one["dead"] for aid in ("clash", "main") for one in figures("two", aid))
    met = written("two")["aids"]["brief"]["met"]
    assert [(one["name"], one["fate"]) for one in met] == [(foe, "dead")]
