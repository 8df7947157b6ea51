from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.errors import Problems
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.model.tables import TableSpec, make_table
from playaid.model.validation import validate
from playaid.positions import Place

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


def read(text):
    problems = Problems()
    ((name, spec),) = parse_yaml(f"t: {{{text}}}", "t.yaml", problems).items()
    table = make_table(name, validate(TableSpec, spec, Place()), problems)
    assert all(problem.place.file == "t.yaml" for problem in problems)
    return table, [problem.message for problem in problems]


@pytest.mark.parametrize(
    ("rows", "die", "roll", "result"),
    [
        ("1-3: a, 4-6: b", "d6", 4, "b"),
        ("2-6: a, 7-12: b", "2d6", 6, "a"),
        ("11-36: a, 41-66: b", "d66", 41, "b"),
        ("01-90: a, 91-00: b", "d100", 100, "b"),
        ("91-00: b, 01-90: a", "d100", 100, "b"),
        ("1-99: a, 00: b", "d100", 100, "b"),
        ("00: b, 1-99: a", "d100", 0, "b"),
        ("1-9: a, 0: b", "d10", 10, "b"),
    ],
)
def test_the_one_ordinary_die_that_fits(rows, die, roll, result):
    table, messages = read(f"rows: {{{rows}}}")
    assert (messages, table.dice.text) == ([], die)
    assert table.rows[table.row_at(roll)].value == result


def test_listed_rows_take_the_totals_of_their_dice():
    table, messages = read("roll: 2d3, rows: [a, b, c, d, e]")
    assert (messages, [row.key for row in table.rows]) == ([], list("23456"))


def test_true_and_one_are_different_results():
    table, _ = read("rows: [1, true, 0, false]")
    assert [row.value for row in table.rows] == [1, "true", 0, "false"]


def test_names_that_look_like_rolls_can_be_said_to_be_names():
    table, messages = read("roll: none, rows: {30-06: a, Luger: b}")
    assert (messages, list(table.names)) == ([], ["30_06", "luger"])


def test_a_modified_roll_may_pass_the_dice_and_the_table():
    table, messages = read("roll: d6, modifier: true, rows: {0-3: a, 4-8: b}")
    assert messages == []
    assert [table.rows[table.row_at(roll)].value for roll in (-2, 8, 20)] == ["a", "b", "b"]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("roll: d6, rows: {1-3: a, 5-6: b}", "gap: 4 is missing"),
        ("roll: d6, rows: {1-4: a, 3-6: b}", "overlap: 3-4 is covered twice"),
        ("roll: 2d6, rows: {1: a, 2-12: b}", "row `1` is unreachable"),
        ("roll: d6, rows: {1-3: a, 4-7: b}", "part of row `4-7` is unreachable"),
        ("roll: d6, rows: {3-1: a, 4-6: b}", "`3-1` runs backwards; write `1-3`"),
        ("roll: d6, rows: {3: a, 5: b, 6: c}", "these rolls are ambiguous"),
        ("rows: {02-Jan: a, 3-6: b}", "`02-Jan` is not a roll: it looks like a range"),
        ("roll: d6, rows: {1-3: a, 4-6: ''}", "row `4-6` has an empty result"),
        ("rows: {1-3: a, 4-7: b}", "table `t` fits no ordinary die"),
        ("rows: {1-3: a, 4+: b}", "table `t` could be rolled on d4 or d6"),
        ("rows: {1-5: a, six: b}", "`six` is not a roll"),
        ("rows: {1 thru 5: a, 6: b}", "`1 thru 5` is not a roll"),
        ("roll: d6!!, rows: {1-6: a}", "`d6!!` is not dice that playaid knows"),
        ("roll: 3d6, rows: {5: a, 8: b, 12: c}", "these rolls are ambiguous"),
        ("roll: six, rows: {1-6: a}", "`six` is not dice"),
        ("columns: [x, y], rows: [[a]]", "this row lacks `y`"),
        ("columns: [x], rows: [[a, b]]", "this row has 2 values for 1 columns"),
        ("rows: {Ford: a, ford: b}", "there are two rows called `ford`"),
        ("weights: {a: 0}", "weights must be 0 or more"),
        ("title: T", "table `t` has no rows"),
    ],
)
def test_each_mistake_has_one_message(text, start):
    (message,) = read(text)[1]
    assert message.startswith(start)


@seeded
@given(st.sets(st.tuples(st.integers(1, 7), st.integers(0, 3)), min_size=1, max_size=4))
def test_a_table_passes_only_if_each_face_has_one_row(spans):
    rows = ", ".join(f"{low}-{low + more}: a" for low, more in spans)
    faces = Counter(face for low, more in spans for face in range(low, low + more + 1))
    assert (read(f"roll: d6, rows: {{{rows}}}")[1] == []) == (faces == Counter(range(1, 7)))


@seeded
@given(
    st.sampled_from(["", "none", "d6", "d66", "d%", "0d6", "200d6", "x"]),
    st.sets(st.text("0169-+,<a", min_size=1, max_size=5), max_size=4),
)
def test_any_keys_give_a_table_or_placed_problems(roll, keys):
    rows = ", ".join(f"'{key}': a" for key in sorted(keys))
    table, messages = read(f"roll: '{roll}', rows: {{{rows}}}")
    assert messages or len(table.rows) == len(keys)
