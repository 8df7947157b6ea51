"""Sheets of named boxes: their fields on paper, in viewers, and on their way to next week."""

import csv

import pikepdf
import pytest
from PIL import Image

from playaid.services.loading import open_pack
from tests.form_filling import fill, tooltips
from tests.layout.pdfs import MM
from tests.pdf.test_forms import SCALE, pdfium, poppler, widgets
from tests.tools import page_texts, run, write, write_pack

ROSTER = """Name,Role,Wounds,Heat,Wanted,Gear,Bonus,Motto
Nguyễn Thị,Pilot,1,2,yes,"Rope
Lamp",+1,Onward
Żółć,cook,0,0,no,,0,Soup
"""
BOXES = {
    "name": {"field": "line", "label": "Name", "box": [10, 10, 80, 11]},
    "role": {"field": "choice", "choices": ["Pilot", "Gunner", "Cook"], "box": [10, 25, 90, 6]},
    "wounds": {"field": "track", "boxes": 3, "box": [10, 35, 40, 5]},
    "heat": {"field": "clock", "boxes": 4, "box": [110, 10, 30, 30]},
    "wanted": {"field": "tick", "label": "Wanted", "box": [60, 35, 30, 5]},
    "gear": {"field": "lines", "box": [10, 50, 80, 21]},
    "bonus": {"field": "line", "box": [110, 50, 20, 8]},
}
MOTTO = {"motto": {"text": "$(motto)", "box": [10, 80, 80, 8]}}


def pack(folder, boxes=BOXES | MOTTO, roster=ROSTER, pack_keys=None, **keys):
    if roster:
        write(folder / "crew.csv", roster)
        keys = {"from": "crew.csv"} | keys
    aids = {"crew": {"make": "sheet", "front": boxes, **keys}}
    return write_pack(folder, aids=aids, print={"cover": False}, **pack_keys or {})


def built(path, *options):
    result = run("build", path, "-o", path.parent / "out", *options)
    assert result.exit_code == 0, result.stderr
    return path.parent / "out/test.pdf"


def darkest(picture, place):
    """Return the darkest grey in the middle half of a field."""
    left, top, right, bottom = (pt * SCALE for pt in place)
    x, y = (right - left) / 4, (bottom - top) / 4
    return picture.crop((left + x, top + y, right - x, bottom - y)).getextrema()[0]


@pytest.mark.parametrize("viewer", [pdfium, poppler])
def test_each_row_has_a_sheet_whose_fields_show_its_cells(tmp_path, viewer):
    path = built(pack(tmp_path))
    first, second = page_texts(path)
    assert "Onward" in first and "Soup" in second
    pdf = path.read_bytes()
    name, *marks, gear, bonus = widgets(pdf, 1)
    assert [name[1], gear[1], bonus[1]] == ["Nguyễn Thị", "Rope\nLamp", "+1"]
    assert bonus[2] == pytest.approx([mm * MM for mm in (110, 50, 130, 58)], abs=0.02)
    picture = viewer(pdf, 1)
    # These are the choice, the track, the clock and the tick.
    ticked = "".join("x" if darkest(picture, place) < 100 else "." for *_, place in marks)
    assert ticked == "x.." + "x.." + "xx.." + "x"
    assert picture.crop([pt * SCALE for pt in gear[2]]).getextrema()[0] < 100


def test_next_reads_every_kind_of_field(tmp_path):
    path = pack(tmp_path)
    changes = {
        ("Nguyễn Thị: role", 2): True,
        "Nguyễn Thị: wounds 2": True,
        "Nguyễn Thị: heat 2": False,
        "Nguyễn Thị: wanted 1": False,
        "Nguyễn Thị: bonus": "+2",
        "Żółć: gear": "Ladle\r\nSalt, pepper",
    }
    filled = fill(built(path), tmp_path / "filled.pdf", changes)
    result = run("next", path, "two", "--from", filled)
    assert result.exit_code == 0, result.stderr
    [roster] = set(tmp_path.glob("*.csv")) - {tmp_path / "crew.csv"}
    with roster.open(encoding="utf-8-sig", newline="") as file:
        rows = [row[:8] for row in csv.reader(file)][1:]
    assert rows == [
        ["Nguyễn Thị", "Gunner", "2", "1", "", "Rope\nLamp", "+2", "Onward"],
        ["Żółć", "cook", "0", "0", "no", "Ladle\nSalt, pepper", "0", "Soup"],
    ]


def test_a_blank_sheet_labels_its_fields_and_may_have_a_back(tmp_path):
    back = {"notes": {"field": "lines", "box": [10, 10, 80, 21]}}
    assert tooltips(built(pack(tmp_path, BOXES, roster="", back=back))) == [
        "Name",
        *["Role"] * 3,
        *(f"Wounds {n}" for n in (1, 2, 3)),
        *(f"Heat {n}" for n in (1, 2, 3, 4)),
        *("Wanted", "Gear", "Bonus", "Notes"),
    ]


def test_it_takes_the_packs_players_unless_told_not_to(tmp_path):
    write(tmp_path / "crew.csv", ROSTER)
    players = {"players": "crew.csv"}
    assert len(page_texts(built(pack(tmp_path, roster="", pack_keys=players)))) == 2
    assert (
        tooltips(built(pack(tmp_path, roster="", pack_keys=players, **{"from": []})))[0] == "Name"
    )


def test_with_no_form_the_values_are_printed(tmp_path):
    path = built(pack(tmp_path, fillable=False))
    assert "Nguyễn Thị" in page_texts(path)[0] and "Lamp" in page_texts(path)[0]
    with pikepdf.open(path) as pdf:
        assert "/AcroForm" not in pdf.Root
    picture = pdfium(path.read_bytes(), 1)
    ticked, clear = ([mm * MM for mm in (x, 35, x + 5, 40)] for x in (10, 16))
    assert darkest(picture, ticked) < 100 < darkest(picture, clear)


def test_a_sheet_that_no_longer_fits_its_paper_is_told_how_to_scale(tmp_path):
    aid = {"make": "sheet", "front": {"name": {"field": "line", "box": [10, 270, 180, 20]}}}
    message = run("check", write_pack(tmp_path, aids={"a": aid}, print={"paper": "a5"})).stderr
    assert "`drawn_for`" in message
    built(write_pack(tmp_path, aids={"a": aid | {"drawn_for": "a4"}}, print={"paper": "a5"}))


@pytest.mark.parametrize("as_output", [False, True])
def test_on_other_paper_the_fields_move_with_the_page(tmp_path, as_output):
    path = pack(tmp_path, pack_keys={"outputs": {"us": {"paper": "letter"}}})
    built(path, *["--all"] if as_output else ["--paper", "letter"])
    pdf = (tmp_path / "out" / ("us" * as_output) / "test.pdf").read_bytes()
    scale = 279.4 / 297
    left = (215.9 - 210 * scale) / 2
    expected = left + 110 * scale, 50 * scale, left + 130 * scale, 58 * scale
    assert widgets(pdf, 1)[-1][2] == pytest.approx([mm * MM for mm in expected], abs=0.02)


@pytest.mark.parametrize("bleed", [0, 3.175])
def test_the_art_lies_under_its_boxes_with_or_without_bleed(tmp_path, bleed):
    art = Image.new("L", [round((mm + 2 * bleed) * 4) for mm in (210, 297)], 255)
    art.paste(0, [round((mm + bleed) * 4) for mm in (5, 5, 8, 8)])
    art.save(tmp_path / "art.png")
    path = built(pack(tmp_path, {"art": {"image": "art.png", "box": "full"}}, roster=""))
    black = pdfium(path.read_bytes(), 1).point(lambda grey: 255 * (grey < 128)).getbbox()
    assert [px / SCALE / MM for px in black] == pytest.approx([5, 5, 8, 8], abs=0.3)


@pytest.mark.parametrize("marks", [True, False])
def test_a_printer_friendly_sheet_keeps_art_that_has_its_lines(tmp_path, marks):
    art = Image.new("L", (210, 297), 255)
    art.paste(0, (10, 200, 100, 210))
    art.save(tmp_path / "art.png")
    boxes = {"art": {"image": "art.png", "box": "full"}, "name": BOXES["name"] | {"marks": marks}}
    aids = {"crew": {"make": "sheet", "front": boxes}}
    path = built(write_pack(tmp_path, aids=aids, print={"cover": False, "greyscale": True}))
    grey = darkest(pdfium(path.read_bytes(), 1), [mm * MM for mm in (10, 200, 100, 210)])
    assert grey == 255 if marks else 100 < grey < 200


@pytest.mark.parametrize(
    ("boxes", "roster", "message"),
    [
        ({}, ROSTER.replace("Pilot", "Pilto"), "`Pilto` is not a choice here"),
        ({}, ROSTER.replace("Pilot,1", "Pilot,4"), "its value is from 0 to 3, not `4`"),
        ({}, ROSTER.replace("Rope", "Rope " * 200), "the box `gear`"),
        ({"motto": {"text": "$(moto)", "box": [10, 80, 80, 8]}}, ROSTER, "`moto`"),
        ({"wounds": {"field": "track", "box": [10, 35, 40, 5]}}, ROSTER, "needs `boxes`"),
        ({"wounds": BOXES["wounds"] | {"boxes": 30}}, ROSTER, "this field is too small"),
        ({"name": BOXES["name"] | {"choices": ["A"]}}, ROSTER, "`choices` goes with a choice"),
    ],
)
def test_what_cannot_be_shown_is_an_error(tmp_path, boxes, roster, message):
    result = run("build", pack(tmp_path, BOXES | MOTTO | boxes, roster), "-o", tmp_path)
    assert result.exit_code == 1
    assert message in " ".join(result.stderr.split())


def test_every_field_of_a_sheet_of_blocks_has_a_label_of_its_own(tmp_path):
    columns = {"Who": "$(who)", "Shots": {"track": 2}, "Notes": {"text": "", "width": 30}}
    blocks = [
        {"entries": ["Player"]},
        {"track": {"boxes": 2, "label": "Luck"}},
        {"heading": "Stress", "track": 2},
        {"roster": "who in ['Ann', 'Bo']", "columns": columns},
        {"notes": "Debts", "lines": 2},
    ]
    aids = {"log": {"make": "sheet", "fillable": True, "blocks": blocks}}
    assert tooltips(built(write_pack(tmp_path, aids=aids))) == [
        *("Player", "Luck 1", "Luck 2", "Stress 1", "Stress 2"),
        *(f"{who}, {what}" for who in ("Ann", "Bo") for what in ("Shots 1", "Shots 2", "Notes")),
        *("Debts (1)", "Debts (2)"),
    ]


@pytest.mark.parametrize("game", [{}, {"game": "recon"}, {"game": "fimp"}])
@pytest.mark.parametrize(
    ("roster", "keys", "before"), [(ROSTER, {"count": 2}, ["Nguyễn Thị", "Żółć"]), ("", {}, [])]
)
def test_a_blank_sheet_that_is_filled_in_joins_the_roster(tmp_path, game, roster, keys, before):
    path = pack(tmp_path, BOXES, roster, game, **keys)
    changes = {"Name": "Ada", ("Role", 3): True, "Wounds 1": True}
    filled = fill(built(path), tmp_path / "filled.pdf", changes)
    result = run("next", path, "two", "--from", filled)
    assert result.exit_code == 0, result.stderr
    *old, new = open_pack(tmp_path / "two.pack.yaml").requested_aids[0].inputs["roster_rows"]
    assert [row["name"] for row in old] == before
    assert (new["name"], new["role"], new["wounds"], new["wanted"]) == ("Ada", "Cook", 1, False)


def test_a_filled_sheet_is_not_taken_for_the_next_packs_name(tmp_path):
    result = run("next", pack(tmp_path), "filled.pdf")
    assert result.exit_code == 2 and "`--from filled.pdf`" in result.stderr
    assert not [*tmp_path.glob("filled*")]
