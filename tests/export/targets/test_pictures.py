"""PNG faces and Tabletop Simulator's sheets, measured in pixels."""

import re
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from playaid.export.plans.piece_plan import Card
from playaid.export.targets.tts import grids
from tests.export.exported import cards, export, exported, picture, sheet


def shaded_deck(folder, count):
    """Each card has a picture in a colour that tells its number."""
    deck = cards(count)
    for number, row in enumerate(deck["from"], 1):
        row["image"] = picture(folder / f"{number}.png", "RGB", (number, 0, 255), (300, 200))
    return deck


def number_on(face):
    _, (number, _, _) = max(each for each in face.getcolors(10**6) if each[1][1:] == (0, 255))
    return number


def test_faces_have_bleed_and_sort_in_deck_order(tmp_path):
    aids = {
        "loot": shaded_deck(tmp_path, 11),
        "big": {**cards(1), "card": "tarot"},
        "rules": sheet(),
    }
    folder = exported(tmp_path, "images", aids)
    *faces, back = (Image.open(path) for path in sorted(folder.glob("loot-*")))
    assert [number_on(face) for face in faces] == list(range(1, 12))
    assert back.filename.endswith("loot-back.png")
    for image in (*faces, back):
        assert (image.size, image.mode) == ((825, 1125), "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        left, top, right, bottom = image.convert("L").point(lambda v: 255 * (v < 250)).getbbox()
        assert min(left, top, 825 - right, 1125 - bottom) >= 75  # the bleed and the safe zone
    assert Image.open(folder / "big-001.png").size == (900, 1500)
    assert Image.open(folder / "rules-001.png").size == (2555, 3583)  # 216.35 x 303.35 mm


def test_the_numbers_to_enter_cut_the_sheets_into_the_deck(tmp_path):
    result = export(tmp_path, "tts", {"loot": shaded_deck(tmp_path, 70), "rules": sheet()})
    folder, numbers = tmp_path / "out/test-tts", []
    pattern = r"Face (\S+), Back (\S+), Width (\d+), Height (\d+), Number (\d+)"
    entries = re.findall(pattern, result.stdout)
    assert len(entries) == 2 and entries == re.findall(pattern, (folder / "loot.txt").read_text())
    for name, back_name, *figures in entries:
        across, down, count = map(int, figures)
        image, back = Image.open(folder / name), Image.open(folder / back_name)
        width, height = back.size
        assert image.mode == "RGB" and max(image.size) <= 4096
        assert image.size == (across * width, down * height)
        assert width / height == pytest.approx(2.5 / 3.5, abs=0.002)  # no bleed
        corners = [(x * width, y * height) for y in range(down) for x in range(across)]
        slots = [image.crop((x, y, x + width, y + height)) for x, y in corners]
        numbers += map(number_on, slots[:count])
        assert slots[-1].tobytes() == back.tobytes()
    assert numbers == list(range(1, 71))
    assert "Sheets are left out" in result.stdout and not list(folder.glob("rules*"))


@given(
    st.integers(1, 10_000) | st.sampled_from([1, 3, 4, 69, 70, 138]),
    st.floats(20, 216),
    st.floats(20, 216),
)
def test_any_deck_fits_the_limits(count, width, height):
    deck = [Card(1, "", 0)] * count
    planned = grids(SimpleNamespace(name="a", pages=count, size=(width, height), cards=deck))
    assert sum(len(grid.cards) for grid in planned) == count and len(planned) == -(-count // 69)
    assert [grid.name for grid in planned] == sorted({grid.name for grid in planned})
    for grid in planned:
        assert 2 <= grid.across <= 10 and 2 <= grid.down <= 7
        assert 0 < len(grid.cards) < grid.across * grid.down
        assert max(grid.across * grid.pixels[0], grid.down * grid.pixels[1]) <= 4096


def test_a_pack_without_cards_has_nothing_for_the_table(tmp_path):
    result = export(tmp_path, "tts", {"rules": sheet()})
    assert result.exit_code == 1 and "no cards" in result.stderr
