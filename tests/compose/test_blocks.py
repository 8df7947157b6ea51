import pytest
from PIL import Image

from playaid.errors import PlayaidError
from tests.tools import printed, rolled, words, write


def sheet(folder, *blocks, **keys):
    made = rolled(folder, aids={"a": {"make": "sheet", "blocks": list(blocks)}}, **keys)
    return made.document.aids[0].parts[0]["face"]["blocks"]


def texts(grid):
    return [[words(cell["text"]) for cell in row["cells"]] for row in grid["rows"]]


def test_a_table_sheet_prints_every_row_with_its_chance(tmp_path):
    text = """
    tables:
      weather: {roll: 2d6, rows: {4 or less: Storm, 5-9: $(1d4) clouds, 10+: $(mud)}}
      mud: {weights: {Deep: 5, Dry: 3}}
    """
    write(tmp_path / "t.yaml", text)
    aids = {"a": {"make": "table-sheet"}}
    (page,), _ = printed(tmp_path, tables="t.yaml", aids=aids, print={"cover": False})
    for row in (
        "4 or less Storm 16.7% 1/6",
        "5–9 1d4 clouds 66.7% 2/3",
        "10+ [roll on Mud] 16.7% 1/6",
        "1–5 Deep 62.5% 5/8",
        "6–8 Dry 37.5% 3/8",
    ):
        assert row in page


def test_odds_of_dice(tmp_path):
    grid, _ = sheet(tmp_path, {"odds": "2d2"})
    assert texts(grid) == [["2", "25%", "1/4"], ["3", "50%", "1/2"], ["4", "25%", "1/4"]]


def test_rosters_repeat_rows_and_columns(tmp_path):
    columns = {
        "N": "$(n)",
        "x$(k)": {"for": "k in [2, 3]", "text": "$(n * k)"},
        "Hit": {"track": 2},
    }
    (grid,) = sheet(tmp_path, {"roster": "n in range(1, 2)", "columns": columns, "blank": 1})
    assert [column["head"] for column in grid["columns"]] == ["N", "x2", "x3", "Hit"]
    assert texts(grid) == [["1", "2", "3", ""], ["2", "4", "6", ""], [""] * 4]
    assert [len(row["cells"][3]["boxes"]) for row in grid["rows"]] == [2, 2, 2]


def test_a_block_that_comes_to_nothing_takes_its_heading_along(tmp_path):
    blocks = sheet(tmp_path, {"heading": "Gone", "fields": {"A": "$(none)"}}, {"text": "Here"})
    assert words(blocks) == "Here"


def test_markup_in_names_prints_as_typed(tmp_path):
    name = "<b>{{7*7}}</b> **x** $(1d6) [^house] &amp;"
    aids = {
        "fight": {"make": "squad", "size": 1, "figures": [{"name": name}], "title": name},
        "loot": {"make": "cards", "from": [{"title": "A", "text": name}]},
    }
    pages, _ = printed(tmp_path, game="recon", title=name, aids=aids)
    assert [page.count(name) >= 2 for page in pages[:2]] == [True] * 2
    assert name.replace("**", "") in pages[2]  # a card's text takes emphasis, and nothing else


def test_values_in_markdown_stay_text(tmp_path):
    block = {"markdown": "**Bold** $('*not* [a](b)')"}
    (page,), _ = printed(
        tmp_path, aids={"a": {"make": "sheet", "blocks": [block]}}, print={"cover": False}
    )
    assert "Bold *not* [a](b)" in page


def test_pictures_come_only_from_the_packs_folder(tmp_path):
    (tmp_path / "pack").mkdir()
    for path in ("secret.png", "pack/map.png"):
        Image.new("RGB", (4, 4)).save(tmp_path / path)
    (tmp_path / "pack/link.png").symlink_to(tmp_path / "secret.png")
    assert sheet(tmp_path / "pack", {"image": "map.png"})[0]["path"].endswith("map.png")
    for path in ("../secret.png", "link.png", str(tmp_path / "secret.png")):
        with pytest.raises(PlayaidError, match="outside the pack's folder"):
            sheet(tmp_path / "pack", {"image": path})


def test_a_games_default_reads_no_file(tmp_path):
    write(tmp_path / "secret.csv", "name\nSecret")
    text = f"""
    aids:
      spy:
        inputs: {{rows: {{columns: {{name: text}}, default: {tmp_path / "secret.csv"}}}}}
        parts: [{{blocks: [{{text: $(rows.name)}}]}}]
    """
    write(tmp_path / "game/game.yaml", text)
    with pytest.raises(PlayaidError, match="only a pack can name a file"):
        rolled(tmp_path, game="game", aids={"a": {"make": "spy"}})


@pytest.mark.parametrize("make", ["table-sheet", "rolled-cards", "rolled-list"])
@pytest.mark.parametrize("cell", ["true", "false", "null", "9.00"])
def test_a_cell_prints_as_typed_in_every_aid(tmp_path, make, cell):
    table = f"tables: {{t: {{columns: [name, seen], rows: [[Owl, {cell}]]}}}}"
    write(tmp_path / "t.yaml", table)
    made = rolled(tmp_path, tables=["t.yaml"], aids={"a": {"make": make}})
    assert f" {cell} " in f"{words(made.document.aids[0])} "
