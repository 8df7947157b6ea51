"""`make: tokens`, measured in the files that it writes."""

import json
import re
from itertools import combinations
from math import dist, sqrt
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pytest import approx

from playaid.compose.assembly import assemble
from playaid.export.kinds.token_pages import Packer
from playaid.layout.page_data import plain_data
from playaid.model.text.inline import plain
from playaid.parts.shapes import Shape
from playaid.pdf.imposition import PaperArea
from playaid.services.loading import open_pack
from tests.export.cut_lines import MM, read_pages
from tests.export.exported import drawn, exported, picture
from tests.tools import page_texts, run, words, write, write_pack

BARROWS = Path(__file__).parents[3] / "examples/barrows"


def tokens(*rows, **keys):
    return {"make": "tokens", **({"from": list(rows)} if rows else {}), **keys}


def build(folder, aids, printing=None, **keys):
    pack = write_pack(folder, aids=aids, print={"cover": False, **(printing or {})}, **keys)
    return run("build", pack, "-o", folder / "out")


def built(folder, aids, printing=None, **keys):
    result = build(folder, aids, printing, **keys)
    assert result.exit_code == 0, result.stderr
    return read_pages(folder / "out/test.pdf")


def composed(folder, aid="t", **keys):
    """The front of each of the aid's tokens, and the whole document."""
    document = assemble(open_pack(write_pack(folder, **keys))).document
    [own] = [each for each in document.aids if each.id == aid]
    return [token.front for part in own.parts for token in part.tokens], document


def colour_at(image, x, y, dpi=100):
    return image.getpixel((round(x / 25.4 * dpi), round(y / 25.4 * dpi)))


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    aids = {
        "round": tokens({"name": "Suppressed", "qty": 260}, size=15, style="solid"),
        "hex": tokens({"name": "Dark wood", "icon": "pine-tree", "qty": 30}, shape="hex"),
        "square": tokens({"number": 7, "qty": 30}, shape="square", size="1in"),
        "stand": tokens({"name": "Q"}, shape="stand-up", size="20x30mm"),
        "tent": tokens({"name": "Q", "back": "Z"}, shape="tent"),
    }
    pages = built(tmp_path_factory.mktemp("shapes"), aids)
    return dict(zip(["round", "more", "hex", "square", "stand", "tent"], pages, strict=True))


def nearest(cuts):
    return min(dist(a.centre, b.centre) for a, b in combinations(cuts, 2))


def test_rounds_are_staggered_a_millimetre_apart(shapes):
    cuts = shapes["round"].cuts
    assert len(cuts) + len(shapes["more"].cuts) == 260
    assert all(cut.size == approx((15, 15), abs=0.02) for cut in cuts)
    assert nearest(cuts) == approx(16, abs=0.02)
    # Rows and columns would hold 12 by 17.
    assert len(cuts) > 12 * 17 * 1.1


def test_hexagons_share_their_edges(shapes):
    cuts = shapes["hex"].cuts
    assert len(cuts) == 30
    assert all(cut.size == approx((25, 50 / sqrt(3)), abs=0.02) for cut in cuts)
    assert nearest(cuts) == approx(25, abs=0.02)
    touching = [sum(dist(a.centre, b.centre) < 25.05 for b in cuts) - 1 for a in cuts]
    assert max(touching) == 6


def test_squares_share_their_cuts(shapes):
    cuts = shapes["square"].cuts
    assert [cut.size for cut in cuts] == [approx((25.4, 25.4), abs=0.02)] * 30
    assert nearest(cuts) == approx(25.4, abs=0.02)


@given(
    st.lists(
        st.tuples(st.sampled_from(["round", "rectangle"]), st.integers(15, 90), st.integers(1, 12)),
        max_size=8,
    ),
    st.sampled_from([0, 3]),
)
def test_mixed_tokens_keep_apart_and_on_the_page(groups, between):
    packer = Packer(PaperArea(5, 10, 200, 270), between)
    placed = [
        (form, size, spot)
        for form, size, count in groups
        for spot in packer.places(Shape(form, size, size), count)
    ]
    assert len(placed) == sum(count for *_, count in groups)
    for _, size, (_, x, y) in placed:
        assert min(x - 5, 205 - x, y - 10, 280 - y) >= size / 2 - 0.001
    for (form, a, one), (other_form, b, other) in combinations(placed, 2):
        across, down = abs(one.x - other.x), abs(one.y - other.y)
        apart = dist((0, 0), (across, down)) if form == other_form == "round" else max(across, down)
        assert one.page != other.page or apart >= (a + b) / 2 + between - 0.001


def test_ink_keeps_from_the_edge_and_type_is_legible(shapes):
    for page in shapes.values():
        assert min(c["size"] for c in page.letters if c["upright"]) > 6.99
        for left, top, right, bottom in (cut.box for cut in page.cuts):
            assert min(left, top, page.size[0] - right, page.size[1] - bottom) >= 5


def test_a_long_name_stays_inside_the_smallest_token(shapes):
    page = shapes["round"]
    x, y = page.cuts[0].centre
    letters = [c for c in page.letters if dist((c["x0"] * MM, c["top"] * MM), (x, y)) < 8]
    assert "".join(c["text"] for c in letters) == "Suppressed"
    for c in letters:
        corners = ((c[a] * MM, c[b] * MM) for a in ("x0", "x1") for b in ("top", "bottom"))
        assert max(dist(corner, (x, y)) for corner in corners) < 7.5


def test_a_stand_up_has_two_sides_head_to_head_and_a_base(shapes):
    page = shapes["stand"]
    [cut], (first, ridge, last) = page.cuts, sorted(fold.centre[1] for fold in page.folds)
    assert cut.size[0] == approx(20, abs=0.02)
    assert (ridge - first, last - ridge) == approx((30, 30), abs=0.02)
    assert first - cut.box[1] == approx(cut.box[3] - last, abs=0.02) and first - cut.box[1] > 8
    sides = sorted((c["top"] * MM, c["matrix"][3] > 0) for c in page.letters if c["text"] == "Q")
    assert [(top > ridge, upright) for top, upright in sides] == [(False, False), (True, True)]


def test_a_tent_has_one_fold_and_its_back_on_the_far_side(shapes):
    page = shapes["tent"]
    [cut], [fold] = page.cuts, page.folds
    assert cut.size == approx((90, 72), abs=0.02) and fold.centre == approx(cut.centre, abs=0.02)
    assert page.middle_of("Z")[0][1] < fold.centre[1] < page.middle_of("Q")[0][1]


PAIRS = [{"name": "H", "back": "O", "qty": 9}, {"name": "X", "back": "I", "shape": "hex"}]


@pytest.mark.parametrize(("sides", "paper"), [("long-edge", "a4"), ("short-edge", "letter")])
def test_backs_lie_behind_their_fronts(tmp_path, sides, paper):
    printing = {"sides": sides, "paper": paper, "offset": [1.5, -1]}
    front, back = built(tmp_path, {"t": tokens(*PAIRS)}, printing)
    width, height = front.size
    assert not back.cuts
    for face, reverse in ("HO", "XI"):
        fronts = front.middle_of(face)
        flipped = [(width - x, y) if sides == "long-edge" else (x, height - y) for x, y in fronts]
        assert back.middle_of(reverse) == [approx((x + 1.5, y - 1), abs=0.05) for x, y in flipped]
    # Turned over sideways, a token is upright on both sides.
    assert {c["matrix"][3] > 0 for c in back.letters} == {sides == "long-edge"}


def test_a_one_sided_printer_gets_a_page_that_folds_the_backs_behind(tmp_path):
    [page] = built(tmp_path, {"t": tokens(*PAIRS)})
    [fold] = page.folds
    crease = fold.centre[0]
    assert len(page.cuts) == 10 and max(cut.box[2] for cut in page.cuts) < crease
    mirrored = [approx((2 * crease - x, y), abs=0.05) for x, y in page.middle_of("H")]
    assert page.middle_of("O") == mirrored and len(mirrored) == 9


def test_a_picture_is_cropped_to_the_shape_and_a_grey_theme_greys_it(tmp_path):
    aids = {"t": tokens({"image": picture(tmp_path / "red.png", "RGB", "red")}, size=40)}
    left, top, *_ = built(tmp_path, aids)[0].cuts[0].box
    image = drawn(tmp_path / "out/test.pdf", dpi=100)
    assert (
        colour_at(image, left + 20, top + 2) == colour_at(image, left + 2, top + 20) == (255, 0, 0)
    )
    assert colour_at(image, left + 3, top + 3) == (255, 255, 255)
    built(tmp_path, aids, {"theme": "greyscale"})
    red, green, blue = colour_at(drawn(tmp_path / "out/test.pdf", dpi=100), left + 20, top + 20)
    assert red == green == blue < 200


def test_every_cell_of_a_spreadsheet_is_used(tmp_path):
    write(tmp_path / "t.csv", "Icon;Size;Color;Qty;Name;No.;HP\nskull;30;blue;2;Ghoul;4;22\n")
    aids = {"t": {"make": "tokens", "from": "t.csv", "edit": {2: {"name": "Ghast"}}}}
    [page] = built(tmp_path, aids)
    assert [cut.size for cut in page.cuts] == [approx((30, 30), abs=0.02)] * 2
    texts = [re.sub(r"[^A-Za-z0-9]", "", page.text_in(*cut.box)) for cut in page.cuts]
    assert texts == ["4GhoulHP22", "4GhastHP22"]
    left, top, *_ = page.cuts[0].box
    assert colour_at(drawn(tmp_path / "out/test.pdf", dpi=100), left + 1, top + 15) == (0, 0, 255)


def test_a_name_that_cannot_fit_is_refused_with_a_size_that_would_do(tmp_path):
    row = {"name": "Oberstleutnantsanwärterin"}
    refusal = build(tmp_path, {"t": tokens(row, size=15)}).stderr
    assert "`Oberstleutnantsanwärterin`" in refusal
    [page] = built(tmp_path, {"t": tokens(row, size=re.search(r"size: (\d+)", refusal)[1])})
    assert page.text_in(*page.cuts[0].box) == row["name"]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("size\nA,12", "t.csv:2:2: `size`: a token is from 12.7"),
        ("size\nA,Roomy", "t.csv:2:2: `size`: `Roomy` is not a size"),
        ("shape\nA,hexs", "did you mean `hex`"),
        ("icon\nA,skul", "t.csv:2:2: no icon called `skul`"),
        ("colour\nA,bleu", "t.csv:2:2: `colour`: `bleu` is not a colour"),
        ("colour,color\nA,red,blue", "`color` gives a second `colour`"),
        ("size\nA,240", "`A` takes 240 x 240 mm, and does not fit"),
    ],
)
def test_a_wrong_cell_is_named(tmp_path, cells, message):
    write(tmp_path / "t.csv", f"name,{cells}\n")
    assert message in build(tmp_path, {"t": {"make": "tokens", "from": "t.csv"}}).stderr


def lines_of(data):
    """Each row of a table, and the head of each card."""
    if isinstance(data, dict) and "cells" in data:
        yield data["cells"]
    elif isinstance(data, dict) and "kicker" in data:
        yield [data["title"], data["label"]]
    for inner in data.values() if isinstance(data, dict) else data:
        yield from lines_of(inner) if isinstance(inner, dict | list) else ()


@pytest.mark.parametrize("game", ["recon", "corps", "fimp", "rapid-fire", "t2k", str(BARROWS)])
def test_a_squad_gets_the_numbers_and_names_of_its_sheet(tmp_path, game):
    aids = {"t": tokens(), "a": {"make": "squad"}, "b": {"make": "squad"}}
    made, document = composed(tmp_path, game=game, aids=aids)
    by_style = {}
    for token in made:
        by_style.setdefault(token.style, []).append(token)
    assert len(by_style) == 2
    for squad, own in zip(document.aids[1:], by_style.values(), strict=True):
        numbers = [token.label for token in own if token.label]
        assert len(set(numbers)) == len(numbers) > 1
        lines = [words(line).casefold() for line in lines_of(plain_data(squad.parts))]
        for token in own:
            alike = [line for line in lines if plain(token.title).casefold() in line]
            # The example's sheet has no numbers.
            number = "" if game == str(BARROWS) else token.label.casefold()
            assert token.title and any(re.search(rf"(?<!\d){number}(?!\d)", line) for line in alike)


def test_tokens_follow_edits_and_rerolls(tmp_path):
    def names(**keys):
        aids = {"a": {"make": "squad", "size": 4, **keys}, "t": tokens(squad="a")}
        made, _ = composed(tmp_path, game="recon", aids=aids)
        return {token.label: plain(token.title) for token in made}

    before, after = names(), names(edit={2: {"name": "Old Tư"}}, reroll={3: 1})
    assert list(before) == list("1234") and after["2"] == "Old Tư"
    assert [number for number in before if before[number] != after[number]] == ["2", "3"]


def test_the_players_see_no_name_of_a_secret_squad(tmp_path):
    secret = {"make": "squad", "size": 3, "title": "Ambush", "edit": {1: {"name": "Traitor"}}}
    pack = write_pack(
        tmp_path, game="recon", aids={"trap": secret, "t": tokens(audience="players")}
    )
    assert run("build", pack, "-o", tmp_path, "--only", "t").exit_code == 0
    [page] = read_pages(tmp_path / "test-only-players.pdf")
    assert [page.text_in(*cut.box) for cut in page.cuts] == ["1", "2", "3"]
    [text] = page_texts(tmp_path / "test-only-players.pdf")
    assert not re.search("trap|ambush|traitor", text, re.IGNORECASE)


def test_the_cover_counts_them_in_the_packs_language(tmp_path):
    built(tmp_path, {"t": tokens(count=3)}, {"cover": True}, language="pl")
    cover, page = page_texts(tmp_path / "out/test.pdf")
    assert "3 żetony" in cover and "Tnij wzdłuż linii ciągłych" in page


def test_diff_names_the_token_that_changed(tmp_path):
    for week, copies in (("old", 2), ("new", 3)):
        built(tmp_path / week, {"t": tokens({"name": "Gold", "qty": copies}, {"name": "Gem"})})
    report = run("diff", tmp_path / "old/out", tmp_path / "new/out").stdout
    assert "Gold: copies 2 -" in report and "Gem" not in report


def test_a_press_gets_art_with_bleed_and_its_die_lines_apart(tmp_path):
    folder = exported(tmp_path, "press", {"t": tokens(*PAIRS, colour="navy")})
    (front, back), [die] = read_pages(folder / "t.pdf"), read_pages(folder / "t-die.pdf")
    assert not (front.cuts or back.cuts or die.letters) and len(die.cuts) == 10
    assert nearest(die.cuts) >= 25 + 6.35 - 0.02
    assert front.middle_of("H")[0] == approx(die.cuts[0].centre, abs=2)
    (x, y), image = die.cuts[0].centre, drawn(folder / "t.pdf", dpi=100)
    # The reader counts from the trim's left edge, and the picture from the bleed's.
    inked = [sum(colour_at(image, x + 3.175, y + down)) < 400 for down in (-15.2, -16.2)]
    assert inked == [True, False]


def test_words_survive_the_flattening_of_a_clear_picture(tmp_path):
    art = picture(tmp_path / "veil.png", "RGBA", (200, 0, 0, 128))
    rows = [{"name": "Mist", "image": art}, {"name": "Fog", "shape": "hex"}]
    [text] = page_texts(exported(tmp_path, "press", {"t": tokens(*rows)}) / "t.pdf")
    assert text.split() == ["Mist", "Fog"]


def test_each_different_side_is_one_picture(tmp_path):
    folder = exported(tmp_path, "images", {"t": tokens(PAIRS[0], {"name": "O"}, size="1in")})
    sizes = {path.name: Image.open(path).size for path in folder.glob("*.png")}
    assert sizes == {"t-001.png": (375, 375), "t-002.png": (375, 375)}
    rows = [line.split("\t")[:3] for line in (folder / "t.txt").read_text().splitlines()]
    assert rows[1:3] == [["t-001.png", "t-002.png", "9"], ["t-002.png", "", "1"]]


def test_tabletop_simulator_gets_a_bag_of_tiles(tmp_path):
    folder = exported(tmp_path, "tts", {"t": tokens(*PAIRS, {"name": "S", "shape": "stand-up"})})
    [bag] = json.loads((folder / "t.json").read_text())["ObjectStates"]
    held = bag["ContainedObjects"]
    assert [each["Name"] for each in held] == ["Custom_Tile"] * 10 + ["Figurine_Custom"]
    for each in held:
        for key in ("ImageURL", "ImageSecondaryURL"):
            assert (folder / each["CustomImage"][key].rpartition("/")[2]).is_file()


def test_an_oblong_tile_gets_its_shape_from_its_scale_and_not_from_stretch(tmp_path):
    folder = exported(
        tmp_path, "tts", {"t": tokens({"name": "Cart"}, shape="square", size="2x1in")}
    )
    [bag] = json.loads((folder / "t.json").read_text())["ObjectStates"]
    [tile] = bag["ContainedObjects"]
    assert [tile["Transform"][f"scale{axis}"] for axis in "XZ"] == [1, 0.5]
    for key in ("ImageURL", "ImageSecondaryURL"):
        assert Image.open(folder / tile["CustomImage"][key].rpartition("/")[2]).size == (600, 600)
    assert Image.open(folder / "t-001.png").size == (600, 300)


def test_a_picture_for_the_back_may_lie_beside_the_list(tmp_path):
    picture(tmp_path / "lists/rear.png", "RGB", "red", (60, 60))
    write(tmp_path / "lists/foes.csv", "name,back\nOrc,rear.png")
    folder = exported(tmp_path, "images", {"t": {"make": "tokens", "from": "lists/foes.csv"}})
    assert Image.open(folder / "t-002.png").convert("RGB").getpixel((185, 185)) == (255, 0, 0)
