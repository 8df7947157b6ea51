import io
import os
import re
import subprocess
import sys

import pikepdf
import pytest
from PIL import Image

from playaid.errors import PlayaidError
from playaid.model.text.inline import HOUSE, RULING
from tests.layout import documents as d
from tests.layout.pdfs import MM, bookmarks, everything_in, pages, printed, texts
from tests.layout.showcase import RULING as SENTENCE


def plain_sheet(title, *blocks, **changes):
    return d.sheet(d.face(title, *blocks), **changes)


def mixed(**settings):
    return d.document(
        d.aid("plot", plain_sheet("Traitor", d.text(f"Жук{HOUSE}"))),
        d.aid("map", plain_sheet("Map", handout=True)),
        d.aid("foes", plain_sheet("Foes"), d.deck([d.face("Sniper")])),
        d.aid(
            "both",
            plain_sheet("Hero", audience="players"),
            plain_sheet("Curse"),
            d.deck([d.face("Rope")], audience="players", back="Kit"),
            title="Doomed party",
        ),
        cover=d.cover("The guide lies.", [("Order", "by rank")], [SENTENCE] * 20, ["By A. Writer"]),
        **settings,
    )


def test_the_cover_lists_the_pack_on_one_page():
    result = printed(mixed())
    assert result.pages == {"plot": (2, 2), "map": (3, 3), "foes": (4, 5), "both": (6, 8)}
    cover = texts(result.pdf)[0]
    for wanted in ("Ambush at dusk", "kestrel-41", "The guide lies.", "by rank", "By A. Writer"):
        assert wanted in cover
    assert "Doomed party Play aid · 1 card · Hero · Curse Referee, players 6–8" in cover
    assert cover.count(SENTENCE) == 20


def test_small_print_that_does_not_fit_the_cover_goes_overleaf_whole():
    cover = d.cover("The guide lies.", [("Order", "by rank")], [SENTENCE] * 70, ["By A. Writer"])
    front, overleaf, *_ = texts(printed(d.document(d.aid("a", plain_sheet("A")), cover=cover)).pdf)
    assert "CONTENTS" in front and SENTENCE not in front and "by rank" not in front
    assert overleaf.count(SENTENCE) == 70 and "by rank" in overleaf and "By A. Writer" in overleaf


def test_a_long_cover_counts_its_own_pages():
    about = "\n\n".join(["A paragraph."] * 90)
    result = printed(d.document(d.aid("one", plain_sheet("One")), cover=d.cover(about)))
    assert result.pages == {"one": (3, 3)}
    assert "One Play aid Referee 3" in texts(result.pdf)[1]


def test_bookmarks_and_page_numbers():
    sheets = [d.aid(f"a{at}", plain_sheet("Same")) for at in range(11)]
    pdf = printed(d.document(*sheets, d.aid("deck", d.deck([d.face("Card")])))).pdf
    assert bookmarks(pdf) == [*((f"A{at}", at + 1) for at in range(11)), ("Deck", 12)]
    corners = [page.crop((180 * MM, 285 * MM, page.width, page.height)) for page in pages(pdf)]
    assert [corner.extract_text() for corner in corners] == [str(at) for at in range(1, 13)]


def test_footers_explain_only_the_marks_in_use():
    found = texts(printed(mixed()).pdf)
    assert "Ambush at dusk · seed kestrel-41 · Rules by A. Writer" in found[1]
    assert "† house content" in found[1]
    assert "‡ ruling" not in found[1]
    assert "† house content" not in found[2]
    deck = d.document(d.aid("deck", d.deck([d.face(f"Card{RULING}")])))
    assert "‡ ruling" in texts(printed(deck).pdf)[0]


def test_in_duplex_nothing_cut_or_handed_out_shares_a_leaf():
    result = printed(mixed(sides="long-edge"))
    names = "guide|Traitor|Map|Foes|Sniper|CONTACT|Hero|Curse|Rope|KIT|^$"
    found = [re.search(names.replace("guide", "SKIRMISH"), page)[0] for page in texts(result.pdf)]
    assert list(zip(found[::2], found[1::2], strict=True)) == [
        ("SKIRMISH", "Traitor"),
        ("Map", ""),
        ("Foes", ""),
        ("Sniper", "CONTACT"),
        ("Hero", ""),
        ("Curse", ""),
        ("Rope", "KIT"),
    ]
    assert len(result.page_hashes) == 14
    assert "Cut the cards on pages 7-8, 13-14 along the crop marks." in result.advice


def test_counters_have_nothing_behind_them():
    sheet = plain_sheet("Markers", d.counters(40, ("Smoke", "", 40, "outline")))
    found = texts(printed(d.document(d.aid("a", sheet), sides="long-edge")).pdf)
    assert ["Smoke" in page for page in found] == [True, False, True]


@pytest.mark.parametrize(
    ("sides", "flip"),
    [
        ("one", "/Simplex"),
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
    ],
)
def test_viewers_are_asked_for_true_size_and_the_right_flip(sides, flip):
    with pikepdf.open(io.BytesIO(printed(mixed(sides=sides)).pdf)) as pdf:
        wishes = pdf.Root.ViewerPreferences
        assert (str(wishes.PrintScaling), str(wishes.Duplex)) == ("/None", flip)


def test_the_players_file_holds_no_secret():
    result = printed(mixed())
    assert bookmarks(result.players_pdf) == [("Hero", 1), ("Kit", 2)]
    shown, stored = " ".join(texts(result.players_pdf)), everything_in(result.players_pdf)
    assert "Rope" in shown
    for secret in ("kestrel", "Doomed", "Curse", "Traitor", "BOTH", "evening", "Ambush"):
        assert secret not in shown
        assert secret.encode() not in stored
    # A font's map of its glyphs would give away the letter Ж.
    assert b"<0416>" in everything_in(result.pdf)
    assert b"<0416>" not in stored
    assert "kestrel" not in texts(result.pdf)[5]


@pytest.mark.parametrize("sides", ["one", "long-edge", "fold"])
def test_the_packs_title_is_kept_from_the_players(sides):
    result = printed(mixed(title="Ambush on Route 9", sides=sides))
    assert "route" not in " ".join(texts(result.players_pdf)).lower()
    assert b"route" not in everything_in(result.players_pdf).lower()
    for page in texts(result.pdf)[1:]:  # the cover is the referee's
        if "Hero" in page or "Rope" in page:
            assert "Route" not in page
            assert "Rules by A. Writer" in page


@pytest.mark.parametrize("sides", ["one", "long-edge", "fold"])
def test_an_offset_that_has_no_backs_to_move_is_pointed_out(sides):
    advice = " ".join(printed(mixed(sides=sides, offset=(1, 0))).advice)
    assert ("`offset`" in advice) == (sides != "long-edge")


def test_no_players_file_without_players_pages():
    assert printed(d.one_sheet()).players_pdf is None


def with_image(path, folder):
    return d.document(d.aid("a", d.deck([d.face("Map", d.image(path, 20))])), folders=[folder])


def test_an_image_prints_on_a_card_at_its_height(tmp_path):
    Image.new("RGB", (60, 40), "red").save(tmp_path / "bản đồ #1.png")
    [page] = pages(printed(with_image(tmp_path / "bản đồ #1.png", tmp_path)).pdf)
    [image] = page.images
    assert (image["width"] / MM, image["height"] / MM) == pytest.approx((30, 20), abs=0.05)


def test_a_link_to_an_image_outside_the_folder_is_refused(tmp_path):
    (tmp_path / "pack").mkdir()
    Image.new("RGB", (6, 4)).save(tmp_path / "private.png")
    (tmp_path / "pack/map.png").symlink_to(tmp_path / "private.png")
    with pytest.raises(PlayaidError, match=r"`map.png` is not a file in the pack's"):
        printed(with_image(tmp_path / "pack/map.png", tmp_path / "pack"))


def test_what_an_svg_asks_for_is_refused_and_reported(tmp_path):
    (tmp_path / "pack").mkdir()
    Image.new("RGB", (6, 4)).save(tmp_path / "private.png")
    inner = f'<image href="{(tmp_path / "private.png").as_uri()}" width="6" height="4"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 4">{inner}</svg>'
    (tmp_path / "pack/map.svg").write_text(svg)
    with pytest.raises(PlayaidError, match="which a page may not read"):
        printed(with_image(tmp_path / "pack/map.svg", tmp_path / "pack"))


@pytest.mark.parametrize("name", ["map.png", "map.jpg"])
def test_an_image_that_was_cut_short_is_a_problem(tmp_path, name):
    Image.linear_gradient("L").rotate(30).save(path := tmp_path / name)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(PlayaidError, match=f"cannot read the image `{name}`"):
        printed(with_image(path, tmp_path))


def test_a_grey_of_sixteen_bits_prints_as_that_grey(tmp_path):
    Image.new("I;16", (6, 4), 100 * 257).save(tmp_path / "map.png")
    [page] = pages(printed(with_image(tmp_path / "map.png", tmp_path)).pdf)
    [image] = page.images
    middle = (image["x0"] + image["x1"]) // 2, (image["top"] + image["bottom"]) // 2
    assert page.to_image(resolution=72).original.getpixel(middle) == (100, 100, 100)


def test_a_broken_image_is_a_problem(tmp_path):
    (tmp_path / "map.png").write_text("not a picture")
    with pytest.raises(PlayaidError, match=r"cannot read the image `map.png`"):
        printed(with_image(tmp_path / "map.png", tmp_path))


WITHOUT_PANGO = """
import cffi

def dlopen(*_):
    raise OSError("wrong architecture")

cffi.FFI.dlopen = dlopen
"""
PRINT = """
import sys
from playaid.export.home.printing import print_pack
from playaid.errors import PlayaidError
from tests.layout import documents

try:
    print_pack(documents.one_sheet(), cache=False)
except PlayaidError as error:
    sys.exit(str(error))
"""


def test_without_pango_it_says_why_and_how_to_install_it(pytestconfig, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_PANGO)  # so that it reaches the workers
    paths = os.pathsep.join(map(str, [tmp_path, *pytestconfig.getini("pythonpath")]))
    command, environment = [sys.executable, "-c", PRINT], {**os.environ, "PYTHONPATH": paths}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert done.stdout == ""
    for words in ("environment.yml", "apt install", "DYLD_FALLBACK", "ucrt", "wrong architecture"):
        assert words in done.stderr
    assert "Traceback" not in done.stderr
