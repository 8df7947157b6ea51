"""Cards that are designed as boxes, read back from their PDFs and pictures."""

import io

import pdfplumber
import pytest
from PIL import Image

from playaid.files.read.layout_loader import ready_layouts
from playaid.typography.fonts import FONTS
from tests.export.exported import export, exported, picture
from tests.tools import run, write, write_pack

MM = 72 / 25.4
NAME = {"text": "$(name)", "box": [5, 5, 50, 10]}
WORDS = [f"word{n}" for n in range(400)]


def build(folder, front, rows=({"name": "Wolf"},), *arguments, **keys):
    rows = rows if isinstance(rows, str) else list(rows)
    aid = {"make": "cards", "from": rows, "front": front, **keys}
    pack = write_pack(folder, aids={"deck": aid}, print={"cover": False})
    return run("build", pack, "-o", folder / "out", *arguments)


def refusal(folder, *arguments, **keys):
    result = build(folder, *arguments, **keys)
    assert result.exit_code == 1, result.output
    return result.stderr


def faces(folder, front, rows=({"name": "Wolf"},), **keys):
    """Each front's words by their text, with edges in mm from the cut, from the press's file."""
    result = build(folder, front, rows, "--for", "press", **keys)
    assert result.exit_code == 0, result.stderr
    pdf = (folder / "out/test-press/deck.pdf").read_bytes()
    return [
        {
            word["text"]: word
            | {key: word[key] / MM - 3.175 for key in ("x0", "x1", "top", "bottom")}
            for word in page.extract_words(extra_attrs=["size", "fontname"])
        }
        for page in pdfplumber.open(io.BytesIO(pdf)).pages[1::2]
    ]


def colours(folder, front, *points, **keys):
    """The first card's colour at each point, in mm from the cut."""
    result = build(folder, front, [{"name": "Wolf", "tint": "0000ff"}], "--for", "images", **keys)
    assert result.exit_code == 0, result.stderr
    face = Image.open(folder / "out/test-images/deck-001.png").convert("RGB")
    return [face.getpixel([round((mm + 3.175) * 300 / 25.4) for mm in point]) for point in points]


def test_text_lies_where_its_box_and_alignments_say(tmp_path):
    area = {"box": [10, 20, 40, 30], "size": 12}
    front = {
        "a": {"text": "First", **area},
        "b": {"text": "Middle", "align": "centre", "valign": "middle", **area},
        "c": {"text": "Last", "align": "right", "valign": "bottom", "padding": 2, **area},
    }
    [words] = faces(tmp_path, front)
    first, middle, last = words["First"], words["Middle"], words["Last"]
    assert first["size"] == pytest.approx(12)
    assert (first["x0"], first["top"]) == pytest.approx((10, 20.5), abs=0.6)
    centre = (middle["x0"] + middle["x1"]) / 2, (middle["top"] + middle["bottom"]) / 2
    assert centre == pytest.approx((30, 35), abs=0.6)
    assert (last["x1"], last["bottom"]) == pytest.approx((48, 48), abs=0.6)


def test_each_box_shrinks_alone_and_keeps_every_word(tmp_path):
    front = {"name": NAME | {"size": 14}, "text": {"text": "$(text)", "box": [5, 58, 53, 25]}}
    rows = [{"name": "Short", "text": "word0"}, {"name": "Long", "text": " ".join(WORDS[:42])}]
    short, long = faces(tmp_path, front, rows)
    assert short["word0"]["size"] == pytest.approx(9)
    assert 7 <= long["word0"]["size"] < 9
    assert long["Long"]["size"] == pytest.approx(14, abs=0.01)
    assert set(long) == {"Long", *WORDS[:42]}
    assert max(word["bottom"] for word in long.values()) < 83.3


def test_a_wide_word_shrinks_whole(tmp_path):
    front = {"name": {"text": "$(name)", "box": [5, 5, 30, 30], "size": 20, "align": "centre"}}
    [words] = faces(tmp_path, front, [{"name": "Thunderstruck"}])
    assert 4.9 < words["Thunderstruck"]["x0"] < words["Thunderstruck"]["x1"] < 35.1


@pytest.mark.parametrize("text", [" ".join(WORDS), "W" * 60, " ".join(WORDS * 15)], ids=len)
def test_text_that_cannot_fit_names_the_card_and_the_box(tmp_path, text):
    rows = [{"name": "Bear", "text": text}, {"name": "Wolf", "text": "Bites."}]
    said = refusal(tmp_path, {"rules": {"text": "$(text)", "box": [5, 60, 50, 20]}}, rows)
    assert "`rules`" in said and "`Bear`" in said and "7 pt" in said and "Wolf" not in said
    assert not list(tmp_path.glob("out/*.pdf"))


def test_a_back_that_cannot_fit_names_its_card(tmp_path):
    back = {"lore": {"text": " ".join(WORDS), "box": "safe"}}
    assert "`lore` on the back of the card `Wolf`" in refusal(tmp_path, {"name": NAME}, back=back)


def test_text_under_a_later_box_is_refused(tmp_path):
    said = refusal(tmp_path, {"name": NAME, "band": {"box": [0, 0, 63, 20], "fill": "navy"}})
    assert "`name`" in said and "covered up" in said


def test_text_near_the_cut_is_noted_and_refused_by_the_press(tmp_path):
    front = {"name": NAME | {"box": [1, 20, 40, 10]}}
    assert "`name` has text outside the safe zone" in build(tmp_path, front).stdout
    assert "safe zone" not in build(tmp_path, {"name": NAME | {"box": "safe"}}).stdout
    assert build(tmp_path, front, [{"name": "Wolf"}], "--for", "press").exit_code == 1


def test_shapes_have_fill_border_corners_and_bleed(tmp_path):
    front = {
        "band": {"box": [0, 0, "100%", 10], "fill": "$(tint)"},
        "disc": {"box": [20, 20, 20, 20], "fill": "red", "border": "2 lime", "corners": "round"},
        "side": {"box": [50, 50, "100% - 50", 20], "fill": "black", "rotate": 90},
    }
    points = (-3, -3), (30, 11), (30, 30), (21, 30), (21, 21), (66, 51), (49, 51)
    white, blue, red, lime = (255, 255, 255), (0, 0, 255), (255, 0, 0), (0, 255, 0)
    assert colours(tmp_path, front, *points) == [blue, white, red, lime, white, (0, 0, 0), white]


def test_a_picture_covers_its_box_or_fits_in_it(tmp_path):
    wide = picture(tmp_path / "wide.png", "RGB", "red", (1200, 400))
    front = {
        "cover": {"image": wide, "box": [10, 5, 30, 30]},
        "contain": {"image": wide, "box": [10, 45, 30, 30], "fit": "contain"},
    }
    red, white = (255, 0, 0), (255, 255, 255)
    assert colours(tmp_path, front, (25, 6), (42, 20), (25, 50), (25, 60)) == [
        red,
        white,
        white,
        red,
    ]


def test_a_box_takes_a_font_file(tmp_path):
    (tmp_path / "own.ttf").write_bytes((FONTS / "FiraSansCondensed-Thin.ttf").read_bytes())
    front = {"name": NAME | {"font": "own.ttf"}, "plain": {"text": "Usual", "box": [5, 30, 40, 9]}}
    [words] = faces(tmp_path, front)
    assert words["Wolf"]["fontname"] != words["Usual"]["fontname"]
    assert "this computer" not in build(tmp_path, front).stdout


def test_columns_are_seen_by_their_headers(tmp_path):
    write(
        tmp_path / "l.csv",
        "Name,Hit Points,Class,rules,Cost (gp),Rare,Memo\nWolf,4,Cur,Bites,0,No,x",
    )
    lines = "$(Name) $(Hit Points) $(hit_points * 3) $(class) $(rules) $(upper(class_))"
    front = {
        "all": {"text": lines, "box": [5, 5, 50, 30]},
        "cost": {"text": "cost$(cost_gp)", "when": "Cost (gp)", "box": [5, 40, 50, 9]},
        "rare": {"text": "rare", "when": "rare", "box": [5, 50, 50, 9]},
    }
    assert list(faces(tmp_path, front, "l.csv")[0]) == [
        "Wolf",
        "4",
        "12",
        "Cur",
        "Bites",
        "CUR",
        "cost0",
    ]
    assert "the column `Memo`, which no box uses" in build(tmp_path, front, "l.csv").stdout
    assert "Memo" not in build(tmp_path, front, "l.csv", omit="Memo").stdout


def test_a_ready_layout_loses_no_column_in_silence(tmp_path):
    write(tmp_path / "l.csv", "Name,Side,Face,Url,Back\nWolf,Wild,Grim,https://example.org/w,Beast")
    assert {"Wild", "Grim"} < set(faces(tmp_path, "full-art", "l.csv")[0])
    assert "the column `Url`," in build(tmp_path, "full-art", "l.csv").stdout
    back = {"mark": {"text": "Deck", "box": "safe"}}
    assert "`Url` and `Back`" in build(tmp_path, "full-art", "l.csv", back=back).stdout


def test_an_edit_reaches_the_boxes(tmp_path):
    rows = [{"name": "Wolf", "cost": 2, "copies": 2}]
    front = {"cost": NAME | {"text": "$(cost)"}}
    assert [[*face] for face in faces(tmp_path, front, rows, edit={2: {"cost": 7}})] == [
        ["2"],
        ["7"],
    ]


def test_boxes_and_layouts_extend_others(tmp_path):
    write(
        tmp_path / "layouts/house.yaml",
        """
        big: {size: 16}
        name: {extends: big, text: $(name), box: [5, 5, 50, 10]}
        cost: {extends: big, text: $(cost), when: cost, box: [5, 20, 50, 10]}
        motto: {text: Motto, box: [5, 60, 50, 10]}
        """,
    )
    front = {
        "extends": "layouts/house.yaml",
        "big": {"size": 18},
        "motto": {"when": False},
        "power": {"extends": "cost", "text": "$(power)", "box": [5, 40, 50, 10]},
    }
    [words] = faces(tmp_path, front, [{"name": "Wolf", "cost": "", "power": 5}])
    assert {text: round(word["size"]) for text, word in words.items()} == {"Wolf": 18, "5": 18}


@pytest.mark.parametrize("card", ["poker", "mini", "tarot", "120x70mm"])
@pytest.mark.parametrize("layout", ready_layouts())
def test_a_ready_layout_prints_every_column(tmp_path, layout, card):
    row = {"Name": "Wolf", "Type": "BEAST", "Cost": 3, "Rules": "Bites.", "Flavor": "Grr", "HP": 11}
    plain = {"Name": "Fog", "Colour": "Multi"}
    first, second = faces(tmp_path, layout, [row, plain], card=card)
    assert set(first) == {"Wolf", "BEAST", "3", "Bites.", "Grr", "HP", "11"}
    assert set(second) == {"Fog", "COLOUR", "Multi"}


def test_a_games_cards_take_boxes(tmp_path):
    write(
        tmp_path / "game/game.yaml",
        """
        game: {title: Hunt}
        aids:
          pack-of:
            inputs: {front: [east, west]}
            parts:
              - layout: card
                for: n in range(1, 2)
                front:
                  mid: {text: "Hound$(n) $(front)", box: [5, 5, $(cut.width - 10), 10]}
                  log: {box: [5, 20, 50, 40], blocks: [{notes: Kills}]}
                back: {mark: {text: Side$(n), box: safe}}
        """,
    )
    aids = {"dogs": {"make": "pack-of", "front": "west"}}
    with pdfplumber.open(exported(tmp_path, "press", aids, game="game") / "dogs.pdf") as pdf:
        texts = [" ".join(page.extract_text().split()) for page in pdf.pages]
    assert texts == ["Side1", "Hound1 west KILLS", "Side2", "Hound2 west KILLS"]


def test_a_proof_names_the_boxes_in_a_file_of_its_own(tmp_path):
    assert build(tmp_path, {"headline": NAME}, [{"name": "Wolf"}], "--proof").exit_code == 0
    assert not (tmp_path / "out/test.pdf").exists()
    with pdfplumber.open(tmp_path / "out/test-proof.pdf") as pdf:
        assert "headline" in "".join(char["text"] for char in pdf.pages[0].chars)
    aids = {"deck": {"make": "cards", "from": [{"name": "Wolf"}], "front": {"name": NAME}}}
    assert "proof" in export(tmp_path, "press", aids, "--proof").stderr


@pytest.mark.parametrize(
    ("front", "said"),
    [
        ({"name": NAME | {"box": [40, 5, 40, 10]}}, "16.5 mm off the right of the card"),
        ({"name": NAME | {"box": [5, 5, 40]}}, "[x, y, width, height]"),
        ({"name": {"text": "x"}}, "has no place"),
        ({"name": NAME | {"size": 3}}, "from 4"),
        ({"name": NAME | {"fill": "$(name)"}}, "`Wolf` is not a colour"),
        ({"name": NAME | {"fill": None}}, "put a colour in quotes"),
        ({"name": NAME | {"color": "red"}}, "did you mean `colour`"),
        ({"name": NAME | {"text": "$(nme)"}}, "did you mean `name`"),
        ({"name": NAME | {"image": "a.png"}}, "not both"),
        ({"name": NAME | {"fit": "cover"}}, "`fit` goes with image"),
        ({"art": {"image": "a.png", "box": "full"}}, "the box `art` of the card `Wolf`"),
        ({"mark": {"icon": "swrod", "box": "safe"}}, "no icon called `swrod`"),
        ({"name": NAME | {"extends": "name"}}, "extends itself"),
        ("deck", "extends itself"),
        ("ful-art", "did you mean `full-art`"),
        ([NAME], "give each box a name"),
    ],
)
def test_mistakes_are_explained(tmp_path, front, said):
    assert said in refusal(tmp_path, front)
