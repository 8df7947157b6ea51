"""The workbench as a referee uses it, in Chromium."""

import json

import yaml
from playwright.sync_api import expect

from tests.tools import page_texts, run, write

PACK = """
    # For Friday
    title: Night patrol
    game: recon
    print: {cover: false}
    aids:
      ford: {make: squad, size: 3}  # the ambush
      team: {make: record-sheet}
"""
UNLABELLED = """() => [...document.querySelectorAll('input:not([type=hidden]), select, textarea')]
    .filter(control => !control.labels.length && !control.ariaLabel).length"""


def saved(page):
    expect(page.get_by_role("status")).to_have_text("Saved")
    assert page.evaluate(UNLABELLED) == 0
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 1280


def click(page, role, name):
    page.get_by_role(role, name=name).first.click()
    saved(page)


def opened(page, folder, query=""):
    path = write(folder / "night.pack.yaml", PACK)
    page.goto(f"/pack?file=night.pack.yaml{query}")
    saved(page)
    return path


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return started.value.path().read_bytes()


def built(pack, out):
    assert run("build", pack, "-o", out).exit_code == 0
    return json.loads(next(out.glob("*.json")).read_text(encoding="utf-8"))


def test_from_a_new_pack_to_its_pdf(page, folder, tmp_path):
    page.goto("/")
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
    page.get_by_label("Name, row 4").evaluate("""control => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', 'Di\\t3\\r\\nEd\\t4\\r\\n');
        control.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
    }""")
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
    saved(page)
    expect(page.get_by_label("Villain")).to_be_focused()
    expect(page.get_by_label("Villain")).to_have_value("Major K")
    assert path.read_text() == original.replace("size: 3", "size: 5")
    assert page.get_by_alt_text("Page 1").get_attribute("src") != picture

    click(page, "button", "Move down")
    assert list(yaml.safe_load(path.read_text())["aids"]) == ["team", "ford"]
    for _ in range(3):
        page.keyboard.press("Control+z")
    saved(page)
    expect(page.get_by_label("Size")).to_have_value("3")
    assert path.read_text() == original


def test_the_page_follows_an_editor_and_never_overwrites_it(page, folder):
    path = opened(page, folder)
    write(path, PACK.replace("size: 3", "size: [3"))
    expect(page.get_by_role("alert")).to_contain_text("night.pack.yaml, line 6")
    expect(page.get_by_role("img")).to_have_count(2)

    write(path, PACK.replace("Night", "Dawn"))
    expect(page.get_by_label("Title", exact=True)).to_have_value("Dawn patrol")
    expect(page.get_by_role("alert")).to_have_count(0)

    page.get_by_label("Title", exact=True).fill("Mine")
    write(path, PACK.replace("Night", "Dusk"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("(“Mine”) was not saved")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Dusk patrol")
    assert "Dusk patrol" in path.read_text()


def test_a_table_being_typed_outlasts_other_forms_and_a_broken_file(page, folder):
    path, table = opened(page, folder, "&view=table"), "1-4 Rice\n5-6 Maps"
    page.get_by_label("The table").fill(table)
    click(page, "link", "The players")
    click(page, "link", "Paste a table")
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
    page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['d6;Find\\n1-4;Rice\\n5-6;Maps\\n'], 'Finds.csv'));
        document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
    }""")
    expect(page.get_by_role("row", name="Maps")).to_contain_text("1/3")
    page.get_by_label("Print it as").select_option("rolled-cards")
    click(page, "button", "Add to the pack")
    assert "Rice" in page_texts(download(page, "just this aid"))[0]


def test_odds_follow_a_rule_s_inputs(page):
    page.goto("/rules?game=recon")
    page.get_by_role("link", name="Shock", exact=True).click()
    for rating, chance in (("3", "3/10"), ("8", "4/5")):
        page.get_by_label("CUF", exact=True).fill(rating)
        expect(page.get_by_role("row", name="Yes")).to_contain_text(chance)
        expect(page.get_by_label("CUF", exact=True)).to_be_focused()
