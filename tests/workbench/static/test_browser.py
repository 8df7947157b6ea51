"""The workbench as a referee uses it, in Chromium."""

import json

import openpyxl
import yaml
from playwright.sync_api import expect

from tests.tools import page_texts, run, write
from tests.workbench.browsing import click, download, drop, open_pack_page, paste, saved

PACK = """
    # For Friday
    title: Night patrol
    game: recon
    print: {cover: false}
    aids:
      ford: {make: squad, size: 3}  # the ambush
      team: {make: record-sheet}
"""


def opened(page, folder, query=""):
    return open_pack_page(page, folder, PACK, query)


def built(pack, out):
    assert run("build", pack, "-o", out).exit_code == 0
    return json.loads(next(out.glob("*.json")).read_text(encoding="utf-8"))


def test_from_a_new_pack_to_its_pdf(page, folder, tmp_path):
    page.visit("/")
    expect(page.get_by_role("img").first).to_be_visible()
    click(page, "button", "Fresh pack for Recon")
    (pack,) = folder.iterdir()
    before = built(pack, tmp_path / "before")["aids"]

    click(page, "link", "Contacts")
    page.get_by_label("Which one to re-roll").select_option("7")
    click(page, "button", "Re-roll this one")

    click(page, "link", "Paste a table")
    page.get_by_label("The table").fill("2d6 Weather\n2-4 Storm\n6-9 Overcast\n10+ Clear")
    expect(page.get_by_role("row", name="6-9 Overcast")).to_contain_text("5 is missing")
    page.get_by_label("The table").fill("2d6 Weather\n2-4 Storm\n5-9 Overcast\n10+ Clear")
    expect(page.get_by_role("row", name="Overcast")).to_contain_text("66.7%")
    click(page, "button", "Add to the pack")

    pdf = download(page, "referee’s PDF")
    after = built(pack, tmp_path / "after")["aids"]
    assert pdf == (tmp_path / "after/recon-session.pdf").read_bytes()
    texts = page_texts(pdf)
    expect(page.get_by_role("img")).to_have_count(len(texts))
    assert all(words in texts[-1] for words in ("Weather", "Storm", "Overcast", "66.7%"))
    cards = enumerate(zip(before["deck"]["contacts"], after["deck"]["contacts"], strict=True), 1)
    assert [number for number, (old, new) in cards if old != new] == [7]
    assert after["squad"] == before["squad"]
    players = (tmp_path / "after/recon-session-players.pdf").read_bytes()
    assert download(page, "Players’ PDF") == players
    assert len(page_texts(download(page, "just this aid"))) == 1


def test_players_are_typed_once_by_keyboard_without_waiting(page, folder):
    opened(page, folder)
    click(page, "link", "The players")
    page.get_by_label("Name, row 1").focus()
    page.keyboard.type("Ann Wójcik\nBob <b>\nCy")
    for key in ("Tab", "7", "Tab"):
        page.keyboard.press(key)
    saved(page)
    expect(page.get_by_label("Agility, row 3")).to_be_focused()
    paste(page, "Name, row 4", "Di\t3\r\nEd\t4\r\n")
    click(page, "button", "Remove row 4")
    click(page, "button", "Use in the other aids too")
    roster = (folder / "roster.csv").read_text(encoding="utf-8-sig")
    assert roster == "name,cuf\nAnn Wójcik,\nBob <b>,\nCy,7\nEd,4\n"
    fight, *records = page_texts(download(page, "referee’s PDF"))
    assert len(records) == 4
    assert "Ann Wójcik" in fight
    assert "Bob <b>" in fight


def test_a_change_keeps_the_focus_and_can_be_undone(page, folder):
    path = opened(page, folder, "&aid=ford")
    original, picture = path.read_text(), page.get_by_alt_text("Page 1").get_attribute("src")
    page.get_by_label("Size").fill("5")
    page.keyboard.press("Tab")
    page.keyboard.type("Major K")
    saved(page, "Not saved")
    expect(page.get_by_alt_text("Page 1")).not_to_have_attribute("src", picture)
    expect(page.get_by_label("Villain")).to_be_focused()
    expect(page.get_by_label("Villain")).to_have_value("Major K")
    assert path.read_text() == original.replace("size: 3", "size: 5")

    click(page, "button", "Move down")
    assert list(yaml.safe_load(path.read_text())["aids"]) == ["team", "ford"]
    for _ in range(3):
        page.keyboard.press("Control+z")
    saved(page)
    expect(page.get_by_label("Size")).to_have_value("3")
    assert path.read_text() == original


def test_the_page_follows_an_editor(page, folder):
    path = opened(page, folder)
    write(path, PACK.replace("size: 3", "size: [3"))
    expect(page.get_by_role("alert")).to_contain_text("night.pack.yaml, line 6")
    expect(page.get_by_role("img")).to_have_count(2)

    write(path, PACK.replace("Night", "Dawn"))
    expect(page.get_by_label("Title", exact=True)).to_have_value("Dawn patrol")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_table_being_typed_outlasts_other_forms_and_a_broken_file(page, folder):
    path, table = opened(page, folder, "&view=table"), "1-4 Rice\n5-6 Maps"
    page.get_by_label("The table").fill(table)
    click(page, "link", "The players", "Pasted table not added")
    click(page, "link", "Paste a table", "Pasted table not added")
    expect(page.get_by_label("The table")).to_have_value(table)

    write(path, "aids: [")
    expect(page.get_by_role("main")).to_contain_text("cannot be read")
    write(path, PACK)
    expect(page.get_by_role("row", name="Maps")).to_contain_text("1/3")
    click(page, "button", "Add to the pack")
    click(page, "link", "Paste a table")
    expect(page.get_by_label("The table")).to_have_value("")


def test_a_pack_that_comes_back_takes_its_warning_away(page, folder):
    path = opened(page, folder)
    away = path.rename(folder / "away")
    expect(page.get_by_role("alert")).to_contain_text("no such pack")
    away.rename(path)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_dropped_file_becomes_cards(page, folder):
    opened(page, folder)
    drop(page, "Finds.csv", b"d6;Find\n1-4;Rice\n5-6;Maps\n")
    expect(page.get_by_role("row", name="Maps")).to_contain_text("1/3")
    page.get_by_label("Print it as").select_option("rolled-cards")
    click(page, "button", "Add to the pack")
    assert "Rice" in page_texts(download(page, "just this aid"))[0]


def test_odds_follow_a_rule_s_inputs(page):
    page.visit("/rules?game=recon")
    page.get_by_role("link", name="Shock", exact=True).click()
    expect(page.get_by_role("heading", name="Shock", exact=True)).to_be_visible()
    for rating, chance in (("3", "3/10"), ("8", "4/5")):
        page.get_by_label("CUF", exact=True).fill(rating)
        expect(page.get_by_role("row", name="Yes")).to_contain_text(chance)
        expect(page.get_by_label("CUF", exact=True)).to_be_focused()


def test_a_table_keyed_by_name_has_each_value_under_its_heading(page, folder):
    table = (
        "{columns: [cuf, about], rows: {green: [3, New here], elite: {about: Old hand, cuf: 8}}}"
    )
    write(folder / "boats/game.yaml", f"game: {{title: Boats}}\ntables:\n  grades: {table}")
    page.visit("/rules?game=./boats&name=grades")
    expect(page.locator("thead th")).to_have_text(["", "Cuf", "About"])
    cells = ["green", "3", "New here", "elite", "8", "Old hand"]
    expect(page.locator("tbody :is(th, td)")).to_have_text(cells)


def test_what_reading_assumed_is_shown_and_stops_nothing(page, folder):
    pack = "title: Überfall an der Brücke für Jürgen, größere Gefechte später\n"
    path = open_pack_page(page, folder, "aids: {loot: {make: cards, from: [Rope]}}")
    expect(page.get_by_label("Notes")).to_have_count(0)
    path.write_bytes(pack.encode("cp1252") + path.read_bytes())
    expect(page.get_by_label("Notes")).to_contain_text("Überfall")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert download(page, "referee’s PDF").startswith(b"%PDF")


def test_what_a_dropped_table_s_reader_passed_over_is_shown(page, folder):
    opened(page, folder)
    text = "d6;Fund\n1-4;Größere Körbe für Äpfel\n5-6;Münzen über der Tür\n"
    drop(page, "funde.csv", text.encode("cp1252"))
    expect(page.get_by_role("main")).to_contain_text("not Unicode")
    book = openpyxl.Workbook()
    for row in (["d6", "Find"], ["1-4", "Rice"], ["5-6", "Maps"]):
        book.active.append(row)
    book.create_sheet("Credits").append(["Written by Ann"])
    book.save(folder / "finds.xlsx")
    drop(page, "finds.xlsx", (folder / "finds.xlsx").read_bytes())
    expect(page.locator("#pasted")).to_contain_text("skipped")
    expect(page.get_by_role("main")).not_to_contain_text("not Unicode")
