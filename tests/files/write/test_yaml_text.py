"""Whatever is written as YAML reads back the same, for us and for other readers."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.files.write.rewriting import read
from playaid.files.write.yaml_text import (
    always,
    as_in_packs,
    block,
    if_short,
    keeping_types,
    table_file_text,
)
from playaid.model.values import to_value

AWKWARD = ["", "No", "null", "~", "07", "7", "+1", "true", "1:30", "a #1", "a:\xa0b", "x" * 1100]
texts = st.sampled_from(AWKWARD) | st.text("ab1 :#,{}[]()\"'\\\n-?%é|&*!.\u2028", max_size=6)
values = st.recursive(
    texts | st.integers(-9, 9) | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts.map("k{}".format), inner),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(values, st.sampled_from([always, if_short, as_in_packs]), st.booleans())
def test_any_value_reads_back(value, on_one_line, literal):
    data = {"key": value}
    text = block(keeping_types(data), on_one_line, literal)
    assert yaml.safe_load(text) == data
    assert to_value(read(text)) == to_value(keeping_types(data))


@pytest.mark.parametrize("text", ["3", "-2", "+1", "true", '"3"', "Wire, barbed", "$(1d4) rats"])
def test_a_result_is_written_as_it_was_typed(text):
    file = f"tables:\n  a:\n    rows:\n      - {text}\n"
    assert table_file_text(read(file)["tables"]) == file


def test_a_table_file_has_a_line_for_each_row():
    tables = {"a": {"columns": ["x", "y"], "rows": {"1-2": ["No", "b, c"]}}, "b": {"bag": {"r": 1}}}
    assert table_file_text(tables) == (
        'tables:\n  a:\n    columns: [x, y]\n    rows:\n      1-2: ["No", "b, c"]\n\n'
        "  b:\n    bag:\n      r: 1\n"
    )
