from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.model.rolls.dice import DiceError, parse_dice

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("D6", range(1, 7)),
        ("2d6 − 2", range(11)),
        ("1d6+1d4", range(2, 11)),
        ("1d4-1d4", range(-3, 4)),
        ("d%", range(1, 101)),
        ("d00", range(1, 101)),
        ("4d6kh3", range(3, 19)),
        ("2d20kl", range(1, 21)),
        ("1d3×10", [10, 20, 30]),
        ("d66", [10 * a + b for a in range(1, 7) for b in range(1, 7)]),
        ("1d66kh1", range(1, 67)),
    ],
)
def test_totals(text, totals):
    assert list(parse_dice(text).totals()) == list(totals)


@pytest.mark.parametrize("text", ["", "6", "d", "2d6 rats", "d6 d6", "1d6+", "d6.5"])
def test_other_text_is_not_dice(text):
    assert parse_dice(text) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("101d6", "over 100 dice"),
        ("60d6+60d6", "over 100 dice"),
        ("d10001", "1 to 10,000 sides"),
        ("d0", "1 to 10,000 sides"),
        ("2d6kh3", "keeps more dice"),
        ("50d1000x2+50d1000x3", "too many totals"),
    ],
)
def test_dice_past_the_limits_are_refused(text, cause):
    with pytest.raises(DiceError, match=cause):
        parse_dice(text).totals()


@seeded
@given(st.lists(st.tuples(*[st.integers(1, 3)] * 3, st.sampled_from("+-")), min_size=1, max_size=2))
def test_totals_are_those_of_every_throw(terms):
    text = "".join(f"{sign}{number}d{sides}x{factor}" for number, sides, factor, sign in terms)
    dice = [
        [int(f"{sign}{face * factor}") for face in range(1, sides + 1)]
        for number, sides, factor, sign in terms
        for _ in range(number)
    ]
    assert list(parse_dice(text).totals()) == sorted(set(map(sum, product(*dice))))


@seeded
@given(st.text("0126d%khlx+- ", max_size=14) | st.text(max_size=10))
def test_any_text_is_dice_or_not_or_refused(text):
    try:
        dice = parse_dice(text)
        assert dice is None or len(dice.totals()) > 0
    except DiceError as error:
        assert str(error).startswith("`")
