"""Choosing cards and figures on the pages, in Chromium, through to the downloaded PDF."""

import re

from playwright.sync_api import expect

from tests.conftest import BROWSER_WAIT_MS
from tests.tools import write
from tests.workbench.browsing import click, field, open_pack_page, printed, saved


def on_the_page(page, name):
    return page.get_by_label("Preview").get_by_role("link", name=name)


def name_shown(page):
    return page.locator("main h2").inner_text().split(" · ")[1]


def test_a_figure_is_rerolled_edited_kept_and_released(page, folder):
    text = "game: recon\nprint: {cover: false}\naids:\n  ford: {make: squad, size: 2}\n"
    path = open_pack_page(page, folder, text)
    on_the_page(page, re.compile("^2 · ")).click()
    expect(page.locator("main h2")).to_contain_text("2 · ")
    first = name_shown(page)
    click(page, "button", "Re-roll")
    second = name_shown(page)
    assert second != first

    field(page, "Name").fill("Old Fox")
    page.keyboard.press("Tab")
    expect(page.locator(".edited")).to_contain_text(f"Edited; it was {second}")
    assert "Old Fox" in printed(page)
    click(page, "button", "Put back Name")
    expect(field(page, "Name")).to_have_value(second)

    click(page, "button", "Keep")
    expect(on_the_page(page, f"2 · {second}, kept")).to_be_visible()
    expect(page.get_by_label("Notes")).to_have_count(0)
    click(page, "button", "Release")
    assert not (folder / "night.kept.yaml").exists()
    click(page, "button", "Undo")
    path.write_text(text + "seed: another\n", encoding="utf-8")
    words = printed(page)
    assert second in words
    assert "Old Fox" not in words


def test_a_listed_card_leads_to_its_row_by_keyboard(page, folder):
    rows = write(folder / "loot.csv", "title,text,copies\nRope,Fifty feet.,2\nLamp,Burns.,1\n")
    open_pack_page(page, folder, "print: {cover: false}\naids: {a: {make: cards, from: loot.csv}}")
    page.get_by_label("Preview").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("main")).to_contain_text("Row 2 of loot.csv")
    expect(page.locator("main")).to_be_focused()

    # The new picture of the card does not wait for the whole PDF.
    held = []
    page.route("**/pack/preview?*", lambda route: held.append(route))
    field(page, "Text").fill("Gutters.")
    page.keyboard.press("Tab")
    expect(page.locator(".patch")).to_be_visible()
    assert page.locator(".patch").bounding_box() == on_the_page(page, "3 · Lamp").bounding_box()
    page.unroute("**/pack/preview?*")
    saved(page)
    expect(page.locator(".patch")).to_have_count(0)
    assert rows.read_text().endswith("Rope,Fifty feet.,2\nLamp,Gutters.,1\n")
    assert "Gutters." in printed(page)


def test_a_card_is_rerolled_by_touch_on_a_phone(browser, served, folder):
    aids = "aids: {a: {make: deck, count: 2, rosters: false}}"
    write(folder / "night.pack.yaml", f"game: t2k\nprint: {{cover: false}}\n{aids}")
    with browser.new_context(viewport={"width": 390, "height": 800}, has_touch=True) as phone:
        phone.set_default_timeout(BROWSER_WAIT_MS)
        page = phone.new_page()
        page.goto(served.address.replace("/?", "/pack?file=night.pack.yaml&"))
        card = on_the_page(page, "A02")
        card.tap()
        page.get_by_role("button", name="Re-roll", exact=True).tap()
        expect(page.get_by_role("button", name="Undo")).to_have_attribute("aria-disabled", "false")
        saved(page)
        box = card.bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] < page.locator("main").bounding_box()["y"]
        assert page.evaluate("() => document.documentElement.scrollWidth") == 390
        assert name_shown(page) in printed(page)


def test_ratings_the_forecast_and_the_players_share_are_shown_and_aids_removed(page, folder):
    text = """
        game: corps
        print: {cover: false}
        aids:
          team: {make: record-sheet, from: [{name: Ann, tactical: 9}]}
          mast: {make: squad, title: The mast, team: team, size: 1}
          men: {make: tokens, title: Its tokens, squad: mast}
    """
    open_pack_page(page, folder, text, "&aid=mast")
    contents = page.get_by_role("listitem")
    expect(contents.filter(has_text="Players get it")).to_have_text([re.compile("Team")])
    forecast = page.get_by_label("Forecast").locator("p").first.inner_text()
    assert re.search(r"Players win: .*?%", forecast)[0] in printed(page)

    click(page, "link", "The players")
    combat = field(page, "Combat, row 1").get_attribute("placeholder")
    assert re.search(rf"\b{combat} \d+ 9 \d+ \d+\b", printed(page, "Players’ PDF"))
    expect(field(page, "Tactical, row 1")).to_have_attribute("placeholder", "")

    click(page, "link", "The mast")
    click(page, "button", "Remove")
    expect(page.locator("#refusal")).to_contain_text("“Its tokens” cannot be made without")
    click(page, "button", "Remove both")
    expect(contents).to_have_count(1)
    assert "The mast" not in printed(page)


def test_a_click_opens_the_card_in_view_while_the_pages_are_out_of_date(page, folder):
    rows = write(folder / "loot.csv", "title,image\nRope,\nLamp,\nAxe,\n")
    open_pack_page(page, folder, "print: {cover: false}\naids: {a: {make: cards, from: loot.csv}}")
    page.route("**/pack/preview?*", lambda route: None)  # the whole PDF never comes
    write(rows, "title,image\nLamp,\nAxe,\nRope,\n")
    expect(page.locator(".patch")).to_have_count(3)
    on_the_page(page, "1 · Rope").click()  # under a new picture, of the lamp
    expect(field(page, "Title")).to_have_value("Lamp")

    write(rows, "title,image\nAxe,lost.png\nRope,\nLamp,\n")
    expect(page.locator(".patch")).to_have_count(0)
    on_the_page(page, "1 · Rope").click()
    expect(field(page, "Title")).to_have_value("Rope")
