import openpyxl
import pytest

from generator.reading.problems import ProblemError
from tests.tools import rolled, write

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
    with pytest.raises(ProblemError, match=message):
        team(tmp_path, "a.csv")


def test_a_card_list_has_a_title_a_body_copies_and_figures(tmp_path):
    write(
        tmp_path / "loot.csv",
        "Item,Weight,Text,Copies,Code\nRope,2,Ten metres,2,007\nMap,,,-,\nX,,,0,",
    )
    cards = rolled(tmp_path, aids={"loot": {"make": "cards", "from": "loot.csv"}}).rolled["loot"]
    rope = {
        "title": "Rope",
        "text": "Ten metres",
        "image": "",
        "figures": {"Weight": "2", "Code": "007"},
    }
    assert cards["cards"] == [rope, rope, {"title": "Map", "text": "", "image": "", "figures": {}}]


def test_a_key_mistyped_in_one_row_is_reported_though_another_has_it_right(tmp_path):
    write(tmp_path / "a.yaml", "- {name: Ann, cuf: 5}\n- {name: Bo, cuff: 6}")
    with pytest.raises(ProblemError, match=r"a.yaml:2:14: unknown column `cuff`"):
        team(tmp_path, "a.yaml")
