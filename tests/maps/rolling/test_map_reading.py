"""Maps as people type them and as spreadsheets save them."""

import textwrap

import openpyxl
import pytest

from playaid.errors import PlayaidError, Problems
from playaid.files.read.map_files import with_ground_read
from playaid.maps.model.grid import MapGrid
from playaid.maps.rolling.reading import read_map
from playaid.maps.rolling.records import map_record, spec_of
from playaid.positions import NOWHERE
from tests.maps.maps_for_tests import courses, land_of, no_game, terrains
from tests.tools import rolled

EXPECTED = [["woods", "open", "hills"], ["open", "swamp", "water"], ["town", "open", "woods"]]


def typed(lines):
    return "ground: |2\n" + textwrap.indent(lines, "  ")


@pytest.mark.parametrize(
    "lines",
    [
        "w . h\n. s ~\nt . w",
        "w.h\n.s~\nt.w",
        "W . H\n.S~\n\nT  .  w  ",
        "woods open hills\nClear Marsh lake\ntown - Forest",
        "wood, , hill\n, swamp, water\ntown, open, woods",
        "| w | . | h |\n| . | s | ~ |\n| t | . | w |",
        "   01 02 03\n01 w  .  h\n02 .  s  ~\n03 t  .  w",
        "  A B C\n1 w . h\n2 . s ~\n3 t . w",
        "  123\n1 w.h\n2 .s~\n3 t.w",
        "1: w . h\n2: . s ~\n3: t . w",
    ],
)
def test_typed_ground(lines):
    land = land_of(typed(lines))
    assert (terrains(land), land.grid) == (EXPECTED, MapGrid("hexes", 3, 3, "even-columns"))


@pytest.mark.parametrize(
    ("lines", "shifted"),
    [("w . h\n . s ~\nt . w", "even-rows"), (" w . h\n. s ~\n t . w", "odd-rows")],
)
def test_indented_rows_are_hexes_in_rows(lines, shifted):
    land = land_of(typed(lines))
    assert (terrains(land), land.grid.shifted) == (EXPECTED, shifted)


@pytest.mark.parametrize(
    ("shifted", "neighbours"),
    [
        ("even-columns", "0102 0103 0201 0203 0302 0303"),
        ("odd-columns", "0101 0102 0201 0203 0301 0302"),
        ("even-rows", "0102 0201 0203 0301 0302 0303"),
        ("odd-rows", "0101 0102 0103 0201 0203 0302"),
    ],
)
def test_neighbours(shifted, neighbours):
    grid = MapGrid("hexes", 4, 4, shifted)
    assert " ".join(sorted(map(grid.name, grid.neighbours((1, 1))))) == neighbours


@pytest.mark.parametrize("at", ["0304", "304", "'0304'", "C4", "c4", "03.04"])
def test_a_cell_by_any_name(at):
    assert land_of(f"places: {{Mill: {at}}}").places[0].at == (2, 3)


@pytest.mark.parametrize(
    "roads",
    [
        "0101 Old mill",
        "[0101 - 0401]",
        "[[0101, Old mill]]",
        "0101, 0401",
        "0101-0401",
        "{through: 101 > old MILL}",
    ],
)
def test_a_road_fills_in_its_cells(roads):
    land = land_of(f"places: {{Old mill: 0401}}\nroads: {roads}")
    assert courses(land, "roads") == ["0101 0201 0301 0401"]


def test_a_table_is_measured():
    land = land_of("size: 6x4 ft\nplaces: {Flag: 36/24}\nzones: {Red: {edge: south, depth: 9}}")
    assert (land.grid.columns, land.grid.rows, land.scale) == (24, 16, (3, "in"))
    assert land.grid.centre(land.places[0].at) == 12 + 8j
    assert {row for _, row in land.zones[0].cells} == {13, 14, 15}


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("ground: |\n  w . h\n  . k ~", 3, "no terrain called `k` (row 2, cell 2)"),
        ("ground: |\n  woods open\n  swmap open", 3, "did you mean `swamp`"),
        ("ground: |\n  w . h\n  . s\n  w w w", 3, "row 2 of the ground has 2 cells"),
        ("ground:\n  w . h\n  . s w", 2, "as in `ground: |`"),
        ("ground: |\n  w ?\n  . .", 1, "add `roll`"),
        ("size: 3x3\nground: |\n  w w\n  . .", 1, "2 columns and 2 rows"),
        ("size: 48x36 in\nground: |\n  wwww\n  ....", 1, "it needs 3 rows"),
        ("size: 100x4", 1, "2 to 99 cells"),
        ("size: big", 1, "not a map's size"),
        ("scale: far", 1, "not a scale"),
        ("size: 4x4\nplaces: {Mill: 0105}", 2, "runs from 0101 to 0404"),
        ("size: 48x36 in\nplaces: {Mill: 50/3}", 2, "from 0/0 to 48/36"),
        ("places: {Mill: 0101}\nroads: Mil 0303", 2, "did you mean `Mill`"),
        ("roads: [0101, 0303]", 1, "write each line's cells together"),
        ("places: {Mill: {at: 0101, icon: vilage}}", 1, "no icon called `vilage`"),
        ("places: {Mill: {at: 0101, hiden: true}}", 1, "did you mean `hidden`"),
        ("places: {Mill: {at: 0101, terrain: woods}}", 1, "has an `at`"),
        ("places: [{name: A, at: 0101}, {name: A, at: 0202}]\nroute: A 0303", 2, "2 places are"),
        ("regions: {East: {cells: 0101, share: 20}}", 1, "has `cells`"),
        ("zones: {Red: {edge: north}}", 1, "an `edge` and a `depth`"),
        ("roll: nothing", 1, "no table called `nothing`"),
        ("roll: {woods: lots}", 1, "whole number"),
        ("roll: {woods: 1}\nground: [ww, ww]", 1, "nothing to roll"),
        ("roads: 0101 0303\nplaces: {Mill: {at: 0101, by: track}}", 2, "as in `roads: roll`"),
        ("places: {Mill: {at: 0101, looks: woods}}", 1, "write `hidden: true`"),
        ("hedges: roll", 1, "cannot be rolled"),
    ],
)
def test_mistakes(text, line, message):
    with pytest.raises(PlayaidError) as error:
        land_of(text)
    problem = error.value.problems[0]
    assert message in problem.message
    assert (problem.file, problem.line) == ("map.yaml", line)


@pytest.mark.parametrize(
    "text",
    [
        "size: 9x7\nscale: 2.5 km\nroll: {open: 3, Lava: 1, Dense forest: 1}\nrivers: roll\nroads: roll\n"
        "regions: [North]\nplaces: [Ash, {name: Den, hidden: true, badge: 7, icon: cave}]\nstops: [One, Two]",
        "size: 48x36 in\nroads: 0/7.5 31/20\nzones: {Red: {edge: west, depth: 5, side: A}}\nlabels: {Moor: 3/3}",
    ],
)
def test_a_map_as_a_value_reads_back_the_same(text):
    land = land_of(text)
    record = map_record(land)
    again = read_map(spec_of(record, NOWHERE), no_game())
    assert map_record(again) == record
    assert (again.lines, again.places, again.zones) == (land.lines, land.places, land.zones)


def from_file(folder, ground, **keys):
    blocks = [{"map": {"ground": ground, **keys}}]
    made = rolled(folder, aids={"it": {"make": "sheet", "blocks": blocks}})
    return [row.split(", ") for row in made.rolled["it"]["map_1"]["ground"]]


@pytest.mark.parametrize(
    "text",
    [
        "w,,h\n,s,~\nt,,w\n",
        "\ufeffWoods;;Hills;;\r\n;Swamp;Water;;\r\n\r\nTown;;Woods;;\r\n;;;;\r\n",
        "The valley,,,\n,A,B,C\n1,w,,h\n2,,s,~\n3,t,,w",
        ",1,2,3\n,,,\n1.0,w,,h\n2.0,,s,~\n3.0,t,,w",
        "row\t1\t2\t3\n1\tw\t\th\n2\t\ts\t~\n3\tt\t\tw",
        "w . h\n. s ~\nt . w",
    ],
)
def test_ground_from_a_text_file(tmp_path, text):
    (tmp_path / "land.csv").write_bytes(text.encode())
    assert from_file(tmp_path, "land.csv") == EXPECTED


def test_a_row_of_blank_cells_is_open_ground(tmp_path):
    (tmp_path / "land.csv").write_text("w,h\n,\ns,s\n")
    assert from_file(tmp_path, "land.csv") == [["woods", "hills"], ["open"] * 2, ["swamp"] * 2]


def test_ground_from_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Land")
    for row in [[], [None, None, 1, 2, 3], *([None, n, *r] for n, r in enumerate(EXPECTED, 1))]:
        sheet.append([None if cell == "open" else cell for cell in row])
    book.save(tmp_path / "land.xlsx")
    assert from_file(tmp_path, "land.xlsx", sheet="land") == EXPECTED
    with pytest.raises(PlayaidError, match="could each be the map"):
        from_file(tmp_path, "land.xlsx")


def test_a_wrong_cell_is_reported_where_it_is(tmp_path):
    (tmp_path / "land.csv").write_text(",A,B\n1,w,h\n2,s,lava\n")
    with pytest.raises(PlayaidError, match=r"land\.csv:3:3: no terrain called `lava`"):
        from_file(tmp_path, "land.csv")


def test_a_missing_row_is_reported(tmp_path):
    (tmp_path / "land.csv").write_text(",A,B\n1,w,h\n3,s,s\n")
    with pytest.raises(PlayaidError, match=r"land\.csv:3:1: row 2 of the map should be here"):
        from_file(tmp_path, "land.csv")


TEXT_MAPPER = '0101 forest\n0102 forest\n0201 hill "Crow Knoll"\n0101-0202-0302 river\n'


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("map.txt", TEXT_MAPPER, r"map.txt:1.* Text Mapper map"),
        ("map.txt", "# A map, by me\n" + TEXT_MAPPER, r"map.txt:2.* Text Mapper map"),
        ("map.json", '{"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}]}', r"`map.json` is"),
        ("map.png", "", r"`map.png` is"),
    ],
)
def test_a_kind_of_map_that_is_not_read_is_refused_as_that(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    for land in (name, {"ground": name}):
        aid = {"make": "sheet", "blocks": [{"map": land}]}
        with pytest.raises(PlayaidError, match=f"{cause}.* kind of map that playaid does not read"):
            rolled(tmp_path, aids={"it": aid})


def test_letters_that_look_like_cells_are_still_terrain():
    land = land_of("letters: {h1: hills, h2: mountains}\nground: [h1 w, h2 w]")
    assert terrains(land) == [["hills", "woods"], ["mountains", "woods"]]


@pytest.mark.parametrize("header", ["Hex,Terrain,Feature\n", ""])
def test_a_list_with_a_row_for_each_hex_is_a_map(tmp_path, header):
    rows = "0101,woods,\n102,hills,Old kiln\n0201,swamp,\n0202,woods,Hermit\n"
    (tmp_path / "map.csv").write_text(header + rows)
    typed = {"ground": "map.csv", "places": {"Camp": "0201"}}
    read = with_ground_read(typed, tmp_path.joinpath, Problems())
    assert read["ground"] == [["woods", "swamp"], ["hills", "woods"]]
    places = [(place["name"], place["at"]) for place in read["places"]]
    assert places == [("Old kiln", "102"), ("Hermit", "0202"), ("Camp", "0201")]
