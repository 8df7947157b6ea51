"""A sheet's blocks are added, moved, removed and worded on the page."""

import html
import json
import random
import re

import pypdfium2
import pytest
import yaml
from playwright.sync_api import expect

from playaid.blocks.page_scope import PageScope
from playaid.files.read.game_loader import built_in_games, sample_pack
from playaid.model.game import Game
from playaid.model.source_text import Template
from playaid.model.text.inline import plain
from playaid.model.values import Record
from playaid.rules.rule_engine import RuleEngine
from playaid.workbench.forms.model_fields import TypedWords
from playaid.workbench.key_labels import STARTERS
from tests.tools import page_texts
from tests.workbench.browsing import click, download, enter, field, open_pack_page, saved

SHEET = """\
print: {cover: false}
aids:
  brief:
    make: sheet
    blocks:
      - markdown: Hold the ford.
      # Drawn dice
      - steps: ["On $(die(1, 2)) draw.[^house]"]
      - track: {boxes: 3, text: $(box), caption: "$('Dusk' if box == 2 else '')"}
"""
BLOCKS = ["aids", "brief", "blocks"]


def lines_of(pdf):
    document = pypdfium2.PdfDocument(pdf)
    lines = document[0].get_textpage().get_text_range().splitlines()
    document.close()
    return [line.strip() for line in lines]


def add_block(page, kind):
    field(page, "Add the block: which").last.select_option(label=kind)
    page.get_by_role("button", name="Add the block").last.click()
    saved(page)


def problems(bench):
    return re.findall(r"problems? to mend.*", bench.words("/preview"))


def test_blocks_are_added_moved_and_removed_and_print_as_typed(page, folder):
    path = open_pack_page(page, folder, SHEET, "&aid=brief")
    assert "$(" not in page.locator("main").inner_html()
    expect(field(page, "Step 1")).to_have_value("On ⟦1 2⟧ draw.⟦†⟧")
    expect(field(page, "Under the boxes")).to_have_value(", Dusk")
    enter(page, "Step 1", "Roll. On ⟦1 2⟧ pay $(5.⟦†⟧")
    enter(page, "Under the boxes", "Dawn, Noon")
    enter(page, "Text", "North bank\nSouth bank\n\n[Note]: wet")
    assert "Roll. On $(die(1, 2)) pay $$(5.[^house]" in path.read_text()
    lines = lines_of(download(page, "referee’s PDF"))
    assert {"North bank", "South bank", "[Note]: wet", "Dawn", "Noon"} <= set(lines)
    click(page, "button", "Remove block 1")
    add_block(page, "Text")
    enter(page, "Text", "Signal :fire: at 10:30, 2*3 * $(rations\nThen wait [^1]")
    for number in (3, 2):
        click(page, "button", f"Move block {number} up")
    lines = lines_of(download(page, "referee’s PDF"))
    at = lines.index("Signal :fire: at 10:30, 2*3 * $(rations")
    assert lines[at + 1] == "Then wait [^1]"
    assert "Roll. On" in lines[at + 2]
    assert "North bank" not in lines


def test_a_map_is_typed_and_the_players_get_theirs(page, folder):
    open_pack_page(page, folder, SHEET, "&aid=brief")
    add_block(page, "Map, typed")
    enter(page, "Ground", "w w . .\n. . s .\nh . . .")
    for name, at in (("Glinki", "0202"), ("Lair", "0403")):
        click(page, "button", "Add a place")
        for label, text in (("Name", name), ("At", at)):
            field(page, label).last.fill(text)
            field(page, label).last.blur()
        saved(page)
    field(page, "Hidden from the players").nth(1).check()
    field(page, "Add a copy for the players").check()
    saved(page)
    assert "Lair" in " ".join(page_texts(download(page, "referee’s PDF")))
    [theirs] = page_texts(download(page, "Players’ PDF"))
    assert "Glinki" in theirs
    assert "Swamp" in theirs
    assert "Lair" not in theirs


def test_every_block_that_can_be_added_prints_at_once_and_so_does_each_new_item(bench):
    bench.write(SHEET)
    for starter in STARTERS:
        bench.edit("press", at=BLOCKS, make="add", name=starter)
    page = html.unescape(bench.get(aid="brief").text)
    adders = [
        json.loads(edit) for edit in re.findall(r"<button class=\"add\" data-do='(.*?)'", page)
    ]
    assert len(adders) > len(STARTERS)
    for adder in adders:
        bench.edit(**adder)
    assert not problems(bench)


def test_a_grid_s_cells_go_with_their_column(bench):
    grid = "{columns: {A: {}, B: {width: 20}, C: {}}, grid: [[a, b, c], [d]]}"
    bench.write(f"aids: {{brief: {{make: sheet, blocks: [{grid}]}}}}")
    columns = [*BLOCKS, 0, "columns"]
    bench.edit("press", at=[*columns, 1], make="up")
    bench.edit("press", at=[*columns, 2], make="remove")
    bench.set([*columns, 0, "key"], "Bee")
    bench.set([*columns, 1, "key"], "Bee", status=409)
    [block] = yaml.safe_load(bench.read())["aids"]["brief"]["blocks"]
    assert list(block["columns"].items()) == [("Bee", {"width": 20}), ("A", {})]
    assert block["grid"] == [["b", "a"], ["", "d"]]


@pytest.mark.parametrize("key", ["blocks", "tables"])
def test_adding_to_a_game_s_screen_keeps_its_rules(bench, key):
    bench.write("game: recon\naids: {gm: {make: screen}}")
    bench.edit("press", at=["aids", "gm", key], make="add", name="text")
    assert yaml.safe_load(bench.read())["aids"]["gm"]["blocks"][0] == {"include": "screen"}


def test_a_block_that_has_moved_elsewhere_is_not_removed(bench):
    bench.write(SHEET)
    bench.edit("press", at=[*BLOCKS, 0], make="remove", text="steps", status=409)
    assert bench.read() == SHEET


@pytest.mark.parametrize("game", built_in_games())
def test_no_scenario_s_briefing_shows_a_formula(bench, game):
    sample = yaml.safe_load(sample_pack(built_in_games()[game]).read_text(encoding="utf-8"))
    sheets = {name: aid for name, aid in sample["aids"].items() if aid["make"] == "sheet"}
    bench.write(yaml.safe_dump({"game": game, "aids": sheets}, sort_keys=False))
    for name in sheets:
        assert not re.search(r"\$\(|\[\^|⟦…", bench.get(aid=name).text)


def test_any_typing_prints_as_typed_and_comes_back_the_same():
    scope, chance = PageScope(RuleEngine(Game(), Record()), {}), random.Random(1)
    pieces = ["$", "$(", "(", ")", "[", "^a]", "[^b]", ":", ":fire:", " ", "word", "\n", "'", "⟦3⟧"]
    words = TypedWords("$(1 + 2)", scope)
    for _ in range(500):
        text = "".join(chance.choices(pieces, k=6)).strip()
        stored = words.stored(text)
        assert plain(scope.text(Template(stored))) == text.replace("⟦3⟧", "3")
        assert TypedWords(stored, scope).shown == text
