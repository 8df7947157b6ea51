"""A message carries its mends as data, and words them for the command line."""

import pickle

import pytest

from playaid.errors import PlayaidError, Problems, fault
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.mends import (
    Advice,
    Example,
    GiveOption,
    Message,
    OmitOption,
    RemoveKey,
    RunCommand,
    SetKey,
    UseName,
)
from playaid.messages import shown
from playaid.positions import Place


@pytest.mark.parametrize(
    ("mends", "words"),
    [
        ([], "wrong"),
        ([UseName("sqad", "squad")], "wrong; did you mean `squad`?"),
        ([UseName("a", "b"), Advice("add it")], "wrong; did you mean `b`? Or add it"),
        ([RemoveKey("looks"), SetKey(("hidden",), "true")],
         "wrong; remove `looks`, or write `hidden: true`"),
        ([Advice("name it"), Example("a: b")], "wrong; name it, as in `a: b`"),
        ([SetKey(("columns", "No"), "copies", when="if it counts")],
         "wrong; if it counts, write `columns: {No: copies}`"),
        ([OmitOption("roll"), GiveOption("import", "roll", "none")],
         "wrong; leave out `--roll`, or import with `--roll none`"),
        ([Advice("look"), RunCommand("list", "helps")], "wrong; look; `playaid list` helps"),
    ],
)  # fmt: skip
def test_the_command_line_words_each_mend(mends, words):
    assert Message("wrong", *mends) == words


@pytest.mark.parametrize("column", ["Cost", "Cost, in gold", "Range: long", "# of", "{x}", "*"])
def test_the_yaml_of_a_mend_reads_as_the_change(column):
    typed = str(SetKey(("columns", column), "copies")).split("`")[1]
    assert parse_yaml(typed, "pack.yaml", Problems()) == {"columns": {column: "copies"}}


def test_mends_survive_another_exception_more_words_and_another_process():
    mend = UseName("sqad", "squad")
    carried = str(ValueError(Message("no such aid", mend, key="make")))
    error = fault(Place("pack.yaml", 3, 9), carried)
    error = pickle.loads(pickle.dumps(PlayaidError(error.problems[0].framed("foes: ", " (here)"))))
    [problem] = error.problems
    assert (problem.key, problem.mends) == ("make", (mend,))
    assert str(problem) == "pack.yaml:3:9: foes: no such aid; did you mean `squad`? (here)"


def test_text_with_backticks_is_set_off_by_more_of_them():
    assert shown("Ka`ar") == "`` Ka`ar ``"
