"""Nothing that was typed or chosen is lost, or lands on another card, item or pack."""

import html
import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from playaid.services.loading import open_pack
from tests.tools import page_texts, write
from tests.workbench.browsing import open_pack_page, saved
from tests.workbench.conftest import Bench
from tests.workbench.dropped_files import BRIEFING, MONSTERS, RED, dropped, picture, workbook

FOES = ["aids", "foes", "from"]


def cards(bench, *fields, aid=-1):
    listed = open_pack(bench.path).requested_aids[aid].inputs["cards"]
    both = ({**card, **card["figures"]} for card in listed)
    return [" ".join(card.get(name) or "-" for name in ("title", *fields)) for card in both]


def type_in(bench, row, column, text, at=FOES):
    return bench.edit("set-cells", at=at, values=[[[row, column], text]]).text


def aids(bench):
    return yaml.safe_load(bench.read())["aids"]


def test_typing_outlasts_each_newer_file_and_a_restart(bench, folder):
    bench.write(BRIEFING)
    dropped(bench, {"foes.csv": b"name,hp,bite\nWolf,3,1\nBat,1,2\nRat,2,3\nOgre,9,4\n"})
    type_in(bench, 0, "hp", "7")
    type_in(bench, 0, "name", "Dire Wolf")
    type_in(bench, 3, "hp", "12")
    bench.edit("remove-row", at=FOES, number=2)
    type_in(bench, 3, "name", "Imp")
    type_in(bench, 3, "hp", "5")

    bench = Bench(folder)
    newer = b"name,hp,bite\nOgre,20,4\nRat,2,3\nBat,6,2\nWolf,3,8\n"
    page = dropped(bench, {"foes (1).csv": newer})
    expected = ["Ogre 20 4", "Bat 6 2", "Dire Wolf 7 8", "Imp 5 -"]
    assert cards(bench, "hp", "bite") == expected
    assert re.search("overrides what you changed here in <code>Ogre</code>;", page)
    dropped(bench, {"foes.csv": newer + b"Elk,4,0\nImp,5,1\n"})
    assert cards(bench, "hp", "bite") == [*expected[:3], "Elk 4 0", "Imp 5 1"]
    bench.edit("undo")
    assert cards(bench, "hp", "bite") == expected


def test_typing_outlasts_a_newer_file_in_a_copied_and_renamed_pack(bench, folder):
    bench.write(BRIEFING)
    dropped(bench, {"foes.csv": b"name,hp\nWolf,3\n"})
    type_in(bench, 0, "hp", "7")
    for name in ("dawn", "noon"):
        bench.client.post("/packs/copy?file=night.pack.yaml", data={"name": name})
    bench.client.post("/packs/rename?file=noon.pack.yaml", data={"name": "dusk"})
    for name, where in (("dawn", {}), ("dusk", {"at": FOES})):
        bench.path = folder / f"{name}.pack.yaml"
        dropped(bench, {"foes.csv": b"name,hp\nBat,1\nWolf,3\n"}, **where)
        assert cards(bench, "hp") == ["Bat 1", "Wolf 7"]


def test_typing_stays_with_the_right_one_of_two_namesakes(bench):
    bench.write(BRIEFING)
    dropped(bench, {"foes.csv": b"name,hp,arms\nOrc,3,Axe\nOrc,4,Bow\n"})
    type_in(bench, 1, "hp", "9")
    dropped(bench, {"foes.csv": b"name,hp,arms\nOrc,3,Club\nOrc,4,Sling\n"})
    assert cards(bench, "hp", "arms") == ["Orc 3 Club", "Orc 9 Sling"]


def test_typing_in_the_copy_of_a_sheet_outlasts_a_newer_workbook(bench):
    bench.write(BRIEFING)
    loot = [["Item", "Worth"], ["Rope", 2]]
    dropped(bench, {"foes.xlsx": workbook(Beasts=MONSTERS, Loot=loot)})
    bench.set([*FOES, "sheet"], "Loot")
    bench.edit("copy-rows", at=FOES)
    type_in(bench, 0, "Worth", "5")
    dropped(bench, {"foes.xlsx": workbook(Beasts=MONSTERS, Loot=[*loot, ["Lamp", 3]])})
    assert cards(bench, "Worth") == ["Rope 5", "Lamp 3"]


def test_typing_in_the_players_outlasts_their_newer_file_but_not_another_team(bench):
    bench.write("game: recon\naids: {foes: {make: record-sheet, from: [Al]}}")

    def players_after(name, content):
        dropped(bench, {name: content}, at=FOES)
        return [
            (p["name"], p["cuf"]) for p in open_pack(bench.path).requested_aids[0].inputs["roster"]
        ]

    players_after("team.csv", b"name,cuf\nAnn,5\n")
    type_in(bench, 0, "cuf", "7")
    assert players_after("team.csv", b"name,cuf\nBob,4\nAnn,5\n") == [("Bob", 4), ("Ann", 7)]
    assert players_after("rivals.csv", b"name,cuf\nAnn,5\n") == [("Ann", 5)]


@pytest.mark.parametrize("together", [True, False])
def test_numbered_lists_are_decks_of_their_own(bench, together):
    bench.write(BRIEFING)
    names = ["spells-level-1", "spells-level-2", "spells-level-3", "spells-level"]
    files = {f"{name}.csv": f"name,cost\nSpell {n},1\n".encode() for n, name in enumerate(names)}
    for some in [files] if together else [dict([one]) for one in files.items()]:
        dropped(bench, some)
    for version in (b"Newer", b"Newest"):
        dropped(bench, {"spells-level.csv": b"name,cost\n%s,1\n" % version})
    dropped(bench, {"spells-level-2 (1).csv": b"name,cost\nWeb,2\n"})
    decks = [cards(bench, aid=n) for n in range(1, len(aids(bench)))]
    assert decks == [["Spell 0"], ["Web"], ["Spell 2"], ["Newest"]]


def test_a_newer_workbook_reaches_every_deck_that_reads_it(bench, folder):
    (folder / "all.xlsx").write_bytes(workbook(A=[["name"], ["Axe"]], B=[["name"], ["Bat"]]))
    deck = "{make: cards, from: all.xlsx, sheet: %s}"
    bench.write(f"aids: {{a: {deck % 'A'}, b: {deck % 'B'}}}")
    dropped(bench, {"all.xlsx": workbook(A=[["name"], ["Awl"]], B=[["name"], ["Boar"]])})
    assert cards(bench, aid=0) + cards(bench, aid=1) == ["Awl", "Boar"]


@pytest.mark.parametrize("way", ["sheet", "file"])
def test_the_choices_for_a_list_come_back_with_it(bench, folder, way):
    (folder / "foes.xlsx").write_bytes(workbook(Beasts=MONSTERS, Loot=[["Item"], ["Rope"]]))
    write(folder / "loot.csv", "Item\nRope\n")
    (folder / "a.png").write_bytes(picture(RED))
    keys = "columns: {Monster: title}, omit: [Secret], pictures: {Ogre: a.png}, edit: {2: {HP: 1}}"
    bench.write(f"aids: {{foes: {{make: cards, from: foes.xlsx, sheet: Beasts, {keys}}}}}")
    before = aids(bench)
    if way == "file":
        bench.edit("set-source", values=[[FOES, "loot.csv"]])
    else:
        bench.set([*FOES, "sheet"], "Loot")
    assert cards(bench) == ["Rope"]
    bench = Bench(folder)
    if way == "file":
        bench.edit("set-source", values=[[FOES, "foes.xlsx"]])
    bench.set([*FOES, "sheet"], "Beasts")
    assert aids(bench) == before


@pytest.mark.parametrize("rows", ["foes.csv", "[{name: Wolf, kind: Dog}, {name: Bat, kind: Imp}]"])
def test_a_card_keeps_its_picture_and_edit_through_any_change(bench, folder, rows):
    write(folder / "foes.csv", "name,kind\nWolf,Dog\nBat,Imp\n")
    keys = "pictures: {Wolf: a.png, Bat: b.png}, edit: {2: {text: Flies}}"
    bench.write(f"aids: {{foes: {{make: cards, from: {rows}, {keys}}}}}")
    type_in(bench, 0, "name", "Warg")
    for title in ("", "Owl"):
        type_in(bench, 1, "name", title)
    assert cards(bench, "image", "text") == ["Warg a.png -", "Owl b.png Flies"]
    bench.set([*FOES, "columns", "kind"], "title")
    assert cards(bench, "image", "text") == ["Dog a.png -", "Imp b.png Flies"]
    bench.edit("remove-row", at=FOES, number=0)
    assert cards(bench, "image", "text") == ["Imp b.png Flies"]


def test_a_card_that_is_renamed_in_the_spreadsheet_keeps_its_picture(bench):
    bench.write(BRIEFING)
    dropped(bench, {"foes.csv": b"name,hp,arms\nWolf,3,Teeth\n", "wolf.png": picture(RED)})
    dropped(bench, {"foes.csv": b"name,hp,arms\nBat,3,Wings\nWarg,3,Teeth\n"})
    assert cards(bench, "image") == ["Bat -", "Warg pictures/wolf.png"]


def test_quick_clicks_act_on_the_items_that_were_clicked(page, folder):
    blocks = "[text: A, text: B, steps: [C, D, E], text: F, text: G]"
    pack = f"print: {{cover: false}}\naids: {{a: {{make: sheet, blocks: {blocks}}}}}"
    path = open_pack_page(page, folder, pack, "&aid=a")
    page.evaluate(
        "names => names.forEach(name => document.querySelector(`[title='${name}']`).click())",
        ["Remove block 1", "Remove block 2", "Remove step 1", "Move block 5 up", "Remove step 2"],
    )
    saved(page)
    expect(page.locator("#refusal")).to_be_hidden()
    left = yaml.safe_load(path.read_text())["aids"]["a"]["blocks"]
    assert left == [{"steps": ["E"]}, {"text": "G"}, {"text": "F"}]


def test_an_item_that_an_editor_has_moved_is_not_removed(bench):
    bench.write(text := "aids: {a: {make: sheet, blocks: [text: New, text: A, text: B]}}")
    at = ["aids", "a", "blocks"]
    seen = [[[*at, n, "text"], words] for n, words in enumerate("AB")]
    bench.edit("press", at=[*at, 1], make="remove", text="text", seen=seen, status=409)
    assert bench.read() == text


def test_a_click_on_older_pages_opens_the_card_that_they_show(bench, folder):
    rows = write(folder / "foes.csv", "name,image\nWolf,\nBat,\nRat,\n")
    bench.write("print: {cover: false}\naids: {foes: {make: cards, from: foes.csv}}")
    links = re.findall(r'<a data-view href="(.*?)"', bench.get("/preview").text)

    def opened():
        pages = (bench.client.get(html.unescape(link)).text for link in links)
        found = (re.search(r'data-at="\[\d,&#34;name&#34;]" data-was="(\w+)"', p) for p in pages)
        return [name and name[1] for name in found]

    assert opened() == ["Wolf", "Bat", "Rat"]
    write(rows, "name,image\nBat,\nRat,\nImp,lost.png\n")
    assert "last good" in bench.words("/preview")
    assert opened() == [None, "Bat", "Rat"]
    write(rows, "name,image\nRat,\nImp,\nElk,\nBat,\n")
    assert opened() == [None, "Bat", "Rat"]


def test_a_pack_that_takes_another_s_name_does_not_take_its_ticks(bench):
    def identity(name):
        return re.search(r'data-pack="(\w+)"', bench.get("/next", file=f"{name}.pack.yaml").text)[1]

    def do(job, pack, **data):
        assert bench.client.post(f"/packs/{job}?file={pack}.pack.yaml", data=data).json

    bench.write(BRIEFING)
    first = identity("night")
    open_tab = html.unescape(re.search(r'data-here="(.*?)"', bench.get().text)[1])
    do("rename", "night", name="dawn")
    do("copy", "dawn", name="night")
    assert "<span>dawn.pack.yaml</span>" in bench.client.get(open_tab).text
    second = identity("night")
    assert identity("dawn") == first != second
    do("delete", "night")
    do("copy", "dawn", name="night")
    assert identity("night") not in (first, second)
    do(
        "bring-back",
        "night",
        key=re.search(r'name="key" value="(\d+)"', bench.client.get("/").text)[1],
    )
    assert identity("night 2") == second


def test_typing_in_the_players_leaves_another_pack_s_alone(bench, folder):
    team = write(folder / "team.csv", text := "name,cuf\nAnn,5\n")
    pack = "game: recon\naids: {foes: {make: squad, from: team.csv}, b: {make: squad, from: ./team.csv}}"
    bench.write(pack)
    write(folder / "friday.pack.yaml", pack)
    assert "Other packs read team.csv too: friday." in bench.words(rows=json.dumps(FOES))
    assert "also read by “friday”" in type_in(bench, 0, "cuf", "9")
    type_in(bench, 0, "name", "Anna")
    assert team.read_text() == text
    rosters = [aid.inputs["roster"] for aid in open_pack(bench.path).requested_aids]
    assert [(row["name"], row["cuf"]) for [row] in rosters] == [("Anna", 9)] * 2
    assert {path.name for path in folder.glob("*.csv")} == {"team.csv", "night-team.csv"}


@pytest.mark.parametrize(
    ("tables", "make"),
    [("sky.csv, sea.csv", "rolled-cards"), ("sky.csv", "table-sheet"), ("sky.csv", "screen")],
)
def test_an_aid_goes_with_the_table_that_it_printed_by_default(bench, folder, tables, make):
    for name in ("sky", "sea"):
        write(folder / f"{name}.csv", "d6,result\n1-3,Rain\n4-6,Sun\n")
    bench.write(f"tables: [{tables}]\n{BRIEFING}  a: {{make: {make}}}\n")
    assert "printed nothing but this table" in bench.edit("remove", at=["table", "sky"]).text
    assert list(aids(bench)) == ["brief"]


def test_a_deck_keeps_the_game_s_table_when_the_pack_gets_one(bench):
    bench.write("game: recon\nprint: {cover: false}\naids: {a: {make: rolled-list, count: 3}}")
    before = page_texts(bench.get("/pdf").data)
    bench.edit("add-table", text="1-3 Rain\n4-6 Sun", make="")
    assert page_texts(bench.get("/pdf").data) == before
