"""Rolls and choices inside results keep the meaning that they have in the program they came from."""

import json
from fractions import Fraction

import pytest

from playaid.files.importers import import_file
from playaid.services.loading import open_game
from tests import tools
from tests.files.importers.odds import FILES, messages, odds, write

KINDS = FILES / "kinds"


def rolled(path, table):
    """Return the exact chance of each result of a table, with the rolls inside it made."""
    text = json.dumps({"rules": {"r": {"steps": {"x": {"roll": table}}, "results": {"x": "text"}}}})
    rule = write(path.parent, "r.yaml", text)
    found = tools.odds("r", "--tables", path, "--tables", rule)["x"]
    return {str(result): str(chance) for result, chance in found.items()}


def note(tmp_path, result, more=""):
    return write(tmp_path, "t.md", f"# Gift\n|d1|Result|\n|-|-|\n|1|{result}|\n\n{more}")


@pytest.mark.parametrize(
    ("formula", "ours"),
    [
        ("1d66", "1d66kh1"),
        ("1d66%", "d66"),
        ("1d48%", "1d4x10+1d8"),
        ("1d%", "1d%"),
        ("2d6!", "2d6!o"),
        ("2d6!!", "2d6!o"),
        ("2d6!i", "2d6!"),
        ("4dF", "4dF"),
        ("3d", "3d100"),
        ("2d[3,5]", "2d3+4"),
        ("2d6r", "2d6ro1"),
        ("2d6ri", "2d6rr1"),
        ("1d6r<3", "1d6ro<=2"),
        ("5d6>4", "5d6>=5"),
        ("1d20 + 2\\|nodice\\|text(Dex +2)", "1d20 + 2"),
    ],
)
def test_obsidians_dice(tmp_path, formula, ours):
    path = note(tmp_path, f"`dice: {formula}` - 3 rats")
    assert odds(path) == {"t": {f"$({ours}) - 3 rats": "1"}}
    assert import_file(path).needs == ()


@pytest.mark.parametrize("formula", ["1d8/2", "1d8 / 2", "2d6!3", "2d6r3", "1d6 + luck", "1d99999"])
def test_obsidian_dice_that_we_cannot_roll_stay_whole_as_text(tmp_path, formula):
    path = note(tmp_path, f"`dice: {formula}` rats")
    assert odds(path) == {"t": {f"{formula} rats": "1"}}
    assert f"kept `{formula}` as text" in import_file(path).notes[-1]


@pytest.mark.parametrize(
    ("formula", "rows", "chance"),
    [
        ("1d66", ("1-22", "23-66"), "1/3"),
        ("1d66", ("11-16", "21-66"), "1/6"),
        ("1d66%", ("11-16", "21-66"), "1/6"),
        ("1d6!", ("1-11", "12"), "35/36"),
        ("2dF", ("-2 to 1", "2"), "8/9"),
    ],
)
def test_obsidians_dice_in_a_header(tmp_path, formula, rows, chance):
    for header in (f"dice: {formula}", f"`dice: {formula}`"):
        path = write(tmp_path, "t.md", f"|{header}|R|\n|-|-|\n|{rows[0]}|A|\n|{rows[1]}|B|\n")
        assert str(tools.odds("t", "--tables", path)["result"]["A"]) == chance


@pytest.mark.parametrize("formula", ["1d8/2", "2d6!kh1", "1d6!3"])
def test_a_header_with_obsidian_dice_that_we_cannot_roll_is_refused(tmp_path, formula):
    path = write(tmp_path, "t.md", f"|dice: {formula}|R|\n|-|-|\n|1-2|A|\n|3+|B|\n")
    (message,) = messages(path)
    assert "is not dice" in message


def test_a_die_that_explodes_once():
    once = {n: Fraction(1, 4) for n in (1, 2, 3)} | {n: Fraction(1, 16) for n in (5, 6, 7, 8)}
    assert tools.odds("1d4!o")["result"] == {str(n): chance for n, chance in once.items()}


PETS = "# Pets\n|Big|Big one|\n|-|-|\n|Cat|Ox|\n|Rat|Elk|\n\n^t\n"


@pytest.mark.parametrize("pipe", ["|", "\\|"])
@pytest.mark.parametrize(
    ("column", "results"), [("Big one", "Ox Elk"), ("Big", "Cat Rat"), ("xy", "Cat Rat Ox Elk")]
)
def test_a_link_names_a_column_or_any_cell(tmp_path, pipe, column, results):
    path = note(tmp_path, f"`dice: [[Note#^t]]{pipe}{column}` one day", PETS)
    each = f"1/{len(results.split())}"
    assert rolled(path, "gift") == {f"{result} one day": each for result in results.split()}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("**Fire**{color:red} bolt", "Fire bolt"),
        ('Fire {wide,font-family:"Old Face",color:rgb(1,2,3)}', "Fire"),
        ("{{fa,fa-fire}} Fire {{fas,fa-star}} bolt", "Fire bolt"),
        ("{{font-size:1.5em Fire {{color:red bolt}}}}", "Fire bolt"),
        ("{time:noon} {{name}} {@item rope|phb}", "{time:noon} {{name}} {@item rope|phb}"),
    ],
)
def test_homebrewerys_styles_are_left_out(tmp_path, typed, words):
    assert odds(note(tmp_path, typed)) == {"t": {words: "1"}}


def test_a_choice_in_a_cell_is_even(tmp_path):
    path = write(tmp_path, "t.md", (KINDS / "choice-pipes.md").read_text())
    assert len(odds(path)["t"]) == 2
    assert rolled(path, "t") == {"a grey cloak": "1/4", "a brown cloak": "1/4", "no cloak": "1/2"}


def test_choices_may_be_nested_and_in_a_spreadsheet(tmp_path):
    path = write(tmp_path, "t.csv", "d1,Result\n1,{a|{b|c}}\n")
    assert rolled(path, "t") == {"a": "1/2", "b": "1/4", "c": "1/4"}


def test_a_choice_that_is_not_even_stays_text(tmp_path):
    path = note(tmp_path, "{a^2|b}")
    assert odds(path) == {"t": {"{a^2|b}": "1"}}
    assert "not an even choice" in import_file(path).notes[-1]


def test_inspiration_pads_large_dice_and_choices():
    path = KINDS / "ipt-script.ipt"
    open_game(None, [path])
    assert odds(path) == {
        "purse": {"$(1d5000) pennies": "1/2", "A $(purse-bent-or-holed) token": "1/2"},
        "purse-bent-or-holed": {"bent": "1/2", "holed": "1/2"},
    }


def oracles(tmp_path, roll):
    def rows(*texts):
        return [{"min": low, "max": high, "text": text} for low, high, text in texts]

    ask = rows((1, 1, "Roll twice"))
    ask[0]["oracle_rolls"] = [{"oracle": "oracle_rollable:fen/bird", **roll}]
    bird = rows((1, 2, "A"), (3, 3, "B"), (4, 4, "C"))
    both = {"ask": {"dice": "1d1", "rows": ask}, "bird": {"dice": "1d4", "rows": bird}}
    return write(tmp_path, "t.json", json.dumps({"datasworn_version": "0.1.0", "oracles": both}))


def test_a_datasworn_roll_may_have_its_own_dice(tmp_path):
    assert rolled(oracles(tmp_path, {"dice": "1d3"}), "ask") == {"A": "2/3", "B": "1/3"}
    assert rolled(oracles(tmp_path, {"dice": "1d2+2"}), "ask") == {"B": "1/2", "C": "1/2"}


def test_datasworn_rolls_a_duplicate_again_unless_told_to_keep_it(tmp_path):
    # After B, which is 1 in 4, A has two of the three faces that are left.
    assert rolled(oracles(tmp_path, {"number_of_rolls": 2}), "ask") == {
        "A, B": "1/4",
        "A, C": "1/4",
        "B, A": "1/6",
        "B, C": "1/12",
        "C, A": "1/6",
        "C, B": "1/12",
    }
    kept = rolled(oracles(tmp_path, {"number_of_rolls": 2, "duplicates": "keep"}), "ask")
    assert kept["A and A"] == "1/4"


def test_different_rolls_on_a_table_with_columns_are_drawn_and_printed(tmp_path):
    write(
        tmp_path,
        "t.yaml",
        """tables:
  gift: {roll: 1d2!o, rows: {1-4: Gift of $(2 different pets)}}
  pets: {columns: [pet, size], rows: [[Cat, S], [Ox, L]]}
""",
    )
    both = ["Gift of Cat, S; Ox, L", "Gift of Ox, L; Cat, S"]
    assert rolled(tmp_path / "t.yaml", "gift") == dict.fromkeys(both, "1/2")
    cards = {"make": "rolled-cards", "table": "gift", "count": 1}
    aids = {"cards": cards, "sheet": {"make": "table-sheet"}}
    text = " ".join(tools.printed(tmp_path, tables=["t.yaml"], aids=aids)[0])
    assert any(gift in text for gift in both)
    assert "[roll 2 different results on Pets]" in text
    assert "1d2! (once)" in text.lower()
