"""Emphasis, icons and right-to-left text, from a pack to its PDF."""

import json

import pdfplumber
import pikepdf
import pypdfium2
import pytest
from PIL import Image

from playaid.errors import Problems
from playaid.files.read.kept_files import read_value, spelled_value
from playaid.files.read.text.yaml_files import read_yaml
from playaid.files.write.yaml_text import block, if_short
from playaid.model.text.markup import Markup, marked, on_page
from tests.tools import printed, rolled, run, words, write, write_pack

SWORD = "\U000f04e5"  # as Material Design Icons lists it
RED = (255, 0, 0)
LOOT = """
    tables:
      loot: {rows: ["**$(1d1*10) gold** and $(1d1*20) *dust* $(blade)"]}
      blade: {rows: [":sword:"]}
"""


def cards(*rows, **keys):
    return {
        "print": {"cover": False},
        "aids": {"deck": {"make": "cards", "from": list(rows), **keys}},
    }


def letters(folder, page=0):
    with pdfplumber.open(folder / "out/test.pdf") as pdf:
        return pdf.pages[page].chars


def set_in(characters, font):
    return "".join(c["text"] for c in characters if font in c["fontname"]).replace(" ", "")


def test_a_cards_text_takes_emphasis_icons_and_line_breaks(tmp_path):
    text = "**Bite** a *weary* foe :sword:\nZap 2*3*4 10:30:15 <b> :nope:"
    pages, record = printed(tmp_path, **cards({"name": "Wolf", "text": text}))
    found = letters(tmp_path)
    assert "Zap 2*3*4 10:30:15 <b> :nope:" in pages[0]
    assert set_in(found, "Italic") == "weary" and "Bite" in set_in(found, "Semi-Bold")
    first, icon, second = (next(c for c in found if c["text"] == x) for x in ("B", SWORD, "Z"))
    assert icon["matrix"][5] == pytest.approx(first["matrix"][5], abs=1)  # their baselines
    assert 1 <= icon["size"] / first["size"] <= 1.2
    assert second["x0"] == pytest.approx(first["x0"]) and second["top"] > first["top"]
    assert record["aids"]["deck"]["cards"][0]["text"] == text


@pytest.mark.parametrize("make", ["table-sheet", "rolled-list", "rolled-cards"])
def test_a_tables_cells_take_them_printed_or_rolled(tmp_path, make):
    write(tmp_path / "t.yaml", LOOT)
    aid = {"make": make} | ({} if make == "table-sheet" else {"count": 1})
    pages, _ = printed(tmp_path, tables="t.yaml", print={"cover": False}, aids={"a": aid})
    found = letters(tmp_path)
    assert "dust" in set_in(found, "Italic") and "gold" in set_in(found, "Bold")
    assert "**" not in pages[0] and SWORD in [c["text"] for c in found]


def test_markup_never_changes_what_is_rolled(tmp_path):
    write(tmp_path / "game/game.yaml", """
        game: {title: G}
        tables:
          beasts: {rows: ["**Wolf**", "Wolf", "*Rat* :paw:", "Rat paw", "$(1d6) **bats**"]}
        aids:
          hunt:
            steps:
              finds:
                times: 12
                steps:
                  one: {draw: beasts}
                  other: {roll: beasts, where: "'*' in lower(it) and it != one"}
                  said: {text: "$(upper(one)) and $(other)"}
                  long: count(said + one)
            parts: [{blocks: [{for: find in finds, text: $(find.said)}]}]
    """)  # fmt: skip
    on, off = (
        rolled(tmp_path, game="game", markup=markup, aids={"a": {"make": "hunt"}})
        for markup in (True, False)
    )
    assert on.rolled == off.rolled
    assert "*" not in words(on.document.aids[0]) and "**WOLF**" in words(off.document.aids[0])


def test_names_are_never_markup(tmp_path):
    name = "**Ann** :sword:"
    write(tmp_path / "men.csv", f"name\n{name}\nBob\n")
    aids = {
        "roster": {"make": "squad", "from": "men.csv"},
        "squad": {"make": "squad", "size": 2, "edit": {1: {"name": name}}},
        "deck": {"make": "cards", "from": [{"name": "Bob"}], "edit": {1: {"name": name}}},
    }
    made = rolled(tmp_path, game="recon", aids=aids)
    assert [name in words(aid) for aid in made.document.aids] == [True] * 3


def test_a_pack_can_turn_it_off_and_then_has_no_icon_font(tmp_path):
    pages, _ = printed(tmp_path, markup=False, **cards({"name": "A", "text": "**b** :sword:"}))
    assert "**b** :sword:" in pages[0]
    with pikepdf.open(tmp_path / "out/test.pdf") as pdf:
        fonts = [
            str(o.BaseFont)
            for o in pdf.objects
            if isinstance(o, pikepdf.Dictionary) and "/BaseFont" in o
        ]
    assert fonts and not [font for font in fonts if "Icons" in font]


def patch_of(folder, colour):
    """The width and height, in pt, of what has this colour on the first page."""
    with pypdfium2.PdfDocument(folder / "out/test.pdf") as pdf:
        picture = pdf[0].render(scale=4).to_pil().convert("RGB")
    red, green, blue = (
        band.point(lambda level, wanted=wanted: 255 * (level == wanted))
        for band, wanted in zip(picture.split(), colour, strict=True)
    )
    left, top, right, bottom = Image.composite(
        Image.composite(red, green, green), blue, blue
    ).getbbox()
    return (right - left) / 4, (bottom - top) / 4


def test_own_pictures_scale_with_the_line_and_follow_their_files(tmp_path):
    (tmp_path / "icons").mkdir()
    heights = []
    for colour, row in (
        (RED, {"name": "A", "text": "Pay :mana:"}),
        (RED, {"name": "A :mana:"}),
        ((0, 0, 255), {"name": "A :mana:"}),
    ):
        Image.new("RGB", (200, 100), colour).save(tmp_path / "icons/Mana.png")
        printed(tmp_path, icons="icons", **cards(row))
        width, height = patch_of(tmp_path, colour)
        size = next(
            c["size"] for c in letters(tmp_path) if c["text"] == ("P" if "text" in row else "A")
        )
        assert width / height == pytest.approx(2, abs=0.15) and 0.9 < height / size < 1.15
        heights.append(height)
    assert heights[0] < heights[1] == heights[2]


@pytest.mark.parametrize(
    ("icons", "message"),
    [
        ({"mana": "none.png"}, "no file called `none.png`"),
        ({"mana": "../a.png"}, "lies outside the pack's folder"),
        ({"2": "a.png"}, "`2` cannot name an icon"),
        ({"mana": "test.pack.yaml"}, "is not a picture"),
        ("a.png", "is not a folder with pictures"),
        (["a.png"], "name a folder, or each picture"),
    ],
)
def test_mistakes_in_icons(tmp_path, icons, message):
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    result = run("check", write_pack(tmp_path, icons=icons, **cards("A")))
    assert result.exit_code == 1 and message in result.output and "test.pack.yaml:" in result.output


def test_a_formula_names_an_icon_that_there_is_not(tmp_path):
    aids = {"a": {"make": "sheet", "blocks": [{"text": "$(icon('swordd'))"}]}}
    assert (
        "no icon called `swordd`; did you mean `sword`?"
        in run("check", write_pack(tmp_path, aids=aids)).output
    )


def test_list_icons():
    assert run("list", "icons", "Sword").stdout.split()[:2] == [":sword:", ":sword-cross:"]
    result = run("list", "icons", "swordd")
    assert result.exit_code == 1 and "did you mean `sword`?" in result.stderr


@pytest.mark.parametrize(
    "typed", ["**a** *b* :sword: 2*3", "***a*** :Sword_cross:", r"\*a\* :paw:"]
)
def test_a_kept_cell_prints_the_same(tmp_path, typed):
    page = Markup().read(typed)
    spelled = spelled_value({"cell": marked(typed, page), "icon": page})
    kept = write(tmp_path / "k.yaml", block(spelled, if_short))
    back = read_value(read_yaml(kept, Problems()))
    assert on_page(back["cell"]) == back["icon"] == page


def test_a_kept_card_keeps_its_markup_and_its_record(tmp_path):
    write(tmp_path / "t.yaml", LOOT)
    keys = {"tables": "t.yaml", "aids": {"a": {"make": "rolled-cards", "count": 1}}}
    before = rolled(tmp_path, **keys)
    assert run("keep", tmp_path / "test.pack.yaml", "a", "1").exit_code == 0
    write(tmp_path / "t.yaml", "tables: {loot: {rows: [Nothing]}}")
    after = rolled(tmp_path, **keys)
    assert after.document.aids[0].parts == before.document.aids[0].parts
    assert json.dumps(after.rolled) == json.dumps(before.rolled)


def lines_of(folder):
    """Each line's characters from left to right, without spaces, and where it ends."""
    lines = {}
    for c in sorted(letters(folder), key=lambda c: c["x0"]):
        if c["text"].strip():
            lines.setdefault(round(c["matrix"][5]), []).append(c)
    return {"".join(c["text"] for c in line): line[-1]["x1"] for line in lines.values()}


def test_right_to_left(tmp_path):
    text = "אב **גד 12** הו, **Big** Wolf זח.\n2d6 טי!\nHe said **אב** גד twice."
    printed(tmp_path, **cards({"name": "כל מן 3", "text": text}))
    lines = lines_of(tmp_path)
    title, first, second = "3ןמלכ", ".חזBigWolf,וה12דגבא", "!יט2d6"
    assert {title, first, second, "Hesaidדגבאtwice."} <= lines.keys()
    assert lines[first] == pytest.approx(lines[title], abs=0.5) == lines[second]
    assert lines["Hesaidדגבאtwice."] < lines[first] - 20


def test_a_right_to_left_table_is_mirrored_and_its_ranges_are_not(tmp_path):
    write(tmp_path / "t.yaml", "tables: {t: {roll: d6, rows: {1-3: אב גד., 4-6: הו זח.}}}")
    printed(tmp_path, tables="t.yaml", print={"cover": False}, aids={"a": {"make": "table-sheet"}})
    assert any(line.endswith(".דגבא1–3") for line in lines_of(tmp_path))


def test_the_icon_font_never_stands_in_for_a_typed_character(tmp_path):
    pack = write_pack(tmp_path, **cards({"name": "A", "text": ":sword: \U000f0123"}))
    result = run("build", pack, "-o", tmp_path / "out")
    assert result.exit_code == 1 and "U+F0123" in result.stderr and "F04E5" not in result.stderr
