"""Text pasted from a book, and Markdown notes."""

import pytest

from generator.reading.importers import import_file
from tests.reading.importers.odds import messages, odds, write

WEATHER = {"Rain": "1/2", "Fog": "1/3", "Sun": "1/6"}
LOOT = {"Axe": "1/2", "Pin": "1/2"}


@pytest.mark.parametrize(
    "text",
    [
        "1-3 Rain\n4-5 Fog\n6 Sun",
        "WEATHER\nRoll 1d6 each dawn.\n\nD6 RESULT\n1–3 Rain\n4–5 Fog\n6 Sun\n\nSee page 12.\n",
        "Weather (d6)\n1-3. Rain\n4-5) Fog\n(6) Sun\n",
        "d6\n1 - 3: Rain\n4 - 5 - Fog\n6 ..... Sun\n",
        "d6\n1-3\nRain\n4-5\nFog\n6\nSun\n",
        "d6\n\n1-3\n\nRain\n\n4-5\n\nFog\n\n6\n\nSun\n",
        "d6\n1-3\n4-5\n6\nRain\nFog\nSun\n",
        "d6\n3 or less Rain\n4, 5 Fog\n6+ Sun\n",
        "1 Rain 4 Fog\n2 Rain 5 Fog\n3 Rain 6 Sun\n",
        "d6\n• 1-3 Rain\n• 4-5 Fog\n• 6 Sun\n",
        "d6\n6 Sun\n4-5 Fog\n1-3 Rain\n",
        "1994 was a wet year.\n\nd6 Weather\n1-3 Rain\n4-5 Fog\n6 Sun\n",
        "d6 Weather\n1-3 Rain\nd6 Weather\n4-5 Fog\n6 Sun\n",
        "d6\xa0Weather\n1-3\xa0Rain\n4-5\xa0Fog\n6\xa0Sun\n",
    ],
)
def test_pasted_layouts(tmp_path, text):
    assert odds(write(tmp_path, "t.txt", text)) == {"t": WEATHER}


@pytest.mark.parametrize(
    ("rows", "results"),
    [
        ("1 A cart with\n20 litres of fuel\n2 B", ["A cart with 20 litres of fuel", "B"]),
        ("1 A cart with\n2 mules\n2 B", ["A cart with 2 mules", "B"]),
        ("1 A\n2 A cart with\n1d4 mules", ["A", "A cart with 1d4 mules"]),
        ("1 A\n2 A cart with\n1 mule", ["A", "A cart with 1 mule"]),
        ("1\n3 days of food\n2\n10 rounds", ["3 days of food", "10 rounds"]),
        ("1 3 days of food\n2 2 mules", ["3 days of food", "2 mules"]),
        ("1 -1 to hit\n2 +1 to hit", ["-1 to hit", "+1 to hit"]),
        ('1 "Halt, friend\nor foe"\n2 B, then C', ['"Halt, friend or foe"', "B, then C"]),
        ("1 A burnt-\nout cart\n2 B", ["A burnt-out cart", "B"]),
        ("1\tA cart with\nits load\n2\tB", ["A cart with its load", "B"]),
        ("1\tA\n2\tA cart with\nits load", ["A", "A cart with its load"]),
        ("1: A cart, with 2, or 3\n2: B", ["A cart, with 2, or 3", "B"]),
    ],
)
def test_numbers_and_punctuation_in_a_result_stay_in_it(tmp_path, rows, results):
    path = write(tmp_path, "t.txt", "d2 Finds\n" + rows)
    assert odds(path) == {"t": dict.fromkeys(results, "1/2")}


@pytest.mark.parametrize(
    "text",
    [
        "d6 Sky\n1-3 Rain\n4-5 Fog\n6 Sun\nd2 Loot\n1 Axe\n2 Pin\n",
        "Sky\n1-3 Rain\n4-5 Fog\n6 Sun\n\nLoot\n1 Axe\n2 Pin\n",
        "Sky\nd6 Result\n1-3 Rain\n4-5 Fog\n6 Sun\nLoot\nd2 Result\n1 Axe\n2 Pin\n",
        "# Sky\n1-3. Rain\n4-5. Fog\n6. **Sun**\n\n# Loot\n1. Axe\n1. Pin\n",
        "## Sky\n|d6|R|\n|-|-|\n|1-3|Rain|\n|4-5|Fog|\n|6|Sun|\n\n## Loot (d2)\n- Axe\n- Pin\n",
        "**Sky**\n\nd6|R\n-|-\n1-3|Rain\n4-5|*Fog*\n6|[Sun](x)\n^sky\n\n"
        "> | `dice: 1d2` | Loot |\n> |:-:|---|\n> | 1 | [[Axe]] |\n> | 2 | [[Pins\\|Pin]] |\n",
        "# Sky\n| | |\n|-|-|\n|d6|R|\n|1-3|Rain|\n|4-5|Fog|\n|6|Sun|\n"
        "# Loot\n|1|Axe|\n|-|-|\n|2|Pin|",
    ],
)
def test_several_tables_in_one_text(tmp_path, text):
    name = "t.md" if text[0] in "#*" else "t.txt"
    assert odds(write(tmp_path, name, text)) == {"sky": WEATHER, "loot": LOOT}


def test_markdown_keeps_signs_that_are_not_markup(tmp_path):
    text = "|d2|R|\n|-|-|\n|1|1d6*10 or 2d6*5 \\| <none>|\n|2|`dice: 1d4` rats &amp; [[d6]] mice|\n"
    assert odds(write(tmp_path, "t.md", text)) == {
        "t": {"1d6*10 or 2d6*5 | <none>": "1/2", "$(1d4) rats & $(d6) mice": "1/2"}
    }


def test_a_cell_past_a_markdown_header_is_not_dropped(tmp_path):
    (message,) = messages(write(tmp_path, "t.md", "|d2|R|\n|-|-|\n|1|A|lost|\n|2|B|\n"))
    assert message.startswith("3: `lost` is in column 3")


def test_a_second_row_for_one_roll_is_not_taken_for_wrapped_text(tmp_path):
    (message,) = messages(write(tmp_path, "t.txt", "d6\n1-3 Rain\n3 Hail\n4-6 Sun\n"))
    assert message.startswith("3: overlap")


def test_prose_that_is_passed_over_is_reported(tmp_path):
    notes = import_file(write(tmp_path, "t.txt", "d2\n1 A\n2 B\n\nSee page 12.\n")).notes
    assert notes[-1] == "line 5: skipped `See page 12.`, which is not a row"
