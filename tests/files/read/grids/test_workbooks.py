"""Workbooks that LibreOffice saved, in each of its formats."""

from fractions import Fraction

import pytest

from playaid.errors import PlayaidError
from playaid.files.read.grids.number_formats import format_number
from playaid.files.read.grids.workbooks import read_sheets
from playaid.model.text.cell_text import as_displayed
from tests.files.read.tools import SAVED, cards, opened, refusal
from tests.tools import odds, printed

each_format = pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])


@each_format
def test_cards_print_numbers_as_the_sheet_shows_them(tmp_path, kind):
    found, notes = cards(tmp_path, SAVED / f"market.{kind}", "sheet: Wares, omit: Fresh")
    assert [(title, list(figures.values())) for title, _, figures in found] == [
        *[("Tar pot", ["Gear", "$4.50", "12.5%", "1/4", "1,200 gp", "2026-01-31"])] * 2,
        ("Spyglass", ["Gear", "$1,250.00", "55.0%", "1 1/2", "3 gp", "1:30"]),
        ("Ship’s biscuit", ["Food", "-$0.30", "33.3%", "2", "0 gp"]),
    ]
    assert notes[0] == "passed over the sheets `Crew`, `Secrets` (hidden)"
    assert "`Harbour market`, above the header" in notes[1] and "`Total`" in notes[2]


@each_format
def test_a_roster_reads_a_formatted_numbers_value(tmp_path, kind):
    inputs, notes = opened(tmp_path, SAVED / f"market.{kind}", "sheet: Crew", "squad", "recon")
    rows = [(row["cuf"], row["agility"], row["role"]) for row in inputs["roster"]]
    assert rows == [(8, 1071, "9.00"), (4, 55, "Radio")] and len(notes) == 1


@each_format
def test_a_tables_weights_are_not_rounded_as_shown(kind):
    (chances,) = odds("catch", "--tables", SAVED / f"catch.{kind}").values()
    assert chances == {
        "Herring": Fraction(1, 4),
        "Weed": Fraction(5999, 8000),
        "Pearl": Fraction(1, 8000),
    }


@each_format
def test_a_hidden_sheet_is_read_only_by_name(tmp_path, kind):
    path = SAVED / f"market.{kind}"
    assert cards(tmp_path, path, "sheet: secrets")[0] == [("False keel", "Hides a load.", {})]
    assert "`Wares` and `Crew` could each be the list" in refusal(tmp_path, path)
    assert "choose from `Wares`, `Crew` and `Secrets`" in refusal(tmp_path, path, "sheet: Hold")


def test_two_decks_from_one_workbook(tmp_path):
    source = {"make": "cards", "from": str(SAVED / "sheets.xlsx")}
    aids = {name: source | {"sheet": name} for name in ("pests", "tools")}
    (pests, tools), _ = printed(tmp_path, aids=aids, print={"cover": False})
    assert "Slug Lose a leaf." in pests and "Rake" not in pests and "Rake Gather two." in tools


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_format_codes_give_what_libreoffice_shows(kind):
    """The same 34 formats of 12 numbers are in each file; the ods holds them as displayed."""

    def displayed(name):
        (grid,) = read_sheets(SAVED / name, None)
        return {
            (row[0], n): as_displayed(c).replace(" ", "")
            for row in grid.rows
            for n, c in enumerate(row)
        }

    ours, theirs = displayed(f"formats.{kind}"), displayed("formats.ods")
    # f30 is scientific and f34 conditional. LibreOffice rounds 1.005 as a percentage down.
    unlike = {key for key in theirs if ours[key] != theirs[key] and key[0] not in ("f30", "f34")}
    assert len(theirs) == 34 * 13 and unlike == {("f5", 9)}


@pytest.mark.parametrize("code", ["0.00E+00", "[>100]0;0.0", "000-0000", "@", "yyyy"])
def test_other_codes_leave_the_number_plain(code):
    assert format_number(1234.5, code) is None


def test_an_xls_with_a_far_cell_is_refused_at_that_cell():
    with pytest.raises(PlayaidError, match=r":65536:256: the file holds over 200,000 cells"):
        read_sheets(SAVED / "stray.xls", None)


@pytest.mark.parametrize("length", [8, 600, 3000])
def test_an_xls_that_is_cut_short_is_refused(tmp_path, length):
    (tmp_path / "a.xls").write_bytes((SAVED / "market.xls").read_bytes()[:length])
    assert "not a readable workbook" in refusal(tmp_path, "a.xls")
