import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid.errors import PlayaidError
from playaid.files.read.lists.listings import read_listing
from playaid.positions import Place

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
LOOT = [["Item", "Cost", "Kind"], ["Rope, long", "1,5", "Tool"], ["Lämp", "30", ""]]
PLAIN = 'Item,Cost,Kind\n"Rope, long","1,5",Tool\nLämp,30\n'


def read(path, content=None, expected=("text", "copies")):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    listing = read_listing(path, Place("pack.yaml", 3, 5), expected)
    return [listing.header, *listing.rows]


def refusal(path, content=None):
    with pytest.raises(PlayaidError) as error:
        read(path, content)
    return str(error.value).replace(str(path), "")


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.encode("utf-16"),
        PLAIN.replace("\n", "\r\n").encode("cp1252"),
        "Item;Cost;Kind;\nRope, long;1,5;Tool;\n;;;\nLämp;30;;\n",
        "Item\t\tCost\tKind\nRope,\xa0long\t\t1,5\tTool\nLämp\t\t30\n",
        "sep=|\nItem|Cost|Kind\nRope, long|1,5|Tool\nLämp|30\n",
        ' Item , Cost, Kind\n "Rope, long" , "1,5", Tool \nLämp, 30,\n',
        "Loot\n\n" + PLAIN,
        "Loot,,\nAuthor,Ann,\n,,\n" + PLAIN,
        "```csv\n" + PLAIN + "```\n",
        PLAIN + 'Total,"31,5",\n',
        "# Loot\n\n| Item | Cost | Kind |\n|--|--|--|\n|**Rope**, long|1,5|Tool|\n|Lämp|30|\n",
    ],
)
def test_every_way_of_saving_gives_the_same_list(tmp_path, content):
    assert read(tmp_path / "loot.csv", content) == LOOT


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        ("Item\nRope, long\nLamp\nOil\n", [["Item"], ["Rope, long"], ["Lamp"], ["Oil"]]),
        ("Name\nDoe, Jo\nRoe, Al\nPoe, Ed\n", [["Name"], ["Doe, Jo"], ["Roe, Al"], ["Poe, Ed"]]),
        ("Our team\nName\nAnn\n", [["Name"], ["Ann"]]),
        ('Name,Age\n"Big" Joe,5\n6" gun,7', [["Name", "Age"], ['"Big" Joe', "5"], ['6" gun', "7"]]),
        ("Item,Kind\nBook,Text\nAxe,Tool", [["Item", "Kind"], ["Book", "Text"], ["Axe", "Tool"]]),
        ("Item,copies,Size\nAxe,2.0,2.0", [["Item", "copies", "Size"], ["Axe", "2.0", "2.0"]]),
        ("Item,Cost\nAxe,2\nTotal,7", [["Item", "Cost"], ["Axe", "2"], ["Total", "7"]]),
    ],
)
def test_no_cell_is_lost(tmp_path, content, rows):
    assert read(tmp_path / "t.csv", content) == rows


def test_an_apostrophe_that_guards_against_a_formula_is_not_text(tmp_path):
    rows = read(tmp_path / "t.csv", "Item,A,B,C,D\n'Tis,'=1+1,'+2,\"'-3, or so\",'@home\n")
    assert rows[1] == ["'Tis", "=1+1", "+2", "-3, or so", "@home"]


def test_cells_know_their_line_and_column(tmp_path):
    rows = read(tmp_path / "t.csv", 'T\n\nItem,Text\nA,"two\nlines"\nB\n')
    assert [[cell.place[1:] for cell in row] for row in rows[1:]] == [
        [(4, 1), (4, 2)],
        [(6, 1), (6, 2)],
    ]


@pytest.mark.parametrize(
    ("content", "start"),
    [
        ("", ":1:1: the file is empty"),
        ("Item,Cost\n", ":1:1: there are no rows"),
        ("Item,Cost\nRope, long,5\n", ":2:3: `5` is in column 3, which has no name"),
        ("Item,,Cost\nRope,x,5\n", ":2:2: `x` is in column 2, which has no name"),
        ("Item,Cost,cost\nRope,1,5\n", ":1:3: columns 2 and 3 are both called `cost`"),
        ('Item,Text\nA,"open\nB,"shut"\n', ":2:2: this cell opens a quote"),
        ("Foes\nDoe, Jo\nRoe, Al\n", ":1:1: `Foes` could be a title or the header"),
        ("Rope,5\nLamp,3\n", ":1:1: this row looks like data"),
        ("Item,Cost\nRope,#DIV/0!\n", ":2:2: this cell holds the spreadsheet error"),
        (b"PK\x03\x04 cut short", ":1:1: this is not a readable workbook"),
        pytest.param("a,b\n" * 100_001, ":100001:1: the file holds over 200,000", id="large"),
    ],
)
def test_faults_are_named_at_their_cell(tmp_path, content, start):
    assert refusal(tmp_path / "t.csv", content).startswith(start)


def test_a_missing_file_is_reported_where_it_was_named(tmp_path):
    assert refusal(tmp_path / "absent.csv").startswith("pack.yaml:3:5: cannot read")


def workbook(path, *sheets, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{number}")
        for row in rows:
            sheet.append(row)
    change(sheet)
    book.save(path)
    return path


def test_a_workbook_gives_its_cells_as_typed(tmp_path):
    def as_percent(sheet):
        sheet["E3"].number_format = "0%"

    rows = [[], [None, "Item", "N", "Kg", "Hit", "Rare"], [None, "Axe", 5.0, 0.1 + 0.2, 0.55, True]]
    found = read(workbook(tmp_path / "t.xlsx", [["Notes"]], rows, change=as_percent))
    assert found[1] == ["Axe", "5", "0.3", "55%", "true"]
    assert found[1][0].place[1:] == (3, 2)


def test_faults_in_a_workbook(tmp_path):
    def stray(sheet):
        sheet["ZZ100000"] = "x"

    path = tmp_path / "t.xlsx"
    assert "`S0` and `S1` could each be the list" in refusal(workbook(path, LOOT, LOOT))
    assert ":100000:702: the file holds over" in refusal(workbook(path, LOOT, change=stray))
    uncalculated = [["Item", "Cost"], ["Axe", "=1+1"]]
    assert ":2:2: this formula has no saved result" in refusal(workbook(path, uncalculated))


def open_document(path, rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="S">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def row_of(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def words(text):
    return (
        f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    )


def test_an_open_document_sheet(tmp_path):
    half = '<table:table-cell office:value-type="percentage" office:value="0.5"/>'
    padding = row_of('<table:table-cell table:number-columns-repeated="1024"/>', times=1_000_000)
    rows = row_of(words("Item"), words("Hit")) + row_of(words("Axe"), half, times=2) + padding
    found = read(open_document(tmp_path / "t.ods", rows))
    assert found == [["Item", "Hit"], ["Axe", "50%"], ["Axe", "50%"]]


def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused(tmp_path):
    path = tmp_path / "t.ods"
    assert "200,000 cells" in refusal(open_document(path, row_of(words("x"), times=300_000)))
    assert "unzips to over 20 MB" in refusal(open_document(path, " " * 20_000_000))


@seeded
@given(
    st.lists(
        st.tuples(*[st.text('ab ,;|"\n', max_size=6).map(lambda t: f"x{t}y")] * 2), min_size=1
    ),
    st.sampled_from(",;\t|"),
)
def test_what_a_csv_writer_wrote_reads_back(tmp_path_factory, rows, separator):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows([("Item", "Text"), *rows])
    found = read(tmp_path_factory.getbasetemp() / "written.csv", out.getvalue())
    assert found[1:] == list(map(list, rows))


@seeded
@given(st.text('ab1 ,;|-"#\t\n', max_size=40) | st.binary(max_size=40))
def test_anything_gives_a_list_or_a_placed_problem(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "anything.csv"
    try:
        header, *rows = read(path, content)
    except PlayaidError as error:
        assert all(problem.place.file == str(path) for problem in error.problems)
    else:
        assert all(len(row) == len(header) for row in rows)
