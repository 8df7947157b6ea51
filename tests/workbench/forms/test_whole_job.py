"""All that a pack can do has a control: every make, every setting and every export."""

import html
import io
import re
import zipfile

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from playaid.export.targets import DEFAULT_TARGET, TARGETS
from playaid.files.read.aid_requests import part_keys
from playaid.files.read.game_loader import built_in_games
from playaid.model.input_type_base import InputType
from playaid.model.pack_file import Print
from playaid.services.building import BuildOptions, roll_pack
from playaid.services.loading import open_pack
from tests.tools import page_texts, run, write
from tests.workbench.browsing import click, download, enter, field, open_pack_page, saved

BRIEFING = "aids:\n  brief: {make: sheet, blocks: [text: Hello]}\n"
CARDS = "aids:\n  loot: {make: cards, from: [Rope, Lamp]}\n"
CONTROLS = {
    "text": "<input|<textarea",
    "long-text": "<textarea",
    "number": 'type="number"|inputmode="numeric"',
    "flag": 'type="checkbox"|<select',
    "choice": "<select",
    "image": '<select(?s:.*)type="file"',
    "rows": 'class="button rows"',
    "map": "Paint and draw on the map",
}


def control_of(page, *address):
    at = "[" + ",".join(f'"{step}"' for step in address) + "]"
    return page.split(f'id="field-{at.encode().hex()}-row"')[1].split("<small")[0]


def test_every_type_of_input_has_a_control():
    types = [*InputType.by_name.values(), *InputType.by_key.values()]
    assert {one.control for one in types} == set(CONTROLS)


@pytest.mark.parametrize("game", ["", *built_in_games()])
def test_every_make_works_at_once_and_has_a_control_for_each_key(bench, game):
    start = f"game: {game}\n" * bool(game) + BRIEFING
    bench.write(start)
    for make in re.findall(r'"make": "(.*?)"', bench.get(view="add").text):
        bench.write(start)
        page = html.unescape(bench.edit("add", make=make).text)
        pack = open_pack(bench.path)
        added = pack.requested_aids[-1]
        assert roll_pack(pack, BuildOptions()).document.aids[-1].parts, make
        assert "readonly value" not in page, make
        can_name_the_party = any(one.aid == "record-sheet" for one in added.aid.inputs.values())
        for key, declared in added.aid.inputs.items():
            if key == added.aid.party_input and can_name_the_party:
                continue  # its players are changed in the form of their record sheets
            control = control_of(page, "aids", added.id, key)
            assert re.search(CONTROLS[declared.kind.control], control), (make, key)
        for key in part_keys(added.aid) if make != "sheet" else []:
            assert re.search(rf'"{added.id}", ?"{key}"', page), (make, key)


def test_every_key_of_print_has_a_control(bench):
    bench.write(CARDS)
    pages = html.unescape(bench.get().text + bench.get(view="export").text)
    assert [key for key in Print.key_names() if f'data-at="["print","{key}"' not in pages] == []


def test_tokens_a_box_and_a_screen_are_added_and_changed(page, folder):
    open_pack_page(page, folder, CARDS)
    for make, changes, printed in (
        ("Tokens", {"Count": "2", "Shape": "Hex"}, "1 2"),
        ("Tuck box", {"Text": "Handle with care"}, "Handle with care"),
        ("Screen", {"Panels": "4", "Title": "Keep out"}, "Something rare"),
    ):
        click(page, "link", "Add an aid")
        click(page, "button", re.compile(f"^{make}"))
        if make == "Screen":
            click(page, "button", "Add the block")
        for label, text in changes.items():
            enter(page, label, text)
        expect(page.get_by_role("alert")).to_have_count(0)
        assert printed in " ".join(page_texts(download(page, "just this aid")))


def test_a_game_s_map_is_typed_and_a_journey_follows_it(page, folder):
    pack = "game: t2k\naids:\n  land: {make: map, rolled: 0, size: 4x3}\n"
    open_pack_page(page, folder, pack, "&aid=land")
    enter(page, "Size", "")
    enter(page, "Ground", "w w . .\n. . s .\nh . . .")
    click(page, "link", "Add an aid")
    click(page, "button", re.compile("^Journey"))
    field(page, "Map").select_option("land")
    for number, place in ((1, "0101"), (2, "0302")):
        enter(page, f"Route {number}", place)
    assert "0302" in page_texts(download(page, "just this aid"))[0]


def test_a_german_booklet_with_a_word_of_its_own(page, folder):
    write(folder / "rain.yaml", "tables: {rain: {roll: d2, rows: {1: Wet, 2: Dry}}}")
    open_pack_page(page, folder, BRIEFING + "  more: {make: table-sheet}\ntables: [rain.yaml]\n")
    field(page, "A booklet").check()
    enter(page, "Language", "Deutsch")
    enter(page, "Theme", "Greyscale")
    expect(field(page, "Sides")).to_have_value("short-edge")
    page.get_by_text("Change playaid’s own words").click()
    field(page, "Reword it: which").select_option(label="Notizen")
    click(page, "button", "Reword it")
    enter(page, "For “Notizen”", "Wegweiser")
    pdf = download(page, "referee’s PDF")
    assert "wegweiser" in " ".join(page_texts(pdf)).lower()
    document = pypdfium2.PdfDocument(pdf)
    assert sorted(map(round, document[0].get_size())) == [595, 842]
    assert len(document) == 2
    document.close()


def test_the_test_leaf_and_its_offset(page, folder, tmp_path):
    path = open_pack_page(page, folder, CARDS)
    enter(page, "Paper", "Letter")
    page.get_by_text("Line up fronts and backs").click()
    run("calibrate", "--paper", "letter", "-o", tmp_path / "calibrate.pdf")
    assert download(page, "test leaf") == (tmp_path / "calibrate.pdf").read_bytes()
    enter(page, "Move the backs down, in mm (y)", "−0,5")
    enter(page, "Gap between cards, in mm", "2")
    enter(page, "Or your own size", "60x90mm")
    settings = open_pack(path).spec.print
    assert (settings.offset, settings.gap) == ((0, -0.5), 2)
    assert "card: 60x90mm" in path.read_text()
    run("build", path, "-o", tmp_path)
    assert download(page, "referee’s PDF") == (tmp_path / "night.pdf").read_bytes()


def test_each_export_has_the_bytes_of_the_command(page, folder):
    path = open_pack_page(page, folder, CARDS, "&view=export")
    for target in TARGETS.keys() - {DEFAULT_TARGET}:
        with page.expect_download() as started:
            page.get_by_role("button", name=TARGETS[target]).click()
        name, content = started.value.suggested_filename, started.value.path().read_bytes()
        got = {name: content}
        if name.endswith(".zip"):
            archive = zipfile.ZipFile(io.BytesIO(content))
            got = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
        [home] = folder.glob(f"output/night-{target}*")
        home.rename(folder / target)
        assert run("build", path, "--for", target, "-o", home.parent).exit_code == 0
        files = home.iterdir() if home.is_dir() else [home]
        assert got == {file.name: file.read_bytes() for file in files}
    expect(page.locator("main")).to_contain_text("Ready for the press")
    saved(page)


def test_the_press_s_findings_are_shown_and_nothing_is_offered(bench, folder):
    Image.new("RGB", (20, 20), "red").save(folder / "rope.png")
    bench.write("aids: {loot: {make: cards, from: [{title: Rope, image: rope.png}]}}")
    page = bench.client.post("/pack/export?file=night.pack.yaml&target=press").text
    assert "too low a resolution" in page
    assert str(folder) not in page
    assert bench.get("/export", target="press").status_code == 404


def test_an_export_stays_in_the_folder(bench, folder, tmp_path):
    elsewhere = write(tmp_path / "other/mine.txt", "mine")
    (folder / "output").symlink_to(elsewhere.parent)
    bench.write(CARDS)
    assert bench.client.post("/pack/export?file=night.pack.yaml&target=tts").status_code == 409
    assert list(elsewhere.parent.iterdir()) == [elsewhere]
