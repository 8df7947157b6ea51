"""What `playaid odds` prints for a reader."""

import json
from fractions import Fraction
from math import comb

import pytest

from playaid.rules.odds_summary import mean_text, summarise
from tests.tools import odds, run, write, write_pack


def lines(*arguments):
    return [" ".join(line.split()) for line in run("odds", *arguments).stdout.splitlines()]


def test_numbers_have_running_totals_and_a_mean():
    assert lines("2d2") == [
        "result",
        "chance at least at most",
        "2 25% 100% 25% 1/4",
        "3 50% 75% 75% 1/2",
        "4 25% 25% 100% 1/4",
        "mean 3",
    ]


def test_tails_fold_except_in_json():
    assert lines("d6!")[-2:] == [f"25 or more 0.1% 0.1% 1/{6**4}", "mean 4.2"]
    assert len(odds("d6!")["result"]) == 106
    whole = lines("d6!", "--all")
    assert len(whole) == 106 + 3
    assert not any("/" in line for line in whole)


def test_a_column_with_nothing_in_it_is_left_out(tmp_path):
    file = write(tmp_path / "t.yaml", 'tables: {t: {columns: [a, b], rows: [[x, ""], [z, ""]]}}')
    assert lines("t", "--tables", file) == ["a", "x 50% 1/2", "z 50% 1/2"]
    assert odds("t", "--tables", file)["b"] == {"": 1}


def test_folding_loses_no_chance():
    heads = {n: Fraction(comb(20, n), 2**20) for n in range(21)}
    (low, *middle, high), mean = summarise(heads, str)
    tail = Fraction(1 + 20 + 190, 2**20)
    assert low == ("2 or less", tail, None, tail)
    assert high == ("18 or more", tail, tail, None)
    assert [line.chance for line in middle] == [heads[n] for n in range(3, 18)]
    assert mean == 10


def test_even_chances_are_never_a_tail():
    assert len(summarise({n: Fraction(1, 3000) for n in range(3000)}, str).lines) == 3000


@pytest.mark.parametrize(
    ("mean", "text"), [("100", "100"), ("0", "0"), ("-2/3", "-0.67"), ("1/300", "0.0033")]
)
def test_a_mean_in_decimals(mean, text):
    assert mean_text(Fraction(mean)) == text


def test_a_fraction_of_thousands_of_digits_is_written_whole(tmp_path):
    text = """
    rules:
      r:
        steps:
          end:
            repeat: {n: 0, x: 0}
            until: n == 4400 or x == 1
            steps: {die: {roll: d10}}
            next: {n: n + 1, x: 1 if die > 1 else 0}
          x: end.x
        results: {x: 0-1}
    """
    found = run("odds", "r", "--tables", write(tmp_path / "t.yaml", text), "--json")
    assert json.loads(found.stdout)["x"]["0"] == "1/1" + "0" * 4400
    sheet = {"make": "sheet", "blocks": [{"odds": "rules.r()"}]}
    pack = write_pack(tmp_path, tables="t.yaml", aids={"a": sheet}, print={"cover": False})
    assert run("build", pack, "-o", tmp_path / "out").exit_code == 0
    assert run("diff", tmp_path / "out", tmp_path / "out").exit_code == 0


def test_ten_exploding_dice_keep_five():
    assert odds("10d10!kh5")["result"]["5"] == Fraction(1, 10**10)
