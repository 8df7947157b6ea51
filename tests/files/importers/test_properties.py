import csv
import io
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.errors import Problems
from playaid.files.importers import import_text
from playaid.files.importers.common.drafts import ImportJob
from playaid.files.importers.importing import from_text
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.model.text.cell_text import cell
from playaid.model.values import to_value
from playaid.positions import Place
from tests.files.importers.odds import contents, tables_in

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)

WORDS = ["1", "2", "3", "0", "00", "1-3", "4-6", "7+", "-1", "50%", "1/0", "02-Jan", "²", "1."]
WORDS += ["d6", "d66", "0d6", "999d9", "2d6+x", "Roll", "Weight", "Min", "Max", "Total", "Result"]
WORDS += ["Rain", "fog", "", "", "-", "#", "# T", "---", '"', "$(", "Roll twice", "*", "{"]
rows = st.lists(st.lists(st.sampled_from(WORDS), max_size=4), max_size=7)
KEYS = "results range text name formula weight type oracles contents rows roll min max oracle_rolls"
documents = st.recursive(
    st.none() | st.integers(-1, 3) | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=5)
    ),
    max_leaves=15,
)


def check(text, name):
    """A table that reads back the same, or a problem with a position."""
    imported = import_text(text, name)
    assert all(problem.place.file == name for problem in imported.problems)
    if not imported.problems:
        problems = Problems()
        direct = tables_in(
            from_text(text, ImportJob(name, name.partition(".")[0], problems)), problems
        )
        again = tables_in(parse_yaml(imported.yaml, "out", problems), problems)
        assert problems == []
        assert list(map(contents, again.values())) == list(map(contents, direct.values()))


@seeded
@given(rows, st.sampled_from(",\t| "), st.sampled_from(["t.csv", "t.txt", "t.md"]))
def test_any_rows_give_a_table_or_a_problem(lines, separator, name):
    check("\n".join(separator.join(line) for line in lines), name)


@seeded
@given(st.text(max_size=60), st.sampled_from(["t.csv", "t.txt", "t.md", "t.json"]))
def test_any_text_gives_a_table_or_a_problem(text, name):
    check(text, name)


@seeded
@given(st.lists(documents, max_size=3), documents)
def test_any_export_gives_a_table_or_a_problem(entries, other):
    check(json.dumps({"results": entries, "formula": other}), "t.json")
    check(json.dumps({"oracles": {"a": {"rows": entries, "dice": other}}}), "t.json")


AWKWARD = ["No", "null", "~", "07", "1:30", "a: b", "a #1", "[x]", "- a", "'", "+1", "true", "a:"]


@seeded
@given(st.text(max_size=12) | st.sampled_from(AWKWARD), st.booleans())
def test_any_result_survives_the_yaml(words, columns):
    words = cell(words.replace("\r", ""), Place())
    if not words or "$(" in words:
        return
    out = io.StringIO()
    more = ["x"] * columns
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows([["d2", "R", *more], ["1-2", words, *more]])
    problems = Problems()
    written = parse_yaml(import_text(out.getvalue(), "t.csv").yaml, "out", problems)
    (row,) = tables_in(written, problems)["t"].rows
    assert (row.value["R"] if columns else row.value) == to_value(words)
    assert problems == []
