"""A chart keeps its merged cells, names each cell, and prints exact chances."""

import datetime
import re
from fractions import Fraction
from itertools import pairwise

import openpyxl
import pdfplumber
import pytest

import playaid
from playaid.blocks.block import of_kind
from playaid.blocks.grids.printed_grid import Grid
from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.layout.pdfs import word
from tests.tools import odds, page_texts, run, write, write_pack

TERRAIN = [
    ["Terrain", "Cost", "<", "Cover"],
    ["^", "Foot", "Horse", "^"],
    ["Woods", "2", "3", "Yes"],
    ["Marsh", "No entry", "<", "^"],
]
TERRAIN_WORDS = {
    "Woods Cost Foot": "2",
    "Woods Cost Horse": "3",
    "Woods Cover": "Yes",
    "Marsh Cost Foot": "No entry",
    "Marsh Cost Horse": "No entry",
    "Marsh Cover": "Yes",
}
TERRAIN_FILES = {
    "t.csv": "\n".join(map(",".join, TERRAIN)),
    "semicolons.csv": "\n\n".join(";" + ";".join(row) for row in TERRAIN),
    "t.md": "# Land\n| Terrain | Cost || Cover |\n|-|-|-|-|\n"
    + "\n".join(f"| {' | '.join(row)} |" for row in TERRAIN[1:]),
    "t.html": "<html><body><table><tr><th rowspan=2>Terrain<th colspan=2>Cost<th rowspan=2>Cover"
    "<tr><th>Foot<th>Horse<tr><td>Woods<td>2<td>3<td rowspan=2>Yes"
    "<tr><td>Marsh<td colspan=2>No entry</table></body></html>",
}
COMBAT = """
Die,1:01,3:02,2:01
0 or less,AE,AE,-
1,AE,-,DR
2,AE,-,DR
3,-,DR,<
4,—,DR,DE
5,DR,DR,DE
6,DR,DE,DE
7+,DE,DE,DE
"""
KEY = {"DE": {"means": "Destroyed", "colour": "green"}, "DR": "Retreats", "AE": "Repulsed"}
CHART = {"table": "combat", "key": KEY, "chances": {"Taken": ["DR", "DE"]}}


def pack_of(folder, *blocks, combat=COMBAT, **sheet):
    write(folder / "combat.csv", combat)
    aid = {"make": "sheet", "blocks": list(blocks), **sheet}
    return write_pack(folder, tables=["combat.csv"], aids={"card": aid})


def labelled(pack):
    (sheet,) = assemble(open_pack(pack)).document.aids[0].sheets
    return dict(of_kind(Grid, sheet.face.blocks)[0].labelled_words())


def built(pack):
    result = run("build", pack, "-o", pack.parent / "out")
    assert result.exit_code == 0, result.stderr
    return pack.parent / "out/test.pdf", result.output


def workbook(path, rows, merges):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([None if cell in ("<", "^") else cell for cell in row])
    for merge in merges:
        book.active.merge_cells(merge)
    book.save(path)


@pytest.mark.parametrize("name", [*TERRAIN_FILES, "t.xlsx", "typed"])
def test_every_source_gives_the_same_named_cells(tmp_path, name):
    block = {"grid": TERRAIN, "heads": 2} if name == "typed" else {"grid": name}
    if name == "t.xlsx":
        workbook(tmp_path / name, TERRAIN, ["A1:A2", "B1:C1", "D1:D2", "D3:D4", "B4:C4"])
    elif name in TERRAIN_FILES:
        write(tmp_path / name, TERRAIN_FILES[name])
    assert labelled(pack_of(tmp_path, block)) == TERRAIN_WORDS


def test_a_title_above_a_files_heads_spans_them(tmp_path):
    write(tmp_path / "t.csv", "Land,,,\n" + TERRAIN_FILES["t.csv"])
    assert labelled(pack_of(tmp_path, {"grid": "t.csv"}))["Woods Land Cost Horse"] == "3"


def test_signs_stay_text_when_escaped_or_with_nothing_to_join(tmp_path):
    block = {"columns": {"Sign": {}, "Is": {}}, "grid": [["<", "less"], ["Up", "\\^"]]}
    assert labelled(pack_of(tmp_path, block)) == {"< Is": "less", "Up Is": "^"}


def test_one_changed_cell_changes_the_chart_and_its_chances(tmp_path):
    block = CHART | {"groups": {"Even": ["1:1", "3:2"]}}
    before = labelled(pack_of(tmp_path, block))
    after = labelled(pack_of(tmp_path, block, combat=COMBAT.replace("2,AE,-", "2,AE,DE")))
    assert [text for name, text in before.items() if "Taken" in name] == ["33%", "67%", "100%"]
    assert dict(after.items() - before.items()) == {"2 Even 3:2": "DE", "Taken Even 3:2": "83%"}


def test_chances_count_each_modifier_and_both_results_of_a_cell(tmp_path):
    combat = COMBAT.replace("1,AE,-", "1,AE/DR,-")
    words = labelled(pack_of(tmp_path, CHART | {"modifiers": [-2, 2]}, combat=combat))
    assert (words["Taken (−2) 1:1"], words["Taken (+2) 1:1"]) == ("17%", "67%")


def test_a_column_and_a_modifier_are_rolled(tmp_path):
    rows = [line.split(",") for line in COMBAT.strip().split("\n")]
    rows[0][1:] = datetime.time(1, 1), datetime.time(3, 2), datetime.time(2, 1)
    workbook(path := tmp_path / "combat.xlsx", rows, ["C5:D5"])
    expected = {"2:1": {"DR": Fraction(1, 3), "DE": Fraction(2, 3)}}
    assert odds("combat", "--tables", path, column="2:1", modifier=1) == expected
    game = playaid.load_game(tables=[path])
    assert game.odds("combat", column="2:1", modifier=1) == expected
    assert game.roll("combat", column="1:1", modifier=-6) == {"1:1": "AE"}
    assert "it has `1:1`, `3:2`" in run("roll", "combat", "--tables", path, "column=9:1").stderr


def test_heads_that_look_like_rolls_name_their_columns(tmp_path):
    path = write(tmp_path / "c.csv", "d6,1-2,1-1,2-1\n1-2,A,A,B\n3-4,A,B,B\n5-6,B,B,B")
    assert odds("c", "--tables", path, column="1-1")["1-1"]["A"] == Fraction(1, 3)


def test_times_of_day_stay_times(tmp_path):
    block = {"heads": 1, "grid": [["Tide", "6:00", "8:05"], ["Bar", "Low", "High"]]}
    assert [*labelled(pack_of(tmp_path, block))] == ["Bar 6:00", "Bar 8:05"]


@pytest.mark.parametrize(
    ("block", "change", "message"),
    [
        (CHART, ("5,DR,DR", "5,DR,DX"), "the key lacks `DX`, which is in row `5` of `3:2`"),
        (CHART, ("5,DR,DR", "5,DR,"), "gap: row `5` of `3:2` is empty"),
        (CHART | {"chances": {"Won": "DD"}}, (), "has no result `DD`"),
        (CHART | {"groups": {"A": ["1:1", "4:1"]}}, (), "no column `4:1`"),
        (CHART | {"groups": {"A": ["1:1", "2:1"], "B": "3:2"}}, (), "`3:2` is in two groups"),
        (CHART | {"key": KEY | {"DR": {"colour": "grene"}}}, (), "`grene` is not a colour"),
        ({"grid": TERRAIN, "heads": 1}, (), "partly in the header"),
        ({"grid": [["a", "<"], ["^", "b"]]}, (), "not a rectangle"),
        ({"grid": [["<", "b"], ["c", "d"]], "heads": 1}, (), "there is none"),
        ({"grid": [["a^b"]], "footnotes": {"a": "Note"}}, (), "`b`, which has no footnote"),
        ({"grid": [["Open"]], "key": {"Opne": {"colour": "red"}}}, (), "no cell holds `Opne`"),
        ({"grid": "none.csv"}, (), "no file called `none.csv`"),
    ],
)
def test_check_names_what_is_wrong(tmp_path, block, change, message):
    result = run("check", pack_of(tmp_path, block, combat=COMBAT.replace(*change or ("", ""))))
    assert result.exit_code and message in result.output


def test_a_merged_cell_is_centred_on_its_columns_and_dark_cells_have_white_words(tmp_path):
    chart = CHART | {"key_heading": "Results", "footnotes": {"a": "Rarely"}}
    pdf, _ = built(pack_of(tmp_path, {"grid": TERRAIN, "heads": 2}, chart))
    with pdfplumber.open(pdf) as document:
        page = document.pages[-1]
        middle = {
            t: (word(page, t)["x0"] + word(page, t)["x1"]) / 2 for t in ("Foot", "Horse", "COST")
        }
        assert middle["COST"] == pytest.approx((middle["Foot"] + middle["Horse"]) / 2, abs=1)
        assert word(page, "RESULTS")["x0"] > word(page, "2:1")["x1"]
        words = page.extract_words(extra_attrs=["non_stroking_color"])
        assert {min(w["non_stroking_color"]) for w in words if w["text"] == "DE"} == {1}
        assert min(char["size"] for char in page.chars) > 6.99


@pytest.mark.parametrize("columns", [1, 2])
def test_every_page_of_a_long_merged_cell_has_its_words(tmp_path, columns):
    rows = [["^" if n else "Upland", f"P{n}x"] for n in range(130)]
    pdf, _ = built(
        pack_of(tmp_path, {"heads": 1, "grid": [["Land", "Place"], *rows]}, columns=columns)
    )
    pages = [text for text in page_texts(pdf) if re.search(r"P\d+x", text)]
    assert len(pages) > 1 and all("Upland" in text and "Place" in text for text in pages)
    assert re.findall(r"P\d+x", " ".join(pages)) == [place for _, place in rows]


def test_a_chart_that_is_too_wide_says_so_and_loses_nothing(tmp_path):
    heads = [f"Starboard{n}x" for n in range(20)]
    rows = [["Ship", *heads], ["Irons", "Ships may not move", *"<" * 19]]
    pdf, said = built(pack_of(tmp_path, {"heads": 1, "grid": rows}))
    text = page_texts(pdf)[-1]
    assert re.search(r"is \d+ mm too wide", said)
    assert all(head in text for head in heads) and text.count("Irons Ships may not move") == 2


SHOTS = "d6,Open,Cover\n1-3,No Hit,No Hit\n4-5,Hit,No Hit\n6,Hit Pinned,No Hit/Pinned\n"


def test_a_result_after_other_words_is_not_counted_unasked(tmp_path):
    block = {"table": "combat", "chances": {"Hits": ["Hit"]}}
    message = run("check", pack_of(tmp_path, block, combat=SHOTS)).stderr
    assert "unclear whether `No Hit` counts as `Hit`" in message and "under `key`" in message
    block["key"] = {"Hit": "One loss", "Pinned": "Stops"}
    assert "the key lacks `No Hit`" in run("check", pack_of(tmp_path, block, combat=SHOTS)).stderr
    block["key"]["No Hit"] = "Nothing"
    cells = labelled(pack_of(tmp_path, block, combat=SHOTS))
    assert (cells["Hits Open"], cells["Hits Cover"]) == ("50%", "0%")


@pytest.mark.parametrize("titles", [["Land"], ["Land", "May"]])
def test_titles_leave_the_heads_of_a_workbook_saved_as_csv_merged(tmp_path, titles):
    saved = "Terrain,Cost,,Cover\n,Foot,Horse,\nWoods,2,3,Yes\nRoad,1,1,No\n"
    write(tmp_path / "t.csv", "".join(f"{title},,,\n" for title in titles) + ",,,\n" + saved)
    cells = labelled(pack_of(tmp_path, {"grid": "t.csv"}))
    assert cells[f"Woods {' '.join(titles)} Cost Horse"] == "3" and len(cells) == 6


def test_a_merged_result_without_a_colour_does_not_look_like_a_coloured_one(tmp_path):
    def is_tinted(key):
        with pdfplumber.open(built(pack_of(tmp_path, CHART | {"key": key}))[0]) as pdf:
            page = next(page for page in pdf.pages if page.search("Taken"))
            row = next(each for each in page.extract_words() if each["text"] == "3")
            spot = page.width - 60, row["top"] + 3  # in the merged `DR`, beside its letters
            return page.to_image().original.convert("L").getpixel(spot) < 250

    assert is_tinted(KEY | {"DE": "Destroyed"}) and not is_tinted(KEY)


def test_a_sheet_that_is_named_in_the_wrong_place_is_told_where_it_goes(tmp_path):
    source = {"file": "combat.csv", "sheet": "Terrain"}
    assert "sheet: Terrain}" in run("check", pack_of(tmp_path, {"grid": source})).stderr
    pack = write_pack(tmp_path, tables=[source], aids={"a": {"make": "table-sheet"}})
    assert "reads every sheet of a workbook" in run("check", pack).stderr


def test_a_sheet_that_an_aid_prints_is_not_said_to_be_skipped(tmp_path):
    book = openpyxl.Workbook()
    sheets = {
        "Fire": [["d6", "Result"], ["1-6", "Hit"]],
        "Land": [["Terrain", "Cost"], ["Woods", "Slow"]],
    }
    for title, rows in (sheets | {"Ideas": [["Later", "Ships"], ["Never", "Elves"]]}).items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "all.xlsx")
    blocks = [{"group": [{"grid": "all.xlsx", "sheet": "land", "heads": 1}]}]
    pack = write_pack(tmp_path, tables="all.xlsx", aids={"a": {"make": "sheet", "blocks": blocks}})
    notes = run("check", pack).output
    assert "Elves" in notes and "Land" not in notes
    aids = {"a": {"make": "cards", "from": "all.xlsx", "sheet": "Land"}}
    notes = run("check", write_pack(tmp_path, tables="all.xlsx", aids=aids)).output
    assert "Elves" in notes and "Land" not in notes and "Fire" not in notes


def test_a_long_spanning_head_leaves_the_columns_equally_wide(tmp_path):
    heads = ["Roll", "The attacker is at a great disadvantage", "<", "Rest", *["<"] * 7]
    rows = [heads, ["^", *"ABCDEFGHIJ"], ["1", *["DR"] * 10]]
    with pdfplumber.open(built(pack_of(tmp_path, {"grid": rows, "heads": 2}))[0]) as pdf:
        lefts = [each["x0"] for each in pdf.pages[-1].extract_words() if each["text"] == "DR"]
    steps = [right - left for left, right in pairwise(lefts)]
    assert len(steps) == 9 and max(steps) - min(steps) < 3


def test_no_hidden_rule_is_offered_in_place_of_a_mistyped_table(tmp_path):
    message = run("odds", "fire", "--tables", write(tmp_path / "combat.csv", COMBAT)).stderr
    assert message.rstrip().endswith("choose from combat")
