"""Which files are lists, and how the less usual kinds of list are read."""

import json

import openpyxl
import pytest

from playaid.files.read.text.text_files import read_text
from playaid.model.text.inline import spans
from playaid.model.text.markup import on_page
from tests.files.read.tools import SAVED, cards, opened, refusal
from tests.tools import printed, write

WRAPPED = (
    "The Fen\n\nNobody crosses the fen after dark, and those who have tried it are\n"
    "seldom seen again in the villages that stand along its northern edge\nor anywhere else.\n"
)
PARAGRAPHS = "The Fen\n\nIt is wet. Nobody goes there.\n\nLights move at night. Do not follow.\n"
ONE_ROW = "## Mill\n\nIt creaks.\n\nIt leaks.\n\n| Sacks | Rats |\n|-|-|\n| 6 | 17 |\n"


def read(folder, name, text, keys=""):
    return cards(folder, write(folder / name, text).name, keys)


def titles(found):
    return [card[0] for card in found[0]]


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("a.csv", (SAVED / "md-bestiary.md").read_text(), "a Markdown document with no table"),
        ("a.md", ONE_ROW, "a Markdown document whose tables"),
        ("a.ros", (SAVED / "battlescribe.ros").read_text(), "XML or HTML"),
        ("a.csv", "<!DOCTYPE html>\n<title>Sign in</title>\nName\n</html>", "XML or HTML"),
        ("a.html", "<ul>\n<li>Axe</li>\n<li>Oil</li>\n</ul>", "XML or HTML"),
        ("a.txt", "import os\nfor name in os.listdir():\n    print(name)\n", "code"),
        ("a.js", "const imp = {\n  hits: 9,\n};\nroll(imp);\n", "code"),
        ("a.txt", "Name: Imp\nHits: 9\n\nName: Elf\nHits: 4\n", "an outline or a set"),
        ("a.txt", "animal\n  pig\n  cow\nmood\n  sulky\n", "an outline or a set"),
        ("a.txt", WRAPPED, "running text"),
        ("a.txt", PARAGRAPHS, "running text"),
        ("a.txt", '"Halt, ' + "said the guard at the gate " * 9 + "\nThe end", "running text"),
        ("a.yaml", PARAGRAPHS, "running text"),
        ("a.txt", "!import-table --Cargo\n!import-table-item --Cargo --Salt\n", "code"),
        ("a.toml", "# One\n[a]\n# Two\n[b]\n", "a .toml file"),
        ("a.log", "started\nstopped\n", "a .log file"),
        ("a.pdf", "%PDF-1.7\n", "a PDF"),
    ],
)
def test_a_file_that_is_no_list_is_refused_once(tmp_path, name, text, kind):
    (message,) = refusal(tmp_path, write(tmp_path / name, text).name).splitlines()
    assert f"this is {kind}" in message and "lists are read from CSV, workbooks" in message


@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a.md", "a"])
@pytest.mark.parametrize(
    "entries",
    [
        ["Axe", "Oil", "Rope"],
        ["Who do you owe?", "What did you lose? Why?", "Where is home?"],
        ["The miller lies. Ask his wife.", "A barge is late. Nobody knows why."],
        ["Fog: move one less", "Toll: pay a coin", "Fair: trade freely"],
        ["a rusty key that opens no door in this house or in any other", "an old boot"],
        ["Rope, long", "Lamp", "Oil", "#1 fan", "<none>"],
    ],
)
def test_a_list_of_one_column_is_read(tmp_path, name, entries):
    assert titles(read(tmp_path, name, "\n".join(["Finds", *entries]))) == entries


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "# Finds\n\n- Axe\n- Oil\n"),
        ("a.txt", "Finds\n\nAxe\n\nOil\n"),
        ("a.txt", "```\nFinds\nAxe\nOil\n```\n"),
        ("a.export", "Name\nAxe\nOil\n"),
        ("a.export", "Find;Kg\nAxe;1\nOil;2\n"),
        ("a.csv", 'Find,Rules\nAxe,"Chop.\n## Twice\n- a"\nOil,\n'),
        ("a.md", "# Finds\n\nSome words.\n\nMore.\n\n|Find|Kg|\n|-|-|\n|Axe|1|\n|Oil|2|\n"),
    ],
)
def test_a_list_is_known_by_its_content(tmp_path, name, text):
    assert titles(read(tmp_path, name, text)) == ["Axe", "Oil"]


BY_COLUMN = json.loads((SAVED / "column-json.json").read_text())


@pytest.mark.parametrize(
    "data",
    [
        BY_COLUMN,
        {"events": BY_COLUMN},
        {header: dict(enumerate(cells)) for header, cells in BY_COLUMN.items()},
        {"Event" if header == "Name" else header: cells for header, cells in BY_COLUMN.items()},
    ],
)
def test_json_with_a_list_for_each_column(tmp_path, data):
    found, notes = read(tmp_path, "a.json", json.dumps(data))
    fog, toll, fair = ("Fog", "Move one less."), ("Toll", "Pay a coin."), ("Fair", "Trade freely.")
    assert [card[:2] for card in found] == [fog, fog, toll, fair, fair, fair] and notes == []


def test_columns_are_told_from_separate_lists_and_from_one_row(tmp_path):
    assert titles(cards(tmp_path, "{Name: [Fog, null]}")) == ["Fog", "null"]
    assert titles(read(tmp_path, "a.yaml", "{name: Imp, tags: [a, b]}")) == ["Imp"]
    write(tmp_path / "a.yaml", "{foes: [Imp, Orc], loot: [Axe, Oil]}")
    assert "could each be the list" in refusal(tmp_path, "a.yaml")
    assert titles(cards(tmp_path, "a.yaml", "columns: [foes, loot]")) == ["Imp", "Orc"]
    write(tmp_path / "a.yaml", "{Name: [Imp, Orc], Qty: [2]}")
    assert "`Qty` has 1 value, and `Name` has 2" in refusal(tmp_path, "a.yaml")


@pytest.mark.parametrize("header", ["@count", "@Copies", "Qty.", "_quantity"])
def test_a_count_may_have_a_sign_in_its_header(tmp_path, header):
    text = (SAVED / "count-header.csv").read_text().replace("@count", header)
    found, notes = read(tmp_path, "a.csv", text)
    assert [(card[0], card[2]) for card in found] == [("Lookout", {})] * 3 + [("Smuggler", {})] * 2
    assert notes == []


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ((SAVED / "numbers-first.csv").read_text(), "", ["OLD TOWN", "CANAL"]),
        ("Level,School,Spell\n1,Fire,Spark\n2,Fire,Blaze", "", ["Spark", "Blaze"]),
        ("Cost,Art,Find\n$4,a.png,Axe\n1/2,b.png,Oil", "", ["Axe", "Oil"]),
        ("Rank,Suit\n2,Cups\nKing,Cups", "", ["2", "King"]),
        ("Value,Points\n1,5\n2,3", "", ["1", "2"]),
        ("Level,Spell\n1,Spark\n2,Blaze", "columns: {Level: title}", ["1", "2"]),
        ("Level,Spell\n1,Spark\n2,Blaze", "columns: [Level, Spell]", ["1", "2"]),
        ("Level,Spell\n1,Spark\n2,Blaze", "edit: {1: {Level: high}}", ["Spark", "Blaze"]),
    ],
)
def test_numbers_are_not_the_title_while_there_are_names(tmp_path, text, keys, expected):
    found = read(tmp_path, "a.csv", text, keys)
    assert (titles(found), found[1]) == (expected, [])


def test_a_pack_names_the_columns_of_a_file_with_no_header(tmp_path):
    keys = "header: [Name, Type, Home, Level], omit: Home"
    found, notes = cards(tmp_path, SAVED / "no-header-cards.csv", keys)
    assert found[0] == ("Bog Imp", "", {"Type": "Fey", "Level": "1/2"})
    assert (len(found), notes) == (3, [])
    names = read(tmp_path, "a.txt", "Doe, Jo\nRoe, Al", "header: Name")
    assert titles(names) == ["Doe, Jo", "Roe, Al"]
    write(tmp_path / "a.csv", "Ann,5\nBo,7")
    inputs, _ = opened(tmp_path, "{file: a.csv, header: [name, cuf]}", "", "squad", "recon")
    assert [(row["name"], row["cuf"]) for row in inputs["roster"]] == [("Ann", 5), ("Bo", 7)]


@pytest.mark.parametrize(
    ("source", "keys", "message"),
    [
        ("a.csv", "header: [Name]", "`header` has 1 name, and the file has 2 columns"),
        ("a.csv", "header: [A, B, C]", "`header` has 3 names, and the file has 2 columns"),
        ("a.csv", "header: [A, a]", "are both called `a`"),
        ("a.csv", "header: [find, kg]", "this file has one; remove `header`"),
        ("[Axe]", "header: [Name]", "typed in the pack; remove `header`"),
        (SAVED / "column-json.json", "header: [Name]", "names its own; remove `header`"),
    ],
)
def test_a_header_that_does_not_fit_is_refused(tmp_path, source, keys, message):
    write(tmp_path / "a.csv", "Find,Kg\nAxe,1")
    assert message in refusal(tmp_path, source, keys)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("<b>Act</b>: look.<br>Keep <i>one</i>.", "[Act]: look.\nKeep /one/."),
        ("<STRONG>a <em>b</em></STRONG><br />\nc", "[a ][/b/]\nc"),
        ('<span class="x">Salt</span> &amp; pepper&#33;', "Salt & pepper!"),
        ("Pick:<ul><li>a</li><li>b</li></ul>", "Pick:\n• a\n• b"),
        ("<ol><li>a</li><li>b</li></ol>", "1. a\n2. b"),
        ("Greet <name> if a<b & R&D; <b>open", "Greet <name> if a<b & R&D; <b>open"),
        ("&lt;b&gt;x&lt;/b&gt;&#2;", "<b>x</b>"),
    ],
)
def test_html_in_a_cards_cell_takes_effect(tmp_path, cell, expected):
    def shown(span):
        text = f"/{span.text}/" if span.italic else span.text
        return f"[{text}]" if span.bold else text

    ((_, text, _),), _ = read(tmp_path, "a.json", json.dumps([{"name": "A", "text": cell}]))
    assert (text, "".join(map(shown, spans(on_page(text))))) == (cell, expected)


def test_html_takes_effect_in_saved_lists_but_not_in_yaml(tmp_path):
    book = openpyxl.Workbook()
    for row in ["Name", "Text"], ["A", "a<br>b"]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    write(tmp_path / "a.csv", "Name,Text\nA,a<br>b")
    typed = "[{name: A, text: a<br>b}]"
    write(tmp_path / "a.yaml", typed)
    expected = {"a.xlsx": "a\nb", "a.csv": "a\nb", "a.yaml": "a<br>b", typed: "a<br>b"}
    assert {source: on_page(cards(tmp_path, source)[0][0][1]) for source in expected} == expected


@pytest.mark.parametrize("markup", [True, False])
def test_html_tags_print_only_without_markup(tmp_path, markup):
    aids = {"a": {"make": "cards", "from": str(SAVED / "inline-html.json")}}
    (page,), _ = printed(tmp_path, aids=aids, markup=markup, print={"cover": False})
    assert ("Action: look at two cards. Keep one." if markup else "<b>Action</b>") in page


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "d4,Loot\n1,Gold ×10\n2,Gold ×100\n3,½ ration\n4,Nothing\n"),
        ("cp1252", "Item,Weight\nRope,1½\nOil,¼\nAxe,¾ × 2\n"),
        ("cp1252", "Name,Text\nAxe,It’s “sharp” ×2\n"),
        ("cp1251", "Имя,Текст\nМеч,Острый клинок\nЩит,Крепкий\n"),
        ("cp1251", "Name,CUF\nИван,5\nПётр,4\n"),
        ("cp1250", "Nazwa,Tekst\nŁuk,Zadaje obrażenia\nMiecz,Ciężki i długi\n"),
        ("cp1250", "Název,Text\nMeč,Těžká zbraň\n"),
        ("cp1253", "Όνομα,Κείμενο\nΣπαθί,Κοφτερό\n"),
        ("cp1254", "Ad,Metin\nKılıç,Ağır ve keskin\n"),
        ("cp932", "名前,説明\n剣,とても鋭い武器です\n"),
    ],
)
def test_a_file_saved_on_windows_reads_as_typed(tmp_path, encoding, text):
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a.csv") == text
