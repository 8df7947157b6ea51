"""The chart card and the character sheet in examples/charts."""

import re
import shutil
from itertools import product
from pathlib import Path

import openpyxl
import pytest

from playaid.press.preflight import preflight
from tests.form_filling import tooltips
from tests.tools import page_texts, run

EXAMPLE = Path(__file__).parents[2] / "examples/charts"
CARD = EXAMPLE / "chart-card.pack.yaml"


def built(pack, folder, *options):
    result = run("build", pack, "-o", folder, *options)
    assert result.exit_code == 0, result.stderr
    return result


def chances_of(table, results):
    """Count the 36 rolls of two dice for each column of the gunnery table."""
    rows = [line.split(",")[1:] for line in table.read_text(encoding="utf-8").splitlines()[1:]]
    row_of = dict(zip(range(2, 13), [0, 1, 1, 2, 3, 4, 5, 6, 6, 7, 8], strict=True))
    rolled = [rows[row_of[sum(dice)]] for dice in product(range(1, 7), repeat=2)]
    counts = (sum(cell in results for cell in column) for column in zip(*rolled, strict=True))
    return " ".join(f"{round(100 * count / 36)}%" for count in counts)


def test_the_card_is_short_and_has_no_formula_or_css():
    text = CARD.read_text(encoding="utf-8")
    assert len(text.splitlines()) < 70
    assert not re.search(r"\$\(|\b(for|let|when|theme|class):", text)
    assert not list(EXAMPLE.rglob("*.css"))
    assert openpyxl.load_workbook(EXAMPLE / "weather.xlsx").active.merged_cells.ranges


def test_one_changed_cell_changes_the_chart_and_its_chances(tmp_path):
    folder = shutil.copytree(EXAMPLE, tmp_path / "charts")
    table, seen = folder / "gunnery.csv", set()
    for row in ("7,-,R,R,H,H,H,F,F", "7,W,R,R,H,H,H,F,F"):
        text = table.read_text(encoding="utf-8")
        table.write_text(re.sub(r"(?m)^7,.*", row, text), encoding="utf-8")
        built(folder / CARD.name, tmp_path)
        front, _ = (" ".join(page.split()) for page in page_texts(tmp_path / "chart-card.pdf"))
        assert row.replace(",", " ").replace("-", "–") in front
        assert f"Any damage {chances_of(table, 'HFW')}" in front
        assert f"She is wrecked {chances_of(table, 'W')}" in front
        seen.add(chances_of(table, "W"))
    assert len(seen) == 2


@pytest.mark.parametrize(("pack", "pages"), [("chart-card", [2]), ("captains", [1, 2])])
def test_it_passes_the_press_preflight(tmp_path, pack, pages):
    built(EXAMPLE / f"{pack}.pack.yaml", tmp_path, "--for", "press")
    files = sorted((tmp_path / f"{pack}-press").glob("*.pdf"))
    assert [len(page_texts(file)) for file in files] == pages
    assert [finding for file in files for finding in preflight(file)] == []


def test_each_field_of_the_blank_sheet_has_its_own_label(tmp_path):
    built(EXAMPLE / "captains.pack.yaml", tmp_path)
    blank = [tip for tip in tooltips(tmp_path / "captains.pdf") if ": " not in tip]
    assert blank[:3] == ["Name", "Home port", "Former trade"]
    # The four buttons of the choice are one field.
    assert len(set(blank)) == len(blank) - 3
    assert {"Gas cells holed 12", "Debt falls due 6", "Log"} <= set(blank)
