"""Card lists as people keep them: every cell is used or named, and the file beats a guess."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.errors import PlayaidError
from tests.files.read.tools import SAVED, cards, refusal
from tests.tools import printed, write


def typed(folder, text, keys="", name="a.csv"):
    return cards(folder, write(folder / name, text).name, keys)


def titles(found):
    return [card[0] for card in found[0]]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("one-column.csv", ["Place", "Secret", "Item", "Rival", "Debt"]),
        ("qty.csv", ["Reed Boat"] * 3 + ["Toll Gate"] * 2),
        ("title-column.csv", ["Pack Mule", "Post Horse"]),
        ("units-row.csv", ["Tin Lantern", "Salt Pouch"]),
        ("list-values.yaml", ["Marsh Lurker", "Slate Golem"]),
    ],
)
def test_saved_lists(tmp_path, name, expected):
    assert titles(cards(tmp_path, SAVED / name)) == expected


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("stray-comma.csv", ":4:2: `+1` is in column 2, which has no name"),
        ("blank-then-comma.csv", ":4:3: `lightly` is in column 3, which has no name"),
        ("no-header-cards.csv", ":1:1: this row looks like data; add a header"),
        ("sheets.xlsx", "`Tools` and `Pests` could each be the list; to choose one, write `sheet:"),
    ],
)
def test_saved_lists_with_a_fault(tmp_path, name, message):
    assert message in refusal(tmp_path, SAVED / name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Loot\nSword,+1\nAxe\nLamp\n", ":2:2: `+1` is in column 2"),
        ("Loot\nAxe\nLamp\nSword,+1\n", ":4:2: `+1` is in column 2"),
        ("Loot\nAxe\n\nSword,+1\nLamp\nOil\n", ":4:2: `+1` is in column 2"),
        ("title\nSword,+1\nAxe,+2\n", ":2:2: `+1` is in column 2"),
        ("Spell,Effect\nFire,Burns\nCount,Drains,blood\nHeal,Mends\n", ":3:3: `blood`"),
        ("Goblin,7,15\nOrc,15,13\n", "looks like data"),
        ("Rope,Item,0.5\nLamp,Tool,2\n", "looks like data"),
        ("Axe,1d8,$4\nBow,1d6,$25\n", "looks like data"),
        ("Imp,Fey\nHound,Beast\nSprite,Fey\n", "looks like data"),
        ("Rake,Gather two leaves.\nHoe,Plant one seed.\n", "looks like data"),
        ("Who do you owe?\nWhat did you lose?\nWhere is home?\n", "looks like data"),
        ("Name,Qty\nAxe,-1\n", ":2:2: `Qty` needs a whole number from 0"),
    ],
)
def test_no_row_is_lost_to_a_wrong_header(tmp_path, text, message):
    assert message in refusal(tmp_path, write(tmp_path / "a.csv", text).name)


@pytest.mark.parametrize(
    "header", ["Bow,1,2,3", "Bow,10,25,50", "Bow,10 m,20 m,50 m", "Bow,d6,2d6,Wt. in lbs."]
)
def test_numbers_may_head_columns(tmp_path, header):
    assert titles(typed(tmp_path, f"{header}\nShort,4,5,6\nLong,3,4,5\n")) == ["Short", "Long"]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Loot\nAuthor,Ann\n\nItem,Cost,Kg\nAxe,2,1\nOil,3,1", "`Loot`, `Author` and `Ann`, above"),
        ("My deck,v2,Ann\nName,Cost,Kg\nAxe,2,1\nOil,3,1", "`My deck`, `v2` and `Ann`, above"),
        ("Item,Cost,Kg\n,(gp),(kg)\nAxe,2,1\nOil,3,1", "`(gp)` and `(kg)`, a row of units"),
        ("Item,Cost,Kg\n,$,-\nAxe,2,1\nOil,3,1", "`$` and `-`, a row of units"),
        ("Item,Cost\nUnits,gp\nAxe,2\nOil,3", "`Units` and `gp`, a row of units"),
        ("Item,Cost\nAxe,$2\nOil,$3\nTotal,$5", "`Total` and `$5`, a row that adds up"),
        ("Item,Cost\nAxe,2\nItem,Cost\nOil,3", "the header, which comes again on line 3"),
        (",Item,Cost\n0,Axe,2\n1,Oil,3", "the row numbers in column 1"),
        ("Item,Qty\nAxe,1\nMap,0\nOil,", "`Map`, with a count of 0"),
        ("Item,Page\nAxe,https://example.org/axe\nOil,", "the column `Page`, of web addresses"),
        ("Item,Quantity\nAxe,1\nOil,2 pints", "`Quantity` prints as a figure, as `2 pints` is no"),
        ("Item,Num\nAxe,4\nOil,2", "if it counts copies, write `columns: {Num: copies}`"),
        ("Item,Count,Qty\nAxe,4,1\nOil,2,1", "`Qty` counts the copies; to count by another"),
        ("Name,Title\nAxe,Sir\nOil,Dame", "to choose another, write `columns: {Title: title}`"),
        ("Rope\nAxe\nOil", "`Rope` is read as the header of one column"),
        ("# A\n|Item|Kg|\n|-|-|\n|Axe|1|\n|Oil|1|\n\n# B\n|Key|\n|-|\n|x|", "the table `B`"),
    ],
)
def test_what_is_passed_over_or_assumed_is_said(tmp_path, text, note):
    found = typed(tmp_path, text)
    assert titles(found) == ["Axe", "Oil"]
    assert len(found[1]) == 1 and note in found[1][0]


def test_a_guessed_encoding_is_shown_by_a_word(tmp_path):
    text = "Name,Text\nAxe,Alt – schwer\nÖlkrug,Für die Lampe größer\n"
    (tmp_path / "a.csv").write_bytes(text.encode("cp1252"))
    (note,) = cards(tmp_path, "a.csv")[1]
    assert "not Unicode" in note and "`Ölkrug`" in note


LOOT = "Kind,Thing,Cost,Lore,N\nTool,Axe,2,Chops.,2\n"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("columns: [Thing, N, cost]", [("Axe", "", [("N", "2"), ("Cost", "2")])]),
        ("columns: [Thing, Lore: text, N: copies]", [("Axe", "Chops.", [])] * 2),
        (
            "columns: {thing: title, Cost: Price}, omit: [Lore, N]",
            [("Axe", "", [("Kind", "Tool"), ("Price", "2")])],
        ),
        ("omit: [Kind, Cost, Lore]", [("Axe", "", [("N", "2")])]),
    ],
)
def test_a_pack_picks_renames_and_omits(tmp_path, keys, expected):
    found, _ = typed(tmp_path, LOOT, keys)
    assert [(title, text, list(figures.items())) for title, text, figures in found] == expected


def test_columns_that_are_not_picked_are_named_unless_omitted(tmp_path):
    notes = typed(tmp_path, LOOT, "columns: [Thing, Cost], omit: Lore")[1]
    assert notes == ["passed over the columns `Kind` and `N`, which `columns` does not list"]


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("Name,Alias\nAnn,Fox", "columns: {Alias: title}", ("Fox", "", {"Name": "Ann"})),
        ("Title,Who\nSir,Bo", "columns: {Who: title}", ("Bo", "", {"Title": "Sir"})),
        ("Name,Qty\nArrows,20", "columns: {Qty: Amount}", ("Arrows", "", {"Amount": "20"})),
        ("Name,copies,Qty\nArrows,1,20", "", ("Arrows", "", {"Qty": "20"})),
        ("ID,Card name\n7,Axe", "", ("Axe", "", {"ID": "7"})),
        ("Bow,7,15\nLong,4,5", "columns: [Bow, 7, 15]", ("Long", "", {"7": "4", "15": "5"})),
        ("Loot\nThing\nAxe", "columns: Thing", ("Axe", "", {})),
        ("Name,Sum\nAxe,#REF!", "omit: Sum", ("Axe", "", {})),
        ("Name,Web\nAxe,www.a.org", "columns: [Name, Web]", ("Axe", "", {"Web": "www.a.org"})),
        ("Name,class,pass\nAxe,9.00,null", "", ("Axe", "", {"class": "9.00", "pass": "null"})),
    ],
)
def test_what_is_said_beats_a_guess(tmp_path, text, keys, expected):
    assert typed(tmp_path, text, keys)[0] == [expected]


@pytest.mark.parametrize(
    ("source", "keys", "message"),
    [
        ("a.csv", "sheet: Loot", "`sheet` picks a workbook's sheet, and a.csv has none"),
        ("[Axe]", "sheet: Loot", "these rows are typed in the pack"),
        ("a.csv", "columns: [Thing, Cots]", "no column called `Cots`; did you mean `Cost`?"),
        ("a.csv", "omit: Colour", "no column called `Colour`"),
        ("a.csv", "columns: [Thing], omit: [thing]", "named twice"),
        ("a.csv", "columns: {Cost: N}", "two columns would be called `N`"),
        ("a.csv", "columns: {Cost: }", "to leave it out, use `omit`"),
        ("a.csv", "omit: [Kind, Thing, Cost, Lore, N]", "leaves out every column"),
        ("a.csv", "colums: [Thing]", "did you mean `columns`?"),
    ],
)
def test_a_key_that_could_do_nothing_is_refused(tmp_path, source, keys, message):
    write(tmp_path / "a.csv", LOOT)
    assert message in refusal(tmp_path, source, keys)


def test_null_is_a_word_in_yaml_and_nothing_in_json(tmp_path):
    rows = '[{"name": "Axe", "magic": null, "copies": null, "image": null}]'
    assert typed(tmp_path, rows, name="a.yaml")[0] == [("Axe", "", {"magic": "null"})]
    assert typed(tmp_path, rows, name="a.json")[0] == [("Axe", "", {})]
    assert titles(cards(tmp_path, "[null, ~, true]")) == ["null", "~", "true"]


@pytest.mark.parametrize(
    ("text", "keys", "note"),
    [
        ('{"count": 2, "results": [{"name": "Axe"}, {"name": "Oil"}]}', "", "`count`, beside"),
        ('{"_meta": {"v": 1}, "item": [{"name": "Axe"}, {"name": "Oil"}]}', "", "`_meta`, beside"),
        ('{"foes": [{"name": "Imp"}], "loot": ["Axe", "Oil"]}', "sheet: loot", "`foes`, beside"),
        ('{"axe": {"name": "Axe"}, "oil": {"name": "Oil"}}', "", "the column `key`"),
        ('{"name": "Axe", "a": "\\ud83e\\ude93"}\n{"name": "Oil", "id": "oil"}', "", "`id`"),
    ],
)
def test_json_as_programs_export_it(tmp_path, text, keys, note):
    found = typed(tmp_path, text, keys, name="a.json")
    assert titles(found) == ["Axe", "Oil"] and note in found[1][0]


def beast(name, bonus):
    def link(kind, word):
        return {"index": word.lower(), "name": word, "url": f"/api/{kind}/{word.lower()}"}

    bite = {"name": "Bite", "desc": f"+{bonus} to hit, for 1d6 + 2 cold harm.", "to_hit": bonus}
    howl = {"name": "Howl", "desc": "All who hear it flee.", "usage": {"type": "daily", "times": 2}}
    return {
        "index": name.lower().replace(" ", "-"),
        "name": name,
        "armour": [{"type": "hide", "value": 14}],
        "hit_points": 31,
        "size": "Large",
        "speed": {"walk": "30 ft.", "swim": "20 ft."},
        **{"might": 17, "grace": 9, "wits": 4, "weakness": None, "immune": []},
        "skills": [{"value": 5, "skill": link("skills", "Tracking")}],
        "lore": "<p><strong>Shy.</strong> It hides &amp; waits.</p><p>It hates bells.</p>",
        "actions": [bite | {"harm": [{"kind": link("harms", "Cold"), "dice": "1d6+2"}]}, howl],
        "image": "/api/images/beast.png",
    }


def test_a_bestiary_prints_a_card_for_each_beast_with_no_further_keys(tmp_path):
    write(tmp_path / "b.json", json.dumps([beast(f"Fen Hound {n}", n) for n in (3, 4, 5)]))
    aids = {"b": {"make": "cards", "from": "b.json"}}
    (page,), _ = printed(tmp_path, aids=aids, print={"cover": False})
    for words in [
        "Armour 14 (hide)",
        "Might 17 · Grace 9 · Wits 4",
        "walk 30 ft.",
        "Skills Tracking 5",
        "Shy. It hides & waits. It hates bells.",
        "Howl (usage: daily, times 2). All who hear it flee.",
    ]:
        assert page.count(words) == 3, words
    assert "ACTIONS Bite. +4 to hit, for 1d6 + 2 cold harm." in page
    assert not any(junk in page for junk in ["api", "fen-hound", "<p>", "_", "null", "Continued"])
    notes = " ".join(cards(tmp_path, "b.json")[1])
    assert all(f"`{name}`" in notes for name in ["index", "image", "url", "to_hit", "harm"])


def test_an_inner_field_prints_unless_the_text_repeats_it(tmp_path):
    text = "- {name: Imp, moves: [{name: Sting, text: Lasts 2 turns., cost: 2, harm: 1d4}]}"
    moves = "Sting (cost 2, harm 1d4). Lasts 2 turns."
    assert typed(tmp_path, text, name="a.yaml") == ([("Imp", "", {"moves": moves})], [])


def test_a_wide_list_keeps_to_one_card(tmp_path):
    numbers = {f"N{letter}": str(n) for n, letter in enumerate("ABCDEFGHIJKL", 41)}
    row = {"Name": "Imp"} | numbers | {f"Trait {n}": f"rather odd {n}" for n in range(10)}
    write(tmp_path / "a.csv", ",".join(row) + "\n" + ",".join(row.values()))
    aids = {"a": {"make": "cards", "from": "a.csv"}}
    (page,), _ = printed(tmp_path, aids=aids, print={"cover": False})
    assert all(cell in page for cell in row.values()) and "Continued" not in page


_ABOVE = st.lists(st.sampled_from(["empty", "one", "two", "full"]), max_size=3)
_BELOW = st.lists(
    st.sampled_from(["full", "full", "full", "numbers", "one", "empty", "units", "total", "over"]),
    min_size=1,
    max_size=6,
)
_HEADER = st.lists(
    st.sampled_from(["Name", "Title", "Item", "Text", "Quantity", "Kind", "Cost"]),
    min_size=1,
    max_size=4,
    unique=True,
)


def _row(kind, number, width):
    """Each word is unique, so that it can be traced."""
    words = [f"w{'abcdefghijk'[number]}{letter}w" for letter in "abcde"]
    return {
        "empty": [],
        "one": words[:1],
        "two": words[:2],
        "full": words[:width],
        "over": words[: width + 1],
        "numbers": [words[0], *["2"] * (width - 1)],
        "units": ["", *(f"({word})" for word in words[1:width])],
        "total": ["Total", *["4"] * (width - 1)],
    }[kind]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(_ABOVE, _HEADER, _BELOW)
def test_every_cell_is_used_or_named(tmp_path_factory, above, header, below):
    rows = [_row(kind, n, len(header)) for n, kind in enumerate([*above, *below])]
    rows.insert(len(above), header)
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    path = write(tmp_path_factory.getbasetemp() / "any.csv", out.getvalue())
    try:
        said = json.dumps(cards(path.parent, path.name))
    except PlayaidError as error:
        assert all(problem.place.file == str(path) for problem in error.problems)
        return
    unsaid = [[cell for cell in row if cell not in said and not cell.isdigit()] for row in rows]
    # Only the row that was taken for the header may hold words that do not print.
    partly = [n for n, cells in enumerate(unsaid) if cells]
    assert len(partly) <= 1 and all(n <= len(above) for n in partly)


_KEYS = st.sampled_from(
    ["name", "title", "desc", "text", "value", "type", "qty", "image", "id", "a_b"]
)
_NESTED = st.recursive(
    st.sampled_from(
        [None, True, 0, 2, "", " ", "x", "/a/b", "<p></p>", "It bites, and it does not let go."]
    ),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=4),
    max_leaves=10,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(st.dictionaries(_KEYS, _NESTED, max_size=4), max_size=3) | _NESTED)
def test_any_json_gives_cards_of_plain_text_or_a_problem(tmp_path_factory, data):
    path = write(tmp_path_factory.getbasetemp() / "any.json", json.dumps(data))
    try:
        found, _ = cards(path.parent, path.name)
    except PlayaidError as error:
        assert all(problem.place.file for problem in error.problems)
        return
    assert all(isinstance(cell, str) for *head, rest in found for cell in [*head, *rest.values()])
