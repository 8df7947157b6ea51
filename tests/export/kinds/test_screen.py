import re
from collections import Counter

import pdfplumber
import pikepdf
import pytest
from PIL import Image

from tests.export.exported import drawn, export, exported
from tests.layout.pdfs import MM
from tests.tools import lettered_pages, page_texts, run, write, write_pack

GAMES = ["recon", "corps", "fimp", "rapid-fire", "t2k"]


def tables(count, rows=10):
    listed = lambda n: ", ".join(f"Find{n}x{row}" for row in range(rows))  # noqa: E731
    return "tables:\n" + "".join(f"  loot{n}: {{rows: [{listed(n)}]}}\n" for n in range(count))


def build(folder, screen, own_tables="", **keys):
    if own_tables:
        keys["tables"] = [write(folder / "own.yaml", own_tables).name]
    keys["print"] = {"cover": False, **keys.get("print", {})}
    aids = {"traitor": {"make": "screen", **screen}}
    pack = write_pack(folder, title="Doomed", seed="tern", aids=aids, **keys)
    return run("build", pack, "-o", folder / "out")


def built(folder, *arguments, **keys):
    result = build(folder, *arguments, **keys)
    assert result.exit_code == 0 and "warns" not in result.stdout, result.output
    return folder / "out/test.pdf"


def sizes(page):
    """How many letters above the footer have each size of type."""
    letters = (one for one in page.letters if one.baseline > 16 * MM and one.text.isalnum())
    return Counter(round(letter.size, 1) for letter in letters)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_screen_that_reads_at_arms_length(tmp_path, game):
    path = built(tmp_path, {}, game=game, print={"paper": "letter"})
    pages = lettered_pages(path)
    panels = len(pages) // 2
    assert panels in (3, 4)
    for page in pages[:panels]:
        assert page.size == pytest.approx((612, 792), abs=0.1)
        assert min(sizes(page)) >= 9 and sizes(page).most_common(1)[0][0] >= 11
        assert sum(sizes(page).values()) > 150
    outside = " ".join(page_texts(path)[panels:]).lower()
    assert len(outside) > 500 and not re.search(r"\btern\b|doomed|traitor", outside)


@pytest.mark.parametrize(("panels", "landscape"), [(3, False), (4, True)])
def test_tables_are_shared_out_whole_and_in_order(tmp_path, panels, landscape):
    path = built(tmp_path, {"panels": panels, "landscape": landscape}, tables(12))
    texts = page_texts(path)
    found = [re.findall(r"Find(\d+)x", text) for text in texts[:panels]]
    assert [n for each in found for n in each] == [str(n) for n in range(12) for _ in range(10)]
    assert all(set(Counter(each).values()) == {10} for each in found)
    assert len(texts) == 2 * panels and "Find" not in " ".join(texts[panels:])
    with pdfplumber.open(path) as pdf:
        size = (297, 210) if landscape else (210, 297)
        assert {(round(p.width / MM), round(p.height / MM)) for p in pdf.pages} == {size}


def test_type_grows_when_there_is_less(tmp_path):
    path = built(tmp_path, {"tables": ["loot2", "loot0", "loot1"]}, tables(9))
    assert ["Find2x9" in text for text in page_texts(path)[:3]] == [True, False, False]
    assert sizes(lettered_pages(path)[0]).most_common(1)[0][0] >= 18


@pytest.mark.parametrize(
    ("own_tables", "wanted"),
    [(tables(20, 20), "write `panels: 4`"), (tables(1, 60), "`Loot0` is taller than a panel")],
    ids=["many", "long"],
)
def test_too_much_is_refused_with_what_to_do(tmp_path, own_tables, wanted):
    result = build(tmp_path, {}, own_tables)
    assert result.exit_code == 1 and wanted in result.stderr and "11 pt" in result.stderr


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
@pytest.mark.parametrize("landscape", [False, True])
def test_the_players_side_is_upright_and_in_order_behind(tmp_path, sides, landscape):
    screen = {
        "title": "Saltmarsh",
        "landscape": landscape,
        "blocks": [{"heading": word, "text": "Secret."} for word in ("One", "Two", "Three")],
        "players": [{"heading": word, "text": "Known."} for word in ("First", "Second")],
    }
    path = built(tmp_path, screen, print={"sides": sides})
    texts = page_texts(path)
    # Walking round the screen, the referee's right-hand panel is the first on the left.
    for text, word in zip(
        texts, ["ONE", "SECOND", "TWO", "Saltmarsh", "THREE", "FIRST"], strict=True
    ):
        assert word in text
    assert "Tape to panel 2" in texts[0] and "Back of panel 1" in texts[1]
    assert "Secret" not in " ".join(texts[1::2])
    hinge_is_level = (sides == "long-edge") == landscape
    with pdfplumber.open(path) as pdf:
        assert {letter["matrix"][0] < 0 for letter in pdf.pages[1].chars} == {hinge_is_level}


def test_art_runs_across_the_players_side_for_a_press(tmp_path):
    art = Image.new("RGB", (7800, 3700), "red")
    art.paste("blue", (3900, 0, 7800, 3700))
    art.save(tmp_path / "art.jpg")
    screen = {"make": "screen", "art": "art.jpg", "blocks": [{"text": "Secret."}]}
    path = exported(tmp_path, "press", {"gm": screen}) / "gm.pdf"
    with pikepdf.open(path) as pdf:
        assert [round(pikepdf.Rectangle(p.mediabox).width / MM, 2) for p in pdf.pages] == [
            216.35
        ] * 6
    pictures = [drawn(path, page, 10) for page in (3, 4, 5)]
    edges = [each.getpixel((x, 1)) for each in pictures for x in (1, each.width - 2)]
    assert [red > blue for red, _, blue in edges] == [True] * 3 + [False] * 3


def test_a_theme_and_images(tmp_path):
    aids = {"gm": {"make": "screen", "blocks": [{"heading": "Tides", "text": "High at noon."}]}}
    out = exported(tmp_path, "images", aids, print={"theme": "greyscale", "paper": "a5"})
    assert len(list(out.glob("*.png"))) == 6
    red, green, blue = Image.open(out / "gm-005.png").convert("RGB").split()
    assert red.tobytes() == green.tobytes() == blue.tobytes() and red.getextrema()[0] < 100


def test_a_packs_own_blocks_are_checked(tmp_path):
    screen = {"make": "screen", "players": [{"when": "false", "text": "$(nobody)"}]}
    assert "nobody" in export(tmp_path, "home", {"gm": screen}, game="recon").stderr


@pytest.mark.parametrize("game", ["corps", "rapid-fire", "t2k"])
def test_the_fullest_screens_fit_on_a5(tmp_path, game):
    pages = lettered_pages(built(tmp_path, {}, game=game, print={"paper": "a5"}))
    for page in pages[: len(pages) // 2]:
        assert page.size == pytest.approx((148 * MM, 210 * MM), abs=0.1)
        assert min(sizes(page)) >= 7 and sum(sizes(page).values()) > 150
