"""Text pasted from a book, and Markdown notes."""

import pytest

from playaid.files.importers import import_file
from tests.files.importers.odds import messages, odds, write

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
    assert notes[-1] == "line 5: skipped `See page 12.`, which is in no table"


@pytest.mark.parametrize(
    ("text", "second"),
    [
        ("d3\n1. A\n2. B\n   1. x\n   2. y\n3. C\n", "B 1. x; 2. y"),
        ("d3\n1. A\n2. B\n    - x\n    - y\n\n3. C\n", "B x; y"),
        ("d3\n- 1 A\n- 2 B\n  - 1-3 x\n  - 4-6 y\n- 3 C\n", "B 1-3 x; 4-6 y"),
        ("d3\n- A\n- B\n  - x\n  - y\n- C\n", "B x; y"),
    ],
)
def test_a_list_within_a_row_is_its_text(tmp_path, text, second):
    assert odds(write(tmp_path, "t.md", text)) == {"t": dict.fromkeys(["A", second, "C"], "1/3")}


@pytest.mark.parametrize(
    "top",
    [
        "## Guards\nWho is at the gate tonight\n",
        "Guards\nWho is at the gate tonight\nd2",
        "d2 Guards\nWho is at the gate tonight",
        "title: Guards\ndice: 1d2\nabout: Who is at the gate tonight",
    ],
)
def test_a_line_below_the_title_describes_the_table(tmp_path, top):
    written = import_file(write(tmp_path, "t.md", top + "\n1. A\n2. B\n")).yaml
    assert "title: Guards\n    about: Who is at the gate tonight\n" in written


def test_an_html_table_with_spans_and_a_caption(tmp_path):
    text = """<table class="x"><caption>Finds (d2)</caption>
    <thead><tr><th>Roll<th>Thing<th>Place</thead>
    <tr>
      <td>1</td>
      <td rowspan="2"><b>Salt</b> &amp; tar</td>
      <td>Shed</td>
    </tr>
    <tr><td>2</td><td>Loft</td></tr></table>"""
    assert odds(write(tmp_path, "t.md", text)) == {
        "t": {"Salt & tar | Shed": "1/2", "Salt & tar | Loft": "1/2"}
    }


@pytest.mark.parametrize(
    ("link", "roll"),
    [
        ("`dice: [[t^b1]]`", "$(pets)"),
        ("`dice: [a pet](My%20vault/t.md#^b1)`", "$(pets)"),
        ("`dice: 2[[t#^b1]]`", "$(pets) and $(pets)"),
        ("`dice: 2d[[#^b1]]\\|nodice`", "$(pets) and $(pets)"),
        ("`dice: 1d4[[t#^b1]]`", "$(1d4) × $(pets)"),
        ("`dice: [[t#^b1]]\\|Size`", "$(pets.Size)"),
        ("`dice: [[Other#^gems]]`", "$(gems)"),
        (
            "`dice: 4d6dl1` or `dice: 1d6 * 10` or `dice: 1d6!`",
            "$(4d6kh3) or $(1d6 * 10) or $(1d6!o)",
        ),
    ],
)
def test_obsidians_rolls(tmp_path, link, roll):
    pets = "|d2|Pet|Size|\n|-|-|-|\n|1|Cat|S|\n|2|Ox|L|\n\n^b1\n"
    text = f"# Gift\n|d1|Result|\n|-|-|\n|1|{link}|\n\n# Pets\n{pets}"
    assert odds(write(tmp_path, "t.md", text))["gift"] == {roll: "1"}


def test_inspiration_pad(tmp_path):
    text = """; by Ann
    Table: Sky
    Type: Lookup
    Roll: 1d6
    1-3:Rain
    4-5:Fog
    6:Sun

    Table: Day
    Set: mood=1
    3:[@2 sky] for &
    {1d4} hours
    [@Sky >> lower]
    """
    path = write(tmp_path, "t.ipt", text)
    assert odds(path) == {
        "sky": WEATHER,
        "day": {"$(sky) and $(sky) for $(1d4) hours": "3/4", "[@Sky >> lower]": "1/4"},
    }
    notes = "\n".join(import_file(path).notes)
    assert all(words in notes for words in ("`; by Ann`", "`Set: mood=1`", "script as text"))


def test_a_books_table_is_not_taken_for_inspiration_pad(tmp_path):
    assert odds(write(tmp_path, "t.txt", "Table: Loot\n1: Axe\n2: Pin\n")) == {"t": LOOT}
