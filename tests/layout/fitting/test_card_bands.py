"""Icons, bands, meters, badges and the key of a deck, read from the printed pages."""

import pdfplumber
import pypdfium2
import pytest
import yaml
from PIL import Image

from playaid.model.text.icon_font import glyphs
from tests.tools import page_texts, run, write, write_pack

MM = 72 / 25.4
BANDS = ["solid", "split", "tint", "striped", "double", "dotted", "plain"]
ACCENT = (0x20, 0x40, 0x60)
CARD = {
    "layout": "card",
    "for": "n in range(1, count)",
    "kicker": "Road",
    "title": "Meeting$(n)",
    "icon": "truck",
    "band": f"$({BANDS}[(n - 1) % 7 + 1])",
    "blocks": [
        {"figures": {"People": {"text": "40", "icon": "account-group"}}},
        {"text": "Brief."},
        {"text": "Many more words than the others have. " * 11, "when": "n == 2"},
        {
            "fields": {
                "Mood": {"text": "$(meter(2, 5)) Civil, see $(badge('Z09'))", "icon": "emoticon"},
                "Arms": {"text": "Rifles", "icon": "pistol", "when": "n == 2"},
                "Disease": {"text": "", "icon": "biohazard"},
            }
        },
    ],
}


def build(folder, *arguments, part=CARD, count=7, **settings):
    aid = {"inputs": {"count": {"range": "1-99"}}, "parts": [part]}
    game = {"game": {"title": "Road", "accent": "#204060"}, "aids": {"deck": aid}}
    write(folder / "game.yaml", yaml.safe_dump(game, sort_keys=False, width=9999))
    aids = {"e": {"make": "deck", "count": count}}
    pack = write_pack(folder, game=".", aids=aids, print={"cover": False, **settings})
    return run("build", pack, "-o", folder / "out", *arguments)


def built(folder, *arguments, **keys):
    done = build(folder, *arguments, **keys)
    assert done.exit_code == 0, done.output
    return folder / "out"


def first_page(out):
    return pdfplumber.open(out / "test.pdf").pages[0]


def card_at(page, at):
    """One of the nine poker cards on A4."""
    left, top = (210 - 190.5) / 2 + at % 3 * 63.5, (297 - 266.7) / 2 + at // 3 * 88.9
    return page.crop([mm * MM for mm in (left + 1, top + 1, left + 62.5, top + 87.9)])


def size_of(card, text):
    return next(w["size"] for w in card.extract_words(extra_attrs=["size"]) if w["text"] == text)


def squeezed(text):
    return "".join(text.split())


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return first_page(built(tmp_path_factory.mktemp("home")))


@pytest.fixture(scope="module")
def images(tmp_path_factory):
    return built(tmp_path_factory.mktemp("images"), "--for", "images") / "test-images"


def test_an_icon_stands_beside_a_figure_and_in_place_of_a_fields_label(home):
    text = squeezed(card_at(home, 0).extract_text())
    assert glyphs()["truck"] in text
    assert glyphs()["account-group"] + "40PEOPLE" in text
    assert glyphs()["emoticon"] + "Civil,seeZ09" in text
    assert "mood" not in text.lower()


def test_spare_room_goes_to_the_text_but_not_to_the_title_or_figures(home):
    light, full = card_at(home, 0), card_at(home, 1)
    assert size_of(light, "Brief.") == pytest.approx(9.5, abs=0.05)
    assert size_of(full, "Brief.") < 9
    assert size_of(light, "Meeting1") == pytest.approx(size_of(full, "Meeting2"), abs=0.05)
    assert size_of(light, "40") == pytest.approx(size_of(full, "40"), abs=0.05)


def test_a_meter_has_its_filled_cells_first(home):
    card = card_at(home, 0)
    words = {word["text"]: word for word in card.extract_words()}
    left, civil = words[glyphs()["emoticon"]]["x1"], words["Civil,"]
    strip = home.crop((left + 1, civil["top"], civil["x0"] - 1, civil["bottom"]))
    picture = strip.to_image(resolution=400).original.convert("L")
    row = "".join(
        " #"[picture.getpixel((x, picture.height // 2)) < 128] for x in range(picture.width)
    )
    assert [len(ink) > 20 for ink in row.split()] == [True] * 2 + [
        False
    ] * 6  # an empty one's sides


def test_the_key_has_only_the_icons_in_use_and_takes_a_spare_place(home):
    key = f"{glyphs()['emoticon']}Mood{glyphs()['pistol']}Arms"
    assert squeezed(card_at(home, 7).extract_text()) == f"DECKKey{key}"
    assert squeezed(home.crop((0, 0, home.width, 14 * MM)).extract_text()).endswith(key)


def test_a_full_page_of_cards_has_its_key_in_the_margin_alone(tmp_path):
    [page] = page_texts(built(tmp_path, count=9) / "test.pdf")
    assert page.count("Mood") == 1
    assert "Key" not in page


@pytest.mark.parametrize("card", ["poker", "30x30mm"])
def test_a_key_too_long_for_the_margin_prints_whole_on_cards(tmp_path, card):
    icons = [f"alpha-{letter}-box" for letter in "abcdefghijklmnopqr"]
    row = {"text": "x", "icon": f"$({icons}[n])"}
    part = {
        "layout": "card",
        "for": CARD["for"],
        "blocks": [{"fields": {"Meaning of sign$(n)": row}}],
    }
    text = " ".join(page_texts(built(tmp_path, part=part, count=18, card=card) / "test.pdf"))
    assert [text.split().count(f"sign{n}") for n in range(1, 19)] == [1] * 18


def test_a_publishers_deck_keeps_its_count_and_has_its_key_apart(images):
    cards = [f"e-{n:03}.png" for n in range(1, 8)]
    others = ["e-back.png", "e-key-001.png", "e-key-back.png"]
    assert sorted(path.name for path in images.glob("*.png")) == [*cards, *others]


def test_a_band_fills_the_bleed(images):
    solid, split = (Image.open(images / f"e-00{n}.png") for n in (1, 2))
    assert {solid.getpixel(at) for at in [(1, 1), (823, 1), (1, 150), (823, 150)]} == {ACCENT}
    assert split.getpixel((1, 1)) == ACCENT
    assert 200 < min(split.getpixel((823, 1))) < 245
    assert solid.getpixel((1, 400)) == (255, 255, 255)


@pytest.mark.parametrize("theme", [{}, {"theme": "greyscale"}])
def test_every_band_differs_from_every_other_in_grey(tmp_path, theme):
    part = {"layout": "card", "for": CARD["for"], "title": "A", "icon": "paw", "band": CARD["band"]}
    page = first_page(built(tmp_path, part=part | {"label": ""}, **theme))
    heads = [
        card_at(page, at).to_image(resolution=100).original.convert("L").crop((0, 0, 240, 60))
        for at in range(7)
    ]
    for at, one in enumerate(heads):
        for other in heads[:at]:
            pairs = zip(one.tobytes(), other.tobytes(), strict=True)
            assert sum(abs(a - b) > 10 for a, b in pairs) > 300, BANDS[at]


def test_bands_go_to_press_and_chosen_cards_bring_no_key_card(tmp_path):
    folder = built(tmp_path, "--for", "press", "--only", "e:2,4") / "test-press"
    [pdf] = folder.glob("*.pdf")
    assert len(pypdfium2.PdfDocument(pdf)) == 4
    assert "Meeting4" in page_texts(pdf)[3]


def test_a_theme_that_knows_no_icons_or_meters_loses_no_word(tmp_path):
    write(tmp_path / "own/parts/symbols.html", "{% macro die(face) %}[{{ face }}]{% endmacro %}")
    face = """<h1>{{ face.title | ink }}</h1>
        {% with blocks = face.blocks %}{% include "parts/blocks.html" %}{% endwith %}"""
    write(tmp_path / "own/parts/card.html", face)
    [page] = page_texts(built(tmp_path, count=1, theme="own") / "test.pdf")
    assert all(word in page for word in ("Meeting1", "Civil", "Z09", glyphs()["emoticon"]))


def test_a_right_to_left_card_has_its_icon_on_the_right(tmp_path):
    part = {"layout": "card", "title": "שיירה", "icon": "truck", "band": "split"}
    card = card_at(first_page(built(tmp_path, part=part)), 0)
    assert max(card.chars, key=lambda char: char["x0"])["text"] == glyphs()["truck"]


def test_a_sheet_prints_icons_with_their_words(tmp_path):
    counters = [{"text": "Pinned", "icon": "pin", "count": 2}, {"icon": "fire"}]
    fields = {"Mood": {"text": "Civil", "icon": "emoticon"}}
    blocks = [{"heading": "Dogs", "icon": "paw", "fields": fields}, {"counters": counters}]
    out = built(tmp_path, part={"title": "Rosters", "icon": "truck", "blocks": blocks})
    text, icon = squeezed(page_texts(out / "test.pdf")[0]), glyphs()
    assert icon["truck"] in text
    assert f"{icon['paw']}DOGS{icon['emoticon']}MOODCivil" in text
    assert [text.count(each) for each in (icon["pin"], "Pinned", icon["fire"])] == [2, 2, 1]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"band": "soild"}, "did you mean `solid`"),
        ({"icon": "truk"}, "no icon called `truk`"),
        ({"title": "$(meter(6, 5))"}, "from 0 to 5 filled cells, not 6"),
        ({"blocks": [{"text": "x", "icon": "paw"}]}, "`icon` stands beside a `heading`"),
        ({"layout": "sheet"}, "`band`"),
    ],
)
def test_mistakes_are_named_at_their_line(tmp_path, keys, message):
    done = build(tmp_path, part=CARD | keys)
    assert done.exit_code == 1
    assert "game.yaml:" in done.output
    assert message in done.output
