"""Each game's cover has a picture of its own, which takes the room that the lists leave."""

from itertools import combinations
from typing import get_args

import pdfplumber
import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from playaid.compose.cover_facts import Motif
from playaid.files.read.game_loader import built_in_games
from playaid.layout.pictures.cover_picture import draw
from playaid.model.game_file import Pattern
from tests.tools import printed

CARDS = {"a": {"make": "cards", "from": ["Rope"]}}


def grey_cover(folder, **keys):
    printed(folder, aids=CARDS, **keys)
    return pypdfium2.PdfDocument(folder / "out/test.pdf")[0].render().to_pil().convert("L")


def ink(image):
    """The share of it that is black."""
    return 1 - ImageStat.Stat(image).mean[0] / 255


def test_the_games_covers_differ_in_grey_and_use_little_ink(tmp_path):
    covers = [grey_cover(tmp_path / game, game=game) for game in built_in_games()]
    assert all(ink(cover) < 0.12 for cover in covers)
    heads = [cover.crop((0, 0, cover.width, cover.height // 5)) for cover in covers]
    for one, other in combinations(heads, 2):
        assert ink(ImageChops.invert(ImageChops.difference(one, other))) > 0.03


def test_a_cover_with_no_game_gives_its_room_to_the_picture_and_then_to_notes(tmp_path):
    cover = grey_cover(tmp_path, title="Tavern", print={"paper": "letter"})
    page = pdfplumber.open(tmp_path / "out/test.pdf").pages[0]
    title, notes = page.search("Tavern")[0], page.search("NOTES")[0]
    assert page.height / 2 < title["top"] < notes["top"]
    assert ink(cover.crop((0, 0, cover.width, cover.height // 2))) > 0.03


@pytest.mark.parametrize("pattern", get_args(Pattern))
@pytest.mark.parametrize("size", [(186, 25), (186, 148), (128, 18), (128, 105)])
@pytest.mark.parametrize("count", [0, 1, 10])
def test_every_icon_lies_inside_the_picture(pattern, size, count):
    icons = draw(Motif(pattern, "emblem", ["icon"] * count), *size, {}).icons
    assert [icon.text for icon in icons].count("emblem") == 1
    for icon in icons:
        assert 0 <= icon.left <= size[0] - icon.size and 0 <= icon.top <= size[1] - icon.size
