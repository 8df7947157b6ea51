"""FIMP's rolls and costs, against the article's figures and brute force."""

import itertools
import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tools import odds, rolled, run, words, write

SIZES = st.sampled_from([6, 8, 10, 12])


def successes(pool):
    """Successes -> chance, from every face of every die."""
    faces = list(itertools.product(*(range(1, size + 1) for size in pool)))
    scores = [sum(face >= 4 for face in roll) for roll in faces]
    return {n: Fraction(scores.count(n), len(scores)) for n in set(scores)}


def binomial(dice, size):
    hit = Fraction(size - 3, size)
    return {n: math.comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1)}


def keeps(holder, rival):
    return sum(p * q for a, p in holder.items() for b, q in rival.items() if a >= b)


def initiative(dice, die, rival_dice, rival_die, *arguments):
    inputs = {"holder_dice": dice, "holder_die": die, "rival_dice": rival_dice}
    found = odds("fimp/initiative", *arguments, **inputs, rival_die=rival_die)
    assert list(found) == ["holder_keeps"]
    return found["holder_keeps"].get("true", 0)


def chance_grids(aid):
    """The turn record's two tables, each as (A spends, B spends) -> the printed chance."""

    def grids(blocks):
        for block in blocks:
            for column in block["columns"] if block["kind"] == "group" else []:
                yield from grids(column)
            if block["kind"] == "grid" and block["columns"][0]["head"].endswith("spends ↓"):
                yield block

    return [
        {
            (row["cells"][0]["text"], column["head"]): cell["text"]
            for row in grid["rows"]
            for column, cell in zip(grid["columns"][1:], row["cells"][1:], strict=True)
        }
        for grid in grids(aid.parts[0]["face"]["blocks"])
    ]


def test_the_articles_squad_keeps_the_initiative_19_times_in_32():
    assert initiative(2, 8, 3, 6) == Fraction(19, 32)


@pytest.mark.parametrize(
    ("dice", "rival_dice", "chance"), [(0, 0, 1), (3, 0, 1), (0, 2, Fraction(1, 4))]
)
def test_empty_pools(dice, rival_dice, chance):
    assert initiative(dice, 8, rival_dice, 6) == chance


@settings(max_examples=10)
@given(st.integers(0, 3), SIZES, st.integers(0, 3), SIZES)
def test_small_pools_agree_with_every_face(dice, die, rival_dice, rival_die):
    expected = keeps(successes([die] * dice), successes([rival_die] * rival_dice))
    assert initiative(dice, die, rival_dice, rival_die) == expected


@pytest.mark.parametrize("pools", [(14, 8, 12, 6), (23, 8, 30, 6), (30, 12, 30, 10)])
def test_the_largest_pools_agree_with_the_binomial(pools):
    assert initiative(*pools) == keeps(binomial(*pools[:2]), binomial(*pools[2:]))


@settings(max_examples=8)
@given(*[st.lists(st.sampled_from(["Untrained", "Trained", "Veteran", "Elite"]), max_size=2)] * 2)
def test_the_printed_chances_mind_each_leaders_die(tmp_path_factory, ours, theirs):
    def force(qualities):
        leaders = [{"unit": f"U{n}", "dice": True, "quality": q} for n, q in enumerate(qualities)]
        return {"make": "squad", "from": [*leaders, {"unit": "Strays"}]}

    def pools(qualities):
        """What is spent -> the successes of the rest, for no dice and for each single die."""
        sizes = {"Untrained": 6, "Trained": 8, "Veteran": 10, "Elite": 12}
        pool = [sizes[quality] for quality in qualities] * 2
        less = {f"1d{size}": pool[:n] + pool[n + 1 :] for n, size in enumerate(pool)}
        return {spent: successes(left) for spent, left in {"None": pool, **less}.items()}

    aids = {"a": force(ours), "b": force(theirs)}
    aids["turns"] = {"make": "record-sheet", "sides": ["a", "b"]}
    made = rolled(tmp_path_factory.mktemp("pack"), game="fimp", aids=aids)
    keeping, taking = chance_grids(made.document.aids[2])
    for (a, our), (b, their) in itertools.product(pools(ours).items(), pools(theirs).items()):
        for grid, chance in [(keeping, keeps(our, their)), (taking, 1 - keeps(their, our))]:
            shown = grid[a, b]
            assert abs(int(shown.strip("<>%")) - 100 * chance) <= (1 if shown[0] in "<>" else 0.5)


def test_the_articles_forces_get_the_articles_chance_after_one_unpin(tmp_path):
    aids = {
        "taliban": {"make": "squad", "unit": "taliban-ambush"},
        "us": {"make": "squad", "unit": "us-squad"},
        "turns": {"make": "record-sheet", "sides": ["taliban", "us"]},
        "other": {"make": "record-sheet", "sides": ["us", "taliban"], "holder": "taliban"},
    }
    turns, other = rolled(tmp_path, game="fimp", aids=aids).document.aids[2:]
    assert "U starts with it" in words(turns)
    assert "T starts with it" in words(other)
    assert chance_grids(turns)[0]["None", "1d6"] == "59%"  # 19/32
    assert chance_grids(turns)[0]["2d8", "4d6"] == "100%"  # no successes on either side
    assert chance_grids(other)[1]["1d6", "None"] == "41%"


def test_one_number_changes_the_rolls_the_odds_and_the_sheet(tmp_path):
    mine = write(tmp_path / "mine.yaml", "values: {success: 7}\n")
    assert initiative(0, 8, 1, 8, "--tables", mine) == Fraction(3, 4)
    rolls = run("roll", "fimp/successes", "dice=30", "die=6", "--tables", mine, "--json")
    assert '"successes": 0' in rolls.stdout
    aids = {"rules": {"make": "reference-sheet"}}
    sheet = words(rolled(tmp_path, game="fimp", tables=["mine.yaml"], aids=aids).document.aids[0])
    assert "7 or more" in sheet
    assert "d8 25%" in sheet
    assert "An example" not in sheet
