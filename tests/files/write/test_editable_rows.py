from playaid.files.read.lists.selection import Selection
from playaid.files.write.editable_rows import EditableRows, ListUse
from playaid.model.inputs import Input
from playaid.positions import NOWHERE

COLUMNS = {
    "name": Input.model_construct(type="text"),
    "nerve": Input.model_construct(type="number", also=["cool"]),
}


def rows_with(**selection):
    return EditableRows([ListUse(COLUMNS, Selection(**selection))])


def test_a_csv_file_comes_back_as_it_was_but_for_the_change(tmp_path):
    (path := tmp_path / "team.csv").write_bytes(b"Who;Cool;Pay\r\nRay;40;=B2*2\r\n")
    rows = rows_with(renamed={"Who": "name"})
    rows.read_file(path, NOWHERE)
    assert [rows.headers_for(column, rows.rows[0]) for column in COLUMNS] == [["Who"], ["Cool"]]
    rows.rows[0]["Cool"] = "41"
    assert rows.as_csv() == b"Who;Cool;Pay\r\nRay;41;=B2*2\r\n"


def test_typed_rows_that_spell_a_header_differently_share_one_column():
    rows = rows_with()
    rows.read_typed([{"name": "Ray", "cool": "4"}, {"Name": "Ola", "Nerve": "9"}], NOWHERE)
    assert rows.as_csv().decode("utf-8-sig") == "name,cool\nRay,4\nOla,9\n"


def test_an_omitted_column_is_kept_apart_from_one_that_is_read():
    rows = rows_with(omitted=("cool",))
    rows.read_typed([{"name": "Ray", "cool": "4"}, {"name": "Ola", "nerve": "9"}], NOWHERE)
    assert rows.headers_for("nerve", ["cool", "nerve"]) == ["nerve", "cool"]
    assert rows.as_csv().decode("utf-8-sig") == "name,cool,nerve\nRay,4,\nOla,,9\n"
