"""`where` tests the finished result, and exact odds keep unlike values apart."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from tests.tools import odds, run, write

TABLES = """
tables:
  boss: {rows: [Dragon, Troll, Giant]}
  foes: {rows: [Wolf, $(boss)]}
  dragons: {rows: [Dragon]}
  lair: {rows: [Wolf, $(dragons)]}
  packs:
    columns: [kind, size]
    rows: [[Wolves, $(1d4)], [Bear, 3]]
"""


def game(folder, step, section="rules"):
    results = ", results: {x: any}" if section == "rules" else ""
    return write(folder / "t.yaml", f"{TABLES}{section}:\n  r: {{steps: {{x: {step}}}{results}}}")


def rolls(file, count=1200):
    result = run("roll", "r", "--tables", file, "-n", count, "--seed", "s", "--json")
    assert result.exit_code == 0, result.stderr
    return [each["x"] for each in json.loads(result.stdout)]


@pytest.mark.parametrize(
    ("step", "ways"),
    [
        ("{roll: d6, plus: 2, where: it <= 6}", {"3": 1, "4": 1, "5": 1, "6": 1}),
        # Of six ways, three are wolves and one is each boss.
        ("{roll: foes, where: it != 'Dragon'}", {"Wolf": 3, "Troll": 1, "Giant": 1}),
        ("{roll: foes, where: it == 'Troll'}", {"Troll": 1}),
        # Of eight ways, four are the bear and two are a pack of three or four.
        ("{roll: packs, column: ('kind'), where: it.size >= 3}", {"Wolves": 2, "Bear": 4}),
        ("{roll: packs, column: ('size'), where: it.size >= 3}", {"3": 5, "4": 1}),
    ],
)
def test_rolls_and_odds_meet_where(tmp_path, step, ways):
    file = game(tmp_path, step)
    chances = {value: Fraction(n, sum(ways.values())) for value, n in ways.items()}
    assert odds("r", "--tables", file)["x"] == chances
    seen = Counter(map(str, rolls(file)))
    assert seen.keys() == chances.keys()
    assert all(abs(seen[value] / 1200 - chance) < 0.05 for value, chance in chances.items())


@pytest.mark.parametrize(
    ("table", "left"), [("foes", {"Wolf", "Troll", "Giant"}), ("lair", {"Wolf"})]
)
def test_a_draw_meets_where(tmp_path, table, left):
    file = game(tmp_path, f"{{draw: {table}, where: it != 'Dragon', times: 4}}", "records")
    assert {foe for drawn in rolls(file, 20) for foe in drawn} == left


def test_a_where_that_never_holds_is_an_error(tmp_path):
    file = game(tmp_path, "{roll: foes, where: it == 'Imp'}")
    for command in ("roll", "odds"):
        result = run(command, "r", "--tables", file)
        assert result.exit_code == 1 and "no row of `foes` meets `where`" in result.stderr


@pytest.mark.parametrize(
    ("last", "values"),
    [("mixed", ["true", "1"]), ("to_text(mixed)", ["yes", "1"]), ("[mixed]", ["[true]", "[1]"])],
)
def test_true_and_one_stay_apart(tmp_path, last, values):
    steps = f"{{die: {{roll: d3}}, mixed: true if die == 1 else 1, x: {last}}}"
    file = write(tmp_path / "t.yaml", f"rules: {{r: {{steps: {steps}, results: {{x: any}}}}}}")
    assert odds("r", "--tables", file)["x"] == dict(
        zip(values, (Fraction(1, 3), Fraction(2, 3)), strict=True)
    )
