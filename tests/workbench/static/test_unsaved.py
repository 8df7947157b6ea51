"""Typed text is never lost, and is never called saved before it is. In Chromium."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.tools import page_texts, write
from tests.workbench.browsing import (
    click,
    close,
    download,
    drop,
    field,
    open_pack_page,
    reload,
    saved,
    type_on,
)

PACK = """\
title: Night patrol
game: recon
print: {cover: false}
aids:
  ford: {make: squad, size: 3, from: team.csv}
"""
ROWS = '&rows=["aids","ford","from"]'
BRIEFING = """\
print: {cover: false}
aids:
  brief:
    make: sheet
    blocks:
      - heading: Orders
      - text: Hold the ford.
      - {columns: {Side: {}, Aim: {}, Turn: {}}, grid: [[Red, Hold, One], [Blue, Cross, Two]]}
      - steps: [Set up, Play, Score]
"""


@pytest.fixture(autouse=True)
def team(folder):
    return write(folder / "team.csv", "name,cuf\nAnn,5\nBob,6\n")


def test_text_being_typed_outlasts_a_reload(page, folder):
    path = open_pack_page(page, folder, PACK)
    field(page, "Title").fill("Half a tit")
    saved(page, "Not saved")
    reload(page)
    expect(field(page, "Title")).to_have_value("Half a tit")
    saved(page)
    assert path.read_text() == PACK.replace("Night patrol", "Half a tit")


def test_another_tab_takes_over_text_only_when_its_own_has_closed(page, folder):
    path = open_pack_page(page, folder, PACK)
    field(page, "Title").fill("Mine")
    other = page.context.new_page()
    other.goto(page.url)
    saved(other)
    assert path.read_text() == PACK
    close(page)
    expect(field(other, "Title")).to_have_value("Mine")


def test_what_was_typed_while_the_server_was_stopped_is_saved_by_the_next_run(
    page, folder, served, team
):
    path = open_pack_page(page, folder, PACK, ROWS)
    served.stop()
    field(page, "Name, row 3").focus()
    type_on(page, "Cy\t7\n")
    field(page, "Name, row 4").fill("Di")
    field(page, "Name, row 1").fill("Anna")
    page.keyboard.press("Tab")
    saved(page, "Not saved")
    expect(page.get_by_role("alert")).to_contain_text("has stopped")
    write(path, PACK.replace("Night", "Dawn"))
    write(team, "name,cuf\nZed,1\nAnn,5\nBob,6\n")
    served.start()
    old, page = page, page.context.new_page()
    page.goto(served.url(f"/pack?file=night.pack.yaml{ROWS}"))
    saved(page)
    expect(old.get_by_role("alert")).to_contain_text("open your pack on the new page, and close")
    close(old)
    expect(field(page, "Name, row 5")).to_have_value("Di")
    saved(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert team.read_text() == "name,cuf\nZed,1\nAnna,5\nBob,6\nCy,7\nDi,\n"
    assert "Anna" in page_texts(download(page, "referee’s PDF"))[0]
    page.wait_for_function("() => document.querySelector('#page-1 > img').naturalWidth > 0")


def test_text_outlasts_a_tab_closed_while_the_server_was_stopped(page, folder, served):
    path = open_pack_page(page, folder, PACK)
    served.stop()
    field(page, "Title").fill("Mine")
    page.keyboard.press("Tab")
    saved(page, "Not saved")
    other = page.context.new_page()
    close(page)
    served.start()
    other.goto(served.url("/pack?file=night.pack.yaml"))
    expect(field(other, "Title")).to_have_value("Mine")
    assert "title: Mine" in path.read_text()


def test_text_typed_in_an_old_tab_after_the_restart_is_saved_too(page, folder, served):
    path = open_pack_page(page, folder, PACK)
    served.stop()
    served.start()
    other = page.context.new_page()
    other.goto(served.url("/pack?file=night.pack.yaml"))
    saved(other)
    field(page, "Title").fill("Läte ½")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("has stopped")
    assert path.read_text() == PACK
    close(page)
    expect(field(other, "Title")).to_have_value("Läte ½")


def test_an_editor_s_change_to_another_key_is_merged(page, folder):
    path = open_pack_page(page, folder, PACK)
    field(page, "Title").fill("Mine")
    write(path, theirs := "# Friday\n" + PACK.replace("size: 3", "size: 4"))
    page.keyboard.press("Enter")
    saved(page)
    assert path.read_text() == theirs.replace("Night patrol", "Mine")


@pytest.mark.parametrize(("choice", "title"), [("Save mine", "Mine"), ("Discard", "Dusk patrol")])
def test_both_changes_to_one_key_are_kept_until_one_is_chosen(page, folder, choice, title):
    path = open_pack_page(page, folder, PACK)
    field(page, "Title").fill("Mine")
    write(path, PACK.replace("Night", "Dusk"))
    page.keyboard.press("Enter")
    for _ in range(2):
        expect(page.get_by_role("alert")).to_contain_text("Title is not saved")
        expect(field(page, "What you typed")).to_have_value("Mine")
        expect(field(page, "Title")).to_have_value("Dusk patrol")
        saved(page, "Not saved")
        assert "Dusk patrol" in path.read_text()
        reload(page)
    click(page, "button", choice)
    assert path.read_text() == PACK.replace("Night patrol", title)


def test_text_waits_for_a_broken_file_to_be_mended(page, folder):
    path = open_pack_page(page, folder, PACK)
    field(page, "Title").fill("Mine")
    write(path, "aids: [")
    page.keyboard.press("Enter")
    expect(field(page, "What you typed")).to_have_value("Mine")
    write(path, PACK)
    expect(field(page, "Title")).to_have_value("Mine")
    saved(page)
    assert "title: Mine" in path.read_text()


def test_a_pasted_table_outlasts_leaving_the_page_and_a_dropped_file(page, folder):
    open_pack_page(page, folder, PACK, "&view=table")
    field(page, "The table").fill(table := "1-4 Rice\n5-6 Maps")
    saved(page, "Pasted table not added")
    page.get_by_role("link", name="Rules and odds").click()
    click(page, "link", "Back to the pack", "Pasted table not added")
    click(page, "link", "Paste a table", "Pasted table not added")
    expect(field(page, "The table")).to_have_value(table)
    drop(page, "finds.txt", b"1-3 Rope\n4-6 Lamp")
    expect(page.get_by_role("row", name="Lamp")).to_be_visible()
    page.get_by_role("button", name="Bring back").click()
    expect(field(page, "The table")).to_have_value(table)


def test_emptied_words_of_a_briefing_keep_their_places(page, folder):
    path = open_pack_page(page, folder, BRIEFING, "&aid=brief")
    for label in ("Heading", "Text", "Row 1, Side", "Step 1"):
        field(page, label).first.fill("")
        page.keyboard.press("Tab")
        saved(page)
    expect(page.get_by_role("button", name="Move step 1 down")).to_be_focused()
    field(page, "Step 2").fill("Fight")
    page.keyboard.press("Tab")
    saved(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    field(page, "Text").fill("Cross it.")
    page.keyboard.press("Tab")
    saved(page)
    _, text, grid, steps = yaml.safe_load(path.read_text())["aids"]["brief"]["blocks"]
    assert text == {"text": "Cross it."}
    assert grid["grid"] == [["", "Hold", "One"], ["Blue", "Cross", "Two"]]
    assert steps == {"steps": ["", "Fight", "Score"]}
    assert "1 Fight 2 Score" in page_texts(download(page, "referee’s PDF"))[0]


@pytest.mark.parametrize("wait", [False, True])
def test_typing_on_after_an_emptied_item_changes_the_next_one(page, folder, wait):
    aid = "{inputs: {ports: {type: text, many: true}}, parts: [{blocks: [{text: Sail}]}]}"
    write(folder / "boats/game.yaml", f"game: {{title: Boats}}\naids:\n  trip: {aid}")
    pack = "game: boats\naids:\n  trip: {make: trip, ports: [Hull, Leith, Oslo]}\n"
    path = open_pack_page(page, folder, pack, "&aid=trip")
    field(page, "Ports 1").fill("")
    page.keyboard.press("Tab")
    if wait:
        saved(page)
    type_on(page, "Bergen\t")
    saved(page)
    assert "ports: [Bergen, Oslo]" in path.read_text()
