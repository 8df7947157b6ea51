"""Rows that are pasted, copied, replaced and removed, in Chromium."""

import csv

import openpyxl
import pytest
import yaml
from playwright.sync_api import expect

from playaid.services.loading import open_pack
from tests.tools import page_texts, write
from tests.workbench.browsing import (
    click,
    download,
    drop,
    field,
    open_pack_page,
    paste,
    saved,
    type_on,
)

TEAM = "game: recon\nprint: {cover: false}\naids:\n  ours: {make: squad, size: 2, from: ROWS}\n"
CARDS = "print: {cover: false}\naids:\n  ours: {make: cards, from: ROWS}\n"


def open_rows(page, folder, pack, rows):
    return open_pack_page(page, folder, pack.replace("ROWS", rows), '&rows=["aids","ours","from"]')


def cells(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def cards(path):
    return [
        (c["title"], c["text"], c["figures"])
        for c in open_pack(path).requested_aids[0].inputs["cards"]
    ]


def test_a_copy_of_a_workbook_has_all_its_columns(page, folder):
    table = [["Character", "Owes", "CUF", "Phone"], ["Ann", "2 beers", "5", "555 0100"]]
    book = openpyxl.Workbook()
    for row in table:
        book.active.append(row)
    book.save(folder / "team.xlsx")
    path = open_rows(page, folder, TEAM, "team.xlsx")
    click(page, "button", "Edit a copy")
    assert cells(folder / "team.csv") == table
    field(page, "Kept in").select_option("")
    saved(page)
    expect(page.locator("#notice")).to_contain_text("Only team.csv has Owes and Phone")
    assert yaml.safe_load(path.read_text())["aids"]["ours"]["from"] == [{"name": "Ann", "cuf": 5}]


def test_five_columns_pasted_into_cards_all_print(page, folder):
    path = open_rows(page, folder, CARDS, "[{title: Rope}]")
    paste(page, "Title, row 2", 'Axe\t"Two hands.\nA ""big"" one"\t12\t3 kg\t"Rare"\r\n')
    saved(page)
    figures = {"Column 3": "12", "Column 4": "3 kg", "Column 5": '"Rare"'}
    assert cards(path) == [("Rope", "", {}), ("Axe", 'Two hands.\nA "big" one', figures)]


@pytest.mark.parametrize("header", ["Name\tCost\tText", "Weapon\tCost\tText"])
def test_a_header_pasted_into_cards_names_the_columns(page, folder, header):
    path = open_rows(page, folder, CARDS, "[{title: First card, text: What it does.}]")
    paste(page, "Title, row 1", f"{header}\nAxe\t12\tChops\nBow\t30\t\n")
    saved(page)
    assert cards(path) == [("Axe", "Chops", {"Cost": "12"}), ("Bow", "", {"Cost": "30"})]


def test_a_pasted_header_is_no_player_and_its_other_columns_are_kept(page, folder):
    path = open_rows(page, folder, TEAM, "[{name: Ann}]")
    paste(page, "Name, row 2", "Character\tOwes\tAgility\tCUF\nBob\t2 beers\t7\t4\n")
    saved(page)
    expect(page.locator("#notice")).to_contain_text("taken as the header")
    roster = open_pack(path).requested_aids[0].inputs["roster"]
    assert [(r["name"], r["cuf"], r["agility"]) for r in roster] == [
        ("Ann", None, None),
        ("Bob", 4, 7),
    ]
    assert "2 beers" in cells(folder / "roster.csv")[2]


def test_a_gap_in_a_pasted_column_keeps_the_rest_beside_their_rows(page, folder):
    team = write(folder / "team.csv", "name,cuf\nAnn,\nBob,\nCy,\n")
    open_rows(page, folder, TEAM, "team.csv")
    paste(page, "CUF, row 1", "3\n\n5\n")
    saved(page)
    assert team.read_text() == "name,cuf\nAnn,3\nBob,\nCy,5\n"


def test_a_formula_is_text_in_the_file_and_prints_as_typed(page, folder):
    loot = write(folder / "loot.csv", "title,text\nTheirs,=A1\n")
    path = open_rows(page, folder, CARDS, "loot.csv")
    live, harmless = ["=1+1", "+1 to hit", "-A1", "@home", "-1+1"], ["-2", "+1.5", "-1d6+2"]
    for number, text in enumerate([*live, *harmless], 2):
        field(page, f"Title, row {number}").focus()
        type_on(page, f"Card\t{text}\t")
    saved(page)
    assert [text for _, text in cells(loot)[1:]] == ["=A1", *(f"'{t}" for t in live), *harmless]
    assert [text for _, text, _ in cards(path)] == ["=A1", *live, *harmless]
    printed = " ".join(page_texts(download(page, "referee’s PDF")))
    assert all(f" {text}" in printed for text in live)


def test_a_double_click_does_a_thing_once(page, folder):
    team = write(folder / "team.csv", "name\nAnn\nBob\nCy\nDi\nEd\n")
    path = open_rows(page, folder, TEAM, "team.csv")
    for delay in (0, 150):
        page.get_by_role("button", name="Remove row 1").dblclick(delay=delay)
        saved(page)
    assert team.read_text() == "name\nCy\nDi\nEd\n"
    click(page, "link", "Add an aid")
    page.get_by_role("button", name="A sheet of your own").dblclick()
    saved(page)
    click(page, "link", "Paste a table")
    field(page, "The table").fill("1-4 Rice\n5-6 Maps")
    page.get_by_role("button", name="Add to the pack").dblclick()
    saved(page)
    pack = yaml.safe_load(path.read_text())
    assert (list(pack["aids"]), pack["tables"]) == (
        ["ours", "briefing", "my-table"],
        ["my-table.yaml"],
    )
    page.visit("/")
    page.get_by_role("button", name="Start with your own").dblclick()
    saved(page)
    assert len(list(folder.glob("*.pack.yaml"))) == 2


def test_typing_straight_after_removing_a_row_goes_to_the_right_one(page, folder):
    team = write(folder / "team.csv", "name\nAnn\nBob\nCy\n")
    open_rows(page, folder, TEAM, "team.csv")
    field(page, "Name, row 1").focus()
    page.keyboard.press("Alt+Delete")
    type_on(page, "\t7\t")
    saved(page)
    assert team.read_text() == "name,cuf\nBob,7\nCy,\n"


def test_typed_rows_are_kept_when_a_file_takes_their_place(page, folder):
    path = open_rows(page, folder, TEAM, "[{name: Ann, cuf: 5}]")
    drop(page, "Team.csv", b"name\nZed\n")
    expect(page.locator("#notice")).to_contain_text("kept in roster-earlier.csv")
    assert "from: team.csv" in path.read_text()
    assert cells(folder / "roster-earlier.csv") == [["name", "cuf"], ["Ann", "5"]]


def test_sharing_the_players_keeps_those_that_another_aid_had(bench, folder):
    bench.write(TEAM.replace("ROWS", "[Ann]") + "  theirs: {make: record-sheet, from: [Zed]}\n")
    bench.edit("share-rows", at=["aids", "ours", "from"])
    assert bench.read().count("from: roster.csv") == 2
    assert cells(folder / "roster-earlier.csv") == [["name"], ["Zed"]]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


def players(path, aid=0):
    return [
        (row["name"], row["cuf"]) for row in open_pack(path).requested_aids[aid].inputs["roster"]
    ]


@pytest.mark.parametrize("form", ["teams.xlsx, KEYS", "{file: teams.xlsx, KEYS}"])
def test_a_copy_of_a_chosen_sheet_keeps_its_renamed_and_omitted_columns(page, folder, form):
    friday = [["Name", "Hero", "Nerve"], ["Real Ann", "Ann", "5"]]
    workbook(folder / "teams.xlsx", Monday=[["Name", "CUF"], ["Zed", 1]], Friday=friday)
    source = form.replace("KEYS", "sheet: Friday, columns: {Hero: name, Nerve: cuf}, omit: Name")
    pack = TEAM + "  theirs: {make: squad, size: 2, from: teams.xlsx, sheet: Monday}\n"
    path = open_rows(page, folder, pack, source)
    expect(field(page, "Name, row 1")).to_have_value("Ann")
    expect(field(page, "Sheet")).to_have_value("Friday")
    click(page, "button", "Edit a copy")
    field(page, "CUF, row 1").fill("7")
    field(page, "Name, row 2").fill("Bob")
    page.keyboard.press("Tab")
    saved(page)
    assert cells(folder / "teams.csv") == [friday[0], ["Real Ann", "Ann", "7"], ["", "Bob", ""]]
    assert (players(path), players(path, 1)) == ([("Ann", 7), ("Bob", None)], [("Zed", 1)])
    click(page, "button", "Use in the other aids too")
    assert players(path, 1) == players(path)
    field(page, "Kept in").select_option("")
    saved(page)
    assert players(path) == [("Ann", 7), ("Bob", None)]


def test_a_new_aid_takes_the_players_from_the_same_sheet(bench, folder):
    workbook(
        folder / "teams.xlsx", A=[["Name", "CUF"], ["Zed", 1]], B=[["Hero", "CUF"], ["Ann", 5]]
    )
    bench.write(TEAM.replace("ROWS", "teams.xlsx, sheet: B, columns: {Hero: name}"))
    bench.edit("add", make="squad")
    assert players(bench.path, 1) == [("Ann", 5)]
    bench.edit("clear-rows", at=["aids", "ours", "from"])
    assert (players(bench.path), players(bench.path, 1)) == ([], [("Ann", 5)])


def test_a_column_that_the_aid_leaves_out_is_not_typed_over(bench, folder):
    team = write(folder / "team.csv", text := "name,cuf\nAnn,5\n")
    bench.write(TEAM.replace("ROWS", "team.csv, omit: cuf"))
    bench.edit("set-cells", at=["aids", "ours", "from"], values=[[[0, "cuf"], "9"]], status=409)
    assert team.read_text() == text


def test_copied_cards_print_as_the_workbook_s_did(bench, folder):
    (folder / "lists").mkdir()
    rows = [["Price", "Thing", "Qty", "Secret"], [4.5, "Rope", 2, "Cursed"], [-3, "Debt", 1, ""]]
    book = workbook(folder / "lists/shop.xlsx", Shop=rows)
    for price in ("A2", "A3"):
        book["Shop"][price].number_format = '"$"0.00'
    book.save(folder / "lists/shop.xlsx")
    bench.write(CARDS.replace("ROWS", "lists/shop.xlsx, columns: {Thing: title}, omit: Secret"))
    expected = [("Rope", "", {"Price": "$4.50"})] * 2 + [("Debt", "", {"Price": "-$3.00"})]
    at = ["aids", "ours", "from"]
    bench.edit("copy-rows", at=at)
    assert "from: lists/shop.csv" in bench.read()
    assert cards(bench.path) == expected
    assert "Copies" not in bench.words(rows='["aids","ours","from"]')
    bench.edit("set-source", values=[[at, ""]])
    assert cards(bench.path) == expected


def test_text_that_starts_like_a_guarded_formula_keeps_its_apostrophe(bench, folder):
    write(folder / "loot.csv", "title,text\nRope,Long\n")
    bench.write(CARDS.replace("ROWS", "loot.csv"))
    for cell, text in (("text", "'=' is a sign"), ("title", "Cord")):
        bench.edit("set-cells", at=["aids", "ours", "from"], values=[[[0, cell], text]])
    assert cards(bench.path) == [("Cord", "'=' is a sign", {})]


def test_typed_rows_that_cannot_be_read_are_not_written_over(bench):
    bench.write(text := TEAM.replace("ROWS", "[[Ann, 5], [Bob, 6]]"))
    at = ["aids", "ours", "from"]
    bench.edit("set-cells", at=at, values=[[[0, "name"], "Cy"]], status=409)
    bench.edit("drop", at=at, upload=("team.csv", b"name\nZed\n"), status=409)
    assert bench.read() == text


def test_a_roster_s_unknown_columns_and_blank_ratings_are_noted(page, folder):
    write(folder / "team.csv", "name,cuf,Owes\nAnn,5,2 beers\nBob,,\n")
    open_rows(page, folder, TEAM, "team.csv")
    expect(page.get_by_label("Notes", exact=True)).to_contain_text("Owes")
    expect(page.get_by_label("Notes", exact=True)).to_contain_text("CUF for Bob")
    expect(page.get_by_role("alert")).to_have_count(0)
