"""A chart's file keeps its emphasis and spanning heads, also if it is rolled or translated."""

import shutil
from fractions import Fraction

import openpyxl
import pytest
import yaml
from openpyxl.styles import Font

from playaid.blocks.block import of_kind
from playaid.blocks.grids.printed_grid import Grid
from playaid.compose.assembly import assemble
from playaid.model.text.inline import BOLD, ITALIC, symbol
from playaid.services.loading import open_pack
from tests.blocks.test_charts import TERRAIN, TERRAIN_WORDS, built, labelled, pack_of, workbook
from tests.files.read.tools import SAVED
from tests.tools import odds, page_texts, run, write, write_pack

EMPHASISED = TERRAIN_WORDS | {
    "Woods Cost Horse": f"{BOLD}3{BOLD}",
    "Marsh Cost Foot": f"{ITALIC}No entry{ITALIC}",
    "Marsh Cost Horse": f"{ITALIC}No entry{ITALIC}",
}
TEXTS = {
    "t.md": "| Terrain | **Cost** || Cover |\n|-|-|-|-|\n| ^ | Foot | Horse | ^ |\n"
    "| Woods | 2 | __3__ | Yes |\n| Marsh | <i>No entry</i> | < | ^ |",
    "t.html": "<table><tr><th rowspan=2>Terrain<th colspan=2><b>Cost</b><th rowspan=2>Cover"
    "<tr><th>Foot<th>Horse<tr><td>Woods<td>2<td><strong>3</strong><td rowspan=2>Yes"
    "<tr><td>Marsh<td colspan=2><em>No entry</table>",
}
DRIFT = [
    ["d6", "Ships", "<", "<", "<", "Sea"],
    ["^", "Small", "<", "Large", "<", "^"],
    ["^", "Fore", "Aft", "Fore", "Aft", "^"],
    ["1", "Ships may not move", "<", "<", "<", "Calm"],
    ["2-4", "2", "1", "1", "0", "Fresh"],
    ["5-6", "1", "0", "0", "1", "Rough"],
]
DRIFT_MERGES = ["A1:A3", "B1:E1", "B2:C2", "D2:E2", "F1:F3", "B4:E4"]


def chart_of(pack, language=None):
    (sheet,) = assemble(open_pack(pack, language=language)).document.aids[0].sheets
    return of_kind(Grid, sheet.face.blocks)[0]


def drift_pack(folder, file, **keys):
    aid = {"make": "sheet", "blocks": [{"table": "drift", **keys}]}
    return write_pack(folder, tables=[file], aids={"card": aid})


@pytest.mark.parametrize("name", [*TEXTS, "t.xlsx", "t.ods", "t.xls"])
def test_a_file_keeps_its_merged_cells_and_their_emphasis(tmp_path, name):
    path = tmp_path / name
    if name in TEXTS:
        write(path, TEXTS[name])
    elif name == "t.xlsx":
        workbook(path, TERRAIN, ["A1:A2", "B1:C1", "D1:D2", "D3:D4", "B4:C4"])
        book = openpyxl.load_workbook(path)
        book.active["B1"].font = book.active["C3"].font = Font(bold=True)
        book.active["B4"].font = Font(italic=True)
        book.save(path)
    else:
        shutil.copy(SAVED / f"terrain{path.suffix}", path)
    assert labelled(pack_of(tmp_path, {"grid": name})) == EMPHASISED


def test_a_raised_mark_is_no_part_of_the_number_or_the_result(tmp_path):
    write(tmp_path / "t.html", "<table><tr><th>Gun<th>Range<tr><td>Long<td>2<sup>1</sup></table>")
    chart = chart_of(pack_of(tmp_path, {"grid": "t.html", "key": {"2": {"colour": "red"}}}))
    cell = chart.rows[0].cells[1]
    assert (cell.text, cell.fill, cell.dark) == ("2" + symbol("raised", 1), "#ff0000", True)


def test_heads_that_lost_their_merges_in_csv_span_again(tmp_path):
    write(tmp_path / "t.csv", "Terrain,Cost,,Cover\n,Foot,Horse,\nWoods,2,3,Yes")
    expected = {label: text for label, text in TERRAIN_WORDS.items() if "Woods" in label}
    assert labelled(pack_of(tmp_path, {"grid": "t.csv"})) == expected


@pytest.mark.parametrize(
    "name", ["drift.xlsx", "drift.csv", "exported/drift.csv", "drift.md", "drift.yaml"]
)
def test_a_rolled_table_keeps_its_spanning_heads(tmp_path, name):
    workbook(tmp_path / "drift.xlsx", DRIFT, DRIFT_MERGES)
    write(tmp_path / "drift.csv", "\n".join(map(",".join, DRIFT)))
    top, *others = (f"| {' | '.join(row)} |" for row in DRIFT)
    write(tmp_path / "drift.md", "\n".join([top, "|-" * 6, *others]))
    exported = [[cell.strip("<^") for cell in row] for row in DRIFT[:3]] + DRIFT[3:]
    write(tmp_path / "exported/drift.csv", "\n".join(map(",".join, exported)))
    imported = run("import", tmp_path / "drift.xlsx", "-o", tmp_path / "drift.yaml")
    assert "skipped" not in imported.output
    words = labelled(drift_pack(tmp_path, name))
    assert words["2–4 Ships Large Fore"] == "1" and words["5–6 Sea"] == "Rough"
    assert words["1 Ships Large Aft"] == "Ships may not move"
    assert odds("drift", "--tables", tmp_path / name, column="Large Aft") == {
        "Large Aft": {
            "Ships may not move": Fraction(1, 6),
            "0": Fraction(1, 2),
            "1": Fraction(1, 3),
        }
    }


def test_its_merged_result_prints_once_and_a_rule_parts_the_lower_groups(tmp_path):
    workbook(tmp_path / "drift.xlsx", DRIFT, DRIFT_MERGES)
    pack = drift_pack(tmp_path, "drift.xlsx", chances={"Still": ["0"]})
    pdf, _ = built(pack)
    text = page_texts(pdf)[-1]
    assert text.count("Ships may not move") == 1 and "Still 0% 33% 33% 50% 0%" in text
    assert [column.divided for column in chart_of(pack).columns] == [0, 1, 0, 1, 0, 1]


def test_titles_over_tables_side_by_side_are_no_spanning_heads(tmp_path):
    rows = [["", "Weather", "<", "", "Wind", "<"], ["d6", "Sky", "Air", "d6", "From", "Force"]]
    rows += [["1-3", "Clear", "Warm", "1-2", "East", "Light"]]
    rows += [["4-6", "Rain", "Cold", "3-6", "West", "Strong"]]
    workbook(tmp_path / "sea.xlsx", rows, ["B1:C1", "E1:F1"])
    assert odds("wind", "--tables", tmp_path / "sea.xlsx")["From"]["East"] == Fraction(1, 3)


def test_a_files_cells_are_listed_and_translated_and_keep_their_colours(tmp_path):
    write(tmp_path / "t.md", TEXTS["t.md"])
    keys = {"key": {"No entry": {"colour": "pink"}}, "columns": {"Foot": {"style": "strong"}}}
    pack = pack_of(tmp_path, {"grid": "t.md", **keys})
    run("translate", pack, "de")
    listed = yaml.safe_load((tmp_path / "translations/de.yaml").read_text(encoding="utf-8"))
    assert {"Terrain", "Cost", "Foot", "Marsh", "No entry"} <= set(listed) and "2" not in listed
    write(tmp_path / "translations/de.yaml", "Foot: Zu Fuß\nNo entry: Gesperrt")
    chart = chart_of(pack, "de")
    cell = chart.rows[1].cells[1]
    assert chart.columns[1].head == "Zu Fuß"
    assert (cell.text, cell.fill) == (f"{ITALIC}Gesperrt{ITALIC}", "#ffc0cb")
