"""The `odds` and `table` blocks: what they print, and what they leave out."""

import pytest

from playaid.errors import PlayaidError
from tests.compose.test_blocks import sheet, texts
from tests.tools import printed, words, write

TABLES = """
tables:
  chits: {bag: {red: 1, blue: 3}}
  deep: {roll: d4, modifier: the level, rows: {1-2: Rats, 3-5: Orcs, 6-9: Trolls, 10+: Dragon}}
  boom: {roll: d4!, rows: {1-3: Dud, 5-7: Bang, 9+: Boom}}
  units:
    columns: [name, size, _plan, note]
    rows: {us-rangers: [US Rangers, 9, raid, ""], militia: [Militia, 6, levy, ""]}
  suits: {columns: [name], rows: {hearts: [Ambush], spades: [Storm]}}
  posts: {columns: [name], rows: {us-hq: [HQ], vc-hq: [HQ]}}
"""


@pytest.fixture
def blocks(tmp_path):
    write(tmp_path / "t.yaml", TABLES)
    return lambda block: sheet(tmp_path, block, tables="t.yaml")


def table(blocks):
    (grid,) = [block for block in blocks if "rows" in block]
    return [[words(column["head"]) for column in grid["columns"]], *texts(grid)]


def test_running_totals_and_the_mean(blocks):
    made = blocks({"odds": "2d2", "at_least": True, "at_most": True})
    assert table(made) == [
        ["result", "Chance", "At least", "At most"],
        ["2", "25%", "100%", "25%"],
        ["3", "50%", "75%", "75%"],
        ["4", "25%", "25%", "100%"],
    ]
    assert words(made[1:]) == "Mean: 3"
    assert len(blocks({"odds": "2d2", "mean": False})) == 1


def test_an_exploding_die_ends_in_one_row(blocks):
    # 25 or more needs four sixes running.
    assert table(blocks({"odds": "d6!"}))[-1] == ["25 or more", "0.1%", f"1/{6**4}"]
    whole = table(blocks({"odds": "d6!", "fold": False}))
    assert whole[0] == ["result", "Chance"]
    assert len(whole[1:]) == 21 * 5 + 1


def test_a_column_for_each_modifier(blocks):
    assert table(blocks({"table": "deep", "modifiers": [-1, 0, 3]})) == [
        ["d4", "result", "−1", "+0", "+3"],
        ["1–2", "Rats", "75%", "50%", "–"],
        ["3–5", "Orcs", "25%", "50%", "50%"],
        ["6–9", "Trolls", "–", "–", "50%"],
        ["10+", "Dragon", "–", "–", "–"],
    ]


def test_the_usual_modifiers_reach_the_last_row(blocks):
    heads, *_, last = table(blocks({"table": "deep"}))
    assert heads[2:] == ["−2", "−1", "+0", "+3", "+6"]
    assert last == ["10+", "Dragon", "–", "–", "–", "–", "25%"]


def test_a_table_sheet_prints_modifiers_bags_and_exploding_dice(tmp_path):
    write(tmp_path / "t.yaml", TABLES)
    aid = {"make": "table-sheet", "tables": ["deep", "chits", "boom"], "modifiers": [-1, 3]}
    (page,), _ = printed(tmp_path, tables="t.yaml", aids={"a": aid}, print={"cover": False})
    for row in ("3–5 Orcs 25% 50%", "3 blue 75% 3/4", "4 in all", "9+ Boom 6.3% 1/16"):
        assert row in page


def test_only_keys_that_say_nothing_are_left_out(blocks):
    units = [["name", "size"], ["US Rangers", "9"], ["Militia", "6"]]
    assert table(blocks({"table": "units"})) == units
    assert table(blocks({"table": "units", "show": ["size"]}))[1] == ["us-rangers", "9"]
    assert table(blocks({"table": "suits"}))[1] == ["hearts", "Ambush"]
    assert table(blocks({"table": "posts"}))[1] == ["us-hq", "HQ"]


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ({"odds": "tables.chits", "at_least": True}, "`at_least` is for numbers"),
        ({"table": "boom", "modifiers": [1]}, "takes no `modifiers`"),
        ({"table": "deep", "modifiers": "'high'"}, "must be whole numbers"),
        ({"table": "deep", "modifiers": [1], "chances": False}, "remove `chances`"),
    ],
)
def test_keys_that_cannot_apply_are_refused(blocks, block, message):
    with pytest.raises(PlayaidError, match=message):
        blocks(block)
