"""No word of a Markdown table's row is lost to a `|`."""

import pytest

from playaid.files.read.grids.markdown_tables import read_markdown
from tests.files.read.tools import cards, refusal
from tests.tools import odds, write

HEAD = "| Name | Text |\n|---|---|\n"


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("| 1 | a {grey|brown} cloak |", ["1", "a {grey|brown} cloak"]),
        ("|1|a {grey | brown|red} cloak|", ["1", "a {grey | brown|red} cloak"]),
        (r"| 1 | a {grey\|brown} cloak |", ["1", "a {grey|brown} cloak"]),
        ("| {a|b} |", ["{a|b}", ""]),
        ("| 1 | Damage 1d6|2d6 if large |", ["1", "Damage 1d6|2d6 if large"]),
        ("1 | Damage 1d6|2d6 if large", ["1", "Damage 1d6|2d6 if large"]),
        ("| 1 | see [[Fen notes|the fen]] |", ["1", "see the fen"]),
        ("| 1 | `dice: [[Note#^t]]|Big one` |", ["1", "dice: [[Note#^t]]|Big one"]),
        ("| { | } |", ["{", "}"]),
        ("| 1|tight |", ["1", "tight"]),
        ("| 1 | a | b |", ["1", "a", "b"]),
    ],
)
def test_a_row_is_split_as_its_author_meant(row, cells):
    (grid,) = read_markdown(HEAD + row, "a.md")
    assert grid.rows[1] == cells


@pytest.mark.parametrize("row", ["| Axe | 1d6 | 2d6 |", "|Axe|1d6|2d6|"])
def test_a_surplus_cell_is_refused_with_advice_that_works(tmp_path, row):
    write(tmp_path / "a.md", HEAD + row)
    assert refusal(tmp_path, "a.md").endswith(r"if a `|` split this text, write it as `\|`")
    write(tmp_path / "a.md", HEAD + r"| Axe | 1d6 \| 2d6 |")
    assert cards(tmp_path, "a.md")[0] == [("Axe", "1d6 | 2d6", {})]


def test_a_rolled_table_keeps_the_words_after_a_pipe(tmp_path):
    text = "# Harm\n| d2 | Result |\n|-|-|\n| 1 | Damage 1d6|2d6 if large |\n| 2 | None |\n"
    (results,) = odds("a", "--tables", write(tmp_path / "a.md", text)).values()
    assert set(results) == {"Damage 1d6|2d6 if large", "None"}
