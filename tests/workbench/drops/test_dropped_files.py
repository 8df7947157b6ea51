"""A dropped file goes where it belongs: to the players, the bestiary, a chart, or its own pack."""

import io
import json
import zipfile
from urllib.parse import parse_qsl, urlsplit

import lxml.html
import openpyxl
import pikepdf
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.tools import page_texts
from tests.workbench.browsing import click, drop, open_pack_page
from tests.workbench.dropped_files import (
    BRIEFING,
    MONSTERS,
    RED,
    dropped,
    picture,
    word_table,
    workbook,
)

BARE = "print: {cover: false}\n" + BRIEFING
PARTY = b"Character,Class,HP,AC\nMira,Thief,14,15\nOdo,Cleric,19,17\n"
BEASTS = b"Name,AC,HP,Grit,Attack\nCave newt,12,4,9,Bite 1d4\nOgre,11,30,41,Club 2d8\n"
BLOCK = ["aids", "brief", "blocks", 0]


def data(bench):
    return yaml.load(bench.read(), yaml.BaseLoader)


def printed(bench, **query):
    return " ".join(" ".join(page_texts(bench.get("/pdf", **query).data)).split())


def offers(page):
    buttons = lxml.html.fromstring(page).xpath("//ul[@class='makes']//button")
    return {button.findtext("b"): json.loads(button.get("data-do")) for button in buttons}


def take_first_offer(bench, files, title):
    before = bench.read()
    first, edit = next(iter(offers(dropped(bench, files)).items()))
    assert (first, bench.read()) == (title, before)
    return bench.edit(**edit).text


def press(bench, at, make, name=""):
    return bench.edit("press", at=at, make=make, name=name)


def drop_on_first_page(bench, name, content):
    answer = bench.client.post("/start-cards", data={"upload": (io.BytesIO(content), name)}).json
    bench.path = bench.path.with_name(dict(parse_qsl(urlsplit(answer["go"]).query))["file"])
    return answer


def merged_workbook(rows, *merges):
    book, out = openpyxl.load_workbook(io.BytesIO(workbook(Chart=rows))), io.BytesIO()
    for cells in merges:
        book.active.merge_cells(cells)
    book.save(out)
    return out.getvalue()


def test_a_roster_offers_to_be_the_players_and_replaces_typed_ones(bench, folder):
    bench.write("game: recon\naids:\n  team: {make: record-sheet, from: [name: Old Joe]}\n")
    before = bench.read()
    take_first_offer(bench, {"tuesday.csv": b"Name,CUF\nRay Delgado,8\n"}, "The players")
    assert data(bench)["players"] == "tuesday.csv"
    assert data(bench)["aids"] == {"team": {"make": "record-sheet"}}
    assert "Old Joe" in (folder / "roster-earlier.csv").read_text()
    bench.edit("undo")
    assert bench.read() == before


def test_a_party_and_a_bestiary_make_a_fight_that_an_absent_player_misses(bench):
    bench.write(BARE)
    take_first_offer(bench, {"thursday.csv": PARTY}, "The players")
    assert "2 monsters" in take_first_offer(bench, {"beasts.csv": BEASTS}, "The bestiary")
    bench.edit("set-cells", at=["aids", "fight", "from"], values=[[[1, "absent"], "true"]])
    bench.set(["aids", "fight", "enemies"], "an ogre")
    bench.set(["bestiary", "hit_points"], "Grit")
    assert data(bench)["bestiary"] == {"file": "beasts.csv", "hit_points": "Grit"}
    fight = printed(bench, aid="fight")
    assert "41" in fight
    assert "Mira" in fight
    assert "Odo" not in fight.partition("Absent")[0]
    dropped(bench, {"thursday.csv": PARTY + b"Pia,Bard,9,12\n"})
    fight = printed(bench, aid="fight").partition("Absent")[0]
    assert ("Pia" in fight, "Odo" in fight) == (True, False)
    dropped(bench, {"Beasts (1).csv": BEASTS.replace(b"41", b"57")})
    assert data(bench)["bestiary"] == {"file": "beasts (2).csv", "hit_points": "Grit"}


def beasts_as(ending, ogre_points):
    rows = [["Name", "AC", "HP"], ["Ogre", 11, ogre_points], ["Cave newt", 12, 4]]
    entries = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    return word_table(rows) if ending == "docx" else yaml.safe_dump(entries).encode()


def is_taken_for_a_table(bench, name, content):
    """Ask what the page's script asks before it sends a dropped file."""
    data = {"upload": (io.BytesIO(content), name), "or-cards": "1"}
    return "text" in bench.client.post(f"/pack/dropped?file={bench.path.name}", data=data).json


@pytest.mark.parametrize("ending", ["docx", "yaml", "yml"])
def test_a_bestiary_may_be_a_word_or_yaml_file(bench, ending):
    bench.write(BARE)
    name, content = f"beasts.{ending}", beasts_as(ending, 37)
    assert not is_taken_for_a_table(bench, name, content)
    assert "2 monsters" in take_first_offer(bench, {name: content}, "The bestiary")
    assert "37" in printed(bench, aid="fight")
    answer = drop_on_first_page(bench, name, beasts_as(ending, 53))
    assert "reads that file already" in answer["notice"]
    assert "53" in printed(bench, aid="fight")
    assert 'value="night.pack.yaml"' not in bench.get(view="bestiary").text


def test_yaml_tables_are_still_tables_and_outlast_a_list_of_their_name(bench, folder):
    tables = b"tables:\n  loot: {roll: d6, rows: {1-2: Rope, 4-6: Lamp}}\n"
    bench.write(BARE)
    assert is_taken_for_a_table(bench, "loot.yaml", tables)
    (folder / "loot.yaml").write_bytes(tables.replace(b"4-6", b"3-6"))
    bench.write("tables: [loot.yaml]\n" + BARE)
    dropped(bench, {"loot.csv": b"Name,Cost\nAxe,2\n"})
    assert (data(bench)["tables"], data(bench)["aids"]["loot"]["from"]) == (
        ["loot.yaml"],
        "loot.csv",
    )


def test_the_starter_for_any_game_takes_your_own_files_and_still_prints(bench):
    go = bench.client.post("/start", data={"any": "1"}).json["go"]
    bench.path = bench.path.with_name(dict(parse_qsl(urlsplit(go).query))["file"])
    take_first_offer(bench, {"beasts.csv": BEASTS}, "The bestiary")
    take_first_offer(bench, {"thursday.csv": PARTY}, "The players")
    table = {"caves.csv": b"d6,Encounter\n1-5,2 cave newts\n6,An ogre\n"}
    assert "A chart" in offers(dropped(bench, table, at=["aids", "party", "from"]))
    assert 'value="Treasure: loot, Feet: 2d6*10"' in bench.get(aid="fen").text
    bench.set(["aids", "weir", "also"], "Paces: 1d1*70")
    fight = printed(bench, aid="weir")
    assert all(word in fight for word in ("Cave newt", "Mira", "70"))


CAVES = b"d6,Encounter\n1-3,2 cave newts\n4-5,Dripping water\n6,An ogre\n"


def test_a_table_that_names_the_bestiarys_monsters_is_first_an_encounter_deck(bench):
    bench.write(BARE)
    assert "An encounter deck" not in offers(dropped(bench, {"caves.csv": CAVES}))
    take_first_offer(bench, {"beasts.csv": BEASTS}, "The bestiary")
    weather = {"sky.csv": b"d6,Sky\n1-3,Rain\n4-6,Sun\n"}
    assert next(iter(offers(dropped(bench, weather)))) == "A chart"
    take_first_offer(bench, {"caves.csv": CAVES}, "An encounter deck")
    assert "Bite 1d4" in printed(bench, aid="caves")


def test_the_form_for_a_dropped_encounter_table_has_the_deck_chosen(page, folder):
    (folder / "beasts.csv").write_bytes(BEASTS)
    path = open_pack_page(page, folder, "bestiary: beasts.csv\n" + BARE)
    drop(page, "caves.csv", CAVES)
    expect(page.get_by_label("Print it as")).to_have_value("deck")
    click(page, "button", "Add to the pack")
    assert yaml.safe_load(path.read_text())["aids"]["caves"] == {"make": "deck", "table": "caves"}


def test_cards_that_were_monsters_become_the_bestiary(bench):
    bench.write(BARE)
    page = lxml.html.fromstring(dropped(bench, {"foes.xlsx": workbook(Foes=MONSTERS)}))
    other_uses = bench.client.get(page.get_element_by_id("other-use").get("href")).text
    bench.edit(**offers(other_uses)["The bestiary"])
    assert [*data(bench)["aids"]] == ["brief", "fight"]
    assert data(bench)["aids"]["fight"]["enemies"] == "Dire Wolf"


def test_a_file_dropped_again_on_the_first_page_finds_its_pack(bench, folder):
    drop_on_first_page(bench, "gear.csv", b"Name,Cost\nRope,2\n")
    answer = drop_on_first_page(bench, "Gear (1).csv", b"Name,Cost\nRope,2\nLamp,5\n")
    assert "reads that file already" in answer["notice"]
    assert [path.name for path in folder.glob("*.yaml")] == ["gear.pack.yaml"]
    assert "Lamp" in printed(bench)
    drop_on_first_page(bench, "gear.csv", b"Part,Teeth,Size\nCog,12,Small\n")
    assert len([*folder.glob("*.yaml")]) == 2


def test_a_table_dropped_again_keeps_its_name(bench):
    answer = drop_on_first_page(bench, "weather.csv", b"d6,Weather\n1-3,Rain\n4-6,Sun\n")
    bench.edit(**offers(bench.client.get(answer["go"]).text)["A chart"])
    drop_on_first_page(bench, "weather (1).csv", b"d6,Weather\n1-3,Hail\n4-6,Sun\n")
    assert "Hail" in printed(bench)
    assert [*data(bench)["aids"]] == ["weather"]


def test_a_table_that_was_added_from_the_box_is_renewed_by_its_file(bench):
    bench.write(BARE)
    bench.edit("add-table", text="d6,Weather\n1-3,Rain\n4-6,Sun\n", name="weather", make="sheet")
    drop_on_first_page(bench, "weather.csv", b"d6,Weather\n1-3,Hail\n4-6,Sun\n")
    assert bench.path.name == "night.pack.yaml"
    assert "Hail" in printed(bench, aid="weather")


def test_a_workbook_s_card_is_edited_with_its_copies_and_the_workbook_stays(bench, folder):
    bench.write(BARE)
    rows = [["Name", "Text", "Copies"], ["Rope", "Fifty feet", 2], ["Lamp", "Bright", 1]]
    dropped(bench, {"gear.xlsx": (content := workbook(Gear=rows))})
    for typed in ("Cord", "String"):
        page = lxml.html.fromstring(bench.get(aid="gear", item=2).text)
        bench.set(json.loads(page.xpath("//main//input/@data-at")[0]), typed)
    assert printed(bench, aid="gear").count("String") == 2
    assert (folder / data(bench)["aids"]["gear"]["from"]).read_bytes() == content
    assert "it was Rope" in bench.words(aid="gear", item=1)


def test_a_webp_picture_on_the_backs_makes_them_print(bench):
    bench.write("print: {cover: false}\naids: {deck: {make: cards, from: [title: Ace]}}\n")
    Image.open(io.BytesIO(picture(RED))).save(webp := io.BytesIO(), "WEBP")
    page = bench.edit("upload", ("back.webp", webp.getvalue()), at=["aids", "deck", "back"])
    assert "both sides" in page.text
    assert len(page_texts(bench.get("/pdf").data)) == 2
    bench.set(["print", "sides"], "one")
    assert "They are not printed" in bench.words(aid="deck")


@pytest.mark.parametrize(
    ("text", "heads", "rows"),
    [
        ("1\t2\n3\t$(4)\n", ["A", "B", "Column 3"], [["a", "1", "2"], ["", "3", "$$(4)"]]),
        ("B\tC\n1\t2", ["A", "B", "C"], [["a", "1", "2"]]),
    ],
)
def test_cells_pasted_into_a_grid_spread_over_it(bench, text, heads, rows):
    grid = "{columns: {A: {}, B: {}}, grid: [[a, b]]}"
    bench.write(f"aids: {{brief: {{make: sheet, blocks: [{grid}]}}}}")
    press(bench, [*BLOCK, "grid", 0, 1], "paste", text)
    [block] = data(bench)["aids"]["brief"]["blocks"]
    assert ([*block["columns"]], block["grid"]) == (heads, rows)


def test_a_workbook_with_dice_becomes_a_chart_with_a_key_and_chances(bench):
    bench.write(BARE)
    rows = [
        ["d6", "Odds", None],
        [None, "Even", "Double"],
        ["1-2", "AE", "DR"],
        ["3-6", "DR", None],
    ]
    chart = merged_workbook(rows, "A1:A2", "B1:C1", "B4:C4")
    take_first_offer(bench, {"combat.xlsx": chart}, "A chart")
    block = ["aids", "combat", "blocks", 0]
    press(bench, [*block, "key"], "add")
    bench.set([*block, "key", 0, "value", "means"], "Defender retreats")
    bench.set([*block, "key", 0, "value", "colour"], "green")
    press(bench, [*block, "chances"], "add")
    assert data(bench)["aids"]["combat"]["blocks"][0]["key"] == {
        "DR": {"means": "Defender retreats", "colour": "green"},
        "AE": "",
    }
    page = printed(bench, aid="combat")
    assert "ODDS" in page
    assert "Chance of DR 67% 100%" in page


def test_every_output_downloads_at_once_and_the_digital_one_has_its_author(bench):
    bench.write(BARE)
    bench.set(["author"], "Ada Quill")
    bench.edit("upload", ("cover.png", picture(RED)), at=["cover_art", "image"])
    for target in ("home", "digital"):
        press(bench, ["outputs"], "add", target)
    bench.set(["outputs", 0, "name"], "US Letter")
    bench.set(["outputs", "us-letter", "paper"], "letter")
    assert data(bench)["outputs"] == {
        "us-letter": {"for": "home", "paper": "letter"},
        "digital": "digital",
    }
    query = {"file": bench.path.name, "target": "outputs"}
    assert "also saved in the folder output" in bench.client.post("/pack/export", query).text
    archive = zipfile.ZipFile(io.BytesIO(bench.client.get("/pack/export", query).data))
    pdfs = {n.split("/")[1]: archive.read(n) for n in archive.namelist() if n.endswith(".pdf")}
    assert sorted(pdfs) == ["digital", "us-letter"]
    with pikepdf.open(io.BytesIO(pdfs["digital"])) as digital:
        assert (digital.docinfo["/Author"], len(digital.pages)) == ("Ada Quill", 2)
    for _ in pdfs:
        press(bench, ["outputs", 0], "remove")
    assert "outputs" not in data(bench)
