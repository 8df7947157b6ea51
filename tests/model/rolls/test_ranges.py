import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.model.rolls.ranges import OPEN, RollRange, looks_like_date, parse_spans, runs

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@pytest.mark.parametrize(
    ("texts", "spans"),
    [
        (["3", "03", "3.", "3.0", "+3", "３"], [(3, 3)]),
        (["2-5", "02–05", "2 — 5", "2 to 5", "2..5", "2--5", "2~5", "2-5%"], [(2, 5)]),
        (["-3--1", "−3 to −1", "-3 - -1", "-3 -- -1"], [(-3, -1)]),
        (["4 or less", "4-", "≤4", "<5", "Up to 4", "4 and under"], [(-OPEN, 4)]),
        (["10+", "10 or more", ">= 10", "over 9", "10 or greater"], [(10, OPEN)]),
        (["2, 12", "2 or 12", "2 & 12"], [(2, 2), (12, 12)]),
        (["901-1,000"], [(901, 1000)]),
    ],
)
def test_ways_to_write_a_roll(texts, spans):
    assert [parse_spans(text) for text in texts] == [spans] * len(texts)


@pytest.mark.parametrize("text", ["", "Rain", "1d4", "1.5", "3 days", "1-2-3", "2,"])
def test_other_text_is_no_roll(text):
    assert parse_spans(text) is None


def test_ranges_that_became_dates():
    dates = ["02-Jan", "Jan-02", "2. Mär", "1/2/2026", "2026-01-02 00:00:00", "02.01.2026", "1/2"]
    assert all(map(looks_like_date, dates))
    assert not any(map(looks_like_date, ["1-2", "2 marines", "3 Octopus", "May"]))


@seeded
@given(st.sets(st.integers(-20, 20), min_size=1))
def test_printed_runs_read_back(numbers):
    spans = parse_spans(", ".join(map(str, runs(sorted(numbers)))))
    assert {n for low, high in spans for n in range(low, high + 1)} == numbers


@seeded
@given(st.text("019-–+<=>, .to", max_size=12) | st.text(max_size=10))
def test_any_text_is_rolls_or_not(text):
    spans = parse_spans(text)
    assert spans is None or (spans and all(isinstance(span, RollRange) for span in spans))
