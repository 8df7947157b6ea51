"""Saving changes only what was changed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.files.write.rewriting import read, rewrite
from playaid.workbench.editing.pack_draft import with_value

PACK = """\
# Friday's game
title:   'Night   raid'     # working title
about: >-
  Folded by
  its author.
seed: 07
options:
  # pace: slow

aids:
  # The ambush
  ford: &ford
    make: squad
    size: 7  # two short
    # villain: true

  # The reserve
  hill:
    <<: *ford
    label: No
  loot: { make: cards,  back: 1:30, label: 1e3 }
  team:
    make: record-sheet
    from:
    - name: Ann  # ours
      cuf: 08
    - {name: Bob}
# The end
"""


def saved(address, value, text=PACK):
    return rewrite(text, with_value(read(text), address, value))


@pytest.mark.parametrize(
    ("address", "value", "before", "after"),
    [
        (["title"], "Dawn: part 2", "title:   'Night   raid'", 'title: "Dawn: part 2"'),
        (["about"], "One\n\n# Two", ">-\n  Folded by\n  its author.", "|-\n  One\n\n  # Two"),
        (["seed"], None, "seed: 07\n", ""),
        (["options", "pace"], "fast", "options:\n", "options:\n  pace: fast\n"),
        (["aids", "hill", "size"], "3", "label: No\n", "label: No\n    size: 3\n"),
        (["aids", "hill", "reroll"], {"7": "1"}, "No\n", "No\n    reroll: {7: 1}\n"),
        (["aids", "loot", "title"], "a, b", "1e3 }", '1e3, title: "a, b" }'),
        (["aids", "loot", "back"], None, "back: 1:30, ", ""),
        (["aids", "team", "from", 0, "name"], "Zoë", "Ann", "Zoë"),
        (["aids", "team", "from", 2, "name"], "Cy", "Bob}\n", "Bob}\n    - {name: Cy}\n"),
        (["aids", "team", "from", 0], None, "    - name: Ann  # ours\n      cuf: 08\n", ""),
        (["aids", "new"], {"make": "deck"}, "Bob}\n", "Bob}\n\n  new:\n    make: deck\n"),
        (["aids", "hill"], None, "  # The reserve\n  hill:\n    <<: *ford\n    label: No\n", ""),
    ],
)
def test_nothing_else_changes(address, value, before, after):
    assert saved(address, value) == PACK.replace(before, after)


def test_an_aid_moves_with_its_comments():
    text = "aids:\n  # A\n  a:\n    make: x\n    # size: 1\n\n  # B\n  b: {make: y}  # beside\n"
    aids = read(text)["aids"]
    assert saved(["aids"], dict(reversed(aids.items())), text) == (
        "aids:\n  # B\n  b: {make: y}  # beside\n\n  # A\n  a:\n    make: x\n    # size: 1\n"
    )


def test_a_cleared_value_leaves_its_comment():
    assert "    make: squad\n    # two short\n" in saved(["aids", "ford", "size"], None)


def test_an_aid_that_borrows_from_another_does_not_change_with_it():
    text = saved(["aids", "ford", "reroll"], "1")
    assert "<<: *ford" in text
    assert [aid.get("reroll") for aid in read(text)["aids"].values()] == ["1", None, None, None]


def test_removing_an_anchor_keeps_what_borrowed_from_it():
    aids = read(saved(["aids", "ford"], None))["aids"]
    assert aids["hill"] == {"make": "squad", "size": "7", "label": "No"}


AWKWARD = [
    "07",
    "No",
    "~",
    "null",
    "1:30",
    "a #1",
    "- x",
    "(a",
    "*b",
    "!c",
    "'",
    "x\n  y",
    "é: [",
    "+1",
]
ADDRESSES = [
    ["title"],
    ["about"],
    ["options", "pace"],
    ["print", "paper"],
    ["aids", "ford"],
    ["aids", "ford", "size"],
    ["aids", "hill", "size"],
    ["aids", "hill", "units", 0],
    ["aids", "loot", "label"],
    ["aids", "loot", "from", 0, "title"],
    ["aids", "team", "from", 0, "name"],
    ["aids", "team", "from", 1],
]
VALUES = st.none() | st.sampled_from(AWKWARD) | st.text("ab :#,{}[]\"'\\\n-?%é", min_size=1)


def without_blanks(data):
    if isinstance(data, dict):
        return {key: without_blanks(value) for key, value in data.items() if value is not None}
    return list(map(without_blanks, data)) if isinstance(data, list) else data


@settings(max_examples=80)
@given(st.lists(st.tuples(st.sampled_from(ADDRESSES), VALUES), min_size=1, max_size=4))
def test_any_changes_read_back(changes):
    text = PACK
    for address, value in changes:
        wanted = with_value(read(text), address, value)
        text = rewrite(text, wanted)
        assert without_blanks(read(text)) == without_blanks(wanted)
    for comment in ("# Friday's game", "# working title", "# pace: slow", "# The end"):
        assert comment in text
