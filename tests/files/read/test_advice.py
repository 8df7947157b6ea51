"""Following what a reader's message says mends the problem, and one cause gives one message."""

import re

import openpyxl
import pytest
import yaml

from playaid.errors import PlayaidError
from playaid.services.loading import open_pack
from tests.files.read.tools import cards, opened, refusal
from tests.tools import write

RECON = {"make": "record-sheet", "game": "recon"}


def said(folder, source, keys="", **aid):
    """Return the problems of a pack with this list or, if there are none, its notes."""
    try:
        return opened(folder, source, keys, **aid)[1]
    except PlayaidError as error:
        return [problem.message for problem in error.problems]


def offered(message):
    """Return the YAML that a message offers."""
    return re.search(r"(?:write|as in) `([^`]+: [^`]+)`", message)[1]


def table(heading, entry):
    return f"# {heading}\n|Name|Kg|\n|-|-|\n|{entry}|1|\n\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Item,Num\nAxe,2", [("Axe", "", {})] * 2),
        ("Item,# of copies\nAxe,2", [("Axe", "", {})] * 2),
        ("Item,@count,Qty\nAxe,2,1", [("Axe", "", {"Qty": "1"})] * 2),
        ("Item,copies\nAxe,a\nOil,b", [("Axe", "", {"Amount": "a"}), ("Oil", "", {"Amount": "b"})]),
        ("Name,Title\nAnn,Dame", [("Dame", "", {"Name": "Ann"})]),
        ("Name,Back\nTank,3", [("Tank", "", {"Rear": "3"})]),
        ("Name,Kg,Web\nAxe,1,www.a.org", [("Axe", "", {"Kg": "1", "Web": "www.a.org"})]),
        ("Name,image\nAxe,www.a.org/a.png", [("Axe", "", {"Link": "www.a.org/a.png"})]),
        ("1. Axe\n2. Oil", [("1. Axe", "", {}), ("2. Oil", "", {})]),
        ("Imp,7\nOrc,9", [("Imp", "", {"Column 2": "7"}), ("Orc", "", {"Column 2": "9"})]),
        ("Who is it?\nWhy is it so?", [("Who is it?", "", {}), ("Why is it so?", "", {})]),
        (table("Loot: rare, old", "Axe") + table("Foes", "Imp"), [("Axe", "", {"Kg": "1"})]),
    ],
)
def test_the_yaml_that_is_offered_for_cards_works_as_it_stands(tmp_path, text, expected):
    write(tmp_path / "a.csv", text)
    (message,) = said(tmp_path, "a.csv")
    found, notes = cards(tmp_path, "a.csv", offered(message))
    assert found == expected and all("passed over the table" in note for note in notes)


def test_advice_names_a_renamed_column_by_its_own_header(tmp_path):
    write(tmp_path / "a.csv", "Item,Size\nAxe,big\nOil,small")
    (message,) = said(tmp_path, "a.csv", "columns: {Size: copies}")
    assert cards(tmp_path, "a.csv", offered(message))[0][0] == ("Axe", "", {"Amount": "big"})


def test_tables_under_one_heading_can_each_be_chosen(tmp_path):
    write(tmp_path / "a.md", table("Loot", "Axe") + table("Loot", "Oil"))
    assert "`Loot` and `line 7` could each be the list" in refusal(tmp_path, "a.md")
    assert cards(tmp_path, "a.md", "sheet: line 7")[0][0][0] == "Oil"


def test_a_second_list_gets_its_sheet_as_advised(tmp_path):
    write(tmp_path / "a.md", table("Ours", "Ural") + table("Theirs", "BTR"))
    aid = {"make": "record-sheet", "game": "t2k"}
    (message,) = said(tmp_path, "[Ann]", "vehicles: a.md", **aid)
    assert "if it is not under `from`, give its name as `file`, with `sheet` beside it" in message
    inputs, _ = opened(tmp_path, "[Ann]", f"vehicles: {{file: a.md, {offered(message)}}}", **aid)
    assert inputs["vehicles"][0]["name"] == "Ural"


def test_a_roster_is_offered_only_an_unknown_column_as_its_names(tmp_path):
    write(tmp_path / "a.csv", "cuf,Soldat\n7,Ann")
    (message,) = said(tmp_path, "a.csv", **RECON)
    (row,) = opened(tmp_path, "a.csv", offered(message), **RECON)[0]["roster"]
    assert (row["name"], row["cuf"]) == ("Ann", 7)
    write(tmp_path / "a.csv", "cuf,agility\n7,50")
    assert said(tmp_path, "a.csv", **RECON)[0].endswith("; add it")


PROSE = "It is wet. Nobody goes.\n\nLights move. Do not follow."


@pytest.mark.parametrize(
    ("before", "advice", "after", "keys", "expected"),
    [
        ("Rope\nAxe", "put `Name` above it", "Name\nRope\nAxe", "", ["Rope", "Axe"]),
        ("Loot\nThing\nAxe", "list that under `columns`", None, "columns: Thing", ["Axe"]),
        ("Bow,7\nLong,4", "list its names under `columns`", None, "columns: [Bow, 7]", ["Long"]),
        ("Imp,7\nOrc,9", "add a header", "Foe,Hits\nImp,7\nOrc,9", "", ["Imp", "Orc"]),
        ("Foes\nFoe, Kg\nImp, 1", "an empty line below", "Foes\n\nFoe, Kg\nImp, 1", "", ["Imp"]),
        ("Foes\nA, Jo\nB, Al", "quotes round", 'Foes\n"A, Jo"\n"B, Al"', "", ["A, Jo", "B, Al"]),
        ("Item,Kg\nA, b,1", "if a comma split", 'Item,Kg\n"A, b",1', "", ["A, b"]),
        ("Item;Kg\nA; b;1", "if a semicolon split", 'Item;Kg\n"A; b";1', "", ["A; b"]),
        ("Item,\nAxe,1", "name the column", "Item,Kg\nAxe,1", "", ["Axe"]),
        ("Item,Kg,kg\nAxe,1,2", "rename one", "Item,Kg,Lb\nAxe,1,2", "", ["Axe"]),
        ('Item,Kg\n"6,1', "double any quote", 'Item,Kg\n"6"" gun",1', "", ['6" gun']),
        ("Item,Kg", "add one for each entry", "Item,Kg\nAxe,1", "", ["Axe"]),
        ("", "write a header, and a row", "Item\nAxe", "", ["Axe"]),
        ("Item,Qty\nAxe,two", "use whole numbers", "Item,Qty\nAxe,2", "", ["Axe", "Axe"]),
        (PROSE, "put `Name` on a line above", f"Name\n{PROSE}", "", PROSE.split("\n\n")),
    ],
)
def test_advice_on_a_text_file_works(tmp_path, before, advice, after, keys, expected):
    write(tmp_path / "a.txt", before)
    (message,) = said(tmp_path, "a.txt")
    assert advice in message
    write(tmp_path / "a.txt", after or before)
    assert [card[0] for card in cards(tmp_path, "a.txt", keys)[0]] == expected


@pytest.mark.parametrize(
    ("text", "ending"), [('[{"name": "Axe"}]', ".json"), ("- name: Axe\n  kg: 1", ".yaml")]
)
def test_a_misnamed_file_is_read_once_it_is_renamed(tmp_path, text, ending):
    assert f"name in `{ending}`" in refusal(tmp_path, write(tmp_path / "a.txt", text).name)
    assert cards(tmp_path, write(tmp_path / f"a{ending}", text).name)[0][0][0] == "Axe"


@pytest.mark.parametrize(
    "title", ["Fog: thick", "!Fog", "*Fog", "Room #3", "[Fog", "Axe (old, bent)", '"Fog" rolls']
)
def test_quotes_mend_yaml_where_they_are_advised(tmp_path, title):
    row = "- {{name: {}}}" if "(" in title else "- name: {}"
    assert "quotes" in refusal(tmp_path, write(tmp_path / "a.yaml", row.format(title)).name)
    write(tmp_path / "a.yaml", row.format(f"'{title}'"))
    assert cards(tmp_path, "a.yaml")[0][0][0] == title


@pytest.mark.parametrize(
    ("text", "keys", "advice", "mended"),
    [
        ("name,cfu\nAnn,7", "", "If not, list it under `omit`", "omit: cfu"),
        ("name,Cool\nAnn,7", "", "`columns: {Old: new}`", "columns: {Cool: cuf}"),
        ("name,cuf\nAnn,hi\nBo,lo", "", "something else, list it under `omit`", "omit: cuf"),
        ("name,cuf,X\nAnn,1,2", "columns: {X: cuf}", "or omit one", "columns: {X: cuf}, omit: cuf"),
        ("name\nAnn", "sheet: A", "remove it", ""),
        ("name\nAnn", "header: name", "remove `header`", ""),
        ("name\nAnn", "pictures: {Ann: a.png}", "remove it", ""),
    ],
)
def test_advice_on_a_rosters_keys_works(tmp_path, text, keys, advice, mended):
    write(tmp_path / "a.csv", text)
    assert advice in said(tmp_path, "a.csv", keys, **RECON)[0]
    assert all(note.startswith("left blank") for note in said(tmp_path, "a.csv", mended, **RECON))


def pack(aid, more=""):
    return f"{more}\naids:\n  a: {{{aid}}}\n"


def boxes(front):
    return pack(f"make: cards, from: [Axe], front: {{{front}}}")


HELLO = "make: sheet, blocks: [text: Hello]"
THEMED = pack(HELLO, "print: {theme: look}")
GERMAN = pack(HELLO, "language: de")
NAME = "text: $(title), box: [5, 5, 40, 10]"
P = "t.pack.yaml"


@pytest.mark.parametrize(
    ("files", "advice", "changes"),
    [
        ({P: pack("make: sheet")}, "`- text: Hello`", {P: pack(HELLO)}),
        ({P: boxes("a: {text: $(title)}")}, "`box: [5, 5, 40, 10]`", {P: boxes(f"a: {{{NAME}}}")}),
        (
            {P: boxes("a: {box: full, colour: red}")},
            "write `fill`",
            {P: boxes("a: {box: full, fill: red}")},
        ),
        ({P: pack(HELLO, "language: qqq")}, "de or pt-BR", {P: pack(HELLO, "language: pt-BR")}),
        (
            {P: GERMAN, "translations/de.yaml": "- Hello"},
            "`Rain: Regen`",
            {"translations/de.yaml": "Hello: Hallo"},
        ),
        ({P: pack(HELLO, "game: own"), "own/a.txt": ""}, "add one", {"own/game.yaml": ""}),
        ({P: THEMED, "look/a.txt": ""}, "add a theme.yaml", {"look/theme.yaml": ""}),
        (
            {P: THEMED, "look/theme.yaml": "colours:\n  accent: #1f4e5f"},
            'such as "#1f4e5f"',
            {"look/theme.yaml": 'colours:\n  accent: "#1f4e5f"'},
        ),
        ({P: THEMED, "look/css/a.css": ""}, "@import it", {"look/b.css": '@import "css/a.css";'}),
        (
            {P: pack(HELLO, "tables: a.yaml"), "a.yaml": "tables: {t: {extend: true, rows: [a]}}"},
            "or remove it",
            {"a.yaml": "tables: {t: {rows: [a]}}"},
        ),
    ],
)
def test_advice_on_a_packs_other_files_works(tmp_path, files, advice, changes):
    for name, text in files.items():
        write(tmp_path / name, text)
    with pytest.raises(PlayaidError, match=re.escape(advice)):
        open_pack(tmp_path / P)
    for name, text in changes.items():
        write(tmp_path / name, text)
    assert open_pack(tmp_path / P).requested_aids


def test_the_aid_that_is_offered_to_an_empty_pack_works(tmp_path):
    with pytest.raises(PlayaidError, match="has no aids") as error:
        open_pack(write(tmp_path / P, "aids: {}"))
    assert open_pack(write(tmp_path / P, offered(str(error.value)))).requested_aids


@pytest.mark.parametrize(
    ("header", "row", "keys", "aid"),
    [
        ("name,Size", "N{},big", "columns: {Size: copies}", {}),
        ("name,cuf", "N{},high", "", RECON),
        ("name,cuf,role", ",5,R{}", "", RECON),
        ("name,Kg", "N{},#REF!", "", {}),
        ("name,Kg", "N{},1,2", "", {}),
    ],
)
def test_a_column_that_is_wrong_throughout_gives_one_message(tmp_path, header, row, keys, aid):
    write(tmp_path / "a.csv", "\n".join([header, *map(row.format, range(999))]))
    (message,) = said(tmp_path, "a.csv", keys, **aid)
    assert "(and 998 more like it, on lines 3, 4, 5," in message


def test_the_same_goes_for_typed_rows_and_for_formulas_with_no_result(tmp_path):
    rows = yaml.safe_dump([{"name": f"N{n}", "cuff": 5} for n in range(9)], default_flow_style=True)
    assert len(said(tmp_path, " ".join(rows.split()), **RECON)) == 1
    book = openpyxl.Workbook()
    for row in [["Item", "A", "B"], *[["Axe", "=1+1", "=2+2"]] * 9]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert len(said(tmp_path, "a.xlsx")) == 1


def test_a_few_slips_are_each_named(tmp_path):
    write(tmp_path / "a.csv", "name,cuf,agility\nAnn,x,50\nBo,y,z\nCy,5,50")
    assert len(said(tmp_path, "a.csv", **RECON)) == 3
