"""Tables from named lists, Perchance and Word, and treasure tables that test each row alone."""

from fractions import Fraction

import pytest

from playaid.files.importers import import_file
from playaid.model.values import Record
from playaid.rules.rule_engine import RuleEngine
from playaid.services.loading import open_game
from tests.files.importers.odds import FILES, messages, odds, write
from tests.files.read.tools import SAVED

TREASURE = (FILES / "kinds/independent-chances.csv").read_text()


def test_tracery():
    found = odds(FILES / "kinds/json-lists.json")
    assert found["origin"] == {"$(who) wants $(what)": "1"}
    assert (len(found), found["what"]["salt"]) == (3, "1/2")


def test_perchance(tmp_path):
    found = odds(FILES / "kinds/perchance.txt")
    assert found["output"] == {"A $(mood) $(trade)": "1"}
    assert (len(found), found["mood"]["sulky"], found["trade"]["cooper"]) == (3, "3/4", "1/3")
    text = "output\n  {3-8} {red|blue} eels ^0.5 // rare\n  \\[none\\]\n"
    assert odds(write(tmp_path, "t.txt", text))["output"] == {
        "$(1d6+2) $(output-red-or-blue) eels": "1/3",
        "[none]": "2/3",
    }


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("t.json", '{"a": ["#bb#"],\n"bbb": ["x"]}', "1: no list called `bb`; did you mean `bbb`?"),
        ("t.json", '{"a": ["[hero:#b#]x"], "b": ["x"]}', "1: this row has a Tracery action"),
        ("t.txt", "output\n  [a = b.selectOne]\n", "2: this row has Perchance's script"),
        ("t.txt", "output\n  beast\n    wolf\n", "3: this is a list or a property within"),
    ],
)
def test_what_cannot_be_followed_is_refused(tmp_path, name, text, expected):
    (message,) = messages(write(tmp_path, name, text))
    assert message.startswith(expected)


def test_word():
    (table,) = odds(SAVED / "docx.docx").values()
    assert table == {"Eels": "1/2", "Ribbons": "1/3", "Forged relics": "1/6"}


def test_both_pieces_of_advice_test_each_row_alone(tmp_path):
    path = write(tmp_path, "loot.csv", TREASURE)
    (message,) = messages(path)
    assert "`roll: each`" in message and "`--roll each`" in message
    imported = import_file(path, "each").yaml
    assert import_file(write(tmp_path, "loot.csv", f"roll: each\n{TREASURE}")).yaml == imported
    engine = RuleEngine(open_game(None, [write(tmp_path, "loot.yaml", imported)]), Record())
    found = {row["result"]: chance for row, chance in engine.odds("loot")}
    assert found["Nothing"] == Fraction(6 * 3 * 9, 1000)
    assert (len(found), found["Candles, A ring"]) == (8, Fraction(4 * 3 * 1, 1000))
