"""A spreadsheet and pictures that are dropped on the page become cards."""

import io

import pypdfium2
import pytest
import yaml
from playwright.sync_api import expect

from playaid.errors import PlayaidError
from playaid.services.loading import open_pack
from tests.tools import page_texts, write
from tests.workbench.browsing import download, drop, drop_all, enter, open_pack_page, saved
from tests.workbench.conftest import files_in
from tests.workbench.dropped_files import (
    BLUE,
    BRIEFING,
    GREEN,
    HEADER,
    MONSTERS,
    RED,
    dropped,
    picture,
    workbook,
)


def colours(pdf):
    document = pypdfium2.PdfDocument(pdf)
    found = {colour for _, colour in document[0].render().to_pil().convert("RGB").getcolors(10**6)}
    document.close()
    return found & {RED, GREEN, BLUE}


def cards(bench):
    listed = open_pack(bench.path).requested_aids[-1].inputs["cards"]
    return [(card["title"], card["image"]) for card in listed]


def test_a_workbook_and_pictures_become_cards_and_next_week_s_keeps_the_choices(page, folder):
    loot = [["Item", "Worth"], ["Rope", 2]]
    page.visit("/")
    book = workbook(Loot=loot, Beasts=MONSTERS)
    drop_all(page, {"Bestiary.xlsx": book, "dire_wolf.PNG": picture(RED)})
    expect(page.locator("#notice")).to_contain_text("copied into the folder as “bestiary.xlsx”")
    saved(page)
    enter(page, "Sheet", "Loot")
    assert "Rope" in page_texts(download(page, "referee’s PDF"))[0]
    enter(page, "Sheet", "Beasts")
    for label, choice in {
        "Monster": "The title",
        "Attack": "The text",
        "Secret": "Left out",
        "Layout": "Art over text",
    }.items():
        enter(page, label, choice)
    drop(page, "Ogre.png", picture(GREEN))
    expect(page.locator("#notice")).to_contain_text("1 picture went on the cards")
    saved(page)
    assert colours(download(page, "referee’s PDF")) == {RED, GREEN}

    later = workbook(Loot=loot, Beasts=[HEADER, [0, "Imp", 3, "Stings", "Lost"], *MONSTERS[1:]])
    drop_all(page, {"Bestiary (1).xlsx": later, "ogre.png": picture(BLUE)})
    expect(page.locator("#notice")).to_contain_text("takes the place of “bestiary.xlsx”")
    saved(page)
    pdf = download(page, "referee’s PDF")
    [text] = page_texts(pdf)
    assert all(word in text for word in ("Imp", "Stings", "Dire Wolf", "Smashes", "30"))
    assert not any(word in text for word in ("Lost", "Tame", "Shy"))
    assert colours(pdf) == {RED, BLUE}
    assert (folder / "bestiary.xlsx").read_bytes() == book
    assert (folder / "pictures/ogre.png").read_bytes() == picture(GREEN)
    assert "`" not in page.locator("body").inner_text()


def test_a_picture_dropped_on_the_players_leaves_them_alone(page, folder):
    pack = "game: recon\naids:\n  team: {make: record-sheet, from: [Ann]}\n"
    path = open_pack_page(page, folder, pack, '&rows=["aids","team","from"]')
    drop(page, "ann.png", picture(RED))
    expect(page.locator("#refusal")).to_contain_text("take no pictures")
    assert (path.read_text(), list(folder.iterdir())) == (pack, [path])


def test_pictures_that_the_list_names_may_come_later(bench):
    bench.write(BRIEFING)
    rows = b"Name,Portrait\nWolf,C:\\art\\w1.png\nBat,art/b2.png\n"
    assert "drop those on this page too" in dropped(bench, {"foes.csv": rows})
    assert cards(bench) == [("Wolf", ""), ("Bat", "")]
    page = dropped(bench, {"W1.png": picture(RED), "moon.png": picture(BLUE)})
    assert "No card is called <code>moon.png" in page
    assert cards(bench) == [("Wolf", "pictures/w1.png"), ("Bat", "")]
    bench.set(["aids", "foes", "from", "pictures", "Bat"], "pictures/moon.png")
    assert cards(bench)[1] == ("Bat", "pictures/moon.png")
    assert bench.get("/pdf").status_code == 200


def test_files_in_the_folder_are_used_where_they_lie(bench, folder):
    bench.write(BRIEFING)
    rows = write(folder / "lists/Foes.csv", "name,image\nWolf,wolf.png\n").read_bytes()
    (folder / "lists/wolf.png").write_bytes(picture(RED))
    before = files_in(folder).keys()
    assert "in the folder already" in dropped(bench, {"Foes.csv": rows, "wolf.png": picture(RED)})
    assert files_in(folder).keys() == before
    entry = yaml.safe_load(bench.read())["aids"]["foes"]
    assert entry == {"make": "cards", "from": "lists/Foes.csv"}


def test_one_undo_takes_back_a_whole_drop(bench, folder):
    bench.write(BRIEFING)
    dropped(bench, {"foes.csv": b"name,hp\nWolf,3\n", "wolf.png": picture(RED)})
    bench.edit("undo")
    assert bench.read() == BRIEFING
    assert list(files_in(folder)) == [bench.path]


def test_a_change_to_one_card_follows_it_into_the_next_file(bench, folder):
    write(folder / "foes.csv", "name,hp\nWolf,3\nBat,1\n")
    bench.write("aids: {foes: {make: cards, from: foes.csv, edit: {1: {hp: 9}, 2: {hp: 8}}}}")
    page = dropped(bench, {"foes.csv": b"name,hp,copies\nImp,2,2\nWolf,3,1\n"})
    listed = open_pack(bench.path).requested_aids[0].inputs["cards"]
    assert [card["figures"]["hp"] for card in listed] == ["2", "2", "9"]
    assert "your changes to <code>Bat" in page


def test_a_list_dropped_on_new_tokens_is_theirs(bench):
    bench.write("aids: {marks: {make: tokens}}")
    dropped(bench, {"states.csv": b"name,qty\nPinned,2\n"}, aid="marks")
    assert yaml.safe_load(bench.read())["aids"] == {
        "marks": {"make": "tokens", "from": "states.csv"}
    }


def test_a_file_that_holds_no_list_changes_nothing(bench, folder):
    bench.write(BRIEFING)
    page = dropped(bench, {"foes.csv": b"name,hp\n", "wolf.png": picture(RED)}, status=409)
    assert "no rows below this header" in page
    assert (bench.read(), list(folder.iterdir())) == (BRIEFING, [bench.path])


def test_a_column_that_has_gone_is_named_and_stops_nothing(bench):
    bench.write(BRIEFING)
    dropped(bench, {"foes.csv": b"name,hp,notes\nWolf,3,Tame\n"})
    bench.set(["aids", "foes", "from", "columns", "notes"], "omit")
    assert "has no column “notes”" in dropped(bench, {"foes.csv": b"name,hp\nBat,1\n"})
    assert cards(bench) == [("Bat", "")]


@pytest.mark.parametrize(
    ("content", "is_cards"),
    [
        ("ID,Name,HP\n1,Wolf,3\n2,Bat,1\n", True),
        ("Monster,Damage\nWolf,2d6\nBat,1\n", True),
        ("d6,Find\n1-4,Rice\n5-6,Maps\n", False),
        ("1-4,Rice\n5-6,Maps\n", False),
        ("Score,Find\n1-4,Rice\n5-6,Maps\n", False),
    ],
)
def test_a_table_to_roll_on_is_told_from_a_list(bench, content, is_cards):
    bench.write(BRIEFING)
    data = {"upload": (io.BytesIO(content.encode()), "mine.csv"), "or-cards": "1"}
    answer = bench.client.post("/pack/dropped?file=night.pack.yaml", data=data)
    assert (answer.json == {}) == is_cards


def test_pictures_are_not_copied_through_a_link_out_of_the_folder(bench, folder, tmp_path):
    (tmp_path / "other").mkdir()
    (folder / "pictures").symlink_to(tmp_path / "other")
    bench.write("aids: {foes: {make: cards, from: [Wolf]}}")
    dropped(bench, {"wolf.png": picture(RED)}, status=409)
    assert not list((tmp_path / "other").iterdir())


def test_pictures_by_title_note_a_stray_and_are_for_cards_alone(bench):
    bench.write("aids: {foes: {make: cards, from: [Wolf], pictures: {wolf: a.png, Bat: b.png}}}")
    assert cards(bench) == [("Wolf", "a.png")]
    assert "`Bat`" in open_pack(bench.path).notes[0].message
    bench.write("game: recon\naids: {us: {make: record-sheet, from: [Al], pictures: {Al: a.png}}}")
    with pytest.raises(PlayaidError, match="goes with a list of cards"):
        open_pack(bench.path)
