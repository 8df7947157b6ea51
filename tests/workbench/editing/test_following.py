"""What the workbench writes of an item stays with that item as the aid is changed."""

import html
import json
import re

import yaml

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack

PACK = """
    game: recon
    aids:
      a:
        make: squad
        size: 2
        villain: Khôi
        enemies: [{name: Ann}, {name: Ben}]
"""
ENEMIES = ["aids", "a", "enemies"]


def figures(bench):
    items = assemble(open_pack(bench.path)).rolls["a"].items
    return [item.own.value for item in items.values()]


def armed(bench, weapon):
    return [one["name"] for one in figures(bench) if one["weapon"] == weapon]


def aid(bench):
    return yaml.safe_load(bench.read())["aids"]["a"]


def type_into(bench, item, field, text):
    page = html.unescape(bench.get(aid="a", item=item).text)
    address = re.search(rf'\["aids", ?"a", ?"edit", ?"[^"]*", ?"{field}"\]', page)[0]
    bench.set(json.loads(address), text)


def test_edits_and_re_rolls_are_written_by_who_and_not_by_number(bench):
    bench.write(PACK)
    type_into(bench, 5, "weapon", "Makarov")
    type_into(bench, 2, "weapon", "Axe")
    bench.edit("reroll", aid="a", number=4)
    assert aid(bench)["edit"] == {"Khôi": {"weapon": "Makarov"}, "men 2": {"weapon": "Axe"}}
    assert aid(bench)["reroll"] == {"Ben": 1}


def test_a_numbered_edit_follows_its_man_in_the_same_step_to_undo(bench):
    bench.write(PACK + "        edit: {5: {weapon: Makarov}, 2: {weapon: Axe}}\n")
    before = bench.read()
    bench.set(["aids", "a", "size"], "1")
    assert (armed(bench, "Makarov"), armed(bench, "Axe")) == (["Khôi"], [])
    assert "No item is called men 2, so this edit is set aside; remove" in bench.words("/preview")
    bench.edit("undo")
    assert bench.read() == before


def test_a_renamed_man_keeps_his_edit_and_stays_kept(bench):
    bench.write(PACK + "        edit: {Ann: {weapon: Axe}}\n")
    ann = figures(bench)[2]
    bench.edit("keep", aid="a", number=3)
    bench.edit("set-cells", at=ENEMIES, values=[[[0, "name"], "Zoe"]])
    bench.edit("new-seed")
    zoe = figures(bench)[2]
    assert (zoe["name"], zoe["weapon"], zoe["agility"]) == ("Zoe", "Axe", ann["agility"])
    assert assemble(open_pack(bench.path)).notes == []
    bench.edit("release", aid="a", number=3)
    assert not (bench.path.parent / "night.kept.yaml").exists()


def test_a_new_namesake_does_not_take_or_unsettle_an_edit(bench):
    bench.write(PACK + "        edit: {Ben: {weapon: Axe}}\n")
    bench.edit("set-cells", at=ENEMIES, values=[[[0, "name"], "Ben"]])
    assert [one["weapon"] == "Axe" for one in figures(bench)[2:4]] == [False, True]


def test_a_button_on_an_old_page_acts_on_the_man_that_it_showed(bench):
    bench.write(PACK.replace("size: 2", "size: 4"))
    bench.edit("reroll", aid="a", number=3, name="Ann")
    assert aid(bench)["reroll"] == {"Ann": 1}


def test_a_cards_edit_follows_its_title(bench):
    bench.write("aids: {a: {make: cards, from: [{name: Rat, hp: 2}], edit: {Rat: {hp: 9}}}}")
    bench.edit("set-cells", at=["aids", "a", "from"], values=[[[0, "name"], "Vole"]])
    assert aid(bench)["edit"] == {"Vole": {"hp": 9}}
