"""Packs, tables and next week, in Chromium and through to the downloaded PDF."""

import io
import re

import pikepdf
import pytest
from playwright.sync_api import expect

from tests.tools import write
from tests.workbench.browsing import (
    click,
    download,
    drop,
    enter,
    field,
    open_pack_page,
    printed,
    reload,
    saved,
    type_on,
)

PACK = """
    game: recon
    print: {cover: false}
    aids:
      team: {make: record-sheet, from: team.csv}
"""
CARDS = "print: {cover: false}\naids:\n  loot: {make: cards, from: loot.csv}\n"
# The controls that reach past the screen, and are in nothing that scrolls sideways.
OFF_SCREEN = """() => [...document.querySelectorAll('a, button, input, select, textarea, .button')]
    .filter(control => !control.closest('.grid') && control.checkVisibility())
    .filter(control => control.getBoundingClientRect().right > innerWidth + 0.5)
    .map(control => control.outerHTML)
    .concat(document.documentElement.scrollWidth > innerWidth ? ['the page'] : [])"""


def named(page, job, pack, name):
    page.get_by_role("button", name=f"{job} {pack}", exact=True).click()
    page.keyboard.type(f"{name}\n")


def test_a_copy_has_its_own_rows_and_a_deleted_pack_comes_back(page, folder, served):
    write(folder / "loot.csv", "title\nRope\n")
    write(folder / "night.pack.yaml", CARDS)
    page.visit("/")
    expect(page.get_by_role("link", name="night Changed")).to_be_visible()
    named(page, "Copy", "night", "NIGHT")
    expect(page.get_by_role("alert")).to_contain_text("already a pack")
    named(page, "Copy", "night", "Пятница")
    click(page, "link", "Loot")
    click(page, "link", "1 row: Rope")
    enter(page, "Title, row 1", "Lamp")
    assert "Lamp" in printed(page)

    page.visit("/")
    page.get_by_role("button", name="Delete night").click()
    expect(page.get_by_role("button", name="Bring back night")).to_be_visible()
    served.stop()
    served.start()
    page.visit("/")
    page.get_by_text("Deleted packs").click()
    page.get_by_role("button", name="Bring back night").click()
    page.get_by_text("night", exact=True).and_(page.locator("a b")).click()
    saved(page)
    assert "Rope" in printed(page)


def test_an_open_tab_loses_no_text_when_its_pack_is_renamed_or_deleted(page, bench, folder):
    write(folder / "loot.csv", "title\nRope\n")
    open_pack_page(page, folder, CARDS)
    field(page, "On the cover").fill("Bring dice")
    bench.client.post("/packs/rename?file=night.pack.yaml", data={"name": "dawn"})
    reload(page)
    saved(page)
    expect(field(page, "On the cover")).to_have_value("Bring dice")
    assert "Bring dice" in (folder / "dawn.pack.yaml").read_text()

    bench.client.post("/packs/delete?file=dawn.pack.yaml")
    field(page, "Title").fill("Dawn raid")
    field(page, "Title").blur()
    expect(page.get_by_role("alert")).to_contain_text("Bring back")
    (deleted,) = (folder / ".playaid/deleted").iterdir()
    bench.client.post("/packs/bring-back", data={"key": deleted.name})
    saved(page)
    assert "Dawn raid" in (folder / "dawn.pack.yaml").read_text()


def ticked(pdf, *tooltips):
    with pikepdf.open(io.BytesIO(pdf)) as document, io.BytesIO() as out:
        for widget in (one for sheet in document.pages for one in sheet.get("/Annots", [])):
            if widget.get("/TU") in tooltips:
                widget.V = widget.AS = pikepdf.Name.Yes
        document.save(out)
        return out.getvalue()


def test_next_week_takes_both_a_filled_pdf_and_ticks(page, folder):
    write(folder / "team.csv", "name,cuf,agility,firefights\nAnn,5,50,2\nBob,6,60,0\n")
    open_pack_page(page, folder, PACK)
    pdf = ticked(download(page, "referee’s PDF"), "Ann: firefights 3")
    page.get_by_role("link", name="Next week").click()
    changes = page.locator("#changes")
    expect(changes).to_contain_text("afresh")
    drop(page, "notes.pdf", b"Not a PDF")
    expect(changes).to_contain_text("notes.pdf: this is not a PDF")
    page.get_by_role("button", name="Leave out notes.pdf").click()
    page.get_by_label("Choose PDFs").set_input_files(
        {"name": "ann.pdf", "mimeType": "application/pdf", "buffer": pdf}
    )
    expect(changes).to_contain_text("Firefights up from 2 to 3")

    page.locator("summary").first.click()
    bob = page.get_by_role("group", name="Bob", exact=True)
    bob.get_by_label("Firefights 1", exact=True).check()
    bob.get_by_label("Weapon").fill("Crossbow")
    expect(changes).to_contain_text("Firefights up from 0 to 1")
    page.get_by_role("button", name="Make next week’s pack").click()
    saved(page)
    assert "Crossbow" in printed(page)
    roster = (folder / "night week 2-team.csv").read_text(encoding="utf-8-sig")
    assert "Ann,5,50,3" in roster and "Bob,6,60,1" in roster

    page.visit("/pack/next?file=night.pack.yaml")
    expect(bob.get_by_label("Weapon")).to_have_value("Crossbow")


def test_a_pasted_table_is_opened_and_mended(page, folder):
    open_pack_page(page, folder, "print: {cover: false}\naids: {a: {make: cards, from: [A]}}")
    click(page, "link", "Paste a table")
    page.get_by_label("The table").fill("d6 Weather\n1-2 Rian\n3-6 Sun")
    click(page, "button", "Add to the pack")
    click(page, "link", "Tables")
    page.get_by_role("main").get_by_role("link", name="Weather").click()
    enter(page, "Result, row 1", "Rain")
    enter(page, "Roll, row 2", "4-6")
    expect(page.locator(".mistaken")).to_contain_text("3 is missing")
    click(page, "button", "Add a row below row 1")
    field(page, "Roll, row 2").focus()
    type_on(page, "3\tFog\t")
    saved(page)
    expect(page.locator("#table-odds").get_by_role("row", name="Fog")).to_contain_text("1/6")
    text = printed(page)
    assert text.index("Rain") < text.index("Fog") < text.index("Sun")


def test_a_games_table_is_replaced_and_given_back(page, folder):
    pack = "game: recon\nprint: {cover: false}\naids: {ford: {make: squad, unit: sappers, size: 1}}"
    open_pack_page(page, folder, pack)
    page.get_by_role("link", name="Rules and odds").click()
    page.get_by_role("link", name="Units", exact=True).click()
    click(page, "button", "Use my own")
    enter(page, "Name, row 4", "Night raiders")
    assert "Night raiders" in printed(page)
    click(page, "button", "Go back to the game’s")
    assert "Night raiders" not in printed(page)


def test_an_error_page_leads_back_to_its_pack(page, folder):
    open_pack_page(page, folder, "aids: {loot: {make: nothing}}")
    page.get_by_role("link", name="Rules and odds").click()
    expect(page.get_by_role("main")).not_to_contain_text(str(folder))
    click(page, "link", "Back to the pack")


def test_no_control_runs_off_a_phone(page, folder):
    write(folder / "team.csv", "name\nAnn\n")
    write(folder / "sky.yaml", "tables: {sky: {rows: {1-2: Rain, 3-6: Sun}}}")
    open_pack_page(page, folder, PACK + "    tables: [sky.yaml]\n")
    page.set_viewport_size({"width": 360, "height": 740})
    views = ("", "view=add", "view=table", "view=tables", "table=sky", "table=units", "aid=team")
    paths = [
        f"/pack?file=night.pack.yaml&{view}" for view in (*views, 'rows=["aids","team","from"]')
    ]
    paths += ["/pack/rules?file=night.pack.yaml", "/pack/next?file=night.pack.yaml", "/"]
    for path in paths:
        page.visit(path)
        if path.startswith("/pack?"):
            saved(page)
        page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
        assert page.evaluate(OFF_SCREEN) == [], path


@pytest.mark.parametrize(
    "route", ["packs/copy", "packs/rename", "packs/delete", "pack/next", "pack/next/plan"]
)
def test_these_routes_have_the_guards_of_the_others(bench, folder, tmp_path, route):
    for home in (folder, tmp_path):
        write(home / "night.pack.yaml", "aids: {loot: {make: cards, from: [Rope]}}")
    path, data, own = f"/{route}?file=night.pack.yaml", {"name": "new"}, "http://localhost"
    assert bench.stranger.post(path, data=data, headers={"Origin": own}).status_code == 403
    assert bench.client.post(path, data=data, headers={"Origin": "null"}).status_code == 403
    assert bench.client.post(path.replace("=", "=../"), data=data).status_code == 404
    assert [file.name for file in folder.iterdir()] == ["night.pack.yaml"]


def test_ticks_on_a_form_that_is_out_of_date_make_no_pack(bench, folder):
    write(folder / "team.csv", "name,firefights\nAnn,2\n")
    bench.write(PACK)
    box = re.search(r'name="([^"]*)" aria-label="Firefights 3"', bench.get("/next").text)[1]
    write(folder / "team.csv", "name,firefights\nAnn,5\n")
    answer = bench.client.post("/pack/next?file=night.pack.yaml", data={"name": "b", box: "x"})
    assert answer.status_code == 409 and "has changed" in answer.text
    assert not (folder / "b.pack.yaml").exists()


def test_an_emptied_input_has_no_odds_and_a_table_words_its_rolls(page):
    page.visit("/rules?game=recon&name=shock")
    field(page, "CUF").fill("")
    expect(page.locator(".odds")).to_have_text("Fill in CUF to see the odds.")
    field(page, "CUF").fill("3")
    expect(page.get_by_role("row", name="Yes")).to_contain_text("3/10")
    page.get_by_role("link", name="Contacts", exact=True).click()
    expect(page.locator(".odds")).to_contain_text("1d3+1")
    expect(page.locator(".odds")).not_to_contain_text("$(")


def test_a_read_only_table_has_no_boxes_until_it_is_copied(page, folder):
    write(folder / "sky.md", "|d6|Sky|\n|-|-|\n|1-2|Rian|\n|3-6|Sun|\n")
    pack = "tables: [sky.md]\nprint: {cover: false}\naids: {a: {make: table-sheet}}"
    open_pack_page(page, folder, pack, "&table=sky")
    cell = page.locator("#table-cells tbody td").nth(1)
    expect(cell).to_have_css("border-right-width", "0px")
    click(page, "button", "Edit a copy")
    expect(cell).to_have_css("border-right-width", "1px")
    cell.locator("input").fill("Rain")
    page.keyboard.press("Tab")
    saved(page)
    assert "Rain" in printed(page)
