"""Each way to mend a file that a message suggests is followed, and gives the right table."""

import re
import shlex

import openpyxl
import pytest
from click.testing import CliRunner

from playaid.cli.main import main
from playaid.errors import PlayaidError
from playaid.files.importers import import_file
from playaid.services.loading import open_pack
from tests.files.importers.odds import FILES, chances, messages, odds, write

BOUNDS = (FILES / "kinds" / "upper-bounds.txt").read_text()
# Of the 216 throws of 3d6, 20 make 6 or less, and 88 make 7 to 10.
WINDS = {"Becalmed": "5/54", "Breeze": "11/27", "Gale": "11/27", "Tempest": "5/54"}
EVEN = {"A": "1/2", "B": "1/2"}
GUNS = "Gun,Maker\nColt,US\nSten,UK\n"


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def in_a_pack(path):
    """Return the tables of a pack that names the file, and all that playaid says about them."""
    aids = "aids: {notes: {make: sheet, blocks: [{text: Notes}]}}"
    pack = write(path.parent, "p.pack.yaml", f"tables: [{path.name}]\n{aids}\n")
    try:
        game = open_pack(pack).game
    except PlayaidError as error:
        return {}, str(error)
    return {n: game.tables[n] for n in game.own_tables}, "\n".join(map(str, game.notes))


def reading(tables):
    """Return each table's chances, or its rows by name if it is only looked up."""
    return [
        chances(t) if t.rolled else {row.key: str(row.value) for row in t.rows}
        for t in tables.values()
    ]


@pytest.mark.parametrize(
    ("name", "text", "dice", "expected"),
    [
        ("t.txt", BOUNDS, "", WINDS),
        ("t.txt", BOUNDS.replace("\t", " "), "", WINDS),
        ("t.csv", "d100,R\n25,A\n50,B\n100,C\n", "", {"A": "1/4", "B": "1/4", "C": "1/2"}),
        ("t.csv", GUNS, "", {"Colt": "US", "Sten": "UK"}),
        ("t.txt", "Guns\n\n" + GUNS.replace(",", "\t"), "", {"Colt": "US", "Sten": "UK"}),
        ("t.md", "|Gun|Range|\n|-|-|\n|Colt|9|\n|Sten|5|\n", "", {"Colt": "9", "Sten": "5"}),
        ("t.csv", "Level,Beast\n1,Rat\n2,Elk\n", "", {"1": "Rat", "2": "Elk"}),
        ("t.csv", "d6/d8,R\n3 or less,A\n4+,B\n", "d6", EVEN),
        ("t.csv", "Roll,R\n5 or less,A\n6+,B\n", "d10", EVEN),
        ("t.csv", "Roll,R\n1-7,A\n8-14,B\n", "d14", EVEN),
    ],
)
def test_the_option_that_a_message_gives_works(tmp_path, name, text, dice, expected):
    path, output = write(tmp_path, name, text), tmp_path / "out.yaml"
    options = re.findall("import with `(--roll[^`]*)`", in_a_pack(path)[1])
    assert options == re.findall(
        "import with `(--roll[^`]*)`", run("import", path, "-o", tmp_path / "first.yaml").output
    )
    result = run("import", path, "-o", output, *shlex.split(f"{options[0]} {dice}"))
    assert result.exit_code == 0, result.output
    assert reading(in_a_pack(output)[0]) == [expected]


@pytest.mark.parametrize(
    ("name", "text", "advice", "mended", "expected"),
    [
        ("t.txt", BOUNDS, "write `Up to` above", "Up to\n" + BOUNDS, [WINDS]),
        ("t.txt", "6 A\n10 B\n18 C\n", "write `Up to`", "Up to\n10 A\n18 B\n", [EVEN]),
        ("t.csv", "d100,R\n50,A\n100,B\n", "`Up to`", "Up to\nd100,R\n50,A\n100,B\n", [EVEN]),
        ("t.csv", "d100,R\n50,A\n100,B\n", "`Up to`", "Up to d100,R\n50,A\n00,B\n", [EVEN]),
        ("t.csv", GUNS, "`roll: none`", "roll: none,\n" + GUNS, [{"Colt": "US", "Sten": "UK"}]),
        ("t.csv", GUNS, "headed `Weight`", "Gun,Weight\nA,2\nB,2\n", [EVEN]),
        ("t.txt", "1-7 A\n8-14 B\n", "`roll: 2d6`", "roll: d14\n1-7 A\n8-14 B\n", [EVEN]),
        (
            "t.txt",
            "1-7 A\n8-14 B\n",
            "`roll: none`",
            "roll: none\n1-7 A\n8-14 B\n",
            [{"1-7": "A", "8-14": "B"}],
        ),
        (
            "t.csv",
            "d6,R\n1-3,A\n4-9,B\n",
            "`d6 + modifier`",
            "d6 + modifier,R\n1-3,A\n4-9,B\n",
            [EVEN],
        ),
        ("t.txt", "A\nB\n", "`Result`", "Result\nA\nB\n", [EVEN]),
        (
            "t.txt",
            "Sky\nA\nB\n\nSea\nB\nA\n",
            "`Result` above the first result of each list",
            "Sky\nResult\nA\nB\n\nSea\nResult\nB\nA\n",
            [EVEN, EVEN],
        ),
        ("t.csv", "R,Chance\nA,60%\nB,60%\n", "drop the % signs", "R,Chance\nA,60\nB,60\n", [EVEN]),
        (
            "t.csv",
            "d2;R\n1;A; B\n2;B\n",
            "if a semicolon split this text, put it in quotes",
            'd2;R\n1;"A; B"\n2;B\n',
            [{"A; B": "1/2", "B": "1/2"}],
        ),
        (
            "t.md",
            "|d2|R|\n|-|-|\n|1|A | B|\n|2|B|\n",
            "write it as `\\|`",
            "|d2|R|\n|-|-|\n|1|A \\| B|\n|2|B|\n",
            [{"A | B": "1/2", "B": "1/2"}],
        ),
        (
            "t.csv",
            "Level,Beast,Weight\n1,Rat,3\n2,Elk,1\n",
            "rename `Weight`",
            "Level,Beast,Kilos\n1,Rat,3\n2,Elk,1\n",
            [{"Rat | 3": "1/2", "Elk | 1": "1/2"}],
        ),
        (
            "t.csv",
            "Area,Beast,Weight\nFen,A,1\nFen,B,1\nHill,A,2\n",
            "each add up to 100",
            "Area,Beast,Weight\nFen,A,50\nFen,B,50\nHill,A,100\n",
            [EVEN, {"A": "1"}],
        ),
    ],
)
def test_the_change_that_a_message_asks_for_works(tmp_path, name, text, advice, mended, expected):
    path = write(tmp_path, name, text)
    assert advice in in_a_pack(path)[1]
    assert reading(in_a_pack(write(tmp_path, name, mended))[0]) == expected
    output = tmp_path / "out.yaml"
    assert run("import", path, "-o", output).exit_code == 0
    assert reading(in_a_pack(output)[0]) == expected


def test_the_ending_that_a_note_suggests_gives_weights(tmp_path):
    text = "Table: Loot\n1:A\n2:B\n"
    assert "the ending `.ipt`" in in_a_pack(write(tmp_path, "t.txt", text))[1]
    assert odds(write(tmp_path, "t.ipt", text)) == {"loot": {"A": "1/3", "B": "2/3"}}


@pytest.mark.parametrize(
    ("roll", "text", "expected"),
    [
        ("2d6 + modifier", "Roll,R\n0-7,A\n8-14,B\n", {"A": "7/12", "B": "5/12"}),
        ("up to 3d6", BOUNDS, WINDS),
        ("up to d66", "Roll,R\n36,A\n66,B\n", EVEN),
    ],
)
def test_the_option_takes_what_a_header_does(tmp_path, roll, text, expected):
    path, output = write(tmp_path, "t.csv", text), tmp_path / "out.yaml"
    assert run("import", path, "-o", output, "--roll", roll).exit_code == 0
    assert reading(in_a_pack(output)[0]) == [expected]


@pytest.mark.parametrize(
    "top", ['"roll: none",""', "roll,none", "sep=,\nRoll: None", "\nroll: none"]
)
def test_a_spreadsheet_may_save_the_first_line_in_several_ways(tmp_path, top):
    path = write(tmp_path, "t.csv", f"{top}\n{GUNS}")
    assert reading(in_a_pack(path)[0]) == [{"Colt": "US", "Sten": "UK"}]


def test_one_sheet_of_a_workbook_may_be_looked_up(tmp_path):
    book = openpyxl.Workbook()
    for row in (["roll: none"], ["Gun", "Maker"], ["Colt", "US"]):
        book.active.append(row)
    sky = book.create_sheet("Sky")
    for row in ([1, "A"], [2, "B"]):
        sky.append(row)
    book.save(tmp_path / "t.xlsx")
    assert reading(in_a_pack(tmp_path / "t.xlsx")[0]) == [{"Colt": "US"}, EVEN]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.md", "# Notes\n\nIt rained.\n"),
        ("t.txt", "It rained, and we left.\nWe slept, then we ate.\n"),
        ("t.csv", "1-2,A\n3-4,B\nfive,C\n"),
    ],
)
def test_looking_up_is_not_offered_where_it_would_fail(tmp_path, name, text):
    (message,) = messages(write(tmp_path, name, text))
    assert "none" not in message


@pytest.mark.parametrize("top", ["", "Result\n"])
@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("roll20-export.txt", "a Roll20 table export"),
        ("hex-describe.txt", "a Hex Describe file"),
    ],
)
def test_another_programs_file_is_refused_by_name(tmp_path, name, kind, top):
    text = (FILES / "unread" / name).read_text()
    path = write(tmp_path, name, top + text)
    imported = import_file(path)
    (problem,) = imported.problems
    assert (imported.yaml, in_a_pack(path)[1]) == ("", str(problem))
    assert problem.message.startswith(f"this looks like {kind}")


def test_other_json_is_not_taken_for_a_table_file(tmp_path):
    path = write(tmp_path, "t.json", '[{"roll": 1, "result": "A"}]')
    assert "playaid does not read it" in in_a_pack(path)[1]


def test_added_rows_are_still_added_after_import(tmp_path):
    assert "extend: true" in import_file(write(tmp_path, "t.csv", "extend: true\nA\nB\n")).yaml
