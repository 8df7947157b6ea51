import openpyxl
import pytest

from playaid.errors import PlayaidError
from playaid.services.loading import open_pack
from tests.files.read.tools import SAVED, opened, refusal
from tests.tools import rolled, words, write

EXPECTED = [("Ann Wójcik", 8, 71, 6), ("Bo", 4, 120, 0)]


def team(folder, source):
    aids = {"team": {"make": "record-sheet", "from": source}}
    characters = rolled(folder, game="recon", aids=aids).rolled["team"]["characters"]
    fields = ("name", "cuf", "agility", "firefights")
    return [tuple(row["character"][field] for field in fields) for row in characters]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "name,cuf,agility,firefights\nAnn Wójcik,8,71,6\nBo,4,120,\n"),
        ("a.csv", "Our team;;;\n;;;\nName;CUF;AGILITY;Fights\nAnn Wójcik;8;71;6\n\nBo;4;120;-\n"),
        (
            "a.tsv",
            "Notes\tCharacter\tCUF\tAgi\tFirefights\nx\tAnn Wójcik\t8.0\t71\t06\n\tBo\t4\t120\t0",
        ),
        (
            "a.yaml",
            "- {name: Ann Wójcik, cuf: 8, agility: 71, firefights: 6}\n- {Name: Bo, CUF: 4, agility: 120}",
        ),
        (
            "a.yaml",
            "team:\n- {name: Ann Wójcik, cuf: 8, agility: 71, fights: 6}\n- {name: Bo, cuf: 4, agility: 120}",
        ),
        (
            "a.yaml",
            "team:\n  Ann Wójcik: {cuf: 8, agility: 71, fights: 6}\n  Bo: {cuf: 4, agility: 120}",
        ),
        (
            "a.yaml",
            "title: Us\nteam:\n- {name: Ann Wójcik, cuf: 8, agility: 71, Fire fights: 6}\n"
            "- {name: Bo, cuf: 4, agility: 120}",
        ),
        ("a.yml", "Ann Wójcik: {cuf: 8, agility: 71, firefights: 6}\nBo: {cuf: 4, agility: 120}"),
    ],
)
def test_rosters_as_people_save_them(tmp_path, name, text):
    write(tmp_path / name, text)
    assert team(tmp_path, name) == EXPECTED


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Team"], ["Name", "CUF", "Agility", "Firefights"], EXPECTED[0], ["Bo", 4, 120]]:
        book.active.append(row)
    book.save(tmp_path / "team.xlsx")
    assert team(tmp_path, "team.xlsx") == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,cuf\nAnn,11\n", r"a.csv:2:\d+: `cuf` needs a whole number from 1 to 10, not `11`"),
        ("name,cuf\nAnn,7.5\n", "not `7.5`"),
        ("name,cfu\nAnn,7\n", "unknown column `cfu`; did you mean `cuf`"),
        ("name,Current CUF\nAnn,7\n", "did you mean `cuf`"),
        ("name,agilty\nAnn,7\n", "did you mean `agility`"),
        ("name,Fights so far\nAnn,7\n", "did you mean `firefights`"),
        ("name,Ann,Bo\ncuf,7,5\n", "a.csv:2:1: `cuf` is a header, so this list runs sideways"),
        ("name,cuf\n,7\n", r"a.csv:2:\d+: `name` is missing"),
        ("cuf,agility\n7,50\n", "no `name` column"),
    ],
)
def test_a_doubtful_roster_is_never_guessed_at(tmp_path, text, message):
    write(tmp_path / "a.csv", text)
    with pytest.raises(PlayaidError, match=message):
        team(tmp_path, "a.csv")


def test_a_card_list_has_a_title_a_body_copies_and_figures(tmp_path):
    write(
        tmp_path / "loot.csv",
        "Item,Weight,Text,Copies,Code\nRope,2,Ten metres,2,007\nMap,,,-,\nX,,,0,",
    )
    cards = rolled(tmp_path, aids={"loot": {"make": "cards", "from": "loot.csv"}}).rolled["loot"]
    plain = {"text": "", "image": "", "alt_text": "", "figures": {}}
    rope = {"title": "Rope", "text": "Ten metres", "figures": {"Weight": "2", "Code": "007"}}
    assert cards["cards"] == [plain | rope, plain | rope, plain | {"title": "Map"}]


def test_a_key_mistyped_in_one_row_is_reported_though_another_has_it_right(tmp_path):
    write(tmp_path / "a.yaml", "- {name: Ann, cuf: 5}\n- {name: Bo, cuff: 6}")
    with pytest.raises(PlayaidError, match=r"a.yaml:2:14: unknown column `cuff`"):
        team(tmp_path, "a.yaml")


def roster(folder, source, keys="", make="record-sheet", game="recon"):
    inputs, notes = opened(folder, source, keys, make, game)
    return inputs["roster"], notes


def test_unknown_columns_and_rolled_ratings_are_named(tmp_path):
    _, (unknown, blank) = roster(tmp_path, SAVED / "roster-other-headers.csv")
    assert unknown.startswith("passed over the columns `Cool`, `Dex`, `Notes` and `Rifle`")
    assert blank.endswith("rolled or set by the game: `cuf` and `agility` for `Ray`")


def test_a_pack_renames_a_rosters_columns(tmp_path):
    keys = "columns: {Cool: cuf, Dex: Agility, Rifle: weapon}, omit: Notes"
    (ray,), notes = roster(tmp_path, SAVED / "roster-other-headers.csv", keys)
    assert (ray["cuf"], ray["agility"], ray["weapon"], notes) == (2, 33, "M14", [])


@pytest.mark.parametrize(
    ("game", "make", "text", "blank"),
    [
        (
            "recon",
            "squad",
            "name,cuf,agility\nAnn,,50\nBo,5,-",
            "`cuf` for `Ann`; `agility` for `Bo`",
        ),
        ("t2k", "record-sheet", "name,obs\nAnn,0\nBo,", "`observation` for `Bo`"),
        (
            "corps",
            "record-sheet",
            "name,combat,hth,tactics\nAnn,3,3,3",
            "`esprit` and `stamina` for `Ann`",
        ),
        ("fimp", "squad", "unit,figures\nAlpha,4", "`quality` for `Alpha`"),
        (
            "rapid-fire",
            "squad",
            "name,size,markers\nAlpha,4,0",
            "`type` and `quality` for `Alpha`",
        ),
    ],
)
def test_each_games_blank_ratings_are_named_in_one_line(tmp_path, game, make, text, blank):
    write(tmp_path / "a.csv", text)
    assert roster(tmp_path, "a.csv", "", make, game)[1] == [
        f"left blank, and so rolled or set by the game: {blank}"
    ]


def test_text_stays_as_typed_and_a_null_stays_blank(tmp_path):
    write(tmp_path / "a.csv", "name,role,weapon,cuf,agility\n007,9.00,null,5.00,50%")
    (row,), _ = roster(tmp_path, "a.csv")
    assert [row[key] for key in ("name", "role", "weapon", "cuf", "agility")] == [
        "007",
        "9.00",
        "null",
        5,
        50,
    ]
    (row,), (note,) = roster(
        tmp_path, "[{name: Ann, weapon: null, cuf: 5, agility: 50, wounds: ~}]"
    )
    assert (row["weapon"], row["wounds"]) == (None, 0) and "`null` leaves a cell blank" in note


def test_each_list_of_an_aid_may_have_its_own_sheet(tmp_path):
    book = openpyxl.Workbook()
    sheets = {"Party": [["Name", "Obs"], ["Ann", 9]], "Pool": [["Truck", "Fuel"], ["Ural", 40]]}
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    keys = "sheet: party, vehicles: {file: a.xlsx, sheet: Pool, columns: {Truck: name}}"
    inputs, notes = opened(tmp_path, "a.xlsx", keys, "record-sheet", "t2k")
    assert (inputs["roster"][0]["name"], inputs["vehicles"][0]["name"], notes) == (
        "Ann",
        "Ural",
        [],
    )


@pytest.mark.parametrize(
    ("source", "keys", "make", "message"),
    [
        ("", "sheet: Crew", "record-sheet", "`sheet` has no rows to work on; add `from`"),
        ("a.csv", "columns: {Cool: calm}", "record-sheet", "the aid has no column `calm`"),
        ("a.csv", "sheet: Crew", "deck", "unknown key `sheet`"),
    ],
)
def test_a_key_that_could_do_nothing_is_refused(tmp_path, source, keys, make, message):
    write(tmp_path / "a.csv", "name,Cool\nAnn,5")
    assert message in refusal(tmp_path, source, keys, make, "recon")


OWN_GAME = """
    game: {title: Own}
    aids:
      party:
        inputs:
          columns: 1-3
          from: {as: people, columns: {name: text, class: text, pass: number}}
        parts:
          - for: row in people
            title: $(row.name) $(row['class']) $(row['pass'] + columns)
"""


def test_keywords_name_columns_and_a_games_own_input_keeps_its_name(tmp_path):
    write(tmp_path / "own/game.yaml", OWN_GAME)
    write(tmp_path / "a.csv", "Name,Class,Pass,Age\nAnn,Thief,4,30")
    aid = {"make": "party", "from": "a.csv", "columns": 2, "omit": "Age"}
    assert "Ann Thief 6" in words(rolled(tmp_path, game="own", aids={"a": aid}).document.aids[0])
    assert open_pack(tmp_path / "test.pack.yaml").notes == []


def test_a_short_header_that_only_rhymes_with_a_column_is_passed_over(tmp_path):
    (tmp_path / "team.csv").write_text("Name,CUF,Lead\nRay,5,yes\n")
    made = rolled(tmp_path, game="recon", aids={"a": {"make": "record-sheet", "from": "team.csv"}})
    assert made.rolled["a"]["roster"][0]["dead"] is False
