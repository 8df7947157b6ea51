"""The dice that a table is rolled on: from `--roll`, a header, a title or the text above."""

import pytest
import yaml

from playaid.files.importers import import_text
from playaid.files.importers.common.headings import read_heading
from tests.files.importers.odds import messages, odds, write


@pytest.mark.parametrize(
    ("heading", "words", "dice", "modifier"),
    [
        ("Morale (2d6 − 2)", "Morale", "2d6-2", ""),
        ("2d6 minus 2", "", "2d6-2", ""),
        ("2d6 (-2)", "", "2d6-2", ""),
        ("(2d6) + 3", "", "2d6+3", ""),
        ("2d6 - 1d4", "", "2d6-1d4", ""),
        ("d6 - Weather", "Weather", "d6", ""),
        ("Morale (2d6 - losses)", "Morale", "2d6", "- losses"),
        ("2d6 - DM", "", "2d6", "- DM"),
        ("d6 + 2 per level", "", "d6", "+ 2 per level"),
        ("2d6 (+1 at night)", "", "2d6", "+1 at night"),
        ("Stats (4d6, drop the lowest)", "Stats", "4d6kh3", ""),
        ("5d6 keep the worst two", "", "5d6kl2", ""),
        ("4d6dh1", "", "4d6kl3", ""),
        ("4d6 k3", "", "4d6k3", ""),
        ("best 2 of 3d6", "", "3d6kh2", ""),
        ("d20 with disadvantage", "", "2d20kl1", ""),
        ("d4;d8", "", "1d4x10+1d8", ""),
        ("d6 exploding barrels", "exploding barrels", "d6", ""),
        ("d8 Keep features", "Keep features", "d8", ""),
        ("2d6 Best friends", "Best friends", "2d6", ""),
        ("d6 Advantage", "Advantage", "d6", ""),
        ("Roll 1d6!", "", "1d6", ""),
        ("#Weather", "Weather", "", ""),
    ],
)
def test_each_part_of_a_heading_is_kept(heading, words, dice, modifier):
    assert read_heading(heading)[:3] == (words, dice, modifier)


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("2d6!!", "write `2d6!`"),
        ("Exploding d6", "write `2d6!`"),
        ("d6 (open-ended)", "write `2d6!`"),
        ("5d6cs>4", "count dice with `>=`"),
        ("6d6 count sixes", "count dice with `>=`"),
        ("d6 reroll 1s", "write `2d6ro1`"),
        ("d12/2", "`d12/2` is not dice"),
        ("2d6 2", "`2d6 2` is not dice"),
        ("d6 x d6", "is not dice"),
        ("3d6 keep middle", "`3d6 keep middle` is not dice"),
        ("d6/d8", "`d6/d8` may mean d6 or d8; leave one of them there, or import with `--roll`"),
        ("2d6 - 2 Morale", "may mean 2d6 or 2d6-2"),
    ],
)
def test_dice_are_never_read_in_part(tmp_path, header, cause):
    (message,) = messages(write(tmp_path, "t.csv", f"{header},Result\n3 or less,A\n4+,B\n"))
    assert cause in message


def rolls(text, name="t.md", roll=""):
    imported = import_text(text, name, roll)
    assert imported.problems == []
    return [table.get("roll") for table in yaml.safe_load(imported.yaml)["tables"].values()]


OPEN = "|3 or less|A|\n|4+|B|\n\n"


@pytest.mark.parametrize("header", ["d6", "d6!", "d4/d8", "Roll", "2d6 - 2"])
def test_the_users_dice_win(header):
    table = f"|{header}|Result|\n|-|-|\n{OPEN}"
    assert rolls(table, roll="d10") == ["d10"]
    assert rolls(table * 2, roll="d10") == ["d10", "d10"]


def test_dice_that_fit_only_one_of_several_tables_are_said_not_to_apply():
    text = f"|d2|Result|\n|-|-|\n|1|A|\n|2|B|\n\n|Roll|Result|\n|-|-|\n{OPEN}"
    assert rolls(text, roll="2d6") == ["d2", "2d6"]
    assert "kept `d2`, as `2d6` does not fit" in import_text(text, "t.md", "2d6").notes[-1]


def test_dice_for_a_table_of_weights_are_refused():
    (problem,) = import_text("Result,Weight\nA,3\nB,1\n", "t.csv", "d6").problems
    assert problem.message.startswith("this table has weights")


def test_the_text_above_a_table_beats_the_ordinary_die():
    assert rolls("Roll d4 + d8 each day.\n\n|Roll|Result|\n|-|-|\n|2-6|A|\n|7-12|B|\n") == ["d4+d8"]
    assert rolls("Each lasts 1d4 days.\n\n|Roll|Result|\n|-|-|\n|1-3|A|\n|4-6|B|\n") == ["d6"]
    assert rolls("Roll 1d6 daily. On a 6, roll 1d2:\n1. A\n2. B\n") == ["1d2"]


def test_rows_beyond_the_dice_need_a_word_about_modifiers(tmp_path):
    table = "|d6|Result|\n|-|-|\n|0|A|\n|1-6|B|\n|7|C|\n|8+|D|\n"
    assert odds(write(tmp_path, "t.md", "At night, add 2.\n\n" + table)) == {"t": {"B": "1"}}
    (message,) = messages(write(tmp_path, "t.md", table))
    assert message.startswith("3: row `0` is unreachable (also `7`, `8+`)")


@pytest.mark.parametrize(
    "text",
    [
        "d2;d3\tResult\n1;1-3\tA\n2;1\tB\n2;2-3\tC\n",
        "d2 & d3,Result\n1/1,A\n1/2,A\n1/3,A\n2/1,B\n2/2,C\n2/3,C\n",
        "d2,d3,Result\n1,1-2,A\n,3,A\n2,1,B\n,2,C\n,3,C\n",
    ],
)
def test_each_die_gives_a_digit(tmp_path, text):
    assert odds(write(tmp_path, "t.csv", text)) == {"t": {"A": "1/2", "B": "1/6", "C": "1/3"}}
