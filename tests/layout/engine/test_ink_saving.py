"""`greyscale: true` saves ink on top of any theme or design, and loses no word."""

import pdfplumber
import pytest
from PIL import ImageStat

from tests.export.exported import drawn, picture, sheet
from tests.tools import run, write, write_pack

NIGHT = """@page { background: #102030 }
.sheet, .sheet h1, .sheet h2 { color: #ffeecc }
.text { background: linear-gradient(#000, #300) }"""


def built(folder, aids, **settings):
    pack = write_pack(folder, aids=aids, print={"cover": False, **settings})
    result = run("build", pack, "-o", folder / "out")
    assert result.exit_code == 0, result.stderr
    return folder / "out/test.pdf"


def ink(pdf):
    return 1 - ImageStat.Stat(drawn(pdf, dpi=30).convert("L")).mean[0] / 255


def shades(pdf):
    with pdfplumber.open(pdf) as document:
        words = document.pages[0].extract_words(extra_attrs=["non_stroking_color"])
    return {word["text"]: word["non_stroking_color"] for word in words}


def deck(front):
    return {"deck": {"make": "cards", "from": [{"name": "Heron", "qty": 9}], "front": front}}


def test_a_dark_theme_prints_dark_words_on_white(tmp_path):
    write(tmp_path / "night/theme.css", NIGHT)
    pdf = built(tmp_path, {"a": sheet()}, theme="night", greyscale=True)
    assert ink(pdf) < 0.02
    assert all(shades(pdf)[word] < (0.2,) for word in ("Orders", "Hold."))


@pytest.mark.parametrize("setting", [{"greyscale": True}, {"theme": "greyscale"}])
def test_a_designed_card_loses_its_art_and_fills(tmp_path, setting):
    front = {
        "art": {"image": picture(tmp_path / "a.png", "RGB", "navy"), "box": "full"},
        "plate": {"fill": "black", "box": [5, 50, 50, 30]},
        "name": {"text": "$(name)", "colour": "white", "box": [5, 5, 50, 10]},
    }
    pdf = built(tmp_path, deck(front), **setting)
    assert ink(pdf) < 0.03
    assert shades(pdf)["Heron"] < (0.2,)


def test_a_card_that_is_only_a_picture_fades_and_is_not_blank(tmp_path):
    front = {"art": {"image": picture(tmp_path / "a.png", "RGB", "black"), "box": "full"}}
    assert 0.2 < ink(built(tmp_path, deck(front), greyscale=True)) < 0.35
