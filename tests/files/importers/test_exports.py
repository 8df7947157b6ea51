"""Foundry VTT roll tables and Datasworn oracles."""

import json

import pytest
import yaml

from playaid.files.importers import import_file
from tests import tools
from tests.files.importers.odds import messages, odds, write


def table(*results, name="Finds", formula="1d2", **more):
    rows = [{"weight": 1, "range": [n, n], **result} for n, result in enumerate(results, 1)]
    return {"name": name, "formula": formula, "results": rows, **more}


COINS = table({"text": "Gold"}, {"text": "Tin"}, name="Old Coins", _id="c01")
POINTERS = [
    {"type": 1, "text": "Coins", "collection": "RollTable", "resultId": "c01"},
    {"type": "pack", "text": "Coins", "documentCollection": "world.loot", "documentId": "c01"},
    {"type": "document", "name": "Coins", "documentUuid": "Compendium.w.loot.RollTable.c01"},
    {"type": "text", "description": "<p>@UUID[RollTable.c01]{Coins}</p>"},
    {"type": 0, "text": "@RollTable[Old Coins]"},
]
FORMS = {
    "list.json": lambda tables: json.dumps(tables, indent="\t"),
    "pack.json": lambda tables: json.dumps({"type": "RollTable", "items": tables}),
    "pack.db": lambda tables: "".join(json.dumps(one) + "\n" for one in tables),
    "list.yml": yaml.safe_dump,
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("pointer", POINTERS)
def test_foundry_rows_roll_on_other_tables(tmp_path, form, pointer):
    text = FORMS[form]([table(pointer, {"text": "Dust 🎲"}), COINS])
    assert odds(write(tmp_path, form, text)) == {
        "finds": {"$(old-coins)": "1/2", "Dust 🎲": "1/2"},
        "old-coins": {"Gold": "1/2", "Tin": "1/2"},
    }


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"text": "[[2d6 + 1]] rats, [[/gmr 1d4 # mice]] mice"}, "$(2d6 + 1) rats, $(1d4) mice"),
        ({"text": "[[/r 2d6]]{2d6 rats}"}, "$(2d6) rats"),
        ({"text": "[[/r 1d6[fire]]] burns"}, "$(1d6) burns"),
        ({"text": "[[/r 1d6x]]{exploding} for $(d6)"}, "$(1d6!) exploding for $$(d6)"),
        ({"text": "<p>Salt&nbsp;&amp; <b>tar</b></p><p>x &lt; y</p>"}, "Salt & tar x < y"),
        ({"text": "A @UUID[Compendium.a.b.Item.x]{rope}"}, "A rope"),
        ({"type": "document", "name": "Rope", "documentUuid": "Item.x"}, "Rope"),
        ({"name": "Rope", "description": "<p>Frayed</p>"}, "Rope: Frayed"),
        ({"text": "[[1d6x5]] or [[1d6*5]] or [[4d6dl]]"}, "1d6x5 or $(1d6*5) or $(4d6kh3)"),
        ({"text": '<section class="secret"><section>a</section>b</section>Box'}, "Box"),
        ({"text": '<section class="secret revealed">Box</section>'}, "Box"),
        ({"text": '<figure><mark title="a>b">Box</mark><style>p{}</style><!-- c -->'}, "Box"),
        ({"text": "A @UUID[Compendium.a.b.Item.a1B2c3D4e5F6g7H8]"}, "A (link)"),
        ({"text": "@Compendium[a.b.Rope], &Reference[prone]"}, "Rope, prone"),
        ({"type": 2, "text": "Oak", "collection": "inn.tables-and-chairs", "resultId": "x"}, "Oak"),
        ({"text": "Roll twice"}, "$(finds) and $(finds)"),
    ],
)
def test_foundry_text(tmp_path, result, expected):
    path = write(tmp_path, "t.json", json.dumps(table(result, formula="1d1")))
    assert odds(path) == {"finds": {expected: "1"}}


def test_foundry_draws_all_the_results_of_one_range(tmp_path):
    data = table({"text": "A"}, {"text": "B"}, {"text": "C", "range": [1, 1]})
    assert odds(write(tmp_path, "t.json", json.dumps(data))) == {
        "finds": {"A and C": "1/2", "B": "1/2"}
    }


@pytest.mark.parametrize(
    ("formula", "ranges", "expected", "note"),
    [
        ("1d6", [[1, 4], [3, 6]], {"A": "1/3", "A and B": "1/3", "B": "1/3"}, "together"),
        ("1d6", [[1, 2], [4, 6]], {"A": "2/5", "B": "3/5"}, "no result for 3 on 1d6"),
        # 2 to 4 come up in 6 throws of 36, and 7 to 8 in 11.
        ("2d6", [[2, 4], [7, 8]], {"A": "6/17", "B": "11/17"}, "is rolled again"),
        ("1d4", [[0, 1], [2, 9], [10, 12]], {"A": "1/4", "B": "3/4"}, "skipped `C`"),
    ],
)
def test_foundry_ranges_that_overlap_or_miss(tmp_path, formula, ranges, expected, note):
    results = [{"text": text, "range": ends} for text, ends in zip("ABC", ranges, strict=False)]
    path = write(tmp_path, "t.json", json.dumps(table(*results, formula=formula)))
    assert odds(path) == {"finds": expected}
    assert note in import_file(path).notes[-1]


@pytest.mark.parametrize("formula", ["1d6x5", "3d6xkh2", "1d6xo>4"])
def test_explosions_that_are_not_ours_are_refused(tmp_path, formula):
    data = table({"text": "A", "range": [1, 60]}, formula=formula)
    (message,) = messages(write(tmp_path, "t.json", json.dumps(data)))
    assert "is not dice that playaid knows" in message


@pytest.mark.parametrize(
    ("formula", "top", "chance"),
    [
        ("1d6x", 7, "1/6"),
        ("1d6x6", 13, "1/36"),
        ("1d6xo", 12, "1/36"),
        ("2d6cs>4", 2, "1/9"),
        ("2d6cs6", 2, "1/36"),
        ("1d6r1", 6, "7/36"),
        ("1d6rr<3", 6, "1/4"),
        ("2dF", 2, "1/9"),
    ],
)
def test_a_foundry_formula_keeps_foundrys_meaning(tmp_path, formula, top, chance):
    rows = {"text": "Low", "range": [-9, top - 1]}, {"text": "High", "range": [top, 999]}
    path = write(tmp_path, "t.json", json.dumps(table(*rows, formula=formula)))
    assert str(tools.odds("finds", "--tables", path)["result"]["High"]) == chance


def test_a_secret_section_is_named_and_not_written(tmp_path):
    data = table({"text": 'Box<section class="secret">A mimic</section>'}, formula="1d1")
    imported = import_file(write(tmp_path, "t.json", json.dumps(data)))
    assert "mimic" not in imported.yaml
    assert "skipped `A mimic`, which is a secret section" in imported.notes[-1]


def test_a_foundry_d66_has_66_sides(tmp_path):
    rows = [{"text": "A", "range": [1, 22]}, {"text": "B", "range": [23, 66]}]
    path = write(tmp_path, "t.json", json.dumps(table(*rows, formula="1d66")))
    assert odds(path) == {"finds": {"A": "1/3", "B": "2/3"}}


def test_foundry_weights_count_where_there_is_no_formula(tmp_path):
    data = table({"text": "A", "weight": 3}, {"text": "B"}, formula="")
    assert odds(write(tmp_path, "t.json", json.dumps(data))) == {"finds": {"A": "3/4", "B": "1/4"}}


def test_a_table_in_another_file_is_noted(tmp_path):
    path = write(tmp_path, "t.json", json.dumps(table(POINTERS[2], {"text": "B"})))
    assert "rolls on `coins`, which is not in this file" in import_file(path).notes[-1]


def test_foundry_mistakes_are_placed_in_the_export(tmp_path):
    text = """{"name": "T", "formula": "1d6", "results": [
      {"text": "A", "range": [1, 2]},
      {"text": "B"}]}"""
    assert messages(write(tmp_path, "t.json", text))[0].startswith("3: `B` has no range")


ORACLES = """
_id: marsh
datasworn_version: "0.1.0"
oracles:
  fen:
    name: Fen
    contents:
      sign:
        name: Signs
        rows:
          - &Row.0 {roll: {min: 1, max: 40}, text: "A **cold** [fire](move:marsh/camp)"}
          - roll: {min: 41, max: 60}
            text: "[Bird](oracle_rollable:marsh/fen/life/bird) + [Mood](oracle_rollable:marsh/x/y)"
            oracle_rolls:
              - oracle: oracle_rollable:marsh/fen/life/bird
              - oracle: oracle_rollable:marsh/x/y
          - roll: {min: 61, max: 90}
            text: Nest
            template: {text: "Nest of a {{text>oracle_rollable:marsh/fen/life/bird}}"}
          - roll: {min: 91, max: 100}
            text: Roll twice
            oracle_rolls: [{number_of_rolls: 2}]
          - {roll: null, text: Never rolled}
      older:
        name: Older form
        dice: 1d4
        column_labels: {text: Sign, text2: Meaning}
        rows:
          - {min: 1, max: 3, text: Smoke, text2: People}
          - {<<: [*Row.0], roll: {min: 4, max: 4}, text2: Gone}
    collections:
      life:
        name: Life
        contents:
          bird:
            name: Bird
            dice: 1d2
            rows: [{min: 1, max: 1, text: Heron}, {min: 2, max: 2, text: Snipe}]
"""


def test_datasworn_oracles(tmp_path):
    path = write(tmp_path, "marsh.yaml", ORACLES)
    assert odds(path) == {
        "sign": {
            "A cold fire": "2/5",
            "$(bird) + Mood": "1/5",
            "Nest of a $(bird)": "3/10",
            "$(2 different sign)": "1/10",
        },
        "older": {"Smoke | People": "3/4", "A cold fire | Gone": "1/4"},
        "bird": {"Heron": "1/2", "Snipe": "1/2"},
    }
    notes = "\n".join(import_file(path).notes)
    assert "`oracle_rollable:marsh/x/y`, which is no oracle of this file" in notes
    assert "skipped `Never rolled`" in notes


def test_a_published_datasworn_package(tmp_path):
    def oracle(name, *rows):
        return {"_id": f"oracle_rollable:fen/core/{name}", "name": name, "rows": list(rows)}

    def row(low, high, text, **more):
        return {"roll": {"min": low, "max": high}, "text": text, **more}

    elsewhere = [{"oracle": "oracle_rollable:other/core/bird"}]
    contents = {
        "bird": oracle("bird", row(1, 10, "Heron"), row(11, 50, "Snipe")),
        "sign": oracle("sign", row(1, 100, "Their bird", oracle_rolls=elsewhere)),
    }
    move = {"name": "Camp", "oracles": {"camp": {"rows": [row(1, 100, "Rain")]}}}
    package = {
        "_id": "fen",
        "datasworn_version": "0.1.0",
        "rules": {"stats": {}},
        "oracles": {"core": {"contents": contents}},
        "moves": {"travel": {"contents": {"camp": move}}},
    }
    assert odds(write(tmp_path, "fen.json", json.dumps(package))) == {
        "bird": {"Heron": "1/5", "Snipe": "4/5"},
        "sign": {"Their bird": "1"},
        "moves-travel-camp": {"Rain": "1"},
    }
