"""Errata from records alone: the pages are never laid out."""

import json
import random

import pytest
from markdown_it import MarkdownIt

from playaid.export.interface import ExportRequest
from playaid.export.record import record
from playaid.services.building import BuildOptions, roll_pack
from playaid.services.diffs.errata import chart_changes
from playaid.services.loading import open_pack
from tests.tools import run, write, write_pack

COMBAT = "d6,1:1,2:1,3:1\n1,AE,AR,EX\n2,AR,EX,EX\n3,EX,DR,DR\n4,EX,DR,DR\n5,DR,DE,DE\n6,DE,DE,DE\n"
UNITS = (
    "Name,Name (de),Move,Text,Text (de)\nGuard,Garde,3,Holds.,Hält.\nGun,Kanone,2,Fires.,Feuert.\n"
)


def recorded(pack, out, languages=("",)):
    for language in languages:
        edition = open_pack(pack, language=language)
        made = roll_pack(edition, BuildOptions())
        request = ExportRequest("home", edition, made, "", [], False, out, None)
        stem = "test" + f"-{language}" * bool(language)
        write(out / f"{stem}.pdf", "")
        (out / f"{stem}.json").write_bytes(record(request, aids=made.rolled))
    return out


def report(folder, changed, old, new, languages=("",)):
    """The report after `old` is replaced with `new` in one of the folder's files."""
    before = recorded(folder / "test.pack.yaml", folder / "old", languages)
    text = (folder / changed).read_text(encoding="utf-8")
    assert old in text
    (folder / changed).write_text(text.replace(old, new), encoding="utf-8")
    result = run("diff", before, recorded(folder / "test.pack.yaml", folder / "new", languages))
    assert result.exit_code == 0, result.output
    return result.stdout


def errata(*arguments):
    lines = [line.strip() for line in report(*arguments).splitlines()]
    return [line[2:] for line in lines if line[:2] in ("- ", "> ") and not line.startswith("- **")]


def sheet(folder, *blocks, **keys):
    write_pack(folder, aids={"a": {"make": "sheet", "title": "Aid", "blocks": [*blocks]}}, **keys)


def test_a_cell_is_named_once_with_the_chance_that_follows(tmp_path):
    write(tmp_path / "combat.csv", COMBAT)
    chart = {"make": "sheet", "blocks": [{"table": "combat", "chances": {"Kill": ["DE"]}}]}
    write_pack(tmp_path, tables="combat.csv", aids={"a": chart, "b": chart})
    assert errata(tmp_path, "combat.csv", "4,EX,DR,DR", "4,EX,DR,DE", ("", "de")) == [
        "combat, 4, 3:1: DR -> DE",
        "combat (3:1: Kill): 33% -> 50% (also in b)",
    ]


TERRAIN = [["Ground", "Foot", "Horse"], ["Clear", "1", "1"], ["Woods", "2", "4"], ["Bog", "3", "-"]]


@pytest.mark.parametrize(
    ("new", "lines"),
    [
        (TERRAIN[:3], ["t: row Bog removed"]),
        ([*TERRAIN, ["Road", "½", "½"]], ["t: row Road added (Foot: ½; Horse: ½)"]),
        ([row[:2] for row in TERRAIN], ["t: column Horse removed"]),
        (
            [[*row, cell] for row, cell in zip(TERRAIN, ["Guns", "2", "5", ""], strict=True)],
            ["t: column Guns added (Clear: 2; Woods: 5)"],
        ),
        ([["Ground", "Foot", "Mounted"], *TERRAIN[1:]], ["t: column Horse -> Mounted"]),
        ([*TERRAIN[:3], ["Marsh", "3", "-"]], ["t, Ground: Bog -> Marsh"]),
        ([*TERRAIN[:3], ["Bog", "", "-"]], ["t, Bog, Foot: 3 -> (nothing)"]),
        ([[a, c, b] for a, b, c in TERRAIN], []),
        (
            [["Ground", "Foot", "Mounted"], *TERRAIN[1:3], ["Bog", "3", "6"]],
            ["t: column Horse -> Mounted", "t, Bog, Mounted: - -> 6"],
        ),
    ],
)
def test_rows_and_columns(new, lines):
    assert [each.line for each in chart_changes([("t", TERRAIN)], [("t", new)])] == lines


@pytest.mark.parametrize(
    ("heads", "first", "line"),
    [
        (["Weapon", "Range", "Hits"], "Bow", "t, Bow (Long), Hits: 1 -> 0"),
        (["", "", ""], "Bow", "t, Bow (Long), column 3: 1 -> 0"),
        (["", "Range", "Hits"], "[bow-arrow]", "t, Long, Hits: 1 -> 0"),
    ],
)
def test_rows_that_their_first_cells_do_not_tell_apart(heads, first, line):
    old = [heads, [first, "Short", "2"], [first, "Long", "1"]]
    new = [heads, [first, "Long", "0"], [first, "Short", "2"]]
    assert [each.line for each in chart_changes([("t", old)], [("t", new)])] == [line]


def test_a_row_whose_rolls_changed_is_named_by_its_result():
    old = [["d6", "Struck", "Hits"], ["1-3", "Hull", "1"], ["4-6", "Mast", "1"]]
    new = [old[0], ["1-4", "Hull", "1"], ["5-6", "Mast", "1"]]
    found = [each.line for each in chart_changes([("t", old)], [("t", new)])]
    assert found == ["t, Hull, d6: 1-3 -> 1-4", "t, Mast, d6: 4-6 -> 5-6"]


def test_a_chart_is_not_taken_for_a_table_that_changed_in_the_same_way(tmp_path):
    grid = {"heading": "Siege", "grid": [["Day", "Walls"], ["4", "DR"]], "heads": 1}
    write(tmp_path / "combat.csv", "d4,Foot,Horse\n1-3,AE,AE\n4,EX,DR\n")
    sheet(tmp_path, grid, tables="combat.csv")
    before = recorded(tmp_path / "test.pack.yaml", tmp_path / "old")
    for path in (tmp_path / "combat.csv", tmp_path / "test.pack.yaml"):
        write(path, path.read_text().replace("DR", "DE"))
    found = run("diff", before, recorded(tmp_path / "test.pack.yaml", tmp_path / "new")).stdout
    assert "- combat, 4, Horse: DR -> DE" in found and "- Siege, 4, Walls: DR -> DE" in found


def test_shuffling_rows_never_hides_a_cell_or_adds_one():
    dice = random.Random(1)
    for _ in range(200):
        old = [[f"r{n}", *dice.choices("abc", k=3)] for n in range(8)]
        new = [list(row) for row in dice.sample(old, 8)]
        column, was = (at := dice.randint(1, 3)), new[0][at]
        new[0][column] = "z"
        heads = ["", "1", "2", "3"]
        found = chart_changes([("t", [heads, *old])], [("t", [heads, *new])])
        assert [each.line for each in found] == [f"t, {new[0][0]}, {column}: {was} -> z"]


@pytest.mark.parametrize(
    ("rows", "old", "new", "lines"),
    [
        ("rows: [Ann, Bob, Cy]", "Ann, Bob, Cy", "Cy, Ann, Bob", []),
        ("rows: [Ann, Bob, Cy]", "Bob", "Rob", ["t, result: Bob -> Rob"]),
        ("weights: {Ann: 1, Bob: 2}", "Bob: 2", "Bob: 5", ["t, Bob, weight: 2 -> 5"]),
    ],
)
def test_a_table_that_no_page_prints(tmp_path, rows, old, new, lines):
    write(tmp_path / "t.yaml", f"tables: {{t: {{{rows}}}}}")
    sheet(tmp_path, {"text": "Hello"}, tables="t.yaml")
    assert errata(tmp_path, "t.yaml", old, new) == lines


def test_a_bestiary(tmp_path):
    write(tmp_path / "m.csv", "Name,HP,AC\nImp,4,12\nTroll,30,15\n")
    sheet(tmp_path, {"text": "Hello"}, bestiary="m.csv")
    assert errata(tmp_path, "m.csv", "30,15", "30,16") == ["the bestiary, Troll, AC: 15 -> 16"]


RULES = (
    "# Supply\nTrace six hexes. Reach a\n**road**. Never forage.\n\n|Unit|Range|\n|-|-|\n|Foot|6|\n"
)


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("**road**", "river", ['Supply: "Reach a road." -> "Reach a river."']),
        ("Never forage.", "Eat grass.", ['Supply: "Never forage." -> "Eat grass."']),
        (" Never forage.", "", ['Supply: removed "Never forage."']),
        ("Trace six hexes. Reach a\n**road**.", "Reach a road.\nTrace six hexes.", []),
        ("# Supply", "# Food", ["heading: Supply -> Food"]),
        ("Foot|6", "Foot|7", ["Supply, Foot, Range: 6 -> 7"]),
    ],
)
def test_rules_text(tmp_path, old, new, lines):
    write(tmp_path / "rules.md", RULES)
    sheet(tmp_path, {"markdown": "rules.md"})
    assert errata(tmp_path, "rules.md", old, new) == lines


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("1. Move.\n", "1. Bid.\n1. Move.\n", ["Turn, step 1: added Bid."]),
        ("Rally.", "Rest.", ["Turn, step 3: Rally. -> Rest."]),
        (
            "1. Move.\n1. Fire.\n1. Rally.",
            "1. Rally.\n1. Move.\n1. Fire.",
            ["Turn, Rally.: step 3 -> step 1"],
        ),
    ],
)
def test_the_order_of_numbered_steps_is_a_rule(tmp_path, old, new, lines):
    write(tmp_path / "rules.md", "# Turn\n1. Move.\n1. Fire.\n1. Rally.\n")
    sheet(tmp_path, {"markdown": "rules.md"})
    assert errata(tmp_path, "rules.md", old, new) == lines


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("Round down", "Round up", 'Turn: "Round down" -> "Round up"'),
        (":waves:", ":fire:", r'Turn, step 2: "Take \[waves\]" -> "Take \[fire\]"'),
        ("First", "Second", 'footer: "First edition" -> "Second edition"'),
    ],
)
def test_asides_icons_and_footers(tmp_path, old, new, line):
    turn = {"heading": "Turn", "icon": "flag", "aside": "Round down"}
    blocks = [turn | {"steps": ["Move", "Take :waves:"]}]
    write_pack(tmp_path, aids={"a": {"make": "sheet", "footer": "First edition", "blocks": blocks}})
    assert errata(tmp_path, "test.pack.yaml", old, new) == [line]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("Form square", "Form line", "Aid, flowchart step: Form square -> Form line"),
        ("THEN", "ask", "Aid, Form square, then: Fire -> Horse?"),
    ],
)
def test_a_flowchart(tmp_path, old, new, line):
    flow = {
        "ask": {"ask": "Horse?", "answers": {"Aye": "square", "Nay": "then"}},
        "square": {"do": "Form square", "then": "THEN"},
        "then": {"end": "Fire"},
    }
    sheet(tmp_path, {"flow": flow})
    assert errata(tmp_path, "test.pack.yaml", old, new) == [line]


def test_a_typed_chart_with_merged_heads(tmp_path):
    write(tmp_path / "g.csv", "Ground,Cost,<\n^,Foot,Horse\nWoods,2,4\n")
    sheet(tmp_path, {"heading": "Terrain", "grid": "g.csv"})
    assert errata(tmp_path, "g.csv", "2,4", "2,5") == ["Terrain, Woods, Cost / Horse: 4 -> 5"]


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("Garde,3", "Garde,4", ["Guard: Move 3 -> 4"]),
        ("Feuert.", "Schießt.", ["(de) Kanone: text Feuert. -> Schießt."]),
        ("Gun,Kanone,2,Fires.,Feuert.\n", "", ["Gun: removed"]),
        ("Move", "Speed", ["column Move -> Speed"]),
        (
            "Fires.,Feuert.",
            "Booms.,",
            [
                "Gun: text Fires. -> Booms.",
                "(de) Kanone: text Feuert. -> Booms. (not translated yet)",
            ],
        ),
        (
            "Fires.",
            "Booms.",
            [
                "Gun: text Fires. -> Booms.",
                '(de) Warning: the translation "Feuert." is out of date, as "Booms." has changed.',
            ],
        ),
    ],
)
def test_a_list_in_two_languages(tmp_path, old, new, lines):
    write(tmp_path / "u.csv", UNITS)
    write_pack(tmp_path, aids={"u": {"make": "cards", "from": "u.csv"}})
    assert errata(tmp_path, "u.csv", old, new, ("", "de")) == lines


def test_users_text_stays_text(tmp_path):
    typed = "[a](b) <img> `c` _d_ e_f ~~g~~ &amp; \\"
    write(tmp_path / "t.yaml", "tables: {t: {rows: [Old, Other]}}")
    sheet(tmp_path, {"heading": "1. First", "text": "Old"}, tables="t.yaml")
    found = report(tmp_path, "t.yaml", "Old", json.dumps(typed))
    found += report(tmp_path, "test.pack.yaml", "Old", "New")
    tokens = MarkdownIt("gfm-like", {"linkify": False}).parse(found)
    texts = [token.children for token in tokens if token.children]
    lines = [each[0].content for each in texts if len(each) == 1]
    assert f"t, result: Old -> {typed}" in lines and "1. First: Old -> New" in lines


def test_a_record_of_an_earlier_release_still_gives_its_cards(tmp_path):
    write(tmp_path / "u.csv", UNITS)
    pack = write_pack(tmp_path, aids={"u": {"make": "cards", "from": "u.csv"}})
    for path in recorded(pack, tmp_path / "old", ("", "de")).glob("*.json"):
        data = json.loads(path.read_bytes())
        earlier = {"aids": data["aids"], "odds": {}, "pages": {"u": [1, 1]}, "page_hashes": ["x"]}
        write(path, json.dumps(earlier))
    write(tmp_path / "u.csv", UNITS.replace("Garde,3", "Garde,4"))
    found = run("diff", tmp_path / "old", recorded(pack, tmp_path / "new", ("", "de"))).stdout
    assert [line for line in found.splitlines() if "->" in line] == ["  - Guard: Move 3 -> 4"]
    assert "earlier release" in found


def test_an_aid_with_a_new_id_still_has_its_errata(tmp_path):
    def aids(aid_id, cost, other):
        rows = [["Terrain", "Foot", "Horse"], ["Woods", "2", cost], ["Road", "1", "1"]]
        card = {"make": "sheet", "title": "Aid", "blocks": [{"grid": rows, "heads": 1}]}
        return {aid_id: card, other[:4]: {"make": "sheet", "blocks": [{"text": other}]}}

    pack = write_pack(tmp_path, aids=aids("card", "3", "Rain falls on all the land"))
    before = recorded(pack, tmp_path / "old")
    write_pack(tmp_path, aids=aids("chart", "4", "Guns may fire twice a turn"))
    said = run("diff", before, recorded(pack, tmp_path / "new")).stdout
    assert "renamed from card" in said and "Aid, Woods, Horse: 3 -> 4" in said
    assert "**Rain**: removed" in said and "**Guns**: added" in said


def test_a_row_is_named_without_its_icon(tmp_path):
    write(tmp_path / "t.csv", "Terrain,Foot,Horse\n:pine-tree: Woods,2,3\nRoad,1,1\n")
    sheet(tmp_path, {"grid": "t.csv"})
    assert errata(tmp_path, "t.csv", "2,3", "4,5") == [
        "Aid, Woods, Foot: 2 -> 4",
        "Aid, Woods, Horse: 3 -> 5",
    ]


@pytest.mark.parametrize("field", ["track", "clock"])
def test_a_designed_sheets_track_that_changes_its_length(tmp_path, field):
    def built(boxes):
        front = {"losses": {"field": field, "boxes": boxes, "box": [10, 10, 60, 40]}}
        pack = write_pack(tmp_path, aids={"a": {"make": "sheet", "title": "Army", "front": front}})
        return recorded(pack, tmp_path / str(boxes))

    assert 'Army, losses: "8 boxes" -> "6 boxes"' in run("diff", built(8), built(6)).stdout
