"""Every cell of a file is in its tables, or named in a note or a problem."""

import re
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.files.importers import import_text

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=400)

# Each `@` becomes a word that the file has nowhere else.
CELLS = ["@", "@", "@", "", "-", "1", "2", "3", "1-2", "3-4", "50%", "Roll", "Weight", "Total"]
CELLS += ["d4", "d2 @", "@ (d4)", "d4 + @", "d4 (@)", "# @", "description: @", "Min", "Max"]
PARTS = [
    [["d2", "@"], ["1", "@"], ["2", "@"]],
    [["@", "@", "@"], ["@", "1-3", "-"], ["@", "4-6", "1-6"]],
    [["@", "Chance", "@"], ["@", "60", "@"], ["", "40", "@"], ["@", "100", "@"]],
    [["d6", "1-3", "4-6"], ["@", "@", "@"]],
    [["1", "@", "3", "@"], ["2", "@", "4", "@"]],
    [["Table: @"], ["3:@"], ["1:@"]],
    [["- @"], ["- @"]],
    [["@"]],
    [["d4 + @"]],
    [[]],
]
stray_rows = st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=4), max_size=2)
sheets = st.lists(st.sampled_from(PARTS) | stray_rows, min_size=1, max_size=4)


def markdown(rows):
    if not rows or len(rows[0]) < 2:
        return [" ".join(row) for row in rows]
    first, *others = (f"|{'|'.join(row)}|" for row in rows)
    return [first, "|-|-|", *others]


FORMS = {
    "t.csv": lambda rows: map(",".join, rows),
    "t.txt": lambda rows: map(" ".join, rows),
    "t.md": markdown,
}


@seeded
@given(sheets, st.sampled_from(list(FORMS)), st.sampled_from(["", "", "d4", "none"]))
def test_no_word_is_dropped_in_silence(parts, name, roll):
    numbers = count(10)
    text = "\n".join(line for rows in parts for line in FORMS[name](rows))
    text = re.sub(
        "@", lambda _: "Q" + "".join("abcefghijk"[int(d)] for d in str(next(numbers))), text
    )
    imported = import_text(text, name, roll)
    if imported.yaml:
        said = "\n".join([imported.yaml, *imported.notes, *map(str, imported.problems)])
        assert [word for word in re.findall(r"Q\w+", text) if word not in said] == [], text
    else:
        assert imported.problems


def test_every_cell_of_a_skipped_row_is_named():
    notes = import_text("Author,Ann,1994\n\nd2,Result\n1,A\n2,B\nTotal,2\n", "t.csv").notes
    assert notes[1:] == [
        "line 1: skipped `Author`, `Ann`, `1994`, which is in no table",
        "line 6: skipped `Total`, `2`, which is in no table",
    ]


def test_a_long_run_of_rows_makes_one_short_note():
    text = "".join(f"Remark {n},by Ann\n" for n in range(1, 2001)) + "\nd2,Result\n1,A\n2,B\n"
    (note,) = import_text(text, "t.csv").notes[1:]
    assert "`Remark 1` and 3,999 more, up to `by Ann` (lines 1-2000)" in note


def test_many_runs_make_a_few_notes():
    text = "".join(f"Remark {n}.\n\n|d2|Result|\n|-|-|\n|1|A|\n|2|B|\n\n" for n in range(20))
    notes = [note for note in import_text(text, "t.md").notes if note.startswith("line ")]
    assert len(notes) == 4
    assert all(f"`Remark {n}.`" in "".join(notes) for n in range(20))
