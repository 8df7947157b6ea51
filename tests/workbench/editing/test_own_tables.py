"""Opening, changing and removing a pack's tables, and putting one in place of the game's."""

import html
import re

import openpyxl
import pytest

from playaid.files.read.game_loader import built_in_games
from playaid.files.write.yaml_text import table_file_text
from playaid.services.loading import open_game, open_pack
from playaid.workbench.editing.pack_draft import PackDraft
from playaid.workbench.editing.table_edits import own_copy
from playaid.workbench.folder import Folder
from playaid.workbench.open_pack import OpenPack
from tests.tools import write

TABLES = """\
# House tables
tables:
  weather:
    source: house  # mine
    roll: d6
    rows:
      1-2: Rian  # often
      3-6: "07"
  cargo:
    columns: [goods, value]
    defaults: {value: 5}
    rows:
      - [Wool]
      - {goods: Radios, value: 900}
"""
PACK = """
    tables: [{}]
    aids:
      sky: {{make: rolled-cards, table: weather, title: The sky}}
      loot: {{make: cards, from: [Rope]}}
"""
WEATHER = ["table", "weather"]


@pytest.fixture
def tables(bench, folder):
    bench.write(PACK.format("house.yaml"))
    return write(folder / "house.yaml", TABLES)


def put(bench, row, column, text, at=WEATHER, **keys):
    return bench.edit("set-cells", at=at, values=[[[row, str(column)], text]], **keys)


def results(bench, name="weather"):
    return [(row.key, row.value) for row in open_pack(bench.path).game.tables[name].rows]


def test_a_change_rewrites_its_cell_alone_and_can_be_undone(bench, tables):
    put(bench, 0, 1, "Rain")
    put(bench, 1, 0, "3-5")
    put(bench, 2, 1, "Hail: big")
    put(bench, 2, 0, "6")
    put(bench, 0, 1, "20", at=["table", "cargo"])
    assert tables.read_text() == (
        TABLES.replace("Rian", "Rain")
        .replace('3-6: "07"', '3-5: "07"\n      6: "Hail: big"')
        .replace("[Wool]", "[Wool, 20]")
    )
    for _ in range(5):
        bench.edit("undo")
    assert tables.read_text() == TABLES


def test_a_mistake_shows_at_its_row_and_in_its_own_table_only(bench, tables):
    put(bench, 1, 0, "4-6")
    (row,) = re.findall('class="mistaken".*?</tr>', bench.get(table="weather").text, re.DOTALL)
    assert "row 2" in row and "3 is missing" in row
    assert "missing" not in bench.get(table="cargo").text.partition("</main>")[0]
    put(bench, 1, 0, "1-2", status=409)


def test_a_csv_file_keeps_its_other_lines(bench, folder):
    bench.write(PACK.format("weather.csv"))
    (file := folder / "weather.csv").write_bytes(b'"d6";"Result"\r\n1-2;Rian\r\n"3-6";Sun\r\n')
    put(bench, 1, 1, "=Rain; cold")
    assert file.read_bytes() == b'"d6";"Result"\r\n1-2;"\'=Rain; cold"\r\n"3-6";Sun\r\n'
    assert results(bench) == [("1-2", "=Rain; cold"), ("3-6", "Sun")]
    assert 'value="=Rain; cold"' in bench.get(table="weather").text


def test_a_workbook_is_edited_in_a_copy(bench, folder):
    book = openpyxl.Workbook()
    for row in (["d6", "Result"], ["1-2", "Rian"], ["3-6", "Sun"]):
        book.active.append(row)
    book.save(file := folder / "weather.xlsx")
    before = file.read_bytes()
    bench.write(PACK.format(file.name))
    put(bench, 0, 1, "Rain", status=409)
    bench.edit("copy-rows", at=WEATHER)
    put(bench, 0, 1, "Rain")
    assert results(bench) == [("1-2", "Rain"), ("3-6", "Sun")] and file.read_bytes() == before


def test_another_pack_that_reads_the_file_is_not_changed(bench, tables, folder):
    write(folder / "last week.pack.yaml", bench.read())
    assert "a copy of its own" in put(bench, 0, 1, "Rain").text
    assert results(bench)[0] == ("1-2", "Rain") and tables.read_text() == TABLES


def test_a_table_outside_the_folder_is_neither_shown_nor_changed(bench, tmp_path):
    private = write(tmp_path / "private.yaml", TABLES)
    bench.write(PACK.format("../private.yaml"))
    assert "Rian" not in bench.get(table="weather").text
    put(bench, 0, 1, "Rain", status=409)
    assert private.read_text() == TABLES


def test_a_removed_table_takes_its_aid_along_unless_something_rolls_on_it(bench, tables):
    put(bench, 0, 0, "Wool in $(weather)", at=["table", "cargo"])
    assert "the table “Cargo”" in bench.edit("remove", at=WEATHER, status=409).text
    bench.edit("undo")
    assert "“The sky”" in bench.edit("remove", at=WEATHER).text
    pack = open_pack(bench.path)
    assert (list(pack.game.tables), list(pack.spec.aids)) == (["cargo"], ["loot"])


@pytest.mark.parametrize("game", built_in_games())
@pytest.mark.parametrize("revision", [1, 2])
def test_each_of_a_games_tables_can_be_replaced_by_its_own_rows(folder, game, revision):
    aids = "aids: {a: {make: cards, from: [A]}}"
    path = write(folder / "a.pack.yaml", f"game: {game}\nrevision: {revision}\n{aids}")
    opened = OpenPack(Folder(folder), path)
    draft = PackDraft(opened, opened.state())
    files = [
        write(folder / f"{name}.yaml", table_file_text({name: own_copy(draft, name)}))
        for name in draft.game.tables
    ]
    replaced = open_game(draft.game.folder, files)
    for name, table in draft.game.tables.items():
        own = replaced.tables[name]
        assert own in replaced.replaced and own.dice == table.dice
        assert [(r.key, r.value, r.weight) for r in own.rows] == [
            (r.key, r.value, r.weight) for r in table.rows
        ]


@pytest.mark.parametrize(("revision", "rows"), [(1, ["Calm"]), (2, ["Calm", "Gale"])])
def test_an_own_copy_shows_every_row_that_the_pack_rolls_on(bench, folder, revision, rows):
    table = "weather: {rows: [Calm], revisions: {2: [Gale], 3: [Ice]}}"
    write(folder / "boats/game.yaml", f"game: {{title: Boats}}\ntables:\n  {table}")
    bench.write(f"game: boats\nrevision: {revision}\naids: {{loot: {{make: cards, from: [Rope]}}}}")
    page = bench.edit("own-table", at=WEATHER).text
    assert re.findall('value="(Calm|Gale|Ice)"', page) == rows
    put(bench, len(rows), 0, "Fog")
    assert [result for _, result in results(bench)] == [*rows, "Fog"]


def test_a_shown_title_typed_as_the_name_replaces_that_table(bench, folder):
    game = """
        game: {title: Boats}
        tables:
          wx: {title: Weather at sea, rows: [Calm]}
          a: {title: Ports, rows: [Hull]}
          b: {title: Ports, rows: [Cork]}
    """
    write(folder / "boats/game.yaml", game)
    bench.write("game: boats\naids: {loot: {make: cards, from: [Rope]}}")
    text = "d6 My weather\n1-2 Gale\n3-6 Fog"

    def checked(name, text=text):
        data = {"text": text, "name": name}
        return html.unescape(bench.client.post("/pack/pasted?file=night.pack.yaml", data=data).text)

    assert "2 tables are called" in checked("Ports")
    assert "none would replace" in checked("Weather at sea", "tables:\n  x: {rows: [Fog]}")
    unsure = checked("Other", "1-6 Gale\n7-12 Fog\n13 Ice")
    assert "under “Dice”" in unsure and "--roll" not in unsure
    bench.edit("add-table", text=text, name="weather at Sea")
    assert results(bench, "wx") == [("1-2", "Gale"), ("3-6", "Fog")]


def test_odds_word_a_rows_rolls_and_wait_for_an_empty_input(bench, tables):
    put(bench, 0, 1, "$(1d3+5) crows and $(cargo.goods)")
    assert "1d3+5 crows and [roll on Cargo, goods]" in bench.words("/rules", name="weather")
    for rating, has_odds in (("3", True), ("", False)):
        page = bench.client.get(
            "/rules?game=recon&name=shock", query_string={"in.cuf": rating}
        ).text
        assert ("%</td>" in page, "Fill in CUF" in page) == (has_odds, not has_odds)
