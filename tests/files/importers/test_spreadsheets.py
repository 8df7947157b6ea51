import datetime

import openpyxl
import pytest

from playaid.files.importers import import_file, import_text
from tests.files.importers.odds import messages, odds, write

WEATHER = {"Rain": "1/2", "Fog": "1/3", "Sun": "1/6"}
ROWS = "1-3,Rain\n4-5,Fog\n6,Sun\n"
SAME_WEATHER = {
    "tabs": "d6\tResult\n" + ROWS.replace(",", "\t"),
    "pipes": "d6 | Result\n" + ROWS.replace(",", " | "),
    "pipes all round": "|1-3|Rain|\n|4-5|Fog|\n|6|Sun|\n",
    "in a code fence": "```csv\n" + ROWS + "```\n",
    "blank header": ",\n" + ROWS,
    "half a header": "d6,\n" + ROWS,
    "other half": ",Weather\n" + ROWS,
    "titles": "My campaign\nAuthor,Ann\nYear,1994\n\nRoll,Result\n" + ROWS,
    "dice in the title": "Weather (1d6)\nRoll,Result\n" + ROWS,
    "title, no header": "Weather\n\n" + ROWS,
    "foreign header": "Wurf (W6);Wetter\n" + ROWS.replace(",", ";"),
    "unknown header": "Kość,Pogoda\n" + ROWS,
    "note taker's header": "dice: 1d6,Result\n" + ROWS,
    "indented": ",,\n,d6,Result\n,1-3,Rain\n,4-5,Fog\n,6,Sun\n",
    "footnote": "d6,Result\n" + ROWS + "\n* Roll daily\n",
    "result first": "Weather,d6\nRain,1-3\nFog,4-5\nSun,6\n",
    "result first, no header": "Rain,1-3\nFog,4-5\nSun,6\n",
    "a row per face": "1,Rain\n2,Rain\n3,Rain\n4,Fog\n5,Fog\n6,Sun\n",
    "counting down": "d6,Result\n6,Sun\n4-5,Fog\n1-3,Rain\n",
    "min and max": "Min,Max,Result\n1,3,Rain\n4,5,Fog\n6,6,Sun\n",
    "decimal keys": "d6,Result\n1-3,Rain\n4.0,Fog\n5.0,Fog\n6.0,Sun\n",
    "listed rolls": 'd6,Result\n"1, 3, 5",Rain\n2 or 4,Fog\n6,Sun\n',
    "two halves": "d6,Result,d6,Result\n1-2,Rain,4-5,Fog\n3,Rain,6,Sun\n",
    "two halves, no header": "1,Rain,4,Fog\n2,Rain,5,Fog\n3,Rain,6,Sun\n",
    "header again": "d6,Sky\n1-3,Rain\nd6,Sky\n4-5,Fog\n6,Sun\n",
    "three parts": "1,Rain,3,Rain,5,Fog\n2,Rain,4,Fog,6,Sun\n",
    "parts read across": "d6,Result,d6,Result\n1,Rain,2,Rain\n3,Rain,4,Fog\n5,Fog,6,Sun\n",
    "ranges headed as chances": "Result,Chance\nRain,1-3\nFog,4-5\nSun,6\n",
    "sideways": "Weather\nd6,1-3,4-5,6\nResult,Rain,Fog,Sun\n",
    "sideways, bare": "1-3,4-5,6\nRain,Fog,Sun\n",
    "sideways, no dice": "Throw,1-3,4-5,6\nSky,Rain,Fog,Sun\n",
    "weights first": "Weight,Result\n3,Rain\n2,Fog\n1,Sun\n",
    "decimal weights": "Result;Weight\nRain;1,5\nFog;1\nSun;0,5\n",
    "fractions": "Result,Chance\nRain,1/2\nFog,1/3\nSun,1/6\n",
    "weights and total": "Result,Weight\nRain,2\nFog,2\nSun,1\nRain,1\nTotal,6\n",
    "a list under its die": "d6 Weather\nRain\nRain\nRain\nFog\nFog\nSun\n",
    "a list under a header": "Result\nRain\nRain\nRain\nFog\nFog\nSun\n",
    "no separators": "d6 Weather\n1-3 Rain\n4-5 Fog\n6 Sun\n",
}


@pytest.mark.parametrize("name", ["weather.csv", "weather.txt"])
@pytest.mark.parametrize("layout", SAME_WEATHER)
def test_every_layout_gives_the_same_table(tmp_path, layout, name):
    assert odds(write(tmp_path, name, SAME_WEATHER[layout])) == {"weather": WEATHER}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d%,R\n01-99,A\n0,B\n", {"A": "99/100", "B": "1/100"}),
        ("d100,R\n0,A\n1-99,B\n", {"A": "1/100", "B": "99/100"}),
        ("Up to,R\n20,A\n50,B\n100,C\n", {"A": "1/5", "B": "3/10", "C": "1/2"}),
        ("d10,R\n1-7,A\n8-0,B\n", {"A": "7/10", "B": "3/10"}),
        ("1d6-3,R\n-2--1,A\n0,B\n+1 to +3,C\n", {"A": "1/3", "B": "1/6", "C": "1/2"}),
        ("1d6 + rank,R\n0 or less,A\n1-5,B\n6+,C\n", {"B": "5/6", "C": "1/6"}),
        ("Modified d6,R\n1-3,A\n4-9,B\n", {"A": "1/2", "B": "1/2"}),
        ("d2,Item,Weight\n1,Axe,3\n2,Pin,1\n", {"Axe | 3": "1/2", "Pin | 1": "1/2"}),
        ("d2,Number,Beast\n1,1-2,Elk\n2,3-6,Rat\n", {"1-2 | Elk": "1/2", "3-6 | Rat": "1/2"}),
        ("d3,Coins\n1,1d4\n2,5\n3,20\n", {"1d4": "1/3", "5": "1/3", "20": "1/3"}),
        (
            "Item,Cost,Chance\nAxe,9,75%\nPin,1,25%\n",
            {"Axe | 9 | 75": "3/4", "Pin | 1 | 25": "1/4"},
        ),
        ("#,Item,d4\n1,Axe,1-3\n2,Pin,4\n", {"1 | Axe": "3/4", "2 | Pin": "1/4"}),
        ("ID,Item,Chance\n1,Axe,9\n2,Pin,1\n", {"1 | Axe | 9": "9/10", "2 | Pin | 1": "1/10"}),
        ("Item,Weight,Chance\nAxe,5,1\nPin,1,3\n", {"Axe | 5 | 1": "1/4", "Pin | 1 | 3": "3/4"}),
        ("1,A\n2,Roll twice more.\n", {"A": "1/2", "$(t) and $(t)": "1/2"}),
        ("1,$(1d4) for $(5)\n2,$$(x) $(t\n", {"$(1d4) for $$(5)": "1/2", "$$(x) $$(t": "1/2"}),
    ],
)
def test_rolls_and_results(tmp_path, text, expected):
    assert odds(write(tmp_path, "t.csv", text)) == {"t": expected}


def test_a_square_of_two_dice(tmp_path):
    rows = "".join(f"{n},{n}a,{n}b,{n}c,{n}d,{n}e,{n}f\n" for n in range(1, 7))
    text = import_file(write(tmp_path, "t.csv", "d66,1,2,3,4,5,6\n" + rows)).yaml
    assert "11: 1a\n" in text
    assert "35: 3e\n" in text


@pytest.mark.parametrize(
    "text",
    [
        "Sky\nd6,Result\n" + ROWS + "\nLoot\nd2,Result\n1,Axe\n2,Pin\n",
        "d6,Sky\n" + ROWS + "d2,Loot\n1,Axe\n2,Pin\n",
        "d6,Sky,,d2,Loot\n1-3,Rain,,1,Axe\n4-5,Fog,,2,Pin\n6,Sun,,,\n",
        "Sky,,,Loot,\nd6,Result,,d2,Result\n1-3,Rain,,1,Axe\n4-5,Fog,,2,Pin\n6,Sun,,,\n",
        "Sky,Loot,Result\n1-3,,Rain\n4-5,-,Fog\n6,-,Sun\n-,1,Axe\n-,2,Pin\n",
        "Place,Roll,Result\nSky,1-3,Rain\n,4-5,Fog\n,6,Sun\nLoot,1,Axe\n,2,Pin\n",
        "Place,Result,Chance\nSky,Rain,3/6\nSky,Fog,2/6\nSky,Sun,1/6\n"
        "Loot,Axe,50%\nLoot,Pin,50%\nTotal,,2\n",
        "Result,Sky,Loot\nRain,1-3,\nFog,4-5,\nSun,6,\nAxe,,1\nPin,,2\n",
    ],
)
def test_several_tables_in_one_sheet(tmp_path, text):
    assert odds(write(tmp_path, "t.csv", text)) == {
        "sky": WEATHER,
        "loot": {"Axe": "1/2", "Pin": "1/2"},
    }


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("d100,R\n20,A\n50,B\n100,C\n", "2: these rolls are ambiguous"),
        ("20,A\n50,B\n100,C\n", "1: these rolls are ambiguous"),
        ("d2,R\n1,A\n2,\n", "3: row `2` has an empty result"),
        ("d2,R\n1,A\n1,B\n2,C\n", "3: overlap: 1 is covered twice"),
        ("d2,R\n1,Wire, barbed\n2,B\n", "2: `barbed` is in column 3, which has no name"),
        ("1,Wire, barbed\n2,B\n", "1: `barbed` is in column 3, which has no name"),
        ("d2,R\n1,A\n,more\n2,B\n", "3: `more` has no roll"),
        ("d2,R\n1,A\n2,B\n,more\n", "4: `more` has no roll"),
        ("d3,R\nl,A\n2,B\n3,C\n", "2: `l` is not a roll"),
        ("1,A\n2.5,B\n", "2: `2.5` is not a roll"),
        ("R,Chance\nA,60%\nB,30%\n", "2: these chances add up to 90%"),
        ('R,Weight\nA,"1,500"\nB,3\n', "2: `1,500` could be thousands or a decimal"),
        ("R,Weight\nA,2\nB,lots\n", "3: `lots` is not a weight"),
        ("Roll,R\n5 or less,A\n6+,B\n", "1: table `t` could be rolled on"),
        ("Ann\nBob\nCy\n", "1: these lines have no rolls, so `Ann` could be a title or a result"),
        ("Gun,Range\nColt,10-50\nSten,5-30\n", "1: found no table to roll on"),
        ("d2,R\n1,#REF!\n2,B\n", "2: this cell holds the spreadsheet error #REF!"),
        ("R,Road,Woods\nA,1-4,1-3\nB,5-6,3-6\n", "3: overlap: 3 is covered twice"),
        ("R,Road,Woods\nA,1-4,03-Jan\nB,5-6,4-6\n", "2: `03-Jan` is not a roll: it looks like"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(tmp_path, text, start):
    (message,) = messages(write(tmp_path, "t.csv", text))
    assert message.startswith(start)


def test_places_without_a_header_may_stand_before_their_results(tmp_path):
    assert odds(write(tmp_path, "t.csv", "1-3,-,Elk\n4,1-2,Rat\n-,3-4,Eel\n")) == {
        "t": {"Elk": "3/4", "Rat": "1/4"},
        "t-2": {"Rat": "1/2", "Eel": "1/2"},
    }


def test_too_many_rows_are_refused():
    (problem,) = import_text("1,A\n" * 25_001, "t.csv").problems
    assert problem.message == "the file has over 25,000 rows; split it"


def test_a_table_that_is_only_looked_up():
    imported = import_text("Gun,Range,Weight\nColt,10-50,1\nSten,5-30,3\n", "t.csv", roll="none")
    assert "Sten: [5-30, 3]" in imported.yaml
    assert (imported.notes[0], imported.problems) == ("t: 2 rows, only looked up", [])


def test_dice_given_by_the_user_settle_an_open_table():
    imported = import_text("5 or less,A\n6+,B\n", "t.csv", roll="2d6")
    assert "roll: 2d6" in imported.yaml
    assert imported.problems == []


def test_a_workbook_with_a_sheet_for_each_table(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Read me"
    book.active.append(["Tables for the river game"])
    sky = book.create_sheet("Sky")
    for face, result in enumerate(["Rain", None, None, "Fog", "Fog", "Sun"], 1):
        sky.append([face, result])
    sky.merge_cells("B1:B3")
    loot = book.create_sheet("Loot found")
    for row in (["Item", "Chance"], ["Axe", 0.75], ["Pin", 0.25]):
        loot.append(row)
    book.save(tmp_path / "t.xlsx")
    assert odds(tmp_path / "t.xlsx") == {"sky": WEATHER, "loot-found": {"Axe": "3/4", "Pin": "1/4"}}
    assert "1-3: Rain" in import_file(tmp_path / "t.xlsx").yaml
    assert "in the sheet `Read me`, skipped `Tables" in import_file(tmp_path / "t.xlsx").notes[2]


def test_a_date_in_a_workbook_is_named(tmp_path):
    book = openpyxl.Workbook()
    for row in (["d6", "Result"], [datetime.date(2026, 1, 5), "Rain"], [6, "Sun"]):
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    (message,) = messages(tmp_path / "t.xlsx")
    assert message.startswith("2: `2026-01-05` is not a roll: it looks like a range")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Level,Beast\n1,Rat\n2,Elk\n",
            "took the numbers under `Level` for rolls; if they are not",
        ),
        ("Level,Beast,Weight\n1,Rat,3\n2,Elk,1\n", "chances from `Weight`, not from `Level`"),
        ("Area,Beast,Weight\nFen,Rat,3\nFen,Eel,1\nHill,Elk,2\n", "for a table for each `Area`"),
        ("Sky (d4)\nd2,Result\n1,A\n2,B\n", "took the dice from `d2`, not from `Sky (d4)`"),
    ],
)
def test_a_choice_between_two_readings_is_said(text, words):
    imported = import_text(text, "t.csv")
    assert imported.problems == []
    assert words in imported.notes[1]
